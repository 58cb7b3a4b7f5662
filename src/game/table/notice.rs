//! Notices about the machine. One waits for the working line to be empty, so that it covers nothing.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use super::{layout::ShowTable, narrator::TableWords, puzzle::Happened, typing::Typing};
use crate::game::ui::{Notices, pointer_control, prelude::*};

/// A notice outlasts whatever the player was already doing when it appeared.
const SECONDS_TO_READ: f32 = 6.0;
const WIDTH: f32 = 840.0;

pub fn plugin(app: &mut App) {
    app.add_observer(move_on).add_systems(Update, show_notice.in_set(ShowTable));
}

#[derive(Component, Default)]
struct NoticeButton {
    seconds_shown: f32,
    is_shown: bool,
}

pub fn notice_button(theme: &Theme) -> impl Bundle + use<> {
    let style =
        theme.small().at_most(theme.by_text_size(15.0, 17.0)).wrapping().within(WIDTH * 1.9);
    // In a column of its own, for the reason that `Theme::prose` gives.
    let sized = |node| Node { width: px(WIDTH), ..node };
    let words = (sized(column(0.0)), children![(CaptionPart::Label.text(style), sized(default()))]);
    let node = Node { min_height: px(36), padding: px(16).horizontal(), ..theme.button_node() };
    let dismiss = |_: On<Activate>, mut notices: ResMut<Notices>| notices.dismiss();
    let button = (pointer_control(Emphasis::Outlined, node), Caption::default(), observe(dismiss));
    (NoticeButton::default(), button, children![words, text("×", theme.muted())])
}

fn show_notice(
    button: Single<(&mut NoticeButton, &mut Caption, &mut Node)>,
    (notices, narration, typing): (Res<Notices>, Res<TableWords>, Res<Typing>),
    time: Res<Time<Real>>,
    mut commands: Commands,
) {
    let (mut button, mut caption, mut node) = button.into_inner();
    if button.is_shown {
        button.seconds_shown += time.delta_secs();
    }
    if caption.set_if_neq(Caption::new(notices.current().unwrap_or_default())) {
        button.seconds_shown = 0.0;
        commands.trigger(Announce(caption.label.clone()));
    }
    let is_wordless = narration.steps.is_empty() && narration.headline.is_none();
    let has_room = is_wordless && narration.pending.is_none() && !typing.is_under_way();
    button.is_shown = has_room && notices.current().is_some();
    show(&mut node, button.is_shown);
}

fn move_on(_: On<Happened>, mut button: Single<&mut NoticeButton>, mut notices: ResMut<Notices>) {
    if button.seconds_shown > SECONDS_TO_READ {
        button.seconds_shown = 0.0;
        notices.dismiss();
    }
}
