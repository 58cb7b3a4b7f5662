//! How far a player has come on the Journey.

use std::collections::BTreeMap;

use super::{Chapter, MOST_STARS, StopId};

/// The best stars at each stop that is done. A stop with none is where the player was placed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Itinerary(pub BTreeMap<StopId, u8>);

impl Itinerary {
    /// The player has neither been placed nor finished a stop.
    pub fn is_blank(&self) -> bool {
        self.0.is_empty()
    }

    pub fn stars(&self, stop: StopId) -> u8 {
        self.0.get(&stop).copied().unwrap_or(0)
    }

    /// The stars won at these stops, and the most that they can give.
    pub fn stars_among(&self, stops: impl Iterator<Item = StopId>) -> (u32, u32) {
        stops.fold((0, 0), |(won, most), stop| {
            (won + u32::from(self.stars(stop)), most + u32::from(MOST_STARS))
        })
    }

    pub fn has_passed(&self, chapter: Chapter) -> bool {
        self.stars(chapter.test()) > 0
    }

    pub fn chapters_passed(&self) -> usize {
        Chapter::all().filter(|&chapter| self.has_passed(chapter)).count()
    }

    /// The first stop past all that are done, unless the last one is.
    fn frontier(&self) -> Option<StopId> {
        match self.0.last_key_value() {
            None => Some(StopId::FIRST),
            Some((&placed, 0)) => Some(placed),
            Some((&done, _)) => done.next(),
        }
    }

    pub fn furthest_chapter(&self) -> Chapter {
        self.frontier().or(StopId::all().next_back()).unwrap_or(StopId::FIRST).chapter
    }

    /// `None` until a stop is done: where a player was placed is no achievement.
    pub fn chapter_reached(&self) -> Option<Chapter> {
        let (&done, _) = self.0.iter().rfind(|&(_, &stars)| stars > 0)?;
        Some(done.next().unwrap_or(done).chapter)
    }

    /// Past the end, it is the first of the stops with the fewest stars.
    pub fn next_stop(&self) -> StopId {
        let weakest = || StopId::all().min_by_key(|&stop| self.stars(stop));
        self.frontier().or_else(weakest).unwrap_or(StopId::FIRST)
    }

    /// A test always is, so that a strong player can skip ahead.
    pub fn is_open(&self, stop: StopId) -> bool {
        stop.is_test() || self.frontier().is_none_or(|frontier| stop <= frontier)
    }
}
