//! Long work on another thread, behind a panel that shows its progress and can call it off.

use std::sync::Arc;

use accesskit::Role;
use bevy::input_focus::{AutoFocus, tab_navigation::TabGroup};
use bevy::ui_widgets::{Activate, observe};
use bevy::{input::keyboard::Key, prelude::*};

use super::layout::{Layout, column, covering, rounded};
use super::speech::{Announce, SpokenAs};
use super::{button::Emphasis, focus::Focusable, keyboard::KeyPress};
use super::{stage::Stage, theme::Theme, typography::text};
use crate::game::frame::{NextFrame, Phase, in_background};

const BAR_WIDTH: f32 = 480.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, show_progress.in_set(Phase::Show));
}

/// Work that tells how far it has come, from 0 to 1, and can be told to stop.
pub trait Steerable: Send + Sync + 'static {
    fn share(&self) -> f32;
    fn cancel(&self);
}

#[derive(Component)]
struct Fill(Arc<dyn Steerable>);

type Ending = Box<dyn FnOnce(&mut World) + Send>;

/// Nothing else takes input until `work` is done. Work with no `steering` can only be waited for.
pub fn long_job<T: Send + 'static>(
    label: String,
    steering: Option<Arc<dyn Steerable>>,
    work: impl FnOnce() -> T + Send + 'static,
    finish: impl FnOnce(&mut World, T) + Send + 'static,
) -> impl Command {
    move |world: &mut World| {
        let panel = world.run_system_cached_with(spawn_panel, (label, steering)).ok();
        let work = move || {
            let result = work();
            Box::new(move |world: &mut World| {
                panel.into_iter().for_each(|panel| _ = world.try_despawn(panel));
                finish(world, result);
            }) as Ending
        };
        in_background(work, |In(end): In<Ending>, world: &mut World| end(world)).apply(world);
    }
}

fn spawn_panel(
    In((label, steering)): In<(String, Option<Arc<dyn Steerable>>)>,
    (stage, theme): (Res<Stage>, Res<Theme>),
    mut commands: Commands,
) -> Entity {
    let by_key = steering.clone();
    let hold_keys = move |mut key: On<KeyPress>| {
        key.propagate(false);
        by_key.iter().filter(|_| key.input.logical_key == Key::Escape).for_each(|job| job.cancel());
    };
    commands.trigger(Announce(label.clone()));
    let shade = (covering(), BackgroundColor(theme.palette.felt_edge.with_alpha(0.85)), ZIndex(1));
    let input = (Pickable::default(), TabGroup::modal(), observe(hold_keys));
    let cover = commands.spawn((shade, input, ChildOf(stage.0))).id();
    let panel = theme.panel(column(24.0).padded(px(36).all()));
    let panel = (panel, SpokenAs(Role::Dialog, label.clone()), ChildOf(cover));
    commands.spawn(panel).with_children(|panel| {
        let mut words = panel.spawn(text(&label, theme.heading().within(700.0)));
        let Some(steering) = steering else {
            words.insert((Focusable, AutoFocus));
            return;
        };
        let gold = BackgroundColor(theme.palette.accent);
        let fill = (Fill(steering.clone()), rounded(16.0, 16.0, 8.0), gold);
        let track = rounded(BAR_WIDTH, 16.0, 8.0).packed();
        panel.spawn((track, BackgroundColor(theme.palette.faint), children![fill]));
        let cancel = move |_: On<Activate>| steering.cancel();
        panel.spawn((theme.button("cancel", Emphasis::Normal), AutoFocus, observe(cancel)));
    });
    cover
}

fn show_progress(mut bars: Query<(&Fill, &mut Node)>, mut next_frame: ResMut<NextFrame>) {
    for (Fill(work), mut node) in &mut bars {
        node.width = px((BAR_WIDTH * work.share()).max(16.0));
        next_frame.within(0.25);
    }
}
