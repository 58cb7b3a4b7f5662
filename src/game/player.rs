//! The `Player` resource: whose profile is open, their settings and progress, and the store.

use std::sync::{Mutex, MutexGuard, PoisonError};

use bevy::prelude::*;

use super::puzzle::{Puzzle, TableEvent};
use super::{Phase, action::Action, modes::Session, scoring::Outcome, screens::Screen};
use crate::play::{Attempt, Launch, Record, Run, Settings, save_game};
use crate::rules::Rules;
use crate::store::{NameError, Profile, Progress, Store};
use crate::text::Language;

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, toggle_mute.in_set(Phase::Interpret))
        .add_systems(
            PreUpdate,
            (save_table.run_if(on_message::<TableEvent>), finish_teaching).in_set(Phase::Listen),
        )
        .add_systems(OnExit(Screen::Table), save_table)
        .add_systems(
            Last,
            save_table.after(bevy::window::ExitSystems).run_if(on_message::<AppExit>),
        );
}

#[derive(Resource)]
pub struct Player {
    store: Mutex<Store>,
    pub profile: Profile,
    settings: Settings,
    /// Under the rules of the hand on the table.
    pub progress: Progress,
    progress_rules: Rules,
    /// The command line's choices hold for this launch only, or until they are changed in the game.
    pub forced_language: Option<Language>,
    forced_mute: bool,
    pub forced_no_music: bool,
    system_language: Language,
}

impl Player {
    pub fn open(mut store: Store, launch: &Launch) -> Result<Self, NameError> {
        let profile = match &launch.profile {
            Some(name) => store.profile_named(name)?,
            None => store.current_profile(),
        };
        store.switch_to(&profile);
        let settings = store.settings(&profile);
        Ok(Self {
            progress: store.progress(&profile, &settings.rules),
            progress_rules: settings.rules,
            store: Mutex::new(store),
            profile,
            settings,
            forced_language: launch.language,
            forced_mute: launch.mute,
            forced_no_music: launch.no_music,
            system_language: Language::of_system(),
        })
    }

    pub fn store(&self) -> MutexGuard<'_, Store> {
        self.store.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn switch_to(&mut self, profile: Profile) {
        let store = self.store.get_mut().unwrap_or_else(PoisonError::into_inner);
        store.switch_to(&profile);
        self.settings = store.settings(&profile);
        self.progress = store.progress(&profile, &self.progress_rules);
        self.profile = profile;
    }

    /// A new profile starts in the language and look that its maker can read.
    pub fn switch_to_new(&mut self, profile: Profile) {
        let Settings { language, theme, text_percent, reduced_motion, muted, .. } = self.settings;
        self.switch_to(profile);
        self.change_settings(|new| {
            *new = Settings { language, theme, text_percent, reduced_motion, muted, ..default() }
        });
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.settings);
        self.store().save_settings(&self.profile, &self.settings);
    }

    pub fn language(&self) -> Language {
        self.forced_language.or(self.settings.language).unwrap_or(self.system_language)
    }

    pub fn is_muted(&self) -> bool {
        self.forced_mute || self.settings.muted
    }

    /// Streaks, bests and ratings are kept apart for each set of rules.
    pub fn play_under(&mut self, rules: &Rules) {
        if self.progress_rules != *rules {
            self.reread_progress(rules);
        }
    }

    pub fn reread_progress(&mut self, rules: &Rules) {
        let progress = self.store().progress(&self.profile, rules);
        (self.progress, self.progress_rules) = (progress, *rules);
    }

    pub fn save_game(&self, run: &Run, attempt: &Attempt, record: Option<&Record>) {
        if let Some(game) = save_game(run, attempt) {
            self.store().save_game(&self.profile, &game, record);
        }
    }
}

fn toggle_mute(mut actions: MessageReader<Action>, mut player: ResMut<Player>) {
    for _ in actions.read().filter(|&&action| action == Action::Mute) {
        let muted = !player.is_muted();
        player.forced_mute = false;
        player.change_settings(|settings| settings.muted = muted);
    }
}

fn save_table(player: Res<Player>, session: Res<Session>, puzzle: Res<Puzzle>) {
    player.save_game(&session.run, &puzzle, None);
}

/// The first hand's prompts end when that hand does.
fn finish_teaching(
    mut outcomes: MessageReader<Outcome>,
    mut actions: MessageReader<Action>,
    mut player: ResMut<Player>,
) {
    let ends =
        outcomes.read().count() + actions.read().filter(|&&action| action == Action::Next).count();
    if ends > 0 && !player.settings.taught {
        player.change_settings(|settings| settings.taught = true);
    }
}
