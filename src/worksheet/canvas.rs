//! Drawing on a page: text, lines and shapes, all in points from the top left.

use krilla::color::luma;
use krilla::geom::{PathBuilder, Point, Transform};
use krilla::graphic::Graphic;
use krilla::paint::{Fill, Stroke};
use krilla::surface::Surface;

use super::press::Press;
use crate::{solver::Level, text::Weight};

/// A grey, from 0 for black. The pages use nothing else, so a photocopy loses nothing.
#[derive(Clone, Copy)]
pub struct Ink(u8);

impl Ink {
    pub const BLACK: Self = Self(0);
    pub const SOFT: Self = Self(85);
    pub const LINE: Self = Self(165);
    pub const TINT: Self = Self(240);
    pub const WHITE: Self = Self(255);

    pub fn as_light_as(colour: [u8; 3]) -> Self {
        let [red, green, blue] = colour.map(f32::from);
        Self((0.3 * red + 0.59 * green + 0.11 * blue) as u8)
    }
}

#[derive(Clone, Copy)]
pub struct Style {
    pub size: f32,
    pub weight: Weight,
    pub ink: Ink,
    /// How much of the text lies left of its point: 0, a half, or all.
    pub anchor: f32,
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

    pub const fn soft(self) -> Self {
        self.in_ink(Ink::SOFT)
    }

    pub const fn centred(self) -> Self {
        Self { anchor: 0.5, ..self }
    }

    pub const fn flush_right(self) -> Self {
        Self { anchor: 1.0, ..self }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Area {
    pub left: f32,
    pub top: f32,
    pub width: f32,
    pub height: f32,
}

impl Area {
    pub fn sized(width: f32, height: f32) -> Self {
        Self { left: 0.0, top: 0.0, width, height }
    }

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

pub struct Canvas<'a> {
    pub surface: Surface<'a>,
    pub press: &'a Press,
}

impl Canvas<'_> {
    /// Places what `draw` draws from the origin at this point. All stamps of one `name` are stored once,
    /// which keeps a long file small.
    pub fn stamp(&mut self, name: String, (x, y): (f32, f32), draw: impl FnOnce(&mut Canvas)) {
        let known = self.press.stamps.borrow().get(&name).cloned();
        let graphic = known.unwrap_or_else(|| {
            let mut builder = self.surface.stream_builder();
            draw(&mut Canvas { surface: builder.surface(), press: self.press });
            let graphic = Graphic::new(builder.finish(), false);
            self.press.stamps.borrow_mut().insert(name, graphic.clone());
            graphic
        });
        self.surface.push_transform(&Transform::from_translate(x, y));
        self.surface.draw_graphic(graphic);
        self.surface.pop();
    }

    /// Writes, in smaller type if it would be wider than `room`.
    pub fn text_within(&mut self, text: &str, (x, y): (f32, f32), style: Style, room: f32) -> f32 {
        self.text(text, x, y, self.press.fitted(text, style, room))
    }

    /// Five dots in a line, as many of them filled as the level's number.
    pub fn level_dots(
        &mut self,
        level: Level,
        (x, y): (f32, f32),
        (across, down): (f32, f32),
        radius: f32,
    ) {
        for (place, dot) in (0..).map(|index: u8| f32::from(index)).zip(Level::ALL) {
            let fill = (dot <= level).then_some(Ink::SOFT);
            self.disc(x + across * place, y + down * place, radius, fill, Some((Ink::SOFT, 0.4)));
        }
    }

    /// Writes on the baseline `y`, and returns the width.
    pub fn text(&mut self, text: &str, x: f32, y: f32, style: Style) -> f32 {
        let width = self.press.width(text, style);
        let mut start = Point::from_xy(x - width * style.anchor, y);
        self.take_up(Some(style.ink), None);
        for run in self.press.set(text, style.weight) {
            let advance = run.ems() * style.size;
            self.surface.draw_glyphs(start, &run.glyphs, run.font, &run.text, style.size, false);
            start.x += advance;
        }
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
