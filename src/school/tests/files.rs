//! Profiles that are carried as files.

use std::path::Path;

use super::*;
use crate::store::{Archive, ArchiveError, Arrival};

fn take_in(store: &mut Store, archive: Archive, profile: &Profile) {
    store.import(vec![Arrival { archive, profile: profile.clone(), seat: None }]);
}

/// Saves the file of someone who played so many hands on a computer of their own.
fn from_home(folder: &Path, name: &str, hands: i64) -> (Store, Profile) {
    let mut home = Store::in_memory();
    let profile = play(&mut home, name, hands, 100 * hands);
    export_into(&mut home, &profile, folder).unwrap();
    (home, profile)
}

fn bring(store: &mut Store, path: &Path, class: Option<&str>, replies: &[Reply]) -> Outcome {
    let class = class.map(|name| super::class(store, name));
    import(store, &Import::of_profiles(&[path.into()], class, English), replies)
}

fn played(store: &mut Store) -> Vec<u64> {
    report(store, None).0.iter().map(|row| row.played).collect()
}

#[test]
fn two_amys_files_never_merge_into_one_record() {
    let (folder, mut store) = (tempfile::tempdir().unwrap(), with_class("Amy"));
    let (mut home, amy) = from_home(folder.path(), "Amy", 1);
    from_home(folder.path(), "Amy", 2);
    bring(&mut store, folder.path(), None, &[]).asks(&["Amy in 4B"; 2]);
    assert_eq!(played(&mut store), [0]);

    bring(&mut store, &folder.path().join("Amy.24profile"), None, &[]).asks(&[]);
    bring(&mut store, folder.path(), Some("4B"), &[]).asks(&["Amy-2.24profile There is Amy"]);
    bring(&mut store, folder.path(), Some("4B"), &[row("Amy-2.24profile", RowReply::Another)])
        .asks(&[]);
    assert_eq!(played(&mut store), [1, 2]);

    // From now on each file is known by its id, whatever its name.
    play(&mut home, "Amy", 3, 900);
    let renamed = home.rename_profile(&amy, "Amy the Great").unwrap();
    export_into(&mut home, &renamed, folder.path()).unwrap();
    bring(&mut store, folder.path(), None, &[]).asks(&[]);
    assert_eq!(played(&mut store), [4, 2]);
}

#[test]
fn a_file_that_went_to_the_wrong_child_is_taken_back_and_erasing_him_spares_its_owner() {
    let (folder, mut store) = (tempfile::tempdir().unwrap(), with_class("Amy\nBen"));
    let (amy, ben) = (play(&mut store, "Amy", 2, 0), play(&mut store, "Ben", 1, 50));
    export_into(&mut store, &amy, folder.path()).unwrap();
    let to_ben = [row("Amy.24profile", RowReply::Pupil(ben.id))];
    let before = store.progress(&ben, &Preset::WholeNumbers.rules()).score;
    bring(&mut store, folder.path(), None, &to_ben).asks(&[]);
    assert_eq!(played(&mut store), [2, 3]);
    store.undo();
    let after = store.progress(&ben, &Preset::WholeNumbers.rules()).score;
    assert_eq!((played(&mut store), after), (vec![2, 1], before));

    bring(&mut store, folder.path(), None, &to_ben).asks(&[]);
    store.erase(&[ben]);
    assert_eq!(played(&mut store), [2]);
}

#[test]
fn files_from_computers_with_one_image_stay_two_childrens() {
    let (folder, mut store) = (tempfile::tempdir().unwrap(), with_class("Amy"));
    let image = Store::in_memory().current_profile();
    for (name, hands) in [("Dan", 1), ("Eve", 2)] {
        let mut home = Store::in_memory();
        home.switch_to(&Profile { name: name.into(), ..image.clone() });
        let profile = play(&mut home, name, hands, 100 * hands);
        export_into(&mut home, &profile, folder.path()).unwrap();
    }
    bring(&mut store, folder.path(), Some("4B"), &[]).asks(&["Eve.24profile There is Dan"]);
    bring(&mut store, folder.path(), Some("4B"), &[row("Eve.24profile", RowReply::Another)])
        .asks(&[]);
    bring(&mut store, folder.path(), Some("4B"), &[]).asks(&[]);
    assert_eq!(played(&mut store), [0, 1, 2]);
    store.undo();
    assert_eq!(seats(&mut store), ["Amy/4B", "Dan/4B"]);
}

#[test]
fn a_file_never_goes_to_a_namesake_in_another_class() {
    let (folder, mut store) = (tempfile::tempdir().unwrap(), with_class("Amy"));
    add(&mut store, "Owls", "Amy", &[]).asks(&[]);
    from_home(folder.path(), "Amy", 2);
    bring(&mut store, folder.path(), None, &[]).asks(&["Several"]);
    bring(&mut store, folder.path(), Some("Owls"), &[]).asks(&[]);
    assert_eq!(played(&mut store), [0, 2]);
}

#[test]
fn pupils_who_never_named_their_profiles_stay_apart_and_no_export_replaces_their_files() {
    let (folder, mut store) = (tempfile::tempdir().unwrap(), with_class("Amy"));
    let teacher = play(&mut store, "Player", 1, 0);
    for hands in [2, 3] {
        from_home(folder.path(), "Player", hands);
    }
    assert!(
        export_to(&mut store, &teacher, &folder.path().join("Player.24profile"), false).is_err()
    );
    for _ in 0..2 {
        bring(&mut store, folder.path(), Some("4B"), &[]).asks(&[]);
    }
    assert_eq!((played(&mut store), store.history(&teacher).len()), (vec![0, 3, 2], 1));
}

#[test]
fn an_erased_childs_file_is_not_taken_unasked() {
    let (folder, mut store) = (tempfile::tempdir().unwrap(), with_class("Amy\nBen"));
    from_home(folder.path(), "Amy", 2);
    bring(&mut store, folder.path(), None, &[]).asks(&[]);
    let amy = pupil(&mut store, "Amy").profile;
    store.erase(&[amy]);
    bring(&mut store, folder.path(), None, &[]).asks(&["was erased"]);
    bring(&mut store, folder.path(), Some("4B"), &[row("Amy.24profile", RowReply::Keep)]).asks(&[]);
    assert_eq!(played(&mut store), [0, 2]);
}

#[test]
fn play_on_two_computers_merges_with_nothing_lost_or_doubled() {
    let (mut school, mut home) = (with_class("Mei"), Store::in_memory());
    let at_school = play(&mut school, "Mei", 3, 100);
    take_in(&mut home, school.export(&at_school).unwrap(), &at_school);
    let at_home = play(&mut home, "Mei", 4, 300);
    play(&mut school, "Mei", 2, 200);
    let scores = school.progress(&at_school, &Default::default()).score
        + home.history(&at_home)[3..].iter().map(|record| u64::from(record.points)).sum::<u64>();

    let file = home.export(&at_home).unwrap().to_file();
    let mut import = || {
        take_in(&mut school, Archive::from_file(file.as_bytes()).unwrap(), &at_school);
        (school.export(&at_school), school.progress(&at_school, &Preset::WholeNumbers.rules()))
    };
    let once = import();
    assert_eq!(import(), once);
    let latest = home.progress(&at_home, &Preset::WholeNumbers.rules());
    assert_eq!((once.1.played, once.1.score, once.1.streak), (9, scores, latest.streak));
    assert_eq!(
        once.1.rating.map(|rating| rating.value.round()),
        latest.rating.map(|rating| rating.value.round())
    );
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
