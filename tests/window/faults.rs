//! Machines with no display, no Vulkan, no graphics at all, or only Wayland.

use std::fs;
use std::process::{Command, Stdio};

use serde_json::json;

use crate::desk::{Desk, Process, wait_until};

fn without_vulkan(mut command: Command) -> Command {
    command.env("VK_ICD_FILENAMES", "none.json").env("VK_DRIVER_FILES", "none.json");
    command
}

#[track_caller]
fn assert_refuses(command: &mut Command, cause: &str) {
    let output = command.output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(2), "{said}");
    assert!(
        said.contains(cause)
            && said.contains("`twentyfour solve` needs no")
            && !said.contains("panic"),
        "{said}"
    );
}

#[test]
fn no_display_and_no_driver_get_a_plain_message() {
    let desk = Desk::new();
    assert_refuses(desk.game(&[]).env_remove("DISPLAY"), "cannot open a window");
    assert_refuses(desk.game(&[]).env("WAYLAND_DISPLAY", "absent"), "cannot open a window");
    assert_refuses(
        without_vulkan(desk.game(&[])).env("__EGL_VENDOR_LIBRARY_FILENAMES", "none.json"),
        "mesa-vulkan-drivers",
    );
}

#[test]
fn the_cause_of_a_fault_is_kept_in_a_log() {
    let desk = Desk::new();
    assert_refuses(desk.game(&["--data-dir", "data"]).env_remove("DISPLAY"), "fault.log");
    let log = fs::read_to_string(desk.path("data/fault.log")).unwrap();
    assert!(log.contains("Failed to build event loop"), "{log}");
}

#[test]
fn an_adapter_that_fails_gives_way_to_the_next_and_is_remembered() {
    let desk = Desk::new();
    let mut command = desk.game(&["--hand", "1 2 3 4", "--data-dir", "data"]);
    // This OpenGL starts well, and then cannot compile a shader.
    command.env("WGPU_BACKEND", "gl").env("force_glsl_version", "110");
    let game = desk.open(command);
    game.types("1*2*3*4\n").logs("win", 1);
    let distrusted = || fs::read_to_string(desk.path("data/graphics.json")).unwrap_or_default();
    wait_until(|| game.log(), || distrusted().contains("(gl)"));
}

#[test]
fn so_does_a_driver_that_fails_as_it_is_loaded() {
    let desk = Desk::new();
    let mut command = desk.game(&["--hand", "1 2 3 4", "--data-dir", "data"]);
    command.env("WGPU_BACKEND", "gl").env("MESA_GL_VERSION_OVERRIDE", "3.3");
    command.env("MESA_GLSL_VERSION_OVERRIDE", "110");
    desk.open(command).types("1*2*3*4\n").logs("win", 1);
    assert!(fs::read_to_string(desk.path("data/fault.log")).unwrap().contains("\ngl: "));
}

#[test]
fn a_driver_is_left_alone_after_two_launches_that_never_ended_but_not_after_one() {
    for (in_a_row, is_tried) in [(1, true), (2, false)] {
        let desk = Desk::new();
        fs::create_dir(desk.path("data")).unwrap();
        let trials = json!({"vulkan": {"in_a_row": in_a_row, "last": jiff::Timestamp::now()}});
        fs::write(desk.path("data/graphics.json"), trials.to_string()).unwrap();
        let mut command = desk.game(&["--data-dir", "data"]);
        command.env("RUST_LOG", "twentyfour=trace");
        let game = desk.open(command);
        assert_eq!(game.log().contains("(vulkan)"), is_tried, "{}", game.log());
        let left = if is_tried { json!({}) } else { trials };
        let read = || serde_json::from_slice(&fs::read(desk.path("data/graphics.json")).ok()?).ok();
        wait_until(|| game.log(), || read() == Some(left.clone()));
    }
}

#[test]
fn the_game_goes_on_after_its_device_is_lost() {
    let desk = Desk::new();
    let mut command = desk.game(&["--hand", "1 2 3 4", "--data-dir", "data"]);
    command.env("TWENTYFOUR_LOSE_DEVICE", "1");
    let game = desk.open(command);
    game.logs("recovered", 1);
    wait_until(|| game.log(), || desk.shows_a_card());
    game.types("1*2*3*4\n").logs("win", 1);
    // The four cards have become one, in the middle, so the new device has drawn.
    wait_until(|| game.log(), || !desk.shows_a_card());
    assert!(desk.path("data/fault.log").exists());
}

#[test]
fn ctrl_c_closes_a_resting_window() {
    let desk = Desk::new();
    let mut game = desk.open(desk.game(&["--mute"]));
    std::thread::sleep(std::time::Duration::from_secs(3));
    let id = game.process.0.id().to_string();
    assert!(Command::new("sh").args(["-c", "kill -INT $0", &id]).status().unwrap().success());
    wait_until(|| "the game to close".into(), || game.process.0.try_wait().unwrap().is_some());
}

#[test]
fn it_plays_on_opengl_where_there_is_no_vulkan() {
    let desk = Desk::new();
    let game = desk.open(without_vulkan(desk.game(&["--hand", "1 2 3 4"])));
    assert_eq!(game.types("1*2*3*4\n").logs("win", 1).count("lose"), 0);
}

#[test]
fn it_draws_on_wayland() {
    let desk = Desk::new();
    let mut weston = desk.command("weston");
    weston.args([
        "--backend=headless-backend.so",
        "--socket=compositor",
        "--use-pixman",
        "--idle-time=0",
    ]);
    let _weston =
        Process::start(weston.env_remove("DISPLAY").stdout(Stdio::null()).stderr(Stdio::null()));
    wait_until(|| "weston".into(), || desk.path("compositor").exists());

    let mut command = desk.game(&[]);
    command
        .env_remove("DISPLAY")
        .env("WAYLAND_DISPLAY", "compositor")
        .env("WAYLAND_DEBUG", "client");
    let mut game = desk.start(command);
    wait_until(
        || format!("five frames:\n{}", game.log()),
        || game.log().matches(".attach(wl_buffer").count() >= 5,
    );
    assert!(game.logs("deal", 1).log().contains("set_app_id(\"twentyfour\")"));
    assert_eq!(game.process.0.try_wait().unwrap(), None);
}
