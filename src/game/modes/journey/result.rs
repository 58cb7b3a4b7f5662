//! What the panel beside the map says when a stop has just ended.

use bevy::prelude::*;

use super::panel::{INNER, spawn_heading, spawn_way_on};
use super::{place::keepsake, visit::ShowStop};
use crate::game::read_aloud::Aloud;
use crate::game::table::{confetti::ConfettiSource, puzzle::starts};
use crate::game::ui::{Glide, prelude::*};
use crate::game::{frame::Screen, navigation::Go};
use crate::play::{Itinerary, MOST_STARS, Start, StopResult};

pub fn tell_result(panel: &mut Parent, theme: &Theme, result: StopResult, itinerary: &Itinerary) {
    let StopResult { stop, stars, .. } = result;
    let (verdict, about) = result.words(theme.language);
    spawn_heading(panel, theme, stop, &verdict);

    let has_keepsake = result.keepsake().is_some();
    let stars = theme.stars(stars, MOST_STARS, if has_keepsake { 38.0 } else { 80.0 });
    let mut prize = panel.spawn((ConfettiSource, column(0.0), children![(stars, Glide::pop(0.6))]));
    if has_keepsake {
        prize.with_child((keepsake(stop.chapter, true, 130.0, theme), Glide::pop(0.8).after(0.4)));
    }
    panel.spawn((Aloud, theme.prose(&about, theme.body().at_most(21.0), INNER, 3.4)));
    panel.commands_mut().trigger(Announce(format!("{verdict} {about}")));
    panel
        .spawn(column(10.0))
        .with_children(|choices| spawn_choices(choices, theme, result, itinerary));
}

fn spawn_choices(choices: &mut Parent, theme: &Theme, result: StopResult, itinerary: &Itinerary) {
    let stop = result.stop;
    match result.way_on(itinerary) {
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
