//! Lists every way to the target, regroupings included: each is one more chance to stumble on it.

use std::{cell::Cell, cmp::Ordering};

use super::{goal::Goal, way::Way};
use crate::rules::{Number, Operator, Rules};

/// Some of the cards, a bit for each.
type Group = usize;

/// An operator, and whether the smaller group stands on its right.
type Form = (Operator, bool);

const FORMS: [Form; 6] = [
    (Operator::Add, false),
    (Operator::Multiply, false),
    (Operator::Subtract, false),
    (Operator::Divide, false),
    (Operator::Subtract, true),
    (Operator::Divide, true),
];

/// Visits each way once, in an order that does not depend on the order of `values`.
///
/// Swapping equal cards, or the two sides of + or ×, makes no new way.
pub fn visit_ways(values: &[Number], rules: &Rules, mut visit: impl FnMut(&Way)) {
    any_way(values, rules, |way| {
        visit(way);
        false
    });
}

/// Like [`visit_ways`], but it stops soon after `is_enough` says so, and returns whether it did.
pub fn any_way(values: &[Number], rules: &Rules, mut is_enough: impl FnMut(&Way) -> bool) -> bool {
    let (everything, search) = ((1 << values.len()) - 1, Search::new(values, rules));
    search.reach(everything, Goal::new(rules.target().into()), &mut |way| {
        if way.is(rules.target().into()) && is_enough(way) {
            search.is_over.set(true);
        }
    });
    search.is_over.get()
}

struct Search<'a> {
    rules: &'a Rules,
    values: Vec<Number>,
    /// The cards that equal the one before.
    repeats: Group,
    /// All that each small group can make, by its rough value. Larger groups are worked backwards.
    tables: Vec<Vec<(f64, Way)>>,
    is_over: Cell<bool>,
}

/// A group cut in two.
#[derive(Clone, Copy)]
struct Split {
    small: Group,
    large: Group,
    /// The halves hold the same cards, so every pair of ways turns up in both orders.
    mirrored: bool,
}

/// Far quicker to compare than the fractions themselves.
fn key(number: Number) -> (i128, i128) {
    (number.numerator(), number.denominator())
}

impl<'a> Search<'a> {
    fn new(values: &[Number], rules: &'a Rules) -> Self {
        let mut values = values.to_vec();
        values.sort_by_key(|&value| key(value));
        let count = values.len();
        let repeats = (1..count).filter(|&i| values[i] == values[i - 1]).map(|i| 1 << i).sum();
        let mut search = Self {
            rules,
            values,
            repeats,
            tables: vec![Vec::new(); 1 << count],
            is_over: Cell::new(false),
        };
        for group in 1_usize..1 << count {
            let mut table = Vec::new();
            let mut keep = |way: &Way| table.push((Goal::new(way.value).roughly(), way.clone()));
            match group.count_ones() as usize {
                1 => keep(&Way::card(search.values[group.ilog2() as usize])),
                size if size <= count.div_ceil(2) => search.each(group, &mut keep),
                _ => {}
            }
            table.sort_by(|(one, _), (other, _)| one.total_cmp(other));
            search.tables[group] = table;
        }
        search
    }

    fn splits(&self, group: Group) -> impl Iterator<Item = Split> {
        let keys = |half: Group| {
            let cards = self.values.iter().enumerate().filter(move |(i, _)| half >> i & 1 == 1);
            cards.map(|(_, &value)| key(value))
        };
        let smaller = move |&half: &Group| Some((half - 1) & group).filter(|&half| half != 0);
        std::iter::successors(smaller(&group), smaller).filter_map(move |small| {
            let large = group ^ small;
            let skips_an_equal_card = (small & self.repeats) >> 1 & large != 0;
            let by_size = small.count_ones().cmp(&large.count_ones());
            let order = by_size.then_with(|| keys(small).cmp(keys(large)));
            let split = Split { small, large, mirrored: order == Ordering::Equal };
            (!skips_an_equal_card && order != Ordering::Greater).then_some(split)
        })
    }

    fn forms(&self, split: Split) -> impl Iterator<Item = Form> {
        FORMS.into_iter().filter(move |&(operator, flipped)| {
            self.rules.operators().contains(operator) && !(flipped && split.mirrored)
        })
    }

    fn join(
        &self,
        split: Split,
        small: &Way,
        (operator, flipped): Form,
        large: &Way,
    ) -> Option<Way> {
        if split.mirrored && operator.commutes() && key(small.value) > key(large.value) {
            return None;
        }
        let (left, right) = if flipped { (large, small) } else { (small, large) };
        Way::joining(left, operator, right, self.rules)
    }

    /// Visits every way of combining `group`, whatever it makes.
    fn each(&self, group: Group, visit: &mut dyn FnMut(&Way)) {
        if !self.tables[group].is_empty() {
            return self.tables[group].iter().for_each(|(_, way)| visit(way));
        }
        for split in self.splits(group) {
            self.each(split.large, &mut |large| {
                for (_, small) in &self.tables[split.small] {
                    let ways =
                        self.forms(split).filter_map(|form| self.join(split, small, form, large));
                    ways.for_each(|way| visit(&way));
                }
            });
        }
    }

    /// Visits every way in which `group` makes `goal`, and perhaps some that miss it by a hair.
    fn reach(&self, group: Group, goal: Goal, visit: &mut dyn FnMut(&Way)) {
        let table = &self.tables[group];
        if !table.is_empty() {
            let near = goal.neighbourhood();
            let rest = &table[table.partition_point(|(value, _)| value < near.start())..];
            let hits = rest.iter().take_while(|(value, _)| value <= near.end());
            return hits.for_each(|(_, way)| visit(way));
        }
        for split in self.splits(group) {
            for (_, small) in self.tables[split.small].iter().take_while(|_| !self.is_over.get()) {
                for form in self.forms(split) {
                    let finish = &mut |large: &Way| {
                        self.join(split, small, form, large).inspect(|way| visit(way));
                    };
                    if goal.is_zero() && small.is(0) && !form.0.is_additive() {
                        self.each(split.large, finish);
                    } else if let Some(needed) = goal.operand_beside(small.value, form.0, form.1) {
                        self.reach(split.large, needed, finish);
                    }
                }
            }
        }
    }
}
