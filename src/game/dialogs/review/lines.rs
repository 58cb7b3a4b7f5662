//! The file's rows, each with a tick and with what will become of it.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, ScrollIntoView, observe};

use super::parts::{COLUMN_WIDTH, CONTENT_WIDTH, LINE_WIDTH, MARGIN, RowTick};
use super::questions;
use super::state::{AT_ONCE, Review, Say};
use crate::game::ui::{Focus, prelude::*, set_tick};
use crate::school::import::{Fate, ImportPlan, PlannedRow, Reply, RowReply};

/// Past so many rows, only those with a question are shown.
const MOST_SHOWN: usize = 300;
const LINE_HEIGHT: f32 = 42.0;

#[derive(Component)]
pub struct Content {
    line: usize,
    shown: Option<Fate>,
}

pub fn is_shown(plan: &ImportPlan, line: usize) -> bool {
    plan.lines
        .get(line)
        .is_some_and(|shown| line < MOST_SHOWN || matches!(shown.fate, Fate::Unclear(_)))
}

pub fn shown(plan: &ImportPlan) -> impl Iterator<Item = usize> {
    (0..plan.lines.len()).filter(|&line| is_shown(plan, line)).take(2 * MOST_SHOWN)
}

pub fn spawn(table: &mut Parent, theme: &Theme, plan: &ImportPlan, height: f32) {
    let items = column(0.0).tall(height).packed();
    scroll_list(table, theme, items).with_children(|list| {
        for line in shown(plan) {
            let node = Node { border: px(1).top(), ..row(0.0).wide(LINE_WIDTH).flush().packed() };
            let rule =
                BorderColor::all(theme.palette.faint.with_alpha(theme.palette.faint.alpha() / 2.0));
            let margin = row(0.0).wide(MARGIN).tall(LINE_HEIGHT);
            let tick = (RowTick(line), theme.tick_box(), Spoken(String::new()), observe(toggle));
            let content = (Content { line, shown: None }, column(0.0).flush());
            list.spawn((node, rule, children![(margin, children![tick]), content]));
        }
    });
}

fn counts(fate: &Fate) -> bool {
    matches!(fate, Fate::Counts(_) | Fate::Unclear(_) | Fate::Waits)
}

fn toggle(
    press: On<Activate>,
    ticks: Query<&RowTick>,
    review: Res<Review>,
    mut commands: Commands,
) {
    let Ok(tick) = ticks.get(press.entity) else { return };
    let Some(line) = review.plan.lines.get(tick.0) else { return };
    let reply = if counts(&line.fate) { RowReply::Skip } else { RowReply::Keep };
    commands.trigger(Say(Reply::Rows(vec![line.key.clone()], reply)));
}

pub fn go_to_question(
    _: On<Activate>,
    ticks: Query<(Entity, &RowTick)>,
    review: Res<Review>,
    parents: Query<&ChildOf>,
    mut focus: Focus,
    mut commands: Commands,
) {
    let first = review.plan.lines.iter().position(|line| matches!(line.fate, Fate::Unclear(_)));
    if let Some((tick, _)) = ticks.iter().find(|(_, tick)| Some(tick.0) == first) {
        focus.set(tick);
        focus.reveal();
        // The question stands below the tick.
        let row = parents.iter_ancestors(tick).nth(1).unwrap_or(tick);
        commands.trigger(ScrollIntoView { entity: row });
    }
}

pub fn show(
    mut ticks: Query<(&RowTick, &mut Caption, &mut Emphasis, &mut Spoken)>,
    mut contents: Query<(Entity, &mut Content, &ChildOf)>,
    (review, theme): (Res<Review>, Res<Theme>),
    mut commands: Commands,
) {
    let mut has_changed = false;
    for (entity, mut content, row) in &mut contents {
        let Some(line) = review.plan.lines.get(content.line) else { continue };
        if content.shown.as_ref() != Some(&line.fate) {
            (content.shown, has_changed) = (Some(line.fate.clone()), true);
            let is_unclear = matches!(line.fate, Fate::Unclear(_));
            let ground =
                if is_unclear { theme.palette.accent.with_alpha(0.1) } else { Color::NONE };
            commands.entity(row.parent()).insert(BackgroundColor(ground));
            commands
                .entity(entity)
                .despawn_children()
                .with_children(|parent| fill(parent, &theme, &review, content.line));
        }
    }
    for (tick, caption, emphasis, mut spoken) in ticks.iter_mut().filter(|_| has_changed) {
        let Some(line) = review.plan.lines.get(tick.0) else { continue };
        set_tick(caption, emphasis, counts(&line.fate));
        spoken.0 = format!("{}: {}", words_of(line), line.fate.words(theme.language));
    }
}

fn words_of(line: &PlannedRow) -> String {
    let filled = line.cells.iter().filter(|cell| !cell.is_empty()).take(2 * AT_ONCE);
    Vec::from_iter(filled.map(String::as_str)).join(" ")
}

fn fill(parent: &mut Parent, theme: &Theme, review: &Review, index: usize) {
    let (line, style) = (&review.plan.lines[index], theme.body().at_most(17.0));
    let muted = style.coloured(theme.palette.muted);
    let node = Node { min_height: px(LINE_HEIGHT), ..row(8.0).padded(px(8).left()).packed() };
    parent.spawn(node).with_children(|cells| {
        for column in review.columns.shown() {
            let is_used =
                review.plan.roles.is_empty() || review.plan.columns[column].role.is_some();
            let words = line.cells.get(column).map_or("", String::as_str).replace('\n', " ");
            let words = abridged(&words, COLUMN_WIDTH - 12.0, 12.0);
            let style = if is_used && counts(&line.fate) { style } else { muted };
            cells.spawn(cell(&words, style, COLUMN_WIDTH - 8.0));
        }
        let room = CONTENT_WIDTH - 8.0 - COLUMN_WIDTH * review.columns.shown().count() as f32;
        let (words, style) = match &line.fate {
            Fate::Unclear(_) => return,
            Fate::Unreadable(cause) => (cause.clone(), style.coloured(theme.palette.warning)),
            Fate::LeftOut(_) => (theme.say("import-left-out"), muted),
            other => (other.words(theme.language), muted),
        };
        cells.spawn(cell(&abridged(&words, room, 11.0), style.at_most(16.0), room));
    });
    if let Fate::Unclear(question) = &line.fate {
        questions::spawn_for_a_line(parent, theme, question, index);
    }
}
