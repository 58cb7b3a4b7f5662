//! The keyboard's focus: where it is, how it moves, and the ring that shows it.

use bevy::input_focus::{FocusCause, InputFocus};
use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Control, PointerOnly};
use crate::game::puzzle::{Puzzle, TableEvent};
use crate::game::screens::{Screen, Stage};
use crate::game::{Phase, action::Action, modes::Session, scoring::Outcome, theme::Look};

pub fn plugin(app: &mut App) {
    app.init_resource::<Focus>()
        .init_resource::<InputFocus>()
        .add_systems(PreUpdate, move_focus.in_set(Phase::Interpret))
        .add_systems(PreUpdate, follow_play.run_if(in_state(Screen::Table)).in_set(Phase::Listen))
        .add_systems(Update, ring_focused.in_set(Phase::Decorate));
}

#[derive(Resource, Default)]
pub struct Focus {
    pub on: Option<Action>,
    /// The ring appears with the first key that needs it, and goes at the next click.
    pub visible: bool,
    /// Where it stood in the order, for when its control disappears.
    index: usize,
}

impl Focus {
    /// For a new screen: on `action` if that is there, or else on the first control.
    pub fn restart(&mut self, action: Option<Action>) {
        (self.on, self.index) = (action, 0);
    }

    /// Two controls may stand for one action, so the place last held comes first.
    fn among(&self, stops: &[Stop]) -> Option<usize> {
        let holds = |index: &usize| stops.get(*index).map(|stop| stop.action) == self.on;
        std::iter::once(self.index)
            .chain(0..stops.len())
            .filter(|&index| index < stops.len())
            .find(holds)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Towards {
    Next,
    Previous,
    Left,
    Right,
    Up,
    Down,
}

#[derive(Clone, Copy)]
struct Stop {
    entity: Entity,
    action: Action,
    area: Rect,
}

#[derive(SystemParam)]
struct Stops<'w, 's> {
    stage: Single<'w, 's, Entity, With<Stage>>,
    children: Query<'w, 's, &'static Children>,
    controls: Query<
        'w,
        's,
        (&'static Control, &'static ComputedNode, &'static UiGlobalTransform),
        Without<PointerOnly>,
    >,
}

impl Stops<'_, '_> {
    fn in_reading_order(&self) -> Vec<Stop> {
        let stop = |entity| {
            let (control, node, transform) = self.controls.get(entity).ok()?;
            Some(Stop {
                entity,
                action: control.0,
                area: Rect::from_center_size(transform.translation, node.size),
            })
        };
        self.children.iter_descendants_depth_first(*self.stage).filter_map(stop).collect()
    }
}

/// The nearest stop above (`sign` −1) or below (+1), wrapping round at the screen's edge.
fn vertical_neighbour(stops: &[Stop], from: usize, sign: f32) -> Option<usize> {
    let here = stops[from].area;
    let distance = |stop: &Stop| {
        let offset = stop.area.center() - here.center();
        let ahead = offset.y * sign;
        let same_row = ahead.abs() < here.height().max(stop.area.height()) / 2.0;
        let wrapped = if ahead < 0.0 { 1e6 } else { 0.0 };
        // Any control of a nearer row beats every control of a further one.
        (!same_row).then_some(wrapped + ahead * 20.0 + offset.x.abs())
    };
    let candidates =
        stops.iter().enumerate().filter_map(|(index, stop)| Some((index, distance(stop)?)));
    candidates.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
}

fn move_focus(mut actions: MessageReader<Action>, stops: Stops, mut focus: ResMut<Focus>) {
    for action in actions.read() {
        let Action::Focus(towards) = *action else { continue };
        let stops = stops.in_reading_order();
        let Some(from) = focus.among(&stops) else {
            continue;
        };
        let to = match towards {
            _ if !focus.visible => from,
            Towards::Next | Towards::Right => (from + 1) % stops.len(),
            Towards::Previous | Towards::Left => (from + stops.len() - 1) % stops.len(),
            Towards::Up => vertical_neighbour(&stops, from, -1.0).unwrap_or(from),
            Towards::Down => vertical_neighbour(&stops, from, 1.0).unwrap_or(from),
        };
        *focus = Focus { on: Some(stops[to].action), visible: true, index: to };
    }
}

/// Puts the focus where the player will most likely want it next.
fn follow_play(
    mut events: MessageReader<TableEvent>,
    mut outcomes: MessageReader<Outcome>,
    (puzzle, session): (Res<Puzzle>, Res<Session>),
    mut focus: ResMut<Focus>,
) {
    for event in events.read() {
        match event {
            TableEvent::Dealt | TableEvent::Reset => focus.on = Some(Action::PickCard(0)),
            TableEvent::Combined(combine) => focus.on = Some(Action::PickCard(combine.with.right)),
            _ => {}
        }
    }
    if outcomes.read().count() > 0
        || (puzzle.is_changed() && puzzle.round.last_card().is_some() && !focus.visible)
    {
        focus.on = session.way_on(&puzzle).or(focus.on);
    }
}

fn ring_focused(
    mut commands: Commands,
    stops: Stops,
    ringed: Query<Entity, (With<Outline>, With<Control>)>,
    (look, screen): (Res<Look>, Res<State<Screen>>),
    mut focus: ResMut<Focus>,
    mut announced: ResMut<InputFocus>,
) {
    // A text field always shows whether it has the keys.
    focus.visible |= screen.has_field();
    let stops = stops.in_reading_order();
    let first_card = || stops.iter().position(|stop| matches!(stop.action, Action::PickCard(_)));
    let index = focus
        .among(&stops)
        .or_else(first_card)
        .unwrap_or(focus.index.min(stops.len().saturating_sub(1)));
    let Some(stop) = stops.get(index) else { return };
    (focus.on, focus.index) = (Some(stop.action), index);
    if announced.get() != Some(stop.entity) {
        announced.set(stop.entity, FocusCause::Navigated);
    }

    let wanted = Some(stop.entity).filter(|_| focus.visible);
    for entity in ringed.iter().filter(|&entity| Some(entity) != wanted) {
        commands.entity(entity).remove::<Outline>();
    }
    if let Some(entity) = wanted.filter(|&entity| !ringed.contains(entity)) {
        commands.entity(entity).insert(Outline::new(px(3), px(3), look.palette.focus));
    }
}
