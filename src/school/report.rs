//! How each pupil is doing, and what they need to work on.

use jiff::{civil::Date, tz::TimeZone};
use serde_json::{Value, json};

use crate::play::Chapter;
use crate::solver::Technique;
use crate::store::{Pupil, Store};
use crate::tables::{BYTE_ORDER_MARK, as_text, csv_line};

/// A technique needs work once it has been tried this often, and solved less often than not.
const FEWEST_TRIES: u64 = 3;

#[derive(Clone, Debug)]
pub struct ReportRow {
    pub pupil: Pupil,
    pub played: u64,
    pub won: u64,
    /// Won with no look at the answers.
    pub solved: u64,
    pub rating: Option<f64>,
    /// Where they are on the Journey.
    pub chapter: Option<Chapter>,
    /// For each technique, the hands solved and the hands tried, in play and on marked sheets together.
    pub tries: [(u64, u64); Technique::ALL.len()],
    /// The weakest first.
    pub needs_work: Vec<Technique>,
    pub last_played: Option<Date>,
    /// On all their sheets: the right answers, and the marked ones.
    pub marks: (usize, usize),
}

pub struct Report(pub Vec<ReportRow>);

/// Named columns, for a spreadsheet or for JSON.
pub struct ReportTable {
    pub columns: &'static [&'static str],
    pub rows: Vec<Vec<Value>>,
}

impl ReportRow {
    pub fn of(pupil: Pupil, store: &mut Store) -> Self {
        let (standing, itinerary) =
            (store.standing(&pupil.profile), store.itinerary(&pupil.profile));
        let (mut tries, mut marks) = (standing.techniques, (0, 0));
        let sheets = store.sheets_of(Some(pupil.profile.id));
        let questions = sheets.iter().flat_map(|sheet| &sheet.questions);
        for (technique, mark) in
            questions.filter_map(|question| Some((question.technique, question.mark.as_ref()?)))
        {
            let (right, all) = &mut tries[technique as usize];
            (*right, *all) = (*right + u64::from(mark.correct), *all + 1);
            marks = (marks.0 + usize::from(mark.correct), marks.1 + 1);
        }
        let is_weak = |technique: &Technique| matches!(tries[*technique as usize], (right, all) if all >= FEWEST_TRIES && 2 * right < all);
        let mut needs_work: Vec<_> = Technique::ALL.into_iter().filter(is_weak).collect();
        // Most misses first: three of three says less than nine of twelve.
        needs_work.sort_by_key(|&technique| {
            2 * tries[technique as usize].0 as i64 - tries[technique as usize].1 as i64
        });
        Self {
            pupil,
            played: standing.played,
            won: standing.won,
            solved: standing.techniques.iter().map(|(solved, _)| solved).sum(),
            rating: standing.rating,
            chapter: (!itinerary.is_blank()).then(|| itinerary.next_stop().chapter),
            tries,
            needs_work,
            last_played: standing.last_played.map(|at| TimeZone::system().to_datetime(at).date()),
            marks,
        }
    }

    pub fn solve_rate(&self) -> Option<f32> {
        (self.played > 0).then(|| self.solved as f32 / self.played as f32)
    }
}

impl Report {
    /// Of one class or of all. Where there is no class at all, every profile has a row.
    pub fn read(store: &mut Store, class: Option<&str>) -> Self {
        let has_no_classes = class.is_none() && store.classes().is_empty();
        let pupils = if has_no_classes { store.everyone() } else { store.pupils(class) };
        Self(pupils.into_iter().map(|pupil| ReportRow::of(pupil, store)).collect())
    }

    pub fn table(&self) -> ReportTable {
        let text = |text: &String| json!(Some(text).filter(|text| !text.is_empty()));
        let cells = |row: &ReportRow| {
            let Pupil { profile, seat, .. } = &row.pupil;
            vec![
                json!(profile.name),
                text(&seat.group),
                json!(row.played),
                json!(row.won),
                json!(row.rating.map(|rating| rating.round() as i64)),
                json!(row.needs_work.first()),
                json!(row.last_played),
                text(&seat.class),
                text(&seat.number),
                json!(row.solve_rate().map(|rate| (rate * 100.0).round() as u8)),
                json!(row.chapter.map(Chapter::number)),
                json!(row.marks.0),
                json!(row.marks.1),
            ]
        };
        let columns = &[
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
        ];
        ReportTable { columns, rows: self.0.iter().map(cells).collect() }
    }
}

/// The technique that most pupils need to work on, if several do, and those pupils.
pub fn shared_weakness(rows: &[ReportRow]) -> Option<(Technique, Vec<Pupil>)> {
    let those = |technique| {
        let weak = rows.iter().filter(|row| row.needs_work.contains(&technique));
        weak.map(|row| row.pupil.clone()).collect::<Vec<_>>()
    };
    let shared = Technique::ALL.into_iter().rev().map(|technique| (technique, those(technique)));
    shared.max_by_key(|(_, pupils)| pupils.len()).filter(|(_, pupils)| pupils.len() > 1)
}

impl ReportTable {
    /// The rows as plain words, with nothing for a missing value.
    pub fn words(&self) -> impl Iterator<Item = Vec<String>> {
        let word = |value: &Value| match value {
            Value::Null => String::new(),
            Value::String(text) => text.clone(),
            other => other.to_string(),
        };
        self.rows.iter().map(move |row| row.iter().map(word).collect())
    }

    pub fn csv(&self) -> Vec<u8> {
        let rows = self.words().map(|row| csv_line(row.iter().map(|cell| as_text(cell))));
        [BYTE_ORDER_MARK.into(), csv_line(self.columns)].into_iter().chain(rows).flatten().collect()
    }
}
