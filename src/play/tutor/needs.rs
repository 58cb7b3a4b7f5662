//! What the player needs most: a weakness, a doubt to settle, what is due again, or what is not known yet.

use super::Tutor;
use crate::play::{Fact, FactStanding, Reason, Skill, learner::Belief};
use crate::rules::{Operator, Rules};
use crate::solver::Technique;

/// A skill's urgency is the chance that it is weak. These rank the other needs among those.
const DUE: f64 = 0.06;
const SECOND_TRY: f64 = 0.08;
/// From this chance of being weak, a skill is worth another hand.
const DOUBT: f64 = 0.02;
/// An idea is in more hands than a fact, and so is worth making surer of.
const IDEA_DOUBT: f64 = 0.004;
/// Side trips in one practice, while there is still something to find out.
const MOST_SIDE_TRIPS: usize = 1;
const MOST_HANDS_FOR_A_SKILL: usize = 3;
/// A player who keeps finding other ways is left to do so.
const MOST_DETOURS: u32 = 5;
/// Nobody wants only facts, or only ideas.
const MOST_OF_A_KIND_IN_A_ROW: usize = 4;

impl Tutor<'_> {
    /// The most urgent first.
    pub(super) fn needs(&self, rules: &Rules) -> Vec<Reason> {
        let table = self.table_to_learn(rules);
        let ideas = Technique::ALL.into_iter().filter(|&idea| self.is_within_reach(idea, rules));
        let other_facts = self.learner.facts().filter(|fact| !table.contains(fact));
        let facts = table.iter().copied().chain(other_facts);
        let skills = ideas.map(Skill::Idea).chain(facts.map(Skill::Fact));

        let rested = skills.filter(|&skill| self.is_rested(skill));
        let mut needs: Vec<_> = rested.filter_map(|skill| self.need_of(skill, &table)).collect();
        if !self.so_far.contains(&Reason::SecondTry) {
            needs.push((Reason::SecondTry, SECOND_TRY));
        }
        needs.sort_by(|(_, one), (_, other)| other.total_cmp(one));
        let mut reasons: Vec<_> = needs.into_iter().map(|(reason, _)| reason).collect();

        let side_trips = self.so_far.iter().filter(|reason| is_side_trip(**reason, &table)).count();
        if side_trips >= MOST_SIDE_TRIPS && table.iter().any(|&fact| self.is_unmet(fact)) {
            reasons.retain(|&reason| !is_side_trip(reason, &table));
        }
        reasons.push(Reason::Level);
        reasons.sort_by_key(|&reason| self.is_more_of_the_same(reason));
        reasons
    }

    /// With its urgency.
    fn need_of(&self, skill: Skill, table: &[Fact]) -> Option<(Reason, f64)> {
        let belief = self.learner.belief(skill);
        let chance = belief.chance_weak();
        if belief.is_weak() {
            Some((Reason::Weak(skill), chance))
        } else if belief.misses == 0 && belief.detours >= MOST_DETOURS {
            None
        } else if self.is_new(skill, table) {
            Some((Reason::New(skill), chance))
        } else if self.is_in_doubt(skill, table) {
            Some((Reason::Check(skill), chance))
        } else {
            let is_learnt_by_heart = !matches!(skill, Skill::Fact(fact) if !fact.is_basic());
            let is_due = is_learnt_by_heart && belief.is_due(self.learner.now());
            is_due.then_some((Reason::Due(skill), DUE))
        }
    }

    fn is_new(&self, skill: Skill, table: &[Fact]) -> bool {
        let belief = self.learner.belief(skill);
        match skill {
            // No hand can test it, so one is enough unless it goes wrong.
            Skill::Idea(Technique::MakeZero) => belief.tries == 0,
            Skill::Idea(_) => belief.misses == 0 && belief.chance_weak() >= IDEA_DOUBT,
            Skill::Fact(fact) => table.contains(&fact) && self.is_unmet(fact),
        }
    }

    fn is_in_doubt(&self, skill: Skill, table: &[Fact]) -> bool {
        let belief = self.learner.belief(skill);
        let chance = belief.chance_weak();
        match skill {
            Skill::Idea(Technique::MakeZero) => belief.misses > 0 && chance >= DOUBT,
            Skill::Idea(_) => chance >= IDEA_DOUBT,
            Skill::Fact(fact) if table.contains(&fact) => {
                let has_wavered = belief.misses > 0 || chance > Belief::UNMET_FACT;
                has_wavered && chance >= DOUBT
            }
            Skill::Fact(fact) => {
                let is_unsure = self.learner.fact(fact) == FactStanding::Unsure;
                is_unsure && (fact.is_basic() || belief.misses > 1)
            }
        }
    }

    /// The last two ideas have no easy hands.
    fn is_within_reach(&self, idea: Technique, rules: &Rules) -> bool {
        let easiest = match idea {
            Technique::BigThenBack => 6.0,
            Technique::Fraction => 12.0,
            _ => f64::MIN,
        };
        idea.is_allowed_by(rules) && self.learner.difficulty_for(0.7) >= easiest
    }

    fn is_unmet(&self, fact: Fact) -> bool {
        self.learner.fact(fact) == FactStanding::NotMet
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

    /// The first table that the rules allow and that has a fact still to meet, in the order in which to ask.
    fn table_to_learn(&self, rules: &Rules) -> Vec<Fact> {
        let operators = [Operator::Multiply, Operator::Add, Operator::Divide, Operator::Subtract];
        let allowed =
            operators.into_iter().filter(|&operator| rules.operators().contains(operator));
        let mut tables = allowed.map(|operator| table(operator, *rules.range().end()));
        let has_news = |table: &Vec<Fact>| table.iter().any(|&fact| self.is_unmet(fact));
        let mut facts = tables.find(has_news).unwrap_or_default();
        // Small facts come up by themselves, so a player who is doing well begins with the large ones.
        if self.is_doing_well() {
            facts.reverse();
        }
        facts
    }

    fn is_doing_well(&self) -> bool {
        let recalls = || self.learner.observations().iter().flat_map(|seen| &seen.recalls);
        let right = recalls().filter(|recall| recall.is_right).count();
        right >= 8 && 5 * right >= 4 * recalls().count()
    }

    /// Small products still to meet, that could share the hand of a new one. It gets through the table sooner.
    pub(super) fn partners(&self, reason: Reason, rules: &Rules) -> Vec<Fact> {
        let Reason::New(Skill::Fact(fact)) = reason else { return Vec::new() };
        if fact.operator() != Operator::Multiply || rules.cards() < 4 || !self.is_doing_well() {
            return Vec::new();
        }
        let smaller = table(Operator::Multiply, *rules.range().end()).into_iter();
        let is_wanted =
            |&other: &Fact| other.result() < fact.result().min(30) && self.is_unmet(other);
        smaller.filter(is_wanted).take(3).collect()
    }
}

/// It is neither for a weakness, nor for finding one among the ideas or in the table being learnt.
fn is_side_trip(reason: Reason, table: &[Fact]) -> bool {
    match reason {
        Reason::Check(Skill::Fact(fact)) => !table.contains(&fact),
        Reason::Due(_) | Reason::SecondTry => true,
        _ => false,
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
