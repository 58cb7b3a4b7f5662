//! What a player does with their hand in a match, and what that earns.

use super::seat::{Played, Tap, Turn};
use super::{Format, Room, RoomEvent, SeatId};
use crate::play::{Call, Denial, Miss, Move, Selection, says_no_solution};
use crate::rules::Rules;
use crate::store::Filing;

const POINTS_FOR_SOLVING: u32 = 100;
/// At once. It shrinks to nothing as the hand's time runs out.
const MOST_SPEED_BONUS: f64 = 20.0;

impl Room {
    /// The seat, if `turn` is the hand that it may play now.
    fn seat_to_play(&self, id: SeatId, turn: u32) -> Option<usize> {
        let index =
            self.seats.iter().position(|seat| seat.id == id).filter(|_| self.is_running())?;
        let seat = &self.seats[index];
        let open = seat.open_turn()?;
        // A go that was begun in time is played out.
        let has_time = self.seconds_left > 0.0 || open.call.is_some();
        (has_time && !seat.is_unclaimed && self.turn_id(open.number) == turn).then_some(index)
    }

    fn turn_to_play(&mut self, id: SeatId, turn: u32) -> Option<&mut Turn> {
        let index = self.seat_to_play(id, turn)?;
        self.seats[index].turn.as_mut()
    }

    /// `moves` are all the moves from the deal, and `typed` follows them. So a repeat changes nothing.
    pub fn play(
        &mut self,
        id: SeatId,
        turn: u32,
        moves: &[Move],
        typed: Option<&str>,
    ) -> Result<(), Denial> {
        let is_naming = self.turn_to_play(id, turn).is_some_and(|turn| turn.naming().is_some());
        match typed {
            Some(text) if self.setup.rules.has_impossible() && says_no_solution(text) => {
                self.claim(id, turn)
            }
            Some(text) if is_naming => {
                self.name_last_step(id, turn, text);
                Ok(())
            }
            _ => self.judge(id, turn, |turn, rules| turn.play(moves, typed, rules)),
        }
    }

    /// `moves` and `selection` are those that the player saw, so here too a repeat changes nothing.
    pub fn tap(
        &mut self,
        id: SeatId,
        turn: u32,
        moves: &[Move],
        selection: Selection,
        tap: Tap,
    ) -> Result<(), Denial> {
        match tap {
            Tap::NoSolution => self.claim(id, turn),
            Tap::Buzz => {
                self.buzz(id, turn);
                Ok(())
            }
            _ => self.judge(id, turn, |turn, rules| turn.tap(moves, selection, tap, rules)),
        }
    }

    /// Each player has a buzzer of their own, and one go.
    fn buzz(&mut self, id: SeatId, turn: u32) {
        let times = self.setup.last_step;
        if let Some(turn) = self.turn_to_play(id, turn).filter(|turn| turn.call.is_none()) {
            turn.call = times.map(Call::new);
        }
    }

    /// `typed` is all that there is of the step so far.
    pub fn name_last_step(&mut self, id: SeatId, turn: u32, typed: &str) {
        let rules = self.setup.rules;
        if let Some(call) = self.turn_to_play(id, turn).and_then(|turn| turn.call.as_mut()) {
            call.name(typed, &rules);
        }
    }

    /// That there is no solution. There is no last step to name, so it needs no buzz.
    fn claim(&mut self, id: SeatId, turn: u32) -> Result<(), Denial> {
        let rules = self.setup.rules;
        if !rules.has_impossible() {
            return Err(Denial::AlwaysSolvable);
        }
        let Some(index) = self.seat_to_play(id, turn) else { return Ok(()) };
        if self.seats[index].turn.as_mut().is_some_and(|turn| turn.claim(rules)) {
            self.award(index);
        } else {
            self.miss(index, Some(Miss::HasSolution));
        }
        Ok(())
    }

    fn judge(
        &mut self,
        id: SeatId,
        turn: u32,
        wins: impl FnOnce(&mut Turn, Rules) -> Result<bool, Denial>,
    ) -> Result<(), Denial> {
        let rules = self.setup.rules;
        let Some(index) = self.seat_to_play(id, turn) else { return Ok(()) };
        let Some(turn) = &mut self.seats[index].turn else { return Ok(()) };
        match &turn.call {
            None if self.setup.last_step.is_some() => return Err(Denial::BuzzFirst),
            Some(call) if !call.is_named() => return Err(Denial::NameLastStepFirst),
            _ => {}
        }
        let is_won = wins(turn, rules)?;
        if let Some(miss) = turn.call.as_ref().and_then(|call| call.miss_in(&turn.round(rules))) {
            self.miss(index, Some(miss));
        } else if is_won {
            self.award(index);
        }
        Ok(())
    }

    fn award(&mut self, index: usize) {
        let seconds = self.seats[index].turn.as_ref().map_or(0.0, |turn| turn.seconds);
        let share_left = (1.0 - seconds / f64::from(self.setup.seconds)).max(0.0);
        let points = POINTS_FOR_SOLVING + (MOST_SPEED_BONUS * share_left).round() as u32;
        self.close_turn(index, points, None);
        self.events.push(RoomEvent::Solve { name: self.seats[index].name.clone(), points });
        self.run_on(index);
    }

    fn miss(&mut self, index: usize, why: Option<Miss>) {
        self.close_turn(index, 0, why);
        self.run_on(index);
    }

    /// In a race, a player may leave a hand for the next.
    pub fn give_up(&mut self, id: SeatId, turn: u32) {
        if let Some(index) =
            self.seat_to_play(id, turn).filter(|_| self.setup.format == Format::Race)
        {
            self.miss(index, None);
        }
    }

    /// Tells whether any has run out of time.
    pub(super) fn run_calls(&mut self, seconds: f64) -> bool {
        let mut has_ended_one = false;
        for index in 0..self.seats.len() {
            let call = self.seats[index].turn.as_mut().and_then(|turn| turn.call.as_mut());
            if call.is_some_and(|call| call.pass_time(seconds)) {
                self.miss(index, Some(Miss::OutOfTime));
                has_ended_one = true;
            }
        }
        has_ended_one
    }

    /// The seconds left on the clock that this seat sees, and what it started from.
    pub fn clock_of(&self, id: Option<SeatId>) -> Option<(f64, f64)> {
        // A lesson is no race.
        let left = self.seconds_left().filter(|_| !self.setup.is_a_lesson())?;
        let call = id.and_then(|id| self.seat(id)?.call());
        Some(call.map_or((left, self.setup.clock_seconds()), |call| {
            (call.seconds_left, call.whole_seconds())
        }))
    }

    pub(super) fn close_turn(&mut self, index: usize, points: u32, miss: Option<Miss>) {
        let Some(open) = self.seats[index].open_turn() else { return };
        let round = self.round_id(open.number);
        let seat = &mut self.seats[index];
        let closed =
            seat.turn.as_mut().and_then(|turn| turn.close(points, self.setup.rules, round));
        if let Some((played, record)) = closed {
            seat.played.push(Played { miss, ..played });
            self.filings
                .extend(seat.profile.map(|profile| (profile, Filing::Add(Box::new(record)))));
        }
    }

    fn run_on(&mut self, index: usize) {
        if self.setup.format == Format::Race {
            let next = self.seats[index].played.len();
            self.deal_to(index, next);
            if (self.number + 1..self.hands.count()).contains(&next) {
                self.number = next;
                self.tell_of_deal();
            }
        }
    }
}
