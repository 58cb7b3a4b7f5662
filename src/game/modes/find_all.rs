//! Find all: the ways found so far, above the cards.

use bevy::prelude::*;

use crate::game::frame::{Phase, Screen};
use crate::game::table::layout::{FillTable, ShowTable, Strip};
use crate::game::table::{narrator::ModeWords, puzzle::Puzzle};
use crate::game::ui::{Canvas, Theme, row, set_text, show, text, width_in_ems};
use crate::play::{Outcome, Run};
use crate::text::say;

/// More would not fit in any window of a usual shape.
const MOST_CHIPS: usize = 8;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Table), fill_strip.in_set(FillTable))
        .add_systems(Update, (narrate.in_set(Phase::Narrate), show_chips.in_set(ShowTable)));
}

#[derive(Component)]
struct Tally;

/// Shows a way that was found this many ways ago.
#[derive(Component)]
struct Chip(usize);

fn fill_strip(
    mut commands: Commands,
    strip: Single<Entity, With<Strip>>,
    theme: Res<Theme>,
    puzzle: Res<Puzzle>,
) {
    if let Run::FindAll(_) = puzzle.run() {
        commands.entity(*strip).with_children(|strip| {
            strip.spawn((Tally, text("", theme.muted())));
            for age in (0..MOST_CHIPS).rev() {
                let ground = theme.panel(Node { padding: UiRect::axes(px(10), px(7)), ..row(0.0) });
                strip.spawn((Chip(age), ground, text("", theme.small().bold())));
            }
        });
    }
}

fn narrate(
    tally: Single<&mut Text, With<Tally>>,
    puzzle: Res<Puzzle>,
    theme: Res<Theme>,
    mut words: ResMut<ModeWords>,
) {
    let (attempt, language) = (puzzle.attempt(), theme.language);
    let count = say!(
        language,
        "find-all-tally",
        found = attempt.found.len(),
        ways = attempt.solutions.len()
    );
    set_text(&mut tally.into_inner(), &count);
    if attempt.ways_left() > 0 {
        words.opening = Some(say!(language, "find-all-prompt", target = puzzle.target()));
    }
    let (Outcome::Won(win), false) = (&attempt.outcome, attempt.scorecard.peeked) else { return };
    words.verdict = win.repeats.map(|_| theme.say("verdict-repeat"));
    words.advice = Some(match win.repeats {
        Some(index) => say!(language, "find-all-repeat", formula = attempt.found[index].0.pretty()),
        None => say!(language, "find-all-new", left = attempt.ways_left()),
    });
}

fn show_chips(
    mut chips: Query<(&Chip, &mut Text, &mut TextColor, &mut Node)>,
    (puzzle, theme, canvas): (Res<Puzzle>, Res<Theme>, Res<Canvas>),
) {
    let (attempt, palette) = (puzzle.attempt(), theme.palette);
    let mut room = canvas.x - 60.0 - theme.body().size * 15.0;
    let newest_first =
        attempt.found.iter().map(|(way, _)| way.pretty().replace(' ', "")).enumerate().rev();
    let fits = |(_, way): &(usize, String)| {
        room -= width_in_ems(way) * theme.small().size + 32.0;
        room > 0.0
    };
    let shown: Vec<_> = newest_first.take_while(fits).collect();
    for (&Chip(age), mut text, mut colour, mut node) in &mut chips {
        show(&mut node, age < shown.len());
        let Some((index, way)) = shown.get(age) else { continue };
        let is_repeated =
            matches!(attempt.outcome, Outcome::Won(win) if win.repeats == Some(*index));
        set_text(&mut text, way);
        colour.set_if_neq(TextColor(if is_repeated { palette.accent_ink } else { palette.text }));
    }
}
