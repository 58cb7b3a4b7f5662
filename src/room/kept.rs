//! What the store keeps of a room, and reading it back.

use jiff::Timestamp;
use serde::de::DeserializeOwned;

use super::{MatchPhase, Room, WriteUp, claim::Claim, keeper::class_as_it_is};
use crate::store::{KeptRoom, RESUMED_WITHIN, RoomKind, Store};

impl Room {
    /// All of it while it may go on, and afterwards only its results.
    pub(super) fn to_keep(&self, is_open: bool, at: Timestamp) -> Option<KeptRoom> {
        // A lobby is worth keeping only for the seats that it may have to give back.
        let is_open = is_open && self.phase != MatchPhase::Ended && !self.seats.is_empty();
        let json = match is_open {
            true => serde_json::to_string(self),
            false => serde_json::to_string(&self.results()?),
        };
        Some(KeptRoom { at, is_open, json: json.ok()? })
    }

    /// A lesson's write-up, with its id. It has a row of its own, so that it outlasts the room's.
    pub(super) fn write_up_to_keep(&self, at: Timestamp) -> Option<(i64, KeptRoom)> {
        let write_up = self.setup.is_a_lesson().then(|| self.write_up())?;
        let json = serde_json::to_string(&write_up).ok().filter(|_| !write_up.is_blank())?;
        Some((!self.id, KeptRoom { at, is_open: false, json }))
    }

    /// The match, with nothing that was only for letting players in.
    fn results(&self) -> Option<Self> {
        if self.seats.iter().all(|seat| seat.played.is_empty()) {
            return None;
        }
        let mut copy: Self = serde_json::from_str(&serde_json::to_string(self).ok()?).ok()?;
        copy.class_list.clear();
        copy.address = None;
        copy.seats.retain(|seat| !seat.came_after_end);
        for seat in &mut copy.seats {
            seat.token = None;
        }
        Some(copy)
    }
}

fn read<T: DeserializeOwned>(kept: KeptRoom) -> Option<(Timestamp, T)> {
    Some((kept.at, serde_json::from_str(&kept.json).ok()?))
}

/// The lessons that are over or were broken off, each with when it ended, the latest first.
pub fn kept_lessons(store: &mut Store) -> Vec<(Timestamp, WriteUp)> {
    let over = store.rooms(RoomKind::Lesson).into_iter().filter(|kept| !kept.is_open);
    over.filter_map(read).collect()
}

/// The matches that have results, each with when it was last played, the latest first.
pub fn kept_matches(store: &mut Store) -> Vec<(Timestamp, Room)> {
    let mut rooms: Vec<(_, Room)> =
        store.rooms(RoomKind::Match).into_iter().filter_map(read).collect();
    // Matches that were kept without a number are the oldest.
    let unnumbered = rooms.iter_mut().rev().filter(|(_, room)| room.match_number == 0);
    for (number, (_, room)) in (1..).zip(unnumbered) {
        room.match_number = number;
    }
    rooms
}

/// The one of this number, or else the latest. A match that was broken off has no winner.
pub fn finished_match(store: &mut Store, number: Option<u32>) -> Option<(Timestamp, Room)> {
    let is_wanted = |room: &Room| {
        room.phase == MatchPhase::Ended && number.is_none_or(|number| number == room.match_number)
    };
    kept_matches(store).into_iter().find(|(_, room)| is_wanted(room))
}

/// The room that was open when the program last ended, if that was lately.
pub fn interrupted_room(store: &mut Store, now: Timestamp) -> Option<Room> {
    let kept = store.latest_room();
    let kept = kept.filter(|kept| kept.is_open && now.duration_since(kept.at) < RESUMED_WITHIN)?;
    let mut room: Room = serde_json::from_str(&kept.json).ok()?;
    room.take_up_again();
    room.read_classwork(store, kept.at);
    room.follow_class(class_as_it_is(store, &room.setup, &room.class_list));
    (!Claim::is_held(&room.code, store)).then_some(room)
}
