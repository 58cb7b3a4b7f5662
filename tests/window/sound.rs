//! The sound, recorded from a null sink.

use std::fs;

use crate::desk::{Desk, Process, start_sound_server, wait_until};

const SAMPLES_A_SECOND: usize = 8000;
const SILENCE: f64 = 1e-4;

pub struct Ears<'a> {
    desk: &'a Desk,
    _recorder: Process,
}

impl<'a> Ears<'a> {
    pub fn new(desk: &'a Desk) -> Self {
        let mut parec = desk.command("parec");
        parec.arg(format!("--server=unix:{}", desk.path("pulse-socket").display()));
        parec.args([
            "--device=ears.monitor",
            "--format=float32le",
            "--channels=1",
            "--rate=8000",
            "--latency-msec=30",
        ]);
        let ears = Self {
            desk,
            _recorder: Process::start(
                parec
                    .stderr(std::process::Stdio::null())
                    .stdout(fs::File::create(desk.path("heard")).unwrap()),
            ),
        };
        wait_until(|| "the recording to start".into(), || !ears.samples().is_empty());
        ears
    }

    fn samples(&self) -> Vec<f64> {
        let bytes = fs::read(self.desk.path("heard")).unwrap();
        bytes.as_chunks().0.iter().map(|&sample| f32::from_le_bytes(sample).into()).collect()
    }

    /// The loudest sample of the last half second.
    fn level(&self) -> f64 {
        self.samples()
            .iter()
            .rev()
            .take(SAMPLES_A_SECOND / 2)
            .fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    /// Waits until this many more seconds of sound have been recorded, and returns all so far.
    fn record(&self, seconds: usize) -> Vec<f64> {
        let length = self.samples().len() + seconds * SAMPLES_A_SECOND;
        wait_until(|| "the recording to go on".into(), || self.samples().len() >= length);
        self.samples()
    }

    pub fn hear_silence(&self) {
        wait_until(|| format!("silence, at level {}", self.level()), || self.level() < SILENCE);
    }

    pub fn hear_above(&self, level: f64, what: &str) {
        wait_until(|| format!("{what}, at level {}", self.level()), || self.level() > level);
    }
}

fn is_device_held(desk: &Desk) -> bool {
    let server = format!("--server=unix:{}", desk.path("pulse-socket").display());
    let streams = desk.command("pactl").args([&server, "list", "short", "sink-inputs"]).output();
    !streams.expect("scripts/test installs pactl").stdout.is_empty()
}

#[test]
fn the_cues_are_heard_and_no_music_means_none() {
    let desk = Desk::new();
    let _server = start_sound_server(&desk);
    let ears = Ears::new(&desk);
    let game = desk.open(desk.game(&["--hand", "1 2 3 4", "--no-music"]));
    wait_until(|| "the device to be opened".into(), || is_device_held(&desk));
    for (event, keys) in [("warn", "1+2+\n"), ("lose", "3+4\n"), ("win", "1*2*3*4\n")] {
        ears.hear_silence();
        game.types(keys).logs(event, 1);
        ears.hear_above(0.05, event);
    }
    ears.hear_silence();
    assert!(ears.samples().iter().all(|sample| sample.abs() < 0.99), "the sound clips");
}

#[test]
fn mute_silences_everything_and_the_game_outlives_its_sound_server() {
    let desk = Desk::new();
    let server = start_sound_server(&desk);
    let ears = Ears::new(&desk);
    let game = desk.open(desk.game(&["--hand", "1 2 3 4", "--mute"]));
    game.types("1*2*3*4\n").logs("win", 1);
    assert!(ears.record(1).iter().all(|sample| sample.abs() < SILENCE));

    for _ in 0..2 {
        ears.hear_silence();
        game.types("m");
        ears.hear_above(0.01, "music");
        game.types("m");
    }
    ears.hear_silence();
    game.types("m");
    ears.hear_above(0.01, "music");
    drop(server);
    wait_until(|| game.log(), || game.log().contains("The sound device has gone"));
    game.types(&"r1*2*3*4\n".repeat(5)).logs("win", 6);
    assert!(!game.log().contains("panic"), "{}", game.log());
}

#[test]
fn the_music_comes_back_when_the_server_starts_late_restarts_or_stalls() {
    let desk = Desk::new();
    drop(start_sound_server(&desk));
    let game = desk.open(desk.game(&[]));
    let says = |words: &str, times| {
        wait_until(|| game.log(), || game.log().matches(words).count() >= times);
    };
    says("No sound device", 1);
    let server = start_sound_server(&desk);
    Ears::new(&desk).hear_above(0.01, "music after a late start");

    drop(server);
    says("The sound device has gone", 1);
    let server = start_sound_server(&desk);
    Ears::new(&desk).hear_above(0.01, "music after a restart");

    let signal = |name| {
        let kill = format!("kill -{name} {}", server.0.id());
        assert!(desk.command("sh").args(["-c", &kill]).status().unwrap().success());
    };
    signal("STOP");
    says("The sound device has gone", 2);
    signal("CONT");
    Ears::new(&desk).hear_above(0.01, "music after a stall");
}

#[test]
fn a_muted_game_lets_go_of_the_device() {
    let desk = Desk::new();
    let _server = start_sound_server(&desk);
    let game = desk.open(desk.game(&[]));
    wait_until(|| "the device to be opened".into(), || is_device_held(&desk));
    game.types("m");
    wait_until(|| "the device to be let go".into(), || !is_device_held(&desk));
}

#[test]
fn without_a_device_the_game_says_so_once_and_nothing_else() {
    let desk = Desk::new();
    let game = desk.open(desk.game(&["--hand", "1 2 3 4"]));
    let log = game.types("1*2*3*4\nmm\n").logs("deal", 2).log();
    let problems: Vec<_> = log.lines().filter(|line| !line.contains("event=")).collect();
    assert!(matches!(problems[..], [line] if line.contains("No sound device")), "{log}");
}
