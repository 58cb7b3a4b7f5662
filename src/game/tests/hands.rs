//! A player's hands: mouse, finger and keys, sent as the window would send them.

use bevy::input::ButtonState::{self, Pressed, Released};
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::{mouse::MouseButtonInput, touch::TouchPhase};
use bevy::text::{EditableText, TextEdit};
use bevy::ui_widgets::ScrollIntoView;
use bevy::window::{PrimaryWindow, WindowEvent};
use bevy::{a11y::AccessibilityNode, prelude::*};

use super::harness::Game;
use crate::game::{platform::LastPress, ui::Theme};
use crate::play::view::operator_name;
use crate::rules::Operator;

impl Game {
    pub fn window(&mut self) -> (Entity, Mut<'_, Window>) {
        let world = self.app.world_mut();
        world
            .query_filtered::<(Entity, &mut Window), With<PrimaryWindow>>()
            .single_mut(world)
            .unwrap()
    }

    pub fn post(&mut self, event: impl FnOnce(Entity) -> WindowEvent) -> &mut Self {
        let event = event(self.window().0);
        self.app.world_mut().write_message(event);
        self
    }

    /// No time passes between inputs, so each has to say that it is no echo of the last.
    pub fn deliberately(&mut self) -> &mut Self {
        self.app.insert_resource(LastPress::default());
        self
    }

    /// A point of an entity, in the window's logical pixels. (1, 1) is its bottom right corner.
    pub fn point_of(&mut self, entity: Entity, share: Vec2) -> Vec2 {
        let area = self.area(entity);
        (area.center() + area.half_size() * share) / self.window().1.scale_factor()
    }

    pub fn move_mouse(&mut self, position: Vec2) -> &mut Self {
        self.post(|window| CursorMoved { window, position, delta: None }.into())
    }

    pub fn mouse(&mut self, button: MouseButton, state: ButtonState) -> &mut Self {
        self.post(|window| MouseButtonInput { window, button, state }.into())
    }

    pub fn touch(&mut self, phase: TouchPhase, position: Vec2) -> &mut Self {
        self.post(|window| TouchInput { window, phase, position, force: None, id: 7 }.into())
    }

    /// Where the mouse already is.
    pub fn click(&mut self, button: MouseButton) -> &mut Self {
        self.mouse(button, Pressed).mouse(button, Released).wait(0.0)
    }

    pub fn point_at(&mut self, entity: Entity) -> &mut Self {
        // Left of the middle, clear of a dial's arrows.
        let point = self.point_of(entity, Vec2::new(-0.5, 0.0));
        self.move_mouse(point)
    }

    pub fn click_on(&mut self, entity: Entity) -> &mut Self {
        self.deliberately().point_at(entity).click(MouseButton::Left)
    }

    #[track_caller]
    pub fn hover(&mut self, name: &str) -> &mut Self {
        let Some(button) = self.button(name) else {
            panic!("no “{name}” in {:?}", self.button_names())
        };
        self.app.world_mut().trigger(ScrollIntoView { entity: button });
        self.wait(0.0).point_at(button).wait(0.0)
    }

    /// Clicks the button that a screen reader would call `name`, and takes the mouse away.
    #[track_caller]
    pub fn press(&mut self, name: &str) -> &mut Self {
        self.hover(name).deliberately().click(MouseButton::Left).move_mouse(Vec2::ZERO).wait(0.0)
    }

    #[track_caller]
    pub fn pick(&mut self, place: usize) -> &mut Self {
        self.click_on(self.card(place).unwrap())
    }

    #[track_caller]
    pub fn sign(&mut self, sign: char) -> &mut Self {
        let language = self.get::<Theme>().language;
        self.press(&operator_name(Operator::from_sign(sign).unwrap(), language))
    }

    #[track_caller]
    pub fn combine(&mut self, left: usize, sign: char, right: usize) -> &mut Self {
        self.pick(left).sign(sign).pick(right)
    }

    /// Clicks each step for as long as one is spelled out.
    pub fn follow_guide(&mut self) -> &mut Self {
        while let Some(&crate::play::Hint::Step(next, _)) = self.attempt().hint() {
            self.combine(next.left, next.operator.ascii(), next.right);
            if let Some(result) = self.attempt().asking().map(|asking| asking.said.step.result) {
                self.keys(&format!("{result}\n"));
            }
        }
        self
    }

    /// Wins the hand by typing its solution number `index`, from 0.
    pub fn solve(&mut self, index: usize) -> &mut Self {
        self.keys(&format!("{}\n", self.attempt().solutions[index]))
    }

    pub fn send_key(
        &mut self,
        logical_key: Key,
        key_code: KeyCode,
        state: ButtonState,
    ) -> &mut Self {
        let text = match &logical_key {
            Key::Character(text) => Some(text.clone()),
            Key::Space => Some(" ".into()),
            _ => None,
        };
        self.post(|window| {
            KeyboardInput { key_code, logical_key, state, text, repeat: false, window }.into()
        })
    }

    fn tap(&mut self, key: Key) -> &mut Self {
        let code = if key == Key::Space { KeyCode::Space } else { KeyCode::Fn };
        self.send_key(key.clone(), code, Pressed).send_key(key, code, Released)
    }

    pub fn key(&mut self, key: Key) -> &mut Self {
        self.deliberately().tap(key).wait(0.0)
    }

    /// Clicks the field that a screen reader would call `name`, and types over what it holds.
    #[track_caller]
    pub fn fill(&mut self, name: &str, text: &str) -> &mut Self {
        self.button_names();
        let label = |&entity: &Entity| {
            self.component::<AccessibilityNode>(entity).and_then(|node| node.label())
        };
        let is_it = |entity: &Entity| {
            self.component::<EditableText>(*entity).is_some()
                && label(entity).is_some_and(|label| label.starts_with(name))
        };
        let field = self.entities().into_iter().find(is_it).expect(name);
        let world = self.click_on(field).app.world_mut();
        world
            .get_mut::<EditableText>(field)
            .unwrap()
            .pending_edits
            .extend([TextEdit::SelectAll, TextEdit::Backspace]);
        self.wait(0.0).keys(text).wait(0.0)
    }

    /// Presses all the keys within one frame.
    pub fn keys(&mut self, text: &str) -> &mut Self {
        for sign in text.chars() {
            self.tap(match sign {
                '\n' => Key::Enter,
                '\t' => Key::Tab,
                ' ' => Key::Space,
                '⌫' => Key::Backspace,
                '⎋' => Key::Escape,
                '←' => Key::ArrowLeft,
                '→' => Key::ArrowRight,
                '↑' => Key::ArrowUp,
                '↓' => Key::ArrowDown,
                sign => Key::Character(sign.to_string().into()),
            });
        }
        self.deliberately().wait(0.0)
    }
}
