//! Sets of worksheets: the sheets that were saved together, under a code of their own.

use std::{collections::HashMap, path::Path, slice};

use indexmap::IndexMap;
use jiff::{Timestamp, tz::TimeZone};
use serde_json::json;

use super::{Register, ReportTable, report::facts_among};
use crate::play::lists::{Meter, RatedHand};
use crate::rules::Hand;
use crate::solver::Levels;
use crate::store::{KeptSheet, Pupil, SharedStore, SheetQuestion, Store, Undoable};
use crate::text::{Language, say};
use crate::worksheet::{self, Files, Order, PaperSize, Recipient, Sheet, WorksheetError};

/// It has at least one sheet.
pub struct Set {
    pub code: String,
    pub title: String,
    pub at: Timestamp,
    pub sheets: Vec<KeptSheet>,
}

impl Set {
    /// How many of its sheets have a mark.
    pub fn sheets_marked(&self) -> usize {
        self.sheets.iter().filter(|sheet| sheet.score().1 > 0).count()
    }
}

/// The latest first. A class has the sheets of those who are in it now, and those that are nobody's.
pub fn list(store: &mut Store, class: Option<&str>) -> Vec<Set> {
    let sheets = match class {
        Some(class) => [store.sheets_of_class(class), store.sheets_of(None)].concat(),
        None => store.sheets(),
    };
    let mut sets = IndexMap::<String, Set>::new();
    for sheet in sheets {
        let set = sets.entry(sheet.set().into()).or_insert_with_key(|code| Set {
            code: code.clone(),
            title: sheet.title.clone(),
            at: sheet.at,
            sheets: Vec::new(),
        });
        set.sheets.push(sheet);
    }
    sets.sort_by(|_, one, _, other| other.at.cmp(&one.at));
    sets.into_values().collect()
}

pub fn table(sets: &[Set]) -> ReportTable {
    let row = |set: &Set| {
        let date = TimeZone::system().to_datetime(set.at).date();
        vec![
            json!(set.code),
            json!(set.title),
            json!(date),
            json!(set.sheets.len()),
            json!(set.sheets_marked()),
        ]
    };
    ReportTable {
        columns: &["set", "title", "date", "sheets", "sheets_marked"],
        rows: sets.iter().map(row).collect(),
    }
}

/// The order's sheets, aimed at each pupil's weak facts if it asks for that.
pub fn deal(
    store: &SharedStore,
    order: &Order,
    meter: &Meter,
    now: Timestamp,
) -> Result<Vec<Sheet>, WorksheetError> {
    let mut sheets = worksheet::sheets(order, meter)?;
    if order.weak_facts {
        let register = Register::read(&mut store.lock());
        let weak_facts = |recipient: &Recipient| {
            let pupil = register.with_id(recipient.profile?)?;
            let work = store.lock().work_of(&pupil.profile);
            Some(facts_among(&work.learner(now).weaknesses()))
        };
        let facts: Vec<_> =
            order.pupils.iter().map(weak_facts).map(Option::unwrap_or_default).collect();
        worksheet::aim(order, &mut sheets, &facts, meter)?;
    }
    Ok(sheets)
}

/// For the teacher: whose sheets are ordinary ones, though weak facts were asked for.
pub fn note_on_ordinary(sheets: &[Sheet], language: Language) -> Option<String> {
    let ordinary = sheets.iter().filter(|sheet| !sheet.is_aimed_at_facts());
    let names: Vec<_> = ordinary.map(|sheet| sheet.pupil.name.as_str()).collect();
    match names.len() {
        0 => None,
        count if count == sheets.len() => Some(say!(language, "worksheet-all-ordinary")),
        _ => {
            let names = names.join(&say!(language, "list-comma"));
            Some(say!(language, "worksheet-some-ordinary", names = names))
        }
    }
}

/// Deals the order's sheets, writes them with their keys, and keeps them for marking.
pub fn save(
    store: &SharedStore,
    order: &Order,
    files: Files,
    meter: &Meter,
    now: Timestamp,
) -> Result<Vec<Sheet>, WorksheetError> {
    worksheet::check_files(files, order.language)?;
    let mut sheets = deal(store, order, meter, now)?;
    give_code(&mut store.lock(), order, &mut sheets);
    worksheet::print(order, &sheets, Some(order.seed), files, meter)?;
    keep(&mut store.lock(), order, &sheets, now);
    Ok(sheets)
}

/// In printed order.
pub fn sheets_in(store: &mut Store, set: &str) -> Vec<KeptSheet> {
    store.sheets_in_set(set)
}

/// Saves the marks of `sheet` that are not as they were `before`.
pub fn save_marks(store: &mut Store, sheet: &KeptSheet, before: &[SheetQuestion]) {
    let changed = (0..before.len()).filter(|&index| sheet.questions[index] != before[index]);
    store.save_marks(changed.map(|index| (sheet, index)));
}

/// Gives the sheets a code that no other set has. A set that is printed again keeps its own.
pub(super) fn give_code(store: &mut Store, order: &Order, sheets: &mut [Sheet]) {
    let mut codes = worksheet::set_codes(sheets);
    let code = codes.find(|code| !store.has_set(code) || is_reprint(store, code, order, sheets));
    worksheet::number_sheets(sheets, &code.unwrap_or_default());
}

fn is_reprint(store: &mut Store, code: &str, order: &Order, sheets: &[Sheet]) -> bool {
    let titles: Vec<_> =
        Language::all().map(|language| Order { language, ..order.clone() }.title()).collect();
    let kept = store.sheets_in_set(code);
    let is_same = |(kept, sheet): (&KeptSheet, &Sheet)| {
        let hands = kept.questions.iter().map(|question| (question.hand, question.target));
        hands.eq(sheet.puzzles.iter().map(|puzzle| (puzzle.hand, puzzle.target)))
            && kept.profile == sheet.pupil.profile
            && kept.name == sheet.pupil.name
            && kept.rules == order.rules
            && titles.contains(&kept.title)
    };
    kept.len() >= sheets.len() && kept.iter().zip(sheets).all(is_same)
}

/// For marking. A sheet that is kept already keeps its marks.
pub(super) fn keep(store: &mut Store, order: &Order, sheets: &[Sheet], at: Timestamp) {
    let question = |puzzle: &RatedHand| SheetQuestion {
        hand: puzzle.hand,
        technique: puzzle.technique,
        difficulty: Some(puzzle.difficulty),
        target: puzzle.target,
        mark: None,
    };
    let kept = |sheet: &Sheet| KeptSheet {
        code: sheet.code.clone(),
        at,
        title: order.title(),
        name: sheet.pupil.name.clone(),
        profile: sheet.pupil.profile,
        rules: order.rules,
        questions: sheet.puzzles.iter().map(question).collect(),
    };
    store.keep_sheets(sheets.iter().map(kept));
}

/// With its marks. It can be undone.
pub fn delete(store: &mut Store, code: &str) {
    store.carry_out(Undoable::DeleteSet(code.to_uppercase()));
}

pub fn recipient(pupil: &Pupil, levels: Option<Levels>) -> Recipient {
    Recipient {
        profile: Some(pupil.profile.id),
        name: pupil.profile.name.clone(),
        class: pupil.seat.class.clone(),
        number: pupil.seat.number.clone(),
        levels,
    }
}

/// One more sheet of a set, to print and then keep.
pub struct LateSheet {
    order: Order,
    pub sheet: Sheet,
    at: Timestamp,
}

impl LateSheet {
    /// With its key after it.
    pub fn print(&self, path: &Path, overwrite: bool) -> Result<(), WorksheetError> {
        let files = Files { sheets: path, keys: None, overwrite };
        worksheet::print(&self.order, slice::from_ref(&self.sheet), None, files, &Meter::default())
    }

    pub fn keep(&self, store: &mut Store) {
        keep(store, &self.order, slice::from_ref(&self.sheet), self.at);
    }
}

/// A sheet of the set for a late joiner, as hard as their group's. One who has a sheet gets it again.
pub fn late_sheet(
    store: &mut Store,
    set: &str,
    pupil: &Pupil,
    paper: PaperSize,
    language: Language,
) -> Option<LateSheet> {
    let sheets = store.sheets_in_set(set);
    let first = sheets.first()?;
    let (code, questions) = match sheets.iter().find(|kept| kept.profile == Some(pupil.profile.id))
    {
        Some(own) => (own.code.clone(), own.questions.clone()),
        None => (next_code(store, first.set()), mixed(&peers(store, &sheets, pupil))),
    };
    let order = Order {
        rules: first.rules,
        hands_each: questions.len(),
        pupils: vec![recipient(pupil, None)],
        paper,
        seed: 0,
        levels: Levels::ALL,
        technique: None,
        title: Some(first.title.clone()),
        language,
        own_hands: None,
        weak_facts: sheets.iter().any(is_aimed_at_facts),
        same_for_all: None,
    };
    let puzzle = |question: &SheetQuestion| {
        let puzzle = RatedHand::of(question.hand, &question.rules(&order.rules), None)?;
        Some(RatedHand { technique: question.technique, target: question.target, ..puzzle })
    };
    let puzzles = questions.iter().map(puzzle).collect::<Option<_>>()?;
    let sheet = Sheet { code, pupil: recipient(pupil, None), puzzles };
    Some(LateSheet { order, sheet, at: first.at })
}

fn next_code(store: &mut Store, set: &str) -> String {
    let number = |code: &String| code.rsplit('-').next()?.parse::<u32>().ok();
    let highest = store.codes_in_set(set).iter().filter_map(number).max().unwrap_or(0);
    format!("{set}-{:02}", highest + 1)
}

fn is_aimed_at_facts(sheet: &KeptSheet) -> bool {
    sheet.questions.iter().any(|question| question.target.is_some())
}

/// The sheets of the pupil's group, or else all. Another child's weak facts are a last resort.
fn peers<'a>(store: &mut Store, sheets: &'a [KeptSheet], pupil: &Pupil) -> Vec<&'a KeptSheet> {
    let classmates = store.pupils(Some(&pupil.seat.class)).into_iter();
    let groups: HashMap<_, _> = classmates.map(|mate| (mate.profile.id, mate.seat.group)).collect();
    let is_of_their_group = |sheet: &&KeptSheet| {
        sheet.profile.and_then(|owner| groups.get(&owner)) == Some(&pupil.seat.group)
    };
    let ordinary: Vec<_> = sheets.iter().filter(|sheet| !is_aimed_at_facts(sheet)).collect();
    let offered = if ordinary.is_empty() { sheets.iter().collect() } else { ordinary };
    let of_their_group: Vec<_> = offered.iter().copied().filter(is_of_their_group).collect();
    if of_their_group.is_empty() { offered } else { of_their_group }
}

/// Each place is filled from another sheet's same place, so the whole is as hard as theirs.
fn mixed(peers: &[&KeptSheet]) -> Vec<SheetQuestion> {
    let (mut questions, mut used) = (Vec::new(), Vec::<Hand>::new());
    for place in 0..peers[0].questions.len() {
        // A later joiner sees one more sheet, and so starts elsewhere.
        let in_turn = peers.iter().cycle().skip(place + peers.len() / 2).take(peers.len());
        let mut offered = in_turn.filter_map(|sheet| sheet.questions.get(place));
        let unused = offered.find(|question| !used.contains(&question.hand.sorted()));
        let question = unused.unwrap_or(&peers[0].questions[place]);
        used.push(question.hand.sorted());
        questions.push(SheetQuestion { mark: None, ..question.clone() });
    }
    questions
}
