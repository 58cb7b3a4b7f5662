//! Whether the player slips on a fact, or hesitates over it, more than on their other facts.

use std::collections::BTreeMap;

use jiff::Timestamp;

use super::belief::{Belief, days_between};
use super::observation::{Observation, Recall};
use crate::play::Fact;
use crate::text::{Language, say};

pub const UNMET: Belief = Belief::new(Belief::UNMET_FACT);
const SLIPS_WHEN_WEAK: f64 = 0.7;
const ASKS_FOR_THE_PICTURE: f64 = 4.0;
/// Careless slips differ, and a fact that was learnt wrongly gives the same value each time.
const SAME_SLIP_AGAIN: f64 = 4.0;
/// Until the player's own slips tell otherwise, they count as this many in this many tries.
const USUAL_SLIPS: (f64, f64) = (1.0, 20.0);
/// Past this, slips are no longer put down to carelessness.
const MOST_CARELESS: f64 = 0.15;
/// How often a right answer comes after a hesitation: for a weak fact, and for a sound one.
const HESITATES: (f64, f64) = (0.7, 0.1);
/// So many times the player's own median is a hesitation, unless it is fluent by any measure.
const HESITATION: f64 = 1.7;
const FLUENT_SECONDS: f64 = 3.0;
/// With the time that it takes to enter the digits.
const QUICK_SECONDS: f64 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FactStanding {
    NotMet,
    /// It has been missed, but too seldom to tell.
    Unsure,
    Weak,
    /// Right, but slow or on paper.
    Right,
    Quick,
}

impl FactStanding {
    pub fn title(self, language: Language) -> String {
        let names = [
            "standing-not-met",
            "standing-unsure",
            "standing-weak",
            "standing-right",
            "standing-quick",
        ];
        say!(language, names[self as usize])
    }

    pub(super) fn of(belief: &Belief) -> Self {
        match belief {
            _ if belief.is_weak() => Self::Weak,
            _ if belief.weight < 0.25 => Self::NotMet,
            Belief { last_was_right: false, .. } => Self::Unsure,
            Belief { misses: 1.., .. } if belief.chance_weak() > 0.3 => Self::Unsure,
            Belief { is_quick: true, .. } => Self::Quick,
            _ => Self::Right,
        }
    }
}

pub fn beliefs(observations: &[Observation], now: Timestamp) -> BTreeMap<Fact, Belief> {
    let mut by_fact = BTreeMap::<Fact, Vec<(Timestamp, Recall)>>::new();
    for seen in observations {
        for &recall in &seen.recalls {
            by_fact.entry(recall.fact).or_default().push((seen.at, recall));
        }
    }
    let all = || observations.iter().flat_map(|seen| &seen.recalls);
    let tries = all().count();
    let slips = all().filter(|recall| !recall.is_right).count();
    let hesitation = (HESITATION * median_seconds(all()).unwrap_or(0.0)).max(FLUENT_SECONDS);

    let belief_in = |own: &[(Timestamp, Recall)]| {
        let own_slips = own.iter().filter(|(_, recall)| !recall.is_right).count();
        let other_slips = USUAL_SLIPS.0 + (slips - own_slips) as f64;
        let other_tries = USUAL_SLIPS.1 + (tries - own.len()) as f64;
        let careless = (other_slips / other_tries).clamp(0.03, MOST_CARELESS);
        let mut belief = UNMET;
        let mut last_slip = None;
        for &(at, recall) in own {
            let mut ratio = ratio_of(recall, careless, hesitation);
            if recall.slip.is_some() && recall.slip == last_slip {
                ratio *= SAME_SLIP_AGAIN;
            }
            last_slip = recall.slip;
            belief.weigh(at, ratio, recall.is_right);
            belief.is_quick = recall.is_right
                && recall.seconds.map_or(belief.is_quick, |seconds| seconds <= QUICK_SECONDS);
        }
        belief.fade_until(now);
        belief
    };
    by_fact.iter().map(|(&fact, own)| (fact, belief_in(own))).collect()
}

/// How many times likelier this try is from a weak fact than from a sound one.
fn ratio_of(recall: Recall, careless: f64, hesitation: f64) -> f64 {
    let (when_weak, when_sound) = HESITATES;
    let right = (1.0 - SLIPS_WHEN_WEAK) / (1.0 - careless);
    match recall.seconds {
        _ if recall.slip.is_some() => SLIPS_WHEN_WEAK / careless,
        _ if !recall.is_right => ASKS_FOR_THE_PICTURE,
        None => right,
        Some(seconds) if seconds > hesitation => right * when_weak / when_sound,
        Some(_) => right * (1.0 - when_weak) / (1.0 - when_sound),
    }
}

fn median_seconds<'a>(recalls: impl Iterator<Item = &'a Recall>) -> Option<f64> {
    let mut times: Vec<_> = recalls.filter_map(|recall| recall.seconds).collect();
    times.sort_by(f64::total_cmp);
    times.get(times.len() / 2).copied()
}

/// Whether the latest 30 results, all from the last month, are nearly all right and mostly quick.
pub fn are_quick(observations: &[Observation], now: Timestamp) -> bool {
    const RESULTS: usize = 30;
    let lately = observations.iter().rev().take_while(|seen| days_between(seen.at, now) < 30.0);
    let timed = lately.flat_map(|seen| &seen.recalls).filter(|recall| recall.seconds.is_some());
    let latest: Vec<_> = timed.take(RESULTS).collect();
    let slips = latest.iter().filter(|recall| !recall.is_right).count();
    let is_fast =
        median_seconds(latest.iter().copied()).is_some_and(|seconds| seconds <= FLUENT_SECONDS);
    latest.len() == RESULTS && slips <= 2 && is_fast
}
