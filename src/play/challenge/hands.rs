//! A challenge's hands. A released code keeps them for good, so they rest only on [`Dice`], the
//! decoys, and the difficulty model that seeded deals are held to as well.

use rustc_hash::FxHashSet;

use super::{Challenge, Paper, Source};
use crate::play::dealer::{Decoys, work};
use crate::play::{NoHands, daily_hands, dice::Dice};
use crate::rules::{Hand, Rules};
use crate::solver::{Assessment, assess, can_reach};
use crate::text::{Explain, Language, say};

const MOST_DRAWS: usize = 100_000;
/// The cards in each of a week's hands, and how many solvable hands it is the hardest of.
const WEEK: [(usize, usize); 8] =
    [(4, 15), (4, 15), (4, 15), (4, 15), (4, 15), (4, 15), (5, 25), (5, 25)];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TooFewHands {
    Solvable { found: usize, wanted: usize },
    Impossible(NoHands),
}

impl Explain for TooFewHands {
    fn explain(&self, language: Language) -> String {
        match *self {
            Self::Solvable { found, wanted } => {
                say!(language, "challenge-too-few", found = found, wanted = wanted)
            }
            Self::Impossible(why) => why.explain(language),
        }
    }
}

impl Challenge {
    pub fn hands(&self) -> Result<Vec<Hand>, TooFewHands> {
        match self.source {
            Source::Paper(paper) => of_paper(paper),
            Source::Daily(date, preset) => Ok(daily_hands(date, preset).into()),
            Source::Weekly(week) => of_week(week, self.rules()),
        }
    }
}

/// Different solvable hands, for as long as there is patience to look.
fn solvable(rules: Rules, dice: &mut Dice) -> impl Iterator<Item = (Hand, Assessment)> {
    let (mut tried, mut spent) = (FxHashSet::default(), 0);
    let new = (0..MOST_DRAWS)
        .map(move |_| dice.hand(&rules))
        .filter(move |hand| tried.insert(hand.sorted()));
    let looked_into = new.map_while(move |hand| {
        let found = can_reach(&hand.values(), &rules).then(|| assess(hand, &rules)).flatten();
        spent +=
            if found.is_some() { work::to_assess(&rules) } else { work::to_check(hand, &rules) };
        (spent <= work::PATIENCE).then_some(found.map(|found| (hand, found)))
    });
    looked_into.flatten()
}

/// From the easiest level to the hardest.
fn of_paper(
    Paper { rules, hands: wanted, levels, seed, .. }: Paper,
) -> Result<Vec<Hand>, TooFewHands> {
    let mut dice = Dice::new(seed);
    let suitable = solvable(rules, &mut dice).filter(|(_, found)| levels.contains(found.level));
    let mut found: Vec<_> = suitable.take(wanted).collect();
    if found.len() < wanted {
        return Err(TooFewHands::Solvable { found: found.len(), wanted });
    }
    found.sort_by_key(|(_, found)| found.level);
    let mut hands: Vec<Hand> = found.into_iter().map(|(hand, _)| hand).collect();
    if let Some(mut decoys) = Decoys::new(rules, seed).map_err(TooFewHands::Impossible)? {
        let count = decoys.share_of(wanted).map_err(TooFewHands::Impossible)?;
        decoys.mix_into(&mut hands, count);
    }
    Ok(hands)
}

/// One or two of the hands of four cards are impossible. Five cards that are give themselves away.
fn of_week(week: u32, rules: Rules) -> Result<Vec<Hand>, TooFewHands> {
    let seed = Paper::SEEDS + u64::from(week);
    let mut dice = Dice::new(seed);
    let mut hands = Vec::<Hand>::new();
    for (cards, among) in WEEK {
        let is_new =
            |(hand, _): &(Hand, _)| hands.iter().all(|other| other.sorted() != hand.sorted());
        let drawn = solvable(rules.with_cards(cards).unwrap_or(rules), &mut dice)
            .filter(is_new)
            .take(among);
        let hardest =
            drawn.max_by(|(_, one), (_, other)| one.difficulty.total_cmp(&other.difficulty));
        hands.extend(hardest.map(|(hand, _)| hand));
    }
    if let Some(mut decoys) = Decoys::new(rules, seed).map_err(TooFewHands::Impossible)? {
        let of_four = hands.partition_point(|hand| hand.cards().len() == rules.cards());
        decoys.mix_into(&mut hands[..of_four], 1 + dice.roll(2));
    }
    Ok(hands)
}
