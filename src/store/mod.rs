//! Profiles, settings and history, kept in SQLite.
//!
//! No call fails. Trouble with the file becomes a [`Notice`], play goes on from a copy in memory,
//! and what was played meanwhile is saved as soon as the file can take it.

mod archive;
mod backups;
mod change;
mod check;
mod classes;
mod collection;
mod daily;
mod deleted;
mod durability;
mod erasing;
mod file;
mod history;
mod learning;
mod memory;
mod merging;
mod milestones;
mod network;
mod passwords;
mod privacy;
mod profiles;
mod records;
mod reseating;
mod rooms;
mod schema;
mod school;
mod set_work;
mod sheets;
mod statistics;
#[cfg(test)]
mod tests;
mod transfer;
mod trouble;
mod turn;
mod undoing;
mod withdraw;

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use rusqlite::Connection;

pub use archive::Archive;
#[cfg(test)]
pub use archive::ArchiveError;
pub use backups::{BackupKeeper, Rescue};
use change::{Change, Entry};
pub use classes::{Class, ClassSeat, Pupil};
pub use collection::Collected;
pub use daily::{DailyDay, daily_streak};
pub use deleted::{DAYS_KEPT, Deleted};
use file::DataFile;
pub use history::ProfileHistory;
pub use learning::Work;
pub use passwords::Password;
pub use profiles::{
    JOINERS, NameError, Profile, folded, searchable, tidy, with_mark, without_mark,
};
pub use reseating::{Reseating, SeatChange};
pub use rooms::{Filing, KeptRoom, RESUMED_WITHIN, RoomKind};
pub use school::Preference;
pub use set_work::{Assignment, SetWork};
pub use sheets::{KeptSheet, Marked, SheetQuestion};
pub use statistics::{Statistics, Tally};
pub use transfer::Arrival;
pub use trouble::Notice;
use trouble::Trouble;
pub use undoing::{Deed, Undoable};
pub use withdraw::Earlier;

/// How long to wait for another copy's lock at opening and closing, when no frame is waiting.
const LONG_WAIT: Duration = Duration::from_secs(2);
/// How long a command waits for it.
const COMMAND_WAIT: Duration = Duration::from_secs(5);
/// How long to wait for it during play.
const SHORT_WAIT: Duration = Duration::from_millis(200);
/// How often a file that could not be written is tried again.
const RETRY_EVERY: Duration = Duration::from_secs(5);

/// The platform's data folder for the game.
pub fn default_folder() -> Option<PathBuf> {
    directories::ProjectDirs::from("", "", "twentyfour").map(|dirs| dirs.data_local_dir().into())
}

pub struct Store {
    /// Where to save; `None` when there is nowhere, now or later.
    path: Option<PathBuf>,
    backing: Backing,
    /// The changes that the file has yet to take, oldest first.
    unsaved: Vec<Entry>,
    /// The profiles deleted here, which a late save must not bring back.
    deleted: Vec<i64>,
    notice: Option<Notice>,
    user: User,
    /// While it is held, other commands wait to change the school.
    turn: Option<File>,
}

#[derive(Clone, Copy, PartialEq)]
enum User {
    /// The window or a room: it must not wait, and saves later what it cannot save now.
    Game,
    /// It says whether it saved and then ends, so it waits, and never saves later.
    Command { has_changed_the_school: bool },
}

/// For use from several threads.
#[derive(Clone)]
pub struct SharedStore(Arc<Mutex<Store>>);

impl SharedStore {
    pub fn new(store: Store) -> Self {
        Self(Arc::new(Mutex::new(store)))
    }

    pub fn lock(&self) -> MutexGuard<'_, Store> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn unless_busy(&self) -> Option<MutexGuard<'_, Store>> {
        self.0.try_lock().ok()
    }
}

enum Backing {
    File(DataFile),
    Memory { db: Connection, holds_file: bool, retry_at: Instant },
}

impl Backing {
    fn memory(copy_of_file: Option<Connection>) -> Self {
        let holds_file = copy_of_file.is_some();
        let db = copy_of_file.unwrap_or_else(memory::empty);
        Self::Memory { db, holds_file, retry_at: Instant::now() + RETRY_EVERY }
    }

    fn db(&self) -> &Connection {
        match self {
            Self::File(file) => file.db(),
            Self::Memory { db, .. } => db,
        }
    }
}

/// Whether anything has been saved in `folder`.
pub fn holds_progress(folder: &Path) -> bool {
    folder.join(file::NAME).exists()
}

impl Store {
    /// Opens the database in `folder`, making both if need be.
    pub fn open(folder: Option<&Path>) -> Self {
        Self::open_for(User::Game, folder)
    }

    /// The file is checked before the first write, and backed up after the last.
    pub fn open_for_command(folder: Option<&Path>) -> Self {
        let mut store = Self::open_for(User::Command { has_changed_the_school: false }, folder);
        // A log that was left behind goes into the file at closing, but only into a sound one.
        if store.path.as_deref().is_some_and(file::has_log) {
            store.check_now();
        }
        store.sweep(jiff::Timestamp::now());
        store
    }

    fn open_for(user: User, folder: Option<&Path>) -> Self {
        let mut store = Self::in_memory();
        store.user = user;
        // SQLite would read a relative path that begins with `file:` as a URI.
        store.path = folder.and_then(|folder| std::path::absolute(folder.join(file::NAME)).ok());
        let wait = if user == User::Game { LONG_WAIT } else { COMMAND_WAIT };
        if let Err(trouble) = store.attach(wait) {
            store.detach(trouble);
        }
        store
    }

    /// A store that saves nothing, and has nothing to say about it.
    pub fn in_memory() -> Self {
        Self {
            path: None,
            backing: Backing::memory(None),
            unsaved: Vec::new(),
            deleted: Vec::new(),
            notice: None,
            user: User::Game,
            turn: None,
        }
    }

    /// Whether some changes are only in memory, waiting for the file to take them.
    pub fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    /// What the player has yet to be told. Cheap enough to ask on every frame.
    pub fn take_notice(&mut self) -> Option<Notice> {
        // Over a network that is too slow for a frame, and is left to the next read or save.
        if !matches!(&self.backing, Backing::File(file) if file.is_remote) {
            self.inspect();
        }
        self.notice.take()
    }

    pub fn folder(&self) -> Option<&Path> {
        self.path.as_deref()?.parent()
    }

    pub fn is_saving(&self) -> bool {
        matches!(self.backing, Backing::File(_))
    }

    /// Whether reads give what is on disk, even if nothing more can be saved there.
    pub fn shows_saved_progress(&self) -> bool {
        !matches!(self.backing, Backing::Memory { holds_file: false, .. })
    }

    /// Runs a query on one snapshot; if that meets trouble, runs it again on what replaces it.
    fn read<T: Default>(&mut self, query: impl Fn(&Connection) -> rusqlite::Result<T>) -> T {
        let run = |db: &Connection| query(&*db.unchecked_transaction()?);
        self.inspect();
        run(self.backing.db()).unwrap_or_else(|error| {
            if records::is_unknown_value(&error) {
                return T::default();
            }
            self.recover(error.into());
            run(self.backing.db()).unwrap_or_default()
        })
    }

    /// Commits the changes together.
    fn write(&mut self, profile: &Profile, changes: impl IntoIterator<Item = Change>) {
        if self.deleted.contains(&profile.id) {
            return;
        }
        self.commit(changes.into_iter().map(|change| Entry::To(profile.clone(), change)).collect());
    }

    fn commit(&mut self, changes: Vec<Entry>) {
        if changes.is_empty() {
            return;
        }
        self.inspect();
        if self.user == User::Game {
            self.retry();
        } else {
            self.check_now();
            // The changes were planned on a file that has since been set aside.
            if matches!(self.notice, Some(Notice::SetAside(_))) {
                return;
            }
        }
        let outcome = match &mut self.backing {
            Backing::File(file) => file.commit(&changes),
            Backing::Memory { db, .. } => change::commit(db, &changes).map_err(Trouble::from),
        };
        let is_saved = self.is_saving() && outcome.is_ok();
        match &mut self.user {
            User::Command { has_changed_the_school } => {
                *has_changed_the_school |= is_saved && changes.iter().any(Entry::is_teachers);
            }
            User::Game if !is_saved && self.path.is_some() => {
                change::queue(&mut self.unsaved, changes);
            }
            User::Game => {}
        }
        if let Err(trouble) = outcome {
            self.recover(trouble);
        }
    }

    /// Reads the whole file in search of damage, unless that has been done.
    fn check_now(&mut self) {
        if let Backing::File(file) = &mut self.backing
            && let Err(trouble) = file.check_now()
        {
            self.recover(trouble);
        }
    }

    /// Acts on what has happened to the file since the last call.
    fn inspect(&mut self) {
        if let Backing::File(file) = &mut self.backing
            && let Err(trouble) = file.inspect()
        {
            self.recover(trouble);
        }
    }

    /// Goes back to the file, now and then, in case it can be written again.
    fn retry(&mut self) {
        if let Backing::Memory { retry_at, .. } = &mut self.backing
            && *retry_at <= Instant::now()
        {
            *retry_at = Instant::now() + RETRY_EVERY;
            self.attach(Duration::ZERO).ok();
        }
    }

    /// Lets go of the database in use, and finds the best one to go on with.
    fn recover(&mut self, trouble: Trouble) {
        let Backing::File(file) = std::mem::replace(&mut self.backing, Backing::memory(None))
        else {
            return;
        };
        let outcome = match trouble {
            Trouble::Damaged => file.set_aside().and_then(|kept| {
                self.notice = kept.map(Notice::SetAside);
                self.attach(SHORT_WAIT)
            }),
            Trouble::Replaced => {
                drop(file);
                self.attach(SHORT_WAIT)
            }
            other => {
                drop(file);
                Err(other)
            }
        };
        if let Err(trouble) = outcome {
            self.detach(trouble);
        }
    }

    /// Starts to use the file, saving first whatever has been waiting.
    fn attach(&mut self, wait: Duration) -> Result<(), Trouble> {
        let path = self.path.as_ref().ok_or(Trouble::NoFolder)?;
        let mut file =
            DataFile::open(path, wait, |kept| self.notice = Some(Notice::SetAside(kept)))?;
        if let Some(folder) = self.folder().filter(|_| file.is_new) {
            backups::reserve_newest(folder, jiff::ZonedDateTime::now().date());
        }
        file.db().busy_timeout(wait)?;
        file.commit(&self.unsaved)?;
        self.unsaved.clear();
        if self.user == User::Game {
            file.db().busy_timeout(SHORT_WAIT)?;
            file.check_in_background()?;
        }
        self.backing = Backing::File(file);
        self.notice.take_if(|notice| matches!(notice, Notice::NotSaving(_)));
        Ok(())
    }

    /// Goes on in memory, with all that can be read of the file.
    fn detach(&mut self, mut trouble: Trouble) {
        let copy = self.path.as_deref().filter(|_| trouble != Trouble::Newer).map(memory::copy_of);
        if matches!(copy, Some(Err(Trouble::Newer))) {
            trouble = Trouble::Newer;
        }
        self.backing = Backing::memory(copy.and_then(Result::ok));
        change::commit(self.backing.db(), &self.unsaved).ok();
        if trouble == Trouble::Newer {
            self.path = None;
        }
        // Where a damaged file went matters more, and `is_saving` still tells the rest.
        if !matches!(self.notice, Some(Notice::SetAside(_))) {
            self.notice = Some(trouble.into());
        }
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        if !self.unsaved.is_empty() {
            self.attach(LONG_WAIT).ok();
        }
        if self.user == (User::Command { has_changed_the_school: true })
            && let (Backing::File(file), Some(folder)) = (&self.backing, self.folder())
        {
            backups::back_up_checked(file.db(), folder, jiff::ZonedDateTime::now().date()).ok();
        }
    }
}
