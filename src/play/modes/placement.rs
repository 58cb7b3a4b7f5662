//! The placement: a few hands from the chapters' tests, which find where a new player should start.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::{Journey, ModeRules, News, OnLeaving, RunStatus};
use crate::play::{
    Attempt, Chapter, Command, Context, Denial, Event, Reason, StopId, supply::Supply,
};

const FEWEST_HANDS: usize = 5;
const MOST_HANDS: usize = 9;
const MOST_SECONDS: f64 = 300.0;
const SURE_ENOUGH: f64 = 0.75;
/// The tests of the chapters after this one are too hard to tell anything in a few minutes.
const LAST_START: usize = 8;
/// The chance of solving a test's hand: of a chapter that is known, the one to learn next, and a later one.
const SOLVES_IF_KNOWN: f64 = 0.85;
const SOLVES_IF_NEXT: f64 = 0.25;
const SOLVES_IF_LATER: f64 = 0.08;

/// It is saved: a field keeps its name and meaning for good.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Placement {
    /// The chapter of each hand that is over, and whether it was solved alone. 0 is two easy cards.
    results: Vec<(usize, bool)>,
    /// That of the hand on the table, until it is over.
    open: Option<usize>,
    seconds: f64,
}

impl Placement {
    /// From 1.
    pub fn hand_number(&self) -> usize {
        self.results.len() + usize::from(self.open.is_some())
    }

    #[cfg(test)]
    pub fn chapter_on_table(&self) -> Option<usize> {
        self.open
    }

    /// For each chapter from 1, how likely it is to be the one to learn next.
    fn chances(&self) -> Vec<f64> {
        let likelihood = |start: usize| {
            let chance = |&(chapter, is_solved): &(usize, bool)| {
                let solves = match chapter.cmp(&start) {
                    Ordering::Less => SOLVES_IF_KNOWN,
                    Ordering::Equal => SOLVES_IF_NEXT,
                    Ordering::Greater => SOLVES_IF_LATER,
                };
                if is_solved { solves } else { 1.0 - solves }
            };
            self.results.iter().map(chance).product::<f64>()
        };
        let total: f64 = (1..=LAST_START).map(likelihood).sum();
        (1..=LAST_START).map(|start| likelihood(start) / total).collect()
    }

    /// The first chapter by which the chances add up to `share`.
    fn chapter_at(&self, share: f64) -> usize {
        let mut sum = 0.0;
        let passed = self.chances().into_iter().take_while(|chance| {
            sum += chance;
            sum < share
        });
        passed.count() + 1
    }

    /// It leans low: a test lets a player skip ahead, and nothing lets them off a hard lesson.
    fn start(&self) -> StopId {
        let has_solved = self.results.iter().any(|&(_, is_solved)| is_solved);
        let chapter = Chapter::all().nth(self.chapter_at(0.4) - 1).filter(|_| has_solved);
        chapter.map_or(StopId::FIRST, Chapter::first_stop)
    }

    /// The chapter whose hand would tell most, but never far past what has been solved.
    fn chapter_to_try(&self) -> usize {
        let solved = self.results.iter().filter(|&&(_, is_solved)| is_solved);
        let Some(best) = solved.map(|&(chapter, _)| chapter).max() else { return 0 };
        let doubt = |&chapter: &usize| {
            let is_unknown: f64 = self.chances()[..chapter].iter().sum();
            (is_unknown - 0.5).abs()
        };
        let stride = if best < 2 { 1 } else { 2 };
        let within_reach = 1..=(best + stride).min(LAST_START - 1);
        within_reach.min_by(|one, other| doubt(one).total_cmp(&doubt(other))).unwrap_or(1)
    }

    pub fn is_over(&self) -> bool {
        let hands = self.results.len();
        let is_sure = self.chances().iter().any(|&chance| chance >= SURE_ENOUGH);
        let has_solved_none = self.results.iter().all(|&(_, is_solved)| !is_solved);
        let may_stop = is_sure || has_solved_none || self.seconds >= MOST_SECONDS;
        hands >= MOST_HANDS || (hands >= FEWEST_HANDS && may_stop)
    }
}

impl ModeRules for Placement {
    fn deal(&mut self, supply: &mut Supply, context: &mut Context) -> Option<Attempt> {
        if self.is_over() {
            return None;
        }
        let chapter = self.chapter_to_try();
        let stop = match chapter.checked_sub(1) {
            Some(index) => Chapter::all().nth(index)?.test(),
            None => StopId::with_key("pairs-review")?,
        };
        let slot = self.results.len();
        let mut attempt = Journey::new(stop).deal_slot(slot, supply, context.history)?;
        attempt.scorecard.reason = Reason::Placement;
        self.open = Some(chapter);
        Some(attempt)
    }

    fn status(&self) -> RunStatus {
        RunStatus {
            ending: self.is_over().then(|| Event::PlacementEnded(self.start())),
            on_leaving: OnLeaving::after(self.results.len(), self.is_over()),
            asks_results: true,
            ..RunStatus::default()
        }
    }

    fn forbids(&self, command: &Command) -> Option<Denial> {
        (*command == Command::Hint && self.open.is_some()).then_some(Denial::TestHasNoHints)
    }

    fn hear(&mut self, news: News, _: &Attempt, _: &mut Context) -> Option<Event> {
        let News::Recorded(record) = news else { return None };
        let is_solved = record.passes_a_test()?;
        self.results.push((self.open.take()?, is_solved));
        self.seconds += record.seconds;
        self.is_over().then(|| Event::Placed(self.start()))
    }
}
