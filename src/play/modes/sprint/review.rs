//! Where a sprint's time went, what would be quicker, and how the pace has changed over the weeks.

use jiff::{ToSpan, civil::Date, tz::TimeZone};

use super::{Lap, LapEnd, Sprint};
use crate::play::median;
use crate::play::{Challenge, Context, Ending, Mode, Record};
use crate::rules::{Formula, Hand, Rules, Step};
use crate::solver::{Technique, Way, way_of, ways_by_effort};
use crate::text::{Language, say};

/// A slow hand took this many times the sprint's median, and at least so long.
const SLOW_BY: f64 = 1.5;
const SHORTEST_SLOW_SECONDS: f64 = 10.0;
/// A way has to save this much effort to be called quicker.
const EFFORT_WORTH_SAVING: f64 = 0.5;
const WEEKS: i64 = 6;
const RECORDS_SEARCHED: usize = 3000;
const FEWEST_FOR_A_PACE: usize = 5;

pub struct SprintReview {
    pub sprint: Sprint,
    pub rules: Rules,
    /// Each hand that was seen, in order, with advice if it was slow or not solved.
    pub laps: Vec<(Lap, Option<Advice>)>,

    /// The last is this week's.
    pub weeks: Vec<Pace>,
}

pub enum Advice {
    NoSolution,
    /// The easiest way, where the player's was harder or they found none.
    Way(Way),
    /// The player's own way is as easy as any, so the time went on finding it.
    SpotItSooner(Way),
}

/// The sprint hands of one week that were solved alone.
pub struct Pace {
    pub monday: Date,
    pub hands: usize,
    /// `None` with too few hands to tell.
    pub median_seconds: Option<f64>,
}

impl Advice {
    fn on(hand: Hand, played: Option<&str>, rules: &Rules) -> Self {
        let Some(easiest) = ways_by_effort(&hand.values(), rules).into_iter().next() else {
            return Self::NoSolution;
        };
        let own = played.and_then(|text| way_of(&text.parse::<Formula>().ok()?, rules));
        match own {
            Some(own) if own.effort() - easiest.effort() < EFFORT_WORTH_SAVING => {
                Self::SpotItSooner(own)
            }
            _ => Self::Way(easiest),
        }
    }

    fn way(&self) -> Option<&Way> {
        let (Self::Way(way) | Self::SpotItSooner(way)) = self else { return None };
        Some(way)
    }

    /// The steps, with no word on them.
    pub fn answer(&self, language: Language) -> String {
        let Some(way) = self.way() else { return say!(language, "technique-no-solution") };
        let mut steps = Vec::new();
        collect_steps(way, &mut steps);
        Vec::from_iter(steps.iter().map(Step::pretty)).join(";  ")
    }

    /// For a hand that was solved slowly.
    pub fn words(&self, language: Language) -> String {
        match self {
            Self::NoSolution => say!(language, "review-slow-claim"),
            Self::Way(_) => say!(language, "review-quicker", steps = self.answer(language)),
            Self::SpotItSooner(way) => {
                let step = way.last_step().map(Step::question).unwrap_or_default();
                say!(language, "review-spot-sooner", step = step)
            }
        }
    }
}

fn collect_steps(way: &Way, steps: &mut Vec<Step>) {
    if let Some(join) = way.join() {
        collect_steps(&join.left, steps);
        collect_steps(&join.right, steps);
        steps.extend(way.last_step());
    }
}

impl SprintReview {
    /// `rules` are those that its hands were dealt under.
    pub fn of(sprint: &Sprint, rules: Rules, context: &mut Context) -> Self {
        let solved = sprint.laps.iter().filter(|lap| lap.is_solved());
        let median_seconds = median(solved.map(|lap| lap.seconds).collect());
        let slow_from = (median_seconds.unwrap_or(0.0) * SLOW_BY).max(SHORTEST_SLOW_SECONDS);
        let advised = |lap: Lap| {
            let advice = match &lap.end {
                LapEnd::Solved(_) if lap.seconds < slow_from => None,
                LapEnd::Solved(way) => Some(Advice::on(lap.hand, way.as_deref(), &rules)),
                _ => Some(Advice::on(lap.hand, None, &rules)),
            };
            (lap, advice)
        };
        let untimed = sprint.untimed_misses.iter().map(|&hand| Lap::new(hand, LapEnd::Skipped));
        let seen = sprint.laps.iter().filter(|lap| lap.end != LapEnd::NotReached).cloned();
        let laps = untimed.chain(seen).map(advised).collect();
        Self { sprint: sprint.clone(), rules, laps, weeks: paces(&rules, context) }
    }

    /// The idea whose hands took the most time, of those that were slow or not solved.
    pub fn idea_to_practise(&self) -> Option<Technique> {
        let seconds_lost_to = |idea: Technique| {
            let needs_it =
                |advice: &Advice| advice.way().is_some_and(|way| Technique::of_way(way) == idea);
            let laps = self.laps.iter().filter(|(_, advice)| advice.as_ref().is_some_and(needs_it));
            laps.map(|(lap, _)| lap.seconds).sum::<f64>()
        };
        let losses = Technique::ALL.into_iter().map(|idea| (idea, seconds_lost_to(idea)));
        let telling = losses.filter(|&(_, seconds)| seconds >= SHORTEST_SLOW_SECONDS);
        Some(telling.max_by(|(_, one), (_, other)| one.total_cmp(other))?.0)
    }

    /// A time counts only if every hand of the list was solved.
    pub fn finishing_time(&self) -> Option<f64> {
        let is_complete = self.sprint.hands_in_all() == Some(self.sprint.solved as usize);
        is_complete.then(|| self.sprint.seconds_spent())
    }

    /// The same hands, with the player's time to beat.
    pub fn challenge_to_send(&self) -> Option<Challenge> {
        Some(self.sprint.plan.challenge()?.to_beat(self.finishing_time()))
    }
}

fn paces(rules: &Rules, context: &mut Context) -> Vec<Pace> {
    let mut records = context.history.recent(rules, RECORDS_SEARCHED);
    records.retain(|record| {
        record.mode == Mode::Sprint && record.ending() == Some(Ending::Alone) && record.points > 0
    });
    records.retain(|record| record.technique != Technique::NoSolution);
    let monday_of = |day: Date| day.saturating_sub(day.weekday().to_monday_zero_offset().days());
    let zone = TimeZone::system();
    let pace = |weeks_ago: i64| {
        let monday = monday_of(context.now.today).saturating_sub(weeks_ago.weeks());
        let is_of_week = |record: &&Record| monday_of(zone.to_datetime(record.at).date()) == monday;
        let seconds: Vec<f64> =
            records.iter().filter(is_of_week).map(|record| record.seconds).collect();
        let hands = seconds.len();
        Pace {
            monday,
            hands,
            median_seconds: median(seconds).filter(|_| hands >= FEWEST_FOR_A_PACE),
        }
    };
    (0..WEEKS).rev().map(pace).collect()
}
