//! A burst of confetti, which grows with the feat and has its shape. It falls behind everything else.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::layout::{CardRow, floating};
use super::{cards::WINNER_AT, puzzle::Happened, puzzle::Puzzle};
use crate::game::frame::Phase;
use crate::game::ui::{Glide, Looks, Pose, Theme, Unspoken, Vanishing, tinted_art};
use crate::play::{Event, Fanfare, Feat};

const PIPS: [&str; 4] = ["pips/spade", "pips/heart", "pips/club", "pips/diamond"];

pub fn plugin(app: &mut App) {
    app.init_resource::<Due>()
        .add_observer(note_feat)
        .add_observer(|asked: On<Celebrate>, mut due: ResMut<Due>| due.fanfare = Some(asked.0))
        .add_systems(Update, burst.in_set(Phase::Show));
}

/// Where a page's confetti comes from. At the table, it comes from the cards.
#[derive(Component)]
pub struct ConfettiSource;

/// For a feat away from the table.
#[derive(bevy::prelude::Event)]
pub struct Celebrate(pub Fanfare);

/// The greatest of this frame's feats.
#[derive(Resource, Default)]
struct Due {
    fanfare: Option<Fanfare>,
    /// It is thrown among the pips.
    emblem: Option<&'static str>,
}

fn note_feat(happened: On<Happened>, mut due: ResMut<Due>) {
    due.fanfare = due.fanfare.max(happened.0.fanfare());
    due.emblem = due.emblem.or(match happened.0 {
        Event::Feat(Feat::Fiendish) => Some("things/bolt"),
        Event::Feat(Feat::Streak(_)) => Some("things/flame"),
        Event::Feat(Feat::EveryWay) => Some("things/gem"),
        Event::Feat(Feat::WholeDay) => Some("things/sun"),
        Event::Feat(Feat::Achievement(_)) | Event::StopEnded(_) => Some("things/star"),
        _ => None,
    });
}

fn burst(
    mut due: ResMut<Due>,
    sources: Query<(Entity, Has<CardRow>), Or<(With<ConfettiSource>, With<CardRow>)>>,
    (theme, looks, puzzle): (Res<Theme>, Res<Looks>, Res<Puzzle>),
    mut commands: Commands,
) {
    let Due { fanfare, emblem } = std::mem::take(&mut *due);
    let fanfare = fanfare.filter(|_| !looks.reduced_motion);
    let Some((fanfare, (source, is_table))) = fanfare.zip(sources.iter().next()) else { return };
    let (pieces, spread, seconds) = match fanfare {
        Fanfare::Win => (28, 1.0, 0.9),
        Fanfare::Notable => (48, 1.5, 1.2),
        Fanfare::Great => (80, 2.4, 1.7),
        Fanfare::Grand => (130, 3.6, 2.4),
    };
    // In a sprint, the next hand is already on the table.
    let origin = if is_table && !puzzle.is_open() { WINNER_AT } else { Vec2::ZERO };
    for index in 0..pieces {
        let angle = TAU * index as f32 / pieces as f32;
        let reach = [1.0, 0.74, 0.88, 0.66, 0.95, 0.52, 0.8][index % 7];
        let flight =
            Vec2::from_angle(angle) * Vec2::new(230.0 * spread, 205.0 * spread.sqrt()) * reach;
        // The formula and the figures lie lower still.
        let flight = flight.with_y(flight.y.min(170.0 * reach));
        let landing = Pose { offset: origin + flight, scale: 0.8, turn: angle * 3.0 * spread };
        let (picture, side, colour) = match emblem {
            Some(emblem) if index % 2 == 0 => (emblem, 36.0, Color::WHITE),
            _ => (PIPS[index / 2 % PIPS.len()], 20.0, theme.palette.confetti[index % 4]),
        };
        let flight = Glide::new(Pose::at(origin).scaled(1.3), landing, seconds * reach);
        let mut piece = commands.spawn((tinted_art(picture, side, colour), flight, Vanishing));
        piece.insert((
            floating(Vec2::splat(side), 0.0),
            GlobalZIndex(-1),
            Unspoken,
            ChildOf(source),
        ));
    }
}
