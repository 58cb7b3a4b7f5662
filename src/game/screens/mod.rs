//! The screens: the table, and the pages that cover it.

mod calendar;
mod charts;
mod dials;
mod guide;
mod help;
mod house_rules;
mod menu;
mod narrator;
mod navigation;
mod own_hand;
mod page;
mod profiles;
mod results;
mod settings;
mod statistics;
mod strip;
mod table;
mod top_bar;
mod worksheet;

use bevy::prelude::*;
use jiff::civil::Date;

pub use dials::Dial;
pub use navigation::Navigator;
pub use page::FIELD;
pub use settings::SettingsTab;
pub use statistics::StatisticsTab;
pub use worksheet::keep_files_in;

use super::remarks::{LatestRemark, Notices};
use super::{
    Phase, action::Action, input::Shortcut, modes::Session, puzzle::TableEvent, theme::Look,
    typing::Typing,
};

pub fn plugin(app: &mut App) {
    let anything_changed = on_message::<Action>
        .or_eager(on_message::<TableEvent>)
        .or_eager(state_changed::<Screen>)
        .or_eager(resource_changed::<Look>)
        .or_eager(resource_changed::<Session>)
        .or_eager(resource_changed::<Typing>)
        .or_eager(resource_changed::<LatestRemark>)
        .or_eager(resource_changed::<Notices>);
    // Ahead of the first screen, which is entered before `Startup`.
    app.world_mut().spawn((
        Camera2d,
        Msaa::Off,
        bevy::camera::CompositingSpace::Srgb,
        UiPickingCamera,
    ));
    app.world_mut().spawn((Stage, filling()));
    app.init_state::<Screen>()
        .configure_sets(Update, Phase::Draw.run_if(anything_changed))
        .add_plugins((
            navigation::plugin,
            table::plugin,
            top_bar::plugin,
            strip::plugin,
            guide::plugin,
            page::plugin,
        ))
        .add_plugins((
            settings::plugin,
            house_rules::plugin,
            profiles::plugin,
            own_hand::plugin,
            worksheet::plugin,
        ))
        .add_systems(Update, lay_felt.run_if(resource_changed::<Look>).in_set(Phase::Draw));
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Table,
    Menu,
    Help,
    Settings(SettingsTab),
    Rebind(Shortcut),
    HouseRules,
    /// Lists show the page of this number, from 0.
    Profiles(usize),
    /// Names a new profile, or renames the one with this id.
    Name(Option<i64>),
    ConfirmDelete(i64),
    Statistics(StatisticsTab),
    /// The month that holds this date.
    Calendar(Date),
    DailyResult(Date),
    SprintReview(usize),
    Train,
    DuelSetup,
    OwnHand,
    Worksheet,
}

impl Screen {
    pub fn has_field(self) -> bool {
        matches!(self, Self::Name(_) | Self::OwnHand)
    }
}

/// The root of everything drawn.
#[derive(Component)]
pub struct Stage;

fn filling() -> Node {
    Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: percent(100),
        ..default()
    }
}

fn lay_felt(mut commands: Commands, stage: Single<Entity, With<Stage>>, look: Res<Look>) {
    commands
        .entity(*stage)
        .insert(ImageNode::new(look.textures.felt.clone()).with_mode(NodeImageMode::Stretch));
}
