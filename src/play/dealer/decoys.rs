//! Hands with no solution, each picked to look like the solvable hand whose place it takes.
//! Challenge codes rest on this: for a seed, it must pick the same hands for good.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::{NoHands, work};
use crate::play::dice::Dice;
use crate::rules::{Hand, Operator, Rules};
use crate::solver::can_reach;

const MOST_STOCKED: usize = 200;
const MOST_DRAWS: usize = 20_000;
/// With a longer memory the best lookalikes are always spent, and worse ones give themselves away.
const REMEMBERED: usize = 24;

#[derive(Clone, Debug)]
pub struct Decoys {
    rules: Rules,
    dice: Dice,
    /// Sorted.
    stock: Vec<Hand>,
    /// Those that were dealt last, which are not dealt again yet.
    recent: VecDeque<Hand>,
}

/// What a player sees of a hand before searching. Each part is weighted by how much it gives away.
#[derive(Clone, Copy)]
struct Look([u64; 7]);

impl Look {
    fn of(hand: Hand, rules: &Rules) -> Self {
        let cards: Vec<u64> = hand.cards().iter().map(|&card| card.into()).collect();
        let target = rules.target().unsigned_abs();
        let count =
            |is_so: &dyn Fn(u64) -> bool| cards.iter().filter(|&&card| is_so(card)).count() as u64;
        let sum: u64 = cards.iter().sum();
        let highest_sum = u64::from(*rules.range().end()).max(1) * cards.len() as u64;
        let different = FxHashSet::from_iter(&cards).len() as u64;
        let completes = |(place, card): (usize, &u64)| {
            cards[..place].iter().any(|other| card * other == target)
        };
        let has_factor_pair = cards.iter().enumerate().any(completes);
        // With only + and −, an odd sum can never make an even target.
        let parity = if rules.operators().contains(Operator::Multiply) { 0 } else { sum % 2 };
        let size = 40 * sum / highest_sum;
        let ones = count(&|card| card == 1);
        let factors = count(&|card| card > 1 && target.is_multiple_of(card));
        let odd_cards = count(&|card| card % 2 == 1);
        Self([
            size,
            4 * different,
            2 * ones,
            2 * factors,
            odd_cards,
            3 * u64::from(has_factor_pair),
            20 * parity,
        ])
    }

    fn distance(self, other: Self) -> u64 {
        self.0.into_iter().zip(other.0).map(|(one, other)| one.abs_diff(other)).sum()
    }
}

/// It comes within two of the target from above, so its cards are not plainly too small.
fn is_a_near_miss(hand: Hand, rules: &Rules) -> bool {
    let values = hand.values();
    let reaches = |over: i64| {
        rules.with_target(rules.target() + over).is_ok_and(|near| can_reach(&values, &near))
    };
    !reaches(0) && (reaches(1) || reaches(2))
}

impl Decoys {
    /// There are none if the rules ask for no impossible hands.
    pub fn new(rules: Rules, seed: u64) -> Result<Option<Self>, NoHands> {
        if !rules.has_impossible() {
            return Ok(None);
        }
        let mut dice = Dice::new(!seed);
        let (mut stock, mut tried, mut spent) = (Vec::new(), FxHashSet::default(), 0);
        for _ in 0..MOST_DRAWS {
            if stock.len() == MOST_STOCKED || spent > work::PATIENCE {
                break;
            }
            let hand = dice.hand(&rules).sorted();
            if tried.insert(hand) {
                spent += work::to_check(hand, &rules);
                stock.extend(is_a_near_miss(hand, &rules).then_some(hand));
            }
        }
        if stock.is_empty() {
            return Err(NoHands::NoneImpossible);
        }
        Ok(Some(Self { rules, dice, stock, recent: VecDeque::new() }))
    }

    /// `hand`, or as often as the rules ask, an impossible one in its place.
    pub fn by_chance(&mut self, hand: Hand) -> Hand {
        if self.dice.roll(100) >= self.rules.percent_impossible().into() {
            return hand;
        }
        self.like(hand, REMEMBERED.min(self.stock.len() / 2))
    }

    /// How many of a list of this length are to be impossible. Chance does the rounding.
    pub fn share_of(&mut self, length: usize) -> Result<usize, NoHands> {
        let count =
            (length * usize::from(self.rules.percent_impossible()) + self.dice.roll(100)) / 100;
        if count > self.stock.len() { Err(NoHands::NoneImpossible) } else { Ok(count) }
    }

    /// Puts `count` different ones at any places of the list, and returns those places.
    pub fn mix_into(&mut self, list: &mut [Hand], count: usize) -> Vec<usize> {
        let mut places: Vec<usize> = (0..list.len()).collect();
        self.dice.shuffle(&mut places);
        places.truncate(count);
        // Enough to keep a neighbour's list apart too.
        let remembered = REMEMBERED.max(2 * count).min(self.stock.len() - 1);
        for &place in &places {
            list[place] = self.like(list[place], remembered);
        }
        places
    }

    fn like(&mut self, model: Hand, remembered: usize) -> Hand {
        self.recent.truncate(remembered);
        let wanted = Look::of(model, &self.rules);
        let fresh = self.stock.iter().filter(|hand| !self.recent.contains(hand));
        let nearest = fresh.min_by_key(|&&hand| Look::of(hand, &self.rules).distance(wanted));
        let decoy = *nearest.expect("fewer are remembered than are stocked");
        self.recent.push_front(decoy);
        let mut cards = decoy.cards().to_vec();
        self.dice.shuffle(&mut cards);
        Hand::new(&cards).unwrap_or(decoy)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::dealer::every_hand;
    use crate::play::{Dealer, Preset, Wish};

    /// How often the best rule of the form “this part of the look is at most N” tells the two apart.
    fn best_guess(solvable: &[Hand], impossible: &[Hand], rules: &Rules) -> f64 {
        let share = |hands: &[Hand], part: usize, limit: u64| {
            let under = hands.iter().filter(|&&hand| Look::of(hand, rules).0[part] <= limit);
            under.count() as f64 / hands.len() as f64
        };
        let rules_of_thumb = (0..7).flat_map(|part| (0..40).map(move |limit| (part, limit)));
        let gap =
            |(part, limit)| (share(solvable, part, limit) - share(impossible, part, limit)).abs();
        0.5 + rules_of_thumb.map(gap).fold(0.0, f64::max) / 2.0
    }

    #[test]
    fn the_look_of_a_hand_hardly_tells_whether_it_is_impossible() {
        for preset in [Preset::Classic, Preset::FullDeck, Preset::WholeNumbers] {
            let rules = preset.rules().with_impossible(25);
            let is_solvable = |hand: &Hand| can_reach(&hand.values(), &rules);
            let mut dealer = Dealer::new(rules, 1).unwrap();
            let dealt = (0..4000).map(|_| {
                let hand = dealer.deal(Wish::default()).unwrap();
                dealer.or_impossible(hand)
            });
            let (solvable, decoys): (Vec<_>, Vec<_>) = dealt.partition(is_solvable);
            let (_, any): (Vec<_>, Vec<_>) = every_hand(&rules).into_iter().partition(is_solvable);
            let [picked, unpicked] =
                [&decoys, &any].map(|hands| best_guess(&solvable, hands, &rules));
            println!("{preset:?}: {picked:.2} against {unpicked:.2}");
            assert!((900..1100).contains(&decoys.len()), "{}", decoys.len());
            assert!(picked < 0.6 && unpicked > picked + 0.05, "{preset:?}: {picked} {unpicked}");
        }
    }

    #[test]
    fn rules_with_no_promising_impossible_hand_are_refused() {
        let always_solvable = Rules::default().with_range(6..=6).unwrap().with_impossible(10);
        assert_eq!(Dealer::new(always_solvable, 1).err(), Some(NoHands::NoneImpossible));
    }
}
