//! Journey: one stop. A lesson goes on until five hands are solved; a test has five hands in all.

use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::{ModeRules, News, OnLeaving, RunStatus};
use crate::play::attempt::HandKey;
use crate::play::journey::{MOST_STARS, Pattern, Stop, StopId};
use crate::play::{
    Attempt, Command, Context, Denial, Ending, Event, Help, History, Milestone, Outcome, Reason,
    Record, Scorecard, supply::Supply,
};
use crate::rules::{Hand, Rules, Step};
use crate::text::{Language, say};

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
    /// The slots of a lesson whose hands were solved without its idea.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    other_ways: Vec<usize>,
    dealt: Vec<HandKey>,
}

/// How a stop went. A test that is not passed has no stars.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct StopResult {
    pub stop: StopId,
    pub solved: usize,
    /// Those of the solved hands that did without the lesson's idea.
    pub other_ways: usize,
    pub stars: u8,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setback {
    SawAnswer,
    /// In a test.
    NotAlone,
    ByTrying,
    /// The lesson's idea was not used, and using it would still win the third star.
    AnotherWay,
}

impl Journey {
    pub fn new(stop: StopId) -> Self {
        Self {
            stop,
            slot: 0,
            solved: 0,
            missed: 0,
            guessed: 0,
            other_ways: Vec::new(),
            dealt: Vec::new(),
        }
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
        let most = if self.other_ways.is_empty() { MOST_STARS } else { MOST_STARS - 1 };
        MOST_STARS.saturating_sub(slips).clamp(u8::from(!self.stop.is_test()), most)
    }

    /// Whether the hand on the table has been solved, but not yet with the lesson's idea.
    fn lacks_its_idea(&self) -> bool {
        self.other_ways.contains(&self.slot)
    }

    /// Why the hand that has just been finished costs a star, or does not count.
    pub(super) fn setback(&self, attempt: &Attempt) -> Option<Setback> {
        let could_be_perfect = self.missed + self.guessed == 0 && self.other_ways == [self.slot];
        match (&attempt.outcome, attempt.ending()?) {
            (Outcome::Open { .. } | Outcome::Lost { .. }, _) => None,
            _ if attempt.scorecard.is_forfeited() => Some(Setback::SawAnswer),
            (_, Ending::Helped | Ending::ByTrying) if self.stop.is_test() => {
                Some(Setback::NotAlone)
            }
            (_, Ending::ByTrying) => Some(Setback::ByTrying),
            _ => could_be_perfect.then_some(Setback::AnotherWay),
        }
    }

    /// The step to show with things that move, on the first hand with a new sign.
    pub fn demonstration(&self, attempt: &Attempt) -> Option<Step> {
        let is_first_sight =
            self.stop.stop().first_sight().is_some() && attempt.help() == Help::Steps;
        attempt
            .lesson_way()
            .filter(|_| is_first_sight && self.stop.chapter.is_wordless())?
            .last_step()
    }

    /// Solving the hand again with the idea makes up for a first win without it.
    fn judge_way(&mut self, attempt: &Attempt) {
        let Some(pattern) = self.stop.stop().lesson() else { return };
        let Some(way) = attempt.winning_way() else { return };
        if pattern.is_used_by(&way) {
            self.other_ways.retain(|&slot| slot != self.slot);
        } else if self.is_hand_open() {
            self.other_ways.push(self.slot);
        }
    }

    /// The method with this hand's numbers, or how to spot it, as far as the hand gets help unasked.
    pub fn tip(&self, attempt: &Attempt, language: Language) -> Option<String> {
        let pattern = self.pattern();
        let help = if self.lacks_its_idea() { Help::Plan } else { attempt.help() };
        let way = attempt.lesson_way().filter(|_| help <= Help::Plan);
        let spot = || pattern.how_to_spot(attempt.rules().target().into(), language);
        let tip = way.and_then(|way| pattern.worked(way, language)).unwrap_or_else(spot);
        // A plan that goes on from the player's own steps may have left the lesson behind.
        let has_strayed = attempt.lesson_way().is_none() && attempt.plan().is_some();
        let tip = if help <= Help::Reminder && !has_strayed { tip } else { String::new() };
        let words = if has_another_target(attempt.round.hand(), attempt.rules()) {
            let first = say!(language, "journey-other-target", target = attempt.rules().target());
            say!(language, "two-sentences", first = first, second = tip)
        } else {
            tip
        };
        Some(words.trim().to_owned()).filter(|words| !words.is_empty())
    }

    fn is_hand_open(&self) -> bool {
        self.solved + self.missed < self.dealt.len()
    }

    fn is_sitting_a_test(&self) -> bool {
        self.stop.is_test() && self.is_hand_open()
    }

    fn result(&self) -> StopResult {
        let Self { stop, solved, .. } = *self;
        StopResult { stop, solved, other_ways: self.other_ways.len(), stars: self.stars() }
    }

    fn settle(&mut self, solved: bool, history: &mut dyn History) {
        if self.is_hand_open() && solved {
            self.solved += 1;
        } else if self.is_hand_open() {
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
            (seen.iter().rposition(|&other| other == key), has_another_target(*hand, rules))
        });
        candidates.into_iter().find(|(hand, rules)| self.stop.suits(self.slot, *hand, rules))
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

/// Four cards mostly make 24, so any other target is a stand-in that has to be pointed out.
fn has_another_target(hand: Hand, rules: &Rules) -> bool {
    hand.cards().len() == 4 && rules.target() != Rules::default().target()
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
            ending: self.is_over().then(|| Event::StopEnded(self.result())),
            on_leaving: OnLeaving::after(solved + self.missed, self.is_over()),
            asks_results: stop.asks_results(),
            is_wordless: stop.chapter.is_wordless(),
            unmet_sign: stop.stop().unmet_sign,
            hint_costs_a_star: self.is_sitting_a_test(),
            slip_costs_a_star: self.is_hand_open() && self.stars_after(1) < self.stars(),
            ..RunStatus::default()
        }
    }

    fn forbids(&self, command: &Command) -> Option<Denial> {
        // With no Skip, help is a stuck child's only way on. The hand then does not count.
        let has_no_hints = self.is_sitting_a_test() && !self.stop.chapter.is_wordless();
        (*command == Command::Hint && has_no_hints).then_some(Denial::TestHasNoHints)
    }

    fn hear(&mut self, news: News, attempt: &Attempt, context: &mut Context) -> Option<Event> {
        match news {
            News::Skip => self.settle(false, context.history),
            News::Recorded(record) if self.stop.is_test() => {
                self.settle(record.passes_a_test()?, context.history)
            }
            News::Recorded(record) if record.won || record.saw_answers => {
                let has_guessed = self.is_hand_open() && record.ending() == Some(Ending::ByTrying);
                self.guessed += usize::from(has_guessed);
                self.judge_way(attempt);
                self.settle(record.solved(), context.history)
            }
            _ => {}
        }
        None
    }
}
