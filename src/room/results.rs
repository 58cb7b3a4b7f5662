//! Matches as a table: a row for each hand that each player played.

use jiff::{Timestamp, tz::TimeZone};
use serde_json::{Value, json};

use super::Room;
use crate::school::ReportTable;
use crate::text::Language;

const COLUMNS: &[&str] = &[
    "date",
    "format",
    "class",
    "place",
    "name",
    "team",
    "total_solved",
    "total_points",
    "final_points",
    "hand",
    "cards",
    "solved",
    "seconds",
    "points",
    "formula",
    "match",
    "team_place",
    "team_points",
];

/// Someone who played no hand still has a row.
pub fn results_table<'a>(rooms: impl IntoIterator<Item = (Timestamp, &'a Room)>) -> ReportTable {
    let mut rows = Vec::new();
    for (at, room) in rooms {
        let date = TimeZone::system().to_datetime(at).strftime("%Y-%m-%d %H:%M").to_string();
        let teams = room.team_rows(None, Language::English);
        for (place, seat) in room.placed() {
            let standing = room.standing_of((place, seat));
            let totals = [
                json!(date),
                json!(room.setup.format),
                json!(room.class_of(seat)),
                json!(place),
                json!(standing.name),
                json!(standing.team),
                json!(standing.solved),
                json!(standing.points),
                json!(standing.final_points),
            ];
            let hands = seat.played.iter().map(|played| {
                [
                    json!(played.number + 1),
                    json!(played.hand.to_string()),
                    json!(played.formula.is_some()),
                    json!((played.seconds * 10.0).round() / 10.0),
                    json!(played.points),
                    json!(played.formula),
                ]
            });
            let team = teams.iter().find(|row| row.team == Some(seat.team));
            let of_match = [
                json!(room.match_number),
                json!(team.map(|row| row.place)),
                json!(team.map(|row| row.points)),
            ];
            let none = seat.played.is_empty().then_some([const { Value::Null }; 6]);
            rows.extend(hands.chain(none).map(|hand| [&totals[..], &hand, &of_match].concat()));
        }
    }
    ReportTable { columns: COLUMNS, rows }
}
