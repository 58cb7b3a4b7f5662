//! What the learner model costs a deal and a launch, with years of play on record.

use std::time::{Duration, Instant};

use jiff::SignedDuration;

use crate::play::{Command, Context, Event, Launch, Mode, Now, Record, Session, Settings, Start};
use crate::store::{Profile, ProfileHistory, Store};

const RECORDS: usize = 100_000;
const HANDS_PLAYED: usize = 400;
const RUNS: usize = 41;
const MOST_EXTRA: Duration = Duration::from_millis(5);

struct Player {
    store: Store,
    profile: Profile,
}

impl Player {
    fn with<T>(&mut self, work: impl FnOnce(&mut Context) -> T) -> T {
        let history = &mut ProfileHistory { store: &mut self.store, profile: &self.profile };
        work(&mut Context { history, now: Now::of_system() })
    }

    fn launch(&mut self, mode: Mode) -> Session {
        let launch = Launch { mode: Some(mode), work_it_out: true, ..Launch::default() };
        self.with(|context| Session::open(&launch, &Settings::default(), rand::random(), context).0)
    }

    fn send(&mut self, session: &mut Session, command: Command) -> Vec<Event> {
        self.with(|context| session.apply(command, context)).expect("the command is allowed")
    }

    /// Returns how long each deal took, sorted.
    fn play(&mut self, mode: Mode, hands: usize) -> Vec<Duration> {
        let mut session = self.launch(mode);
        let mut times = Vec::new();
        for _ in 0..hands {
            let attempt = session.attempt();
            for next in attempt.round.moves_for(&attempt.solutions[0]).unwrap_or_default() {
                self.send(&mut session, Command::Combine(next));
                let result = session.attempt().asking().map(|asking| asking.said.step.result);
                self.send(&mut session, Command::Say(result.expect("it asks").to_string()));
            }
            let start = Instant::now();
            if self.send(&mut session, Command::Next).contains(&Event::PractiseEnded) {
                self.send(&mut session, Command::Start(Start::Practise(None)));
            }
            times.push(start.elapsed());
        }
        times.sort();
        times
    }

    /// Copies the hands that were played into the past, twenty minutes apart.
    fn lengthen_history(&mut self) {
        let played = self.store.history(&self.profile);
        for (number, record) in (1..).zip(played.iter().cycle().take(RECORDS - played.len())) {
            let at = played[0].at - SignedDuration::from_mins(20 * number);
            let copy = Record { round: number, at, ..record.clone() };
            self.store.save_game(&self.profile, None, Some(&copy));
        }
    }

    fn median(&mut self, mut work: impl FnMut(&mut Self)) -> Duration {
        let mut times = [(); RUNS].map(|()| {
            let start = Instant::now();
            work(self);
            start.elapsed()
        });
        *times.select_nth_unstable(RUNS / 2).1
    }
}

pub fn measure() {
    let folder = tempfile::tempdir().expect("there is a temporary folder");
    let mut store = Store::open(Some(folder.path()));
    let mut player = Player { profile: store.current_profile(), store };
    let first_launch = player.median(|player| _ = player.launch(Mode::Classic));
    player.play(Mode::Practise, HANDS_PLAYED);
    player.lengthen_history();

    let launch = player.median(|player| _ = player.launch(Mode::Classic));
    println!("opening a session: {first_launch:.1?} with no records, {launch:.1?} with {RECORDS}");
    for mode in [Mode::Classic, Mode::Practise] {
        let times = player.play(mode, 120);
        println!("a deal in {mode:?}: median {:.1?}, worst {:.1?}", times[60], times[119]);
    }
    let model = player.median(|player| _ = player.with(|at| at.history.learner(at.now.at)));
    println!("reading the records and fitting the model: {model:.1?}, against {MOST_EXTRA:?}");
    assert!(model < MOST_EXTRA, "the model costs too much");
}
