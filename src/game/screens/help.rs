//! The rules and the keys.

use bevy::prelude::*;

use super::page::{Page, Parent, WIDTH};
use crate::game::theme::row;
use crate::game::{action::Action, input::Shortcut, screens::Screen};
use crate::text::rules_sentence;

pub fn draw(page: &Page, body: &mut Parent) -> String {
    let look = &page.look;
    body.spawn(
        page.paragraph(&rules_sentence(page.puzzle.rules(), look.language), look.body().bold()),
    );
    body.spawn(page.paragraph(&page.say("help-how"), look.muted()));

    let letter = |action| Shortcut::cap_for(action, page.player.settings());
    let keys = [
        ("Tab ← →".into(), "help-focus"),
        (letter(Action::Next), "shortcut-next"),
        (page.say("help-confirm-keys"), "help-confirm"),
        (letter(Action::Reset), "shortcut-reset"),
        ("+ - * x /".into(), "help-operator"),
        (letter(Action::Hint), "shortcut-hint"),
        ("0–9 (".into(), "help-type"),
        (letter(Action::Answers), "shortcut-answers"),
        ("⌫ Ctrl+Z".into(), "shortcut-undo"),
        (letter(Action::ShowSteps), "shortcut-steps"),
        ("Ctrl+Y".into(), "shortcut-redo"),
        (letter(Action::Open(Screen::OwnHand)), "shortcut-own-hand"),
        ("Ctrl+C".into(), "own-hand-copy"),
        (letter(Action::Mute), "shortcut-mute"),
        ("Esc".into(), "help-escape"),
        ("F11".into(), "help-full-screen"),
    ];
    let table = Node {
        width: px(WIDTH),
        flex_wrap: FlexWrap::Wrap,
        padding: px(12).vertical(),
        margin: px(6).top(),
        ..row(0.0)
    };
    body.spawn(Node { row_gap: px(look.by_text_size(14.0, 8.0)), ..table }).with_children(
        |table| {
            for (index, (key, message_id)) in keys.into_iter().enumerate() {
                let (width, key_width) =
                    if index % 2 == 0 { (WIDTH * 0.6, 170.0) } else { (WIDTH * 0.39, 64.0) };
                let meaning = page.say(message_id);
                let cap = (
                    Node { width: px(key_width), justify_content: JustifyContent::End, ..row(0.0) },
                    children![look.key_cap(&key)],
                );
                let text =
                    look.text(&meaning, look.body().fitting(&meaning, width - key_width - 14.0));
                let spoken = crate::game::theme::accessible(
                    accesskit::Role::Label,
                    &format!("{key}: {meaning}"),
                );
                table.spawn((
                    Node { width: px(width), justify_content: JustifyContent::Start, ..row(14.0) },
                    spoken,
                    children![cap, text],
                ));
            }
        },
    );
    page.say("help")
}
