//! Sound, on bevy_kira_audio: fanfares that grow with the feat, cues for play, and looping music.

use std::{io::Cursor, time::Duration};

use bevy::{platform::collections::HashMap, prelude::*};
use bevy_kira_audio::{AudioSource, prelude::*};

use super::frame::{NextFrame, Phase, Screen, in_background};
use super::platform::sound_device::{self, SoundDevice, SoundTrouble};
use super::player::Player;
use super::table::{puzzle::Happened, puzzle::Puzzle, selection::Selected};
use super::ui::{Notices, Theme, Warning};
use crate::play::{Event, Fanfare, Mode, Run};

const FADE: Duration = Duration::from_millis(600);
/// How far a rising cue is raised, in semitones. Each rung keeps it in the key of the music.
const RUNGS: [u8; 10] = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21];

macro_rules! flac {
    ($name:literal) => {
        include_bytes!(concat!("../../assets/audio/", $name, ".flac"))
    };
}

pub fn plugin(app: &mut App) {
    app.add_plugins(sound_device::plugin)
        .add_audio_channel::<Music>()
        .init_resource::<Music>()
        .init_resource::<Cues>()
        .add_observer(|event: On<Happened>, mut cues: ResMut<Cues>| cues.want(Cue::of(&event.0)))
        .add_observer(|_: On<Selected>, mut cues: ResMut<Cues>| cues.want(Some(Cue::Select)))
        .add_observer(|_: On<Warning>, mut cues: ResMut<Cues>| cues.want(Some(Cue::Warn)))
        .add_observer(|cue: On<Cue>, mut cues: ResMut<Cues>| cues.want(Some(*cue)))
        .add_observer(tell_of_silence)
        .add_systems(
            Update,
            (sample_volume, play_cue, play_music, forget_finished_sounds)
                .chain()
                .after(Phase::Style)
                .run_if(resource_exists::<SoundDevice>),
        );
}

/// From the least to the most important: a frame sounds only its most important cue.
#[derive(bevy::prelude::Event, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
            Event::Combined(_) | Event::Redone(_) => Self::Combine,
            Event::Undone(_) => Self::Select,
            Event::CountedIn => Self::Combine,
            Event::Hinted | Event::Answered { .. } => Self::Hint,
            Event::Buzzed | Event::TimerRang | Event::SprintEnded => Self::Buzz,
            Event::Lost { .. } => Self::Lose,
            Event::Won { .. } | Event::DuelEnded | Event::Feat(_) | Event::StopEnded { .. } => {
                Self::Fanfare(event.fanfare()?)
            }
            Event::Started
            | Event::HelpCarriedOver { .. }
            | Event::TurnMissed { .. }
            | Event::Awarded(_)
            | Event::Placed(_)
            | Event::DayEnded(..) => return None,
        })
    }

    fn file(self) -> &'static [u8] {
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
struct Cues {
    wanted: Option<Cue>,
    decoded: HashMap<Cue, Option<Handle<AudioSource>>>,
}

impl Cues {
    fn want(&mut self, cue: Option<Cue>) {
        self.wanted = self.wanted.max(cue);
    }
}

#[derive(Resource, Default)]
enum Music {
    #[default]
    NotYetWanted,
    Decoding,
    Playing {
        piece: Piece,
        percent: u32,
    },
}

#[derive(Clone, Copy, PartialEq)]
enum Piece {
    Table,
    Journey,
}

impl Piece {
    fn file(self) -> &'static [u8] {
        match self {
            Self::Table => flac!("music"),
            Self::Journey => flac!("journey"),
        }
    }
}

fn decode(file: &'static [u8]) -> Option<AudioSource> {
    StaticSoundData::from_cursor(Cursor::new(file)).ok().map(|sound| AudioSource { sound })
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
        _ if puzzle.attempt().gains.rating_change.is_some() => puzzle.progress().streak as usize,
        _ => 0,
    }
}

fn play_cue(
    (player, puzzle, channel): (Res<Player>, Res<Puzzle>, Res<Audio>),
    mut cues: ResMut<Cues>,
    mut sources: ResMut<Assets<AudioSource>>,
) {
    let Some(cue) = cues.wanted.take().filter(|_| !player.is_muted()) else { return };
    let mut play = |cue: Cue, rung: usize| {
        let load = || decode(cue.file()).map(|sound| sources.add(sound));
        if let Some(source) = cues.decoded.entry(cue).or_insert_with(load) {
            let rate = (f64::from(RUNGS[rung.min(RUNGS.len() - 1)]) / 12.0).exp2();
            channel
                .play(source.clone())
                .with_volume(decibels(player.settings().effects_percent))
                .with_playback_rate(rate);
        }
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

fn music_heard(player: &Player) -> u32 {
    if player.is_muted() { 0 } else { player.music_percent() }
}

fn play_music(
    (player, channel): (Res<Player>, Res<AudioChannel<Music>>),
    (puzzle, screen): (Res<Puzzle>, Res<State<Screen>>),
    (mut music, mut next_frame): (ResMut<Music>, ResMut<NextFrame>),
    mut commands: Commands,
) {
    let heard = music_heard(&player);
    let is_journeying = puzzle.run().mode() == Mode::Journey || **screen == Screen::Journey;
    let wanted = if is_journeying { Piece::Journey } else { Piece::Table };
    match &mut *music {
        Music::NotYetWanted if heard > 0 => {
            *music = Music::Decoding;
            commands.queue(in_background(move || (wanted, decode(wanted.file())), start_music));
        }
        Music::Playing { percent, .. } if *percent != heard => {
            channel.set_volume(decibels(heard));
            *percent = heard;
        }
        Music::Playing { piece, .. } if *piece != wanted && heard > 0 => {
            channel.stop().fade_out(AudioTween::linear(FADE));
            *music = Music::NotYetWanted;
            next_frame.at_once();
        }
        Music::NotYetWanted | Music::Decoding | Music::Playing { .. } => {}
    }
}

fn start_music(
    In((piece, source)): In<(Piece, Option<AudioSource>)>,
    (player, channel): (Res<Player>, Res<AudioChannel<Music>>),
    mut sources: ResMut<Assets<AudioSource>>,
    mut music: ResMut<Music>,
) {
    let percent = music_heard(&player);
    if let Some(source) = source {
        channel
            .play(sources.add(source))
            .looped()
            .with_volume(decibels(percent))
            .fade_in(AudioTween::linear(FADE));
    }
    *music = Music::Playing { piece, percent };
}

fn tell_of_silence(
    trouble: On<SoundTrouble>,
    (player, theme): (Res<Player>, Res<Theme>),
    mut notices: ResMut<Notices>,
) {
    match *trouble {
        SoundTrouble::NoDevice if player.is_muted() => {}
        SoundTrouble::NoDevice => notices.post(theme.say("no-sound-device")),
        SoundTrouble::DeviceGone => notices.post(theme.say("sound-device-lost")),
    }
}

/// bevy_kira_audio keeps an asset for every sound that it has ever played.
fn forget_finished_sounds(mut sounds: ResMut<Assets<AudioInstance>>) {
    let finished = sounds.iter().filter(|(_, sound)| sound.state() == PlaybackState::Stopped);
    for id in finished.map(|(id, _)| id).collect::<Vec<_>>() {
        sounds.remove(id);
    }
}
