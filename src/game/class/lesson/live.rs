//! A lesson under way, for the teacher alone: a tile for each pupil, those who need help first.

use bevy::ui_widgets::{Activate, observe};
use bevy::{platform::collections::HashMap, prelude::*};

use super::{audience_mark, board_button, button, pause_button, time_left};
use crate::game::class::projector::Project;
use crate::game::frame::{NextFrame, Phase, Screen};
use crate::game::room::{Hosting, ShowSeat};
use crate::game::ui::prelude::*;
use crate::play::{Ending, Showpiece};
use crate::room::{Doing, RollLine, Room};
use crate::text::say;

const TILE: Vec2 = Vec2::new(175.0, 51.0);
/// Hundreds in one list would halve the frame rate.
const TILES_A_PAGE: usize = 35;
const ROOM_FOR_WORDS: f32 = TILE.x - 22.0;
/// Tiles that changed with every tap could be neither read nor clicked.
const SECONDS_BETWEEN_LOOKS: f64 = 1.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, show_roll.run_if(in_state(Screen::Lesson)).in_set(Phase::Show));
}

#[derive(Component, Default)]
struct Roll {
    page: usize,
    /// When it is next brought up to date.
    due: f64,
}

#[derive(Component)]
struct PageButton;

#[derive(Component)]
struct Status;

#[derive(Component)]
struct Tile {
    line: RollLine,
    note: Note,
}

/// What stands under the name.
#[derive(PartialEq)]
enum Note {
    Words(String, Doing),
    Marks(Vec<Ending>),
}

pub fn spawn(sheet: &mut Parent, theme: &Theme, room: &Room) {
    let status = (Status, text("", theme.body().at_most(21.0).within(PAGE_WIDTH - 280.0)));
    sheet.spawn((
        row(0.0).wide(PAGE_WIDTH).tall(40.0).spread(),
        children![status, audience_mark(theme, true)],
    ));
    sheet.spawn((Roll::default(), row(6.0).wide(PAGE_WIDTH).tall(396.0).tiled().packed()));
    sheet.spawn(row(10.0)).with_children(|line| {
        line.spawn(pause_button(theme, room));
        line.spawn(board_button(theme, Emphasis::Normal));
        line.spawn((button(theme, "lesson-end", Emphasis::Outlined), observe(ask_to_end)));
        let more =
            theme.button_with(Caption::default(), Emphasis::Normal, theme.fixed_node(96.0, 46.0));
        line.spawn((PageButton, more, Spoken(theme.say("lesson-more-pupils")), observe(turn_page)));
    });
}

fn turn_page(_: On<Activate>, mut roll: Single<&mut Roll>) {
    (roll.page, roll.due) = (roll.page + 1, 0.0);
}

fn ask_to_end(_: On<Activate>, theme: Res<Theme>, mut commands: Commands) {
    let choices = ["lesson-keep-going", "lesson-end"].map(|id| theme.say(id));
    let end = |world: &mut World| world.resource::<Hosting>().command(Room::end);
    commands.trigger(Ask::new(theme.say("lesson-end-question"), choices, end));
}

fn show_roll(
    (list, status): (
        Single<(Entity, &mut Roll, Option<&Children>)>,
        Single<&mut Text, With<Status>>,
    ),
    (mut tiles, more): (
        Query<(Entity, &mut Tile)>,
        Single<(&mut Caption, &mut Node), With<PageButton>>,
    ),
    (hosting, theme, time): (If<Res<Hosting>>, Res<Theme>, Res<Time<Real>>),
    (mut next_frame, mut commands): (ResMut<NextFrame>, Commands),
) {
    let (list, mut state, order) = list.into_inner();
    next_frame.within(SECONDS_BETWEEN_LOOKS);
    if time.elapsed_secs_f64() < state.due {
        return;
    }
    state.due = time.elapsed_secs_f64() + SECONDS_BETWEEN_LOOKS;
    let (mut roll, clock) = {
        let room = hosting.room();
        (room.roll(theme.language), time_left(&room, &theme))
    };
    set_text(&mut status.into_inner(), &format!("{clock} · {}", tally(&roll, &theme)));
    roll.sort_by_key(|line| (!line.doing.needs_the_teacher(), line.doing == Doing::NotIn));
    let pages = roll.len().div_ceil(TILES_A_PAGE).max(1);
    state.page %= pages;
    let (mut caption, mut node) = more.into_inner();
    caption.set_if_neq(Caption::new(format!("{}/{pages} ›", state.page + 1)));
    show(&mut node, pages > 1);

    let mut shown: HashMap<_, _> =
        tiles.iter_mut().map(|tile| (tile.1.line.name.clone(), tile)).collect();
    let mut wanted = Vec::new();
    for line in roll.into_iter().skip(state.page * TILES_A_PAGE).take(TILES_A_PAGE) {
        let new = Tile { note: Note::of(&line, &theme), line };
        wanted.push(match shown.remove(&new.line.name) {
            Some((entity, mut old)) if old.note == new.note => {
                *old = new;
                entity
            }
            Some((entity, _)) => fill_tile(commands.entity(entity), new, &theme),
            None => fill_tile(
                commands.spawn((control(Emphasis::Normal, tile_node()), observe(choose))),
                new,
                &theme,
            ),
        });
    }
    if order.map(|order| &order[..]) != Some(&wanted) {
        commands.entity(list).replace_children(&wanted);
    }
    shown.into_values().for_each(|(gone, _)| commands.entity(gone).despawn());
}

fn tally(roll: &[RollLine], theme: &Theme) -> String {
    let count = |is_so: fn(Doing) -> bool| roll.iter().filter(|line| is_so(line.doing)).count();
    say!(
        theme.language,
        "lesson-tally",
        working = count(|doing| doing == Doing::Working),
        needy = count(Doing::needs_the_teacher),
        out = count(|doing| matches!(doing, Doing::Away | Doing::NotIn))
    )
}

impl Note {
    fn of(line: &RollLine, theme: &Theme) -> Self {
        let words = match (line.doing, line.hand) {
            (Doing::Working, _) if !line.endings.is_empty() => {
                return Self::Marks(line.endings.clone());
            }
            (Doing::Stuck, Some((hand, _))) => {
                say!(
                    theme.language,
                    "lesson-stuck-on",
                    minutes = line.minutes,
                    cards = hand.to_string()
                )
            }
            (doing, _) => doing.title(theme.language),
        };
        Self::Words(words, line.doing)
    }
}

fn tile_node() -> Node {
    let node = rounded(TILE.x, TILE.y, 12.0).padded(px(8).horizontal()).flush();
    Node { flex_direction: FlexDirection::Column, ..node }
}

fn fill_tile(mut button: EntityCommands, tile: Tile, theme: &Theme) -> Entity {
    let (palette, doing) = (theme.palette, tile.line.doing);
    let mark = |ending: &Ending| match ending {
        Ending::Alone => '●',
        Ending::Helped | Ending::ByTrying => '○',
        Ending::Missed | Ending::PassedOver => '×',
    };
    let (note, ink) = match &tile.note {
        Note::Marks(endings) => (endings.iter().map(mark).collect(), palette.accent_ink),
        Note::Words(words, _) if doing.needs_the_teacher() => (words.clone(), palette.warning),
        Note::Words(words, _) => (words.clone(), palette.muted),
    };
    let is_there = !matches!(doing, Doing::Away | Doing::NotIn);
    let name = abridged(&tile.line.name, ROOM_FOR_WORDS, 15.0);
    let style = theme.body().bold().at_most(19.0).within(ROOM_FOR_WORDS);
    let rim = if doing.needs_the_teacher() { palette.warning } else { Color::NONE };
    button
        .despawn_children()
        .with_child(text(
            &name,
            style.coloured(if is_there { palette.text } else { palette.muted }),
        ))
        .with_child(text(&note, theme.small().at_most(15.0).coloured(ink).within(ROOM_FOR_WORDS)))
        .with_child((
            Node { border: px(2).all(), border_radius: tile_node().border_radius, ..covering() },
            BorderColor::all(rim),
        ))
        .insert(Spoken(format!("{}: {}", tile.line.name, doing.title(theme.language))))
        .insert(tile)
        .id()
}

fn choose(click: On<Activate>, tiles: Query<&Tile>, theme: Res<Theme>, mut commands: Commands) {
    let Ok(Tile { line, .. }) = tiles.get(click.entity) else { return };
    let Some(seat) = line.seat else { return };
    let cards = line.hand.map(|(hand, rules)| format!("{hand} → {}", rules.target()));
    let parts = [Some(line.name.clone()), Some(line.topic.clone()), cards];
    let title = Vec::from_iter(parts.into_iter().flatten().filter(|part| !part.is_empty()));
    let mut menu = Ask::among(title.join(" · "), theme.say("cancel"));
    if let Some((hand, rules)) = line.hand {
        menu = menu.or(theme.say("lesson-show-hand"), move |world| {
            world.resource::<Hosting>().command(|room| room.teach(hand));
            world.trigger(Project(Showpiece::Hand(hand, rules)));
        });
    }
    commands.trigger(
        menu.or(theme.say("lesson-mend-seat"), move |world| world.trigger(ShowSeat(seat))),
    );
}
