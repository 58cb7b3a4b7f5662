//! The modes. Each decides only what is dealt, what is allowed and when it ends; all share the table.

mod daily;
mod dealing;
mod duel;
mod opening;
mod projector;
mod sprint;

use bevy::prelude::*;
use jiff::civil::Date;

pub use daily::{DailyResult, Mark, today};
pub use dealing::Deal;
pub use opening::open_session;

use super::{Phase, action::Action, frames::Pace, screens::Screen};
use crate::play::{Attempt, Dealer, Mode, Run, Standing, Turn};
use crate::solver::{Level, Technique};

pub fn plugin(app: &mut App) {
    app.add_message::<Bell>()
        .add_plugins((dealing::plugin, sprint::plugin, duel::plugin, projector::plugin))
        .add_systems(PreUpdate, run_clock.run_if(in_state(Screen::Table)).in_set(Phase::Tick))
        .add_systems(Update, keep_clock_awake.run_if(in_state(Screen::Table)));
}

#[derive(Resource)]
pub struct Session {
    pub run: Run,
    /// It also holds the house rules in force.
    pub dealer: Dealer,
    pub level: Option<Level>,
    /// With `--seed`: the seed. Such a run does not depend on what the profile played before.
    seed: Option<u64>,
    hands_dealt: u64,
}

/// A mode to begin.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Start {
    Mode(Mode),
    Daily(Date),
    Practice(Technique),
}

impl Start {
    /// The day whose hands this asks for, if it is a daily.
    fn date(self) -> Option<Date> {
        match self {
            Self::Daily(date) => Some(date),
            Self::Mode(Mode::Daily) => Some(today()),
            Self::Mode(_) | Self::Practice(_) => None,
        }
    }
}

/// A buzzer was pressed, or a clock ran out.
#[derive(Message)]
pub struct Bell;

impl Session {
    /// The technique that the hand on the table is a worked example of.
    pub fn technique_on_show(&self, attempt: &Attempt) -> Option<Technique> {
        match self.run {
            Run::Train(technique) if attempt.ledger.example => technique,
            _ => None,
        }
    }

    /// The id of the message that says why the mode does not allow `action` now.
    pub fn objection_to(&self, action: Action) -> Option<&'static str> {
        let helps = matches!(action, Action::Hint | Action::Answers | Action::ShowSteps);
        match &self.run {
            Run::Sprint(sprint) if sprint.is_out_of_time() => {
                action.touches_cards().then_some("sprint-is-over")
            }
            Run::Sprint(_) => helps.then_some("sprint-has-no-help"),
            Run::Duel(duel) => match duel.turn {
                Turn::Open | Turn::Playing { .. } if helps => Some("duel-has-no-help"),
                Turn::Open => action.touches_cards().then_some("duel-buzz-first"),
                Turn::Playing { .. } => (action == Action::Next).then_some("duel-turn-under-way"),
                Turn::TakenBy(_) | Turn::Passed => None,
            },
            _ => None,
        }
    }

    /// The natural next thing once a hand has ended: Enter does it, and its button is lit.
    pub fn way_on(&self, attempt: &Attempt) -> Option<Action> {
        let duel_hand_over = matches!(&self.run, Run::Duel(duel) if matches!(duel.turn, Turn::TakenBy(_) | Turn::Passed));
        let more_to_find =
            self.run == Run::FindAll && !attempt.found_every_way() && !attempt.ledger.peeked;
        match attempt.round.standing() {
            _ if duel_hand_over || self.run.is_over() => Some(Action::Next),
            Standing::Won if more_to_find => Some(Action::Reset),
            Standing::Won => Some(Action::Next),
            Standing::Lost => Some(Action::Undo),
            Standing::Open => None,
        }
    }
}

/// Clocks run only at the table, so any other screen is a pause that hides the cards.
fn run_clock(time: Res<Time<Real>>, mut session: ResMut<Session>) {
    let shown = |session: &Session| session.run.countdown().map(f64::ceil);
    let before = shown(&session);
    session.bypass_change_detection().run.pass_time(time.delta_secs_f64());
    if shown(&session) != before {
        session.set_changed();
    }
}

fn keep_clock_awake(session: Res<Session>, mut pace: ResMut<Pace>) {
    if session.run.countdown().is_some() {
        pace.keep_ticking();
    }
}
