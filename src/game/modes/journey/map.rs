//! The map of one chapter: its stops as cards along a winding path.

use bevy::ui_widgets::{Activate, Button, observe};
use bevy::{input::keyboard::Key, picking::hover::Hovered, prelude::*};

use super::panel::{kind_name, spawn_panel};
use super::visit::{Leaf, MapVisit};
use crate::game::table::{layout::back_to, prelude::*};
use crate::game::ui::{KeyPress, line, placed, prelude::*};
use crate::game::{frame::Screen, navigation::Go, player::Player};
use crate::play::{Chapter, Command, Itinerary, MOST_STARS, Start, StopId, StopKind};
use crate::text::say;

const MAP: Vec2 = Vec2::new(560.0, 540.0);
const CARD: Vec2 = Vec2::new(82.0, 104.0);
const DOT_PITCH: f32 = 20.0;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Journey), spawn_page);
}

fn band(justify_content: JustifyContent) -> Node {
    let line = row(0.0).padded(px(16).horizontal());
    Node { width: percent(100), max_width: px(1080), justify_content, ..line }
}

fn spawn_page(mut page: Page, visit: Res<MapVisit>, player: Res<Player>, puzzle: Res<Puzzle>) {
    let itinerary = player.with_context(|context| context.history.itinerary());
    let chapter = visit.stop.chapter;
    let is_begun = puzzle.has_begun(Start::Journey(Some(visit.stop)));
    page.spawn_bare(&chapter.title(page.theme.language), |root, theme| {
        root.spawn(band(JustifyContent::SpaceBetween).tall(70.0))
            .with_children(|header| spawn_header(header, theme, chapter, &itinerary));
        root.spawn(band(JustifyContent::SpaceAround).growing()).with_children(|middle| {
            let mut map = middle.spawn(rounded(MAP.x, MAP.y, 0.0));
            map.with_children(|map| spawn_path(map, theme, visit.stop, &itinerary));
            spawn_panel(middle, theme, &visit, &itinerary, is_begun);
        });
        root.spawn(band(JustifyContent::SpaceBetween)).with_children(|footer| {
            spawn_leaf(footer, theme, Leaf::Earlier, &visit, &itinerary);
            footer.spawn(theme.remark_line(340.0));
            spawn_leaf(footer, theme, Leaf::Later, &visit, &itinerary);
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
    header.spawn((side(JustifyContent::Start), children![back_to(Screen::Home, "home", theme)]));
    let number =
        say!(theme.language, "journey-chapter-of", number = chapter.number(), all = Chapter::COUNT);
    let title = text(&chapter.title(theme.language), theme.title().at_most(38.0).within(560.0));
    header.spawn((column(2.0), children![title, text(&number, theme.small())]));
    let (stars, most) = itinerary.stars_among(chapter.stops());
    let spoken = Spoken(say!(theme.language, "stars-of", stars = stars, most = most));
    let star = text("★", theme.body().coloured(theme.palette.accent_ink));
    let count = text(&format!("{stars} / {most}"), theme.body());
    header.spawn((side(JustifyContent::End), spoken, children![star, count]));
}

fn spawn_leaf(
    footer: &mut Parent,
    theme: &Theme,
    leaf: Leaf,
    visit: &MapVisit,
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
    let turn = move |_: On<Activate>, mut visit: ResMut<MapVisit>, mut commands: Commands| {
        *visit = MapVisit { leafing: Some(leaf), ..MapVisit::to(stop) };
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
    let stops: Vec<_> = selected.chapter.stops().collect();
    let palette = theme.palette;
    let point = |index| point_of(index, stops.len());
    for index in 1..stops.len() {
        let from = point(index - 1);
        let to = point(index);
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
    let stop = id.stop();
    let palette = theme.palette;
    let language = theme.language;
    let stars = itinerary.stars(id);
    let is_open = itinerary.is_open(id);
    let (paper, ink) = match () {
        _ if id == itinerary.next_stop() => (palette.accent, palette.on_accent),
        _ if is_open => (palette.card_bottom, palette.ink),
        _ => (palette.well, palette.muted),
    };
    let size = CARD * if is_selected { 1.14 } else { 1.0 };
    let kind = theme.say(kind_name(stop.kind));
    let number = say!(language, "stop-number", number = id.number());
    let mut spoken = format!("{number}: {}", stop.title(language));
    if stars > 0 {
        spoken += &format!(", {}", say!(language, "stars-of", stars = stars, most = MOST_STARS));
    } else if !is_open {
        spoken += &format!(", {}", theme.say("stop-locked"));
    }
    // One click shows the stop, and another plays it.
    let choose = move |_: On<Activate>, mut visit: ResMut<MapVisit>, mut commands: Commands| {
        if is_selected && is_open && visit.result.is_none() {
            return commands.trigger(Play(Command::Start(Start::Journey(Some(id)))));
        }
        *visit = MapVisit::to(id);
        commands.trigger(Go::Refresh);
    };
    let input = (Button, Hovered::default(), Pickable::default(), Focusable, observe(choose));
    let border_radius = BorderRadius::all(px(12));
    let has_rim = !is_open || palette.edge != Color::NONE;
    let (rim, rim_width) =
        if is_selected { (palette.text, 4) } else { (palette.faint, 2 * i32::from(has_rim)) };
    let shape = Node { border: px(rim_width).all(), ..rounded(size.x, size.y, 12.0) };
    let face = Node { flex_direction: FlexDirection::Column, ..shape };
    let tilt = Rot2::radians([-0.07, 0.05, -0.04, 0.07][id.number() % 4]);
    let look = (UiTransform::from_rotation(tilt), BackgroundColor(paper), BorderColor::all(rim));
    let style = theme.body().bold().coloured(ink).at_most(24.0).within(CARD.x - 8.0);
    let mut button = map.spawn((Node { border_radius, ..placed(at, size) }, Spoken(spoken), input));
    button.with_children(|button| {
        let mut face = button.spawn((face, look));
        face.with_child(text(stop.lesson().map_or(&kind, |pattern| pattern.sign), style));
        if stop.kind == StopKind::Learn {
            face.with_child(text(&kind, style.regular().at_most(15.0)));
        }
    });
    if stars > 0 {
        let below = at + Vec2::Y * (size.y / 2.0 + 17.0);
        let ground =
            Node { border_radius: BorderRadius::MAX, ..placed(below, Vec2::new(76.0, 24.0)) };
        let stars = theme.stars(stars, MOST_STARS, 19.0);
        map.spawn((ground, BackgroundColor(palette.panel), Unspoken, children![stars]));
    }
}
