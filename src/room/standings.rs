//! Who leads, and the ways that were found.

use std::cmp::Reverse;

use indexmap::IndexMap;
use serde::Serialize;

use super::{MatchPhase, Room, Seat, seat::Played};
use crate::play::view::written_steps;
use crate::rules::{Formula, Hand};
use crate::solver::{in_teaching_order, solve};
use crate::text::{Language, say};

/// It is printed by `room --format json`: a field keeps its name and meaning for good.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Standing {
    pub name: String,
    pub solved: usize,
    pub points: u32,
    /// From 1. Equal scores share one.
    pub place: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub team: Option<String>,
    /// A finalist's points in the final, which alone decide their place.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub final_points: Option<u32>,
}

/// One distinct solution, as its first finder played it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct FoundWay {
    pub cards: Hand,
    /// There are none if the hand is impossible.
    pub steps: Vec<String>,
    /// The quickest first. With none, it is the solver's.
    pub names: Vec<String>,
}

impl FoundWay {
    pub fn lines(&self, language: Language) -> Vec<String> {
        if self.steps.is_empty() {
            vec![say!(language, "technique-no-solution")]
        } else {
            self.steps.clone()
        }
    }
}

fn mean_points(members: &[&Seat], number: usize) -> f64 {
    let there = members.iter().filter(|seat| seat.counts_in(number)).count();
    let results = members.iter().filter_map(|seat| seat.result_of(number));
    f64::from(results.map(|played| played.points).sum::<u32>()) / there.max(1) as f64
}

impl Room {
    /// The hands that decide a place: a finalist's in the final once it has begun, and otherwise all.
    fn deciding_hands<'a>(&self, seat: &'a Seat) -> impl Iterator<Item = &'a Played> {
        let first = if seat.is_finalist && self.is_in_final() { self.setup.hands } else { 0 };
        seat.played.iter().filter(move |played| played.number >= first)
    }

    /// Finalists come before everyone else.
    fn score_of(&self, seat: &Seat) -> (bool, u32) {
        (seat.is_finalist, self.deciding_hands(seat).map(|played| played.points).sum())
    }

    pub(super) fn final_points(&self, seat: &Seat) -> Option<u32> {
        (seat.is_finalist && self.is_in_final()).then(|| self.score_of(seat).1)
    }

    pub(super) fn ranked(&self) -> Vec<&Seat> {
        let mut seats: Vec<_> = self.seats.iter().filter(|seat| !seat.came_after_end).collect();
        seats.sort_by_cached_key(|seat| {
            let solves = self.deciding_hands(seat).filter(|played| played.formula.is_some());
            let milliseconds = solves.map(|played| (played.seconds * 1000.0) as u64).sum::<u64>();
            (Reverse(self.score_of(seat)), milliseconds)
        });
        seats
    }

    /// Whether someone is in the final only for being quicker than another of their heat.
    pub(super) fn has_broken_a_tie(&self) -> bool {
        let (finalists, others): (Vec<_>, Vec<_>) =
            self.seats.iter().partition(|seat| seat.is_finalist);
        let mark = |seat: &&Seat| (seat.heat, seat.points());
        others.iter().any(|other| finalists.iter().map(mark).any(|own| own == mark(other)))
    }

    /// The names in each heat.
    pub fn heats(&self) -> Vec<Vec<&str>> {
        let names = |heat| {
            let seats = self.seats.iter().filter(move |seat| seat.heat == heat);
            seats.map(|seat| seat.name.as_str()).collect()
        };
        (0..self.heats).map(names).collect()
    }

    /// Every seat with its place, the best first.
    pub(super) fn placed(&self) -> Vec<(usize, &Seat)> {
        let mut last = None;
        let place = |(index, seat)| {
            let score = self.score_of(seat);
            let place =
                last.filter(|&(_, last)| last == score).map_or(index + 1, |(place, _)| place);
            last = Some((place, score));
            (place, seat)
        };
        self.ranked().into_iter().enumerate().map(place).collect()
    }

    pub(super) fn standing_of(&self, (place, seat): (usize, &Seat)) -> Standing {
        let team = self.team_of(seat).map(|team| self.setup.team_key(team).into());
        Standing {
            name: seat.name.clone(),
            solved: seat.solved(),
            points: seat.points(),
            place,
            team,
            final_points: self.final_points(seat),
        }
    }

    pub fn standings(&self) -> Vec<Standing> {
        let placed = if self.setup.is_a_lesson() { Vec::new() } else { self.placed() };
        placed.into_iter().map(|placed| self.standing_of(placed)).collect()
    }

    /// Each team with its points, the best first. A hand earns a team the mean of those who were there
    /// for it, so that a larger team gains nothing, and a latecomer costs nothing.
    pub fn team_scores(&self) -> Vec<(usize, u32)> {
        if let Some(result) = &self.team_result {
            return result.clone();
        }
        let score = |team| {
            let members: Vec<_> = self.seats.iter().filter(|seat| seat.team == team).collect();
            let means = (0..self.hands.count()).map(|number| mean_points(&members, number));
            (!members.is_empty()).then(|| (team, means.sum::<f64>().round() as u32))
        };
        let mut scores: Vec<_> = (0..self.setup.team_count()).filter_map(score).collect();
        scores.sort_by_key(|&(_, points)| Reverse(points));
        scores
    }

    /// For each hand in play, its ways with the most finders first. Never for a player's page.
    pub fn ways(&self) -> &[FoundWay] {
        &self.ways
    }

    pub(super) fn gather_ways(&mut self) {
        let mut hands =
            if self.phase == MatchPhase::Review { self.common_hands() } else { Vec::new() };
        hands.sort();
        hands.dedup();
        self.ways = hands.into_iter().flat_map(|hand| self.ways_to(hand)).collect();
    }

    fn ways_to(&self, cards: Hand) -> Vec<FoundWay> {
        let rules = self.setup.rules;
        let results =
            self.seats.iter().filter_map(|seat| Some((seat, seat.result_of(self.number)?)));
        let mut solves: Vec<_> = results
            .filter(|(_, played)| played.hand == cards && played.formula.is_some())
            .collect();
        solves.sort_by(|(_, one), (_, other)| one.seconds.total_cmp(&other.seconds));
        let mut ways = IndexMap::new();
        for (seat, played) in solves {
            let first = || {
                let steps = seat.turn.iter().flat_map(|turn| written_steps(&turn.round(rules)));
                FoundWay { cards, steps: steps.collect(), names: Vec::new() }
            };
            ways.entry(played.way).or_insert_with(first).names.push(seat.name.clone());
        }
        let mut ways: Vec<FoundWay> = ways.into_values().collect();
        ways.sort_by_key(|way| Reverse(way.names.len()));
        if ways.is_empty() {
            let answer =
                solve(cards, &rules).first().map(|answer| in_teaching_order(answer, &rules));
            let steps = answer.iter().flat_map(Formula::steps).map(|step| step.pretty()).collect();
            ways.push(FoundWay { cards, steps, names: Vec::new() });
        }
        ways
    }
}
