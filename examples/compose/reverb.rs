//! A room, as a network of delay lines that feed one another.

use std::collections::VecDeque;

use crate::track::RATE;

/// In samples. They are prime, so that no two echoes keep coinciding.
const DELAYS: [usize; 8] = [809, 1013, 1249, 1499, 1777, 2053, 2381, 2741];
/// How much of each echo is blurred into the last: walls swallow the treble first.
const DAMPING: f64 = 0.35;

pub struct Room([Line; DELAYS.len()]);

struct Line {
    samples: VecDeque<f64>,
    gain: f64,
    damped: f64,
}

impl Room {
    /// A room whose echoes fall by 60 dB in `decay_seconds`.
    pub fn new(decay_seconds: f64) -> Self {
        Self(DELAYS.map(|delay| Line {
            samples: vec![0.0; delay].into(),
            gain: 0.001_f64.powf(delay as f64 / RATE / decay_seconds),
            damped: 0.0,
        }))
    }

    /// Takes the next sample, and gives what the left and right ears hear of the room.
    pub fn echo(&mut self, sample: f64) -> [f64; 2] {
        let echoes = self.0.each_mut().map(|line| {
            let oldest = line.samples.pop_front().unwrap_or_default();
            line.damped = DAMPING * line.damped + (1.0 - DAMPING) * oldest;
            line.gain * line.damped
        });
        // A Householder reflection spreads each echo over all lines, and keeps the energy.
        let shared = 2.0 * echoes.iter().sum::<f64>() / DELAYS.len() as f64;
        for (line, echo) in self.0.iter_mut().zip(echoes) {
            line.samples.push_back(sample + echo - shared);
        }
        [0, 1].map(|side| echoes[side] - echoes[side + 2] + echoes[side + 4] - echoes[side + 6])
    }
}
