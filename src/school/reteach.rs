//! What to teach again, and to whom.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::Report;
use crate::play::Skill;
use crate::store::Pupil;

#[derive(Clone, Debug, PartialEq)]
pub struct Reteach {
    pub skill: Skill,
    /// Those who are weak in it, in the report's order.
    pub pupils: Vec<Pupil>,
}

impl Reteach {
    /// Every weakness in the class, the most widely shared first.
    pub fn all(report: &Report) -> Vec<Self> {
        let mut weak = BTreeMap::<Skill, Vec<Pupil>>::new();
        for row in &report.0 {
            for &skill in &row.weaknesses {
                weak.entry(skill).or_default().push(row.pupil.clone());
            }
        }
        let mut all: Vec<_> =
            weak.into_iter().map(|(skill, pupils)| Self { skill, pupils }).collect();
        all.sort_by_key(|reteach| Reverse(reteach.pupils.len()));
        all
    }

    /// The idea and then the fact that the most pupils are weak in, where those are several.
    pub fn foremost(report: &Report) -> Vec<Self> {
        let shared = Self::all(report).into_iter().filter(|reteach| reteach.pupils.len() > 1);
        let (ideas, facts): (Vec<_>, Vec<_>) =
            shared.partition(|reteach| matches!(reteach.skill, Skill::Idea(_)));
        ideas.into_iter().take(1).chain(facts.into_iter().take(1)).collect()
    }
}
