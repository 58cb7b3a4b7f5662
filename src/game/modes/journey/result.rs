//! What the panel beside the map says when a stop has just ended.

use bevy::prelude::*;

use super::panel::{INNER, spawn_heading, spawn_way_on};
use super::{place::keepsake, visit::ShowStop};
use crate::game::read_aloud::Aloud;
use crate::game::table::{confetti::ConfettiSource, puzzle::starts};
use crate::game::ui::{Glide, prelude::*};
use crate::game::{frame::Screen, navigation::Go};
use crate::play::{Itinerary, MOST_STARS, Start, StopResult};
use crate::text::say;

pub fn tell_result(panel: &mut Parent, theme: &Theme, result: StopResult, itinerary: &Itinerary) {
    let StopResult { stop, solved, other_ways, stars } = result;
    let language = theme.language;
    let (verdict, about) = match (stop.is_test(), stars) {
        (true, 0) => ("test-not-passed", "test-not-passed-about"),
        (true, _) if stop.next().is_none() => ("journey-done", "test-passed-about"),
        (true, _) => ("chapter-done", "test-passed-about"),
        (false, MOST_STARS) => ("stop-done-perfectly", "stop-done-perfectly-about"),
        (false, _) if other_ways > 0 => ("stop-done", "stop-done-another-way-about"),
        (false, _) => ("stop-done", "stop-done-about"),
    };
    let verdict = theme.say(verdict);
    let mut about =
        say!(language, about, solved = solved, used = solved.saturating_sub(other_ways));
    spawn_heading(panel, theme, stop, &verdict);

    let has_keepsake = stop.is_test() && stars > 0;
    let stars = theme.stars(stars, MOST_STARS, if has_keepsake { 38.0 } else { 80.0 });
    let mut prize = panel.spawn((ConfettiSource, column(0.0), children![(stars, Glide::pop(0.6))]));
    if has_keepsake {
        prize.with_child((keepsake(stop.chapter, true, 130.0, theme), Glide::pop(0.8).after(0.4)));
        let yours = say!(language, "keepsake-won", name = stop.chapter.keepsake(language));
        about = say!(language, "two-sentences", first = about, second = yours);
    }
    panel.spawn((Aloud, theme.prose(&about, theme.body().at_most(21.0), INNER, 3.4)));
    panel.commands_mut().trigger(Announce(format!("{verdict} {about}")));
    panel
        .spawn(column(10.0))
        .with_children(|choices| spawn_choices(choices, theme, result, itinerary));
}

fn spawn_choices(choices: &mut Parent, theme: &Theme, result: StopResult, itinerary: &Itinerary) {
    let StopResult { stop, stars, .. } = result;
    let onward = match stop.next() {
        next if stars > 0 && stop.is_test() => next.map(|next| ("chapter-next", next)),
        next if stars > 0 => next.map(|next| ("stop-next", next)),
        _ if itinerary.next_stop() < stop => Some(("test-practise", itinerary.next_stop())),
        _ => Some(("test-practise", stop.chapter.stops().nth_back(1).unwrap_or(stop))),
    };
    match onward {
        Some((message_id, next)) => {
            spawn_way_on(choices, theme, stop, ("next", message_id), triggers(ShowStop(next)))
        }
        None => {
            spawn_way_on(choices, theme, stop, ("home", "home"), triggers(Go::To(Screen::Home)))
        }
    }
    let label = theme.say("stop-play-again");
    let again =
        theme.icon_button(("again", 26.0), &label, Emphasis::Normal, theme.fixed_node(INNER, 50.0));
    choices.spawn((again, starts(Start::Journey(Some(stop)))));
}
