use tempfile::tempdir;

use super::*;

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap().flatten();
    entries.map(|entry| entry.file_name().to_string_lossy().into()).collect()
}

#[test]
fn an_older_file_is_whole_until_the_new_one_is_finished() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("marks.csv");
    fs::write(&path, "older").unwrap();
    let mut unfinished = WholeFile::create(&path, true).unwrap();
    unfinished.write_all(b"newer").unwrap();
    unfinished.sync().unwrap();
    assert_eq!(fs::read(&path).unwrap(), b"older");
    drop(unfinished);
    assert_eq!(names_in(folder.path()), ["marks.csv"]);
    write_whole(b"newer", &path, true).unwrap();
    assert_eq!(fs::read(&path).unwrap(), b"newer");
    assert_eq!(names_in(folder.path()), ["marks.csv"]);
}

#[test]
fn a_file_that_appears_meanwhile_is_not_replaced_unasked() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("week.pdf");
    let file = WholeFile::create(&path, false).unwrap();
    fs::write(&path, "theirs").unwrap();
    assert_eq!(file.finish_with(b"ours").unwrap_err().kind(), ErrorKind::AlreadyExists);
    assert_eq!(fs::read(&path).unwrap(), b"theirs");
    assert_eq!(names_in(folder.path()), ["week.pdf"]);
}

#[test]
fn the_games_own_names_are_refused() {
    let folder = tempdir().unwrap();
    let write = |name: &str| write_whole(b"text", &folder.path().join(name), true);
    write("window.json").unwrap();
    fs::write(folder.path().join("progress.db"), "").unwrap();
    for name in [
        "progress.db",
        "Progress.DB",
        "progress.db-wal",
        "progress.db-shm",
        "progress-2026-03-14.backup",
        "rescue-2026-03-14-of-2026-03-13-1.backup",
        "damaged-2026-03-14-1.db",
        "replaced-2026-03-14-1.db-wal",
        "window.json",
    ] {
        let cause = why_not_written(&write(name).unwrap_err(), Language::English);
        assert!(cause.contains("choose another name"), "{name}: {cause}");
    }
    write("progress.csv").unwrap();
}

#[test]
#[cfg(unix)]
fn links_are_written_through_and_access_is_kept() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    let mode = |name: &str| path(name).metadata().unwrap().permissions().mode() & 0o777;
    symlink("real", path("link")).unwrap();
    write_whole(b"first", &path("link"), true).unwrap();
    fs::write(path("plain"), "").unwrap();
    assert_eq!(mode("real"), mode("plain"));

    fs::set_permissions(path("real"), fs::Permissions::from_mode(0o640)).unwrap();
    write_whole(b"second", &path("link"), true).unwrap();
    assert!(path("link").is_symlink());
    assert_eq!((fs::read(path("real")).unwrap(), mode("real")), (b"second".into(), 0o640));

    symlink("loop", path("loop")).unwrap();
    symlink("progress.db-wal", path("log")).unwrap();
    for name in ["loop", "log", "absent/", "."] {
        assert!(write_whole(b"text", &path(name), true).is_err(), "{name}");
    }
    assert_eq!(names_in(folder.path()).len(), 5);
}
