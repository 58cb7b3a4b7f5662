//! One opening of the sound device.
//!
//! bevy_kira_audio opens the device once, as its plugin is built, and never says whether it works.
//! So each opening is a small `App` of its own, in which a silent loop is the heartbeat.

use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy_kira_audio::{AudioSource, prelude::*};

use crate::game::frame::run_on_one_thread;

/// Longer than a sound server's buffering, or a switch to headphones.
const LONGEST_STILLNESS: Duration = Duration::from_secs(6);

/// Dropping it closes the stream, which would retry a lost device for ever on a whole core.
pub struct SoundDevice {
    app: App,
    heartbeat: AudioInstance,
    last_beat: (PlaybackState, Instant),
}

impl SoundDevice {
    pub fn open() -> Option<Self> {
        let mut app = App::new();
        app.add_plugins((AssetPlugin::default(), AudioPlugin));
        run_on_one_thread(&mut app);
        let frames = vec![Frame::ZERO; 10_000].into();
        let silence =
            StaticSoundData { sample_rate: 100, frames, settings: default(), slice: None };
        let heartbeat = play(&mut app, silence, |playing| _ = playing.looped())?;
        Some(Self { app, last_beat: (heartbeat.state(), Instant::now()), heartbeat })
    }

    pub fn play(
        &mut self,
        sound: StaticSoundData,
        how: impl FnOnce(&mut PlayAudioCommand),
    ) -> Option<AudioInstance> {
        play(&mut self.app, sound, how)
    }

    pub fn has_stopped(&mut self) -> bool {
        let beat = self.heartbeat.state();
        if beat != self.last_beat.0 {
            self.last_beat = (beat, Instant::now());
        }
        self.last_beat.1.elapsed() > LONGEST_STILLNESS
    }
}

/// Takes the instance out of the plugin, which would keep one for every sound ever played.
fn play(
    app: &mut App,
    sound: StaticSoundData,
    how: impl FnOnce(&mut PlayAudioCommand),
) -> Option<AudioInstance> {
    let source = app.world_mut().resource_mut::<Assets<_>>().add(AudioSource { sound });
    let instance = {
        let mut command = app.world().resource::<Audio>().play(source.clone());
        how(&mut command);
        command.handle()
    };
    app.update();
    app.world_mut().resource_mut::<Assets<AudioSource>>().remove(&source);
    app.world_mut().resource_mut::<Assets<AudioInstance>>().remove(&instance)
}

/// ALSA prints a dozen lines of its own when there is no sound card; the game says it in one.
#[cfg(target_os = "linux")]
pub fn quieten_alsa() {
    use std::ffi::{c_char, c_int};

    type Handler = extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char);
    extern "C" fn ignore(_: *const c_char, _: c_int, _: *const c_char, _: c_int, _: *const c_char) {
    }
    unsafe extern "C" {
        fn snd_lib_error_set_handler(handler: Handler) -> c_int;
    }
    // SAFETY: ALSA only stores the pointer. It calls the handler with further, variadic arguments,
    // which the caller cleans up and which `ignore` never reads.
    unsafe { snd_lib_error_set_handler(ignore) };
}
