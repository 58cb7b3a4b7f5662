//! Lessons from the command line, over loopback.

use std::{fs, io::Write, process::Command};

use serde_json::json;

use crate::client::winning_moves;
use crate::hosting::{Hosting, program};

#[test]
fn a_pupil_who_is_added_meanwhile_plays_and_the_events_name_them() {
    let folder = tempfile::tempdir().unwrap();
    let import = |names: &str| {
        let list = folder.path().join("list.txt");
        fs::write(&list, names).unwrap();
        assert!(
            program(folder.path(), "class import --class 4B")
                .arg("--file")
                .arg(list)
                .status()
                .unwrap()
                .success()
        );
    };
    import("Ada\nBen\n");
    let mut room = Hosting::start(folder.path(), "--play practice --class 4B --minutes 5");
    let mut door = room.door.connect();
    door.ask(json!({"type": "hello", "code": room.door.code}));
    import("Cy\n");
    door.wait_for(|screen| screen["names"][2]["name"] == "Cy");

    let mut cy = room.door.join("Cy");
    let table = cy.wait_for(|screen| screen["table"].is_object())["table"].clone();
    cy.ask(cy.tap(json!("hint")));
    for next in winning_moves(&table) {
        cy.ask(cy.tap(json!({"drop": next})));
    }
    cy.wait_for(|screen| screen["table"]["hand"] != table["hand"]);
    writeln!(room.child.stdin.as_mut().unwrap(), "end").unwrap();
    let events = room.events_until("end");
    let told =
        Vec::from_iter(events.iter().map(|event| format!("{} {}", event["event"], event["name"])));
    let expected = "join Cy, deal Cy, hint Cy, solve Cy, deal Cy, summary null, end null";
    assert_eq!(told.join(", ").replace('"', ""), expected);
    assert_eq!(
        (&events[5]["pupils"][0]["helped"], &events[5]["absent"]),
        (&json!(1), &json!(["Ada", "Ben"]))
    );
    assert_eq!(events[6]["standings"], json!([]));
}

#[test]
fn a_lessons_flags_are_refused_for_a_match() {
    let folder = tempfile::tempdir().unwrap();
    let output =
        program(folder.path(), "room --bind 127.0.0.1 --port 0 --minutes 5").output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("--play practice"));
    assert_eq!(output.status.code(), Some(2));
}

#[cfg(unix)]
#[test]
fn the_room_fills_though_the_shell_allows_256_open_files() {
    let folder = tempfile::tempdir().unwrap();
    let script = r#"ulimit -S -n 256; exec "$0" room --bind 127.0.0.1 --port 0 --format json --start-at 250 --data-dir "$1""#;
    let mut shell = Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_twentyfour")]).arg(folder.path());
    let room = Hosting::run(shell);
    let players =
        Vec::from_iter((0..250).map(|number| room.door.join(&format!("Player {number}"))));
    assert_eq!(room.events_until("deal").len(), players.len() + 1);
}
