//! Projector: full screen, and the timer.

use bevy::prelude::*;

use super::clock::clock;
use crate::game::frame::{Phase, Screen};
use crate::game::platform::window::FullScreen;
use crate::game::table::{layout::is_projecting, prelude::*};
use crate::game::ui::{Caption, Emphasis, Theme, clock_text, show, triggers};
use crate::game::{player::Player, shortcuts::Shortcut};
use crate::play::{Command, Run};
use crate::text::{rules_sentence, say};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Table), fill_strip.in_set(FillTable))
        .add_systems(Update, (fill_the_screen, narrate.in_set(Phase::Narrate)));
}

#[derive(Component)]
struct TimerButton;

#[derive(Component)]
struct TimerClock;

fn fill_the_screen(puzzle: Res<Puzzle>, mut was_projecting: Local<bool>, mut commands: Commands) {
    let projecting = is_projecting(&puzzle);
    if std::mem::replace(&mut *was_projecting, projecting) != projecting {
        commands.trigger(FullScreen::Set(projecting));
    }
}

fn fill_strip(
    mut commands: Commands,
    strip: Single<Entity, With<Strip>>,
    (theme, puzzle, player): (Res<Theme>, Res<Puzzle>, Res<Player>),
) {
    if is_projecting(&puzzle) {
        let caption = Caption::default().with_key(Shortcut::Timer.cap(player.settings()));
        let button = theme.button_with(caption, Emphasis::Quiet, theme.button_node());
        let button = (TimerButton, button, triggers(Play(Command::NextTimer)));
        commands.entity(*strip).with_child(button).with_child((TimerClock, clock(&theme)));
    }
}

fn narrate(
    caption: Single<&mut Caption, With<TimerButton>>,
    mut clock: Single<&mut Node, With<TimerClock>>,
    (puzzle, theme, mut words): (Res<Puzzle>, Res<Theme>, ResMut<ModeWords>),
) {
    let Run::Projector(projector) = puzzle.run() else { return };
    let mut label = caption.into_inner().map_unchanged(|caption| &mut caption.label);
    label.set_if_neq(match projector.timer {
        0 => theme.say("timer-off"),
        length => say!(theme.language, "timer-length", length = clock_text(length.into())),
    });
    show(&mut clock, projector.timer > 0);
    let has_rung = projector.timer > 0 && projector.seconds_left <= 0.0;
    let rules = rules_sentence(puzzle.attempt().rules(), theme.language);
    words.opening = Some(if has_rung { theme.say("timer-over") } else { rules });
}
