//! The collection: every hand of the house rules as a wall of cards, a level at a time. A click plays one.

use std::collections::HashMap;

use bevy::ui_widgets::{Activate, Button, observe};
use bevy::{picking::hover::Hovered, prelude::*};

use super::frame::{GAP, ProgressPage, read_afresh, spawn_switch};
use crate::game::frame::{Phase, Screen};
use crate::game::player::Player;
use crate::game::table::{card_picture::suits_of, errand::TryHand, offer::Shelf, puzzle::Puzzle};
use crate::game::ui::{TabPanel, Tabs, prelude::*, sheet_is_stale, tabs_plugin};
use crate::play::CatalogueHand;
use crate::rules::{Hand, Rules};
use crate::store::Collected;
use crate::text::say;

const COLUMNS: usize = 8;
const ROWS: usize = 3;
const HANDS_A_PAGE: usize = COLUMNS * ROWS;
const CARD: Vec2 = Vec2::new(100.0, 126.0);

pub fn plugin(app: &mut App) {
    let is_stale = sheet_is_stale::<Tab>
        .or_eager(resource_changed::<Leaf>)
        .or_eager(resource_changed::<Shelf>)
        .or_eager(resource_exists_and_changed::<Solved>);
    let fill = fill_wall.run_if(is_stale).run_if(in_state(Screen::Collection));
    app.add_plugins(tabs_plugin::<Tab>)
        .init_resource::<Leaf>()
        .add_systems(OnEnter(Screen::Collection), (read_solved, spawn_page))
        .add_systems(Update, fill.in_set(Phase::Show));
}

/// A level's number.
#[derive(Resource, Clone, Copy, PartialEq)]
struct Tab(u8);

impl Default for Tab {
    fn default() -> Self {
        Self(1)
    }
}

impl Tabs for Tab {
    const ALL: &[(Self, &str)] = &[
        (Self(1), "level-1"),
        (Self(2), "level-2"),
        (Self(3), "level-3"),
        (Self(4), "level-4"),
        (Self(5), "level-5"),
    ];
    const OPEN: Emphasis = Emphasis::Normal;
}

/// The page that each level is open at, from 0. It goes round, past either end.
#[derive(Resource, Default)]
struct Leaf(HashMap<u8, isize>);

#[derive(Resource)]
struct Solved(HashMap<Hand, Collected>);

#[derive(Component)]
struct Tally;

fn read_solved(mut commands: Commands, player: Res<Player>, puzzle: Res<Puzzle>) {
    let read_collection = player.read_collection(*puzzle.house_rules());
    read_afresh(&mut commands, move || Solved(read_collection()));
}

fn spawn_page(mut page: ProgressPage) {
    page.spawn(|body, theme| {
        spawn_switch::<Tab>(body, theme, ROWS as f32 * (CARD.y + GAP) - GAP);
        let arrow = |sign: &str, message_id: &str, by: isize| {
            let turn = move |_: On<Activate>, tab: Res<Tab>, mut leaf: ResMut<Leaf>| {
                *leaf.0.entry(tab.0).or_default() += by
            };
            let button = theme.labelled_button(sign, Emphasis::Normal);
            (button, Spoken(theme.say(message_id)), observe(turn))
        };
        let tally =
            (row(0.0).wide(600.0), children![(Tally, text("", theme.muted().within(600.0)))]);
        let earlier = arrow("‹", "collection-earlier", -1);
        body.spawn((row(12.0), children![earlier, tally, arrow("›", "collection-later", 1)]));
    });
}

fn fill_wall(
    mut commands: Commands,
    (sheet, tally): (Single<Entity, With<TabPanel>>, Single<&mut Text, With<Tally>>),
    (shelf, solved, puzzle): (Res<Shelf>, If<Res<Solved>>, Res<Puzzle>),
    (tab, leaf, theme): (Res<Tab>, Res<Leaf>, Res<Theme>),
) {
    let Some(catalogue) = shelf.catalogue(&puzzle) else { return };
    let Solved(solved) = &**solved;
    let hands: Vec<_> =
        catalogue.hands.iter().flatten().filter(|listed| listed.level.number() == tab.0).collect();
    let pages = hands.len().div_ceil(HANDS_A_PAGE).max(1);
    let page = leaf.0.get(&tab.0).map_or(0, |page| page.rem_euclid(pages as isize) as usize);
    let count = hands.iter().filter(|listed| solved.contains_key(&listed.hand)).count();
    let words = say!(
        theme.language,
        "collection-tally",
        solved = count,
        all = hands.len(),
        page = page + 1,
        pages = pages
    );
    set_text(&mut tally.into_inner(), if hands.is_empty() { "" } else { &words });
    commands.entity(*sheet).despawn_children().with_children(|sheet| {
        if hands.is_empty() {
            let why =
                if catalogue.hands.is_some() { "collection-none" } else { "collection-too-many" };
            sheet.spawn(theme.paragraph(&theme.say(why), theme.muted()));
        }
        let wall = row(GAP).wide(COLUMNS as f32 * (CARD.x + GAP) + GAP).wrapping().packed();
        sheet.spawn(wall).with_children(|wall| {
            for listed in hands.into_iter().skip(page * HANDS_A_PAGE).take(HANDS_A_PAGE) {
                spawn_card(wall, &theme, (listed, catalogue.rules), solved.get(&listed.hand));
            }
        });
    });
}

/// It is grey until it is solved, and gold once every way is found.
fn spawn_card(
    wall: &mut Parent,
    theme: &Theme,
    (listed, rules): (&CatalogueHand, Rules),
    solved: Option<&Collected>,
) {
    let palette = theme.palette;
    let found = solved.map_or(0, |solved| solved.ways.min(listed.ways));
    let ways = say!(theme.language, "collection-ways", found = found, ways = listed.ways);
    let (paper, rim) = match solved {
        Some(_) if found == listed.ways => (palette.accent, palette.accent_hover),
        Some(_) => (palette.card_top, palette.accent),
        None => (palette.grey_card, palette.faint),
    };
    let tally = format!("{found}/{}", listed.ways);
    let (state, note) = match solved.map(|solved| clock_text(solved.best_seconds)) {
        Some(time) => {
            (format!("{}, {time}", theme.say("mark-solved")), format!("✓ {tally} · {time}"))
        }
        None => (theme.say("collection-unsolved"), tally),
    };
    let shape = Node { border: px(3).all(), ..column(2.0).wide(CARD.x).tall(CARD.y) };
    let look = (Node { border_radius: BorderRadius::all(px(12)), ..shape }, BackgroundColor(paper));
    let input = (Button, Hovered::default(), Pickable::default(), Focusable);
    let spoken = Spoken(format!("{}: {state}, {ways}", listed.hand));
    let play = triggers(TryHand(listed.hand, rules));
    wall.spawn((look, BorderColor::all(rim), input, spoken, play)).with_children(|card| {
        spawn_numbers(card, theme, listed.hand, solved.is_some());
        card.spawn(text(
            &note,
            theme.small().at_most(15.0).coloured(palette.ink).within(CARD.x - 8.0),
        ));
    });
}

/// Two to a row, each with a suit.
fn spawn_numbers(card: &mut Parent, theme: &Theme, hand: Hand, is_in_colour: bool) {
    let height = if hand.cards().len() > 4 { 30.0 } else { 45.0 };
    card.spawn(row(0.0).wide(CARD.x - 8.0).wrapping()).with_children(|numbers| {
        for (number, suit) in
            hand.cards().iter().zip(suits_of(hand, hand.cards().iter().sum::<u32>().into()))
        {
            let ink = if is_in_colour { suit.ink(theme) } else { theme.palette.ink };
            let style = theme.heading().at_most(height * 0.64).coloured(ink).within(35.0);
            let parts = children![text(&number.to_string(), style), suit.pip(ink, 11.0)];
            numbers.spawn((row(1.0).wide(45.0).tall(height), parts));
        }
    });
}
