//! The list of letter shortcuts in the settings, and the page that gives one a new letter.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use crate::game::dialogs::keypad::keypad;
use crate::game::frame::{Phase, Screen};
use crate::game::platform::input::letter_of;
use crate::game::ui::{KeyPress, Modifiers, prelude::*};
use crate::game::{navigation::Go, player::Player, shortcuts::Shortcut};

pub fn plugin(app: &mut App) {
    app.add_observer(bind)
        .add_systems(OnEnter(Screen::Rebind), spawn_page)
        .add_systems(Update, show_letters.in_set(Phase::Show));
}

#[derive(Resource)]
struct Rebinding(Shortcut);

#[derive(Component)]
struct ShortcutButton(Shortcut);

#[derive(Event, Clone)]
struct Bind(char);

fn name_of(shortcut: Shortcut, theme: &Theme) -> String {
    theme.say(&format!("shortcut-{}", shortcut.name()))
}

pub fn spawn_keys(sheet: &mut Parent, theme: &Theme) {
    sheet.spawn(row(5.0).wide(PAGE_WIDTH).wrapping()).with_children(|list| {
        for shortcut in Shortcut::all() {
            let node = theme.button_node().wide(theme.dial_width() / 2.0 - 6.0).spread();
            let button =
                theme.button_with(Caption::new(name_of(shortcut, theme)), Emphasis::Normal, node);
            let open = move |_: On<Activate>, mut commands: Commands| {
                commands.insert_resource(Rebinding(shortcut));
                commands.trigger(Go::To(Screen::Rebind));
            };
            list.spawn((ShortcutButton(shortcut), button, observe(open)));
        }
        let restore = |_: On<Activate>, mut player: ResMut<Player>| {
            player.change_settings(|settings| settings.keys.clear())
        };
        let button = theme.wide_button(
            &theme.say("settings-reset-keys"),
            Emphasis::Quiet,
            theme.dial_width() / 2.0 - 6.0,
        );
        list.spawn((button, observe(restore)));
    });
}

fn show_letters(mut buttons: Query<(&ShortcutButton, &mut Caption)>, player: Res<Player>) {
    for (button, caption) in &mut buttons {
        let letter = button.0.cap(player.settings());
        caption.map_unchanged(|caption| &mut caption.key).set_if_neq(letter);
    }
}

fn spawn_page(mut page: Page, rebinding: Res<Rebinding>, mut commands: Commands) {
    commands.trigger(Announce(page.theme.say("rebind-prompt")));
    page.spawn(&name_of(rebinding.0, &page.theme), |body, theme| {
        body.spawn(theme.paragraph(&theme.say("rebind-prompt"), theme.muted()));
        let letters = ('a'..='z').filter(|&letter| letter != Shortcut::RESERVED_LETTER);
        let keys =
            letters.map(|letter| (letter.to_ascii_uppercase().into(), triggers(Bind(letter))));
        keypad(body, theme, keys.collect(), 9);
    })
    .observe(read_key);
}

fn read_key(mut key: On<KeyPress>, modifiers: Modifiers, mut commands: Commands) {
    let is_fresh = key.input.state.is_pressed() && !key.input.repeat && modifiers.plain();
    if let Some(letter) = letter_of(&key.input).filter(|_| is_fresh) {
        key.propagate(false);
        commands.trigger(Bind(letter));
    }
}

fn bind(
    letter: On<Bind>,
    rebinding: Res<Rebinding>,
    (mut player, theme): (ResMut<Player>, Res<Theme>),
    mut commands: Commands,
) {
    if letter.0 == Shortcut::RESERVED_LETTER {
        return commands.trigger(Warning(theme.say("rebind-reserved")));
    }
    player.change_settings(|settings| rebinding.0.bind(letter.0, settings));
    commands.trigger(Go::Back);
}
