//! The teacher's PIN. It stops mischief, and is not security.

use std::ops::RangeInclusive;

use bevy::{input::keyboard::Key, prelude::*};

use super::keypad::keypad;
use crate::game::frame::{Phase, Screen};
use crate::game::ui::{KeyPress, prelude::*};
use crate::game::{navigation::Go, navigation::on_arrival, player::Player};
use crate::school::preferences::{has_pin, is_right_pin, set_pin};

const DIGITS: RangeInclusive<usize> = 4..=8;
/// After one of these, the PIN is asked for again.
const PUPILS_SCREENS: [Screen; 6] = [
    Screen::Home,
    Screen::Table,
    Screen::Profiles,
    Screen::LessonBoard,
    Screen::RoomPlayers,
    Screen::RoomBoard,
];

pub fn plugin(app: &mut App) {
    let lock = |mut pad: ResMut<Pad>| pad.is_unlocked = false;
    for screen in PUPILS_SCREENS {
        app.add_systems(OnEnter(screen), lock);
    }
    app.init_resource::<Pad>()
        .add_observer(guard)
        .add_observer(choose)
        .add_observer(press)
        .add_systems(OnEnter(Screen::Pin), spawn_page)
        .add_systems(Update, show_dots.in_set(Phase::Show));
}

type Deed = Box<dyn FnOnce(&mut World) + Send + Sync>;

/// Something that only the teacher may do.
#[derive(Event)]
pub struct Guarded(Option<Purpose>);

impl Guarded {
    pub fn page(screen: Screen) -> Self {
        Self(Some(Purpose::Open(screen)))
    }

    pub fn deed(deed: impl FnOnce(&mut World) + Send + Sync + 'static) -> Self {
        Self(Some(Purpose::Do(Box::new(deed))))
    }
}

#[derive(Event, Clone)]
pub struct ChoosePin;

#[derive(Default)]
enum Purpose {
    Open(Screen),
    Do(Deed),
    #[default]
    Choose,
    /// The new PIN is typed again, so that a slip does not lock the teacher out.
    Confirm(String),
}

#[derive(Resource, Default)]
struct Pad {
    purpose: Purpose,
    digits: String,
    /// Until a screen that pupils use.
    is_unlocked: bool,
}

#[derive(Event, Clone, Copy)]
enum PadKey {
    Digit(char),
    Erase,
    Enter,
}

#[derive(Component)]
struct Dots;

fn guard(
    mut guarded: On<Guarded>,
    player: Res<Player>,
    mut pad: ResMut<Pad>,
    mut commands: Commands,
) {
    let is_open = pad.is_unlocked || !has_pin(&mut player.store());
    match guarded.0.take().unwrap_or_default() {
        Purpose::Open(screen) if is_open => commands.trigger(Go::To(screen)),
        Purpose::Do(deed) if is_open => commands.queue(deed),
        purpose => {
            (pad.purpose, pad.digits) = (purpose, String::new());
            commands.trigger(Go::To(Screen::Pin));
        }
    }
}

fn choose(_: On<ChoosePin>, mut pad: ResMut<Pad>, mut commands: Commands) {
    (pad.purpose, pad.digits) = default();
    commands.trigger(Go::To(Screen::Pin));
}

fn spawn_page(mut page: Page, pad: Res<Pad>) {
    let about = match pad.purpose {
        Purpose::Open(_) | Purpose::Do(_) => "pin-enter",
        Purpose::Choose => "pin-choose",
        Purpose::Confirm(_) => "pin-confirm",
    };
    page.spawn(&page.theme.say("pin"), |body, theme| {
        body.spawn(theme.paragraph(&theme.say(about), theme.muted()));
        body.spawn((
            theme.panel(row(0.0).wide(360.0).tall(70.0)),
            Focusable,
            Spoken(theme.say(about)),
            children![(Dots, text("", theme.heading()))],
        ));
        let digit = |digit: char| (digit.to_string(), triggers(PadKey::Digit(digit)));
        let erase = ("⌫".into(), triggers(PadKey::Erase));
        let last_row = [erase, digit('0'), ("✓".into(), triggers(PadKey::Enter))];
        keypad(body, theme, ('1'..='9').map(digit).chain(last_row).collect(), 3);
    })
    .observe(read_key);
}

fn read_key(mut key: On<KeyPress>, mut commands: Commands) {
    let pressed = match &key.input.logical_key {
        _ if !key.input.state.is_pressed() => return,
        Key::Character(text) if let Some(digit @ '0'..='9') = text.chars().next() => {
            PadKey::Digit(digit)
        }
        Key::Backspace => PadKey::Erase,
        Key::Enter => PadKey::Enter,
        _ => return,
    };
    key.propagate(false);
    commands.trigger(pressed);
}

fn press(
    key: On<PadKey>,
    mut pad: ResMut<Pad>,
    (player, theme): (Res<Player>, Res<Theme>),
    mut commands: Commands,
) {
    match *key {
        PadKey::Digit(digit) if pad.digits.len() < *DIGITS.end() => return pad.digits.push(digit),
        PadKey::Digit(_) => return,
        PadKey::Erase => {
            pad.digits.pop();
            return;
        }
        PadKey::Enter => {}
    }
    let digits = std::mem::take(&mut pad.digits);
    let complaint = match &pad.purpose {
        Purpose::Choose => (!DIGITS.contains(&digits.len())).then_some("pin-length"),
        Purpose::Confirm(first) => (*first != digits).then_some("pin-differs"),
        _ => (!is_right_pin(&mut player.store(), &digits)).then_some("pin-wrong"),
    };
    if let Some(message_id) = complaint {
        return commands.trigger(Warning(theme.say(message_id)));
    }
    pad.is_unlocked = true;
    match std::mem::take(&mut pad.purpose) {
        Purpose::Open(screen) => commands.trigger(Go::Instead(screen)),
        Purpose::Do(deed) => {
            commands.trigger(Go::Back);
            commands.queue(on_arrival(deed));
        }
        Purpose::Choose => {
            pad.purpose = Purpose::Confirm(digits);
            commands.trigger(Go::Refresh);
        }
        Purpose::Confirm(pin) => {
            set_pin(&mut player.store(), Some(pin));
            commands.trigger(Go::Back);
            commands.trigger(Remark(theme.say("pin-is-set")));
        }
    }
}

fn show_dots(dots: Single<&mut Text, With<Dots>>, pad: Res<Pad>) {
    set_text(&mut dots.into_inner(), &"●".repeat(pad.digits.len()));
}
