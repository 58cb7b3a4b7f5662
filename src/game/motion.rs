//! Motion: cards lift, slide and shake, and a win bursts. It only decorates; play never waits for it.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use super::cards::{CardView, Ghost, Spark};
use super::input::Hover;
use super::puzzle::TableEvent;
use super::{
    Phase, action::Action, frames::Pace, player::Player, remarks::Warning, scoring::Outcome,
};
use crate::play::Move;
use crate::rules::Hand;

const SECONDS: f32 = 0.28;
const PICKED_LIFT: f32 = 20.0;
const HOVER_LIFT: f32 = 6.0;
const LIFT_A_SECOND: f32 = 260.0;
/// No step of a lift is longer, so that the first frame after a sleep does not jump to the end.
const LONGEST_STEP: f32 = 1.0 / 30.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Motion>()
        .add_systems(PreUpdate, start_effect.in_set(Phase::Listen))
        .add_systems(
            Update,
            (advance, move_cards, move_ghost, move_sparks).chain().in_set(Phase::Decorate),
        );
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    Deal,
    Merge { of: Move, wins: bool },
    Split(Move),
    Shake,
}

#[derive(Resource, Default)]
pub struct Motion {
    pub effect: Option<Effect>,
    /// `None` until the effect's first frame.
    started: Option<f32>,
    /// From 0 to 1.
    progress: f32,
    lifts: [f32; Hand::MOST_CARDS],
}

impl Motion {
    /// How much of the way is still to go, quick at first and then settling.
    fn remaining(&self) -> f32 {
        1.0 - EaseFunction::CubicOut.sample_clamped(self.progress)
    }
}

fn start_effect(
    mut events: MessageReader<TableEvent>,
    mut outcomes: MessageReader<Outcome>,
    mut warnings: MessageReader<Warning>,
    player: Res<Player>,
    mut motion: ResMut<Motion>,
) {
    let wins = outcomes.read().filter(|outcome| matches!(outcome, Outcome::Won(_))).count() > 0;
    let of_event = |event: &TableEvent| match *event {
        TableEvent::Dealt | TableEvent::Reset | TableEvent::Rewound => Some(Effect::Deal),
        TableEvent::Combined(combine) => Some(Effect::Merge { of: combine.with, wins }),
        TableEvent::Redone(of) => Some(Effect::Merge { of, wins }),
        TableEvent::Undone(of) => Some(Effect::Split(of)),
        TableEvent::Answered { .. } | TableEvent::Hinted => None,
    };
    let effect =
        events.read().filter_map(of_event).chain(warnings.read().map(|_| Effect::Shake)).last();
    if effect.is_some() && !player.settings().reduced_motion {
        *motion = Motion {
            effect,
            lifts: if effect == Some(Effect::Shake) { motion.lifts } else { default() },
            ..default()
        };
    }
}

fn advance(time: Res<Time<Real>>, mut motion: ResMut<Motion>, mut pace: ResMut<Pace>) {
    if motion.effect.is_none() {
        return;
    }
    let now = time.elapsed_secs_wrapped();
    let age = now - *motion.started.get_or_insert(now);
    motion.progress = age.abs() / SECONDS;
    if motion.progress >= 1.0 {
        motion.effect = None;
    } else {
        pace.keep_drawing();
    }
}

fn move_cards(
    (time, hover, player): (Res<Time<Real>>, Res<Hover>, Res<Player>),
    mut motion: ResMut<Motion>,
    mut pace: ResMut<Pace>,
    mut cards: Query<(&CardView, &mut UiTransform)>,
) {
    let stride = if player.settings().reduced_motion {
        f32::INFINITY
    } else {
        LIFT_A_SECOND * time.delta_secs().min(LONGEST_STEP)
    };
    for (card, mut transform) in &mut cards {
        let hovered = hover.over == Some(Action::PickCard(card.place));
        let height = if card.raised {
            PICKED_LIFT
        } else if hovered {
            HOVER_LIFT
        } else {
            0.0
        };
        let lift = &mut motion.lifts[card.place];
        *lift += (height - *lift).clamp(-stride, stride);
        if (height - *lift).abs() > 0.01 {
            pace.keep_drawing();
        }

        let mut offset = Vec2::new(0.0, -*lift);
        let mut scale = 1.0;
        match motion.effect {
            Some(Effect::Deal) => {
                let delayed = 1.0
                    - EaseFunction::CubicOut
                        .sample_clamped(motion.progress * 1.5 - card.place as f32 * 0.12);
                offset.y -= 26.0 * delayed;
                scale -= 0.06 * delayed;
            }
            Some(Effect::Merge { of, .. }) if of.right == card.place => {
                offset.x += card.offset_of(of.right) * motion.remaining();
                scale += 0.08 * (motion.progress * PI).sin();
            }
            Some(Effect::Split(of)) if of.left == card.place => {
                offset.x += card.offset_of(of.right) * motion.remaining()
            }
            Some(Effect::Shake) => {
                offset.x += 12.0 * (motion.progress * 3.0 * TAU).sin() * (1.0 - motion.progress)
            }
            _ => {}
        }
        transform.set_if_neq(UiTransform {
            translation: Val2::px(offset.x, offset.y),
            scale: Vec2::splat(scale),
            ..default()
        });
    }
}

fn move_ghost(
    mut commands: Commands,
    motion: Res<Motion>,
    mut ghosts: Query<(Entity, &Ghost, &mut UiTransform)>,
) {
    for (entity, ghost, mut transform) in &mut ghosts {
        if motion.effect.is_none() {
            commands.entity(entity).despawn();
        }
        transform.translation = Val2::px(ghost.comes_from * motion.remaining(), 0.0);
        transform.scale = Vec2::splat(0.85 + 0.15 * motion.remaining());
    }
}

fn move_sparks(
    mut commands: Commands,
    motion: Res<Motion>,
    mut sparks: Query<(Entity, &Spark, &mut UiTransform)>,
) {
    for (entity, spark, mut transform) in &mut sparks {
        if motion.effect.is_none() {
            commands.entity(entity).despawn();
        }
        let offset = spark.flight * (1.0 - 0.8 * motion.remaining());
        transform.translation = Val2::px(offset.x, offset.y);
        transform.scale = Vec2::splat((1.05 - motion.progress.powi(3)).max(0.05));
    }
}
