//! Running chores at the desks, on any thread.

use std::sync::{Arc, Mutex, PoisonError};

use jiff::Timestamp;

use super::classwork::{Classwork, Latest};
use super::desk::{Deed, Desk};
use super::journal::{Journal, NotedHistory};
use super::roll::Pulse;
use crate::play::{Command, Event, History, Launch, Outcome, Settings, Task};
use crate::room::{Room, RoomEvent, SeatId, Setup, keeper::Keeper, shared::Shared};
use crate::rules::Hand;
use crate::store::{Earlier, Profile, SharedStore, Store};
use crate::text::{Explain, Language};

pub struct Chore {
    pub seat: SeatId,
    pub language: Language,
    /// With its turn. With none, the desk only catches up with the clock.
    pub deed: Option<(u32, Deed)>,
}

pub struct Tutoring {
    shared: Arc<Shared>,
    keeper: Arc<Keeper>,
    pupils: SharedStore,
    /// Their hands are remembered for as long as the room is open.
    guests: SharedStore,
}

/// What a chore takes along from the room.
struct Briefing {
    desk: Arc<Mutex<Option<Desk>>>,
    profile: Option<i64>,
    setup: Setup,
    task: Option<Task>,
    /// The seconds since the last chore.
    seconds: f64,
    taught: Option<Hand>,
    is_first: bool,
}

impl Tutoring {
    pub fn new(shared: Arc<Shared>, keeper: Arc<Keeper>, pupils: SharedStore) -> Self {
        Self { shared, keeper, pupils, guests: SharedStore::new(Store::in_memory()) }
    }

    /// Returns why the deed was refused, if it was.
    pub fn run(&self, Chore { seat, language, deed }: Chore) -> Option<String> {
        let briefing = self.shared.lock().brief(seat)?;
        let mut desk = briefing.desk.lock().unwrap_or_else(PoisonError::into_inner);
        let (store, profile) = match &*desk {
            Some(desk) => (desk.store.clone(), desk.profile.clone()),
            None => self.history_for(briefing.profile)?,
        };
        let history =
            &mut NotedHistory { store: &store, profile: &profile, journal: Journal::default() };
        if let Some(desk) = &mut *desk {
            desk.pass_time(briefing.seconds, history);
        }
        let desk = desk.get_or_insert_with(|| briefing.open_desk(seat, history));
        if briefing.taught == Some(desk.session.attempt().round.hand()) {
            desk.apply(Command::WasTaught, history).ok();
        }
        let denial = deed.and_then(|(turn, deed)| desk.hear(turn, deed, history).err());
        briefing.end_set_work(desk, history);
        let journal = std::mem::take(&mut history.journal);
        self.shared.change(|room| room.take_in(seat, &briefing, desk, journal, language));
        denial.map(|denial| denial.explain(language))
    }

    fn history_for(&self, pupil: Option<i64>) -> Option<(SharedStore, Profile)> {
        // The seat may just have changed hands, and its history must show that first.
        self.keeper.finish_filing();
        if let Some(profile) = pupil.and_then(|id| self.pupils.lock().profile_with(id)) {
            return Some((self.pupils.clone(), profile));
        }
        let guest = self.guests.lock().create_profile(&rand::random::<u64>().to_string());
        Some((self.guests.clone(), guest.ok()?))
    }
}

impl Briefing {
    fn open_desk(&self, seat: SeatId, history: &mut NotedHistory) -> Desk {
        let game = history.saved_game();
        history.journal.earlier.push(Earlier::Game(game));
        let Setup { rules, ref lesson, .. } = self.setup;
        let mut settings = history.store.lock().settings(history.profile);
        let mut launch = Launch { work_it_out: lesson.work_it_out, ..Launch::default() };
        launch.seed = lesson.seed.filter(|_| self.is_first).map(|seed| seed ^ u64::from(seat));
        if lesson.imposes_rules || self.profile.is_none() {
            launch.rules = rules.into();
            settings = Settings { rules, ..settings };
        }
        Desk::open(self.task.unwrap_or(lesson.task), launch, &settings, history)
    }

    /// Between hands, a pupil whose set work is done goes back to the lesson.
    fn end_set_work(&self, desk: &mut Desk, history: &mut NotedHistory) {
        if !desk.events.iter().any(|event| matches!(event, Event::Dealt(_))) {
            return;
        }
        let usual = match self.setup.lesson.task {
            Task::Placement if !history.itinerary().is_blank() => Task::Journey,
            task => task,
        };
        let is_set = desk.set_work.iter().any(|waiting| waiting.task() == Some(desk.task));
        let is_lessons = [usual, self.setup.lesson.task].contains(&desk.task);
        if !is_set && !is_lessons && desk.task != Task::Placement {
            desk.events.retain(|event| !matches!(event, Event::Dealt(_)));
            desk.turn_to(usual, history);
        }
    }
}

impl Room {
    fn classwork_under_way(&self, id: SeatId) -> Option<&Classwork> {
        let seat = self.seat(id).filter(|seat| !seat.is_unclaimed)?;
        (self.setup.is_a_lesson() && self.is_running()).then_some(&seat.classwork)
    }

    /// `None` while the seat's desk must not be worked at.
    pub(in crate::room) fn seconds_to_chore(&self, id: SeatId, language: Language) -> Option<f64> {
        let work = self.classwork_under_way(id)?;
        Some(match work.latest.as_ref().filter(|latest| latest.language == language) {
            Some(_) if work.taught.is_some() => 0.0,
            Some(latest) => latest.changes_at.map_or(f64::INFINITY, |at| at - work.clock),
            None => 0.0,
        })
    }

    fn brief(&mut self, id: SeatId) -> Option<Briefing> {
        self.classwork_under_way(id)?;
        let seat = self.seats.iter_mut().find(|seat| seat.id == id)?;
        let work = &mut seat.classwork;
        let is_first = work.is_blank();
        work.since.get_or_insert_with(Timestamp::now);
        Some(Briefing {
            desk: work.desk.clone(),
            profile: seat.profile,
            setup: self.setup.clone(),
            task: work.task,
            seconds: std::mem::take(&mut work.clock),
            taught: work.taught.take(),
            is_first,
        })
    }

    fn take_in(
        &mut self,
        id: SeatId,
        briefing: &Briefing,
        desk: &mut Desk,
        mut journal: Journal,
        language: Language,
    ) {
        let seat = self.seats.iter_mut().find(|seat| seat.id == id);
        let Some(seat) = seat.filter(|seat| Arc::ptr_eq(&seat.classwork.desk, &briefing.desk))
        else {
            let filings = journal.withdraw().into_iter();
            return self
                .filings
                .extend(filings.filter_map(|filing| Some((briefing.profile?, filing))));
        };
        let work = &mut seat.classwork;
        work.journal.add(journal);
        work.task = Some(desk.task);
        let is_first_win = matches!(desk.session.attempt().outcome, Outcome::Won(win) if win.first);
        for event in std::mem::take(&mut desk.events) {
            let name = seat.name.clone();
            self.events.push(match event {
                Event::Dealt(cards) => {
                    work.hands_dealt += 1;
                    let target = desk.session.attempt().rules().target();
                    RoomEvent::OwnDeal { name, cards, target, hand: work.hands_dealt }
                }
                Event::Hinted => RoomEvent::Hint { name },
                Event::Won { points, .. } if is_first_win => RoomEvent::Solve { name, points },
                _ => continue,
            });
        }
        work.latest = Some(Latest {
            language,
            view: desk.view(work.records(), language),
            pulse: Pulse::of(desk),
            changes_at: desk.session.seconds_to_next_change().filter(|_| desk.result.is_none()),
        });
    }

    /// Pauses the lesson to go through these cards. Whoever has them is then not solving them alone.
    pub fn teach(&mut self, hand: Hand) {
        self.pause(true);
        for work in self.seats.iter_mut().map(|seat| &mut seat.classwork) {
            let own = work.latest.as_ref().and_then(|latest| Some(latest.pulse.hand?.0));
            work.taught = own.filter(|own| own.sorted() == hand.sorted()).or(work.taught);
        }
    }
}
