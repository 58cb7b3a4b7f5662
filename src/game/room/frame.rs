//! What the room's pages share: the way out, the corner, and buttons that command the room.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use super::hosting::Hosting;
use crate::game::ui::{KeyPress, prelude::*, takes_escape};
use crate::game::{frame::Screen, navigation::Go};
use crate::room::{MatchPhase, Room};

const CORNER_WIDTH: f32 = 250.0;

/// A page whose way back closes the room, with `corner` opposite that.
pub fn spawn_outermost<'a>(
    page: &'a mut Page,
    (title, corner): (&str, &str),
    fill: impl FnOnce(&mut Parent, &Theme),
) -> EntityCommands<'a> {
    let (label, style) = (page.theme.say("room-close"), page.theme.muted().at_most(19.0));
    let place = Node {
        position_type: PositionType::Absolute,
        top: px(14),
        right: px(24),
        max_width: px(CORNER_WIDTH),
        height: px(54),
        ..row(0.0)
    };
    let by_button = |_: On<Activate>, mut commands: Commands| commands.run_system_cached(leave);
    let mut root = page.spawn_with_exit(title, (label, observe(by_button)), fill);
    let corner = text(corner, style.within(CORNER_WIDTH));
    root.with_child((place, children![corner])).observe(leave_by_key);
    root
}

fn leave_by_key(mut key: On<KeyPress>, mut commands: Commands) {
    if takes_escape(&mut key) {
        commands.run_system_cached(leave);
    }
}

fn leave(hosting: Res<Hosting>, theme: Res<Theme>, mut commands: Commands) {
    let room = hosting.room();
    if room.phase() == MatchPhase::Lobby && room.seats().iter().all(|seat| seat.is_host) {
        return commands.trigger(Go::To(Screen::Home));
    }
    let choices = ["room-keep-open", "room-close"].map(|id| theme.say(id));
    let close = |world: &mut World| world.trigger(Go::To(Screen::Home));
    commands.trigger(Ask::new(theme.say("room-close-question"), choices, close));
}

/// The observer of a button that does one thing to the room.
pub fn commands_room(deed: impl Fn(&mut Room) + Send + Sync + 'static) -> impl Bundle {
    observe(move |_: On<Activate>, hosting: Res<Hosting>| hosting.command(&deed))
}

/// A disc with a number or an initial on it, in a team's colour.
pub fn disc(sign: &str, colour: Option<usize>, theme: &Theme) -> impl Bundle + use<> {
    let palette = theme.palette;
    let style = theme.body().bold().at_most(19.0).coloured(palette.on_accent).within(30.0);
    let fill = colour.map_or(palette.card_bottom, |team| palette.teams[team % palette.teams.len()]);
    (rounded(34.0, 34.0, 17.0), BackgroundColor(fill), children![text(sign, style)])
}
