//! What the game holds on to as hands go by.

use bevy::{prelude::*, text::FontAtlasSet};

use super::harness::Game;
use crate::tests::effort;

/// `FLAT_HANDS` sets how many hands are played.
#[test]
fn entities_and_glyph_atlases_do_not_pile_up() {
    let hands: usize =
        std::env::var("FLAT_HANDS").map_or(effort(15, 60), |count| count.parse().unwrap());
    let mut game = Game::holding("1 2 3 4");
    let mut play = |hands: usize| {
        for _ in 0..hands {
            game.press("NEXT").press("HINT").press("ANSWERS").press("STEPS");
            game.wait(2.0).wait(2.0).wait(2.0).solve(0).wait(2.0);
        }
        let world = game.keys("o1234\n").wait(1.0).wait(1.0).wait(1.0).app.world();
        (world.entities().count_spawned(), world.resource::<Assets<Image>>().len())
    };
    let (early, late) = (play(40), play(hands));
    println!("entities and images: {early:?} after 40 hands, {late:?} after {hands} more");
    assert_eq!(late.0, early.0);
    // A long formula can still call for a type size that no earlier one did.
    assert!(late.1 <= early.1 + 4, "{early:?} became {late:?}");
}

#[test]
fn the_tables_text_goes_into_the_small_atlases() {
    let game = Game::holding("1 2 3 4");
    let atlases: Vec<_> = game.get::<FontAtlasSet>().values().flatten().collect();
    assert!(atlases.len() > 4);
    assert!(atlases.iter().all(|atlas| atlas.texture_atlas.size.x < 512 && !atlas.glyph_to_atlas_index.is_empty()));
}
