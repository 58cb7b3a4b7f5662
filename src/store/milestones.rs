//! Stars and achievements, and the counts that achievements go by.

use std::collections::BTreeMap;

use jiff::Timestamp;

use super::records::{pairs, stored};
use super::{Change, Profile, Store};
use crate::play::{Achievement, Chapter, Itinerary, Measure, Milestone, StopId};

/// What [`Measure`] calls solved alone. The index holds all that is asked of these records.
const ALONE: &str = "FROM ledgers CROSS JOIN records INDEXED BY solved_alone ON ledger = ledgers.id
    WHERE profile = ?1 AND rules ->> 'cards' >= 4
        AND ending = 'alone' AND points > 0
    AND technique != 'no-solution'";

const COMPLETE_HANDS: &str = "SELECT ways_in_all FROM ledgers CROSS JOIN ways ON ledger = id
    WHERE profile = ?1 AND ways_in_all > 1
    GROUP BY ledger, sorted_cards HAVING count(*) >= ways_in_all";

impl Store {
    pub fn note(&mut self, profile: &Profile, milestone: Milestone) {
        self.write(profile, [Change::Milestone(milestone)]);
    }

    pub fn itinerary(&mut self, profile: &Profile) -> Itinerary {
        let rows: Vec<(String, u8)> = self.read_for(profile, |db, id| {
            pairs(db, "SELECT stop, stars FROM stars WHERE profile = ?1", [id])
        });
        // A later release may know more stops, and more achievements.
        let known = |(key, stars): (String, u8)| Some((StopId::with_key(&key)?, stars));
        Itinerary(rows.into_iter().filter_map(known).collect())
    }

    /// Each with when it was given.
    pub fn achievements(&mut self, profile: &Profile) -> BTreeMap<Achievement, Timestamp> {
        let rows: Vec<(String, Timestamp)> = self.read_for(profile, |db, id| {
            let mut query =
                db.prepare_cached("SELECT name, at_nanos FROM achievements WHERE profile = ?1")?;
            query.query_map([id], |row| Ok((row.get(0)?, stored(row, 1)?)))?.collect()
        });
        rows.into_iter().filter_map(|(name, at)| Some((Achievement::named(&name)?, at))).collect()
    }

    pub fn measure(&mut self, profile: &Profile, measure: Measure) -> u64 {
        let query = match measure {
            Measure::Stars => return self.itinerary(profile).stars_among(StopId::all()).0.into(),
            Measure::ChaptersPassed => return self.itinerary(profile).chapters_passed() as u64,
            Measure::LastTestPassed => {
                let (itinerary, last) = (self.itinerary(profile), Chapter::all().next_back());
                return last.is_some_and(|last| itinerary.stars(last.test()) > 0).into();
            }
            Measure::Solved => "SELECT count(*) FROM ledgers CROSS JOIN records ON ledger = id
                WHERE profile = ?1 AND points > 0"
                .into(),
            Measure::DifferentHands => {
                "SELECT max((SELECT count(*) FROM solved_hands WHERE ledger = id))
                FROM ledgers WHERE profile = ?1"
                    .into()
            }
            Measure::BestStreak => "SELECT max(best_streak) FROM ledgers WHERE profile = ?1".into(),
            Measure::BestSprint => "SELECT max(best_sprint) FROM ledgers WHERE profile = ?1".into(),
            Measure::Rating => {
                "SELECT CAST(max(min(round(rating), iif(deviation < 100, 9999, 1799))) AS INTEGER)
                FROM ledgers WHERE profile = ?1"
                    .into()
            }
            Measure::FiendishAlone => format!("SELECT count(*) {ALONE} AND level = 5"),
            Measure::FractionsAlone => {
                format!("SELECT count(*) {ALONE} AND technique = 'fraction'")
            }
            Measure::TechniquesAlone => format!("SELECT count(DISTINCT technique) {ALONE}"),
            Measure::QuickAlone => {
                format!(
                    "SELECT count(*) {ALONE} AND level >= 3 AND seconds <= 10
                    AND (records.rating IS NOT NULL OR mode IN ('sprint', 'journey'))"
                )
            }
            Measure::FamousAlone => format!(
                "SELECT count(*) {ALONE} AND rules ->> 'target' = 24 AND technique = 'fraction'
                    AND cards IN ('3 3 8 8', '3 8 3 8', '3 8 8 3', '8 3 3 8', '8 3 8 3', '8 8 3 3')"
            ),
            Measure::FiveCardsAlone => format!("SELECT count(*) {ALONE} AND rules ->> 'cards' = 5"),
            Measure::EveryWay => format!("SELECT max(ways_in_all) FROM ({COMPLETE_HANDS})"),
            Measure::BestDaily => "SELECT max(hands) FROM (
                SELECT count(DISTINCT daily_slot) AS hands
                FROM ledgers CROSS JOIN records INDEXED BY dailies ON ledger = ledgers.id
                WHERE profile = ?1 AND daily_date IS NOT NULL AND ending = 'alone'
                GROUP BY ledger, daily_date)"
                .into(),
            // Days of one run are all equally far from their number in the list.
            Measure::DaysInARow => "SELECT max(days) FROM (SELECT count(*) AS days FROM (
                SELECT julianday(date) - row_number() OVER (ORDER BY date) AS run
                FROM kept_days WHERE profile = ?1) GROUP BY run)"
                .into(),
        };
        self.count(profile, &query)
    }

    fn count(&mut self, profile: &Profile, query: &str) -> u64 {
        let count: Option<i64> = self.read_for(profile, |db, id| {
            db.prepare_cached(query)?.query_row([id], |row| row.get(0))
        });
        count.and_then(|count| count.try_into().ok()).unwrap_or(0)
    }
}
