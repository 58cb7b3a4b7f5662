//! Taking back out of a history what someone else played.

use rusqlite::{Connection, params};
use serde::{Deserialize, Serialize};

use super::records::{json, select, stored};
use crate::play::{Achievement, StopId};
use crate::rules::{Hand, Rules};

/// Part of a profile as it was before a lesson changed it. It is stored with an open room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Earlier {
    Stars(StopId, Option<u8>),
    Without(Achievement),
    Game(Option<String>),
    Rules(Rules),
}

impl Earlier {
    pub(super) fn restore(&self, db: &Connection, profile: i64) -> rusqlite::Result<usize> {
        match self {
            Self::Stars(stop, Some(stars)) => db.execute(
                "UPDATE stars SET stars = ?3 WHERE profile = ?1 AND stop = ?2",
                params![profile, stop.stop().key, stars],
            ),
            Self::Stars(stop, None) => db.execute(
                "DELETE FROM stars WHERE profile = ?1 AND stop = ?2",
                params![profile, stop.stop().key],
            ),
            Self::Without(achievement) => db.execute(
                "DELETE FROM achievements WHERE profile = ?1 AND name = ?2",
                params![profile, achievement.name()],
            ),
            Self::Game(game) => {
                db.execute("UPDATE profiles SET game = ?2 WHERE id = ?1", params![profile, game])
            }
            Self::Rules(rules) => db.execute(
                "UPDATE profiles SET settings = json_set(settings, '$.rules', json(?2)) WHERE id = ?1",
                params![profile, json(rules)],
            ),
        }
    }
}

/// It undoes what adding the record did to the totals, but not to the streak or the rating. So it is
/// for hands that touched neither, as a room's and a lesson's.
pub fn withdraw(db: &Connection, ledger: i64, round: i64) -> rusqlite::Result<usize> {
    let Some(record) = select(db, "ledger = ?1 AND round = ?2", [ledger, round])?.pop() else {
        return Ok(0);
    };
    db.execute(
        "UPDATE tallies SET hands = hands - 1 WHERE (ledger, tenths, level, technique) =
         (SELECT ledger, tenths, level, technique FROM records WHERE ledger = ?1 AND round = ?2)",
        [ledger, round],
    )?;
    db.execute(
        "UPDATE ledgers SET played = played - 1, won = won - ?2, score = score - ?3 WHERE id = ?1",
        params![ledger, record.won, record.points],
    )?;
    db.execute("DELETE FROM records WHERE ledger = ?1 AND round = ?2", [ledger, round])?;
    let cards = record.hand.sorted();
    if record.solved() && !has_solve_of(db, ledger, cards)? {
        let query = "DELETE FROM solved_hands WHERE ledger = ?1 AND sorted_cards = ?2";
        db.execute(query, params![ledger, cards.to_string()])?;
    }
    Ok(1)
}

fn has_solve_of(db: &Connection, ledger: i64, sorted_cards: Hand) -> rusqlite::Result<bool> {
    let mut query =
        db.prepare("SELECT cards FROM records WHERE ledger = ?1 AND won AND NOT saw_answers")?;
    let hands = query.query_map([ledger], |row| stored(row, 0))?;
    Ok(hands.collect::<Result<Vec<Hand>, _>>()?.iter().any(|hand| hand.sorted() == sorted_cards))
}
