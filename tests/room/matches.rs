//! Matches over real sockets, and what the command prints.

use std::io::{BufRead, BufReader, Write};
use std::{net::TcpListener, process::Stdio, thread};

use serde_json::{Value, json};

use crate::client::Door;
use crate::hosting::{Hosting, program};

fn of_kind<'a>(events: &'a [Value], kind: &'a str) -> impl Iterator<Item = &'a Value> {
    events.iter().filter(move |event| event["event"] == kind)
}

#[test]
fn forty_at_one_address_play_a_tournament_and_nothing_is_lost_or_doubled() {
    let folder = tempfile::tempdir().unwrap();
    let mut room =
        Hosting::start(folder.path(), "--play tournament -n 2 --start-at 40 --seconds 600");
    thread::scope(|threads| {
        for number in 0..40 {
            let door = &room.door;
            threads.spawn(move || {
                let mut player = door.join("Pupil");
                for _ in 0..3 {
                    let answer = player.steps().pop().unwrap();
                    player.send(answer.clone());
                    if number % 4 == 0 && player.screen["solved"] != 2 {
                        player = door.rejoin(player);
                    }
                    player.ask(answer);
                }
            });
        }
    });
    let events = room.events_until("end");
    let standings = events.last().unwrap()["standings"].as_array().unwrap();
    let paid: u64 = of_kind(&events, "solve").map(|solve| solve["points"].as_u64().unwrap()).sum();
    assert_eq!(
        ["join", "deal", "solve"].map(|kind| of_kind(&events, kind).count()),
        [40, 7 * 2 + 1, 120]
    );
    assert_eq!(
        standings.iter().map(|player| player["points"].as_u64().unwrap()).sum::<u64>(),
        paid
    );
    assert!(standings.iter().all(|player| player["solved"] == 3));
    assert!(room.child.wait().unwrap().success());

    let export = program(folder.path(), "class rooms --format csv").output().unwrap();
    assert_eq!(String::from_utf8(export.stdout).unwrap().matches(",tournament,").count(), 120);
}

#[test]
fn a_seed_fixes_the_hands_and_a_hand_that_nobody_solves_runs_out() {
    let deals = |seed: u64| {
        let folder = tempfile::tempdir().unwrap();
        let room = Hosting::start(
            folder.path(),
            &format!("-n 2 --seconds 1 --seed {seed} --target 10 --cards 3"),
        );
        let _player = room.door.join("Ada");
        let events = room.events_until("end");
        let ada = json!({"name": "Ada", "solved": 0, "points": 0, "place": 1});
        assert_eq!(events.last().unwrap()["standings"], json!([ada]));
        Vec::from_iter(
            of_kind(&events, "deal").map(|deal| deal["cards"].as_array().unwrap().clone()),
        )
    };
    let [first, again, other] = [1, 1, 2].map(deals);
    assert!(first == again && first != other && first.len() == 2 && first[0].len() == 3);
}

#[test]
fn what_was_printed_before_a_kill_is_there_after_it() {
    let folder = tempfile::tempdir().unwrap();
    let room = Hosting::start(folder.path(), "--play race -n 2 --seconds 600");
    let mut ada = room.door.join("Ada");
    ada.solve();
    room.events_until("solve");
    let is_refused = || {
        let ran = program(folder.path(), "room --bind 127.0.0.1 --resume").output().unwrap();
        String::from_utf8_lossy(&ran.stderr).contains("No room was interrupted")
    };
    assert!(is_refused(), "it is still running");
    let address = room.door.address;
    drop(room);

    let room = Hosting::start(folder.path(), "--resume");
    // Another test may have taken the port meanwhile, and then the seat is picked by name.
    let mut ada = room.door.rejoin(ada);
    if room.door.address != address {
        ada.ask(json!({"type": "join", "name": "Ada"}));
    }
    assert_eq!(ada.screen["solved"], 1);
    ada.solve();
    assert_eq!(room.events_until("end").pop().unwrap()["standings"][0]["solved"], 2);
    drop(room);
    assert!(is_refused(), "it is over");
}

#[test]
fn the_host_types_commands_and_a_busy_port_gives_way_to_another() {
    let (folder, busy) = (tempfile::tempdir().unwrap(), TcpListener::bind("127.0.0.1:0").unwrap());
    let port = busy.local_addr().unwrap().port();
    let mut room = Hosting::start(folder.path(), &format!("--port {port} --start-at 9"));
    assert_ne!(room.door.address.port(), port);
    let [mut ada, mut ben] = ["Rude", "Ben"].map(|name| room.door.join(name));
    let mut input = room.child.stdin.take().unwrap();
    writeln!(input, "rename rude = Ada\nremove Ben\nstart\npause").unwrap();
    ada.wait_for(|screen| screen["name"] == "Ada" && screen["headline"] == "Paused");
    ben.wait_for(|screen| screen["reason"] == "removed");
    writeln!(input, "end").unwrap();
    ada.wait_for(|screen| screen["reason"] == "closed");
    assert!(room.child.wait().unwrap().success());
}

#[test]
fn after_a_swap_and_a_renaming_the_class_report_agrees_with_the_export() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("list.txt"), "Ada\nBen\nCy\n").unwrap();
    let mut import = program(folder.path(), "class import --class 4B --file list.txt");
    assert!(import.current_dir(folder.path()).output().unwrap().status.success());

    let flags = "--class 4B --play race --start-at 2 --seconds 600 --allow 10.0.0.0/8";
    let mut room = Hosting::start(folder.path(), flags);
    let [mut first, mut second] = ["Ada", "Ben"].map(|name| room.door.join(name));
    first.solve();
    first.solve();
    second.solve();
    let mut input = room.child.stdin.take().unwrap();
    writeln!(input, "swap Ada = Ben\nrename Ada = Cy\nend").unwrap();
    assert!(room.child.wait().unwrap().success());

    let rows = |words: &str| -> Vec<Value> {
        let printed = program(folder.path(), words).output().unwrap().stdout;
        printed.lines().map(|line| serde_json::from_str(&line.unwrap()).unwrap()).collect()
    };
    let (report, export) = (rows("class report --format json"), rows("class rooms --format json"));
    assert_eq!(Vec::from_iter(report.iter().map(|pupil| &pupil["won"])), [0, 2, 1]);
    assert_eq!(Vec::from_iter(export.iter().map(|hand| &hand["name"])), ["Ben", "Ben", "Cy"]);
}

#[test]
fn a_tournament_ended_after_its_heats_prints_their_points_and_nobody_who_has_none() {
    let folder = tempfile::tempdir().unwrap();
    let words = "room --bind 127.0.0.1 --port 0 --play tournament -n 1 --start-at 2 --gap 600";
    let mut command = program(folder.path(), words);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    let opening = lines.next().unwrap();
    let door = Door::at(opening.split([' ', ',']).find(|word| word.contains("://")).unwrap());
    let [mut ada, _ben] = ["Ada", "Ben"].map(|name| door.join(name));
    ada.solve();
    writeln!(child.stdin.take().unwrap(), "skip\nend").unwrap();
    let standings: Vec<_> = lines.skip_while(|line| line != "Standings").skip(1).collect();
    assert!(child.wait().unwrap().success());
    assert_eq!(standings, [format!("  1.   {}  Ada", ada.screen["points"])]);
}

#[test]
fn a_room_that_cannot_be_played_is_refused_with_its_cause() {
    let folder = tempfile::tempdir().unwrap();
    for (flags, cause) in [
        ("-n 101", "1..=100"),
        ("--start-at 251", "1..=250"),
        ("--cards 6", "3 to 5"),
        ("--class 9Z", "9Z"),
        ("--allow 10.0.0.0/33", "--allow"),
        ("--range 1-3 -n 50", "the match needs 50"),
        ("--range 1-1", "24"),
    ] {
        let ran = program(folder.path(), &format!("room --bind 127.0.0.1 --port 0 {flags}"))
            .output()
            .unwrap();
        let said = String::from_utf8_lossy(&ran.stderr);
        assert!(
            ran.status.code() == Some(2) && ran.stdout.is_empty() && said.contains(cause),
            "{said}"
        );
    }
}
