//! Train: hands picked for the player's rating, or for one technique after a guided hand.

use super::{ModeRules, Stakes, Start};
use crate::play::{Attempt, Help, History, Wish, supply::Supply, trainer::pick_training};
use crate::solver::{Technique, ways_by_effort};

const HANDS_THE_TRAINER_RECALLS: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub struct Train {
    pub focus: Option<Technique>,
}

impl ModeRules for Train {
    fn start(&self) -> Start {
        Start::Train(self.focus)
    }

    fn stakes(&self) -> Stakes {
        Stakes::Test
    }

    fn deal(&mut self, supply: &mut Supply, history: &mut dyn History) -> Option<Attempt> {
        let rules = *supply.dealer.rules();
        let rating = history.progress(&rules).rating.unwrap_or_default();
        let recent = history.recent(&rules, HANDS_THE_TRAINER_RECALLS);
        let hand = pick_training(&mut supply.dealer, rating, &recent, self.focus);
        Some(supply.attempt(hand))
    }

    fn example(&self, supply: &mut Supply) -> Option<Attempt> {
        let technique = self.focus?;
        let hand = supply.dealer.deal_near(Wish { level: None, technique: Some(technique) });
        let mut attempt = supply.attempt(hand);
        let ways = ways_by_effort(&hand.values(), attempt.rules());
        if let Some(way) = ways.into_iter().find(|way| Technique::of_way(way) == technique) {
            attempt.scorecard.example = true;
            attempt.teach(way, Help::Steps);
        }
        Some(attempt)
    }
}
