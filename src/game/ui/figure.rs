//! A large number over what it counts.

use bevy::prelude::*;

use super::typography::{TextStyle, choose_fonts, set_text, text};
use super::widgets::{column, row, show};
use super::{speech::Spoken, theme::Theme};
use crate::game::frame::Phase;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, show_figures.before(choose_fonts).in_set(Phase::Style));
}

/// With no value, it takes no room.
#[derive(Component, Default, PartialEq)]
#[require(Spoken)]
pub struct Figure {
    pub value: String,
    /// Set beside the value, in gold.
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
    pub fn figure(&self, figure: Figure, style: TextStyle) -> impl Bundle + use<> {
        let change = text("", style.coloured(self.palette.accent_ink));
        let numbers = (row(0.0), children![text("", style), change]);
        (figure, column(0.0), children![numbers, text("", self.small())])
    }
}

fn show_figures(
    mut figures: Query<(Entity, &Figure, &mut Spoken, &mut Node), Changed<Figure>>,
    children: Query<&Children>,
    mut texts: Query<&mut Text>,
) {
    for (entity, figure, mut spoken, mut node) in &mut figures {
        let change =
            if figure.change.is_empty() { default() } else { format!(" {}", figure.change) };
        let mut found = texts.iter_many_mut(children.iter_descendants_depth_first(entity));
        for words in [&figure.value, &change, &figure.caption] {
            found.fetch_next().into_iter().for_each(|mut text| set_text(&mut text, words));
        }
        spoken.0 = figure.in_words();
        show(&mut node, !figure.value.is_empty());
    }
}
