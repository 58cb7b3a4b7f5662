//! A plan: which cards to keep, and what to make from the others.

use crate::play::Round;
use crate::rules::{Number, Operator, Step};
use crate::text::{Language, say};

/// The last step of a way, with the cards that go into each of its two numbers. It takes in every
/// card on the table, so however those numbers are made, the plan wins.
#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub sides: [PlanSide; 2],
    pub operator: Operator,
    pub target: Number,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PlanSide {
    pub value: Number,
    /// From left to right.
    pub places: Vec<usize>,
}

impl PlanSide {
    pub(super) fn new(value: Number, places: &[usize]) -> Self {
        let mut places = places.to_vec();
        places.sort_unstable();
        Self { value, places }
    }

    /// Its number is on the table already.
    pub fn is_kept(&self) -> bool {
        self.places.len() == 1
    }

    fn text(&self, round: &Round, language: Language) -> String {
        if !self.is_kept() {
            return make_from(self.value, &self.places, round, language);
        }
        let copies = round.values().into_iter().filter(|&value| value == self.value).count();
        say!(language, "hint-keep", card = self.value.pretty(), copies = copies)
    }
}

impl Plan {
    /// Where the order is free, what is kept comes first, and else what lies further left.
    pub(super) fn new(mut sides: [PlanSide; 2], operator: Operator, target: Number) -> Self {
        if operator.commutes() {
            sides.sort_by_key(|side| (!side.is_kept(), side.places[0]));
        }
        Self { sides, operator, target }
    }

    pub fn last_step(&self) -> Step {
        let [left, right] = self.sides.each_ref().map(|side| side.value);
        Step { left, operator: self.operator, right, result: self.target }
    }

    /// Both numbers have been made.
    pub fn is_ready(&self) -> bool {
        self.sides.iter().all(PlanSide::is_kept)
    }

    /// Whether the two plans ask for the same numbers from cards of the same values.
    pub(super) fn reads_like(&self, other: &Self, round: &Round) -> bool {
        let words = |plan: &Self| {
            let mut sides = plan.sides.each_ref().map(|side| {
                let mut cards: Vec<_> = values_at(&side.places, round).collect();
                cards.sort();
                (side.value, cards)
            });
            sides.sort();
            (plan.operator, sides)
        };
        words(self) == words(other)
    }

    pub(super) fn text(&self, round: &Round, language: Language) -> String {
        if self.is_ready() {
            return say!(language, "hint-last-step", step = self.last_step().pretty());
        }
        let mut sides = self.sides.each_ref();
        sides.sort_by_key(|side| !side.is_kept());
        let [first, second] = sides.map(|side| side.text(round, language));
        say!(language, "two-sentences", first = first, second = second)
    }
}

fn values_at(places: &[usize], round: &Round) -> impl Iterator<Item = Number> {
    places.iter().filter_map(|&place| Some(round.card(place)?.value))
}

/// `Make 6 from the 8, the 6 and the 3.`
pub fn make_from(value: Number, places: &[usize], round: &Round, language: Language) -> String {
    let name = |card: Number| say!(language, "hint-card", card = card.pretty());
    let mut cards: Vec<_> = values_at(places, round).map(name).collect();
    let last = cards.pop().unwrap_or_default();
    let cards = cards.join(&say!(language, "check-list-comma"));
    say!(language, "hint-make", value = value.pretty(), cards = cards, last = last)
}
