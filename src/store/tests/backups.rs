//! Backups, and the journal of a network folder.

use jiff::{ToSpan, civil::Date};

use super::*;
use crate::store::backups::back_up;

fn today() -> Date {
    jiff::ZonedDateTime::now().date()
}

fn days_ago(days: i64) -> Date {
    today() - days.days()
}

fn names(folder: &TempDir, start: &str) -> Vec<String> {
    let all = contents(folder).into_keys().map(|name| name.into_string().unwrap());
    all.filter(|name| name.starts_with(start)).collect()
}

#[test]
fn the_last_five_days_are_kept_and_a_damaged_file_replaces_none() {
    let folder = folder_with_wins(3);
    (0..7).rev().for_each(|days| back_up(folder.path(), days_ago(days)).unwrap());
    let expected = (0..5).rev().map(|days| format!("progress-{}.backup", days_ago(days)));
    assert_eq!(names(&folder, ""), Vec::from_iter(expected.chain([file::NAME.into()])));

    for damage in ["", "shopping list"] {
        fs::write(file_in(&folder), damage).unwrap();
        let before = contents(&folder);
        assert_eq!(back_up(folder.path(), today()), Err(Trouble::Damaged));
        assert!(contents(&folder) == before);
    }
}

#[test]
fn closing_backs_up_what_was_just_played() {
    let folder = folder_with_wins(1);
    let keeper = BackupKeeper::start(folder.path().into(), today);
    fill(&folder, 4);
    drop(keeper);
    fs::rename(folder.path().join(&names(&folder, "progress-")[0]), file_in(&folder)).unwrap();
    assert_eq!(played_on_disk(&folder), 4);
}

#[test]
fn the_newest_sound_backup_outlasts_new_ones_and_comes_back() {
    let folder = tempdir().unwrap();
    for wins in 1..=3 {
        fill(&folder, wins);
        back_up(folder.path(), days_ago(3 - wins)).unwrap();
    }
    assert!(open(&folder).0.rescue(today()).is_none());
    fs::write(folder.path().join(format!("progress-{}.backup", today())), "spoilt").unwrap();
    fs::write(file_in(&folder), "").unwrap();

    let (mut store, player) = open(&folder);
    assert!(matches!(store.take_notice(), Some(Notice::SetAside(_))));
    save(&mut store, &player, &win(9));
    (0..7).for_each(|days| back_up(folder.path(), days_ago(-days)).unwrap());
    assert!(store.rescue(days_ago(-9)).is_none());
    let rescue = store.rescue(days_ago(-6)).unwrap();
    assert_eq!(rescue.made_on, days_ago(1));

    assert!(store.bring_back(&rescue) && store.rescue(today()).is_none());
    let player = store.current_profile();
    assert_eq!(store.history(&player), [0, 1].map(win));
    assert!(!store.bring_back(&rescue), "another copy may offer it too");
    assert_eq!((store.is_saving(), played(&mut store, &player)), (true, 2));
    drop(store);
    fs::rename(folder.path().join(&names(&folder, "replaced-")[0]), file_in(&folder)).unwrap();
    let (mut store, player) = open(&folder);
    assert_eq!(store.history(&player), [win(9)]);
}

#[test]
fn a_database_that_has_gone_gets_its_backup_offered_too() {
    let folder = folder_with_wins(2);
    back_up(folder.path(), today()).unwrap();
    fs::remove_file(file_in(&folder)).unwrap();
    let (mut store, player) = open(&folder);
    assert!(store.is_blank());
    save(&mut store, &player, &win(9));
    assert!(!store.is_blank());
    back_up(folder.path(), today()).unwrap();
    let rescue = store.rescue(today()).unwrap();
    assert!(store.bring_back(&rescue));
    let player = store.current_profile();
    assert_eq!(played(&mut store, &player), 2);
}

#[test]
fn a_backup_made_between_two_mishaps_never_displaces_a_fuller_one() {
    let folder = folder_with_wins(3);
    for _ in 0..2 {
        back_up(folder.path(), today()).unwrap();
        fs::write(file_in(&folder), "shopping list").unwrap();
        drop(open(&folder));
    }
    assert_eq!(names(&folder, "rescue-").len(), 2);
    let (mut store, _) = open(&folder);
    let rescue = store.rescue(today()).unwrap();
    assert_eq!((rescue.holds.players, rescue.holds.hands), (1, 3));
    assert!(store.bring_back(&rescue) && store.rescue(today()).is_none());
}

#[test]
fn a_network_folder_has_no_log_and_each_commit_is_in_the_file() {
    if let Some(folder) = folder_of_child() {
        let (mut store, player) = open(&folder);
        save(&mut store, &player, &win(3));
        assert_eq!(store.take_notice(), None);
        assert_eq!(Vec::from_iter(contents(&folder).into_keys()), [file::NAME]);
        return std::mem::forget(store);
    }
    let (folder, name) =
        (crashed_folder(3), "backups::a_network_folder_has_no_log_and_each_commit_is_in_the_file");
    assert_passes(child(&[], name, &folder).env(network::OVERRIDE, "1").spawn().unwrap());
    assert_eq!(played_on_disk(&folder), 4);
}
