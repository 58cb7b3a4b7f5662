//! Card entities, drawn from the `Puzzle`, each with its picking component.

use std::f32::consts::TAU;

use accesskit::Role;
use bevy::{ecs::system::SystemParam, prelude::*};

use super::card_face::{Face, Finish};
use super::motion::{Effect, Motion};
use super::theme::{Look, accessible};
use super::{
    Phase, action::Action, input::Control, modes::Session, puzzle::Puzzle, replay::Replay,
};
use super::{scoring::RoundState, selection::Selection, typing::Typing};
use crate::play::{Card, Hint, Mode, Standing};
use crate::rules::cards_in;
use crate::text::say;

const GAP: f32 = 28.0;
const MARGIN: f32 = 36.0;
const WIDTH_TO_HEIGHT: f32 = 0.736;
const SPARKS: usize = 26;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw_cards.in_set(Phase::Draw));
}

/// The part of the table that holds the cards.
#[derive(Component)]
#[require(Node)]
pub struct CardRow;

#[derive(Component)]
pub struct CardView {
    pub place: usize,
    pub raised: bool,
    left: f32,
    pitch: f32,
}

impl CardView {
    /// How far to the right of this card another place is.
    pub fn offset_of(&self, place: usize) -> f32 {
        place as f32 * self.pitch - self.left
    }
}

/// The left operand, on its way into the result.
#[derive(Component)]
pub struct Ghost {
    pub comes_from: f32,
}

#[derive(Component)]
pub struct Spark {
    pub flight: Vec2,
}

/// Everything that decides which cards stand out.
#[derive(SystemParam)]
struct Highlights<'w> {
    selection: Res<'w, Selection>,
    typing: Res<'w, Typing>,
    replay: Res<'w, Replay>,
}

impl Highlights<'_> {
    fn lit_places(&self, puzzle: &Puzzle) -> Vec<usize> {
        if self.typing.formula.is_empty() {
            let coming = self.replay.coming().map(|coming| vec![coming.left, coming.right]);
            return coming
                .or_else(|| puzzle.hint.as_ref().map(Hint::lit_places))
                .unwrap_or_default();
        }
        let hand = puzzle.round.hand();
        let mut used = Vec::new();
        for typed in cards_in(&self.typing.formula.text()) {
            used.extend(
                (0..hand.cards().len())
                    .find(|place| hand.cards()[*place] == typed && !used.contains(place)),
            );
        }
        used
    }
}

fn card_size(look: &Look, count: usize, huge: bool) -> Vec2 {
    let tallest = match huge {
        true if look.text_scale > 1.0 => 310.0,
        true => 376.0,
        false => look.by_text_size(250.0, 192.0),
    };
    let room = (look.canvas.x - 2.0 * MARGIN + GAP) / count as f32 - GAP;
    let width = room.min(tallest * WIDTH_TO_HEIGHT);
    Vec2::new(width, tallest.min(width * 1.55)).floor()
}

fn draw_cards(
    mut commands: Commands,
    row: Single<Entity, With<CardRow>>,
    (look, puzzle, session): (Res<Look>, Res<Puzzle>, Res<Session>),
    (state, motion): (Res<RoundState>, Res<Motion>),
    highlights: Highlights,
) {
    let projecting = session.run.mode() == Mode::Projector;
    // A typed formula is played from the hand as dealt, so that is the hand to look at.
    let typing = !highlights.typing.formula.is_empty();
    let table = if typing { &puzzle.round.tables()[0] } else { puzzle.round.table() };
    let finished = !typing && puzzle.round.standing() != Standing::Open;
    let lit = highlights.lit_places(&puzzle);
    let playing_cards = (11..=13).contains(puzzle.rules().range().end());

    let size = card_size(&look, table.len(), projecting);
    let pitch = size.x + GAP;
    let width = pitch * table.len() as f32 - GAP;
    let left_of =
        |place: usize| if finished { (width - size.x) / 2.0 } else { place as f32 * pitch };
    let face = |card, place, finish| Face {
        look: &look,
        card,
        size,
        finish,
        suit: playing_cards.then_some(place),
        badge: None,
    };

    let node = Node {
        width: px(width),
        height: px(size.y),
        margin: px(22).top(),
        flex_shrink: 0.0,
        ..default()
    };
    commands.entity(*row).despawn_children().insert(node).with_children(|row| {
        for place in (0..table.len()).filter(|&place| table[place].is_none() && !finished) {
            row.spawn((Face::frame(size, left_of(place)), BorderColor::all(look.palette.faint)));
        }
        if let Some(Effect::Merge { of, wins }) = motion.effect.filter(|_| !typing) {
            let before = puzzle.round.tables().iter().rev().nth(1);
            if let Some(card) = before.and_then(|table| table.get(of.left)?.as_ref()) {
                let comes_from = of.left as f32 * pitch - left_of(of.right);
                face(card, of.left, Finish::Plain)
                    .spawn(row, left_of(of.right))
                    .insert(Ghost { comes_from });
            }
            for index in (0..SPARKS).filter(|_| wins) {
                row.spawn(spark(&look, index, Vec2::new(width, size.y) / 2.0));
            }
        }
        for (place, card) in table.iter().enumerate() {
            let Some(card) = card else { continue };
            let order = highlights.selection.places.iter().position(|&picked| picked == place);
            let (finish, badge) = match *state {
                RoundState::Won(win) if finished => {
                    (Finish::Golden, (win.points > 0).then(|| format!("+{}", win.points)))
                }
                RoundState::Shown if finished => (Finish::Golden, None),
                _ if let Some(order) = order => {
                    (Finish::Picked, Some(say!(look.language, "card-order", order = order + 1)))
                }
                _ if lit.contains(&place) => {
                    (Finish::Lit, Some(if typing { "✓" } else { "★" }.into()))
                }
                _ => (Finish::Plain, None),
            };
            let view = CardView {
                place,
                raised: order.is_some() || (typing && finish == Finish::Lit),
                left: left_of(place),
                pitch,
            };
            let mut entity = Face { badge, ..face(card, place, finish) }.spawn(row, left_of(place));
            let label = spoken(&look, card, place, finish);
            if finished || projecting {
                entity.insert((view, accessible(Role::Label, &label)));
            } else {
                entity.insert((
                    view,
                    accessible(Role::Button, &label),
                    Control(Action::PickCard(place)),
                ));
            }
        }
    });
}

fn spoken(look: &Look, card: &Card, place: usize, finish: Finish) -> String {
    let id = match finish {
        Finish::Picked => "card-spoken-picked",
        Finish::Lit => "card-spoken-lit",
        Finish::Plain | Finish::Golden => "card-spoken",
    };
    say!(look.language, id, place = place + 1, value = card.value.pretty())
}

fn spark(look: &Look, index: usize, centre: Vec2) -> impl Bundle + use<> {
    let side = [16.0, 9.0, 12.0][index % 3];
    let reach = [1.0, 0.72, 0.86, 0.6][index % 4];
    let flight =
        Vec2::from_angle(TAU * index as f32 / SPARKS as f32) * Vec2::new(380.0, 230.0) * reach;
    let node = Node {
        position_type: PositionType::Absolute,
        left: px(centre.x - side / 2.0),
        top: px(centre.y - side / 2.0),
        width: px(side),
        height: px(side),
        border_radius: BorderRadius::MAX,
        ..default()
    };
    (
        Spark { flight },
        node,
        BackgroundColor(if index % 3 == 1 { look.palette.text } else { look.palette.accent }),
    )
}
