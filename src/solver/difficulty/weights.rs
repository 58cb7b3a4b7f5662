//! The fitted weights, as `examples/fit_difficulty.rs` prints them. A positive one makes for harder.

use super::features::{HandFeatures, StepFeatures};

pub const STEP: StepFeatures = StepFeatures {
    arithmetic: -0.07,
    size: 0.89,
    negative: 1.97,
    fraction: 5.04,
    cancelling: 0.05,
    by_one: -1.62,
    doubling: -0.84,
    in_sight: -0.28,
    opening_product: 0.54,
    recalled_product: -0.50,
    sum_of_results: -0.66,
    makes_factor: -0.30,
    spends_factor: 0.16,
    card_times_rest: -0.56,
    adjustment: 0.34,
    adjusts_by_factor: -0.52,
    one_more_lot: -1.59,
};

pub const HAND: HandFeatures =
    HandFeatures { base: 4.72, pairs: 1.98, variety: -0.45, total: -1.19, divisible_pairs: 0.13 };
