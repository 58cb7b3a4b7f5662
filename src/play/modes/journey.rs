//! Journey: one stop. A lesson goes on until five hands are solved; a test has five hands in all.

use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::{ModeRules, News, OnLeaving, RunStatus};
use crate::play::attempt::HandKey;
use crate::play::journey::{MOST_STARS, Pattern, Stop, StopId};
use crate::play::{
    Attempt, Command, Context, Denial, Ending, Event, Help, History, Milestone, Reason, Record,
    Scorecard, supply::Supply,
};
use crate::rules::{Hand, Rules};

/// So that a stop played again, or the next one, has other hands while there are any.
const HANDS_NOT_TO_REPEAT: usize = 60;

/// It is saved: a field keeps its name and meaning for good.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Journey {
    pub stop: StopId,
    /// Which of the stop's hands is on the table, from 0.
    pub slot: usize,
    pub solved: usize,
    /// Hands skipped or given up.
    missed: usize,
    /// Those of the solved hands that were solved by trying everything.
    #[serde(default)]
    guessed: usize,
    dealt: Vec<HandKey>,
}

impl Journey {
    pub fn new(stop: StopId) -> Self {
        Self { stop, slot: 0, solved: 0, missed: 0, guessed: 0, dealt: Vec::new() }
    }

    pub fn pattern(&self) -> &'static Pattern {
        self.stop.stop().pattern_at(self.slot)
    }

    fn hands_done(&self) -> usize {
        self.solved + if self.stop.is_test() { self.missed } else { 0 }
    }

    /// A test ends as soon as it cannot be passed.
    pub fn is_over(&self) -> bool {
        self.hands_done() >= Stop::HANDS || self.stars() == 0
    }

    /// The stars that it ends with, if nothing more goes wrong.
    pub fn stars(&self) -> u8 {
        self.stars_after(0)
    }

    fn stars_after(&self, slips: usize) -> u8 {
        let slips = u8::try_from(self.missed + self.guessed + slips).unwrap_or(u8::MAX);
        MOST_STARS.saturating_sub(slips).max(u8::from(!self.stop.is_test()))
    }

    fn is_hand_open(&self) -> bool {
        self.solved + self.missed < self.dealt.len()
    }

    fn settle(&mut self, solved: bool, history: &mut dyn History) {
        if !self.is_hand_open() {
            return;
        }
        if solved {
            self.solved += 1;
        } else {
            self.missed += 1;
        }
        if self.is_over() && self.stars() > 0 {
            history.note(Milestone::Stars(self.stop, self.stars()));
        }
    }

    pub(super) fn deal_slot(
        &mut self,
        slot: usize,
        supply: &mut Supply,
        history: &mut dyn History,
    ) -> Option<Attempt> {
        self.slot = slot;
        let (hand, rules) = self.draw(supply, history)?;
        self.dealt.push(HandKey::new(hand, &rules));
        let hand = self.lay_out(hand, &rules, supply);
        let scorecard = Scorecard { reason: Reason::Stop(self.stop), ..supply.scorecard() };
        Attempt::new(hand, rules, scorecard)
    }

    /// A hand for the slot: a new one, for 24 if it has four cards, or else the one seen longest ago.
    fn draw(&self, supply: &mut Supply, history: &mut dyn History) -> Option<(Hand, Rules)> {
        let stop = self.stop.stop();
        let key = |&(hand, rules): &(Hand, Rules)| HandKey::new(hand, &rules);
        let landmark = stop.landmark_at(self.slot).filter(|hand| !self.dealt.contains(&key(hand)));
        if landmark.is_some() {
            return landmark;
        }
        let mut seen = Vec::new();
        if supply.fixed_seed.is_none() {
            let latest = history.latest(HANDS_NOT_TO_REPEAT);
            seen.extend(latest.iter().rev().map(Record::key));
        }
        seen.extend(&self.dealt);
        let mut candidates = stop.candidates();
        candidates.shuffle(supply.dealer.random());
        candidates.sort_by_cached_key(|(hand, rules)| {
            let key = HandKey::new(*hand, rules);
            let is_stand_in =
                hand.cards().len() == 4 && rules.target() != Rules::default().target();
            (seen.iter().rposition(|&other| other == key), is_stand_in)
        });
        candidates.into_iter().find(|(hand, rules)| stop.suits(self.slot, *hand, rules))
    }

    /// With a plan on show, the cards that go together lie together.
    fn lay_out(&self, hand: Hand, rules: &Rules, supply: &mut Supply) -> Hand {
        let way = self.pattern().way_for(hand, rules);
        let mut groups = match way.as_ref().and_then(|way| way.join()) {
            Some(join) if self.stop.stop().help_at(self.slot) <= Help::Plan => {
                vec![join.left.cards(), join.right.cards()]
            }
            _ => vec![hand.values()],
        };
        for cards in &mut groups {
            cards.shuffle(supply.dealer.random());
        }
        let cards = groups.concat().into_iter().filter_map(|card| card.numerator().try_into().ok());
        Hand::new(&cards.collect::<Vec<u32>>()).unwrap_or(hand)
    }
}

impl ModeRules for Journey {
    fn deal(&mut self, supply: &mut Supply, context: &mut Context) -> Option<Attempt> {
        if self.is_over() {
            return None;
        }
        self.deal_slot(self.hands_done(), supply, context.history)
    }

    fn prepare(&self, attempt: &mut Attempt) {
        if let Some(way) = self.pattern().way_for(attempt.round.hand(), attempt.rules()) {
            attempt.teach(way, self.stop.stop().help_at(self.slot));
        }
    }

    fn status(&self) -> RunStatus {
        let Self { stop, solved, .. } = *self;
        RunStatus {
            ending: self.is_over().then(|| Event::StopEnded { stop, solved, stars: self.stars() }),
            on_leaving: OnLeaving::after(solved + self.missed, self.is_over()),
            asks_results: stop.asks_results(),
            slip_costs_a_star: self.is_hand_open() && self.stars_after(1) < self.stars(),
            ..RunStatus::default()
        }
    }

    fn forbids(&self, command: &Command) -> Option<Denial> {
        let is_sitting_a_test = self.stop.is_test() && self.is_hand_open();
        (*command == Command::Hint && is_sitting_a_test).then_some(Denial::TestHasNoHints)
    }

    fn hear(&mut self, news: News, _: &Attempt, context: &mut Context) -> Option<Event> {
        match news {
            News::Skip => self.settle(false, context.history),
            News::Recorded(record) if self.stop.is_test() => {
                self.settle(record.passes_a_test()?, context.history)
            }
            News::Recorded(record) if self.is_hand_open() && (record.won || record.saw_answers) => {
                self.guessed += usize::from(record.ending() == Some(Ending::ByTrying));
                self.settle(record.solved(), context.history)
            }
            _ => {}
        }
        None
    }
}
