//! The right child in each seat, and each hand in the right child's history.

use std::mem::take;

use proptest::prelude::*;

use super::*;
use crate::play::Record;
use crate::store::{Profile, Statistics, Store};

const PUPILS: [&str; 4] = ["Ada", "Ben", "Cy", "Mei"];

/// A class's room, with the store that it files hands in.
struct Lesson {
    scene: Scene,
    store: Store,
    pupils: [Profile; 4],
}

impl Lesson {
    /// Each of `seated` has a page, and a seat whose id is one more than that page's number.
    fn new(format: Format, seated: &[&str]) -> Self {
        let mut store = Store::in_memory();
        let pupils = PUPILS.map(|name| store.create_profile(name).unwrap());
        let candidate =
            |pupil: &Profile| Candidate { profile: pupil.id, name: pupil.name.clone(), class: 0 };
        let setup = Setup { format, hands: 4, class: Some("4B".into()), ..Setup::default() };
        let mut scene = Scene::new(Setup::default(), &[]);
        scene.room.set_up(setup, pupils.iter().map(candidate).collect());
        for name in seated {
            assert_eq!(scene.join(name), None);
        }
        Self { scene, store, pupils }
    }

    fn race(seated: &[&str]) -> Self {
        let mut lesson = Self::new(Format::Race, seated);
        lesson.scene.start();
        lesson
    }

    fn history(&mut self, pupil: usize) -> Vec<Record> {
        self.store.save_room(0, None, take(&mut self.scene.room.filings));
        self.store.history(&self.pupils[pupil])
    }

    fn statistics(&mut self, pupil: usize) -> Statistics {
        self.history(pupil);
        self.store.statistics(&self.pupils[pupil], &self.scene.room.setup.rules)
    }

    /// Each pupil's hands won and played, once it is checked that the export says the same.
    #[track_caller]
    fn report(&mut self) -> [(u64, u64); 4] {
        let table = results_table([(jiff::Timestamp::UNIX_EPOCH, &self.scene.room)]);
        let column = |name| table.columns.iter().position(|&column| column == name).unwrap();
        [0, 1, 2, 3].map(|pupil| {
            let rows = table.rows.iter().filter(|row| row[column("name")] == PUPILS[pupil]);
            let points: Vec<_> = rows.filter_map(|row| row[column("points")].as_u64()).collect();
            let won = points.iter().filter(|&&points| points > 0).count() as u64;
            let played = points.len() as u64;
            let kept = self.statistics(pupil);
            let tallied: u64 = kept.levels.iter().map(|tally| tally.played).sum();
            assert_eq!(
                [kept.won, kept.hands_solved, kept.played, tallied, kept.score],
                [won, won, played, played, points.iter().sum()],
                "{}",
                PUPILS[pupil]
            );
            (won, played)
        })
    }
}

impl Scene {
    /// With a name that is taken in brackets.
    fn list(&self, page: usize) -> String {
        let names = self.screen(page)["names"].as_array().unwrap().clone();
        let line = |listed: &Value| match listed["name"].as_str().unwrap() {
            name if listed["is_taken"] == true => format!("[{name}]"),
            name => name.to_owned(),
        };
        Vec::from_iter(names.iter().map(line)).join(" ")
    }

    fn pick(&mut self, page: usize, name: &str) -> Option<String> {
        let names = self.screen(page)["names"].as_array().unwrap().clone();
        let listed = names.iter().find(|listed| listed["name"] == name).unwrap();
        self.send(page, json!({"type": "pick", "key": listed["key"]})).unwrap()
    }

    fn reply(&mut self, page: usize, answer: &str) -> Option<String> {
        self.send(page, json!({"type": "answer", "answer": answer})).unwrap()
    }

    fn not_me(&mut self, page: usize) {
        assert_eq!(self.send(page, json!({"type": "not-me"})), Ok(None));
    }

    fn sit_as(&mut self, page: usize, name: &str, answer: &str) {
        assert_eq!((self.pick(page, name), self.reply(page, answer)), (None, None));
        assert_eq!(self.screen(page)["name"], name);
    }

    fn skip(&mut self, page: usize) {
        let turn = self.screen(page)["table"]["turn"].clone();
        self.send(page, json!({"type": "give-up", "turn": turn})).unwrap();
    }
}

#[test]
fn names_keep_their_places_and_nobody_is_seated_before_they_say_yes() {
    let mut scene = Lesson::new(Format::Together, &[]).scene;
    let [page, rival] = [scene.knock(), scene.knock()];
    assert_eq!(scene.list(page), "Ada Ben Cy Mei");
    scene.join("Ada");
    assert_eq!(scene.list(page), "[Ada] Ben Cy Mei");
    assert!(scene.pick(page, "Ada").unwrap().contains("has a seat"));

    scene.pick(page, "Mei");
    assert_eq!(scene.screen(page)["question"]["title"], "Are you Mei?");
    scene.reply(page, "no");
    scene.reply(page, "yes");
    assert_eq!((scene.names(), &scene.screen(page)["question"]), (vec!["Ada"], &Value::Null));

    scene.send(page, json!({"type": "join", "name": " cy", "asks_first": true})).unwrap();
    assert_eq!(scene.screen(page)["question"]["title"], "Are you Cy?");
    scene.sit_as(rival, "Cy", "yes");
    assert!(scene.reply(page, "yes").unwrap().contains("has a seat"));
    scene.room.is_locked = true;
    scene.room.free(1);
    assert_eq!(scene.list(page), "Ada [Ben] [Cy] [Mei]");
}

#[test]
fn the_freed_seats_of_guests_keep_their_places_too() {
    let mut scene = Scene::new(Setup::default(), &["Ada", "Ben", "Cy"]);
    let [page, other] = [scene.knock(), scene.knock()];
    scene.room.free(2);
    scene.room.free(3);
    scene.sit_as(other, "Ben", "yes");
    scene.room.free(1);
    assert_eq!(scene.list(page), "[Ben] Cy Ada");
}

#[test]
fn namesakes_are_picked_by_id_and_a_typed_name_that_fits_both_seats_neither() {
    let mut scene = Scene::new(Setup::default(), &[]);
    let amys = [3, 12].map(|profile| Candidate { profile, name: "Amy".into(), class: 0 });
    scene
        .room
        .set_up(Setup { class: Some("4B".into()), ..Setup::default() }, amys.into_iter().collect());
    assert!(scene.join("Amy").unwrap().contains("Several pupils"));
    let second = scene.screen(0)["names"][1]["key"].clone();
    scene.send(0, json!({"type": "pick", "key": second})).unwrap();
    scene.reply(0, "yes");
    assert_eq!(scene.room.seats[0].profile, Some(12));
}

#[test]
fn a_pupil_never_becomes_their_namesake_in_another_class() {
    let mut scene = Scene::new(Setup::default(), &["ben"]);
    let choose = |room: &mut Room, class: &str, first: i64| {
        let pupils = (first..).zip(["Amy", "Ben"]);
        let list = pupils.map(|(profile, name)| Candidate { profile, name: name.into(), class: 0 });
        room.set_up(Setup { class: Some(class.into()), ..Setup::default() }, list.collect());
    };
    choose(&mut scene.room, "4A", 10);
    scene.join("Amy");
    choose(&mut scene.room, "4B", 20);
    scene.start();
    let seats = scene.room.seats.iter().map(|seat| (seat.name.as_str(), seat.profile));
    assert_eq!(Vec::from_iter(seats), [("Ben", Some(21)), ("Amy (2)", None)]);
}

#[test]
fn a_remembered_seat_is_asked_about_and_the_next_child_leaves_it_as_it_was() {
    let mut lesson = Lesson::race(&["Mei"]);
    let scene = &mut lesson.scene;
    scene.solve(0);
    scene.pages[0].leave(&mut scene.room);
    let hello = json!({"code": "", "token": scene.room.seats[0].token});
    let mei = scene.hello(hello.clone()).unwrap();
    assert_eq!(scene.screen(mei)["question"]["title"], "Are you Mei?");
    assert!(!scene.room.seats[0].is_connected());
    scene.reply(mei, "yes");
    assert_eq!(scene.screen(mei)["solved"], 1);

    let other_tab = scene.hello(hello.clone()).unwrap();
    scene.reply(other_tab, "no");
    assert_eq!(scene.list(other_tab), "Ada Ben Cy [Mei]", "she is still playing");
    scene.pages[mei].leave(&mut scene.room);
    let ben = scene.hello(hello).unwrap();
    scene.reply(ben, "no");
    scene.sit_as(ben, "Ben", "yes");
    scene.skip(ben);
    scene.sit_as(other_tab, "Mei", "yes");
    assert_eq!(lesson.report(), [(0, 0), (0, 1), (0, 0), (1, 1)]);
}

#[test]
fn not_me_frees_the_name_at_once_and_takes_the_hands_along_even_in_a_locked_room() {
    let mut lesson = Lesson::race(&["Mei"]);
    lesson.scene.solve(0);
    lesson.scene.skip(0);
    let (as_mei, cards) = (lesson.history(3), lesson.scene.screen(0)["table"].clone());
    lesson.scene.room.is_locked = true;
    lesson.scene.not_me(0);
    assert_eq!((lesson.scene.list(0), lesson.report()), ("Ada Ben Cy Mei".into(), [(0, 0); 4]));

    lesson.scene.pick(0, "Ben");
    assert_eq!(lesson.scene.screen(0)["question"]["note"], "The 2 hands played here become yours.");
    lesson.scene.reply(0, "yes");
    assert_eq!((lesson.history(1), &lesson.scene.screen(0)["table"]), (as_mei, &cards));
    assert_eq!(lesson.report(), [(0, 0), (1, 2), (0, 0), (0, 0)]);
}

#[test]
fn a_child_who_is_handed_a_live_page_can_leave_its_hands_with_the_last_one() {
    for has_moved_to_another_device in [false, true] {
        let mut lesson = Lesson::race(&["Mei"]);
        lesson.scene.solve(0);
        lesson.scene.not_me(0);
        if has_moved_to_another_device {
            lesson.scene.join("Mei");
        }
        lesson.scene.sit_as(0, "Ben", "yes-without-hands");
        assert_eq!(lesson.scene.screen(0)["progress"], "Hand 1 of 4");
        assert_eq!(lesson.report(), [(0, 0), (0, 0), (0, 0), (1, 1)]);
        if has_moved_to_another_device {
            assert_eq!(lesson.scene.screen(1)["progress"], "Hand 2 of 4");
        }
    }
}

#[test]
fn a_child_who_returns_to_their_freed_seat_has_each_hand_once() {
    let mut lesson = Lesson::race(&["Ben", "Mei"]);
    lesson.scene.skip(0);
    lesson.scene.room.free(1);
    lesson.scene.solve(1);
    lesson.scene.solve(1);
    lesson.scene.not_me(1);
    lesson.scene.sit_as(1, "Ben", "yes");
    assert_eq!(lesson.scene.screen(1)["progress"], "Hand 3 of 4");
    assert_eq!(lesson.scene.names(), ["Ben"]);
    assert_eq!(lesson.report(), [(0, 0), (2, 2), (0, 0), (0, 0)]);
}

#[test]
fn not_me_after_the_match_leaves_its_result_alone() {
    let mut lesson = Lesson::race(&["Mei"]);
    lesson.scene.solve(0);
    lesson.scene.room.end();
    lesson.scene.not_me(0);
    lesson.scene.sit_as(0, "Ben", "yes");
    assert_eq!(lesson.scene.standings(), ["1 Mei 120"]);
    assert_eq!(lesson.report(), [(0, 0), (0, 0), (0, 0), (1, 1)]);
}

#[test]
fn renaming_swapping_and_removing_take_the_hands_along() {
    let mut lesson = Lesson::race(&["Ada", "Ben"]);
    lesson.scene.solve(0);
    lesson.scene.solve(0);
    lesson.scene.skip(1);
    assert_eq!(lesson.report(), [(2, 2), (0, 1), (0, 0), (0, 0)]);
    assert_eq!(lesson.scene.room.rename(1, "Ben"), Err(DoorRefusal::SeatedElsewhere));
    lesson.scene.room.swap(1, 2);
    assert_eq!(lesson.report(), [(0, 1), (2, 2), (0, 0), (0, 0)]);
    lesson.scene.room.rename(1, "Visitor").unwrap();
    lesson.scene.solve(0);
    assert_eq!(lesson.report(), [(0, 1), (0, 0), (0, 0), (0, 0)]);
    lesson.scene.room.rename(1, "cy").unwrap();
    assert_eq!(lesson.report(), [(0, 1), (0, 0), (3, 3), (0, 0)]);

    lesson.scene.pages[1].leave(&mut lesson.scene.room);
    lesson.scene.room.remove_absent();
    lesson.scene.room.remove(1);
    assert_eq!(lesson.report(), [(0, 1), (0, 0), (0, 0), (0, 0)]);
}

#[test]
fn withdrawing_a_hand_leaves_the_rest_of_a_history_as_it_was() {
    let mut lesson = Lesson::race(&["Ada"]);
    lesson.scene.solve(0);
    let in_room = lesson.history(0).remove(0);
    let at_home = Record { round: 7, streak: 5, ..in_room };
    lesson.store.save_game(&lesson.pupils[1], None, Some(&at_home));
    let before = lesson.statistics(1);
    lesson.scene.room.rename(1, "Ben").unwrap();
    assert_eq!(lesson.statistics(1).played, 2);
    lesson.scene.room.rename(1, "Ada").unwrap();
    assert_eq!(lesson.statistics(1), before);
    assert_eq!(lesson.store.progress(&lesson.pupils[1], &at_home.rules).streak, 5);
    assert_eq!(lesson.store.latest(&lesson.pupils[1], 9), [at_home]);
}

#[test]
fn ending_the_match_keeps_the_hands_that_pupils_were_stuck_on() {
    for format in Format::MATCHES {
        let mut lesson = Lesson::new(format, &["Ada", "Ben"]);
        lesson.scene.start();
        lesson.scene.room.pass_time(31.0);
        lesson.scene.solve(0);
        lesson.scene.join("Cy");
        lesson.scene.room.pass_time(1.0);
        lesson.scene.room.pause(true);
        lesson.scene.room.end();
        assert_eq!(lesson.report(), [(1, 1), (0, 1), (0, 0), (0, 0)], "{format:?}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(32))]

    #[test]
    fn whatever_pupils_and_the_host_do_the_report_agrees_with_the_export(
        format in prop::sample::select(&Format::MATCHES[..]),
        deeds in prop::collection::vec((0..14, 0..3_usize, 0..4_usize), 0..40),
    ) {
        let mut lesson = Lesson::new(format, &PUPILS[..3]);
        lesson.scene.start();
        for (deed, page, other) in deeds {
            let scene = &mut lesson.scene;
            let seat = page as SeatId + 1;
            if scene.pages[page].screen(&scene.room).is_err() {
                let fresh = scene.knock();
                scene.pages.swap(page, fresh);
            }
            let screen = scene.screen(page);
            match deed {
                0..=3 if screen["table"].is_object() => scene.solve(page),
                0..=5 if screen["screen"] == "door" => {
                    scene.pick(page, PUPILS[other]);
                    scene.reply(page, ["yes", "yes-without-hands"][deed as usize % 2]);
                }
                6 | 7 => scene.not_me(page),
                8 => _ = scene.room.rename(seat, ["Ada", "Ben", "Mei", "Visitor"][other]),
                9 => scene.room.swap(seat, other as SeatId + 1),
                10 => scene.room.free(seat),
                11 => scene.room.remove(seat),
                12 => _ = scene.room.pass_time(31.0),
                13 => scene.room.go_on(),
                _ => {}
            }
            lesson.report();
        }
    }
}
