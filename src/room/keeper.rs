//! Saving a room as it is played, and following changes to its class.

use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::{mem::take, time::Duration};

use jiff::Timestamp;

use super::{
    Candidate, ClassList, MatchPhase, RoomEvent, Setup, lesson::file_stars, shared::Shared,
};
use crate::play::Mode;
use crate::school::Register;
use crate::store::{Filing, KeptRoom, Pupil, SharedStore, Store};

const LOOK_EVERY: Duration = Duration::from_millis(100);
/// A result is saved at the next look. Half-made moves and the clock wait for this many.
const LOOKS_A_SMALL_CHANGE_WAITS: u32 = 10;
/// The class may be changed in the window, or by another program.
const LOOKS_BETWEEN_CLASS_LISTS: usize = 20;

pub struct Keeper {
    shared: Arc<Shared>,
    store: SharedStore,
    /// It is held for the whole of a save, so that an older one cannot land after a newer.
    events: Mutex<mpsc::Sender<RoomEvent>>,
}

impl Keeper {
    pub fn new(shared: Arc<Shared>, store: SharedStore, events: mpsc::Sender<RoomEvent>) -> Self {
        Self { shared, store, events: Mutex::new(events) }
    }

    /// Saves the room with its players' hands, and only then tells what has happened.
    pub fn save(&self, is_open: bool) {
        let (listener, at) =
            (self.events.lock().unwrap_or_else(PoisonError::into_inner), Timestamp::now());
        let mut room = self.shared.lock();
        let events = take(&mut room.events);
        let mut filings = take(&mut room.filings);
        // Someone who joins after the bell may own up to their hands.
        let adds_to_it =
            |event: &_| matches!(event, RoomEvent::Summary(_) | RoomEvent::Join { .. });
        let is_due = room.phase == MatchPhase::Ended && events.iter().any(adds_to_it);
        let write_up = is_due.then(|| room.write_up_to_keep(at)).flatten();
        let (id, kept) = (room.id, room.to_keep(is_open, at));
        drop(room);
        for (_, filing) in &mut filings {
            if let Filing::Add(record) = filing
                && record.mode == Mode::Room
            {
                record.at = at;
            }
        }
        self.keep(write_up);
        self.store.lock().save_room(id, kept, filings);
        file_stars(&self.shared, &self.store);
        for event in events {
            _ = listener.send(event);
        }
    }

    /// For a room that is left open: nobody may come back to end its lesson.
    pub fn break_off(&self) {
        let room = self.shared.lock();
        let is_under_way = room.phase == MatchPhase::Playing;
        let write_up = is_under_way.then(|| room.write_up_to_keep(Timestamp::now())).flatten();
        drop(room);
        self.keep(write_up);
        self.save(true);
    }

    fn keep(&self, write_up: Option<(i64, KeptRoom)>) {
        if let Some((id, kept)) = write_up {
            self.store.lock().save_room(id, Some(kept), Vec::new());
        }
    }

    /// Returns once every history shows who owns which seat.
    pub fn finish_filing(&self) {
        let save_under_way = self.events.lock();
        let has_more = !self.shared.lock().filings.is_empty();
        drop(save_under_way);
        if has_more {
            self.save(true);
        }
    }

    /// Until the sender of `stop` is dropped. `wake` is called when there is something new to show.
    pub fn run(&self, stop: &mpsc::Receiver<()>, wake: impl Fn()) {
        let mut saved = None;
        let mut shown = None;
        let mut looks = 0;
        for look in 1.. {
            if stop.recv_timeout(LOOK_EVERY) != Err(mpsc::RecvTimeoutError::Timeout) {
                return;
            }
            if look % LOOKS_BETWEEN_CLASS_LISTS == 0 {
                self.read_class();
            }
            let revision = Some(self.shared.revision());
            let has_told = self.tell_what_desks_have_saved();
            let (has_results, is_running) = {
                let room = self.shared.lock();
                (!room.events.is_empty() || !room.filings.is_empty(), room.is_running())
            };
            looks += 1;
            let is_due = looks >= LOOKS_A_SMALL_CHANGE_WAITS && (is_running || revision != saved);
            if has_results || is_due {
                saved = revision;
                looks = 0;
                self.save(true);
            }
            if std::mem::replace(&mut shown, revision) != revision || has_results || has_told {
                wake();
            }
        }
    }

    /// Such news need not wait for a save of the room. Tells whether there was any.
    fn tell_what_desks_have_saved(&self) -> bool {
        let listener = self.events.lock().unwrap_or_else(PoisonError::into_inner);
        let mut room = self.shared.lock();
        let is_from_a_desk = |event: &&RoomEvent| {
            matches!(
                event,
                RoomEvent::OwnDeal { .. } | RoomEvent::Hint { .. } | RoomEvent::Solve { .. }
            )
        };
        let count = room.events.iter().take_while(is_from_a_desk).count();
        let count = if room.setup.is_a_lesson() { count } else { 0 };
        room.events.drain(..count).for_each(|event| _ = listener.send(event));
        count > 0
    }

    fn read_class(&self) {
        let (setup, known) = {
            let room = self.shared.lock();
            (room.setup.clone(), room.class_list.clone())
        };
        let list = class_as_it_is(&mut self.store.lock(), &setup, &known);
        let mut room = self.shared.lock();
        if room.setup.classes().eq(setup.classes()) && room.follow_class(list) {
            drop(room);
            self.shared.change(|_| {});
        }
    }
}

/// Namesakes both have a number, or something else that tells them apart.
pub fn class_list(store: &mut Store, setup: &Setup) -> ClassList {
    let pupils: Vec<Pupil> = setup.classes().flat_map(|class| store.pupils(Some(class))).collect();
    let register = Register::of(pupils);
    let candidate = |pupil: &Pupil| Candidate {
        profile: pupil.profile.id,
        name: register.distinct_name(pupil),
        class: setup.classes().position(|class| class == pupil.seat.class).unwrap_or(0),
    };
    let passwords = setup.classes().flat_map(|class| store.passwords(class)).collect();
    ClassList { pupils: register.all().iter().map(candidate).collect(), passwords }
}

/// A class that has been renamed goes on with the pupils that are `known`.
pub(super) fn class_as_it_is(store: &mut Store, setup: &Setup, known: &[Candidate]) -> ClassList {
    let mut list = class_list(store, setup);
    let is_gone = |known: &&Candidate| {
        list.pupils.iter().all(|pupil| pupil.class != known.class && pupil.profile != known.profile)
    };
    for pupil in Vec::from_iter(known.iter().filter(is_gone)) {
        list.passwords
            .extend(store.password_of(pupil.profile).map(|password| (pupil.profile, password)));
        list.pupils.push(pupil.clone());
    }
    list
}
