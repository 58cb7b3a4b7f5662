//! Plays what the game asks for, on whatever sound device there is at the time.
//!
//! It has a thread of its own: opening a device can take long, and a resting window runs no frames.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};
use std::{io::Cursor, sync::Mutex, thread};

use bevy::{platform::collections::HashMap, prelude::*};
use bevy_kira_audio::prelude::{
    AudioInstance, AudioTween, Decibels, PlayAudioCommand, StaticSoundData,
};

use super::sound_device::SoundDevice;
use crate::game::frame::waker;

const FADE: Duration = Duration::from_millis(600);
const CHECK_EVERY: Duration = Duration::from_secs(1);
const RETRY_EVERY: Duration = Duration::from_secs(5);
/// A cue any later than this would only confuse.
const STALE: Duration = Duration::from_secs(1);

pub fn plugin(app: &mut App) {
    let ((requests, inbox), (outbox, news)) = (mpsc::channel(), mpsc::channel());
    let wake = waker(app.world());
    let report = move |status| outbox.send(status).map_or((), |()| wake());
    thread::spawn(move || Worker::default().run(&inbox, report));
    app.insert_resource(Speaker { requests, news: Mutex::new(news), setting: Setting::Off })
        // Early, or a resting window would show the news only at its next frame.
        .add_systems(PreUpdate, pass_on_news);
}

/// A FLAC file, with a name to know it by.
#[derive(Clone, Copy)]
pub struct Recording {
    pub name: &'static str,
    pub file: &'static [u8],
}

impl PartialEq for Recording {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Recording {
    fn decode(self) -> Option<StaticSoundData> {
        StaticSoundData::from_cursor(Cursor::new(self.file)).ok()
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Setting {
    /// The device is let go, and costs nothing.
    #[default]
    Off,
    CuesOnly,
    WithMusic(Recording, Decibels),
}

/// Triggered when it changes.
#[derive(Event, Clone, Copy, Default, PartialEq)]
pub enum SoundStatus {
    #[default]
    Working,
    NoDevice,
    DeviceGone,
}

#[derive(Resource)]
pub struct Speaker {
    requests: Sender<Request>,
    news: Mutex<Receiver<SoundStatus>>,
    setting: Setting,
}

enum Request {
    Set(Setting),
    Play(Playback),
}

struct Playback {
    recording: Recording,
    volume: Decibels,
    rate: f64,
    asked_at: Instant,
}

impl Speaker {
    pub fn set(&mut self, setting: Setting) {
        if std::mem::replace(&mut self.setting, setting) != setting {
            self.requests.send(Request::Set(setting)).ok();
        }
    }

    pub fn play(&self, recording: Recording, volume: Decibels, rate: f64) {
        let playback = Playback { recording, volume, rate, asked_at: Instant::now() };
        self.requests.send(Request::Play(playback)).ok();
    }
}

fn pass_on_news(mut speaker: ResMut<Speaker>, mut commands: Commands) {
    if let Ok(news) = speaker.news.get_mut() {
        news.try_iter().for_each(|status| commands.trigger(status));
    }
}

#[derive(Default)]
struct Worker {
    setting: Setting,
    status: SoundStatus,
    device: Option<SoundDevice>,
    last_try: Option<Instant>,
    music: Option<(Recording, Decibels, AudioInstance)>,
    decoded: HashMap<&'static str, Option<StaticSoundData>>,
}

impl Worker {
    fn run(mut self, requests: &Receiver<Request>, report: impl Fn(SoundStatus)) {
        loop {
            let wait = if self.setting == Setting::Off { Duration::MAX } else { CHECK_EVERY };
            let first = match requests.recv_timeout(wait) {
                Err(RecvTimeoutError::Disconnected) => return,
                request => request.ok(),
            };
            let mut cues = Vec::new();
            for request in first.into_iter().chain(requests.try_iter()) {
                match request {
                    Request::Set(setting) => self.setting = setting,
                    Request::Play(cue) => cues.push(cue),
                }
            }
            let status = self.mind_device();
            if std::mem::replace(&mut self.status, status) != status {
                report(status);
            }
            cues.into_iter().for_each(|cue| self.play_cue(cue));
            self.mind_music();
        }
    }

    fn mind_device(&mut self) -> SoundStatus {
        if self.setting == Setting::Off {
            // The stream outlives its device by up to half a second.
            self.music.take().into_iter().for_each(|mut music| music.2.stop(default()));
            (self.device, self.last_try) = (None, None);
        } else if self.device.take_if(SoundDevice::has_stopped).is_some() {
            self.music = None;
            return SoundStatus::DeviceGone;
        } else if self.device.is_none()
            && self.last_try.is_none_or(|tried| tried.elapsed() > RETRY_EVERY)
        {
            (self.device, self.last_try) = (SoundDevice::open(), Some(Instant::now()));
            match (&self.device, self.status) {
                (Some(_), _) => return SoundStatus::Working,
                (None, SoundStatus::Working) => return SoundStatus::NoDevice,
                (None, _) => {}
            }
        }
        self.status
    }

    fn play_cue(&mut self, Playback { recording, volume, rate, asked_at }: Playback) {
        let Some(device) = self.device.as_mut().filter(|_| asked_at.elapsed() < STALE) else {
            return;
        };
        let decoded = self.decoded.entry(recording.name).or_insert_with(|| recording.decode());
        if let Some(sound) = decoded {
            device.play(sound.clone(), |playing| {
                _ = playing.with_volume(volume).with_playback_rate(rate)
            });
        }
    }

    fn mind_music(&mut self) {
        let is_wanted = |piece| matches!(self.setting, Setting::WithMusic(it, _) if it == piece);
        if let Some((.., mut ending)) = self.music.take_if(|(piece, ..)| !is_wanted(*piece)) {
            ending.stop(AudioTween::linear(FADE));
        }
        let (Setting::WithMusic(piece, wanted), Some(device)) = (self.setting, &mut self.device)
        else {
            return;
        };
        match &mut self.music {
            Some((_, volume, _)) if *volume == wanted => {}
            Some((_, volume, playing)) => {
                *volume = wanted;
                playing.set_decibels(wanted, default());
            }
            None => {
                let how = |playing: &mut PlayAudioCommand| {
                    playing.looped().with_volume(wanted).fade_in(AudioTween::linear(FADE));
                };
                let playing = piece.decode().and_then(|sound| device.play(sound, how));
                self.music = playing.map(|playing| (piece, wanted, playing));
            }
        }
    }
}
