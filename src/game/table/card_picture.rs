//! What a card shows under its number: pips to count, a portrait, or a fraction's bars.

use bevy::prelude::*;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};

use crate::game::ui::{Art, prelude::*, tinted_art};
use crate::rules::{Hand, Number};

/// Past this, a fraction's pieces would be too thin to count.
const MOST_PIECES: i128 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Suit {
    Spade,
    Heart,
    Club,
    Diamond,
}

impl Suit {
    const ALL: [Self; 4] = [Self::Spade, Self::Heart, Self::Club, Self::Diamond];

    fn name(self) -> &'static str {
        ["spade", "heart", "club", "diamond"][self as usize]
    }

    pub fn ink(self, theme: &Theme) -> Color {
        match self {
            Self::Spade | Self::Club => theme.palette.ink,
            Self::Heart | Self::Diamond => theme.palette.red_ink,
        }
    }

    pub fn pip(self, ink: Color, side: f32) -> impl Bundle + use<> {
        tinted_art(&format!("pips/{}", self.name()), side, ink)
    }
}

/// A suit for each card, as if the hand came from one deck: equal ranks get different suits.
pub fn suits_of(hand: Hand, deal: i64) -> Vec<Suit> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(deal.cast_unsigned());
    let mut dealt: Vec<(u32, Suit)> = Vec::new();
    for &rank in hand.cards() {
        let left = Suit::ALL.into_iter().filter(|&suit| !dealt.contains(&(rank, suit)));
        dealt.push((rank, left.choose(&mut random).unwrap_or(Suit::Spade)));
    }
    dealt.into_iter().map(|(_, suit)| suit).collect()
}

/// In even rows of up to five, within `room`. A card with no suit has dots.
pub fn spawn_pips(parent: &mut Parent, theme: &Theme, count: u32, suit: Option<Suit>, room: Vec2) {
    let rows = if count > 3 { count.div_ceil(5).max(2) } else { 1 };
    let across = if count > 10 { 5 } else { count.div_ceil(rows) };
    let pitch = (room / uvec2(across.max(4), rows.max(2)).as_vec2()).min_element().floor();
    let gap = (pitch * 0.14).round();
    parent.spawn((column(gap), Unspoken)).with_children(|block| {
        for first in (0..count).step_by(across as usize) {
            let mut line = block.spawn(row(gap));
            for _ in first..count.min(first + across) {
                match suit {
                    Some(suit) => line.with_child(suit.pip(suit.ink(theme), pitch - gap)),
                    None => line.with_child(tinted_art(
                        "pips/dot",
                        pitch - gap,
                        theme.palette.muted_ink,
                    )),
                };
            }
        }
    });
}

/// For a rank from 11 to 13.
pub fn portrait(rank: u32, suit: Suit, height: f32) -> impl Bundle {
    let who = ["jack", "queen", "king"][rank as usize - 11];
    let node = rounded((height * 1.2).round(), height.round(), 0.0);
    (Art::new(format!("courts/{who}-{}", suit.name())), node)
}

/// A bar for each whole, with the fraction's pieces filled in. Not every fraction can be drawn.
pub fn spawn_bars(parent: &mut Parent, theme: &Theme, value: Number, room: Vec2) {
    let (pieces, in_a_whole) = (value.numerator(), value.denominator());
    if !(1..=MOST_PIECES).contains(&pieces) || in_a_whole > MOST_PIECES / 2 {
        return;
    }
    let palette = theme.palette;
    let wholes = (pieces + in_a_whole - 1) / in_a_whole;
    let width = (room.x / wholes as f32 - 2.0) / in_a_whole as f32;
    parent.spawn((row(2.0), Unspoken)).with_children(|bars| {
        for whole in 0..wholes {
            let rim = Node { border: px(1.5).all(), ..row(0.0) };
            let mut bar = bars.spawn((rim, BorderColor::all(palette.ink)));
            for part in 0..in_a_whole {
                let is_filled = whole * in_a_whole + part < pieces;
                let fill = BackgroundColor(if is_filled { palette.aside } else { Color::NONE });
                let border = px(if part > 0 { 1.5 } else { 0.0 }).left();
                let node = Node { border, ..rounded(width.max(2.0), room.y, 0.0) };
                bar.with_child((node, fill, BorderColor::all(palette.muted_ink)));
            }
        }
    });
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn suits_vary_from_deal_to_deal_and_no_card_is_dealt_twice() {
        let deals: HashSet<_> =
            (0..200).map(|deal| suits_of("7 7 K 7".parse().unwrap(), deal)).collect();
        assert!(deals.len() > 50);
        assert!(deals.iter().all(|suits| HashSet::from([suits[0], suits[1], suits[3]]).len() == 3));
    }
}
