//! Matches played through visits, with no network and with the clock in hand.

mod contests;
mod formats;
mod keeping;
mod lesson;
mod messages;
mod owners;
mod results;
mod seats;

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use serde_json::{Value, json};

use super::allowance::Allowance;
use super::visit::{Farewell, Visit, WRONG_CODES};
use super::*;
use crate::play::{Move, Preset, Round};
use crate::rules::Hand;
use crate::solver::{assess, solve};
use crate::store::Filing;
use crate::text::English;

struct Scene {
    room: Room,
    pages: Vec<Visit>,
    guesses: Allowance,
    now: f64,
}

impl Room {
    /// The hand before this seat, and the moves of one of its solutions.
    pub fn winning_moves(&self, seat: SeatId, way: usize) -> (u32, Vec<Move>) {
        let turn = self.seat(seat).unwrap().turn.as_ref().unwrap();
        let solutions = solve(turn.hand, &self.setup.rules);
        let moves =
            Round::new(turn.hand, self.setup.rules).moves_for(&solutions[way % solutions.len()]);
        (self.turn_id(turn.number), moves.unwrap())
    }
}

impl Seat {
    pub fn has_cards(&self) -> bool {
        self.open_turn().is_some()
    }
}

impl Scene {
    fn new(setup: Setup, names: &[&str]) -> Self {
        let room =
            Room::new(setup, ClassList::default(), &mut Xoshiro256PlusPlus::seed_from_u64(1));
        let mut scene = Self { room, pages: Vec::new(), guesses: WRONG_CODES, now: 0.0 };
        names.iter().for_each(|name| _ = scene.join(name));
        scene
    }

    fn started(format: Format, hands: usize, names: &[&str]) -> Self {
        let mut scene = Self::new(Setup { format, hands, ..Setup::default() }, names);
        scene.start();
        scene
    }

    fn start(&mut self) {
        self.room.start(Hands::deal(self.room.setup(), 3).unwrap());
    }

    fn send(&mut self, page: usize, request: Value) -> Result<Option<String>, Farewell> {
        self.pages[page].hear(&request.to_string(), &mut self.room, (&mut self.guesses, self.now))
    }

    fn hello(&mut self, mut hello: Value) -> Result<usize, Farewell> {
        let page = self.pages.len();
        self.pages.push(Visit::new(page as u64, English));
        hello["type"] = json!("hello");
        self.send(page, hello).map(|_| page)
    }

    fn knock(&mut self) -> usize {
        self.hello(json!({"code": self.room.code.to_lowercase()})).unwrap()
    }

    /// The refusal, if there is one.
    fn join(&mut self, name: &str) -> Option<String> {
        let page = self.knock();
        self.send(page, json!({"type": "join", "name": name})).unwrap()
    }

    fn screen(&self, page: usize) -> Value {
        json!(self.pages[page].screen(&self.room).unwrap())
    }

    fn answer(&self, page: usize, way: usize) -> Value {
        let name = self.screen(page)["name"].clone();
        let seat = self.room.seats().iter().find(|seat| seat.name == name).unwrap();
        let (turn, moves) = self.room.winning_moves(seat.id, way);
        json!({"type": "play", "turn": turn, "moves": moves})
    }

    fn solve(&mut self, page: usize) {
        assert_eq!(self.send(page, self.answer(page, 0)), Ok(None));
    }

    fn standings(&self) -> Vec<String> {
        let line = |standing: Standing| {
            format!("{} {} {}", standing.place, standing.name, standing.points)
        };
        self.room.standings().into_iter().map(line).collect()
    }

    fn names(&self) -> Vec<&str> {
        self.room.seats().iter().map(|seat| seat.name.as_str()).collect()
    }
}
