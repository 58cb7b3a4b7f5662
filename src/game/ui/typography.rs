//! Text styles, and the ways numbers are written.

use std::ops::RangeInclusive;

use bevy::prelude::*;
use bevy::text::{EditableText, FontCx, LineHeight};
use unicode_normalization::char::is_combining_mark;
use unicode_width::UnicodeWidthChar;

use super::theme::Theme;
use crate::game::frame::Phase;
use crate::text::{Font, ISOLATES, Weight, left_to_right, lend_fonts};

/// Each size needs a glyph atlas, so text that must shrink to fit takes one of these.
const SIZES: [f32; 21] = [
    208., 164., 144., 124., 108., 96., 80., 68., 56., 46., 38., 32., 28., 24., 21., 19., 17., 15.,
    12., 9., 6.,
];

/// No line is broken at it.
const WORD_JOINER: char = '\u{2060}';

pub fn plugin(app: &mut App) {
    app.add_systems(Update, choose_fonts.in_set(Phase::Style));
}

/// The font and its size follow from this and the text, whenever either changes.
#[derive(Component, Clone, Copy, PartialEq)]
pub struct TextStyle {
    pub size: f32,
    weight: Weight,
    /// At first. After that it is the entity's `TextColor`.
    colour: Color,
    wraps: bool,
    /// The height of a line, in ems.
    leading: f32,
    justify: Justify,
    /// The text shrinks, if need be, until it is no longer than this.
    room: f32,
}

impl TextStyle {
    pub fn bold(self) -> Self {
        Self { weight: Weight::Bold, ..self }
    }

    pub fn regular(self) -> Self {
        Self { weight: Weight::Regular, ..self }
    }

    pub fn coloured(self, colour: Color) -> Self {
        Self { colour, ..self }
    }

    pub fn wrapping(self) -> Self {
        Self { wraps: true, leading: 1.3, justify: Justify::Center, ..self }
    }

    pub fn wrapping_left(self) -> Self {
        Self { wraps: true, leading: 1.3, justify: Justify::Left, ..self }
    }

    /// For a field, which clips its line: Arabic and Indian letters have marks far above and below.
    pub fn roomy(self) -> Self {
        Self { leading: 1.6, ..self }
    }

    pub fn within(self, room: f32) -> Self {
        Self { room, ..self }
    }

    /// The largest standard size, up to `size`, whatever the text size setting.
    pub fn at_most(self, size: f32) -> Self {
        let standard = SIZES.into_iter().find(|&standard| standard <= size);
        Self { size: standard.unwrap_or(SIZES[SIZES.len() - 1]), ..self }
    }

    pub fn size_for(self, text: &str) -> f32 {
        let largest = self.room / width_in_ems(text).max(1.0);
        if largest >= self.size { self.size } else { self.at_most(largest).size }
    }

    /// All that a text needs but its words.
    pub fn components(self) -> impl Bundle {
        let linebreak = if self.wraps { LineBreak::WordOrCharacter } else { LineBreak::NoWrap };
        let layout = TextLayout::new(self.justify, linebreak);
        (self, TextColor(self.colour), layout, LineHeight::RelativeToFont(self.leading))
    }
}

pub fn text(content: &str, style: TextStyle) -> impl Bundle + use<> {
    (Text::new(as_drawn(content)), style.components())
}

/// Leaves a text that already says this untouched, so that it is not laid out again.
pub fn set_text(text: &mut Mut<Text>, content: &str) {
    let content = as_drawn(content);
    if text.0 != content {
        text.0 = content;
    }
}

fn as_drawn(content: &str) -> String {
    left_to_right(&without_an_orphan(content)).into()
}

/// Chinese can wrap anywhere, so this ties the end of a sentence together: its last line then has
/// three characters or more.
fn without_an_orphan(content: &str) -> String {
    const SHORTEST_TO_WRAP: usize = 8;
    let is_chinese = |sign: char| ('\u{3400}'..='\u{9FFF}').contains(&sign);
    if content.chars().filter(|&sign| is_chinese(sign)).count() < SHORTEST_TO_WRAP {
        return content.into();
    }
    let mut letters = content.char_indices().rev().filter(|(_, sign)| sign.is_alphanumeric());
    let (head, tail) = content.split_at(letters.nth(2).map_or(0, |(start, _)| start));
    let tail = tail.replace(' ', "\u{A0}");
    let tied: Vec<_> = tail.chars().map(String::from).collect();
    format!("{head}{}", tied.join(&WORD_JOINER.to_string()))
}

/// The words of a `Text`, without what only steers its wrapping and its direction.
pub fn as_written(text: &str) -> String {
    text.replace(WORD_JOINER, "").replace(ISOLATES, "").replace('\u{A0}', " ")
}

/// A slight overestimate, for choosing a size before layout has run.
pub fn width_in_ems(text: &str) -> f32 {
    const TAMIL: RangeInclusive<char> = '\u{B80}'..='\u{BFF}';
    let width = |sign: char| match sign {
        _ if sign.width() == Some(0) && !TAMIL.contains(&sign) => 0.0,
        _ if TAMIL.contains(&sign) => 0.85,
        // Hebrew and Arabic.
        '\u{590}'..='\u{6FF}' => 0.58,
        ' ' | '\u{A0}' | '.' | ',' | ':' | 'i' | 'l' | 'j' | '!' => 0.28,
        '(' | ')' | '[' | ']' | '/' | 't' | 'f' | 'r' => 0.42,
        'm' | 'w' | 'M' | 'W' | '\u{2E80}'.. => 1.0,
        'a'..='z' => 0.6,
        _ => 0.7,
    };
    text.chars().map(width).sum()
}

/// Cut short with … if it would have to be smaller than `size` to fit in `room`. A number at the
/// end stays, as in `Am… (12)`, since it may be all that tells two namesakes apart.
pub fn abridged(text: &str, room: f32, size: f32) -> String {
    let is_number = |ending: &str| ending[2..].trim_end_matches(')').parse::<u32>().is_ok();
    let number_at = text.rfind(" (").filter(|&at| is_number(&text[at..]));
    let (words, number) = text.split_at(number_at.unwrap_or(text.len()));
    // A letter keeps its marks.
    let ends = words.char_indices().rev().filter(|&(_, sign)| !is_combining_mark(sign));
    let shorter = ends.map(|(end, _)| format!("{}…{number}", words[..end].trim_end()));
    let fits = |text: &String| width_in_ems(text) * size <= room;
    std::iter::once(text.into()).chain(shorter).find(fits).unwrap_or_default()
}

impl Theme {
    fn sized(&self, usual: f32, largest: f32) -> TextStyle {
        TextStyle {
            size: self.by_text_size(usual, largest),
            weight: Weight::Regular,
            colour: self.palette.text,
            wraps: false,
            leading: 1.15,
            justify: Justify::Left,
            room: f32::INFINITY,
        }
    }

    pub fn title(&self) -> TextStyle {
        self.sized(38.0, 46.0).bold()
    }

    pub fn heading(&self) -> TextStyle {
        self.sized(28.0, 38.0).bold()
    }

    pub fn body(&self) -> TextStyle {
        self.sized(19.0, 28.0)
    }

    pub fn muted(&self) -> TextStyle {
        self.body().coloured(self.palette.muted)
    }

    pub fn small(&self) -> TextStyle {
        self.sized(15.0, 22.0).coloured(self.palette.muted)
    }
}

type Content = AnyOf<(Ref<'static, Text>, Ref<'static, EditableText>)>;

pub fn choose_fonts(
    theme: Res<Theme>,
    mut texts: Query<(Content, Ref<TextStyle>, &mut TextFont)>,
    (mut engine, mut has_lent): (ResMut<FontCx>, Local<bool>),
) {
    for (content, style, mut text_font) in &mut texts {
        let content = match content {
            (Some(text), _) if text.is_changed() || style.is_changed() => text.0.clone(),
            (_, Some(field)) => field.editor().raw_text().into(),
            _ => continue,
        };
        let font = Font::for_text(&content, theme.language, style.weight);
        // Only now, so that a launch without such a name reads none of the other fonts.
        if !*has_lent && content.chars().any(|sign| sign.is_alphabetic() && !font.has(sign)) {
            lend_fonts(&mut engine.collection);
            *has_lent = true;
        }
        // The chosen font has one weight; this is for the fonts that a name falls back on.
        let weight =
            if style.weight == Weight::Bold { FontWeight::BOLD } else { FontWeight::NORMAL };
        let chosen = TextFont::from(theme.font(font)).with_font_size(style.size_for(&content));
        text_font.set_if_neq(chosen.with_font_weight(weight));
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_that_is_cut_short_keeps_its_number_and_its_marks() {
        assert_eq!(abridged("Amy Watson (12)", 60.0, 10.0), "Amy… (12)");
        assert_eq!(abridged("Amy (twin)", 35.0, 10.0), "Amy…");
        assert_eq!(abridged("कि किकि", 32.0, 10.0), "कि…");
    }
}
