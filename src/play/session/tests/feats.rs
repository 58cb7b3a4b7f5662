//! Feats and achievements: given for the real thing, once, and never for a known answer.

use super::*;
use crate::play::{Achievement, Fanfare, Feat, Measure};

impl Game {
    fn held(&self) -> Vec<&'static str> {
        self.home
            .with(|context| context.history.achievements())
            .into_iter()
            .map(Achievement::name)
            .collect()
    }

    fn fanfare(&self) -> Option<Fanfare> {
        self.events.iter().filter_map(Event::fanfare).max()
    }
}

#[test]
fn the_fanfare_grows_with_the_feat() {
    let mut game = Game::new(Launch { level: Some(Level::ALL[0]), ..Launch::default() });
    let fanfares = [(); 10].map(|()| {
        let fanfare = game.solve(0).fanfare().unwrap();
        game.act(Next);
        fanfare
    });
    use Fanfare::*;
    assert_eq!(fanfares, [Notable, Win, Win, Win, Notable, Win, Win, Win, Win, Great]);
    assert_eq!(game.held(), ["first-win", "streak-10"]);
}

#[test]
fn a_feat_takes_a_hand_solved_alone() {
    let helped: [fn(&mut Game) -> &mut Game; 2] =
        [|game| game.act(Hint), |game| game.act(NextAnswer)];
    for (help, held) in helped.into_iter().zip([vec!["first-win"], vec![]]) {
        let mut game = Game::new(with_hand("8 3 8 3"));
        help(&mut game).solve(0).act(Next).act(own("3 3 8 8", false)).solve(0);
        assert_eq!((game.held(), game.fanfare() < Some(Fanfare::Great)), (held, true));
    }
    let mut game = Game::new(with_hand("8 3 8 3"));
    assert!(game.wait(11.0).solve(0).events.contains(&Event::Feat(Feat::Fiendish)));
    assert_eq!(game.held(), ["first-win", "fiendish", "fraction", "famous"]);
}

#[test]
fn ways_add_up_over_deals_whatever_the_order_of_the_cards() {
    let mut game = Game::new(with_hand("2 4 8 10"));
    let ways = game.session.attempt.solutions.len();
    for index in 0..ways {
        assert!(!game.held().contains(&"every-way"));
        let cards = if index % 2 == 0 { "10 2 8 4" } else { "4 8 2 10" };
        game.act(Next).act(own(cards, false)).solve(0).solve(index);
    }
    assert_eq!(game.home.with(|context| context.history.measure(Measure::EveryWay)), ways as u64);
    assert!(game.held().contains(&"every-way"));
}

#[test]
fn only_a_hand_solved_on_its_own_day_extends_the_run() {
    let days = |game: &Game| game.home.with(|context| context.history.measure(Measure::DaysInARow));
    let mut game = Game::new(Launch::default());
    assert_eq!(days(game.act(Start(Begin::Daily(TODAY.yesterday().unwrap()))).solve(0)), 0);
    assert_eq!(days(game.act(Start(Begin::Daily(TODAY))).act(NextAnswer).solve(0)), 0);
    assert_eq!(days(game.act(Next).solve(0)), 1);
}

#[test]
fn easy_rules_have_their_own_daily_and_a_whole_day_is_a_feat() {
    let mut game = Game::new(in_mode(Mode::Daily));
    game.use_rules(Preset::Beginner.rules()).unwrap();
    game.act(Start(Begin::Daily(TODAY)));
    for hand in daily_hands(TODAY, Preset::Beginner) {
        assert_eq!((game.hand(), *game.session.attempt.rules()), (hand, Preset::Beginner.rules()));
        game.solve(0);
        let is_last = game.events.contains(&Event::Feat(Feat::WholeDay));
        assert_eq!(is_last, game.act(Next).events == [Event::DayEnded(TODAY, Preset::Beginner)]);
    }
    assert!(game.held().contains(&"perfect-day"));
    assert!(
        game.home.marks(TODAY).into_iter().all(DailyMark::is_open),
        "the classic daily is untouched"
    );
}

#[test]
fn every_achievement_has_its_words_and_a_count_that_starts_at_nothing() {
    let home = Home::new(0);
    for achievement in Achievement::all() {
        assert_eq!(home.with(|context| achievement.progress(context.history)), 0);
        assert!(home.0.borrow_mut().0.take_notice().is_none());
        for language in crate::text::Language::all() {
            assert_ne!(achievement.title(language), achievement.what_it_takes(language));
        }
    }
}

#[test]
fn ways_that_were_shown_are_not_found() {
    let mut game = Game::new(Launch::default());
    game.act(SawAnswer { hand: "2 4 8 10".parse().unwrap(), rules: Rules::default() });
    let ways = game.act(own("2 4 8 10", false)).session.attempt.solutions.len();
    assert_eq!((0..ways).fold(&mut game, Game::solve).held(), [""; 0]);
}
