//! The keyboard's focus: how it moves, where it goes when its holder vanishes, and its ring.

use bevy::input_focus::directional_navigation::{
    AutoNavigationConfig, DirectionalNavigationPlugin,
};
use bevy::input_focus::tab_navigation::{NavAction, TabIndex, TabNavigation};
use bevy::input_focus::{FocusCause, InputFocus, InputFocusVisible};
use bevy::ui::auto_directional_navigation::{AutoDirectionalNavigation, AutoDirectionalNavigator};
use bevy::{a11y::AccessibilityRequested, ecs::system::SystemParam, input::keyboard::Key};
use bevy::{math::CompassOctant, prelude::*, text::EditableText};

use super::keyboard::{KeyPress, Modifiers};
use super::{stage::Stage, theme::Theme};
use crate::game::frame::Phase;

pub fn plugin(app: &mut App) {
    let Stage(stage) = *app.world().resource();
    app.world_mut().entity_mut(stage).observe(move_by_key);
    app.add_plugins(DirectionalNavigationPlugin)
        // The nearest row, even if a further one has a stop straight ahead.
        .insert_resource(AutoNavigationConfig { prefer_aligned: false, ..default() })
        .init_resource::<WantedFocus>()
        .add_observer(follow_pointer)
        .add_systems(Update, (keep_somewhere, draw_ring).chain().in_set(Phase::Style));
}

#[derive(Component, Default)]
#[require(TabIndex, AutoDirectionalNavigation)]
pub struct Focusable;

/// With nowhere better to be, the focus goes to the first stop that is inside the most of these.
#[derive(Component)]
pub struct FocusStart;

/// It shows for itself whether it has the focus.
#[derive(Component, Default)]
pub struct OwnFocusRing;

/// The number of the stop that gets the focus once the next screen is spawned.
#[derive(Resource, Default)]
pub struct WantedFocus(pub Option<usize>);

#[derive(SystemParam)]
pub struct Focus<'w, 's> {
    holder: ResMut<'w, InputFocus>,
    /// The ring appears with the first key that needs it, and goes at the next click.
    visible: ResMut<'w, InputFocusVisible>,
    reader: Res<'w, AccessibilityRequested>,
    tabs: TabNavigation<'w, 's>,
    stops: Query<'w, 's, (), With<Focusable>>,
    starts: Query<'w, 's, (), With<FocusStart>>,
    nodes: Query<'w, 's, &'static Node>,
    parents: Query<'w, 's, &'static ChildOf>,
}

impl Focus<'_, '_> {
    pub fn get(&self) -> Option<Entity> {
        self.holder.get()
    }

    pub fn set(&mut self, entity: Entity) {
        if self.get() != Some(entity) {
            self.holder.set(entity, FocusCause::Navigated);
        }
    }

    /// Whether the player is steering by the focus. With a screen reader they always are.
    pub fn is_in_use(&self) -> bool {
        self.visible.0 || self.reader.get()
    }

    pub fn is_on_a_stop(&self) -> bool {
        self.get().is_some_and(|entity| self.stops.contains(entity) && self.is_shown(entity))
    }

    /// Shows the ring, on the first stop if the focus is on none.
    pub fn reveal(&mut self) {
        self.visible.0 = true;
        if !self.is_on_a_stop() {
            self.go_to_start();
        }
    }

    pub fn go_to_start(&mut self) {
        let starts = |&stop: &Entity| {
            self.lineage(stop).filter(|&ancestor| self.starts.contains(ancestor)).count()
        };
        if let Some(stop) = self.order().into_iter().rev().max_by_key(starts) {
            self.set(stop);
        }
    }

    /// Its number among the screen's stops.
    pub fn index(&self) -> Option<usize> {
        self.order().into_iter().position(|stop| Some(stop) == self.get())
    }

    fn lineage(&self, entity: Entity) -> impl Iterator<Item = Entity> {
        std::iter::once(entity).chain(self.parents.iter_ancestors(entity))
    }

    fn is_shown(&self, entity: Entity) -> bool {
        self.lineage(entity).all(|ancestor| {
            self.nodes.get(ancestor).is_ok_and(|node| node.display != Display::None)
        })
    }

    /// The stops on show, once round from `from`. Bevy's own order takes in hidden ones too.
    fn round(&self, from: Option<Entity>, towards: NavAction) -> impl Iterator<Item = Entity> {
        let next = move |from: Option<Entity>| {
            self.tabs.navigate(&from.map_or_else(default, InputFocus::from_entity), towards).ok()
        };
        let first = next(from);
        std::iter::successors(first, move |&stop| {
            next(Some(stop)).filter(|&following| Some(following) != first)
        })
        .filter(|&stop| self.is_shown(stop))
    }

    fn order(&self) -> Vec<Entity> {
        self.round(None, NavAction::Next).collect()
    }

    pub(super) fn step(&mut self, towards: NavAction) {
        let next = self.round(self.get(), towards).next();
        next.into_iter().for_each(|stop| self.set(stop));
        self.visible.0 = true;
    }
}

fn move_by_key(
    key: On<KeyPress>,
    modifiers: Modifiers,
    fields: Query<(), With<EditableText>>,
    mut focus: Focus,
    mut commands: Commands,
) {
    let (along, across) = match key.input.logical_key {
        _ if !key.input.state.is_pressed() || !modifiers.plain() => return,
        Key::Tab if modifiers.shift() => (NavAction::Previous, None),
        Key::Tab | Key::ArrowRight => (NavAction::Next, None),
        Key::ArrowLeft => (NavAction::Previous, None),
        Key::ArrowUp => (NavAction::Previous, Some(CompassOctant::North)),
        Key::ArrowDown => (NavAction::Next, Some(CompassOctant::South)),
        _ => return,
    };
    let is_plain_to_see =
        focus.is_in_use() || focus.get().is_some_and(|focused| fields.contains(focused));
    match across {
        _ if !is_plain_to_see || !focus.is_on_a_stop() => focus.reveal(),
        None => focus.step(along),
        Some(towards) => {
            focus.reveal();
            commands.run_system_cached_with(move_across, towards);
        }
    }
}

fn move_across(In(towards): In<CompassOctant>, mut navigator: AutoDirectionalNavigator) {
    navigator.navigate(towards).ok();
}

/// A click on a keypad or a button leaves a text field its keys.
fn follow_pointer(
    press: On<Pointer<Press>>,
    fields: Query<(), With<EditableText>>,
    mut focus: Focus,
) {
    if press.entity == press.original_event_target() {
        focus.visible.0 = false;
        let stop = focus.lineage(press.entity).find(|&entity| focus.stops.contains(entity));
        if let Some(stop) = stop.filter(|&stop| {
            fields.contains(stop) || !focus.get().is_some_and(|focused| fields.contains(focused))
        }) {
            focus.set(stop);
        }
    }
}

/// Keys bubble up from the focus, so it must always be somewhere on the stage.
pub fn keep_somewhere(mut focus: Focus, mut wanted: ResMut<WantedFocus>) {
    if let Some(stop) = wanted.0.take().and_then(|index| focus.order().get(index).copied()) {
        focus.set(stop);
    } else if !focus.get().is_some_and(|entity| focus.is_shown(entity)) {
        focus.go_to_start();
    }
}

fn draw_ring(
    mut commands: Commands,
    (focus, theme): (Focus, Res<Theme>),
    plain_stops: Query<(Entity, Has<Outline>), (With<Focusable>, Without<OwnFocusRing>)>,
) {
    for (stop, ringed) in &plain_stops {
        match (ringed, focus.is_in_use() && focus.get() == Some(stop)) {
            (false, true) => _ = commands.entity(stop).insert(theme.focus_ring()),
            (true, false) => _ = commands.entity(stop).remove::<Outline>(),
            _ => {}
        }
    }
}

impl Theme {
    pub fn focus_ring(&self) -> Outline {
        Outline::new(px(3), px(3), self.palette.focus)
    }
}
