//! What is stored of a room, and resuming it.

use std::net::{Ipv4Addr, TcpListener};

use jiff::{SignedDuration, Timestamp};

use super::*;
use crate::school::import::{Import, Intake};
use crate::store::{KeptRoom, SharedStore, Store};
use crate::tables::Document;

fn open(room: Room, store: &SharedStore) -> Host {
    let listen = Listen { address: Some(Ipv4Addr::LOCALHOST.into()), port: 0, allowed: Vec::new() };
    Host::open(room, listen, (store.clone(), English), || {}).unwrap()
}

/// Ada has solved the first hand, Ben is stuck on it, and Absentee never came.
fn half_played(store: &SharedStore) -> Host {
    let pupils = (1..).zip(["Ada", "Ben", "Absentee"]);
    let pupils = pupils.map(|(profile, name)| Candidate { profile, name: name.into(), class: 0 });
    let setup = Setup { class: Some("4B".into()), ..Setup::default() };
    let host = open(Room::new(setup, pupils.collect(), &mut rand::rng()), store);
    host.command(|room| {
        let ada = room.join("Ada", "secret-1").unwrap();
        let ben = room.join("Ben", "secret-2").unwrap();
        room.link(ben, Some(1));
        room.start(Hands::deal(room.setup(), 3).unwrap());
        let (turn, moves) = room.winning_moves(ada, 0);
        room.play(ada, turn, &moves, None).unwrap();
        room.pass_time(31.0);
        room.pause(true);
    });
    host
}

#[track_caller]
fn assert_is_put_away(store: &SharedStore) {
    let KeptRoom { is_open, json, .. } = store.lock().latest_room().unwrap();
    assert!(!is_open && !json.contains("Absentee") && !json.contains("secret"), "{json}");
    assert_eq!(json.matches("Ada").count(), 1, "{json}");
    assert_eq!(kept_matches(&mut store.lock()).pop().unwrap().1.standings()[0].solved, 1);
}

#[test]
fn a_finished_or_closed_match_is_kept_with_no_class_list_and_no_tokens() {
    let store = SharedStore::new(Store::in_memory());
    half_played(&store).close();
    assert_is_put_away(&store);
    let (_, closed) = kept_matches(&mut store.lock()).remove(0);
    assert_eq!(closed.seats[1].played.len(), 1, "closing keeps the hand that Ben was stuck on");

    let store = SharedStore::new(Store::in_memory());
    let host = half_played(&store);
    host.command(Room::end);
    host.command(|room| room.join("Absentee", "secret-3")).unwrap();
    host.play_again(9);
    assert_is_put_away(&store);
    assert!(host.room().holder_of("secret-1").is_some(), "the pages play on");
}

#[test]
fn a_room_is_put_away_once_it_is_too_late_to_resume_it() {
    let store = SharedStore::new(Store::in_memory());
    drop(half_played(&store));
    let hours_on = |hours| Timestamp::now() + SignedDuration::from_hours(hours);
    store.lock().sweep(hours_on(11));
    let room = interrupted_room(&mut store.lock(), hours_on(11)).unwrap();
    assert_eq!((room.class_list.len(), room.holder_of("secret-1").is_some()), (3, true));
    store.lock().sweep(hours_on(13));
    assert_is_put_away(&store);
}

#[test]
fn namesakes_are_both_numbered_and_a_bare_name_seats_neither() {
    let mut store = Store::in_memory();
    let list = Document::of_text(String::new(), "3,Amy\n12,Amy\n4,Finn O'Neil");
    let plan =
        Import::of_list(list, Intake::default()).plan(&mut store, &Default::default(), English);
    plan.unwrap().carry_out(&mut store);
    let mut room = Room {
        class_list: class_list(
            &mut store,
            &Setup { class: Some("My class".into()), ..Setup::default() },
        )
        .pupils,
        ..Room::default()
    };
    assert_eq!(room.join("Amy", "first"), Err(DoorRefusal::SeveralPupils));
    room.join("amy（3）", "first").unwrap();
    room.join("finn o’neil", "second").unwrap();
    let seated = Vec::from_iter(room.seats.iter().map(|seat| seat.name.as_str()));
    assert_eq!(seated, ["Amy (3)", "Finn O'Neil"]);
}

#[test]
fn a_room_that_resumes_on_another_port_says_so_and_offers_its_seats() {
    let store = SharedStore::new(Store::in_memory());
    drop(half_played(&store));
    let mut room = interrupted_room(&mut store.lock(), Timestamp::now()).unwrap();
    let busy = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    room.port = busy.local_addr().unwrap().port();
    let host = open(room, &store);
    let news = host.news_of_resuming(English);
    assert!(news.contains("new address") && !news.contains("return"), "{news}");
    assert_eq!(host.command(|room| room.join("Ada", "new")), Ok(1));
}

#[test]
fn pages_return_only_while_their_own_address_is_among_the_rooms() {
    let addresses = |sockets: &[&str]| -> Vec<Address> {
        sockets.iter().flat_map(|socket| Address::all(socket.parse().unwrap(), "CODE")).collect()
    };
    for (sockets, has_moved) in [
        (&["127.0.0.2:2424"][..], false),
        (&["127.0.0.3:2424", "127.0.0.2:2424"], false),
        (&["127.0.0.3:2424"], true),
        (&["127.0.0.2:2425"], true),
    ] {
        let mut room = Room::default();
        room.move_to(&addresses(&["127.0.0.2:2424"]));
        room.join("Ada", "secret").unwrap();
        assert_eq!(room.move_to(&addresses(sockets)), has_moved, "{sockets:?}");
        assert_eq!(room.seats[0].is_free(), has_moved);
    }
}

#[test]
fn seats_outlast_a_network_that_drops_out_and_are_freed_by_a_new_one() {
    let mut host = half_played(&SharedStore::new(Store::in_memory()));
    let port = host.room().port;
    let mut move_to = |ip: [u8; 4]| {
        assert!(host.take_up(Address::all((ip, port).into(), "CODE")));
        assert!(host.addresses()[0].url.contains(&Ipv4Addr::from(ip).to_string()));
        let was_kept = !host.room().seats()[0].is_free();
        host.command(|room| room.join("Ada", "secret-1")).ok();
        was_kept
    };
    let kept = [[10, 0, 0, 5], [127, 0, 0, 1], [10, 0, 0, 5], [172, 20, 10, 2]].map(&mut move_to);
    assert_eq!(kept, [false, true, true, false]);
}

#[test]
fn a_version_4_file_opens_whole_with_its_room() {
    let folder = tempfile::tempdir().unwrap();
    let fixture = include_bytes!("../../../tests/fixtures/version-4.db");
    std::fs::write(folder.path().join("progress.db"), fixture).unwrap();
    let mut store = Store::open(Some(folder.path()));
    let (saved_at, _) = kept_matches(&mut store).remove(0);
    let mut room = interrupted_room(&mut store, saved_at).unwrap();
    let Standing { name, solved, team, .. } = room.standings().remove(0);
    assert_eq!((name.as_str(), solved, team.as_deref()), ("小美", 1, Some("red")));
    assert_eq!((room.ways()[0].steps.len(), room.seats[0].is_free()), (3, false));
    room.go_on();
    assert_eq!(room.view(1, English).unwrap().progress, "Hand 2 of 3");

    let mei = store.holder_of("小美").unwrap();
    let modes = Vec::from_iter(store.history(&mei).into_iter().map(|record| record.mode));
    assert_eq!((modes.len(), store.take_notice()), (9, None));
    assert!(modes.contains(&crate::play::Mode::Room));
    assert!(
        interrupted_room(&mut store, saved_at + jiff::SignedDuration::from_hours(12)).is_none()
    );
}
