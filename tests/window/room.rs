//! A room in the real window.

use std::fs;

use crate::client::Door;
use crate::desk::{Desk, ROOM_TILE, START_BUTTON, wait_until};

#[test]
fn the_qr_code_on_the_screen_leads_to_a_seat_and_no_socket_outlives_the_room() {
    let desk = Desk::new();
    let game = desk.open(desk.game(&["--bind", "127.0.0.1", "--mute"]));
    let listening = || {
        let files = fs::read_dir(format!("/proc/{}/fd", game.process.0.id())).unwrap().flatten();
        let links: Vec<_> = files.filter_map(|it| fs::read_link(it.path()).ok()).collect();
        let tables =
            ["tcp", "tcp6", "udp", "udp6"].map(|it| fs::read_to_string(format!("/proc/net/{it}")));
        let inodes = tables
            .iter()
            .flatten()
            .flat_map(|it| it.lines())
            .filter_map(|it| it.split_whitespace().nth(9));
        inodes
            .filter(|inode| links.iter().any(|it| it.as_os_str() == &*format!("socket:[{inode}]")))
            .count()
    };
    assert_eq!(listening(), 0);
    game.xdotool("key Escape sleep 0.6").clicks(&[ROOM_TILE]);
    let door = Door::at(&desk.read_qr_code());
    assert_eq!(listening(), 1);

    let mut ada = door.join("Ada");
    game.xdotool("sleep 0.6").clicks(&[START_BUTTON]);
    ada.solve();
    assert_eq!(ada.screen["solved"], 1);
    ada.wait_for(|it| it["clock"].is_null());
    game.xdotool("sleep 1.5 key Escape sleep 0.6 key Tab Return");
    ada.wait_for(|it| it["reason"] == "closed");
    wait_until(|| "the port to close".into(), || listening() == 0);
}
