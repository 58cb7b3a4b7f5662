//! The paper and the type: starts pages, and sets and measures text.

use std::{cell::RefCell, collections::HashMap, ops::Range};

use krilla::text::{GlyphId, KrillaGlyph};
use krilla::{Document, graphic::Graphic, page::PageSettings};
use skrifa::instance::{LocationRef, Size};
use skrifa::{FontRef, MetadataProvider};
use unicode_normalization::char::is_combining_mark;

use super::PaperSize;
use super::canvas::{Area, Canvas, Style};
use super::shaping::Shaper;
use crate::text::{Font, Language, Weight};

/// Wide enough for any printer, and for a hole punch to miss the writing.
const MARGIN: f32 = 42.0;
/// The scripts between Armenian and the later blocks of Latin.
const MAY_JOIN: Range<char> = '\u{590}'..'\u{1E00}';

pub struct Press {
    /// The page inside its margins.
    pub body: Area,
    page: PageSettings,
    language: Language,
    fonts: HashMap<Font, (krilla::text::Font, FontRef<'static>)>,
    /// Made for the first text that needs it, since it lists the system's fonts.
    shaper: RefCell<Option<Shaper>>,
    /// What has been drawn once and can be placed again, by a description of it.
    pub(super) stamps: RefCell<HashMap<String, Graphic>>,
}

impl Press {
    /// `None` only if a bundled font is damaged.
    pub fn new(paper: PaperSize, language: Language) -> Option<Self> {
        let (width, height) = match paper {
            PaperSize::A4 => (595.276, 841.89),
            PaperSize::Letter => (612.0, 792.0),
        };
        let mut fonts = HashMap::new();
        for font in Font::all().filter(|font| font.can_lead()) {
            let embedded = krilla::text::Font::new(font.bytes().into(), 0)?;
            fonts.insert(font, (embedded, FontRef::new(font.bytes()).ok()?));
        }
        let body = Area {
            left: MARGIN,
            top: MARGIN,
            width: width - 2.0 * MARGIN,
            height: height - 2.0 * MARGIN,
        };
        Some(Self {
            body,
            page: PageSettings::from_wh(width, height)?,
            language,
            fonts,
            shaper: RefCell::default(),
            stamps: RefCell::default(),
        })
    }

    pub fn add_page(&self, document: &mut Document, draw: impl FnOnce(&mut Canvas)) {
        let mut page = document.start_page_with(self.page.clone());
        draw(&mut Canvas { surface: page.surface(), press: self });
    }

    /// Digits and operators are in the Latin font even amid Chinese, whose × is larger than its +.
    pub fn set(&self, text: &str, weight: Weight) -> Vec<FontRun> {
        let chinese = Font::for_text(text, self.language, weight);
        let font_of =
            |sign: char| match Font::for_text(sign.encode_utf8(&mut [0; 4]), self.language, weight)
            {
                font if font == Font::latin(weight) => font,
                _ => chinese,
            };
        let stands_alone = |sign: char| {
            sign.is_ascii()
                || (!MAY_JOIN.contains(&sign)
                    && !is_combining_mark(sign)
                    && font_of(sign).has(sign))
        };
        if !text.chars().all(stands_alone) {
            let mut shaper = self.shaper.borrow_mut();
            if let Some(runs) = shaper.get_or_insert_with(Shaper::new).shape(text, chinese, weight)
            {
                return runs;
            }
        }
        let (mut runs, mut rest) = (Vec::new(), text);
        while let Some(font) = rest.chars().next().map(font_of) {
            let (text, after) =
                rest.split_at(rest.find(|sign| font_of(sign) != font).unwrap_or(rest.len()));
            runs.push(self.run(text, font));
            rest = after;
        }
        runs
    }

    /// One glyph a character. Nearly all of a sheet is formulas, which need no more shaping than that.
    fn run(&self, text: &str, font: Font) -> FontRun {
        let (embedded, tables) = &self.fonts[&font];
        let charmap = tables.charmap();
        let metrics = tables.glyph_metrics(Size::unscaled(), LocationRef::default());
        let glyphs = text.char_indices().map(|(at, sign)| {
            let glyph = charmap.map(sign).unwrap_or_default();
            let ems = metrics.advance_width(glyph).unwrap_or_default() / embedded.units_per_em();
            let (id, place) = (GlyphId::new(glyph.to_u32()), at..at + sign.len_utf8());
            KrillaGlyph::new(id, ems, 0.0, 0.0, 0.0, place, None)
        });
        FontRun { text: text.into(), font: embedded.clone(), glyphs: glyphs.collect() }
    }

    pub fn width(&self, text: &str, style: Style) -> f32 {
        self.set(text, style.weight).iter().map(FontRun::ems).sum::<f32>() * style.size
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

/// A stretch of text in one font.
pub struct FontRun {
    pub text: String,
    pub font: krilla::text::Font,
    pub glyphs: Vec<KrillaGlyph>,
}

impl FontRun {
    pub fn ems(&self) -> f32 {
        self.glyphs.iter().map(|glyph| glyph.x_advance).sum()
    }
}
