//! The cues, all from the scale of F major, so that they sit well on any bar of the music.

use crate::track::{Note, Track};
use crate::voice::{BASS, BELL, KALIMBA, PIANO, REED, Voice, WOOD};

/// Notes one after another, `gap` seconds apart from `at` on, each held for `held`.
struct Run {
    voice: &'static Voice,
    notes: &'static str,
    at: f64,
    gap: f64,
    held: f64,
    strength: f64,
}

const fn run(voice: &'static Voice, notes: &'static str, gap: f64, held: f64) -> Run {
    Run { voice, notes, at: 0.0, gap, held, strength: 1.0 }
}

pub fn all() -> [(&'static str, Track); 8] {
    let win = [
        run(&KALIMBA, "F4 A4 C5 F5 A5", 0.085, 0.5),
        Run { at: 0.46, strength: 0.8, ..run(&BELL, "C6 F6", 0.12, 0.9) },
        Run { at: 0.46, strength: 0.45, ..run(&PIANO, "F3 C4 A4 G5", 0.015, 1.0) },
    ];
    // A shrug and not a scolding: three steps down to the relative minor.
    let lose = [
        run(&PIANO, "A4 F4", 0.2, 0.15),
        Run { at: 0.4, strength: 0.6, ..run(&PIANO, "D4 A3", 0.01, 0.7) },
        Run { at: 0.4, strength: 0.4, ..run(&BASS, "D3", 0.0, 0.7) },
    ];
    let warn = [
        run(&WOOD, "D4 Bb3", 0.13, 0.1),
        Run { strength: 0.6, ..run(&REED, "D4 Bb3", 0.13, 0.07) },
    ];
    let buzz =
        [run(&REED, "F4 C5", 0.0, 0.26), Run { strength: 0.6, ..run(&BELL, "F5", 0.0, 0.1) }];
    [
        ("win", cue(&win, 2.2, -4.0)),
        ("lose", cue(&lose, 1.6, -6.0)),
        ("warn", cue(&warn, 0.5, -6.0)),
        ("select", cue(&[run(&WOOD, "C6", 0.0, 0.01)], 0.09, -16.0)),
        ("combine", cue(&[run(&WOOD, "C5 F5", 0.05, 0.05)], 0.22, -13.0)),
        ("deal", cue(&[run(&WOOD, "F4 G4 A4 C5", 0.055, 0.03)], 0.4, -13.0)),
        ("hint", cue(&[run(&BELL, "A5 D6", 0.11, 0.25)], 0.9, -10.0)),
        ("buzz", cue(&buzz, 0.6, -5.0)),
    ]
}

fn cue(runs: &[Run], seconds: f64, peak_decibels: f64) -> Track {
    let mut track = Track::silence(seconds);
    for &Run { voice, notes, at, gap, held, strength } in runs {
        let middle = notes.matches(' ').count() as f64 / 2.0;
        for (place, pitch) in (0..).map(f64::from).zip(notes.split(' ')) {
            let pan = 0.15 * (place - middle);
            track.play(voice, Note { pitch, at: at + place * gap, held, strength, pan });
        }
    }
    track.in_room(0.12, seconds * 0.7).faded().peaking_at(peak_decibels)
}
