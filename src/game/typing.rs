//! Typed text: a whole formula at the table, or the one field of a page.

use bevy::prelude::*;

use super::puzzle::{Combine, Puzzle, Rewind, TableEvent};
use super::selection::{self, Selection};
use super::{Phase, action::Action, player::Player, remarks::Warning, screens::Screen};
use crate::rules::Operator;
use crate::solver::check;

/// Past the checker's limit, so that the checker is the one to name that limit.
const LONGEST_TEXT: usize = 1_100;

pub fn plugin(app: &mut App) {
    app.init_resource::<Typing>()
        .add_systems(
            PreUpdate,
            (type_formula.before(selection::select), type_in_field).in_set(Phase::Interpret),
        )
        .add_systems(PreUpdate, drop_stale_formula.in_set(Phase::Listen));
}

#[derive(Resource, Default)]
pub struct Typing {
    pub formula: Line,
    pub field: Line,
    /// What an input method has shown but not yet committed.
    pub composing: String,
}

impl Typing {
    /// Whether letters are text now, and not shortcuts.
    pub fn takes_text(&self, screen: Screen) -> bool {
        screen.has_field() || (screen == Screen::Table && !self.formula.is_empty())
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    Insert(char),
    /// Add a card to a hand, with a space after it.
    AddCard(u32),
    Backspace,
    Delete,
    Left,
    Right,
    Home,
    End,
    Clear,
}

/// One line of text, kept as the parts on either side of the caret.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Line {
    pub before: String,
    pub after: String,
}

impl Line {
    pub fn holding(text: String) -> Self {
        Self { before: text, after: String::new() }
    }

    pub fn text(&self) -> String {
        format!("{}{}", self.before, self.after)
    }

    pub fn is_empty(&self) -> bool {
        self.before.is_empty() && self.after.is_empty()
    }

    fn take_next(&mut self) -> Option<char> {
        (!self.after.is_empty()).then(|| self.after.remove(0))
    }

    fn edit(&mut self, edit: Edit) {
        match edit {
            Edit::Insert(_) | Edit::AddCard(_) if self.text().chars().count() >= LONGEST_TEXT => {}
            Edit::Insert(sign) => self.before.push(sign),
            Edit::AddCard(card) => {
                *self = Self::holding(format!("{} {card} ", self.text().trim()).trim_start().into())
            }
            Edit::Backspace => _ = self.before.pop(),
            Edit::Delete => _ = self.take_next(),
            Edit::Left => self.after.insert_str(0, &String::from_iter(self.before.pop())),
            Edit::Right => {
                let next = self.take_next();
                self.before.extend(next);
            }
            Edit::Home => *self = Self { before: String::new(), after: self.text() },
            Edit::End => *self = Self::holding(self.text()),
            Edit::Clear => *self = Self::default(),
        }
    }
}

fn type_formula(
    mut actions: MessageReader<Action>,
    (mut typing, mut after_minus): (ResMut<Typing>, Local<bool>),
    (puzzle, player, selection): (Res<Puzzle>, Res<Player>, Res<Selection>),
    mut rewinds: MessageWriter<Rewind>,
    mut combines: MessageWriter<Combine>,
    mut warnings: MessageWriter<Warning>,
) {
    for &action in actions.read() {
        // The minus key picks an operator; a digit after it shows that a formula was meant.
        let is_minus = action == Action::PickOperator(Operator::Subtract);
        let led_by_minus =
            std::mem::replace(&mut *after_minus, is_minus && selection.places.is_empty());
        match action {
            Action::EditFormula(edit) => {
                if led_by_minus && typing.formula.is_empty() {
                    typing.formula.edit(Edit::Insert('-'));
                }
                typing.formula.edit(edit);
            }
            Action::PlayFormula => {
                let verdict = check(puzzle.round.hand(), &typing.formula.text(), puzzle.rules());
                if let Some(moves) =
                    verdict.formula.as_ref().and_then(|formula| puzzle.round.moves_for(formula))
                {
                    rewinds.write(Rewind);
                    combines.write_batch(
                        moves.into_iter().map(|with| Combine { with, by_player: true }),
                    );
                } else {
                    warnings.write(Warning(verdict.explain(puzzle.rules(), player.language())));
                }
            }
            Action::PickCard(_) | Action::PickOperator(_) | Action::Hint | Action::Answers => {
                typing.formula.edit(Edit::Clear)
            }
            _ => {}
        }
    }
}

pub fn type_in_field(mut actions: MessageReader<Action>, mut typing: ResMut<Typing>) {
    for action in actions.read() {
        if let Action::EditField(edit) = *action {
            typing.field.edit(edit);
        }
    }
}

fn drop_stale_formula(mut events: MessageReader<TableEvent>, mut typing: ResMut<Typing>) {
    if events.read().filter(|event| event.moves_cards()).count() > 0 {
        typing.formula.edit(Edit::Clear);
    }
}
