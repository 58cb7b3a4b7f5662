//! Formulas as the search holds them: parts in one list, which share their operands.

use super::value::Value;
use crate::rules::{Formula, Node, Number, Operator};

/// A part's place in the list.
pub type Id = u32;

/// A card, or one step on two earlier parts.
#[derive(Clone, Copy, Debug)]
pub struct Part<V> {
    pub value: V,
    pub shape: Shape,
}

#[derive(Clone, Copy, Debug)]
pub enum Shape {
    Card(u32),
    Join(Id, Operator, Id),
}

impl<V> Part<V> {
    /// The operator of the last step.
    pub fn operator(&self) -> Option<Operator> {
        match self.shape {
            Shape::Card(_) => None,
            Shape::Join(_, operator, _) => Some(operator),
        }
    }
}

/// Adds the parts of `formula` to the list, unless it divides by zero.
pub fn take_apart(formula: &Formula, parts: &mut Vec<Part<Number>>) -> Option<Id> {
    let part = match &formula.0 {
        Node::Card(card) => Part { value: (*card).into(), shape: Shape::Card(*card) },
        Node::Join(join) => {
            let (left, operator, right) = &**join;
            let (left, right) = (take_apart(left, parts)?, take_apart(right, parts)?);
            let value =
                Value::combine(parts[left as usize].value, *operator, parts[right as usize].value)?;
            Part { value, shape: Shape::Join(left, *operator, right) }
        }
    };
    Some(add(parts, part))
}

pub fn add<V>(parts: &mut Vec<Part<V>>, part: Part<V>) -> Id {
    parts.push(part);
    parts.len() as Id - 1
}
