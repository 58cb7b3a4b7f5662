//! The panel beside the map, and what it says of a stop that is still to be played.

use bevy::prelude::*;

use super::visit::{MapVisit, ShowStop};
use super::{place::keepsake, result::tell_result};
use crate::game::read_aloud::Aloud;
use crate::game::table::demonstration::{SECONDS_TO_DEMONSTRATE, demonstrate};
use crate::game::table::guide::{Reach, glove};
use crate::game::table::{miniature::spawn_sketch, puzzle::starts};
use crate::game::ui::{Glide, prelude::*, tinted_art};
use crate::play::view::Sketch;
use crate::play::{Itinerary, MOST_STARS, Start, StopId, StopKind};
use crate::rules::Step;
use crate::text::say;

const WIDTH: f32 = 344.0;
const PADDING: f32 = 22.0;
pub const INNER: f32 = WIDTH - 2.0 * PADDING;

pub fn spawn_panel(
    parent: &mut Parent,
    theme: &Theme,
    visit: &MapVisit,
    itinerary: &Itinerary,
    is_begun: bool,
) {
    let node = column(0.0).wide(WIDTH).tall(520.0).padded(px(PADDING).all()).spread();
    let mut panel = parent.spawn(theme.panel(node));
    panel.insert_if(FocusStart, || visit.leafing.is_none()).with_children(|panel| {
        match visit.result {
            Some(result) => tell_result(panel, theme, result, itinerary),
            None => describe(panel, theme, visit.stop, itinerary, is_begun),
        }
    });
}

fn left_column(gap: f32) -> Node {
    Node { width: percent(100), ..column(gap).flush() }
}

pub fn spawn_heading(panel: &mut Parent, theme: &Theme, id: StopId, title: &str) {
    let kind = match id.stop().kind {
        StopKind::Learn => "stop-kind-learn",
        StopKind::Practice => "stop-kind-practice",
        StopKind::Review => "stop-kind-review",
        StopKind::Test => "stop-kind-test",
    };
    let number = say!(theme.language, "stop-number", number = id.number());
    let mut kicker = format!("{number} · {}", theme.say(kind));
    if let Some(idea) = id.stop().technique() {
        kicker += &format!(" · {}", idea.title(theme.language));
    }
    let kicker = text(&kicker.to_uppercase(), theme.small().within(INNER));
    let title = text(title, theme.heading().at_most(32.0).within(INNER));
    panel.spawn((left_column(4.0), children![kicker, (Aloud, title)]));
}

/// The thing to do next. The guide points it out to a child who cannot read it.
pub fn spawn_way_on(
    panel: &mut Parent,
    theme: &Theme,
    id: StopId,
    (picture, message_id): (&str, &str),
    observer: impl Bundle,
) {
    let node = theme.fixed_node(INNER, 60.0);
    let button = theme.icon_button((picture, 32.0), &theme.say(message_id), Emphasis::Lit, node);
    let mut button = panel.spawn((button, observer));
    if id.chapter.is_wordless() {
        button.with_child(glove(Reach::FromBelow));
    }
}

fn describe(panel: &mut Parent, theme: &Theme, id: StopId, itinerary: &Itinerary, is_begun: bool) {
    let stop = id.stop();
    let language = theme.language;
    let first_sight = stop.first_sight();
    spawn_heading(panel, theme, id, &stop.title(language));
    match (first_sight, stop.lesson()) {
        (Some(step), _) => spawn_first_sight(panel, theme, step),
        (None, Some(pattern)) => spawn_sketch(panel, theme, &Sketch::of_pattern(pattern), 62.0),
        (None, None) if id.is_test() => {
            panel.spawn(keepsake(id.chapter, itinerary.has_passed(id.chapter), 110.0, theme));
        }
        (None, None) => _ = panel.spawn(tinted_art("icons/mix", 84.0, theme.palette.known)),
    }

    let about = match stop.lesson() {
        _ if !itinerary.is_open(id) => theme.say("stop-is-locked"),
        Some(pattern) => pattern.how_to_spot(pattern.sketch.3.into(), language),
        None if id.next().is_none() => theme.say("stop-last-test-about"),
        None => theme.say(if id.is_test() { "stop-test-about" } else { "stop-review-about" }),
    };
    let words = theme.prose(&about, theme.body().at_most(21.0), INNER, 4.6);
    panel.spawn((Aloud, words)).insert_if(once_shown(), || first_sight.is_some());
    panel.commands_mut().trigger(Announce(format!("{}. {about}", stop.title(language))));
    if !itinerary.is_open(id) {
        let to_next = triggers(ShowStop(itinerary.next_stop()));
        return spawn_way_on(panel, theme, id, ("undo", "stop-go-to-next"), to_next);
    }
    if first_sight.is_none() {
        spawn_star_ladder(panel, theme, id);
    }
    let play = match itinerary.stars(id) {
        _ if is_begun => "home-go-on",
        0 => "stop-play",
        _ => "stop-play-again",
    };
    spawn_way_on(panel, theme, id, ("play", play), starts(Start::Journey(Some(id))));
}

/// A sign is named only after it has been shown.
fn once_shown() -> Glide {
    Glide::pop(0.4).after(SECONDS_TO_DEMONSTRATE)
}

fn spawn_first_sight(panel: &mut Parent, theme: &Theme, step: Step) {
    demonstrate(panel, theme, step, vec2(INNER, 150.0));
    let style = theme.title().at_most(38.0).within(INNER);
    panel.spawn((Aloud, text(&step.pretty(), style), once_shown()));
}

fn spawn_star_ladder(panel: &mut Parent, theme: &Theme, id: StopId) {
    panel.spawn(left_column(4.0)).with_children(|ladder| {
        for stars in 1..=MOST_STARS {
            let kind = match id.stop().lesson() {
                Some(_) if stars == MOST_STARS && !id.chapter.is_wordless() => "lesson",
                _ if id.is_test() => "test",
                _ => "stop",
            };
            let how = theme.say(&format!("{kind}-stars-{stars}"));
            let how = text(&how, theme.small().at_most(19.0).within(INNER - 62.0));
            ladder.spawn((row(8.0), children![theme.stars(stars, MOST_STARS, 17.0), how]));
        }
    });
}
