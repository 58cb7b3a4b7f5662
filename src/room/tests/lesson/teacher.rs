//! What the teacher is told, during a lesson and after it.

use super::*;

#[test]
fn the_teacher_sees_who_is_stuck_guessing_skipping_or_not_in_and_a_pause_stops_the_clocks() {
    let mut lesson = Lesson::new(&school(), Task::default());
    let [_, ben, cy] = ["Ada", "Ben", "Cy"].map(|name| lesson.join(name));
    lesson.wait(100.0);
    lesson.shared.lock().pause(true);
    lesson.wait(500.0);
    assert_eq!((&lesson.screen(ben)["table"], lesson.doing()[0]), (&Value::Null, Doing::Working));
    lesson.shared.lock().pause(false);
    (0..3).for_each(|_| _ = lesson.tap(cy, json!("next")));
    lesson.solve(ben, 1);
    let cards = Vec::from_iter(lesson.hand(ben).0.cards().iter().map(u32::to_string));
    for _ in 0..3 {
        let turn = lesson.screen(ben)["lesson"]["turn"].clone();
        lesson.send(
            ben,
            json!({"type": "play", "turn": turn, "moves": [], "typed": cards.join("-")}),
        );
    }
    lesson.wait(15.0);
    assert_eq!(lesson.doing(), [Doing::Stuck, Doing::Guessing, Doing::Skipping, Doing::NotIn]);
    assert_eq!(lesson.shared.lock().summary().pupils[1].at_the_end, Some(Doing::Guessing));
    lesson.pages[cy].leave(&mut lesson.shared.lock());
    assert_eq!(lesson.doing()[2], Doing::Away);
}

#[test]
fn a_hand_that_the_class_has_gone_through_is_not_solved_alone_even_after_a_crash() {
    let mut lesson = Lesson::new(&school(), Task::default());
    let ada = lesson.join("Ada");
    let (hand, _) = lesson.hand(ada);
    lesson.shared.lock().teach(hand);
    assert_eq!(lesson.screen(ada)["headline"], "Paused");
    lesson.keeper.save(true);
    let mut room = interrupted_room(&mut lesson.store.lock(), Timestamp::now()).unwrap();
    room.pause(false);
    room.free_where(|_| true);
    let mut lesson = Lesson::in_room(room, &lesson.store);
    let ada = lesson.join("Ada");
    lesson.solve(ada, 2);
    let endings = Vec::from_iter(lesson.history("Ada").iter().filter_map(Record::ending));
    assert_eq!(endings, [Ending::Helped, Ending::Alone]);
}

#[test]
fn the_summary_names_a_fact_only_for_those_who_slipped_on_it_and_outlasts_a_crash() {
    let store = school();
    let mut lesson = Lesson::new(&store, SEVENS);
    for (name, slips) in [("Ada", true), ("Ben", false), ("Cy", true)] {
        let page = lesson.join(name);
        lesson.solve_slipping(page, slips);
    }
    lesson.keeper.save(true);
    let room = interrupted_room(&mut store.lock(), Timestamp::now()).unwrap();
    let summary = room.summary();
    assert_eq!(summary, lesson.shared.lock().summary());
    let dealt_for = lesson.history("Ada")[0].evidence.clone().unwrap().dealt_for.skill().unwrap();
    let trouble = summary.reteach.iter().find(|trouble| trouble.skill == dealt_for).unwrap();
    assert_eq!(
        (Task::of_skill(trouble.skill), &trouble.names[..]),
        (SEVENS, &["Ada".into(), "Cy".into()][..])
    );
    assert_eq!((summary.pupils[1].troubles.len(), summary.absent), (0, vec!["Dee".to_owned()]));
}

#[test]
fn a_summary_outlasts_its_room_but_not_a_child_who_is_erased() {
    let store = school();
    let mut lesson = Lesson::new(&store, SEVENS);
    for name in ["Ada", "Ben"] {
        let page = lesson.join(name);
        lesson.solve_slipping(page, true);
    }
    lesson.shared.lock().end();
    lesson.keeper.save(false);
    let (summary, store) = (lesson.shared.lock().summary(), &mut store.lock());
    assert_eq!(kept_lessons(store)[0].1.summary(), summary);
    assert!(kept_matches(store).is_empty());

    let erased = ["Ada", "Dee"].map(|name| store.holder_of(name).unwrap());
    store.erase(&erased);
    let json = store.latest_room().unwrap().json;
    assert!(!json.contains("Ada") && !json.contains("Dee"), "{json}");
    let left = kept_lessons(store)[0].1.summary();
    assert_eq!((&left.pupils[..], left.absent), (&summary.pupils[1..], vec!["Cy".to_owned()]));
}

#[test]
fn a_lesson_that_is_broken_off_has_one_summary_which_stands_as_it_was_at_the_end() {
    let store = school();
    let mut lesson = Lesson::new(&store, SEVENS);
    lesson.join("Ada");
    lesson.keeper.break_off();
    let absent = || {
        Vec::from_iter(kept_lessons(&mut store.lock()).iter().map(|kept| kept.1.summary().absent))
    };
    assert_eq!(absent(), [["Ben", "Cy", "Dee"]]);

    let room = interrupted_room(&mut store.lock(), Timestamp::now()).unwrap();
    let mut lesson = Lesson::in_room(room, &store);
    lesson.shared.lock().pause(false);
    lesson.join("Ben");
    lesson.shared.lock().end();
    lesson.keeper.save(true);
    enrol(&store, "Eve\n");
    let setup = lesson.shared.lock().setup().clone();
    lesson.shared.lock().follow_class(class_list(&mut store.lock(), &setup));
    lesson.keeper.break_off();
    store.lock().sweep(Timestamp::now() + jiff::SignedDuration::from_hours(13));
    assert_eq!(absent(), [["Cy", "Dee"]]);
}

#[test]
fn lessons_do_not_push_out_a_match() {
    let mut store = Store::in_memory();
    for id in 0..=101 {
        let format = if id == 0 { Format::Race } else { Format::Practice };
        let json = json!({"setup": {"format": format}}).to_string();
        let kept = KeptRoom { at: Timestamp::from_second(id).unwrap(), is_open: false, json };
        store.save_room(id, Some(kept), Vec::new());
    }
    assert_eq!([RoomKind::Match, RoomKind::Lesson].map(|kind| store.rooms(kind).len()), [1, 100]);
}
