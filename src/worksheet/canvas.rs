//! Drawing on a page: text that can be measured, lines and shapes, all in points from the top left.

use std::collections::HashMap;

use krilla::color::luma;
use krilla::geom::{PathBuilder, Point};
use krilla::paint::{Fill, Stroke};
use krilla::text::{GlyphId, KrillaGlyph};
use krilla::{Document, page::PageSettings, surface::Surface};
use skrifa::instance::{LocationRef, Size};
use skrifa::{FontRef, MetadataProvider};

use super::Paper;
use crate::text::{Font, Language, Weight};

/// Wide enough for any printer, and for a hole punch to miss the writing.
pub const MARGIN: f32 = 42.0;

/// A grey, from 0 for black. The pages use nothing else, so a photocopy loses nothing.
#[derive(Clone, Copy)]
pub struct Ink(u8);

impl Ink {
    pub const BLACK: Self = Self(0);
    pub const SOFT: Self = Self(85);
    pub const LINE: Self = Self(165);
    pub const TINT: Self = Self(240);
    pub const WHITE: Self = Self(255);
}

#[derive(Clone, Copy)]
pub struct Style {
    pub size: f32,
    pub weight: Weight,
    pub ink: Ink,
    /// How much of the text lies left of its point: 0, a half, or all.
    anchor: f32,
}

impl Style {
    pub const fn regular(size: f32) -> Self {
        Self { size, weight: Weight::Regular, ink: Ink::BLACK, anchor: 0.0 }
    }

    pub const fn bold(size: f32) -> Self {
        Self { weight: Weight::Bold, ..Self::regular(size) }
    }

    pub const fn in_ink(self, ink: Ink) -> Self {
        Self { ink, ..self }
    }

    pub const fn centred(self) -> Self {
        Self { anchor: 0.5, ..self }
    }

    pub const fn flush_right(self) -> Self {
        Self { anchor: 1.0, ..self }
    }
}

#[derive(Clone, Copy)]
pub struct Area {
    pub left: f32,
    pub top: f32,
    pub width: f32,
    pub height: f32,
}

impl Area {
    pub fn right(self) -> f32 {
        self.left + self.width
    }

    pub fn bottom(self) -> f32 {
        self.top + self.height
    }

    pub fn middle(self) -> (f32, f32) {
        (self.left + self.width / 2.0, self.top + self.height / 2.0)
    }
}

/// The paper and the fonts of one document.
pub struct Press {
    /// The page inside its margins.
    pub body: Area,
    page: PageSettings,
    language: Language,
    fonts: HashMap<Font, (krilla::text::Font, FontRef<'static>)>,
}

impl Press {
    /// `None` only if a bundled font is damaged.
    pub fn new(paper: Paper, language: Language) -> Option<Self> {
        let (width, height) = match paper {
            Paper::A4 => (595.276, 841.89),
            Paper::Letter => (612.0, 792.0),
        };
        let mut fonts = HashMap::new();
        for language in Language::ALL {
            for font in [Weight::Regular, Weight::Bold].map(|weight| Font { language, weight }) {
                let embedded = krilla::text::Font::new(font.bytes().into(), 0)?;
                fonts.insert(font, (embedded, FontRef::new(font.bytes()).ok()?));
            }
        }
        let body = Area {
            left: MARGIN,
            top: MARGIN,
            width: width - 2.0 * MARGIN,
            height: height - 2.0 * MARGIN,
        };
        Some(Self { body, page: PageSettings::from_wh(width, height)?, language, fonts })
    }

    pub fn add_page(&self, document: &mut Document, draw: impl FnOnce(&mut Canvas)) {
        let mut page = document.start_page_with(self.page.clone());
        draw(&mut Canvas { surface: page.surface(), press: self });
    }

    /// One glyph a character: the languages here need no more shaping than that.
    fn set(&self, text: &str, weight: Weight) -> (&krilla::text::Font, Vec<KrillaGlyph>) {
        let (embedded, font) = &self.fonts[&Font::for_text(text, self.language, weight)];
        let (charmap, metrics) =
            (font.charmap(), font.glyph_metrics(Size::unscaled(), LocationRef::default()));
        let glyphs = text.char_indices().map(|(at, sign)| {
            let glyph = charmap.map(sign).unwrap_or_default();
            let advance =
                metrics.advance_width(glyph).unwrap_or_default() / embedded.units_per_em();
            KrillaGlyph::new(
                GlyphId::new(glyph.to_u32()),
                advance,
                0.0,
                0.0,
                0.0,
                at..at + sign.len_utf8(),
                None,
            )
        });
        (embedded, glyphs.collect())
    }

    pub fn width(&self, text: &str, style: Style) -> f32 {
        width_in_ems(&self.set(text, style.weight).1) * style.size
    }

    /// `style`, made smaller if `text` would be wider than `room`.
    pub fn fitted(&self, text: &str, style: Style, room: f32) -> Style {
        Style { size: style.size * (room / self.width(text, style)).min(1.0), ..style }
    }

    /// Breaks after spaces and Chinese stops.
    pub fn wrap(&self, text: &str, style: Style, room: f32) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split_inclusive([' ', '，', '。']) {
            match lines.last_mut() {
                Some(line) if self.width(&format!("{line}{}", word.trim_end()), style) <= room => {
                    *line += word
                }
                _ => lines.push(word.to_owned()),
            }
        }
        lines
    }
}

fn width_in_ems(glyphs: &[KrillaGlyph]) -> f32 {
    glyphs.iter().map(|glyph| glyph.x_advance).sum()
}

pub struct Canvas<'a> {
    surface: Surface<'a>,
    pub press: &'a Press,
}

impl Canvas<'_> {
    /// Writes on the baseline `y`, and returns the width.
    pub fn text(&mut self, text: &str, x: f32, y: f32, style: Style) -> f32 {
        let (font, glyphs) = self.press.set(text, style.weight);
        let width = width_in_ems(&glyphs) * style.size;
        self.take_up(Some(style.ink), None);
        let start = Point::from_xy(x - width * style.anchor, y);
        self.surface.draw_glyphs(start, &glyphs, font.clone(), text, style.size, false);
        width
    }

    /// Writes with the middle of the digits at `y`.
    pub fn text_level_with(&mut self, text: &str, x: f32, y: f32, style: Style) {
        self.text(text, x, y + 0.364 * style.size, style);
    }

    pub fn rule(&mut self, from: f32, to: f32, y: f32, pen: (Ink, f32)) {
        let mut path = PathBuilder::new();
        path.move_to(from, y);
        path.line_to(to, y);
        self.shape(path, None, Some(pen));
    }

    pub fn rounded(&mut self, area: Area, radius: f32, fill: Option<Ink>, pen: Option<(Ink, f32)>) {
        // How far from the corner a Bézier curve's handles end, to make a quarter circle.
        let handle = radius * 0.448;
        let (left, top, right, bottom) = (area.left, area.top, area.right(), area.bottom());
        let mut path = PathBuilder::new();
        path.move_to(left, top + radius);
        path.cubic_to(left, top + handle, left + handle, top, left + radius, top);
        path.line_to(right - radius, top);
        path.cubic_to(right - handle, top, right, top + handle, right, top + radius);
        path.line_to(right, bottom - radius);
        path.cubic_to(right, bottom - handle, right - handle, bottom, right - radius, bottom);
        path.line_to(left + radius, bottom);
        path.cubic_to(left + handle, bottom, left, bottom - handle, left, bottom - radius);
        path.close();
        self.shape(path, fill, pen);
    }

    pub fn disc(
        &mut self,
        x: f32,
        y: f32,
        radius: f32,
        fill: Option<Ink>,
        pen: Option<(Ink, f32)>,
    ) {
        let square =
            Area { left: x - radius, top: y - radius, width: 2.0 * radius, height: 2.0 * radius };
        self.rounded(square, radius, fill, pen);
    }

    pub fn shape(&mut self, path: PathBuilder, fill: Option<Ink>, pen: Option<(Ink, f32)>) {
        if let Some(path) = path.finish() {
            self.take_up(fill, pen);
            self.surface.draw_path(&path);
        }
    }

    fn take_up(&mut self, fill: Option<Ink>, pen: Option<(Ink, f32)>) {
        let paint = |Ink(grey)| luma::Color::new(grey).into();
        self.surface.set_fill(fill.map(|ink| Fill { paint: paint(ink), ..Fill::default() }));
        self.surface.set_stroke(pen.map(|(ink, width)| Stroke {
            paint: paint(ink),
            width,
            ..Stroke::default()
        }));
    }
}
