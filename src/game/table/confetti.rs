//! A burst of confetti round the winning card.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{cards::WINNER_AT, layout::CardRow, puzzle::Happened};
use crate::game::ui::{Glide, Looks, Pose, Theme, Unspoken, Vanishing, rounded};
use crate::play::Event;

const PIECES: usize = 36;
const SECONDS: f32 = 0.9;

pub fn plugin(app: &mut App) {
    app.add_observer(burst);
}

fn burst(
    happened: On<Happened>,
    row: Single<Entity, With<CardRow>>,
    (theme, looks): (Res<Theme>, Res<Looks>),
    mut commands: Commands,
) {
    if !matches!(happened.0, Event::Won { .. }) || looks.reduced_motion {
        return;
    }
    for index in 0..PIECES {
        let (angle, reach) =
            (TAU * index as f32 / PIECES as f32, [1.0, 0.74, 0.88, 0.66, 0.95][index % 5]);
        let flight = Vec2::from_angle(angle) * Vec2::new(230.0, 205.0) * reach;
        let landing = Pose { offset: WINNER_AT + flight, scale: 0.8, turn: angle * 3.0 };
        commands.spawn((
            Node { position_type: PositionType::Absolute, ..rounded(10.0, 18.0, 3.0) },
            BackgroundColor(theme.palette.confetti[index % 4]),
            Glide::new(Pose::at(WINNER_AT).scaled(1.3), landing, SECONDS * reach),
            (Vanishing, Unspoken, ChildOf(*row)),
        ));
    }
}
