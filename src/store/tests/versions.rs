//! Files from earlier and later releases.

use jiff::civil::date;

use super::*;
use crate::play::{
    Achievement, Context, Ending, Event, Measure, Milestone, Now, Session, Skill, StopId, Task,
    ThemeName,
};

fn five_cards() -> Rules {
    let rules = Rules::default().with_target(-36).unwrap().with_cards(5).unwrap();
    rules.with_range(0..=13).unwrap().with_operators("+-*".parse().unwrap()).with_fractions(false)
}

/// The second profile's settings in the version 1 file: none is at its default.
fn version_1_settings() -> Settings {
    #[allow(clippy::needless_update, reason = "later settings take their defaults")]
    Settings {
        language: Some(Language::TraditionalChinese),
        theme: ThemeName::HighContrast,
        text_percent: 150,
        music_percent: 20,
        effects_percent: 30,
        muted: true,
        reduced_motion: true,
        dead_end_notice: true,
        level: Some(Level::ALL[2]),
        rules: five_cards(),
        keys: [("hint".into(), 'j')].into(),
        taught: true,
        ..Settings::default()
    }
}

/// Its history: every mode, level and technique that version 1 knew.
fn version_1_history() -> Vec<Record> {
    let record = |index: usize| Record {
        mode: Mode::ALL[index],
        level: Level::ALL[index % 5],
        technique: Technique::ALL[index],
        hints: index as u32,
        saw_answers: index == 2,
        rating: Some(Rating { value: 1000.5 + index as f64, deviation: 90.25 }),
        daily: (index == 1).then_some((date(2027, 1, 15), 4)),
        ..win(index as i64)
    };
    let hand = Hand::new(&[0, 13, 1, 4, 9]).unwrap();
    (0..7).map(record).chain([Record { rules: five_cards(), hand, ..loss(7) }]).collect()
}

fn open_fixture(version: u32) -> (TempDir, Store, Profile) {
    let folder = tempdir().unwrap();
    let fixture = format!("{}/tests/fixtures/version-{version}.db", env!("CARGO_MANIFEST_DIR"));
    fs::write(file_in(&folder), fs::read(fixture).unwrap()).unwrap();
    let (store, profile) = open(&folder);
    (folder, store, profile)
}

#[test]
fn a_version_1_file_opens_whole() {
    let (_folder, mut store, mei) = open_fixture(1);
    assert_eq!((mei.name.as_str(), store.take_notice()), ("小美", None));
    assert_eq!(store.settings(&mei), version_1_settings());
    assert_eq!(store.saved_game(&mei).as_deref(), Some("7"));
    assert_eq!(store.history(&mei), version_1_history());
    assert_eq!(store.recent(&mei, &five_cards(), 9), version_1_history()[7..]);
    let rating = version_1_history()[6].rating;
    let expected = Progress { score: 70, played: 8, streak: 1, rating, best_sprint: 11 };
    assert_eq!(store.progress(&mei, &Rules::default()), expected);
    let statistics = store.statistics(&mei, &Rules::default());
    assert_eq!((statistics.won, statistics.hands_solved, statistics.ratings.len()), (7, 1, 7));
    assert_eq!(
        store.daily_calendar(&mei)[&date(2027, 1, 15)],
        DailyDay { played: 1, solved: 1, kept: true }
    );
    assert_eq!(store.itinerary(&mei), Default::default());
    assert_eq!(store.collection(&mei, &Rules::default())[&win(0).hand.sorted()].ways, 1);

    let first = store.profile_named("Player").unwrap();
    save(&mut store, &first, &win(100));
    assert_eq!((store.history(&first), store.is_saving()), (vec![win(99), win(100)], true));
}

#[test]
fn old_records_claim_nothing_that_they_did_not_record() {
    let (_folder, mut store, mei) = open_fixture(4);
    let rated = Some(Rating::default());
    save(&mut store, &mei, &Record { rating: rated, ..loss(20) });
    save(&mut store, &mei, &Record { rating: rated, mode: Mode::Practise, ..loss(21) });
    let history = store.history(&mei);
    assert!(history.iter().all(|record| record.evidence.is_none()));
    let counted = store.endings(&mei, Timestamp::MIN..Timestamp::MAX);
    for ending in Ending::ALL {
        let hands = history.iter().filter(|record| record.ending() == Some(ending)).count();
        assert_eq!(counted.of(ending), hands as u64, "{ending:?}");
    }
    let last_two = Vec::from_iter(
        history.iter().filter(|record| (20..22).contains(&record.round)).map(Record::ending),
    );
    assert_eq!(last_two, [Some(Ending::Missed), None]);
    assert_eq!((counted.of(Ending::ByTrying), counted.of(Ending::PassedOver)), (0, 0));
    assert_eq!(store.said(&mei), []);
}

#[test]
fn play_from_before_achievements_earns_them_once() {
    let (_folder, mut store, mei) = open_fixture(1);
    let mut launch = || {
        let history = &mut ProfileHistory { store: &mut store, profile: &mei };
        let context = &mut Context { history, now: Now::of_system() };
        let (_, events) = Session::open(&Default::default(), &Default::default(), 1, context);
        events
            .into_iter()
            .find_map(|event| if let Event::Awarded(earned) = event { Some(earned) } else { None })
    };
    let names: Vec<_> = launch().unwrap().into_iter().map(Achievement::name).collect();
    assert_eq!((names, launch()), (vec!["first-win", "sprint"], None));
}

/// What the version 2 file adds to the second profile of the version 1 file.
fn version_2_milestones() -> [Milestone; 5] {
    let stop = |key| StopId::with_key(key).unwrap();
    let (hand, solution) = (win(0).hand, "8/(3-8/3)".into());
    [
        Milestone::Stars(stop("add"), 2),
        Milestone::Stars(stop("three-eights"), 0),
        Milestone::Achievement(Achievement::named("famous").unwrap(), win(0).at),
        Milestone::KeptDay(date(2027, 1, 16)),
        Milestone::Way { rules: Rules::default(), hand, solution, of: 1 },
    ]
}

#[test]
fn a_version_2_file_opens_whole() {
    let (_folder, mut store, mei) = open_fixture(2);
    let (_upgraded_folder, mut upgraded, same_mei) = open_fixture(1);
    version_2_milestones().into_iter().for_each(|milestone| upgraded.note(&same_mei, milestone));
    assert_eq!((store.take_notice(), store.history(&mei)), (None, version_1_history()));
    assert_eq!(store.itinerary(&mei), upgraded.itinerary(&same_mei));
    assert_eq!(store.itinerary(&mei).next_stop().stop().key, "three-eights");
    assert_eq!(store.achievements(&mei).into_values().collect::<Vec<_>>(), [win(0).at]);
    assert_eq!(store.measure(&mei, Measure::DaysInARow), 2);
}

#[test]
fn a_version_3_file_opens_whole() {
    let (_folder, mut store, mei) = open_fixture(3);
    assert_eq!((store.take_notice(), store.history(&mei)), (None, version_1_history()));
    assert_eq!(store.current_class(), Some(Class { name: "4B".into(), rules: Rules::default() }));
    assert_eq!(store.preference(Preference::Pin).as_deref(), Some("1234"));
    let sheet = store.sheets().remove(0);
    assert_eq!(
        (sheet.code.as_str(), sheet.profile, sheet.score()),
        ("XXP4-01", Some(mei.id), (1, 2))
    );
    assert_eq!(sheet.questions[0].mark.as_ref().unwrap().answer, "1+1");

    let ben = store.deleted_profiles(sheet.at).remove(0);
    store.restore(&ben.profile).unwrap();
    let seats = store
        .pupils(None)
        .into_iter()
        .map(|pupil| [pupil.profile.name, pupil.seat.group, pupil.seat.number].join(" "));
    assert_eq!(seats.collect::<Vec<_>>(), ["小美 A 7", "Ben B 8"]);
}

#[test]
fn a_version_5_file_opens_whole_and_its_last_changes_can_be_undone() {
    let (_folder, mut store, _) = open_fixture(5);
    let seats = |store: &mut Store| {
        let words = |pupil: Pupil| {
            format!(
                "{} {}{}",
                pupil.profile.name,
                pupil.seat.class,
                pupil.class_left.unwrap_or_default()
            )
        };
        Vec::from_iter(store.everyone().into_iter().map(words))
    };
    assert_eq!(
        (seats(&mut store), store.sheets().len()),
        (vec!["Amy 5B".into(), "Ben 4B".into(), "Player ".into()], 0)
    );
    for deed in [Deed::DeleteSet, Deed::NewYear, Deed::Remove, Deed::Merge] {
        assert_eq!(store.last_deed().map(|(last, _)| last), Some(deed));
        store.undo();
    }
    assert_eq!(seats(&mut store), ["Amy 4B", "Amy (12) 4B", "Ben 4B", "Player "]);
    let sheets = store.sheets().into_iter().map(|sheet| (sheet.name.clone(), sheet.score()));
    assert_eq!(Vec::from_iter(sheets)[1], ("Amy (12)".into(), (1, 2)));
    assert_eq!(store.take_notice(), None);
}

#[test]
fn a_version_6_file_opens_whole_and_its_evidence_travels_in_a_profile_file() {
    let (_folder, mut source, player) = open_fixture(6);
    let archive = Archive::from_file(source.export(&player).unwrap().to_file().as_bytes()).unwrap();
    let mut copy = Store::in_memory();
    copy.import(vec![Arrival { archive, profile: player.clone(), seat: None }]);
    for mut store in [source, copy] {
        let [record] = &store.history(&player)[..] else { panic!("not one record") };
        let evidence = record.evidence.clone().unwrap();
        assert_eq!(
            (evidence.ending, evidence.way.as_deref()),
            (Some(Ending::Alone), Some("4*7-(2+2)"))
        );
        let slips = Vec::from_iter(evidence.tries.said.iter().map(|said| said.slips.len()));
        assert_eq!((slips, store.take_notice()), (vec![1, 0, 0], None));
    }
}

#[test]
fn a_version_7_file_opens_whole_and_erasing_a_pupil_takes_their_password_and_set_work() {
    let (_folder, mut store, _) = open_fixture(7);
    let amy = store.holder_of("Amy").unwrap();
    let [work] = &store.work_set_for(&amy)[..] else { panic!("not one piece of work") };
    let task = Task::of_skill(Skill::Fact("2×7".parse().unwrap()));
    assert_eq!((work.due, &work.assignment), (date(2030, 1, 15), &Assignment::on_screen(task, 10)));
    assert!(store.password_of(amy.id).is_some());
    store.erase(&[amy]);
    let query = "SELECT (SELECT count(*) FROM passwords) + (SELECT count(*) FROM set_work_pupils)";
    assert_eq!(store.read(|db| db.query_row(query, [], |row| row.get::<_, i64>(0))), 2, "Ben's");
}

#[test]
fn a_version_1_profile_file_imports_whole() {
    let file = include_bytes!("../../../tests/fixtures/version-1.24profile");
    let ((_folder, mut source, same_mei), mut store) = (open_fixture(3), Store::in_memory());
    let archive = Archive::from_file(file).unwrap();
    let mei = archive.profile();
    store.import(vec![Arrival { archive, profile: mei.clone(), seat: None }]);
    assert_eq!((mei.name.as_str(), store.settings(&mei)), ("小美", version_1_settings()));
    assert_eq!(store.history(&mei), version_1_history());
    assert_eq!(store.itinerary(&mei), source.itinerary(&same_mei));
    assert_eq!(store.achievements(&mei), source.achievements(&same_mei));
    assert_eq!(
        store.progress(&mei, &Rules::default()),
        source.progress(&same_mei, &Rules::default())
    );
}

fn upgrade(folder: &TempDir) -> Connection {
    let db = Connection::open(file_in(folder)).unwrap();
    db.execute_batch("PRAGMA user_version = 999; ALTER TABLE records RENAME TO hands").unwrap();
    db
}

#[test]
fn a_newer_file_is_left_untouched() {
    for leaves_log in [false, true] {
        let folder = folder_with_wins(3);
        let no_checkpoint = rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE;
        upgrade(&folder).set_db_config(no_checkpoint, leaves_log).unwrap();
        let mut before = contents(&folder);
        let (mut store, player) = open(&folder);
        save(&mut store, &player, &win(9));
        assert_eq!((store.take_notice(), store.is_saving()), (Some(Notice::Newer), false));
        assert_eq!(store.history(&player), [win(9)]);
        drop(store);
        let mut after = contents(&folder);
        // The log's index holds no data, and is rebuilt by any reader.
        let index = OsString::from(format!("{}-shm", file::NAME));
        assert_eq!(before.remove(&index).is_some(), after.remove(&index).is_some());
        assert!(before == after);
    }
}

#[test]
fn so_is_one_that_a_newer_copy_upgrades_during_play() {
    let folder = folder_with_wins(3);
    let (mut store, player) = open(&folder);
    let newer = upgrade(&folder);
    save(&mut store, &player, &win(9));
    assert_eq!(store.take_notice(), Some(Notice::Newer));
    drop(store);
    assert_eq!(newer.query_row("SELECT count(*) FROM hands", [], |row| row.get(0)), Ok(3));
}
