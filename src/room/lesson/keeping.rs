//! Classwork and the store: giving a seat's stars to its new owner, and reading a lesson back.

use jiff::{SignedDuration, Timestamp};

use super::journal::{Journal, NotedHistory};
use crate::play::{History, Learner, Milestone};
use crate::room::{Room, shared::Shared};
use crate::store::{SharedStore, Store};

/// A desk may have saved a hand this long after the room was last saved.
const SAVE_LAG: SignedDuration = SignedDuration::from_secs(5);

pub fn file_stars(shared: &Shared, store: &SharedStore) {
    let mut due = Vec::new();
    for seat in &mut shared.lock().seats {
        if std::mem::take(&mut seat.classwork.has_stars_to_file) {
            due.extend(
                seat.profile.map(|owner| (seat.id, owner, seat.classwork.journal.stars.clone())),
            );
        }
    }
    for (id, owner, stars) in due {
        let Some(profile) = store.lock().profile_with(owner) else { continue };
        let mut history = NotedHistory { store, profile: &profile, journal: Journal::default() };
        for (stop, stars) in stars {
            // A stop that was reached under another child's name is no step of this one's Journey.
            if stars == 0 || history.itinerary().is_open(stop) {
                history.note(Milestone::Stars(stop, stars));
            }
        }
        let mut room = shared.lock();
        match room.seats.iter_mut().find(|seat| seat.id == id && seat.profile == Some(owner)) {
            Some(seat) => seat.classwork.journal.add(history.journal),
            None => room
                .filings
                .extend(history.journal.withdraw().into_iter().map(|filing| (owner, filing))),
        }
    }
}

impl Room {
    /// For a lesson that is resumed. What was played after it was `saved` is no part of it.
    pub(in crate::room) fn read_classwork(&mut self, store: &mut Store, saved: Timestamp) {
        for seat in &mut self.seats {
            let work = &mut seat.classwork;
            let Some(since) = work.since else { continue };
            let Some(profile) = seat.profile.and_then(|id| store.profile_with(id)) else {
                work.journal.records = work.unfiled.clone();
                continue;
            };
            let mut records = store.latest(&profile, Learner::MOST_HANDS);
            records.retain(|record| {
                let is_in_time = record.at >= since && record.at.duration_since(saved) <= SAVE_LAG;
                is_in_time && record.mode.is_for_learning()
            });
            records.reverse();
            work.journal.records = records;
        }
    }
}
