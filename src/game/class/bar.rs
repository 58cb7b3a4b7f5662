//! A share of hands solved, as a bar that turns to the warning colour below a half.

use bevy::prelude::*;

use crate::game::ui::{Layout, Theme, rounded};

const HEIGHT: f32 = 10.0;

pub fn bar(share: f32, width: f32, theme: &Theme) -> impl Bundle + use<> {
    let colour = theme.palette.confetti[if share < 0.5 { 1 } else { 2 }];
    let fill = (rounded((width * share).max(HEIGHT), HEIGHT, HEIGHT), BackgroundColor(colour));
    let track = rounded(width, HEIGHT, HEIGHT).packed();
    (track, BackgroundColor(theme.palette.faint), children![fill])
}
