//! Changing whose profile is open, and deleting or erasing one.

use bevy::prelude::*;

use crate::game::dialogs::{pin::Guarded, review::Imported};
use crate::game::navigation::Go;
use crate::game::player::{Confirm, Player};
use crate::game::table::puzzle::{Puzzle, announce};
use crate::game::ui::{Ask, Theme, Warning, long_job};
use crate::play::Event;
use crate::school::profiles;
use crate::store::Profile;
use crate::text::say;

pub fn plugin(app: &mut App) {
    app.add_observer(|_: On<Imported>, mut commands: Commands| {
        commands.run_system_cached(catch_up)
    });
}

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

/// After a change to the store that may have reached the open profile, or merged or erased it.
pub fn catch_up(player: Res<Player>, puzzle: Res<Puzzle>, mut commands: Commands) {
    let progress =
        player.with_context(|context| context.history.progress(puzzle.attempt().rules()));
    let has_other_hands = progress != *puzzle.progress();
    if let Some(profile) =
        player.changed_profile().or(has_other_hands.then(|| player.profile.clone()))
    {
        commands.run_system_cached_with(switch_to, profile);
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
    profiles::delete(&mut player.store(), &profile);
    commands.run_system_cached(catch_up);
    commands.trigger(then);
    let name = profile.shown_name(theme.language);
    commands.trigger(Confirm(say!(theme.language, "class-deleted", name = name)));
}

/// `who` names them. The PIN is asked for too, if there is one.
pub fn ask_to_erase(profiles: Vec<Profile>, who: String, theme: &Theme) -> Ask {
    let question = say!(theme.language, "register-erase-question", who = who.as_str());
    let choices = [theme.say("profile-keep"), theme.say("register-erase")];
    Ask::new(question, choices, |world| {
        world.trigger(Guarded::deed(|world| erase(world, profiles, who)))
    })
}

fn erase(world: &mut World, erased: Vec<Profile>, who: String) {
    let (theme, store) = (world.resource::<Theme>(), world.resource::<Player>().shared_store());
    let (language, label) = (theme.language, theme.say("register-erasing"));
    let finish = move |world: &mut World, unclean: Vec<std::path::PathBuf>| {
        world.run_system_cached(catch_up).ok();
        world.trigger(Go::Restart);
        world.flush();
        match unclean.first().map(|path| path.display().to_string()) {
            Some(file) => {
                world.trigger(Warning(say!(language, "register-not-erased-from", file = file)))
            }
            None => world.trigger(Confirm(say!(language, "register-erased", who = who))),
        }
    };
    long_job(label, None, move || profiles::erase(&mut store.lock(), &erased), finish).apply(world);
}
