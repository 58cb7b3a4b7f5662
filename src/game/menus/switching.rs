//! Changing whose profile is open, and deleting one.

use bevy::prelude::*;

use super::pin::Guarded;
use crate::game::navigation::Go;
use crate::game::player::Player;
use crate::game::table::puzzle::{Puzzle, announce};
use crate::game::ui::{Ask, Remark, Theme};
use crate::play::Event;
use crate::store::Profile;
use crate::text::say;

pub fn switch_to(
    In(profile): In<Profile>,
    mut player: ResMut<Player>,
    mut puzzle: ResMut<Puzzle>,
    mut commands: Commands,
) {
    player.switch_to(profile);
    let mut events = puzzle.reopen(&mut player);
    // The page stays, even if that profile's last game has a result to show.
    events.retain(|event| matches!(event, Event::Dealt(_)));
    announce(events, &mut commands);
}

/// After a change to the store that may have reached the open profile's settings or history.
pub fn catch_up(player: Res<Player>, puzzle: Res<Puzzle>, mut commands: Commands) {
    let settings = player.store().settings(&player.profile);
    let progress = player.with_context(|it| it.history.progress(puzzle.attempt().rules()));
    if settings != *player.settings() || progress != *puzzle.progress() {
        commands.run_system_cached_with(switch_to, player.profile.clone());
    }
}

/// Asks first, and then for the PIN if there is one. `then` says where to go afterwards.
pub fn ask_to_delete(profile: &Profile, theme: &Theme, then: Go) -> Ask {
    let question =
        say!(theme.language, "profile-delete-question", name = profile.shown_name(theme.language));
    let doomed = profile.clone();
    let delete = move |world: &mut World| _ = world.run_system_cached_with(delete, (doomed, then));
    Ask::new(question, [theme.say("profile-keep"), theme.say("profile-delete")], |world| {
        world.trigger(Guarded::deed(delete))
    })
}

fn delete(
    In((profile, then)): In<(Profile, Go)>,
    (player, theme): (Res<Player>, Res<Theme>),
    mut commands: Commands,
) {
    player.store().delete_profile(&profile);
    if profile.id == player.profile.id {
        commands.run_system_cached_with(switch_to, player.store().current_profile());
    }
    commands.trigger(then);
    commands.trigger(Remark(say!(
        theme.language,
        "class-deleted",
        name = profile.shown_name(theme.language)
    )));
}
