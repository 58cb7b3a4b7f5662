//! Hints from the cards now on the table, along the way that is easiest for a person.

mod hint;
mod plan;
mod route;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

pub use hint::Hint;
use hint::gist_of_step;
pub use plan::{Plan, PlanSide};
use route::Route;

use super::round::{Places, Position, Round};
use crate::rules::{Formula, Number, Operator, Step};
use crate::solver::{Way, can_reach, ways_by_effort};

/// The gist of each hint that the player has had for a hand. Hearing one again is free.
pub type Told = BTreeSet<String>;

/// Whether a solution is one that the player has yet to find. With none, any will do.
pub type IsNew<'a> = Option<&'a dyn Fn(&Formula) -> bool>;

/// How much a lesson gives without being asked, from most to least.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub enum Help {
    Steps,
    Plan,
    /// How to spot the idea, and nothing about these cards.
    Reminder,
    #[default]
    Alone,
}

/// The coach of one round.
#[derive(Clone, Debug, Default)]
pub struct Coach {
    pub help: Help,
    /// Kept while the player follows it, though another way may become easier meanwhile.
    kept_way: Option<Way>,
    /// The hints for the cards now on the table, each saying more than the last, and their way.
    hints: Vec<Hint>,
    way: Option<Way>,
    given: usize,
}

impl Coach {
    /// A coach who leads along `way`.
    pub fn teaching(way: Way, help: Help) -> Self {
        Self { help, kept_way: Some(way), ..Self::default() }
    }

    /// Call it whenever the cards change. A plan that was told stays up while it can be followed.
    pub fn look_at(&mut self, round: &Round, told: &mut Told, is_new: IsNew) {
        let route = self.route(round, told, is_new);
        self.hints = match &route {
            _ if round.position() == Position::Won => Vec::new(),
            Some(route) => hints_along(route, round, told, is_new),
            None => way_back(round, is_new).into_iter().collect(),
        };
        self.way = route.map(|route| route.way);
        self.given = 0;
        let has_plan = matches!(self.next(), Some(Hint::Plan(_))) && !self.has_news(round, told);
        let unasked = match self.help {
            Help::Steps => self.hints.len(),
            Help::Plan => 1,
            Help::Reminder | Help::Alone => usize::from(has_plan),
        };
        for _ in 0..unasked {
            self.give(round, told);
        }
    }

    /// The latest hint for the cards now on the table.
    pub fn hint(&self) -> Option<&Hint> {
        self.hints[..self.given].last()
    }

    /// It stays up under the hints that follow it.
    pub fn plan(&self) -> Option<&Plan> {
        match self.hints[..self.given].first()? {
            Hint::Plan(plan) => Some(plan),
            _ => None,
        }
    }

    /// Whether a hint that is up says to make this number.
    pub fn has_named(&self, value: Number) -> bool {
        self.hints[..self.given].iter().any(|hint| match hint {
            Hint::Plan(plan) => plan.sides.iter().any(|side| side.value == value),
            Hint::Pair { value: named, .. } => *named == value,
            _ => false,
        })
    }

    fn next(&self) -> Option<&Hint> {
        self.hints.get(self.given)
    }

    pub fn has_more(&self) -> bool {
        self.next().is_some()
    }

    /// Whether the next hint says something new.
    pub fn has_news(&self, round: &Round, told: &Told) -> bool {
        self.next().and_then(|hint| hint.gist(round)).is_some_and(|gist| !told.contains(&gist))
    }

    /// Goes on to the next hint, if there is one.
    pub fn give(&mut self, round: &Round, told: &mut Told) {
        let Some(hint) = self.next() else { return };
        told.extend(hint.gist(round));
        self.given += 1;
        if self.kept_way.as_ref().and_then(|way| way.resumed(&round.values())).is_none() {
            self.kept_way = self.way.clone().or(self.kept_way.take());
        }
    }

    pub fn take_hints_down(&mut self) {
        self.given = 0;
    }

    /// The way that was being followed, or else one that ends as the player was told, or else any.
    fn route(&self, round: &Round, told: &Told, is_new: IsNew) -> Option<Route> {
        let resumed = self.kept_way.as_ref().and_then(|way| way.resumed(&round.values()));
        let mut ways = ways_by_effort(&round.values(), round.rules());
        if !told.is_empty() {
            ways.sort_by_cached_key(|way| !way.last_step().is_some_and(|step| is_told(step, told)));
        }
        let ways = resumed.iter().chain(&ways);
        ways.flat_map(|way| Route::all_of(way, round.table()))
            .find(|route| suits(route, round, is_new))
    }
}

fn is_told(step: Step, told: &Told) -> bool {
    told.contains(&gist_of_step(step))
}

fn suits(route: &Route, round: &Round, is_new: IsNew) -> bool {
    is_new.is_none_or(|is_new| route.formula(round).is_some_and(|formula| is_new(&formula)))
}

fn routes_from(round: &Round) -> impl Iterator<Item = Route> {
    let ways = ways_by_effort(&round.values(), round.rules());
    ways.into_iter().flat_map(|way| Route::all_of(&way, round.table()))
}

/// The plan, then the two cards, then the step. Whichever adds nothing is left out, and so is one
/// that could be followed to a way found before.
fn hints_along(route: &Route, round: &Round, told: &Told, is_new: IsNew) -> Vec<Hint> {
    let (Some(plan), Some(&(next, step))) = (route.plan(), route.steps().first()) else {
        return Vec::new();
    };
    if plan.is_ready() {
        let first = if is_told(step, told) { Hint::Plan(plan) } else { Hint::OneStepLeft };
        return vec![first, Hint::Step(next, step)];
    }

    let follows_plan =
        |other: &Route| other.plan().is_some_and(|other_plan| other_plan.reads_like(&plan, round));
    let is_sure = is_new.is_none()
        || routes_from(round).filter(follows_plan).all(|other| suits(&other, round, is_new));
    let mut places = [next.left, next.right];
    places.sort_unstable();
    let is_in_plan = is_sure && plan.sides.iter().any(|side| side.places == places);
    let is_vague = is_new.is_some() && has_another_sign(step, round);
    let pair = (!is_in_plan && !is_vague).then_some(Hint::Pair { places, value: step.result });
    let plan = is_sure.then_some(Hint::Plan(plan));
    plan.into_iter().chain(pair).chain([Hint::Step(next, step)]).collect()
}

/// Whether the step's two numbers give its result by another operator too, as 2 and 2 give 4.
fn has_another_sign(Step { left, operator, right, result }: Step, round: &Round) -> bool {
    Operator::ALL.into_iter().filter(|&other| other != operator).any(|other| {
        let makes_it = |(left, right)| round.rules().apply(left, other, right) == Ok(result);
        [(left, right), (right, left)].into_iter().any(makes_it)
    })
}

/// How far to undo, from a table that has no route.
fn way_back(round: &Round, is_new: IsNew) -> Option<Hint> {
    let mut earlier = round.clone();
    let mut undo = 0;
    while undo == 0 || !routes_from(&earlier).any(|route| suits(&route, &earlier, is_new)) {
        earlier.undo()?;
        undo += 1;
    }
    let is_lost = !can_reach(&round.values(), round.rules());
    Some(if is_lost { Hint::DeadEnd { undo } } else { Hint::NothingNew { undo } })
}

/// The index of the move after which the target was out of reach, if it ever was within it.
pub fn losing_move(round: &Round) -> Option<usize> {
    let hopeful = |table: &Places| can_reach(&values_on(table), round.rules());
    round.tables().iter().rposition(hopeful).filter(|&index| index < round.moves().len())
}

fn values_on(table: &Places) -> Vec<Number> {
    table.iter().flatten().map(|card| card.value).collect()
}
