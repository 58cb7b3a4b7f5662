//! Records, and the figures drawn from them.

use jiff::civil::date;

use super::*;

fn store_with(records: impl IntoIterator<Item = Record>) -> (Store, Profile) {
    let mut store = Store::in_memory();
    let player = store.current_profile();
    records.into_iter().for_each(|record| save(&mut store, &player, &record));
    (store, player)
}

fn rated(value: f64) -> Option<Rating> {
    Some(Rating { value, deviation: 80.0 })
}

#[test]
fn a_round_counts_once_and_a_win_stands() {
    let replayed = Record { points: 0, saw_answers: true, ..win(1) };
    let first_try = Record { rating: rated(990.0), ..loss(1) };
    let (mut store, player) = store_with([first_try, win(1), win(1), loss(1), replayed]);
    assert_eq!(store.history(&player), [Record { rating: rated(990.0), ..win(1) }]);
    let Statistics { played, won, score, levels, .. } =
        store.statistics(&player, &Rules::default());
    assert_eq!(levels[4], Tally { played: 1, solved: 1, median_seconds: Some(12.5) });
    assert_eq!((played, won, score), (1, 1, 10));
}

#[test]
fn totals_cover_all_rules_but_bests_and_ratings_do_not_mix() {
    let (usual, other) = (Rules::default(), Rules::default().with_target(36).unwrap());
    let (mut store, player) = store_with([
        Record { streak: 4, rating: rated(1100.0), ..win(1) },
        Record { streak: 9, rating: rated(1500.0), rules: other, ..win(2) },
        Record { streak: 2, ..win(3) },
    ]);
    for (rules, solved) in [(usual, 6), (usual, 3), (other, 8)] {
        store.record_sprint(&player, &rules, solved);
    }
    let expected =
        Progress { score: 30, played: 3, streak: 2, rating: rated(1100.0), best_sprint: 6 };
    assert_eq!(store.progress(&player, &usual), expected);
    let bests = [usual, other].map(|rules| store.statistics(&player, &rules).best_streak);
    assert_eq!(bests, [4, 9]);
}

#[test]
fn recent_goes_by_the_order_of_play_whatever_the_clock_said() {
    let (mut store, player) = store_with([win(5), win(9), loss(2)]);
    assert_eq!(store.recent(&player, &Rules::default(), 2), [win(9), loss(2)]);
    assert_eq!(store.recent(&player, &Rules::default(), usize::MAX).len(), 3);
}

#[test]
fn statistics_tally_levels_techniques_and_different_hands() {
    let easy = |round, seconds, cards: [u32; 4]| Record {
        level: Level::ALL[0],
        technique: Technique::AddUp,
        hand: Hand::new(&cards).unwrap(),
        seconds,
        ..win(round)
    };
    let (mut store, player) = store_with([
        easy(1, 30.0, [6, 6, 6, 6]),
        easy(2, 2.0, [5, 6, 6, 7]),
        easy(3, 4.0, [7, 6, 5, 6]),
        easy(4, 9.0, [13, 9, 1, 1]),
        Record { saw_answers: true, ..easy(5, 1.0, [4, 4, 8, 8]) },
        loss(6),
    ]);
    let statistics = store.statistics(&player, &Rules::default());
    let easy = Tally { played: 5, solved: 4, median_seconds: Some(6.5) };
    let (hard, none) = (Tally { played: 1, ..Tally::default() }, Tally::default());
    assert_eq!(statistics.levels, [easy, none, none, none, hard]);
    assert_eq!(statistics.techniques, [none, easy, none, none, none, none, hard]);
    assert_eq!(statistics.hands_solved, 2);
}

#[test]
fn a_long_run_of_ratings_is_thinned_and_keeps_its_ends() {
    let records = (0..500).map(|round| Record { rating: rated(round as f64), ..win(round) });
    let (mut store, player) = store_with(records);
    let ratings = store.statistics(&player, &Rules::default()).ratings;
    assert_eq!(
        (ratings.len(), ratings[0], ratings[59]),
        (60, (win(0).at, 0.0), (win(499).at, 499.0))
    );
    assert!(ratings.is_sorted());
}

#[test]
fn a_daily_hand_played_twice_fills_one_slot() {
    let (day, next) = (date(2027, 1, 31), date(2027, 2, 1));
    let on = |date, slot, record| Record { daily: Some((date, slot)), ..record };
    let (mut store, player) = store_with([
        on(day, 1, loss(1)),
        on(day, 0, loss(2)),
        on(day, 0, win(3)),
        on(day, 0, win(4)),
        on(next, 0, loss(5)),
        win(6),
    ]);
    assert_eq!(
        store.daily_records(&player, day, &Rules::default()),
        [on(day, 0, win(3)), on(day, 1, loss(1))]
    );
    let expected = [
        (day, DailyDay { played: 2, solved: 1, kept: false }),
        (next, DailyDay { played: 1, solved: 0, kept: false }),
    ];
    assert_eq!(store.daily_calendar(&player), expected.into());
}

#[test]
fn a_daily_streak_survives_midnight_travel_and_a_wrong_clock() {
    let solved = [
        date(2027, 1, 28),
        date(2027, 1, 30),
        date(2027, 1, 31),
        date(2027, 2, 1),
        date(2031, 1, 1),
    ];
    let mut calendar =
        BTreeMap::from(solved.map(|day| (day, DailyDay { played: 5, solved: 3, kept: true })));
    calendar.insert(date(2027, 1, 29), DailyDay { played: 5, solved: 5, kept: false });
    let todays = [date(2027, 1, 31), date(2027, 2, 1), date(2027, 2, 2), date(2027, 2, 3)];
    assert_eq!(todays.map(|today| daily_streak(&calendar, today)), [3, 3, 3, 0]);
}
