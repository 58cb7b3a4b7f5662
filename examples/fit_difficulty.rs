//! Fits the difficulty model to players' times, and says how well it orders hands it has not seen.
//!
//! `cargo run --release --no-default-features --example fit_difficulty -- human-times.csv`
//!
//! The file has a `hand` column (`3 3 8 8`) and a `seconds` column.

// The product's own sources are compiled in, so that the fit sees the very features that the game
// does while they stay private. Only a part of them is called here.
#[allow(dead_code, unused_imports)]
#[path = "../src/rules/mod.rs"]
mod rules;

#[path = "../src/solver/difficulty/every_way.rs"]
mod every_way;
#[allow(dead_code)]
#[path = "../src/solver/difficulty/features.rs"]
mod features;
#[path = "../src/solver/difficulty/goal.rs"]
mod goal;
#[allow(dead_code)]
#[path = "../src/solver/difficulty/way.rs"]
mod way;

use std::{env, error::Error, iter::zip, path::Path, process::ExitCode};

use features::{HandFeatures, StepFeatures};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};
use rules::{Hand, Rules};

const FOLDS: usize = 10;
/// The difficulty of a hand that takes the median time.
const MEDIAN_DIFFICULTY: f64 = 5.0;
/// A slight pull towards zero, which settles the weights that the data leaves open.
const RIDGE: f64 = 0.001;

struct Sample {
    /// For each way to the target: its step features, then the hand's features.
    ways: Vec<Vec<f64>>,
    /// The share of hands that people solve faster. Fitting this keeps a few very slow hands from ruling.
    share_faster: f64,
}

fn main() -> ExitCode {
    let Some(path) = env::args_os().nth(1) else {
        eprintln!("usage: fit_difficulty TIMES.csv");
        return ExitCode::from(2);
    };
    match read(path.as_ref()) {
        Ok(samples) => {
            report(&samples);
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("{}: {error}", path.display());
            ExitCode::from(2)
        }
    }
}

fn named(steps: StepFeatures, hand: HandFeatures) -> impl Iterator<Item = (&'static str, f64)> {
    steps.named().chain(hand.named())
}

fn read(path: &Path) -> Result<Vec<Sample>, Box<dyn Error>> {
    #[derive(serde::Deserialize)]
    struct Row {
        hand: String,
        seconds: f64,
    }
    let rows: Vec<Row> = csv::Reader::from_path(path)?.deserialize().collect::<Result<_, _>>()?;
    if rows.len() < 10 * FOLDS {
        return Err(format!("{} hands are too few to fit", rows.len()).into());
    }
    let shares = shares_below(&rows.iter().map(|row| row.seconds).collect::<Vec<_>>());
    let mut samples = Vec::new();
    for (row, share_faster) in zip(rows, shares) {
        let hand: Hand = row.hand.parse()?;
        let mut ways = Vec::new();
        every_way::visit_ways(&hand.values(), &Rules::default(), |way| {
            let features = named(StepFeatures::of(way), HandFeatures::of(hand));
            ways.push(features.map(|(_, amount)| amount).collect());
        });
        if ways.is_empty() {
            return Err(format!("{hand} has no solution").into());
        }
        samples.push(Sample { ways, share_faster });
    }
    samples.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(24));
    Ok(samples)
}

fn report(samples: &[Sample]) {
    let without = |fold| samples.iter().enumerate().filter(move |(i, _)| i % FOLDS != fold);
    let folds: Vec<_> = (0..FOLDS)
        .map(|fold| fit(&without(fold).map(|(_, sample)| sample).collect::<Vec<_>>()))
        .collect();
    let weights = fit(&samples.iter().collect::<Vec<_>>());

    for ((name, _), weight) in
        zip(named(StepFeatures::default(), HandFeatures::default()), &weights)
    {
        let shift = if name == "base" { MEDIAN_DIFFICULTY } else { 0.0 };
        println!("{name}: {:.2},", weight + shift);
    }
    let fitted = spearman(samples, |_| &weights);
    let held_out = spearman(samples, |index| &folds[index % FOLDS]);
    println!("\nSpearman on {} hands: {fitted:.4} as fitted", samples.len());
    println!("Spearman under {FOLDS}-fold cross-validation: {held_out:.4}");
}

fn dot(left: &[f64], right: &[f64]) -> f64 {
    zip(left, right).map(|(left, right)| left * right).sum()
}

/// The predicted share of faster hands, a logistic curve over the difficulty, and its gradient.
fn predict(sample: &Sample, weights: &[f64]) -> (f64, Vec<f64>) {
    let rates: Vec<f64> = sample.ways.iter().map(|way| (-dot(way, weights)).exp()).collect();
    let total: f64 = rates.iter().sum();
    let share = 1.0 / (1.0 + total);
    let slope = |i: usize| zip(&sample.ways, &rates).map(|(way, rate)| way[i] * rate).sum::<f64>();
    (share, (0..weights.len()).map(|i| slope(i) * share * share).collect())
}

/// Least squares by Gauss–Newton, in short steps so that the first ones do not overshoot.
fn fit(samples: &[&Sample]) -> Vec<f64> {
    const ROUNDS: usize = 120;
    const STRIDE: f64 = 0.2;
    let count = samples[0].ways[0].len();
    let mut weights = vec![0.0; count];
    for _ in 0..ROUNDS {
        // The normal equations, each with its right-hand side in the last column.
        let mut equations = vec![vec![0.0; count + 1]; count];
        for (i, equation) in equations.iter_mut().enumerate() {
            (equation[i], equation[count]) = (RIDGE, -RIDGE * weights[i]);
        }
        for sample in samples {
            let (share, mut row) = predict(sample, &weights);
            row.push(sample.share_faster - share);
            zip(&mut equations, &row)
                .for_each(|(equation, &slope)| add_scaled(equation, &row, slope));
        }
        let step = solve_linear(equations);
        add_scaled(&mut weights, &step, STRIDE / dot(&step, &step).sqrt().max(1.0));
    }
    weights
}

fn add_scaled(sum: &mut [f64], row: &[f64], scale: f64) {
    zip(sum, row).for_each(|(sum, value)| *sum += value * scale);
}

/// Gauss–Jordan elimination. Normal equations are positive definite, so they need no pivoting.
fn solve_linear(mut equations: Vec<Vec<f64>>) -> Vec<f64> {
    let count = equations.len();
    for column in 0..count {
        let pivot = equations[column].clone();
        for (_, equation) in equations.iter_mut().enumerate().filter(|(row, _)| *row != column) {
            let scale = -equation[column] / pivot[column];
            add_scaled(equation, &pivot, scale);
        }
    }
    equations.iter().enumerate().map(|(row, equation)| equation[count] / equation[row]).collect()
}

/// Ranks from 0 to 1, with ties sharing the middle.
fn shares_below(values: &[f64]) -> Vec<f64> {
    let below =
        |value: f64| values.iter().map(move |&other| f64::from(value.total_cmp(&other) as i8 + 1));
    values.iter().map(|&value| below(value).sum::<f64>() / 2.0 / values.len() as f64).collect()
}

/// The rank correlation with people's times, when each sample is rated with the weights given for it.
fn spearman<'a>(samples: &[Sample], weights: impl Fn(usize) -> &'a Vec<f64>) -> f64 {
    let predicted: Vec<_> = samples
        .iter()
        .enumerate()
        .map(|(index, sample)| predict(sample, weights(index)).0)
        .collect();
    let model: Vec<_> = shares_below(&predicted).iter().map(|share| share - 0.5).collect();
    let people: Vec<_> = samples.iter().map(|sample| sample.share_faster - 0.5).collect();
    dot(&model, &people) / (dot(&model, &model) * dot(&people, &people)).sqrt()
}
