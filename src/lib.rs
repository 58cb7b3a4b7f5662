//! The 24 game: four cards, + − × ÷, make 24.
//!
//! ```
//! use twentyfour::{Hand, Rules, check, solve};
//!
//! let hand: Hand = "3 3 8 8".parse()?;
//! let rules = Rules::default();
//!
//! let solutions = solve(hand, &rules);
//! assert_eq!(solutions.len(), 1);
//! assert_eq!(solutions[0].to_string(), "8/(3-8/3)");
//!
//! assert!(check(hand, "8 ÷ (3 − 8 ÷ 3) = 24", &rules).is_correct());
//! assert!(solve(hand, &rules.with_fractions(false)).is_empty());
//! # Ok::<(), twentyfour::HandError>(())
//! ```
//!
//! [`solve`] lists each distinct solution of a [`Hand`], [`solve_first`] stops at any one, and
//! [`check`] marks an answer as a person typed it. One [`Rules`] value sets the target and the steps
//! allowed for all three. Every result is exact.
//!
//! The window is behind the default feature `game`; the solver needs none of it.

#![warn(missing_docs)]
// Much of `play` and `store` serves only the game; the full build still finds what nothing uses.
#![cfg_attr(not(feature = "game"), allow(dead_code, unused_imports))]

mod art;
mod cli;
#[cfg(feature = "game")]
mod game;
mod play;
mod room;
mod rules;
mod school;
mod solver;
mod store;
mod tables;
#[cfg(test)]
mod tests;
mod text;
mod worksheet;

use std::process::ExitCode;

#[cfg(fuzzing)]
#[doc(hidden)]
pub use room::fuzzing::talk_to_a_room;
pub use rules::{
    Formula, Hand, HandError, Number, Operator, Operators, Refusal, Rules, RulesError, SyntaxError,
};
pub use solver::{Fault, Slip, Verdict, check, solve, solve_first};
#[cfg(fuzzing)]
#[doc(hidden)]
pub use tables::fuzzing::read_file;

/// The whole program, for `main`.
#[doc(hidden)]
pub fn run() -> ExitCode {
    let open_game = cfg_select! {
        feature = "game" => game::open,
        _ => cli::no_game,
    };
    let alert = cfg_select! {
        feature = "windowed" => game::alert,
        _ => |_: &str| (),
    };
    cli::run(open_game, alert)
}
