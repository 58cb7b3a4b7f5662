//! The Lesson tab: the plan, then who is doing what, then what was done. Only the board is fit to project.

mod board;
mod earlier;
mod live;
mod plan;
mod summary;

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use super::frame::{Classroom, ReadClass, action, spawn_tab};
use crate::game::room::{self, Hosting, OpenRoom};
use crate::game::ui::prelude::*;
use crate::game::{frame::Screen, navigation::Go, player::Player};
use crate::room::{MatchPhase, Room, interrupted_room};
use crate::text::say;

const BUTTON_WIDTH: f32 = 256.0;

pub fn plugin(app: &mut App) {
    app.add_plugins((board::plugin, earlier::plugin, live::plugin, plan::plugin))
        .add_systems(OnEnter(Screen::Lesson), spawn_page.after(ReadClass));
}

fn spawn_page(
    mut page: Page,
    class: Res<Classroom>,
    hosting: Option<Res<Hosting>>,
    player: Res<Player>,
) {
    let is_match = hosting.as_ref().is_some_and(|hosting| !hosting.is_a_lesson());
    let actions = |tabs: &mut Parent, theme: &Theme| {
        tabs.spawn((action(theme, "work-set"), triggers(Go::To(Screen::SetWork))));
        if !is_match {
            tabs.spawn((action(theme, "mode-projector"), triggers(Go::To(Screen::Projector))));
        }
    };
    let can_resume = hosting.is_none()
        && interrupted_room(&mut player.store(), player.now())
            .is_some_and(|room| room.setup().is_a_lesson());
    spawn_tab(&mut page, Screen::Lesson, &class, actions, |sheet, theme| {
        let room = hosting.as_ref().map(|hosting| hosting.room());
        match room.as_deref() {
            Some(_) if is_match => spawn_match_is_open(sheet, theme),
            Some(room) if room.phase() == MatchPhase::Playing => live::spawn(sheet, theme, room),
            Some(room) if room.phase() == MatchPhase::Ended => {
                summary::spawn(sheet, theme, &room.summary())
            }
            room => plan::spawn(sheet, theme, room.is_some(), can_resume),
        }
    });
}

fn spawn_match_is_open(sheet: &mut Parent, theme: &Theme) {
    let about = theme.paragraph(&theme.say("lesson-match-is-open"), theme.muted());
    let back = (button(theme, "room", Emphasis::Lit), triggers(OpenRoom));
    sheet.spawn((column(20.0).growing(), children![about, back]));
}

fn button(theme: &Theme, message_id: &str, emphasis: Emphasis) -> impl Bundle + use<> {
    theme.fixed_button(message_id, emphasis, BUTTON_WIDTH)
}

/// Says whether a screen may be shown to the class.
fn audience_mark(theme: &Theme, is_private: bool) -> impl Bundle + use<> {
    let (message_id, fill) = match is_private {
        true => ("lesson-private", theme.palette.to_learn),
        false => ("lesson-fit-to-project", theme.palette.known),
    };
    let style = theme.small().bold().at_most(17.0).coloured(theme.palette.on_accent).within(236.0);
    (
        rounded(260.0, 32.0, 16.0),
        BackgroundColor(fill),
        children![text(&theme.say(message_id), style)],
    )
}

fn board_button(theme: &Theme, emphasis: Emphasis) -> impl Bundle + use<> {
    (button(theme, "lesson-show-board", emphasis), triggers(Go::Only(Screen::LessonBoard)))
}

fn pause_button(theme: &Theme, room: &Room) -> impl Bundle + use<> {
    let pause = match room.is_paused() {
        true => button(theme, "room-go-on", Emphasis::Lit),
        false => button(theme, "lesson-pause", Emphasis::Normal),
    };
    (pause, room::commands_room(|room| room.pause(!room.is_paused())))
}

fn close_button(theme: &Theme) -> impl Bundle + use<> {
    let ask = |_: On<Activate>, theme: Res<Theme>, mut commands: Commands| {
        let choices = ["room-keep-open", "room-close"].map(|id| theme.say(id));
        commands.trigger(Ask::new(theme.say("lesson-close-question"), choices, |world| {
            room::close(world);
            world.trigger(Go::Restart);
        }));
    };
    (button(theme, "room-close", Emphasis::Outlined), observe(ask))
}

fn time_left(room: &Room, theme: &Theme) -> String {
    match room.seconds_left() {
        _ if room.is_paused() => theme.say("room-paused"),
        Some(seconds) => {
            say!(theme.language, "lesson-minutes-left", minutes = (seconds / 60.0).ceil())
        }
        None => String::new(),
    }
}

fn how_many_are_in(room: &Room, theme: &Theme) -> String {
    let count = room.seats().iter().filter(|seat| seat.is_connected()).count();
    match room.class_size() {
        0 => say!(theme.language, "room-player-count", count = count),
        all => say!(theme.language, "lesson-are-in", count = count, all = all),
    }
}
