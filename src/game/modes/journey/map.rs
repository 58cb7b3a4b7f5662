//! The map of one chapter: its stops as cards along a winding path.

use bevy::ui_widgets::{Activate, Button, observe};
use bevy::{input::keyboard::Key, picking::hover::Hovered, prelude::*};

use super::panel::{kind_name, spawn_panel};
use super::visit::{Leaf, Visit};
use crate::game::table::puzzle::{Play, Puzzle};
use crate::game::ui::{
    Caption, Emphasis, FocusStart, Focusable, KeyPress, Page, Parent, Spoken, Theme, Unspoken,
    column, line, placed, rounded, row, text, triggers,
};
use crate::game::{frame::Screen, navigation::Go, player::Player};
use crate::play::{Chapter, Command, Itinerary, Kind, MOST_STARS, Start, StopId};
use crate::text::say;

const MAP: Vec2 = Vec2::new(560.0, 540.0);
const CARD: Vec2 = Vec2::new(82.0, 104.0);
const DOT_PITCH: f32 = 20.0;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Journey), spawn_page);
}

fn band(justify_content: JustifyContent) -> Node {
    Node {
        width: percent(100),
        max_width: px(1080),
        padding: px(16).horizontal(),
        justify_content,
        ..row(0.0)
    }
}

fn spawn_page(mut page: Page, visit: Res<Visit>, player: Res<Player>, puzzle: Res<Puzzle>) {
    let itinerary = player.with_context(|context| context.history.itinerary());
    let chapter = visit.stop.chapter;
    page.spawn_bare(&chapter.title(page.theme.language), |root, theme| {
        root.spawn(Node { height: px(70), ..band(JustifyContent::SpaceBetween) })
            .with_children(|header| spawn_header(header, theme, chapter, &itinerary));
        root.spawn(Node { flex_grow: 1.0, ..band(JustifyContent::SpaceAround) }).with_children(
            |middle| {
                middle
                    .spawn(rounded(MAP.x, MAP.y, 0.0))
                    .with_children(|map| spawn_path(map, theme, visit.stop, &itinerary));
                spawn_panel(middle, theme, &visit, &itinerary, puzzle.has_begun(visit.stop));
            },
        );
        root.spawn(band(JustifyContent::SpaceBetween)).with_children(|footer| {
            for leaf in [Leaf::Earlier, Leaf::Later] {
                spawn_leaf(footer, theme, leaf, &visit, &itinerary);
            }
        });
    })
    .observe(|mut key: On<KeyPress>, mut commands: Commands| {
        if key.input.state.is_pressed() && !key.input.repeat && key.input.logical_key == Key::Escape
        {
            key.propagate(false);
            commands.trigger(Go::To(Screen::Home));
        }
    });
}

fn spawn_header(header: &mut Parent, theme: &Theme, chapter: Chapter, itinerary: &Itinerary) {
    let side = |justify_content| Node { width: px(170), justify_content, ..row(6.0) };
    let home = theme.button_with(
        Caption::new(format!("‹ {}", theme.say("home"))),
        Emphasis::Quiet,
        theme.button_node(),
    );
    let home = (home, Spoken(theme.say("home")), triggers(Go::To(Screen::Home)));
    header.spawn((side(JustifyContent::Start), children![home]));
    let number =
        say!(theme.language, "journey-chapter-of", number = chapter.number(), all = Chapter::COUNT);
    let title = text(&chapter.title(theme.language), theme.title().at_most(38.0).within(560.0));
    header.spawn((column(2.0), children![title, text(&number, theme.small())]));
    let (stars, most) = itinerary.stars_among(chapter.stops());
    header.spawn((
        side(JustifyContent::End),
        Spoken(say!(theme.language, "stars-of", stars = stars, most = most)),
        children![
            text("★", theme.body().coloured(theme.palette.accent_ink)),
            text(&format!("{stars} / {most}"), theme.body())
        ],
    ));
}

fn spawn_leaf(
    footer: &mut Parent,
    theme: &Theme,
    leaf: Leaf,
    visit: &Visit,
    itinerary: &Itinerary,
) {
    let here = visit.stop.chapter;
    let Some(chapter) = (if leaf == Leaf::Earlier { here.earlier() } else { here.later() }) else {
        footer.spawn(row(0.0));
        return;
    };
    let stop = match itinerary.next_stop() {
        next if next.chapter == chapter => next,
        _ if itinerary.is_open(chapter.first_stop()) => chapter.first_stop(),
        _ => chapter.test(),
    };
    let title = chapter.title(theme.language);
    let label = if leaf == Leaf::Earlier { format!("‹ {title}") } else { format!("{title} ›") };
    let turn = move |_: On<Activate>, mut visit: ResMut<Visit>, mut commands: Commands| {
        *visit = Visit { leafing: Some(leaf), ..Visit::to(stop) };
        commands.trigger(Go::Restart);
    };
    let button = theme.button_with(Caption::new(label), Emphasis::Quiet, theme.button_node());
    footer
        .spawn((button, Spoken(title), observe(turn)))
        .insert_if(FocusStart, || visit.leafing == Some(leaf));
}

/// Three rows, there and back again, and never quite straight.
fn point_of(index: usize, count: usize) -> Vec2 {
    let rows = [3, count.div_ceil(2) - 2, count / 2 - 1];
    let (row, column) = match index {
        0..3 => (0, index),
        _ if index < 3 + rows[1] => (1, index - 3),
        _ => (2, index - 3 - rows[1]),
    };
    let share = column as f32 / (rows[row] - 1).max(1) as f32;
    let (from, to) = [(0.1, 0.82), (0.9, 0.26), (0.14, 0.88)][row];
    let sway = [10.0, -14.0, 16.0][index % 3];
    Vec2::new(MAP.x * f32::lerp(from, to, share), 80.0 + 182.0 * row as f32 + sway)
}

fn spawn_path(map: &mut Parent, theme: &Theme, selected: StopId, itinerary: &Itinerary) {
    let (stops, palette): (Vec<_>, _) = (selected.chapter.stops().collect(), theme.palette);
    let point = |index| point_of(index, stops.len());
    for index in 1..stops.len() {
        let (from, to) = (point(index - 1), point(index));
        if itinerary.stars(stops[index - 1]) > 0 {
            map.spawn(line(from, to, 7.0, palette.accent));
            continue;
        }
        let dots = (from.distance(to) / DOT_PITCH).round();
        for dot in 1..dots as u32 {
            let at = from.lerp(to, dot as f32 / dots);
            map.spawn(line(at, at, 7.0, palette.faint));
        }
    }
    for (index, &stop) in stops.iter().enumerate() {
        spawn_stop(map, theme, (stop, stop == selected), point(index), itinerary);
    }
}

fn spawn_stop(
    map: &mut Parent,
    theme: &Theme,
    (id, is_selected): (StopId, bool),
    at: Vec2,
    itinerary: &Itinerary,
) {
    let (stop, palette, language) = (id.stop(), theme.palette, theme.language);
    let (stars, is_open) = (itinerary.stars(id), itinerary.is_open(id));
    let (paper, ink) = match () {
        _ if id == itinerary.next_stop() => (palette.accent, palette.on_accent),
        _ if is_open => (palette.card_bottom, palette.ink),
        _ => (palette.well, palette.muted),
    };
    let size = CARD * if is_selected { 1.14 } else { 1.0 };
    let kind = theme.say(kind_name(stop.kind));
    let mut spoken = format!(
        "{}: {}",
        say!(language, "stop-number", number = id.number()),
        stop.title(language)
    );
    spoken += &match () {
        _ if stars > 0 => {
            format!(", {}", say!(language, "stars-of", stars = stars, most = MOST_STARS))
        }
        _ if is_open => String::new(),
        _ => format!(", {}", theme.say("stop-locked")),
    };
    // One click shows the stop, and another plays it.
    let choose = move |_: On<Activate>, mut visit: ResMut<Visit>, mut commands: Commands| {
        if is_selected && is_open && visit.result.is_none() {
            return commands.trigger(Play(Command::Start(Start::Journey(Some(id)))));
        }
        *visit = Visit::to(id);
        commands.trigger(Go::Refresh);
    };
    let input = (Button, Hovered::default(), Pickable::default(), Focusable, observe(choose));
    let border_radius = BorderRadius::all(px(12));
    map.spawn((Node { border_radius, ..placed(at, size) }, Spoken(spoken), input)).with_children(
        |button| {
            let (rim, rim_width) = if is_selected {
                (palette.text, 4)
            } else {
                (palette.faint, 2 * i32::from(!is_open || palette.edge != Color::NONE))
            };
            let face = Node {
                flex_direction: FlexDirection::Column,
                border: px(rim_width).all(),
                ..rounded(size.x, size.y, 12.0)
            };
            let tilt = UiTransform::from_rotation(Rot2::radians(
                [-0.07, 0.05, -0.04, 0.07][id.number() % 4],
            ));
            let style = theme.body().bold().coloured(ink).at_most(24.0).within(CARD.x - 8.0);
            button
                .spawn((face, tilt, BackgroundColor(paper), BorderColor::all(rim)))
                .with_children(|face| {
                    face.spawn(text(stop.lesson().map_or(&kind, |idea| idea.sign), style));
                    if stop.kind == Kind::Learn {
                        face.spawn(text(&kind, style.regular().at_most(15.0)));
                    }
                });
        },
    );
    if stars > 0 {
        let below = at + Vec2::Y * (size.y / 2.0 + 17.0);
        let ground =
            Node { border_radius: BorderRadius::MAX, ..placed(below, Vec2::new(76.0, 24.0)) };
        map.spawn((
            ground,
            BackgroundColor(palette.panel),
            Unspoken,
            children![theme.stars(stars, MOST_STARS, 19.0)],
        ));
    }
}
