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
            let open = move |_: On<Activate>, mut open: ResMut<T>| _ = open.set_if_neq(tab);
            bar.spawn((TabButton(tab), theme.button(message_id, Emphasis::Normal), observe(open)));
        }
    });
    body.spawn((TabPanel, column(9.0).tall(height).packed()));
}

fn show_open_tab<T: Tabs>(mut buttons: Query<(&TabButton<T>, &mut Emphasis)>, open: Res<T>) {
    for (button, mut emphasis) in &mut buttons {
        emphasis.set_if_neq(if button.0 == *open { Emphasis::Lit } else { Emphasis::Quiet });
    }
}
