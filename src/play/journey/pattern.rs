//! The patterns by which the Journey teaches its techniques. Each is a shape of way, with a sentence on how to spot it.

use Operator::{Add, Divide, Multiply, Subtract};
use Technique::*;
use Term::{Kept, Made};

use crate::rules::{Hand, Operator, Rules};
use crate::solver::{Technique, Way, method_of, solve, ways_by_effort};
use crate::text::{Language, say};

/// A way this much harder than the easiest is found nearly as often.
const AS_EASY: f64 = 0.3;

#[derive(Debug)]
pub struct Pattern {
    /// In message ids.
    pub name: &'static str,
    /// On its card on the map.
    pub sign: &'static str,
    /// The last step of a typical hand, and its target.
    pub sketch: (Term, Operator, Term, u32),
    /// A way of any other technique rests on some other pattern as well.
    pub(super) techniques: &'static [Technique],
    shape: fn(&Way) -> bool,
}

/// One number of a sketch.
#[derive(Clone, Copy, Debug)]
pub enum Term {
    Kept(&'static str),
    Made(&'static str),
}

impl Pattern {
    pub fn title(&self, language: Language) -> String {
        say!(language, format!("pattern-{}", self.name))
    }

    pub fn how_to_spot(&self, language: Language) -> String {
        say!(language, format!("pattern-{}-spot", self.name))
    }

    pub(super) fn fits(&self, way: &Way) -> bool {
        (self.shape)(way) && self.techniques.contains(&Technique::of_way(way))
    }

    /// The way to teach on this hand, if the hand calls for the pattern: the way is one of the
    /// easiest, but for the order of its steps.
    pub fn way_for(&self, hand: Hand, rules: &Rules) -> Option<Way> {
        let ways = ways_by_effort(&hand.values(), rules);
        let easiest =
            ways.first().filter(|way| self.techniques.contains(&Technique::of_way(way)))?;
        let solutions = solve(hand, rules);
        let method = |way: &Way| method_of(&way.formula()?, &solutions);
        let easy = ways.iter().take_while(|way| way.effort() <= easiest.effort() + AS_EASY);
        let easy: Vec<_> = easy.map(method).collect();
        ways.iter().find(|way| self.fits(way) && easy.contains(&method(way))).cloned()
    }
}

fn ends_with(way: &Way, operator: Operator) -> bool {
    way.join().is_some_and(|join| join.operator == operator)
}

/// Whether the two numbers of the last step pass the test, in either order.
fn sides(way: &Way, test: impl Fn(&Way, &Way) -> bool) -> bool {
    way.join().is_some_and(|join| test(&join.left, &join.right) || test(&join.right, &join.left))
}

fn uses_only(way: &Way, operators: &[Operator]) -> bool {
    way.parts().iter().filter_map(|part| part.join()).all(|join| operators.contains(&join.operator))
}

/// No step is one that changes nothing, such as × 1.
fn is_plain(way: &Way) -> bool {
    way.parts().iter().all(|part| part.unchanged_operand().is_none())
}

fn keeps_a_card(way: &Way) -> bool {
    sides(way, |kept, _| kept.is_card())
}

fn is_product(way: &Way) -> bool {
    ends_with(way, Multiply) && is_plain(way)
}

fn keeps_one_of(way: &Way, factors: [i128; 2]) -> bool {
    is_product(way)
        && sides(way, |kept, _| kept.is_card() && factors.iter().any(|&factor| kept.is(factor)))
}

/// The last step is × 1 or + 0, and the other cards make the target in a way already taught.
fn sets_aside(way: &Way, operator: Operator, is_spare: impl Fn(&Way) -> bool) -> bool {
    let does_the_work =
        |part: &Way| is_plain(part) && matches!(Technique::of_way(part), FactorPair | AddUp);
    ends_with(way, operator) && sides(way, |spare, rest| is_spare(spare) && does_the_work(rest))
}

/// The last step adds to, or takes from, the product of two cards.
fn adjusts_a_product(way: &Way, operator: Operator) -> bool {
    let is_a_table_fact = |part: &Way| ends_with(part, Multiply) && part.cards().len() == 2;
    ends_with(way, operator)
        && is_plain(way)
        && sides(way, |product, rest| {
            is_a_table_fact(product) && product.value > rest.value && !ends_with(rest, Multiply)
        })
}

const fn pattern(
    (name, sign): (&'static str, &'static str),
    sketch: (Term, Operator, Term, u32),
    techniques: &'static [Technique],
    shape: fn(&Way) -> bool,
) -> Pattern {
    Pattern { name, sign, sketch, techniques, shape }
}

pub const ADD: Pattern =
    pattern(("add", "+"), (Kept("3"), Add, Kept("4"), 7), &[AddUp], |way| uses_only(way, &[Add]));

pub const TAKE_AWAY: Pattern =
    pattern(("take-away", "−"), (Kept("7"), Subtract, Kept("2"), 5), &[AddUp], |way| {
        uses_only(way, &[Subtract])
    });

pub const ADD_THREE: Pattern =
    pattern(("add-three", "+ +"), (Kept("3"), Add, Made("7"), 10), &[AddUp], |way| {
        uses_only(way, &[Add])
    });

pub const ADD_THEN_TAKE: Pattern =
    pattern(("add-then-take", "+ −"), (Made("12"), Subtract, Kept("2"), 10), &[AddUp], |way| {
        ends_with(way, Subtract) && way.join().is_some_and(|join| ends_with(&join.left, Add))
    });

pub const TIMES: Pattern =
    pattern(("times", "×"), (Kept("3"), Multiply, Kept("4"), 12), &[FactorPair], is_product);

pub const SHARE: Pattern =
    pattern(("share", "÷"), (Kept("8"), Divide, Kept("2"), 4), &[BigThenBack], |way| {
        ends_with(way, Divide) && is_plain(way)
    });

pub const MISSING_FACTOR: Pattern = pattern(
    ("missing-factor", "× ?"),
    (Kept("3"), Multiply, Made("4"), 12),
    &[FactorPair],
    is_product,
);

pub const THREE_EIGHTS: Pattern =
    pattern(("three-eights", "3×8"), (Kept("3"), Multiply, Made("8"), 24), &[FactorPair], |way| {
        keeps_one_of(way, [3, 8])
    });

pub const FOUR_SIXES: Pattern =
    pattern(("four-sixes", "4×6"), (Kept("4"), Multiply, Made("6"), 24), &[FactorPair], |way| {
        keeps_one_of(way, [4, 6])
    });

pub const TWO_TWELVES: Pattern =
    pattern(("two-twelves", "2×12"), (Kept("2"), Multiply, Made("12"), 24), &[FactorPair], |way| {
        keeps_one_of(way, [2, 2])
    });

pub const BOTH_FACTORS: Pattern =
    pattern(("both-factors", "?×?"), (Made("3"), Multiply, Made("8"), 24), &[FactorPair], |way| {
        is_product(way) && !keeps_a_card(way)
    });

pub const SPARE_ONE: Pattern = pattern(
    ("spare-one", "×1"),
    (Kept("1"), Multiply, Made("24"), 24),
    &[FactorPair, AddUp],
    |way| sets_aside(way, Multiply, |spare| spare.is(1) && spare.is_card()),
);

pub const MAKE_ONE: Pattern =
    pattern(("make-one", "7−6"), (Made("24"), Multiply, Made("1"), 24), &[MakeOne], |way| {
        sets_aside(way, Multiply, |spare| spare.is(1))
    });

pub const MAKE_ZERO: Pattern =
    pattern(("make-zero", "5−5"), (Made("24"), Add, Made("0"), 24), &[MakeZero, MakeOne], |way| {
        sets_aside(way, Add, |spare| spare.is(0))
    });

pub const ADD_UP: Pattern =
    pattern(("add-up", "27−3"), (Made("27"), Subtract, Kept("3"), 24), &[AddUp], |way| {
        uses_only(way, &[Add, Subtract]) && !uses_only(way, &[Add])
    });

pub const TIMES_THEN_ADD: Pattern = pattern(
    ("times-then-add", "20+4"),
    (Made("20"), Add, Made("4"), 24),
    &[MultiplyAdjust],
    |way| adjusts_a_product(way, Add),
);

pub const TIMES_THEN_TAKE: Pattern = pattern(
    ("times-then-take", "30−6"),
    (Made("30"), Subtract, Made("6"), 24),
    &[MultiplyAdjust],
    |way| adjusts_a_product(way, Subtract),
);

pub const LAST_CARD: Pattern = pattern(
    ("last-card", "?±4"),
    (Made("28"), Subtract, Kept("4"), 24),
    &[MultiplyAdjust],
    |way| is_plain(way) && sides(way, |kept, rest| kept.is_card() && ends_with(rest, Multiply)),
);

pub const DIVIDE_BACK: Pattern =
    pattern(("divide-back", "48÷2"), (Made("48"), Divide, Kept("2"), 24), &[BigThenBack], |way| {
        ends_with(way, Divide) && is_plain(way)
    });

pub const TAKE_BACK: Pattern = pattern(
    ("take-back", "40−16"),
    (Made("40"), Subtract, Made("16"), 24),
    &[BigThenBack],
    |way| ends_with(way, Subtract) && is_plain(way),
);

pub const QUEEN: Pattern =
    pattern(("queen", "Q"), (Kept("12"), Multiply, Made("2"), 24), &[FactorPair], |way| {
        keeps_one_of(way, [12, 12])
    });

pub const JACK_AND_KING: Pattern = pattern(
    ("jack-and-king", "J+K"),
    (Kept("13"), Add, Made("11"), 24),
    &[AddUp, MultiplyAdjust],
    |way| {
        ends_with(way, Add)
            && is_plain(way)
            && sides(way, |kept, _| kept.is_card() && (kept.is(11) || kept.is(13)))
    },
);

pub const SHRINK: Pattern =
    pattern(("shrink", "K−9"), (Made("4"), Multiply, Made("6"), 24), &[FactorPair], |way| {
        let is_a_picture = |part: &Way| part.is_card() && part.value.numerator() > 10;
        let shrinks = |part: &&Way| {
            ends_with(part, Subtract) && part.join().is_some_and(|join| is_a_picture(&join.left))
        };
        is_product(way) && way.parts().iter().any(shrinks)
    });

pub const TIMES_A_FRACTION: Pattern = pattern(
    ("times-a-fraction", "×½"),
    (Kept("5"), Multiply, Made("24/5"), 24),
    &[Fraction],
    |way| {
        ends_with(way, Multiply)
            && sides(way, |kept, rest| {
                kept.is_card()
                    && !rest.value.is_whole()
                    && rest.join().is_some_and(|join| join.operator.is_additive())
            })
    },
);

pub const OVER_A_FRACTION: Pattern =
    pattern(("over-a-fraction", "÷½"), (Kept("6"), Divide, Made("1/4"), 24), &[Fraction], |way| {
        ends_with(way, Divide)
            && way.join().is_some_and(|join| join.left.is_card() && !join.right.value.is_whole())
    });

const WHOLE_TECHNIQUES: &[Technique] =
    &[FactorPair, AddUp, MultiplyAdjust, MakeOne, MakeZero, BigThenBack];

pub const BACKWARDS: Pattern = pattern(
    ("backwards", "← 24"),
    (Made("33"), Subtract, Kept("9"), 24),
    WHOLE_TECHNIQUES,
    keeps_a_card,
);

pub const TWO_PAIRS: Pattern = pattern(
    ("two-pairs", "2 & 2"),
    (Made("63"), Subtract, Made("39"), 24),
    WHOLE_TECHNIQUES,
    |way| !keeps_a_card(way),
);
