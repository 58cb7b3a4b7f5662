//! What can be asked of a session, and what it answers.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{
    Achievement, Fanfare, Feat, Miss, Move, Preset, Start, StopId, StopResult, TooFewHands,
};
use crate::rules::{Hand, Number, Operator, Refusal, Rules, Step};
use crate::solver::{Fault, Level, explain_unsolvable};
use crate::text::{Explain, Language, say};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Command {
    Combine(Move),
    /// Plays typed text. With `after`, the text goes on from the card at that place: `×3`.
    Type {
        text: String,
        after: Option<usize>,
    },
    /// Gives the result of the step that waits for one.
    Say(String),
    /// Says that the hand cannot be done.
    NoSolution,
    /// All that has been typed so far of the step that is to end the hand.
    NameLastStep(String),
    /// It takes back a step that waits for its result, before any other.
    Undo,
    Redo,
    Reset,
    Hint,
    /// Shows the next solution, wrapping round.
    NextAnswer,
    /// Shows the solution of this number, from 0.
    ShowAnswer(usize),
    /// Plays the solution on show on the cards, a step at a time.
    PlayAnswer,
    Next,
    Buzz(usize),
    /// Nobody in a duel wants to buzz: ends the hand, and shows its answer.
    Pass,
    /// Gives a duellist points by hand, or takes them away.
    Award {
        player: usize,
        points: i32,
    },
    NextTimer,
    Start(Start),
    ChooseHand {
        hand: Hand,
        show_answer: bool,
    },
    /// Plays a hand from the past or from the collection, under the rules that it has there.
    PlayHand {
        hand: Hand,
        rules: Rules,
    },
    /// The player has been shown an answer to this hand, away from the table.
    SawAnswer {
        hand: Hand,
        rules: Rules,
    },
    /// The hand on the table has been gone through with the class, so a win is no longer alone.
    WasTaught,
    /// Starts a new player at the Journey's first stop, with no placement. It may change the house rules.
    StartAtTheBeginning,
    /// `None` deals any level.
    SetLevel(Option<Level>),
    /// Ends the sprint or duel under way, so that it no longer stands in the way.
    EndRun,
}

impl Command {
    pub fn moves_cards(&self) -> bool {
        matches!(
            self,
            Self::Combine(_)
                | Self::Type { .. }
                | Self::Say(_)
                | Self::NoSolution
                | Self::Undo
                | Self::Redo
                | Self::Reset
        )
    }

    pub fn gives_help(&self) -> bool {
        matches!(self, Self::Hint | Self::NextAnswer | Self::ShowAnswer(_) | Self::PlayAnswer)
    }
}

/// Something that has happened. By the time that it is told, it is saved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    /// The mode or the hand that was asked for is on the table.
    Started,
    Dealt(Hand),
    /// Another second of the count before the cards are turned up has begun.
    CountedIn,
    /// A step waits for its result.
    Asked,
    /// The value that was said is not the result.
    Slipped,
    /// The step that waited was taken back.
    Withdrawn,
    Combined(Move),
    Undone(Move),
    Redone(Move),
    Reset,
    /// The cards went back to the deal without being asked to.
    Rewound,
    Hinted,
    /// The solution of this number, from 0, is on show.
    Answered {
        index: usize,
        of: usize,
    },
    Won {
        formula: String,
        points: u32,
    },
    Lost {
        formula: String,
    },
    /// The help just taken also counts against a hand with the same cards that waits elsewhere.
    HelpCarriedOver {
        to_daily: bool,
    },
    Buzzed,
    /// The last step has been named, and the steps can be played.
    Named,
    /// The hand is over, with no second try.
    Missed(Miss),
    TurnMissed {
        player: usize,
        why: Miss,
    },
    TimerRang,
    DuelEnded,
    SprintEnded,
    /// The day has no more hands to offer.
    DayEnded(Date, Preset),
    PractiseEnded,
    /// A new player starts the Journey here.
    Placed(StopId),
    /// The placement has no more hands, and has led to this stop.
    PlacementEnded(StopId),
    /// The house rules have become these, to suit the player's chapter.
    RulesChanged(Preset),
    StopEnded(StopResult),
    /// It follows the win that it belongs to.
    Feat(Feat),
    /// These were earned, with no win to go with them.
    Awarded(Vec<Achievement>),
}

impl Event {
    pub fn fanfare(&self) -> Option<Fanfare> {
        match *self {
            Self::Won { .. } => Some(Fanfare::Win),
            Self::Feat(feat) => Some(feat.fanfare()),
            Self::DuelEnded => Some(Fanfare::Grand),
            Self::StopEnded(result) if result.stars == 0 => None,
            Self::StopEnded(result) if result.stop.is_test() => Some(Fanfare::Grand),
            Self::StopEnded(_) | Self::PractiseEnded => Some(Fanfare::Notable),
            _ => None,
        }
    }

    pub fn moves_cards(&self) -> bool {
        matches!(
            self,
            Self::Dealt(_)
                | Self::CountedIn
                | Self::Asked
                | Self::Slipped
                | Self::Withdrawn
                | Self::Combined(_)
                | Self::Undone(_)
                | Self::Redone(_)
                | Self::Reset
                | Self::Rewound
        )
    }
}

/// Why a command was not carried out. Nothing has changed.
#[derive(Clone, Debug, PartialEq)]
pub enum Denial {
    /// The move names an empty place, or one place twice.
    NoSuchCards,
    Step(Refusal),
    /// The rules refuse the step, and allow this one, which has its cards the other way round.
    WrongWayRound(Step),
    /// The rules allow no fractions, and neither of these numbers goes into the other.
    Unshareable(Number, Number),
    /// What the checker finds wrong with typed text.
    Unplayable(Box<Fault>, Rules),
    /// Typed text uses numbers other than these, the cards on the table.
    NotOnTable(Vec<Number>),
    /// Typed text is a single number.
    NoStep,
    /// A value was said, and no step waits for one.
    NothingAsked,
    NotANumber,
    /// A whole result was said as a fraction, such as 8/4.
    NotWorkedOut,
    /// A chosen hand has too few cards for the table, or too many.
    CardCount,
    Unsolvable(Hand, Rules),
    /// It would end a sprint or a duel: ask the player, then send [`Command::EndRun`] first.
    RunUnderWay,
    SprintHasNotBegun,
    SprintIsOver,
    SprintHasNoHelp,
    DuelHasNoHelp,
    BuzzFirst,
    NameLastStepFirst,
    /// Under these rules, every hand has a solution.
    AlwaysSolvable,
    /// This hand is over, and has been seen to have one.
    AlreadySolvable,
    TooFewHands(TooFewHands),
    TurnUnderWay,
    TestHasNoHints,
    StopIsLocked,
}

impl Denial {
    pub fn is_a_false_result(&self) -> bool {
        matches!(self, Self::Unplayable(fault, _) if matches!(**fault, Fault::WrongStep(_)))
    }
}

impl Explain for Denial {
    fn explain(&self, language: Language) -> String {
        match self {
            Self::NoSuchCards => say!(language, "denied-no-such-cards"),
            Self::Step(refusal) => refusal.explain(language),
            Self::WrongWayRound(step) => {
                let message_id = if step.operator == Operator::Subtract {
                    "denied-goes-below-zero"
                } else {
                    "denied-not-whole"
                };
                let [large, small] = [step.left, step.right].map(Number::as_operand);
                say!(language, message_id, large = large, small = small)
            }
            Self::Unshareable(all, among) => {
                say!(language, "denied-unshareable", all = all.pretty(), among = among.pretty())
            }
            Self::Unplayable(fault, rules) => fault.explain(rules, language),
            Self::NotOnTable(cards) => {
                let cards: Vec<_> = cards.iter().map(|card| card.as_operand()).collect();
                let cards = cards.join(&say!(language, "check-list-comma"));
                say!(language, "denied-not-on-table", cards = cards)
            }
            Self::NoStep => say!(language, "denied-no-step"),
            Self::NothingAsked => say!(language, "denied-nothing-asked"),
            Self::NotANumber => say!(language, "denied-not-a-number"),
            Self::NotWorkedOut => say!(language, "denied-not-worked-out"),
            Self::CardCount => say!(language, "own-hand-card-count"),
            Self::Unsolvable(hand, rules) => {
                let why = explain_unsolvable(*hand, rules, language).unwrap_or_default();
                let hand = hand.to_string();
                let target = Number::from(rules.target()).pretty();
                say!(language, "own-hand-unsolvable", hand = hand, target = target, why = why)
            }
            Self::RunUnderWay => say!(language, "denied-run-under-way"),
            Self::TestHasNoHints => say!(language, "test-has-no-hints"),
            Self::StopIsLocked => say!(language, "stop-is-locked"),
            Self::SprintHasNotBegun => say!(language, "sprint-get-ready"),
            Self::SprintIsOver => say!(language, "sprint-is-over"),
            Self::SprintHasNoHelp => say!(language, "sprint-has-no-help"),
            Self::DuelHasNoHelp => say!(language, "duel-has-no-help"),
            Self::BuzzFirst => say!(language, "duel-buzz-first"),
            Self::NameLastStepFirst => say!(language, "last-step-name-first"),
            Self::AlreadySolvable => Miss::HasSolution.words(language),
            Self::AlwaysSolvable => say!(language, "no-solution-is-off"),
            Self::TooFewHands(why) => why.explain(language),
            Self::TurnUnderWay => say!(language, "duel-turn-under-way"),
        }
    }
}
