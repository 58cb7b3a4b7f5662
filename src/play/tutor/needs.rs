//! What the player needs most: a weakness, a doubt to settle, what is due again, or what is not known yet.

use std::collections::BTreeSet;

use super::Tutor;
use crate::play::{Fact, FactStanding, IdeaStanding, Reason, Skill};
use crate::rules::{Operator, Rules};
use crate::solver::Technique;

/// A skill's urgency is the chance that it is weak. These rank the other needs among those.
const DUE: f64 = 0.06;
const SECOND_TRY: f64 = 0.08;
const ANY_HAND: f64 = 0.01;
/// From this chance of being weak, a skill is checked again.
const DOUBT: f64 = 0.08;
const MOST_HANDS_FOR_A_SKILL: usize = 3;
/// Nobody wants only facts, or only ideas.
const MOST_OF_A_KIND_IN_A_ROW: usize = 3;

impl Tutor<'_> {
    /// The most urgent first.
    pub(super) fn needs(&self, rules: &Rules) -> Vec<Reason> {
        let ideas = Technique::ALL.into_iter().filter(|idea| idea.is_allowed_by(rules));
        let mut facts = self.facts_to_learn(rules);
        let listed: BTreeSet<_> = facts.iter().copied().collect();
        facts.extend(self.learner.facts().filter(|fact| !listed.contains(fact)));
        let skills = ideas.map(Skill::Idea).chain(facts.into_iter().map(Skill::Fact));

        let rested = skills.filter(|&skill| self.is_rested(skill));
        let mut needs: Vec<_> = rested.filter_map(|skill| self.need_of(skill, &listed)).collect();
        if !self.so_far.contains(&Reason::SecondTry) {
            needs.push((Reason::SecondTry, SECOND_TRY));
        }
        needs.push((Reason::Level, ANY_HAND));
        needs.sort_by(|(_, one), (_, other)| other.total_cmp(one));
        needs.sort_by_key(|&(reason, _)| self.is_more_of_the_same(reason));
        needs.into_iter().map(|(reason, _)| reason).collect()
    }

    /// With its urgency.
    fn need_of(&self, skill: Skill, to_learn: &BTreeSet<Fact>) -> Option<(Reason, f64)> {
        let belief = self.learner.belief(skill);
        let chance = belief.chance_weak();
        let (is_new, is_reviewed) = match skill {
            Skill::Idea(idea) => (self.learner.idea(idea) == IdeaStanding::TooFew, true),
            Skill::Fact(fact) => {
                let is_listed = to_learn.contains(&fact);
                let is_unmet = self.learner.fact(fact) == FactStanding::NotMet;
                (is_listed && is_unmet, is_listed || belief.misses > 1)
            }
        };
        match () {
            _ if belief.is_weak() => Some((Reason::Weak(skill), chance)),
            _ if belief.tries > 0 && chance >= DOUBT => Some((Reason::Check(skill), chance)),
            _ if is_new => Some((Reason::New(skill), chance)),
            _ if is_reviewed && belief.is_due(self.learner.now()) => {
                Some((Reason::Due(skill), DUE))
            }
            _ => None,
        }
    }

    /// A skill waits for another hand between two of its own.
    fn is_rested(&self, skill: Skill) -> bool {
        let is_for_it = |reason: &&Reason| reason.skill() == Some(skill);
        self.so_far.last().filter(is_for_it).is_none()
            && self.so_far.iter().filter(is_for_it).count() < MOST_HANDS_FOR_A_SKILL
    }

    fn is_more_of_the_same(&self, reason: Reason) -> bool {
        let is_alike = |earlier: &&Reason| earlier.is_for_a_fact() == reason.is_for_a_fact();
        self.so_far.iter().rev().take_while(is_alike).count() >= MOST_OF_A_KIND_IN_A_ROW
    }

    /// The facts that are worth asking about under these rules, in the order in which to ask.
    fn facts_to_learn(&self, rules: &Rules) -> Vec<Fact> {
        let recalls = || self.learner.observations().iter().flat_map(|seen| &seen.recalls);
        let right = recalls().filter(|recall| recall.is_right).count();
        let is_doing_well = right >= 8 && 5 * right >= 4 * recalls().count();
        let operators = [Operator::Multiply, Operator::Add, Operator::Divide, Operator::Subtract];
        let allowed =
            operators.into_iter().filter(|&operator| rules.operators().contains(operator));
        let table_of = |operator| {
            let mut facts = table(operator, *rules.range().end());
            // Small facts come up by themselves.
            if is_doing_well {
                facts.reverse();
            }
            facts
        };
        allowed.flat_map(table_of).collect()
    }
}

/// The facts of an operator's table that take some learning, the smallest first.
fn table(operator: Operator, highest_card: u32) -> Vec<Fact> {
    let numbers = || 3..=highest_card.min(9);
    let mut cells: Vec<_> =
        numbers().flat_map(|row| numbers().map(move |column| (row, column))).collect();
    cells.retain(|(row, column)| row <= column || !operator.commutes());
    cells.sort_by_key(|(row, column)| row * column);
    cells.into_iter().filter_map(|(row, column)| Fact::in_table(operator, row, column)).collect()
}
