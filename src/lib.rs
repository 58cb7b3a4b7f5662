//! The 24 game: four cards, + − × ÷, make 24.

#![warn(missing_docs)]

mod play;
mod rules;
mod solver;
mod text;

pub use rules::{Formula, Hand, HandError, Number, Operator, Operators, Refusal, Rules, RulesError};
