//! Who is doing what, for the teacher's eyes only.

use serde::{Deserialize, Serialize};

use super::{Classwork, desk::Desk};
use crate::play::{Ending, Reason, Record, StopId, Task};
use crate::room::{Room, Seat, SeatId};
use crate::rules::{Hand, Rules};
use crate::text::{Language, say};

const SECONDS_UNTIL_STUCK: f64 = 120.0;
/// How many of the latest hands, and of the latest results, say how a pupil is doing now.
const HANDS_LOOKED_AT: usize = 3;
const RESULTS_LOOKED_AT: usize = 5;
pub const MOST_MARKS: usize = 10;

/// Those that need the teacher come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Doing {
    Stuck,
    Guessing,
    Skipping,
    Slipping,
    Away,
    NotIn,
    Working,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RollLine {
    pub name: String,
    pub seat: Option<SeatId>,
    pub doing: Doing,
    /// The Journey's stop, or else the task.
    pub topic: String,
    pub hand: Option<(Hand, Rules)>,
    /// Whole ones, on that hand.
    pub minutes: u32,
    /// Of the latest hands, oldest first.
    pub endings: Vec<Ending>,
}

/// What a desk tells the teacher.
pub struct Pulse {
    task: Task,
    stop: Option<StopId>,
    pub hand: Option<(Hand, Rules)>,
    /// On an unsolved hand, in this lesson.
    seconds: f64,
    is_guessing: bool,
}

impl Pulse {
    pub fn of(desk: &Desk) -> Self {
        let attempt = desk.session.attempt();
        let is_unsolved = desk.result.is_none() && !attempt.scorecard.is_won();
        let seconds = attempt.scorecard.seconds - desk.seconds_before;
        Self {
            task: desk.task,
            stop: desk.session.run().stop().map(|journey| journey.stop),
            hand: desk.result.is_none().then(|| (attempt.round.hand(), *attempt.rules())),
            seconds: if is_unsolved { seconds } else { 0.0 },
            is_guessing: is_unsolved && attempt.is_guessing(),
        }
    }
}

impl Doing {
    pub fn needs_the_teacher(self) -> bool {
        self <= Self::Slipping
    }

    pub fn title(self, language: Language) -> String {
        let names = ["stuck", "guessing", "skipping", "slipping", "away", "not-in", "working"];
        say!(language, format!("doing-{}", names[self as usize]))
    }

    pub(super) fn of(work: &Classwork, pulse: &Pulse) -> Self {
        // In a placement, some hands are meant to be passed over.
        let is_placement = |record: &Record| {
            record.evidence.as_ref().is_some_and(|evidence| evidence.dealt_for == Reason::Placement)
        };
        let was_placing = work.records().iter().rev().take(HANDS_LOOKED_AT).any(is_placement);
        let endings = latest_endings(work.records(), HANDS_LOOKED_AT);
        let count = |wanted: &[Ending]| endings.iter().filter(|one| wanted.contains(one)).count();
        let evidence = work.records().iter().rev().filter_map(|record| record.evidence.as_ref());
        let said = evidence.flat_map(|evidence| evidence.tries.said.iter().rev());
        let slips = said.take(RESULTS_LOOKED_AT).filter(|said| !said.is_right()).count();
        match () {
            _ if pulse.seconds + work.clock >= SECONDS_UNTIL_STUCK => Self::Stuck,
            _ if pulse.is_guessing || count(&[Ending::ByTrying]) >= 2 => Self::Guessing,
            _ if count(&[Ending::Missed, Ending::PassedOver]) == HANDS_LOOKED_AT
                && !was_placing =>
            {
                Self::Skipping
            }
            _ if slips >= 3 => Self::Slipping,
            _ => Self::Working,
        }
    }
}

impl Room {
    /// The class in its own order, and then any guests.
    pub fn roll(&self, language: Language) -> Vec<RollLine> {
        self.everyone().map(|(_, name, seat)| line(name, seat, language)).collect()
    }

    pub fn class_size(&self) -> usize {
        self.class_list.len()
    }

    /// By everyone together.
    pub fn hands_solved_in_lesson(&self) -> usize {
        self.seats.iter().map(|seat| seat.classwork.solved()).sum()
    }

    /// Each with their profile, their name and their seat.
    pub(super) fn everyone(&self) -> impl Iterator<Item = (Option<i64>, &String, Option<&Seat>)> {
        let pupils = self.class_list.iter();
        let pupils = pupils
            .map(|pupil| (Some(pupil.profile), &pupil.name, self.seat_of_pupil(pupil.profile)));
        let guests = self.seats.iter().filter(|seat| self.pupil_at(seat).is_none());
        pupils.chain(guests.map(|seat| (seat.profile, &seat.name, Some(seat))))
    }
}

fn line(name: &str, seat: Option<&Seat>, language: Language) -> RollLine {
    let work = seat.map(|seat| &seat.classwork);
    let live = work.and_then(|work| Some((work, &work.latest.as_ref()?.pulse)));
    let topic = |pulse: &Pulse| match pulse.stop {
        Some(stop) => stop.stop().title(language),
        None => pulse.task.title(language),
    };
    RollLine {
        name: name.into(),
        seat: seat.map(|seat| seat.id),
        doing: match seat {
            None => Doing::NotIn,
            Some(seat) if !seat.is_connected() && seat.classwork.is_blank() => Doing::NotIn,
            Some(seat) if !seat.is_connected() => Doing::Away,
            Some(_) => live.map_or(Doing::Working, |(work, pulse)| Doing::of(work, pulse)),
        },
        topic: live.map(|(_, pulse)| topic(pulse)).unwrap_or_default(),
        hand: live.and_then(|(_, pulse)| pulse.hand),
        minutes: live.map_or(0, |(work, pulse)| ((pulse.seconds + work.clock) / 60.0) as u32),
        endings: work.map(|work| latest_endings(work.records(), MOST_MARKS)).unwrap_or_default(),
    }
}

/// Oldest first.
pub fn latest_endings(records: &[Record], most: usize) -> Vec<Ending> {
    let mut endings = Vec::from_iter(records.iter().rev().filter_map(Record::ending).take(most));
    endings.reverse();
    endings
}
