//! The Journey's course: chapters of stops, each a few hands that call for one pattern or review several.

mod chapters;
mod itinerary;
mod pattern;
mod patterns;
mod shapes;
mod stop;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use super::Preset;
use crate::rules::{Hand, Rules};
use crate::solver::ways_by_effort;
use crate::text::{Language, say};
use chapters::CHAPTERS;
pub use itinerary::Itinerary;
pub use pattern::{Pattern, Term};
pub use stop::{Stop, StopKind};

pub const MOST_STARS: u8 = 3;
const CHAPTERS_THAT_ASK: usize = 3;
const WORDLESS_CHAPTERS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Chapter(usize);

impl Chapter {
    pub const COUNT: usize = CHAPTERS.len();

    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (0..Self::COUNT).map(Self)
    }

    /// From 1.
    pub fn number(self) -> usize {
        self.0 + 1
    }

    pub fn title(self, language: Language) -> String {
        say!(language, format!("chapter-{}", CHAPTERS[self.0].0))
    }

    /// Where it is set.
    pub fn place(self, language: Language) -> String {
        say!(language, format!("place-{}", CHAPTERS[self.0].0))
    }

    /// What passing its test leaves to keep.
    pub fn keepsake(self, language: Language) -> String {
        say!(language, format!("keepsake-{}", CHAPTERS[self.0].0))
    }

    /// Whether a child who cannot read can play it.
    pub fn is_wordless(self) -> bool {
        self.number() <= WORDLESS_CHAPTERS
    }

    pub fn stops(self) -> impl DoubleEndedIterator<Item = StopId> + ExactSizeIterator {
        (0..CHAPTERS[self.0].1.len()).map(move |index| StopId { chapter: self, index })
    }

    pub fn first_stop(self) -> StopId {
        StopId { chapter: self, index: 0 }
    }

    /// Its last stop.
    pub fn test(self) -> StopId {
        StopId { chapter: self, index: self.stops().len() - 1 }
    }

    /// The house rules that suit a player who has come this far.
    pub fn preset(self) -> Preset {
        match self.number() {
            1 => Preset::FirstSteps,
            2 => Preset::Sums,
            3 | 4 => Preset::WholeNumbers,
            _ => Preset::Classic,
        }
    }

    pub fn earlier(self) -> Option<Self> {
        self.0.checked_sub(1).map(Self)
    }

    pub fn later(self) -> Option<Self> {
        Self::all().nth(self.0 + 1)
    }
}

/// A stop's place on the Journey. It is stored as the stop's key, so stops can be added anywhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) struct StopId {
    pub chapter: Chapter,
    index: usize,
}

impl StopId {
    pub const FIRST: Self = Self { chapter: Chapter(0), index: 0 };

    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        Chapter::all().flat_map(Chapter::stops)
    }

    /// For each idea, the stop that first teaches it.
    pub fn first_lessons() -> impl Iterator<Item = Self> {
        let key = |id: Self| id.stop().lesson().map(|pattern| pattern.name);
        Self::all().filter(move |&id| {
            key(id).is_some() && Self::all().find(|&other| key(other) == key(id)) == Some(id)
        })
    }

    pub fn with_key(key: &str) -> Option<Self> {
        Self::all().find(|id| id.stop().key == key)
    }

    pub fn stop(self) -> &'static Stop {
        &CHAPTERS[self.chapter.0].1[self.index]
    }

    /// In its chapter, from 1.
    pub fn number(self) -> usize {
        self.index + 1
    }

    pub fn next(self) -> Option<Self> {
        Self::all().find(|&other| other > self)
    }

    /// Whether the player says each step's result here, whatever their settings.
    pub fn asks_results(self) -> bool {
        self.is_test() || self.chapter.number() <= CHAPTERS_THAT_ASK
    }

    /// Whether the hand is one for this slot.
    pub fn suits(self, slot: usize, hand: Hand, rules: &Rules) -> bool {
        let stop = self.stop();
        // A child who cannot read cannot be told to use the idea, so it must be the only way.
        let needs_idea = stop.lesson().filter(|_| self.chapter.is_wordless());
        stop.suits(slot, hand, rules)
            && needs_idea.is_none_or(|pattern| {
                ways_by_effort(&hand.values(), rules).iter().all(|way| pattern.is_used_by(way))
            })
    }

    pub fn is_test(self) -> bool {
        self.stop().kind == StopKind::Test
    }
}

impl From<StopId> for String {
    fn from(id: StopId) -> Self {
        id.stop().key.into()
    }
}

impl TryFrom<String> for StopId {
    type Error = &'static str;

    fn try_from(key: String) -> Result<Self, Self::Error> {
        Self::with_key(&key).ok_or("no such stop")
    }
}
