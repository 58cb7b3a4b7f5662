//! The Pupils tab: a table of the class, and under it what to reteach.

mod columns;
mod reports;
mod reteach;
mod table;

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use super::frame::{Classroom, ReadClass, action, spawn_tab};
use super::report::Span;
use crate::game::ui::prelude::*;
use crate::game::{frame::Screen, navigation::Go};
use columns::Sorting;

pub fn plugin(app: &mut App) {
    app.init_resource::<Sorting>()
        .add_plugins((table::plugin, reteach::plugin))
        .add_systems(OnEnter(Screen::Pupils), spawn_page.after(ReadClass));
}

fn spawn_page(mut page: Page, room: Res<Classroom>, span: Res<Span>) {
    let actions = |tabs: &mut Parent, theme: &Theme| {
        if !room.pupils.is_empty() {
            let label = format!("{} ▼", span.title(theme));
            let node = theme.fixed_node(140.0, 46.0);
            let button = theme.button_with(Caption::new(label), Emphasis::Outlined, node);
            tabs.spawn((button, Spoken(span.title(theme)), observe(choose_span)));
            let reports = theme.fixed_button("class-reports", Emphasis::Outlined, 108.0);
            tabs.spawn((reports, observe(reports::choose)));
            let add = (action(theme, "class-add"), triggers(Go::To(Screen::AddPupils)));
            tabs.spawn((beside_the_title(theme), children![add]));
        }
    };
    spawn_tab(&mut page, Screen::Pupils, &room, actions, |sheet, theme| {
        if room.pupils.is_empty() {
            let add =
                (theme.button("class-add", Emphasis::Lit), triggers(Go::To(Screen::AddPupils)));
            let about = theme.paragraph(&theme.say("class-empty"), theme.muted());
            sheet.spawn((column(20.0).growing(), children![about, add]));
        } else {
            table::spawn(sheet, theme);
            sheet.spawn((reteach::Footer, row(8.0).wide(PAGE_WIDTH).tall(52.0).spread()));
        }
    });
}

/// For a child of the row of tabs, which is full.
fn beside_the_title(theme: &Theme) -> Node {
    let top = px(-theme.by_text_size(70.0, 62.0));
    Node { position_type: PositionType::Absolute, right: px(0), top, ..row(0.0) }
}

fn choose_span(_: On<Activate>, theme: Res<Theme>, mut commands: Commands) {
    let mut menu = Ask::among(theme.say("span-question"), theme.say("cancel"));
    for span in Span::ALL {
        menu = menu.or(span.title(&theme), move |world| {
            world.insert_resource(span);
            world.trigger(Go::Refresh);
        });
    }
    commands.trigger(menu);
}
