//! Everything that a player can ask for, whether by pointer, key or screen reader.

use bevy::prelude::*;
use jiff::civil::Date;

use super::input::{Shortcut, Towards};
use super::modes::Start;
use super::screens::{Dial, Screen};
use super::typing::Edit;
use crate::play::Preset;
use crate::rules::Operator;

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Action {
    PickCard(usize),
    PickOperator(Operator),
    ClearSelection,
    Undo,
    Redo,
    Reset,
    Hint,
    Answers,
    ShowSteps,
    Next,
    /// Change the formula being typed at the table.
    EditFormula(Edit),
    PlayFormula,
    Buzz(usize),
    Timer,
    Start(Start),

    Open(Screen),
    /// Like `Open`, but going back skips the screen that this replaces.
    Switch(Screen),
    Back,
    Focus(Towards),
    DismissNotice,
    Mute,
    FullScreen,
    Quit,
    CopyHand,
    CopyDaily(Date),

    /// Change the text field of the page on show.
    EditField(Edit),
    SubmitField,
    SolveOwnHand,
    /// Turn a dial by some notches, stopping at its ends.
    Turn(Dial, i32),
    /// Turn a dial one notch, from its end round to its start.
    Cycle(Dial),
    UsePreset(Preset),
    ToggleOperator(Operator),
    Bind(Shortcut, char),
    ResetKeys,
    UseProfile(i64),
    DeleteProfile(i64),
    SaveWorksheet,
}

impl Action {
    /// Whether this handles the cards, which a mode may forbid for a while.
    pub fn touches_cards(self) -> bool {
        matches!(
            self,
            Self::PickCard(_)
                | Self::PickOperator(_)
                | Self::Undo
                | Self::Redo
                | Self::Reset
                | Self::EditFormula(_)
                | Self::PlayFormula
        )
    }
}
