//! Sessions, driven by commands over a real store in memory.

mod contests;
mod fair_play;
mod feats;
mod guessing;
mod journey;
mod modes;
mod practise;
mod properties;
mod pupils;
mod relaunching;
mod saying;
mod typing;

use std::{cell::Cell, cell::RefCell, rc::Rc};

use jiff::{SignedDuration, Timestamp, civil::Date, civil::date};

use super::*;
use crate::play::Command::*;
use crate::play::{
    DailyMark, DailyResult, Dealer, DuelSetup, Focus, Launch, Learner, Mode, Move, Now, Preset,
    Settings, Showpiece, Start as Begin, daily_hands,
};
use crate::rules::{Hand, Number, Operator};
use crate::solver::Technique;
use crate::store::{ProfileHistory, Store};

const TODAY: Date = date(2026, 12, 25);
const EARLIER: Date = date(2025, 3, 1);

/// A profile, which any number of running copies can share.
#[derive(Clone)]
struct Home(Rc<RefCell<(Store, u64)>>, Rc<Cell<Timestamp>>);

impl Home {
    fn new(seed: u64) -> Self {
        Self(Rc::new(RefCell::new((Store::in_memory(), seed))), Rc::default())
    }

    fn with<T>(&self, work: impl FnOnce(&mut Context) -> T) -> T {
        let store = &mut self.0.borrow_mut().0;
        let profile = store.current_profile();
        let now = Now { at: self.1.get(), today: TODAY };
        work(&mut Context { history: &mut ProfileHistory { store, profile: &profile }, now })
    }

    fn open(&self, launch: Launch) -> Game {
        self.0.borrow_mut().1 += 1;
        let seed = self.0.borrow().1;
        let (session, events) =
            self.with(|context| Session::open(&launch, &Settings::default(), seed, context));
        Game { session, events, home: self.clone() }
    }

    fn progress(&self) -> Progress {
        self.with(|context| context.history.progress(&Rules::default()))
    }

    fn pass_time(&self, seconds: f64) {
        self.1.set(self.1.get() + SignedDuration::from_secs_f64(seconds));
    }

    fn learner(&self) -> Learner {
        self.with(|context| context.history.learner(context.now.at))
    }

    /// Newest first.
    fn records(&self) -> Vec<Record> {
        self.with(|context| context.history.latest(1000))
    }

    fn marks(&self, date: Date) -> [DailyMark; 5] {
        self.with(|context| DailyResult::read(date, Preset::Classic, context.history)).marks()
    }
}

struct Game {
    session: Session,
    /// Those of the last command.
    events: Vec<Event>,
    home: Home,
}

fn in_mode(mode: Mode) -> Launch {
    Launch { mode: Some(mode), ..Launch::default() }
}

fn with_hand(hand: &str) -> Launch {
    Launch { hand: Some(hand.parse().unwrap()), ..Launch::default() }
}

fn typed(text: &str) -> Command {
    Type { text: text.into(), after: None }
}

fn own(hand: impl ToString, show_answer: bool) -> Command {
    ChooseHand { hand: hand.to_string().parse().unwrap(), show_answer }
}

impl Game {
    fn new(launch: Launch) -> Self {
        Home::new(0).open(launch)
    }

    /// In Classic, with two wins behind it and a fresh hand that has been looked at.
    fn on_a_streak() -> Self {
        let mut game = Self::new(Launch::default());
        game.solve(0).act(Next).solve(0).act(Next).wait(3.0);
        game
    }

    fn attempt(&mut self, command: Command) -> Result<(), Denial> {
        self.events = self.home.with(|context| self.session.apply(command, context))?;
        Ok(())
    }

    #[track_caller]
    fn act(&mut self, command: Command) -> &mut Self {
        self.attempt(command).unwrap();
        self
    }

    fn wait(&mut self, seconds: f64) -> &mut Self {
        self.home.pass_time(seconds);
        self.events = self.home.with(|context| self.session.pass_time(seconds, false, context));
        self
    }

    fn use_rules(&mut self, rules: Rules) -> Result<(), Denial> {
        let dealer = Dealer::new(rules, self.session.dealer_seed()).unwrap();
        self.events = self.home.with(|context| self.session.use_dealer(dealer, context))?;
        Ok(())
    }

    #[track_caller]
    fn solve(&mut self, index: usize) -> &mut Self {
        self.act(typed(&self.session.attempt.solutions[index].to_string()))
    }

    #[track_caller]
    fn touch(&mut self) -> &mut Self {
        self.act(Combine(Move { left: 0, operator: Operator::Add, right: 1 }))
    }

    /// Plays a move, and says its result rightly if that is asked for.
    #[track_caller]
    fn work_out(&mut self, next: Move) -> &mut Self {
        match self.act(Combine(next)).result_asked() {
            Some(result) => self.act(Say(result.to_string())),
            None => self,
        }
    }

    fn result_asked(&self) -> Option<Number> {
        Some(self.session.attempt.asking()?.said.step.result)
    }

    fn hand(&self) -> Hand {
        self.session.attempt.round.hand()
    }

    fn streak(&self) -> u32 {
        self.home.progress().streak
    }

    /// The table, with `_` for an empty place.
    fn cards(&self) -> String {
        let places = self.session.attempt.round.table().iter();
        let values =
            places.map(|card| card.as_ref().map_or("_".into(), |card| card.value.to_string()));
        values.collect::<Vec<_>>().join(" ")
    }
}
