//! Chinese, typed through a real input method.

use std::process::Stdio;

use crate::desk::{Desk, Process, wait_until};

#[test]
#[ignore = "needs ibus-libpinyin, which scripts/test does not install"]
fn a_name_is_composed_from_its_first_letter() {
    let desk = Desk::new();
    let bus = format!("unix:path={}", desk.path("bus").display());
    let on_the_bus = |program, arguments: &[&str]| {
        let mut command = desk.command(program);
        command.args(arguments).env("DBUS_SESSION_BUS_ADDRESS", &bus).stderr(Stdio::null());
        command.env("GSETTINGS_BACKEND", "memory").env("NO_AT_BRIDGE", "1");
        command
    };
    let _bus = Process::start(&mut on_the_bus("dbus-daemon", &["--session", "--address", &bus]));
    wait_until(|| "the bus".into(), || desk.path("bus").exists());
    let _ibus = Process::start(&mut on_the_bus("ibus-daemon", &["--xim"]));
    let ask_ibus = |arguments| on_the_bus("ibus", arguments).output().unwrap().stdout;
    let has_engine = || ask_ibus(&["engine"]).contains(&b':');
    wait_until(|| "the panel to set the first engine".into(), has_engine);
    ask_ibus(&["engine", "libpinyin"]);

    let mut command = desk.game(&[]);
    command.env("XMODIFIERS", "@im=ibus");
    let game = desk.open(command);
    // Home, Teacher, Add pupils.
    game.xdotool("key Escape sleep 1 mousemove 115 660 click 1 sleep 1 mousemove 550 415 click 1");
    game.xdotool("sleep 2 type --delay 200 zhongguo");
    game.xdotool("key space sleep 1 key Return sleep 1 mousemove 450 602 click 1");
    let pupils =
        || String::from_utf8(desk.game(&["class", "report"]).output().unwrap().stdout).unwrap();
    wait_until(pupils, || pupils().contains("中国"));
}
