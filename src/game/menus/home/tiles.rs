//! The modes at Home, each with its icon, and with the player's best where it has one.

use bevy::prelude::*;

use crate::game::table::offer::Offer;
use crate::game::table::puzzle::{Puzzle, starts};
use crate::game::ui::Stroke::{self, Outline, Through};
use crate::game::ui::{icon, prelude::*};
use crate::game::{class::OpenClass, room::OpenRoom};
use crate::game::{frame::Screen, navigation::Go, player::Player};
use crate::play::{Mode, Start};
use crate::room::interrupted_room;
use crate::text::say;

const CARDS: &[Stroke] = &[
    Outline((12.0, 18.0), (20.0, 28.0), 5.0),
    Through(&[(26.0, 8.0), (34.0, 10.0), (28.0, 30.0)]),
];
const STOPWATCH: &[Stroke] = &[
    Outline((18.0, 20.0), (29.0, 29.0), 15.0),
    Through(&[(18.0, 13.0), (18.0, 21.0), (23.0, 24.0)]),
    Through(&[(14.0, 2.0), (22.0, 2.0)]),
];
const CLIMB: &[Stroke] = &[
    Through(&[(3.0, 29.0), (13.0, 17.0), (19.0, 23.0), (33.0, 7.0)]),
    Through(&[(24.0, 7.0), (33.0, 7.0), (33.0, 16.0)]),
];
const LENS: &[Stroke] =
    &[Outline((15.0, 15.0), (26.0, 26.0), 13.0), Through(&[(24.0, 24.0), (33.0, 33.0)])];
const BOLT: &[Stroke] = &[Through(&[
    (21.0, 2.0),
    (7.0, 21.0),
    (17.0, 21.0),
    (15.0, 34.0),
    (29.0, 15.0),
    (19.0, 15.0),
    (21.0, 2.0),
])];
const EASEL: &[Stroke] = &[
    Outline((18.0, 14.0), (34.0, 24.0), 4.0),
    Through(&[(14.0, 26.0), (11.0, 34.0)]),
    Through(&[(22.0, 26.0), (25.0, 34.0)]),
];
const PHONES: &[Stroke] = &[
    Outline((10.0, 20.0), (17.0, 28.0), 4.0),
    Outline((29.0, 23.0), (13.0, 22.0), 4.0),
    Through(&[(22.0, 5.0), (28.0, 2.0), (34.0, 5.0)]),
];
const SHEET: &[Stroke] = &[
    Outline((18.0, 18.0), (28.0, 34.0), 4.0),
    Through(&[(12.0, 12.0), (24.0, 12.0)]),
    Through(&[(12.0, 18.0), (24.0, 18.0)]),
    Through(&[(12.0, 24.0), (19.0, 24.0)]),
];

/// A tall tile has its icon above its words, and a wide one beside them.
fn tile<'a>(
    band: &'a mut Parent,
    theme: &Theme,
    caption: Caption,
    (strokes, colour): (&[Stroke], usize),
    is_tall: bool,
) -> EntityCommands<'a> {
    let (layout, room) = match is_tall {
        true => (column(8.0).flush(), 180.0),
        false => (row(12.0).packed(), 136.0),
    };
    let (padding, border_radius) =
        (px(if is_tall { 20 } else { 16 }).horizontal(), BorderRadius::all(px(18)));
    let node = Node { flex_grow: 1.0, flex_basis: px(0), padding, border_radius, ..layout };
    let mut tile = band.spawn((control(Emphasis::Normal, node), caption));
    tile.with_children(|tile| {
        icon(tile, strokes, theme.palette.confetti[colour]);
        let name = CaptionPart::Label
            .text(theme.heading().at_most(theme.by_text_size(24.0, 32.0)).within(room));
        let note = CaptionPart::Note.text(theme.small().within(room));
        tile.spawn((column(3.0).flush(), children![name, note]));
    });
    tile
}

pub fn spawn_solo(band: &mut Parent, theme: &Theme, puzzle: &Puzzle, player: &Player) {
    let progress = player.with_context(|context| context.history.progress(puzzle.house_rules()));
    let language = theme.language;
    let complete = player.hands_complete();
    for (mode, standing, picture) in [
        (Mode::Classic, progress.streak.into(), (CARDS, 0)),
        (Mode::Sprint, progress.best_sprint.into(), (STOPWATCH, 2)),
        (Mode::Practise, 0, (CLIMB, 3)),
        (Mode::FindAll, complete, (LENS, 1)),
    ] {
        let note = match standing {
            0 => theme.say(&format!("mode-{}-about", mode.name())),
            count => say!(language, format!("mode-{}-standing", mode.name()), count = count),
        };
        let caption = Caption::new(mode.title(language)).with_note(note);
        let start = starts(Start::of(mode, player.today(), player.settings().duel));
        tile(band, theme, caption, picture, true).insert((start, Offer::Mode(mode)));
    }
}

pub fn spawn_together(band: &mut Parent, theme: &Theme, player: &Player) {
    let caption = |name: &str| {
        Caption::new(theme.say(name)).with_note(theme.say(&format!("{name}-in-short")))
    };
    let room = match interrupted_room(&mut player.store(), player.now()) {
        Some(_) => caption("room").with_note(theme.say("room-waiting")),
        None => caption("room"),
    };
    tile(band, theme, room, (PHONES, 2), false).insert(triggers(OpenRoom));
    tile(band, theme, caption("mode-duel"), (BOLT, 1), false)
        .insert(triggers(Go::To(Screen::DuelSetup)));
    tile(band, theme, caption("mode-projector"), (EASEL, 3), false)
        .insert(starts(Start::Projector(None)));
    tile(band, theme, caption("class"), (SHEET, 0), false).insert(triggers(OpenClass));
}
