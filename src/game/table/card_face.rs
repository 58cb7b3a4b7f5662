//! How one card looks: its paper, its number or stacked fraction, its picture, and the formula that made it.

use bevy::prelude::*;

use super::card_picture::{Suit, portrait, spawn_bars, spawn_pips};
use super::layout::{ShowTable, floating, tag};
use crate::game::frame::Phase;
use crate::game::ui::{TextStyle, Textures, prelude::*, width_in_ems};
use crate::play::{Card, view::Deck, view::Finish};
use crate::rules::Node as Part;

/// Two lines of this size fit the shortest card that is wide enough for them.
const LARGEST_FRACTION: f32 = 80.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, show_looks.after(ShowTable).in_set(Phase::Show));
}

/// All that can change on a face.
#[derive(Component, Default, PartialEq)]
pub struct FaceLook {
    pub finish: Finish,
    pub badge: String,
    pub ringed: bool,
}

#[derive(Component, Clone, Copy)]
enum FacePart {
    Shadow(Vec2),
    Paper,
    Rim,
    Formula,
    /// On the top edge.
    Badge,
    /// On the bottom edge of a golden card.
    Points,
}

pub struct Face<'a> {
    pub theme: &'a Theme,
    pub card: &'a Card,
    pub size: Vec2,
    /// Only a dealt card shows it.
    pub suit: Option<Suit>,
    pub deck: Deck,
}

impl Face<'_> {
    pub fn spawn(&self, commands: &mut Commands) -> Entity {
        let textures = &self.theme.textures;
        let picture =
            |image: &Handle<Image>| ImageNode::new(image.clone()).with_mode(NodeImageMode::Stretch);
        let frame = floating(self.size, self.size.x * 0.12);
        let sheet = Node { border_radius: frame.border_radius, ..covering() };
        let mut face = commands.spawn((FaceLook::default(), frame));
        face.with_children(|face| {
            face.spawn((FacePart::Shadow(self.size), covering(), picture(&textures.blur)));
            face.spawn((FacePart::Paper, sheet.clone(), picture(&textures.card)));
            face.spawn((FacePart::Rim, sheet));
            if self.card.value.is_whole() {
                self.write_whole(face);
            } else {
                self.write_fraction(face);
            }
            if matches!(self.card.formula.0, Part::Join(..)) {
                self.write_formula(face);
            }
            self.pin_badges(face);
        });
        face.id()
    }

    fn ink(&self, size: f32) -> TextStyle {
        self.theme.body().bold().coloured(self.theme.palette.ink).at_most(size)
    }

    /// Across the card, between two shares of its height.
    fn band(&self, from: f32, to: f32) -> Node {
        Node { top: px(self.size.y * from), bottom: px(self.size.y * (1.0 - to)), ..covering() }
    }

    fn write_whole(&self, face: &mut Parent) {
        let count = u32::try_from(self.card.value.numerator()).unwrap_or(0);
        let suit = self.suit.filter(|_| matches!(self.card.formula.0, Part::Card(_)));
        let ranked = suit.filter(|_| self.deck == Deck::Playing);
        let court = ranked.filter(|_| (11..=13).contains(&count));
        let most_pips = if self.deck == Deck::Counting { 20 } else { 10 };
        let number =
            |size: f32| text(&self.card.value.pretty(), self.ink(size).within(self.size.x * 0.86));
        if court.is_none() && !(1..=most_pips).contains(&count) {
            face.spawn(number(self.size.x * 0.6));
            return;
        }
        let size = self.size.x * 0.54;
        face.spawn((self.band(0.07, 0.51), children![number(size)]));
        if let Some(suit) = court {
            face.spawn((self.band(0.5, 1.0), children![portrait(count, suit, self.size.y * 0.5)]));
        } else {
            let end = if suit.is_some() { 0.93 } else { 0.85 };
            let room = self.size * vec2(0.86, end - 0.51);
            face.spawn(self.band(0.51, end))
                .with_children(|band| spawn_pips(band, self.theme, count, suit, room));
        }
        if let Some(suit) = ranked {
            self.write_rank(face, count, suit);
        }
    }

    fn write_rank(&self, face: &mut Parent, rank: u32, suit: Suit) {
        let letter = match rank {
            1 => "A",
            11 => "J",
            12 => "Q",
            13 => "K",
            _ => return,
        };
        let style = self.ink(self.size.x * 0.135).coloured(suit.ink(self.theme));
        let near = px(self.size.x * 0.05);
        let node =
            Node { left: near, top: near, right: Val::Auto, bottom: Val::Auto, ..covering() };
        face.spawn((
            node,
            children![text(letter, style), suit.pip(suit.ink(self.theme), style.size * 0.7)],
        ));
    }

    fn write_fraction(&self, face: &mut Parent) {
        let value = self.card.value;
        let room = self.size.x * 0.86;
        let bars = self.size * vec2(0.8, 0.06);
        face.spawn(self.band(0.76, 0.85))
            .with_children(|band| spawn_bars(band, self.theme, value, bars));
        let sign = if value.is_negative() { "−" } else { "" };
        let above = value.numerator().unsigned_abs().to_string();
        let below = value.denominator().to_string();
        let longer = if above.len() > below.len() { &above } else { &below };
        let largest = self.ink((self.size.x * 0.38).min(LARGEST_FRACTION)).within(room);
        let style = self.ink(largest.size_for(&format!("{sign}{longer}")));
        let length = style.size * (width_in_ems(longer) + 0.2).max(1.05);
        let thickness = style.size / 12.0;
        let bar = rounded(length, thickness.max(1.0), thickness);
        let bar = (bar, BackgroundColor(self.theme.palette.ink));
        let stack = (column(0.0), children![text(&above, style), bar, text(&below, style)]);
        let node = Node { bottom: px(self.size.y * 0.105), ..row(2.0) };
        face.spawn((node, children![text(sign, style), stack]));
    }

    fn write_formula(&self, face: &mut Parent) {
        let spaced = self.card.formula.pretty();
        // The corners are left to the signs of a drag.
        let room = self.size.x * 0.76;
        let size = self.size.x.min(220.0) * 0.11;
        let style = self.ink(size).coloured(self.theme.palette.muted_ink).regular();
        let is_long = width_in_ems(&spaced) * style.size > room;
        let formula = if is_long { spaced.replace(' ', "") } else { spaced };
        let node = Node { top: Val::Auto, bottom: px(self.size.y * 0.04), ..covering() };
        face.spawn((FacePart::Formula, node, children![text(&formula, style.within(room))]));
    }

    fn pin_badges(&self, face: &mut Parent) {
        let theme = self.theme;
        let palette = self.theme.palette;
        let badge = text(
            "",
            theme
                .small()
                .bold()
                .at_most(theme.by_text_size(15.0, 17.0))
                .coloured(palette.on_accent),
        );
        let on_top = Node { top: px(-8), ..tag(12.0, 3.0) };
        face.spawn((FacePart::Badge, badge, on_top, BackgroundColor(palette.accent)));
        let points = text("", theme.heading().at_most(24.0).coloured(palette.accent_ink));
        let below = Node { bottom: px(-20), ..tag(26.0, 6.5) };
        face.spawn((FacePart::Points, points, below, BackgroundColor(palette.panel)));
    }
}

fn show_looks(
    mut commands: Commands,
    theme: Res<Theme>,
    faces: Query<(Entity, &FaceLook, &Children), Changed<FaceLook>>,
    mut parts: Query<(Entity, &FacePart, &mut Node, &mut BorderColor)>,
    (mut pictures, mut texts): (Query<&mut ImageNode>, Query<&mut Text>),
) {
    let palette = theme.palette;
    for (face, &FaceLook { finish, ref badge, ringed }, children) in &faces {
        if ringed {
            commands.entity(face).insert(theme.focus_ring());
        } else {
            commands.entity(face).remove::<Outline>();
        }
        let golden = finish == Finish::Golden;
        let rimmed = !matches!(finish, Finish::Plain | Finish::Carried | Finish::Golden);
        let mark = if finish == Finish::Kept { palette.aside } else { palette.accent };
        let mut found = parts.iter_many_mut(children);
        while let Some((entity, &part, mut node, mut border)) = found.fetch_next() {
            let mut tint =
                |colour| _ = pictures.get_mut(entity).map(|mut picture| picture.color = colour);
            match part {
                FacePart::Shadow(size) => {
                    let (colour, spread, drop) = match finish {
                        Finish::Golden => (palette.accent.with_alpha(0.6), 2.4, 0.0),
                        Finish::Lit => (palette.accent.with_alpha(0.8), 1.4, 0.0),
                        Finish::Picked => (palette.shadow, 1.2, 24.0),
                        _ => (palette.shadow, 1.0, 12.0),
                    };
                    let reach = size * Textures::BLUR_REACH * spread;
                    node.left = px(-reach.x);
                    node.right = px(-reach.x);
                    node.top = px(drop - reach.y);
                    node.bottom = px(-drop - reach.y);
                    // Most of a shadow lies hidden, and a software renderer would still draw it all.
                    if matches!(finish, Finish::Plain | Finish::Kept | Finish::Aimed) {
                        node.left = px(-reach.x * 0.7);
                        node.right = px(-reach.x * 0.7);
                        node.top = px(size.y - 100.0);
                        node.bottom = px(-30);
                    }
                    tint(colour);
                }
                FacePart::Paper => {
                    // It stops just short of a rim, or its pale edge would show round that.
                    node.margin = px(if rimmed { 1.5 } else { 0.0 }).all();
                    tint(if golden { palette.accent } else { Color::WHITE });
                }
                FacePart::Rim => {
                    node.border = px(if rimmed { 6.0 } else { 1.5 }).all();
                    *border = BorderColor::all(if rimmed { mark } else { palette.faint });
                    show(&mut node, rimmed || (!golden && palette.edge != Color::NONE));
                }
                // The last card's formula is written large, under the table.
                FacePart::Formula => show(&mut node, !golden),
                FacePart::Badge | FacePart::Points => {
                    let is_its_turn =
                        golden == matches!(part, FacePart::Points) && !badge.is_empty();
                    show(&mut node, is_its_turn);
                    if matches!(part, FacePart::Badge) {
                        commands.entity(entity).insert(BackgroundColor(mark));
                    }
                    if let Ok(mut text) = texts.get_mut(entity) {
                        set_text(&mut text, if is_its_turn { badge } else { "" });
                    }
                }
            }
        }
    }
}
