//! What each pupil is dealt, and whose record it goes into.

use super::*;

#[test]
fn each_pupil_has_hands_of_their_own_and_a_repeated_request_counts_once() {
    let mut lesson = Lesson::new(&school(), Task::default());
    let [ada, ben] = ["Ada", "Ben"].map(|name| lesson.join(name));
    let hint = lesson.tap_request(ben, json!("hint"));
    (0..3).for_each(|_| _ = lesson.send(ben, hint.clone()));
    assert!(lesson.screen(ben)["lesson"]["hint"].is_string());
    assert!(lesson.screen(ada)["lesson"]["hint"].is_null());
    lesson.solve(ben, 1);
    // A practice of the desktop's has twelve hands at most.
    lesson.solve(ada, 14);
    let [of_ada, of_ben] = ["Ada", "Ben"].map(|name| lesson.history(name));
    assert_eq!((of_ben.len(), of_ben[0].hints, of_ben[0].ending()), (1, 1, Some(Ending::Helped)));
    assert_eq!(of_ada.len(), 14);
    for record in of_ada {
        assert_eq!((record.mode, record.ending()), (Mode::Practise, Some(Ending::Alone)));
        assert!(record.evidence.unwrap().tries.said.is_empty(), "nobody asked for results");
    }
    let screen = lesson.screen(ada);
    assert_eq!(
        (&screen["solved"], &screen["rows"], &screen["standing"]),
        (&json!(14), &json!([]), &json!(""))
    );
}

#[test]
fn a_pupil_goes_on_at_the_desktop_from_the_hand_that_they_left_and_back_again() {
    let store = school();
    let mut lesson = Lesson::new(&store, Task::Journey);
    let ada = lesson.join("Ada");
    lesson.solve(ada, 5);
    assert_eq!(lesson.screen(ada)["lesson"]["result"]["stars"], 3);
    lesson.tap(ada, json!("next"));
    lesson.solve(ada, 2);
    let (left, profile) = (lesson.hand(ada).0, lesson.pupil("Ada"));
    let (session, _) = {
        let history = &mut ProfileHistory { store: &mut store.lock(), profile: &profile };
        let context = &mut Context { history, now: Now::of_system() };
        Session::open(&Launch::default(), &Default::default(), 1, context)
    };
    let Run::Journey(journey) = session.run() else { panic!("not on the Journey") };
    assert_eq!((Some(journey.stop), journey.slot), (StopId::FIRST.next(), 2));
    assert_eq!(session.attempt().round.hand(), left);

    let mut later = Lesson::new(&store, Task::Journey);
    let ada = later.join("Ada");
    assert_eq!((later.hand(ada).0, &later.screen(ada)["progress"]), (left, &json!("Hand 3 of 5")));
}

#[test]
fn what_was_played_under_the_wrong_name_leaves_no_trace_and_moves_nobody_on() {
    let store = school();
    let mut lesson = Lesson::new(&store, Task::Journey);
    let (ada, far) = (lesson.pupil("Ada"), StopId::all().nth(17).unwrap());
    store.lock().note(&ada, Milestone::Stars(far, 0));
    let page = lesson.join("Ada");
    lesson.solve(page, 5);
    assert_eq!(Some(lesson.next_stop("Ada")), far.next());

    lesson.send(page, json!({"type": "not-me"}));
    lesson.keeper.save(true);
    let crashed = interrupted_room(&mut store.lock(), Timestamp::now()).unwrap();
    assert_eq!(crashed.seats()[0].hands_played(), 5);
    lesson.send(page, json!({"type": "join", "name": "Ben"}));
    assert_eq!((lesson.history("Ada").len(), lesson.history("Ben").len()), (0, 5));
    assert_eq!((lesson.next_stop("Ada"), lesson.next_stop("Ben")), (far, StopId::FIRST));
    assert!(store.lock().achievements(&ada).is_empty());
    assert_eq!(store.lock().saved_game(&ada), None);

    lesson.solve(page, 5);
    let seat = lesson.shared.lock().seat_named("Ben").unwrap();
    lesson.shared.lock().end();
    lesson.shared.lock().rename(seat, "Cy").unwrap();
    assert_eq!((lesson.history("Ben").len(), lesson.history("Cy").len()), (0, 10));
    assert_eq!(
        (lesson.next_stop("Ben"), Some(lesson.next_stop("Cy"))),
        (StopId::FIRST, StopId::FIRST.next())
    );
}

#[test]
fn an_idea_is_in_every_hand_and_a_placement_leads_into_the_journey() {
    let idea = Technique::FactorPair;
    let mut lesson = Lesson::new(&school(), Task::of_skill(Skill::Idea(idea)));
    let ada = lesson.join("Ada");
    lesson.solve(ada, 4);
    let needs = Vec::from_iter(
        lesson.history("Ada").into_iter().map(|record| record.evidence.unwrap().needs),
    );
    assert_eq!(needs, [idea; 4]);

    let mut lesson = Lesson::new(&school(), Task::Placement);
    let ben = lesson.join("Ben");
    (0..5).for_each(|_| _ = lesson.tap(ben, json!("next")));
    assert_eq!(lesson.screen(ben)["lesson"]["title"], StopId::FIRST.stop().title(English));
    assert_eq!(lesson.doing()[1], Doing::Working, "too hard is no skipping");
}

#[test]
fn no_way_in_gets_round_a_password_and_guessing_one_is_slow() {
    let store = school();
    let ada = store.lock().holder_of("Ada").unwrap();
    store.lock().set_passwords([(ada.id, Some(Password([0, 1, 2, 3])))]);
    let mut lesson = Lesson::new(&store, Task::default());
    let page = lesson.join("Ada");
    let password = |pictures: [usize; 4]| json!({"type": "password", "pictures": pictures});
    assert!(lesson.send(page, json!({"type": "answer", "answer": "yes"})).is_some());
    for _ in 0..5 {
        assert!(lesson.send(page, password([3, 2, 1, 0])).unwrap().contains("not the pictures"));
    }
    assert!(lesson.send(page, password([0, 1, 2, 3])).unwrap().contains("many tries"));
    assert!(lesson.shared.lock().seats().is_empty());
    lesson.wait(10.0);
    assert_eq!(lesson.send(page, password([0, 1, 2, 3])), None);
    let token = lesson.screen(page)["token"].clone();
    lesson.keeper.save(true);
    assert!(!store.lock().latest_room().unwrap().json.contains("[0,1,2,3]"));

    // The device is handed on, and the host has been restarted meanwhile.
    let room = interrupted_room(&mut store.lock(), Timestamp::now()).unwrap();
    let mut lesson = Lesson::in_room(room, &store);
    lesson.pages.push(Visit::new(9, English));
    lesson.send(0, json!({"type": "hello", "code": "", "token": token}));
    assert!(lesson.send(0, json!({"type": "answer", "answer": "yes"})).is_some());
    assert_eq!(lesson.screen(0)["question"]["pictures"]["length"], 4);
    lesson.pages.push(Visit::new(10, English));
    lesson.send(1, json!({"type": "hello", "code": "", "token": token, "insists": true}));
    assert_eq!(lesson.screen(1)["screen"], "door", "losing the connection is no way round");
    lesson.send(1, password([0, 1, 2, 3]));
    lesson.solve(1, 1);
    lesson.send(1, json!({"type": "not-me"}));
    assert_eq!(lesson.history("Ada").len(), 1, "her password has shown the hand to be hers");
}
