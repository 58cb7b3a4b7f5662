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

pub fn all() -> [(&'static str, Track); 12] {
    let win = [
        run(&KALIMBA, "F4 A4 C5 F5 A5", 0.085, 0.5),
        Run { at: 0.46, strength: 0.8, ..run(&BELL, "C6 F6", 0.12, 0.9) },
        Run { at: 0.46, strength: 0.45, ..run(&PIANO, "F3 C4 A4 G5", 0.015, 1.0) },
    ];
    // The fanfares all open with the win's climb, and each goes on further.
    let climb = || run(&KALIMBA, "F4 A4 C5 F5 A5", 0.085, 0.5);
    let chord = |at, notes, held| Run { at, strength: 0.5, ..run(&PIANO, notes, 0.015, held) };
    let bells = |at, notes, gap| Run { at, strength: 0.8, ..run(&BELL, notes, gap, 0.8) };
    let bass = |at, note, held| Run { at, strength: 0.6, ..run(&BASS, note, 0.0, held) };
    let notable = [
        climb(),
        bells(0.46, "C6 D6 C6 F6 A6", 0.13),
        chord(0.46, "Bb3 D4 F4", 0.35),
        chord(0.85, "F3 C4 A4 G5", 1.2),
    ];
    let great = [
        climb(),
        bells(0.46, "D6 Bb5 D6 E6 C6 E6 F6 A6", 0.15),
        chord(0.46, "Bb3 D4 F4", 0.4),
        chord(0.91, "C4 E4 G4", 0.4),
        chord(1.36, "F3 C4 A4 F5", 1.4),
        bass(0.46, "Bb2", 0.4),
        bass(0.91, "C3", 0.4),
        bass(1.36, "F2", 1.4),
    ];
    let grand = [
        climb(),
        bells(0.46, "A5 F5 A5 Bb5 F5 Bb5 C6 G5 C6 D6 E6 G6", 0.15),
        bells(2.26, "F6 C6 A5 C6 F6 A6 C7", 0.09),
        chord(0.46, "D4 F4 A4", 0.4),
        chord(0.91, "Bb3 D4 F4", 0.4),
        chord(1.36, "C4 F4 G4", 0.4),
        chord(1.81, "C4 E4 Bb4", 0.4),
        chord(2.26, "F3 C4 F4 A4 C5", 1.8),
        bass(0.46, "D3", 0.4),
        bass(0.91, "Bb2", 0.4),
        bass(1.36, "C3", 0.85),
        bass(2.26, "F2", 1.8),
        Run { at: 2.26, strength: 0.35, ..run(&REED, "A4 C5 F5", 0.0, 0.9) },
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
        ("notable", cue(&notable, 2.8, -4.0)),
        ("great", cue(&great, 3.5, -3.5)),
        ("grand", cue(&grand, 4.8, -3.2)),
        // The game raises this and `combine` by steps of the scale.
        ("rise", cue(&[run(&BELL, "C5 F5", 0.17, 0.3)], 0.9, -16.0)),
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
