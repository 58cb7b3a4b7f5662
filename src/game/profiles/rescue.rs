//! Offering the newest backup after the saved progress was found damaged or gone.

use bevy::prelude::*;

use super::switching::switch_to;
use crate::game::dialogs::pin::Guarded;
use crate::game::player::{Player, StartedAfresh};
use crate::game::ui::{Ask, Notices, Remark, Theme, Warning};
use crate::game::{frame::Screen, navigation::Go};
use crate::{store::Rescue, text::say};

pub fn plugin(app: &mut App) {
    app.add_systems(PostStartup, offer).add_observer(
        |_: On<StartedAfresh>, mut commands: Commands| commands.run_system_cached(offer),
    );
}

fn offer(player: Res<Player>, theme: Res<Theme>, mut commands: Commands) {
    let Some((rescue, loses_nothing)) = player.rescue() else { return };
    let question = say!(
        theme.language,
        "store-rescue-question",
        date = rescue.made_on.to_string(),
        players = rescue.holds.players,
        hands = rescue.holds.hands
    );
    let deed = |world: &mut World| _ = world.run_system_cached_with(bring_back, rescue);
    let choices = [theme.say("store-rescue-no"), theme.say("store-rescue-yes")];
    let ask = Ask::new(question, choices, |world| world.trigger(Guarded::deed(deed)));
    commands.trigger(ask.advising(loses_nothing));
}

fn bring_back(
    In(rescue): In<Rescue>,
    (player, theme, mut notices): (Res<Player>, Res<Theme>, ResMut<Notices>),
    mut commands: Commands,
) {
    let Some(profile) = player.bring_back(&rescue) else {
        return commands.trigger(Warning(theme.say("store-rescue-failed")));
    };
    *notices = default();
    commands.run_system_cached_with(switch_to, profile);
    commands.trigger(Go::To(Screen::Table));
    commands.trigger(Remark(theme.say("store-rescued")));
}
