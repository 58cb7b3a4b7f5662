//! Every formula over a few cards, built when first needed and looked up by value.

use std::ops::Range;

use super::{
    part::{self, Id, Part, Shape},
    split::{SETS, Set, Split, Twins},
    steps::Steps,
    value::Value,
};
use crate::rules::{Number, Operator};

const FILTER_BITS: u32 = 14;

pub struct Tables<V> {
    pub parts: Vec<Part<V>>,
    pub steps: Steps,
    pub twins: Twins,
    /// Where each set's parts start and end. The end is 0 until they are built.
    spans: [(Id, Id); SETS],
    /// A Bloom filter of sets and their values, which answers most look-ups with one bit.
    filter: [u64; 1 << (FILTER_BITS - u64::BITS.ilog2())],
}

impl<V: Value> Tables<V> {
    pub fn new(sorted: &[Number], steps: Steps) -> Self {
        let parts = Vec::with_capacity(if sorted.len() > 4 { 1024 } else { 64 });
        let mut tables =
            Self { parts, steps, twins: Twins::of(sorted), spans: [(0, 0); _], filter: [0; _] };
        for (place, &number) in sorted.iter().enumerate() {
            // Only whole cards are ever printed, so the name of any other value does not matter.
            let card = Part { value: V::of(number), shape: Shape::Card(number.numerator() as u32) };
            let id = tables.add(1 << place, card);
            tables.spans[1 << place] = (id, id + 1);
        }
        tables
    }

    /// The parts that use exactly the cards of `set`.
    #[inline]
    pub fn of(&mut self, set: Set) -> Range<Id> {
        if self.spans[usize::from(set)].1 == 0 {
            self.build(set);
        }
        let (start, end) = self.spans[usize::from(set)];
        start..end
    }

    /// Never false when a part of `set`, which must be built, is worth `value`.
    pub fn may_hold(&self, set: Set, value: V) -> bool {
        let (word, bit) = filter_place(set, value);
        self.filter[word] & bit != 0
    }

    fn build(&mut self, set: Set) {
        // The sides come first, so that this set's parts lie together.
        for split in self.twins.splits(set) {
            self.of(split.smaller);
            self.of(split.larger);
        }
        let start = self.parts.len() as Id;
        for split in self.twins.splits(set) {
            for small in self.of(split.smaller) {
                for large in self.of(split.larger) {
                    self.join(set, split, small, large);
                }
            }
        }
        self.spans[usize::from(set)] = (start, self.parts.len() as Id);
    }

    fn join(&mut self, set: Set, split: Split, small: Id, large: Id) {
        let (small_part, large_part) = (self.parts[small as usize], self.parts[large as usize]);
        let (a, b) = (small_part.value, large_part.value);
        for operator in Operator::ALL {
            if self.steps.ban.covers(operator)
                || !self
                    .steps
                    .operand_ban(operator, split.smaller_leads)
                    .admits(small_part.operator())
                || !self
                    .steps
                    .operand_ban(operator, !split.smaller_leads)
                    .admits(large_part.operator())
            {
                continue;
            }
            self.add_step(set, a.combine(operator, b), Shape::Join(small, operator, large));
            if !operator.commutes() && small != large {
                self.add_step(set, b.combine(operator, a), Shape::Join(large, operator, small));
            }
        }
    }

    #[inline]
    fn add_step(&mut self, set: Set, result: Option<V>, shape: Shape) {
        if let Some(value) = result.filter(|&value| self.steps.may_give(value)) {
            self.add(set, Part { value, shape });
        }
    }

    #[inline]
    fn add(&mut self, set: Set, part: Part<V>) -> Id {
        let (word, bit) = filter_place(set, part.value);
        self.filter[word] |= bit;
        part::add(&mut self.parts, part)
    }
}

fn filter_place(set: Set, value: impl Value) -> (usize, u64) {
    const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;
    let digest = value.digest();
    let mixed = (digest ^ digest >> 32 ^ u64::from(set)).wrapping_mul(GOLDEN_RATIO);
    let place = (mixed >> (u64::BITS - FILTER_BITS)) as usize;
    (place / 64, 1 << (place % 64))
}
