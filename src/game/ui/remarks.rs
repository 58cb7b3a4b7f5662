//! What the game has to say: passing remarks, warnings, and notices that stay until they are read.

use std::collections::VecDeque;

use bevy::{prelude::*, ui_widgets::Activate};

use super::{button::Emphasis, dial::DialTurn, speech::Announce, theme::Theme};
use crate::game::platform::clipboard::Copied;

pub fn plugin(app: &mut App) {
    app.init_resource::<LatestRemark>()
        .init_resource::<Notices>()
        .add_observer(|said: On<Remark>, latest: Telling| tell(latest, &said.0, false))
        .add_observer(|said: On<Warning>, latest: Telling| tell(latest, &said.0, true))
        .add_observer(move_on)
        .add_observer(|_: On<DialTurn>, mut latest: ResMut<LatestRemark>| latest.clear())
        .add_observer(confirm_copy);
}

/// Something was refused, and this is why. It has a sound, a shake and a log line.
#[derive(Event)]
pub struct Warning(pub String);

/// A word of confirmation.
#[derive(Event)]
pub struct Remark(pub String);

/// It lasts until the player does something else.
#[derive(Resource, Default)]
pub struct LatestRemark {
    pub text: String,
    pub is_warning: bool,
}

impl LatestRemark {
    pub fn clear(&mut self) {
        self.text.clear();
    }

    pub fn colour(&self, theme: &Theme) -> Color {
        if self.is_warning { theme.palette.warning } else { theme.palette.text }
    }
}

type Telling<'w, 's> = (ResMut<'w, LatestRemark>, Commands<'w, 's>);

fn tell((mut latest, mut commands): Telling, text: &str, is_warning: bool) {
    *latest = LatestRemark { text: text.into(), is_warning };
    commands.trigger(Announce(text.into()));
}

fn move_on(
    press: On<Activate>,
    buttons: Query<(), With<Emphasis>>,
    mut latest: ResMut<LatestRemark>,
) {
    if buttons.contains(press.entity) {
        latest.clear();
    }
}

fn confirm_copy(copied: On<Copied>, theme: Res<Theme>, mut commands: Commands) {
    match &copied.0 {
        Some(confirmation) => commands.trigger(Remark(confirmation.clone())),
        None => commands.trigger(Warning(theme.say("copy-failed"))),
    }
}

/// Trouble with the machine, newest first.
#[derive(Resource, Default)]
pub struct Notices(VecDeque<String>);

impl Notices {
    pub fn post(&mut self, text: String) {
        warn!("{text}");
        self.0.push_front(text);
    }

    pub fn withdraw(&mut self, text: &str) {
        self.0.retain(|notice| notice != text);
    }

    pub fn current(&self) -> Option<&str> {
        self.0.front().map(String::as_str)
    }

    pub fn dismiss(&mut self) {
        self.0.pop_front();
    }
}
