//! The patterns, in the order in which they are taught.

use std::cmp::Ordering;

use super::Pattern;
use super::Term::{Kept, Made};
use super::shapes::*;
use crate::rules::Operator::{Add, Divide, Multiply, Subtract};
use crate::solver::Technique::{self, *};

const WHOLE_TECHNIQUES: &[Technique] =
    &[FactorPair, AddUp, MultiplyAdjust, MakeOne, MakeZero, BigThenBack];

pub const ADD: Pattern = Pattern {
    name: "add",
    sketch: (Kept("3"), Add, Kept("4"), 7),
    first_sight: Some("3+4"),
    techniques: &[AddUp],
    shape: |way| uses_only(way, &[Add]),
    idea: |way| uses_only(way, &[Add]),
};

pub const TAKE_AWAY: Pattern = Pattern {
    name: "take-away",
    sketch: (Kept("7"), Subtract, Kept("2"), 5),
    first_sight: Some("7-2"),
    techniques: &[AddUp],
    shape: |way| uses_only(way, &[Subtract]),
    idea: |way| uses_only(way, &[Subtract]),
};

pub const ADD_THREE: Pattern = Pattern {
    name: "add-three",
    sketch: (Kept("3"), Add, Made("7"), 10),
    first_sight: None,
    techniques: &[AddUp],
    shape: |way| uses_only(way, &[Add]),
    idea: |way| uses_only(way, &[Add]),
};

pub const ADD_THEN_TAKE: Pattern = Pattern {
    name: "add-then-take",
    sketch: (Made("12"), Subtract, Kept("2"), 10),
    first_sight: None,
    techniques: &[AddUp],
    shape: |way| {
        ends_with(way, Subtract) && way.join().is_some_and(|join| ends_with(&join.left, Add))
    },
    idea: |way| has_part(way, |part| ends_with(part, Subtract)),
};

pub const TIMES: Pattern = Pattern {
    name: "times",
    sketch: (Kept("3"), Multiply, Kept("4"), 12),
    first_sight: Some("3*4"),
    techniques: &[FactorPair],
    shape: is_product,
    idea: is_product,
};

pub const SHARE: Pattern = Pattern {
    name: "share",
    sketch: (Kept("8"), Divide, Kept("2"), 4),
    first_sight: Some("8/2"),
    techniques: &[BigThenBack],
    shape: |way| ends_with(way, Divide) && is_plain(way),
    idea: |way| ends_with(way, Divide),
};

pub const MISSING_FACTOR: Pattern = Pattern {
    name: "missing-factor",
    sketch: (Kept("3"), Multiply, Made("4"), 12),
    first_sight: None,
    techniques: &[FactorPair],
    shape: is_product,
    idea: |way| has_part(way, |part| ends_with(part, Multiply) && part.value == way.value),
};

pub const THREE_EIGHTS: Pattern = Pattern {
    name: "three-eights",
    sketch: (Kept("3"), Multiply, Made("8"), 24),
    first_sight: None,
    techniques: &[FactorPair],
    shape: |way| keeps_one_of(way, [3, 8]),
    idea: |way| has_step(way, 3, Multiply, 8),
};

pub const FOUR_SIXES: Pattern = Pattern {
    name: "four-sixes",
    sketch: (Kept("4"), Multiply, Made("6"), 24),
    first_sight: None,
    techniques: &[FactorPair],
    shape: |way| keeps_one_of(way, [4, 6]),
    idea: |way| has_step(way, 4, Multiply, 6),
};

pub const TWO_TWELVES: Pattern = Pattern {
    name: "two-twelves",
    sketch: (Kept("2"), Multiply, Made("12"), 24),
    first_sight: None,
    techniques: &[FactorPair],
    shape: |way| keeps_one_of(way, [2, 2]),
    idea: |way| has_step(way, 2, Multiply, 12),
};

pub const BOTH_FACTORS: Pattern = Pattern {
    name: "both-factors",
    sketch: (Made("3"), Multiply, Made("8"), 24),
    first_sight: None,
    techniques: &[FactorPair],
    shape: |way| is_product(way) && !keeps_a_card(way),
    idea: |way| ends_with(way, Multiply) && !keeps_a_card(way),
};

pub const SPARE_ONE: Pattern = Pattern {
    name: "spare-one",
    sketch: (Kept("1"), Multiply, Made("24"), 24),
    first_sight: None,
    techniques: &[FactorPair, AddUp],
    shape: |way| sets_aside(way, Multiply, |spare| spare.is(1) && spare.is_card()),
    idea: |way| has_part(way, |part| part.unchanged_operand().is_some() && !ends_additively(part)),
};

pub const MAKE_ONE: Pattern = Pattern {
    name: "make-one",
    sketch: (Made("24"), Multiply, Made("1"), 24),
    first_sight: None,
    techniques: &[MakeOne],
    shape: |way| sets_aside(way, Multiply, |spare| spare.is(1) && !spare.is_card()),
    idea: |way| has_part(way, |part| part.is(1) && !part.is_card()),
};

pub const MAKE_ZERO: Pattern = Pattern {
    name: "make-zero",
    sketch: (Made("24"), Add, Made("0"), 24),
    first_sight: None,
    techniques: &[MakeZero, MakeOne],
    shape: |way| sets_aside(way, Add, |spare| spare.is(0)),
    idea: |way| has_part(way, |part| part.is(0)),
};

pub const ADD_UP: Pattern = Pattern {
    name: "add-up",
    sketch: (Made("27"), Subtract, Kept("3"), 24),
    first_sight: None,
    techniques: &[AddUp],
    shape: |way| {
        ends_with(way, Subtract)
            && way.join().is_some_and(|join| join.right.is_card() && uses_only(&join.left, &[Add]))
    },
    idea: |way| uses_only(way, &[Add, Subtract]),
};

pub const TIMES_THEN_ADD: Pattern = Pattern {
    name: "times-then-add",
    sketch: (Made("20"), Add, Made("4"), 24),
    first_sight: None,
    techniques: &[MultiplyAdjust],
    shape: |way| adjusts_a_product(way, Add),
    idea: |way| comes_from_a_product(way, Ordering::Less),
};

pub const TIMES_THEN_TAKE: Pattern = Pattern {
    name: "times-then-take",
    sketch: (Made("30"), Subtract, Made("6"), 24),
    first_sight: None,
    techniques: &[MultiplyAdjust],
    shape: |way| adjusts_a_product(way, Subtract),
    idea: |way| comes_from_a_product(way, Ordering::Greater),
};

pub const LAST_CARD: Pattern = Pattern {
    name: "last-card",
    sketch: (Made("28"), Subtract, Kept("4"), 24),
    first_sight: None,
    techniques: &[MultiplyAdjust],
    shape: |way| {
        is_plain(way) && sides(way, |kept, rest| kept.is_card() && ends_with(rest, Multiply))
    },
    idea: |way| ends_additively(way) && keeps_a_card(way),
};

pub const DIVIDE_BACK: Pattern = Pattern {
    name: "divide-back",
    sketch: (Made("48"), Divide, Kept("2"), 24),
    first_sight: None,
    techniques: &[BigThenBack],
    shape: |way| ends_with(way, Divide) && is_plain(way),
    idea: |way| ends_with(way, Divide),
};

pub const TAKE_BACK: Pattern = Pattern {
    name: "take-back",
    sketch: (Made("40"), Subtract, Made("16"), 24),
    first_sight: None,
    techniques: &[BigThenBack],
    shape: |way| ends_with(way, Subtract) && is_plain(way),
    idea: |way| comes_from_a_product(way, Ordering::Greater),
};

pub const QUEEN: Pattern = Pattern {
    name: "queen",
    sketch: (Kept("12"), Multiply, Made("2"), 24),
    first_sight: None,
    techniques: &[FactorPair],
    shape: |way| keeps_one_of(way, [12, 12]),
    idea: |way| has_step(way, 12, Multiply, 2),
};

pub const JACK_AND_KING: Pattern = Pattern {
    name: "jack-and-king",
    sketch: (Kept("13"), Add, Made("11"), 24),
    first_sight: None,
    techniques: &[AddUp, MultiplyAdjust],
    shape: |way| {
        ends_with(way, Add)
            && is_plain(way)
            && sides(way, |kept, _| kept.is_card() && (kept.is(11) || kept.is(13)))
    },
    idea: |way| has_step(way, 11, Add, 13),
};

pub const SHRINK: Pattern = Pattern {
    name: "shrink",
    sketch: (Made("4"), Multiply, Made("6"), 24),
    first_sight: None,
    techniques: &[FactorPair],
    shape: |way| is_product(way) && has_part(way, shrinks_a_picture),
    idea: |way| has_part(way, shrinks_a_picture),
};

pub const TIMES_A_FRACTION: Pattern = Pattern {
    name: "times-a-fraction",
    sketch: (Kept("5"), Multiply, Made("24/5"), 24),
    first_sight: Some("1/5"),
    techniques: &[Fraction],
    shape: |way| {
        ends_with(way, Multiply)
            && sides(way, |kept, rest| {
                kept.is_card() && !rest.value.is_whole() && ends_additively(rest)
            })
    },
    idea: |way| {
        has_part(way, |part| {
            ends_with(part, Multiply) && sides(part, |side, _| !side.value.is_whole())
        })
    },
};

pub const OVER_A_FRACTION: Pattern = Pattern {
    name: "over-a-fraction",
    sketch: (Kept("6"), Divide, Made("1/4"), 24),
    first_sight: Some("6/(1/4)"),
    techniques: &[Fraction],
    shape: |way| divides_by_a_fraction(way) && way.join().is_some_and(|join| join.left.is_card()),
    idea: |way| has_part(way, divides_by_a_fraction),
};

pub const BACKWARDS: Pattern = Pattern {
    name: "backwards",
    sketch: (Made("33"), Subtract, Kept("9"), 24),
    first_sight: None,
    techniques: WHOLE_TECHNIQUES,
    shape: keeps_a_card,
    idea: keeps_a_card,
};

pub const TWO_PAIRS: Pattern = Pattern {
    name: "two-pairs",
    sketch: (Made("63"), Subtract, Made("39"), 24),
    first_sight: None,
    techniques: WHOLE_TECHNIQUES,
    shape: |way| !keeps_a_card(way),
    idea: |way| !keeps_a_card(way),
};
