//! What a room tells its host.

use serde::Serialize;

use super::{FoundWay, HandReview, Standing, Summary};
use crate::rules::Hand;

/// It is printed by `room --format json`: a name keeps its meaning for good.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "event", rename_all = "kebab-case")]
pub enum RoomEvent {
    Join {
        name: String,
    },
    Deal {
        cards: Hand,
        /// From 1.
        hand: usize,
        #[serde(skip_serializing_if = "Option::is_none")]
        heat: Option<usize>,
    },
    /// In a lesson.
    #[serde(rename = "deal")]
    OwnDeal {
        name: String,
        cards: Hand,
        target: i64,
        /// Among this pupil's, from 1.
        hand: usize,
    },
    Hint {
        name: String,
    },
    Solve {
        name: String,
        points: u32,
    },
    Review {
        ways: Vec<FoundWay>,
    },
    /// Just before a lesson's end.
    Summary(Summary),
    End {
        standings: Vec<Standing>,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        review: Vec<HandReview>,
    },
}
