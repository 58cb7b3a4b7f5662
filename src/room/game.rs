//! A match from its lobby to its end: the clock, the deals, and what the host may do.

use std::{collections::HashMap, net::IpAddr};

use serde::{Deserialize, Serialize};

use super::hands::MOST_HEATS;
use super::passwords::Lock;
use super::seat::Turn;
use super::{Candidate, Format, FoundWay, Hands, RoomEvent, Seat, SeatId, Setup};

use crate::rules::Hand;
use crate::store::Filing;

const PLAYERS_A_HEAT: usize = 6;
const MOST_FINALISTS: usize = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum MatchPhase {
    #[default]
    Lobby,
    Playing,
    /// Between hands, the ways that were found are on the board.
    Review,
    Ended,
}

/// It is stored: a field keeps its name and meaning, and a new one needs a default.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Room {
    /// Each match has its own.
    pub id: i64,
    /// Among the matches held on this computer, from 1.
    pub(super) match_number: u32,
    pub code: String,
    pub port: u16,
    /// The likeliest address, when it was last opened.
    pub(super) address: Option<IpAddr>,
    pub(super) setup: Setup,
    pub(super) phase: MatchPhase,
    pub(super) hands: Hands,
    /// The hand in play, from 0. In a race, the furthest that anyone has reached.
    pub(super) number: usize,
    pub(super) heats: usize,
    pub(super) seconds_left: f64,
    pub(super) is_paused: bool,
    pub is_locked: bool,
    pub(super) seats: Vec<Seat>,
    pub(super) seats_made: SeatId,
    /// The seats that have been freed, in that order, for the list of names.
    pub(super) freed: Vec<SeatId>,
    /// The teams' scores as the match ended, which nothing changes afterwards.
    pub(super) team_result: Option<Vec<(usize, u32)>>,
    /// The pupils of the class.
    pub(super) class_list: Vec<Candidate>,
    /// Of those who have one. They are read afresh with the list, and never kept with the room.
    #[serde(skip)]
    pub(super) locks: HashMap<i64, Lock>,
    /// Those of the hand under review.
    #[serde(skip)]
    pub(super) ways: Vec<FoundWay>,
    /// What has happened and has yet to be saved and told.
    #[serde(skip)]
    pub(super) events: Vec<RoomEvent>,
    /// Likewise, changes to the histories of these profiles.
    #[serde(skip)]
    pub(super) filings: Vec<(i64, Filing)>,
}

impl Room {
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn phase(&self) -> MatchPhase {
        self.phase
    }

    pub fn number(&self) -> usize {
        self.number
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    /// Whether cards can be played.
    pub fn is_running(&self) -> bool {
        self.phase == MatchPhase::Playing && !self.is_paused
    }

    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    pub fn seat(&self, id: SeatId) -> Option<&Seat> {
        self.seats.iter().find(|seat| seat.id == id)
    }

    /// While a hand or a race is being played.
    pub fn seconds_left(&self) -> Option<f64> {
        (self.phase == MatchPhase::Playing).then_some(self.seconds_left)
    }

    pub fn is_in_heats(&self) -> bool {
        self.setup.format == Format::Tournament && !self.is_in_final()
    }

    pub fn is_in_final(&self) -> bool {
        self.number >= self.setup.hands
    }

    /// The final has begun, and has not been called off.
    pub(super) fn has_final(&self) -> bool {
        self.is_in_final() && self.seats.iter().any(|seat| seat.is_finalist)
    }

    pub fn is_on_last_hand(&self) -> bool {
        self.number + 1 >= self.hands.count()
    }

    /// The hands in play: one, or one for each heat. A race has none that all may see.
    pub fn common_hands(&self) -> Vec<Hand> {
        let lists = match self.setup.format {
            Format::Race => 0,
            _ if self.is_in_heats() => self.heats,
            _ => 1,
        };
        (0..lists).filter_map(|heat| self.hands.get(heat, self.number)).collect()
    }

    /// It names one hand of one match, so that a late or repeated answer is not taken for the next.
    pub(super) fn turn_id(&self, number: usize) -> u32 {
        (self.id as u32).wrapping_add(number as u32)
    }

    /// It names one hand of one match in a history.
    pub(super) fn round_id(&self, number: usize) -> i64 {
        self.id.wrapping_add(number as i64)
    }

    /// `hands` must have been dealt for the room's setup.
    pub fn start(&mut self, hands: Hands) {
        if self.phase != MatchPhase::Lobby || (hands.count() == 0 && !self.setup.is_a_lesson()) {
            return;
        }
        self.hands = hands;
        self.settle_owners();
        self.heats = match (self.setup.format, self.seats.len()) {
            (Format::Tournament, players @ 4..) => {
                players.div_ceil(PLAYERS_A_HEAT).clamp(2, MOST_HEATS)
            }
            _ => 1,
        };
        // Team by team, so that every heat has some of each.
        let mut seats: Vec<_> = self.seats.iter_mut().collect();
        seats.sort_by_key(|seat| seat.team);
        for (index, seat) in seats.into_iter().enumerate() {
            seat.heat = index % self.heats;
        }
        self.deal(0);
    }

    fn deal(&mut self, number: usize) {
        self.phase = MatchPhase::Playing;
        self.number = number;
        self.is_paused = false;
        self.seconds_left = self.setup.clock_seconds();
        for index in 0..self.seats.len() {
            self.deal_to(index, number);
        }
        self.tell_of_deal();
    }

    pub(super) fn tell_of_deal(&mut self) {
        let in_heats = self.is_in_heats();
        for heat in 0..if in_heats { self.heats } else { 1 } {
            let hand = self.number + 1;
            let label = in_heats.then_some(heat + 1);
            let cards = self.hands.get(heat, self.number);
            self.events.extend(cards.map(|cards| RoomEvent::Deal { cards, hand, heat: label }));
        }
    }

    pub(super) fn deal_to(&mut self, index: usize, number: usize) {
        // Someone who joins late has no more time for a bonus than anyone else.
        let spent = match self.setup.format {
            Format::Race => 0.0,
            _ => self.setup.clock_seconds() - self.seconds_left,
        };
        let seat = &mut self.seats[index];
        seat.turn = self.hands.get(seat.heat, number).map(|hand| Turn::new(number, hand, spent));
    }

    /// The best of each heat reach the final, and the second too while that leaves it small.
    pub fn finalists_a_heat(&self) -> usize {
        (MOST_FINALISTS / self.heats.max(1)).min(2)
    }

    /// It takes a solved hand, unless nobody has one.
    fn choose_finalists(&mut self) {
        let mut places_left = [self.finalists_a_heat(); MOST_HEATS];
        let nobody_scored = self.seats.iter().all(|seat| seat.solved() == 0);
        for id in Vec::from_iter(self.ranked().iter().map(|seat| seat.id)) {
            let Some(seat) = self.seats.iter_mut().find(|seat| seat.id == id) else { continue };
            let places = &mut places_left[seat.heat % MOST_HEATS];
            seat.is_finalist = nobody_scored || (*places > 0 && seat.solved() > 0);
            *places = places.saturating_sub(1);
        }
    }

    /// Tells whether the pages have news: another phase, or the end of a go.
    pub fn pass_time(&mut self, seconds: f64) -> bool {
        let before = self.phase;
        let mut has_ended_a_go = false;
        match self.phase {
            _ if self.is_paused => {}
            MatchPhase::Playing => {
                self.seconds_left = (self.seconds_left - seconds).max(0.0);
                for seat in &mut self.seats {
                    seat.pass_time(seconds);
                }
                has_ended_a_go = self.run_calls(seconds);
                let is_time_up =
                    self.seconds_left <= 0.0 && self.seats.iter().all(|seat| seat.call().is_none());
                if self.all_are_done() || is_time_up {
                    self.end_hand();
                }
            }
            MatchPhase::Review if self.setup.review_seconds.is_some() => {
                self.seconds_left -= seconds;
                if self.seconds_left <= 0.0 || self.is_on_last_hand() {
                    self.go_on();
                }
            }
            MatchPhase::Lobby | MatchPhase::Review | MatchPhase::Ended => {}
        }
        self.phase != before || has_ended_a_go
    }

    fn all_are_done(&self) -> bool {
        // To go on without someone costs them one hand, but in a race it would cost them all.
        let is_race = self.setup.format == Format::Race;
        let mut awaited =
            self.seats.iter().filter(|seat| is_race || seat.is_waited_for()).peekable();
        !self.setup.is_a_lesson()
            && awaited.peek().is_some()
            && awaited.all(|seat| seat.open_turn().is_none())
    }

    /// A hand is not held against someone who had it for less than half its time.
    fn count_misses(&mut self) {
        let enough = f64::from(self.setup.seconds) / 2.0;
        for index in 0..self.seats.len() {
            if self.seats[index].open_turn().is_some_and(|turn| turn.seconds_seen >= enough) {
                self.close_turn(index, 0, None);
            }
            let seat = &mut self.seats[index];
            let is_away = seat.is_free() || !seat.is_waited_for();
            seat.hands_away.extend(seat.open_turn().map(|turn| turn.number).filter(|_| is_away));
        }
    }

    fn end_hand(&mut self) {
        if matches!(self.setup.format, Format::Race | Format::Practice) {
            return self.end();
        }
        self.count_misses();
        if self.is_in_heats() && self.number + 1 == self.setup.hands {
            self.choose_finalists();
        }
        self.phase = MatchPhase::Review;
        self.is_paused = false;
        self.seconds_left = self.setup.review_seconds.unwrap_or(0).into();
        self.gather_ways();
        self.events.push(RoomEvent::Review { ways: self.ways.clone() });
    }

    /// Cuts a hand or a race short, or ends a review.
    pub fn go_on(&mut self) {
        match self.phase {
            MatchPhase::Playing => self.end_hand(),
            MatchPhase::Review if self.is_on_last_hand() => self.end(),
            MatchPhase::Review => self.deal(self.number + 1),
            MatchPhase::Lobby | MatchPhase::Ended => {}
        }
    }

    /// The hand in play is counted like any other, and the standings become the result.
    pub fn end(&mut self) {
        if self.phase == MatchPhase::Ended {
            return;
        }
        if self.phase == MatchPhase::Playing {
            self.count_misses();
        }
        let is_played_out = self.phase == MatchPhase::Review && self.is_on_last_hand();
        if !is_played_out {
            self.call_off_a_blank_final();
        }
        self.phase = MatchPhase::Ended;
        self.is_paused = false;
        self.team_result = Some(self.team_scores());
        if self.setup.is_a_lesson() {
            self.events.push(RoomEvent::Summary(self.summary()));
        }
        self.events.push(RoomEvent::End { standings: self.standings(), review: self.review() });
    }

    /// A final that is cut short before any of its players has scored leaves the heats as the result.
    fn call_off_a_blank_final(&mut self) {
        if self.seats.iter().all(|seat| self.final_points(seat).unwrap_or(0) == 0) {
            for seat in &mut self.seats {
                seat.is_finalist = false;
            }
        }
    }

    pub fn pause(&mut self, paused: bool) {
        self.is_paused = paused && matches!(self.phase, MatchPhase::Playing | MatchPhase::Review);
    }

    /// With no seconds, a review lasts until the host goes on.
    pub fn review_for(&mut self, seconds: Option<u32>) {
        self.setup.review_seconds = seconds;
    }

    /// After a crash, gives the pages time to come back.
    pub fn take_up_again(&mut self) {
        const SECONDS_TO_RETURN: f64 = 15.0;
        self.gather_ways();
        // A go is not kept, so it begins again.
        for seat in self
            .seats
            .iter_mut()
            .filter(|seat| seat.open_turn().is_some() && self.setup.last_step.is_some())
        {
            seat.turn.iter_mut().for_each(|turn| turn.moves.clear());
        }
        // Earlier versions kept no list of them.
        self.free_where(Seat::is_free);
        self.seconds_left =
            self.seconds_left.max(SECONDS_TO_RETURN.min(self.setup.clock_seconds()));
    }

    /// Back to the lobby with the same players, for a new match.
    pub(super) fn play_again(&mut self, id: i64) {
        self.id = id;
        self.match_number += u32::from(self.seats.iter().any(|seat| !seat.played.is_empty()));
        self.phase = MatchPhase::Lobby;
        self.number = 0;
        self.team_result = None;
        for seat in &mut self.seats {
            seat.played.clear();
            seat.turn = None;
            seat.classwork = Default::default();
            seat.is_finalist = false;
            seat.hands_late = 0;
            seat.hands_away.clear();
            seat.came_after_end = false;
        }
    }
}
