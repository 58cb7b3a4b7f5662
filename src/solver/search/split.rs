//! Sets of cards, and the different ways to split one in two.

use crate::rules::Hand;

/// Some of a sorted hand's cards, a bit for each. Of equal cards it always holds the first ones, so
/// that sets with the same values are the same set.
pub type CardSet = u8;

/// How many sets there are.
pub const SETS: usize = 1 << Hand::MOST_CARDS;

#[derive(Clone, Copy, Debug)]
pub struct Split {
    pub smaller: CardSet,
    pub larger: CardSet,
    /// Whether it is the smaller side that got the lowest card.
    pub smaller_leads: bool,
}

/// A bit for each card that equals the one before it.
#[derive(Clone, Copy, Debug)]
pub struct Twins(CardSet);

impl Twins {
    pub fn of<T: PartialEq>(sorted: &[T]) -> Self {
        Self(
            (1..sorted.len())
                .map(|place| CardSet::from(sorted[place] == sorted[place - 1]) << place)
                .sum(),
        )
    }

    /// The splits of `set`, less those that only swap equal cards.
    pub fn splits(self, set: CardSet) -> impl Iterator<Item = Split> {
        let sides = SMALLER_SIDES[usize::from(set)].iter().copied().take_while(|&side| side != 0);
        sides.filter(move |&side| self.gaps(side) == 0).map(move |smaller| Split {
            smaller,
            larger: self.closed_up(set ^ smaller),
            smaller_leads: smaller & lowest(set) != 0,
        })
    }

    /// The cards that `set` skips although it holds their next twin.
    fn gaps(self, set: CardSet) -> CardSet {
        (set & self.0) >> 1 & !set
    }

    fn closed_up(self, mut set: CardSet) -> CardSet {
        while let gaps @ 1.. = self.gaps(set) {
            set ^= gaps | gaps << 1;
        }
        set
    }
}

const fn lowest(set: CardSet) -> CardSet {
    set & set.wrapping_neg()
}

/// For each set, the smaller side of each split, single cards first; then zeros.
static SMALLER_SIDES: [[CardSet; SETS / 2]; SETS] = {
    let mut sides = [[0; SETS / 2]; SETS];
    let mut set = 0;
    while set < SETS {
        sides[set] = smaller_sides(set as CardSet);
        set += 1;
    }
    sides
};

const fn smaller_sides(set: CardSet) -> [CardSet; SETS / 2] {
    let mut sides = [0; SETS / 2];
    let (mut found, mut size) = (0, 1);
    while 2 * size <= set.count_ones() {
        let mut side = set;
        while side != 0 {
            let is_mirror = 2 * size == set.count_ones() && side & lowest(set) == 0;
            if side.count_ones() == size && !is_mirror {
                sides[found] = side;
                found += 1;
            }
            side = (side - 1) & set;
        }
        size += 1;
    }
    sides
}
