//! What makes a step, or a whole hand, harder or easier for a person. The weights are fitted elsewhere.

use super::goal::Goal;
use super::way::{Join, Way};
use crate::rules::Operator::{Add, Multiply};
use crate::rules::{Hand, Number};

/// Names a list of features once, for the code that measures them and the program that fits them.
macro_rules! features {
    ($(#[$about:meta])* $name:ident { $($(#[$doc:meta])* $field:ident,)+ }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Default)]
        pub struct $name { $($(#[$doc])* pub $field: f64,)+ }

        impl $name {
            #[allow(dead_code, reason = "for the fitting program")]
            pub fn named(&self) -> impl Iterator<Item = (&'static str, f64)> + use<> {
                [$((stringify!($field), self.$field)),+].into_iter()
            }

            pub fn weighed_by(&self, weights: &Self) -> f64 {
                0.0 $(+ self.$field * weights.$field)+
            }
        }
    };
}

features! {
    /// Sizes are ln(1 + n); the others count how often something happens.
    StepFeatures {
        /// The step takes some arithmetic, unlike 7 × 1 or 7 − 7.
        arithmetic,
        /// The size of the largest number in the step.
        size,
        /// The result is negative.
        negative,
        /// The result is a fraction.
        fraction,
        /// A number cancelled by its twin, as in 7 − 7.
        cancelling,
        /// Adding or subtracting 1.
        by_one,
        /// A number added to itself.
        doubling,
        /// The sizes of two cards combined as they lie, which are in plain sight.
        in_sight,
        /// Two cards multiplied as they lie.
        opening_product,
        /// The size of a product other than the target: times tables are recalled, not worked out.
        recalled_product,
        /// Two results added together.
        sum_of_results,
        /// The result divides the target.
        makes_factor,
        /// Cards that divide the target, used up on something else.
        spends_factor,
        /// The target as a card times a whole number.
        card_times_rest,
        /// The size of the smaller number in a sum or difference that makes the target.
        adjustment,
        /// That smaller number divides the larger, as in 18 + 6.
        adjusts_by_factor,
        /// A card added to or taken from a multiple of its twin, as in 2 × 8 + 8.
        one_more_lot,
    }
}

features! {
    /// What a person has to search through, whatever the solutions are.
    HandFeatures {
        /// Always 1.
        base,
        /// The logarithm of the number of different pairs to start with.
        pairs,
        /// How many different cards there are, other than 1.
        variety,
        /// The size of the cards' total, which offsets the sizes of the steps.
        total,
        /// Pairs in which one card divides the other, and so offers one more step to try.
        divisible_pairs,
    }
}

fn size_of(way: &Way) -> f64 {
    (1.0 + Goal::new(way.value).roughly().abs()).ln()
}

/// Whether `factor` is a whole number above 1 that goes into `number`.
fn divides(factor: Number, number: Number) -> bool {
    let whole = factor.is_whole() && number.is_whole();
    whole && factor.numerator() > 1 && number.numerator() % factor.numerator() == 0
}

/// Whether `card` is a card, and `product` has an equal card as a factor.
fn is_lot_of(card: &Way, product: &Way) -> bool {
    let twin = |factor: &Way| factor.is_card() && factor.value == card.value;
    let has_twin =
        |join: &Join| join.operator == Multiply && (twin(&join.left) || twin(&join.right));
    card.is_card() && !card.is(1) && product.join().is_some_and(has_twin)
}

impl StepFeatures {
    /// The features of all the steps of `way`, added up.
    pub fn of(way: &Way) -> Self {
        let mut features = Self::default();
        way.visit_parts(&mut |part| features.count_step(part, way.value));
        features
    }

    fn count_step(&mut self, step: &Way, target: Number) {
        let Some(Join { left, operator, right }) = step.join() else { return };
        self.negative += f64::from(step.value.is_negative());
        self.fraction += f64::from(!step.value.is_whole());

        let twins = left.value == right.value;
        if step.unchanged_operand().is_some() {
            return;
        } else if twins && !operator.commutes() {
            self.cancelling += 1.0;
            return;
        }

        let [left_size, right_size, size] = [left, right, step].map(size_of);
        let cards = || [left, right].into_iter().filter(|way| way.is_card());
        let opening = cards().count() == 2;
        let on_target = step.value == target;
        self.arithmetic += 1.0;
        self.size += size.max(left_size).max(right_size);
        if opening {
            self.in_sight += left_size + right_size;
        }
        if !on_target {
            self.makes_factor += f64::from(divides(step.value, target));
            self.spends_factor += cards().filter(|card| divides(card.value, target)).count() as f64;
        }
        if *operator == Multiply {
            self.opening_product += f64::from(opening);
            if on_target {
                let whole = left.value.is_whole() && right.value.is_whole();
                self.card_times_rest += f64::from(whole && cards().count() > 0);
            } else {
                self.recalled_product += size;
            }
        }
        if operator.is_additive() {
            self.by_one += f64::from(left.is(1) || right.is(1));
            self.doubling += f64::from(twins);
            self.sum_of_results += f64::from(*operator == Add && cards().count() == 0);
            self.one_more_lot += f64::from(is_lot_of(left, right) || is_lot_of(right, left));
            if on_target {
                let lots = divides(left.value, right.value) || divides(right.value, left.value);
                self.adjustment += left_size.min(right_size);
                self.adjusts_by_factor += f64::from(lots);
            }
        }
    }
}

impl HandFeatures {
    pub fn of(hand: Hand) -> Self {
        let mut cards = hand.sorted().cards().to_vec();
        let total: u32 = cards.iter().sum();
        let mut pairs: Vec<(u32, u32)> = (0..cards.len())
            .flat_map(|high| (0..high).map(move |low| (low, high)))
            .map(|(low, high)| (cards[low], cards[high]))
            .collect();
        pairs.sort_unstable();
        pairs.dedup();
        cards.dedup();
        let divisible =
            |&&(low, high): &&(u32, u32)| low < high && divides(low.into(), high.into());
        Self {
            base: 1.0,
            pairs: (pairs.len() as f64).ln(),
            variety: cards.iter().filter(|&&card| card != 1).count() as f64,
            total: f64::from(total).ln_1p(),
            divisible_pairs: pairs.iter().filter(divisible).count() as f64,
        }
    }
}
