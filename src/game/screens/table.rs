//! The table's layout, from top to bottom, and the notice that can lie over it.

use accesskit::Role;
use bevy::prelude::*;

use super::{Screen, Stage, filling, guide::Guide, strip::Strip, top_bar::TopBar};
use crate::game::buttons::{CommandRow, OperatorRow};
use crate::game::input::{Control, PointerOnly};
use crate::game::theme::{Look, accessible, row};
use crate::game::{Phase, action::Action, cards::CardRow, remarks::Notices};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Table), lay_table)
        .add_systems(Update, draw_notice.in_set(Phase::Draw));
}

fn lay_table(mut commands: Commands, stage: Single<Entity, With<Stage>>) {
    let node = Node {
        flex_direction: FlexDirection::Column,
        align_items: AlignItems::Center,
        padding: UiRect::new(px(16), px(16), px(10), px(18)),
        ..filling()
    };
    let give = |share: f32| Node { flex_grow: share, min_height: px(4), ..default() };
    let regions = children![
        TopBar,
        Strip,
        give(2.0),
        CardRow,
        give(1.5),
        OperatorRow,
        give(1.0),
        Guide,
        give(1.0),
        CommandRow
    ];
    commands.spawn((node, regions, ChildOf(*stage), DespawnOnExit(Screen::Table)));
}

#[derive(Component)]
struct Notice;

fn draw_notice(
    mut commands: Commands,
    stage: Single<Entity, With<Stage>>,
    shown: Query<Entity, With<Notice>>,
    (look, notices, screen): (Res<Look>, Res<Notices>, Res<State<Screen>>),
) {
    for entity in &shown {
        commands.entity(entity).despawn();
    }
    let Some(text) = notices.current().filter(|_| **screen == Screen::Table) else { return };
    let style = look.small().coloured(look.palette.text).wrapping();
    let pill = (
        look.panel(Node {
            padding: UiRect::axes(px(18), px(8)),
            max_width: px(look.canvas.x - 80.0),
            ..row(14.0)
        }),
        (Control(Action::DismissNotice), PointerOnly, accessible(Role::Alert, text)),
        children![look.text(text, style), look.text("×", look.muted())],
    );
    let node = Node {
        position_type: PositionType::Absolute,
        top: px(look.by_text_size(64.0, 78.0)),
        width: percent(100),
        ..row(0.0)
    };
    commands.spawn((Notice, node, GlobalZIndex(1), ChildOf(*stage), children![pill]));
}
