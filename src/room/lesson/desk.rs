//! One pupil's session, driven by their page as the window drives its own.

use serde::Serialize;

use super::journal::NotedHistory;
use crate::play::{
    Command, Context, Denial, Entry, EntryKey, Event, History, Launch, Now, ReadAloud, Selection,
    Session, Settings, Start, StopId, StopResult, Task,
};
use crate::room::seat::{Tap, goes_on_from};
use crate::school::set_work::Waiting;
use crate::store::{Profile, SharedStore};

/// What a page asks of its desk.
pub enum Deed {
    /// With the selection of the screen that was tapped.
    Tap(Selection, Tap),
    Type(String),
}

pub struct Desk {
    pub store: SharedStore,
    pub profile: Profile,
    pub session: Session,
    pub task: Task,
    /// It names what is on show, so that a late or repeated request changes nothing.
    pub turn: u32,
    /// What `turn` was at the deal.
    pub hand: u32,
    /// What the hand's clock showed when it was laid out: one from an earlier day has some on it.
    pub seconds_before: f64,
    pub selection: Selection,
    pub entry: Entry,
    /// The stop that has just ended, and the way on from it.
    pub result: Option<(StopResult, Option<(&'static str, StopId)>)>,
    pub set_work: Vec<Waiting>,
    pub read_aloud: ReadAloud,
    pub was_refused: bool,
    pub cue: Option<Cue>,
    /// What has happened and has yet to be told.
    pub events: Vec<Event>,
}

/// A sound for the page to play, once.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Cue {
    name: &'static str,
    serial: u32,
}

impl Desk {
    pub fn open(
        task: Task,
        launch: Launch,
        settings: &Settings,
        history: &mut NotedHistory,
    ) -> Self {
        let launch = Launch { task: Some(task), ..launch };
        let (session, events) =
            Session::open(&launch, settings, rand::random(), &mut context(history));
        let mut desk = Self {
            store: history.store.clone(),
            profile: history.profile.clone(),
            session,
            task,
            // A request that was meant for an earlier desk must not suit this one.
            turn: rand::random_range(0..1 << 30),
            hand: 0,
            seconds_before: 0.0,
            selection: Selection::default(),
            entry: Entry::default(),
            result: None,
            set_work: Vec::new(),
            read_aloud: settings.read_aloud,
            was_refused: false,
            cue: None,
            events: Vec::new(),
        };
        desk.follow(events, history);
        desk
    }

    pub fn pass_time(&mut self, seconds: f64, history: &mut NotedHistory) {
        if self.result.is_none() {
            let events = self.session.pass_time(seconds, false, &mut context(history));
            self.follow(events, history);
        }
    }

    pub fn hear(
        &mut self,
        turn: u32,
        deed: Deed,
        history: &mut NotedHistory,
    ) -> Result<(), Denial> {
        if turn != self.turn {
            return Ok(());
        }
        self.turn += 1;
        let command = match deed {
            Deed::Tap(_, Tap::SetWork) => self.take_up_set_work(),
            Deed::Tap(_, tap) if self.result.is_some() => self.after_a_stop(tap),
            Deed::Type(_) if self.result.is_some() => None,
            Deed::Tap(selection, tap) => {
                self.selection = selection;
                self.command_for(tap)
            }
            Deed::Type(text) => Some(self.command_typed(text.trim().into())),
        };
        let outcome = command.map_or(Ok(()), |command| self.apply(command, history));
        self.was_refused = outcome.is_err();
        if self.was_refused {
            self.sound("warn");
        }
        outcome
    }

    fn command_typed(&self, text: String) -> Command {
        let attempt = self.session.attempt();
        if attempt.asking().is_some() {
            return Command::Say(text);
        }
        let after = goes_on_from(&text, attempt.round.moves()).filter(|_| attempt.is_open());
        Command::Type { text, after }
    }

    fn command_for(&mut self, tap: Tap) -> Option<Command> {
        let attempt = self.session.attempt();
        let is_asking = attempt.asking().is_some();
        match tap {
            Tap::Key(key) if is_asking => {
                let key = if let EntryKey::Sign(sign) = key { EntryKey::of(sign)? } else { key };
                self.entry.press(key)
            }
            Tap::Key(_) | Tap::SetWork | Tap::NoSolution | Tap::Buzz => None,
            Tap::Pick(_) | Tap::Drop(_) if is_asking => None,
            Tap::Pick(pick) => {
                let next = self.selection.pick(pick, &attempt.round);
                self.sound("select");
                next.map(Command::Combine)
            }
            Tap::Drop(next) => Some(Command::Combine(next)),
            Tap::TakeBack if !self.selection.is_taken_back_first(&attempt.round) => {
                Some(Command::Undo)
            }
            Tap::TakeBack | Tap::Clear => {
                self.selection.clear();
                None
            }
            Tap::Reset => Some(Command::Reset),
            Tap::Hint => Some(Command::Hint),
            Tap::Next => Some(Command::Next),
        }
    }

    fn after_a_stop(&self, tap: Tap) -> Option<Command> {
        let (result, way_on) = self.result?;
        let stop = match tap {
            Tap::Next => way_on.map(|(_, stop)| stop),
            Tap::Reset => Some(result.stop),
            _ => return None,
        };
        Some(Command::Start(Start::Journey(stop)))
    }

    /// The first on a screen, unless the pupil is on it already.
    pub fn set_work_on_offer(&self) -> Option<&Waiting> {
        let first = self.set_work.iter().find(|waiting| waiting.task().is_some())?;
        (first.task() != Some(self.task)).then_some(first)
    }

    fn take_up_set_work(&mut self) -> Option<Command> {
        self.task = self.set_work_on_offer()?.task()?;
        Some(Command::Start(self.task.start()))
    }

    pub fn turn_to(&mut self, task: Task, history: &mut NotedHistory) {
        self.task = task;
        self.apply(Command::Start(task.start()), history).ok();
    }

    pub fn apply(&mut self, command: Command, history: &mut NotedHistory) -> Result<(), Denial> {
        let events = self.session.apply(command, &mut context(history))?;
        self.follow(events, history);
        Ok(())
    }

    fn follow(&mut self, events: Vec<Event>, history: &mut NotedHistory) {
        let mut next_run = None;
        for event in &events {
            if event.moves_cards() {
                self.turn += 1;
                self.selection = Selection::after(&self.session.attempt().round);
                self.entry.clear();
            }
            match *event {
                Event::Started => self.result = None,
                Event::Dealt(_) => {
                    self.hand = self.turn;
                    self.seconds_before = self.session.attempt().scorecard.seconds;
                    self.was_refused = false;
                    self.set_work = Waiting::all(&mut self.store.lock(), &self.profile);
                }
                Event::StopEnded(result) => {
                    self.turn += 1;
                    self.result = Some((result, result.way_on(&history.itinerary())));
                }
                Event::PractiseEnded => next_run = Some(self.task),
                Event::PlacementEnded(_) => next_run = Some(Task::Journey),
                Event::RulesChanged(preset) => history.change_rules(preset.rules()),
                _ => {}
            }
            if let Some(name) = sound_of(event) {
                self.sound(name);
            }
        }
        self.events.extend(events);
        if let Some(task) = next_run {
            self.turn_to(task, history);
        }
    }

    fn sound(&mut self, name: &'static str) {
        self.cue = Some(Cue { name, serial: self.turn });
    }
}

fn context<'a>(history: &'a mut NotedHistory) -> Context<'a> {
    Context { history, now: Now::of_system() }
}

fn sound_of(event: &Event) -> Option<&'static str> {
    Some(match event {
        Event::Dealt(_) => "deal",
        Event::Combined(_) => "combine",
        Event::Hinted => "hint",
        Event::Slipped => "warn",
        Event::Lost { .. } => "lose",
        _ => return event.fanfare().map(|_| "win"),
    })
}
