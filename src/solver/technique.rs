//! The ways in which people solve hands.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Technique {
    /// Two numbers that multiply to the target, such as 3 × 8
    FactorPair,
    /// Only adding and subtracting
    AddUp,
    /// A product near the target, then a correction
    MultiplyAdjust,
    /// Spare cards turned into a 1
    MakeOne,
    /// Spare cards turned into a 0
    MakeZero,
    /// Far past the target, then back
    BigThenBack,
    /// A step that is a fraction
    Fraction,
}

impl Technique {
    pub const ALL: [Self; 7] = [
        Self::FactorPair,
        Self::AddUp,
        Self::MultiplyAdjust,
        Self::MakeOne,
        Self::MakeZero,
        Self::BigThenBack,
        Self::Fraction,
    ];

    /// The name on the command line, in the database and in message ids.
    pub fn name(self) -> &'static str {
        ["factor-pair", "add-up", "multiply-adjust", "make-one", "make-zero", "big-then-back", "fraction"]
            [self as usize]
    }
}
