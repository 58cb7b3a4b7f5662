//! The profiles that were deleted lately, and can be brought back or erased at once.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use super::switching::ask_to_erase;
use crate::game::player::{Confirm, Player};
use crate::game::ui::prelude::*;
use crate::game::{frame::Screen, navigation::Go};
use crate::school::profiles;
use crate::store::{DAYS_KEPT, Profile};
use crate::text::say;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Deleted), spawn_page);
}

/// On both of a row's buttons.
#[derive(Component, Clone)]
struct Whose {
    profile: Profile,
    name: String,
}

fn spawn_page(mut page: Page, player: Res<Player>) {
    let (register, days_left) = profiles::deleted(&mut player.store(), player.now());
    page.spawn(&page.theme.say("deleted"), |body, theme| {
        let about = if days_left.is_empty() { "deleted-none" } else { "deleted-about" };
        body.spawn(theme.paragraph(&say!(theme.language, about, days = DAYS_KEPT), theme.muted()));
        let items = column(6.0).capped(440.0).packed();
        scroll_list(body, theme, items).with_children(|list| {
            for (pupil, days) in register.all().iter().zip(days_left) {
                let name = register.shown_name(pupil, theme.language);
                spawn_row(list, theme, Whose { profile: pupil.profile.clone(), name }, days);
            }
        });
    });
}

fn spawn_row(list: &mut Parent, theme: &Theme, whose: Whose, days: i64) {
    let button = |message_id: &str, emphasis| {
        let spoken = Spoken(format!("{}: {}", theme.say(message_id), whose.name));
        (theme.fixed_button(message_id, emphasis, 170.0), spoken, whose.clone())
    };
    let node = row(10.0).padded(UiRect::axes(px(16), px(6)));
    list.spawn((
        theme.panel(node),
        children![
            cell(&whose.name, theme.body().bold(), 300.0),
            cell(&say!(theme.language, "deleted-days-left", days = days), theme.muted(), 170.0),
            (button("deleted-restore", Emphasis::Normal), observe(restore)),
            (button("register-erase", Emphasis::Outlined), observe(erase)),
        ],
    ));
}

fn restore(
    press: On<Activate>,
    rows: Query<&Whose>,
    player: Res<Player>,
    theme: Res<Theme>,
    mut commands: Commands,
) {
    let Ok(whose) = rows.get(press.entity) else { return };
    if let Some(profile) = profiles::restore(&mut player.store(), &whose.profile) {
        commands.trigger(Go::Restart);
        let name = profile.name.clone();
        commands.trigger(Confirm(say!(theme.language, "class-restored", name = name)));
    }
}

fn erase(press: On<Activate>, rows: Query<&Whose>, theme: Res<Theme>, mut commands: Commands) {
    if let Ok(Whose { profile, name }) = rows.get(press.entity) {
        commands.trigger(ask_to_erase(vec![profile.clone()], name.clone(), &theme));
    }
}
