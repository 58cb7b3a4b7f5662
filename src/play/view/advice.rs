//! The line to read: of all that could be said now, the most pressing.

use super::{HandView, Showing, Tone};
use crate::play::{Ending, Feat, Hint, Move, Outcome, Purpose, Win};
use crate::rules::{Operators, Step};
use crate::text::say;

/// What bears on the words, from outside the hand.
#[derive(Default)]
pub struct Asides {
    pub mode: ModeLines,
    /// The front end's own word, which comes before all others.
    pub remark: Option<(String, Tone)>,
    /// The key for a hint, while the first hand's prompts are being shown.
    pub teaching_key: Option<String>,
    pub warns_of_dead_ends: bool,
    /// The hand was picked from a list, and Next leads back there.
    pub is_from_a_list: bool,
}

#[derive(Default)]
pub struct ModeLines {
    /// In place of "Congratulations!".
    pub verdict: Option<String>,
    /// In the bar, in place of the target.
    pub heading: Option<String>,
    /// What a go that has been buzzed for needs now. It comes before other advice.
    pub call: Option<String>,
    /// In place of the usual advice.
    pub advice: Option<String>,
    /// The same, but only until the player takes up the cards.
    pub opening: Option<String>,
    /// What a finished hand has cost. It comes before any praise.
    pub setback: Option<String>,
    /// For the board over the cards: why the hand is there, or its method.
    pub note: Option<String>,
    /// The board shows it with things that move.
    pub demonstration: Option<Step>,
}

impl HandView<'_> {
    pub(super) fn advice(&self, asides: Asides) -> (String, Tone) {
        if let Some(remark) = asides.remark {
            return remark;
        }
        if let Some(question) = self.on_asking() {
            return (question, Tone::Plain);
        }
        if let Some(call) = asides.mode.call {
            return (call, Tone::Hint);
        }
        if let Some(warning) = self.on_trouble(asides.warns_of_dead_ends) {
            return (warning, Tone::Warning);
        }
        if let Some(setback) = asides.mode.setback.filter(|_| !self.is_typing()) {
            return (setback, Tone::Hint);
        }
        let is_idle = self.attempt.answer.is_none()
            && self.selection.is_empty()
            && self.attempt.round.moves().is_empty();
        let on_typing = self.is_typing().then(|| say!(self.language, "guide-typing"));
        let words = on_typing
            .or_else(|| self.on_drag())
            .or_else(|| self.on_feats())
            .or_else(|| self.on_hint())
            .or(asides.mode.advice)
            .or(asides.mode.opening.filter(|_| is_idle))
            .or_else(|| self.on_ending(asides.is_from_a_list))
            .or_else(|| self.on_answer())
            .or_else(|| self.on_picks(asides.teaching_key.is_some()))
            .unwrap_or_else(|| self.prompt(asides.teaching_key));
        (words, Tone::Quiet)
    }

    pub(super) fn on_trouble(&self, warns_of_dead_ends: bool) -> Option<String> {
        let Self { attempt, language, .. } = *self;
        let Outcome::Open { dead_end } = attempt.outcome else { return None };
        if !self.selection.is_empty() || self.is_typing() || attempt.hint().is_some() {
            return None;
        }
        let target = self.target();
        let made_target = attempt.round.steps().last()?.result == attempt.rules().target().into();
        if made_target && attempt.answer.is_none() {
            let left = attempt.round.cards().count() - 1;
            return Some(say!(language, "guide-card-left-over", target = target, left = left));
        }
        let warns = dead_end && warns_of_dead_ends && self.run.allows_hints;
        warns.then(|| say!(language, "guide-dead-end", target = target))
    }

    fn on_drag(&self) -> Option<String> {
        let drops = ["drop-to-add", "drop-to-subtract", "drop-to-multiply", "drop-to-divide"];
        let allowed = self.attempt.rules().operators();
        let message_id = match self.selection.drag?.aim {
            Some(Move { operator, .. }) if allowed.contains(operator) => drops[operator as usize],
            _ => "drop-on-a-sign",
        };
        Some(say!(self.language, message_id))
    }

    /// What the ribbon's achievement was for, and the feats that it has no room for.
    fn on_feats(&self) -> Option<String> {
        let (first, others) = self.attempt.feats.split_first()?;
        let mut lines = Vec::new();
        if let Feat::Achievement(achievement) = first {
            lines.push(format!("✓ {}", achievement.what_it_takes(self.language)));
        }
        lines.extend(others.iter().map(|feat| feat.title(self.language)));
        (self.showing == Showing::Won && !lines.is_empty()).then(|| lines.join("     "))
    }

    fn on_hint(&self) -> Option<String> {
        let language = self.language;
        match self.attempt.hint().filter(|_| self.selection.is_empty())? {
            Hint::Plan(_) | Hint::DeadEnd { .. } if self.attempt.is_guessing() => {
                Some(say!(language, "guide-free-help"))
            }
            _ if self.shows_points() && self.run.worth > 0 => {
                Some(say!(language, "guide-worth", points = self.run.worth))
            }
            Hint::DeadEnd { .. } | Hint::NothingNew { .. } => {
                Some(say!(language, "guide-undo-is-free"))
            }
            // An example has its idea to tell.
            Hint::Step(_, step) if !self.attempt.scorecard.is_example() => {
                let [left, right] = [step.left.pretty(), step.right.pretty()];
                let sign = step.operator.symbol().to_string();
                let message_id = if left == right { "guide-step-twins" } else { "guide-step" };
                Some(say!(language, message_id, left = left, sign = sign, right = right))
            }
            _ => None,
        }
    }

    fn on_ending(&self, is_from_a_list: bool) -> Option<String> {
        let Self { attempt, language, .. } = *self;
        if let (true, Outcome::Won(win)) = (attempt.is_ruled_out(), &attempt.outcome) {
            return Some(self.on_claim(*win, is_from_a_list));
        }
        let value = attempt.round.last_card()?.value.pretty();
        let target = self.target();
        Some(match &attempt.outcome {
            Outcome::Open { .. } => return None,
            Outcome::Shown => say!(language, "guide-shown"),
            _ if attempt.answer.is_some() => return None,
            &Outcome::Won(win) => self.on_win(win, is_from_a_list),
            Outcome::Lost { mended: Some(mended), .. } => {
                say!(language, "check-mend", value = value, target = target, mended = mended)
            }
            Outcome::Lost { .. }
                if attempt.round.moves().len() == 1
                    || self.run.is_wordless
                    || attempt.may_be_impossible =>
            {
                say!(language, "guide-lost-at-once", value = value, target = target)
            }
            &Outcome::Lost { losing_move, .. } => {
                let step = attempt.round.step(losing_move?)?.pretty();
                let number = losing_move? + 1;
                say!(
                    language,
                    "guide-lost",
                    value = value,
                    target = target,
                    number = number,
                    step = step
                )
            }
        })
    }

    fn on_claim(&self, win: Win, is_from_a_list: bool) -> String {
        match self.attempt.scorecard.first_win {
            Some(Ending::ByTrying) if win.points > 0 => {
                say!(self.language, "no-solution-lucky", points = win.points)
            }
            _ if win.points > 0 => say!(self.language, "no-solution-won", points = win.points),
            _ => self.on_win(win, is_from_a_list),
        }
    }

    fn on_win(&self, win: Win, is_from_a_list: bool) -> String {
        let message_id = match &self.attempt.scorecard {
            _ if !self.run.mode.is_personal() => "guide-won",
            _ if is_from_a_list => "guide-won-from-list",
            card if card.is_forfeited() => "guide-won-after-answers",
            card if card.purpose == Purpose::Repeat || !win.first => "guide-won-again",
            card if card.first_win == Some(Ending::ByTrying) => "guide-won-by-trying",
            card if card.is_chosen => "guide-won-own-hand",
            _ if self.attempt.ways_left() > 0 => "guide-won-other-ways",
            _ => "guide-won",
        };
        say!(self.language, message_id)
    }

    fn on_answer(&self) -> Option<String> {
        self.attempt.answer.filter(|_| self.selection.is_empty())?;
        Some(match self.run.coming_move {
            _ if self.attempt.is_impossible() => say!(self.language, "guide-won"),
            Some(_) => say!(self.language, "guide-watch"),
            None => say!(self.language, "guide-answer", ways = self.attempt.solutions.len()),
        })
    }

    fn on_picks(&self, is_teaching: bool) -> Option<String> {
        let last_picks =
            ["guide-to-add", "guide-to-subtract", "guide-to-multiply", "guide-to-divide"];
        let message_id = match (self.selection.places.len(), self.selection.operator) {
            (0, None) => return None,
            (0, Some(_)) => "guide-pick-first",
            (1, None) if is_teaching => "teach-operator",
            (1, None) => "guide-pick-operator-and-card",
            (_, None) => "guide-pick-operator",
            (_, Some(_)) if is_teaching && self.attempt.round.moves().is_empty() => {
                "teach-second-card"
            }
            (_, Some(operator)) => last_picks[operator as usize],
        };
        Some(say!(self.language, message_id))
    }

    fn prompt(&self, teaching_key: Option<String>) -> String {
        let language = self.language;
        let round = &self.attempt.round;
        let target = self.target();
        let has_moved = !round.moves().is_empty();
        let newest = self.selection.newest.and_then(|place| round.card(place));
        let operators = round.rules().operators();
        match teaching_key {
            Some(key) if has_moved => say!(language, "teach-carry-on", target = target, hint = key),
            Some(_) => say!(language, "teach-welcome", target = target),
            None if let Some(card) = newest => {
                say!(language, "guide-go-on-from", card = card.value.pretty())
            }
            None if has_moved => say!(language, "guide-carry-on"),
            None if self.run.is_for_learning => say!(language, "journey-prompt"),
            None if self.attempt.may_be_impossible => {
                say!(language, "no-solution-prompt", target = target)
            }
            None if operators != Operators::ALL => {
                say!(language, "guide-rules", target = target, signs = operators.pretty())
            }
            None => say!(language, "guide-begin"),
        }
    }
}
