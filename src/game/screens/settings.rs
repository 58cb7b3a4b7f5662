//! Settings: play, sound, look and keys. Each change is saved and takes effect at once.

use bevy::prelude::*;

use super::dials::{Dial, Turning};
use super::page::{Page, Parent, WIDTH};
use super::{Navigator, Screen};
use crate::game::modes::{Deal, Session};
use crate::game::theme::{Emphasis, Look, column, row};
use crate::game::{
    Phase, action::Action, input::Shortcut, player::Player, puzzle::Puzzle, remarks::Warning,
};
use crate::play::{MOST_DUELLISTS, Mode, Settings, ThemeName};
use crate::solver::Level;
use crate::text::{Language, say};

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, (turn_dials, choose_level, bind_keys).in_set(Phase::Interpret));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SettingsTab {
    Play,
    Look,
    Keys,
}

pub fn level_choices() -> impl Iterator<Item = Option<Level>> {
    std::iter::once(None).chain(Level::ALL.map(Some))
}

pub fn level_name(level: Option<Level>, look: &Look) -> String {
    say!(look.language, format!("level-{}", level.map_or(0, Level::number)))
}

pub fn draw(page: &Page, body: &mut Parent, open: SettingsTab) -> String {
    let tabs = [
        ("settings-play", SettingsTab::Play),
        ("settings-look", SettingsTab::Look),
        ("settings-keys", SettingsTab::Keys),
    ];
    page.tabs(
        body,
        &tabs.map(|(message_id, tab)| (message_id, Screen::Settings(tab), tab == open)),
    );
    // One height for every tab, so that the tabs stay under the pointer.
    let sheet = Node {
        height: px(page.look.by_text_size(470.0, 490.0)),
        justify_content: JustifyContent::Start,
        ..column(10.0)
    };
    body.spawn(sheet).with_children(|sheet| match open {
        SettingsTab::Play => play_tab(page, sheet),
        SettingsTab::Look => look_tab(page, sheet),
        SettingsTab::Keys => keys_tab(page, sheet),
    });
    page.say("settings")
}

fn play_tab(page: &Page, sheet: &mut Parent) {
    let (settings, range) = (page.player.settings(), page.session.dealer.rules().range());
    let music = if page.player.forced_no_music { 0 } else { settings.music_percent };
    page.dial(
        sheet,
        Dial::Level,
        &page.say("settings-level"),
        &level_name(page.session.level, &page.look),
    );
    page.dial(
        sheet,
        Dial::CardRange,
        &page.say("settings-range"),
        &format!("{}–{}", range.start(), range.end()),
    );
    page.dial(
        sheet,
        Dial::DeadEndNotice,
        &page.say("settings-dead-end"),
        &page.yes_or_no(settings.dead_end_notice),
    );
    page.dial(sheet, Dial::Music, &page.say("settings-music"), &format!("{music}%"));
    page.dial(
        sheet,
        Dial::Effects,
        &page.say("settings-effects"),
        &format!("{}%", settings.effects_percent),
    );
    if page.player.is_muted() {
        sheet.spawn(page.button("sound-turn-on", Action::Mute, Emphasis::Normal));
    }
}

fn look_tab(page: &Page, sheet: &mut Parent) {
    let settings = page.player.settings();
    let language = match page.player.forced_language.or(settings.language) {
        Some(language) => say!(language, "language-name"),
        None => page.say("language-of-system"),
    };
    let theme = ["theme-dark", "theme-light", "theme-high-contrast"][settings.theme as usize];
    page.dial(sheet, Dial::Language, &page.say("settings-language"), &language);
    page.dial(sheet, Dial::Theme, &page.say("settings-theme"), &page.say(theme));
    page.dial(
        sheet,
        Dial::TextSize,
        &page.say("settings-text-size"),
        &format!("{}%", settings.text_percent),
    );
    page.dial(
        sheet,
        Dial::ReducedMotion,
        &page.say("settings-reduced-motion"),
        &page.yes_or_no(settings.reduced_motion),
    );
    sheet.spawn(page.look.key_button(
        &page.say("help-full-screen"),
        "F11",
        Action::FullScreen,
        Emphasis::Normal,
        page.look.button_node(),
    ));
}

fn keys_tab(page: &Page, sheet: &mut Parent) {
    let look = &page.look;
    sheet.spawn(Node { width: px(WIDTH), flex_wrap: FlexWrap::Wrap, ..row(8.0) }).with_children(
        |list| {
            for shortcut in Shortcut::all() {
                let node = Node {
                    width: px(page.dial_width() / 2.0 - 6.0),
                    justify_content: JustifyContent::SpaceBetween,
                    ..look.button_node()
                };
                let key = Shortcut::cap_for(shortcut.action(), page.player.settings());
                list.spawn(look.key_button(
                    &shortcut_name(page, shortcut),
                    &key,
                    Action::Open(Screen::Rebind(shortcut)),
                    Emphasis::Normal,
                    node,
                ));
            }
        },
    );
    sheet.spawn(page.button("settings-reset-keys", Action::ResetKeys, Emphasis::Quiet));
}

fn shortcut_name(page: &Page, shortcut: Shortcut) -> String {
    page.say(&format!("shortcut-{}", shortcut.name()))
}

pub fn rebind(page: &Page, body: &mut Parent, shortcut: Shortcut) -> String {
    body.spawn(page.paragraph(&page.say("rebind-prompt"), page.look.muted()));
    let letters = ('a'..='z').filter(|&letter| letter != Shortcut::RESERVED_LETTER);
    let keys: Vec<_> = letters
        .map(|letter| (letter.to_ascii_uppercase().into(), Action::Bind(shortcut, letter)))
        .collect();
    page.keypad(body, &keys, 9);
    shortcut_name(page, shortcut)
}

fn turn_dials(mut actions: MessageReader<Action>, mut player: ResMut<Player>) {
    for (dial, turning) in actions.read().filter_map(Turning::of) {
        let mut settings = player.settings().clone();
        match dial {
            Dial::Language => {
                settings.language = player.forced_language.take().or(settings.language)
            }
            Dial::Music if std::mem::take(&mut player.forced_no_music) => {
                settings.music_percent = 0
            }
            _ => {}
        }
        turn(dial, turning, &mut settings);
        if settings != *player.settings() {
            player.change_settings(|stored| *stored = settings);
        }
    }
}

fn turn(dial: Dial, turning: Turning, settings: &mut Settings) {
    let volumes = (0..=100).step_by(10);
    match dial {
        Dial::DeadEndNotice => settings.dead_end_notice ^= true,
        Dial::ReducedMotion => settings.reduced_motion ^= true,
        Dial::Music => turning.along(volumes, &mut settings.music_percent),
        Dial::Effects => turning.along(volumes, &mut settings.effects_percent),
        Dial::TextSize => turning.along([100, 125, 150], &mut settings.text_percent),
        Dial::Language => turning
            .round(std::iter::once(None).chain(Language::ALL.map(Some)), &mut settings.language),
        Dial::Theme => turning.round(
            [ThemeName::Dark, ThemeName::Light, ThemeName::HighContrast],
            &mut settings.theme,
        ),
        Dial::Duellists => turning.along(2..=MOST_DUELLISTS, &mut settings.duel.players),
        Dial::WinningScore => turning.along(1..=20, &mut settings.duel.winning_score),
        Dial::SecondsToPlay => {
            turning.along((5..=30).step_by(5), &mut settings.duel.seconds_to_play)
        }
        Dial::Handicap(player) => {
            turning.along((-60..=30).step_by(5), &mut settings.duel.handicaps[player])
        }
        _ => {}
    }
}

fn choose_level(
    mut actions: MessageReader<Action>,
    (mut player, mut session, puzzle): (ResMut<Player>, ResMut<Session>, Res<Puzzle>),
    mut deals: MessageWriter<Deal>,
) {
    for (_, turning) in
        actions.read().filter_map(Turning::of).filter(|&(dial, _)| dial == Dial::Level)
    {
        turning.round(level_choices(), &mut session.level);
        player.change_settings(|settings| settings.level = session.level);
        let sets_own_level = matches!(session.run.mode(), Mode::Daily | Mode::Sprint | Mode::Train);
        if puzzle.is_untouched() && !sets_own_level {
            deals.write(Deal::Afresh);
        }
    }
}

fn bind_keys(
    mut actions: MessageReader<Action>,
    mut player: ResMut<Player>,
    mut navigator: Navigator,
    mut warnings: MessageWriter<Warning>,
) {
    for &action in actions.read() {
        match action {
            Action::Bind(_, Shortcut::RESERVED_LETTER) => {
                _ = warnings.write(Warning(say!(player.language(), "rebind-reserved")))
            }
            Action::Bind(shortcut, letter) => {
                player.change_settings(|settings| shortcut.bind(letter, settings));
                navigator.back();
            }
            Action::ResetKeys => player.change_settings(|settings| settings.keys.clear()),
            _ => {}
        }
    }
}
