//! Together: the ways to play with other people.

use bevy::prelude::*;

use super::{band, room_news, tiles::tile};
use crate::game::room::{Hosting, OpenRoom};
use crate::game::table::puzzle::{Puzzle, starts};
use crate::game::ui::prelude::*;
use crate::game::{frame::Screen, navigation::Go, player::Player};
use crate::play::Showpiece;
use crate::play::Start;
use crate::text::say;

const ROOM_FOR_WORDS: f32 = 244.0;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Together), spawn_page);
}

fn spawn_page(
    mut page: Page,
    puzzle: Res<Puzzle>,
    player: Res<Player>,
    hosting: Option<Res<Hosting>>,
) {
    let room_note = room_news(&player, hosting.is_some()).unwrap_or("room-in-short");
    page.spawn(&page.theme.say("together"), |body, theme| {
        let run = puzzle.run();
        if !run.mode().is_personal() && !run.has_ended() {
            let label =
                say!(theme.language, "menu-resume", mode = run.mode().title(theme.language));
            body.spawn((
                theme.labelled_button(&label, Emphasis::Lit),
                triggers(Go::To(Screen::Table)),
            ));
        }
        let tile = |name: &str, note: &str, picture| {
            tile(
                theme,
                Caption::new(theme.say(name)).with_note(theme.say(note)),
                picture,
                ROOM_FOR_WORDS,
            )
        };
        let duel = tile("mode-duel", "mode-duel-in-short", ("duel", 1));
        let room = tile("room", room_note, ("room", 2));
        let projector = tile("mode-projector", "mode-projector-in-short", ("projector", 3));
        body.spawn((
            band(220.0),
            children![
                (duel, triggers(Go::To(Screen::DuelSetup))),
                (room, triggers(OpenRoom)),
                (projector, starts(Start::Projector(Showpiece::AnyHand))),
            ],
        ));
    });
}
