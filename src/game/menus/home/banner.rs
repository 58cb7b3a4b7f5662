//! The Journey at Home: the place that the player has come to, which opens its map, and the way on.

use bevy::prelude::*;

use crate::game::modes::journey::{ShowStop, postcard};
use crate::game::table::guide::guide_figure;
use crate::game::table::puzzle::{Puzzle, starts};
use crate::game::ui::{bar, prelude::*};
use crate::game::{frame::Screen, navigation::Go, player::Player};
use crate::play::{Itinerary, Mode, Start};
use crate::text::say;

const WORDS_WIDTH: f32 = 290.0;

pub fn spawn_journey(band: &mut Parent, theme: &Theme, puzzle: &Puzzle, player: &Player) {
    let itinerary = player.with_context(|context| context.history.itinerary());
    let next = itinerary.next_stop();
    let border_radius = BorderRadius::all(px(20));
    let frame =
        Node { align_items: AlignItems::End, ..row(0.0).growing().spread().padded(px(20).all()) };
    band.spawn(frame).with_children(|frame| {
        let view = (postcard(next.chapter), Node { border_radius, ..covering() });
        if itinerary.is_blank() {
            frame.spawn(view);
        } else {
            let button = control(Emphasis::Quiet, Node { border_radius, ..covering() });
            let name = Spoken(format!(
                "{}: {}",
                Mode::Journey.title(theme.language),
                theme.say("journey-map")
            ));
            frame.spawn((button, name, triggers(ShowStop(next)), children![view]));
        }
        let words = column(10.0).flush().padded(px(20).all());
        frame
            .spawn(theme.panel(words))
            .insert_if(FocusStart, || puzzle.run().mode() == Mode::Journey)
            .with_children(|words| spawn_words(words, theme, &itinerary));
        frame.spawn(guide_figure("wave", 170.0, Node::DEFAULT));
    });
}

fn spawn_words(words: &mut Parent, theme: &Theme, itinerary: &Itinerary) {
    let language = theme.language;
    let chapter = itinerary.next_stop().chapter;
    let journey = Mode::Journey.title(language);
    let small = theme.small().within(WORDS_WIDTH);
    let title = theme.title().at_most(32.0).within(WORDS_WIDTH);
    let button = |message_id: &str| {
        let label = theme.say(message_id);
        let button =
            theme.icon_button(("play", 24.0), &label, Emphasis::Lit, theme.fixed_node(200.0, 54.0));
        (button, Spoken(format!("{journey}: {label}")))
    };
    if itinerary.is_blank() {
        words.spawn(text(&journey, title));
        let about = theme.say("home-journey-about");
        words.spawn(theme.prose(&about, theme.muted().at_most(21.0), WORDS_WIDTH, 3.0));
        words.spawn((button("home-start"), triggers(Go::To(Screen::Welcome))));
        return;
    }
    words.spawn(text(&say!(language, "home-chapter", number = chapter.number()), small));
    words.spawn(text(&chapter.place(language), title));
    let (stars, most) = itinerary.stars_among(chapter.stops());
    let done = chapter.stops().filter(|&stop| itinerary.stars(stop) > 0).count();
    let bar = bar(theme, done as f32 / chapter.stops().len() as f32, WORDS_WIDTH - 120.0);
    let count =
        text(&format!("★ {stars} / {most}"), small.coloured(theme.palette.text).within(108.0));
    let spoken = Spoken(say!(language, "stars-of", stars = stars, most = most));
    words.spawn((row(12.0), spoken, children![bar, count]));
    words.spawn((button("home-continue"), starts(Start::Journey(None))));
}
