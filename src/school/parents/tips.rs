//! Two things to try at home, chosen for the child.

use std::collections::HashMap;

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{listed, unbroken};
use crate::play::Fact;
use crate::play::lists::{FactHand, ListRequest, Meter, deal_lists};
use crate::rules::{Hand, Number, Operator, Rules, Step};
use crate::school::ReportRow;
use crate::solver::{Level, Levels, Technique, in_teaching_order, solve};
use crate::text::{Language, say};
use crate::worksheet::{Example, Tip};

/// Past this, nobody wants to count things out on a table.
const MOST_COUNTERS: u32 = 100;

pub struct Tips {
    language: Language,
    /// Dealing is slow, and classmates need the same few examples.
    examples: HashMap<(Rules, Level, Option<Technique>), Option<Example>>,
}

impl Tips {
    pub fn new(language: Language) -> Self {
        Self { language, examples: HashMap::new() }
    }

    /// `rules` are those that the child plays by.
    pub fn two_for(&mut self, row: &ReportRow, rules: &Rules) -> [Tip; 2] {
        let fact = row.weak_facts().first().map(|&fact| self.on_fact(fact, rules));
        let idea = row.weak_ideas().first().map(|&idea| self.on_idea(idea, rules));
        match (fact, idea) {
            (Some(fact), Some(idea)) => [fact, idea],
            (Some(only), None) | (None, Some(only)) => [only, self.card_game(row.level, rules)],
            (None, None) => [self.on_level(row.level, rules), self.card_game(row.level, rules)],
        }
    }

    fn on_fact(&self, fact: Fact, rules: &Rules) -> Tip {
        let language = self.language;
        let [left, right] = fact.operands();
        let counting = match fact.operator() {
            _ if left.max(fact.result()) > MOST_COUNTERS => say!(language, "parent-on-paper"),
            Operator::Add => say!(language, "parent-count-sum", left = left, right = right),
            Operator::Subtract => say!(language, "parent-count-rest", left = left, right = right),
            Operator::Multiply => say!(language, "parent-count-rows", left = left, right = right),
            Operator::Divide => say!(language, "parent-count-shares", left = left, right = right),
        };
        let rules =
            if rules.operators().contains(fact.operator()) { *rules } else { Rules::default() };
        let random = &mut Xoshiro256PlusPlus::seed_from_u64(0);
        let dealt = rules.with_cards(3).ok();
        let dealt = dealt.and_then(|rules| FactHand::deal(fact, &rules, |_| true, random));
        let sum = format!("{} = {}", fact.pretty(), fact.result());
        Tip {
            title: say!(language, "parent-fact-title", sum = sum),
            text: say!(language, "parent-fact", counting = counting),
            example: dealt.map(|dealt| example(dealt.hand, dealt.target, &dealt.steps, language)),
        }
    }

    fn on_idea(&mut self, idea: Technique, rules: &Rules) -> Tip {
        let language = self.language;
        let rules = if idea.is_allowed_by(rules) { *rules } else { Rules::default() };
        Tip {
            title: say!(language, "parent-idea-title", idea = idea.title(language)),
            text: say!(language, "parent-idea-tip", how = unbroken(&idea.idea(&rules, language))),
            example: Level::ALL.into_iter().find_map(|level| self.deal(&rules, level, Some(idea))),
        }
    }

    fn on_level(&mut self, level: Option<Level>, rules: &Rules) -> Tip {
        let mut levels = level.into_iter().chain(Level::ALL);
        Tip {
            title: say!(self.language, "parent-hand-title"),
            text: say!(self.language, "parent-hand"),
            example: levels.find_map(|level| self.deal(rules, level, None)),
        }
    }

    fn card_game(&self, level: Option<Level>, rules: &Rules) -> Tip {
        let language = self.language;
        let rules = if *rules.range().end() <= 13 { *rules } else { Rules::default() };
        let (cards, highest) = (rules.cards(), *rules.range().end());
        let (target, operators) =
            (Number::from(rules.target()).pretty(), rules.operators().pretty());
        let first = say!(
            language,
            "parent-game",
            highest = highest,
            cards = cards,
            target = target,
            operators = unbroken(&operators)
        );
        let is_strong = level.is_some_and(|level| level.number() >= 3);
        let second =
            say!(language, if is_strong { "parent-game-race" } else { "parent-game-team" });
        Tip {
            title: say!(language, "parent-game-title"),
            text: say!(language, "two-sentences", first = first, second = second),
            example: None,
        }
    }

    fn deal(&mut self, rules: &Rules, level: Level, idea: Option<Technique>) -> Option<Example> {
        let language = self.language;
        let deal = || {
            let request = ListRequest {
                rules: *rules,
                levels: vec![Levels { easiest: level, hardest: level }],
                hands_each: 1,
                seed: 0,
                technique: idea,
                own_hands: None,
            };
            let hand = deal_lists(&request, &Meter::default()).ok()?.first()?.first()?.hand;
            let mut ways = solve(hand, rules).into_iter();
            let way = ways.find(|way| idea.is_none_or(|idea| Technique::of(way, rules) == idea))?;
            Some(example(hand, rules.target(), &in_teaching_order(&way, rules).steps(), language))
        };
        self.examples.entry((*rules, level, idea)).or_insert_with(deal).clone()
    }
}

fn example(hand: Hand, target: i64, steps: &[Step], language: Language) -> Example {
    let steps = listed(steps.iter().map(|step| unbroken(&step.pretty())), language);
    Example {
        hand,
        goal: say!(language, "worksheet-title", target = Number::from(target).pretty()),
        answer: say!(language, "parent-answer", steps = steps),
    }
}
