//! Playing, won and lost as states that follow the session; the streak and the score on screen.

use bevy::prelude::*;

use super::layout::ShowTable;
use super::puzzle::Puzzle;
use super::typing::{ReadTyping, Typing};
use crate::game::frame::{Phase, Screen};
use crate::game::player::Player;
use crate::game::ui::{Figure, Parent, Theme, grouped};
use crate::play::view::Showing;

pub fn plugin(app: &mut App) {
    app.init_state::<RoundState>()
        .add_computed_state::<Recapping>()
        .add_systems(PreUpdate, follow_session.after(ReadTyping).in_set(Phase::Follow))
        .add_systems(Update, show_score.in_set(ShowTable));
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct RoundState(pub Showing);

/// A win is on screen.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Recapping;

impl ComputedStates for Recapping {
    type SourceStates = (Screen, RoundState);

    fn compute(sources: Self::SourceStates) -> Option<Self> {
        (sources == (Screen::Table, RoundState(Showing::Won))).then_some(Self)
    }
}

fn follow_session(
    (puzzle, typing): (Res<Puzzle>, Res<Typing>),
    (state, mut next): (Res<State<RoundState>>, ResMut<NextState<RoundState>>),
) {
    let is_typing = typing.is_under_way() && typing.undecided().is_none();
    let now = RoundState(Showing::of(puzzle.attempt(), is_typing));
    if now != **state {
        next.set(now);
    }
}

#[derive(Component)]
enum Total {
    Streak,
    Score,
}

pub fn spawn_score(bar: &mut Parent, theme: &Theme) {
    for figure in [Total::Streak, Total::Score] {
        bar.spawn((figure, theme.figure(Figure::default(), theme.body().bold().within(110.0))));
    }
}

fn show_score(
    mut figures: Query<(&Total, &mut Figure)>,
    (puzzle, player, theme): (Res<Puzzle>, Res<Player>, Res<Theme>),
) {
    let progress = puzzle.progress();
    for (total, mut figure) in &mut figures {
        let (number, message_id) = match total {
            Total::Streak => (progress.streak.into(), "streak"),
            Total::Score if player.is_saving => (progress.score, "score"),
            Total::Score => (progress.score, "score-not-saved"),
        };
        let can_change = matches!(total, Total::Score) || puzzle.moves_the_streak();
        let value = if can_change { grouped(number) } else { String::new() };
        figure.set_if_neq(Figure::new(value, theme.say(message_id)));
    }
}
