//! A damaged file is set aside as it was found, and saving goes on in a new one.

use super::*;

const PAGE: usize = 4096;

/// Where the file was moved to, having checked that play goes on and is saved.
fn set_aside_path(mut store: Store, player: &Profile, folder: &TempDir) -> PathBuf {
    let Some(Notice::SetAside(kept)) = store.take_notice() else { panic!("nothing was set aside") };
    save(&mut store, player, &win(-1));
    assert_eq!(store.take_notice(), None);
    drop(store);
    assert_eq!(played_on_disk(folder), 1);
    kept
}

fn assert_set_aside_at_opening(bytes: &[u8]) {
    let folder = tempdir().unwrap();
    fs::write(file_in(&folder), bytes).unwrap();
    let (store, player) = open(&folder);
    assert!(fs::read(set_aside_path(store, &player, &folder)).unwrap() == bytes);
}

fn sound_file(wins: i64) -> Vec<u8> {
    let folder = folder_with_wins(wins);
    fs::read(file_in(&folder)).unwrap()
}

fn with_page_spoilt(bytes: &[u8], page: usize) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    bytes[page * PAGE..][..PAGE].fill(0xA5);
    bytes
}

/// A file too large to check at opening, with its oldest records spoilt.
pub fn large_damaged_folder() -> (TempDir, Vec<u8>) {
    let folder = folder_with_wins(12_000);
    let db = Connection::open(file_in(&folder)).unwrap();
    let leaf = "SELECT min(pageno) FROM dbstat WHERE name = 'records' AND pagetype = 'leaf'";
    let page: u32 = db.query_row(leaf, [], |row| row.get(0)).unwrap();
    drop(db);
    let bytes = with_page_spoilt(&fs::read(file_in(&folder)).unwrap(), page as usize - 1);
    fs::write(file_in(&folder), &bytes).unwrap();
    (folder, bytes)
}

#[test]
fn damage_to_any_page_is_found_at_opening() {
    let sound = sound_file(150);
    assert!(sound.len() / PAGE > 10);
    (0..sound.len() / PAGE)
        .for_each(|page| assert_set_aside_at_opening(&with_page_spoilt(&sound, page)));
}

#[test]
fn so_is_a_file_cut_short_or_of_another_kind() {
    let sound = sound_file(150);
    for length in [0, 1, 16, 100, PAGE, sound.len() - PAGE, sound.len() - 100] {
        assert_set_aside_at_opening(&sound[..length]);
    }
    assert_set_aside_at_opening("shopping list\n".repeat(999).as_bytes());
    for (version, change) in [(1, "DROP TRIGGER count_record"), (0, ""), (-1, "")] {
        let folder = folder_with_wins(1);
        let change = format!("PRAGMA user_version = {version}; {change}");
        Connection::open(file_in(&folder)).unwrap().execute_batch(&change).unwrap();
        assert_set_aside_at_opening(&fs::read(file_in(&folder)).unwrap());
    }
}

#[test]
fn a_spoilt_byte_in_the_header_is_harmless_or_leaves_the_file_whole() {
    let sound = sound_file(3);
    for place in 0..108 {
        let (folder, mut bytes) = (tempdir().unwrap(), sound.clone());
        bytes[place] ^= 0x55;
        fs::write(file_in(&folder), &bytes).unwrap();
        let (mut store, player) = open(&folder);
        match store.take_notice() {
            None => assert_eq!(played(&mut store, &player), 3),
            Some(Notice::SetAside(kept)) => assert!(fs::read(kept).unwrap() == bytes),
            // These bytes hold the version of the file's format, and of its tables.
            _ if matches!(place, 18 | 60..64) => {
                assert!(fs::read(file_in(&folder)).unwrap() == bytes)
            }
            other => panic!("byte {place}: {other:?}"),
        }
    }
}

#[test]
fn the_log_goes_with_the_file() {
    for is_emptied in [false, true] {
        let folder = crashed_folder(3);
        let spoilt = with_page_spoilt(&fs::read(file_in(&folder)).unwrap(), 2);
        let bytes = if is_emptied { Vec::new() } else { spoilt };
        fs::write(file_in(&folder), &bytes).unwrap();
        let log = fs::read(file_in(&folder).with_extension("db-wal")).unwrap();
        let (store, player) = open(&folder);
        let kept = set_aside_path(store, &player, &folder);
        assert!(fs::read(&kept).unwrap() == bytes);
        assert!(fs::read(kept.with_extension("db-wal")).unwrap() == log);
        assert!(kept.with_extension("db-shm").exists());
    }
}

#[test]
fn a_second_damaged_file_does_not_replace_the_first() {
    let folder = tempdir().unwrap();
    let kept = ["first", "second"].map(|text| {
        fs::write(file_in(&folder), text).unwrap();
        let (store, player) = open(&folder);
        set_aside_path(store, &player, &folder)
    });
    assert_eq!(kept.map(|path| fs::read_to_string(path).unwrap()), ["first", "second"]);
}

#[test]
fn damage_that_a_query_meets_later_is_set_aside_too() {
    let (folder, bytes) = large_damaged_folder();
    let (mut store, player) = open(&folder);
    save(&mut store, &player, &win(-2));
    assert_eq!(store.history(&player), []);
    assert!(fs::read(set_aside_path(store, &player, &folder)).unwrap() == bytes);
}

#[test]
fn damage_that_no_query_meets_is_found_in_the_background() {
    let (folder, bytes) = large_damaged_folder();
    let (mut store, player) = open(&folder);
    let deadline = Instant::now() + Duration::from_secs(60);
    while played(&mut store, &player) > 0 && Instant::now() < deadline {
        std::thread::sleep(Duration::from_millis(20));
    }
    assert!(fs::read(set_aside_path(store, &player, &folder)).unwrap() == bytes);
}

#[cfg(unix)]
#[test]
fn the_other_copy_follows_to_the_new_file() {
    let (folder, bytes) = large_damaged_folder();
    let ((mut first, player), (mut second, _)) = (open(&folder), open(&folder));
    first.history(&player);
    save(&mut second, &player, &win(1));
    save(&mut first, &player, &win(2));
    let Some(Notice::SetAside(kept)) = first.take_notice() else { panic!("nothing was set aside") };
    drop((first, second));
    assert_eq!(played_on_disk(&folder), 2);
    assert!(fs::read(kept).unwrap() == bytes);
}
