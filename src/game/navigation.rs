//! Going from screen to screen, and back.

use bevy::prelude::*;

use super::frame::{NextFrame, Phase, Screen};
use super::platform::ViewChanged;
use super::ui::{Back, Focus, LatestRemark, Looks, WantedFocus};

pub fn plugin(app: &mut App) {
    app.init_resource::<Trail>()
        .init_resource::<Errands>()
        .add_systems(First, run_errands.in_set(Phase::Tick))
        .add_systems(PostUpdate, ask_for_a_frame)
        .add_observer(go)
        .add_observer(|_: On<Back>, mut commands: Commands| commands.trigger(Go::Back))
        .add_systems(PreUpdate, follow_looks.after(Phase::Follow));
}

#[derive(Event, Clone, Copy)]
pub enum Go {
    To(Screen),
    /// In place of this screen, which going back then passes over.
    Instead(Screen),
    /// With only Home to go back to.
    Only(Screen),
    Back,
    /// Spawns this screen again, with the focus where it is.
    Refresh,
    /// The same, with the focus where a visit begins.
    Restart,
}

/// The player wants to close the game.
#[derive(Event, Clone)]
pub struct Quit;

/// The screens under the one on show, each with the stop that had the focus.
#[derive(Resource, Default)]
struct Trail(Vec<(Screen, Option<usize>)>);

/// What waits for the next screen to be spawned.
#[derive(Resource, Default)]
pub struct Errands(Vec<Box<dyn FnOnce(&mut World) + Send + Sync>>);

impl Errands {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// Does something once the screen that is being gone to is there. Sooner, it would go with the old one.
pub fn on_arrival(
    errand: impl FnOnce(&mut World) + Send + Sync + 'static,
) -> impl Command<Out = ()> {
    |world: &mut World| world.resource_mut::<Errands>().0.push(Box::new(errand))
}

fn run_errands(mut errands: ResMut<Errands>, next: Res<NextState<Screen>>, mut commands: Commands) {
    if matches!(*next, NextState::Unchanged) {
        errands.0.drain(..).for_each(|errand| commands.queue(errand));
    }
}

fn ask_for_a_frame(errands: Res<Errands>, mut next_frame: ResMut<NextFrame>) {
    if !errands.is_empty() {
        next_frame.at_once();
    }
}

fn go(
    way: On<Go>,
    (current, mut next): (Res<State<Screen>>, ResMut<NextState<Screen>>),
    (focus, mut wanted): (Focus, ResMut<WantedFocus>),
    (mut trail, mut remark): (ResMut<Trail>, ResMut<LatestRemark>),
    mut commands: Commands,
) {
    let (screen, stop) = match *way {
        Go::Refresh if matches!(*next, NextState::Unchanged) => {
            wanted.0 = focus.index();
            return next.set(**current);
        }
        Go::Refresh => return,
        Go::Instead(screen) => (screen, None),
        Go::Only(screen) => {
            trail.0 = vec![(Screen::Home, None)];
            (screen, None)
        }
        Go::Restart => (**current, None),
        Go::To(screen) if screen == **current => return,
        // Esc at Home always leads to the cards.
        Go::To(Screen::Home) => {
            trail.0.clear();
            (Screen::Home, None)
        }
        Go::To(screen) => {
            // A screen that is already underneath is returned to, so the trail cannot grow for ever.
            match trail.0.iter().position(|&(earlier, _)| earlier == screen) {
                Some(index) => trail.0.truncate(index),
                None => trail.0.push((**current, focus.index())),
            }
            (screen, None)
        }
        Go::Back => trail.0.pop().unwrap_or_default(),
    };
    wanted.0 = stop.filter(|_| screen != Screen::Table);
    next.set(screen);
    remark.clear();
    commands.trigger(ViewChanged);
}

/// Another language, theme or text size changes every entity, so nothing is gained by patching.
fn follow_looks(looks: Res<Looks>, mut commands: Commands) {
    if looks.is_changed() && !looks.is_added() {
        commands.trigger(Go::Refresh);
    }
}
