//! Follows written working line by line, on the numbers at hand.
//!
//! A line can be read in several ways, as `8/3` is a step or an earlier result, so every table that
//! the lines so far could have left is carried on. Six numbers leave few, and time stays linear.

use super::{Fault, Slip};
use crate::rules::{Answer, Bound, Line, Number, Rules, Working};
use crate::solver::can_reach;

/// The numbers that some steps have left.
#[derive(Clone, Debug)]
pub struct NumbersLeft {
    /// Those at the start, and then the result of each step.
    numbers: Vec<Number>,
    /// Indices into `numbers`, the newest result first.
    unused: Vec<u32>,
    steps: Vec<Bound>,
}

/// What came of the reading that got furthest.
pub struct Followed<'a> {
    pub working: &'a Working,
    pub result: Result<NumbersLeft, Fault>,
}

/// Of equal `numbers`, a step takes the first.
pub fn follow<'a>(readings: &'a [Working], numbers: &[Number], rules: &Rules) -> Followed<'a> {
    let unused = (0..).take(numbers.len()).collect();
    let start = NumbersLeft { numbers: numbers.to_vec(), unused, steps: Vec::new() };
    let tries = readings.iter().map(|working| (working, follow_run_on(working, &start, rules)));
    let distance = |result: &Result<NumbersLeft, (usize, Fault)>| match result {
        Ok(table) if table.is_won(rules) => (0, 0),
        Err((_, Fault::WrongStep(slip))) if slip.rewritten.is_some() => (1, 0),
        Ok(table) => (2, table.unused.len()),
        Err((line, _)) => (3, usize::MAX - line),
    };
    let best = tries.min_by_key(|(_, result)| distance(result));
    let (working, result) = best.expect("an answer that was read has a reading");
    Followed { working, result: result.map_err(|(_, fault)| fault) }
}

/// `8-6=2×3=6×4=24` has the right idea, and is right too if each `=` happens to be true.
fn follow_run_on(
    working: &Working,
    start: &NumbersLeft,
    rules: &Rules,
) -> Result<NumbersLeft, (usize, Fault)> {
    let as_written = follow_lines(working, start, rules);
    if as_written.as_ref().is_ok_and(|table| table.is_won(rules)) {
        return as_written;
    }
    let meant = working.unrolled().and_then(|meant| follow_lines(&meant, start, rules).ok());
    let Some(meant) = meant.filter(|table| table.is_won(rules)) else { return as_written };
    let slips =
        (1..).zip(&working.lines).map(|(number, line)| Slip::as_written(line, number, working));
    match slips.flatten().next() {
        Some(slip) => Err((slip.line, Slip { rewritten: Some(meant.pretty()), ..slip }.into())),
        None => Ok(meant),
    }
}

fn follow_lines(
    working: &Working,
    start: &NumbersLeft,
    rules: &Rules,
) -> Result<NumbersLeft, (usize, Fault)> {
    let mut tables = vec![start.clone()];
    // After a win the answer may be given again, as a formula after its steps.
    let mut win: Option<(NumbersLeft, usize)> = None;
    for (number, line) in (1..).zip(&working.lines) {
        let mut next: Vec<NumbersLeft> = Vec::new();
        for table in tables.iter().flat_map(|table| table.after(line, rules)) {
            if next.iter().all(|other| other.sorted() != table.sorted()) {
                next.push(table);
            }
        }
        // The whole formula may also sum up the first few steps, if they lead anywhere.
        if next.is_empty() && tables.iter().any(|table| can_reach(&table.left(), rules)) {
            next.extend(start.after(line, rules).into_iter().filter(|table| table.is_won(rules)));
        }
        if let Some(won) = next.iter().find(|table| table.is_won(rules)) {
            win = Some((win.map_or_else(|| won.clone(), |(first, _)| first), number));
            tables = vec![start.clone()];
        } else if next.is_empty() {
            match tables[0].fault(line, number, working, rules) {
                Fault::NotAtHand { .. } if win.is_some() => break,
                Fault::NotAtHand { .. } if tables[0].unused.len() == 1 => {
                    return Ok(tables.remove(0));
                }
                fault => return Err((number, fault)),
            }
        } else {
            next.sort_by_key(|table| table.unused.len() > 1);
            tables = next;
        }
    }
    match win {
        Some((won, last)) if last == working.lines.len() => Ok(won),
        Some((won, last)) if tables[0].unused.len() > 1 => {
            Err((last + 1, Fault::NotAtHand { line: last + 1, numbers: won.left() }))
        }
        _ => Ok(tables.remove(0)),
    }
}

impl NumbersLeft {
    /// The numbers not yet used, the newest result first.
    pub fn left(&self) -> Vec<Number> {
        self.unused.iter().map(|&index| self.numbers[index as usize]).collect()
    }

    /// Each over indices: the numbers at the start, and then the results of the steps before it.
    pub fn steps(&self) -> impl Iterator<Item = &Answer> {
        self.steps.iter().map(|step| &step.answer)
    }

    pub fn is_won(&self, rules: &Rules) -> bool {
        self.left() == [rules.target().into()]
    }

    fn sorted(&self) -> Vec<Number> {
        let mut left = self.left();
        left.sort_unstable();
        left
    }

    fn pretty(&self) -> String {
        let results = &self.numbers[self.numbers.len() - self.steps.len()..];
        let line = |(step, result): (&Bound, &Number)| {
            format!("{} = {}", step.pretty(&self.numbers), result.pretty())
        };
        self.steps.iter().zip(results).map(line).collect::<Vec<_>>().join("; ")
    }

    /// Each reading of a side of `line` as a step on this table, after the index of that side.
    fn steps_in(&self, line: &Line) -> Vec<(usize, Bound)> {
        let at_hand: Vec<_> = self.unused.iter().copied().zip(self.left()).collect();
        let sides = line.sides.iter().enumerate();
        sides
            .flat_map(|(index, side)| {
                side.bind(&at_hand).into_iter().map(move |bound| (index, bound))
            })
            .collect()
    }

    /// The tables that `line` could leave, if it is true and within the rules.
    fn after(&self, line: &Line, rules: &Rules) -> Vec<Self> {
        let mut tables: Vec<Self> = Vec::new();
        for (side, step) in self.steps_in(line) {
            let Ok(value) = step.value(&self.numbers, rules) else { continue };
            let mut unused = self.unused.clone();
            unused.retain(|&index| step.answer.cards().all(|used| used != index));
            unused.insert(0, self.numbers.len() as u32);
            let is_known =
                |known: &Self| known.unused == unused && known.numbers.last() == Some(&value);
            if !tables.iter().any(is_known) && Slip::first_unequal(line, side, value).is_none() {
                let (numbers, steps) = ([&self.numbers[..], &[value]], [&self.steps[..], &[step]]);
                tables.push(Self { numbers: numbers.concat(), unused, steps: steps.concat() });
            }
        }
        tables
    }

    /// Why `line` leaves no table.
    fn fault(&self, line: &Line, number: usize, working: &Working, rules: &Rules) -> Fault {
        let Some((side, step)) = self.steps_in(line).into_iter().next() else {
            let numbers = self.sorted();
            let slip = Slip::as_written(line, number, working);
            return slip.map_or(Fault::NotAtHand { line: number, numbers }, Fault::from);
        };
        let slip = step.value(&self.numbers, &Rules::default()).and_then(|value| {
            let slip = Slip::of(line, number, working, (side, step.pretty(&self.numbers), value));
            slip.map_or_else(
                || step.value(&self.numbers, rules).map(|_| None),
                |slip| Ok(Some(slip)),
            )
        });
        match slip {
            Err(refusal) => Fault::of_step(refusal),
            Ok(slip) => slip.expect("a true step within the rules leaves a table").into(),
        }
    }
}
