//! Daily: the day's five marks, and the strip that has them at the table.

mod finish;
pub mod marks;

use bevy::prelude::*;

use crate::game::frame::{Phase, Screen};
use crate::game::navigation::Go;
use crate::game::table::prelude::*;
use crate::game::ui::{Emphasis, Theme, text, triggers};
use crate::play::{Outcome, Run};
use marks::{Square, name_of_day, squares};

pub fn plugin(app: &mut App) {
    app.add_plugins((marks::plugin, finish::plugin))
        .add_systems(OnEnter(Screen::Table), fill_strip.in_set(FillTable))
        .add_systems(Update, follow_day.in_set(Phase::Narrate));
}

fn fill_strip(
    mut commands: Commands,
    strip: Single<Entity, With<Strip>>,
    theme: Res<Theme>,
    puzzle: Res<Puzzle>,
) {
    let Run::Daily(daily) = puzzle.run() else { return };
    commands.entity(*strip).with_children(|strip| {
        strip.spawn(text(&name_of_day(&daily.result, theme.language), theme.muted()));
        squares(strip, &theme, &daily.result, 36.0);
        let calendar = theme.button("daily-calendar", Emphasis::Quiet);
        strip.spawn((calendar, triggers(Go::To(Screen::Calendar))));
    });
}

fn follow_day(
    mut squares: Query<&mut Square>,
    (puzzle, theme): (Res<Puzzle>, Res<Theme>),
    mut words: ResMut<ModeWords>,
) {
    let Run::Daily(daily) = puzzle.run() else { return };
    let attempt = puzzle.attempt();
    let marks = daily.result.marks();
    let current = attempt.scorecard.daily.map(|(_, slot)| slot);
    for mut square in &mut squares {
        let slot = square.slot;
        square.set_if_neq(Square { slot, mark: marks[slot], is_current: current == Some(slot) });
    }
    let is_last = current.is_some_and(|slot| marks[slot + 1..].iter().all(|mark| !mark.is_open()));
    if is_last && matches!(attempt.outcome, Outcome::Won(_)) {
        words.advice = Some(theme.say("daily-won-last"));
    }
}
