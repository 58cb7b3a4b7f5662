//! Train: hands picked for the player's rating, or for one technique after a guided hand.

use super::ModeRules;
use crate::play::{Attempt, Help, History, Purpose, Wish, supply::Supply, trainer::pick_training};
use crate::solver::{Technique, Way, ways_by_effort};

const HANDS_THE_TRAINER_RECALLS: usize = 200;
const TRIES_FOR_AN_EXAMPLE: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub struct Train {
    pub focus: Option<Technique>,
}

impl ModeRules for Train {
    fn deal(&mut self, supply: &mut Supply, history: &mut dyn History) -> Option<Attempt> {
        let rules = *supply.dealer.rules();
        let rating = history.progress(&rules).rating.unwrap_or_default();
        let recent = history.recent(&rules, HANDS_THE_TRAINER_RECALLS);
        let hand = pick_training(&mut supply.dealer, rating, &recent, self.focus);
        Some(supply.attempt(hand))
    }
}

impl Train {
    pub(super) fn example(&self, supply: &mut Supply) -> Option<Attempt> {
        let technique = self.focus?;
        let rules = *supply.dealer.rules();
        let wish = Wish { level: None, technique: Some(technique) };
        let shows_it =
            |way: &Way| Technique::of_way(way) == technique && technique.is_spelled_out_by(way);
        let (hand, way) = (0..TRIES_FOR_AN_EXAMPLE).find_map(|_| {
            let hand = supply.dealer.deal_near(wish);
            Some((hand, ways_by_effort(&hand.values(), &rules).into_iter().find(shows_it)?))
        })?;
        let mut attempt = supply.attempt(hand);
        attempt.scorecard.purpose = Purpose::Example;
        attempt.teach(way, Help::Steps);
        Some(attempt)
    }
}
