//! Whether the player misses an idea's hands more often than their other hands promise.

use jiff::Timestamp;

use super::{Ability, Belief, Observation};
use crate::solver::Technique;
use crate::text::{Language, say};

const UNMET: Belief = Belief::new(0.15);
/// A player who is weak in an idea solves this share of the hands that they otherwise would.
const SOLVED_WHEN_WEAK: f64 = 0.3;
/// How many times likelier from a weak player it is to use the idea, to solve its hand in another
/// way, and to do that when asked for the idea.
const USES_IT: f64 = 0.28;
const SOLVES_IT: f64 = 0.5;
const GOES_ROUND_IT: f64 = 4.0;
/// Anyone can miss a hand.
const SUREST: f64 = 0.9;
/// With too few other hands, the player may simply be a beginner.
const SUREST_OF_A_STRANGER: f64 = 0.7;
const FEWEST_HANDS: f64 = 2.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IdeaStanding {
    TooFew,
    Weak,
    Learning,
    Sure,
}

impl IdeaStanding {
    pub fn title(self, language: Language) -> String {
        say!(
            language,
            ["standing-too-few", "standing-weak", "standing-learning", "standing-sure"]
                [self as usize]
        )
    }

    pub(super) fn of(belief: &Belief) -> Self {
        match belief {
            _ if belief.is_weak() => Self::Weak,
            _ if belief.weight < FEWEST_HANDS => Self::TooFew,
            Belief { is_seen: false, misses: 0, .. } => Self::TooFew,
            _ if belief.is_seen && belief.chance_weak() < 0.03 && belief.share_right() >= 0.7 => {
                Self::Sure
            }
            _ => Self::Learning,
        }
    }
}

pub fn belief_in(idea: Technique, observations: &[Observation], now: Timestamp) -> Belief {
    // A weak idea must not lower the bar that it is measured against.
    let is_other =
        |seen: &&Observation| seen.search.is_some_and(|search| search.needs != Some(idea));
    let ability = Ability::of(observations.iter().filter(is_other), now);
    let surest = if ability.level().is_some() { SUREST } else { SUREST_OF_A_STRANGER };
    let mut belief = UNMET;
    for seen in observations {
        let Some(search) = seen.search else { continue };
        match (search.needs, search.found) {
            (Some(_), Some(used)) if used == idea => {
                belief.weigh(seen.at, USES_IT, true);
                // Every hand that makes a 0 can be solved without.
                belief.is_seen |= search.is_way_seen || idea != Technique::MakeZero;
            }
            (Some(needs), Some(_)) if needs == idea && search.was_asked_for => {
                belief.weigh(seen.at, GOES_ROUND_IT, true);
                belief.detours += 1;
            }
            // Elsewhere, any way is as good as another.
            (Some(needs), Some(_)) if needs == idea => belief.weigh(seen.at, SOLVES_IT, true),
            (Some(needs), None) if needs == idea => {
                let chance = ability.chance_at(search.difficulty).min(surest);
                let ratio = (1.0 - SOLVED_WHEN_WEAK * chance) / (1.0 - chance);
                belief.weigh(seen.at, ratio, false);
            }
            _ => {}
        }
    }
    belief.fade_until(now);
    belief
}
