//! Scoring and the round's state: win, lose, points, streak and rating, saved as they happen.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::puzzle::{Puzzle, TableEvent};
use super::{Phase, action::Action, modes::Session, player::Player};
use crate::play::{Run, Standing, Win};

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

#[derive(SystemParam)]
struct Books<'w> {
    puzzle: ResMut<'w, Puzzle>,
    player: ResMut<'w, Player>,
    session: Res<'w, Session>,
}

impl Books<'_> {
    fn counts(&self) -> bool {
        self.session.run.is_personal() && !self.puzzle.ledger.example
    }

    /// Moves the streak and the rating, the first time that a hand is won or given up.
    fn settle(&mut self) {
        if !self.counts() || self.puzzle.ledger.settled {
            return;
        }
        let record = self.puzzle.record(self.session.run.mode(), 0);
        let progress = &mut self.player.progress;
        progress.played += 1;
        progress.streak = if record.solved() { progress.streak + 1 } else { 0 };
        // Flicking past a hand says nothing of skill, unless the mode chose that hand as a test.
        let browsing = matches!(self.session.run, Run::Classic | Run::FindAll)
            && self.puzzle.is_untouched()
            && !record.saw_answers;
        if !browsing {
            progress.rating = Some(progress.rating.unwrap_or_default().after(&record));
            self.puzzle.ledger.rating = progress.rating;
        }
        self.puzzle.ledger.settled = true;
    }

    fn save(&self) {
        if self.counts() {
            let record = self.puzzle.record(self.session.run.mode(), self.player.progress.streak);
            self.player.save_game(&self.session.run, &self.puzzle, Some(&record));
        }
    }
}

fn judge_last_card(
    mut events: MessageReader<TableEvent>,
    mut books: Books,
    mut state: ResMut<RoundState>,
    mut outcomes: MessageWriter<Outcome>,
) {
    let by_player = match events.read().last() {
        Some(TableEvent::Combined(combine)) => combine.by_player,
        Some(TableEvent::Redone(_)) => true,
        _ => return,
    };
    let Some(formula) = books.puzzle.round.last_card().map(|card| card.formula.clone()) else {
        return;
    };
    if books.puzzle.round.standing() == Standing::Lost {
        books.save();
        outcomes.write(Outcome::Lost);
    } else if by_player {
        let every_way = books.session.run == Run::FindAll;
        let mut win = books.puzzle.credit(formula, every_way);
        if !books.counts() {
            win.points = 0;
        }
        books.player.progress.score += u64::from(win.points);
        books.settle();
        books.save();
        books.puzzle.answer = None;
        *state = RoundState::Won(win);
        outcomes.write(Outcome::Won(win));
    } else {
        *state = RoundState::Shown;
    }
}

/// A look at the answers, or moving on, gives up a hand that is not yet won.
fn settle_given_up(mut actions: MessageReader<Action>, mut books: Books) {
    let given_up =
        actions.read().filter(|action| matches!(action, Action::Answers | Action::Next)).count()
            > 0;
    if given_up && !books.puzzle.ledger.won && !books.session.is_over() {
        books.settle();
        books.save();
    }
}

fn follow_table(puzzle: Res<Puzzle>, mut state: ResMut<RoundState>) {
    match puzzle.round.standing() {
        Standing::Open => state.set_if_neq(RoundState::Playing),
        Standing::Lost => state.set_if_neq(RoundState::Lost),
        Standing::Won => false,
    };
}
