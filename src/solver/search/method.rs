//! When two solutions are one: when the same core is left once the spare cards are taken out.
//!
//! A formula is read as nested sums and products of positive values, whose members have no order.
//! Members are spare when they are worth 0 together in a sum, or 1 together in a product.

use super::{
    part::{Id, Part, Shape},
    value::Value,
};
use crate::rules::{Hand, Operator};

/// A 64-bit hash of a solution's core.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Method(u64);

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Card,
    Sum,
    Product,
}

impl Kind {
    fn of(operator: Operator) -> Self {
        if operator.is_additive() { Self::Sum } else { Self::Product }
    }

    fn is_neutral(self, value: impl Value) -> bool {
        if self == Self::Sum { value.is_zero() } else { value.is_one() }
    }

    fn operator(self, inverted: bool) -> Operator {
        match (self, inverted) {
            (Self::Sum, false) => Operator::Add,
            (Self::Sum, true) => Operator::Subtract,
            (_, false) => Operator::Multiply,
            (_, true) => Operator::Divide,
        }
    }
}

/// A term of a sum, or a factor of a product.
#[derive(Clone, Copy)]
struct Member<V> {
    part: Id,
    /// Never negative.
    value: V,
    /// Subtracted, or divided by.
    inverted: bool,
    /// How many cards its core has.
    cards: u32,
    hash: u64,
}

impl<V> Member<V> {
    fn card(part: Id, card: u32, value: V, inverted: bool) -> Self {
        Self { part, value, inverted, cards: 1, hash: mix(card.into()) }
    }
}

/// Tells the methods of formulas. It is only working space, kept to save allocations.
pub struct Methods<V> {
    members: Vec<Member<V>>,
}

impl<V: Value> Methods<V> {
    pub fn new() -> Self {
        Self { members: Vec::with_capacity(Hand::MOST_CARDS) }
    }

    pub fn of(&mut self, parts: &[Part<V>], id: Id) -> Method {
        self.members.clear();
        let kind = self.push_core(parts, id);
        Method(hash(kind, &self.members))
    }

    /// Pushes the members of the part's core, and tells what they make up.
    fn push_core(&mut self, parts: &[Part<V>], id: Id) -> Kind {
        let Part { value, shape } = parts[id as usize];
        let kind = match shape {
            Shape::Card(card) => {
                self.members.push(Member::card(id, card, value, false));
                return Kind::Card;
            }
            Shape::Join(_, operator, _) => Kind::of(operator),
        };
        let start = self.members.len();
        self.push_members(parts, id, kind, kind == Kind::Sum && value.is_negative());
        if let Some(only) = self.drop_spares(start, kind) {
            self.members.truncate(start);
            return self.push_core(parts, only);
        }
        kind
    }

    /// Pushes the part as members of a sum or a product, opening up whatever is of that same kind.
    #[inline(always)]
    fn push_members(&mut self, parts: &[Part<V>], id: Id, kind: Kind, inverted: bool) {
        let Part { value, shape } = parts[id as usize];
        match shape {
            Shape::Card(card) => {
                let inverted = inverted && !kind.is_neutral(value);
                self.members.push(Member::card(id, card, value, inverted));
            }
            Shape::Join(left, operator, right) if Kind::of(operator) == kind => {
                self.push_operands(parts, left, operator, right, inverted);
            }
            Shape::Join(..) => self.push_nested(parts, id, kind, inverted),
        }
    }

    fn push_operands(
        &mut self,
        parts: &[Part<V>],
        left: Id,
        operator: Operator,
        right: Id,
        inverted: bool,
    ) {
        self.push_members(parts, left, Kind::of(operator), inverted);
        self.push_members(parts, right, Kind::of(operator), inverted == operator.commutes());
    }

    /// Pushes a product that is a term, or a sum that is a factor. Its core may yet be of `kind`.
    #[inline(never)]
    fn push_nested(&mut self, parts: &[Part<V>], id: Id, kind: Kind, inverted: bool) {
        let value = parts[id as usize].value;
        let inverted = inverted != (kind == Kind::Sum && value.is_negative());
        let (value, start) = (value.abs(), self.members.len());
        let (core, neutral) = (self.push_core(parts, id), kind.is_neutral(value));
        let inner = &mut self.members[start..];
        if core == kind && !neutral {
            inner.iter_mut().for_each(|member| member.inverted ^= inverted);
        } else {
            let (cards, hash) = (inner.iter().map(|member| member.cards).sum(), hash(core, inner));
            inner[0] = Member { part: id, value, inverted: inverted && !neutral, cards, hash };
            self.members.truncate(start + 1);
        }
    }

    /// Drops the spare members from `start` on. If just one part is left as it stands, returns it.
    fn drop_spares(&mut self, start: usize, kind: Kind) -> Option<Id> {
        let zeros = self.members[start..]
            .iter()
            .filter(|member| kind == Kind::Product && member.value.is_zero());
        if let Some(zero) = zeros.min_by_key(|member| (member.cards, member.hash)) {
            return Some(zero.part);
        }
        while let Some(group) = smallest_spare_group(kind, &self.members[start..]) {
            for place in places(group) {
                self.members.swap_remove(start + place);
            }
        }
        match self.members[start..] {
            [only] if !only.inverted => Some(only.part),
            _ => None,
        }
    }
}

/// The spare group of fewest cards, as a bit for each member. It is never all of them.
fn smallest_spare_group<V: Value>(kind: Kind, members: &[Member<V>]) -> Option<u32> {
    // Most often it is clear at a glance that nothing cancels.
    let is_plain =
        |member: &Member<V>| members.len() == 2 || !member.inverted && member.value.is_whole();
    if members.iter().all(|member| is_plain(member) && !kind.is_neutral(member.value)) {
        return None;
    }
    let size = |group: &u32| {
        let group = places(*group).map(|place| &members[place]);
        group.fold((0, 0u64), |(cards, hash), member| {
            (cards + member.cards, hash.wrapping_add(member.hash))
        })
    };
    (1..(1 << members.len()) - 1).filter(|&group| is_spare(kind, members, group)).min_by_key(size)
}

fn is_spare<V: Value>(kind: Kind, members: &[Member<V>], group: u32) -> bool {
    let mut group = places(group).map(|place| &members[place]);
    let total = group.next().and_then(|first| {
        group.try_fold(first.value, |total, member| {
            total.combine(kind.operator(member.inverted != first.inverted), member.value)
        })
    });
    total.is_some_and(|total| kind.is_neutral(total))
}

/// From the highest down, so that removing one moves none of the rest.
fn places(mut group: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = group.checked_ilog2()?;
        group ^= 1 << place;
        Some(place as usize)
    })
}

fn hash<V>(kind: Kind, members: &[Member<V>]) -> u64 {
    let mut sides = [0u64; 2];
    for member in members {
        let side = &mut sides[usize::from(member.inverted)];
        *side = side.wrapping_add(member.hash);
    }
    let [plain, inverted] = sides;
    match kind {
        Kind::Card => plain,
        // The larger side is the one added, so only a sum worth 0 could be read both ways.
        Kind::Sum => mix(mix(plain).wrapping_add(mix(inverted))),
        Kind::Product => mix(mix(plain).wrapping_add(inverted).rotate_left(32)),
    }
}

/// The output function of SplitMix64.
fn mix(bits: u64) -> u64 {
    let bits = bits.wrapping_add(0x9E37_79B9_7F4A_7C15);
    let bits = (bits ^ bits >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ bits >> 31
}
