//! Opening a room, new or interrupted, for either front end.

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use super::host::{CannotListen, Host, Listen};
use super::{Room, Setup, class_list, kept_matches};
use crate::store::{SharedStore, Store};
use crate::text::Language;

pub struct Opening {
    room: Room,
    is_resumed: bool,
}

impl Opening {
    /// `seed` gives the room's code.
    pub fn new(store: &mut Store, setup: Setup, seed: u64) -> Self {
        let pupils = class_list(store, &setup);
        let mut room = Room::new(setup, pupils, &mut Xoshiro256PlusPlus::seed_from_u64(seed));
        let earlier = kept_matches(store).into_iter().map(|(_, room)| room.match_number);
        room.match_number = earlier.max().unwrap_or(0) + 1;
        Self { room, is_resumed: false }
    }

    pub fn resuming(room: Room) -> Self {
        Self { room, is_resumed: true }
    }

    pub fn setup(&self) -> &Setup {
        self.room.setup()
    }

    /// With no `gap` between hands, the match waits for the host to go on, and so it does at first.
    /// The words are for the host of a resumed room.
    pub fn open(
        mut self,
        gap: Option<u32>,
        listen: Listen,
        (store, language): (SharedStore, Language),
        wake: impl Fn() + Send + 'static,
    ) -> Result<(Host, Option<String>), CannotListen> {
        self.room.review_for(gap);
        self.room.pause(gap.is_none());
        let host = Host::open(self.room, listen, (store, language), wake)?;
        let news = self.is_resumed.then(|| host.news_of_resuming(language));
        Ok((host, news))
    }
}
