//! The vocabulary of the game: exact numbers, operators, hands, house rules and formulas.

mod answer;
mod formula;
mod hand;
mod house;
mod number;
mod operator;
mod read_hand;
mod syntax;
mod token;
mod typed;
mod words;
mod written;

pub(crate) use answer::Answer;
pub use formula::Formula;
pub(crate) use formula::{Node, Step};
pub use hand::{Hand, HandError};
pub use house::{Refusal, Rules, RulesError};
pub use number::Number;
pub use operator::{Operator, Operators};
pub use syntax::SyntaxError;
pub(crate) use token::cards_in;
pub(crate) use words::{LocaleFile, LocaleLine, pattern, words};
pub(crate) use written::{Bound, Line, Working, Written, read_number};
