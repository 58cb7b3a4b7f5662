//! A list that scrolls by wheel, by its bar, and to follow the focus.

use bevy::input_focus::FocusGained;
use bevy::prelude::*;
use bevy::ui_widgets::{ControlOrientation, ScrollArea, ScrollIntoView, Scrollbar, ScrollbarThumb};

use super::layout::row;
use super::widgets::Parent;
use super::{speech::Unspoken, theme::Theme};
use crate::game::frame::{NextFrame, Phase};

/// Room round the items for the focus ring.
const PADDING: f32 = 7.0;
const BAR_WIDTH: f32 = 12.0;

pub fn plugin(app: &mut App) {
    app.add_observer(follow_focus).add_systems(Update, hide_needless_bars.in_set(Phase::Style));
}

/// `items` says how the items are laid out, and has the list's width and its greatest height.
pub fn scroll_list<'a>(parent: &'a mut Parent, theme: &Theme, items: Node) -> EntityCommands<'a> {
    let frame = parent.spawn(row(0.0)).id();
    let commands = parent.commands_mut();
    let items = Node { overflow: Overflow::scroll_y(), padding: px(PADDING).all(), ..items };
    let list = commands.spawn((items, ScrollArea, Pickable::default(), ChildOf(frame))).id();
    let thumb = ScrollbarThumb { border_radius: BorderRadius::MAX, ..default() };
    commands.spawn((
        Scrollbar::new(list, ControlOrientation::Vertical, 30.0),
        Node {
            position_type: PositionType::Absolute,
            right: px(-BAR_WIDTH),
            top: px(PADDING),
            bottom: px(PADDING),
            width: px(BAR_WIDTH),
            ..default()
        },
        (Pickable::default(), Unspoken, Visibility::Hidden, ChildOf(frame)),
        children![(thumb, Pickable::default(), BackgroundColor(theme.palette.faint))],
    ));
    commands.entity(list)
}

fn follow_focus(
    gained: On<FocusGained>,
    mut next_frame: ResMut<NextFrame>,
    mut commands: Commands,
) {
    if gained.entity == gained.original_event_target() {
        commands.trigger(ScrollIntoView { entity: gained.entity });
        next_frame.at_once();
    }
}

fn hide_needless_bars(mut bars: Query<(&Scrollbar, &mut Visibility)>, lists: Query<&ComputedNode>) {
    for (bar, mut visibility) in &mut bars {
        let overflows =
            lists.get(bar.target).is_ok_and(|list| list.content_size.y > list.size.y + 1.0);
        visibility.set_if_neq(if overflows { Visibility::Inherited } else { Visibility::Hidden });
    }
}
