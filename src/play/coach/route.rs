//! A way to the target, laid on the places of a table.

use super::plan::{Plan, PlanSide};
use crate::play::{Move, Places, Round};
use crate::rules::{Formula, Step};
use crate::solver::Way;

pub struct Route {
    pub way: Way,
    /// Of each of the way's cards, in the order of working.
    places: Vec<usize>,
}

impl Route {
    /// More than one only where cards of one value were made in different ways.
    pub fn all_of(way: &Way, table: &Places) -> Vec<Self> {
        let mut choices = vec![Vec::<usize>::new()];
        for value in way.cards() {
            let extend = |taken: &Vec<usize>| {
                let mut free: Vec<_> =
                    (0..table.len()).filter(|place| !taken.contains(place)).collect();
                free.retain(|&place| table[place].as_ref().is_some_and(|card| card.value == value));
                let is_first_of_its_kind = |&place: &usize| {
                    free.iter().find(|&&other| table[other] == table[place]) == Some(&place)
                };
                let next = free.iter().copied().filter(is_first_of_its_kind);
                next.map(|place| [taken, &[place][..]].concat()).collect::<Vec<_>>()
            };
            choices = choices.iter().flat_map(extend).collect();
        }
        choices.into_iter().map(|places| Self { way: way.clone(), places }).collect()
    }

    pub fn steps(&self) -> Vec<(Move, Step)> {
        let mut cards = self.places.iter();
        let mut made = Vec::new();
        let mut steps = Vec::new();
        for part in self.way.parts() {
            let Some(step) = part.last_step() else {
                made.extend(cards.next().copied());
                continue;
            };
            if let [.., left, right] = made[..] {
                made.remove(made.len() - 2);
                steps.push((Move { left, operator: step.operator, right }, step));
            }
        }
        steps
    }

    /// The whole answer to the hand, once this route is played.
    pub fn formula(&self, round: &Round) -> Option<Formula> {
        let moves: Vec<_> = self.steps().into_iter().map(|(next, _)| next).collect();
        Some(round.after(&moves, false).ok()?.last_card()?.formula.clone())
    }

    pub fn plan(&self) -> Option<Plan> {
        let join = self.way.join()?;
        let (left, right) = self.places.split_at(join.left.cards().len());
        let sides = [PlanSide::new(join.left.value, left), PlanSide::new(join.right.value, right)];
        Some(Plan::new(sides, join.operator, self.way.value))
    }
}
