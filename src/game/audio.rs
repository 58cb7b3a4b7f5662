//! Sound, on bevy_kira_audio: the win, lose and warn cues, softer ones for play, and looping music.

use std::io::Cursor;

use bevy::tasks::{AsyncComputeTaskPool, Task, futures::check_ready};
use bevy::{ecs::system::SystemParam, platform::collections::HashMap, prelude::*};
use bevy_kira_audio::{AudioSource, prelude::*};

use super::remarks::Warning;
use super::sound_device::{self, SoundDevice};
use super::{Phase, frames::Pace, modes::Bell, player::Player, puzzle::TableEvent};
use super::{action::Action, scoring::Outcome, screens::Dial, selection::Selected};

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
        .add_systems(
            Update,
            (play_cues, play_music, forget_finished_sounds)
                .after(Phase::Decorate)
                .run_if(resource_exists::<SoundDevice>),
        );
}

/// From the least to the most important: a frame sounds only its most important cue.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Cue {
    Select,
    Combine,
    Deal,
    Hint,
    Buzz,
    Warn,
    Lose,
    Win,
}

impl Cue {
    fn file(self) -> &'static [u8] {
        match self {
            Self::Select => flac!("select"),
            Self::Combine => flac!("combine"),
            Self::Deal => flac!("deal"),
            Self::Hint => flac!("hint"),
            Self::Buzz => flac!("buzz"),
            Self::Warn => flac!("warn"),
            Self::Lose => flac!("lose"),
            Self::Win => flac!("win"),
        }
    }
}

/// The cues decoded so far.
#[derive(Resource, Default)]
struct Cues(HashMap<Cue, Option<Handle<AudioSource>>>);

#[derive(SystemParam)]
struct CuePlayer<'w> {
    cues: ResMut<'w, Cues>,
    sources: ResMut<'w, Assets<AudioSource>>,
    channel: Res<'w, Audio>,
}

impl CuePlayer<'_> {
    fn play(&mut self, cue: Cue, volume: Decibels) {
        let source = self
            .cues
            .0
            .entry(cue)
            .or_insert_with(|| decode(cue.file()).map(|sound| self.sources.add(sound)));
        if let Some(source) = source {
            self.channel.play(source.clone()).with_volume(volume);
        }
    }
}

#[derive(Resource, Default)]
enum Music {
    #[default]
    NotYetWanted,
    Decoding(Task<Option<AudioSource>>),
    Playing {
        percent: u32,
    },
}

fn decode(file: &'static [u8]) -> Option<AudioSource> {
    StaticSoundData::from_cursor(Cursor::new(file)).ok().map(|sound| AudioSource { sound })
}

fn decibels(percent: u32) -> Decibels {
    // Loudness follows the square of a slider's position fairly well.
    Decibels((40.0 * (percent.min(100) as f32 / 100.0).log10()).max(Decibels::SILENCE.0))
}

fn play_cues(
    (mut selections, mut events): (MessageReader<Selected>, MessageReader<TableEvent>),
    (mut bells, mut warnings): (MessageReader<Bell>, MessageReader<Warning>),
    (mut outcomes, mut actions): (MessageReader<Outcome>, MessageReader<Action>),
    player: Res<Player>,
    mut cues: CuePlayer,
) {
    let of_event = |event: &TableEvent| match event {
        TableEvent::Dealt | TableEvent::Reset | TableEvent::Rewound => Cue::Deal,
        TableEvent::Combined(_) | TableEvent::Redone(_) => Cue::Combine,
        TableEvent::Undone(_) => Cue::Select,
        TableEvent::Hinted | TableEvent::Answered { .. } => Cue::Hint,
    };
    let of_outcome =
        |outcome: &Outcome| if matches!(outcome, Outcome::Won(_)) { Cue::Win } else { Cue::Lose };
    let sets_volume = |action: &&Action| {
        matches!(action, Action::Turn(Dial::Effects, _) | Action::Cycle(Dial::Effects))
    };
    let called_for = (selections.read().map(|_| Cue::Select))
        .chain(actions.read().filter(sets_volume).map(|_| Cue::Hint))
        .chain(events.read().map(of_event))
        .chain(bells.read().map(|_| Cue::Buzz))
        .chain(warnings.read().map(|_| Cue::Warn))
        .chain(outcomes.read().map(of_outcome));
    if let Some(cue) = called_for.max().filter(|_| !player.is_muted()) {
        cues.play(cue, decibels(player.settings().effects_percent));
    }
}

fn play_music(
    player: Res<Player>,
    channel: Res<AudioChannel<Music>>,
    mut music: ResMut<Music>,
    mut sources: ResMut<Assets<AudioSource>>,
    mut pace: ResMut<Pace>,
) {
    let wanted = if player.is_muted() || player.forced_no_music {
        0
    } else {
        player.settings().music_percent
    };
    match &mut *music {
        Music::NotYetWanted if wanted > 0 => {
            *music = Music::Decoding(
                AsyncComputeTaskPool::get().spawn(async { decode(flac!("music")) }),
            );
            pace.keep_ticking();
        }
        Music::Decoding(task) => match check_ready(task) {
            None => pace.keep_ticking(),
            Some(source) => {
                if let Some(source) = source {
                    channel.play(sources.add(source)).looped().with_volume(decibels(wanted));
                }
                *music = Music::Playing { percent: wanted };
            }
        },
        Music::Playing { percent } if *percent != wanted => {
            channel.set_volume(decibels(wanted));
            *percent = wanted;
        }
        Music::NotYetWanted | Music::Playing { .. } => {}
    }
}

/// bevy_kira_audio keeps an asset for every sound that it has ever played.
fn forget_finished_sounds(mut sounds: ResMut<Assets<AudioInstance>>) {
    let finished = sounds.iter().filter(|(_, sound)| sound.state() == PlaybackState::Stopped);
    for id in finished.map(|(id, _)| id).collect::<Vec<_>>() {
        sounds.remove(id);
    }
}
