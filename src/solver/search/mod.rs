//! Finding solutions: whether there is one, any one, or each distinct one.

mod method;
mod part;
mod split;
mod steps;
mod style;
mod tables;
mod value;
mod walk;

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use self::{
    method::Methods,
    part::{Id, Part},
    style::Clutter,
    value::{Small, Value},
    walk::{Then, search},
};
use crate::rules::{Formula, Hand, Number, Rules};

/// Every distinct solution, simplest first. The order of the cards makes no difference.
///
/// ```
/// use twentyfour::{Rules, solve};
///
/// let solutions = solve("1 2 3 4".parse()?, &Rules::default());
/// let printed: Vec<String> = solutions.iter().map(ToString::to_string).collect();
/// assert_eq!(printed, ["4*3*2*1", "(3+2+1)*4", "(4+2)*(3+1)"]);
/// # Ok::<(), twentyfour::HandError>(())
/// ```
pub fn solve(hand: Hand, rules: &Rules) -> Vec<Formula> {
    let values = hand.sorted().values();
    if is_small(&values, rules) {
        distinct::<Small>(&values, rules)
    } else {
        distinct::<Number>(&values, rules)
    }
}

/// Any one solution, which is much quicker to find than all of them.
pub fn solve_first(hand: Hand, rules: &Rules) -> Option<Formula> {
    let values = hand.sorted().values();
    if is_small(&values, rules) {
        first::<Small, _>(&values, rules, style::write)
    } else {
        first::<Number, _>(&values, rules, style::write)
    }
}

/// Whether the one to six values on a table can still make the target.
pub(crate) fn can_reach(values: &[Number], rules: &Rules) -> bool {
    let mut values = values.to_vec();
    values.sort_unstable();
    if is_small(&values, rules) {
        first::<Small, _>(&values, rules, |_, _| ()).is_some()
    } else {
        first::<Number, _>(&values, rules, |_, _| ()).is_some()
    }
}

/// Which of [`solve`]'s `solutions` a correct formula is, from 0.
pub(crate) fn method_of(formula: &Formula, solutions: &[Formula]) -> Option<usize> {
    let (mut methods, mut parts) = (Methods::new(), Vec::new());
    let mut method = |formula: &Formula| {
        parts.clear();
        part::take_apart(formula, &mut parts).map(|id| methods.of(&parts, id))
    };
    let wanted = method(formula)?;
    solutions.iter().position(|solution| method(solution) == Some(wanted))
}

fn is_small(values: &[Number], rules: &Rules) -> bool {
    Small::holds(values.iter().copied().chain([rules.target().into()]))
}

fn first<V: Value, T>(
    sorted: &[Number],
    rules: &Rules,
    read: impl Fn(&[Part<V>], Id) -> T,
) -> Option<T> {
    let mut found = None;
    search(sorted, rules, |parts, id| {
        found = Some(read(parts, id));
        Then::Stop
    });
    found
}

fn distinct<V: Value>(sorted: &[Number], rules: &Rules) -> Vec<Formula> {
    let mut methods = Methods::<V>::new();
    let mut simplest = FxHashMap::<_, (Clutter, Id)>::default();
    let parts = search(sorted, rules, |parts, id| {
        let clutter = Clutter::of(parts, id);
        match simplest.entry(methods.of(parts, id)) {
            Entry::Occupied(best) if best.get().0 <= clutter => Then::Forget,
            entry => {
                entry.insert_entry((clutter, id));
                Then::Keep
            }
        }
    });
    let mut ranked: Vec<_> =
        simplest.into_iter().map(|(method, (clutter, id))| (clutter, method, id)).collect();
    ranked.sort_unstable();
    ranked.into_iter().map(|(_, _, id)| style::write(&parts, id)).collect()
}
