//! What each key means, given the screen, the focus and whether something is being typed.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::window::{Ime, WindowEvent};
use bevy::{clipboard::Clipboard, ecs::system::SystemParam, prelude::*};

use super::{Focus, Request, Shortcut, Towards};
use crate::game::screens::{FIELD, Screen};
use crate::game::typing::{Edit, Typing};
use crate::game::{Phase, action::Action, modes::Session, player::Player};
use crate::game::{puzzle::Puzzle, selection::Selection};
use crate::play::Mode;
use crate::rules::Operator;

/// More than any formula or name may hold.
const LONGEST_PASTE: usize = 2_000;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        invite_input_method.run_if(state_changed::<Screen>).in_set(Phase::Decorate),
    );
}

#[derive(Clone, Copy, Default)]
pub struct Held {
    control: bool,
    shift: bool,
    alt: bool,
}

impl Held {
    fn note(&mut self, key: &KeyboardInput) {
        use KeyCode::*;
        let down = key.state.is_pressed();
        // A modifier can come up under another name than it went down with: Alt with Shift held is Meta.
        match (&key.logical_key, key.key_code, down) {
            (Key::Control | Key::Super, ..)
            | (_, ControlLeft | ControlRight | SuperLeft | SuperRight, false) => {
                self.control = down
            }
            (Key::Shift, ..) | (_, ShiftLeft | ShiftRight, false) => self.shift = down,
            (Key::Alt, ..) | (_, AltLeft | AltRight, false) => self.alt = down,
            _ => {}
        }
    }
}

#[derive(SystemParam)]
pub struct Situation<'w> {
    screen: Res<'w, State<Screen>>,
    focus: Res<'w, Focus>,
    typing: ResMut<'w, Typing>,
    selection: Res<'w, Selection>,
    puzzle: Res<'w, Puzzle>,
    session: Res<'w, Session>,
    player: Res<'w, Player>,
}

pub fn read_keys(
    mut events: MessageReader<WindowEvent>,
    mut held: Local<Held>,
    mut situation: Situation,
    mut clipboard: Option<ResMut<Clipboard>>,
    mut requests: MessageWriter<Request>,
) {
    for event in events.read() {
        let actions = match event {
            WindowEvent::KeyboardInput(key) => {
                let down = key.state.is_pressed();
                held.note(key);
                let pastes = (held.control && letter_of(key) == Some('v'))
                    || (held.shift && key.logical_key == Key::Insert);
                if down && pastes {
                    let text = clipboard
                        .as_mut()
                        .and_then(|clipboard| clipboard.fetch_text().poll_result()?.ok());
                    situation.insert(text.unwrap_or_default().trim())
                } else if down {
                    situation.meaning(key, *held)
                } else {
                    continue;
                }
            }
            WindowEvent::Ime(Ime::Commit { value, .. }) => situation.insert(value),
            WindowEvent::Ime(Ime::Preedit { value, .. }) => {
                situation.typing.composing.clone_from(value);
                continue;
            }
            WindowEvent::WindowFocused(_) => {
                *held = Held::default();
                continue;
            }
            _ => continue,
        };
        requests.write_batch(actions.into_iter().map(Request));
    }
}

impl Situation<'_> {
    fn at_table(&self) -> bool {
        **self.screen == Screen::Table
    }

    fn edit(&self, edit: Edit) -> Option<Action> {
        if self.at_table() {
            Some(Action::EditFormula(edit))
        } else {
            self.screen.has_field().then_some(Action::EditField(edit))
        }
    }

    fn insert(&self, text: &str) -> Vec<Action> {
        let signs =
            text.chars().take(LONGEST_PASTE).map(|sign| if sign.is_control() { ' ' } else { sign });
        signs.filter_map(|sign| self.edit(Edit::Insert(sign))).collect()
    }

    fn meaning(&self, key: &KeyboardInput, held: Held) -> Vec<Action> {
        let takes_text = self.typing.takes_text(**self.screen);
        let action = match &key.logical_key {
            // Some systems report AltGr, which types signs, as Control and Alt together.
            _ if held.control && !held.alt => self.chord(key, held),
            _ if held.alt && !held.control => None,
            _ if takes_text && self.is_late_buzz(key) => None,
            Key::Character(text) if takes_text => {
                return self.insert(key.text.as_ref().unwrap_or(text));
            }
            _ if takes_text && let Some(action) = self.editing_key(key) => Some(action),
            _ if let Some(towards) = direction_of(key, held) => Some(self.navigate(towards)),
            _ if key.repeat => None,
            Key::F1 => Some(self.help()),
            Key::F11 => Some(Action::FullScreen),
            Key::Escape if !self.at_table() => Some(Action::Back),
            Key::Escape if self.selection.is_empty() => Some(Action::Open(Screen::Menu)),
            Key::Escape => Some(Action::ClearSelection),
            Key::Enter | Key::Space => self.confirm(),
            Key::Backspace => self.at_table().then_some(Action::Undo),
            Key::Character(text) => {
                text.chars().next().and_then(|sign| self.character(sign, letter_of(key)))
            }
            _ => None,
        };
        action.into_iter().collect()
    }

    /// A rival still hammering their buzzer must not spoil the formula, unless it spells a card.
    fn is_late_buzz(&self, key: &KeyboardInput) -> bool {
        let Some(letter) = letter_of(key) else { return false };
        let is_card = *self.puzzle.rules().range().end() > 10 && "ajqk".contains(letter);
        self.at_table() && !is_card && matches!(self.shortcut(letter), Some(Action::Buzz(_)))
    }

    fn shortcut(&self, letter: char) -> Option<Action> {
        let duelling = self.session.run.mode() == Mode::Duel;
        let action = Shortcut::on_letter(letter, self.player.settings())?.action();
        (duelling || !matches!(action, Action::Buzz(_))).then_some(action)
    }

    fn chord(&self, key: &KeyboardInput, held: Held) -> Option<Action> {
        match letter_of(key)? {
            'q' => Some(Action::Quit),
            'c' if let Screen::DailyResult(date) = **self.screen => Some(Action::CopyDaily(date)),
            _ if !self.at_table() => None,
            'c' => Some(Action::CopyHand),
            'z' if !held.shift => Some(Action::Undo),
            'z' | 'y' => Some(Action::Redo),
            _ => None,
        }
    }

    fn editing_key(&self, key: &KeyboardInput) -> Option<Action> {
        let on_text = self.at_table() || self.focus.on == Some(FIELD);
        let edit = match key.logical_key {
            Key::Backspace => Edit::Backspace,
            Key::Delete => Edit::Delete,
            _ if !on_text => return None,
            Key::Enter if key.repeat => return None,
            Key::Enter => {
                return Some(if self.at_table() {
                    Action::PlayFormula
                } else {
                    Action::SubmitField
                });
            }
            Key::Escape if self.at_table() => Edit::Clear,
            Key::Space => Edit::Insert(' '),
            Key::ArrowLeft => Edit::Left,
            Key::ArrowRight => Edit::Right,
            Key::Home => Edit::Home,
            Key::End => Edit::End,
            _ => return None,
        };
        self.edit(edit)
    }

    fn navigate(&self, towards: Towards) -> Action {
        match (self.focus.on, towards) {
            (Some(Action::Cycle(dial)), Towards::Left) if self.focus.visible => {
                Action::Turn(dial, -1)
            }
            (Some(Action::Cycle(dial)), Towards::Right) if self.focus.visible => {
                Action::Turn(dial, 1)
            }
            _ => Action::Focus(towards),
        }
    }

    fn help(&self) -> Action {
        if **self.screen == Screen::Help { Action::Back } else { Action::Open(Screen::Help) }
    }

    fn confirm(&self) -> Option<Action> {
        if self.focus.visible || !self.at_table() {
            self.focus.on
        } else {
            self.session.way_on(&self.puzzle).or(Some(Action::Focus(Towards::Next)))
        }
    }

    fn character(&self, sign: char, letter: Option<char>) -> Option<Action> {
        if let Screen::Rebind(shortcut) = **self.screen {
            return Some(Action::Bind(shortcut, letter?));
        }
        let shortcut = letter.and_then(|letter| self.shortcut(letter));
        match sign {
            '?' | '？' => Some(self.help()),
            _ if !self.at_table() => shortcut.filter(|&action| action == Action::Mute),
            _ if shortcut.is_some() => shortcut,
            '0'..='9' | '０'..='９' | '(' | '（' | '[' | '{' => self.edit(Edit::Insert(sign)),
            'j' | 'q' | 'k' | 'J' | 'Q' | 'K' => self.edit(Edit::Insert(sign)),
            _ => Operator::from_sign(letter.unwrap_or(sign)).map(Action::PickOperator),
        }
    }
}

fn direction_of(key: &KeyboardInput, held: Held) -> Option<Towards> {
    match key.logical_key {
        Key::Tab => Some(if held.shift { Towards::Previous } else { Towards::Next }),
        Key::ArrowLeft => Some(Towards::Left),
        Key::ArrowRight => Some(Towards::Right),
        Key::ArrowUp => Some(Towards::Up),
        Key::ArrowDown => Some(Towards::Down),
        _ => None,
    }
}

/// The key's Latin letter, in lower case. In another script it goes by the key's place instead.
fn letter_of(key: &KeyboardInput) -> Option<char> {
    let Key::Character(text) = &key.logical_key else { return None };
    match text.chars().next()? {
        sign if sign.is_ascii() => sign.is_ascii_alphabetic().then(|| sign.to_ascii_lowercase()),
        '×' | '÷' => None,
        _ => format!("{:?}", key.key_code).strip_prefix("Key")?.to_lowercase().parse().ok(),
    }
}

/// Input methods are for names. At the table they would swallow the shortcuts.
fn invite_input_method(screen: Res<State<Screen>>, mut window: Single<&mut Window>) {
    window.ime_enabled = matches!(**screen, Screen::Name(_));
    window.ime_position = window.size() * Vec2::new(0.3, 0.35);
}
