//! Sheets differ, are equally hard, and have full keys.

use std::collections::BTreeSet;

use super::*;
use crate::play::lists::ListError;
use crate::rules::{Hand, Rules};
use crate::solver::{Levels, Technique, solve, techniques};
use crate::text::Language;

fn pick(order: &Order) -> Result<Vec<Sheet>, WorksheetError> {
    sheets(order, &Meter::default())
}

fn shared(sheets: &[Sheet]) -> usize {
    most_shared_by_neighbours(&order(1, 1), sheets)
}

fn order(pupils: usize, hands_each: usize) -> Order {
    Order {
        rules: Rules::default(),
        hands_each,
        pupils: vec![Recipient::default(); pupils],
        paper: PaperSize::A4,
        seed: 7,
        levels: Levels::ALL,
        technique: None,
        title: None,
        language: Language::English,
        own_hands: None,
        weak_facts: false,
        same_for_all: None,
    }
}

fn own(hands: &[&str]) -> Option<Vec<Hand>> {
    Some(hands.iter().map(|hand| hand.parse().unwrap()).collect())
}

fn hands(sheet: &Sheet) -> BTreeSet<Hand> {
    sheet.puzzles.iter().map(|puzzle| puzzle.hand.sorted()).collect()
}

#[test]
fn a_class_gets_sheets_that_rise_differ_and_are_equally_hard() {
    let sheets = pick(&order(40, 20)).unwrap();
    let mean =
        |sheet: &Sheet| sheet.puzzles.iter().map(|puzzle| puzzle.difficulty).sum::<f64>() / 20.0;
    let span = sheets[0].puzzles[19].difficulty - sheets[0].puzzles[0].difficulty;
    for (at, sheet) in sheets.iter().enumerate() {
        assert_eq!(hands(sheet).len(), 20);
        assert!(sheet.puzzles.is_sorted_by_key(|puzzle| puzzle.difficulty));
        for other in &sheets[..at] {
            assert_ne!(sheet.code, other.code);
            assert!(hands(sheet).intersection(&hands(other)).count() <= 5);
            assert!((mean(sheet) - mean(other)).abs() < span / 100.0);
        }
    }
}

#[test]
fn no_hand_is_shared_while_the_pool_is_large_enough() {
    let sheets = pick(&order(30, 10)).unwrap();
    assert_eq!(sheets.iter().flat_map(hands).collect::<BTreeSet<_>>().len(), 300);
}

#[test]
fn sheets_of_one_hand_are_of_one_level_or_two_neighbours() {
    let levels: Vec<u8> =
        pick(&order(25, 1)).unwrap().iter().map(|sheet| sheet.puzzles[0].level.number()).collect();
    assert!(levels.iter().max().unwrap() - levels.iter().min().unwrap() <= 1, "{levels:?}");
}

#[test]
fn a_small_pool_gives_every_sheet_it_can_and_then_says_so() {
    let own_hands = own(&["1 2 3 4", "3 3 8 8", "8 3 8 3", "1 5 5 5", "6 6 6 6", "1 1 1 1"]);
    let sheets =
        |pupils, each| pick(&Order { own_hands: own_hands.clone(), ..order(pupils, each) });
    assert_eq!(sheets(4, 2).unwrap().iter().map(hands).collect::<BTreeSet<_>>().len(), 4);
    assert!(matches!(
        sheets(5, 2),
        Err(WorksheetError::Dealing(ListError::TooFewLists { pool: 4, .. }))
    ));
    assert!(matches!(
        sheets(1, 5),
        Err(WorksheetError::Dealing(ListError::TooFewHands { pool: 4, .. }))
    ));
    assert!(matches!(sheets(0, 1), Err(WorksheetError::Size)));
}

#[test]
fn a_key_has_every_solution_up_to_twelve_and_then_the_simplest() {
    assert_eq!(key::answers("2 4 8 10".parse().unwrap(), &order(1, 1)).len(), 11);
    let hand = "2 3 4 6 8".parse().unwrap();
    let (solutions, listed) = (solve(hand, &Rules::default()), key::answers(hand, &order(1, 1)));
    assert_eq!(listed[0].formula, solutions[0].pretty());
    assert_eq!(
        (listed.len(), &listed[5].formula),
        (6, &format!("and {} more", solutions.len() - 5))
    );
}

#[test]
fn a_key_gives_the_steps_in_the_order_that_shows_the_idea() {
    let listed = key::answers("4 6 9 9".parse().unwrap(), &order(1, 1));
    assert_eq!(listed[0].steps, "6×4=24; 9−9=0; 24+0=24");
}

#[test]
fn long_rules_wrap_inside_the_margins() {
    let rules = Rules::default()
        .with_target(-1_000_000_000)
        .unwrap()
        .with_fractions(false)
        .with_negatives(false);
    for language in Language::all() {
        let (press, style) =
            (Press::new(PaperSize::A4, language).unwrap(), canvas::Style::regular(11.0));
        let sentence = crate::text::rules_sentence(&rules, language);
        let lines = press.wrap(&sentence, style, 300.0);
        assert_eq!(lines.concat(), sentence);
        assert!(
            lines.len() > 1
                && lines.iter().all(|line| press.width(line.trim_end(), style) <= 300.0)
        );
    }
}

#[test]
fn neighbours_share_no_hand_while_the_pool_has_two_sheets_worth() {
    let beginner = crate::play::Preset::Beginner.rules();
    for (rules, levels, each) in [
        (beginner, "1-5", 12),
        (beginner, "1-5", 17),
        (Rules::default(), "5", 40),
        (Rules::default(), "1-5", 200),
    ] {
        let sheets =
            pick(&Order { rules, levels: levels.parse().unwrap(), ..order(35, each) }).unwrap();
        assert_eq!(shared(&sheets), 0, "{each}");
        assert_eq!(sheets.iter().map(hands).collect::<BTreeSet<_>>().len(), 35, "{each}");
        assert!(sheets.iter().all(|sheet| hands(sheet).len() == each
            && sheet.puzzles.is_sorted_by_key(|puzzle| puzzle.difficulty)));
    }
    // 35 hands cannot make two sheets of 20 with fewer than five in common.
    let tight = pick(&Order { rules: beginner, ..order(35, 20) }).unwrap();
    assert_eq!(shared(&tight), 5);
}

#[test]
fn each_group_gets_its_own_levels_and_a_technique_is_on_every_hand() {
    let mut order = order(30, 8);
    for (place, pupil) in order.pupils.iter_mut().enumerate() {
        pupil.levels =
            [Some("1-2"), Some("2-3"), None][place % 3].map(|levels| levels.parse().unwrap());
    }
    order.levels = "4".parse().unwrap();
    let sheets = pick(&order).unwrap();
    for (place, sheet) in sheets.iter().enumerate() {
        let levels: BTreeSet<_> =
            sheet.puzzles.iter().map(|puzzle| puzzle.level.number()).collect();
        assert_eq!(Vec::from_iter(levels), [&[1, 2][..], &[2, 3], &[4]][place % 3]);
    }
    assert_eq!(shared(&sheets), 0);

    let sheets = pick(&Order {
        technique: Some(Technique::MakeOne),
        levels: Levels::ALL,
        ..self::order(5, 10)
    })
    .unwrap();
    assert!(
        sheets
            .iter()
            .flat_map(hands)
            .all(|hand| techniques(hand, &order.rules).contains(&Technique::MakeOne))
    );
}

#[test]
fn a_large_order_draws_on_more_than_four_thousand_hands() {
    let rules = Rules::default().with_range(1..=24).unwrap();
    let sheets = pick(&Order { rules, ..order(100, 50) }).unwrap();
    assert!(sheets.iter().flat_map(hands).collect::<BTreeSet<_>>().len() > 4500);
}

#[test]
fn work_that_is_cancelled_writes_nothing() {
    let (folder, meter) = (tempfile::tempdir().unwrap(), Meter::default());
    let files = Files { sheets: &folder.path().join("a.pdf"), keys: None, overwrite: false };
    let (order, cancelled) =
        (order(3, 3), |error| matches!(error, WorksheetError::Dealing(ListError::Cancelled)));
    let dealt = pick(&order).unwrap();
    meter.cancel();
    assert!(sheets(&order, &meter).is_err_and(cancelled));
    assert!(print(&order, &dealt, None, files, &meter).is_err_and(cancelled));
    assert!(!files.sheets.exists());
}

#[test]
fn an_eased_order_has_no_level_that_it_can_do_without() {
    let usual = Order { technique: Some(Technique::MultiplyAdjust), ..order(4, 10) };
    let eased = eased(usual.clone(), &Meter::default());
    let hardest = |order| pick(order).unwrap().iter().map(|sheet| sheet.puzzles[9].level).max();
    assert!(hardest(&eased) < hardest(&usual));
    assert_eq!(shared(&pick(&eased).unwrap()), 0);
}
