//! Working it out: a step is played only once the player has said its result.

use std::collections::VecDeque;

use super::Attempt;
use crate::play::{Denial, Move, Said, scorecard::Effort};
use crate::rules::{Number, Step, read_number};

/// Of one hand, and of one step. Far past these, more would tell nothing new.
const MOST_SAID: usize = 200;
const MOST_SLIPS: usize = 5;

/// A step that waits for its result.
#[derive(Clone, Debug, PartialEq)]
pub struct Asking {
    pub next: Move,
    /// So far.
    pub said: Said,
    /// The rest of a typed formula.
    later: VecDeque<Move>,
    /// On the hand's clock.
    began: f64,
}

impl Asking {
    pub fn shows_picture(&self) -> bool {
        self.said.asked_for_picture || !self.said.is_right()
    }
}

/// What came of a value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reply {
    Right(Move),
    Slip,
}

impl Attempt {
    pub fn asking(&self) -> Option<&Asking> {
        self.asking.as_ref()
    }

    /// Asks for the result of each of `moves` in turn, if all of them can be played.
    pub fn ask(&mut self, moves: &[Move], from_the_deal: bool) -> Result<(), Denial> {
        self.round.after(moves, from_the_deal)?;
        let mut new = moves;
        if from_the_deal {
            // Those that are on the table already have been worked out.
            let earlier = self.round.moves().iter().zip(moves);
            let same = earlier.take_while(|(old, new)| old == new).count();
            let (kept, rest) = moves.split_at(same.min(moves.len().saturating_sub(1)));
            self.round = self.round.after(kept, true)?;
            self.survey();
            new = rest;
        }
        self.scorecard.effort = self.scorecard.effort.max(Effort::Alone);
        self.asking = self.question(new.iter().copied().collect());
        Ok(())
    }

    fn question(&self, mut moves: VecDeque<Move>) -> Option<Asking> {
        let next = moves.pop_front()?;
        let step = self.round.after(&[next], false).ok()?.steps().last()?;
        let was_prompted = self.scorecard.has_peeked() || self.coach.has_named(step.result);
        // Taking a step back and picking it again wipes nothing.
        let said = match self.open_place(step) {
            Some(place) => Said { step, ..self.scorecard.tries.said[place].clone() },
            None => Said { was_prompted, ..Said::asked(step) },
        };
        Some(Asking { next, said, later: moves, began: self.scorecard.seconds })
    }

    /// Where the scorecard has this step, if it was left without its result.
    fn open_place(&self, step: Step) -> Option<usize> {
        self.scorecard.tries.said.iter().rposition(|said| said.is_open && said.is_for(step))
    }

    /// Takes back the step that waits, and tells whether there was one.
    pub fn stop_asking(&mut self) -> bool {
        self.asking.take().is_some()
    }

    /// For a player who would sooner ask than guess.
    pub fn show_picture(&mut self) {
        let Some(asking) = self.asking.as_mut().filter(|asking| !asking.shows_picture()) else {
            return;
        };
        asking.said.asked_for_picture = true;
        asking.said.was_prompted = true;
        let said = asking.said.clone();
        self.keep_said(said);
    }

    pub fn say(&mut self, text: &str) -> Result<Reply, Denial> {
        let asking = self.asking.as_mut().ok_or(Denial::NothingAsked)?;
        let value = read_number(text).ok_or(Denial::NotANumber)?;
        if value == asking.said.step.result && value.is_whole() && text.contains('/') {
            return Err(Denial::NotWorkedOut);
        }
        // The clock stands still once the hand is won.
        if asking.said.is_right() && !self.scorecard.is_won() {
            let seconds = self.scorecard.seconds - asking.began;
            asking.said.seconds = Some((seconds * 10.0).round() / 10.0);
        }
        self.take_value(value)
    }

    /// The same with no time, for a result that was typed with its step.
    pub fn take_value(&mut self, value: Number) -> Result<Reply, Denial> {
        let mut asking = self.asking.take().ok_or(Denial::NothingAsked)?;
        let is_right = value == asking.said.step.result;
        if !is_right {
            asking.said.slips.truncate(MOST_SLIPS - 1);
            asking.said.slips.push(value);
        }
        asking.said.is_open = !is_right;
        self.keep_said(asking.said.clone());
        if !is_right {
            self.asking = Some(asking);
            return Ok(Reply::Slip);
        }
        self.play(&[asking.next], false)?;
        self.asking = self.question(asking.later);
        Ok(Reply::Right(asking.next))
    }

    /// Keeps the results that typed text carries.
    pub fn keep_written(&mut self, results: Vec<(Step, Number)>) {
        let was_prompted = self.scorecard.has_peeked() || self.hints_in_all() > 0;
        for result in results {
            let written = Said { was_prompted, ..Said::written(result) };
            let earlier =
                self.open_place(written.step).map(|place| self.scorecard.tries.said[place].clone());
            self.keep_said(earlier.map_or(written, |said| Said { is_open: false, ..said }));
        }
    }

    fn keep_said(&mut self, said: Said) {
        let open_place = self.open_place(said.step);
        let all = &mut self.scorecard.tries.said;
        if let Some(place) = open_place {
            all[place] = said;
            return;
        }
        all.truncate(MOST_SAID - 1);
        all.push(said);
    }
}
