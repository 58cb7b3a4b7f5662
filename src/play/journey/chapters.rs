//! The stops, as data. The solver finds their hands, and the tests prove that there are enough.

use std::ops::Range;

use super::Pattern;
use super::patterns::*;
use super::stop::{Stop, StopDeck, StopKind};
use crate::play::Help::{self, Alone, Plan, Reminder, Steps};
use crate::rules::Operator::{Divide, Subtract};

const GUIDED: [Help; Stop::HANDS] = [Steps, Plan, Plan, Reminder, Reminder];
const FADING: [Help; Stop::HANDS] = [Plan, Reminder, Reminder, Alone, Alone];

const WHOLE: StopDeck = StopDeck {
    cards: 4,
    range: 1..=10,
    operators: "+-*/",
    fractions: false,
    targets: &[24],
    highest_from: 0,
};
const SMALL_PAIRS: StopDeck = StopDeck {
    cards: 2,
    range: 1..=6,
    operators: "+-",
    targets: &[2, 3, 4, 5, 6, 7, 8, 9, 10],
    ..WHOLE
};
const PAIRS: StopDeck =
    StopDeck { range: 1..=10, targets: &[3, 4, 5, 6, 7, 10, 12, 13, 15], ..SMALL_PAIRS };
const SMALL_THREES: StopDeck = StopDeck { cards: 3, targets: &[8, 9, 10], ..SMALL_PAIRS };
const THREES: StopDeck = StopDeck { cards: 3, targets: &[10], ..PAIRS };
const THREES_TO_15: StopDeck = StopDeck { targets: &[10, 12, 15], ..THREES };
const SMALL_TABLES: StopDeck =
    StopDeck { cards: 2, range: 2..=6, targets: &[6, 8, 9, 10, 12, 15, 16, 18, 20], ..WHOLE };
const SHARING: StopDeck = StopDeck { cards: 2, range: 2..=20, targets: &[2, 3, 4, 5], ..WHOLE };
const TABLES: StopDeck = StopDeck { targets: &[3, 4, 5, 6, 12, 14, 18, 20, 24], ..SHARING };
const LOW_PRODUCTS: StopDeck =
    StopDeck { cards: 3, range: 1..=6, targets: &[12, 15, 18, 20], ..WHOLE };
const HIGH_PRODUCTS: StopDeck = StopDeck { cards: 3, targets: &[28, 32, 35, 36, 42, 45], ..WHOLE };
const PRODUCTS: StopDeck = StopDeck { cards: 3, targets: &[18, 20, 24, 30], ..WHOLE };
const THREES_TO_24: StopDeck = StopDeck { cards: 3, ..WHOLE };
/// For patterns that few hands of 24 call for. The other targets come once those are used up.
const MORE_TARGETS: StopDeck = StopDeck { targets: &[15, 18, 20, 24], ..WHOLE };
const PICTURES: StopDeck = StopDeck { range: 1..=13, highest_from: 11, ..WHOLE };
const FRACTIONS: StopDeck =
    StopDeck { fractions: true, targets: &[6, 8, 10, 12, 15, 16, 18, 20, 24], ..WHOLE };
const EVERYTHING: StopDeck = StopDeck { range: 1..=13, fractions: true, ..WHOLE };

const fn stop(
    kind: StopKind,
    key: &'static str,
    deck: StopDeck,
    patterns: &'static [Pattern],
    difficulty: Range<f64>,
) -> Stop {
    let help = match kind {
        StopKind::Learn => GUIDED,
        StopKind::Practice => FADING,
        StopKind::Review | StopKind::Test => [Alone; Stop::HANDS],
    };
    Stop { key, kind, deck, patterns, difficulty, help, unmet_sign: None, landmark: None }
}

use StopKind::{Learn, Practice, Review, Test};

/// Each chapter's name in message ids, and its stops.
#[rustfmt::skip]
pub const CHAPTERS: [(&str, &[Stop]); 9] = [
    ("add-and-take-away", &[
        Stop { unmet_sign: Some(Subtract), ..stop(Learn, "add", SMALL_PAIRS, &[ADD], 0.0..3.0) },
        stop(Learn, "take-away", SMALL_PAIRS, &[TAKE_AWAY], 0.0..3.0),
        stop(Review, "pairs-review", PAIRS, &[ADD, TAKE_AWAY, TAKE_AWAY], 1.6..3.0),
        stop(Learn, "add-three", SMALL_THREES, &[ADD_THREE], 0.0..4.3),
        stop(Learn, "add-then-take", THREES, &[ADD_THEN_TAKE], 0.0..3.8),
        stop(Practice, "add-then-take-2", THREES_TO_15, &[ADD_THEN_TAKE], 3.4..4.4),
        stop(Review, "sums-review", THREES_TO_15, &[ADD_THREE, ADD_THEN_TAKE], 3.4..4.8),
        stop(Test, "sums-test", THREES_TO_15, &[ADD_THEN_TAKE, ADD_THREE], 3.6..5.2),
    ]),
    ("times-tables", &[
        Stop { unmet_sign: Some(Divide), ..stop(Learn, "times", SMALL_TABLES, &[TIMES], 0.0..3.5) },
        stop(Learn, "share", SHARING, &[SHARE], 1.4..3.5),
        stop(Review, "signs-review", TABLES, &[TIMES, ADD, SHARE, TAKE_AWAY], 1.5..3.5),
        stop(Learn, "missing-factor", LOW_PRODUCTS, &[MISSING_FACTOR], 0.0..4.3),
        stop(Practice, "missing-factor-2", THREES_TO_24, &[MISSING_FACTOR], 3.9..5.1),
        stop(Practice, "missing-factor-3", HIGH_PRODUCTS, &[MISSING_FACTOR], 4.5..5.4),
        stop(Review, "tables-review", PRODUCTS, &[MISSING_FACTOR, ADD_THREE], 4.2..5.4),
        stop(Test, "tables-test", PRODUCTS, &[MISSING_FACTOR], 4.4..5.5),
    ]),
    ("factor-pairs", &[
        stop(Learn, "three-eights", WHOLE, &[THREE_EIGHTS], 0.0..4.1),
        stop(Practice, "three-eights-2", WHOLE, &[THREE_EIGHTS], 4.0..4.9),
        stop(Learn, "four-sixes", WHOLE, &[FOUR_SIXES], 0.0..4.1),
        stop(Practice, "four-sixes-2", WHOLE, &[FOUR_SIXES], 4.0..4.9),
        stop(Learn, "two-twelves", WHOLE, &[TWO_TWELVES], 0.0..4.9),
        stop(Practice, "two-twelves-2", WHOLE, &[TWO_TWELVES], 4.6..5.5),
        stop(Learn, "both-factors", WHOLE, &[BOTH_FACTORS], 0.0..4.8),
        stop(Review, "factors-review", WHOLE, &[THREE_EIGHTS, TWO_TWELVES, FOUR_SIXES, BOTH_FACTORS], 4.3..5.5),
        stop(Test, "factors-test", WHOLE, &[FOUR_SIXES, THREE_EIGHTS, BOTH_FACTORS, TWO_TWELVES], 4.5..5.6),
    ]),
    ("ones-and-zeros", &[
        stop(Learn, "spare-one", WHOLE, &[SPARE_ONE], 0.0..3.7),
        stop(Learn, "make-one", WHOLE, &[MAKE_ONE], 0.0..4.2),
        stop(Practice, "make-one-2", MORE_TARGETS, &[MAKE_ONE], 3.4..5.0),
        stop(Learn, "make-zero", WHOLE, &[MAKE_ZERO], 0.0..2.0),
        stop(Practice, "make-zero-2", MORE_TARGETS, &[MAKE_ZERO], 1.8..5.0),
        stop(Review, "spares-review", WHOLE, &[MAKE_ONE, THREE_EIGHTS, SPARE_ONE, FOUR_SIXES, MAKE_ZERO], 1.6..5.5),
        stop(Test, "spares-test", WHOLE, &[MAKE_ZERO, SPARE_ONE, MAKE_ONE, BOTH_FACTORS, TWO_TWELVES], 1.8..5.9),
    ]),
    ("multiply-then-adjust", &[
        stop(Learn, "add-up", MORE_TARGETS, &[ADD_UP], 0.0..4.7),
        stop(Practice, "add-up-2", MORE_TARGETS, &[ADD_UP], 4.5..5.7),
        stop(Learn, "times-then-add", WHOLE, &[TIMES_THEN_ADD], 0.0..5.3),
        stop(Practice, "times-then-add-2", WHOLE, &[TIMES_THEN_ADD], 5.2..6.3),
        stop(Learn, "times-then-take", WHOLE, &[TIMES_THEN_TAKE], 0.0..5.2),
        stop(Practice, "times-then-take-2", WHOLE, &[TIMES_THEN_TAKE], 5.1..6.3),
        stop(Learn, "last-card", WHOLE, &[LAST_CARD], 0.0..5.5),
        stop(Review, "adjust-review", MORE_TARGETS, &[TIMES_THEN_TAKE, ADD_UP, FOUR_SIXES, TIMES_THEN_ADD, LAST_CARD], 4.8..6.3),
        stop(Test, "adjust-test", MORE_TARGETS, &[ADD_UP, TIMES_THEN_ADD, THREE_EIGHTS, TIMES_THEN_TAKE, LAST_CARD], 5.0..6.6),
    ]),
    ("big-then-back", &[
        stop(Learn, "divide-back", MORE_TARGETS, &[DIVIDE_BACK], 0.0..8.5),
        stop(Practice, "divide-back-2", MORE_TARGETS, &[DIVIDE_BACK], 8.2..9.8),
        stop(Learn, "take-back", MORE_TARGETS, &[TAKE_BACK], 0.0..7.6),
        stop(Practice, "take-back-2", MORE_TARGETS, &[TAKE_BACK], 7.5..8.6),
        stop(Review, "big-review", MORE_TARGETS, &[DIVIDE_BACK, TAKE_BACK], 7.5..9.5),
        stop(Review, "big-review-2", MORE_TARGETS, &[TIMES_THEN_TAKE, DIVIDE_BACK, BOTH_FACTORS, TAKE_BACK, LAST_CARD], 5.8..9.5),
        stop(Test, "big-test", MORE_TARGETS, &[DIVIDE_BACK, TAKE_BACK, LAST_CARD], 7.0..9.8),
    ]),
    ("picture-cards", &[
        stop(Learn, "queen", PICTURES, &[QUEEN], 0.0..4.4),
        stop(Practice, "queen-2", PICTURES, &[QUEEN], 4.4..5.8),
        stop(Learn, "jack-and-king", PICTURES, &[JACK_AND_KING], 0.0..4.5),
        stop(Practice, "jack-and-king-2", PICTURES, &[JACK_AND_KING], 4.5..6.0),
        stop(Learn, "shrink", PICTURES, &[SHRINK], 0.0..5.0),
        stop(Practice, "shrink-2", PICTURES, &[SHRINK], 5.0..6.3),
        stop(Review, "pictures-review", PICTURES, &[QUEEN, TIMES_THEN_TAKE, SHRINK, DIVIDE_BACK, JACK_AND_KING], 5.0..10.0),
        stop(Test, "pictures-test", PICTURES, &[JACK_AND_KING, QUEEN, TIMES_THEN_TAKE, SHRINK, DIVIDE_BACK], 5.5..10.4),
    ]),
    ("fractions", &[
        Stop { landmark: Some((0, [1, 5, 5, 5])), ..stop(Learn, "times-a-fraction", FRACTIONS, &[TIMES_A_FRACTION], 0.0..17.0) },
        stop(Practice, "times-a-fraction-2", FRACTIONS, &[TIMES_A_FRACTION], 16.5..18.0),
        stop(Learn, "over-a-fraction", FRACTIONS, &[OVER_A_FRACTION], 0.0..16.0),
        stop(Practice, "over-a-fraction-2", FRACTIONS, &[OVER_A_FRACTION], 15.5..18.0),
        stop(Review, "fractions-review", FRACTIONS, &[TIMES_A_FRACTION, OVER_A_FRACTION], 15.0..18.0),
        stop(Review, "fractions-review-2", EVERYTHING, &[DIVIDE_BACK, TIMES_A_FRACTION, TAKE_BACK], 8.0..18.0),
        stop(Test, "fractions-test", FRACTIONS, &[TIMES_A_FRACTION, OVER_A_FRACTION], 15.5..18.0),
    ]),
    ("hardest-hands", &[
        stop(Learn, "backwards", EVERYTHING, &[BACKWARDS], 6.5..7.5),
        stop(Practice, "backwards-2", EVERYTHING, &[BACKWARDS], 7.5..8.5),
        stop(Learn, "two-pairs", EVERYTHING, &[TWO_PAIRS], 6.5..7.5),
        stop(Practice, "two-pairs-2", EVERYTHING, &[TWO_PAIRS], 7.5..8.6),
        stop(Practice, "backwards-3", EVERYTHING, &[BACKWARDS], 8.5..10.0),
        stop(Review, "hardest-review", EVERYTHING, &[TWO_PAIRS, BACKWARDS], 8.2..12.0),
        stop(Review, "hardest-review-2", EVERYTHING, &[BACKWARDS, TIMES_A_FRACTION, TWO_PAIRS], 8.5..20.0),
        Stop { landmark: Some((4, [3, 3, 8, 8])), ..stop(Test, "hardest-test", EVERYTHING, &[BACKWARDS, TWO_PAIRS, TIMES_A_FRACTION, BACKWARDS, OVER_A_FRACTION], 8.8..20.0) },
    ]),
];
