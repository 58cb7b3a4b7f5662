//! One player's place in the room: who holds it, the cards before them, and what they have played.

use std::cmp::Reverse;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Candidate, lesson::Classwork};
use crate::play::{
    Attempt, Call, Denial, EntryKey, Miss, Mode, Move, NO_SOLUTION, Outcome, Pick, Record, Round,
    Scorecard, Selection,
};
use crate::rules::{Hand, Operator, Rules};

/// A page that has been gone for longer than this is not waited for.
const SECONDS_WAITED_FOR: f64 = 20.0;

pub type SeatId = u32;

/// It is stored: a field keeps its name and meaning, and a new one needs a default.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Seat {
    pub id: SeatId,
    pub name: String,
    /// With none, the seat is free for another device to take.
    pub(super) token: Option<String>,
    /// Whose history its hands go into.
    pub profile: Option<i64>,
    /// The profile was picked from the list or named by the host, and not matched to a guest's name.
    pub(super) is_confirmed: bool,
    /// Its player has said "Not me", and has yet to say who they are.
    pub(super) is_unclaimed: bool,
    /// Its password has been asked for, so its token alone no longer opens it.
    pub(super) is_in_doubt: bool,
    /// Whose it was until it was unclaimed.
    #[serde(skip)]
    pub(super) former_owner: Option<Owner>,
    /// It is played in the host's window.
    pub is_host: bool,
    pub team: usize,
    pub heat: usize,
    pub is_finalist: bool,
    /// How many hands had begun when they joined. In a race that is all of them.
    pub(super) hands_late: usize,
    /// The hands that they had left before, or never saw.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) hands_away: Vec<usize>,
    /// They wait for the next match, and are no part of this one.
    pub(super) came_after_end: bool,
    pub played: Vec<Played>,
    pub(super) turn: Option<Turn>,
    /// In a lesson, in place of those two.
    #[serde(skip_serializing_if = "Classwork::is_blank")]
    pub(super) classwork: Classwork,
    /// The connection that holds it.
    #[serde(skip)]
    pub(super) link: Option<u64>,
    #[serde(skip)]
    pub(super) seconds_away: f64,
}

#[derive(Clone, Default, PartialEq)]
pub struct Owner {
    pub name: String,
    /// A guest has none.
    pub profile: Option<i64>,
}

/// The hand before a player.
#[derive(Serialize, Deserialize)]
pub struct Turn {
    /// In the list, from 0.
    pub number: usize,
    pub hand: Hand,
    pub moves: Vec<Move>,
    pub seconds: f64,
    /// For how many of those the player was connected.
    pub seconds_seen: f64,
    /// Made at the first move.
    #[serde(skip)]
    attempt: Option<Attempt>,
    #[serde(skip)]
    pub selection: Selection,
    /// From the buzz, where the last step is named first.
    #[serde(skip)]
    pub call: Option<Call>,
}

/// One touch of a card or a button.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Tap {
    Pick(Pick),
    /// A card was dragged onto a sign of another.
    Drop(Move),
    TakeBack,
    Clear,
    NoSolution,
    Buzz,
    /// This and the rest are for lessons.
    Reset,
    Hint,
    Next,
    SetWork,
    Key(EntryKey),
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Played {
    pub number: usize,
    pub hand: Hand,
    pub seconds: f64,
    pub points: u32,
    /// With none, the hand was missed.
    pub formula: Option<String>,
    /// Which of the hand's distinct solutions the formula is.
    pub way: Option<usize>,
    /// `None` if the hand was never touched.
    #[serde(default)]
    pub wrong_finishes: Option<u32>,
    /// Why it ended before its time, if the player did not choose that.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub miss: Option<Miss>,
}

impl From<&Candidate> for Owner {
    fn from(candidate: &Candidate) -> Self {
        Self { name: candidate.name.clone(), profile: Some(candidate.profile) }
    }
}

impl Seat {
    pub(super) fn owner(&self) -> Owner {
        Owner { name: self.name.clone(), profile: self.profile }
    }

    pub fn is_connected(&self) -> bool {
        self.is_host || self.link.is_some()
    }

    /// Nobody is there, and it has no hands to lose.
    pub fn is_absent(&self) -> bool {
        !self.is_connected() && self.hands_played() == 0
    }

    pub(super) fn hands_played(&self) -> usize {
        self.played.len() + self.classwork.records().len()
    }

    pub fn is_free(&self) -> bool {
        !self.is_host && self.token.is_none()
    }

    /// Whether a hand should go on for their sake. A reload or a locked phone does not end it.
    pub(super) fn is_waited_for(&self) -> bool {
        self.is_connected() || self.seconds_away < SECONDS_WAITED_FOR
    }

    pub fn result_of(&self, number: usize) -> Option<&Played> {
        // They are in the order of their numbers.
        let index = self.played.binary_search_by_key(&number, |played| played.number).ok()?;
        self.played.get(index)
    }

    /// The hand before them, unless it is over for them.
    pub(super) fn open_turn(&self) -> Option<&Turn> {
        self.turn.as_ref().filter(|turn| self.result_of(turn.number).is_none())
    }

    pub(super) fn call(&self) -> Option<&Call> {
        self.open_turn()?.call.as_ref()
    }

    pub fn solved(&self) -> usize {
        self.played.iter().filter(|played| played.formula.is_some()).count()
    }

    pub(super) fn points(&self) -> u32 {
        self.played.iter().map(|played| played.points).sum()
    }

    /// A team answers only for the hands that they had a fair go at.
    pub(super) fn counts_in(&self, number: usize) -> bool {
        (number >= self.hands_late && !self.hands_away.contains(&number))
            || self.result_of(number).is_some()
    }

    /// Takes over the hands of its player's other seat. Of two goes at one hand, the better counts.
    pub(super) fn absorb(&mut self, other: Self) {
        let progress = |seat: &Self| {
            let number = seat.turn.as_ref()?.number;
            Some((number, seat.result_of(number).map(|played| played.points)))
        };
        if progress(&other) > progress(self) {
            self.turn = other.turn;
        }
        self.played.extend(other.played);
        self.played.sort_by_key(|played| (played.number, Reverse(played.points)));
        self.played.dedup_by_key(|played| played.number);
        self.classwork.absorb(other.classwork);
        self.is_finalist |= other.is_finalist;
        self.came_after_end &= other.came_after_end;
    }

    pub(super) fn pass_time(&mut self, seconds: f64) {
        let is_there = self.is_connected();
        let is_open = self.open_turn().is_some();
        self.seconds_away = if is_there { 0.0 } else { self.seconds_away + seconds };
        if is_there && !self.is_unclaimed {
            self.classwork.pass_time(seconds);
        }
        if let Some(turn) = self.turn.as_mut().filter(|_| is_open) {
            turn.seconds += seconds;
            if is_there && !self.is_unclaimed {
                turn.seconds_seen += seconds;
            }
        }
    }
}

impl Turn {
    pub fn new(number: usize, hand: Hand, seconds: f64) -> Self {
        Self {
            number,
            hand,
            moves: Vec::new(),
            seconds,
            seconds_seen: 0.0,
            attempt: None,
            selection: Selection::default(),
            call: None,
        }
    }

    pub fn round(&self, rules: Rules) -> Round {
        let dealt = Round::new(self.hand, rules);
        dealt.after(&self.moves, false).unwrap_or(dealt)
    }

    /// The call, while its step has yet to be named.
    pub fn naming(&self) -> Option<&Call> {
        self.call.as_ref().filter(|call| !call.is_named())
    }

    /// That there is no solution. Tells whether it is so.
    pub fn claim(&mut self, rules: Rules) -> bool {
        self.moves.clear();
        self.attempt = self.take_attempt(rules);
        self.attempt.as_mut().is_some_and(|attempt| attempt.claim_no_solution(0).is_some())
    }

    fn take_attempt(&mut self, rules: Rules) -> Option<Attempt> {
        self.attempt.take().or_else(|| Attempt::alone(self.hand, rules))
    }

    /// Lays the cards as these moves leave them, up to one that is refused. Tells whether they win.
    pub fn play(
        &mut self,
        moves: &[Move],
        typed: Option<&str>,
        rules: Rules,
    ) -> Result<bool, Denial> {
        let mut attempt = self.take_attempt(rules).ok_or(Denial::NoSuchCards)?;
        let played = play_exactly(&mut attempt, moves, typed);
        let is_won = attempt.credit(0).is_some();
        self.moves = attempt.round.moves().to_vec();
        self.selection =
            if played.is_ok() { Selection::after(&attempt.round) } else { Selection::default() };
        self.attempt = Some(attempt);
        if is_won { Ok(true) } else { played.map(|()| false) }
    }

    /// Like [`Self::play`], for a tap on a screen that showed these moves and this selection.
    pub fn tap(
        &mut self,
        moves: &[Move],
        mut selection: Selection,
        tap: Tap,
        rules: Rules,
    ) -> Result<bool, Denial> {
        let shown = Round::new(self.hand, rules).after(moves, false)?;
        let mut wanted = moves.to_vec();
        match tap {
            Tap::Pick(pick) => wanted.extend(selection.pick(pick, &shown)),
            Tap::TakeBack if !selection.is_taken_back_first(&shown) => _ = wanted.pop(),
            Tap::TakeBack | Tap::Clear => selection.clear(),
            Tap::Drop(next) => wanted.push(next),
            Tap::NoSolution
            | Tap::Buzz
            | Tap::Reset
            | Tap::Hint
            | Tap::Next
            | Tap::SetWork
            | Tap::Key(_) => {}
        }
        let is_won = self.play(&wanted, None, rules)?;
        if wanted == moves {
            self.selection = selection;
        }
        Ok(is_won)
    }

    /// What is kept of the hand by the room, and by the player's history. The latter's time is yet to be set.
    pub fn close(&mut self, points: u32, rules: Rules, id: i64) -> Option<(Played, Record)> {
        let mut attempt = self.take_attempt(rules)?;
        let has_buzzed = self.call.take().is_some();
        if points == 0 {
            // The target may have been made, by another last step than was named.
            attempt.found.clear();
        }
        let found = attempt.found.first();
        let claim = attempt.is_ruled_out().then(|| NO_SOLUTION.into());
        let formula = found.map(|(formula, _)| formula.to_string()).or(claim);
        let way = found.and_then(|&(_, way)| way);
        let Self { number, hand, seconds, .. } = *self;
        // A room that was resumed has the moves, and a new attempt.
        let is_touched = !attempt.is_untouched() || !self.moves.is_empty() || has_buzzed;
        let wrong_finishes = is_touched.then_some(attempt.scorecard.tries.wrong_finishes);
        let played =
            Played { number, hand, seconds, points, formula, way, wrong_finishes, miss: None };
        let record = played.record_from(attempt, id);
        Some((played, record))
    }
}

/// Undoes and plays until these are the moves since the deal, or one is refused. Then it plays `typed`.
fn play_exactly(attempt: &mut Attempt, moves: &[Move], typed: Option<&str>) -> Result<(), Denial> {
    while !moves.starts_with(attempt.round.moves()) {
        attempt.undo();
    }
    for &next in &moves[attempt.round.moves().len()..] {
        attempt.play(&[next], false)?;
    }
    let has_target = attempt.outcome == Outcome::Shown;
    let Some(text) = typed.map(str::trim).filter(|_| !has_target) else { return Ok(()) };
    attempt.play_text(text, goes_on_from(text, moves)).map(drop)
}

/// `×3` goes on from the card that the last step made.
pub fn goes_on_from(text: &str, moves: &[Move]) -> Option<usize> {
    let goes_on = text.starts_with(|sign| Operator::from_sign(sign).is_some());
    moves.last().filter(|_| goes_on).map(|last| last.right)
}

impl Played {
    /// As [`Turn::close`] gave it, for a hand that moves to another history.
    pub(super) fn record(&self, rules: Rules, round: i64) -> Option<Record> {
        let mut attempt = Attempt::new(self.hand, rules, Scorecard::default())?;
        if let Some(formula) = self.formula.as_ref().and_then(|text| text.parse().ok()) {
            attempt.find(formula);
        }
        Some(self.record_from(attempt, round))
    }

    fn record_from(&self, mut attempt: Attempt, id: i64) -> Record {
        let is_won = self.formula.is_some();
        attempt.scorecard = Scorecard::closed(id, is_won, self.wrong_finishes);
        attempt.scorecard.seconds = self.seconds;
        attempt.round.reset();
        let record = attempt.record(Mode::Room, 0, Timestamp::UNIX_EPOCH);
        Record { points: self.points, ..record }
    }
}
