//! The board that everyone sees during a match. It is spawned again for each hand and each review.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use super::frame::{commands_room, spawn_outermost};
use super::own_cards::{self, card, spawn_own_cards};
use super::review::{spawn_ways, spawn_winners, winners};
use super::standings::spawn_standings;
use super::{closing::save_certificates, hosting::Hosting};
use crate::game::frame::{self, NextFrame, Screen};
use crate::game::ui::prelude::*;
use crate::game::{navigation::Go, player::Player};
use crate::room::{Format, MatchPhase, Room};
use crate::rules::{Hand, Number};
use crate::text::say;

const STAGE: Vec2 = Vec2::new(600.0, 470.0);
const BAR_WIDTH: f32 = 490.0;

pub fn plugin(app: &mut App) {
    let show = (show_clock, show_tally).run_if(in_state(Screen::RoomBoard));
    app.add_systems(OnEnter(Screen::RoomBoard), spawn_page)
        .add_systems(Update, show.in_set(frame::Phase::Show));
}

#[derive(Component)]
struct Sand;

#[derive(Component)]
struct Clock;

/// How many have solved the hand, or finished the race.
#[derive(Component)]
struct Tally;

fn spawn_page(mut page: Page, hosting: Res<Hosting>, mut commands: Commands) {
    let is_seated = hosting.own_seat().is_some();
    let (room, language) = (hosting.room(), page.theme.language);
    let title = match (room.phase(), room.setup().format) {
        (MatchPhase::Ended, _) => page.theme.say("room-the-end"),
        (_, Format::Race) => Format::Race.title(language),
        _ => room.progress(room.number(), language),
    };
    let corner = format!("{} · {}", hosting.addresses()[hosting.address].socket, room.code);
    let is_over = room.phase() == MatchPhase::Ended;
    commands.trigger(Announce(if is_over { winners(&room, &page.theme) } else { title.clone() }));
    let mut root = spawn_outermost(&mut page, (&title, &corner), |body, theme| {
        let halves = row(0.0).wide(PAGE_WIDTH).spread();
        body.spawn(halves).with_children(|halves| {
            let stage = column(8.0).wide(STAGE.x).tall(STAGE.y);
            halves.spawn(stage).with_children(|stage| match room.phase() {
                MatchPhase::Playing => spawn_play(stage, theme, &room, is_seated),
                MatchPhase::Review => spawn_ways(stage, theme, &room),
                MatchPhase::Lobby | MatchPhase::Ended => spawn_winners(stage, theme, &room),
            });
            spawn_standings(halves, theme, &room, STAGE.y);
        });
        body.spawn(row(9.0)).with_children(|line| spawn_buttons(line, theme, &room));
    });
    root.observe(own_cards::undo_by_right_click);
}

fn spawn_play(stage: &mut Parent, theme: &Theme, room: &Room, is_seated: bool) {
    let sand = (Sand, rounded(BAR_WIDTH, 16.0, 8.0), BackgroundColor(theme.palette.accent));
    let track = rounded(BAR_WIDTH, 16.0, 8.0).packed();
    let track = (track, BackgroundColor(theme.palette.faint), children![sand]);
    let time = (Clock, text("", theme.heading().at_most(32.0).within(96.0)));
    stage.spawn((row(10.0), children![track, (row(0.0).wide(100.0), children![time])]));
    let middle = column(if is_seated { 4.0 } else { 14.0 }).growing();
    stage.spawn(middle).with_children(|middle| match room.common_hands()[..] {
        _ if room.is_paused() => _ = middle.spawn(headline(theme, &theme.say("room-paused"))),
        _ if is_seated => spawn_own_cards(middle, theme, room, STAGE.x),
        [hand] => spawn_common_hand(middle, theme, room, hand),
        [] => _ = middle.spawn(notice(theme, "room-race-is-on")),
        _ => spawn_heats(middle, theme, room),
    });
    stage.spawn((Tally, text("", theme.heading().at_most(28.0).regular().within(STAGE.x))));
}

fn headline(theme: &Theme, words: &str) -> impl Bundle + use<> {
    text(words, theme.title().at_most(46.0).within(STAGE.x))
}

fn notice(theme: &Theme, message_id: &str) -> impl Bundle + use<> {
    let words = theme.say(message_id);
    (text(&words, theme.heading().wrapping().within(STAGE.x * 3.0)), Node::DEFAULT.wide(STAGE.x))
}

fn spawn_heats(middle: &mut Parent, theme: &Theme, room: &Room) {
    const WIDTH: f32 = STAGE.x - 40.0;
    let rule = say!(theme.language, "room-heats-are-on", count = room.finalists_a_heat());
    middle.spawn(theme.prose(&rule, theme.muted().at_most(19.0), WIDTH, 2.8));
    let items = column(6.0).wide(WIDTH + 14.0).capped(270.0).packed();
    scroll_list(middle, theme, items).with_children(|list| {
        for (number, names) in (1_usize..).zip(room.heats()) {
            let names = names.join(&theme.say("list-comma"));
            let words = say!(theme.language, "room-heat-of", number = number, names = names);
            let line = theme.prose(&words, theme.body().at_most(21.0), WIDTH, 12.0);
            list.spawn((column(0.0), Focusable, Spoken(words), children![line]));
        }
    });
}

fn spawn_common_hand(middle: &mut Parent, theme: &Theme, room: &Room, hand: Hand) {
    middle.spawn((row(12.0), Focusable, Spoken(hand.to_string()))).with_children(|line| {
        for value in hand.cards() {
            line.spawn(card(theme, &value.to_string(), hand.cards().len(), STAGE.x, ()));
        }
    });
    let target = Number::from(room.setup().rules.target()).pretty();
    middle.spawn(headline(theme, &say!(theme.language, "worksheet-title", target = target)));
}

/// Skip and Next are far apart, so that a late click on the one does not land on the other.
fn spawn_buttons(line: &mut Parent, theme: &Theme, room: &Room) {
    let button = |message_id, emphasis| theme.fixed_button(message_id, emphasis, 218.0);
    let (normal, is_race) = (Emphasis::Normal, room.setup().format == Format::Race);
    let players = (button("room-players", normal), triggers(Go::To(Screen::RoomPlayers)));
    let end = (button("room-end", Emphasis::Outlined), observe(ask_to_end));
    match room.phase() {
        MatchPhase::Playing => {
            line.spawn(end);
            if !is_race {
                line.spawn((button("room-skip", normal), commands_room(skip)));
            }
            line.spawn(players);
            let pause = match room.is_paused() {
                true => button("room-go-on", Emphasis::Lit),
                false => button("room-pause", normal),
            };
            // A host who plays may press Enter once too often.
            let is_playing = room.is_running() && room.seats().iter().any(|seat| seat.is_host);
            line.spawn((pause, commands_room(|room| room.pause(!room.is_paused()))))
                .insert_if(FocusStart, || !is_playing);
        }
        MatchPhase::Review => {
            line.spawn(end);
            line.spawn(Node::DEFAULT.wide(218.0));
            line.spawn(players);
            let next = match room.number() + 1 == room.setup().hands {
                _ if room.is_on_last_hand() => "room-see-result",
                true => "room-start-final",
                false => "room-next",
            };
            line.spawn((button(next, Emphasis::Lit), FocusStart, commands_room(Room::go_on)));
        }
        MatchPhase::Lobby | MatchPhase::Ended => {
            line.spawn((
                button("room-review", normal),
                FocusStart,
                triggers(Go::To(Screen::RoomReview)),
            ));
            line.spawn((button("certificates", normal), observe(print_certificates)));
            line.spawn(players);
            line.spawn((button("room-again", Emphasis::Lit), observe(play_again)));
        }
    }
}

/// The hand may have ended by itself since the button was drawn.
fn skip(room: &mut Room) {
    if room.phase() == MatchPhase::Playing {
        room.go_on();
    }
}

fn ask_to_end(_: On<Activate>, theme: Res<Theme>, mut commands: Commands) {
    let choices = ["room-go-on", "room-end"].map(|id| theme.say(id));
    let end = |world: &mut World| world.resource::<Hosting>().command(Room::end);
    commands.trigger(Ask::new(theme.say("room-end-question"), choices, end));
}

fn print_certificates(
    _: On<Activate>,
    (hosting, player, theme): (Res<Hosting>, Res<Player>, Res<Theme>),
    mut commands: Commands,
) {
    save_certificates(&hosting.room(), player.now(), &theme, &mut commands);
}

fn play_again(_: On<Activate>, hosting: Res<Hosting>, mut player: ResMut<Player>) {
    hosting.play_again(player.new_seed() as i64);
}

fn show_clock(
    (sand, clock): (Single<&mut Node, With<Sand>>, Single<&mut Text, With<Clock>>),
    (hosting, mut next_frame): (Res<Hosting>, ResMut<NextFrame>),
) {
    let room = hosting.room();
    let own = room.seats().iter().find(|seat| seat.is_host).map(|seat| seat.id);
    let (left, whole) = room.clock_of(own).unwrap_or((0.0, 1.0));
    let width = px((BAR_WIDTH * (left / whole) as f32).round());
    sand.into_inner().map_unchanged(|node| &mut node.width).set_if_neq(width);
    set_text(&mut clock.into_inner(), &clock_text(left));
    if room.is_running() {
        next_frame.within(0.25);
    }
}

fn show_tally(tally: Single<&mut Text, With<Tally>>, hosting: Res<Hosting>, theme: Res<Theme>) {
    let room = hosting.room();
    let (message_id, number) = match room.setup().format {
        Format::Race => ("room-finished-count", room.setup().hands.saturating_sub(1)),
        _ => ("room-solved-count", room.number()),
    };
    let is_race = room.setup().format == Format::Race;
    let results = room.seats().iter().filter_map(|seat| seat.result_of(number));
    let done = results.filter(|played| is_race || played.formula.is_some()).count();
    let words = say!(theme.language, message_id, done = done, count = room.seats().len());
    set_text(&mut tally.into_inner(), &words);
}
