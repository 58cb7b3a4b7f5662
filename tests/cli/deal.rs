//! `deal`.

use std::collections::BTreeSet;

use serde_json::json;

use crate::program::{feed, run};

#[test]
fn the_whole_pool_is_dealt_before_any_repeat() {
    let dealt = run(&["deal", "-n", "567", "--seed", "1"]).out;
    let sorted = |hand: &str| {
        let mut cards: Vec<u32> = hand.split(' ').map(|card| card.parse().unwrap()).collect();
        cards.sort_unstable();
        cards
    };
    assert_eq!(dealt.lines().take(566).map(sorted).collect::<BTreeSet<_>>().len(), 566);
    assert_eq!(feed(&["solve", "--first"], &dealt).out.matches("YES").count(), 567);
}

#[test]
fn a_seed_repeats_a_deal() {
    let deal = |seed| run(&["deal", "-n", "9", "--seed", seed]).out;
    assert_eq!(deal("5"), deal("5"));
    assert_ne!(deal("5"), deal("6"));
}

#[test]
fn hands_have_the_level_and_technique_that_rate_gives_them() {
    let dealt = run(&["deal", "-n", "3", "--level", "2", "--format", "json"]);
    assert_eq!(dealt.field("level"), json!([2, 2, 2]));
    assert_eq!(feed(&["rate", "--format", "json"], &dealt.out).field("level"), json!([2, 2, 2]));
    let dealt = run(&["deal", "-n", "3", "--technique", "fraction"]);
    assert_eq!(feed(&["rate"], &dealt.out).out.matches("fraction").count(), 3);
}

#[test]
fn a_day_has_five_hands_that_no_rule_can_change() {
    let daily = |date| run(&["deal", "--daily", date]).out;
    assert_eq!(daily("2026-03-14").lines().count(), 5);
    assert_ne!(daily("2026-03-14"), daily("2026-03-15"));
    run(&["deal", "--daily", "2026-02-30"]).assert_refused("2026-02-30");
    run(&["deal", "--daily", "today", "--target", "10"]).assert_refused("house rules");
}
