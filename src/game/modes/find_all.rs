//! Find all: a slot for each way, above the cards.

use bevy::prelude::*;

use super::classic::strip_button;
use crate::game::frame::{Phase, Screen};
use crate::game::table::prelude::*;
use crate::game::ui::{Theme, WindowUnits, rounded, row, set_text, show, text, width_in_ems};
use crate::play::{Attempt, Mode, Outcome, Start};
use crate::text::say;

/// The last slot stands for all the ways that have none.
const MOST_SLOTS: usize = 10;
const EMPTY_WIDTH: f32 = 36.0;

pub fn plugin(app: &mut App) {
    let hunting = || in_mode(Mode::FindAll);
    app.add_systems(OnEnter(Screen::Table), fill_strip.in_set(FillTable).run_if(hunting()))
        .add_systems(Update, narrate.in_set(Phase::Narrate))
        .add_systems(Update, show_slots.in_set(ShowTable).run_if(hunting()));
}

#[derive(Component)]
struct Tally;

#[derive(Component)]
struct Slot(usize);

fn fill_strip(mut commands: Commands, strip: Single<Entity, With<Strip>>, theme: Res<Theme>) {
    let node = Node { width: Val::Auto, min_width: px(EMPTY_WIDTH), ..rounded(0.0, 38.0, 10.0) };
    let node = Node { padding: px(8).horizontal(), border: px(2).all(), ..node };
    commands.spawn((Tally, text("", theme.muted()), ChildOf(*strip)));
    commands.spawn((row(6.0), ChildOf(*strip))).with_children(|slots| {
        for index in 0..MOST_SLOTS {
            slots.spawn((Slot(index), node.clone(), children![text("", theme.small().bold())]));
        }
    });
    commands.spawn((strip_button("mode-classic", &theme), starts(Start::Classic), ChildOf(*strip)));
}

fn narrate(
    tally: Single<&mut Text, With<Tally>>,
    puzzle: Res<Puzzle>,
    theme: Res<Theme>,
    mut words: ResMut<ModeWords>,
) {
    let attempt = puzzle.attempt();
    let language = theme.language;
    let ways = attempt.solutions.len();
    let count = say!(language, "find-all-tally", found = attempt.found.len(), ways = ways);
    set_text(&mut tally.into_inner(), &count);
    if attempt.ways_left() > 0 {
        words.opening = Some(say!(language, "find-all-prompt", target = puzzle.target()));
    }
    let Outcome::Won(win) = attempt.outcome else { return };
    if attempt.scorecard.has_peeked() {
        return;
    }
    words.verdict = win.repeats.map(|_| theme.say("verdict-repeat"));
    words.advice = Some(match win.repeats {
        Some(index) => say!(language, "find-all-repeat", formula = attempt.found[index].0.pretty()),
        None => say!(language, "find-all-new", left = attempt.ways_left()),
    });
}

/// What each slot says: the newest ways in full while there is room, and a tick for the others.
fn slot_words(attempt: &Attempt, mut room: f32, text_size: f32) -> Vec<String> {
    let found = attempt.found.len();
    let ways = attempt.solutions.len();
    let mut words = vec!["?".to_owned(); ways.min(MOST_SLOTS)];
    room -= words.len() as f32 * (EMPTY_WIDTH + 6.0);
    for (slot, (way, _)) in words.iter_mut().zip(&attempt.found).rev() {
        let way = way.pretty().replace(' ', "");
        room -= width_in_ems(&way) * text_size + 20.0 - EMPTY_WIDTH;
        *slot = if room > 0.0 { way } else { "✓".into() };
    }
    if ways > MOST_SLOTS && found < ways {
        words[MOST_SLOTS - 1] = format!("+{}", ways - found.max(MOST_SLOTS - 1));
    }
    words
}

fn show_slots(
    mut slots: Query<(&Slot, &Children, &mut Node, &mut BackgroundColor, &mut BorderColor)>,
    mut texts: Query<(&mut Text, &mut TextColor)>,
    (puzzle, theme, canvas): (Res<Puzzle>, Res<Theme>, Res<WindowUnits>),
) {
    let attempt = puzzle.attempt();
    let palette = theme.palette;
    let words =
        slot_words(attempt, canvas.x - 190.0 - theme.body().size * 14.0, theme.small().size);
    for (&Slot(index), children, mut node, mut ground, mut rim) in &mut slots {
        show(&mut node, index < words.len());
        let Some(words) = words.get(index) else { continue };
        let Ok((mut text, mut colour)) = texts.get_mut(children[0]) else { continue };
        let is_found = !words.starts_with(['?', '+']);
        let is_repeated =
            matches!(attempt.outcome, Outcome::Won(win) if win.repeats == Some(index));
        let (fill, ink) = match is_found {
            true if is_repeated => (palette.accent, palette.on_accent),
            true => (palette.panel, palette.text),
            false => (Color::NONE, palette.muted),
        };
        set_text(&mut text, words);
        colour.set_if_neq(TextColor(ink));
        ground.set_if_neq(BackgroundColor(fill));
        rim.set_if_neq(BorderColor::all(if is_found { palette.accent } else { palette.faint }));
    }
}
