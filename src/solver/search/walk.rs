//! The search itself: work back from the target until the cards left are few enough to look up.

use std::ops::ControlFlow::{self, Break, Continue};

use super::{
    part::{self, Id, Part, Shape},
    split::{Set, Split},
    steps::{Ban, Steps},
    tables::Tables,
    value::Value,
};
use crate::rules::{Number, Operator, Rules};

/// What to do with a formula that makes the target.
pub enum Then {
    /// Go on, and leave its parts in the list.
    Keep,
    /// Go on without it.
    Forget,
    Stop,
}

/// Shows `visit` the formulas over the `sorted` values that make the target: at least one spelling
/// of each that differs as algebra. Returns the list that holds the parts of those kept.
pub fn search<V: Value>(
    sorted: &[Number],
    rules: &Rules,
    visit: impl FnMut(&[Part<V>], Id) -> Then,
) -> Vec<Part<V>> {
    let any_negative = rules.target() < 0 || sorted.iter().any(|number| number.is_negative());
    let steps = Steps::new(rules, any_negative);
    let most_looked_up = if sorted.len() > 4 { 3 } else { 2 };
    let mut walk = Walk { tables: Tables::new(sorted, steps), most_looked_up, visit };
    let (all, target) = ((1 << sorted.len()) - 1, V::of(rules.target().into()));
    if sorted.len() <= 2 {
        let _ = walk.scan(all, steps.ban, None, |value| value == target);
    } else if steps.may_give(target) {
        let _ = walk.work_back(all, target, steps.ban, None);
    }
    walk.tables.parts
}

/// A step that has one operand and waits for the other.
#[derive(Clone, Copy)]
struct Waiting<'a, V> {
    known: Id,
    operator: Operator,
    known_is_left: bool,
    result: V,
    /// The step that waits for this one's result.
    outer: Option<&'a Self>,
}

/// What the missing operand must be worth.
enum Need<V> {
    Exactly(V),
    /// As in 0 × anything.
    Anything,
    /// As in 0 ÷ anything.
    AnythingButZero,
}

impl<V: Value> Waiting<'_, V> {
    #[inline(always)]
    fn need(&self, known: V) -> Option<Need<V>> {
        use Operator::{Add, Divide, Multiply, Subtract};
        let result = self.result;
        let value = match (self.operator, self.known_is_left) {
            (Add, _) => result.combine(Subtract, known),
            (Subtract, true) => known.combine(Subtract, result),
            (Subtract, false) => result.combine(Add, known),
            (Multiply, _) if known.is_zero() => return result.is_zero().then_some(Need::Anything),
            (Multiply, _) => result.combine(Divide, known),
            (Divide, true) if known.is_zero() => {
                return result.is_zero().then_some(Need::AnythingButZero);
            }
            (Divide, true) => known.combine(Divide, result),
            (Divide, false) if known.is_zero() => None,
            (Divide, false) => result.combine(Multiply, known),
        };
        value.map(Need::Exactly)
    }
}

struct Walk<V, F> {
    tables: Tables<V>,
    /// Sets of up to this many cards are looked up; a table of more costs more than it saves.
    most_looked_up: u32,
    visit: F,
}

impl<V: Value, F: FnMut(&[Part<V>], Id) -> Then> Walk<V, F> {
    /// Makes `result` from `set`: tries each part of each smaller side as one operand of the last step.
    fn work_back(
        &mut self,
        set: Set,
        result: V,
        ban: Ban,
        outer: Option<&Waiting<V>>,
    ) -> ControlFlow<()> {
        for split in self.tables.twins.splits(set) {
            let look_up = split.larger.count_ones() <= self.most_looked_up;
            if look_up {
                self.tables.of(split.larger);
            }
            for known in self.tables.of(split.smaller) {
                let step = |operator, known_is_left| Waiting {
                    known,
                    operator,
                    known_is_left,
                    result,
                    outer,
                };
                // Spelt out, so that each call compiles to the arithmetic of one operator.
                self.try_step(step(Operator::Add, false), split, ban, look_up)?;
                self.try_step(step(Operator::Subtract, false), split, ban, look_up)?;
                self.try_step(step(Operator::Subtract, true), split, ban, look_up)?;
                self.try_step(step(Operator::Multiply, false), split, ban, look_up)?;
                self.try_step(step(Operator::Divide, false), split, ban, look_up)?;
                self.try_step(step(Operator::Divide, true), split, ban, look_up)?;
            }
        }
        Continue(())
    }

    #[inline(always)]
    fn try_step(
        &mut self,
        step: Waiting<V>,
        split: Split,
        ban: Ban,
        look_up: bool,
    ) -> ControlFlow<()> {
        let (steps, known) = (&self.tables.steps, &self.tables.parts[step.known as usize]);
        if ban.covers(step.operator)
            || !steps.operand_ban(step.operator, split.smaller_leads).admits(known.operator())
        {
            return Continue(());
        }
        let (set, ban) = (split.larger, steps.operand_ban(step.operator, !split.smaller_leads));
        match step.need(known.value) {
            Some(Need::Exactly(need)) if look_up && self.tables.may_hold(set, need) => {
                self.scan(set, ban, Some(&{ step }), |value| value == need)
            }
            Some(Need::Exactly(need)) if !look_up && steps.may_give(need) => {
                self.work_back(set, need, ban, Some(&{ step }))
            }
            Some(Need::Anything) => self.scan(set, ban, Some(&{ step }), |_| true),
            Some(Need::AnythingButZero) => {
                self.scan(set, ban, Some(&{ step }), |value| !value.is_zero())
            }
            _ => Continue(()),
        }
    }

    #[inline(never)]
    fn scan(
        &mut self,
        set: Set,
        ban: Ban,
        waiting: Option<&Waiting<V>>,
        fits: impl Fn(V) -> bool,
    ) -> ControlFlow<()> {
        for id in self.tables.of(set) {
            let part = &self.tables.parts[id as usize];
            if fits(part.value) && ban.admits(part.operator()) {
                self.finish(id, waiting)?;
            }
        }
        Continue(())
    }

    /// Gives each waiting step its operand, from the inside out, and shows the whole formula.
    fn finish(&mut self, mut id: Id, mut waiting: Option<&Waiting<V>>) -> ControlFlow<()> {
        let parts = &mut self.tables.parts;
        let length_before = parts.len();
        while let Some(step) = waiting {
            let (left, right) =
                if step.known_is_left { (step.known, id) } else { (id, step.known) };
            let Some(value) =
                parts[left as usize].value.combine(step.operator, parts[right as usize].value)
            else {
                unreachable!("the step was worked back from its result")
            };
            id = part::add(parts, Part { value, shape: Shape::Join(left, step.operator, right) });
            waiting = step.outer;
        }
        match (self.visit)(parts, id) {
            Then::Keep => {}
            Then::Forget => parts.truncate(length_before),
            Then::Stop => return Break(()),
        }
        Continue(())
    }
}
