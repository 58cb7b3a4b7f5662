//! Measures the committed music and cues: lengths, levels, endings and the loop's seam.

use std::ops::RangeInclusive;

const RATE: usize = 32_000;
const PIECES: [&str; 2] = ["music", "journey"];
/// Each cue, with the bounds of its length in seconds and of its peak in decibels.
const CUES: [(&str, RangeInclusive<f64>, RangeInclusive<f64>); 12] = [
    ("notable", 2.0..=3.0, -8.0..=-3.0),
    ("great", 3.0..=4.0, -8.0..=-3.0),
    ("grand", 4.0..=5.0, -8.0..=-3.0),
    ("rise", 0.3..=1.0, -20.0..=-15.0),
    ("win", 1.0..=3.0, -8.0..=-3.0),
    ("lose", 1.0..=2.0, -10.0..=-3.0),
    ("warn", 0.2..=0.7, -10.0..=-3.0),
    ("buzz", 0.2..=0.7, -10.0..=-3.0),
    ("hint", 0.3..=1.0, -14.0..=-8.0),
    ("deal", 0.1..=0.5, -20.0..=-12.0),
    ("combine", 0.05..=0.25, -20.0..=-12.0),
    ("select", 0.02..=0.12, -22.0..=-15.0),
];

/// The left and the right channel, with full scale at 1.
fn channels(name: &str) -> [Vec<f64>; 2] {
    let path = format!("{}/assets/audio/{name}.flac", env!("CARGO_MANIFEST_DIR"));
    let mut reader = claxon::FlacReader::open(path).unwrap();
    let info = reader.streaminfo();
    assert_eq!((info.sample_rate as usize, info.channels, info.bits_per_sample), (RATE, 2, 16));
    let samples: Vec<_> =
        reader.samples().map(|sample| f64::from(sample.unwrap()) / 32768.0).collect();
    [0, 1].map(|side| samples.iter().copied().skip(side).step_by(2).collect())
}

fn decibels(level: f64) -> f64 {
    20.0 * level.log10()
}

fn peak(samples: &[f64]) -> f64 {
    decibels(samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak)))
}

fn rms(samples: &[f64]) -> f64 {
    let power = samples.iter().map(|sample| sample * sample).sum::<f64>() / samples.len() as f64;
    decibels(power.sqrt())
}

/// The level of the loudest fifth of a second, which is about how loud a short sound seems.
fn loudest(samples: &[f64]) -> f64 {
    samples.windows(RATE / 5).step_by(RATE / 50).map(rms).fold(f64::MIN, f64::max)
}

#[test]
fn the_music_is_long_even_and_quiet() {
    for music in PIECES.into_iter().flat_map(channels) {
        assert!((35 * RATE..=45 * RATE).contains(&music.len()));
        assert!((-33.0..=-26.0).contains(&rms(&music)), "{}", rms(&music));
        assert!(peak(&music) < -12.0);
        for (second, samples) in music.chunks(RATE).enumerate() {
            assert!((rms(samples) - rms(&music)).abs() < 7.0, "second {second} stands out");
        }
    }
}

#[test]
fn the_music_loops_without_a_seam() {
    for music in PIECES.into_iter().flat_map(channels) {
        let (end, start) = (&music[music.len() - RATE / 50..], &music[..RATE / 50]);
        assert!(rms(end) > -45.0, "the music does not fade away to hide the seam");
        // A click is a sudden bend in the wave.
        let joined = [end, start].concat();
        let bends: Vec<_> =
            joined.windows(3).map(|three| three[0] - 2.0 * three[1] + three[2]).collect();
        let (before, across) = (&bends[..end.len() - 2], &bends[end.len() - 2..end.len()]);
        assert!(peak(across) <= peak(before) + 3.0, "{} against {}", peak(across), peak(before));
    }
}

#[test]
fn the_cues_that_matter_stand_well_above_the_music() {
    let [music, _] = channels("music");
    for name in ["win", "lose", "warn", "buzz", "hint"] {
        let lead = loudest(&channels(name)[0]) - rms(&music);
        assert!(lead > 10.0, "{name} is {lead} dB above the music");
    }
}

#[test]
fn no_cue_clips_even_on_top_of_the_music() {
    let music = peak(&channels("music").concat());
    for (name, _, peaks) in CUES {
        let cue = peak(&channels(name).concat());
        assert!(peaks.contains(&cue), "{name} peaks at {cue}");
        assert!([cue, music].map(|level| 10_f64.powf(level / 20.0)).iter().sum::<f64>() < 1.0);
    }
}

#[test]
fn cues_start_at_once_without_a_click_and_end_in_silence() {
    for (name, seconds, _) in CUES {
        for cue in channels(name) {
            assert!(seconds.contains(&(cue.len() as f64 / RATE as f64)), "{name}");
            assert!(peak(&cue[..3]) < -60.0 && peak(&cue[..RATE / 50]) > -30.0, "{name}");
            assert!(peak(&cue[cue.len() - RATE / 200..]) < -70.0, "{name}");
        }
    }
}

#[test]
fn nothing_has_an_offset() {
    for name in CUES.map(|(name, ..)| name).into_iter().chain(PIECES) {
        for samples in channels(name) {
            let offset = samples.iter().sum::<f64>() / samples.len() as f64;
            assert!(decibels(offset.abs()) < -70.0, "{name}: {offset}");
        }
    }
}

#[test]
fn each_fanfare_has_more_sound_in_it_than_the_last() {
    let energy = |name| channels(name)[0].iter().map(|sample| sample * sample).sum::<f64>();
    let energies = ["win", "notable", "great", "grand"].map(energy);
    assert!(energies.is_sorted(), "{energies:?}");
}
