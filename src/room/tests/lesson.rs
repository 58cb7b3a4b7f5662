//! Lessons through visits, on a store in memory and with the clock in hand.

use std::sync::{Arc, mpsc};

use jiff::{Timestamp, civil::date};

use super::*;
use crate::play::{
    Context, Ending, FactTable, Focus, Launch, Milestone, Mode, Now, Record, Run, Session,
    Settings, Skill, StopId, Task,
};
use crate::room::{keeper::Keeper, lesson::Tutoring, shared::Shared};
use crate::rules::{Operator, Rules};
use crate::school::import::{Import, Intake};
use crate::school::set_work::{Share, Waiting, WorkGrid};
use crate::solver::Technique;
use crate::store::{Assignment, Password, Profile, ProfileHistory, SetWork, SharedStore, Store};
use crate::tables::Document;

const SEVENS: Task =
    Task::Practise(Some(Focus::Facts(FactTable { operator: Operator::Multiply, number: 7 })));

struct Lesson {
    store: SharedStore,
    shared: Arc<Shared>,
    keeper: Arc<Keeper>,
    tutoring: Tutoring,
    pages: Vec<Visit>,
    now: f64,
}

fn enrol(store: &SharedStore, names: &str) {
    let intake = Intake { class: Some("4B".into()), ..Intake::default() };
    let import = Import::of_list(Document::of_text(String::new(), names), intake);
    let store = &mut store.lock();
    import.plan(store, &Default::default(), English).unwrap().carry_out(store);
}

fn school() -> SharedStore {
    let store = SharedStore::new(Store::in_memory());
    enrol(&store, "Ada\nBen\nCy\nDee\n");
    store
}

impl Lesson {
    fn new(store: &SharedStore, task: Task) -> Self {
        let lesson = LessonPlan { task, ..LessonPlan::default() };
        let setup = Setup {
            format: Format::Practice,
            class: Some("4B".into()),
            lesson,
            ..Setup::default()
        };
        let mut room =
            Room::new(setup.clone(), class_list(&mut store.lock(), &setup), &mut rand::rng());
        room.start(Hands::default());
        Self::in_room(room, store)
    }

    fn in_room(room: Room, store: &SharedStore) -> Self {
        let shared = Arc::new(Shared::new(room));
        let keeper = Arc::new(Keeper::new(shared.clone(), store.clone(), mpsc::channel().0));
        let tutoring = Tutoring::new(shared.clone(), keeper.clone(), store.clone());
        Self { store: store.clone(), shared, keeper, tutoring, pages: Vec::new(), now: 0.0 }
    }

    /// The refusal, if there is one.
    fn send(&mut self, page: usize, request: Value) -> Option<String> {
        let guesses = (&mut { WRONG_CODES }, self.now);
        let refusal = self.pages[page].hear(&request.to_string(), &mut self.shared.lock(), guesses);
        self.attend(page).or(refusal.unwrap())
    }

    fn attend(&mut self, page: usize) -> Option<String> {
        let chore = self.pages[page].take_chore(&self.shared.lock())?;
        self.tutoring.run(chore)
    }

    fn wait(&mut self, seconds: f64) {
        self.now += seconds;
        self.shared.lock().pass_time(seconds);
        (0..self.pages.len()).for_each(|page| _ = self.attend(page));
    }

    fn join(&mut self, name: &str) -> usize {
        let (page, code) = (self.pages.len(), self.shared.lock().code.clone());
        self.pages.push(Visit::new(page as u64, English));
        self.send(page, json!({"type": "hello", "code": code}));
        assert_eq!(self.send(page, json!({"type": "join", "name": name})), None);
        page
    }

    fn screen(&self, page: usize) -> Value {
        json!(self.pages[page].screen(&self.shared.lock()).unwrap())
    }

    fn tap_request(&self, page: usize, tap: Value) -> Value {
        let turn = &self.screen(page)["lesson"]["turn"];
        json!({"type": "tap", "turn": turn, "moves": [], "selection": {}, "tap": tap})
    }

    fn tap(&mut self, page: usize, tap: Value) -> Option<String> {
        self.send(page, self.tap_request(page, tap))
    }

    fn hand(&self, page: usize) -> (Hand, Rules) {
        let name = self.screen(page)["name"].clone();
        let roll = self.shared.lock().roll(English);
        roll.iter().find(|line| line.name == name).unwrap().hand.unwrap()
    }

    /// With `slips`, each result is first said wrongly.
    fn solve_slipping(&mut self, page: usize, slips: bool) {
        let (hand, rules) = self.hand(page);
        let mut round = Round::new(hand, rules);
        for next in round.moves_for(&solve(hand, &rules)[0]).unwrap() {
            round.play(next).unwrap();
            assert_eq!(self.tap(page, json!({"drop": next})), None);
            let result = round.steps().last().unwrap().result.to_string();
            for value in slips.then_some("999").into_iter().chain([&*result]) {
                if self.screen(page)["lesson"]["ask"].is_object() {
                    value
                        .chars()
                        .for_each(|sign| _ = self.tap(page, json!({"key": {"sign": sign}})));
                    self.tap(page, json!({"key": "done"}));
                }
            }
        }
        assert_eq!(self.screen(page)["lesson"]["showing"], "won");
    }

    fn solve(&mut self, page: usize, hands: usize) {
        for _ in 0..hands {
            self.solve_slipping(page, false);
            self.wait(10.0);
        }
    }

    fn pupil(&self, name: &str) -> Profile {
        self.store.lock().holder_of(name).unwrap()
    }

    fn history(&self, name: &str) -> Vec<Record> {
        self.keeper.save(true);
        let pupil = self.pupil(name);
        self.store.lock().history(&pupil)
    }

    fn next_stop(&self, name: &str) -> StopId {
        self.keeper.save(true);
        let pupil = self.pupil(name);
        self.store.lock().itinerary(&pupil).next_stop()
    }

    fn doing(&self) -> Vec<Doing> {
        self.shared.lock().roll(English).iter().map(|line| line.doing).collect()
    }
}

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
fn set_work_waits_in_a_lesson_until_its_own_hands_are_solved() {
    let store = school();
    let mut lesson = Lesson::new(&store, Task::default());
    let work = SetWork {
        at: Timestamp::now(),
        due: date(2030, 1, 1),
        assignment: Assignment::on_screen(SEVENS, 2),
    };
    let pupil = lesson.pupil("Ada");
    store.lock().set_work(work, vec![pupil.id]);
    let [ada, ben] = ["Ada", "Ben"].map(|name| lesson.join(name));
    let is_offered = |lesson: &Lesson, page| {
        lesson.screen(page)["lesson"]["buttons"].to_string().contains("set-work")
    };
    lesson.solve(ada, 1);
    assert_eq!((is_offered(&lesson, ada), is_offered(&lesson, ben)), (true, false));
    lesson.tap(ada, json!("set-work"));
    lesson.tap(ada, json!("next"));
    lesson.solve(ada, 1);
    assert_eq!(Waiting::all(&mut store.lock(), &pupil)[0].share, Share { done: 1, all: 2 });
    lesson.solve(ada, 1);
    assert_eq!(
        (is_offered(&lesson, ada), &lesson.screen(ada)["lesson"]["title"]),
        (false, &json!("Practise"))
    );
    let pupils = store.lock().pupils(None);
    let grid = WorkGrid::of(&mut store.lock(), &pupils);
    assert_eq!((grid.rows[0].1[0], grid.rows[1].1[0]), (Some(Share { done: 2, all: 2 }), None));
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
    assert!(!store.lock().rooms(true)[0].json.contains("[0,1,2,3]"));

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

#[test]
fn set_work_can_be_finished_under_easy_rules_and_a_placement_is_done_only_once_it_has_placed() {
    let store = school();
    let [ada, ben] = ["Ada", "Ben"].map(|name| store.lock().holder_of(name).unwrap());
    let easy = Settings { rules: Preset::FirstSteps.rules(), ..Settings::default() };
    store.lock().save_settings(&ada, &easy);
    for (pupil, task) in
        [(&ada, Task::of_skill(Skill::Idea(Technique::Fraction))), (&ben, Task::Placement)]
    {
        let work = SetWork {
            at: Timestamp::now(),
            due: date(2030, 1, 1),
            assignment: Assignment::on_screen(task, 5),
        };
        store.lock().set_work(work, vec![pupil.id]);
        let mut lesson = Lesson::new(&store, task);
        let page = lesson.join(&pupil.name);
        lesson.solve(page, 5);
        let is_placing = lesson.screen(page)["lesson"]["title"] == "Placement";
        assert_eq!(is_placing, task == Task::Placement);
        assert_eq!(Waiting::all(&mut store.lock(), pupil).len(), usize::from(is_placing));
    }
}
