//! What keys and the right button mean at the table, and where the focus goes as play moves on.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::{ecs::system::SystemParam, prelude::*, text::TextEdit};

use super::buttons::CommandButton;
use super::cards::{CardAt, DealCards};
use super::layout::{FillTable, ShowTable, TableRoot};
use super::naming::{NameKey, naming};
use super::puzzle::{Happened, Play, Puzzle};
use super::saying::{BlankCard, DrawStep, PressKey};
use super::selection::{PickUp, Picked};
use super::typing::{DropFormula, TypeIn, Typing, UseShortcut, spells_a_card};
use crate::game::frame::Screen;
use crate::game::platform::clipboard::CopyText;
use crate::game::platform::input::{RightClick, letter_of};
use crate::game::player::{Player, ToggleMute};
use crate::game::ui::{Focus, KeyPress, LatestRemark, Modifiers, OpenQuestion, Theme};
use crate::game::{navigation::Go, shortcuts::Shortcut};
use crate::play::EntryKey;
use crate::play::{Command, Event, Mode, Pick};
use crate::rules::Operator;
use crate::text::say;

pub fn plugin(app: &mut App) {
    let listen = |mut commands: Commands, root: Single<Entity, With<TableRoot>>| {
        commands.entity(*root).observe(read_key);
    };
    let no_question = not(any_with_component::<OpenQuestion>);
    app.init_resource::<CardsMoved>()
        .add_observer(use_shortcut)
        .add_observer(take_back)
        .add_observer(|happened: On<Happened>, mut moved: ResMut<CardsMoved>| {
            if happened.0.moves_cards() {
                moved.0 = Some(happened.0.clone());
            }
        })
        .add_systems(OnEnter(Screen::Table), listen.in_set(FillTable))
        .add_systems(
            Update,
            follow_play.after(DealCards).after(DrawStep).in_set(ShowTable).run_if(no_question),
        );
}

pub fn copy_hand(puzzle: &Puzzle, theme: &Theme) -> CopyText {
    let text = puzzle.attempt().round.hand().to_string();
    CopyText { confirmation: say!(theme.language, "copied-hand", hand = text.as_str()), text }
}

#[derive(SystemParam)]
struct Keyboard<'w, 's> {
    modifiers: Modifiers<'w>,
    focus: Focus<'w, 's>,
    puzzle: Res<'w, Puzzle>,
    player: Res<'w, Player>,
    theme: Res<'w, Theme>,
    typing: Res<'w, Typing>,
    selection: ResMut<'w, Picked>,
    remark: ResMut<'w, LatestRemark>,
    commands: Commands<'w, 's>,
}

fn read_key(mut key: On<KeyPress>, mut keyboard: Keyboard) {
    if key.input.state.is_pressed() && !key.input.repeat && keyboard.obey(&key.input).is_some() {
        key.propagate(false);
    }
}

/// Each method gives `None` for a key that means nothing here.
impl Keyboard<'_, '_> {
    fn obey(&mut self, key: &KeyboardInput) -> Option<()> {
        match &key.logical_key {
            _ if self.modifiers.chord() => self.chord(letter_of(key)?)?,
            _ if !self.modifiers.plain() => return None,
            _ if self.is_asked() => self.answer(key)?,
            _ if naming(&self.puzzle).is_some() => self.name_last_step(key)?,
            Key::Insert if self.modifiers.shift() => self.edit(TextEdit::Paste, None),
            Key::Escape => self.escape(),
            Key::Enter | Key::Space => match self.puzzle.next_action() {
                Some(command) => self.commands.trigger(Play(command)),
                None => self.focus.reveal(),
            },
            Key::Backspace if self.typing.is_under_way() => self.edit(TextEdit::Backspace, None),
            Key::Backspace => self.commands.trigger(Play(Command::Undo)),
            Key::Character(text) => self.character(text.chars().next()?, letter_of(key))?,
            _ => return None,
        }
        Some(())
    }

    fn is_asked(&self) -> bool {
        self.puzzle.attempt().asking().is_some()
    }

    /// While a step waits for its result.
    fn answer(&mut self, key: &KeyboardInput) -> Option<()> {
        match &key.logical_key {
            Key::Enter => self.commands.trigger(PressKey(EntryKey::Done)),
            Key::Backspace => self.commands.trigger(PressKey(EntryKey::Erase)),
            Key::Escape => self.commands.trigger(Play(Command::Undo)),
            Key::Character(text) if let Some(entry) = EntryKey::of(text.chars().next()?) => {
                self.commands.trigger(PressKey(entry))
            }
            _ => {
                let shortcut = Shortcut::on_letter(letter_of(key)?, self.player.settings())?;
                // A slip of the finger must not give the hand up.
                let is_harmless = matches!(
                    shortcut,
                    Shortcut::Hint | Shortcut::Undo | Shortcut::Reset | Shortcut::Mute
                );
                self.commands.trigger(UseShortcut(is_harmless.then_some(shortcut)?));
            }
        }
        Some(())
    }

    /// Any other key is a rival's buzzer or a slip, and there is no time to explain it.
    fn name_last_step(&mut self, key: &KeyboardInput) -> Option<()> {
        let shortcut =
            letter_of(key).and_then(|letter| Shortcut::on_letter(letter, self.player.settings()));
        match &key.logical_key {
            Key::Escape => self.escape(),
            Key::Backspace => self.commands.trigger(NameKey(None)),
            _ if shortcut == Some(Shortcut::NoSolution) => {
                self.commands.trigger(Play(Command::NoSolution))
            }
            Key::Character(text) => {
                let is_of_a_step = |sign: &char| {
                    EntryKey::of(*sign).is_some()
                        || Operator::from_sign(*sign).is_some()
                        || "()（）".contains(*sign)
                };
                self.commands.trigger(NameKey(Some(text.chars().next().filter(is_of_a_step)?)));
            }
            _ => return None,
        }
        Some(())
    }

    fn edit(&mut self, edit: TextEdit, or_else: Option<Shortcut>) {
        self.commands.trigger(TypeIn { edit, or_else });
    }

    fn chord(&mut self, letter: char) -> Option<()> {
        match letter {
            'c' => self.commands.trigger(copy_hand(&self.puzzle, &self.theme)),
            'v' if !self.is_asked() => self.edit(TextEdit::Paste, None),
            'z' if !self.modifiers.shift() => self.commands.trigger(Play(Command::Undo)),
            'z' | 'y' => self.commands.trigger(Play(Command::Redo)),
            _ => return None,
        }
        Some(())
    }

    fn escape(&mut self) {
        self.remark.clear();
        if self.typing.is_under_way() {
            self.commands.trigger(DropFormula);
        } else if self.selection.is_empty() {
            self.commands.trigger(Go::To(Screen::Home));
        } else {
            self.selection.clear();
        }
    }

    fn character(&mut self, sign: char, letter: Option<char>) -> Option<()> {
        let duelling = self.puzzle.run().mode() == Mode::Duel;
        let is_buzzer = |shortcut: &Shortcut| matches!(shortcut, Shortcut::Buzz(_));
        let shortcut =
            letter.and_then(|letter| Shortcut::on_letter(letter, self.player.settings()));
        let shortcut = shortcut.filter(|shortcut| duelling || !is_buzzer(shortcut));
        let insert = TextEdit::Insert(sign.to_string().into());
        match (shortcut, sign) {
            (Some(shortcut), _) if is_buzzer(&shortcut) => {
                self.commands.trigger(UseShortcut(shortcut))
            }
            _ if self.typing.is_under_way() => self.edit(insert, None),
            (Some(shortcut), _) if could_be_a_card(shortcut, sign, &self.puzzle) => {
                self.edit(insert, Some(shortcut))
            }
            (Some(shortcut), _) => self.commands.trigger(UseShortcut(shortcut)),
            (_, '0'..='9' | '０'..='９' | '(' | '（' | '[' | '{') => self.edit(insert, None),
            (_, 'a' | 'j' | 'q' | 'k' | 'A' | 'J' | 'Q' | 'K') => self.edit(insert, None),
            _ => match Operator::from_sign(letter.unwrap_or(sign))? {
                Operator::Subtract if !self.puzzle.is_open() => self.edit(insert, None),
                operator => self.commands.trigger(PickUp(Pick::Operator(operator))),
            },
        }
        Some(())
    }
}

fn could_be_a_card(shortcut: Shortcut, sign: char, puzzle: &Puzzle) -> bool {
    let is_cycling = shortcut == Shortcut::Answers && puzzle.attempt().answer.is_some();
    spells_a_card(sign, puzzle) && !is_cycling && puzzle.allows(&Command::Undo).is_ok()
}

fn use_shortcut(used: On<UseShortcut>, mut commands: Commands) {
    match (used.0, used.0.command()) {
        (_, Some(command)) => commands.trigger(Play(command)),
        (Shortcut::OwnHand, _) => commands.trigger(Go::To(Screen::OwnHand)),
        _ => commands.trigger(ToggleMute),
    }
}

/// Takes back whatever was done last: the typing, the picking, or else the step.
fn take_back(_: On<RightClick>, screen: Res<State<Screen>>, mut keyboard: Keyboard) {
    if **screen != Screen::Table {
        return;
    }
    let round = &keyboard.puzzle.attempt().round;
    if keyboard.typing.is_under_way() || keyboard.selection.is_taken_back_first(round) {
        keyboard.escape();
    } else {
        keyboard.commands.trigger(Play(Command::Undo));
    }
}

/// The last thing to move the cards, until the focus has followed it.
#[derive(Resource, Default)]
struct CardsMoved(Option<Event>);

/// Puts the focus where the player will most likely want it next.
fn follow_play(
    (mut moved, puzzle, typing): (ResMut<CardsMoved>, Res<Puzzle>, Res<Typing>),
    (cards, buttons): (Query<(Entity, &CardAt)>, Query<(Entity, &CommandButton)>),
    (root, blank): (Single<Entity, With<TableRoot>>, Query<Entity, With<BlankCard>>),
    mut focus: Focus,
) {
    let moved = moved.0.take();
    let is_lost = !focus.is_on_a_stop();
    let card_at =
        |place: usize| cards.iter().find(|(_, card)| card.place == place).map(|(entity, _)| entity);
    let wanted = match (moved, puzzle.next_action()) {
        _ if typing.is_under_way() => None,
        // Or Enter would press whatever was last clicked.
        _ if !focus.is_in_use() => Some(*root),
        (moved, _) if !blank.is_empty() => {
            blank.iter().next().filter(|_| moved.is_some() || is_lost)
        }
        (moved, Some(command)) if moved.is_some() || is_lost => {
            let button = buttons.iter().find(|(_, button)| button.0 == command);
            Some(button.map_or(*root, |(entity, _)| entity))
        }
        (Some(Event::Combined(step)), _) => card_at(step.right),
        (Some(Event::Dealt(_) | Event::Reset | Event::Rewound), _) => card_at(0),
        _ if is_lost => return focus.go_to_start(),
        _ => None,
    };
    if let Some(entity) = wanted {
        focus.set(entity);
    }
}
