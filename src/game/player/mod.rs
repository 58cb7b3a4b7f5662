//! The `Player` resource: whose profile is open, their settings, and the store.

mod past;

use std::collections::BTreeMap;
use std::sync::MutexGuard;

use bevy::prelude::*;
use jiff::{Timestamp, civil::Date};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::frame::Phase;
use super::ui::{Looks, Notices, Remark, Warning};
use crate::play::{self, Context, Launch, Now, Session, Settings};
use crate::school::{WhoError, profile_called};
use crate::store::{DailyDay, Notice, Profile, ProfileHistory, Rescue, SharedStore, Store};
use crate::text::{Explain, Language, say};
pub use past::{Knowledge, PastHand, PastHands, Totals, Week};

pub fn plugin(app: &mut App) {
    let looks = app.world().resource::<Player>().looks();
    app.insert_resource(looks)
        .add_observer(toggle_mute)
        .add_observer(confirm)
        .add_systems(PreUpdate, (follow_settings, follow_store).in_set(Phase::Follow));
}

#[derive(Event, Clone)]
pub struct ToggleMute;

/// Tells a teacher that a change is made, but only if it is on the disk.
#[derive(Event)]
pub struct Confirm(pub String);

/// The saved progress was damaged, and a new file has been started.
#[derive(Event)]
pub struct StartedAfresh;

/// Saves a session to its profile, even when the `Player` is gone.
pub type Saver = Box<dyn Fn(&Session) + Send + Sync>;

#[derive(Resource)]
pub struct Player {
    store: SharedStore,
    pub profile: Profile,
    settings: Settings,
    /// The command line's choices hold for this launch only, or until they are changed in the game.
    pub launch: Launch,
    pub is_saving: bool,
    clock: fn() -> Now,
    random: Xoshiro256PlusPlus,
    system_language: Language,
}

impl Player {
    /// Every chance in the game comes from `seed`, and every date from `clock`.
    pub fn open(
        mut store: Store,
        launch: Launch,
        seed: u64,
        clock: fn() -> Now,
    ) -> Result<Self, WhoError> {
        let profile = match &launch.profile {
            Some(name) => {
                profile_called(&mut store, name).or_else(|error| error.or_make(&mut store))?
            }
            None => store.current_profile(),
        };
        store.switch_to(&profile);
        store.sweep(clock().at);
        Ok(Self {
            settings: store.settings(&profile),
            is_saving: store.is_saving(),
            store: SharedStore::new(store),
            profile,
            launch,
            clock,
            random: Xoshiro256PlusPlus::seed_from_u64(seed),
            system_language: Language::of_system(),
        })
    }

    /// For handing to `school` or `room`. A page calls nothing on it.
    pub fn store(&self) -> MutexGuard<'_, Store> {
        self.store.lock()
    }

    /// For reading on another thread.
    pub fn shared_store(&self) -> SharedStore {
        self.store.clone()
    }

    /// Whether some changes wait for the disk.
    pub fn has_unsaved(&self) -> bool {
        self.store().has_unsaved()
    }

    pub fn daily_calendar(&self) -> BTreeMap<Date, DailyDay> {
        self.store().daily_calendar(&self.profile)
    }

    /// The profile to open again, if this one or its settings have been changed from elsewhere.
    /// One that is gone gives way to the computer's own.
    pub fn changed_profile(&self) -> Option<Profile> {
        let mut store = self.store();
        let now = store.profile_with(self.profile.id).unwrap_or_else(|| store.own_profile());
        (now != self.profile || store.settings(&now) != self.settings).then_some(now)
    }

    /// A backup that could take the place of damaged progress, and whether nothing would be lost by it.
    pub fn rescue(&self) -> Option<(Rescue, bool)> {
        // The store dates its files by the system's clock.
        let mut store = self.store();
        Some((store.rescue(Now::of_system().today)?, store.is_blank()))
    }

    /// Returns the profile to go on with, if the backup is back.
    pub fn bring_back(&self, rescue: &Rescue) -> Option<Profile> {
        let mut store = self.store();
        store.bring_back(rescue).then(|| store.current_profile())
    }

    /// Lends this profile's history and the time.
    pub fn with_context<T>(&self, work: impl FnOnce(&mut Context) -> T) -> T {
        let history = &mut ProfileHistory { store: &mut self.store(), profile: &self.profile };
        work(&mut Context { history, now: (self.clock)() })
    }

    pub fn open_session(&mut self, launch: &Launch) -> (Session, Vec<play::Event>) {
        let seed = self.new_seed();
        self.with_context(|context| Session::open(launch, &self.settings, seed, context))
    }

    pub fn saver(&self) -> Saver {
        let (store, profile, clock) = (self.shared_store(), self.profile.clone(), self.clock);
        Box::new(move |session| {
            let history = &mut ProfileHistory { store: &mut store.lock(), profile: &profile };
            session.save(&mut Context { history, now: clock() });
        })
    }

    pub fn now(&self) -> Timestamp {
        (self.clock)().at
    }

    pub fn today(&self) -> Date {
        (self.clock)().today
    }

    pub fn new_seed(&mut self) -> u64 {
        self.random.random()
    }

    pub fn switch_to(&mut self, profile: Profile) {
        let mut store = self.store.lock();
        store.switch_to(&profile);
        self.settings = store.settings(&profile);
        self.profile = profile;
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.settings);
        self.store().save_settings(&self.profile, &self.settings);
    }

    /// `None` follows the system.
    pub fn chosen_language(&self) -> Option<Language> {
        self.launch.language.or(self.settings.language)
    }

    pub fn is_muted(&self) -> bool {
        self.launch.mute || self.settings.muted
    }

    pub fn music_percent(&self) -> u32 {
        if self.launch.no_music { 0 } else { self.settings.music_percent }
    }

    fn looks(&self) -> Looks {
        let Settings { theme, text_percent, reduced_motion, .. } = self.settings;
        let language = self.chosen_language().unwrap_or(self.system_language);
        Looks { theme, language, text_percent, reduced_motion }
    }
}

fn toggle_mute(_: On<ToggleMute>, mut player: ResMut<Player>) {
    let muted = !player.is_muted();
    player.launch.mute = false;
    player.change_settings(|settings| settings.muted = muted);
}

fn confirm(done: On<Confirm>, player: Res<Player>, looks: Res<Looks>, mut commands: Commands) {
    if player.has_unsaved() {
        commands.trigger(Warning(say!(looks.language, "store-not-on-disk")));
    } else {
        commands.trigger(Remark(done.0.clone()));
    }
}

fn follow_settings(player: Res<Player>, mut looks: ResMut<Looks>) {
    looks.set_if_neq(player.looks());
}

fn follow_store(
    mut player: ResMut<Player>,
    looks: Res<Looks>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let shared = player.shared_store();
    // While another thread reads it, the frame does not wait.
    let Some(mut store) = shared.unless_busy() else { return };
    while let Some(notice) = store.take_notice() {
        notices.post(notice.explain(looks.language));
        if matches!(notice, Notice::SetAside(_)) {
            commands.trigger(StartedAfresh);
        }
    }
    player.is_saving = store.is_saving();
}
