//! What a player knows, worked out from their records and marked sheets. `docs/learner.md` has the method.

mod ability;
mod belief;
mod facts;
mod ideas;
mod observation;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use jiff::Timestamp;

use ability::Ability;
pub use ability::Trend;
pub use belief::Belief;
pub use facts::FactStanding;
pub use ideas::IdeaStanding;
pub use observation::{MarkedAnswer, Observation};

use super::{Fact, Skill};
use crate::rules::Rules;
use crate::solver::{Level, Technique};
use crate::text::Language;

#[derive(Clone, Debug)]
pub struct Learner {
    /// Oldest first.
    observations: Vec<Observation>,
    now: Timestamp,
    ability: Ability,
    ideas: [Belief; Technique::ALL.len()],
    facts: BTreeMap<Fact, Belief>,
}

impl Learner {
    /// It rests on no more than this many of the latest hands, and marked answers.
    pub const MOST_HANDS: usize = 300;
    pub const MOST_ANSWERS: usize = 100;

    pub fn new(mut observations: Vec<Observation>, now: Timestamp) -> Self {
        observations.sort_by_key(|seen| seen.at);
        Self {
            ability: Ability::of(observations.iter(), now),
            ideas: Technique::ALL.map(|idea| ideas::belief_in(idea, &observations, now)),
            facts: facts::beliefs(&observations, now),
            observations,
            now,
        }
    }

    /// `None` when there is too little to go on.
    pub fn level(&self) -> Option<Level> {
        self.ability.level()
    }

    /// The player is at the lowest level, and solves under a third of their hands alone. No one idea explains that.
    pub fn seldom_solves_alone(&self) -> bool {
        self.ability.seldom_solves()
    }

    /// How many hands the level rests on.
    pub fn hands_weighed(&self) -> usize {
        self.ability.hands
    }

    /// The later half of the hands since then, against the earlier half. `None` with too few.
    pub fn trend(&self, since: Timestamp) -> Option<Trend> {
        let is_telling = |seen: &&Observation| seen.at >= since && seen.search.is_some();
        Trend::over(&Vec::from_iter(self.observations.iter().filter(is_telling)))
    }

    pub fn idea(&self, technique: Technique) -> IdeaStanding {
        IdeaStanding::of(&self.belief(Skill::Idea(technique)))
    }

    pub fn fact(&self, fact: Fact) -> FactStanding {
        self.facts.get(&fact).map_or(FactStanding::NotMet, FactStanding::of)
    }

    pub fn standing_in_words(&self, skill: Skill, language: Language) -> String {
        match skill {
            Skill::Idea(technique) => self.idea(technique).title(language),
            Skill::Fact(fact) => self.fact(fact).title(language),
        }
    }

    /// Those that have been met lately.
    pub fn facts(&self) -> impl Iterator<Item = Fact> {
        self.facts.keys().copied()
    }

    pub fn belief(&self, skill: Skill) -> Belief {
        match skill {
            Skill::Idea(technique) => self.ideas[technique as usize],
            Skill::Fact(fact) => self.facts.get(&fact).copied().unwrap_or(facts::UNMET),
        }
    }

    /// Every weakness: the ideas and then the facts, each with the most misses first.
    pub fn weaknesses(&self) -> Vec<Skill> {
        let skills =
            Technique::ALL.into_iter().map(Skill::Idea).chain(self.facts().map(Skill::Fact));
        let mut weak: Vec<_> = skills.filter(|&skill| self.belief(skill).is_weak()).collect();
        weak.sort_by_key(|&skill| {
            (matches!(skill, Skill::Fact(_)), std::cmp::Reverse(self.belief(skill).misses))
        });
        weak
    }

    /// Those that Practise can deal for under these rules, the likeliest first, as it takes them.
    pub fn weaknesses_under(&self, rules: &Rules) -> Vec<Skill> {
        let mut weak = self.weaknesses();
        weak.retain(|skill| match skill {
            Skill::Idea(idea) => idea.is_allowed_by(rules),
            Skill::Fact(_) => true,
        });
        let chance = |skill: &Skill| self.belief(*skill).chance_weak();
        weak.sort_by(|one, other| chance(other).total_cmp(&chance(one)));
        weak
    }

    /// Of the basic facts that have been met lately.
    pub fn facts_known(&self) -> usize {
        let is_known = |fact| matches!(self.fact(fact), FactStanding::Right | FactStanding::Quick);
        self.facts().filter(|&fact| fact.is_basic() && is_known(fact)).count()
    }

    /// Whether saying results has no more to teach the player.
    pub fn has_quick_facts(&self) -> bool {
        !self.facts.values().any(Belief::is_weak) && facts::are_quick(&self.observations, self.now)
    }

    /// The difficulty of the four-card hand that the player solves alone with this chance.
    pub fn difficulty_for(&self, chance: f64) -> f64 {
        self.ability.difficulty_for(chance)
    }

    /// Oldest first.
    pub fn observations(&self) -> &[Observation] {
        &self.observations
    }

    pub fn now(&self) -> Timestamp {
        self.now
    }
}

/// Of a player with no records.
impl Default for Learner {
    fn default() -> Self {
        Self::new(Vec::new(), Timestamp::UNIX_EPOCH)
    }
}
