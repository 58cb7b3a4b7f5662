//! Finding solutions: whether there is one, any one, or each distinct one.
//!
//! `walk` works back from the target, taking only the `steps` that are not rearrangements, until it
//! meets the `tables` of small sets of cards, which it passes through the `sieve`. Of the formulas
//! with the same `method`, the one with the simplest `style` is kept and written out.

mod joint;
mod method;
mod part;
mod sieve;
mod split;
mod steps;
mod style;
mod tables;
mod value;
mod walk;

use self::{
    method::{Method, Methods},
    part::{Id, Part},
    style::Clutter,
    tables::StartValue,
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
    let hand = hand.sorted();
    if is_small(hand.cards(), rules) {
        distinct::<Small>(hand.cards(), rules)
    } else {
        distinct::<Number>(hand.cards(), rules)
    }
}

/// Any one solution, which is much quicker to find than all of them.
pub fn solve_first(hand: Hand, rules: &Rules) -> Option<Formula> {
    let hand = hand.sorted();
    if is_small(hand.cards(), rules) {
        first::<Small, _>(hand.cards(), rules, style::write)
    } else {
        first::<Number, _>(hand.cards(), rules, style::write)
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

fn is_small(values: &[impl StartValue], rules: &Rules) -> bool {
    Small::holds(values.iter().map(|&value| value.into()).chain([rules.target().into()]))
}

fn first<V: Value, T>(
    sorted: &[impl StartValue],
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

fn distinct<V: Value>(sorted: &[impl StartValue], rules: &Rules) -> Vec<Formula> {
    let mut methods = Methods::<V>::new();
    // The simplest formula of each method so far, in the order of the methods.
    let mut simplest: Vec<(Clutter, Method, Id)> = Vec::new();
    let parts = search(sorted, rules, |parts, id| {
        let (clutter, method) = (Clutter::of(parts, id), methods.of(parts, id));
        match simplest.binary_search_by_key(&method, |&(_, method, _)| method) {
            Ok(place) if simplest[place].0 <= clutter => return Then::Forget,
            Ok(place) => simplest[place] = (clutter, method, id),
            Err(place) => simplest.insert(place, (clutter, method, id)),
        }
        Then::Keep
    });
    simplest.sort_unstable();
    simplest.into_iter().map(|(_, _, id)| style::write(&parts, id)).collect()
}

#[cfg(test)]
mod tests {
    use rustc_hash::FxHashSet;

    use super::{steps::Steps, tables::Tables, *};

    /// With cards that never cancel, methods and signs tell apart just what algebra does.
    #[test]
    fn unrelated_cards_have_as_many_formulas_as_oeis_a140606() {
        let cards = [7_919u32, 104_729, 350_377, 611_953, 799_991, 982_451];
        let mut tables = Tables::<Number>::new(&cards, Steps::new(&Rules::default(), true));
        let mut methods = Methods::new();
        let counts = [1, 2, 3, 4, 5, 6].map(|count| {
            let ids = tables.of((1 << count) - 1).parts;
            let parts = &tables.parts;
            let formulas =
                ids.map(|id| (methods.of(parts, id), parts[id as usize].value.is_negative()));
            formulas.collect::<FxHashSet<_>>().len()
        });
        assert_eq!(counts, [1, 6, 68, 1_170, 27_142, 793_002]);
    }
}
