//! Daily: five hands for a date. Results go by the puzzle's date, not by when they were played.

use std::collections::BTreeSet;

use jiff::civil::Date;

use super::{ModeRules, News, Run, RunStatus};
use crate::play::attempt::{Attempt, HandKey};
use crate::play::{Context, Ending, Event, Feat, History, Milestone, Preset, Record, Scorecard};
use crate::play::{daily_hands, daily_preset, supply::Supply};
use crate::rules::{Hand, Rules};

#[derive(Clone, Debug, PartialEq)]
pub struct Daily {
    pub result: DailyResult,
    /// The first hand still to be offered. Past the last one, the day has ended.
    next_slot: usize,
    ended: bool,
}

/// How one of the day's hands went.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DailyMark {
    Unplayed,
    Solved,
    Helped,
    /// Not solved, and still open to another try.
    Skipped,
    /// The answers were seen.
    Revealed,
}

impl DailyMark {
    fn of(record: &Record) -> Self {
        match record {
            Record { saw_answers: true, .. } => Self::Revealed,
            Record { won: false, .. } => Self::Skipped,
            _ if record.ending() == Some(Ending::Alone) => Self::Solved,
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

#[derive(Clone, Debug, PartialEq)]
pub struct DailyResult {
    pub date: Date,
    /// Easier rules have dailies of their own.
    pub preset: Preset,
    records: Box<[Option<Record>; DailyResult::HANDS]>,
}

impl DailyResult {
    pub const HANDS: usize = 5;

    fn unplayed(date: Date, preset: Preset) -> Self {
        Self { date, preset, records: Box::default() }
    }

    pub fn read(date: Date, preset: Preset, history: &mut dyn History) -> Self {
        let mut result = Self::unplayed(date, preset);
        for record in history.daily_records(date, &preset.rules()) {
            result.note(&record);
        }
        result
    }

    /// Days before the first have none.
    pub fn number(&self) -> Option<i64> {
        const FIRST: Date = jiff::civil::date(2026, 1, 1);
        (self.date >= FIRST).then(|| self.date.duration_since(FIRST).as_hours() / 24 + 1)
    }

    pub fn hands(&self) -> [Hand; Self::HANDS] {
        daily_hands(self.date, self.preset)
    }

    pub fn solved(&self) -> usize {
        self.marks().into_iter().filter(|mark| mark.is_solved()).count()
    }

    pub fn is_perfect(&self) -> bool {
        self.marks() == [DailyMark::Solved; Self::HANDS]
    }

    pub fn record_at(&self, slot: usize) -> Option<&Record> {
        self.records.get(slot)?.as_ref()
    }

    fn note(&mut self, record: &Record) {
        let slot = record.daily.filter(|&(date, _)| date == self.date).map(|(_, slot)| slot);
        if let Some(kept) = slot.and_then(|slot| self.records.get_mut(slot)) {
            *kept = Some(record.clone());
        }
    }

    pub fn marks(&self) -> [DailyMark; DailyResult::HANDS] {
        self.records
            .each_ref()
            .map(|record| record.as_ref().map_or(DailyMark::Unplayed, DailyMark::of))
    }

    pub fn seconds(&self) -> f64 {
        self.records.iter().flatten().map(|record| record.seconds).sum()
    }

    /// The hand in `slot`, with the time and the hints that it has had so far.
    pub fn attempt(&self, slot: usize) -> Option<Attempt> {
        let record = self.records.get(slot)?.as_ref();
        // The id comes from the date, so that two running copies write one record.
        let year = i64::from(self.date.year());
        let day = i64::from(self.date.day_of_year());
        let series = (Preset::Classic as i64 - self.preset as i64) * 1_000_000_000;
        let id =
            record.map_or(series + (year * 1000 + day) * 10 + slot as i64, |record| record.round);
        let mut scorecard =
            Scorecard { id, daily: Some((self.date, slot)), ..Scorecard::default() };
        if let Some(record) = record {
            scorecard.catch_up(record);
        }
        Attempt::new(self.hands()[slot], self.preset.rules(), scorecard)
    }
}

impl Daily {
    pub fn new(date: Date, preset: Preset, history: &mut dyn History) -> Self {
        let result = DailyResult::read(date, preset, history);
        let ended = !result.marks().into_iter().any(DailyMark::is_open);
        Self { result, next_slot: 0, ended }
    }

    /// A day taken up again with the hand `on_table`. Its result has yet to be read.
    pub fn after(date: Date, preset: Preset, on_table: Option<(Date, usize)>) -> Self {
        let next_slot = on_table.map_or(0, |(_, slot)| slot.saturating_add(1));
        Self { result: DailyResult::unplayed(date, preset), next_slot, ended: false }
    }

    pub(super) fn read_result(&mut self, history: &mut dyn History) {
        self.result = DailyResult::read(self.result.date, self.result.preset, history);
    }
}

impl ModeRules for Daily {
    fn deal(&mut self, _: &mut Supply, context: &mut Context) -> Option<Attempt> {
        self.read_result(context.history);
        let marks = self.result.marks();
        let slot = (self.next_slot..DailyResult::HANDS).find(|&slot| marks[slot].is_open());
        self.ended = slot.is_none();
        self.next_slot = slot? + 1;
        self.result.attempt(slot?)
    }

    /// A hand that was put off comes back from its record, which has only the number of its hints.
    fn prepare(&self, attempt: &mut Attempt) {
        if attempt.scorecard.is_open_daily() && attempt.scorecard.told.is_empty() {
            attempt.recall_hints();
        }
    }

    fn status(&self) -> RunStatus {
        RunStatus {
            ending: self.ended.then_some(Event::DayEnded(self.result.date, self.result.preset)),
            feat: (self.result.solved() == DailyResult::HANDS).then_some(Feat::WholeDay),
            ..RunStatus::default()
        }
    }

    fn hear(&mut self, news: News, _: &Attempt, context: &mut Context) -> Option<Event> {
        let News::Recorded(record) = news else { return None };
        self.result.note(record);
        let today = context.now.today;
        if record.solved() && record.daily.is_some_and(|(date, _)| date == today) {
            context.history.note(Milestone::KeptDay(today));
        }
        None
    }
}

/// The days on which `key` has been seen as a daily hand, and is still to be solved.
pub fn days_put_off(key: HandKey, history: &mut dyn History) -> BTreeSet<(Date, Preset)> {
    let twins = history.open_dailies().into_iter().filter(|record| record.key() == key);
    twins.filter_map(|record| Some((record.daily?.0, daily_preset(&record.rules)))).collect()
}

/// The unsolved daily hands with these cards: today's, and those that were put off.
pub fn twins_to_come(
    key: HandKey,
    house_rules: &Rules,
    context: &mut Context,
) -> Vec<(Run, Attempt)> {
    let mut days = days_put_off(key, context.history);
    days.extend(
        [Preset::Classic, daily_preset(house_rules)].map(|preset| (context.now.today, preset)),
    );
    let twin_on = |(date, preset): (Date, Preset)| {
        let is_twin = |&hand: &Hand| HandKey::new(hand, &preset.rules()) == key;
        let slot = daily_hands(date, preset).iter().position(is_twin)?;
        let attempt = DailyResult::read(date, preset, context.history).attempt(slot)?;
        let run = Run::Daily(Daily::after(date, preset, None));
        attempt.scorecard.is_open_daily().then_some((run, attempt))
    };
    days.into_iter().filter_map(twin_on).collect()
}
