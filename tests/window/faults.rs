//! Machines with no display, no Vulkan, no graphics at all, or only Wayland.

use std::process::{Command, Stdio};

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
