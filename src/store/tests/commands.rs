//! What a command does to the file: it saves or says that it did not, checks first, and backs up.

use super::*;

fn command(folder: impl AsRef<Path>) -> Store {
    Store::open_for_command(Some(folder.as_ref()))
}

fn classes_on_disk(folder: impl AsRef<Path>) -> usize {
    command(folder).classes().len()
}

#[test]
fn a_change_that_a_lock_kept_out_is_not_saved_behind_the_users_back() {
    let folder = folder_with_wins(1);
    let mut store = command(&folder);
    store.backing.db().busy_timeout(Duration::ZERO).unwrap();
    let other = Connection::open(file_in(&folder)).unwrap();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    store.create_class("4B", Rules::default()).unwrap();
    assert!(matches!(store.take_notice(), Some(Notice::NotSaving(_))));
    drop(other);
    drop(store);
    assert_eq!(classes_on_disk(&folder), 0);
}

#[test]
fn a_large_file_holds_the_change_itself_afterwards_and_has_a_backup() {
    let folder = folder_with_wins(6000);
    assert!(fs::metadata(file_in(&folder)).unwrap().len() > 512 * 1024);
    command(&folder).create_class("4B", Rules::default()).unwrap();
    let files = contents(&folder);
    let names = Vec::from_iter(files.keys().map(|name| name.to_str().unwrap()));
    assert!(matches!(names[..], [backup, file::NAME] if backup.ends_with(".backup")), "{names:?}");
    for bytes in files.values() {
        let alone = tempdir().unwrap();
        fs::write(file_in(&alone), bytes).unwrap();
        assert_eq!((classes_on_disk(&alone), played_on_disk(&alone)), (1, 6000));
    }
}

#[test]
fn a_large_damaged_file_is_not_written_to() {
    let (folder, bytes) = super::damage::large_damaged_folder();
    let mut store = command(&folder);
    store.create_class("4B", Rules::default()).unwrap();
    let Some(Notice::SetAside(kept)) = store.take_notice() else { panic!("it was not set aside") };
    assert!(fs::read(kept).unwrap() == bytes);
}

#[test]
fn one_unknown_value_costs_its_row_and_not_the_school() {
    for change in [
        "UPDATE records SET technique = 'origami' WHERE number = 1",
        "UPDATE records SET mode = 'origami' WHERE number = 1",
        "UPDATE tallies SET technique = 'origami'",
        "UPDATE ledgers SET rules = '{\"cards\":99}'",
        "UPDATE classes SET rules = '[]'",
    ] {
        let folder = folder_with_wins(3);
        command(&folder).create_class("4B", Rules::default()).unwrap();
        Connection::open(file_in(&folder)).unwrap().execute_batch(change).unwrap();
        let (mut store, player) = open(&folder);
        store.history(&player);
        store.statistics(&player, &Rules::default());
        store.export(&player).unwrap();
        let found = (store.standing(&player).played, store.classes().len(), store.take_notice());
        assert_eq!(found, (3, 1, None), "{change}");
    }
}

#[cfg(unix)]
#[test]
fn the_folder_and_all_in_it_are_closed_to_other_users() {
    use std::os::unix::fs::PermissionsExt;
    let folder = folder_with_wins(1);
    let mode = |path: &Path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    fs::set_permissions(&folder, fs::Permissions::from_mode(0o755)).unwrap();
    fs::set_permissions(file_in(&folder), fs::Permissions::from_mode(0o644)).unwrap();
    command(&folder).create_class("4B", Rules::default()).unwrap();
    let (mut store, player) = open(&folder);
    save(&mut store, &player, &win(2));
    assert_eq!(mode(folder.path()), 0o700);
    for name in contents(&folder).keys() {
        assert_eq!(mode(&folder.path().join(name)), 0o600, "{name:?}");
    }
}
