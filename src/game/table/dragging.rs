//! Dragging a card onto a quarter of another, by mouse or by touch.

use bevy::picking::pointer::{PointerAction, PointerInput};
use bevy::{prelude::*, ui::Pressed};

use super::card_layout::CardLayout;
use super::cards::{CardAt, Gripped};
use super::layout::{CardRow, FillTable, ShowTable, floating};
use super::puzzle::{Combine, Puzzle, Referee};
use super::selection::{Grip, Picked, Selected};
use crate::game::frame::{Phase, Screen};
use crate::game::ui::{LatestRemark, Theme, Unspoken, show, text};
use crate::play::{self, Move, Selection};
use crate::rules::Operator;

/// A press that wanders less than this is still a click, in logical pixels.
const SLACK: f32 = 16.0;
/// How far past its edges a card still takes a drop. The signs stick out.
const REACH: Vec2 = Vec2::new(14.0, 30.0);
const SIGN_SIDE: f32 = 52.0;
const AIMED_SCALE: f32 = 1.2;

pub fn plugin(app: &mut App) {
    app.add_observer(carry)
        .add_observer(let_go)
        .add_systems(OnEnter(Screen::Table), spawn_signs.in_set(FillTable))
        .add_systems(PreUpdate, put_back_on_cancel.in_set(Phase::Follow))
        .add_systems(Update, show_signs.in_set(ShowTable));
}

/// The operator of one quarter of the card under the pointer.
#[derive(Component)]
pub struct QuarterSign(Operator);

/// The corner of a card that an operator has, with y downward.
fn corner_of(operator: Operator) -> Vec2 {
    match operator {
        Operator::Add => Vec2::new(-1.0, -1.0),
        Operator::Subtract => Vec2::new(1.0, -1.0),
        Operator::Multiply => Vec2::new(-1.0, 1.0),
        Operator::Divide => Vec2::new(1.0, 1.0),
    }
}

/// What a drop would play. `point` is from the centre of the row.
fn aim_at(point: Vec2, left: usize, layout: &CardLayout, puzzle: &Puzzle) -> Option<Move> {
    let others = puzzle.attempt().round.cards().filter(|&(place, _)| place != left);
    let mut offsets = others.map(|(place, _)| (place, point - layout.centre_of(place)));
    let (right, offset) =
        offsets.find(|(_, offset)| offset.abs().cmple(layout.size / 2.0 + REACH).all())?;
    // The quarter of a sign that has yet to be taught goes to its neighbours.
    let met =
        Operator::ALL.into_iter().filter(|&sign| puzzle.run().status().unmet_sign != Some(sign));
    let distance = |sign: &Operator| offset.distance(corner_of(*sign) * layout.size / 2.0);
    let operator = met.min_by(|one, other| distance(one).total_cmp(&distance(other)))?;
    Some(Move { left, operator, right })
}

fn carry(
    drag: On<Pointer<Drag>>,
    cards: Query<(&CardAt, Has<Gripped>)>,
    row: Single<(&CardLayout, &UiGlobalTransform), With<CardRow>>,
    (scale, window): (Res<UiScale>, Single<&Window>),
    (mut selection, mut grip, mut remark): (ResMut<Picked>, ResMut<Grip>, ResMut<LatestRemark>),
    mut referee: Referee,
    mut commands: Commands,
) {
    let Ok((&CardAt { place, .. }, gripped)) = cards.get(drag.entity) else { return };
    let (layout, row) = *row;
    let point =
        (drag.pointer_location.position - row.translation / window.scale_factor()) / scale.0;
    let travel = drag.distance / scale.0;
    if !gripped && drag.distance.length() > SLACK {
        commands.entity(drag.entity).insert(Gripped);
        if selection.drag.is_none() && referee.allows_moves() {
            grip.point = point - travel - layout.centre_of(place);
            selection.0 = Selection { drag: Some(play::Drag { place, aim: None }), ..default() };
            remark.clear();
            commands.trigger(Selected);
        }
    }
    if let Some(carried) = selection.drag.as_mut().filter(|carried| carried.place == place) {
        grip.travel = travel;
        carried.aim = aim_at(point, place, layout, &referee.puzzle);
    }
}

fn let_go(
    end: On<Pointer<DragEnd>>,
    cards: Query<&CardAt, With<Gripped>>,
    mut selection: ResMut<Picked>,
    mut commands: Commands,
) {
    let Ok(card) = cards.get(end.entity) else { return };
    commands.entity(end.entity).remove::<Gripped>();
    let dropped = selection.drag.take_if(|drag| drag.place == card.place);
    if let Some(with) = dropped.and_then(|drag| drag.aim) {
        commands.trigger(Combine(with));
    }
}

/// A touch that the system takes over ends with no event for the card.
fn put_back_on_cancel(
    mut inputs: MessageReader<PointerInput>,
    cards: Query<Entity, With<CardAt>>,
    mut selection: ResMut<Picked>,
    mut commands: Commands,
) {
    if inputs.read().filter(|input| matches!(input.action, PointerAction::Cancel)).count() > 0 {
        selection.drag = None;
        for card in &cards {
            commands.entity(card).remove::<(Gripped, Pressed)>();
        }
    }
}

fn spawn_signs(mut commands: Commands, row: Single<Entity, With<CardRow>>, theme: Res<Theme>) {
    for operator in Operator::ALL {
        let disc = floating(Vec2::splat(SIGN_SIDE), SIGN_SIDE);
        let node = Node { padding: px(5).bottom(), border: px(2).all(), ..disc };
        let sign = text(&operator.symbol().to_string(), theme.title().at_most(38.0));
        let look = (node, BorderColor::all(theme.palette.edge), ZIndex(3));
        commands.spawn((QuarterSign(operator), look, Unspoken, ChildOf(*row), children![sign]));
    }
}

fn show_signs(
    mut signs: Query<(&QuarterSign, &Children, &mut Node, &mut UiTransform, &mut BackgroundColor)>,
    mut inks: Query<&mut TextColor>,
    layout: Single<&CardLayout>,
    (selection, puzzle, theme): (Res<Picked>, Res<Puzzle>, Res<Theme>),
) {
    let aim = selection.drag.and_then(|drag| drag.aim);
    let palette = theme.palette;
    for (&QuarterSign(operator), children, mut node, mut transform, mut fill) in &mut signs {
        let aim = aim.filter(|_| puzzle.offers(operator));
        show(&mut node, aim.is_some());
        let Some(aim) = aim else { continue };
        // On the very corner, where a card has no number.
        let centre = layout.centre_of(aim.right) + corner_of(operator) * layout.size / 2.0;
        let (scale, ground, ink) = if aim.operator == operator {
            (AIMED_SCALE, palette.accent, palette.on_accent)
        } else {
            (1.0, palette.button, palette.text)
        };
        let translation = Val2::px(centre.x, centre.y);
        transform.set_if_neq(UiTransform { translation, scale: Vec2::splat(scale), ..default() });
        fill.set_if_neq(BackgroundColor(ground));
        if let Ok(mut colour) = inks.get_mut(children[0]) {
            colour.set_if_neq(TextColor(ink));
        }
    }
}
