//! Lays out one pupil's page for a parent. `school` chooses the words.

use krilla::Document;

use super::canvas::{Area, Canvas, Ink, Style};
use super::press::Press;
use super::{card, sheet::draw_footer};
use crate::rules::Hand;

/// The first at which everything fits on the page is used.
const TYPE_SIZES: [f32; 6] = [12.0, 11.5, 11.0, 10.0, 9.0, 8.0];
const TITLE_HEIGHT: f32 = 58.0;
const BAR_HEIGHT: f32 = 36.0;
const PADDING: f32 = 11.0;
const EXAMPLE_WIDTH: f32 = 170.0;
const CARDS_HEIGHT: f32 = 50.0;
const EXAMPLE_HEIGHT: f32 = CARDS_HEIGHT + 20.0;

pub struct ParentsPage {
    pub name: String,
    pub subtitle: String,
    pub parts: Vec<Part>,
    pub footer: String,
}

pub enum Part {
    Heading(String),
    Paragraph(String),
    /// Three counts, not all zero, each with its label.
    Bar([(u64, String); 3]),
    Tip(Tip),
}

/// Something to try at home.
pub struct Tip {
    pub title: String,
    pub text: String,
    pub example: Option<Example>,
}

#[derive(Clone)]
pub struct Example {
    pub hand: Hand,
    /// Such as “Make 24”.
    pub goal: String,
    pub answer: String,
}

pub fn print(document: &mut Document, press: &Press, page: &ParentsPage) {
    let body = press.body;
    let fits = |size: &f32| {
        let heights = page.parts.iter().map(|part| part.height(press, *size));
        TITLE_HEIGHT + heights.sum::<f32>() <= body.height
    };
    let size = TYPE_SIZES.into_iter().find(fits).unwrap_or(TYPE_SIZES[TYPE_SIZES.len() - 1]);
    press.add_page(document, |canvas| {
        let subtitle = Style::regular(11.0).soft();
        canvas.text_within(&page.name, (body.left, body.top + 18.0), Style::bold(24.0), body.width);
        canvas.text_within(&page.subtitle, (body.left, body.top + 38.0), subtitle, body.width);
        canvas.rule(body.left, body.right(), body.top + 48.0, (Ink::LINE, 0.6));
        let mut top = body.top + TITLE_HEIGHT;
        for part in &page.parts {
            let height = part.height(press, size);
            part.draw(canvas, Area { top, height, ..body }, size);
            top += height;
        }
        draw_footer(canvas, &page.footer, "");
    });
}

fn line_height(size: f32) -> f32 {
    size * 1.42
}

fn prose_height(press: &Press, text: &str, size: f32, width: f32) -> f32 {
    press.wrap(text, Style::regular(size), width).len() as f32 * line_height(size)
}

/// Returns where it ends.
fn draw_prose(canvas: &mut Canvas, text: &str, area: Area, style: Style) -> f32 {
    let mut top = area.top;
    for line in canvas.press.wrap(text, style, area.width) {
        canvas.text_within(line.trim_end(), (area.left, top + style.size), style, area.width);
        top += line_height(style.size);
    }
    top
}

impl Part {
    /// With the gap below it.
    fn height(&self, press: &Press, size: f32) -> f32 {
        match self {
            Self::Heading(_) => size * 2.9,
            Self::Paragraph(text) => prose_height(press, text, size, press.body.width) + size * 0.4,
            Self::Bar(_) => BAR_HEIGHT,
            Self::Tip(tip) => tip.height(press, size) + size * 0.7,
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Area, size: f32) {
        match self {
            Self::Heading(text) => {
                let baseline = (area.left, area.top + size * 2.1);
                canvas.text_within(text, baseline, Style::bold(size * 1.25), area.width);
            }
            Self::Paragraph(text) => _ = draw_prose(canvas, text, area, Style::regular(size)),
            Self::Bar(counts) => draw_bar(canvas, counts, area),
            Self::Tip(tip) => {
                let height = tip.height(canvas.press, size);
                tip.draw(canvas, Area { height, ..area }, size);
            }
        }
    }
}

fn draw_bar(canvas: &mut Canvas, counts: &[(u64, String); 3], area: Area) {
    let all: u64 = counts.iter().map(|(count, _)| count).sum();
    let pen = Some((Ink::SOFT, 0.6));
    let (mut left, mut legend) = (area.left, area.left);
    for ((count, label), ink) in counts.iter().zip([Ink::SOFT, Ink::LINE, Ink::WHITE]) {
        let width = area.width * *count as f32 / all.max(1) as f32;
        if *count > 0 {
            canvas.rounded(Area { left, top: area.top, width, height: 12.0 }, 0.0, Some(ink), pen);
        }
        left += width;
        let swatch = Area { left: legend, top: area.top + 19.0, width: 8.0, height: 8.0 };
        canvas.rounded(swatch, 0.0, Some(ink), pen);
        legend += 34.0 + canvas.text(label, legend + 13.0, area.top + 26.5, Style::regular(10.0));
    }
}

impl Tip {
    fn text_width(&self, press: &Press) -> f32 {
        let beside = if self.example.is_some() { EXAMPLE_WIDTH + PADDING } else { 0.0 };
        press.body.width - 2.0 * PADDING - beside
    }

    fn height(&self, press: &Press, size: f32) -> f32 {
        let width = self.text_width(press);
        let words = line_height(size) + prose_height(press, &self.text, size, width);
        let inside = match &self.example {
            Some(example) => {
                EXAMPLE_HEIGHT.max(words + prose_height(press, &example.answer, size, width))
            }
            None => words,
        };
        inside + 2.0 * PADDING - 2.0
    }

    fn draw(&self, canvas: &mut Canvas, frame: Area, size: f32) {
        canvas.rounded(frame, 8.0, None, Some((Ink::LINE, 0.6)));
        let (left, top) = (frame.left + PADDING, frame.top + PADDING - 1.0);
        let width = self.text_width(canvas.press);
        canvas.text_within(&self.title, (left, top + size), Style::bold(size), width);
        let words = Area { left, top: top + line_height(size), width, ..frame };
        let end = draw_prose(canvas, &self.text, words, Style::regular(size));
        let Some(example) = &self.example else { return };
        draw_prose(
            canvas,
            &example.answer,
            Area { top: end, ..words },
            Style::regular(size).soft(),
        );
        let cards = Area {
            left: frame.right() - PADDING - EXAMPLE_WIDTH,
            top: frame.middle().1 - EXAMPLE_HEIGHT / 2.0,
            width: EXAMPLE_WIDTH,
            height: CARDS_HEIGHT,
        };
        card::draw_hand(canvas, example.hand, cards, false, 0);
        let baseline = (cards.middle().0, cards.bottom() + 17.0);
        canvas.text_within(&example.goal, baseline, Style::bold(12.0).centred(), EXAMPLE_WIDTH);
    }
}
