//! How a person would write a solution, and which of two is the simpler.

use std::ops::Add;

use super::{
    part::{Id, Part, Shape},
    value::Value,
};
use crate::rules::{Formula, Hand, Operator};

/// What makes a formula less simple, from the weightiest down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Clutter {
    fractions: u8,
    negatives: u8,
    brackets: u8,
    /// Nothing for +, and one more for each of − × ÷.
    operators: u8,
    /// The sum of the sizes of the steps' results.
    size: u32,
}

impl Add for Clutter {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            fractions: self.fractions + other.fractions,
            negatives: self.negatives + other.negatives,
            brackets: self.brackets + other.brackets,
            operators: self.operators + other.operators,
            size: self.size.saturating_add(other.size),
        }
    }
}

impl Clutter {
    /// Of the part as [`write`] would give it.
    #[inline]
    pub fn of<V: Value>(parts: &[Part<V>], id: Id) -> Self {
        match parts[id as usize] {
            Part { shape: Shape::Card(_), .. } => Self::default(),
            Part { shape: Shape::Join(left, operator, right), value } => {
                Self::of_step(parts, left, operator, right, value)
            }
        }
    }

    fn of_step<V: Value>(
        parts: &[Part<V>],
        left: Id,
        operator: Operator,
        right: Id,
        value: V,
    ) -> Self {
        let inner = |id: Id| parts[id as usize].operator();
        // a − (b + c) gets written as a − b − c.
        let right_inner = inner(right).filter(|&inner| inner != operator.family().0);
        let step = Self {
            fractions: u8::from(!value.is_whole()),
            negatives: u8::from(value.is_negative()),
            brackets: u8::from(inner(left).is_some_and(|inner| operator.brackets_left(inner)))
                + u8::from(right_inner.is_some_and(|inner| operator.brackets_right(inner))),
            operators: operator as u8
                + u8::from(!operator.commutes() && right_inner != inner(right)),
            size: value.roughly().abs() as u32,
        };
        step + Self::of(parts, left) + Self::of(parts, right)
    }
}

/// Writes sums and products from left to right: what is added before what is taken away, and what
/// multiplies before what divides. That keeps every step as whole and as positive as it can be.
#[inline]
pub fn write<V: Value>(parts: &[Part<V>], id: Id) -> Formula {
    match parts[id as usize].shape {
        Shape::Card(card) => Formula::card(card),
        Shape::Join(left, operator, right) => write_step(parts, left, operator, right),
    }
}

#[inline(never)]
fn write_step<V: Value>(parts: &[Part<V>], left: Id, operator: Operator, right: Id) -> Formula {
    let joining = operator.family().0;
    let (mut head, mut tail) = (Chain::default(), Chain::default());
    head.gather(parts, left, joining);
    if operator == joining { &mut head } else { &mut tail }.gather(parts, right, joining);
    let mut formula = write(parts, head.links[0]);
    for (links, operator) in
        [(&head.links[1..head.count], joining), (&tail.links[..tail.count], operator)]
    {
        for &link in links {
            formula = Formula::join(formula, operator, write(parts, link));
        }
    }
    formula
}

/// The operands of a run of + or of ×: those with steps of their own first, then large to small.
#[derive(Default)]
struct Chain {
    links: [Id; Hand::MOST_CARDS],
    count: usize,
}

impl Chain {
    fn gather<V: Value>(&mut self, parts: &[Part<V>], mut id: Id, joining: Operator) {
        while let Shape::Join(left, operator, right) = parts[id as usize].shape
            && operator == joining
        {
            self.gather(parts, left, joining);
            id = right;
        }
        let rank =
            |id: Id| (parts[id as usize].operator().is_some(), parts[id as usize].value.roughly());
        let mut place = self.count;
        while place > 0 && rank(self.links[place - 1]) < rank(id) {
            self.links[place] = self.links[place - 1];
            place -= 1;
        }
        self.links[place] = id;
        self.count += 1;
    }
}
