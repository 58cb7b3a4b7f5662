//! Daily: five hands for a date. Results go by the puzzle's date, not by when they were played.

use jiff::{ZonedDateTime, civil::Date};

use crate::game::{player::Player, theme::clock_text};
use crate::play::{Attempt, Record, daily_hands};
use crate::rules::Rules;
use crate::text::{Language, say};

pub fn today() -> Date {
    ZonedDateTime::now().date()
}

/// How one of the day's hands went.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    Unplayed,
    Solved,
    Helped,
    /// Not solved, and still open to another try.
    Skipped,
    /// The answers were seen.
    Revealed,
}

impl Mark {
    fn of(record: &Record) -> Self {
        match record {
            Record { saw_answers: true, .. } => Self::Revealed,
            Record { won: false, .. } => Self::Skipped,
            Record { hints: 0, .. } => Self::Solved,
            _ => Self::Helped,
        }
    }

    pub fn is_open(self) -> bool {
        matches!(self, Self::Unplayed | Self::Skipped)
    }

    pub fn is_solved(self) -> bool {
        matches!(self, Self::Solved | Self::Helped)
    }
}

pub struct DailyResult {
    pub date: Date,
    pub records: [Option<Record>; 5],
}

impl DailyResult {
    pub fn of(date: Date, player: &Player) -> Self {
        let played = player.store().daily_records(&player.profile, date);
        let records = std::array::from_fn(|slot| {
            played.iter().find(|record| record.daily == Some((date, slot))).cloned()
        });
        Self { date, records }
    }

    pub fn marks(&self) -> [Mark; 5] {
        self.records.each_ref().map(|record| record.as_ref().map_or(Mark::Unplayed, Mark::of))
    }

    pub fn summary(&self, language: Language) -> String {
        let solved = self.marks().into_iter().filter(|mark| mark.is_solved()).count();
        let seconds = self.records.iter().flatten().map(|record| record.seconds).sum();
        say!(language, "daily-summary", solved = solved, time = clock_text(seconds))
    }

    /// No cards and no formulas, and a shape as well as a colour for each hand.
    pub fn to_share(&self, language: Language) -> String {
        let picture = |mark| match mark {
            Mark::Solved => '✅',
            Mark::Helped => '💡',
            Mark::Unplayed | Mark::Skipped | Mark::Revealed => '⬜',
        };
        let title = say!(language, "daily-share-title", date = self.date.to_string());
        format!(
            "{title}\n{}\n{}",
            String::from_iter(self.marks().map(picture)),
            self.summary(language)
        )
    }
}

/// The day's next open hand after `last`, or `None` at the end of the day's hands.
pub(super) fn next_hand(date: Date, last: Option<&Attempt>, player: &Player) -> Option<Attempt> {
    let result = DailyResult::of(date, player);
    let first = last.and_then(|last| last.ledger.daily).map_or(0, |(_, slot)| slot + 1);
    let marks = result.marks();
    let slot = (first..marks.len()).find(|&slot| marks[slot].is_open())?;
    let mut attempt = Attempt::new(daily_hands(date)[slot], Rules::default())?;
    attempt.ledger.daily = Some((date, slot));
    if let Some(record) = &result.records[slot] {
        attempt.continue_from(record);
    }
    Some(attempt)
}
