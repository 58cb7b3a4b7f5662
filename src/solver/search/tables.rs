//! Every formula over a few cards, built when first needed.

use std::ops::Range;

use super::{
    joint::Joint,
    part::{self, Id, Part, Shape},
    sieve::{Batch, LANES},
    split::{CardSet, SETS, Split, Twins},
    steps::Steps,
    value::Value,
};
use crate::rules::Number;

/// What a search starts from: a card, or any value on the table.
pub trait StartValue: Copy + PartialEq + Into<Number> {}

impl StartValue for u32 {}
impl StartValue for Number {}

/// Where the formulas of one set are kept.
#[derive(Clone)]
pub struct Formulas {
    pub parts: Range<Id>,
    /// The values of those parts, in the same order, ready for the sieve. A single card needs none.
    pub batches: Range<u32>,
}

pub struct Tables<V> {
    pub parts: Vec<Part<V>>,
    pub batches: Vec<Batch>,
    pub steps: Steps,
    pub twins: Twins,
    /// A table that ends at 0 is not built yet.
    tables: [Formulas; SETS],
}

impl<V: Value> Tables<V> {
    #[inline]
    pub fn new(sorted: &[impl StartValue], steps: Steps) -> Self {
        let room = if sorted.len() > 4 { 1024 } else { 32 };
        let mut tables = Self {
            parts: Vec::with_capacity(room),
            batches: Vec::with_capacity(room / 4),
            steps,
            twins: Twins::of(sorted),
            tables: [const { Formulas { parts: 0..0, batches: 0..0 } }; _],
        };
        for (place, number) in sorted.iter().map(|&start| start.into()).enumerate() {
            // Only whole cards are ever printed, so the name of any other value does not matter.
            let card = Part { value: V::of(number), shape: Shape::Card(number.numerator() as u32) };
            let id = part::add(&mut tables.parts, card);
            tables.tables[1 << place].parts = id..id + 1;
        }
        tables
    }

    /// The formulas that use exactly the cards of `set`.
    #[inline]
    pub fn of(&mut self, set: CardSet) -> Formulas {
        if self.tables[usize::from(set)].parts.end == 0 {
            self.build(set);
        }
        self.tables[usize::from(set)].clone()
    }

    #[inline(never)]
    fn build(&mut self, set: CardSet) {
        // The sides come first, so that this set's parts lie together.
        for split in self.twins.splits(set) {
            self.of(split.smaller);
            self.of(split.larger);
        }
        let start = self.parts.len() as Id;
        for split in self.twins.splits(set) {
            let parts = |side: CardSet| self.tables[usize::from(side)].parts.clone();
            let (smalls, larges) = (parts(split.smaller), parts(split.larger));
            for small in smalls {
                larges.clone().for_each(|large| self.join(split, small, large));
            }
        }
        let first_batch = self.batches.len() as u32;
        for parts in self.parts[start as usize..].chunks(LANES) {
            self.batches.push(Batch::new(parts.iter().map(|part| part.value.low_bits())));
        }
        self.tables[usize::from(set)] = Formulas {
            parts: start..self.parts.len() as Id,
            batches: first_batch..self.batches.len() as u32,
        };
    }

    /// Adds each step on a part of the smaller side and a part of the larger.
    #[inline(always)]
    fn join(&mut self, split: Split, small: Id, large: Id) {
        let (known, other) = (self.parts[small as usize], self.parts[large as usize]);
        let (steps, leads) = (self.steps, split.smaller_leads);
        let ban = steps.ban.and(steps.unfit(&known, leads)).and(steps.unfit(&other, !leads));
        Joint::each(
            #[inline(always)]
            |joint| {
                let (left, right) = joint.order(&known, &other);
                let is_mirror = joint.known_is_left && small == large;
                if !ban.covers(joint.operator)
                    && !is_mirror
                    && !steps.is_idle(joint.operator, right)
                    && let Some(value) = left.value.combine(joint.operator, right.value)
                    && steps.may_give(value)
                {
                    let (left, right) = joint.order(small, large);
                    self.parts
                        .push(Part { value, shape: Shape::Join(left, joint.operator, right) });
                }
            },
        );
    }
}
