//! The instruments, each a handful of sine waves that die away at their own rates.

use std::f64::consts::{FRAC_PI_2, TAU};

pub struct Voice {
    /// Each partial's multiple of the pitch, its strength, and the seconds it takes to fall to 1/e.
    partials: &'static [(f64, f64, f64)],
    /// Seconds from silence to full strength.
    attack: f64,
    /// Seconds from letting go to silence.
    pub release: f64,
}

/// A round tone, with the brief bell-like overtone of a plucked tine.
pub const KALIMBA: Voice = Voice {
    partials: &[(1.0, 1.0, 0.8), (2.0, 0.14, 0.4), (3.0, 0.04, 0.2), (5.93, 0.06, 0.04)],
    attack: 0.005,
    release: 0.7,
};

/// An electric piano. Two fundamentals a hair apart make it swell slowly.
pub const PIANO: Voice = Voice {
    partials: &[
        (1.0, 0.8, 1.7),
        (1.002, 0.25, 2.0),
        (2.0, 0.32, 0.9),
        (3.0, 0.11, 0.5),
        (4.0, 0.05, 0.3),
        (7.0, 0.012, 0.1),
    ],
    attack: 0.009,
    release: 0.35,
};

pub const PAD: Voice = Voice {
    partials: &[(0.9985, 0.4, 9.0), (1.001, 0.7, 9.0), (2.003, 0.15, 6.0), (2.997, 0.04, 4.0)],
    attack: 0.9,
    release: 0.6,
};

/// The overtones carry the line on speakers too small for the fundamental.
pub const BASS: Voice = Voice {
    partials: &[(1.0, 1.0, 1.5), (2.0, 0.5, 0.9), (3.0, 0.18, 0.5), (4.0, 0.06, 0.3)],
    attack: 0.018,
    release: 0.16,
};

/// A soft mallet on a wooden bar.
pub const WOOD: Voice = Voice {
    partials: &[(1.0, 1.0, 0.07), (2.0, 0.12, 0.04), (4.0, 0.16, 0.018)],
    attack: 0.003,
    release: 0.06,
};

pub const BELL: Voice = Voice {
    partials: &[(1.0, 1.0, 0.35), (2.0, 0.25, 0.2), (3.0, 0.1, 0.12), (4.16, 0.05, 0.06)],
    attack: 0.004,
    release: 0.4,
};

/// Odd harmonics, like a clarinet: it stands out from the rest without being harsh.
pub const REED: Voice = Voice {
    partials: &[(1.0, 1.0, 0.6), (3.0, 0.3, 0.4), (5.0, 0.1, 0.25), (7.0, 0.03, 0.15)],
    attack: 0.012,
    release: 0.1,
};

impl Voice {
    /// The wave, `time` seconds into a note that is held for `held` seconds.
    pub fn sample(&self, hertz: f64, held: f64, time: f64) -> f64 {
        let envelope = ease(time / self.attack) * ease(1.0 - (time - held) / self.release);
        let partial = |&(multiple, strength, decay): &(f64, f64, f64)| {
            strength * (-time / decay).exp() * (TAU * hertz * multiple * time).sin()
        };
        envelope * self.partials.iter().map(partial).sum::<f64>()
    }
}

/// Rises from 0 to 1 with no corner, for a corner is heard as a click.
pub fn ease(progress: f64) -> f64 {
    (progress.clamp(0.0, 1.0) * FRAC_PI_2).sin().powi(2)
}

/// The pitch of a note such as `A4` or `Bb2`.
pub fn hertz(note: &str) -> f64 {
    const NAMES: [&str; 12] = ["C", "Db", "D", "Eb", "E", "F", "Gb", "G", "Ab", "A", "Bb", "B"];
    let (name, octave) = note.split_at(note.len() - 1);
    let step = NAMES.iter().position(|&known| known == name).expect("the score names real notes");
    let octave: f64 = octave.parse().expect("a note ends in its octave");
    440.0 * (octave - 4.0 + (step as f64 - 9.0) / 12.0).exp2()
}
