//! Text styles, and the ways numbers are written.

use bevy::{prelude::*, text::LineHeight};

use super::Look;
use crate::text::{self, Language, Weight};

/// Each size needs a glyph atlas, so text that must shrink to fit takes one of these.
const SIZES: [f32; 21] = [
    208., 164., 144., 124., 108., 96., 80., 68., 56., 46., 38., 32., 28., 24., 21., 19., 17., 15.,
    12., 9., 6.,
];

#[derive(Clone, Copy)]
pub struct Type {
    pub size: f32,
    weight: Weight,
    colour: Color,
    wraps: bool,
}

impl Type {
    pub fn bold(self) -> Self {
        Self { weight: Weight::Bold, ..self }
    }

    pub fn coloured(self, colour: Color) -> Self {
        Self { colour, ..self }
    }

    pub fn wrapping(self) -> Self {
        Self { wraps: true, ..self }
    }

    /// The largest standard size, up to `size`, whatever the text size setting.
    pub fn at_most(self, size: f32) -> Self {
        Self {
            size: SIZES
                .into_iter()
                .find(|&standard| standard <= size)
                .unwrap_or(SIZES[SIZES.len() - 1]),
            ..self
        }
    }

    /// Shrunk, if need be, until `text` is no wider than `width`.
    pub fn fitting(self, text: &str, width: f32) -> Self {
        let largest = width / width_in_ems(text).max(1.0);
        if largest >= self.size { self } else { self.at_most(largest) }
    }
}

/// A slight overestimate, for choosing a size before layout has run.
pub fn width_in_ems(text: &str) -> f32 {
    let width = |sign: char| match sign {
        ' ' | '.' | ',' | ':' | 'i' | 'l' | 'j' | '!' => 0.28,
        '(' | ')' | '[' | ']' | '/' | 't' | 'f' | 'r' => 0.42,
        'm' | 'w' | 'M' | 'W' | '\u{2E80}'.. => 1.0,
        'a'..='z' => 0.6,
        _ => 0.7,
    };
    text.chars().map(width).sum()
}

impl Look {
    fn sized(&self, usual: f32, largest: f32) -> Type {
        Type {
            size: self.by_text_size(usual, largest),
            weight: Weight::Regular,
            colour: self.palette.text,
            wraps: false,
        }
    }

    pub fn title(&self) -> Type {
        self.sized(38.0, 46.0).bold()
    }

    pub fn heading(&self) -> Type {
        self.sized(28.0, 38.0).bold()
    }

    pub fn body(&self) -> Type {
        self.sized(19.0, 28.0)
    }

    pub fn muted(&self) -> Type {
        self.body().coloured(self.palette.muted)
    }

    pub fn small(&self) -> Type {
        self.sized(15.0, 22.0).coloured(self.palette.muted)
    }

    pub fn text(&self, content: &str, style: Type) -> impl Bundle + use<> {
        self.text_in(text::Font::for_text(content, self.language, style.weight), content, style)
    }

    /// The suits and the note, which only the Chinese fonts have.
    pub fn symbol(&self, symbol: char, style: Type) -> impl Bundle + use<> {
        self.text_in(
            text::Font { language: Language::SimplifiedChinese, weight: style.weight },
            &symbol.to_string(),
            style,
        )
    }

    fn text_in(&self, font: text::Font, content: &str, style: Type) -> impl Bundle + use<> {
        // The bundled fonts have one weight each; this is for the system font that a name may need.
        let weight =
            if style.weight == Weight::Bold { FontWeight::BOLD } else { FontWeight::NORMAL };
        let (linebreak, spacing) =
            if style.wraps { (LineBreak::WordOrCharacter, 1.3) } else { (LineBreak::NoWrap, 1.15) };
        (
            Text::new(content),
            TextFont::from(&self.fonts[&font]).with_font_size(style.size).with_font_weight(weight),
            TextColor(style.colour),
            TextLayout::new(if style.wraps { Justify::Center } else { Justify::Left }, linebreak),
            LineHeight::RelativeToFont(spacing),
        )
    }
}

/// `2:05`, rounded up so that a countdown reads 0:00 only when it is over.
pub fn clock_text(seconds: f64) -> String {
    let seconds = seconds.ceil() as u64;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// `1,240`.
pub fn grouped(number: u64) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", grouped(number / 1000), number % 1000)
    }
}
