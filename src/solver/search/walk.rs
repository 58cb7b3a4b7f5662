//! The search itself: work back from the target until the cards left are few enough for a table.

use std::ops::{
    ControlFlow::{self, Break, Continue},
    Range,
};

use super::{
    joint::Joint,
    part::{self, Id, Part, Shape},
    sieve::{Batch, Hits, LANES},
    split::{CardSet, Split},
    steps::{Ban, Steps},
    tables::{Formulas, StartValue, Tables},
    value::Value,
};
use crate::rules::Rules;

/// One for each way of undoing a step.
const MOST_GOALS: usize = Joint::ALL.len();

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
    sorted: &[impl StartValue],
    rules: &Rules,
    visit: impl FnMut(&[Part<V>], Id) -> Then,
) -> Vec<Part<V>> {
    let any_negative = rules.target() < 0 || sorted.iter().any(|&start| start.into().is_negative());
    let steps = Steps::new(rules, any_negative);
    let most_tabled = if sorted.len() > 4 { 3 } else { 2 };
    let mut tables = Tables::new(sorted, steps);
    let mut walk = Walk { tables: &mut tables, most_tabled, visit };
    let target = Goal { value: V::of(rules.target().into()), ban: steps.ban, purpose: None };
    let all = (1 << sorted.len()) - 1;
    if sorted.len() <= 2 {
        let _ = walk.finish_with_each(all, target.ban, None, |value| value == target.value);
    } else if steps.may_give(target.value) {
        let _ = walk.work_back(all, &[target]);
    }
    tables.parts
}

/// A value to be made from some of the cards.
#[derive(Clone, Copy)]
struct Goal<'a, V> {
    value: V,
    ban: Ban,
    /// The step that needs it, unless it is the target.
    purpose: Option<Waiting<'a, V>>,
}

/// A step that has one operand and waits for the other.
#[derive(Clone, Copy)]
struct Waiting<'a, V> {
    known: Id,
    joint: Joint,
    goal: &'a Goal<'a, V>,
}

struct Walk<'a, V, F> {
    tables: &'a mut Tables<V>,
    /// A table of more cards than this costs more than it saves.
    most_tabled: u32,
    visit: F,
}

impl<V: Value, F: FnMut(&[Part<V>], Id) -> Then> Walk<'_, V, F> {
    /// Makes each goal from `set`, with a part of a smaller side as one operand of the last step.
    fn work_back(&mut self, set: CardSet, goals: &[Goal<V>]) -> ControlFlow<()> {
        let mut results = [Batch::default(); MOST_GOALS];
        for (result, goal) in results.iter_mut().zip(goals) {
            *result = Batch::of_one(goal.value.low_bits());
        }
        for split in self.tables.twins.splits(set) {
            if split.larger.count_ones() <= self.most_tabled {
                self.pair_tables(split, goals, &results[..goals.len()])?;
                continue;
            }
            for known in self.tables.of(split.smaller).parts {
                goals.iter().try_for_each(|goal| self.undo_step(split, known, goal))?;
            }
        }
        Continue(())
    }

    /// For each way of joining it to `known`, sets the larger side the goal that is then left.
    #[inline(never)]
    fn undo_step(&mut self, split: Split, known: Id, goal: &Goal<V>) -> ControlFlow<()> {
        let (steps, part) = (self.tables.steps, self.tables.parts[known as usize]);
        let ban = goal.ban.and(steps.unfit(&part, split.smaller_leads));
        let inner_ban = |joint: Joint| steps.operand_ban(joint.operator, !split.smaller_leads);
        let purpose = |joint| Some(Waiting { known, joint, goal });
        if part.value.is_zero() && goal.value.is_zero() {
            // Zero times anything is zero, and so is zero over anything but zero.
            for joint in [Joint::TIMES, Joint::KNOWN_OVER] {
                let fits = |value: V| joint.operator.commutes() || !value.is_zero();
                if !ban.covers(joint.operator) {
                    self.finish_with_each(split.larger, inner_ban(joint), purpose(joint), fits)?;
                }
            }
        }
        let (mut goals, mut count) = ([*goal; MOST_GOALS], 0);
        Joint::each(
            #[inline(always)]
            |joint| {
                if !ban.covers(joint.operator)
                    && (joint.known_is_left || !steps.is_idle(joint.operator, &part))
                    && let Some(value) = joint.undo(part.value, goal.value)
                    && steps.may_give(value)
                {
                    goals[count] = Goal { value, ban: inner_ban(joint), purpose: purpose(joint) };
                    count += 1;
                }
            },
        );
        self.work_back(split.larger, &goals[..count])
    }

    /// Sifts every step on a part of each side. `results` holds the goals' values.
    #[inline(always)]
    fn pair_tables(
        &mut self,
        split: Split,
        goals: &[Goal<V>],
        results: &[Batch],
    ) -> ControlFlow<()> {
        let knowns = self.tables.of(split.smaller).parts;
        let Formulas { parts: mut others, batches } = self.tables.of(split.larger);
        let mut marks = [Hits::default(); MOST_GOALS];
        for batch in batches {
            for known in knowns.clone() {
                let bits = self.tables.parts[known as usize].value.low_bits();
                self.tables.batches[batch as usize].sift(bits, results, &mut marks);
                for (goal, marks) in goals.iter().zip(&marks) {
                    if !marks.is_empty() {
                        self.confirm(split, known, goal, others.clone(), marks)?;
                    }
                }
            }
            others.start += LANES as Id;
        }
        Continue(())
    }

    /// Finishes those marked steps that truly make the goal. Lane 0 is the first of the `others`.
    #[inline(never)]
    fn confirm(
        &mut self,
        split: Split,
        known: Id,
        goal: &Goal<V>,
        others: Range<Id>,
        marks: &Hits,
    ) -> ControlFlow<()> {
        let (steps, part) = (self.tables.steps, self.tables.parts[known as usize]);
        for (lane, joint) in marks.iter() {
            let Some(id) = others.clone().nth(lane) else { break };
            let other = &self.tables.parts[id as usize];
            let (left, right) = joint.order(&part, other);
            if !goal.ban.covers(joint.operator)
                && steps.operand_ban(joint.operator, split.smaller_leads).admits(&part)
                && steps.operand_ban(joint.operator, !split.smaller_leads).admits(other)
                && !steps.is_idle(joint.operator, right)
                && left.value.combine(joint.operator, right.value) == Some(goal.value)
            {
                self.finish(id, Some(Waiting { known, joint, goal }))?;
            }
        }
        Continue(())
    }

    fn finish_with_each(
        &mut self,
        set: CardSet,
        ban: Ban,
        waiting: Option<Waiting<V>>,
        fits: impl Fn(V) -> bool,
    ) -> ControlFlow<()> {
        for id in self.tables.of(set).parts {
            let part = &self.tables.parts[id as usize];
            if fits(part.value) && ban.admits(part) {
                self.finish(id, waiting)?;
            }
        }
        Continue(())
    }

    /// Gives each waiting step its operand, from the inside out, and shows the whole formula.
    fn finish(&mut self, mut id: Id, mut waiting: Option<Waiting<V>>) -> ControlFlow<()> {
        let parts = &mut self.tables.parts;
        let length_before = parts.len();
        while let Some(Waiting { known, joint, goal }) = waiting {
            let (left, right) = joint.order(known, id);
            let value = |id: Id| parts[id as usize].value;
            let value = value(left).combine(joint.operator, value(right));
            let value = value.expect("the step was worked back from its result");
            id = part::add(parts, Part { value, shape: Shape::Join(left, joint.operator, right) });
            waiting = goal.purpose;
        }
        match (self.visit)(parts, id) {
            Then::Keep => {}
            Then::Forget => parts.truncate(length_before),
            Then::Stop => return Break(()),
        }
        Continue(())
    }
}
