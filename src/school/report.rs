//! How each pupil is doing. Levels and weaknesses are the learner model's, and no others.

use std::ops::Range;

use jiff::{SignedDuration, Timestamp, civil::Date, tz::TimeZone};
use rayon::iter::{ParallelBridge, ParallelIterator};
use serde_json::{Value, json};

use super::ReportTable;
use crate::play::{Chapter, Ending, Endings, Fact, Learner, Skill, Trend};
use crate::solver::{Level, Technique};
use crate::store::{KeptSheet, Pupil, Store, Work};

/// The time that counts of hands, marks and the trend are taken over.
#[derive(Clone, Copy, Debug)]
pub struct Period {
    pub now: Timestamp,
    /// With none, it is all time.
    pub weeks: Option<u16>,
}

impl Period {
    pub fn all_time(now: Timestamp) -> Self {
        Self { now, weeks: None }
    }

    /// It has no end, since a pupil's computer may have a clock that is fast.
    fn times(self) -> Range<Timestamp> {
        let length = self.weeks.map(|weeks| SignedDuration::from_hours(i64::from(weeks) * 7 * 24));
        let start = length.and_then(|length| self.now.checked_sub(length).ok());
        start.unwrap_or(Timestamp::MIN)..Timestamp::MAX
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct ReportRow {
    pub pupil: Pupil,
    pub played: u64,
    pub won: u64,
    pub rating: Option<f64>,
    /// How far they have come on the Journey by their own play.
    pub chapter: Option<Chapter>,
    pub last_played: Option<Date>,
    /// Of the hands that they played in the period.
    pub endings: Endings,
    /// On the period's sheets: the right answers, and the marked ones.
    pub marks: (usize, usize),
    pub trend: Option<Trend>,
    pub level: Option<Level>,
    /// The ideas and then the facts, each with the most misses first.
    pub weaknesses: Vec<Skill>,
    /// How many hands, in play and on paper, the level rests on.
    pub telling_hands: usize,
    /// They solve few hands alone, of any kind.
    pub seldom_alone: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Report(pub Vec<ReportRow>);

/// A row, with the model that it was drawn from.
pub struct PupilReport {
    pub row: ReportRow,
    pub learner: Learner,
}

/// The part of a report that needs the store. Its row has nothing from the work yet.
struct Reading {
    row: ReportRow,
    work: Work,
}

impl Reading {
    fn of(pupil: Pupil, store: &mut Store, period: Period) -> Self {
        let (totals, work) = (store.standing(&pupil.profile), store.work_of(&pupil.profile));
        let row = ReportRow {
            played: totals.played,
            won: totals.won,
            rating: totals.rating,
            chapter: store.itinerary(&pupil.profile).chapter_reached(),
            last_played: totals.last_played.map(|at| TimeZone::system().to_datetime(at).date()),
            endings: store.endings(&pupil.profile, period.times()),
            pupil,
            marks: (0, 0),
            trend: None,
            level: None,
            weaknesses: Vec::new(),
            telling_hands: 0,
            seldom_alone: false,
        };
        Self { row, work }
    }

    fn worked_out(self, period: Period) -> PupilReport {
        let (learner, times) = (self.work.learner(period.now), period.times());
        let sheets = self.work.sheets.iter().filter(|sheet| times.contains(&sheet.at));
        let (right, marked): (Vec<_>, Vec<_>) = sheets.map(KeptSheet::score).unzip();
        let row = ReportRow {
            marks: (right.iter().sum(), marked.iter().sum()),
            trend: learner.trend(times.start),
            level: learner.level(),
            weaknesses: learner.weaknesses(),
            telling_hands: learner.hands_weighed(),
            seldom_alone: learner.seldom_solves_alone(),
            ..self.row
        };
        PupilReport { row, learner }
    }
}

impl PupilReport {
    pub fn read(store: &mut Store, pupil: Pupil, period: Period) -> Self {
        Reading::of(pupil, store, period).worked_out(period)
    }

    /// Every weakness, and then the other ideas.
    pub fn skills(&self) -> Vec<Skill> {
        let ideas = Technique::ALL.into_iter().map(Skill::Idea);
        let others = ideas.filter(|idea| !self.row.weaknesses.contains(idea));
        self.row.weaknesses.iter().copied().chain(others).collect()
    }
}

impl ReportRow {
    /// Alone, with help, and missed.
    pub fn hands(&self) -> [u64; 3] {
        [self.endings.of(Ending::Alone), self.endings.with_help(), self.endings.of(Ending::Missed)]
    }

    /// Of the hands that they tried.
    pub fn share_alone(&self) -> Option<f64> {
        let tried = self.endings.tried();
        (tried > 0).then(|| self.endings.of(Ending::Alone) as f64 / tried as f64)
    }

    pub fn share_of_marks(&self) -> Option<f64> {
        let (right, marked) = self.marks;
        (marked > 0).then(|| right as f64 / marked as f64)
    }

    pub fn weak_ideas(&self) -> Vec<Technique> {
        let idea = |skill: &Skill| match *skill {
            Skill::Idea(idea) => Some(idea),
            Skill::Fact(_) => None,
        };
        self.weaknesses.iter().filter_map(idea).collect()
    }

    pub fn weak_facts(&self) -> Vec<Fact> {
        facts_among(&self.weaknesses)
    }

    /// In the order of [`COLUMNS`].
    fn cells(&self) -> Vec<Value> {
        let text = |text: &String| json!(Some(text).filter(|text| !text.is_empty()));
        let Pupil { profile, seat, .. } = &self.pupil;
        let [alone, helped, missed] = self.hands();
        let trend = self.trend.map(|trend| match trend {
            Trend::Falling => "falling",
            Trend::Steady => "steady",
            Trend::Rising => "rising",
        });
        vec![
            json!(profile.name),
            text(&seat.group),
            json!(self.played),
            json!(self.won),
            json!(self.rating.map(|rating| rating.round() as i64)),
            json!(self.weak_ideas().first()),
            json!(self.last_played),
            text(&seat.class),
            text(&seat.number),
            json!(self.share_alone().map(|share| (share * 100.0).round() as u8)),
            json!(self.chapter.map(Chapter::number)),
            json!(self.marks.0),
            json!(self.marks.1),
            json!(alone),
            json!(helped),
            json!(missed),
            json!(self.level),
            json!(self.weak_facts()),
            json!(self.weak_ideas()),
            json!(trend),
            json!(self.endings.of(Ending::ByTrying)),
            json!(self.endings.of(Ending::PassedOver)),
            json!(self.seldom_alone),
        ]
    }
}

const COLUMNS: &[&str] = &[
    "profile",
    "group",
    "played",
    "won",
    "rating",
    "needs_work",
    "last_played",
    "class",
    "number",
    "solved_percent",
    "chapter",
    "marks",
    "marked",
    "unaided",
    "helped",
    "missed",
    "level",
    "weak_facts",
    "weak_ideas",
    "trend",
    "by_trying",
    "passed",
    "seldom_alone",
];

pub(super) fn facts_among(skills: &[Skill]) -> Vec<Fact> {
    let fact = |skill: &Skill| match *skill {
        Skill::Fact(fact) => Some(fact),
        Skill::Idea(_) => None,
    };
    skills.iter().filter_map(fact).collect()
}

/// Of one class or of all. Where there is no class at all, it is every profile.
pub fn pupils_to_report(store: &mut Store, class: Option<&str>) -> Vec<Pupil> {
    let has_no_classes = class.is_none() && store.classes().is_empty();
    if has_no_classes { store.everyone() } else { store.pupils(class) }
}

impl Report {
    pub fn read(store: &mut Store, class: Option<&str>, period: Period) -> Self {
        let pupils = pupils_to_report(store, class).into_iter();
        // One pupil is worked out while the next is being read.
        let readings = pupils.map(|pupil| Reading::of(pupil, store, period)).enumerate();
        let mut rows: Vec<_> = readings
            .par_bridge()
            .map(|(place, reading)| (place, reading.worked_out(period).row))
            .collect();
        rows.sort_by_key(|(place, _)| *place);
        Self(rows.into_iter().map(|(_, row)| row).collect())
    }

    pub fn table(&self) -> ReportTable {
        ReportTable { columns: COLUMNS, rows: self.0.iter().map(ReportRow::cells).collect() }
    }
}
