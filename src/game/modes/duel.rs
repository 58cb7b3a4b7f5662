//! Duel at the table: buzzes, points, and handing the cards back after a miss.

use bevy::prelude::*;

use super::{Bell, Session};
use crate::game::puzzle::{Puzzle, TableEvent};
use crate::game::remarks::{Remark, Warning};
use crate::game::{Phase, action::Action, player::Player, scoring::Outcome};
use crate::play::{Round, Run, Turn};
use crate::text::say;

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, (buzz, end_turn).chain().in_set(Phase::Mode));
}

fn buzz(
    mut actions: MessageReader<Action>,
    mut session: ResMut<Session>,
    mut bells: MessageWriter<Bell>,
) {
    for action in actions.read() {
        if let Action::Buzz(player) = *action
            && let Run::Duel(duel) = &mut session.run
            && duel.buzz(player)
        {
            bells.write(Bell);
        }
    }
}

fn end_turn(
    mut outcomes: MessageReader<Outcome>,
    mut session: ResMut<Session>,
    (mut puzzle, player): (ResMut<Puzzle>, Res<Player>),
    mut events: MessageWriter<TableEvent>,
    mut remarks: MessageWriter<Remark>,
    mut warnings: MessageWriter<Warning>,
) {
    let outcome = outcomes.read().last();
    let Run::Duel(duel) = &mut session.bypass_change_detection().run else { return };
    let Turn::Playing { seconds_left, .. } = duel.turn else { return };
    match outcome {
        None if seconds_left > 0.0 => return,
        Some(Outcome::Won(_)) => duel.take_hand(),
        _ => {
            let (language, number) = (player.language(), duel.miss().unwrap_or(0) + 1);
            let next = say!(
                language,
                if duel.turn == Turn::Passed { "duel-nobody-left" } else { "duel-others-may-try" }
            );
            if let Some(card) = puzzle.round.last_card() {
                let value = card.value.pretty();
                remarks.write(Remark(say!(
                    language,
                    "duel-wrong-value",
                    player = number,
                    value = value,
                    next = next
                )));
            } else {
                warnings.write(Warning(say!(
                    language,
                    "duel-out-of-time",
                    player = number,
                    next = next
                )));
            }
            // A new round, so that the next player cannot redo the last one's moves.
            puzzle.round = Round::new(puzzle.round.hand(), *puzzle.rules());
            events.write(TableEvent::Rewound);
        }
    }
    session.set_changed();
}
