//! The gold card that keeps a learner company, and its glove, which points at what to press.

use std::f32::consts::{FRAC_PI_4, PI};

use bevy::prelude::*;

use super::cards::DealCards;
use super::layout::{FillTable, ShowTable, TableRoot, floating, is_learning};
use super::{puzzle::Puzzle, saying::Entered, view::TableView};
use crate::game::frame::Screen;
use crate::game::ui::{Art, Glide, LatestRemark, Pose, prelude::*};
use crate::play::view::{Mood, Spot};

/// At the table, where it stands at the left of the board.
pub const GUIDE_WIDTH: f32 = 116.0;
const GLOVE: Vec2 = Vec2::new(56.0, 63.0);

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Table), spawn_guide.in_set(FillTable))
        .add_systems(Update, show_gesture.after(DealCards).in_set(ShowTable));
}

#[derive(Component, PartialEq)]
pub struct Guide(pub Option<Mood>);

/// Its parent is what it points at.
#[derive(Component)]
pub struct Glove;

/// What the guide knows this button or card as.
#[derive(Component)]
pub struct PointedAs(pub Spot);

/// Where a glove comes from.
#[derive(Clone, Copy)]
pub enum Reach {
    FromBelow,
    FromAbove,
}

/// `pose` is one of `assets/art/guide`. It is placed by whoever spawns it.
pub fn guide_figure(pose: &str, width: f32, place: Node) -> impl Bundle + use<> {
    (Art::new(format!("guide/{pose}")), place.wide(width).tall((width * 1.1).round()), Unspoken)
}

/// A child for the thing to press. It reaches in once, and then keeps still.
pub fn glove(reach: Reach) -> impl Bundle {
    let node = floating(GLOVE, 0.0);
    let (node, turn, away) = match reach {
        Reach::FromBelow => {
            (Node { left: percent(68), bottom: px(-28), ..node }, -FRAC_PI_4, vec2(30.0, 30.0))
        }
        Reach::FromAbove => (Node { top: px(-50), ..node }, PI, vec2(0.0, -36.0)),
    };
    let rest = Pose { turn, ..Pose::REST };
    let reach_in = Glide::new(Pose { offset: away, ..rest }, rest, 0.35);
    (Glove, Art::new("guide/glove"), node, reach_in, GlobalZIndex(1), Unspoken)
}

fn pose_for(mood: Mood) -> &'static str {
    match mood {
        Mood::Resting => "rest",
        Mood::Pointing => "point",
        Mood::Thinking => "think",
        Mood::Cheering => "cheer",
        Mood::Consoling => "console",
    }
}

fn spawn_guide(mut commands: Commands, root: Single<Entity, With<TableRoot>>, puzzle: Res<Puzzle>) {
    if is_learning(&puzzle) {
        let place = Node {
            position_type: PositionType::Absolute,
            left: percent(50),
            top: px(72),
            margin: px(-462).left(),
            ..default()
        };
        commands.spawn((Guide(None), guide_figure("rest", GUIDE_WIDTH, place), ChildOf(*root)));
    }
}

fn show_gesture(
    mut commands: Commands,
    guide: Single<(Entity, &mut Guide)>,
    (spots, gloves): (Query<(Entity, &PointedAs)>, Query<(Entity, &ChildOf), With<Glove>>),
    (view, entry, remark): (TableView, Res<Entered>, Res<LatestRemark>),
) {
    let was_refused = remark.is_warning && !remark.text.is_empty();
    let Some(gesture) = view.hand().gesture(entry.text(), was_refused) else { return };
    let (figure, mut guide) = guide.into_inner();
    if guide.set_if_neq(Guide(Some(gesture.mood))) {
        let height = if gesture.mood == Mood::Cheering { 36.0 } else { 6.0 };
        let hop = Glide::new(Pose::at(Vec2::NEG_Y * height), Pose::REST, 0.4);
        commands
            .entity(figure)
            .insert((Art::new(format!("guide/{}", pose_for(gesture.mood))), hop));
    }

    let wanted = spots.iter().find(|(_, spot)| Some(spot.0) == gesture.points_at);
    let pointed_at = gloves.iter().next().map(|(_, parent)| parent.parent());
    if pointed_at == wanted.map(|(entity, _)| entity) {
        return;
    }
    for (glove, _) in &gloves {
        commands.entity(glove).despawn();
    }
    if let Some((entity, &PointedAs(spot))) = wanted {
        let is_in_last_row = !matches!(spot, Spot::Card(_) | Spot::Operator(_));
        let reach = if is_in_last_row { Reach::FromAbove } else { Reach::FromBelow };
        commands.spawn((glove(reach), ChildOf(entity)));
    }
}
