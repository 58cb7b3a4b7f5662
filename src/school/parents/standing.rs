//! What a child can do and how that has changed, in words for a parent.

use std::cmp::Reverse;

use super::{listed, unbroken};
use crate::play::{FactStanding, IdeaStanding, Observation, Trend};
use crate::school::PupilReport;
use crate::solver::Technique;
use crate::text::{Language, say};
use crate::worksheet::Part;

const KNOWN_FACTS_NAMED: usize = 3;
/// More would only dishearten. The teacher's table has them all.
const WEAK_FACTS_NAMED: usize = 8;

pub struct Standing<'a> {
    pub report: &'a PupilReport,
    pub name: &'a str,
    pub language: Language,
}

impl Standing<'_> {
    pub fn parts(&self) -> Vec<Part> {
        let Self { name, language, .. } = *self;
        let mut parts = vec![Part::Heading(say!(language, "parent-can-do", name = name))];
        parts.push(Part::Paragraph(self.level()));
        parts.extend(self.counts());
        parts.extend(self.strengths().into_iter().map(Part::Paragraph));
        parts.push(Part::Heading(say!(language, "parent-change")));
        parts.push(Part::Paragraph(self.change()));
        let weaknesses = self.weaknesses();
        if !weaknesses.is_empty() {
            parts.push(Part::Heading(say!(language, "parent-next")));
            parts.extend(weaknesses.into_iter().map(Part::Paragraph));
        }
        parts
    }

    fn level(&self) -> String {
        let Self { name, language, report } = *self;
        let hands = report.row.telling_hands;
        match report.row.level.map(|level| level.number()) {
            Some(level) => {
                say!(language, "parent-level", name = name, level = level, hands = hands)
            }
            None if hands == 0 && report.learner.facts().next().is_none() => {
                say!(language, "parent-nothing-yet", name = name)
            }
            None => say!(language, "parent-too-few", name = name, hands = hands),
        }
    }

    fn counts(&self) -> Vec<Part> {
        let Self { language, report, .. } = *self;
        let mut parts = Vec::new();
        if let hands @ 1.. = report.row.endings.tried() {
            let [alone, helped, missed] = report.row.hands();
            parts.push(Part::Paragraph(say!(language, "parent-played", hands = hands)));
            parts.push(Part::Bar([
                (alone, say!(language, "parent-alone", count = alone)),
                (helped, say!(language, "parent-helped", count = helped)),
                (missed, say!(language, "parent-missed", count = missed)),
            ]));
        }
        if let (right, marked @ 1..) = report.row.marks {
            let words = say!(language, "parent-marks", right = right, marked = marked);
            parts.push(Part::Paragraph(words));
        }
        parts
    }

    fn strengths(&self) -> Vec<String> {
        let (learner, language) = (&self.report.learner, self.language);
        let mut sentences = Vec::new();
        let is_sure = |idea: &Technique| learner.idea(*idea) == IdeaStanding::Sure;
        let ideas: Vec<_> = Technique::ALL.into_iter().filter(is_sure).collect();
        if !ideas.is_empty() {
            sentences.push(say!(language, "parent-sure-ideas", ideas = self.quoted(&ideas)));
        }
        let is_known = |standing| matches!(standing, FactStanding::Right | FactStanding::Quick);
        let mut facts: Vec<_> =
            learner.facts().filter(|&fact| is_known(learner.fact(fact))).collect();
        facts.sort_by_key(|fact| Reverse((fact.is_basic(), fact.operands()[0].min(fact.result()))));
        if let count @ 1.. = facts.len() {
            let named = facts.iter().take(KNOWN_FACTS_NAMED).map(|fact| unbroken(&fact.pretty()));
            let facts = listed(named, language);
            sentences.push(say!(language, "parent-known-facts", count = count, facts = facts));
        }
        sentences
    }

    fn change(&self) -> String {
        let Self { name, language, report } = *self;
        let first = match report.row.trend {
            None => return say!(language, "parent-no-trend"),
            Some(Trend::Rising) => say!(language, "parent-rising", name = name),
            Some(Trend::Steady) => say!(language, "parent-steady", name = name),
            Some(Trend::Falling) => say!(language, "parent-falling", name = name),
        };
        let was_solved = |seen: &Observation| Some(seen.search?.found.is_some());
        let hands: Vec<_> = report.learner.observations().iter().filter_map(was_solved).collect();
        let (earlier, later) = hands.split_at(hands.len() / 2);
        let solved = |half: &[bool]| half.iter().filter(|&&is_solved| is_solved).count();
        let second = say!(
            language,
            "parent-halves",
            before = solved(earlier),
            earlier = earlier.len(),
            after = solved(later),
            later = later.len()
        );
        say!(language, "two-sentences", first = first, second = second)
    }

    fn weaknesses(&self) -> Vec<String> {
        let (row, language) = (&self.report.row, self.language);
        let (facts, ideas) = (row.weak_facts(), row.weak_ideas());
        let mut sentences = Vec::new();
        if row.seldom_alone {
            sentences.push(say!(language, "parent-seldom-alone"));
        }
        if !facts.is_empty() {
            let named = facts.iter().take(WEAK_FACTS_NAMED).map(|fact| unbroken(&fact.pretty()));
            let more = facts.len().saturating_sub(WEAK_FACTS_NAMED);
            let facts = listed(named, language);
            sentences.push(say!(language, "parent-weak-facts", facts = facts, more = more));
        }
        if !ideas.is_empty() {
            sentences.push(say!(language, "parent-weak-ideas", ideas = self.quoted(&ideas)));
        }
        sentences
    }

    /// Some ideas have a comma in their name.
    fn quoted(&self, ideas: &[Technique]) -> String {
        let language = self.language;
        let quoted = |idea: &Technique| say!(language, "parent-idea", idea = idea.title(language));
        listed(ideas.iter().map(quoted), language)
    }
}
