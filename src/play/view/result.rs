//! What is said when a stop has ended, and where the way leads from there.

use crate::play::{Chapter, Itinerary, MOST_STARS, StopId, StopResult};
use crate::text::{Language, say};

impl StopResult {
    /// The verdict, and a sentence or two.
    pub fn words(self, language: Language) -> (String, String) {
        let Self { stop, solved, other_ways, stars } = self;
        let (verdict, about) = match (stop.is_test(), stars) {
            (true, 0) => ("test-not-passed", "test-not-passed-about"),
            (true, _) if stop.next().is_none() => ("journey-done", "test-passed-about"),
            (true, _) => ("chapter-done", "test-passed-about"),
            (false, MOST_STARS) => ("stop-done-perfectly", "stop-done-perfectly-about"),
            (false, _) if other_ways > 0 => ("stop-done", "stop-done-another-way-about"),
            (false, _) => ("stop-done", "stop-done-about"),
        };
        let used = solved.saturating_sub(other_ways);
        let mut about = say!(language, about, solved = solved, used = used);
        if let Some(chapter) = self.keepsake() {
            let yours = say!(language, "keepsake-won", name = chapter.keepsake(language));
            about = say!(language, "two-sentences", first = about, second = yours);
        }
        (say!(language, verdict), about)
    }

    /// The chapter whose keepsake it wins.
    pub fn keepsake(self) -> Option<Chapter> {
        (self.stop.is_test() && self.stars > 0).then_some(self.stop.chapter)
    }

    /// The stop to go to, with the id of its button's words. The last test has none.
    pub fn way_on(self, itinerary: &Itinerary) -> Option<(&'static str, StopId)> {
        let Self { stop, stars, .. } = self;
        match stop.next() {
            next if stars > 0 && stop.is_test() => next.map(|next| ("chapter-next", next)),
            next if stars > 0 => next.map(|next| ("stop-next", next)),
            _ if itinerary.next_stop() < stop => Some(("test-practise", itinerary.next_stop())),
            _ => Some(("test-practise", stop.chapter.stops().nth_back(1).unwrap_or(stop))),
        }
    }
}
