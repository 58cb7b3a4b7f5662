//! Erased means gone from every file in the data folder.

use std::fs;
use std::path::Path;

use super::*;
use crate::store::KeptRoom;

const NAME: &str = "Zebedee Quill";

fn files_with_the_name(folder: &Path) -> Vec<String> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let has_name = |path: &std::path::PathBuf| {
        String::from_utf8_lossy(&fs::read(path).unwrap()).to_lowercase().contains("zebedee")
    };
    paths.filter(has_name).map(|path| path.display().to_string()).collect()
}

/// He is on a sheet, in a room, in steps that can be undone, and in two backups.
fn school_in(folder: &Path) -> (Store, Profile) {
    let mut store = Store::open_for_command(Some(folder));
    add(&mut store, "4B", &format!("Amy\n{NAME}"), &[]).asks(&[]);
    let profile = play(&mut store, NAME, 2, 0);
    let mut by_name_only = order_for(&mut store, "4B", 1);
    by_name_only.pupils[1].profile = None;
    let deleted = keep(&mut store, &by_name_only, 1);
    crate::school::sets::delete(&mut store, deleted[0].set());
    print(&mut store, "4B", 2);
    mark(&mut store, &format!("Name,1\nAmy,✓\n{NAME},x"), &[]).asks(&[]);
    let seats = serde_json::json!([{ "name": NAME, "profile": profile.id }, { "name": "Amy" }]);
    let json =
        serde_json::json!({ "seats": seats, "ways": [{ "names": [NAME, "Amy"] }] }).to_string();
    store.save_room(1, Some(KeptRoom { at: Timestamp::now(), is_open: false, json }), Vec::new());
    drop(store);
    let backup =
        files_with_the_name(folder).into_iter().find(|file| file.ends_with(".backup")).unwrap();
    fs::copy(backup, folder.join("progress-2020-01-01.backup")).unwrap();
    assert_eq!(files_with_the_name(folder).len(), 3);
    (Store::open(Some(folder)), profile)
}

#[test]
fn erasing_leaves_the_name_in_no_file_and_the_others_as_they_were() {
    let folder = tempfile::tempdir().unwrap();
    let (mut store, profile) = school_in(folder.path());
    assert!(store.erase(std::slice::from_ref(&profile)).is_empty());
    assert_eq!(files_with_the_name(folder.path()), [""; 0]);
    assert_eq!(marks(&mut store), [(1, 1)]);
    store.undo();
    store.undo();
    store.switch_to(&profile);
    assert_eq!(
        (seats(&mut store), marks(&mut store), store.sheets().len()),
        (vec!["Amy/4B".into()], vec![(0, 0)], 2)
    );
    assert!(store.latest_room().unwrap().json.contains("Amy"));
}

#[test]
fn a_deleted_profile_is_erased_by_itself_on_day_thirty() {
    let folder = tempfile::tempdir().unwrap();
    let (mut store, profile) = school_in(folder.path());
    store.delete_profile(&profile);
    store.sweep(Timestamp::now() + SignedDuration::from_hours(24 * 29));
    assert!(!files_with_the_name(folder.path()).is_empty());
    store.sweep(Timestamp::now() + SignedDuration::from_hours(24 * 30));
    assert_eq!(files_with_the_name(folder.path()), [""; 0]);
}
