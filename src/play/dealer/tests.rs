//! The dealer keeps its promises: solvable, as wished, no repeats, and repeatable.

use std::collections::BTreeSet;

use super::*;
use crate::solver::{assess, solve_first, techniques};

fn level(number: u8) -> Wish {
    Wish { level: number.try_into().ok(), technique: None }
}

fn deck() -> Rules {
    Rules::default().with_range(1..=13).unwrap()
}

fn pool(rules: Rules, keep: impl Fn(Hand) -> bool) -> BTreeSet<Hand> {
    let solvable =
        every_hand(&rules).into_iter().filter(|&hand| solve_first(hand, &rules).is_some());
    solvable.filter(|&hand| keep(hand)).collect()
}

/// Dealing as many hands as the pool holds gives the whole pool, time after time.
fn assert_takes_turns(pool: &BTreeSet<Hand>, mut deal: impl FnMut() -> Hand) {
    let hands: Vec<_> = (0..3 * pool.len()).map(|_| deal().sorted()).collect();
    for turn in hands.chunks(pool.len()) {
        assert_eq!(&turn.iter().copied().collect::<BTreeSet<_>>(), pool);
    }
    assert!(hands.windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn no_hand_repeats_until_its_pool_is_used_up() {
    let rules = Rules::default();
    assert_eq!(pool(rules, |_| true).len(), 566);
    for wish in (0..=5).map(level) {
        let level_of = |hand| assess(hand, &rules).unwrap().level;
        let pool = pool(rules, |hand| wish.level.is_none_or(|level| level == level_of(hand)));
        assert!(pool.len() >= 60, "{wish:?} has only {} hands", pool.len());
        let mut dealer = Dealer::new(rules, 1).unwrap();
        assert_takes_turns(&pool, || dealer.deal(wish).unwrap());
        let mut dealer = Dealer::new(rules, 2).unwrap();
        assert_takes_turns(&pool, || dealer.deal_near(wish));
    }
}

#[test]
fn a_technique_is_dealt_first_where_it_is_the_easiest_way() {
    let rules = Rules::default();
    for technique in Technique::ALL {
        let wish = Wish { level: None, technique: Some(technique) };
        let easiest = pool(rules, |hand| assess(hand, &rules).unwrap().technique == technique);
        assert!(easiest.len() >= 8, "{technique:?} has only {} hands", easiest.len());
        let mut dealer = Dealer::new(rules, 3).unwrap();
        assert_eq!(easiest, easiest.iter().map(|_| dealer.deal(wish).unwrap().sorted()).collect());
        let mut dealer = Dealer::new(rules, 4).unwrap();
        let all = pool(rules, |hand| techniques(hand, &rules).contains(&technique));
        assert_takes_turns(&all, || dealer.deal(wish).unwrap());
        let mut dealer = Dealer::new(rules, 5).unwrap();
        assert_takes_turns(&easiest, || dealer.deal_near(wish));
    }
}

#[test]
fn a_seed_deals_the_same_hands_everywhere() {
    let deal = |rules, wish| {
        let mut dealer = Dealer::new(rules, 24).unwrap();
        [(); 3].map(|()| dealer.deal(wish).unwrap().to_string()).join(", ")
    };
    let wide = Rules::default().with_range(1..=1000).unwrap();
    assert_eq!(
        [deal(Rules::default(), level(0)), deal(deck(), level(5)), deal(wide, level(0))],
        [
            "3 9 9 9, 6 1 6 2, 6 5 9 2",
            "8 1 11 3, 7 8 4 10, 7 5 9 12",
            "834 28 26 15, 267 666 846 63, 782 545 865 486"
        ]
    );
}

#[test]
fn a_search_that_is_shared_among_cores_deals_the_same_on_any_number() {
    for cores in [1, 2, 5] {
        let mut dealer = Dealer::new(Rules::default().with_cards(6).unwrap(), 24).unwrap();
        let threads = rayon::ThreadPoolBuilder::new().num_threads(cores).build().unwrap();
        let hands = threads.install(|| [(); 3].map(|()| dealer.deal(level(5)).unwrap()));
        assert_eq!(
            hands.map(|hand| hand.to_string()),
            ["9 9 9 9 10 6", "10 10 1 9 1 10", "6 10 9 7 10 9"]
        );
    }
}

#[test]
fn excluded_hands_wait_for_the_next_turn() {
    let rules = Rules::default().with_operators("+-".parse().unwrap());
    let mut hands: Vec<_> = pool(rules, |_| true).into_iter().collect();
    let spared = hands.swap_remove(7);
    let mut dealer = Dealer::new(rules, 1).unwrap();
    let shuffled: Vec<_> = hands.iter().map(|&hand| dealer.clone().hand_out(hand)).collect();
    dealer.exclude(shuffled);
    assert_eq!(dealer.clone().deal_near(Wish::default()).sorted(), spared);
    assert_eq!(dealer.deal(Wish::default()).unwrap().sorted(), spared);
}

#[test]
fn huge_ranges_are_dealt_from() {
    let huge = Rules::default().with_range(1..=1_000_000).unwrap();
    for rules in [
        huge,
        huge.with_cards(2).unwrap(),
        huge.with_target(1_000_000_000).unwrap(),
        huge.with_cards(6).unwrap().with_target(999_999_937).unwrap(),
        huge.with_operators("*".parse().unwrap()),
        huge.with_range(900_000..=1_000_000).unwrap(),
    ] {
        let mut dealer = Dealer::new(rules, 1).unwrap();
        let hands: BTreeSet<_> =
            (0..3).map(|_| dealer.deal(Wish::default()).unwrap().sorted()).collect();
        assert_eq!(hands.len(), 3, "{rules:?}");
        for hand in hands.into_iter().chain([dealer.deal_near(level(1))]) {
            assert!(solve_first(hand, &rules).is_some());
            assert!(hand.cards().iter().all(|card| rules.range().contains(card)));
        }
    }
}

#[test]
fn easy_hands_are_found_in_a_huge_range() {
    let rules = Rules::default().with_range(1..=1_000_000).unwrap();
    let mut dealer = Dealer::new(rules, 1).unwrap();
    let hands: BTreeSet<_> = (0..30).map(|_| dealer.deal(level(1)).unwrap().sorted()).collect();
    assert_eq!(hands.len(), 30);
    assert!(hands.into_iter().all(|hand| assess(hand, &rules).unwrap().level.number() == 1));
}

#[test]
fn nothing_to_deal_is_explained() {
    let adding = Rules::default().with_operators("+".parse().unwrap());
    let refusal =
        |rules: Rules, wish| Dealer::new(rules, 1).and_then(|mut dealer| dealer.deal(wish));
    let fraction = Wish { level: None, technique: Some(Technique::Fraction) };
    for (rules, wish, words) in [
        (adding.with_range(1..=5).unwrap(), level(0), "No hand of 4 cards from 1 to 5 makes 24"),
        (
            adding.with_range(7..=1_000_000).unwrap(),
            level(0),
            "A long search found no hand of 4 cards",
        ),
        (adding.with_target(4).unwrap(), level(5), "is at level 5"),
        (adding, fraction, "“Fractions”"),
        (adding, Wish { level: level(1).level, ..fraction }, "level 1"),
    ] {
        let error = refusal(rules, wish).unwrap_err();
        let texts: Vec<_> = Language::all().map(|language| error.explain(language)).collect();
        assert!(texts.iter().any(|text| text.contains(words)), "{texts:?}");
    }
}

#[test]
fn the_game_gets_the_closest_hands_when_none_is_as_wished() {
    let rules = Rules::default().with_operators("+".parse().unwrap());
    let mut dealer = Dealer::new(rules, 1).unwrap();
    let wish = Wish { technique: Some(Technique::Fraction), ..level(5) };
    let hands: BTreeSet<_> = (0..20).map(|_| dealer.deal_near(wish).sorted()).collect();
    assert_eq!(hands.len(), 20);

    let lonely = rules.with_range(6..=6).unwrap();
    let mut dealer = Dealer::new(lonely, 1).unwrap();
    assert_eq!([(); 2].map(|()| Vec::from(dealer.deal_near(wish))), [[6; 4]; 2]);
}

#[test]
fn fresh_hands_are_never_far_too_hard_and_run_out_sooner_than_repeat() {
    let mut dealer = Dealer::new(Rules::default(), 1).unwrap();
    let wanted = FreshHand { difficulty: 4.0, technique: None, lead: 0.0 };
    let deal = || dealer.deal_fresh(&wanted, |_| true);
    let hands: Vec<_> = std::iter::from_fn(deal).map(Hand::sorted).collect();
    let difficulty = |&hand: &Hand| assess(hand, &Rules::default()).unwrap().difficulty;
    assert!(hands[..40].iter().all(|hand| (3.29..4.71).contains(&difficulty(hand))));
    assert!(hands.iter().all(|hand| difficulty(hand) <= 5.5));
    assert!(hands.len() > 360 && BTreeSet::from_iter(&hands).len() == hands.len());
}

#[test]
fn five_cards_come_at_every_level() {
    let rules = Rules::default().with_cards(5).unwrap();
    for wish in (1..=5).map(level) {
        let mut dealer = Dealer::new(rules, 1).unwrap();
        let levels = (0..20).map(|_| assess(dealer.deal_near(wish), &rules).unwrap().level);
        assert!(levels.filter(|&level| Some(level) == wish.level).count() >= 16, "{wish:?}");
    }
}

#[test]
fn solvable_hands_are_counted_where_that_is_quick() {
    let count = |highest| count_solvable(&Rules::default().with_range(1..=highest).unwrap());
    assert_eq!([count(10), count(13), count(1_000_000)], [Some(566), Some(1362), None]);
}
