//! The score of the background music: sixteen bars in F major, ending on the dominant.

use crate::track::{Note, Track, melody};
use crate::voice::{BASS, KALIMBA, PAD, PIANO};

const BEAT: f64 = 60.0 / 96.0;
const BAR: f64 = 4.0 * BEAT;
/// Time for the last notes and the room to die away.
const TAIL: f64 = 8.0;

/// Each bar's two bass notes, its chord from the bottom up, and its melody as notes with their
/// beats. The tune asks and answers twice, climbs to its peak in bar 9, and winds down.
const BARS: [([&str; 2], [&str; 4], &str); 16] = [
    (["F2", "C3"], ["F3", "A3", "C4", "E4"], "C5:1 A4:.5 C5:.5 G5:1.5 F5:.5"),
    (["A2", "E2"], ["G3", "A3", "C4", "E4"], "E5:4"),
    (["Bb2", "F2"], ["F3", "A3", "D4", "F4"], "D5:1 Bb4:.5 D5:.5 F5:1.5 D5:.5"),
    (["C3", "E2"], ["G3", "C4", "D4", "E4"], "C5:4"),
    (["D2", "D3"], ["F3", "A3", "C4", "F4"], "A4:1 D5:.5 E5:.5 F5:1.5 D5:.5"),
    (["A2", "E2"], ["E3", "G3", "C4", "E4"], "E5:1 C5:2 A4:1"),
    (["G2", "D3"], ["F3", "Bb3", "D4", "F4"], "Bb4:1 D5:1 C5:1 A4:1"),
    (["C3", "C3"], ["G3", "Bb3", "C4", "E4"], "G4:3 A4:.5 C5:.5"),
    (["Bb2", "F2"], ["F3", "A3", "D4", "F4"], "D5:1 F5:.5 G5:.5 A5:2"),
    (["Bb2", "G2"], ["G3", "C4", "E4", "G4"], "G5:1.5 F5:.5 E5:2"),
    (["A2", "E2"], ["G3", "C4", "E4", "G4"], "C5:1 E5:.5 F5:.5 G5:2"),
    (["D2", "A2"], ["F3", "A3", "C4", "F4"], "F5:1.5 E5:.5 D5:2"),
    (["G2", "D2"], ["F3", "Bb3", "D4", "F4"], "Bb4:1 D5:.5 F5:1.5 D5:1"),
    (["A2", "F2"], ["F3", "A3", "C4", "G4"], "C5:1.5 A4:.5 F4:1 A4:1"),
    (["Bb2", "G2"], ["F3", "A3", "D4", "F4"], "G4:1 A4:.5 D5:1.5 C5:1"),
    (["C3", "G2"], ["F3", "Bb3", "D4", "F4"], "G4:4"),
];

/// The piano's figures after each chord: the beat, and which of the chord's notes. It says
/// little while the melody moves, and answers in the bars where the melody rests.
const FIGURES: [&[(f64, usize)]; 2] =
    [&[(1.5, 2), (2.5, 1), (3.0, 3)], &[(1.0, 1), (1.5, 2), (2.0, 3), (3.0, 2), (3.5, 1)]];

pub fn compose() -> Track {
    let length = BARS.len() as f64 * BAR;
    let mut track = Track::silence(length + TAIL);
    for (bar, (bass, chord, tune)) in BARS.into_iter().enumerate() {
        let start = bar as f64 * BAR;
        // The whole piece breathes once, loudest at the melody's peak.
        let swell = 1.0 - 0.12 * (std::f64::consts::TAU * start / length).cos();
        let note = |pitch, beat: f64, beats: f64, strength: f64, pan| {
            // Off-beats come a little late and a little soft, as a relaxed player's do.
            let lilt = beat.fract();
            let at = start + (beat + 0.07 * lilt) * BEAT;
            Note {
                pitch,
                at,
                held: beats * BEAT,
                strength: strength * swell * (1.0 - 0.35 * lilt),
                pan,
            }
        };

        track.play(&BASS, note(bass[0], 0.0, 2.3, 0.42, 0.0));
        track.play(&BASS, note(bass[1], 2.5, 1.3, 0.32, 0.0));

        let spread = |index: usize| -0.55 + 0.25 * index as f64;
        for (index, pitch) in chord.into_iter().enumerate() {
            let roll = 0.035 * index as f64;
            track.play(&PIANO, note(pitch, roll, 3.7 - roll, 0.16, spread(index)));
            track.play(&PAD, note(pitch, 0.0, 3.6, 0.05, -spread(index)));
        }
        for &(beat, index) in FIGURES[bar % 2] {
            track.play(&PIANO, note(chord[index], beat, 3.8 - beat, 0.17, spread(index)));
        }

        for (pitch, beat, beats) in melody(tune, 4.0) {
            track.play(&KALIMBA, note(pitch, beat, beats * 0.8, 0.55, 0.18));
        }
    }
    track.in_room(0.13, 2.4).looped(length).peaking_at(-15.0)
}
