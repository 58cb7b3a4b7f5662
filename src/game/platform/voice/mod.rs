//! The system's voice. A thread looks for one when something is first to be said, and does the talking.

use std::{sync::mpsc, thread};

use bevy::prelude::*;

use crate::game::frame::{Phase, waker};
use crate::text::Language;

#[cfg(not(any(windows, target_os = "macos")))]
mod programs;
#[cfg(not(any(windows, target_os = "macos")))]
use programs::Voice;
#[cfg(any(windows, target_os = "macos"))]
mod system;
#[cfg(any(windows, target_os = "macos"))]
use system::Voice;

pub fn plugin(app: &mut App) {
    app.insert_non_send(Talker(None))
        .add_observer(|speak: On<Speak>, mut commands: Commands| {
            let speak = speak.event().clone();
            commands.queue(|world: &mut World| pass_on(speak, world));
        })
        .add_systems(First, hear_of_failure.in_set(Phase::Tick));
}

/// It cuts short whatever is being said. With no words, that is all it does.
#[derive(Event, Clone)]
pub struct Speak {
    pub words: String,
    pub language: Language,
}

/// The system cannot speak this language.
#[derive(Event)]
pub struct NoVoice(pub Language);

struct Talker(Option<(mpsc::Sender<Speak>, mpsc::Receiver<NoVoice>)>);

fn pass_on(speak: Speak, world: &mut World) {
    let wake = waker(world);
    let mut talker = world.non_send_mut::<Talker>();
    let (sender, _) = talker.0.get_or_insert_with(|| {
        let (sender, wanted) = mpsc::channel();
        let (report, failures) = mpsc::channel();
        thread::spawn(move || {
            talk(&wanted, |language| {
                report.send(NoVoice(language)).ok();
                wake();
            })
        });
        (sender, failures)
    });
    sender.send(speak).ok();
}

fn talk(wanted: &mpsc::Receiver<Speak>, fail: impl Fn(Language)) {
    let mut found: Option<(Language, Option<Voice>)> = None;
    while let Ok(first) = wanted.recv() {
        // Finding a voice takes a moment, in which the screen may have moved on.
        let Speak { words, language } = wanted.try_iter().last().unwrap_or(first);
        found.take_if(|(its_language, _)| *its_language != language);
        let (_, voice) = found.get_or_insert_with(|| (language, Voice::find(language)));
        if voice.as_mut().and_then(|voice| voice.say(&words)).is_none() {
            fail(language);
        }
    }
}

fn hear_of_failure(talker: NonSend<Talker>, mut commands: Commands) {
    for failure in talker.0.iter().flat_map(|(_, failures)| failures.try_iter()) {
        commands.trigger(failure);
    }
}

/// Whether a voice with this language tag can read `language`. eSpeak calls Mandarin `cmn`.
fn suits(tag: &str, language: Language) -> bool {
    let primary = |tag: &str| tag.split(['-', '_']).next().unwrap_or_default().replace("cmn", "zh");
    primary(tag) == primary(language.tag())
}
