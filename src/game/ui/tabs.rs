//! A row of tabs over a sheet. The open tab is a resource, and the page refills the sheet as it changes.

use bevy::ui_widgets::{Activate, observe};
use bevy::{ecs::component::Mutable, prelude::*};

use super::layout::{Layout, column, row};
use super::widgets::Parent;
use super::{button::Emphasis, theme::Theme};
use crate::game::frame::Phase;

pub trait Tabs: Resource<Mutability = Mutable> + Copy + Default + PartialEq {
    /// Each with the id of its name.
    const ALL: &[(Self, &str)];
    /// How the open one looks. Tabs that lie under other tabs leave the gold to those.
    const OPEN: Emphasis = Emphasis::Lit;
}

pub fn tabs_plugin<T: Tabs>(app: &mut App) {
    app.init_resource::<T>().add_systems(Update, show_open_tab::<T>.in_set(Phase::Show));
}

#[derive(Component)]
struct TabButton<T>(T);

/// It has one height for every tab, so that the tabs stay under the pointer.
#[derive(Component)]
pub struct TabPanel;

/// A run condition: the sheet is new, or another tab has been opened.
pub fn sheet_is_stale<T: Tabs>(open: Res<T>, new_sheets: Query<(), Added<TabPanel>>) -> bool {
    open.is_changed() || !new_sheets.is_empty()
}

pub fn spawn_tabs<T: Tabs>(body: &mut Parent, theme: &Theme, height: f32) {
    body.spawn(Node { margin: px(6).bottom(), ..row(10.0) }).with_children(|bar| {
        for &(tab, message_id) in T::ALL {
            bar.spawn((theme.button(message_id, Emphasis::Normal), opens_tab(tab)));
        }
    });
    body.spawn((TabPanel, column(9.0).tall(height).packed()));
}

/// Makes a button the one for this tab.
pub fn opens_tab<T: Tabs>(tab: T) -> impl Bundle {
    let open = move |_: On<Activate>, mut open: ResMut<T>| _ = open.set_if_neq(tab);
    (TabButton(tab), observe(open))
}

fn show_open_tab<T: Tabs>(mut buttons: Query<(&TabButton<T>, &mut Emphasis)>, open: Res<T>) {
    for (button, mut emphasis) in &mut buttons {
        emphasis.set_if_neq(if button.0 == *open { T::OPEN } else { Emphasis::Quiet });
    }
}
