//! What holds after any run of commands, waits, changes of rules and relaunches.

use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, TestRng, TestRunner};

use super::*;

use crate::rules::cards_in;
use crate::tests::effort;

#[derive(Clone, Debug)]
enum Deed {
    Do(Command),
    Solve(usize),
    SayRightly,
    /// Enters the cards of a hand that was on the table this many deals ago.
    Recall(usize, bool),
    Wait(f64),
    UseRules(Preset),
    Relaunch(Option<Mode>),
}

fn deeds() -> impl Strategy<Value = Vec<Deed>> {
    use prop::sample::select;
    let plain = [
        Undo,
        Redo,
        Reset,
        Hint,
        NextAnswer,
        PlayAnswer,
        Next,
        NextTimer,
        EndRun,
        Buzz(0),
        Buzz(1),
        Pass,
        Say("24".into()),
        Award { player: 0, points: 3 },
    ];
    let practice = Begin::Practise(Some(Focus::Idea(Technique::Fraction)));
    let starts = Mode::ALL.map(|mode| Begin::of(mode, TODAY, DuelSetup::default()));
    let combine = (0..5usize, select(&Operator::ALL[..]), 0..5usize)
        .prop_map(|(left, operator, right)| Combine(Move { left, operator, right }));
    let deed = prop_oneof![
        6 => select(plain.to_vec()).prop_map(Deed::Do),
        3 => Just(Deed::Do(Next)),
        6 => combine.prop_map(Deed::Do),
        4 => Just(Deed::SayRightly),
        5 => (0..9usize).prop_map(Deed::Solve),
        3 => select([&starts[..], &[practice, Begin::Placement, Begin::Daily(EARLIER)]].concat()).prop_map(|start| Deed::Do(Start(start))),
        1 => "[-+*/()1-4=]{0,7}".prop_map(|text| Deed::Do(typed(&text))),
        1 => prop::option::of(select(&Level::ALL[..])).prop_map(|level| Deed::Do(SetLevel(level))),
        1 => (0..4usize, any::<bool>()).prop_map(|(back, show)| Deed::Recall(back, show)),
        4 => select(&[0.2, 2.0, 11.0, 130.0][..]).prop_map(Deed::Wait),
        1 => select(&[Preset::Classic, Preset::Classic, Preset::Beginner][..]).prop_map(Deed::UseRules),
        1 => prop::option::of(select(&Mode::ALL[..])).prop_map(Deed::Relaunch),
    ];
    prop::collection::vec(deed, 1..80)
}

/// Checks `property` on the same cases in every run.
fn for_any_play(property: impl Fn(u64, &[Deed])) {
    let config =
        ProptestConfig { failure_persistence: None, ..ProptestConfig::with_cases(effort(48, 256)) };
    let random = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    let cases = (0..1_000_000u64, deeds());
    let outcome = TestRunner::new_with_rng(config, random).run(&cases, |(seed, deeds)| {
        property(seed, &deeds);
        Ok(())
    });
    outcome.unwrap();
}

/// Plays the deeds, and shows each one's result with the state before it.
fn play(seed: u64, deeds: &[Deed], mut inspect: impl FnMut(&Deed, &Before, &Game, bool)) {
    let mut game = Home::new(seed).open(Launch::default());
    let mut seen = vec![game.hand()];
    for deed in deeds {
        let deed = &match *deed {
            Deed::Recall(back, show) => {
                Deed::Do(own(seen[seen.len().saturating_sub(back + 1)], show))
            }
            ref other => other.clone(),
        };
        let before = Before::of(&game, deed);
        game.events.clear();
        let done = match *deed {
            Deed::Do(ref command) => game.attempt(command.clone()),
            Deed::Solve(index) => {
                let solutions = &game.session.attempt.solutions;
                game.attempt(typed(&solutions[index % solutions.len()].to_string()))
            }
            Deed::SayRightly => game.attempt(Say(game
                .result_asked()
                .map(|result| result.to_string())
                .unwrap_or_default())),
            Deed::Recall(..) => unreachable!(),
            Deed::Wait(seconds) => {
                game.wait(seconds);
                Ok(())
            }
            Deed::UseRules(preset) => game.use_rules(preset.rules()),
            Deed::Relaunch(mode) => {
                game = game.home.open(Launch { mode, ..Launch::default() });
                Ok(())
            }
        };
        seen.extend((seen.last() != Some(&game.hand())).then(|| game.hand()));
        inspect(deed, &before, &game, done.is_ok());
    }
}

struct Before {
    run: Run,
    hand: Snapshot,
    scorecard: crate::play::Scorecard,
    rules: Rules,
    /// Under `rules`.
    progress: Progress,
    worth: u32,
    cost: Cost,
}

type Snapshot = (String, Option<String>);

fn table_and_saved_game(game: &Game) -> Snapshot {
    (game.cards(), game.home.with(|context| context.history.saved_game()))
}

impl Before {
    fn of(game: &Game, deed: &Deed) -> Self {
        let session = &game.session;
        Self {
            run: session.run.clone(),
            hand: table_and_saved_game(game),
            scorecard: session.attempt.scorecard.clone(),
            rules: *session.attempt.rules(),
            progress: session.progress,
            worth: session.worth(),
            cost: if let Deed::Do(command) = deed {
                session.cost_of(command)
            } else {
                Cost::default()
            },
        }
    }

    fn progress_now(&self, game: &Game) -> Progress {
        game.home.with(|context| context.history.progress(&self.rules))
    }
}

#[test]
fn the_table_always_holds_the_dealt_cards_and_shows_the_stored_progress() {
    for_any_play(|seed, deeds| {
        play(seed, deeds, |_, _, game, _| {
            let round = &game.session.attempt.round;
            let mut used = Vec::new();
            for (_, card) in round.cards() {
                assert_eq!(card.formula.value(round.rules()), Ok(card.value));
                used.extend(cards_in(&card.formula.to_string()));
            }
            used.sort_unstable();
            assert_eq!(used, round.hand().sorted().cards());
            assert_eq!(
                game.session.progress,
                game.home.with(|context| context.history.progress(round.rules()))
            );
        });
    });
}

#[test]
fn a_denied_command_changes_nothing() {
    for_any_play(|seed, deeds| {
        play(seed, deeds, |_, before, game, done| {
            if !done {
                assert_eq!(
                    (&before.hand, &before.run),
                    (&table_and_saved_game(game), &game.session.run)
                );
                assert_eq!(before.progress_now(game), before.progress);
                assert_eq!(game.session.events, []);
            }
        });
    });
}

#[test]
fn the_score_grows_only_by_wins_and_by_what_they_were_said_to_be_worth() {
    for_any_play(|seed, deeds| {
        let mut paid = std::collections::HashSet::new();
        play(seed, deeds, |_, before, game, _| {
            let won =
                |event: &Event| if let Event::Won { points, .. } = *event { points } else { 0 };
            let points: u32 = game.events.iter().map(won).sum();
            assert_eq!(game.session.progress.score, before.progress.score + u64::from(points));
            if points > 0 {
                assert_eq!(points, before.worth);
                let ways = if before.run.mode() == Mode::FindAll {
                    game.session.attempt.found.len()
                } else {
                    1
                };
                assert!(paid.insert((before.scorecard.id, ways)), "a hand scored twice");
            }
        });
    });
}

#[test]
fn streak_and_rating_fall_only_when_the_player_was_told_that_they_would() {
    for_any_play(|seed, deeds| {
        play(seed, deeds, |_, before, game, done| {
            let (was, is) = (before.progress, before.progress_now(game));
            let won = game.events.iter().any(|event| matches!(event, Event::Won { .. }));
            if before.cost.streak > 0 && done {
                assert_eq!((before.cost.streak, is.streak), (was.streak, 0));
            } else {
                assert!(is.streak == was.streak || (won && is.streak == was.streak + 1));
            }
            assert!(is.rating == was.rating || won || before.cost.rating);
        });
    });
}

#[test]
fn only_a_dealt_hand_outside_a_sprint_moves_streak_or_rating() {
    for_any_play(|seed, deeds| {
        play(seed, deeds, |_, before, game, _| {
            let rated = [Mode::Classic, Mode::Daily, Mode::FindAll, Mode::Practise];
            let counts = rated.contains(&before.run.mode()) && !before.scorecard.is_chosen;
            // The answers to a chosen hand are the answers to a dealt twin too.
            if !counts && !before.cost.rating {
                let (was, is) = (before.progress, before.progress_now(game));
                assert_eq!((is.streak, is.rating), (was.streak, was.rating));
            }
        });
    });
}

#[test]
fn while_a_streak_lasts_no_dealt_hand_is_got_rid_of() {
    for_any_play(|seed, deeds| {
        play(seed, deeds, |_, before, game, _| {
            let card = &before.scorecard;
            let at_stake = [Mode::Classic, Mode::FindAll].contains(&before.run.mode())
                && card.is_open()
                && !card.is_chosen;
            if at_stake && before.progress.streak > 0 && before.progress_now(game).streak > 0 {
                let waits = game.session.waiting.iter().any(|saved| saved.scorecard.id == card.id);
                assert!(waits || game.session.attempt.scorecard.id == card.id);
            }
        });
    });
}

#[test]
fn the_same_seed_and_commands_give_the_same_events_and_both_survive_as_json() {
    fn through_json<T: serde::Serialize + serde::de::DeserializeOwned>(value: &T) -> T {
        serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
    }
    for_any_play(|seed, deeds| {
        let events = |deeds: &[Deed]| {
            let mut events = Vec::new();
            play(seed, deeds, |_, _, game, _| events.extend(game.events.clone()));
            events
        };
        let sent = deeds.iter().map(|deed| match deed {
            Deed::Do(command) => Deed::Do(through_json(command)),
            other => other.clone(),
        });
        assert_eq!(through_json(&events(&sent.collect::<Vec<_>>())), events(deeds));
    });
}
