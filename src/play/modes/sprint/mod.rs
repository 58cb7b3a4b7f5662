//! Sprint: hands against the clock. Haste says little of skill, so it is not rated.

mod plan;
mod review;

pub use plan::{SprintKind, SprintPlan, SprintSetup};
pub use review::{Advice, Pace, SprintReview};
use serde::{Deserialize, Serialize};

use super::{ModeRules, News, OnLeaving, RunStatus};
use crate::play::{
    Attempt, Call, Command, Context, Denial, Event, Miss, Scorecard, TooFewHands, supply::Supply,
};
use crate::rules::Hand;
use crate::solver::{Level, Levels};

const LEAD_IN: f64 = 3.0;
const HANDS_A_LEVEL: usize = 3;

/// It is saved: a field keeps its name and meaning for good.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Sprint {
    pub seconds_left: f64,
    pub solved: u32,
    /// Only in a sprint that was saved before laps were kept.
    #[serde(rename = "missed")]
    untimed_misses: Vec<Hand>,
    /// The personal best when this sprint began.
    pub best_before: u32,
    pub finished: bool,
    #[serde(skip_serializing_if = "SprintPlan::is_bonus")]
    pub plan: SprintPlan,
    /// One for each hand that has been dealt, or for each hand of a list.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub laps: Vec<Lap>,
    /// The lap on the table.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub place: Option<usize>,
    /// Seconds until the cards are turned up. A sprint that is taken up again has none.
    #[serde(skip)]
    pub lead_in: f64,
    #[serde(skip)]
    call: Option<Call>,
}

/// One hand of a sprint.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lap {
    pub hand: Hand,
    pub seconds: f64,
    pub end: LapEnd,
    /// Of a hand that was put off, so that its two goes are one record.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    scorecard: Option<Box<Scorecard>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum LapEnd {
    /// It is still to be dealt, or the sprint was over first.
    NotReached,
    /// It is on the table, or was when the time ran out.
    Unfinished,
    /// It comes back after the others of its list.
    PutOff,
    Skipped,
    Missed(Miss),
    /// It was rightly called impossible, too quickly to count.
    Guessed,
    /// With the player's formula, unless the hand was impossible.
    Solved(Option<String>),
}

impl Lap {
    fn new(hand: Hand, end: LapEnd) -> Self {
        Self { hand, seconds: 0.0, end, scorecard: None }
    }

    pub fn is_solved(&self) -> bool {
        matches!(self.end, LapEnd::Solved(_))
    }
}

impl Sprint {
    pub fn new(plan: SprintPlan, best_before: u32) -> Result<Self, TooFewHands> {
        let listed = plan.challenge().map(|challenge| challenge.hands()).transpose()?;
        let laps =
            listed.into_iter().flatten().map(|hand| Lap::new(hand, LapEnd::NotReached)).collect();
        let seconds_left = plan.limit().unwrap_or(0.0);
        Ok(Self { plan, laps, seconds_left, best_before, lead_in: LEAD_IN, ..Self::default() })
    }

    /// A go that is under way is not kept.
    pub fn to_save(&self) -> Self {
        // Rounded down, or each relaunch would give back part of a second.
        Self { seconds_left: self.seconds_left.floor(), lead_in: 0.0, call: None, ..self.clone() }
    }

    /// `None` where there are as many as the clock allows.
    pub fn hands_in_all(&self) -> Option<usize> {
        match self.plan {
            SprintPlan::Bonus | SprintPlan::FixedTime { .. } => None,
            SprintPlan::Listed(_) => Some(self.laps.len()),
            SprintPlan::LastStep { .. } => Some(SprintPlan::HANDS_IN_A_DRILL),
        }
    }

    pub fn seconds_spent(&self) -> f64 {
        self.laps.iter().map(|lap| lap.seconds).sum()
    }

    /// What its clock shows.
    pub fn clock(&self) -> f64 {
        if self.plan.limit().is_some() { self.seconds_left } else { self.seconds_spent().floor() }
    }

    fn awaits_buzz(&self) -> bool {
        let is_a_drill = matches!(self.plan, SprintPlan::LastStep { .. });
        is_a_drill && self.call.is_none() && !self.finished && self.lead_in == 0.0
    }

    fn lap(&mut self) -> Option<&mut Lap> {
        self.laps.get_mut(self.place?)
    }

    /// The levels take turns, so that two sprints are equally hard.
    fn level_among(&self, levels: Levels) -> Option<Level> {
        levels.iter().nth(self.laps.len() % levels.iter().count().max(1))
    }

    fn deal_unlisted(&mut self, level: Option<Level>, supply: &mut Supply) -> Attempt {
        let attempt = supply.attempt_at(level);
        self.begin_lap(&attempt);
        attempt
    }

    pub(super) fn begin_lap(&mut self, attempt: &Attempt) {
        self.place = Some(self.laps.len());
        self.laps.push(Lap::new(attempt.round.hand(), LapEnd::Unfinished));
    }

    fn deal_listed(&mut self, supply: &mut Supply, context: &mut Context) -> Option<Attempt> {
        let first_that = |end: LapEnd| self.laps.iter().position(|lap| lap.end == end);
        self.place = first_that(LapEnd::NotReached).or_else(|| first_that(LapEnd::PutOff));
        let rules = self.plan.challenge()?.rules();
        let lap = self.lap()?;
        if lap.end == LapEnd::NotReached {
            lap.end = LapEnd::Unfinished;
        }
        let scorecard = lap.scorecard.take().map_or_else(|| supply.scorecard(), |kept| *kept);
        let mut attempt = Attempt::new(lap.hand, rules, scorecard)?;
        // A code can be played again and again.
        if context.history.has_solved(lap.hand, &rules) {
            attempt.scorecard.count_as_repeat();
        }
        Some(attempt)
    }

    /// Tells of each whole second, and then of the deal.
    fn count_in(&mut self, seconds: f64, hand: Hand) -> Option<Event> {
        let shown = self.lead_in.ceil();
        self.lead_in = (self.lead_in - seconds).max(0.0);
        match self.lead_in.ceil() {
            0.0 => Some(Event::Dealt(hand)),
            left => (left < shown).then_some(Event::CountedIn),
        }
    }

    fn lose_time(&mut self, seconds: f64) {
        if self.plan.limit().is_some() {
            self.seconds_left = (self.seconds_left - seconds).max(0.0);
            self.finished |= self.seconds_left == 0.0;
        }
    }

    fn run_clock(&mut self, seconds: f64) -> Option<Event> {
        let seconds =
            if self.plan.limit().is_some() { seconds.min(self.seconds_left) } else { seconds };
        if let Some(lap) = self.lap() {
            lap.seconds += seconds;
        }
        self.lose_time(seconds);
        let is_too_late = self.call.as_mut().is_some_and(|call| call.pass_time(seconds));
        if is_too_late { self.miss(Miss::OutOfTime) } else { self.status().ending }
    }

    fn end_lap(&mut self, end: LapEnd) {
        self.call = None;
        if let Some(lap) = self.lap() {
            lap.end = end;
        }
    }

    fn miss(&mut self, why: Miss) -> Option<Event> {
        self.end_lap(LapEnd::Missed(why.clone()));
        self.lose_time(self.plan.seconds_for_a_miss());
        Some(Event::Missed(why))
    }

    /// Whether a skip would bring the hand back, after others that are still to come.
    fn would_put_off(&self) -> bool {
        let is_first_go = self
            .place
            .and_then(|place| self.laps.get(place))
            .is_some_and(|lap| lap.end == LapEnd::Unfinished);
        is_first_go
            && self.laps.iter().any(|lap| matches!(lap.end, LapEnd::NotReached | LapEnd::PutOff))
    }

    fn skip(&mut self, attempt: &Attempt) {
        if !self.would_put_off() {
            self.end_lap(LapEnd::Skipped);
            return self.lose_time(self.plan.seconds_for_a_miss());
        }
        if let Some(lap) = self.lap() {
            lap.end = LapEnd::PutOff;
            lap.scorecard = Some(Box::new(attempt.scorecard.clone()));
        }
    }

    fn solve(&mut self, attempt: &Attempt, context: &mut Context) {
        // With hands that never run out, to call them all impossible would beat playing them.
        if attempt.is_a_hasty_claim() && self.hands_in_all().is_none() {
            return self.end_lap(LapEnd::Guessed);
        }
        self.solved += 1;
        self.end_lap(LapEnd::Solved(attempt.found.first().map(|(formula, _)| formula.to_string())));
        if self.plan.is_bonus() {
            self.seconds_left += SprintPlan::SOLVE_BONUS;
            // At once, so that a best outlives a sprint that is never finished.
            context.history.save_sprint(attempt.rules(), self.solved);
        }
    }

    fn obey(&mut self, command: &Command, attempt: &Attempt) -> Option<Event> {
        match (command, self.plan) {
            (Command::EndRun, _) => {
                self.finished = true;
                self.lead_in = 0.0;
            }
            (Command::Buzz(_), SprintPlan::LastStep { times, .. }) if self.awaits_buzz() => {
                self.call = Some(Call::new(times));
                return Some(Event::Buzzed);
            }
            (Command::NameLastStep(text), _) => {
                return self.call.as_mut()?.name(text, attempt.rules()).then_some(Event::Named);
            }
            _ => {}
        }
        None
    }
}

impl ModeRules for Sprint {
    fn deal(&mut self, supply: &mut Supply, context: &mut Context) -> Option<Attempt> {
        let attempt = match self.plan {
            _ if self.finished => None,
            SprintPlan::Bonus => {
                let level =
                    Level::ALL[(self.solved as usize / HANDS_A_LEVEL).min(Level::ALL.len() - 1)];
                Some(self.deal_unlisted(Some(level), supply))
            }
            SprintPlan::LastStep { .. } if self.laps.len() >= SprintPlan::HANDS_IN_A_DRILL => None,
            SprintPlan::FixedTime { levels, .. } | SprintPlan::LastStep { levels, .. } => {
                Some(self.deal_unlisted(self.level_among(levels), supply))
            }
            SprintPlan::Listed(_) => self.deal_listed(supply, context),
        };
        self.finished = attempt.is_none();
        attempt
    }

    fn status(&self) -> RunStatus {
        let is_running = !self.finished;
        let has_clock_moved = self.seconds_spent() > 0.0
            || self.plan.limit().is_some_and(|limit| limit != self.seconds_left);
        let has_begun = has_clock_moved || self.place > Some(0);
        let has_limit = self.plan.limit().is_some();
        let countdown = self
            .call
            .as_ref()
            .map(|call| call.seconds_left)
            .or(has_limit.then_some(self.seconds_left));
        RunStatus {
            ending: self.finished.then_some(Event::SprintEnded),
            lead_in: (self.lead_in > 0.0).then_some(self.lead_in),
            countdown: countdown.filter(|_| is_running),
            stopwatch: (is_running && !has_limit).then(|| self.seconds_spent()),
            is_hand_over: self.finished || self.lead_in > 0.0,
            on_leaving: if is_running && has_begun { OnLeaving::Ask } else { OnLeaving::Forget },
            call: self.call.clone().filter(|_| is_running),
            awaits_buzz: self.awaits_buzz(),
            skip_puts_off: self.would_put_off(),
            ..RunStatus::default()
        }
    }

    fn forbids(&self, command: &Command) -> Option<Denial> {
        if self.finished {
            command.moves_cards().then_some(Denial::SprintIsOver)
        } else if self.lead_in > 0.0 && command.moves_cards() {
            Some(Denial::SprintHasNotBegun)
        } else if self.awaits_buzz() && command.moves_cards() {
            Some(Denial::BuzzFirst)
        } else {
            command.gives_help().then_some(Denial::SprintHasNoHelp)
        }
    }

    fn hear(&mut self, news: News, attempt: &Attempt, context: &mut Context) -> Option<Event> {
        match news {
            News::Seconds(seconds) if self.lead_in > 0.0 => {
                return self.count_in(seconds, attempt.round.hand());
            }
            _ if self.finished => {}
            News::Seconds(seconds) => return self.run_clock(seconds),
            News::FirstWin if !attempt.scorecard.is_forfeited() => self.solve(attempt, context),
            News::Skip => self.skip(attempt),
            // Outside a call, a wrong last card can be undone.
            News::Loss(why) if self.call.is_some() || *why == Miss::HasSolution => {
                return self.miss(why.clone());
            }
            News::Command(command) => return self.obey(command, attempt),
            _ => {}
        }
        None
    }
}
