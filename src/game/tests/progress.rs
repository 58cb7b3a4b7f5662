//! My progress: what it says of a player, and where its buttons lead.

use bevy::{a11y::AccessibilityNode, prelude::*};
use jiff::{SignedDuration, Timestamp};

use super::harness::{Game, in_mode};
use crate::game::{frame::Screen, ui::Focusable};
use crate::play::{Ending, Evidence, Fact, Mode, Reason, Record, Run, Said, Skill, Tries};
use crate::rules::{Rules, Step};
use crate::solver::{Level, Technique};

/// An easy hand that needs `idea`, played at the time that the tests' clock always gives.
fn record(idea: Technique, ending: Ending, said: Vec<Said>) -> Record {
    let evidence = Evidence {
        dealt_for: Reason::Play,
        needs: idea,
        way: None,
        ending: Some(ending),
        was_known: false,
        tries: Tries { said, ..Tries::default() },
    };
    Record {
        round: rand::random(),
        at: Timestamp::UNIX_EPOCH,
        mode: Mode::Classic,
        rules: Rules::default(),
        hand: "1 2 3 4".parse().unwrap(),
        difficulty: 4.0,
        level: Level::ALL[1],
        technique: idea,
        won: !matches!(ending, Ending::Missed | Ending::PassedOver),
        seconds: 20.0,
        hints: u32::from(ending == Ending::Helped),
        saw_answers: false,
        points: 10,
        streak: 0,
        rating: None,
        daily: None,
        evidence: Some(evidence),
    }
}

fn right(fact: &str, seconds: f64) -> Said {
    let fact: Fact = fact.parse().unwrap();
    let [left, right] = fact.operands();
    let step = Step::new(left.into(), fact.operator(), right.into()).unwrap();
    Said { seconds: Some(seconds), ..Said::written((step, step.result)) }
}

fn slip(fact: &str) -> Said {
    Said { slips: vec![99_u32.into()], ..right(fact, 2.0) }
}

impl Game {
    fn has_played(&mut self, times: usize, record: impl Fn() -> Record) -> &mut Self {
        for _ in 0..times {
            self.player().with_context(|context| context.history.save(None, Some(&record())));
        }
        self
    }

    /// More weak facts than there is room to name, the longest idea weak too, and every ending.
    pub fn has_much_to_learn(&mut self) -> &mut Self {
        let weak = ["10×10", "7×8", "12×13", "144÷12", "100-13", "24+100", "11×11", "120÷10"];
        self.has_played(110, || record(Technique::FactorPair, Ending::Alone, Vec::new()));
        for ending in Ending::ALL {
            self.has_played(1, || record(Technique::BigThenBack, ending, Vec::new()));
        }
        self.has_played(12, || {
            record(Technique::MultiplyAdjust, Ending::Missed, weak.map(slip).into())
        })
    }

    /// What a screen reader finds that is no control.
    fn spoken_labels(&mut self) -> Vec<String> {
        self.button_names();
        let world = self.app.world_mut();
        let mut nodes = world.query::<&AccessibilityNode>();
        nodes.iter(world).filter_map(|node| node.value().map(String::from)).collect()
    }

    fn practise_focus(&self) -> Option<Technique> {
        let Run::Practise(practise) = self.puzzle().run() else { panic!("not in Practise") };
        practise.focus?.idea()
    }
}

#[test]
fn a_new_player_is_told_that_there_is_too_little_and_can_practise() {
    let mut game = Game::new(in_mode(Mode::Classic));
    game.keys("⎋").hides("Collection").press("My progress").shows("Player’s progress");
    game.shows("too early to tell").shows("Factor pair | Too few to tell").shows("grid fills in");
    game.press("Practise for five minutes");
    assert_eq!((game.screen(), game.practise_focus()), (Screen::Table, None));
}

#[test]
fn each_fact_is_spoken_with_its_standing_and_the_grid_is_one_stop() {
    let mut game = Game::new(in_mode(Mode::Classic));
    let said = || vec![right("3×4", 1.0), right("3×5", 4.5), right("9-2", 1.0), slip("7×8")];
    game.has_played(5, || record(Technique::AddUp, Ending::Alone, said()));
    game.has_played(1, || record(Technique::AddUp, Ending::Alone, vec![slip("6×9")]));
    let labels = game.open(Screen::Progress).shows("54?").hides("81").spoken_labels();
    for cell in [
        "3 × 4: Quick",
        "3 × 5: Right",
        "6 × 9: Not sure yet",
        "7 × 8: To learn",
        "9 × 9: Not met lately",
    ] {
        assert!(labels.contains(&cell.into()), "{cell} is not in {labels:?}");
    }
    let stops =
        game.entities().into_iter().filter(|&stop| game.component::<Focusable>(stop).is_some());
    assert_eq!(stops.count(), game.buttons().len() + 1);

    assert!(game.press("Minus").hides("54?").spoken_labels().contains(&"9 − 2: Quick".into()));
}

#[test]
fn the_grid_opens_where_there_was_a_slip() {
    let mut game = Game::new(in_mode(Mode::Classic));
    let said = || vec![right("9-2", 1.0), right("8-2", 1.0), slip("4×7")];
    game.has_played(1, || record(Technique::AddUp, Ending::Alone, said()));
    game.open(Screen::Progress).shows("28?");
}

#[test]
fn a_weak_fact_outside_the_grid_is_named_and_the_gold_button_deals_for_it() {
    let mut game = Game::new(in_mode(Mode::Classic));
    game.has_played(5, || record(Technique::AddUp, Ending::Alone, vec![slip("12×2")]));
    game.open(Screen::Progress).shows("Also to learn: 2 × 12 |").press("Practise 2 × 12");
    assert_eq!(game.attempt().scorecard.reason, Reason::Weak(Skill::Fact("2×12".parse().unwrap())));
}

#[test]
fn the_gold_button_names_the_weaknesses_that_fit_and_says_if_there_are_more() {
    let mut game = Game::new(in_mode(Mode::Classic));
    let said = || vec![slip("7×8"), slip("6×7")];
    game.has_played(6, || record(Technique::AddUp, Ending::Alone, said()));
    game.open(Screen::Progress).shows("Practise 6 × 7 and 7 × 8").open(Screen::Home);
    game.has_much_to_learn().open(Screen::Progress).shows(" and more").shows(" and 2 more");
}

#[test]
fn an_idea_says_what_it_rests_on_and_is_practised_where_the_rules_allow() {
    let mut game = Game::new(in_mode(Mode::Classic));
    game.has_played(12, || record(Technique::AddUp, Ending::Alone, Vec::new()));
    game.has_played(8, || record(Technique::Fraction, Ending::Missed, Vec::new()));
    game.has_played(20, || record(Technique::MakeZero, Ending::PassedOver, Vec::new()));
    game.open(Screen::Progress).shows("Adding up | Sure · 12 hands");
    game.shows("Fractions | To learn · 8 hands").shows("Making a 0 | Too few to tell");
    game.shows("Practise “Fractions”").press("Practise the idea “Fractions”");
    assert_eq!(game.practise_focus(), Some(Technique::Fraction));

    game.open(Screen::Home).press("House rules").press("First steps").open(Screen::Progress);
    game.shows("Fractions | To learn").shows("Practise for five minutes");
    assert!(game.button("Practise the idea “Fractions”").is_none());
    assert!(game.button("Practise the idea “Adding up”").is_some());
}

#[test]
fn the_weeks_and_the_statistics_keep_help_and_skips_apart_from_hands_solved_alone() {
    let mut game = Game::new(in_mode(Mode::Classic));
    for (times, ending) in (1..).zip(Ending::ALL) {
        game.has_played(times, || record(Technique::AddUp, ending, Vec::new()));
    }
    let at = Timestamp::UNIX_EPOCH - SignedDuration::from_hours(7 * 24);
    game.has_played(7, || Record { at, ..record(Technique::AddUp, Ending::Alone, Vec::new()) });
    let labels = game.open(Screen::Progress).spoken_labels();
    for week in ["Dec 22: 7 on my own, of 7 tried", "Now: 1 on my own, of 10 tried"] {
        assert!(labels.contains(&week.into()), "{week} is not in {labels:?}");
    }
    game.press("Statistics").press("Hands").hides("%").shows("22 | In all | 8 | On my own");
    game.shows("2 | With help | 3 | By trying | 4 | Missed | 5 | Passed over");
}

#[test]
fn statistics_have_words_for_no_data_and_a_chart_for_some() {
    let mut game = Game::new(in_mode(Mode::Classic));
    game.open(Screen::Statistics).shows("Play a few hands").press("Back");
    game.solve(0).press("NEXT").solve(0).open(Screen::Statistics).shows("Rating over time");
    let entities = game.entities();
    assert_eq!(game.keys("\t\t\t").entities(), entities, "moving the focus draws nothing again");
    game.press("Hands").shows("2 of 566").press("Dailies").shows("December 2026");
}

#[test]
fn the_history_says_how_each_hand_ended_and_lists_no_skip_as_missed() {
    let mut game = Game::new(in_mode(Mode::Classic));
    let hands = ["1 2 3 4", "1 2 3 5", "1 2 3 6", "1 2 3 7", "1 2 3 8"];
    for (hand, ending) in hands.into_iter().zip(Ending::ALL) {
        let hand = hand.parse().unwrap();
        game.has_played(1, || Record { hand, ..record(Technique::AddUp, ending, Vec::new()) });
    }
    let hand = "1 2 3 9".parse().unwrap();
    let lost = || record(Technique::AddUp, Ending::Missed, Vec::new());
    game.has_played(1, || Record { hand, evidence: None, ..lost() });
    game.open(Screen::History).shows("4 | Make 24 | ✓ On my own · 0:20");
    game.shows("5 | Make 24 | With help").shows("6 | Make 24 | By trying");
    game.shows("7 | Make 24 | Missed").shows("8 | Make 24 | Passed over");
    game.shows("9 | Make 24 | Not solved");
    assert!(game.button("Try again: 1 2 3 8").is_some());

    game.press("Missed").hides("Passed over").hides("Not solved").hides("With help");
    game.press("Try again: 1 2 3 7").has_cards("1 2 3 7");
    game.solve(0).press("NEXT").shows("no missed hands");
}

#[test]
fn the_tabs_keep_the_focus_and_back_passes_over_them() {
    let mut game = Game::new(in_mode(Mode::Classic));
    game.keys("⎋").press("My progress").press("Collection").press("Achievements");
    assert_eq!(game.button("Achievements"), Some(game.focus()));
    assert_eq!(game.shows("0 of 21 earned").press("Back").screen(), Screen::Home);
}
