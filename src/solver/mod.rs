//! Finding, marking, naming and rating solutions.

mod check;
mod difficulty;
mod level;
mod search;
mod teaching_order;
mod technique;
#[cfg(test)]
mod tests;
mod unsolvable;

pub(crate) use check::{Claims, Followed, NumbersLeft, follow};
pub use check::{Fault, Slip, Verdict, check};
pub(crate) use difficulty::{
    Assessment, Way, assess, assess_from, techniques, way_of, ways_by_effort,
};
pub(crate) use level::{Level, Levels};
pub(crate) use search::{can_reach, method_of};
pub use search::{solve, solve_first};
pub(crate) use teaching_order::in_teaching_order;
pub(crate) use technique::Technique;
pub(crate) use unsolvable::explain_unsolvable;
