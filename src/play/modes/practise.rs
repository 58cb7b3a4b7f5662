//! Practise: about five minutes on what the player needs, or on one idea after a guided hand.

use serde::{Deserialize, Serialize};

use super::{ModeRules, News, OnLeaving, RunStatus};
use crate::play::{Attempt, Context, Ending, Endings, Event, Focus, Help, Purpose, Reason, Wish};
use crate::play::{supply::Supply, tutor::Tutor};
use crate::rules::Rules;
use crate::solver::{Technique, Way, ways_by_effort};

/// The hand that passes this is the last, so the whole takes about five minutes.
const SECONDS: f64 = 280.0;
const FEWEST_HANDS: usize = 3;
const MOST_HANDS: usize = 12;
const TRIES_FOR_AN_EXAMPLE: usize = 8;

/// It is saved: a field keeps its name and meaning for good.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Practise {
    pub focus: Option<Focus>,
    pub done: Vec<Practised>,
    seconds: f64,
    asks_results: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Practised {
    round: i64,
    pub reason: Reason,
    pub ending: Ending,
}

impl Practise {
    pub fn new(focus: Option<Focus>) -> Self {
        Self { focus, done: Vec::new(), seconds: 0.0, asks_results: true }
    }

    /// From 0, to 1 at the finish.
    pub fn share_done(&self) -> f64 {
        let hands = self.done.len() as f64;
        let by_time = (self.seconds / SECONDS).min(hands / FEWEST_HANDS as f64);
        by_time.max(hands / MOST_HANDS as f64).min(1.0)
    }

    pub fn is_over(&self) -> bool {
        self.share_done() >= 1.0
    }

    pub fn endings(&self) -> Endings {
        self.done.iter().map(|hand| hand.ending).collect()
    }

    pub(super) fn example(&self, supply: &mut Supply) -> Option<Attempt> {
        let technique = self.focus?.idea()?;
        let rules = *supply.dealer.rules();
        let wish = Wish { level: None, technique: Some(technique) };
        let shows_it =
            |way: &Way| Technique::of_way(way) == technique && technique.is_spelled_out_by(way);
        let (hand, way) = (0..TRIES_FOR_AN_EXAMPLE).find_map(|_| {
            let hand = supply.dealer.deal_near(wish);
            Some((hand, ways_by_effort(&hand.values(), &rules).into_iter().find(shows_it)?))
        })?;
        let mut attempt = supply.attempt(hand);
        attempt.scorecard.purpose = Purpose::Example;
        attempt.teach(way, Help::Steps);
        Some(attempt)
    }
}

impl ModeRules for Practise {
    fn deal(&mut self, supply: &mut Supply, context: &mut Context) -> Option<Attempt> {
        if self.is_over() {
            return None;
        }
        let learner = context.history.learner(context.now.at);
        let so_far: Vec<_> = self.done.iter().map(|hand| hand.reason).collect();
        let deal = |supply: &mut Supply| {
            Tutor { learner: &learner, so_far: &so_far }.deal(self.focus, supply)
        };
        // A teacher may set an idea that the pupil's own easy rules leave no room for.
        let attempt = match self.focus.and_then(Focus::idea) {
            Some(idea) if !idea.is_allowed_by(supply.dealer.rules()) => {
                supply.under(Rules::default(), deal)?
            }
            _ => deal(supply),
        };
        let has_facts_to_learn = supply.may_test_facts && !learner.has_quick_facts();
        self.asks_results = attempt.scorecard.reason.is_for_a_fact() || has_facts_to_learn;
        Some(attempt)
    }

    fn status(&self) -> RunStatus {
        RunStatus {
            ending: self.is_over().then_some(Event::PractiseEnded),
            on_leaving: OnLeaving::after(self.done.len(), self.is_over()),
            asks_results: self.asks_results,
            ..RunStatus::default()
        }
    }

    fn hear(&mut self, news: News, attempt: &Attempt, _: &mut Context) -> Option<Event> {
        let News::Recorded(record) = news else { return None };
        let ending = record.ending()?;
        if self.done.iter().all(|hand| hand.round != record.round) {
            let reason = attempt.scorecard.reason;
            self.done.push(Practised { round: record.round, reason, ending });
            self.seconds += record.seconds;
        }
        None
    }
}
