//! The grid of number facts, an operator at a time.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use accesskit::Role;
use bevy::prelude::*;

use super::frame::SWITCH_HEIGHT;
use crate::game::frame::{Phase, Screen};
use crate::game::player::Knowledge;
use crate::game::ui::{
    SpokenAs, TabPanel, Tabs, TextStyle, opens_tab, prelude::*, sheet_is_stale, tabs_plugin,
};
use crate::play::{Fact, FactStanding, Learner, Skill};
use crate::rules::Operator;
use crate::text::say;

const NUMBERS: RangeInclusive<u32> = 2..=10;
const CELL: Vec2 = Vec2::new(39.0, 33.0);
const CELL_GAP: f32 = 3.0;
const GRID_WIDTH: f32 = 10.0 * (CELL.x + CELL_GAP) - CELL_GAP;
const MOST_LISTED: usize = 4;
const LEGEND: [FactStanding; 5] = [
    FactStanding::Quick,
    FactStanding::Right,
    FactStanding::Unsure,
    FactStanding::Weak,
    FactStanding::NotMet,
];

pub fn plugin(app: &mut App) {
    let choose = open_the_most_telling.run_if(resource_exists_and_changed::<Knowledge>);
    let is_stale = sheet_is_stale::<Table>.or_eager(resource_exists_and_changed::<Knowledge>);
    let fill = fill_grid.run_if(is_stale).run_if(in_state(Screen::Progress));
    app.add_plugins(tabs_plugin::<Table>)
        .add_systems(PreUpdate, choose.in_set(Phase::Follow))
        .add_systems(Update, fill.in_set(Phase::Show));
}

/// The operator whose facts are on show.
#[derive(Resource, Clone, Copy, PartialEq)]
struct Table(Operator);

impl Default for Table {
    fn default() -> Self {
        Self(Operator::Add)
    }
}

impl Tabs for Table {
    const ALL: &[(Self, &str)] = &[
        (Self(Operator::Add), "operator-add"),
        (Self(Operator::Subtract), "operator-subtract"),
        (Self(Operator::Multiply), "operator-multiply"),
        (Self(Operator::Divide), "operator-divide"),
    ];
    const OPEN: Emphasis = Emphasis::Normal;
}

/// The grid with the most facts to learn, then with the most in doubt, and then with the most met.
fn open_the_most_telling(mut table: ResMut<Table>, knowledge: Res<Knowledge>) {
    let rank = |&operator: &Operator| {
        let count = |standing| count_in_grid(&knowledge.learner, operator, standing);
        let known = count(FactStanding::Quick) + count(FactStanding::Right);
        Reverse((count(FactStanding::Weak), count(FactStanding::Unsure), known))
    };
    *table = Operator::ALL.into_iter().min_by_key(rank).map(Table).unwrap_or_default();
}

pub fn spawn_facts(parent: &mut Parent, theme: &Theme, size: Vec2) {
    let node = column(4.0).wide(size.x).tall(size.y).padded(px(8).vertical()).packed();
    parent.spawn(theme.panel(node)).with_children(|panel| {
        panel.spawn(row(4.0).wide(GRID_WIDTH)).with_children(|header| spawn_header(header, theme));
        panel.spawn((TabPanel, column(4.0).growing().spread()));
    });
}

fn spawn_header(header: &mut Parent, theme: &Theme) {
    let title = theme.heading().at_most(theme.by_text_size(21.0, 28.0)).within(215.0);
    header.spawn((text(&theme.say("progress-facts"), title), Node::DEFAULT.growing()));
    for &(table, message_id) in Table::ALL {
        let sign = CaptionPart::Label.text(theme.heading().at_most(24.0));
        header.spawn((
            control(Emphasis::Quiet, rounded(44.0, SWITCH_HEIGHT, 12.0)),
            Caption::new(table.0.symbol()),
            Spoken(theme.say(message_id)),
            opens_tab(table),
            children![sign],
        ));
    }
}

fn fill_grid(
    mut commands: Commands,
    panel: Single<Entity, With<TabPanel>>,
    (knowledge, table, theme): (If<Res<Knowledge>>, Res<Table>, Res<Theme>),
) {
    let learner = &knowledge.learner;
    commands.entity(*panel).despawn_children().with_children(|panel| {
        spawn_grid(panel, &theme, learner, table.0);
        spawn_note(panel, &theme, learner, table.0);
        spawn_legend(panel, &theme);
    });
}

/// It is one stop for the focus. A screen reader finds each cell inside it.
fn spawn_grid(panel: &mut Parent, theme: &Theme, learner: &Learner, operator: Operator) {
    let name = SpokenAs(Role::Group, counts_in_words(theme, learner, operator));
    panel.spawn((column(CELL_GAP), Focusable, name)).with_children(|grid| {
        spawn_column_heads(grid, theme, operator);
        for number in NUMBERS {
            spawn_row(grid, theme, learner, operator, number);
        }
    });
}

/// A cell of − or ÷ holds the number to start from, so its heads finish the fact: 56, ÷ 7, = 8.
fn spawn_column_heads(grid: &mut Parent, theme: &Theme, operator: Operator) {
    let equals = if operator.commutes() { "" } else { "=" };
    let mut heads = grid.spawn(row(CELL_GAP));
    heads.with_child(head(theme, ""));
    for number in NUMBERS {
        heads.with_child(head(theme, &format!("{equals}{number}")));
    }
}

fn spawn_row(grid: &mut Parent, theme: &Theme, learner: &Learner, operator: Operator, number: u32) {
    let sign = operator.symbol();
    let name =
        if operator.commutes() { format!("{number}{sign}") } else { format!("{sign}{number}") };
    let mut cells = grid.spawn(row(CELL_GAP));
    cells.with_child(head(theme, &name));
    for fact in facts_in_row(operator, number) {
        let standing = learner.fact(fact);
        let shown = if operator.commutes() { fact.result() } else { fact.operands()[0] };
        let spoken = Spoken(format!("{}: {}", fact.pretty(), standing.title(theme.language)));
        cells.with_child((tile(theme, standing, &shown.to_string(), CELL), spoken));
    }
}

fn head(theme: &Theme, words: &str) -> impl Bundle + use<> {
    let words = text(words, small_print(theme).within(CELL.x));
    (row(0.0).wide(CELL.x).tall(20.0), Unspoken, children![words])
}

/// Each standing has a shape of its own: solid, hollow, with a question mark, ringed, or blank.
fn tile(theme: &Theme, standing: FactStanding, number: &str, size: Vec2) -> impl Bundle + use<> {
    let palette = theme.palette;
    let (fill, rim, ink) = match standing {
        FactStanding::Quick => (palette.known, None, palette.on_accent),
        FactStanding::Right => (Color::NONE, Some(palette.known), palette.text),
        FactStanding::Unsure => (Color::NONE, Some(palette.to_learn), palette.text),
        FactStanding::Weak => (palette.to_learn, Some(palette.text), palette.on_accent),
        FactStanding::NotMet => (palette.faint.with_alpha(0.3), None, Color::NONE),
    };
    let words = match standing {
        FactStanding::NotMet => String::new(),
        FactStanding::Unsure => format!("{number}?"),
        _ => number.into(),
    };
    let radius = if standing == FactStanding::Weak { size.y / 2.0 } else { size.y / 5.0 };
    let border = if rim.is_some() { px(2).all() } else { UiRect::ZERO };
    let largest = theme.by_text_size(17.0, 19.0).min(size.y * 0.7);
    let style = theme.body().bold().coloured(ink).at_most(largest);
    let words = text(&words, style.within(size.x - 2.0));
    let node = Node { border, ..rounded(size.x, size.y, radius) };
    (node, BackgroundColor(fill), BorderColor::all(rim.unwrap_or(Color::NONE)), children![words])
}

fn spawn_legend(panel: &mut Parent, theme: &Theme) {
    let lines = Node { row_gap: px(2), ..row(14.0).wide(350.0).wrapping() };
    let mut legend = panel.spawn((lines, Unspoken));
    for standing in LEGEND {
        let sample = tile(theme, standing, "", Vec2::splat(18.0));
        let name = text(&standing.title(theme.language), small_print(theme));
        legend.with_child((row(5.0), children![sample, name]));
    }
}

/// The weak facts that no grid has room for, or else how to fill a grid that is empty.
fn spawn_note(panel: &mut Parent, theme: &Theme, learner: &Learner, operator: Operator) {
    let mut outside = weak_facts(learner);
    outside.retain(|fact| !facts_in_grid(fact.operator()).contains(fact));
    outside.sort_by_key(|fact| fact.operator() != operator);
    let style = small_print(theme).within(GRID_WIDTH);
    if !outside.is_empty() {
        let listed: Vec<_> = outside.iter().take(MOST_LISTED).map(|fact| fact.pretty()).collect();
        let more = outside.len() - listed.len();
        let facts = listed.join(&theme.say("list-comma"));
        let note = say!(theme.language, "progress-also-to-learn", facts = facts, more = more);
        panel.spawn(text(&note, style.bold().coloured(theme.palette.warning)));
    } else if learner.facts().next().is_none() {
        panel.spawn(text(&theme.say("progress-no-facts"), style.coloured(theme.palette.text)));
    }
}

fn small_print(theme: &Theme) -> TextStyle {
    theme.small().at_most(theme.by_text_size(15.0, 19.0))
}

fn counts_in_words(theme: &Theme, learner: &Learner, operator: Operator) -> String {
    let counts = LEGEND.map(|standing| {
        let count = count_in_grid(learner, operator, standing);
        format!("{}: {count}", standing.title(theme.language))
    });
    counts.join(&theme.say("list-comma"))
}

fn count_in_grid(learner: &Learner, operator: Operator, standing: FactStanding) -> usize {
    facts_in_grid(operator).into_iter().filter(|&fact| learner.fact(fact) == standing).count()
}

fn facts_in_row(operator: Operator, row: u32) -> impl Iterator<Item = Fact> {
    NUMBERS.filter_map(move |column| Fact::in_table(operator, row, column))
}

fn facts_in_grid(operator: Operator) -> BTreeSet<Fact> {
    NUMBERS.flat_map(|row| facts_in_row(operator, row)).collect()
}

fn weak_facts(learner: &Learner) -> Vec<Fact> {
    let as_fact = |skill| match skill {
        Skill::Fact(fact) => Some(fact),
        Skill::Idea(_) => None,
    };
    learner.weaknesses().into_iter().filter_map(as_fact).collect()
}
