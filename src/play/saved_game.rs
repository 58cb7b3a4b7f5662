//! The table as it is stored between launches. A field keeps its name and meaning for good.

use serde::{Deserialize, Serialize};

use super::{Attempt, Ledger, Move, Run};
use crate::rules::{Hand, Rules};

#[derive(Serialize, Deserialize)]
struct SavedGame {
    run: Run,
    hand: Hand,
    rules: Rules,
    moves: Vec<Move>,
    ledger: Ledger,
    found: Vec<String>,
}

/// `None` for the modes that are never stored.
pub fn save_game(run: &Run, attempt: &Attempt) -> Option<String> {
    let game = SavedGame {
        run: run.clone(),
        hand: attempt.round.hand(),
        rules: *attempt.rules(),
        moves: attempt.round.moves().to_vec(),
        ledger: attempt.ledger.clone(),
        found: attempt.found.iter().map(ToString::to_string).collect(),
    };
    serde_json::to_string(&game).ok()
}

/// `None` when the text is not a game that can be played.
pub fn restore_game(json: &str) -> Option<(Run, Attempt)> {
    let game: SavedGame = serde_json::from_str(json).ok()?;
    let mut attempt = Attempt::new(game.hand, game.rules)?;
    for played in game.moves {
        attempt.round.play(played).ok()?;
    }
    attempt.ledger = game.ledger;
    attempt.found = game.found.iter().filter_map(|text| text.parse().ok()).collect();
    Some((game.run, attempt))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::Duel;

    const FIRST_FORMAT: &str = concat!(
        r#"{"run":{"daily":"2026-12-25"},"hand":[3,3,8,8],"rules":{"target":24,"operators":"+-*/","#,
        r#""fractions":true,"negatives":true,"lowest":1,"highest":10,"cards":4},"#,
        r#""moves":[{"left":2,"operator":"divide","right":1}],"ledger":{"id":7,"daily":["2026-12-25",4],"#,
        r#""example":false,"seconds":12.5,"hints":1,"peeked":false,"forfeited":false,"won":true,"#,
        r#""points":375,"settled":true,"rating":{"value":1500.0,"deviation":90.0}},"found":["8/(3-8/3)"]}"#,
    );

    #[test]
    fn a_game_in_the_first_format_comes_back_whole() {
        let (run, attempt) = restore_game(FIRST_FORMAT).unwrap();
        assert_eq!(attempt.round.card(1).unwrap().value.to_string(), "8/3");
        assert_eq!(save_game(&run, &attempt).unwrap(), FIRST_FORMAT);
        assert_eq!(save_game(&Run::Duel(Duel::default()), &attempt), None);
    }

    #[test]
    fn a_game_that_cannot_be_played_is_dropped() {
        for (good, bad) in [(r#""left":2"#, r#""left":9"#), ("[3,3,8,8]", "[1,1,1,1]"), ("{", "")] {
            assert!(restore_game(&FIRST_FORMAT.replace(good, bad)).is_none(), "{bad}");
        }
    }
}
