//! Lays out a certificate.

use super::canvas::{Area, Canvas, Ink, Style};
use super::{card, drawing::draw_art};
use crate::rules::Hand;
use crate::text::{Language, say};

const PICTURE_SIDE: f32 = 130.0;

/// What is empty is left out.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Certificate {
    pub name: String,
    pub class: String,
    /// Such as “1st place”.
    pub honour: String,
    pub contest: String,
    pub detail: String,
    pub date: String,
    pub is_a_prize: bool,
    /// A hand that they solved, and how.
    pub showpiece: Option<(Hand, String)>,
}

pub fn draw(canvas: &mut Canvas, certificate: &Certificate, language: Language) {
    let body = canvas.press.body;
    let (middle, room) = (body.middle().0, body.width - 70.0);
    let inner = Area {
        left: body.left + 8.0,
        top: body.top + 8.0,
        width: body.width - 16.0,
        height: body.height - 16.0,
    };
    canvas.rounded(body, 22.0, None, Some((Ink::BLACK, 2.5)));
    canvas.rounded(inner, 15.0, None, Some((Ink::LINE, 0.8)));
    let picture = if certificate.is_a_prize { "badges/stars" } else { "guide/cheer" };
    draw_art(canvas, picture, (middle - PICTURE_SIDE / 2.0, body.top + 95.0), PICTURE_SIDE);
    for (words, down, style) in [
        (&say!(language, "certificate"), 75.0, Style::bold(34.0)),
        (&certificate.name, 285.0, Style::bold(38.0)),
        (&certificate.class, 315.0, Style::regular(16.0).soft()),
        (&certificate.honour, 370.0, Style::bold(28.0)),
        (&certificate.contest, 400.0, Style::regular(15.0)),
        (&certificate.detail, 424.0, Style::regular(13.0).soft()),
    ] {
        canvas.text_within(words, (middle, body.top + down), style.centred(), room);
    }
    if let Some((hand, formula)) = &certificate.showpiece {
        let cards =
            Area { left: middle - 150.0, top: body.top + 460.0, width: 300.0, height: 76.0 };
        card::draw_hand(canvas, *hand, cards, false, 0);
        canvas.text_within(
            formula,
            (middle, cards.bottom() + 26.0),
            Style::regular(14.0).centred(),
            room,
        );
    }
    let line = body.bottom() - 70.0;
    for (across, label, value) in
        [(-120.0, "worksheet-date", certificate.date.as_str()), (120.0, "certificate-signed", "")]
    {
        let x = middle + across;
        canvas.text(value, x, line - 8.0, Style::regular(14.0).centred());
        canvas.rule(x - 90.0, x + 90.0, line, (Ink::SOFT, 0.6));
        canvas.text(&say!(language, label), x, line + 16.0, Style::regular(10.0).soft().centred());
    }
}
