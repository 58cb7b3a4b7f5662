//! Lessons through visits, on a store in memory and with the clock in hand.

mod pupils;
mod set_work;
mod teacher;

use std::sync::{Arc, mpsc};

use jiff::{Timestamp, civil::date};

use super::*;
use crate::play::{
    Context, Ending, FactTable, Focus, Launch, Milestone, Mode, Now, Record, Run, Session,
    Settings, Skill, StopId, Task,
};
use crate::room::{keeper::Keeper, kept_lessons, kept_matches, lesson::Tutoring, shared::Shared};
use crate::rules::{Operator, Rules};
use crate::school::import::{Import, Intake};
use crate::school::set_work::{Share, Waiting, WorkGrid};
use crate::solver::Technique;
use crate::store::{
    Assignment, KeptRoom, Password, Profile, ProfileHistory, RoomKind, SetWork, SharedStore, Store,
};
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
