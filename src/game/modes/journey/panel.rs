//! The panel beside the map: what a stop teaches, or how it has just gone.

use bevy::prelude::*;

use super::visit::{MapVisit, ShowStop};
use crate::game::table::{confetti::ConfettiSource, miniature::Sketch, puzzle::starts};
use crate::game::ui::{Glide, Pose, prelude::*};
use crate::game::{frame::Screen, navigation::Go};
use crate::play::{Itinerary, MOST_STARS, Start, StopId, StopKind};
use crate::text::say;

const WIDTH: f32 = 356.0;
const PADDING: f32 = 24.0;
const INNER: f32 = WIDTH - 2.0 * PADDING;

pub fn kind_name(kind: StopKind) -> &'static str {
    ["stop-kind-learn", "stop-kind-practice", "stop-kind-review", "stop-kind-test"][kind as usize]
}

pub fn spawn_panel(
    parent: &mut Parent,
    theme: &Theme,
    visit: &MapVisit,
    itinerary: &Itinerary,
    is_begun: bool,
) {
    let node = column(0.0).wide(WIDTH).tall(530.0).padded(px(PADDING).all()).spread();
    let mut panel = parent.spawn(theme.panel(node));
    panel.insert_if(FocusStart, || visit.leafing.is_none()).with_children(|panel| {
        match visit.result {
            Some(result) => tell_result(panel, theme, visit.stop, result, itinerary),
            None => describe(panel, theme, visit.stop, itinerary, is_begun),
        }
    });
}

fn left_column(gap: f32) -> Node {
    Node { width: percent(100), ..column(gap).flush() }
}

fn spawn_heading(panel: &mut Parent, theme: &Theme, id: StopId, title: &str) {
    let number = say!(theme.language, "stop-number", number = id.number());
    let mut kicker = format!("{number} · {}", theme.say(kind_name(id.stop().kind)));
    if let Some(idea) = id.stop().technique() {
        kicker += &format!(" · {}", idea.title(theme.language));
    }
    let kicker = kicker.to_uppercase();
    let title = text(title, theme.heading().at_most(32.0).within(INNER));
    panel.spawn((left_column(6.0), children![text(&kicker, theme.small().within(INNER)), title]));
}

fn wide_button(theme: &Theme, message_id: &str, emphasis: Emphasis) -> impl Bundle + use<> {
    let node = theme.button_node().wide(INNER);
    theme.button_with(Caption::new(theme.say(message_id)), emphasis, node)
}

fn describe(panel: &mut Parent, theme: &Theme, id: StopId, itinerary: &Itinerary, is_begun: bool) {
    let stop = id.stop();
    let language = theme.language;
    let about = match stop.lesson() {
        Some(pattern) => pattern.how_to_spot(language),
        None if id.next().is_none() => theme.say("stop-last-test-about"),
        None => theme.say(if id.is_test() { "stop-test-about" } else { "stop-review-about" }),
    };
    spawn_heading(panel, theme, id, &stop.title(language));
    match stop.lesson() {
        Some(pattern) => Sketch::of_pattern(pattern).spawn(panel, theme, 66.0),
        None => spawn_signs(panel, theme, id),
    }
    panel.spawn(theme.prose(&about, theme.body().at_most(24.0), INNER, 4.6));
    panel.commands_mut().trigger(Announce(format!("{}. {about}", stop.title(language))));
    if !itinerary.is_open(id) {
        let why = theme.say("stop-is-locked");
        panel.spawn(theme.prose(&why, theme.muted().at_most(21.0), INNER, 3.6));
        let button = wide_button(theme, "stop-go-to-next", Emphasis::Normal);
        panel.spawn((button, triggers(ShowStop(itinerary.next_stop()))));
        return;
    }
    panel.spawn(left_column(4.0)).with_children(|ladder| {
        for stars in 1..=MOST_STARS {
            let how =
                theme.say(&format!("{}-stars-{stars}", if id.is_test() { "test" } else { "stop" }));
            let how = text(&how, theme.small().at_most(19.0).within(INNER - 66.0));
            ladder.spawn((row(10.0), children![theme.stars(stars, MOST_STARS, 17.0), how]));
        }
    });
    let play = match itinerary.stars(id) {
        _ if is_begun => "home-go-on",
        0 => "stop-play",
        _ => "stop-play-again",
    };
    panel.spawn((wide_button(theme, play, Emphasis::Lit), starts(Start::Journey(Some(id)))));
}

/// The patterns that a review or a test draws on.
fn spawn_signs(panel: &mut Parent, theme: &Theme, id: StopId) {
    let mut signs: Vec<_> = id.stop().patterns().iter().map(|pattern| pattern.sign).collect();
    signs.sort_unstable();
    signs.dedup();
    let node = row(8.0).wide(INNER).wrapping();
    panel.spawn((node, Unspoken)).with_children(|line| {
        for sign in signs {
            line.spawn(theme.pill(sign)).insert(theme.heading().at_most(21.0));
        }
    });
}

fn tell_result(
    panel: &mut Parent,
    theme: &Theme,
    id: StopId,
    (solved, stars): (usize, u8),
    itinerary: &Itinerary,
) {
    let (verdict, about) = match (id.is_test(), stars) {
        (true, 0) => ("test-not-passed", "test-not-passed-about"),
        (true, _) if id.next().is_none() => ("journey-done", "test-passed-about"),
        (true, _) => ("chapter-done", "test-passed-about"),
        (false, MOST_STARS) => ("stop-done-perfectly", "stop-done-perfectly-about"),
        (false, _) => ("stop-done", "stop-done-about"),
    };
    let verdict = theme.say(verdict);
    let about = say!(theme.language, about, solved = solved);
    spawn_heading(panel, theme, id, &verdict);
    let pop = Glide::new(Pose::REST.scaled(0.3), Pose::REST, 0.6);
    panel.spawn((ConfettiSource, row(0.0), children![(theme.stars(stars, MOST_STARS, 80.0), pop)]));
    panel.spawn(theme.paragraph_of(&about, theme.body(), 1.4)).insert(Node::DEFAULT.wide(INNER));
    panel.commands_mut().trigger(Announce(format!("{verdict} {about}")));
    let onward = match id.next() {
        next if stars > 0 && id.is_test() => next.map(|next| ("chapter-next", next)),
        next if stars > 0 => next.map(|next| ("stop-next", next)),
        _ if itinerary.next_stop() < id => Some(("test-practise", itinerary.next_stop())),
        _ => Some(("test-practise", id.chapter.stops().nth_back(1).unwrap_or(id))),
    };
    let lit = |message_id| wide_button(theme, message_id, Emphasis::Lit);
    let mut choices = panel.spawn(column(10.0));
    match onward {
        Some((message_id, stop)) => choices.with_child((lit(message_id), triggers(ShowStop(stop)))),
        None => choices.with_child((lit("home"), triggers(Go::To(Screen::Home)))),
    };
    let again = wide_button(theme, "stop-play-again", Emphasis::Normal);
    choices.with_child((again, starts(Start::Journey(Some(id)))));
}
