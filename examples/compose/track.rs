//! A stereo recording that notes are played onto.

use std::f64::consts::FRAC_PI_4;

use crate::reverb;
use crate::voice::{Voice, ease, hertz};

pub const RATE: f64 = 32_000.0;
/// Tracks are a whole number of FLAC blocks long: some decoders stumble on a short last one.
pub const BLOCK: usize = 1024;

#[derive(Clone, Copy)]
pub struct Note<'a> {
    pub pitch: &'a str,
    /// When it starts, in seconds.
    pub at: f64,
    pub held: f64,
    pub strength: f64,
    /// From −1 on the left to 1 on the right.
    pub pan: f64,
}

pub struct Track(Vec<[f64; 2]>);

impl Track {
    pub fn silence(seconds: f64) -> Self {
        Self(vec![[0.0; 2]; frames(seconds).next_multiple_of(BLOCK)])
    }

    pub fn play(&mut self, voice: &Voice, note: Note) {
        let (right, left) = ((note.pan + 1.0) * FRAC_PI_4).sin_cos();
        let hertz = hertz(note.pitch);
        let span = self.0.iter_mut().skip(frames(note.at)).take(frames(note.held + voice.release));
        for (index, frame) in span.enumerate() {
            let sample = note.strength * voice.sample(hertz, note.held, index as f64 / RATE);
            frame[0] += left * sample;
            frame[1] += right * sample;
        }
    }

    /// Adds the sound of a room, `amount` times as strong as it comes.
    pub fn in_room(mut self, amount: f64, decay_seconds: f64) -> Self {
        let mut room = reverb::Room::new(decay_seconds);
        for frame in &mut self.0 {
            let echo = room.echo(frame[0].midpoint(frame[1]));
            *frame = [0, 1].map(|side| frame[side] + amount * echo[side]);
        }
        self
    }

    /// Lays all that rings on past `seconds` over the start, so that a loop has no seam.
    pub fn looped(mut self, seconds: f64) -> Self {
        let tail = self.0.split_off(frames(seconds));
        for (frame, ringing) in self.0.iter_mut().zip(tail) {
            *frame = [0, 1].map(|side| frame[side] + ringing[side]);
        }
        self
    }

    /// Fades the last third to silence.
    pub fn faded(mut self) -> Self {
        let length = self.0.len() as f64 / 3.0;
        for (from_end, frame) in self.0.iter_mut().rev().enumerate() {
            *frame = frame.map(|sample| sample * ease(from_end as f64 / length));
        }
        self
    }

    /// Sets the loudest sample to this many decibels of full scale.
    pub fn peaking_at(mut self, decibels: f64) -> Self {
        let samples = self.0.as_flattened_mut();
        let peak = samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
        let gain = 10_f64.powf(decibels / 20.0) / peak;
        samples.iter_mut().for_each(|sample| *sample *= gain);
        self
    }

    /// 16-bit samples, left and right in turn.
    pub fn samples(&self) -> Vec<i32> {
        let quantise = |sample: &f64| (sample * f64::from(i16::MAX)).round() as i32;
        self.0.as_flattened().iter().map(quantise).collect()
    }
}

/// Reads one bar such as `C5:1 A4:.5` as each note's pitch, its beat and its length in beats.
pub fn melody(bar: &str, beats_in_all: f64) -> Vec<(&str, f64, f64)> {
    let (mut notes, mut beat) = (Vec::new(), 0.0);
    for (pitch, beats) in bar.split(' ').filter_map(|word| word.split_once(':')) {
        let beats: f64 = beats.parse().expect("a note's length is a number");
        notes.push((pitch, beat, beats));
        beat += beats;
    }
    assert_eq!(beat, beats_in_all, "{bar} fills its bar");
    notes
}

fn frames(seconds: f64) -> usize {
    (seconds * RATE).round() as usize
}
