//! What the game has to say: passing remarks, warnings, and notices that stay until they are read.

use bevy::prelude::*;

use super::{
    Phase, action::Action, player::Player, puzzle::TableEvent, screens::Screen, typing::Edit,
};
use crate::text::Explain;

/// A notice outlasts whatever the player was already doing when it appeared.
const SECONDS_TO_READ: f32 = 6.0;

pub fn plugin(app: &mut App) {
    app.add_message::<Warning>()
        .add_message::<Remark>()
        .init_resource::<LatestRemark>()
        .init_resource::<Notices>()
        .add_systems(
            PreUpdate,
            (keep_latest_remark, dismiss_notice, relay_store_notices).chain().in_set(Phase::Listen),
        );
}

/// Something was refused, and this is why. It has a sound, a shake and a log line.
#[derive(Message)]
pub struct Warning(pub String);

/// A word of confirmation.
#[derive(Message)]
pub struct Remark(pub String);

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub enum LatestRemark {
    #[default]
    None,
    Remark(String),
    Warning(String),
}

/// Trouble with the machine, shown above the table one at a time.
#[derive(Resource, Default)]
pub struct Notices {
    waiting: Vec<String>,
    shown_at: f32,
}

impl Notices {
    pub fn post(&mut self, text: String, time: &Time<Real>) {
        warn!("{text}");
        self.waiting.insert(0, text);
        self.shown_at = time.elapsed_secs();
    }

    pub fn current(&self) -> Option<&str> {
        self.waiting.first().map(String::as_str)
    }
}

fn keep_latest_remark(
    mut actions: MessageReader<Action>,
    mut events: MessageReader<TableEvent>,
    mut remarks: MessageReader<Remark>,
    mut warnings: MessageReader<Warning>,
    mut latest: ResMut<LatestRemark>,
) {
    // An explanation stays in view while the formula that it is about is being mended.
    let moves_on = |action: &&Action| match action {
        Action::EditFormula(edit) => *edit == Edit::Clear,
        action => !matches!(action, Action::Focus(_) | Action::Mute | Action::FullScreen),
    };
    if actions.read().filter(moves_on).count() + events.read().count() > 0 {
        latest.set_if_neq(LatestRemark::None);
    }
    if let Some(Remark(text)) = remarks.read().last() {
        *latest = LatestRemark::Remark(text.clone());
    }
    if let Some(Warning(text)) = warnings.read().last() {
        *latest = LatestRemark::Warning(text.clone());
    }
}

fn dismiss_notice(
    mut actions: MessageReader<Action>,
    time: Res<Time<Real>>,
    screen: Res<State<Screen>>,
    mut notices: ResMut<Notices>,
) {
    // Notices are drawn at the table, so time on a page is no time to read.
    if **screen != Screen::Table {
        notices.bypass_change_detection().shown_at = time.elapsed_secs();
    }
    for &action in actions.read() {
        let read = time.elapsed_secs() - notices.shown_at > SECONDS_TO_READ;
        if notices.current().is_some() && (read || action == Action::DismissNotice) {
            notices.waiting.remove(0);
            notices.shown_at = time.elapsed_secs();
        }
    }
}

fn relay_store_notices(player: Res<Player>, time: Res<Time<Real>>, mut notices: ResMut<Notices>) {
    while let Some(notice) = player.store().take_notice() {
        notices.post(notice.explain(player.language()), &time);
    }
}
