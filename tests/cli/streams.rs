//! Long inputs, slow pipes and closed pipes.

use std::io::{self, BufRead, BufReader, Write};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use crate::program::{Sandbox, feed};

#[test]
fn answers_keep_the_order_of_a_long_input() {
    let hands: Vec<String> = (0..20_000).map(|card| format!("{card} 7 {}", card % 13)).collect();
    let ran = feed(&["solve", "--first", "--file", "-"], hands.join("\r\n") + "\r\noops");
    assert!(ran.out.lines().map(|line| line.split('\t').next().unwrap()).eq(&hands));
    assert!(ran.err.contains("line 20001:"), "{}", ran.err);
}

#[test]
fn each_hand_is_answered_while_the_pipe_stays_open() {
    let sandbox = Sandbox::new();
    let mut child = sandbox.command(&["solve", "--file", "-"]).spawn().unwrap();
    let (mut input, output) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
    let (sender, lines) = mpsc::channel();
    thread::spawn(move || output.lines().try_for_each(|line| sender.send(line.unwrap())));
    for (sent, hand) in
        [("1 2\n", "1 2"), ("1 1 4 2\r", "1 1 4 2"), ("\n1\n1\n1\n1\n\n# wait\n9 9", "1 1 1 1")]
    {
        input.write_all(sent.as_bytes()).unwrap();
        assert_eq!(lines.recv_timeout(Duration::from_secs(60)).unwrap(), format!("{hand}\tNO"));
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let sandbox = Sandbox::new();
    sandbox.write("hands.txt", "1 2 3 4\n".repeat(100_000));
    let commands = [
        "solve --file hands.txt",
        "solve 1234",
        "deal -n 999999999",
        "completions bash",
        "manual",
        "--help",
    ];
    for words in commands {
        let (_, closed) = io::pipe().unwrap();
        let output =
            sandbox.command(&words.split(' ').collect::<Vec<_>>()).stdout(closed).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{words}: {output:?}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_a_failure() {
    let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
    let output = Sandbox::new().command(&["solve", "1234"]).stdout(full).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write"));
}
