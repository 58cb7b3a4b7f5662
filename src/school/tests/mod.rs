//! A school is listed, plays, is marked, and is carried from one computer to another.

mod erasing;
mod files;
mod identity;
mod lists;
mod marks;
mod register;
mod report;
mod sets;

use jiff::{SignedDuration, Timestamp};

use super::import::*;
use super::*;
use crate::play::lists::Meter;
use crate::play::{Command, Context, Launch, Now, Preset, Session};
use crate::solver::{Levels, solve};
use crate::store::{Class, KeptSheet, Profile, ProfileHistory, Pupil, Store};
use crate::tables::Document;
use crate::text::English;
use crate::worksheet::{self, Order, PaperSize};

/// What came of an import.
struct Outcome {
    /// Each open question, after the key of its line.
    questions: Vec<String>,
    summary: String,
}

fn import(store: &mut Store, import: &Import, replies: &[Reply]) -> Outcome {
    let plan = import.plan(store, &replies.iter().cloned().collect(), English).unwrap();
    let asked = |(line, question): (Option<&PlannedRow>, &Question)| {
        format!("{} {}", line.map_or("", |line| &line.key), question.text).trim().to_owned()
    };
    let questions = plan.open_questions().map(asked).collect();
    Outcome { questions, summary: plan.carry_out(store).summary }
}

impl Outcome {
    /// There is one question for each of these, which holds its words.
    #[track_caller]
    fn asks(&self, wanted: &[&str]) {
        let fits = self.questions.iter().zip(wanted).all(|(asked, words)| asked.contains(words));
        assert!(fits && self.questions.len() == wanted.len(), "{:#?}", self.questions);
    }
}

fn document(text: &str) -> Document {
    Document::of_text("file".into(), text)
}

fn add(store: &mut Store, class: &str, list: &str, replies: &[Reply]) -> Outcome {
    let class = Some(class.to_owned()).filter(|name| !name.is_empty());
    let intake = Intake { class, rules: Preset::WholeNumbers.rules(), ..Intake::default() };
    import(store, &Import::of_list(document(list), intake), replies)
}

fn with_class(list: &str) -> Store {
    let mut store = Store::in_memory();
    add(&mut store, "4B", list, &[]).asks(&[]);
    store
}

fn row(key: &str, reply: RowReply) -> Reply {
    Reply::Rows(vec![key.into()], reply)
}

fn columns(choices: &[(Role, &str)]) -> Reply {
    let choice = |&(role, column): &(Role, &str)| ColumnChoice { role, column: column.into() };
    Reply::Columns(choices.iter().map(choice).collect())
}

/// Each as `name/class/number/group`, without the empty parts at its end.
fn seats(store: &mut Store) -> Vec<String> {
    let words = |Pupil { profile, seat, .. }: Pupil| {
        [profile.name, seat.class, seat.number, seat.group].join("/").trim_end_matches('/').into()
    };
    store.everyone().into_iter().map(words).collect()
}

fn pupil(store: &mut Store, name: &str) -> Pupil {
    Register::read(store).the_one_called(name).unwrap().clone()
}

fn class(store: &mut Store, name: &str) -> Class {
    store.class_named(name).unwrap()
}

fn order_for(store: &mut Store, class: &str, seed: u64) -> Order {
    let pupils = store.pupils(Some(class));
    Order {
        rules: Preset::WholeNumbers.rules(),
        hands_each: 2,
        pupils: pupils.iter().map(|pupil| super::sets::recipient(pupil, None)).collect(),
        paper: PaperSize::A4,
        seed,
        levels: Levels::ALL,
        technique: None,
        title: None,
        language: English,
        own_hands: None,
        weak_facts: false,
        same_for_all: None,
    }
}

/// Keeps the order's sheets as of so many days after the epoch.
fn keep(store: &mut Store, order: &Order, day: i64) -> Vec<KeptSheet> {
    let mut sheets = worksheet::sheets(order, &Meter::default()).unwrap();
    super::sets::give_code(store, order, &mut sheets);
    super::sets::keep(store, order, &sheets, self::day(day));
    store.sheets_in_set(sheets[0].code.split('-').next().unwrap())
}

/// A set for the class, whose seed is its day.
fn print(store: &mut Store, class: &str, day: i64) -> Vec<KeptSheet> {
    let order = order_for(store, class, day as u64);
    keep(store, &order, day)
}

/// The right answers, with commas between them.
fn answers_to(sheet: &KeptSheet) -> String {
    let solved =
        sheet.questions.iter().map(|question| solve(question.hand, &sheet.rules)[0].to_string());
    Vec::from_iter(solved).join(",")
}

fn mark(store: &mut Store, table: &str, replies: &[Reply]) -> Outcome {
    import(store, &Import::Answers(document(table), Scope::default()), replies)
}

/// Of all time, as it stands a few days after the epoch.
fn report(store: &mut Store, class: Option<&str>) -> Report {
    Report::read(store, class, Period::all_time(day(3)))
}

fn day(number: i64) -> Timestamp {
    Timestamp::UNIX_EPOCH + SignedDuration::from_hours(24 * number)
}

/// For each pupil, the right answers and the marked ones.
fn marks(store: &mut Store) -> Vec<(usize, usize)> {
    report(store, None).0.iter().map(|row| row.marks).collect()
}

/// Solves so many hands, a second apart from this time on.
fn play(store: &mut Store, name: &str, hands: i64, from: i64) -> Profile {
    let profile = store.profile_named(name).unwrap();
    let settings = store.settings(&profile);
    for second in from..from + hands {
        let now = Now { at: Timestamp::from_second(second).unwrap(), ..Now::of_system() };
        let context =
            &mut Context { history: &mut ProfileHistory { store, profile: &profile }, now };
        let (mut session, _) = Session::open(&Launch::default(), &settings, second as u64, context);
        let text = session.attempt().solutions[0].to_string();
        session.apply(Command::Type { text, after: None }, context).unwrap();
    }
    profile
}
