//! The import that is being looked over, and how much of it is on show.

use bevy::prelude::*;

use crate::school::import::{Import, ImportPlan, Replies, Reply};

pub const AT_ONCE: usize = 4;

#[derive(Resource)]
pub struct Review {
    pub import: Import,
    pub replies: Replies,
    pub plan: ImportPlan,
    pub columns: Window,
}

#[derive(Event, Clone)]
pub struct Say(pub Reply);

/// The few columns that are on show.
pub struct Window {
    pub order: Vec<usize>,
    pub first: usize,
}

impl Window {
    /// Of a wide file, those that are used come first.
    pub fn on(plan: &ImportPlan) -> Self {
        let mut order: Vec<_> = (0..plan.columns.len()).collect();
        if order.len() > AT_ONCE {
            order.sort_by_key(|&column| plan.columns[column].role.is_none());
        }
        Self { order, first: 0 }
    }

    pub fn shown(&self) -> impl Iterator<Item = usize> {
        self.order.iter().copied().skip(self.first).take(AT_ONCE)
    }
}
