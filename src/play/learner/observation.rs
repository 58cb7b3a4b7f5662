//! What one record or one marked answer shows of a player, and what it does not.

use jiff::Timestamp;

use crate::play::{Ending, Fact, Mode, Reason, Record, Said};
use crate::play::{attempt::HandKey, evidence::targets_said};
use crate::rules::{Hand, Number, Rules};
use crate::solver::{Claims, Technique};

/// The difficulty of hands is not tested below four cards, where there is far less to search.
const EASIER_FOR_EACH_CARD_FEWER: f64 = 1.5;
const LARGEST_IN_A_FACT: u32 = 200;

#[derive(Clone, Debug)]
pub struct Observation {
    pub at: Timestamp,
    pub hand: Hand,
    pub rules: Rules,
    pub key: HandKey,
    /// The player has solved it, or seen its answers.
    pub knows_answer: bool,
    /// `None` when it says nothing of how well the player finds a way.
    pub search: Option<Search>,
    pub recalls: Vec<Recall>,
}

/// A search for a way, with no help.
#[derive(Clone, Copy, Debug)]
pub struct Search {
    pub difficulty: f64,
    /// `None` where it says nothing of any idea, as with two cards.
    pub needs: Option<Technique>,
    /// That of the way that was found alone.
    pub found: Option<Technique>,
    /// A tick does not show it.
    pub is_way_seen: bool,
    /// The player was told the hand's idea, and there is no easy way round it.
    pub was_asked_for: bool,
}

/// A first try at a fact.
#[derive(Clone, Copy, Debug)]
pub struct Recall {
    pub fact: Fact,
    pub is_right: bool,
    /// A player who asked for the picture gave no wrong value.
    pub slip: Option<Number>,
    pub seconds: Option<f64>,
}

/// One question of a marked sheet.
pub struct MarkedAnswer<'a> {
    pub at: Timestamp,
    pub hand: Hand,
    pub rules: Rules,
    pub difficulty: f64,
    pub needs: Technique,
    pub is_correct: bool,
    /// Empty if it was only ticked.
    pub text: &'a str,
}

impl Search {
    fn new(hand: Hand, difficulty: f64, needs: Technique, found: Option<Technique>) -> Self {
        let cards = hand.cards().len();
        Self {
            difficulty: difficulty - Observation::easing(cards),
            needs: (cards > 2).then_some(needs),
            found,
            is_way_seen: true,
            was_asked_for: false,
        }
    }

    fn of(record: &Record) -> Option<Self> {
        let evidence = record.evidence.as_ref();
        let reason = evidence.map(|evidence| evidence.dealt_for).unwrap_or_default();
        let was_known = match evidence {
            Some(evidence) => evidence.was_known,
            // A lesson's own plan was recorded as one hint, and a repeat as a win for no points.
            None if record.mode == Mode::Journey && record.hints == 1 => true,
            None => record.solved() && record.points == 0,
        };
        // A claim of no solution can be right by luck.
        if was_known || reason.is_for_a_fact() || record.technique == Technique::NoSolution {
            return None;
        }
        let found = match record.ending()? {
            Ending::Alone => Some(record.technique),
            // The way was the player's own, and a result was not.
            Ending::Helped if record.hints == 0 => return None,
            Ending::Helped | Ending::ByTrying | Ending::Missed => None,
            // In a placement, that is the way to say that a hand is too hard.
            Ending::PassedOver if reason == Reason::Placement => None,
            Ending::PassedOver => return None,
        };
        let needs = evidence.map_or(record.technique, |evidence| evidence.needs);
        let was_asked_for = reason.tests_an_idea();
        let search = Self::new(record.hand, record.difficulty, needs, found);
        // A placement deals what has not been taught yet, on purpose.
        let needs = search.needs.filter(|_| reason != Reason::Placement);
        Some(Self { was_asked_for, needs, ..search })
    }
}

impl Observation {
    /// How much easier than its difficulty a hand of this many cards is taken to be.
    pub fn easing(cards: usize) -> f64 {
        EASIER_FOR_EACH_CARD_FEWER * 4_usize.saturating_sub(cards) as f64
    }

    pub fn of_record(record: &Record) -> Self {
        let recalls = record.evidence.as_ref().map(|evidence| {
            // The target is in plain sight. Saying it shows something only if the player aimed at it.
            let has_aimed = evidence.tries.wrong_finishes == 0
                && evidence.ending == Some(Ending::Alone)
                && record.hand.cards().len() > 2;
            recalls(&evidence.tries.said, &record.rules, has_aimed)
        });
        Self {
            at: record.at,
            hand: record.hand,
            rules: record.rules,
            key: record.key(),
            knows_answer: record.won || record.saw_answers,
            search: Search::of(record),
            recalls: recalls.unwrap_or_default(),
        }
    }

    pub fn of_answer(answer: &MarkedAnswer) -> Self {
        let &MarkedAnswer { at, hand, rules, difficulty, needs, is_correct, text } = answer;
        let claims = Claims::read(hand, text, &rules);
        let used = claims.formula.map(|formula| Technique::of(&formula, &rules));
        let said: Vec<_> = claims.results.into_iter().map(Said::written).collect();
        let found = is_correct.then(|| used.unwrap_or(needs));
        let search =
            Search { is_way_seen: used.is_some(), ..Search::new(hand, difficulty, needs, found) };
        // It is the fact that failed, and the way may have been sound.
        let has_slipped = !is_correct && !said.iter().all(Said::is_right);
        Self {
            at,
            hand,
            rules,
            key: HandKey::new(hand, &rules),
            // Sheets come with a key.
            knows_answer: true,
            search: (!has_slipped && needs != Technique::NoSolution).then_some(search),
            recalls: recalls(&said, &rules, is_correct),
        }
    }
}

/// The first try at each fact of one hand, but for those that were copied or guessed.
fn recalls(said: &[Said], rules: &Rules, has_aimed: bool) -> Vec<Recall> {
    let target = rules.target().into();
    let answers_with_the_target = targets_said(said, rules) > 1;
    let mut met = Vec::new();
    let mut recalls = Vec::new();
    for said in said {
        let Some(fact) = Fact::of(said.step).filter(|fact| !met.contains(fact)) else { continue };
        met.push(fact);
        let slip = said.slips.first().copied();
        let tells_nothing = match slip {
            Some(slip) => slip == target && answers_with_the_target,
            None if said.asked_for_picture => false,
            None => said.was_prompted || (said.step.result == target && !has_aimed),
        };
        let is_for_the_head = fact.operands().iter().all(|&number| number <= LARGEST_IN_A_FACT);
        if is_for_the_head && !tells_nothing {
            let is_right = said.is_right() && !said.asked_for_picture;
            recalls.push(Recall { fact, is_right, slip, seconds: said.seconds });
        }
    }
    recalls
}
