//! The lobby: how to join, and who has. During a match it is the page for latecomers and for seats.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use super::frame::{commands_room, disc, spawn_outermost};
use super::hosting::{Hosting, StartMatch};
use super::{invitation::spawn_invitation, seat::ShowSeat};
use crate::game::dialogs::pin::Guarded;
use crate::game::frame::{self, NextFrame, Screen};
use crate::game::ui::prelude::*;
use crate::game::{navigation::Go, player::Player};
use crate::room::{Candidate, MatchPhase, PATIENCE_FOR_PLAYERS, Room, Seat, SeatId};
use crate::text::{Explain, say};

const LIST_WIDTH: f32 = 560.0;
const CHIP_WIDTH: f32 = 176.0;

pub fn plugin(app: &mut App) {
    let show = (show_chips, show_count, show_advice, show_switches, show_sweep);
    app.add_systems(OnEnter(Screen::RoomPlayers), spawn_page)
        .add_systems(Update, show.run_if(in_state(Screen::RoomPlayers)).in_set(frame::Phase::Show));
}

#[derive(Component)]
struct List;

#[derive(Component)]
struct Count;

#[derive(Component)]
struct Advice;

/// The button that removes the absent.
#[derive(Component)]
struct Sweep;

#[derive(Component)]
enum Switch {
    Lock,
    OwnSeat,
}

#[derive(Component, Clone, PartialEq)]
struct Chip {
    seat: SeatId,
    name: String,
    /// With its name.
    team: Option<(usize, String)>,
    /// The message for what the host should know about the seat.
    trouble: Option<&'static str>,
}

fn spawn_page(mut page: Page, hosting: Res<Hosting>) {
    let (setup, is_lobby) = {
        let room = hosting.room();
        (room.setup().clone(), room.phase() == MatchPhase::Lobby)
    };
    let fill = |body: &mut Parent, theme: &Theme| {
        let halves = row(0.0).wide(PAGE_WIDTH).flush().spread();
        body.spawn(halves).with_children(|halves| {
            spawn_invitation(halves, theme, &hosting);
            halves.spawn(column(8.0)).with_children(|side| spawn_list(side, theme, is_lobby));
        });
    };
    let (title, language) = (page.theme.say("room-join"), page.theme.language);
    if is_lobby {
        let (format, hands, seconds) = (setup.format.title(language), setup.hands, setup.seconds);
        let summary =
            say!(language, "room-summary", format = format, hands = hands, seconds = seconds);
        spawn_outermost(&mut page, (&title, &summary), fill);
    } else {
        page.spawn(&title, fill);
    }
}

fn spawn_list(side: &mut Parent, theme: &Theme, is_lobby: bool) {
    let heading = row(0.0).wide(LIST_WIDTH - 14.0).tall(46.0).spread();
    let count =
        (Count, text("", theme.heading().at_most(24.0).within(LIST_WIDTH - CHIP_WIDTH - 20.0)));
    let sweep = theme.fixed_button("room-remove-absent", Emphasis::Quiet, CHIP_WIDTH);
    side.spawn((heading, children![count, (Sweep, sweep, commands_room(Room::remove_absent))]));
    let items = row(8.0).wide(LIST_WIDTH).tall(372.0).tiled().packed();
    let advice = theme.prose(&theme.say("room-nobody-yet"), theme.body(), LIST_WIDTH - 14.0, 11.0);
    scroll_list(side, theme, items).insert(List).with_child((Advice, advice));
    side.spawn(row(8.0)).with_children(|line| {
        let button = |message_id| theme.fixed_button(message_id, Emphasis::Normal, CHIP_WIDTH);
        if is_lobby {
            line.spawn((button("room-setup"), triggers(Go::To(Screen::RoomSetup))));
        } else {
            line.spawn(teacher(theme));
        }
        line.spawn((Switch::OwnSeat, button("room-take-seat"), observe(switch_own_seat)));
        let lock = commands_room(|room| room.is_locked ^= true);
        line.spawn((Switch::Lock, button("room-lock"), lock));
    });
    if is_lobby {
        let start = theme.fixed_button("room-start", Emphasis::Lit, 2.0 * CHIP_WIDTH + 8.0);
        side.spawn((
            row(8.0),
            children![teacher(theme), (start, FocusStart, triggers(StartMatch))],
        ));
    }
}

/// The room stays open behind the Class page.
fn teacher(theme: &Theme) -> impl Bundle + use<> {
    let open =
        |_: On<Activate>, mut commands: Commands| commands.trigger(Guarded::page(Screen::Pupils));
    (theme.fixed_button("class", Emphasis::Outlined, CHIP_WIDTH), observe(open))
}

fn switch_own_seat(
    _: On<Activate>,
    (hosting, player, theme): (Res<Hosting>, Res<Player>, Res<Theme>),
    mut commands: Commands,
) {
    let host = Candidate {
        profile: player.profile.id,
        name: player.profile.shown_name(theme.language),
        class: 0,
    };
    let is_lobby = hosting.room().phase() == MatchPhase::Lobby;
    match hosting.own_seat() {
        Some(seat) if is_lobby => hosting.command(|room| room.remove(seat)),
        // Its score is at stake, and its own page asks first.
        Some(seat) => commands.trigger(ShowSeat(seat)),
        None => {
            if let Err(refusal) = hosting.command(|room| room.seat_the_host(host)) {
                commands.trigger(Warning(refusal.explain(theme.language)));
            }
        }
    }
}

/// Only the chips that differ are spawned, since there may be hundreds.
fn show_chips(
    mut commands: Commands,
    (list, shown): (Single<Entity, With<List>>, Query<(Entity, &Chip)>),
    (hosting, theme): (Res<Hosting>, Res<Theme>),
) {
    let chips: Vec<Chip> = {
        let room = hosting.room();
        let chip = |seat: &Seat| Chip {
            seat: seat.id,
            name: seat.name.clone(),
            team: room
                .team_of(seat)
                .map(|team| (team, room.setup().team_name(team, theme.language))),
            trouble: [
                (seat.is_free(), "room-seat-is-free"),
                (!seat.is_connected(), "room-away"),
                (room.is_outsider(seat), "room-not-a-pupil"),
            ]
            .into_iter()
            .find_map(|(is_so, message_id)| is_so.then_some(message_id)),
        };
        room.seats().iter().map(chip).collect()
    };
    let gone = shown.iter().filter(|(_, old)| chips.iter().all(|chip| chip.seat != old.seat));
    gone.for_each(|(entity, _)| commands.entity(entity).despawn());
    for chip in chips {
        let entity = match shown.iter().find(|(_, old)| old.seat == chip.seat) {
            Some((_, old)) if *old == chip => continue,
            Some((entity, _)) => entity,
            None => {
                let node = rounded(CHIP_WIDTH, 48.0, 24.0).padded(px(5).left()).packed();
                let node = Node { column_gap: px(8), ..node };
                let button = (control(Emphasis::Normal, node), triggers(ShowSeat(chip.seat)));
                commands.spawn((button, ChildOf(*list))).id()
            }
        };
        fill_chip(commands.entity(entity), chip, &theme);
    }
}

fn fill_chip(mut button: EntityCommands, chip: Chip, theme: &Theme) {
    const ROOM: f32 = CHIP_WIDTH - 58.0;
    let name = chip.name.clone();
    let initial: String = name.chars().take(1).flat_map(char::to_uppercase).collect();
    let (colour, team) =
        chip.team.as_ref().map(|(colour, name)| (*colour, name.to_owned())).unzip();
    let note = chip.trouble.map(|id| theme.say(id)).or(team).unwrap_or_default();
    button.despawn_children().insert(Spoken(format!("{} {note}", chip.name).trim_end().into()));
    button.with_children(|button| {
        button.spawn(disc(&initial, colour.or(Some(chip.seat as usize)), theme));
        button.spawn(column(0.0).flush()).with_children(|words| {
            let style = theme.body().bold().at_most(19.0).within(ROOM);
            words.spawn(text(&abridged(&name, ROOM, 15.0), style));
            if !note.is_empty() {
                words.spawn(text(&note, theme.small().at_most(12.0).within(ROOM)));
            }
        });
    });
    button.insert(chip);
}

fn show_count(count: Single<&mut Text, With<Count>>, hosting: Res<Hosting>, theme: Res<Theme>) {
    let room = hosting.room();
    let players = say!(theme.language, "room-player-count", count = room.seats().len());
    let classes = Vec::from_iter(room.setup().classes()).join(&theme.say("list-comma"));
    let class = (!classes.is_empty()).then(|| abridged(&classes, 150.0, 15.0));
    let parts = [Some(players), class, room.is_locked.then(|| theme.say("room-locked"))];
    set_text(&mut count.into_inner(), &parts.into_iter().flatten().collect::<Vec<_>>().join(" · "));
}

fn show_advice(
    advice: Single<&mut Node, With<Advice>>,
    (hosting, time, mut next_frame): (Res<Hosting>, Res<Time<Real>>, ResMut<NextFrame>),
) {
    let is_empty = hosting.room().seats().iter().all(|seat| seat.is_host);
    let wait = hosting.shown_at + PATIENCE_FOR_PLAYERS.as_secs_f64() - time.elapsed_secs_f64();
    show(&mut advice.into_inner(), is_empty && wait <= 0.0);
    if is_empty && wait > 0.0 {
        next_frame.within(wait);
    }
}

fn show_switches(
    mut buttons: Query<(&Switch, &mut Caption)>,
    hosting: Res<Hosting>,
    theme: Res<Theme>,
) {
    for (switch, mut caption) in &mut buttons {
        caption.set_if_neq(Caption::new(theme.say(match switch {
            Switch::Lock if hosting.room().is_locked => "room-unlock",
            Switch::Lock => "room-lock",
            Switch::OwnSeat if hosting.own_seat().is_some() => "room-leave-seat",
            Switch::OwnSeat => "room-take-seat",
        })));
    }
}

fn show_sweep(button: Single<&mut Node, With<Sweep>>, hosting: Res<Hosting>) {
    show(&mut button.into_inner(), hosting.room().seats().iter().any(Seat::is_absent));
}
