//! The questions about a way from which the patterns are put together.

use std::cmp::Ordering;

use crate::rules::Operator::{self, Divide, Multiply};
use crate::solver::Technique::{self, AddUp, FactorPair};
use crate::solver::Way;

pub fn ends_with(way: &Way, operator: Operator) -> bool {
    way.join().is_some_and(|join| join.operator == operator)
}

/// Whether the two numbers of the last step pass the test, in either order.
pub fn sides(way: &Way, test: impl Fn(&Way, &Way) -> bool) -> bool {
    way.join().is_some_and(|join| test(&join.left, &join.right) || test(&join.right, &join.left))
}

pub fn uses_only(way: &Way, operators: &[Operator]) -> bool {
    way.parts().iter().filter_map(|part| part.join()).all(|join| operators.contains(&join.operator))
}

/// No step is one that changes nothing, such as × 1.
pub fn is_plain(way: &Way) -> bool {
    way.parts().iter().all(|part| part.unchanged_operand().is_none())
}

pub fn keeps_a_card(way: &Way) -> bool {
    sides(way, |kept, _| kept.is_card())
}

pub fn is_product(way: &Way) -> bool {
    ends_with(way, Multiply) && is_plain(way)
}

pub fn keeps_one_of(way: &Way, factors: [i128; 2]) -> bool {
    is_product(way)
        && sides(way, |kept, _| kept.is_card() && factors.iter().any(|&factor| kept.is(factor)))
}

/// The last step is × 1 or + 0, and the other cards make the target in a way already taught.
pub fn sets_aside(way: &Way, operator: Operator, is_spare: impl Fn(&Way) -> bool) -> bool {
    let does_the_work =
        |part: &Way| is_plain(part) && matches!(Technique::of_way(part), FactorPair | AddUp);
    ends_with(way, operator) && sides(way, |spare, rest| is_spare(spare) && does_the_work(rest))
}

/// The last step adds to, or takes from, the product of two cards.
pub fn adjusts_a_product(way: &Way, operator: Operator) -> bool {
    let is_a_table_fact = |part: &Way| ends_with(part, Multiply) && part.cards().len() == 2;
    ends_with(way, operator)
        && is_plain(way)
        && sides(way, |product, rest| {
            is_a_table_fact(product) && product.value > rest.value && !ends_with(rest, Multiply)
        })
}

pub fn ends_additively(way: &Way) -> bool {
    way.join().is_some_and(|join| join.operator.is_additive())
}

pub fn has_part(way: &Way, test: impl Fn(&Way) -> bool) -> bool {
    way.parts().into_iter().any(test)
}

/// In either order.
pub fn has_step(way: &Way, one: i128, operator: Operator, other: i128) -> bool {
    let has_both = |part: &Way| sides(part, |left, right| left.is(one) && right.is(other));
    has_part(way, |part| ends_with(part, operator) && has_both(part))
}

/// It multiplies to get under the target, or over it, and ends by adding or taking away.
pub fn comes_from_a_product(way: &Way, side: Ordering) -> bool {
    ends_additively(way)
        && has_part(way, |part| ends_with(part, Multiply) && part.value.cmp(&way.value) == side)
}

pub fn divides_by_a_fraction(way: &Way) -> bool {
    ends_with(way, Divide) && way.join().is_some_and(|join| !join.right.value.is_whole())
}

pub fn shrinks_a_picture(way: &Way) -> bool {
    way.join().is_some_and(|join| {
        join.operator == Operator::Subtract
            && join.left.is_card()
            && join.left.value.numerator() > 10
    })
}
