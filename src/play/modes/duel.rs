//! Duel: the first to buzz plays the hand, and a miss lets the others try.

use serde::{Deserialize, Serialize};

use super::{ModeRules, News, OnLeaving, RunStatus};
use crate::play::{
    Attempt, Call, CallTimes, Command, Context, Denial, Event, Miss, supply::Supply,
};
use crate::solver::Level;

pub const MOST_DUELLISTS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct DuelSetup {
    pub players: usize,
    pub winning_score: u32,
    pub seconds_to_play: i32,
    /// In seconds. Below zero a player waits that long to buzz; above, they get that much more time.
    pub handicaps: [i32; MOST_DUELLISTS],
    /// With none, the level that the profile asks for.
    pub level: Option<Level>,
    /// A hand is worth its level, and not just one point.
    pub points_by_level: bool,
    /// With these, whoever buzzes names the last step first.
    pub last_step: Option<CallTimes>,
}

impl DuelSetup {
    /// A hand is worth about three points by level, so the usual score to reach changes too.
    pub fn switch_points(&mut self) {
        let usual = |by_level| Self::default().winning_score * if by_level { 3 } else { 1 };
        if self.winning_score == usual(self.points_by_level) {
            self.winning_score = usual(!self.points_by_level);
        }
        self.points_by_level = !self.points_by_level;
    }
}

impl Default for DuelSetup {
    fn default() -> Self {
        Self {
            players: 2,
            winning_score: 5,
            seconds_to_play: 10,
            handicaps: [0; MOST_DUELLISTS],
            level: None,
            points_by_level: false,
            last_step: None,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum DuelTurn {
    /// Anyone who has not missed may buzz.
    #[default]
    Open,
    Playing {
        player: usize,
        seconds_left: f64,
    },
    TakenBy(usize),
    /// Everyone missed.
    Passed,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Duel {
    pub setup: DuelSetup,
    pub scores: [u32; MOST_DUELLISTS],
    pub missed: [bool; MOST_DUELLISTS],
    pub turn: DuelTurn,
    call: Option<Call>,
    seconds_open: f64,
    abandoned: bool,
}

impl Duel {
    pub fn new(setup: DuelSetup) -> Self {
        let players = setup.players.clamp(2, MOST_DUELLISTS);
        Self { setup: DuelSetup { players, ..setup }, ..Self::default() }
    }

    fn contenders(&self) -> impl Iterator<Item = usize> {
        (0..self.setup.players).filter(|&player| !self.missed[player])
    }

    /// Seconds until the player's buzzer works. Nobody waits for players who have already missed.
    pub fn wait(&self, player: usize) -> f64 {
        let delay = |player: usize| (-self.setup.handicaps[player]).max(0);
        let shortest = self.contenders().map(delay).min().unwrap_or(0);
        (f64::from(delay(player) - shortest) - self.seconds_open).max(0.0)
    }

    /// Returns whether the buzz took the turn.
    fn buzz(&mut self, player: usize) -> bool {
        let counts = self.turn == DuelTurn::Open
            && self.champion().is_none()
            && self.contenders().any(|contender| contender == player)
            && self.wait(player) <= 0.0;
        if counts {
            let extra = self.setup.handicaps[player].max(0);
            let lengthened = |times: CallTimes| CallTimes {
                to_play: times.to_play + extra.unsigned_abs(),
                ..times
            };
            self.call = self.setup.last_step.map(lengthened).map(Call::new);
            let seconds = f64::from(self.setup.seconds_to_play + extra);
            self.turn = DuelTurn::Playing { player, seconds_left: seconds };
            self.follow_call();
        }
        counts
    }

    /// A call has a clock of its own, which takes the place of the turn's.
    fn follow_call(&mut self) {
        if let (DuelTurn::Playing { seconds_left, .. }, Some(call)) = (&mut self.turn, &self.call) {
            *seconds_left = call.seconds_left;
        }
    }

    fn name_last_step(&mut self, text: &str, attempt: &Attempt) -> Option<Event> {
        let is_named = self.call.as_mut()?.name(text, attempt.rules());
        self.follow_call();
        is_named.then_some(Event::Named)
    }

    fn run_clock(&mut self, seconds: f64) {
        if let Some(call) = &mut self.call {
            call.pass_time(seconds);
        }
        match &mut self.turn {
            DuelTurn::Open => self.seconds_open += seconds,
            DuelTurn::Playing { seconds_left, .. } => {
                *seconds_left = (*seconds_left - seconds).max(0.0)
            }
            DuelTurn::TakenBy(_) | DuelTurn::Passed => {}
        }
    }

    /// Ends the turn without a point, and returns whose it was.
    fn miss(&mut self) -> Option<usize> {
        let DuelTurn::Playing { player, .. } = self.turn else { return None };
        self.missed[player] = true;
        self.call = None;
        self.turn =
            if self.contenders().next().is_some() { DuelTurn::Open } else { DuelTurn::Passed };
        Some(player)
    }

    pub fn worth(&self, attempt: &Attempt) -> u32 {
        if self.setup.points_by_level { attempt.level_for_points().number().into() } else { 1 }
    }

    fn take_hand(&mut self, points: u32) {
        if let DuelTurn::Playing { player, .. } = self.turn {
            self.scores[player] += points;
            self.call = None;
            self.turn = DuelTurn::TakenBy(player);
        }
    }

    /// Points given by hand can bring two to the winning score together, and then it goes on.
    pub fn champion(&self) -> Option<usize> {
        let leads = |&player: &usize| {
            (0..MOST_DUELLISTS)
                .all(|other| other == player || self.scores[other] < self.scores[player])
        };
        (0..MOST_DUELLISTS)
            .find(leads)
            .filter(|&player| self.scores[player] >= self.setup.winning_score)
    }

    fn open_buzzers(&mut self) {
        *self = Self { scores: self.scores, ..Self::new(self.setup) };
    }

    fn countdown(&self) -> Option<f64> {
        match self.turn {
            DuelTurn::Playing { seconds_left, .. } => Some(seconds_left),
            DuelTurn::Open => self
                .contenders()
                .map(|player| self.wait(player))
                .filter(|&wait| wait > 0.0)
                .reduce(f64::max),
            DuelTurn::TakenBy(_) | DuelTurn::Passed => None,
        }
    }

    fn obey(&mut self, command: &Command) -> Option<Event> {
        match *command {
            Command::Buzz(player) => return self.buzz(player).then_some(Event::Buzzed),
            Command::Pass if self.turn == DuelTurn::Open => self.turn = DuelTurn::Passed,
            Command::Award { player, points } if player < self.setup.players => {
                self.scores[player] = self.scores[player].saturating_add_signed(points)
            }
            Command::EndRun => self.abandoned = true,
            _ => {}
        }
        None
    }
}

impl ModeRules for Duel {
    fn deal(&mut self, supply: &mut Supply, _: &mut Context) -> Option<Attempt> {
        if self.champion().is_some() {
            return None;
        }
        self.open_buzzers();
        Some(supply.attempt_at(self.setup.level.or(supply.level)))
    }

    fn status(&self) -> RunStatus {
        let is_decided = self.champion().is_some();
        let is_under_way = !is_decided && !self.abandoned;
        RunStatus {
            ending: is_decided.then_some(Event::DuelEnded),
            countdown: self.countdown(),
            call: self.call.clone(),
            is_hand_over: is_decided
                || matches!(self.turn, DuelTurn::TakenBy(_) | DuelTurn::Passed),
            on_leaving: if is_under_way { OnLeaving::Ask } else { OnLeaving::Forget },
            ..RunStatus::default()
        }
    }

    fn forbids(&self, command: &Command) -> Option<Denial> {
        match self.turn {
            DuelTurn::TakenBy(_) | DuelTurn::Passed => None,
            _ if command.gives_help() => Some(Denial::DuelHasNoHelp),
            DuelTurn::Open => command.moves_cards().then_some(Denial::BuzzFirst),
            DuelTurn::Playing { .. } => {
                matches!(command, Command::Next | Command::Pass).then_some(Denial::TurnUnderWay)
            }
        }
    }

    fn hear(&mut self, news: News, attempt: &Attempt, _: &mut Context) -> Option<Event> {
        match news {
            News::Seconds(seconds) => {
                self.run_clock(seconds);
                let DuelTurn::Playing { seconds_left: ..=0.0, .. } = self.turn else { return None };
                Some(Event::TurnMissed { player: self.miss()?, why: Miss::OutOfTime })
            }
            News::Command(Command::NameLastStep(text)) => self.name_last_step(text, attempt),
            News::Command(command) => self.obey(command),
            News::FirstWin => {
                self.take_hand(self.worth(attempt));
                None
            }
            News::Loss(why) => Some(Event::TurnMissed { player: self.miss()?, why: why.clone() }),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parent_and_child() -> Duel {
        Duel::new(DuelSetup {
            handicaps: [-20, 15, 0, 0],
            winning_score: 2,
            ..DuelSetup::default()
        })
    }

    #[test]
    fn a_handicap_delays_one_buzzer_and_lengthens_another_turn() {
        let mut duel = parent_and_child();
        duel.run_clock(19.0);
        assert!(!duel.buzz(0));
        assert!(duel.clone().buzz(1));
        duel.run_clock(1.0);
        assert!(duel.clone().buzz(0));
        assert!(duel.buzz(1));
        assert_eq!(duel.countdown(), Some(25.0));
    }

    #[test]
    fn a_miss_shuts_one_player_out_and_frees_the_others() {
        let mut duel = parent_and_child();
        assert!(duel.buzz(1));
        assert!(!duel.buzz(0));
        assert_eq!(duel.miss(), Some(1));
        assert!(!duel.buzz(1));
        assert!(!duel.buzz(2), "only two are playing");
        assert!(duel.buzz(0));
        duel.miss();
        assert_eq!(duel.turn, DuelTurn::Passed);
    }

    #[test]
    fn the_first_to_lead_at_the_winning_score_wins() {
        let mut duel = parent_and_child();
        for champion in [None, Some(1)] {
            duel.open_buzzers();
            duel.buzz(1);
            duel.take_hand(1);
            duel.take_hand(1);
            assert_eq!(duel.champion(), champion);
        }
        for (player, points, champion) in [(0, 2, None), (1, -9, Some(0)), (3, 9, Some(0))] {
            duel.obey(&Command::Award { player, points });
            assert_eq!(duel.champion(), champion);
        }
        assert_eq!(duel.scores, [2, 0, 0, 0]);
    }
}
