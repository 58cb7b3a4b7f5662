//! Gathers from the world what `play::view` needs to say how the hand looks.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{puzzle::Puzzle, scoring::RoundState, selection::Picked, typing::Typing};
use crate::game::ui::Theme;
use crate::play::view::HandView;

#[derive(SystemParam)]
pub struct TableView<'w> {
    pub puzzle: Res<'w, Puzzle>,
    pub typing: Res<'w, Typing>,
    pub theme: Res<'w, Theme>,
    state: Res<'w, State<RoundState>>,
    picked: Res<'w, Picked>,
}

impl TableView<'_> {
    pub fn hand(&self) -> HandView<'_> {
        HandView {
            attempt: self.puzzle.attempt(),
            run: self.puzzle.facts(),
            showing: self.state.get().0,
            selection: &self.picked,
            typed: &self.typing.text,
            typed_after: self.typing.after,
            language: self.theme.language,
        }
    }
}
