//! The score of the Journey's music: a walking waltz of 24 bars, from D minor to F major and round again.

use crate::track::{Note, Track, melody};
use crate::voice::{BASS, BELL, KALIMBA, PAD, REED};

/// It makes the piece a whole number of FLAC blocks long.
const BEAT: f64 = 0.576;
const BAR: f64 = 3.0 * BEAT;
const TAIL: f64 = 8.0;

/// Each bar's bass note, its chord from the bottom up, and its melody as notes with their beats.
/// The tune sets out in the minor, comes out into the major in bar 9, and turns for home in bar 17.
const BARS: [(&str, [&str; 3], &str); 24] = [
    ("D2", ["A3", "D4", "F4"], "A4:2 D5:1"),
    ("D3", ["A3", "D4", "F4"], "E5:1 F5:1 E5:1"),
    ("Bb2", ["Bb3", "D4", "F4"], "D5:2 F4:1"),
    ("F2", ["A3", "C4", "F4"], "A4:3"),
    ("G2", ["Bb3", "D4", "G4"], "Bb4:2 D5:1"),
    ("D2", ["A3", "D4", "F4"], "A4:1.5 G4:.5 F4:1"),
    ("Bb2", ["Bb3", "D4", "F4"], "G4:1 A4:1 Bb4:1"),
    ("C3", ["G3", "C4", "E4"], "C5:3"),
    ("F2", ["A3", "C4", "F4"], "C5:2 F5:1"),
    ("E2", ["G3", "C4", "E4"], "G5:1 A5:1 G5:1"),
    ("D2", ["A3", "D4", "F4"], "F5:2 D5:1"),
    ("A2", ["A3", "C4", "E4"], "C5:3"),
    ("Bb2", ["Bb3", "D4", "F4"], "D5:1 F5:1 Bb5:1"),
    ("A2", ["A3", "C4", "F4"], "A5:1.5 G5:.5 F5:1"),
    ("G2", ["Bb3", "D4", "F4"], "D5:1 E5:1 F5:1"),
    ("C3", ["G3", "C4", "E4"], "G5:3"),
    ("Bb2", ["Bb3", "D4", "F4"], "F5:2 D5:1"),
    ("A2", ["A3", "C4", "F4"], "C5:2 A4:1"),
    ("G2", ["Bb3", "D4", "G4"], "Bb4:1 C5:1 D5:1"),
    ("F2", ["A3", "C4", "F4"], "A4:3"),
    ("Bb2", ["Bb3", "D4", "F4"], "D5:1.5 C5:.5 Bb4:1"),
    ("G2", ["Bb3", "D4", "G4"], "G4:2 Bb4:1"),
    ("A2", ["A3", "D4", "E4"], "A4:3"),
    ("A2", ["G3", "C4", "E4"], "E4:2 G4:1"),
];

pub fn compose() -> Track {
    let length = BARS.len() as f64 * BAR;
    let mut track = Track::silence(length + TAIL);
    for (bar, (bass, chord, tune)) in BARS.into_iter().enumerate() {
        let note = |pitch, beat: f64, beats: f64, strength, pan| Note {
            pitch,
            at: bar as f64 * BAR + beat * BEAT,
            held: beats * BEAT,
            strength,
            pan,
        };
        track.play(&BASS, note(bass, 0.0, 2.7, 0.36, 0.0));
        for (beat, index) in [(0.5, 0), (1.0, 1), (1.5, 2), (2.0, 1), (2.5, 2)] {
            track.play(&KALIMBA, note(chord[index], beat, 0.6, 0.17, -0.5 + 0.2 * index as f64));
        }
        for pitch in chord {
            track.play(&PAD, note(pitch, 0.0, 2.8, 0.06, 0.3));
        }
        for (pitch, beat, beats) in melody(tune, 3.0) {
            track.play(&REED, note(pitch, beat, beats * 0.95, 0.26, 0.2));
            // Bells join the tune while it is in the major.
            if (8..16).contains(&bar) {
                track.play(&BELL, note(pitch, beat, beats * 0.8, 0.14, 0.45));
            }
        }
    }
    track.in_room(0.16, 2.6).looped(length).peaking_at(-16.0)
}
