//! A class is listed, plays, is marked, and is carried from one computer to another.

use jiff::{SignedDuration, Timestamp};

use super::*;
use super::{enrol::Enrolment, marking::Marking};
use crate::play::{Command, Context, Launch, Now, Preset, Session, Settings};
use crate::solver::{Levels, Technique, solve};
use crate::store::{Archive, ArchiveError, Class, Profile, ProfileHistory, Store};
use crate::tables::{Grid, Roster, read_answers};
use crate::text::Language::English;
use crate::worksheet::{self, Order, Paper, Progress, Recipient, Sheet};

fn add(store: &mut Store, class: &Class, list: &str) -> Enrolment {
    let roster =
        Roster::of(&Grid::of_text("list".into(), list, English).unwrap(), English).unwrap();
    enrol(store, &tidied(roster, English).unwrap(), class, &Settings::default(), English)
}

fn with_class(list: &str) -> (Store, Class) {
    let mut store = Store::in_memory();
    let class = store.create_class("4B", Preset::WholeNumbers.rules()).unwrap();
    add(&mut store, &class, list);
    (store, class)
}

fn names(store: &mut Store) -> Vec<String> {
    store
        .pupils(None)
        .into_iter()
        .map(|it| format!("{} {}", it.profile.name, it.seat.group).trim().into())
        .collect()
}

fn print(store: &mut Store, class: &Class, names: &[&str]) -> (Order, Vec<Sheet>) {
    let pupil = |&name: &&str| Recipient {
        name: name.into(),
        class: class.name.clone(),
        ..Recipient::default()
    };
    let order = Order {
        rules: class.rules,
        hands_each: 4,
        pupils: names.iter().map(pupil).collect(),
        paper: Paper::A4,
        seed: class.name.len() as u64,
        levels: Levels::ALL,
        technique: Some(Technique::MakeOne),
        title: None,
        language: English,
        own_hands: None,
    };
    let sheets = worksheet::sheets(&order, &Progress::default()).unwrap();
    keep_sheets(store, &order, &sheets, Timestamp::UNIX_EPOCH);
    (order, sheets)
}

fn mark(store: &mut Store, table: &str) -> Marking {
    let grid = Grid::of_text("table".into(), table, English).unwrap();
    mark_table(store, &read_answers(&grid, English).unwrap(), &Scope::default(), English)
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

#[test]
fn a_list_makes_each_pupil_once_with_the_classs_rules() {
    let list = "No,Name,Group\n1,Amy,A\n2,王伟,B\n3,王伟,B\n1,amy,A";
    let (mut store, class) = with_class(list);
    assert_eq!(names(&mut store), ["Amy A", "王伟 B", "王伟 (3) B"]);
    let again = add(&mut store, &class, "Amy\nBen");
    assert_eq!((again.added, again.kept, &*names(&mut store)[0]), (1, 1, "Amy A"));

    let other = store.create_class("5C", Default::default()).unwrap();
    assert_eq!([(); 2].map(|()| add(&mut store, &other, "Amy").added), [1, 0]);
    let [amy, namesake] = ["Amy", "Amy (5C)"].map(|name| store.holder_of(name).unwrap());
    assert_eq!([&amy, &namesake].map(|it| store.settings(it).rules), [class.rules, other.rules]);
    let followers = store.followers_of(&class);
    store.set_class_rules(&class, Preset::Sums.rules(), &followers);
    assert_eq!(
        [&amy, &namesake].map(|it| store.settings(it).rules),
        [Preset::Sums.rules(), other.rules]
    );
}

#[test]
fn marks_are_kept_and_show_who_needs_what() {
    let (mut store, class) = with_class("Amy\nBen\nChen");
    let (order, sheets) = print(&mut store, &class, &["Amy", "Ben", "Chen"]);
    let technique = order.technique;
    let right = solve(sheets[0].puzzles[0].hand, &class.rules).remove(0);
    let mut mark = |text: &str| mark(&mut store, text);
    let marking = mark(&format!("Name,Q1,Q2,Q3,Q4\namy,{right},1+1,x,x\nBen,0,0,0,\nDora,1,1,1,1"));
    assert_eq!((marking.answers, marking.complaints.len()), (7, 1));
    assert_eq!(
        mark(&format!("sheet,hand,answer\n{},{},✓", sheets[2].code, sheets[2].puzzles[3].hand))
            .answers,
        1
    );

    // Printing the set again, and opening the exported marks, change nothing.
    let kept = store.sheets();
    keep_sheets(&mut store, &order, &sheets, Timestamp::MAX);
    let exported = String::from_utf8(marks_table(&kept).csv()).unwrap();
    self::mark(&mut store, &exported);
    assert_eq!(store.sheets(), kept);

    let Report(rows) = Report::read(&mut store, Some("4B"));
    assert_eq!(rows.iter().map(|row| row.marks).collect::<Vec<_>>(), [(1, 4), (0, 3), (1, 1)]);
    let (weakness, those) = shared_weakness(&rows).unwrap();
    assert_eq!((Some(weakness), those.len()), (technique, 2));
}

#[test]
fn play_on_two_computers_merges_with_nothing_lost_or_doubled() {
    let (mut school, mut home) = (with_class("Mei").0, Store::in_memory());
    let at_school = play(&mut school, "Mei", 3, 100);
    home.import(school.export(&at_school).unwrap(), &at_school);
    let at_home = play(&mut home, "Mei", 4, 300);
    play(&mut school, "Mei", 2, 200);
    let scores = school.progress(&at_school, &Default::default()).score
        + home.history(&at_home)[3..].iter().map(|it| u64::from(it.points)).sum::<u64>();

    let file = home.export(&at_home).unwrap().to_file();
    let mut import = || {
        school.import(Archive::from_file(file.as_bytes()).unwrap(), &at_school);
        (school.export(&at_school), school.progress(&at_school, &Preset::WholeNumbers.rules()))
    };
    let once = import();
    assert_eq!(import(), once);
    let latest = home.progress(&at_home, &Preset::WholeNumbers.rules());
    assert_eq!((once.1.played, once.1.score, once.1.streak), (9, scores, latest.streak));
    assert_eq!(once.1.rating.map(|it| it.value.round()), latest.rating.map(|it| it.value.round()));
}

#[test]
fn a_file_with_any_byte_changed_or_cut_short_is_refused() {
    let mut store = Store::in_memory();
    let profile = play(&mut store, "Mei", 1, 0);
    let file = store.export(&profile).unwrap().to_file();
    let whole = Archive::from_file(file.as_bytes()).unwrap();
    for at in 0..file.len() - 1 {
        let mut changed = file.clone().into_bytes();
        changed[at] ^= 2;
        assert!(
            Archive::from_file(&changed).is_err()
                && Archive::from_file(&file.as_bytes()[..at]).is_err(),
            "{at}"
        );
    }
    assert_eq!(
        Archive::from_file(format!("\u{FEFF}{}", file.replace('\n', "\r\n")).as_bytes()),
        Ok(whole)
    );
    assert_eq!(
        Archive::from_file(file.replace("\"version\":1", "\"version\":2").as_bytes()),
        Err(ArchiveError::Newer)
    );
}

#[test]
fn a_deleted_profile_comes_back_whole_for_thirty_days() {
    let (mut store, _) = with_class("Mei,A\nBen,B");
    let mei = play(&mut store, "Mei", 2, 0);
    let (history, after) =
        (store.history(&mei), |days: i64| Timestamp::now() + SignedDuration::from_hours(24 * days));
    store.delete_profile(&mei);
    store.create_profile("Mei").unwrap();
    let deleted = store.deleted_profiles(after(29)).remove(0);
    let back = store.restore(&deleted).unwrap();
    assert_eq!(
        (names(&mut store), store.history(&back).len()),
        (vec!["Mei (2) A".into(), "Ben B".into()], history.len())
    );
    assert_eq!(store.deleted_profiles(after(0)), []);

    store.delete_profile(&back);
    assert_eq!(
        (store.deleted_profiles(after(30)), store.deleted_profiles(after(0))),
        (vec![], vec![])
    );
}

#[test]
fn namesakes_keep_their_numbers_when_the_list_is_reordered_or_the_class_renamed() {
    let (mut store, class) = with_class("No,Name,Group\n3,Amy,A\n12,Amy,B");
    assert_eq!(add(&mut store, &class, "No,Name,Group\n12,Amy,D\n03,Amy,C").added, 0);
    let other = store.create_class("5C", class.rules).unwrap();
    add(&mut store, &other, "Amy");
    let other = store.rename_class(&other, "6C").unwrap();
    assert_eq!(add(&mut store, &other, "Amy").added, 0);
    assert_eq!(names(&mut store), ["Amy C", "Amy (12) D", "Amy (5C)"]);
}

#[test]
fn marks_and_files_never_go_to_a_namesake_in_another_class() {
    let (mut store, class) = with_class("Amy");
    let other = store.create_class("Owls", class.rules).unwrap();
    add(&mut store, &other, "Amy");
    [&class, &other].into_iter().for_each(|it| _ = print(&mut store, it, &["Amy"]));
    assert!(mark(&mut store, "Name,1\nAmy,✓").complaints[0].contains("which class"));
    assert_eq!(mark(&mut store, "Name,Class,1\nAmy,owls,✓").answers, 1);

    let (folder, mut home) = (tempfile::tempdir().unwrap(), Store::in_memory());
    let amy = play(&mut home, "Amy", 2, 0);
    export_into(&mut home, &amy, folder.path()).unwrap();
    let mut import = |class| import_from(&mut store, &[folder.path().into()], class, English);
    assert!(import(None).complaints[0].contains("which class"));
    import(Some(&other));
    let Report(rows) = Report::read(&mut store, None);
    assert_eq!(
        Vec::from_iter(rows.iter().map(|it| (it.played, it.marks))),
        [(0, (0, 0)), (2, (1, 1))]
    );
}

#[test]
fn pupils_who_never_named_their_profiles_stay_apart_and_no_export_replaces_their_files() {
    let (folder, (mut store, class)) = (tempfile::tempdir().unwrap(), with_class("Amy"));
    let teacher = play(&mut store, "Player", 1, 0);
    for hands in [2, 3] {
        let mut home = Store::in_memory();
        let pupil = play(&mut home, "Player", hands, 10 * hands);
        export_into(&mut home, &pupil, folder.path()).unwrap();
    }
    let first = folder.path().join("Player.24profile");
    assert!(export_to(&mut store, &teacher, &first, false).is_err());
    for _ in 0..2 {
        import_from(&mut store, &[folder.path().into()], Some(&class), English);
    }
    let Report(rows) = Report::read(&mut store, None);
    assert_eq!(
        (Vec::from_iter(rows.iter().map(|it| it.played)), store.history(&teacher).len()),
        (vec![0, 3, 2], 1)
    );
}

#[test]
fn a_gradebooks_total_is_no_tick_and_a_corrected_answer_is_judged_again() {
    let (mut store, class) = with_class("Amy");
    let hand = print(&mut store, &class, &["Amy"]).1[0].puzzles[0].hand;
    let stale = store.sheets().remove(0);
    assert_eq!(mark(&mut store, "No,Name,Mark,1,2\n1,Amy,1,1+1,✓").sheets[0].score(), (1, 2));
    assert!(mark(&mut store, "Name,Question,Correct\nAmy,2,maybe").complaints[0].contains("maybe"));
    let right = solve(hand, &class.rules).remove(0).to_string();
    let corrected = mark(&mut store, &format!("Name,Question,Answer,Correct\nAmy,1,{right},false"));
    assert_eq!(corrected.sheets[0].score(), (2, 2));

    // Neither a bare tick nor a window that read the sheet earlier loses anything.
    mark(&mut store, "Name,1\nAmy,✓");
    store.save_marks([(&stale, 3)]);
    assert_eq!(store.sheets(), corrected.sheets);
}

#[test]
fn a_name_means_the_sheet_of_the_set_being_marked_and_two_rows_for_one_sheet_mark_nothing() {
    let (mut store, class) = with_class("No,Name\n1,Amy\n2,王伟\n3,王伟");
    let (order, monday) = print(&mut store, &class, &["Amy", "王伟"]);
    let later = Order { seed: 99, ..order };
    let friday = worksheet::sheets(&later, &Progress::default()).unwrap();
    keep_sheets(
        &mut store,
        &later,
        &friday,
        Timestamp::UNIX_EPOCH + SignedDuration::from_hours(96),
    );
    let grid = Grid::of_text("table".into(), "Name,1\nAmy,✓\n王伟,✓\n王伟,x", English).unwrap();
    let answers = read_answers(&grid, English).unwrap();
    for (saved_at, sheet) in [(Some(Timestamp::UNIX_EPOCH), &monday[0]), (None, &friday[0])] {
        let marking =
            mark_table(&mut store, &answers, &Scope { saved_at, ..Scope::default() }, English);
        assert_eq!(Vec::from_iter(marking.sheets.iter().map(|it| &it.code)), [&sheet.code]);
        assert_eq!(marking.complaints.iter().filter(|it| it.contains("answered twice")).count(), 2);
    }
}

#[test]
fn a_pupil_who_is_brought_back_has_their_old_place_on_the_list() {
    let (mut store, class) = with_class("Amy\nBen\nChen");
    for name in ["Amy", "Chen"] {
        let profile = store.holder_of(name).unwrap();
        store.delete_profile(&profile);
    }
    add(&mut store, &class, "Dora");
    for deleted in store.deleted_profiles(Timestamp::now()) {
        store.restore(&deleted).unwrap();
    }
    assert_eq!(names(&mut store), ["Amy", "Ben", "Dora", "Chen"]);
}
