//! How large the cards are, and where each lies in the row.

use bevy::prelude::*;

use super::layout::{has_large_cards, is_learning};
use super::puzzle::Puzzle;
use crate::game::ui::{Theme, WindowUnits};
use crate::play::Mode;

pub const GAP: f32 = 28.0;
const MARGIN: f32 = 36.0;

/// How the row is laid out, and for which deal.
#[derive(Component, Clone, Copy, PartialEq)]
pub struct CardLayout {
    pub size: Vec2,
    pub count: usize,
    pub deal: i64,
}

impl CardLayout {
    pub fn new(puzzle: &Puzzle, theme: &Theme, canvas: WindowUnits) -> Self {
        let count = puzzle.attempt().round.table().len();
        // Larger text takes height from the cards, but not width, which sets their numbers' size.
        // Only under a board or a scoreboard is there too little height for that.
        let (widest, tallest) = match () {
            _ if has_large_cards(puzzle) => (276.0, theme.by_text_size(316.0, 256.0)),
            _ if is_learning(puzzle) => {
                (theme.by_text_size(150.0, 132.0), theme.by_text_size(200.0, 180.0))
            }
            _ if puzzle.run().mode() == Mode::Duel => {
                (theme.by_text_size(170.0, 150.0), theme.by_text_size(226.0, 196.0))
            }
            _ => (184.0, theme.by_text_size(250.0, 226.0)),
        };
        let width = ((canvas.x - 2.0 * MARGIN + GAP) / count as f32 - GAP).min(widest);
        let size = Vec2::new(width, tallest.min(width * 1.55)).floor();
        Self { size, count, deal: puzzle.attempt().scorecard.id }
    }

    /// From the centre of the row.
    pub fn centre_of(&self, place: usize) -> Vec2 {
        Vec2::X * (self.size.x + GAP) * (place as f32 - (self.count - 1) as f32 / 2.0)
    }
}
