//! The words round the cards, for the eye and for the ear.

use super::{Asides, HandView, Showing};
use crate::play::{Hint, Mode, Outcome, Round, Selection};
use crate::rules::{Number, Operator, Step};
use crate::text::{Language, say};

#[derive(Default)]
pub struct Narration {
    pub title: String,
    /// What the bar shows: mostly the title.
    pub heading: String,
    pub level: String,
    /// On a hand that has ended, and not in a win.
    pub verdict: String,
    pub steps: Vec<String>,
    pub pending: Option<Pending>,
    /// A hint, an answer or a winning formula.
    pub headline: Option<(String, Tone)>,
    pub advice: (String, Tone),
    /// As in [`ModeLines`](super::ModeLines).
    pub note: Option<String>,
    pub demonstration: Option<Step>,
}

#[derive(Clone, Copy, Default)]
pub enum Tone {
    #[default]
    Plain,
    Quiet,
    Hint,
    Warning,
}

/// The step being picked or dragged, or the card that typed text goes on from.
#[derive(Default)]
pub struct Pending {
    pub left: Option<Number>,
    pub operator: Option<Operator>,
    pub right: Option<Number>,
}

impl Pending {
    pub fn of(selection: &Selection, round: &Round) -> Option<Self> {
        if selection.is_empty() {
            return None;
        }
        let value = |place: usize| Some(round.card(place)?.value);
        let picked = |order: usize| value(*selection.places.get(order)?);
        Some(match selection.drag {
            Some(drag) => Self {
                left: value(drag.place),
                operator: drag.aim.map(|aim| aim.operator),
                right: drag.aim.and_then(|aim| value(aim.right)),
            },
            None => Self { left: picked(0), operator: selection.operator, right: picked(1) },
        })
    }
}

pub fn written_steps(round: &Round) -> Vec<String> {
    round.steps().map(|step| step.pretty()).collect()
}

pub fn operator_name(operator: Operator, language: Language) -> String {
    let names = ["operator-add", "operator-subtract", "operator-multiply", "operator-divide"];
    say!(language, names[operator as usize])
}

/// Voices differ on signs, and some pass over them.
pub fn pronounced(lines: &[String], language: Language) -> String {
    let as_sentence = |line: &String| {
        let stop = if line.ends_with(char::is_alphanumeric) { "." } else { "" };
        format!("{line}{stop}")
    };
    let mut words = Vec::from_iter(lines.iter().map(as_sentence)).join(" ");
    for operator in Operator::ALL {
        words = words.replace(operator.symbol(), &operator_name(operator, language).to_lowercase());
    }
    words.replace('=', &say!(language, "read-equals")).replace(['★', '✓'], "")
}

impl HandView<'_> {
    pub fn narration(&self, asides: Asides) -> Narration {
        let Self { attempt, language, .. } = *self;
        let (title, heading) = if self.showing == Showing::Won {
            (asides.mode.verdict.clone().unwrap_or_else(|| say!(language, "verdict-won")), None)
        } else {
            (say!(language, "make-target", target = self.target()), asides.mode.heading.clone())
        };
        let is_new_try = self.is_typing() && !attempt.is_open();
        Narration {
            heading: heading.unwrap_or_else(|| title.clone()),
            title,
            level: match attempt.shown_level() {
                Some(level) => say!(language, format!("level-{}", level.number())),
                None => say!(language, "level-hidden"),
            },
            verdict: self.verdict(),
            steps: if is_new_try { Vec::new() } else { written_steps(&attempt.round) },
            pending: self.pending(),
            headline: self.headline(),
            note: asides.mode.note.clone(),
            demonstration: asides.mode.demonstration,
            advice: self.advice(asides),
        }
    }

    fn verdict(&self) -> String {
        match self.showing {
            Showing::Lost if self.run.mode == Mode::Classic => {
                say!(self.language, "verdict-lost")
            }
            Showing::Lost => say!(self.language, "verdict-not-yet", target = self.target()),
            Showing::RuledOut => say!(self.language, "verdict-ruled-out"),
            Showing::Answer => say!(self.language, "verdict-shown"),
            Showing::Playing | Showing::Won => String::new(),
        }
    }

    fn pending(&self) -> Option<Pending> {
        let round = &self.attempt.round;
        let Some(place) = self.typed_after else { return Pending::of(self.selection, round) };
        Some(Pending { left: round.card(place).map(|card| card.value), ..Pending::default() })
    }

    fn headline(&self) -> Option<(String, Tone)> {
        let Self { attempt, language, .. } = *self;
        if attempt.is_impossible() && (attempt.answer.is_some() || attempt.is_ruled_out()) {
            return Some((
                say!(language, "no-solution-answer", target = self.target()),
                Tone::Plain,
            ));
        }
        if attempt.is_known_impossible() {
            return Some((say!(language, "no-solution-hint", target = self.target()), Tone::Hint));
        }
        if let Some(hint) = attempt.hint() {
            let words = match hint {
                Hint::Step(_, step) if attempt.asks_results => {
                    say!(language, "hint-step", step = step.question())
                }
                _ => hint.text(&attempt.round, language),
            };
            return Some((words, Tone::Hint));
        }
        if let (Some(index), Some(answer)) = (attempt.answer, attempt.shown_answer()) {
            let formula = format!("{} = {}", answer.pretty(), self.target());
            let ways = attempt.solutions.len();
            let words =
                say!(language, "answer-of", number = index + 1, ways = ways, formula = formula);
            return Some((words, Tone::Plain));
        }
        let winner = attempt.round.last_card().filter(|_| self.showing == Showing::Won)?;
        Some((format!("{} = {}", winner.formula.pretty(), self.target()), Tone::Plain))
    }

    /// Each sentence keeps its index, so that a screen reader can be told only those that change.
    pub fn spoken(&self, narration: &Narration) -> [String; 7] {
        let Self { attempt, language, .. } = *self;
        let table = match attempt.outcome {
            _ if self.run.is_face_down => String::new(),
            Outcome::Open { .. } => {
                let cards: Vec<_> =
                    attempt.round.values().into_iter().map(Number::pretty).collect();
                let cards = cards.join(&say!(language, "check-list-comma"));
                say!(language, "spoken-cards", cards = cards)
            }
            Outcome::Won(win) if win.points > 0 => {
                say!(language, "spoken-points", points = win.points)
            }
            _ => narration.verdict.clone(),
        };
        let pending = narration.pending.iter().flat_map(|pending| {
            let operator = pending.operator.map(|operator| operator_name(operator, language));
            [pending.left.map(Number::as_operand), operator, pending.right.map(Number::as_operand)]
        });
        [
            narration.steps.last().cloned().unwrap_or_default(),
            narration.title.clone(),
            table,
            if attempt.is_open() { narration.level.clone() } else { String::new() },
            pending.flatten().collect::<Vec<_>>().join(" "),
            narration.headline.clone().unwrap_or_default().0,
            narration.advice.0.clone(),
        ]
    }
}
