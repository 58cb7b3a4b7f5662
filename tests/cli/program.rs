//! Runs the executable in a folder of its own, with a fixed locale and no display.

use std::ffi::OsStr;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::{fs, thread};

use serde_json::Value;
use tempfile::TempDir;

pub struct Sandbox(TempDir);

#[derive(Debug)]
pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Sandbox {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.path(name), content).unwrap();
    }

    pub fn command(&self, arguments: &[impl AsRef<OsStr>]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_twentyfour"));
        command.current_dir(self.0.path()).arg("--data-dir").arg(self.path("data"));
        // Only Linux takes its locale from the environment.
        if !cfg!(target_os = "linux") && !arguments.iter().any(|word| word.as_ref() == "--lang") {
            command.args(["--lang", "en"]);
        }
        command
            .args(arguments)
            .env("LC_ALL", "C")
            .env_remove("LANGUAGE")
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Ran {
        finish(self.command(arguments), b"")
    }
}

pub fn finish(mut command: Command, input: &[u8]) -> Ran {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = thread::scope(|threads| {
        // The program may refuse its input before it has read it all.
        threads.spawn(move || drop(stdin.write_all(input)));
        child.wait_with_output().unwrap()
    });
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { code: output.status.code().unwrap(), out, err }
}

pub fn run(arguments: &[&str]) -> Ran {
    Sandbox::new().run(arguments)
}

pub fn feed(arguments: &[&str], input: impl AsRef<[u8]>) -> Ran {
    finish(Sandbox::new().command(arguments), input.as_ref())
}

/// Runs `subcommand --file` on `content`, for JSON.
pub fn on_file(subcommand: &str, content: impl AsRef<[u8]>, more: &[&str]) -> Ran {
    let sandbox = Sandbox::new();
    sandbox.write("my 手牌 (2).csv", content);
    sandbox.run(&[&[subcommand, "--file", "my 手牌 (2).csv", "--format", "json"], more].concat())
}

impl Ran {
    pub fn objects(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// One field of every object.
    pub fn field(&self, name: &str) -> Value {
        self.objects().iter().map(|object| object[name].clone()).collect()
    }

    /// Exit 2, nothing on standard output, and `cause` on standard error.
    #[track_caller]
    pub fn assert_refused(&self, cause: &str) {
        assert!(
            self.code == 2 && self.out.is_empty() && self.err.contains(cause),
            "not “{cause}”: {self:?}"
        );
    }
}
