//! How likely one skill is to be weak. Each try moves the odds, and time moves them back.

use jiff::Timestamp;

/// After this many days, a try counts for half.
const HALF_LIFE: f64 = 60.0;
const WEAK_FROM: f64 = 0.6;
/// No belief gets firmer than these odds, so that a few good tries clear a weakness, and the reverse.
const FIRMEST: f64 = 60.0;
const FIRMEST_AGAINST: f64 = 400.0;
/// A known skill is due after this many days, and after twice as many for each further day that it was known.
const FIRST_INTERVAL: f64 = 2.0;
const LONGEST_INTERVAL: f64 = 64.0;

#[derive(Clone, Copy, Debug)]
pub struct Belief {
    /// The odds that it is weak, before any try.
    prior: f64,
    /// The logarithm of what the tries have multiplied those by.
    shift: f64,
    pub tries: u32,
    pub misses: u32,
    /// The tries that were right, but went round the idea that was asked for.
    pub detours: u32,
    /// The tries, each counted for less as it ages.
    pub(super) weight: f64,
    pub(super) last_was_right: bool,
    /// The last timed try was right and quick.
    pub(super) is_quick: bool,
    /// The idea has been seen in use.
    pub(super) is_seen: bool,
    /// On how many days it was known, since it was last missed.
    days_known: i32,
    last_tried: Option<Timestamp>,
}

pub fn days_between(earlier: Timestamp, later: Timestamp) -> f64 {
    (later.as_second() - earlier.as_second()).max(0) as f64 / 86_400.0
}

/// What is left by `later` of something that was seen `earlier`.
pub fn fading(earlier: Timestamp, later: Timestamp) -> f64 {
    (-days_between(earlier, later) / HALF_LIFE).exp2()
}

impl Belief {
    /// The chance of being weak, before any try.
    pub const UNMET_FACT: f64 = 0.035;

    pub(super) const fn new(chance_weak: f64) -> Self {
        Self {
            prior: chance_weak / (1.0 - chance_weak),
            shift: 0.0,
            tries: 0,
            misses: 0,
            detours: 0,
            weight: 0.0,
            last_was_right: false,
            is_quick: false,
            is_seen: false,
            days_known: 0,
            last_tried: None,
        }
    }

    /// `ratio` is how many times likelier this try is from a weak skill than from a sound one.
    pub(super) fn weigh(&mut self, at: Timestamp, ratio: f64, is_right: bool) {
        let is_another_day = self.last_tried.is_none_or(|last| days_between(last, at) > 0.5);
        self.fade_until(at);
        let lowest = -(FIRMEST_AGAINST * self.prior).ln();
        let highest = (FIRMEST / self.prior).ln();
        self.shift = (self.shift + ratio.ln()).clamp(lowest, highest);
        self.tries += 1;
        self.weight += 1.0;
        if is_right {
            self.days_known += i32::from(is_another_day || self.days_known == 0);
        } else {
            self.misses += 1;
            self.days_known = 0;
        }
        self.last_was_right = is_right;
        self.last_tried = Some(at);
    }

    /// Call it once, after the last try.
    pub(super) fn fade_until(&mut self, now: Timestamp) {
        let left = self.last_tried.map_or(1.0, |last| fading(last, now));
        self.shift *= left;
        self.weight *= left;
    }

    pub fn chance_weak(&self) -> f64 {
        let odds = self.prior * self.shift.exp();
        odds / (1.0 + odds)
    }

    /// One miss is never enough, and a player who solves every hand has no weakness.
    pub fn is_weak(&self) -> bool {
        self.misses >= 1 && self.misses + self.detours >= 2 && self.chance_weak() >= WEAK_FROM
    }

    pub fn is_due(&self, now: Timestamp) -> bool {
        let interval = (FIRST_INTERVAL * 2_f64.powi(self.days_known - 1)).min(LONGEST_INTERVAL);
        let has_waited = |last| days_between(last, now) >= interval;
        self.days_known > 0 && self.last_tried.is_some_and(has_waited)
    }

    /// The share of the tries that went well.
    pub fn share_right(&self) -> f64 {
        f64::from(self.tries - self.misses) / f64::from(self.tries.max(1))
    }
}
