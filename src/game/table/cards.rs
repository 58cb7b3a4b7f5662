//! Card entities. One is spawned when it is dealt or made, and lives until it is used.
//!
//! The card itself keeps its place and takes the input. Its face is a child, and does the moving.

use std::f32::consts::TAU;

use bevy::ui_widgets::{Activate, Button, observe};
use bevy::{picking::hover::Hovered, prelude::*};

use super::card_face::{Face, FaceLook};
use super::card_layout::{CardLayout, GAP};
use super::card_picture::suits_of;
use super::guide::PointedAs;
use super::layout::{CardRow, ShowTable, floating};
use super::puzzle::{Happened, Puzzle};
use super::selection::{Grip, PickUp, Picked};
use super::view::TableView;
use crate::game::frame::NextFrame;
use crate::game::ui::{
    Focus, Glide, Looks, OwnFocusRing, Pose, Vanishing, WindowUnits, prelude::*,
};
use crate::play::view::{CardLook, HandView, Showing, Spot};
use crate::play::{Card, Event, Pick};

const PICKED_LIFT: f32 = 20.0;
const HOVER_LIFT: f32 = 6.0;
const CARRIED_SCALE: f32 = 0.45;
/// Where the winning card stands, from the centre of the row, to leave room for the recap.
pub const WINNER_AT: Vec2 = Vec2::new(-250.0, 0.0);
const SECONDS_TO_LIFT: f32 = 0.12;
const SECONDS_TO_TRAVEL: f32 = 0.28;

pub fn plugin(app: &mut App) {
    let deal = (lay_places, deal_cards).chain().in_set(DealCards);
    let follow = (show_cards, show_dashes, move_cards, show_places);
    app.init_resource::<Arrival>()
        .init_resource::<Shake>()
        .add_observer(note_arrival)
        .add_observer(|_: On<Warning>, time: Res<Time<Real>>, mut shake: ResMut<Shake>| {
            shake.0 = Some(time.elapsed_secs_f64());
        })
        .add_systems(Update, (deal, follow).chain().in_set(ShowTable));
}

/// After this, there is an entity for each card on the table.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct DealCards;

/// Holds a card, or else shows an outline.
#[derive(Component)]
struct Place(usize);

#[derive(Component)]
pub struct CardAt {
    pub place: usize,
    card: Card,
    face: Entity,
    /// Left behind while the card is dragged.
    dashes: Entity,
}

/// The pointer has dragged this card since it went down, so letting go is no click.
#[derive(Component)]
pub struct Gripped;

/// What brought the cards that are about to be spawned.
#[derive(Resource, Default)]
struct Arrival(Option<Event>);

/// When the last warning came.
#[derive(Resource, Default)]
struct Shake(Option<f64>);

/// Where the card of `place` comes to rest, from the centre of the row.
fn resting_point(place: usize, showing: Showing, layout: &CardLayout) -> Vec2 {
    match showing {
        Showing::Playing | Showing::RuledOut => layout.centre_of(place),
        Showing::Won => WINNER_AT,
        Showing::Lost | Showing::Answer => Vec2::ZERO,
    }
}

fn note_arrival(happened: On<Happened>, mut arrival: ResMut<Arrival>) {
    if happened.0.moves_cards() {
        arrival.0 = Some(happened.0.clone());
    }
}

fn lay_places(
    mut commands: Commands,
    row: Single<(Entity, Option<&CardLayout>), With<CardRow>>,
    places: Query<Entity, With<Place>>,
    (puzzle, theme, canvas): (Res<Puzzle>, Res<Theme>, Res<WindowUnits>),
) {
    let (row, laid) = *row;
    let layout = CardLayout::new(&puzzle, &theme, *canvas);
    if laid == Some(&layout) {
        return;
    }
    for place in &places {
        commands.entity(place).despawn();
    }
    let Vec2 { x: width, y: height } = layout.size;
    for place in 0..layout.count {
        let margin = px(GAP / 2.0).horizontal();
        let node = Node { margin, border: px(2).all(), ..rounded(width, height, width * 0.12) };
        commands.spawn((Place(place), node, ChildOf(row)));
    }
    commands.entity(row).insert(layout);
}

/// Takes away the cards that have been used, and spawns those that are new.
fn deal_cards(
    mut commands: Commands,
    (view, layout, mut arrival): (TableView, Single<&CardLayout>, ResMut<Arrival>),
    (places, cards): (Query<(Entity, &Place)>, Query<(Entity, &CardAt)>),
    mut glides: Query<&mut Glide>,
) {
    let hand = view.hand();
    let arrival = arrival.0.take();
    let step = match arrival {
        Some(Event::Combined(step) | Event::Redone(step)) => Some(step),
        _ => None,
    };
    let is_on_table = |laid: &CardAt| hand.card(laid.place) == Some(&laid.card);
    for (entity, used) in cards.iter().filter(|(_, card)| !is_on_table(card)) {
        let (Some(step), Ok(mut glide)) =
            (step.filter(|step| step.right != used.place), glides.get_mut(used.face))
        else {
            commands.entity(entity).despawn();
            continue;
        };
        let into_result =
            resting_point(step.right, hand.showing, &layout) - layout.centre_of(used.place);
        glide.aim(Pose::at(into_result).scaled(0.7), SECONDS_TO_TRAVEL);
        // Its face flies on for a moment, as a child of the place.
        let place = places.iter().find(|(_, place)| place.0 == used.place).map(|(place, _)| place);
        let flying = (Vanishing, Unspoken, FaceLook::default(), ChildOf(place.unwrap_or(entity)));
        commands.entity(used.face).insert(flying);
        commands.entity(entity).despawn();
    }

    let suits = suits_of(view.puzzle.attempt().round.hand(), layout.deal);
    for (parent, &Place(place)) in &places {
        let is_there = cards.iter().any(|(_, card)| card.place == place && is_on_table(card));
        let Some(card) = hand.card(place).cloned().filter(|_| !is_there) else { continue };
        let rest = Pose::at(resting_point(place, hand.showing, &layout) - layout.centre_of(place));
        let from = match arrival {
            Some(Event::Combined(_) | Event::Redone(_)) => Pose::REST.scaled(1.1),
            Some(Event::Undone(step)) => {
                Pose::at(layout.centre_of(step.right) - layout.centre_of(place))
            }
            Some(_) => Pose::at(Vec2::new(0.0, -22.0 - 6.0 * place as f32)).scaled(0.94),
            None => rest,
        };
        let (suit, deck) = (Some(suits[place]), view.puzzle.deck());
        let face = Face { theme: &view.theme, card: &card, size: layout.size, suit, deck };
        let face = face.spawn(&mut commands);
        commands.entity(face).insert(Glide::new(from, rest, SECONDS_TO_TRAVEL));
        let dashes =
            ImageNode::new(view.theme.textures.dashes.clone()).with_color(view.theme.palette.muted);
        let dashes = commands.spawn((covering(), dashes.with_mode(NodeImageMode::Stretch))).id();
        let node = floating(layout.size, 0.0);
        let mut entity =
            commands.spawn((CardAt { place, card, face, dashes }, node, Spoken::default()));
        entity.insert(ChildOf(parent)).add_children(&[dashes, face]);
        if !hand.is_finished() {
            entity.insert((Button, Pickable::default(), Hovered::default(), observe(pick)));
            entity.insert((Focusable, OwnFocusRing, PointedAs(Spot::Card(place))));
        }
    }
}

fn pick(press: On<Activate>, cards: Query<&CardAt, Without<Gripped>>, mut commands: Commands) {
    if let Ok(card) = cards.get(press.entity) {
        commands.trigger(PickUp(Pick::Card(card.place)));
    }
}

fn show_cards(
    (view, focus): (TableView, Focus),
    mut cards: Query<(Entity, &CardAt, &mut Spoken)>,
    mut faces: Query<&mut FaceLook>,
) {
    let hand = view.hand();
    for (entity, &CardAt { place, face, .. }, mut spoken) in &mut cards {
        let CardLook { finish, badge, name } = hand.look_of(place);
        spoken.set_if_neq(Spoken(name));
        if let Ok(mut look) = faces.get_mut(face) {
            let ringed = focus.is_in_use() && focus.get() == Some(entity);
            look.set_if_neq(FaceLook { finish, badge, ringed });
        }
    }
}

fn show_dashes(cards: Query<&CardAt>, mut nodes: Query<&mut Node>, picked: Res<Picked>) {
    for card in &cards {
        if let Ok(mut node) = nodes.get_mut(card.dashes) {
            show(&mut node, picked.drag.is_some_and(|drag| drag.place == card.place));
        }
    }
}

fn move_cards(
    (view, layout, grip): (TableView, Single<&CardLayout>, Res<Grip>),
    (shake, time, looks): (Res<Shake>, Res<Time<Real>>, Res<Looks>),
    cards: Query<(&CardAt, Option<&Hovered>)>,
    mut faces: Query<&mut Glide>,
    mut next_frame: ResMut<NextFrame>,
) {
    let age =
        shake.0.map_or(1.0, |since| (time.elapsed_secs_f64() - since) as f32 / SECONDS_TO_TRAVEL);
    let mut wobble = Vec2::ZERO;
    if age < 1.0 && !looks.reduced_motion {
        wobble.x = 12.0 * (age * 3.0 * TAU).sin() * (1.0 - age);
        next_frame.at_once();
    }
    let hand = view.hand();
    for (&CardAt { place, face, .. }, hovered) in &cards {
        let Ok(mut glide) = faces.get_mut(face) else { continue };
        if hand.is_carried(place) {
            let (pose, nudge) = carried(place, &grip, &hand, &layout);
            glide.follow(pose, nudge, SECONDS_TO_LIFT);
            continue;
        }
        let lift = match hovered {
            _ if hand.is_raised(place) => PICKED_LIFT,
            Some(Hovered(true)) if hand.selection.drag.is_none() => HOVER_LIFT,
            _ => 0.0,
        };
        let offset =
            resting_point(place, hand.showing, &layout) - layout.centre_of(place) - Vec2::Y * lift;
        let is_near = glide.pose().offset.distance(offset) <= PICKED_LIFT;
        glide.aim(Pose::at(offset), if is_near { SECONDS_TO_LIFT } else { SECONDS_TO_TRAVEL });
        glide.nudge = wobble;
    }
}

/// A dragged card is small, and hangs under any card that the pointer is near, so that both
/// numbers can be read. This gives the pose that it settles in, and how it follows the pointer.
fn carried(place: usize, grip: &Grip, hand: &HandView, layout: &CardLayout) -> (Pose, Vec2) {
    let home = layout.centre_of(place);
    let pointer = home + grip.point + grip.travel;
    let reach = layout.size * (1.0 + CARRIED_SCALE) / 2.0;
    let others = (0..layout.count).filter(|&other| other != place && hand.card(other).is_some());
    let near = others
        .map(|other| layout.centre_of(other))
        .filter(|centre| (pointer - *centre).abs().cmplt(reach).all())
        .min_by(|one, other| pointer.distance(*one).total_cmp(&pointer.distance(*other)));
    match near {
        Some(centre) => {
            let under = centre + Vec2::Y * (reach.y + 6.0);
            (Pose::at(under - home).scaled(CARRIED_SCALE), Vec2::X * (pointer.x - centre.x) * 0.15)
        }
        None => (Pose::at(grip.point).scaled(CARRIED_SCALE), grip.travel),
    }
}

/// Outlines the empty places, and keeps a card that is dragged or used under the others.
fn show_places(view: TableView, mut places: Query<(&Place, &mut BorderColor, &mut ZIndex)>) {
    let hand = view.hand();
    for (&Place(place), mut outline, mut height) in &mut places {
        let is_empty = hand.card(place).is_none();
        let colour =
            if is_empty && !hand.is_finished() { view.theme.palette.faint } else { Color::NONE };
        outline.set_if_neq(BorderColor::all(colour));
        height.set_if_neq(ZIndex(i32::from(!is_empty && !hand.is_carried(place))));
    }
}
