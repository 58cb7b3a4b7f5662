//! Random input, on every screen and in every mode. `MONKEY_ACTIONS` sets how much, and
//! `MONKEY_SEED` which, so that a long run can be shared among cores.

use std::collections::{HashMap, HashSet};

use bevy::prelude::*;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Random, seq::IndexedRandom};

use super::harness::Game;
use crate::game::{frame::Screen, player::Player, room, room::Hosting, table::typing::Typing};
use crate::play::{Launch, Mode};
use crate::room::Setup;
use crate::tests::effort;

const KEYS: &str = "0123456789()+-*/x  \n\n\t\t←→↑↓⌫⌫⎋nrahsuymotqpzli?é";
/// Outside a room.
const KINDS_OF_SCREEN: usize = 30;
/// A run of this many actions goes on until it has met every screen and every mode, and a shorter
/// one until it has met half.
const LONG_RUN: u64 = 8_000;

fn start(folder: &tempfile::TempDir) -> Game {
    let mut game = Game::new(Launch { data_dir: Some(folder.path().into()), ..default() });
    game.enrol_a_marked_class();
    game
}

/// How often each button of each screen has been clicked, by its place among them.
type Clicks = HashMap<(Screen, usize), usize>;

/// It leans to buttons that it has seldom tried, or it would never reach the far screens.
fn click_something<'a>(
    game: &'a mut Game,
    random: &mut Random,
    clicks: &mut Clicks,
) -> &'a mut Game {
    let (buttons, screen) = (game.buttons(), game.screen());
    let places = [(); 3].map(|()| random.random_range(0..buttons.len()));
    let place =
        places.into_iter().min_by_key(|&place| clicks.get(&(screen, place)).copied()).unwrap();
    *clicks.entry((screen, place)).or_default() += 1;
    game.click_on(buttons[place])
}

/// Chance alone would hardly ever finish a duel.
fn win_some_points(game: &mut Game) -> &mut Game {
    for _ in 0..5 {
        if game.screen() == Screen::Table && !game.attempt().solutions.is_empty() {
            game.keys("q").solve(0).keys("n");
        }
    }
    game
}

fn misbehave(game: &mut Game, random: &mut Random, clicks: &mut Clicks) {
    let (keys, at_table): (Vec<_>, _) = (KEYS.chars().collect(), game.screen() == Screen::Table);
    let places: Vec<_> = (0..5).filter(|&place| game.card(place).is_some()).collect();
    let quarter = Vec2::new(random.random_range(-1.2..1.2), random.random_range(-1.2..1.2));
    match random.random_range(0..100) {
        // Anything more could wander out of the test's folder, and write there.
        roll if game.screen() == Screen::Prompt
            && game.text().contains(std::path::MAIN_SEPARATOR) =>
        {
            game.keys(if roll < 50 { "\n" } else { "⎋" })
        }
        0..3 => game.wait(3.0).wait(*[0.1, 2.0, 12.0, 130.0].choose(random).unwrap()),
        3..22 => game.keys(&keys.choose(random).unwrap().to_string()),
        22..24 => game.click(MouseButton::Right),
        24..28 if at_table && game.puzzle().run().mode() == Mode::Duel => win_some_points(game),
        24..32 if at_table && game.attempt().is_impossible() => game.keys("i"),
        24..32 if at_table => game.solve(random.random_range(0..game.attempt().solutions.len())),
        32..40 if at_table && !places.is_empty() => game
            .carry(*places.choose(random).unwrap(), *places.choose(random).unwrap(), quarter)
            .let_go(),
        40..43 if at_table => game.keys("⎋"),
        _ => click_something(game, random, clicks),
    };
}

fn is_hosting(game: &Game) -> bool {
    game.app.world().contains_resource::<Hosting>()
}

/// The guests neither buzz nor say that there is no solution.
fn takes_plain_answers(setup: &Setup) -> bool {
    setup.last_step.is_none() && !setup.rules.has_impossible()
}

/// A room has a real port and a real clock, so a run that stayed in one would not repeat.
fn misbehave_outside_rooms(game: &mut Game, random: &mut Random, clicks: &mut Clicks) {
    misbehave(game, random, clicks);
    if is_hosting(game) {
        room::close(game.open(Screen::Home).app.world_mut());
    }
}

/// There is an entity for each card on the table, and for no other.
fn assert_cards_are_shown(game: &Game) {
    let is_face_up = game.puzzle().run().status().lead_in.is_none();
    let is_covered = game.get::<Typing>().is_under_way() || game.attempt().asking().is_some();
    if game.screen() == Screen::Table && is_face_up && !is_covered {
        let table = game.attempt().round.table();
        assert!((0..5).all(
            |place| game.card(place).is_some() == table.get(place).is_some_and(Option::is_some)
        ));
    }
}

#[test]
fn random_input_never_panics_loses_a_card_or_scores_a_hand_twice() {
    let number = |name, usual: u64| std::env::var(name).map_or(usual, |text| text.parse().unwrap());
    let actions = number("MONKEY_ACTIONS", effort(1_200, LONG_RUN));
    let seed = number("MONKEY_SEED", 24);
    let share = if actions < LONG_RUN { 2 } else { 1 };
    let has_met_enough = |screens: usize, modes: usize| {
        screens >= KINDS_OF_SCREEN / share && modes >= Mode::ALL.len() / share
    };
    let folder = tempfile::tempdir().unwrap();
    let (mut game, mut random) = (start(&folder), Random::seed_from_u64(seed));
    let (mut screens, mut modes) = (HashSet::new(), HashSet::new());
    let (mut ways_paid_for, mut clicks) = (HashMap::new(), Clicks::new());

    for action in 0..3 * actions {
        if action >= actions && has_met_enough(screens.len(), modes.len()) {
            break;
        }
        let (profile, score) = (game.get::<Player>().profile.clone(), game.standing().0);
        let hand = (profile.id, game.attempt().scorecard.id);
        misbehave_outside_rooms(&mut game, &mut random, &mut clicks);
        screens.insert(game.screen());
        modes.insert(game.puzzle().run().mode());
        assert_cards_are_shown(&game);
        assert!(game.entities().contains(&game.focus()), "the focus is on nothing that shows");
        assert!(game.app.world().entities().count_spawned() < 3_000, "entities are piling up");

        if game.get::<Player>().profile == profile && game.standing().0 > score {
            let ways = game.attempt().found.len();
            if let Some(paid_for) = ways_paid_for.insert(hand, ways) {
                assert!(
                    game.puzzle().run().mode() == Mode::FindAll && ways > paid_for,
                    "a hand scored twice"
                );
            }
        }
    }
    assert!(has_met_enough(screens.len(), modes.len()), "{screens:?} {modes:?}");
    assert!(
        ways_paid_for.len() as u64 > actions / 1_000,
        "only {} hands scored",
        ways_paid_for.len()
    );
}

#[test]
fn random_input_in_a_room_never_panics_or_scores_a_hand_twice() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Game::new(Launch { data_dir: Some(folder.path().into()), ..default() });
    let (mut random, mut clicks) = (Random::seed_from_u64(14), Clicks::new());
    let mut screens = HashSet::new();
    for action in 0..effort(400, 1_500) {
        if !is_hosting(&game) {
            game.open(Screen::Home)
                .press("Together")
                .press("Room")
                .seat_a_guest("Ada")
                .seat_a_guest("Ben");
        } else if game.screen() == Screen::Pupils {
            game.keys("⎋");
        } else if action % 10 == 0 && takes_plain_answers(game.get::<Hosting>().room().setup()) {
            game.solve_in_the_room();
        }
        misbehave(&mut game, &mut random, &mut clicks);
        screens.insert(game.screen());
        assert!(game.entities().contains(&game.focus()), "the focus is on nothing that shows");
        if is_hosting(&game) {
            let room = game.get::<Hosting>().room();
            let mut results = room.seats().iter().map(|seat| &seat.played);
            assert!(
                results.all(|played| played.is_sorted_by(|one, next| one.number < next.number))
            );
        }
    }
    let rooms = [Screen::RoomPlayers, Screen::RoomSetup, Screen::RoomSeat, Screen::RoomBoard];
    assert!(screens.is_superset(&rooms.into()), "{screens:?}");
}

#[test]
fn random_input_repeats_from_its_seed() {
    let run = || {
        let folder = tempfile::tempdir().unwrap();
        let (mut game, mut random) = (start(&folder), Random::seed_from_u64(7));
        let mut clicks = Clicks::new();
        let step = |_| {
            misbehave_outside_rooms(&mut game, &mut random, &mut clicks);
            game.text().replace(folder.path().to_str().unwrap(), "")
        };
        (0..effort(150, 1_000)).map(step).collect::<Vec<_>>()
    };
    assert!(run() == run());
}
