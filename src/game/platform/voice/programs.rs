//! On Linux, through Speech Dispatcher's `spd-say`, or else `espeak-ng`. Neither has to be there.

use std::process::{Child, Command, Stdio};

use super::suits;
use crate::text::Language;

/// Each with its arguments: to list the voices, to slow down for a child, and to choose a language.
const PROGRAMS: [(&str, &str, [&str; 2], &str); 2] = [
    ("spd-say", "--list-synthesis-voices", ["--rate", "-15"], "--language"),
    ("espeak-ng", "--voices", ["-s", "150"], "-v"),
];

pub struct Voice {
    program: &'static str,
    arguments: Vec<String>,
    speaking: Option<Child>,
}

impl Voice {
    pub fn find(language: Language) -> Option<Self> {
        PROGRAMS.into_iter().find_map(|(program, list, [speed, slow], choose)| {
            let listed = Command::new(program).arg(list).stdin(Stdio::null()).output().ok()?;
            let listed = String::from_utf8_lossy(&listed.stdout);
            let tag = listed.split_whitespace().find(|word| suits(word, language))?;
            // The first that is listed may have any accent.
            let tag = tag.split(['-', '_']).next()?;
            let arguments = [speed, slow, choose, tag].map(String::from).into();
            Some(Self { program, arguments, speaking: None })
        })
    }

    pub fn say(&mut self, words: &str) -> Option<()> {
        self.stop();
        // Speech Dispatcher goes on by itself until it is given other words, and it refuses none.
        let words = if words.is_empty() { " " } else { words };
        let mut command = Command::new(self.program);
        command.args(&self.arguments).arg("--").arg(words);
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
        self.speaking = Some(command.spawn().ok()?);
        Some(())
    }

    fn stop(&mut self) {
        if let Some(mut program) = self.speaking.take() {
            program.kill().ok();
            program.wait().ok();
        }
    }
}

impl Drop for Voice {
    fn drop(&mut self) {
        self.stop();
    }
}
