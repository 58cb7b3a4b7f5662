//! Settings: play, sound, look and keys. Each change is saved and takes effect at once.

use bevy::{prelude::*, ui_widgets::observe};

use super::rebind::spawn_keys;
use crate::game::frame::{Phase, Screen};
use crate::game::platform::window::FullScreen;
use crate::game::player::{Player, ToggleMute};
use crate::game::table::levels::{level_choices, level_name};
use crate::game::table::puzzle::{Play, Puzzle};
use crate::game::ui::{
    DialTurn, TabPanel, Tabs, prelude::*, sheet_is_stale, spawn_tabs, tabs_plugin,
};
use crate::play::{Command, ReadAloud, ThemeName};
use crate::text::Language;

const THEMES: [ThemeName; 3] = [ThemeName::Dark, ThemeName::Light, ThemeName::HighContrast];
const READINGS: [ReadAloud; 3] =
    [ReadAloud::FirstChapters, ReadAloud::Lessons, ReadAloud::OnRequest];

pub fn plugin(app: &mut App) {
    let fill = fill_sheet.run_if(sheet_is_stale::<Tab>).run_if(in_state(Screen::Settings));
    app.add_plugins(tabs_plugin::<Tab>)
        .add_systems(OnEnter(Screen::Home), |mut tab: ResMut<Tab>| *tab = Tab::Play)
        .add_systems(OnEnter(Screen::Settings), spawn_page)
        .add_systems(Update, (fill, show_values, show_unmute).chain().in_set(Phase::Show));
}

#[derive(Resource, Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Play,
    Sound,
    Look,
    Keys,
}

impl Tabs for Tab {
    const ALL: &[(Self, &str)] = &[
        (Self::Play, "settings-play"),
        (Self::Sound, "settings-sound"),
        (Self::Look, "settings-look"),
        (Self::Keys, "settings-keys"),
    ];
}

#[derive(Component, Clone, Copy)]
enum Setting {
    Level,
    WorkItOut,
    ChainSteps,
    DeadEndNotice,
    Music,
    Effects,
    ReadAloud,
    Language,
    Theme,
    TextSize,
    ReducedMotion,
}

#[derive(Component)]
struct UnmuteButton;

fn spawn_page(mut page: Page) {
    page.spawn(&page.theme.say("settings"), |body, theme| {
        spawn_tabs::<Tab>(body, theme, theme.by_text_size(470.0, 490.0));
    });
}

fn fill_sheet(
    mut commands: Commands,
    sheet: Single<Entity, With<TabPanel>>,
    tab: Res<Tab>,
    theme: Res<Theme>,
) {
    let dial = |setting: Setting, message_id: &str| {
        (setting, theme.dial(&theme.say(message_id), None), observe(turn))
    };
    commands.entity(*sheet).despawn_children().with_children(|sheet| match *tab {
        Tab::Play => {
            sheet.spawn(dial(Setting::Level, "settings-level"));
            sheet.spawn(dial(Setting::WorkItOut, "settings-work-it-out"));
            sheet.spawn(dial(Setting::DeadEndNotice, "settings-dead-end"));
            sheet.spawn(dial(Setting::ChainSteps, "settings-chain-steps"));
        }
        Tab::Sound => {
            sheet.spawn(dial(Setting::Music, "settings-music"));
            sheet.spawn(dial(Setting::Effects, "settings-effects"));
            sheet.spawn(dial(Setting::ReadAloud, "settings-read-aloud"));
            let unmute = theme.button("sound-turn-on", Emphasis::Normal);
            sheet.spawn((UnmuteButton, unmute, triggers(ToggleMute)));
        }
        Tab::Look => {
            sheet.spawn(dial(Setting::Language, "settings-language"));
            sheet.spawn(dial(Setting::Theme, "settings-theme"));
            sheet.spawn(dial(Setting::TextSize, "settings-text-size"));
            sheet.spawn(dial(Setting::ReducedMotion, "settings-reduced-motion"));
            let caption = Caption::new(theme.say("help-full-screen")).with_key("F11");
            let button = theme.button_with(caption, Emphasis::Normal, theme.button_node());
            sheet.spawn((button, triggers(FullScreen::Toggle)));
        }
        Tab::Keys => spawn_keys(sheet, &theme),
    });
}

fn turn(
    turn: On<DialTurn>,
    dials: Query<&Setting>,
    (mut player, puzzle): (ResMut<Player>, Res<Puzzle>),
    mut commands: Commands,
) {
    let Ok(setting) = dials.get(turn.entity) else { return };
    let (mut settings, volumes) = (player.settings().clone(), (0..=100).step_by(10));
    match setting {
        Setting::Level => {
            settings.level = puzzle.level();
            turn.round(level_choices(), &mut settings.level);
            commands.trigger(Play(Command::SetLevel(settings.level)));
        }
        Setting::WorkItOut => {
            settings.work_it_out = !(settings.work_it_out || player.launch.work_it_out);
            player.launch.work_it_out = false;
        }
        Setting::ChainSteps => settings.chain_steps ^= true,
        Setting::DeadEndNotice => settings.dead_end_notice ^= true,
        Setting::Music => {
            settings.music_percent = player.music_percent();
            player.launch.no_music = false;
            turn.along(volumes, &mut settings.music_percent);
        }
        Setting::Effects => turn.along(volumes, &mut settings.effects_percent),
        Setting::ReadAloud => turn.round(READINGS, &mut settings.read_aloud),
        Setting::Language => {
            settings.language = player.launch.language.take().or(settings.language);
            let choices = std::iter::once(None).chain(Language::all().map(Some));
            turn.round(choices, &mut settings.language);
        }
        Setting::Theme => turn.round(THEMES, &mut settings.theme),
        Setting::TextSize => turn.along([100, 125, 150], &mut settings.text_percent),
        Setting::ReducedMotion => settings.reduced_motion ^= true,
    }
    player.change_settings(|stored| *stored = settings);
}

fn show_values(
    mut dials: Query<(&Setting, &mut Caption)>,
    (player, puzzle, theme): (Res<Player>, Res<Puzzle>, Res<Theme>),
) {
    let settings = player.settings();
    for (setting, caption) in &mut dials {
        let note = match setting {
            Setting::Level => level_name(puzzle.level(), &theme),
            Setting::ReadAloud => theme.say(match settings.read_aloud {
                ReadAloud::FirstChapters => "read-first-chapters",
                ReadAloud::Lessons => "read-lessons",
                ReadAloud::OnRequest => "read-never",
            }),
            Setting::WorkItOut => {
                theme.on_or_off(settings.work_it_out || player.launch.work_it_out)
            }
            Setting::ChainSteps => theme.on_or_off(settings.chain_steps),
            Setting::DeadEndNotice => theme.on_or_off(settings.dead_end_notice),
            Setting::Music => format!("{}%", player.music_percent()),
            Setting::Effects => format!("{}%", settings.effects_percent),
            Setting::Language => match player.chosen_language() {
                Some(language) => language.name().into(),
                None => theme.say("language-of-system"),
            },
            Setting::Theme => theme
                .say(["theme-dark", "theme-light", "theme-high-contrast"][settings.theme as usize]),
            Setting::TextSize => format!("{}%", settings.text_percent),
            Setting::ReducedMotion => theme.on_or_off(settings.reduced_motion),
        };
        set_note(caption, note);
    }
}

fn show_unmute(button: Single<&mut Node, With<UnmuteButton>>, player: Res<Player>) {
    show(&mut button.into_inner(), player.is_muted());
}
