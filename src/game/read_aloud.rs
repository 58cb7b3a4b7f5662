//! Reading aloud. It takes its words from the screen, so it can say nothing that is not shown.

use bevy::ui_widgets::{Activate, observe};
use bevy::{a11y::AccessibilityRequested, ecs::query::QueryData, prelude::*};

use super::frame::Phase;
use super::platform::voice::{NoVoice, Speak};
use super::player::{Player, ToggleMute};
use super::ui::{Notices, Pose, as_written, icon, prelude::*};
use crate::play::{ReadAloud, view::pronounced};
use crate::text::{Language, say};

pub fn plugin(app: &mut App) {
    app.init_resource::<Reading>()
        .add_observer(tell_of_no_voice)
        .add_systems(Update, (read, show_buttons).after(Phase::Style));
}

/// On the root of a screen that can be read aloud.
#[derive(Component, Clone, Copy, PartialEq)]
pub enum Listener {
    NonReader,
    Learner,
}

impl Listener {
    pub fn new(is_wordless: bool) -> Self {
        if is_wordless { Self::NonReader } else { Self::Learner }
    }
}

/// The words in it are read, while they are on show.
#[derive(Component)]
pub struct Aloud;

#[derive(Component)]
struct HearAgain;

#[derive(Resource, Default)]
struct Reading {
    /// The screen, and its lines in the last frame.
    shown: Option<(Entity, Vec<String>)>,
    wants_again: bool,
    /// Some of those lines may still be sounding.
    has_spoken: bool,
    last_was_on_request: bool,
    unspeakable: Vec<Language>,
}

pub fn hear_again_button(theme: &Theme) -> impl Bundle + use<> {
    let button = control(Emphasis::Normal, rounded(50.0, 50.0, 25.0));
    let name = Spoken(theme.say("read-again"));
    (HearAgain, button, name, observe(ask_to_hear), children![icon("speak", 30.0)])
}

fn ask_to_hear(
    _: On<Activate>,
    (player, mut reading): (Res<Player>, ResMut<Reading>),
    mut commands: Commands,
) {
    reading.wants_again = true;
    if player.is_muted() {
        commands.trigger(ToggleMute);
    }
}

#[derive(QueryData)]
struct Part {
    node: &'static Node,
    pose: &'static UiTransform,
    text: Option<&'static Text>,
    children: Option<&'static Children>,
    is_aloud: Has<Aloud>,
}

fn gather(entity: Entity, is_in_aloud: bool, parts: &Query<Part>, lines: &mut Vec<String>) {
    let Ok(PartItem { node, pose, text, children, is_aloud }) = parts.get(entity) else { return };
    // What has yet to grow from nothing is not on show either.
    if node.display == Display::None || pose.scale.x <= Pose::UNSEEN.scale {
        return;
    }
    let is_aloud = is_aloud || is_in_aloud;
    lines.extend(text.filter(|text| is_aloud && !text.is_empty()).map(|text| as_written(text)));
    for &child in children.into_iter().flatten() {
        gather(child, is_aloud, parts, lines);
    }
}

/// Reads the lines that are new, or all of them if the player asks.
fn read(
    (screens, parts): (Query<(Entity, &Listener)>, Query<Part>),
    (player, theme, reader): (Res<Player>, Res<Theme>, Res<AccessibilityRequested>),
    mut reading: ResMut<Reading>,
    mut commands: Commands,
) {
    let screen = screens.single().ok();
    let shown = screen.map(|(root, _)| {
        let mut lines = Vec::new();
        gather(root, false, &parts, &mut lines);
        (root, lines)
    });
    let before = std::mem::replace(&mut reading.shown, shown.clone());
    let wants_again = std::mem::take(&mut reading.wants_again);
    let is_wanted = match player.settings().read_aloud {
        // A screen reader says the same things.
        _ if reader.get() => false,
        ReadAloud::FirstChapters => matches!(screen, Some((_, Listener::NonReader))),
        ReadAloud::Lessons => true,
        ReadAloud::OnRequest => false,
    };
    let (root, mut lines) = shown.unwrap_or((Entity::PLACEHOLDER, Vec::new()));
    let earlier = before.filter(|&(earlier_root, _)| earlier_root == root);
    let is_cut_short = earlier.is_none() || player.is_muted();
    if !wants_again {
        lines.retain(|line| is_wanted && earlier.iter().all(|(_, old)| !old.contains(line)));
    }
    let language = theme.language;
    if player.is_muted() || reading.unspeakable.contains(&language) {
        lines.clear();
    }
    if !lines.is_empty() || (is_cut_short && reading.has_spoken) {
        reading.has_spoken = !lines.is_empty();
        reading.last_was_on_request = wants_again;
        commands.trigger(Speak { words: pronounced(&lines, language), language });
    }
}

fn tell_of_no_voice(
    failure: On<NoVoice>,
    (mut reading, mut player, mut notices): (ResMut<Reading>, ResMut<Player>, ResMut<Notices>),
    mut commands: Commands,
) {
    let NoVoice(language) = *failure;
    if reading.unspeakable.contains(&language) {
        return;
    }
    reading.unspeakable.push(language);
    reading.has_spoken = false;
    let words = say!(language, "read-no-voice");
    if reading.last_was_on_request {
        commands.trigger(Remark(words));
    } else if !player.settings().knows_of_no_voice {
        notices.post(words);
    }
    player.change_settings(|settings| settings.knows_of_no_voice = true);
}

fn show_buttons(
    mut buttons: Query<&mut Node, With<HearAgain>>,
    (reading, theme): (Res<Reading>, Res<Theme>),
) {
    for mut node in &mut buttons {
        show(&mut node, !reading.unspeakable.contains(&theme.language));
    }
}
