//! What each side is called, and its colour.

use bevy::prelude::*;

use crate::game::{player::Player, ui::Theme};
use crate::text::say;

pub const LONGEST_NAME: usize = 20;

pub fn name_of(seat: usize, player: &Player, theme: &Theme) -> String {
    match player.settings().teams[seat].name.trim() {
        "" => say!(theme.language, "duel-player", player = seat + 1),
        name => name.to_owned(),
    }
}

pub fn colour_of(seat: usize, player: &Player, theme: &Theme) -> Color {
    theme.palette.teams[player.settings().teams[seat].colour % theme.palette.teams.len()]
}
