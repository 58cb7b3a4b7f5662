//! What is heard: fanfares that grow with the feat, cues for play, and looping music.

use bevy::prelude::*;
use bevy_kira_audio::prelude::Decibels;

use super::frame::{Phase, Screen};
use super::platform::speaker::{self, Recording, Setting, SoundStatus, Speaker};
use super::player::Player;
use super::table::{puzzle::Happened, puzzle::Puzzle, selection::Selected};
use super::ui::{Notices, Theme, Warning};
use crate::play::{Event, Fanfare, Mode, Outcome, Run};

/// How far a rising cue is raised, in semitones. Each rung keeps it in the key of the music.
const RUNGS: [u8; 10] = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21];

macro_rules! flac {
    ($name:literal) => {
        Recording {
            name: $name,
            file: include_bytes!(concat!("../../assets/audio/", $name, ".flac")),
        }
    };
}

pub fn plugin(app: &mut App) {
    app.add_plugins(speaker::plugin)
        .init_resource::<Cues>()
        .add_observer(|event: On<Happened>, mut cues: ResMut<Cues>| cues.want(Cue::of(&event.0)))
        .add_observer(|_: On<Selected>, mut cues: ResMut<Cues>| cues.want(Some(Cue::Select)))
        .add_observer(|_: On<Warning>, mut cues: ResMut<Cues>| cues.want(Some(Cue::Warn)))
        .add_observer(|cue: On<Cue>, mut cues: ResMut<Cues>| cues.want(Some(*cue)))
        .add_observer(tell_of_silence)
        .add_systems(Update, (sample_volume, set_speaker, play_cue).chain().after(Phase::Style));
}

/// From the least to the most important: a frame sounds only its most important cue.
#[derive(bevy::prelude::Event, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cue {
    Select,
    Combine,
    Deal,
    Hint,
    Buzz,
    Warn,
    Lose,
    Fanfare(Fanfare),
    /// It sounds on top of a win.
    Rise,
}

impl Cue {
    fn of(event: &Event) -> Option<Self> {
        Some(match event {
            Event::Dealt(_) | Event::Reset | Event::Rewound => Self::Deal,
            Event::Combined(_) | Event::Redone(_) | Event::CountedIn => Self::Combine,
            Event::Undone(_) | Event::Named | Event::Asked | Event::Withdrawn => Self::Select,
            Event::Hinted | Event::Slipped | Event::Answered { .. } => Self::Hint,
            Event::Buzzed | Event::TimerRang | Event::SprintEnded => Self::Buzz,
            Event::Lost { .. } | Event::Missed(_) => Self::Lose,
            Event::Won { .. }
            | Event::DuelEnded
            | Event::Feat(_)
            | Event::StopEnded(_)
            | Event::PractiseEnded => Self::Fanfare(event.fanfare()?),
            Event::Started
            | Event::HelpCarriedOver { .. }
            | Event::TurnMissed { .. }
            | Event::Awarded(_)
            | Event::Placed(_)
            | Event::PlacementEnded(_)
            | Event::RulesChanged(_)
            | Event::DayEnded(..) => return None,
        })
    }

    fn recording(self) -> Recording {
        match self {
            Self::Select => flac!("select"),
            Self::Combine => flac!("combine"),
            Self::Deal => flac!("deal"),
            Self::Hint => flac!("hint"),
            Self::Buzz => flac!("buzz"),
            Self::Warn => flac!("warn"),
            Self::Lose => flac!("lose"),
            Self::Fanfare(Fanfare::Win) => flac!("win"),
            Self::Fanfare(Fanfare::Notable) => flac!("notable"),
            Self::Fanfare(Fanfare::Great) => flac!("great"),
            Self::Fanfare(Fanfare::Grand) => flac!("grand"),
            Self::Rise => flac!("rise"),
        }
    }
}

#[derive(Resource, Default)]
struct Cues(Option<Cue>);

impl Cues {
    fn want(&mut self, cue: Option<Cue>) {
        self.0 = self.0.max(cue);
    }
}

fn decibels(percent: u32) -> Decibels {
    // Loudness follows the square of a slider's position fairly well.
    Decibels((40.0 * (percent.min(100) as f32 / 100.0).log10()).max(Decibels::SILENCE.0))
}

/// Lets the player hear the volume that they are setting.
fn sample_volume(
    (player, screen): (Res<Player>, Res<State<Screen>>),
    mut last: Local<u32>,
    mut cues: ResMut<Cues>,
) {
    let percent = player.settings().effects_percent;
    if std::mem::replace(&mut *last, percent) != percent && **screen == Screen::Settings {
        cues.want(Some(Cue::Hint));
    }
}

/// How many wins in a row this one makes, in what the mode counts.
fn wins_in_a_row(puzzle: &Puzzle) -> usize {
    match puzzle.run() {
        Run::Sprint(sprint) => sprint.solved as usize,
        Run::Journey(journey) => journey.solved,
        _ if puzzle.moves_the_streak()
            && matches!(puzzle.attempt().outcome, Outcome::Won(win) if win.first) =>
        {
            puzzle.progress().streak as usize
        }
        _ => 0,
    }
}

fn play_cue(
    (player, puzzle, speaker): (Res<Player>, Res<Puzzle>, Res<Speaker>),
    mut cues: ResMut<Cues>,
) {
    let Some(cue) = cues.0.take().filter(|_| !player.is_muted()) else { return };
    let play = |cue: Cue, rung: usize| {
        let rate = (f64::from(RUNGS[rung.min(RUNGS.len() - 1)]) / 12.0).exp2();
        speaker.play(cue.recording(), decibels(player.settings().effects_percent), rate);
    };
    match cue {
        Cue::Combine => play(cue, 2 * puzzle.attempt().round.moves().len().saturating_sub(1)),
        _ => play(cue, 0),
    }
    if cue == Cue::Fanfare(Fanfare::Win)
        && let Some(rung) = wins_in_a_row(&puzzle).checked_sub(2)
    {
        play(Cue::Rise, rung);
    }
}

fn set_speaker(
    (player, puzzle, screen): (Res<Player>, Res<Puzzle>, Res<State<Screen>>),
    mut speaker: ResMut<Speaker>,
) {
    let is_journeying = puzzle.run().mode() == Mode::Journey || **screen == Screen::Journey;
    let piece = if is_journeying { flac!("journey") } else { flac!("music") };
    speaker.set(match (player.music_percent(), player.settings().effects_percent) {
        _ if player.is_muted() => Setting::Off,
        (0, 0) => Setting::Off,
        (0, _) => Setting::CuesOnly,
        (percent, _) => Setting::WithMusic(piece, decibels(percent)),
    });
}

fn tell_of_silence(
    status: On<SoundStatus>,
    (theme, mut notices): (Res<Theme>, ResMut<Notices>),
    mut posted: Local<String>,
) {
    notices.withdraw(&std::mem::take(&mut *posted));
    *posted = theme.say(match *status {
        SoundStatus::Working => return,
        SoundStatus::NoDevice => "no-sound-device",
        SoundStatus::DeviceGone => "sound-device-lost",
    });
    notices.post(posted.clone());
}
