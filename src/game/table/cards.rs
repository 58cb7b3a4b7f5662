//! Card entities. One is spawned when it is dealt or made, and lives until it is used.
//!
//! The card itself keeps its place and takes the input. Its face is a child, and does the moving.

use std::f32::consts::TAU;

use bevy::ui_widgets::{Activate, Button, observe};
use bevy::{ecs::system::SystemParam, picking::hover::Hovered, prelude::*};

use super::card_face::{Face, FaceLook, Finish, suits_of};
use super::card_layout::{CardLayout, GAP};
use super::layout::{CardRow, ShowTable, is_on_journey};
use super::puzzle::{Happened, Puzzle};
use super::scoring::RoundState;
use super::selection::{Pick, Selection};
use super::typing::Typing;
use crate::game::frame::NextFrame;
use crate::game::ui::{
    Canvas, Focus, Focusable, Glide, Looks, OwnFocusRing, Pose, Spoken, Theme, Unspoken, Vanishing,
    Warning, covering, rounded, show,
};
use crate::play::{Card, Event, Hint, Outcome, Table};
use crate::rules::{Number, cards_in};
use crate::text::say;

const PICKED_LIFT: f32 = 20.0;
const HOVER_LIFT: f32 = 6.0;
/// Where the winning card stands, from the centre of the row, to leave room for the recap.
pub const WINNER_AT: Vec2 = Vec2::new(-250.0, 0.0);
const SECONDS_TO_LIFT: f32 = 0.12;
const SECONDS_TO_TRAVEL: f32 = 0.28;

pub fn plugin(app: &mut App) {
    let deal = (lay_places, deal_cards).chain().in_set(DealCards);
    app.init_resource::<Arrival>()
        .init_resource::<Shake>()
        .add_observer(note_arrival)
        .add_observer(|_: On<Warning>, time: Res<Time<Real>>, mut shake: ResMut<Shake>| {
            shake.0 = Some(time.elapsed_secs_f64());
        })
        .add_systems(
            Update,
            (deal, (show_cards, show_dashes, move_cards, show_places)).chain().in_set(ShowTable),
        );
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

/// Everything that decides how the cards look and lie.
#[derive(SystemParam)]
struct View<'w> {
    puzzle: Res<'w, Puzzle>,
    state: Res<'w, State<RoundState>>,
    selection: Res<'w, Selection>,
    typing: Res<'w, Typing>,
    theme: Res<'w, Theme>,
}

impl View<'_> {
    /// Once a hand has ended, typing is a new try, and so is about the cards as dealt.
    fn table(&self) -> &Table {
        let round = &self.puzzle.attempt().round;
        if self.is_finished() || self.puzzle.is_open() { round.table() } else { &round.tables()[0] }
    }

    /// Until a sprint has counted in, there is none.
    fn card(&self, place: usize) -> Option<&Card> {
        self.table().get(place)?.as_ref().filter(|_| self.puzzle.run().status().lead_in.is_none())
    }

    fn is_kept(&self, place: usize) -> bool {
        let plan =
            self.puzzle.attempt().plan().filter(|plan| !plan.is_ready() && self.puzzle.is_open());
        plan.is_some_and(|plan| plan.sides.iter().any(|side| side.places == [place]))
    }

    fn is_finished(&self) -> bool {
        **self.state != RoundState::Playing
    }

    /// The cards that the typed text, the hint or the game's next move is about.
    fn lit_places(&self) -> Vec<usize> {
        if !self.typing.is_under_way() {
            let coming = self.puzzle.coming_move().map(|next| vec![next.left, next.right]);
            let hinted = || self.puzzle.attempt().hint().map(Hint::lit_places);
            return coming.or_else(hinted).unwrap_or_default();
        }
        let mut used = Vec::from_iter(self.typing.after);
        for typed in cards_in(&self.typing.text).into_iter().map(Number::from) {
            let holds =
                |&place: &usize| self.table()[place].as_ref().is_some_and(|it| it.value == typed);
            used.extend((0..self.table().len()).filter(holds).find(|place| !used.contains(place)));
        }
        used
    }

    fn finish_of(&self, place: usize, lit: &[usize]) -> (Finish, String) {
        let order = self.selection.places.iter().position(|&picked| picked == place);
        let drag = self.selection.drag;
        let is_aimed_at = drag.and_then(|drag| drag.aim).is_some_and(|it| it.right == place);
        match (&self.puzzle.attempt().outcome, order) {
            (Outcome::Won(win), _)
                if self.is_finished() && win.points > 0 && !is_on_journey(&self.puzzle) =>
            {
                (Finish::Golden, format!("+{}", win.points))
            }
            (Outcome::Won(_) | Outcome::Shown, _) if self.is_finished() => {
                (Finish::Golden, default())
            }
            (_, Some(order)) => {
                (Finish::Picked, say!(self.theme.language, "card-order", order = order + 1))
            }
            _ if drag.is_some_and(|drag| drag.place == place) => (Finish::Carried, default()),
            _ if is_aimed_at => (Finish::Aimed, default()),
            _ if lit.contains(&place) => {
                (Finish::Lit, if self.typing.is_under_way() { "✓" } else { "★" }.into())
            }
            _ if self.is_kept(place) => (Finish::Kept, self.theme.say("plan-keep")),
            _ => (Finish::Plain, default()),
        }
    }

    /// Where the card of `place` comes to rest, from the centre of the row.
    fn resting_point(&self, place: usize, layout: &CardLayout) -> Vec2 {
        match **self.state {
            RoundState::Playing => layout.centre_of(place),
            RoundState::Won => WINNER_AT,
            RoundState::Lost | RoundState::Shown => Vec2::ZERO,
        }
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
    (puzzle, theme, canvas): (Res<Puzzle>, Res<Theme>, Res<Canvas>),
) {
    let ((row, laid), layout) = (*row, CardLayout::new(&puzzle, &theme, *canvas));
    if laid == Some(&layout) {
        return;
    }
    places.iter().for_each(|place| commands.entity(place).despawn());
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
    (view, layout, mut arrival): (View, Single<&CardLayout>, ResMut<Arrival>),
    (places, cards): (Query<(Entity, &Place)>, Query<(Entity, &CardAt)>),
    mut glides: Query<&mut Glide>,
) {
    let arrival = arrival.0.take();
    let step = match arrival {
        Some(Event::Combined(step) | Event::Redone(step)) => Some(step),
        _ => None,
    };
    let is_on_table = |it: &CardAt| view.card(it.place) == Some(&it.card);
    for (entity, used) in cards.iter().filter(|(_, card)| !is_on_table(card)) {
        let (Some(step), Ok(mut glide)) =
            (step.filter(|it| it.right != used.place), glides.get_mut(used.face))
        else {
            commands.entity(entity).despawn();
            continue;
        };
        let into_result = view.resting_point(step.right, &layout) - layout.centre_of(used.place);
        glide.aim(Pose::at(into_result).scaled(0.7), SECONDS_TO_TRAVEL);
        // Its face flies on for a moment, as a child of the place.
        let place = places.iter().find(|(_, place)| place.0 == used.place).map(|it| it.0);
        commands.entity(used.face).insert((
            Vanishing,
            Unspoken,
            FaceLook::default(),
            ChildOf(place.unwrap_or(entity)),
        ));
        commands.entity(entity).despawn();
    }

    let suits = suits_of(view.puzzle.attempt().round.hand(), layout.deal);
    for (parent, &Place(place)) in &places {
        let is_there = cards.iter().any(|(_, card)| card.place == place && is_on_table(card));
        let Some(card) = view.card(place).cloned().filter(|_| !is_there) else { continue };
        let rest = Pose::at(view.resting_point(place, &layout) - layout.centre_of(place));
        let from = match arrival {
            Some(Event::Combined(_) | Event::Redone(_)) => Pose::REST.scaled(1.1),
            Some(Event::Undone(step)) => {
                Pose::at(layout.centre_of(step.right) - layout.centre_of(place))
            }
            Some(_) => Pose::at(Vec2::new(0.0, -22.0 - 6.0 * place as f32)).scaled(0.94),
            None => rest,
        };
        let suit = view.puzzle.has_playing_cards().then_some(suits[place]);
        let face =
            Face { theme: &view.theme, card: &card, size: layout.size, suit }.spawn(&mut commands);
        commands.entity(face).insert(Glide::new(from, rest, SECONDS_TO_TRAVEL));
        let dashes =
            ImageNode::new(view.theme.textures.dashes.clone()).with_color(view.theme.palette.muted);
        let dashes = commands.spawn((covering(), dashes.with_mode(NodeImageMode::Stretch))).id();
        let node = Node {
            position_type: PositionType::Absolute,
            ..rounded(layout.size.x, layout.size.y, 0.0)
        };
        let mut entity =
            commands.spawn((CardAt { place, card, face, dashes }, node, Spoken::default()));
        entity.insert(ChildOf(parent)).add_children(&[dashes, face]);
        if !view.is_finished() {
            entity.insert((
                Button,
                Pickable::default(),
                Hovered::default(),
                Focusable,
                OwnFocusRing,
                observe(pick),
            ));
        }
    }
}

fn pick(press: On<Activate>, cards: Query<&CardAt, Without<Gripped>>, mut commands: Commands) {
    if let Ok(card) = cards.get(press.entity) {
        commands.trigger(Pick::Card(card.place));
    }
}

fn show_cards(
    (view, focus): (View, Focus),
    mut cards: Query<(Entity, &CardAt, &mut Spoken)>,
    mut faces: Query<&mut FaceLook>,
) {
    let lit = view.lit_places();
    for (entity, &CardAt { place, ref card, face, .. }, mut spoken) in &mut cards {
        let (finish, badge) = view.finish_of(place, &lit);
        let message_id = match finish {
            Finish::Picked => "card-spoken-picked",
            Finish::Lit => "card-spoken-lit",
            Finish::Plain | Finish::Kept | Finish::Aimed | Finish::Carried | Finish::Golden => {
                "card-spoken"
            }
        };
        let name =
            say!(view.theme.language, message_id, place = place + 1, value = card.value.pretty());
        spoken.set_if_neq(Spoken(name));
        if let Ok(mut look) = faces.get_mut(face) {
            let ringed = focus.is_in_use() && focus.get() == Some(entity);
            look.set_if_neq(FaceLook { finish, badge, ringed });
        }
    }
}

fn show_dashes(cards: Query<&CardAt>, mut nodes: Query<&mut Node>, selection: Res<Selection>) {
    for card in &cards {
        if let Ok(mut node) = nodes.get_mut(card.dashes) {
            show(&mut node, selection.drag.is_some_and(|drag| drag.place == card.place));
        }
    }
}

fn move_cards(
    (view, layout): (View, Single<&CardLayout>),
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
    let typed = if view.typing.is_under_way() { view.lit_places() } else { Vec::new() };
    for (&CardAt { place, face, .. }, hovered) in &cards {
        let Ok(mut glide) = faces.get_mut(face) else { continue };
        if let Some(drag) = view.selection.drag.filter(|drag| drag.place == place) {
            // Small, and off to one side, so that it does not hide the quarter that it is over.
            let aside = drag.grip - Vec2::new(0.45 * layout.size.x, 40.0);
            glide.aim(Pose { offset: aside, scale: 0.72, turn: -0.14 }, SECONDS_TO_LIFT);
            glide.nudge = drag.travel;
            continue;
        }
        let lift = match hovered {
            _ if view.selection.places.contains(&place) || typed.contains(&place) => PICKED_LIFT,
            Some(Hovered(true)) if view.selection.drag.is_none() => HOVER_LIFT,
            _ => 0.0,
        };
        let offset = view.resting_point(place, &layout) - layout.centre_of(place) - Vec2::Y * lift;
        let is_near = glide.pose().offset.distance(offset) <= PICKED_LIFT;
        glide.aim(Pose::at(offset), if is_near { SECONDS_TO_LIFT } else { SECONDS_TO_TRAVEL });
        glide.nudge = wobble;
    }
}

/// Outlines the empty places, and keeps a dragged card over the others and a used one under them.
fn show_places(view: View, mut places: Query<(&Place, &mut BorderColor, &mut ZIndex)>) {
    for (&Place(place), mut outline, mut height) in &mut places {
        let is_empty = view.card(place).is_none();
        let colour =
            if is_empty && !view.is_finished() { view.theme.palette.faint } else { Color::NONE };
        outline.set_if_neq(BorderColor::all(colour));
        let is_dragged = view.selection.drag.is_some_and(|drag| drag.place == place);
        height.set_if_neq(ZIndex(i32::from(!is_empty) + i32::from(is_dragged)));
    }
}
