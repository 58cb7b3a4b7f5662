//! One player: their name and team, swapping with another, handing their seat to another device, and removing them.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use super::hosting::Hosting;
use crate::game::dialogs::prompt::Prompt;
use crate::game::ui::{DialTurn, prelude::*};
use crate::game::{frame::Screen, navigation::Go};
use crate::room::SeatId;
use crate::text::{Explain, say};

const WIDTH: f32 = 440.0;

pub fn plugin(app: &mut App) {
    let show = |shown: On<ShowSeat>, mut commands: Commands| {
        commands.insert_resource(Shown(shown.0));
        commands.trigger(Go::To(Screen::RoomSeat));
    };
    app.add_observer(show).add_systems(OnEnter(Screen::RoomSeat), spawn_page);
}

#[derive(Event, Clone)]
pub struct ShowSeat(pub SeatId);

#[derive(Resource)]
struct Shown(SeatId);

fn spawn_page(mut page: Page, hosting: Res<Hosting>, shown: Res<Shown>) {
    let (room, id, language) = (hosting.room(), shown.0, page.theme.language);
    let seat = room.seat(id);
    page.spawn(&seat.map(|seat| seat.name.clone()).unwrap_or_default(), |body, theme| {
        let Some(seat) = seat else { return };
        let button = |message_id| theme.fixed_button(message_id, Emphasis::Normal, WIDTH);
        if let Some(note) = room.outsider_note(id, language) {
            body.spawn(theme.paragraph(&note, theme.body()));
        }
        let rename = move |world: &mut World, name: &str| rename(world, id, name);
        let rename = Prompt::new(theme.say("profile-rename"), &seat.name, rename);
        body.spawn((button("profile-rename"), triggers(rename)));
        if room.seats().len() > 1 {
            let swap = move |world: &mut World, name: &str| swap(world, id, name);
            let swap = Prompt::new(theme.say("room-swap-with"), "", swap);
            body.spawn((button("room-swap"), triggers(swap)));
        }
        if room.setup().teams > 0 && !room.setup().is_between_classes() {
            let label = theme.say("room-team");
            body.spawn((theme.narrow_dial(&label, WIDTH), observe(turn_team)))
                .insert(Caption::new(label).with_note(room.setup().team_name(seat.team, language)));
        }
        if !seat.is_host {
            body.spawn((button("room-free-seat"), observe(free)));
            body.spawn(theme.paragraph(&theme.say("room-free-about"), theme.small()));
        }
        let question = say!(language, "room-remove-question", name = &seat.name);
        let ask = move |_: On<Activate>, theme: Res<Theme>, mut commands: Commands| {
            let choices = ["cancel", "room-remove"].map(|id| theme.say(id));
            commands.trigger(Ask::new(question.clone(), choices, move |world| {
                world.resource::<Hosting>().command(|room| room.remove(id));
                world.trigger(Go::Back);
            }));
        };
        body.spawn((theme.fixed_button("room-remove", Emphasis::Outlined, WIDTH), observe(ask)));
    });
}

fn rename(world: &mut World, id: SeatId, name: &str) -> Result<(), String> {
    let (hosting, language) = (world.resource::<Hosting>(), world.resource::<Theme>().language);
    hosting.command(|room| room.rename(id, name)).map_err(|refusal| refusal.explain(language))
}

fn swap(world: &mut World, id: SeatId, name: &str) -> Result<(), String> {
    let (hosting, language) = (world.resource::<Hosting>(), world.resource::<Theme>().language);
    let other = hosting.room().seat_named(name).map_err(|refusal| refusal.explain(language))?;
    hosting.command(|room| room.swap(id, other));
    Ok(())
}

fn turn_team(turn: On<DialTurn>, hosting: Res<Hosting>, shown: Res<Shown>, mut commands: Commands) {
    hosting.command(|room| {
        let mut team = room.seat(shown.0).map_or(0, |seat| seat.team);
        turn.round(0..room.setup().teams.max(1), &mut team);
        room.move_to_team(shown.0, team);
    });
    commands.trigger(Go::Refresh);
}

fn free(
    _: On<Activate>,
    (hosting, shown, theme): (Res<Hosting>, Res<Shown>, Res<Theme>),
    mut commands: Commands,
) {
    hosting.command(|room| room.free(shown.0));
    commands.trigger(Go::Back);
    commands.trigger(Remark(theme.say("room-freed")));
}
