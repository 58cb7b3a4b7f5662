//! The numbered stops along a place's path, and the guide, who stands on the next one.

use bevy::ui_widgets::{Activate, Button, observe};
use bevy::{picking::hover::Hovered, prelude::*};

use super::{place::stop_points, visit::MapVisit};
use crate::game::navigation::Go;
use crate::game::table::{guide::guide_figure, puzzle::Play};
use crate::game::ui::{Glide, Pose, placed, prelude::*, tinted_art};
use crate::play::{Command, Itinerary, MOST_STARS, Start, StopId};
use crate::text::say;

const SIDE: f32 = 64.0;
const GUIDE_WIDTH: f32 = 70.0;

/// `middle` is at the middle of the window.
pub fn spawn_stops(middle: &mut Parent, theme: &Theme, visit: &MapVisit, itinerary: &Itinerary) {
    let chapter = visit.stop.chapter;
    let points = stop_points(chapter);
    for (stop, &at) in chapter.stops().zip(&points) {
        spawn_stop(middle, theme, (stop, stop == visit.stop), at, itinerary);
        if itinerary.stars(stop) > 0 {
            let ground = placed(at + Vec2::Y * 48.0, vec2(72.0, 22.0));
            let stars = theme.stars(itinerary.stars(stop), MOST_STARS, 17.0);
            middle.spawn((theme.panel(ground), Unspoken, children![stars]));
        }
    }

    // After a stop it walks on from there, unless that was the chapter's last.
    let next = itinerary.next_stop();
    let has_won = visit.result.is_some_and(|result| result.stars > 0);
    let stand = Some(next).filter(|next| next.chapter == chapter);
    let Some(stand) = stand.or(visit.result.map(|result| result.stop)) else { return };
    let [from, to] = [visit.stop, stand].map(|stop| points[stop.number() - 1]);
    let pose = match visit.result {
        Some(_) if has_won => "cheer",
        Some(_) => "console",
        None => "wave",
    };
    let place = placed(to - Vec2::Y * 62.0, vec2(GUIDE_WIDTH, GUIDE_WIDTH * 1.1));
    let walk = Glide::new(Pose::at(from - to), Pose::REST, 0.9).after(0.4);
    middle.spawn(guide_figure(pose, GUIDE_WIDTH, place)).insert_if(walk, || has_won);
}

fn name_of(stop: StopId, itinerary: &Itinerary, theme: &Theme) -> String {
    let language = theme.language;
    let number = say!(language, "stop-number", number = stop.number());
    let name = format!("{number}: {}", stop.stop().title(language));
    match itinerary.stars(stop) {
        0 if itinerary.is_open(stop) => name,
        0 => format!("{name}, {}", theme.say("stop-locked")),
        stars => {
            format!("{name}, {}", say!(language, "stars-of", stars = stars, most = MOST_STARS))
        }
    }
}

fn spawn_stop(
    middle: &mut Parent,
    theme: &Theme,
    (stop, is_selected): (StopId, bool),
    at: Vec2,
    itinerary: &Itinerary,
) {
    let palette = theme.palette;
    let is_open = itinerary.is_open(stop);
    let (paper, ink) = match () {
        _ if stop == itinerary.next_stop() => (palette.accent, palette.on_accent),
        _ if is_open => (palette.card_top, palette.ink),
        _ => (palette.grey_card, palette.ink),
    };
    // One click shows the stop, and another plays it.
    let choose = move |_: On<Activate>, mut visit: ResMut<MapVisit>, mut commands: Commands| {
        if is_selected && is_open && visit.result.is_none() {
            return commands.trigger(Play(Command::Start(Start::Journey(Some(stop)))));
        }
        *visit = MapVisit::to(stop);
        commands.trigger(Go::Refresh);
    };
    let input = (Button, Hovered::default(), Pickable::default(), Focusable, observe(choose));
    let (side, rim) = if is_selected { (SIDE + 10.0, 5) } else { (SIDE, 2) };
    let disc = Node {
        border: px(rim).all(),
        border_radius: BorderRadius::MAX,
        ..placed(at, Vec2::splat(side))
    };
    let look = (disc, BackgroundColor(paper), BorderColor::all(palette.ink));
    let mut button = middle.spawn((look, Spoken(name_of(stop, itinerary, theme)), input));
    if stop.is_test() {
        button.with_child(tinted_art("icons/flag", 34.0, ink));
    } else {
        let style = theme.heading().at_most(32.0).coloured(ink);
        button.with_child(text(&stop.number().to_string(), style));
    }
    if !is_open {
        let corner = placed(vec2(side - 10.0, side - 12.0), Vec2::splat(26.0));
        let lock = tinted_art("icons/lock", 17.0, palette.muted);
        button.with_child((theme.panel(corner), children![lock]));
    }
}
