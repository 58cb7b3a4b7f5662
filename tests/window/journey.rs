//! The Journey, played by script. `JOURNEY_STOPS` sets how far (71 is all of it), and
//! `JOURNEY_PICTURES` names a folder for a picture of each screen, in the XWD format.

use std::{env, fs, path::Path};

use twentyfour::{Rules, solve_first};

use crate::desk::{Desk, Running};

/// An answer to the hand last dealt, by the simplest steps that give one.
fn answer(game: &Running) -> String {
    let log = game.log();
    let deal = log.lines().rfind(|line| line.contains("event=\"deal\"")).unwrap();
    let (cards, goal) = deal.split_once("cards=\"").unwrap().1.split_once("\" goal=").unwrap();
    let any = Rules::default().with_target(goal.trim().parse().unwrap()).unwrap();
    let whole = any.with_fractions(false).with_negatives(false);
    let rules = [whole.with_operators("+-".parse().unwrap()), whole, any];
    rules.iter().find_map(|rules| solve_first(cards.parse().unwrap(), rules)).unwrap().to_string()
}

#[test]
fn stop_after_stop_is_won_with_the_keyboard() {
    let stops: usize = env::var("JOURNEY_STOPS").map_or(3, |count| count.parse().unwrap());
    let desk = Desk::new();
    let game = desk.open(desk.game(&["--mode", "journey", "--mute"]));
    let picture = |stop: usize, name: &str| {
        if let Some(folder) = env::var_os("JOURNEY_PICTURES") {
            game.xdotool("sleep 0.7");
            let path = Path::new(&folder).join(format!("{stop:02}-{name}.xwd"));
            fs::copy(desk.path("Xvfb_screen0"), path).unwrap();
        }
    };
    for stop in 1..=stops {
        game.logs("deal", 5 * stop - 4);
        picture(stop, "table");
        for hand in 5 * stop - 4..=5 * stop {
            game.logs("deal", hand)
                .types(&format!("{}\n", answer(&game)))
                .logs("win", hand)
                .types("n");
        }
        game.logs("stop", stop);
        picture(stop, "result");
        game.types("\n");
        picture(stop + 1, "map");
        game.types(" ");
    }
    // A lesson's third star takes its own way, which the script does not know.
    let stars = |count: u8| game.log().matches(&format!("stars={count}")).count();
    assert_eq!(stars(2) + stars(3), stops);
    assert!(stars(3) >= stops.min(16));
    assert_eq!(game.count("warn") + game.count("lose"), 0);
}
