//! Knows whether anything is playing the sounds: bevy_kira_audio does not say.
//!
//! A silent loop is the heartbeat. If it never starts there is no device. If it stops, the device
//! has gone, and the stream must be closed, or it would retry for ever on a whole core.

use std::sync::atomic::{AtomicBool, Ordering};
use std::{sync::Arc, thread, time::Duration};

use bevy::ecs::{component::ComponentId, error::FallbackErrorHandler};
use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use bevy_kira_audio::{AudioSource, prelude::*};

/// Longer than a sound server's buffering, or a switch to headphones.
const SECONDS_OF_STILLNESS: usize = 6;

pub fn plugin(app: &mut App) {
    let non_sends =
        |app: &App| app.world().storages().non_sends.iter().map(|(id, _)| id).collect::<Vec<_>>();
    let before = non_sends(app);
    app.add_plugins(AudioPlugin);
    let output = non_sends(app).into_iter().find(|id| !before.contains(id));
    app.insert_resource(Output(output))
        .add_systems(Startup, start_heartbeat)
        .add_systems(Last, listen_to_heartbeat.run_if(resource_exists::<Heartbeat>))
        // In a schedule with none of the plugin's systems, since a schedule picks its handler as it starts.
        .add_systems(First, close_stream.run_if(device_has_gone));
}

/// Present while there is a sound device. Without one nothing empties the channels' queues, so
/// nothing may be put in them.
#[derive(Resource)]
pub struct SoundDevice {
    gone: Arc<AtomicBool>,
}

#[derive(Event)]
pub enum SoundTrouble {
    NoDevice,
    DeviceGone,
}

/// The plugin's private resource that owns the stream.
#[derive(Resource)]
struct Output(Option<ComponentId>);

#[derive(Resource)]
struct Heartbeat(Handle<AudioInstance>);

fn start_heartbeat(
    mut commands: Commands,
    channel: Res<Audio>,
    mut sources: ResMut<Assets<AudioSource>>,
) {
    let frames = vec![Frame::ZERO; 10_000].into();
    let sound = StaticSoundData { sample_rate: 100, frames, settings: default(), slice: None };
    commands.insert_resource(Heartbeat(
        channel.play(sources.add(AudioSource { sound })).looped().handle(),
    ));
}

fn listen_to_heartbeat(
    mut commands: Commands,
    (heartbeat, mut playing): (Res<Heartbeat>, ResMut<Assets<AudioInstance>>),
    event_loop: Res<EventLoopProxyWrapper>,
) {
    commands.remove_resource::<Heartbeat>();
    let Some(heartbeat) = playing.remove(&heartbeat.0) else {
        return commands.trigger(SoundTrouble::NoDevice);
    };
    let (gone, event_loop) = (Arc::new(AtomicBool::new(false)), (**event_loop).clone());
    commands.insert_resource(SoundDevice { gone: Arc::clone(&gone) });
    // On a thread, because a resting window runs no frames.
    thread::spawn(move || {
        let has_stopped = || {
            let last = heartbeat.state();
            (0..SECONDS_OF_STILLNESS).all(|_| {
                thread::sleep(Duration::from_secs(1));
                heartbeat.state() == last
            })
        };
        while !has_stopped() {}
        gone.store(true, Ordering::Relaxed);
        event_loop.send_event(WinitUserEvent::WakeUp).ok();
    });
}

fn device_has_gone(device: Option<Res<SoundDevice>>) -> bool {
    device.is_some_and(|device| device.gone.load(Ordering::Relaxed))
}

fn close_stream(world: &mut World) {
    world.remove_resource::<SoundDevice>();
    if let Some(output) = world.resource::<Output>().0 {
        // The plugin's systems cannot be removed, and would panic without their resource.
        world.insert_resource(FallbackErrorHandler(bevy::ecs::error::ignore));
        world.remove_non_send_by_id(output);
    }
    world.trigger(SoundTrouble::DeviceGone);
}
