//! Every hand that some rules deal, and from that, what is worth offering under them.

use super::dealer::solvable_hands;
use crate::rules::{Hand, Rules};
use crate::solver::{Assessment, Level, Technique, assess, solve};

/// With fewer hands than this, a technique would only go round and round.
const ENOUGH_HANDS: usize = 5;

#[derive(Debug)]
pub struct Catalogue {
    pub rules: Rules,
    /// `None` when there are too many to list.
    pub hands: Option<Vec<CatalogueHand>>,
}

#[derive(Clone, Copy, Debug)]
pub struct CatalogueHand {
    /// Sorted.
    pub hand: Hand,
    pub level: Level,
    pub ways: usize,
    technique: Technique,
}

impl Catalogue {
    /// It takes too long for a frame.
    pub fn of(rules: Rules) -> Self {
        let list = |hand| {
            let Assessment { level, technique, .. } = assess(hand, &rules)?;
            Some(CatalogueHand { hand, level, ways: solve(hand, &rules).len(), technique })
        };
        let hands =
            solvable_hands(&rules).map(|hands| hands.into_iter().filter_map(list).collect());
        Self { rules, hands }
    }

    /// `None` when the hands are not listed.
    fn has_enough(&self, is_wanted: impl Fn(&CatalogueHand) -> bool) -> Option<bool> {
        Some(self.hands.as_ref()?.iter().filter(|hand| is_wanted(hand)).count() >= ENOUGH_HANDS)
    }

    pub fn offers_technique(&self, technique: Technique) -> bool {
        let has_enough = self.has_enough(|hand| hand.technique == technique);
        has_enough.unwrap_or_else(|| technique.is_allowed_by(&self.rules))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::Preset;

    fn techniques(rules: Rules) -> Vec<Technique> {
        let catalogue = Catalogue::of(rules);
        Technique::ALL
            .into_iter()
            .filter(|&technique| catalogue.offers_technique(technique))
            .collect()
    }

    #[test]
    fn only_what_the_rules_leave_room_for_is_offered() {
        assert_eq!(techniques(Preset::Classic.rules()), Technique::ALL);
        assert_eq!(techniques(Preset::WholeNumbers.rules()), Technique::ALL[..6]);
        assert_eq!(techniques(Preset::Sums.rules()), [Technique::AddUp]);
        let too_many_to_list = Preset::Sums.rules().with_range(1..=30).unwrap();
        assert_eq!(techniques(too_many_to_list), [Technique::AddUp, Technique::MakeZero]);
    }
}
