//! Hints from the cards now on the table, along the way that is easiest for a person.

mod hint;
#[cfg(test)]
mod tests;

pub use hint::Hint;
use hint::Idea;

use super::round::{Move, Round, Standing, Table};
use crate::rules::{Number, Step};
use crate::solver::{Way, can_reach, easiest_way};

/// The coach of one round.
#[derive(Clone, Debug, Default)]
pub struct Coach {
    /// Kept while the player follows it, though another way may become easier meanwhile.
    way: Option<Way>,
    /// The table that the last hint was about, and how many hints it has had.
    table: Table,
    hints_given: usize,
    /// A hint costs points, so it does not say this again.
    last_idea: Option<Idea>,
}

impl Coach {
    /// The idea, then the two cards, then the step, on each call for one table. `None` once won.
    pub fn hint(&mut self, round: &Round) -> Option<Hint> {
        if round.standing() == Standing::Won {
            return None;
        }
        if self.table != *round.table() {
            self.table.clone_from(round.table());
            self.hints_given = 0;
        }
        let Some(way) = self.way_from_here(round) else {
            let undo = losing_move(round).map_or(0, |index| round.moves().len() - index);
            return Some(Hint::DeadEnd { undo });
        };
        let step = way.parts().into_iter().find_map(Way::last_step)?;
        let next = move_for(step, round.table())?;
        let idea = Idea::of(&way);
        self.hints_given += 1;
        if self.hints_given == 1 && self.last_idea.replace(idea.clone()).as_ref() == Some(&idea) {
            self.hints_given += 1;
        }
        Some(match self.hints_given {
            1 => Hint::Idea(idea),
            2 => Hint::Cards { left: next.left, right: next.right },
            _ => Hint::Step(next, step),
        })
    }

    fn way_from_here(&mut self, round: &Round) -> Option<Way> {
        let values = round.values();
        self.way.as_ref().and_then(|way| way.resumed(&values)).or_else(|| {
            let way = easiest_way(&values, round.rules())?;
            Some(self.way.insert(way).clone())
        })
    }
}

/// The index of the move after which the target was out of reach, if it ever was within it.
pub fn losing_move(round: &Round) -> Option<usize> {
    let hopeful = |table: &Table| can_reach(&values_on(table), round.rules());
    round.tables().iter().rposition(hopeful).filter(|&index| index < round.moves().len())
}

fn values_on(table: &Table) -> Vec<Number> {
    table.iter().flatten().map(|card| card.value).collect()
}

fn move_for(step: Step, table: &Table) -> Option<Move> {
    let places_of = |value: Number| {
        (0..table.len())
            .filter(move |&place| table[place].as_ref().is_some_and(|card| card.value == value))
    };
    let left = places_of(step.left).next()?;
    let right = places_of(step.right).find(|&place| place != left)?;
    Some(Move { left, operator: step.operator, right })
}
