//! A pattern is a shape of way that the Journey teaches, with words on how to spot it.

use super::shapes::shrinks_a_picture;
use crate::rules::{Hand, Number, Operator, Rules, Step};
use crate::solver::{Technique, Way, method_of, solve, ways_by_effort};
use crate::text::{Language, say};

/// A way this much harder than the easiest is found nearly as often.
const AS_EASY: f64 = 0.3;

#[derive(Debug)]
pub struct Pattern {
    /// In message ids.
    pub name: &'static str,
    /// The last step of a typical hand, and its target.
    pub sketch: (Term, Operator, Term, u32),
    /// If it brings a new sign or a new kind of number: the step that shows it.
    pub(super) first_sight: Option<&'static str>,
    /// A way of any other technique rests on some other pattern as well.
    pub(super) techniques: &'static [Technique],
    /// Whether a way is one to teach it by.
    pub(super) shape: fn(&Way) -> bool,
    /// Whether a player's way has its idea, however they went about the rest.
    pub(super) idea: fn(&Way) -> bool,
}

/// One number of a sketch.
#[derive(Clone, Copy, Debug)]
pub enum Term {
    Kept(&'static str),
    Made(&'static str),
}

impl Pattern {
    pub fn title(&self, language: Language) -> String {
        say!(language, format!("pattern-{}", self.name))
    }

    /// It holds for any hand, so it has no numbers but the idea's own and the target.
    pub fn how_to_spot(&self, target: Number, language: Language) -> String {
        say!(language, format!("pattern-{}-spot", self.name), target = target.pretty())
    }

    /// The method, with the numbers of a way in this pattern's shape.
    pub fn worked(&self, way: &Way, language: Language) -> Option<String> {
        let (made, other) = made_and_other(way)?;
        let add = |sum: Number, card| sum.combine(Operator::Add, card);
        let all = way.cards().into_iter().try_fold(Number::whole(0), add)?;
        Some(say!(
            language,
            format!("pattern-{}-worked", self.name),
            target = way.value.pretty(),
            made = made.value.pretty(),
            how = made.formula()?.pretty(),
            other = other.value.pretty(),
            other_how = other.formula()?.pretty(),
            key = key_step(way)?.question(),
            all = all.pretty(),
            over = all.combine(Operator::Subtract, way.value)?.pretty(),
        ))
    }

    pub fn is_used_by(&self, way: &Way) -> bool {
        (self.idea)(way)
    }

    fn fits(&self, way: &Way) -> bool {
        (self.shape)(way) && self.techniques.contains(&Technique::of_way(way))
    }

    /// The way to teach on this hand, if the hand calls for the pattern: the way is one of the
    /// easiest, but for the order of its steps.
    pub fn way_for(&self, hand: Hand, rules: &Rules) -> Option<Way> {
        let ways = ways_by_effort(&hand.values(), rules);
        let easiest =
            ways.first().filter(|way| self.techniques.contains(&Technique::of_way(way)))?;
        let solutions = solve(hand, rules);
        let method = |way: &Way| method_of(&way.formula()?, &solutions);
        let easy = ways.iter().take_while(|way| way.effort() <= easiest.effort() + AS_EASY);
        let easy: Vec<_> = easy.map(method).collect();
        ways.iter().find(|way| self.fits(way) && easy.contains(&method(way))).cloned()
    }
}

/// The two numbers of the last step. The other is the card that is kept, or else the smaller part.
fn made_and_other(way: &Way) -> Option<(&Way, &Way)> {
    let join = way.join()?;
    let (left, right) = (&join.left, &join.right);
    let is_turned = match (left.is_card(), right.is_card()) {
        (true, false) => true,
        (false, false) => join.operator.commutes() && left.value < right.value,
        (_, true) => false,
    };
    Some(if is_turned { (right, left) } else { (left, right) })
}

/// The step that a way turns on: its first fraction, or else the picture card that it shrinks.
fn key_step(way: &Way) -> Option<Step> {
    let parts = way.parts();
    let fraction = parts.iter().find(|part| !part.value.is_whole());
    let shrunk = parts.iter().find(|part| shrinks_a_picture(part));
    fraction.or(shrunk).unwrap_or(&way).last_step()
}
