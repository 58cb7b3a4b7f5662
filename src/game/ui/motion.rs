//! Motion. It only decorates: play never waits for it, and what is clicked stays where it is.

use bevy::prelude::*;

use super::theme::Looks;
use crate::game::frame::{NextFrame, Phase};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, glide.in_set(Phase::Style));
}

/// Where something is drawn, against where layout put it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub offset: Vec2,
    pub scale: f32,
    /// In radians, clockwise.
    pub turn: f32,
}

impl Pose {
    pub const REST: Self = Self::at(Vec2::ZERO);
    pub const UNSEEN: Self = Self { scale: 0.001, ..Self::REST };

    pub const fn at(offset: Vec2) -> Self {
        Self { offset, scale: 1.0, turn: 0.0 }
    }

    pub fn scaled(self, scale: f32) -> Self {
        Self { scale, ..self }
    }

    fn towards(self, other: Self, share: f32) -> Self {
        Self {
            offset: self.offset.lerp(other.offset, share),
            scale: self.scale.lerp(other.scale, share),
            turn: self.turn.lerp(other.turn, share),
        }
    }
}

/// An eased move from one pose to another.
#[derive(Component, Clone)]
pub struct Glide {
    from: Pose,
    to: Pose,
    seconds: f32,
    delay: f32,
    /// `None` until its first frame.
    started: Option<f64>,
    now: Pose,
    /// Added to the pose at once, with no easing.
    pub nudge: Vec2,
}

/// It is despawned when its glide ends.
#[derive(Component)]
pub struct Vanishing;

impl Glide {
    pub fn new(from: Pose, to: Pose, seconds: f32) -> Self {
        Self { from, to, seconds, delay: 0.0, started: None, now: from, nudge: Vec2::ZERO }
    }

    /// Grows from nothing.
    pub fn pop(seconds: f32) -> Self {
        Self::new(Pose::UNSEEN, Pose::REST, seconds)
    }

    pub fn after(self, delay: f32) -> Self {
        Self { delay, ..self }
    }

    /// Heads for `to`, and moves with `nudge` meanwhile, with no jump when either changes.
    pub fn follow(&mut self, to: Pose, nudge: Vec2, seconds: f32) {
        if to != self.to {
            let now = self.pose();
            *self = Self::new(Pose { offset: now.offset - nudge, ..now }, to, seconds);
        }
        self.nudge = nudge;
    }

    /// Heads for `to` from wherever it is, unless it is on its way there already.
    pub fn aim(&mut self, to: Pose, seconds: f32) {
        if to != self.to {
            *self = Self::new(self.pose(), to, seconds);
        }
    }

    pub fn pose(&self) -> Pose {
        Pose { offset: self.now.offset + self.nudge, ..self.now }
    }
}

fn glide(
    (time, looks): (Res<Time<Real>>, Res<Looks>),
    mut movers: Query<(Entity, &mut Glide, &mut UiTransform, Has<Vanishing>)>,
    mut next_frame: ResMut<NextFrame>,
    mut commands: Commands,
) {
    let now = time.elapsed_secs_f64();
    for (entity, mut glide, mut transform, vanishing) in &mut movers {
        let age = (now - *glide.started.get_or_insert(now)) as f32;
        let progress = if looks.reduced_motion { 1.0 } else { (age - glide.delay) / glide.seconds };
        glide.now = glide.from.towards(glide.to, EaseFunction::CubicOut.sample_clamped(progress));
        let Pose { offset, scale, turn } = glide.pose();
        transform.set_if_neq(UiTransform {
            translation: Val2::px(offset.x, offset.y),
            scale: Vec2::splat(scale),
            rotation: Rot2::radians(turn),
        });
        if progress < 1.0 {
            next_frame.at_once();
        } else if vanishing {
            commands.entity(entity).try_despawn();
        }
    }
}
