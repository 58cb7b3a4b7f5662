//! Copies the hand, or a daily result that gives nothing away, to the system clipboard.

use bevy::{clipboard::Clipboard, prelude::*};

use super::remarks::{Remark, Warning};
use super::{Phase, action::Action, modes::DailyResult, player::Player, puzzle::Puzzle};
use crate::text::say;

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, copy.in_set(Phase::Interpret));
}

fn copy(
    mut actions: MessageReader<Action>,
    mut clipboard: Option<ResMut<Clipboard>>,
    (puzzle, player): (Res<Puzzle>, Res<Player>),
    mut remarks: MessageWriter<Remark>,
    mut warnings: MessageWriter<Warning>,
) {
    let language = player.language();
    for action in actions.read() {
        let (text, done) = match *action {
            Action::CopyHand => {
                let hand = puzzle.round.hand().to_string();
                (hand.clone(), say!(language, "copied-hand", hand = hand))
            }
            Action::CopyDaily(date) => {
                (DailyResult::of(date, &player).to_share(language), say!(language, "copied-result"))
            }
            _ => continue,
        };
        if clipboard.as_mut().is_some_and(|clipboard| clipboard.set_text(text).is_ok()) {
            remarks.write(Remark(done));
        } else {
            warnings.write(Warning(say!(language, "copy-failed")));
        }
    }
}
