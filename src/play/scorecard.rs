//! What undo and reset never take back from a hand, and the form in which it is stored.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Ending, Rating, Reason, Record, Tries, coach::Told};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Stored", into = "Stored")]
pub struct Scorecard {
    pub id: i64,
    pub daily: Option<(Date, usize)>,
    /// The player picked these cards, so they prove nothing about skill.
    pub is_chosen: bool,
    pub purpose: Purpose,
    pub(super) won: bool,
    /// It has been won or given up, and the streak and the rating have taken that into account.
    pub is_settled: bool,
    pub effort: Effort,
    pub peek: Peek,
    pub seconds: f64,
    pub hints: u32,
    pub points: u32,
    pub rating: Option<Rating>,
    pub told: Told,
    pub reason: Reason,
    pub tries: Tries,
    /// How the first win came about. What follows it changes nothing.
    pub first_win: Option<Ending>,
    /// A daily hand that was tried and left. It is missed until it is won. Only its record keeps this.
    pub was_put_off: bool,
}

/// Each earns less than the one before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Purpose {
    #[default]
    Points,
    /// It earns nothing: it was solved or shown before, or it waits elsewhere.
    Repeat,
    /// It is put out to be shown, and is not even recorded.
    Example,
}

/// How the player has gone about the way that they are looking for now.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effort {
    #[default]
    Untouched,
    /// They have made a move, even if it was taken back.
    Alone,
    Hinted,
}

/// When the answers were seen. After that, nothing more can be earned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Peek {
    #[default]
    Never,
    AfterWinning,
    BeforeWinning,
}

impl Scorecard {
    /// Of a hand that is over, and had no hints. With no count of wrong finishes, it was never touched.
    pub fn closed(id: i64, won: bool, wrong_finishes: Option<u32>) -> Self {
        let effort = if wrong_finishes.is_some() { Effort::Alone } else { Effort::Untouched };
        let tries = Tries { wrong_finishes: wrong_finishes.unwrap_or(0), ..Tries::default() };
        Self { id, won, is_settled: true, effort, tries, ..Self::default() }
    }

    /// Neither won nor given up.
    pub fn is_open(&self) -> bool {
        !self.won && !self.is_settled && !self.is_example()
    }

    /// A daily hand that can still be solved. Older releases settled one as it was put off.
    pub fn is_open_daily(&self) -> bool {
        self.daily.is_some() && !self.is_won() && !self.is_forfeited()
    }

    pub fn is_won(&self) -> bool {
        self.won
    }

    pub fn is_example(&self) -> bool {
        self.purpose == Purpose::Example
    }

    pub fn has_peeked(&self) -> bool {
        self.peek != Peek::Never
    }

    pub fn is_forfeited(&self) -> bool {
        self.peek == Peek::BeforeWinning
    }

    pub fn count_as_repeat(&mut self) {
        self.purpose = self.purpose.max(Purpose::Repeat);
    }

    pub fn see_hint(&mut self) {
        self.hints += u32::from(!self.is_won());
        self.effort = Effort::Hinted;
    }

    pub fn see_answers(&mut self) {
        let peek = if self.is_won() { Peek::AfterWinning } else { Peek::BeforeWinning };
        self.peek = self.peek.max(peek);
    }

    /// Takes in what the hand's record knows. Nothing that happened is ever taken back.
    pub fn catch_up(&mut self, record: &Record) {
        self.seconds = self.seconds.max(record.seconds);
        self.hints = self.hints.max(record.hints);
        self.points = self.points.max(record.points);
        self.rating = self.rating.or(record.rating);
        if record.saw_answers {
            self.peek = Peek::BeforeWinning;
        }
        if let Some(evidence) = &record.evidence {
            let tries = &evidence.tries;
            self.tries.wrong_finishes = self.tries.wrong_finishes.max(tries.wrong_finishes);
            self.tries.typed_blindly |= tries.typed_blindly;
            self.was_put_off |= self.daily.is_some() && evidence.ending == Some(Ending::Missed);
            if tries.said.len() > self.tries.said.len() {
                self.tries.said.clone_from(&tries.said);
            }
        }
        self.first_win = self.first_win.or(record.ending().filter(|_| record.solved()));
        self.won |= record.won;
        self.is_settled |= record.won || record.saw_answers || record.rating.is_some();
    }
}

/// A field keeps its name and meaning for good.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Stored {
    id: i64,
    daily: Option<(Date, usize)>,
    example: bool,
    seconds: f64,
    hints: u32,
    peeked: bool,
    forfeited: bool,
    won: bool,
    points: u32,
    settled: bool,
    rating: Option<Rating>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    chosen: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    known: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    helped: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    touched: bool,
    #[serde(skip_serializing_if = "Told::is_empty")]
    told: Told,
    #[serde(skip_serializing_if = "Reason::is_play")]
    reason: Reason,
    #[serde(skip_serializing_if = "Tries::is_empty")]
    tries: Tries,
    #[serde(skip_serializing_if = "Option::is_none")]
    first_win: Option<Ending>,
}

impl From<Stored> for Scorecard {
    fn from(stored: Stored) -> Self {
        let purpose = match stored {
            Stored { example: true, .. } => Purpose::Example,
            Stored { known: true, .. } => Purpose::Repeat,
            _ => Purpose::Points,
        };
        let effort = match stored {
            Stored { helped: true, .. } => Effort::Hinted,
            Stored { touched: true, .. } => Effort::Alone,
            _ => Effort::Untouched,
        };
        let peek = match stored {
            Stored { forfeited: true, .. } => Peek::BeforeWinning,
            Stored { peeked: true, .. } => Peek::AfterWinning,
            _ => Peek::Never,
        };
        Self {
            id: stored.id,
            daily: stored.daily,
            is_chosen: stored.chosen,
            purpose,
            won: stored.won,
            is_settled: stored.settled,
            effort,
            peek,
            seconds: stored.seconds,
            hints: stored.hints,
            points: stored.points,
            rating: stored.rating,
            told: stored.told,
            reason: stored.reason,
            tries: stored.tries,
            first_win: stored.first_win,
            was_put_off: false,
        }
    }
}

impl From<Scorecard> for Stored {
    fn from(card: Scorecard) -> Self {
        Self {
            id: card.id,
            daily: card.daily,
            example: card.is_example(),
            seconds: card.seconds,
            hints: card.hints,
            peeked: card.has_peeked(),
            forfeited: card.is_forfeited(),
            won: card.is_won(),
            points: card.points,
            settled: card.is_settled,
            rating: card.rating,
            chosen: card.is_chosen,
            known: card.purpose == Purpose::Repeat,
            helped: card.effort == Effort::Hinted,
            touched: card.effort != Effort::Untouched,
            told: card.told,
            reason: card.reason,
            tries: card.tries,
            first_win: card.first_win,
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Map, Value, json};

    use super::*;

    #[test]
    fn every_stored_flag_comes_back_in_every_combination() {
        const FLAGS: [&str; 9] = [
            "example",
            "peeked",
            "forfeited",
            "won",
            "settled",
            "chosen",
            "known",
            "helped",
            "touched",
        ];
        for bits in 0..1 << FLAGS.len() {
            let set = FLAGS.iter().enumerate().filter(|(index, _)| bits >> index & 1 == 1);
            let stored: Map<_, _> = set.map(|(_, &flag)| (flag.into(), json!(true))).collect();
            let has = |flag| stored.contains_key(flag);
            let card: Scorecard = serde_json::from_value(Value::Object(stored.clone())).unwrap();
            for flag in FLAGS {
                let expected = match flag {
                    "peeked" => has(flag) || has("forfeited"),
                    "touched" => has(flag) || has("helped"),
                    "known" => has(flag) && !has("example"),
                    _ => has(flag),
                };
                assert_eq!(json!(card)[flag] == true, expected, "{flag} of {stored:?}");
            }
        }
    }
}
