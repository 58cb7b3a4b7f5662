//! What a screen shows of a hand: the cards, the plan's frames, the hint and the line to read.
//! A front end only gives them places and colours.

mod advice;
mod asking;
mod cards;
mod guide;
mod lesson;
mod narration;
mod picture;
mod price;
mod result;
mod sketch;

pub use advice::{Asides, ModeLines};
pub use asking::AskView;
pub use cards::{CardLook, Deck, Finish, PlanFrame, card_values};
pub use guide::{Gesture, Mood, Spot};
pub use narration::{Narration, Pending, Tone, operator_name, pronounced, written_steps};
pub use picture::{Bar, Picture};
pub use sketch::{Side, Sketch};

use serde::Serialize;

use super::{Attempt, Mode, Move, Outcome, Selection};
use crate::rules::Number;
use crate::text::Language;

pub struct HandView<'a> {
    pub attempt: &'a Attempt,
    pub run: RunFacts,
    pub showing: Showing,
    pub selection: &'a Selection,
    /// Text that has yet to be entered.
    pub typed: &'a str,
    /// The place of the card that it goes on from.
    pub typed_after: Option<usize>,
    pub language: Language,
}

/// What the view needs to know of the run that the hand is in.
#[derive(Clone, Copy, Default)]
pub struct RunFacts {
    pub mode: Mode,
    pub is_for_learning: bool,
    /// What the next win would earn.
    pub worth: u32,
    /// The move that the game is about to play by itself.
    pub coming_move: Option<Move>,
    pub is_face_down: bool,
    pub allows_hints: bool,
    pub hint_costs_a_star: bool,
    /// The player may not be able to read.
    pub is_wordless: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Showing {
    #[default]
    Playing,
    Won,
    /// The player has rightly said that there is no solution. The cards lie as they were dealt.
    RuledOut,
    Lost,
    /// The target is on the table, and so is one of the game's own answers.
    Answer,
}

impl Showing {
    /// Typing is a new try, however the last one ended.
    pub fn of(attempt: &Attempt, is_typing: bool) -> Self {
        match attempt.outcome {
            _ if is_typing => Self::Playing,
            Outcome::Open { .. } => Self::Playing,
            Outcome::Won(_) if attempt.is_ruled_out() => Self::RuledOut,
            Outcome::Won(_) if attempt.answer.is_none() => Self::Won,
            Outcome::Won(_) | Outcome::Shown => Self::Answer,
            Outcome::Lost { .. } => Self::Lost,
        }
    }
}

impl HandView<'_> {
    pub fn is_finished(&self) -> bool {
        self.showing != Showing::Playing
    }

    pub fn is_typing(&self) -> bool {
        !self.typed.is_empty()
    }

    fn shows_points(&self) -> bool {
        !self.run.is_for_learning
    }

    fn target(&self) -> String {
        Number::from(self.attempt.rules().target()).pretty()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Rules;

    #[test]
    fn a_hint_is_shown_as_words_a_kept_card_and_frames_with_no_screen() {
        let mut attempt = Attempt::alone("8 6 4 3".parse().unwrap(), Rules::default()).unwrap();
        attempt.take_hint();
        let view = HandView {
            attempt: &attempt,
            run: RunFacts::default(),
            showing: Showing::of(&attempt, false),
            selection: &Selection::default(),
            typed: "",
            typed_after: None,
            language: Language::English,
        };
        let (headline, _) = view.narration(Asides::default()).headline.unwrap();
        assert_eq!(headline, "Keep the 4. Make 6 from the 8, the 6 and the 3.");
        assert!(view.look_of(2).finish == Finish::Kept);
        let frames =
            Vec::from_iter(view.frames().into_iter().map(|frame| (frame.places, frame.label)));
        assert_eq!(frames, [(0..=1, "8, 6, 3 → 6".into()), (3..=3, "8, 6, 3 → 6".into())]);
    }
}
