//! The step as cards, with a blank one for its result. The other cards wait at the side.

use bevy::prelude::*;

use super::{DrawStep, Entered};
use crate::game::table::card_face::Face;
use crate::game::table::layout::ShowTable;
use crate::game::ui::{OwnFocusRing, dashes, prelude::*};
use crate::play::view::AskView;
use crate::play::view::Deck;

const CARD: Vec2 = Vec2::new(112.0, 148.0);
const OTHER_CARD: Vec2 = Vec2::new(52.0, 70.0);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, show_entry.after(DrawStep).in_set(ShowTable));
}

#[derive(Component)]
pub struct BlankCard;

#[derive(Component)]
struct EntryText;

pub fn spawn(line: &mut Parent, theme: &Theme, ask: &AskView, deck: Deck) {
    let palette = theme.palette;
    let signs = [ask.operator.symbol(), '='];
    for (card, sign) in ask.operands.iter().zip(signs) {
        let face = Face { theme, card, size: CARD, suit: None, deck }.spawn(&mut line.commands());
        line.spawn((rounded(CARD.x, CARD.y, 0.0), Unspoken)).add_child(face);
        let sign = text(&sign.to_string(), theme.title().at_most(56.0));
        line.spawn((row(0.0).wide(84.0), Unspoken, children![sign]));
    }

    let style = theme.title().at_most(68.0).coloured(palette.accent_ink).within(CARD.x - 14.0);
    let blank = (
        BlankCard,
        rounded(CARD.x, CARD.y, 14.0),
        Focusable,
        OwnFocusRing,
        Spoken(theme.say("ask-result")),
    );
    line.spawn(blank).with_children(|blank| {
        dashes(blank, CARD, 14.0, palette.accent_ink);
        blank.spawn((EntryText, text("?", style)));
    });

    // It takes no room, so that the step stays in the middle.
    let aside = Node {
        position_type: PositionType::Absolute,
        left: percent(100),
        margin: px(36).left(),
        ..row(6.0)
    };
    line.spawn((aside, Unspoken)).with_children(|aside| {
        for value in &ask.others {
            let style =
                theme.heading().at_most(28.0).coloured(palette.muted).within(OTHER_CARD.x - 6.0);
            let card = (rounded(OTHER_CARD.x, OTHER_CARD.y, 8.0), BackgroundColor(palette.well));
            aside.spawn((card, children![text(&value.pretty(), style)]));
        }
    });
}

fn show_entry(text: Single<&mut Text, With<EntryText>>, entry: Res<Entered>) {
    let written =
        if entry.text().is_empty() { "?".into() } else { entry.text().replace('-', "−") };
    set_text(&mut text.into_inner(), &written);
}
