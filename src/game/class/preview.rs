//! A small picture of the first sheet, with the very hands that would be saved.

use std::sync::Arc;

use bevy::prelude::*;

use super::frame::Classroom;
use super::printing::{Audience, Printing};
use crate::game::frame::{Phase, Screen, in_background};
use crate::game::{player::Player, ui::prelude::*};
use crate::play::lists::{Meter, RatedHand};
use crate::school::sets;
use crate::text::{Explain, say};
use crate::worksheet::{Order, Sheet, WorksheetError, most_shared_by_neighbours};

const PAPER: Vec2 = Vec2::new(300.0, 400.0);

pub fn plugin(app: &mut App) {
    let show = (follow_choices, show_preview).chain().run_if(in_state(Screen::Worksheet));
    app.init_resource::<Preview>()
        .add_systems(OnExit(Screen::Worksheet), |mut preview: ResMut<Preview>| preview.call_off())
        .add_systems(Update, show.in_set(Phase::Show));
}

#[derive(Resource, Default)]
struct Preview {
    /// What is being worked out, or has been.
    asked: Option<(Order, Arc<Meter>)>,
    sheets: Option<Result<Vec<Sheet>, WorksheetError>>,
}

#[derive(Component)]
struct Frame;

impl Preview {
    fn call_off(&mut self) {
        std::mem::take(self).asked.into_iter().for_each(|(_, meter)| meter.cancel());
    }
}

pub fn spawn_preview(parent: &mut Parent) {
    let node = column(8.0).wide(PAPER.x + 20.0).packed();
    parent.spawn((Frame, Node { height: percent(100), ..node }));
}

fn follow_choices(
    mut preview: ResMut<Preview>,
    (printing, room, theme): (Res<Printing>, Res<Classroom>, Res<Theme>),
    player: Res<Player>,
    mut commands: Commands,
) {
    let order = printing.order(&room, theme.language);
    match &mut preview.bypass_change_detection().asked {
        Some((asked, _)) if *asked == order => return,
        // A title or a language changes no hand. A name is part of the code.
        Some((asked, _)) if has_same_hands(asked, &order) => {
            *asked = order;
            return preview.set_changed();
        }
        _ => preview.call_off(),
    }
    let meter = Arc::new(Meter::default());
    preview.asked = Some((order.clone(), meter.clone()));
    let (store, now) = (player.shared_store(), player.now());
    let deal = move || (sets::deal(&store, &order, &meter, now), meter);
    commands.queue(in_background(deal, take_sheets));
}

fn has_same_hands(one: &Order, other: &Order) -> bool {
    one.request() == other.request()
        && one.same_for_all == other.same_for_all
        && one.pupils == other.pupils
        && one.weak_facts == other.weak_facts
}

fn take_sheets(
    In((sheets, meter)): In<(Result<Vec<Sheet>, WorksheetError>, Arc<Meter>)>,
    mut preview: ResMut<Preview>,
) {
    if preview.asked.as_ref().is_some_and(|(_, wanted)| Arc::ptr_eq(wanted, &meter)) {
        preview.sheets = Some(sheets);
    }
}

fn show_preview(
    mut commands: Commands,
    frame: Single<Entity, With<Frame>>,
    (preview, printing, room, theme): (Res<Preview>, Res<Printing>, Res<Classroom>, Res<Theme>),
) {
    let Some((order, _)) = preview.asked.as_ref().filter(|_| preview.is_changed()) else { return };
    let (language, is_deck) = (theme.language, printing.audience(&room) == Audience::Deck);
    let (words, is_warning) = match &preview.sheets {
        None => (theme.say("worksheets-dealing"), false),
        Some(Err(error)) => (error.explain(language), true),
        Some(Ok(_)) if is_deck => {
            (say!(language, "worksheets-deck-summary", cards = order.hands_each), false)
        }
        Some(Ok(_)) if let Some(challenge) = order.same_for_all => {
            (say!(language, "qualifier-summary", code = challenge.to_string()), false)
        }
        Some(Ok(sheets))
            if printing.repeats && printing.choices.last_code.as_ref() != Some(&sheets[0].code) =>
        {
            (theme.say("worksheets-not-the-same"), true)
        }
        Some(Ok(sheets)) => match most_shared_by_neighbours(order, sheets) {
            0 => {
                let aimed = sheets.iter().filter(|sheet| sheet.is_aimed_at_facts()).count();
                let (sheets, hands) = (sheets.len(), order.hands_each);
                let first = say!(language, "worksheets-summary", sheets = sheets, hands = hands);
                if order.weak_facts {
                    let second = say!(language, "worksheet-aimed", count = aimed);
                    (say!(language, "two-sentences", first = first, second = second), false)
                } else {
                    (first, false)
                }
            }
            count => (say!(language, "worksheet-neighbours-share", count = count), true),
        },
    };
    if is_warning {
        commands.trigger(Announce(words.clone()));
    }
    commands.entity(*frame).despawn_children().with_children(|frame| {
        let first = preview.sheets.iter().flatten().flatten().next();
        let lines = if first.is_some() { 3.6 } else { 12.0 };
        first.into_iter().for_each(|sheet| spawn_paper(frame, &theme, order, sheet, is_deck));
        let ink = if is_warning { theme.palette.warning } else { theme.palette.muted };
        frame.spawn(theme.prose(&words, theme.body().at_most(17.0).coloured(ink), PAPER.x, lines));
    });
}

fn spawn_paper(frame: &mut Parent, theme: &Theme, order: &Order, sheet: &Sheet, is_deck: bool) {
    let (palette, inner) = (theme.palette, PAPER.x - 28.0);
    let style = theme.body().coloured(palette.ink);
    let paper = column(4.0).wide(PAPER.x).tall(PAPER.y).padded(px(14).all()).packed();
    let paper = Node { border_radius: BorderRadius::all(px(6)), ..paper };
    frame.spawn((paper, BackgroundColor(palette.card_top), Unspoken)).with_children(|paper| {
        let title: String = order.title().chars().take(60).collect();
        paper.spawn(text(&title, style.bold().at_most(17.0).within(inner)));
        if !is_deck {
            let label = say!(order.language, "worksheet-name");
            let name = format!("{label}: {}", sheet.pupil.name);
            paper.spawn(text(&name, style.at_most(12.0).within(inner)));
        }
        let (columns, rows, height) = if is_deck { (3, 4, 82.0) } else { (2, 5, 61.0) };
        let size = Vec2::new(inner / columns as f32 - 3.0, height);
        paper.spawn(row(4.0).wide(inner).wrapping().packed()).with_children(|boxes| {
            for rated in sheet.puzzles.iter().take(columns * rows) {
                boxes.spawn(hand_box(theme, rated, size, !order.rules.has_impossible()));
            }
        });
    });
}

fn hand_box(theme: &Theme, rated: &RatedHand, size: Vec2, has_marks: bool) -> impl Bundle + use<> {
    let (palette, style) = (theme.palette, theme.body().coloured(theme.palette.ink));
    let node = column(4.0).wide(size.x).tall(size.y);
    let node = Node { border: px(1).all(), border_radius: BorderRadius::all(px(5)), ..node };
    let cards = match rated.target {
        Some(target) => format!("{} → {target}", rated.hand),
        None => rated.hand.to_string().replace(' ', "  "),
    };
    let cards = text(&cards, style.bold().at_most(17.0).within(size.x - 9.0));
    let dots =
        "●".repeat(rated.level.number().into()) + if rated.needs_fractions { " ½" } else { "" };
    let dots =
        text(if has_marks { &dots } else { "" }, style.coloured(palette.muted_ink).at_most(9.0));
    (node, BorderColor::all(palette.muted_ink.with_alpha(0.5)), children![cards, dots])
}
