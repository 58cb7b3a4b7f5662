//! Going from screen to screen, and back.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::Screen;
use crate::game::{Phase, action::Action, input::Focus};

pub fn plugin(app: &mut App) {
    app.init_resource::<Trail>().add_systems(PreUpdate, navigate.in_set(Phase::Interpret));
}

/// The pages under the one on show, each with the control that had the focus.
#[derive(Resource, Default)]
struct Trail(Vec<(Screen, Option<Action>)>);

#[derive(SystemParam)]
pub struct Navigator<'w> {
    current: Res<'w, State<Screen>>,
    next: ResMut<'w, NextState<Screen>>,
    trail: ResMut<'w, Trail>,
    focus: ResMut<'w, Focus>,
}

impl Navigator<'_> {
    pub fn screen(&self) -> Screen {
        **self.current
    }

    pub fn open(&mut self, screen: Screen) {
        if screen == self.screen() {
            return;
        }
        // A page that is already underneath is returned to, so that the trail cannot grow for ever.
        match self.trail.0.iter().position(|&(earlier, _)| earlier == screen) {
            Some(index) => self.trail.0.truncate(index),
            None => self.trail.0.push((**self.current, self.focus.on)),
        }
        self.show(screen, None);
    }

    pub fn back(&mut self) {
        let (screen, focused) = self.trail.0.pop().unwrap_or_default();
        self.show(screen, focused.filter(|_| screen != Screen::Table));
    }

    pub fn go_to_table(&mut self) {
        self.trail.0.clear();
        self.show(Screen::Table, None);
    }

    fn show(&mut self, screen: Screen, focused: Option<Action>) {
        if screen != self.screen() {
            self.focus.restart(focused);
            self.focus.visible &= !self.current.has_field();
            self.next.set(screen);
        }
    }
}

fn navigate(
    mut actions: MessageReader<Action>,
    mut navigator: Navigator,
    mut exit: MessageWriter<AppExit>,
) {
    for &action in actions.read() {
        match action {
            Action::Open(screen) => navigator.open(screen),
            Action::Switch(screen) if screen != navigator.screen() => navigator.next.set(screen),
            Action::Back => navigator.back(),
            Action::Quit => _ = exit.write(AppExit::Success),
            _ => {}
        }
    }
}
