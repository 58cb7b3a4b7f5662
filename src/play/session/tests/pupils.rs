//! Simulated pupils practise for five days. They are made from none of the learner model's formulas.

use std::ops::Range;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Random, seq::IndexedRandom};
use rayon::prelude::*;

use super::*;
use crate::play::{Fact, Skill};
use crate::rules::{Formula, Step};
use crate::solver::{Way, ways_by_effort};
use crate::tests::effort;

const HANDS: usize = 60;
/// The model's constants were chosen on other seeds.
const FIRST_SEED: u64 = 5000;

struct Pupil {
    /// They see a way that is easier than this, give or take the hand and the day.
    reach: f64,
    mood: f64,
    carelessness: f64,
    seconds_a_fact: f64,
    weakness: Option<Skill>,
    /// How often the weakness trips them up.
    trips: f64,
    /// Some do not know that they do not know, and answer as fast as ever.
    hesitates: bool,
    random: Random,
}

impl Pupil {
    fn new(seed: u64, weakness: Planting) -> Self {
        let mut random = Random::seed_from_u64(seed);
        Self {
            reach: random.random_range(5.5..8.5),
            mood: 0.0,
            carelessness: random.random_range(0.02..0.08),
            seconds_a_fact: random.random_range(1.5..4.0),
            weakness: weakness(&mut random),
            trips: random.random_range(0.65..0.95),
            hesitates: random.random_bool(0.75),
            random,
        }
    }

    fn between(&mut self, range: Range<f64>) -> f64 {
        self.random.random_range(range)
    }

    fn way_seen(&mut self, attempt: &Attempt) -> Option<Formula> {
        let ways = ways_by_effort(&attempt.round.hand().values(), attempt.rules());
        // The screen names the fact, which is the first step.
        if attempt.scorecard.reason.is_for_a_fact() {
            let chance = if attempt.round.hand().cards().len() == 3 { 0.92 } else { 0.8 };
            return ways[0].formula().filter(|_| self.random.random_bool(chance));
        }
        let reach = self.reach + self.mood + self.between(-2.0..2.0);
        let spare = reach - attempt.assessment.difficulty;
        let is_tripped = self.random.random_bool(self.trips);
        // One time in three, a way that is not far behind catches the eye first.
        let whim = if self.random.random_bool(1.0 / 3.0) {
            self.between(0.0..2.0).min(spare)
        } else {
            0.0
        };
        let is_seen = |way: &&Way| {
            let is_blind = is_tripped && self.weakness == Some(Skill::Idea(Technique::of_way(way)));
            !is_blind && way.effort() - ways[0].effort() <= spare
        };
        let seen: Vec<_> = ways.iter().filter(is_seen).collect();
        let is_in_sight = |way: &&&Way| way.effort() <= seen[0].effort() + whim;
        let taken = seen.iter().rfind(is_in_sight)?.formula();
        taken.filter(|_| !self.random.random_bool(0.04))
    }

    fn answer(&mut self, game: &mut Game, step: Step) {
        let is_weak = Fact::of(step).is_some_and(|fact| self.weakness == Some(Skill::Fact(fact)));
        let size = (step.result.numerator().abs() as f64 / 20.0).clamp(0.3, 2.0);
        let slips = if is_weak { self.trips } else { self.carelessness * size };
        let mut seconds = self.seconds_a_fact * self.between(0.6..1.4) * (0.8 + 0.2 * size);
        if (is_weak && self.hesitates) || self.random.random_bool(0.05) {
            seconds *= self.between(2.0..4.0);
        }
        game.wait(seconds);
        if self.random.random_bool(slips) {
            let error = *[-10_i64, -4, -2, -1, 1, 2, 4, 10].choose(&mut self.random).unwrap();
            game.act(Say(step.result.combine(Operator::Add, error.into()).unwrap().to_string()));
        }
        game.act(Say(step.result.to_string()));
    }

    /// One who sees no way asks for help, tries a step and gives up, or skips.
    fn play(&mut self, game: &mut Game) {
        game.wait(12.0);
        let way = match (self.way_seen(&game.session.attempt), self.between(0.0..1.0)) {
            (Some(way), _) => way,
            (None, ..0.6) => game.act(Hint).session.attempt.solutions[0].clone(),
            (None, ..0.9) => {
                game.touch();
                return;
            }
            (None, _) => return,
        };
        for next in game.session.attempt.round.moves_for(&way).unwrap() {
            if let Some(asking) = game.act(Combine(next)).session.attempt.asking() {
                let step = asking.said.step;
                self.answer(game, step);
            }
        }
    }

    /// What the model names after the last hand.
    fn practise(&mut self, seed: u64) -> Vec<Skill> {
        let mut launch = in_mode(Mode::Practise);
        if matches!(self.weakness, Some(Skill::Fact(fact)) if fact.operator() == Operator::Add) {
            launch.rules.operators = "+-".parse().ok();
            launch.rules.no_negatives = true;
        }
        let mut game = Home::new(seed * 1000).open(launch.clone());
        for _ in 0..HANDS {
            self.play(&mut game);
            if game.act(Next).events.contains(&Event::PractiseEnded) {
                game.home.pass_time(86_400.0);
                game = game.home.open(launch.clone());
                self.mood = self.between(-0.6..0.6);
            }
        }
        game.home.learner().weaknesses()
    }
}

type Planting = fn(&mut Random) -> Option<Skill>;

fn a_product(random: &mut Random) -> Option<Skill> {
    let [left, right] = [(); 2].map(|()| random.random_range(3..=9));
    Fact::new(left, Operator::Multiply, right).map(Skill::Fact)
}

/// Such a pupil plays with only + and −.
fn a_sum(random: &mut Random) -> Option<Skill> {
    let [left, right] = [(); 2].map(|()| random.random_range(3..=9));
    Fact::new(left, Operator::Add, right).map(Skill::Fact)
}

/// The next has a way round it in every hand, and the last two are past these pupils' reach.
fn an_idea(random: &mut Random) -> Option<Skill> {
    Technique::ALL[..4].choose(random).copied().map(Skill::Idea)
}

/// The share of pupils whose weakness is named, and of those who have something else named.
fn simulate(pupils: u32, weakness: Planting) -> (f64, f64) {
    let outcome = |number: u32| {
        let seed = FIRST_SEED + u64::from(number);
        let mut pupil = Pupil::new(seed, weakness);
        let named = pupil.practise(seed);
        let is_planted = |&skill: &Skill| pupil.weakness == Some(skill);
        (named.iter().any(is_planted), !named.iter().all(is_planted))
    };
    let outcomes: Vec<_> = (0..pupils).into_par_iter().map(outcome).collect();
    let found = outcomes.iter().filter(|(is_found, _)| *is_found).count();
    let wrong = outcomes.iter().filter(|(_, is_wrong)| *is_wrong).count();
    let [found, wrong] = [found, wrong].map(|count| count as f64 / f64::from(pupils));
    println!("named: {found:.3}, wrongly flagged: {wrong:.3}");
    (found, wrong)
}

/// So few pupils can show only that nothing is far wrong.
#[test]
fn a_planted_weakness_is_mostly_named() {
    for weakness in [a_product as Planting, an_idea] {
        let (found, wrong) = simulate(effort(8, 40), weakness);
        assert!(found >= 0.75 && wrong <= 0.15);
    }
}

#[test]
#[ignore = "takes minutes"]
fn the_simulation_in_full() {
    let plantings: [Planting; 4] = [a_product, a_sum, an_idea, |_| None];
    let [products, sums, ideas, none] = plantings.map(|weakness| simulate(300, weakness));
    assert!([products, sums, ideas].iter().all(|&(found, _)| found >= 0.87));
    assert!([products, sums, ideas, none].iter().all(|&(_, wrong)| wrong < 0.1));
}
