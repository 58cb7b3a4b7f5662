//! Regroups a solution so that its steps show its idea.
//!
//! In each sum and each product the cards that matter come first. Spare cards then make their own 0
//! or 1, so `6*4+6-6` goes 6 × 4, 6 − 6, 24 + 0, and never through 30.

use crate::rules::{Formula, Node, Number, Operator, Rules};

/// The same solution, as [`Formula::steps`] should work it. It prints much as before.
pub(crate) fn in_teaching_order(formula: &Formula, rules: &Rules) -> Formula {
    let Node::Join(join) = &formula.0 else { return formula.clone() };
    let (left, operator, right) = &**join;
    let mut chain = Chain { family: operator.family(), rules, members: Vec::new() };
    let regrouped = chain.gather(formula, false).and_then(|()| chain.regrouped());
    let is_no_harder = |other: &Formula| {
        let (old, new) = (awkward_steps(formula), awkward_steps(other));
        other.value(rules) == formula.value(rules) && new.0 <= old.0 && new.1 <= old.1
    };
    regrouped.filter(is_no_harder).unwrap_or_else(|| {
        Formula::join(in_teaching_order(left, rules), *operator, in_teaching_order(right, rules))
    })
}

/// How many give a fraction, and how many a negative number.
fn awkward_steps(formula: &Formula) -> (usize, usize) {
    let steps = formula.steps();
    let count = |test: fn(Number) -> bool| steps.iter().filter(|step| test(step.result)).count();
    (count(|number| !number.is_whole()), count(Number::is_negative))
}

fn is_step(formula: &Formula) -> bool {
    matches!(formula.0, Node::Join(_))
}

fn has_card(formula: &Formula, value: Number) -> bool {
    match &formula.0 {
        Node::Card(card) => Number::from(*card) == value,
        Node::Join(join) => has_card(&join.0, value) || has_card(&join.2, value),
    }
}

/// A term of a sum, or a factor of a product.
#[derive(Clone)]
struct Member {
    formula: Formula,
    value: Number,
    /// Subtracted, or divided by.
    inverted: bool,
}

/// A whole sum or product.
struct Chain<'a> {
    /// + and −, or × and ÷.
    family: (Operator, Operator),
    rules: &'a Rules,
    members: Vec<Member>,
}

impl Chain<'_> {
    fn gather(&mut self, formula: &Formula, inverted: bool) -> Option<()> {
        match &formula.0 {
            Node::Join(join) if join.1.family() == self.family => {
                self.gather(&join.0, inverted)?;
                self.gather(&join.2, inverted != (join.1 == self.family.1))
            }
            _ => {
                let (value, formula) =
                    (formula.value(self.rules).ok()?, in_teaching_order(formula, self.rules));
                self.members.push(Member { formula, value, inverted });
                Some(())
            }
        }
    }

    fn regrouped(mut self) -> Option<Formula> {
        let mut spares = Vec::new();
        while let Some(spare) = self.take_spare() {
            spares.push(spare);
        }
        if self.family.0 == Operator::Multiply {
            self.keep_products_small();
        }
        let core = self.joined(&self.members)?.formula;
        Some(spares.into_iter().fold(core, |so_far, spare| {
            let is_inverted = spare.inverted || !self.rules.operators().contains(self.family.0);
            Formula::join(so_far, self.operator(is_inverted), spare.formula)
        }))
    }

    fn operator(&self, inverted: bool) -> Operator {
        if inverted { self.family.1 } else { self.family.0 }
    }

    /// Takes out the fewest members that are worth 0 in a sum, or 1 in a product. It leaves one
    /// that is not inverted, for the rest to start from.
    fn take_spare(&mut self) -> Option<Member> {
        let neutral = Number::from(u32::from(self.family.0 == Operator::Multiply));
        let mut groups: Vec<u32> = (1..(1 << self.members.len()) - 1).rev().collect();
        groups.sort_by_key(|group| group.count_ones());
        let (spare, rest) = groups.into_iter().find_map(|group| {
            let part = |is_in: bool| -> Vec<&Member> {
                let members = self.members.iter().enumerate();
                members
                    .filter(|(place, _)| (group >> place & 1 == 1) == is_in)
                    .map(|member| member.1)
                    .collect()
            };
            let (chosen, rest) = (part(true), part(false));
            let total = chosen.iter().try_fold(neutral, |total, member| {
                total.combine(self.operator(member.inverted), member.value)
            });
            if total != Some(neutral) || rest.iter().all(|member| member.inverted) {
                return None;
            }
            let spare = match chosen[..] {
                [only] => only.clone(),
                _ => self.joined(&chosen.into_iter().cloned().collect::<Vec<_>>())?,
            };
            Some((spare, rest.into_iter().cloned().collect()))
        })?;
        self.members = rest;
        Some(spare)
    }

    /// Divides first where that comes out even, and then multiplies from the smallest card up, so
    /// that the last step is a pair from the times tables: 2 × 3, and then 6 × 4.
    fn keep_products_small(&mut self) {
        while let Some((factor, divisor, quotient)) = self.even_division() {
            self.members[factor] = quotient;
            self.members.remove(divisor);
        }
        if self.members.len() > 2 {
            self.members.sort_by_key(|member| (!is_step(&member.formula), member.value));
        }
    }

    fn even_division(&self) -> Option<(usize, usize, Member)> {
        let places = |inverted| {
            (0..self.members.len()).filter(move |&index| self.members[index].inverted == inverted)
        };
        let pairs =
            places(false).flat_map(|factor| places(true).map(move |divisor| (factor, divisor)));
        let divided = pairs.filter_map(|(factor, divisor)| {
            let pair = [factor, divisor].map(|place| self.members[place].clone());
            Some((factor, divisor, self.joined(&pair)?))
        });
        divided.filter(|(.., it)| it.value.is_whole()).min_by_key(|(.., it)| it.value)
    }

    /// From left to right, with the inverted members last. `None` when all are inverted.
    fn joined(&self, members: &[Member]) -> Option<Member> {
        let those = |inverted| members.iter().filter(move |member| member.inverted == inverted);
        let mut plain = those(false);
        let first = plain.next()?.clone();
        plain.chain(those(true)).try_fold(first, |so_far, next| {
            let operator = self.operator(next.inverted);
            let value = so_far.value.combine(operator, next.value)?;
            let (left, right) = (so_far.formula, next.formula.clone());
            // After 13 − 5 = 8, the 8 of 11 − 8 would be taken for that result, so it goes first.
            let is_swapped = operator.commutes()
                && is_step(&left)
                && is_step(&right)
                && has_card(&right, so_far.value);
            let (left, right) = if is_swapped { (right, left) } else { (left, right) };
            let formula = Formula::join(left, operator, right);
            Some(Member { formula, value, inverted: false })
        })
    }
}
