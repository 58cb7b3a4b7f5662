//! The profiles that were deleted lately, and can be brought back.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use crate::game::ui::{Emphasis, Page, Remark, Spoken, Theme, cell, column, row, scroll_list};
use crate::game::{frame::Screen, navigation::Go, player::Player};
use crate::store::DAYS_KEPT;
use crate::text::say;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Deleted), spawn_page);
}

fn spawn_page(mut page: Page, player: Res<Player>) {
    let all = player.store().deleted_profiles(player.now());
    page.spawn(&page.theme.say("deleted"), |body, theme| {
        let about = if all.is_empty() { "deleted-none" } else { "deleted-about" };
        body.spawn(theme.paragraph(&say!(theme.language, about, days = DAYS_KEPT), theme.muted()));
        let items =
            Node { max_height: px(440), justify_content: JustifyContent::Start, ..column(6.0) };
        scroll_list(body, theme, items).with_children(|list| {
            for deleted in all {
                let name = deleted.profile.shown_name(theme.language);
                let left = say!(
                    theme.language,
                    "deleted-days-left",
                    days = deleted.days_left(player.now())
                );
                let restore = move |_: On<Activate>,
                                    player: Res<Player>,
                                    theme: Res<Theme>,
                                    mut commands: Commands| {
                    if let Some(profile) = player.store().restore(&deleted) {
                        commands.trigger(Go::Anew);
                        commands.trigger(Remark(say!(
                            theme.language,
                            "class-restored",
                            name = profile.shown_name(theme.language)
                        )));
                    }
                };
                let spoken = Spoken(format!("{}: {name}", theme.say("deleted-restore")));
                let button = (
                    theme.fixed_button("deleted-restore", Emphasis::Normal, 190.0),
                    spoken,
                    observe(restore),
                );
                let node = Node { padding: UiRect::axes(px(16), px(6)), ..row(10.0) };
                list.spawn((
                    theme.panel(node),
                    children![
                        cell(&name, theme.body().bold(), 380.0),
                        cell(&left, theme.muted(), 200.0),
                        button
                    ],
                ));
            }
        });
    });
}
