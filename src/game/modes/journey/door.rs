//! A new player's first cards have one large way into the Journey beside them. It needs no reading.

use bevy::prelude::*;

use super::place::postcard;
use crate::game::table::layout::OperatorRow;
use crate::game::table::{answers::AnswerList, guide::guide_figure, prelude::*};
use crate::game::ui::{placed, prelude::*, tinted_art};
use crate::game::{frame::Screen, navigation::Go, player::Player};
use crate::play::{Mode, StopId};

pub fn plugin(app: &mut App) {
    let spawn_door = spawn_door.in_set(FillTable).run_if(in_mode(Mode::Classic));
    app.add_systems(OnEnter(Screen::Table), spawn_door)
        .add_systems(Update, show_door.in_set(ShowTable));
}

#[derive(Component)]
struct Door;

/// Someone who has scored in Classic can play it, and is left in peace.
fn is_new(puzzle: &Puzzle) -> bool {
    puzzle.is_newcomer() && !puzzle.attempt().scorecard.is_chosen
}

fn spawn_door(
    mut commands: Commands,
    region: Single<Entity, With<OperatorRow>>,
    (theme, puzzle, player): (Res<Theme>, Res<Puzzle>, Res<Player>),
) {
    if !is_new(&puzzle) || !player.with_context(|context| context.history.itinerary()).is_blank() {
        return;
    }
    let palette = theme.palette;
    let size = vec2(224.0, theme.by_text_size(132.0, 88.0));
    let node = Node {
        position_type: PositionType::Absolute,
        right: percent(50),
        margin: px(228).right(),
        ..rounded(size.x, size.y, 22.0)
    };
    let view = Node { margin: px(4).all(), border_radius: BorderRadius::all(px(18)), ..covering() };
    let width = (size.y * 0.78).round();
    let stand = placed(vec2(62.0, size.y / 2.0), vec2(width, width * 1.1));
    let disc = Node {
        border: px(3).all(),
        border_radius: BorderRadius::MAX,
        ..placed(vec2(164.0, size.y / 2.0), Vec2::splat(72.0))
    };
    let play = tinted_art("icons/play", 40.0, palette.on_accent);
    commands.spawn((
        (Door, control(Emphasis::Lit, node), triggers(Go::To(Screen::Welcome)), ChildOf(*region)),
        Spoken(theme.say("journey-door")),
        children![
            (postcard(StopId::FIRST.chapter), view),
            guide_figure("wave", width, stand),
            (disc, BackgroundColor(palette.accent), BorderColor::all(palette.ink), children![play]),
        ],
    ));
}

fn show_door(door: Single<&mut Node, With<Door>>, puzzle: Res<Puzzle>, list: Res<AnswerList>) {
    show(&mut door.into_inner(), is_new(&puzzle) && !list.is_open);
}
