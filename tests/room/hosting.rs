//! `twentyfour room` as a child process.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::{path::Path, sync::mpsc, thread};

use serde_json::Value;

use crate::client::{Door, PATIENCE};

pub struct Hosting {
    pub child: Child,
    pub door: Door,
    events: mpsc::Receiver<Value>,
}

pub fn program(folder: &Path, words: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_twentyfour"));
    command.args(words.split_whitespace()).args(["--lang", "en", "--data-dir"]).arg(folder);
    command
}

impl Hosting {
    pub fn start(folder: &Path, flags: &str) -> Self {
        let words = format!("room --bind 127.0.0.1 --port 0 --format json --gap 0 {flags}");
        Self::run(program(folder, &words))
    }

    pub fn run(mut command: Command) -> Self {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (out, (sender, events)) =
            (BufReader::new(child.stdout.take().unwrap()), mpsc::channel());
        thread::spawn(move || {
            out.lines()
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(serde_json::from_str(&line).unwrap()))
        });
        let open: Value = events.recv_timeout(PATIENCE).unwrap();
        let door = Door::at(open["url"].as_str().unwrap());
        assert_eq!((&open["event"], &open["code"]), (&"open".into(), &door.code.as_str().into()));
        Self { child, door, events }
    }

    /// Those up to the next of this kind, and that one.
    pub fn events_until(&self, kind: &str) -> Vec<Value> {
        let mut events: Vec<Value> = Vec::new();
        while events.last().is_none_or(|last| last["event"] != kind) {
            events.push(self.events.recv_timeout(PATIENCE).unwrap());
        }
        events
    }
}

impl Drop for Hosting {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
