//! Getting in, and keeping a seat.

use super::*;

#[test]
fn a_token_brings_back_the_same_cards_and_a_hand_waits_a_while_for_it() {
    let mut scene = Scene::started(Format::Together, 2, &["Ada", "Ben"]);
    let mut part = scene.answer(1, 0);
    part["moves"].as_array_mut().unwrap().truncate(1);
    scene.send(1, part).unwrap();
    let (before, token) = (scene.screen(1)["table"].clone(), scene.room.seats[1].token.clone());
    scene.pages[1].leave(&mut scene.room);
    scene.solve(0);
    scene.room.is_locked = true;
    assert!(!scene.room.pass_time(15.0));
    let back = scene.hello(json!({"code": "", "token": token, "insists": true})).unwrap();
    assert_eq!(
        (&scene.screen(back)["table"], before["moves"].as_array().unwrap().len()),
        (&before, 1)
    );

    let other_tab = scene.hello(json!({"code": "", "token": token})).unwrap();
    assert_eq!(scene.screen(other_tab)["question"]["title"], "Are you Ben?");
    let last = scene.hello(json!({"code": "", "token": token, "insists": true})).unwrap();
    assert_eq!(scene.pages[back].screen(&scene.room), Err(Farewell::Elsewhere));
    scene.pages[back].leave(&mut scene.room);
    assert!(scene.room.seats[1].is_connected(), "the old page's going takes nothing from the new");
    scene.pages[last].leave(&mut scene.room);
    assert!(scene.room.pass_time(21.0));
}

#[test]
fn the_host_locks_removes_renames_and_hands_a_seat_on() {
    let mut scene = Scene::started(Format::Together, 2, &["Ada", "Ben"]);
    scene.solve(0);
    let old_token = scene.room.seats[0].token.clone();
    scene.room.is_locked = true;
    scene.room.free(1);
    scene.room.remove(2);
    let farewells = [0, 1].map(|page| scene.pages[page].screen(&scene.room).unwrap_err());
    assert_eq!(farewells, [Farewell::Elsewhere, Farewell::Removed]);
    assert_eq!(scene.hello(json!({"code": "", "token": old_token})), Err(Farewell::WrongCode));
    assert!(scene.join("Ben").unwrap().contains("locked"));
    assert_eq!((scene.join("ada"), scene.standings()), (None, vec!["1 Ada 120".into()]));

    scene.room.is_locked = false;
    scene.join("Late");
    scene.solve(scene.pages.len() - 1);
    scene.room.rename(3, "ADA").unwrap();
    assert_eq!(scene.standings(), ["1 Ada 120", "1 ADA (2) 120"]);
}

#[test]
fn names_that_look_alike_are_told_apart_and_limits_are_named() {
    let names = ["Mei", " mei ", "Me\u{200D}i\u{202E}", "Mei (2)", "<b>\n=1+1\u{1B}"];
    let mut scene = Scene::new(Setup::default(), &names);
    assert_eq!(scene.names(), ["Mei", "mei (2)", "Me\u{200D}i (3)", "Mei (2) (2)", "<b> =1+1"]);
    assert_eq!(scene.send(0, json!({"type": "join", "name": "Again"})), Ok(None));
    assert!(scene.join("\u{3164} \u{200D}").unwrap().contains("Type a name"));
    assert!(scene.join(&"名".repeat(25)).unwrap().contains("24"));
    let refusals: Vec<_> = (0..MOST_SEATS).filter_map(|_| scene.join("Twin")).collect();
    assert_eq!((refusals.len(), refusals[0].contains("250")), (names.len(), true));

    scene.pages[2].leave(&mut scene.room);
    assert_eq!(
        (scene.join("Late"), scene.names().len()),
        (None, MOST_SEATS),
        "an empty seat gives way"
    );
    assert_eq!(
        [(3, "مي"), (4, "لي")].map(|(seat, name)| scene.room.rename(seat + 1, name)),
        [Ok(()); 2]
    );
    assert_eq!(scene.names()[2..4], ["مي", "لي"]);

    scene.room.rename(1, "=cmd()").unwrap();
    let csv = results_table([(jiff::Timestamp::UNIX_EPOCH, &scene.room)]).csv();
    assert!(String::from_utf8(csv).unwrap().contains(",'=cmd(),"));
}

#[test]
fn nothing_is_given_without_the_code_and_guessing_is_slowed_but_not_for_those_with_seats() {
    let mut scene = Scene::started(Format::Together, 2, &["Ada"]);
    let guesses =
        Vec::from_iter((0..100).map(|_| scene.hello(json!({"code": "0000"})).unwrap_err()));
    assert_eq!(guesses.iter().filter(|&&reason| reason == Farewell::WrongCode).count(), 40);
    assert_eq!(scene.screen(1), Value::Null);
    assert_eq!(scene.send(1, json!({"type": "join", "name": "Eve"})), Err(Farewell::Garbled));
    assert_eq!(scene.hello(json!({"code": scene.room.code})), Err(Farewell::TooManyGuesses));
    assert!(scene.hello(json!({"code": "", "token": scene.room.seats[0].token})).is_ok());
    scene.now = 1.0;
    assert_eq!(scene.join("Ben"), None);
    for command in ["start", "pause", "skip", "end", "remove", "next-answer", "hint"] {
        assert_eq!(scene.send(0, json!({"type": command})), Err(Farewell::Garbled));
    }
}

#[test]
fn pupils_pick_their_own_names_and_only_hands_that_they_were_there_for_are_recorded() {
    let mut scene = Scene::new(Setup::default(), &["ada"]);
    let pupil = |(profile, name): (i64, &str)| Candidate { profile, name: name.into(), class: 0 };
    let setup = Setup { class: Some("4B".into()), ..Setup::default() };
    scene.room.set_up(setup, [(1, "Ada"), (2, "Ben"), (3, "Cy")].map(pupil).into_iter().collect());
    let door = scene.knock();
    assert_eq!(scene.screen(door)["names"][0]["is_taken"], true);
    assert!(scene.join("Ada").unwrap().contains("has a seat") && scene.join("Eve").is_some());
    assert_eq!([scene.join("Ben"), scene.join("Cy")], [None, None]);
    scene.pages[5].leave(&mut scene.room);
    scene.start();
    scene.solve(0);
    scene.room.pass_time(60.0);
    // The host skips the second hand.
    scene.room.go_on();
    scene.room.pass_time(1.0);
    scene.room.go_on();
    let records = scene.room.filings.iter().map(|(profile, filing)| match filing {
        Filing::Add(record) => (*profile, record.won, record.points),
        Filing::Withdraw(..) | Filing::Restore(_) => panic!("no seat has changed hands"),
    });
    assert_eq!(Vec::from_iter(records), [(1, true, 120), (2, false, 0)]);
}
