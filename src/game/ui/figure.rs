//! Counts on show: a large number over what it counts, or a row of stars.

use bevy::prelude::*;

use super::layout::{column, row};
use super::typography::{TextStyle, choose_fonts, set_text, text};
use super::widgets::show;
use super::{speech::Spoken, theme::Theme};
use crate::{game::frame::Phase, text::say};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, show_figures.before(choose_fonts).in_set(Phase::Style));
}

/// With no value, it takes no room.
#[derive(Component, Default, PartialEq)]
#[require(Spoken)]
pub struct Figure {
    pub value: String,
    /// Set beside the value, in gold unless it is a loss.
    pub change: String,
    pub caption: String,
}

impl Figure {
    pub fn new(value: String, caption: String) -> Self {
        Self { value, caption, ..default() }
    }

    pub fn in_words(&self) -> String {
        format!("{}: {} {}", self.caption, self.value, self.change).trim().into()
    }
}

impl Theme {
    /// A row of `count` stars, the first `won` of them solid and the rest hollow.
    pub fn stars(&self, won: u8, count: u8, size: f32) -> impl Bundle + use<> {
        let style = self.body().at_most(size);
        let solid = text(&"★".repeat(won.into()), style.coloured(self.palette.accent_ink));
        let hollow =
            text(&"☆".repeat(count.saturating_sub(won).into()), style.coloured(self.palette.muted));
        let spoken = say!(self.language, "stars-of", stars = won, most = count);
        (row(0.0), Spoken(spoken), children![solid, hollow])
    }

    pub fn figure(&self, figure: Figure, style: TextStyle) -> impl Bundle + use<> {
        let change = text("", style.coloured(self.palette.accent_ink));
        let numbers = (row(0.0), children![text("", style), change]);
        (figure, column(0.0), children![numbers, text("", self.small())])
    }
}

fn show_figures(
    mut figures: Query<(Entity, &Figure, &mut Spoken, &mut Node), Changed<Figure>>,
    children: Query<&Children>,
    mut texts: Query<(&mut Text, &mut TextColor)>,
    theme: Res<Theme>,
) {
    for (entity, figure, mut spoken, mut node) in &mut figures {
        let change =
            if figure.change.is_empty() { default() } else { format!(" {}", figure.change) };
        let mut found = texts.iter_many_mut(children.iter_descendants_depth_first(entity));
        let is_loss = figure.change.starts_with('−');
        let ink = if is_loss { theme.palette.muted } else { theme.palette.accent_ink };
        for (words, ink) in [(&figure.value, None), (&change, Some(ink)), (&figure.caption, None)] {
            let Some((mut text, mut colour)) = found.fetch_next() else { break };
            set_text(&mut text, words);
            colour.set_if_neq(ink.map_or(*colour, TextColor));
        }
        spoken.0 = figure.in_words();
        show(&mut node, !figure.value.is_empty());
    }
}
