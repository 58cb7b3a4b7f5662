//! A burst of confetti, which grows with the feat.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::layout::{CardRow, floating};
use super::{cards::WINNER_AT, puzzle::Happened, puzzle::Puzzle};
use crate::game::frame::Phase;
use crate::game::ui::{Glide, Looks, Pose, Theme, Unspoken, Vanishing};
use crate::play::Fanfare;

pub fn plugin(app: &mut App) {
    app.init_resource::<Due>()
        .add_observer(|happened: On<Happened>, mut due: ResMut<Due>| {
            due.0 = due.0.max(happened.0.fanfare())
        })
        .add_observer(|asked: On<Celebrate>, mut due: ResMut<Due>| due.0 = Some(asked.0))
        .add_systems(Update, burst.in_set(Phase::Show));
}

/// Where a page's confetti comes from. At the table, it comes from the cards.
#[derive(Component)]
pub struct ConfettiSource;

/// For a feat away from the table.
#[derive(Event)]
pub struct Celebrate(pub Fanfare);

/// The greatest of this frame's feats.
#[derive(Resource, Default)]
struct Due(Option<Fanfare>);

fn burst(
    mut due: ResMut<Due>,
    sources: Query<(Entity, Has<CardRow>), Or<(With<ConfettiSource>, With<CardRow>)>>,
    (theme, looks, puzzle): (Res<Theme>, Res<Looks>, Res<Puzzle>),
    mut commands: Commands,
) {
    let fanfare = due.0.take().filter(|_| !looks.reduced_motion);
    let Some((fanfare, (source, is_table))) = fanfare.zip(sources.iter().next()) else { return };
    let (pieces, spread, seconds) = match fanfare {
        Fanfare::Win => (36, 1.0, 0.9),
        Fanfare::Notable => (64, 1.5, 1.2),
        Fanfare::Great => (110, 2.4, 1.7),
        Fanfare::Grand => (180, 3.6, 2.4),
    };
    // In a sprint, the next hand is already on the table.
    let origin = if is_table && !puzzle.is_open() { WINNER_AT } else { Vec2::ZERO };
    for index in 0..pieces {
        let angle = TAU * index as f32 / pieces as f32;
        let reach = [1.0, 0.74, 0.88, 0.66, 0.95, 0.52, 0.8][index % 7];
        let flight =
            Vec2::from_angle(angle) * Vec2::new(230.0 * spread, 205.0 * spread.sqrt()) * reach;
        let landing = Pose { offset: origin + flight, scale: 0.8, turn: angle * 3.0 * spread };
        let is_round = fanfare >= Fanfare::Great && index % 3 == 0;
        let (size, radius) =
            if is_round { (vec2(16.0, 16.0), 8.0) } else { (vec2(10.0, 18.0), 3.0) };
        commands.spawn((
            floating(size, radius),
            BackgroundColor(theme.palette.confetti[index % 4]),
            Glide::new(Pose::at(origin).scaled(1.3), landing, seconds * reach),
            (Vanishing, Unspoken, ChildOf(source)),
        ));
    }
}
