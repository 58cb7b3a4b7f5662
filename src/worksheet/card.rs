//! Draws a hand as a row of playing cards.

use krilla::geom::PathBuilder;

use super::canvas::{Area, Canvas, Ink, Style};
use super::{Order, RatedHand};
use crate::rules::Hand;

/// The right half of a suit, from top to bottom in a square from −1 to 1: the height at which it
/// starts, then curves of two handles and an end each. The left half mirrors it.
struct Suit {
    start: f32,
    curves: &'static [[f32; 6]],
    is_red: bool,
}

const STEM: [[f32; 6]; 2] = [[0.12, 0.65, 0.2, 0.85, 0.36, 1.0], [0.36, 1.0, 0.0, 1.0, 0.0, 1.0]];
const SUITS: [Suit; 4] = [
    Suit {
        start: -1.0,
        curves: &[
            [0.3, -0.5, 0.9, -0.25, 0.9, 0.22],
            [0.9, 0.7, 0.3, 0.78, 0.09, 0.38],
            STEM[0],
            STEM[1],
        ],
        is_red: false,
    },
    Suit {
        start: -0.45,
        curves: &[[0.15, -1.05, 0.9, -1.0, 0.9, -0.35], [0.9, 0.15, 0.3, 0.45, 0.0, 0.95]],
        is_red: true,
    },
    Suit {
        start: -1.0,
        curves: &[
            [0.45, -1.0, 0.58, -0.5, 0.26, -0.17],
            [0.65, -0.36, 0.97, -0.1, 0.97, 0.24],
            [0.97, 0.72, 0.3, 0.84, 0.09, 0.34],
            STEM[0],
            STEM[1],
        ],
        is_red: false,
    },
    Suit {
        start: -1.0,
        curves: &[[0.2, -0.65, 0.5, -0.28, 0.78, 0.0], [0.5, 0.28, 0.2, 0.65, 0.0, 1.0]],
        is_red: true,
    },
];

const GAP: f32 = 6.0;
const WIDTH_TO_HEIGHT: f32 = 0.72;

/// Centres the cards in `area`, as large as fit. With `faces`, 1 and 11 to 13 are marked A, J, Q, K.
pub fn draw_hand(canvas: &mut Canvas, hand: Hand, area: Area, faces: bool, first_suit: usize) {
    let count = hand.cards().len() as f32;
    let widest = (area.width - GAP * (count - 1.0)) / count;
    let height = area.height.min(widest / WIDTH_TO_HEIGHT);
    let is_long = hand.cards().iter().any(|&card| card > 999);
    let width = if is_long { widest.min(height) } else { height * WIDTH_TO_HEIGHT };
    let (middle, level) = area.middle();
    let left = middle - (count * (width + GAP) - GAP) / 2.0;
    // One size for the whole hand, so that no card looks more important than another.
    let fitted = |style, card: &u32| canvas.press.fitted(&card.to_string(), style, width * 0.8);
    let style = hand.cards().iter().fold(Style::bold(height * 0.44).centred(), fitted);
    for (place, &value) in hand.cards().iter().enumerate() {
        let (card, suit) = (Area::sized(width, height), (first_suit + place) % SUITS.len());
        let corner = (left + place as f32 * (width + GAP), level - height / 2.0);
        let name = format!("card {value} {suit} {faces} {card:?} {}", style.size);
        canvas.stamp(name, corner, |canvas| {
            canvas.rounded(card, height * 0.09, Some(Ink::WHITE), Some((Ink::BLACK, 0.9)));
            canvas.text_level_with(&value.to_string(), width / 2.0, height / 2.0, style);
            draw_corners(canvas, card, &SUITS[suit], face(value).filter(|_| faces));
        });
    }
}

/// Whether these hands come from a full deck, and so have aces and picture cards.
pub fn has_faces(order: &Order, puzzles: &[RatedHand]) -> bool {
    let highest = puzzles.iter().flat_map(|puzzle| puzzle.hand.cards()).max();
    match order.own_hands {
        Some(_) => highest.is_some_and(|highest| (11..=13).contains(highest)),
        None => *order.rules.range().end() == 13,
    }
}

fn face(value: u32) -> Option<&'static str> {
    [(1, "A"), (11, "J"), (12, "Q"), (13, "K")]
        .into_iter()
        .find_map(|(number, face)| (number == value).then_some(face))
}

fn draw_corners(canvas: &mut Canvas, card: Area, suit: &Suit, face: Option<&str>) {
    let (inset, radius) = (card.height * 0.145, card.height * 0.072);
    draw_suit(canvas, suit, (card.left + inset, card.top + inset), radius);
    draw_suit(canvas, suit, (card.right() - inset, card.bottom() - inset), -radius);
    if let Some(face) = face {
        let style = Style::bold(card.height * 0.17).centred().soft();
        canvas.text_level_with(face, card.right() - inset, card.top + inset, style);
    }
}

/// A negative radius turns the suit upside down. Red suits are hollow.
fn draw_suit(canvas: &mut Canvas, suit: &Suit, (x, y): (f32, f32), radius: f32) {
    let mut path = PathBuilder::new();
    for across in [radius, -radius] {
        path.move_to(x, y + suit.start * radius);
        for curve in suit.curves {
            let [(x1, y1), (x2, y2), (x3, y3)] =
                [0, 2, 4].map(|at| (x + curve[at] * across, y + curve[at + 1] * radius));
            path.cubic_to(x1, y1, x2, y2, x3, y3);
        }
    }
    // The pen on a black suit hides the seam between its halves.
    let (fill, pen) = if suit.is_red { (None, 0.6) } else { (Some(Ink::BLACK), 0.2) };
    canvas.shape(path, fill, Some((Ink::BLACK, pen)));
}
