//! The files that commands write: what they never replace, and what a failure leaves.

use std::fs::{self, File};

use crate::program::Sandbox;

const HANDS: &str = "Hand,Answer\n1 2 3 4,1*2*3*4\n";

fn words(command: &str) -> Vec<&str> {
    command.split(' ').collect()
}

#[test]
fn no_command_replaces_its_input_by_any_name() {
    let sandbox = Sandbox::new();
    sandbox.write("hands", HANDS);
    fs::hard_link(sandbox.path("hands"), sandbox.path("link")).unwrap();
    for command in [
        "solve --file hands --output link",
        "rate --output hands",
        "check --file - --output link",
        "deck --file hands --force --output link",
        "worksheet --file - --force --output hands",
        "worksheet --names hands --force --output new.pdf --keys link",
    ] {
        let input = File::open(sandbox.path("hands")).unwrap();
        let ran = sandbox.command(&words(command)).stdin(input).output().unwrap();
        assert_eq!(ran.status.code(), Some(2), "{command}");
        assert!(String::from_utf8_lossy(&ran.stderr).contains("being read"), "{command}: {ran:?}");
        assert_eq!(fs::read_to_string(sandbox.path("hands")).unwrap(), HANDS);
    }
}

#[test]
fn no_command_replaces_the_games_own_files() {
    let sandbox = Sandbox::new();
    sandbox.write("names.txt", "Amy\nBen\n");
    assert_eq!(sandbox.run(&words("class import --file names.txt --class 4B")).code, 0);
    fs::create_dir(sandbox.path("other")).unwrap();
    fs::copy(sandbox.path("data/progress.db"), sandbox.path("other/renamed")).unwrap();
    for command in [
        "solve 1234",
        "check --hand 1234 1*2*3*4",
        "deal",
        "stats",
        "class report",
        "export --force",
        "worksheet --force",
        "deck --force",
    ] {
        for file in ["data/progress.db", "other/progress.db-wal", "other/renamed"] {
            let ran = sandbox.run(&words(&format!("{command} --output {file}")));
            ran.assert_refused("the game keeps its own data");
        }
    }
    assert!(sandbox.run(&words("class report")).out.contains("Ben"));
}

#[test]
fn input_with_nothing_to_answer_leaves_the_older_results() {
    let sandbox = Sandbox::new();
    sandbox.write("out", "older");
    sandbox.write("hands", "3 3 8.5 8\n");
    for command in ["solve --file hands", "check --file hands --format csv", "solve 3 x"] {
        assert_eq!(sandbox.run(&words(&format!("{command} --output out"))).code, 2);
        assert_eq!(fs::read_to_string(sandbox.path("out")).unwrap(), "older", "{command}");
    }
}

/// Runs a line of shell in which `$0` is the program.
#[cfg(unix)]
fn shell(sandbox: &Sandbox, line: &str) -> std::process::Output {
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", line, env!("CARGO_BIN_EXE_twentyfour")]).current_dir(sandbox.path(""));
    shell.output().unwrap()
}

#[test]
#[cfg(unix)]
fn a_disk_that_fills_leaves_the_older_file_and_no_draft() {
    for command in ["deal -n 500", "worksheet --force", "worksheet --force --keys keys"] {
        let sandbox = Sandbox::new();
        sandbox.write("out", "older");
        let line =
            format!(r#"trap '' XFSZ; ulimit -f 1; "$0" --data-dir data {command} --output out"#);
        assert_eq!(shell(&sandbox, &line).status.code(), Some(2), "{command}");
        assert_eq!(fs::read_to_string(sandbox.path("out")).unwrap(), "older");
        assert_eq!(fs::read_dir(sandbox.path("")).unwrap().count(), 1);
    }
}

#[test]
fn keys_are_not_replaced_unless_their_sheets_are() {
    let sandbox = Sandbox::new();
    sandbox.write("keys.pdf", "older");
    let ran = sandbox.run(&words("worksheet --force --keys keys.pdf --output absent/sheets.pdf"));
    ran.assert_refused("absent/sheets.pdf");
    assert_eq!(fs::read(sandbox.path("keys.pdf")).unwrap(), b"older");
}

#[test]
#[cfg(unix)]
fn pipes_and_descriptors_are_written_to_and_not_replaced() {
    let solve = r#""$0" --data-dir data solve 4 6 --output"#;
    for (line, printed) in [
        (format!("{solve} /dev/stdout"), "YES: 6*4\n"),
        (format!("{solve} /dev/null"), ""),
        (format!("(echo a; {solve} /dev/stdout; echo b) >log; cat log"), "a\nYES: 6*4\nb\n"),
        (format!("echo a >log; {solve} /dev/fd/3 3>>log; cat log"), "a\nYES: 6*4\n"),
        (format!("mkfifo pipe; {solve} pipe & cat pipe; wait; test -p pipe"), "YES: 6*4\n"),
    ] {
        let ran = shell(&Sandbox::new(), &line);
        assert!(ran.status.success() && ran.stderr.is_empty(), "{line}: {ran:?}");
        assert_eq!(String::from_utf8_lossy(&ran.stdout), printed, "{line}");
    }
}
