//! Chance that no release may change, for hands that people share. It rests on no other crate.

use crate::rules::{Hand, Rules};

/// SplitMix64: neighbouring numbers come out unrelated.
pub fn mix(seed: u64) -> u64 {
    let bits = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

#[derive(Clone, Debug)]
pub struct Dice(u64);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(mix(seed))
    }

    /// From 0 to one less than `sides`.
    pub fn roll(&mut self, sides: usize) -> usize {
        self.0 = self.0.wrapping_add(1);
        (mix(self.0) % sides as u64) as usize
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for count in (2..=items.len()).rev() {
            items.swap(count - 1, self.roll(count));
        }
    }

    /// Cards from the rules' range, solvable or not.
    pub fn hand(&mut self, rules: &Rules) -> Hand {
        let (lowest, highest) = rules.range().into_inner();
        let card = |_| lowest + self.roll((highest - lowest) as usize + 1) as u32;
        let cards: Vec<u32> = (0..rules.cards()).map(card).collect();
        Hand::new(&cards).expect("rules are within the limits of a hand")
    }
}
