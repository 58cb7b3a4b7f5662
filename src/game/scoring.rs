//! Scoring and the round's state: win, lose, points, streak and rating, saved as they happen.

use bevy::prelude::*;

use super::puzzle::{Puzzle, TableEvent};
use super::{Phase, action::Action, modes::Session, player::Player};
use crate::play::{Attempt, Run, Standing, Win};

pub fn plugin(app: &mut App) {
    app.init_resource::<RoundState>()
        .add_message::<Outcome>()
        .add_systems(PreUpdate, (judge_last_card, settle_given_up).chain().in_set(Phase::Score))
        .add_systems(PreUpdate, follow_table.in_set(Phase::Listen));
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum RoundState {
    #[default]
    Playing,
    Won(Win),
    Lost,
    /// The game itself has played a solution to the end.
    Shown,
}

/// The player has come down to one card. By now the result is saved.
#[derive(Message, Clone, Copy, Debug)]
pub enum Outcome {
    Won(Win),
    Lost,
}

/// A hand, and the profile and mode that it counts toward.
pub struct Books<'a> {
    pub attempt: &'a mut Attempt,
    pub player: &'a mut Player,
    pub run: &'a Run,
}

impl Books<'_> {
    fn counts(&self) -> bool {
        self.run.is_personal() && !self.attempt.ledger.example
    }

    /// Moves the streak and the rating, the first time that a hand is won or given up.
    fn settle(&mut self) {
        if !self.counts() || self.attempt.ledger.settled {
            return;
        }
        let record = self.attempt.record(self.run.mode(), 0);
        // Another running copy may have moved them since they were read.
        self.player.reread_progress(self.attempt.rules());
        let progress = &mut self.player.progress;
        progress.streak = if record.solved() { progress.streak + 1 } else { 0 };
        // Flicking past a hand says nothing of skill, unless the mode chose that hand as a test.
        let browsing = matches!(self.run, Run::Classic | Run::FindAll)
            && self.attempt.is_untouched()
            && !record.saw_answers;
        if !browsing {
            progress.rating = Some(progress.rating.unwrap_or_default().after(&record));
            self.attempt.ledger.rating = progress.rating;
        }
        self.attempt.ledger.settled = true;
    }

    fn save(&self) {
        if self.counts() {
            let record = self.attempt.record(self.run.mode(), self.player.progress.streak);
            self.player.save_game(self.run, self.attempt, Some(&record));
        }
    }

    fn give_up(&mut self) {
        if !self.attempt.ledger.won && !self.run.is_over() {
            self.settle();
            self.save();
        }
    }

    /// The player has gone to another mode or hand. A daily hand waits for their return, with
    /// its hints and its time; any other that they had begun is given up.
    pub fn leave(&mut self) {
        if self.attempt.is_untouched() || self.attempt.ledger.won {
            return;
        }
        if self.attempt.ledger.daily.is_some() { self.save() } else { self.give_up() }
    }
}

fn judge_last_card(
    mut events: MessageReader<TableEvent>,
    (mut puzzle, mut player, session): (ResMut<Puzzle>, ResMut<Player>, Res<Session>),
    mut state: ResMut<RoundState>,
    mut outcomes: MessageWriter<Outcome>,
) {
    let by_player = match events.read().last() {
        Some(TableEvent::Combined(combine)) => combine.by_player,
        // With an answer on show, the move redone may be the game's own.
        Some(TableEvent::Redone(_)) => puzzle.answer.is_none(),
        _ => return,
    };
    let Some(formula) = puzzle.round.last_card().map(|card| card.formula.clone()) else { return };
    let mut books = Books { attempt: &mut puzzle, player: &mut player, run: &session.run };
    if books.attempt.round.standing() == Standing::Lost {
        books.save();
        outcomes.write(Outcome::Lost);
    } else if by_player {
        let mut win = books.attempt.credit(formula, session.run == Run::FindAll);
        if !books.counts() {
            win.points = 0;
        }
        books.settle();
        books.player.progress.score += u64::from(win.points);
        books.save();
        books.attempt.answer = None;
        *state = RoundState::Won(win);
        outcomes.write(Outcome::Won(win));
    } else {
        *state = RoundState::Shown;
    }
}

/// A look at the answers, or moving on, gives up a hand that is not yet won.
fn settle_given_up(
    mut actions: MessageReader<Action>,
    (mut puzzle, mut player, session): (ResMut<Puzzle>, ResMut<Player>, Res<Session>),
) {
    for action in actions
        .read()
        .filter(|action| matches!(action, Action::Answers | Action::Next | Action::Hint))
    {
        let mut books = Books { attempt: &mut puzzle, player: &mut player, run: &session.run };
        match action {
            // A daily hand can be dealt again, and must remember its hints even after a crash.
            Action::Hint if books.attempt.ledger.daily.is_some() => books.save(),
            Action::Hint => {}
            _ => books.give_up(),
        }
    }
}

fn follow_table(puzzle: Res<Puzzle>, mut state: ResMut<RoundState>) {
    match puzzle.round.standing() {
        Standing::Open => state.set_if_neq(RoundState::Playing),
        Standing::Lost => state.set_if_neq(RoundState::Lost),
        Standing::Won => false,
    };
}
