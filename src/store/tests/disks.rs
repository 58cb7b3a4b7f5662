//! Disks that cannot be written to. Each test sets one up for a child process.

use std::os::unix::fs::{MetadataExt, PermissionsExt};

use super::*;

/// Plays a win in a store that holds three, and expects to be told that it is not saved.
fn plays_on(folder: impl AsRef<Path>, trouble: Trouble) -> Store {
    let (mut store, player) = open(folder);
    save(&mut store, &player, &win(3));
    assert_eq!(store.take_notice(), Some(trouble.into()));
    assert_eq!((store.is_saving(), store.shows_saved_progress()), (false, true));
    assert_eq!(store.history(&player), [0, 1, 2, 3].map(win));
    assert_eq!(store.take_notice(), None);
    store
}

fn run(words: &[&str], path: &Path) -> bool {
    Command::new(words[0]).args(&words[1..]).arg(path).status().is_ok_and(|status| status.success())
}

#[test]
fn a_folder_without_write_permission() {
    if let Some(folder) = folder_of_child() {
        return drop(plays_on(folder, Trouble::ReadOnly));
    }
    let without_index = crashed_folder(3);
    fs::remove_file(file_in(&without_index).with_extension("db-shm")).unwrap();
    for (folder, file_mode, folder_mode) in [
        (folder_with_wins(3), 0o444, 0o555),
        (folder_with_wins(3), 0o444, 0o755),
        (folder_with_wins(3), 0o644, 0o555),
        (crashed_folder(3), 0o444, 0o555),
        (without_index, 0o444, 0o555),
    ] {
        let chmod = |path: &Path, mode| fs::set_permissions(path, PermissionsExt::from_mode(mode));
        let before = contents(&folder);
        before.keys().for_each(|name| chmod(&folder.path().join(name), file_mode).unwrap());
        chmod(folder.path(), folder_mode).unwrap();
        // Permissions bind root only once it has given up the right to override them.
        let is_root = folder.path().metadata().unwrap().uid() == 0;
        let as_user = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"];
        let wrapper = if is_root { &as_user[..] } else { &[] };
        let name = "disks::a_folder_without_write_permission";
        assert_passes(child(wrapper, name, &folder).spawn().unwrap());
        chmod(folder.path(), 0o755).unwrap();
        assert!(contents(&folder) == before);
    }
}

#[test]
fn a_limit_on_the_size_of_files() {
    if let Some(folder) = folder_of_child() {
        let (mut store, player) = open(folder);
        (3..1000).for_each(|round| save(&mut store, &player, &win(round)));
        assert!(matches!(store.take_notice(), Some(Notice::NotSaving(_))));
        return assert_eq!(played(&mut store, &player), 1000);
    }
    let folder = folder_with_wins(3);
    let limited = ["sh", "-c", r#"trap "" XFSZ; ulimit -f 72; exec "$@""#, "sh"];
    assert_passes(child(&limited, "disks::a_limit_on_the_size_of_files", &folder).spawn().unwrap());
    assert!((3..1000).contains(&played_on_disk(&folder)));
}

#[test]
fn a_small_disk_that_is_read_only_then_full_then_freed() {
    let Some(disk) = folder_of_child() else {
        let (folder, private) = (tempdir().unwrap(), ["unshare", "--map-root-user", "--mount"]);
        let can_mount =
            run(&[&private[..], &["mount", "-t", "tmpfs", "none"]].concat(), folder.path());
        assert!(
            can_mount,
            "this system lets no process mount a disk of its own: pass `-- --skip a_small_disk`"
        );
        let name = "disks::a_small_disk_that_is_read_only_then_full_then_freed";
        return assert_passes(child(&private, name, &folder).spawn().unwrap());
    };
    assert!(run(&["mount", "-t", "tmpfs", "-o", "size=1m", "none"], &disk));
    fill(&disk, 3);
    assert!(run(&["mount", "-t", "tmpfs", "--options-mode=ignore", "-o", "remount,ro"], &disk));
    drop(plays_on(&disk, Trouble::ReadOnly));
    assert!(run(&["mount", "-t", "tmpfs", "--options-mode=ignore", "-o", "remount,rw"], &disk));

    let ballast = disk.join("ballast");
    let fill_up = || fs::write(&ballast, vec![1; 1 << 20]).unwrap_err();
    fill_up();
    let store = plays_on(&disk, Trouble::Full);
    fs::remove_file(&ballast).unwrap();
    drop(store);
    assert_eq!(played_on_disk(&disk), 4, "what waited is saved at closing");

    let (mut store, player) = open(&disk);
    save(&mut store, &player, &win(4));
    fill_up();
    save(&mut store, &player, &win(5));
    assert_eq!((store.take_notice(), played(&mut store, &player)), (Some(Trouble::Full.into()), 6));
    drop(store);
    fs::remove_file(&ballast).unwrap();
    assert!(played_on_disk(&disk) >= 5);
}

#[test]
fn no_folder_at_all() {
    let plain_file = tempfile::NamedTempFile::new().unwrap();
    for folder in [None, Some(plain_file.path())] {
        let mut store = Store::open(folder);
        let player = store.current_profile();
        save(&mut store, &player, &win(0));
        assert_eq!(store.take_notice(), Some(Trouble::NoFolder.into()));
        assert_eq!((played(&mut store, &player), store.shows_saved_progress()), (1, false));
    }
}
