//! The vocabulary of the game: exact numbers, operators, hands, house rules and formulas.

mod formula;
mod hand;
mod house;
mod number;
mod operator;

pub use formula::Formula;
pub(crate) use formula::{Node, Step};
pub use hand::{Hand, HandError};
pub use house::{Refusal, Rules, RulesError};
pub use number::Number;
pub use operator::{Operator, Operators};
