//! Lays out picture passwords, as cards to cut out.

use krilla::Document;

use super::canvas::{Area, Canvas, Ink, Style};
use super::{drawing::draw_art, press::Press, sheet::draw_footer};
use crate::store::Password;
use crate::text::{Language, say};

const COLUMNS: usize = 2;
const ROWS: usize = 5;
const PICTURE_SIDE: f32 = 44.0;

pub struct PasswordCard {
    pub pupil: i64,
    /// It tells namesakes apart.
    pub name: String,
    pub password: Password,
}

pub fn print(
    document: &mut Document,
    press: &Press,
    class: &str,
    cards: &[PasswordCard],
    language: Language,
) {
    let (width, height) = (press.body.width / COLUMNS as f32, press.body.height / ROWS as f32);
    for page in cards.chunks(COLUMNS * ROWS) {
        press.add_page(document, |canvas| {
            for (place, card) in page.iter().enumerate() {
                let left = press.body.left + (place % COLUMNS) as f32 * width;
                let top = press.body.top + (place / COLUMNS) as f32 * height;
                draw_card(canvas, class, card, Area { left, top, width, height }, language);
            }
            draw_footer(canvas, &say!(language, "passwords-footer"), "");
        });
    }
}

fn draw_card(
    canvas: &mut Canvas,
    class: &str,
    card: &PasswordCard,
    area: Area,
    language: Language,
) {
    let (middle, room) = (area.middle().0, area.width - 24.0);
    canvas.rounded(area, 0.0, None, Some((Ink::LINE, 0.4)));
    let small = Style::regular(9.0).soft().centred();
    canvas.text_within(&card.name, (middle, area.top + 30.0), Style::bold(18.0).centred(), room);
    canvas.text_within(class, (middle, area.top + 44.0), small, room);
    let step = room / Password::LENGTH as f32;
    for (place, picture) in card.password.pictures().into_iter().enumerate() {
        let (x, top) = (area.left + 12.0 + step * (place as f32 + 0.5), area.top + 58.0);
        draw_art(canvas, &format!("things/{picture}"), (x - PICTURE_SIDE / 2.0, top), PICTURE_SIDE);
        let label = format!("{} {}", place + 1, Password::name_of(picture, language));
        canvas.text_within(&label, (x, top + PICTURE_SIDE + 16.0), small, step - 4.0);
    }
}
