//! A room in the real window.

use std::fs;

use crate::client::Door;
use crate::desk::{Desk, START_BUTTON, WAY_TO_ROOM, wait_until};

#[test]
fn the_qr_code_on_the_screen_leads_to_a_seat_and_no_socket_outlives_the_room() {
    let desk = Desk::new();
    let game = desk.open(desk.game(&["--bind", "127.0.0.1", "--mute"]));
    let listening = || {
        let files = fs::read_dir(format!("/proc/{}/fd", game.process.0.id())).unwrap().flatten();
        let links: Vec<_> = files.filter_map(|file| fs::read_link(file.path()).ok()).collect();
        let tables = ["tcp", "tcp6", "udp", "udp6"]
            .map(|protocol| fs::read_to_string(format!("/proc/net/{protocol}")));
        let inodes = tables
            .iter()
            .flatten()
            .flat_map(|table| table.lines())
            .filter_map(|row| row.split_whitespace().nth(9));
        inodes
            .filter(|inode| {
                links.iter().any(|link| link.as_os_str() == &*format!("socket:[{inode}]"))
            })
            .count()
    };
    assert_eq!(listening(), 0);
    game.xdotool("key Escape").xdotool(WAY_TO_ROOM);
    let door = Door::at(&desk.read_qr_code());
    assert_eq!(listening(), 1);

    let mut ada = door.join("Ada");
    game.clicks(&[START_BUTTON]);
    ada.solve();
    assert_eq!(ada.screen["solved"], 1);
    ada.wait_for(|screen| screen["clock"].is_null());
    // The window turns to the results a little after the page does, so a first try may be lost.
    let close = || game.xdotool("key --delay 300 Escape Tab Return");
    wait_until(
        || "the room to close".into(),
        || {
            close();
            listening() == 0
        },
    );
    ada.wait_for(|screen| screen["reason"] == "closed");
}
