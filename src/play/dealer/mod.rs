//! Deals hands by level and technique, with no repeats, the same for a seed everywhere.

mod decoys;
pub mod lists;
mod nearest;
mod source;
mod stock;
#[cfg(test)]
mod tests;
pub mod work;

pub use decoys::Decoys;
pub use nearest::FreshHand;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};
use rustc_hash::{FxHashMap, FxHashSet};
pub use source::{count_solvable, every_hand, solvable_hands};
use stock::{Foreseen, Stock, StockedHand};

use crate::rules::{Hand, Number, Rules};
use crate::solver::{Level, Technique};
use crate::text::{Explain, Language, say};

/// What kind of hand to deal. The default is any.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Wish {
    pub level: Option<Level>,
    pub technique: Option<Technique>,
}

/// How a hand meets a wish for a technique.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Fit {
    EasiestWay,
    AnySolution,
}

/// Why there is nothing to deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoHands {
    NoneSolvable {
        rules: Rules,
        wish: Wish,
        /// Every hand was tried, rather than as many as there was time for.
        certain: bool,
    },
    /// The rules ask for impossible hands, and too few look promising.
    NoneImpossible,
}

#[derive(Clone, Debug)]
pub struct Dealer {
    rules: Rules,
    /// Named outright, since rand may change what stands behind its standard generators.
    random: Xoshiro256PlusPlus,
    stock: Stock,
    decoys: Option<Decoys>,
    /// Sorted, as are all hands until they leave the dealer.
    dealt: FxHashSet<Hand>,
    last: Option<Hand>,
    /// How far the stock has been searched for each wish, which keeps a long run of deals linear.
    searched: FxHashMap<(Wish, Fit), usize>,
}

impl Wish {
    fn is_met_by(self, entry: &StockedHand, fit: Fit, rules: &Rules) -> bool {
        let assessment = || entry.assessment(rules);
        self.level.is_none_or(|level| entry.is_at(level, rules))
            && self.technique.is_none_or(|technique| match fit {
                Fit::EasiestWay => assessment().is_some_and(|found| found.technique == technique),
                Fit::AnySolution => entry.techniques(rules).contains(&technique),
            })
    }

    fn fits(self) -> &'static [Fit] {
        if self.technique.is_some() {
            &[Fit::EasiestWay, Fit::AnySolution]
        } else {
            &[Fit::EasiestWay]
        }
    }
}

impl Dealer {
    pub fn new(rules: Rules, seed: u64) -> Result<Self, NoHands> {
        let mut stock = Stock::new(rules);
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        while stock.entries.is_empty() {
            if !stock.can_grow() {
                return Err(NoHands::NoneSolvable {
                    rules,
                    wish: Wish::default(),
                    certain: stock.is_complete(),
                });
            }
            stock.try_another(0, &mut random, &mut Foreseen::default());
        }
        let (dealt, searched) = Default::default();
        let decoys = Decoys::new(rules, seed)?;
        Ok(Self { rules, random, stock, decoys, dealt, last: None, searched })
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Counts these hands as dealt already.
    pub fn exclude(&mut self, hands: impl IntoIterator<Item = Hand>) {
        self.dealt.extend(hands.into_iter().map(Hand::sorted));
    }

    /// `hand`, or as often as the rules ask, an impossible one that looks like it.
    pub fn or_impossible(&mut self, hand: Hand) -> Hand {
        self.decoys.as_mut().map_or(hand, |decoys| decoys.by_chance(hand))
    }

    /// A solvable hand just as wished, with no repeat until all such hands have been dealt.
    ///
    /// The hands for which a technique is the easiest way come before those that merely allow it.
    pub fn deal(&mut self, wish: Wish) -> Result<Hand, NoHands> {
        let hand = wish.fits().iter().find_map(|&fit| self.find_fresh(wish, fit)).or_else(|| {
            let pool = self.stock.entries.iter();
            let pool = pool.filter(|entry| wish.is_met_by(entry, Fit::AnySolution, &self.rules));
            self.start_again(&pool.map(|entry| entry.hand).collect::<Vec<_>>())
        });
        let none =
            NoHands::NoneSolvable { rules: self.rules, wish, certain: self.stock.is_complete() };
        hand.map(|hand| self.hand_out(hand)).ok_or(none)
    }

    fn find_fresh(&mut self, wish: Wish, fit: Fit) -> Option<Hand> {
        let searched = self.searched.entry((wish, fit)).or_default();
        let start = *searched;
        let give_up_at = start.saturating_add(work::most_unwanted(&self.rules));
        let is_wanted = |entry: &StockedHand| {
            !self.dealt.contains(&entry.hand) && wish.is_met_by(entry, fit, &self.rules)
        };
        let mut foreseen = Foreseen::default();
        while *searched < give_up_at {
            match self.stock.entries.get(*searched) {
                Some(entry) => {
                    *searched += 1;
                    if is_wanted(entry) {
                        return Some(entry.hand);
                    }
                }
                None if self.stock.can_grow() => {
                    let unwanted = *searched - start;
                    if foreseen.is_empty() && work::is_worth_sharing(unwanted, &self.rules) {
                        foreseen = self.stock.foresee(&self.random, |entry| _ = is_wanted(entry));
                    }
                    self.stock.try_another(unwanted, &mut self.random, &mut foreseen);
                }
                None => break,
            }
        }
        // Not to be taken up again, or every later deal would wait as long.
        *searched = usize::MAX;
        None
    }

    /// Makes a used-up pool fresh again, and picks its first hand: not the one just dealt, if possible.
    fn start_again(&mut self, pool: &[Hand]) -> Option<Hand> {
        for hand in pool {
            self.dealt.remove(hand);
        }
        self.searched.clear();
        self.stock.entries.shuffle(&mut self.random);
        pool.iter().find(|&&hand| Some(hand) != self.last).or(pool.first()).copied()
    }

    /// Deals this very hand, with its cards in a random order.
    pub(super) fn hand_out(&mut self, hand: Hand) -> Hand {
        self.dealt.insert(hand.sorted());
        self.last = Some(hand.sorted());
        self.shuffled(hand)
    }

    pub(super) fn shuffled(&mut self, hand: Hand) -> Hand {
        let mut cards = hand.cards().to_vec();
        cards.shuffle(&mut self.random);
        Hand::new(&cards).unwrap_or(hand)
    }

    /// For a mode that picks its own hands, so that a seed fixes those too.
    pub(super) fn random(&mut self) -> &mut Xoshiro256PlusPlus {
        &mut self.random
    }
}

impl Explain for NoHands {
    fn explain(&self, language: Language) -> String {
        let Self::NoneSolvable { rules, wish, certain } = *self else {
            return say!(language, "no-solution-too-few");
        };
        let wished = match (wish.level, wish.technique) {
            (None, None) => "any",
            (Some(_), None) => "level",
            (None, Some(_)) => "technique",
            (Some(_), Some(_)) => "both",
        };
        let (lowest, highest) = rules.range().into_inner();
        say!(
            language,
            if wish == Wish::default() { "dealer-no-hands" } else { "dealer-no-such-hands" },
            search = if certain { "complete" } else { "partial" },
            wished = wished,
            cards = rules.cards(),
            lowest = lowest,
            highest = highest,
            target = Number::from(rules.target()).pretty(),
            level = wish.level.map_or(0, Level::number),
            technique =
                wish.technique.map(|technique| technique.title(language)).unwrap_or_default(),
        )
    }
}
