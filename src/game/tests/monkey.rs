//! Random input, on every screen and in every mode. `MONKEY_ACTIONS` sets how much.

use std::collections::{HashMap, HashSet};
use std::mem::discriminant;

use bevy::prelude::*;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::harness::{Game, in_mode};
use crate::game::{action::Action, player::Player, screens::Screen};
use crate::play::{Launch, Mode, Run};
use crate::rules::cards_in;

const KEYS: &str = "0123456789()+-*/x  \n\n\t\t←→⌫⌫⎋nrahsuymotqpzl?é";
const KINDS_OF_SCREEN: usize = 17;

fn misbehave(game: &mut Game, random: &mut Xoshiro256PlusPlus, keys: &[char]) {
    // Leaving the table is made rarer than its share of the controls, so that hands get finished.
    let stays =
        |action: &Action| !matches!(action, Action::Open(_) | Action::Next | Action::Answers);
    match random.random_range(0..100) {
        0..3 => game.wait(*[0.1, 2.0, 12.0, 130.0].choose(random).unwrap()),
        3..25 => game.keys(&keys.choose(random).unwrap().to_string()),
        25..28 if game.screen() == Screen::Table => {
            game.solve(random.random_range(0..game.puzzle().solutions.len()))
        }
        roll => {
            let at_table = game.screen() == Screen::Table;
            let mut controls = game.controls();
            controls.retain(|action| !at_table || roll > 75 || stays(action));
            game.act(*controls.choose(random).expect("every screen has a control"))
        }
    };
}

fn assert_table_holds_the_dealt_cards(game: &Game) {
    let round = &game.puzzle().round;
    let mut used = Vec::new();
    for card in round.table().iter().flatten() {
        assert_eq!(card.formula.value(round.rules()), Ok(card.value));
        used.extend(cards_in(&card.formula.to_string()));
    }
    used.sort_unstable();
    assert_eq!(used, round.hand().sorted().cards());
}

#[test]
fn random_input_never_panics_loses_a_card_or_scores_a_hand_twice() {
    let actions: u64 =
        std::env::var("MONKEY_ACTIONS").map_or(30_000, |count| count.parse().unwrap());
    let folder = tempfile::tempdir().unwrap();
    let mut game =
        Game::new(Launch { data_dir: Some(folder.path().into()), ..in_mode(Mode::Classic) });
    let mut random = Xoshiro256PlusPlus::seed_from_u64(24);
    let keys: Vec<char> = KEYS.chars().collect();
    let (mut screens, mut modes) = (HashSet::new(), HashSet::new());
    let mut ways_paid_for = HashMap::new();

    for _ in 0..actions {
        let (profile, score) = (game.get::<Player>().profile.clone(), game.standing().0);
        misbehave(&mut game, &mut random, &keys);
        screens.insert(discriminant(&game.screen()));
        modes.insert(game.session().run.mode());
        assert_table_holds_the_dealt_cards(&game);
        assert!(game.app.world().entities().count_spawned() < 1_500, "entities are piling up");

        if game.get::<Player>().profile == profile && game.standing().0 > score {
            let ways = game.puzzle().found.len();
            if let Some(paid_for) = ways_paid_for.insert(game.puzzle().ledger.id, ways) {
                assert!(
                    game.session().run == Run::FindAll && ways > paid_for,
                    "a hand scored twice"
                );
            }
        }
    }
    let player = game.get::<Player>();
    assert_eq!(
        player.store().progress(&player.profile, game.puzzle().rules()).score,
        player.progress.score
    );
    assert_eq!((screens.len(), modes.len()), (KINDS_OF_SCREEN, Mode::ALL.len()));
    assert!(
        ways_paid_for.len() as u64 > actions / 1_000,
        "only {} hands scored",
        ways_paid_for.len()
    );
}
