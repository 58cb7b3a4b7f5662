//! The rules and the keys.

use bevy::prelude::*;

use crate::game::platform::CHORD_KEY;
use crate::game::ui::prelude::*;
use crate::game::{frame::Screen, player::Player, shortcuts::Shortcut, table::puzzle::Puzzle};
use crate::text::rules_sentence;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Help), spawn_page);
}

fn spawn_page(mut page: Page, puzzle: Res<Puzzle>, player: Res<Player>, mut commands: Commands) {
    let letter = |shortcut: Shortcut| shortcut.cap(player.settings());
    let keys = [
        ("Tab ← →".into(), "help-focus"),
        (letter(Shortcut::Next), "shortcut-next"),
        (page.theme.say("help-confirm-keys"), "help-confirm"),
        (letter(Shortcut::Reset), "shortcut-reset"),
        ("+ - * x /".into(), "help-operator"),
        (letter(Shortcut::Hint), "shortcut-hint"),
        ("0–9 (".into(), "help-type"),
        (letter(Shortcut::Answers), "shortcut-answers"),
        (format!("⌫ {CHORD_KEY}+Z"), "help-undo"),
        (letter(Shortcut::Steps), "shortcut-steps"),
        (format!("{CHORD_KEY}+Y"), "shortcut-redo"),
        (letter(Shortcut::OwnHand), "shortcut-own-hand"),
        (format!("{CHORD_KEY}+C"), "own-hand-copy"),
        (letter(Shortcut::Mute), "shortcut-mute"),
        ("Esc".into(), "help-escape"),
        ("F11".into(), "help-full-screen"),
    ];
    let (rules, how) =
        (rules_sentence(puzzle.attempt().rules(), page.theme.language), page.theme.say("help-how"));
    commands.trigger(Announce(format!("{rules} {how}")));
    page.spawn(&page.theme.say("help"), |body, theme| {
        body.spawn(theme.paragraph(&rules, theme.body().bold()));
        body.spawn(theme.paragraph(&how, theme.muted()));
        let table = Node {
            width: px(PAGE_WIDTH),
            flex_wrap: FlexWrap::Wrap,
            padding: px(12).vertical(),
            margin: px(6).top(),
            row_gap: px(theme.by_text_size(14.0, 8.0)),
            ..row(0.0)
        };
        body.spawn(table).with_children(|table| {
            for (index, (key, message_id)) in keys.into_iter().enumerate() {
                let (share, key_width) = if index % 2 == 0 { (0.6, 170.0) } else { (0.39, 64.0) };
                let (width, meaning) = (PAGE_WIDTH * share, theme.say(message_id));
                let cap =
                    Node { width: px(key_width), justify_content: JustifyContent::End, ..row(0.0) };
                let words = text(&meaning, theme.body().within(width - key_width - 14.0));
                table.spawn((
                    row(14.0).wide(width).packed(),
                    Spoken(format!("{key}: {meaning}")),
                    children![(cap, children![theme.key_cap(&key)]), words],
                ));
            }
        });
    });
}
