//! The report claims what was recorded and no more, and sheets and parents' pages follow from it.

use serde_json::{Value, json};

use super::*;
use crate::play::{Fact, Skill};
use crate::rules::Rules;
use crate::school::sets;
use crate::solver::Technique;
use crate::store::{Marked, SharedStore, SheetQuestion};
use crate::worksheet::{ParentsPage, Part};

fn column(report: &Report, name: &str) -> Value {
    let table = report.table();
    let place = table.columns.iter().position(|&column| column == name).unwrap();
    table.rows.iter().map(|row| row[place].clone()).collect()
}

/// Deals so many hands in one session, and gives the commands that `play` chooses for each.
fn sit(store: &mut Store, name: &str, hands: usize, play: impl Fn(&Session) -> Vec<Command>) {
    sit_on(2, store, name, hands, play);
}

fn sit_on(
    today: i64,
    store: &mut Store,
    name: &str,
    hands: usize,
    play: impl Fn(&Session) -> Vec<Command>,
) {
    let profile = store.profile_named(name).unwrap();
    let settings = store.settings(&profile);
    let now = Now { at: day(today), ..Now::of_system() };
    let context = &mut Context { history: &mut ProfileHistory { store, profile: &profile }, now };
    let (mut session, _) = Session::open(&Launch::default(), &settings, today as u64, context);
    for _ in 0..hands {
        for command in play(&session).into_iter().chain([Command::Next]) {
            session.apply(command, context).unwrap();
        }
    }
}

fn solution(session: &Session) -> Command {
    Command::Type { text: session.attempt().solutions[0].to_string(), after: None }
}

/// A marked sheet of day 1, on which each of these was written and was wrong.
fn slip(store: &mut Store, name: &str, answers: &[&str]) {
    let question = |answer: &&str| SheetQuestion {
        hand: "1 4 7 8".parse().unwrap(),
        technique: Technique::FactorPair,
        difficulty: Some(9.0),
        target: None,
        mark: Some(Marked { correct: false, answer: (*answer).into() }),
    };
    let profile = pupil(store, name).profile;
    store.keep_sheets([KeptSheet {
        code: format!("SLIP-{}", profile.id),
        at: day(1),
        title: String::new(),
        name: profile.name,
        profile: Some(profile.id),
        rules: Rules::default(),
        questions: answers.iter().map(question).collect(),
    }]);
}

#[test]
fn wins_with_hints_are_not_solved_and_untouched_skips_are_not_missed() {
    let mut store = with_class("Amy\nBen\nChen");
    sit(&mut store, "Amy", 6, |session| vec![solution(session)]);
    sit(&mut store, "Ben", 6, |session| {
        vec![Command::Hint, Command::Hint, Command::Hint, solution(session)]
    });
    sit(&mut store, "Chen", 20, |_| Vec::new());
    let report = report(&mut store, None);
    for (name, wanted) in [
        ("won", json!([6, 6, 0])),
        ("solved_percent", json!([100, 0, null])),
        ("unaided", json!([6, 0, 0])),
        ("helped", json!([0, 6, 0])),
        ("missed", json!([0, 0, 0])),
        ("passed", json!([0, 0, 20])),
        ("seldom_alone", json!([false, true, false])),
    ] {
        assert_eq!(column(&report, name), wanted, "{name}");
    }
    let [amy, ben, chen] = &report.0[..] else { panic!() };
    assert!(ben.level.is_some() && ben.level <= amy.level);
    assert_eq!((chen.level, &chen.weaknesses[..], chen.telling_hands), (None, &[][..], 0));
}

#[test]
fn a_slip_that_is_written_twice_is_a_weak_fact_and_once_is_not() {
    let mut store = with_class("Amy\nBen\nChen");
    slip(&mut store, "Amy", &["7x4=24"]);
    slip(&mut store, "Ben", &["7x4=24", "4x7=24"]);
    slip(&mut store, "Chen", &["7x4=24", "8-1=6"].repeat(5));
    let report = report(&mut store, None);
    assert_eq!(column(&report, "weak_facts"), json!([[], ["4×7"], ["8-1", "4×7"]]));
    assert!(String::from_utf8(report.table().csv()).unwrap().contains(",\"8-1, 4×7\","));

    let foremost = Reteach::foremost(&report);
    let skill = Skill::Fact("4×7".parse().unwrap());
    let pupils = vec![pupil(&mut store, "Ben"), pupil(&mut store, "Chen")];
    assert_eq!(foremost, [Reteach { skill, pupils }]);
}

#[test]
fn a_period_limits_the_counts_and_the_marks_but_not_the_weaknesses() {
    let mut store = with_class("Amy");
    slip(&mut store, "Amy", &["7x4=24"; 4]);
    sit(&mut store, "Amy", 2, |session| vec![solution(session)]);
    let mut on_day_12 = |weeks| {
        let row = Report::read(&mut store, None, Period { now: day(12), weeks }).0.remove(0);
        (row.hands()[0], row.marks.1, row.played, row.weak_facts().len())
    };
    assert_eq!(on_day_12(Some(1)), (0, 0, 2, 1));
    assert_eq!(on_day_12(Some(2)), (2, 4, 2, 1));
    assert_eq!(on_day_12(Some(u16::MAX)), on_day_12(None));
}

#[test]
fn a_sheet_for_weak_facts_is_marked_by_its_own_targets_and_clears_the_fact() {
    let mut store = with_class("Amy\nBen");
    slip(&mut store, "Amy", &["7x8=54"; 3]);
    let plain = Order { hands_each: 8, ..order_for(&mut store, "4B", 5) };
    let order = Order { weak_facts: true, ..plain.clone() };
    let (shared, meter) = (SharedStore::new(store), Meter::default());
    let sheets = sets::deal(&shared, &order, &meter, day(2)).unwrap();
    let hands = |sheet: &worksheet::Sheet| Vec::from_iter(sheet.puzzles.iter().map(|one| one.hand));
    assert_eq!(hands(&sheets[1]), hands(&worksheet::sheets(&plain, &meter).unwrap()[1]));
    assert!(hands(&sheets[0]).iter().all(|hand| hand.cards().len() == 4));
    let note = sets::note_on_ordinary(&sheets, English).unwrap();
    assert!(note.contains("Ben") && !note.contains("Amy"), "{note}");

    let store = &mut shared.lock();
    sets::keep(store, &order, &sheets, day(2));
    let kept = store.sheets().remove(0);
    let fact: Fact = "7×8".parse().unwrap();
    let working = |question: &SheetQuestion| {
        let steps = solve(question.hand, &question.rules(&kept.rules))[0].steps();
        assert!(steps.iter().any(|&step| Fact::of(step) == Some(fact)));
        Vec::from_iter(steps.iter().map(|step| step.pretty())).join("; ")
    };
    let answers = Vec::from_iter(kept.questions.iter().map(working)).join(",");
    mark(store, &format!("Sheet,1,2,3,4,5,6,7,8\n{},{answers}", kept.code), &[]).asks(&[]);
    let amy = report(store, None).0.remove(0);
    assert_eq!((amy.marks, amy.weak_facts()), ((8, 11), vec![]));

    add(store, "4B", "Chen", &[]).asks(&[]);
    for (name, is_aimed) in [("Amy", true), ("Chen", false)] {
        let pupil = pupil(store, name);
        let late = sets::late_sheet(store, kept.set(), &pupil, PaperSize::A4, English);
        assert_eq!(late.unwrap().sheet.is_aimed_at_facts(), is_aimed, "{name}");
    }
}

#[test]
fn a_parents_page_fits_the_child_and_claims_no_level_without_hands() {
    let mut store = with_class("Amy\nBen\nChen");
    slip(&mut store, "Ben", &["7x8=54"; 3]);
    for today in [0, 2] {
        sit_on(today, &mut store, "Chen", 10, |session| vec![solution(session)]);
    }
    let (pupils, store) = (store.pupils(None), SharedStore::new(store));
    let pages = parents::pages(&store, &pupils, English, &Meter::default(), day(3)).unwrap();
    let words = |page: &ParentsPage| {
        let words = page.parts.iter().map(|part| match part {
            Part::Heading(text) | Part::Paragraph(text) => text.clone(),
            Part::Bar(counts) => counts[0].1.clone(),
            Part::Tip(tip) => format!("Tip: {} {:?}", tip.title, tip.example.is_some()),
        });
        Vec::from_iter(words).join("\n")
    };
    let wanted = [
        ["No hands have been recorded", "It takes more hands", "Tip: Solve a hand together true"],
        ["too early to say", "not stuck yet", "Tip: Make friends with 7 × 8 = 56 true"],
        ["rests on 20 hands", "Solved alone: 20", "10 of the earlier 10"],
    ];
    for (page, wanted) in pages.iter().map(words).zip(wanted) {
        assert!(wanted.iter().all(|words| page.contains(words)), "{page}");
        assert_eq!(page.matches("Tip: ").count(), 2);
        assert_eq!(page.contains("is at level"), page.contains("Chen"));
    }
}
