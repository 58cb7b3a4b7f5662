//! `room`: host a room with no window.

mod commands;
mod lesson;
mod reporting;

use std::io::{self, IsTerminal};
use std::{net::IpAddr, sync::mpsc, thread, time::Instant};

use clap::{Args, value_parser};
use ipnet::IpNet;
use jiff::Timestamp;

use super::common::Common;
use super::output::{ExitStatus, Failure, OrExplain, OutputFormat, tell};
use super::{data, game::fits_the_table, rule_flags::DealingFlags};
use crate::play::{CallTimes, Now};
use crate::room::{
    ADDRESSES_LAST, Format, Hands, LessonPlan, Listen, MOST_HANDS, MOST_SEATS, MOST_TEAMS,
    MatchPhase, Opening, PATIENCE_FOR_PLAYERS, RoomEvent, SECONDS, Setup, USUAL_PORT,
    interrupted_room,
};
use crate::solver::Levels;
use crate::store::{BackupKeeper, SharedStore, Store};
use crate::text::{Explain, Language, say};

const COMMANDS: &str = "\
While it runs, it takes these on standard input, one a line:
  start (or an empty line), pause, resume, skip, end, lock, unlock, who (in a lesson),
  remove NAME, remove-absent, free NAME, rename NAME = NEW NAME, swap NAME = OTHER NAME";

/// Host a room with no window: players join from a browser on the same network
#[derive(Args)]
#[command(after_help = COMMANDS)]
pub struct HostRoom {
    /// Listen on this address only [default: all of this computer's]
    #[arg(long, value_name = "ADDRESS")]
    bind: Option<IpAddr>,
    /// Also answer this network, such as 10.0.0.0/8 [default: only this computer's own]
    #[arg(long, value_name = "NETWORK", value_delimiter = ',')]
    allow: Vec<IpNet>,
    /// Another is taken if it is busy; 0 takes any free one
    #[arg(long, value_name = "N", default_value_t = USUAL_PORT)]
    port: u16,
    /// How to play
    #[arg(long, value_enum, default_value_t, value_name = "FORMAT")]
    play: Format,
    /// How many hands; a tournament's final adds half as many
    #[arg(short = 'n', long, value_name = "HANDS", default_value_t = 10, value_parser = value_parser!(u16).range(1..=MOST_HANDS as i64))]
    count: u16,
    /// The time for each hand
    #[arg(long, value_name = "S", default_value_t = 60, value_parser = value_parser!(u32).range(i64::from(*SECONDS.start())..=i64::from(*SECONDS.end())))]
    seconds: u32,
    /// The pause between hands, in seconds
    #[arg(long, value_name = "S", default_value_t = 4, value_parser = value_parser!(u32).range(..=i64::from(*SECONDS.end())))]
    gap: u32,
    /// Start once this many have joined [default: at Enter in a terminal, and otherwise 1]
    #[arg(long, value_name = "PLAYERS", value_parser = value_parser!(u16).range(1..=MOST_SEATS as i64))]
    start_at: Option<u16>,
    /// Deal the same hands as any other room with this number
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Only this level, from 1 (easiest) to 5, or these, such as 1-2 [default: from easy to hard]
    #[arg(long)]
    level: Option<Levels>,
    /// Share the players out among this many teams
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(2..=MOST_TEAMS as i64))]
    teams: Option<u8>,
    /// Its pupils pick their own names, and their hands go into their histories
    #[arg(long, value_name = "NAME")]
    class: Option<String>,
    /// A class that plays against that one; give it once for each. Every class is then a team
    #[arg(long, value_name = "NAME", requires = "class", conflicts_with = "teams")]
    against: Vec<String>,
    /// Whoever buzzes names the last step first, and has one go
    #[arg(long)]
    last_step_first: bool,
    /// The time to name it
    #[arg(long, value_name = "S", requires = "last_step_first", default_value_t = CallTimes::default().to_name, value_parser = value_parser!(u32).range(1..=600))]
    name_seconds: u32,
    /// The time to play the steps
    #[arg(long, value_name = "S", requires = "last_step_first", default_value_t = CallTimes::default().to_play, value_parser = value_parser!(u32).range(1..=600))]
    play_seconds: u32,
    /// Go on with the room that was interrupted, as it was set up
    #[arg(long)]
    resume: bool,
    /// Text, or one JSON object a line
    #[arg(long, value_enum, default_value_t)]
    format: OutputFormat,
    #[command(flatten)]
    rules: DealingFlags,
    #[command(flatten)]
    lesson: lesson::LessonFlags,
}

/// What the main thread waits for.
enum Prompt {
    RoomChanged,
    Line(String),
}

impl HostRoom {
    fn new_room(&self, store: &mut Store, language: Language) -> Result<Opening, Failure> {
        let class = data::class_if_named(store, self.class.as_deref(), language)?;
        let base = class.as_ref().map(|class| class.rules).unwrap_or_default();
        let rules = self.rules.rules_over(base, language)?;
        fits_the_table(rules.cards(), language)?;
        let lesson = self.lesson.plan(self.play, &rules, language)?;
        let has_match_flags = self.teams.is_some() || self.level.is_some();
        if self.play == Format::Practice && has_match_flags {
            tell(&say!(language, "lesson-has-no-teams"));
        }
        let is_a_contest = self.last_step_first
            || !self.against.is_empty()
            || rules.has_impossible() && !base.has_impossible();
        if self.play == Format::Practice && is_a_contest {
            return Err(Failure::Because(say!(language, "lesson-is-no-contest")));
        }
        let mut rivals = Vec::new();
        for name in &self.against {
            let rival = data::class_if_named(store, Some(name), language)?.map(|rival| rival.name);
            let is_new = |rival: &String| {
                !rivals.contains(rival) && class.iter().all(|own| own.name != *rival)
            };
            rivals.extend(rival.filter(is_new));
        }
        let times = CallTimes { to_name: self.name_seconds, to_play: self.play_seconds };
        let setup = Setup {
            rivals,
            last_step: self.last_step_first.then_some(times),
            lesson: LessonPlan { imposes_rules: rules != base, seed: self.seed, ..lesson },
            format: self.play,
            rules,
            levels: self.level.unwrap_or(Levels::ALL),
            hands: self.count.into(),
            seconds: self.seconds,
            teams: self.teams.filter(|_| self.play != Format::Practice).unwrap_or(0).into(),
            class: class.map(|class| class.name),
            ..Setup::default()
        };
        Ok(Opening::new(store, setup, rand::random()))
    }

    pub fn run(self, common: Common) -> Result<ExitStatus, Failure> {
        let language = common.language();
        let folder = common.folder();
        let mut store = Store::open(folder.as_deref());
        let _backups = folder.map(|folder| BackupKeeper::start(folder, || Now::of_system().today));
        let opening = if self.resume {
            let none = || Failure::Because(say!(language, "room-none-to-resume"));
            Opening::resuming(interrupted_room(&mut store, Timestamp::now()).ok_or_else(none)?)
        } else {
            self.new_room(&mut store, language)?
        };
        let seed = self.seed.unwrap_or_else(rand::random);
        let hands = Hands::deal(opening.setup(), seed).or_explain(language)?;

        let ((prompt, prompts), store) = (mpsc::channel(), SharedStore::new(store));
        let listen = Listen { address: self.bind, port: self.port, allowed: self.allow };
        let typed = prompt.clone();
        let wake = move || _ = prompt.send(Prompt::RoomChanged);
        let (mut host, news) = opening
            .open(Some(self.gap), listen, (store.clone(), language), wake)
            .or_explain(language)?;
        let report = reporting::EventPrinter { format: self.format, language };
        report.opening(&host)?;
        if let Some(news) = news {
            tell(&news);
        }
        let start_at = self.start_at.or((!io::stdin().is_terminal()).then_some(1));
        if start_at.is_none() && host.room().phase() == MatchPhase::Lobby {
            tell(&say!(language, "room-press-enter"));
        }
        thread::spawn(move || {
            io::stdin()
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| typed.send(Prompt::Line(line)))
        });

        let mut advice = Some(say!(language, "room-nobody-yet"));
        let (opened, mut looked) = (Instant::now(), Instant::now());
        loop {
            if looked.elapsed() >= ADDRESSES_LAST {
                looked = Instant::now();
                if host.refresh_addresses() {
                    tell(&say!(language, "room-new-address"));
                    report.opening(&host)?;
                }
            }
            match prompts.recv_timeout(ADDRESSES_LAST) {
                Ok(Prompt::Line(line)) => {
                    let reply = host.command(|room| commands::obey(&line, room, &hands, language));
                    if let Ok(Some(words)) | Err(words) = reply {
                        tell(&words);
                    }
                }
                Ok(Prompt::RoomChanged) => {}
                Err(_) => advice
                    .take_if(|_| {
                        opened.elapsed() >= PATIENCE_FOR_PLAYERS && host.room().seats().is_empty()
                    })
                    .iter()
                    .for_each(|note| tell(note)),
            }
            store.lock().take_notice().iter().for_each(|notice| tell(&notice.explain(language)));
            if let Some(news) = host.take_news_of_stranger(language) {
                tell(&news);
            }
            let events: Vec<RoomEvent> = host.events().try_iter().collect();
            events.iter().try_for_each(|event| report.event(event, &host))?;
            let (phase, players) = {
                let room = host.room();
                (room.phase(), room.seats().len())
            };
            if events.iter().any(|event| matches!(event, RoomEvent::End { .. })) {
                host.close();
                return Ok(ExitStatus::Done);
            }
            if phase == MatchPhase::Lobby && start_at.is_some_and(|wanted| players >= wanted.into())
            {
                host.command(|room| room.start(hands.clone()));
            }
        }
    }
}
