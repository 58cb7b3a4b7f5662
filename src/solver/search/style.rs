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
    pub fn of<V: Value>(parts: &[Part<V>], id: Id) -> Self {
        let Part { value, shape: Shape::Join(left, operator, right) } = parts[id as usize] else {
            return Self::default();
        };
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
pub fn write<V: Value>(parts: &[Part<V>], id: Id) -> Formula {
    let (left, operator, right) = match parts[id as usize].shape {
        Shape::Card(card) => return Formula::card(card),
        Shape::Join(left, operator, right) => (left, operator, right),
    };
    let joining = operator.family().0;
    let head = Chain::of(parts, if operator == joining { id } else { left }, joining);
    let append =
        |operator| move |formula, &id: &Id| Formula::join(formula, operator, write(parts, id));
    let formula = head.links()[1..].iter().fold(write(parts, head.links()[0]), append(joining));
    if operator == joining {
        return formula;
    }
    Chain::of(parts, right, joining).links().iter().fold(formula, append(operator))
}

/// The operands of a run of + or of ×: those with steps of their own first, then large to small.
#[derive(Default)]
struct Chain {
    links: [Id; Hand::MOST_CARDS],
    count: usize,
}

impl Chain {
    fn of<V: Value>(parts: &[Part<V>], id: Id, joining: Operator) -> Self {
        let mut chain = Self::default();
        chain.gather(parts, id, joining);
        let rank = |id: &Id| {
            (parts[*id as usize].operator().is_some(), parts[*id as usize].value.roughly())
        };
        chain.links[..chain.count].sort_by(|first, second| {
            let (first, second) = (rank(first), rank(second));
            second.0.cmp(&first.0).then(second.1.total_cmp(&first.1))
        });
        chain
    }

    fn gather<V>(&mut self, parts: &[Part<V>], id: Id, joining: Operator) {
        match parts[id as usize].shape {
            Shape::Join(left, operator, right) if operator == joining => {
                self.gather(parts, left, joining);
                self.gather(parts, right, joining);
            }
            _ => {
                self.links[self.count] = id;
                self.count += 1;
            }
        }
    }

    fn links(&self) -> &[Id] {
        &self.links[..self.count]
    }
}
