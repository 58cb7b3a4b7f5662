//! Simulated players, weak and strong, take the training.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::*;
use crate::play::Mode;
use crate::rules::Rules;
use crate::solver::{Assessment, assess};

fn record(hand: Hand, solves: impl FnOnce(Assessment) -> bool) -> Record {
    let found = assess(hand, &Rules::default()).unwrap();
    Record {
        round: 0,
        at: jiff::Timestamp::UNIX_EPOCH,
        mode: Mode::Train,
        rules: Rules::default(),
        hand,
        difficulty: found.difficulty,
        level: found.level,
        technique: found.technique,
        won: solves(found),
        seconds: 10.0,
        hints: 0,
        saw_answers: false,
        points: 0,
        streak: 0,
        rating: None,
        daily: None,
    }
}

/// Trains a new player, who solves each hand with the given chance.
fn train(
    seed: u64,
    hands: usize,
    focus: Option<Technique>,
    chance: impl Fn(Assessment) -> f64,
) -> Vec<Record> {
    let mut dealer = Dealer::new(Rules::default(), seed).unwrap();
    let mut luck = Xoshiro256PlusPlus::seed_from_u64(!seed);
    let (mut rating, mut records) = (Rating::default(), Vec::new());
    for _ in 0..hands {
        let hand = pick_training(&mut dealer, rating, &records, focus);
        let record = record(hand, |found| luck.random_bool(chance(found)));
        rating = rating.after(&record);
        records.push(Record { rating: Some(rating), ..record });
    }
    records
}

fn share<T>(items: &[T], test: impl Fn(&T) -> bool) -> f64 {
    items.iter().filter(|item| test(item)).count() as f64 / items.len() as f64
}

#[test]
fn weak_and_strong_players_settle_within_30_hands_at_three_in_four() {
    // The second pair give up more abruptly than the rating assumes.
    for (skill, abruptness) in [(1500.0, 1), (1700.0, 1), (1950.0, 1), (1500.0, 2), (1900.0, 2)] {
        let truth = Rating { value: skill, deviation: 0.0 };
        let chance = |found: Assessment| {
            let chance = truth.chance_at(found.difficulty);
            chance.powi(abruptness) / (chance.powi(abruptness) + (1.0 - chance).powi(abruptness))
        };
        let runs: Vec<_> = (0..40).map(|seed| train(seed, 60, None, chance)).collect();
        let rating_after = |run: &[Record], hands: usize| run[hands - 1].rating.unwrap().value;
        let steady =
            share(&runs, |run| (rating_after(run, 60) - rating_after(run, 30)).abs() < 120.0);
        let close = share(&runs, |run| (rating_after(run, 30) - skill).abs() < 150.0);
        let later: Vec<_> = runs.iter().flat_map(|run| &run[30..]).collect();
        let solved = share(&later, |record| record.won);
        println!(
            "{skill} × {abruptness}: {close:.2} close, {steady:.2} steady, {solved:.2} solved"
        );
        assert!(steady >= 0.85 && (0.68..0.82).contains(&solved));
        assert!(close >= 0.85 || abruptness > 1);
    }
}

#[test]
fn a_new_player_starts_at_level_1() {
    assert!((0..20).all(|seed| train(seed, 1, None, |_| 1.0)[0].level.number() == 1));
}

#[test]
fn a_missed_hand_comes_back_later_until_it_is_solved() {
    let mut dealer = Dealer::new(Rules::default(), 1).unwrap();
    let mut records: Vec<Record> = Vec::new();
    for turn in 0..40 {
        let hand =
            pick_training(&mut dealer, Rating { value: 1700.0, deviation: 60.0 }, &records, None);
        records.push(record(hand, |_| turn > 9 || turn % 9 != 0));
    }
    let turns = (0..40).filter(|&turn| records[turn].hand.sorted() == records[0].hand.sorted());
    assert_eq!(turns.collect::<Vec<_>>(), [0, 9, 18]);
}

#[test]
fn training_leans_to_the_weakest_technique() {
    let weak_spot = Technique::AddUp;
    let truth = Rating { value: 1700.0, deviation: 0.0 };
    let dealt_share = |handicap: f64| {
        let chance = |found: Assessment| {
            truth.chance_at(
                found.difficulty + if found.technique == weak_spot { handicap } else { 0.0 },
            )
        };
        let records: Vec<_> = (0..20).flat_map(|seed| train(seed, 80, None, chance)).collect();
        share(&records, |record| record.technique == weak_spot)
    };
    let (usual, weak) = (dealt_share(0.0), dealt_share(4.0));
    println!("{usual} and {weak}");
    assert!(weak > usual + 0.1, "{usual} and {weak}");
}

#[test]
fn a_chosen_technique_is_all_that_is_dealt() {
    for technique in Technique::ALL {
        let records = train(1, 40, Some(technique), |_| 0.7);
        assert!(records.iter().all(|record| record.technique == technique), "{technique:?}");
    }
}

#[test]
fn hints_are_a_partial_success_and_seen_answers_a_miss() {
    let won = record("2 5 9 10".parse().unwrap(), |_| true);
    let after = |record: Record| Rating::default().after(&record).value;
    let lost = after(Record { won: false, ..won.clone() });
    let hinted = [0, 1, 3, 9].map(|hints| after(Record { hints, ..won.clone() }));
    assert!(hinted.is_sorted_by(|more, less| more > less) && hinted[0] > 1500.0);
    assert!(lost < hinted[3] && lost < 1500.0);
    assert_eq!(after(Record { saw_answers: true, ..won }), lost);
}
