//! What the screens of My progress share: the title, the tabs, and a switch within a tab.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::game::frame::{Screen, in_background};
use crate::game::ui::{TabPanel, Tabs, opens_tab, prelude::*};
use crate::game::{navigation::Go, player::Player};
use crate::text::say;

pub const GAP: f32 = 8.0;
pub const SWITCH_HEIGHT: f32 = 40.0;

const TABS: [(Screen, &str); 5] = [
    (Screen::Progress, "progress-what-i-know"),
    (Screen::Collection, "collection"),
    (Screen::Achievements, "achievements"),
    (Screen::History, "history"),
    (Screen::Statistics, "statistics"),
];

#[derive(SystemParam)]
pub struct ProgressPage<'w, 's> {
    page: Page<'w, 's>,
    player: Res<'w, Player>,
    screen: Res<'w, State<Screen>>,
}

impl ProgressPage<'_, '_> {
    /// Spawns the page with what `fill` puts on the sheet under the tabs.
    pub fn spawn(&mut self, fill: impl FnOnce(&mut Parent, &Theme)) {
        let language = self.page.theme.language;
        let name = self.player.profile.shown_name(language);
        let open = **self.screen;
        self.page.spawn(&say!(language, "progress-title", name = name), |body, theme| {
            body.spawn(column(10.0)).with_children(|tabbed| {
                spawn_tab_bar(tabbed, theme, open);
                let sheet = column(GAP).wide(PAGE_WIDTH).tall(sheet_height(theme)).packed();
                tabbed.spawn(sheet).with_children(|sheet| fill(sheet, theme));
            });
        });
    }
}

/// It is the same for every tab, so that the tabs stay under the pointer.
pub fn sheet_height(theme: &Theme) -> f32 {
    theme.by_text_size(504.0, 528.0)
}

pub fn height_under_switch(theme: &Theme) -> f32 {
    sheet_height(theme) - SWITCH_HEIGHT - GAP
}

fn spawn_tab_bar(parent: &mut Parent, theme: &Theme, open: Screen) {
    let mut bar = parent.spawn(row(GAP).wide(PAGE_WIDTH));
    for (screen, message_id) in TABS {
        let node = tab_node(theme.by_text_size(44.0, 48.0)).growing();
        let tab = tab_button(theme, &theme.say(message_id), Emphasis::lit_if(screen == open), node);
        if screen == open {
            bar.with_child((tab, FocusStart));
        } else {
            bar.with_child((tab, triggers(Go::Instead(screen))));
        }
    }
}

/// A button for each of `T`, over an empty panel of this height.
pub fn spawn_switch<T: Tabs>(sheet: &mut Parent, theme: &Theme, height: f32) {
    let mut bar = sheet.spawn(row(GAP));
    for &(choice, message_id) in T::ALL {
        let node = tab_node(SWITCH_HEIGHT);
        let button = tab_button(theme, &theme.say(message_id), Emphasis::Quiet, node);
        bar.with_child((button, opens_tab(choice)));
    }
    sheet.spawn((TabPanel, column(GAP).tall(height).packed()));
}

fn tab_node(height: f32) -> Node {
    let border_radius = BorderRadius::all(px(12));
    Node { border_radius, ..row(0.0).tall(height).padded(px(14).horizontal()) }
}

fn tab_button(theme: &Theme, label: &str, emphasis: Emphasis, node: Node) -> impl Bundle + use<> {
    let words =
        CaptionPart::Label.text(theme.body().bold().at_most(theme.by_text_size(19.0, 24.0)));
    (control(emphasis, node), Caption::new(label), children![words])
}

/// The resource is absent until another thread has read it, so nothing stale is ever shown.
pub fn read_afresh<R: Resource>(
    commands: &mut Commands,
    read: impl FnOnce() -> R + Send + 'static,
) {
    commands.remove_resource::<R>();
    commands.queue(in_background(read, keep::<R>));
}

fn keep<R: Resource>(In(read): In<R>, mut commands: Commands) {
    commands.insert_resource(read);
}
