//! Your own hand: type in the cards from a real table, then play them or see their answers.

use bevy::prelude::*;

use super::page::{Page, Parent};
use super::{Navigator, Screen};
use crate::game::modes::{Deal, Session};
use crate::game::theme::{Emphasis, row};
use crate::game::typing::{self, Edit, Line, Typing};
use crate::game::{Phase, action::Action, player::Player, remarks::Warning};
use crate::play::CARDS_ON_THE_TABLE;
use crate::rules::{Hand, HandError, Number, Rules};
use crate::solver::{explain_unsolvable, solve_first};
use crate::text::{Explain, Language, say};

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, submit_hand.after(typing::type_in_field).in_set(Phase::Interpret));
}

pub fn draw(page: &Page, body: &mut Parent) -> String {
    body.spawn(page.paragraph(&page.say("own-hand-prompt"), page.look.muted()));
    body.spawn(page.field(&page.say("own-hand")));
    let choices = children![
        page.button("own-hand-play", Action::SubmitField, Emphasis::Lit),
        page.button("own-hand-solve", Action::SolveOwnHand, Emphasis::Normal),
    ];
    body.spawn((Node { margin: px(14).bottom(), ..row(12.0) }, choices));
    let mut keys: Vec<_> = (1..=13)
        .map(|card: u32| (card.to_string(), Action::EditField(Edit::AddCard(card))))
        .collect();
    keys.push(("⌫".into(), Action::EditField(Edit::Clear)));
    page.keypad(body, &keys, 7);
    // A stopped clock must not give the cards away.
    if page.session.run.countdown().is_none() {
        body.spawn(page.button("own-hand-copy", Action::CopyHand, Emphasis::Quiet));
    }
    page.say("own-hand")
}

fn playable_hand(text: &str, rules: &Rules, language: Language) -> Result<Hand, String> {
    let hand = match text.parse::<Hand>() {
        Ok(hand) if CARDS_ON_THE_TABLE.contains(&hand.cards().len()) => hand,
        Ok(_) | Err(HandError::CardCount(_)) => return Err(say!(language, "own-hand-card-count")),
        Err(error) => return Err(error.explain(language)),
    };
    if solve_first(hand, rules).is_some() {
        return Ok(hand);
    }
    let why = explain_unsolvable(hand, rules, language).unwrap_or_default();
    Err(say!(
        language,
        "own-hand-unsolvable",
        hand = hand.to_string(),
        target = Number::from(rules.target()).pretty(),
        why = why
    ))
}

fn submit_hand(
    mut actions: MessageReader<Action>,
    (mut typing, player, session): (ResMut<Typing>, Res<Player>, Res<Session>),
    mut navigator: Navigator,
    mut deals: MessageWriter<Deal>,
    mut warnings: MessageWriter<Warning>,
) {
    for &action in actions.read() {
        if action == Action::Open(Screen::OwnHand) {
            typing.field = Line::default();
        }
        if navigator.screen() != Screen::OwnHand
            || !matches!(action, Action::SubmitField | Action::SolveOwnHand)
        {
            continue;
        }
        match playable_hand(&typing.field.text(), session.dealer.rules(), player.language()) {
            Err(why) => _ = warnings.write(Warning(why)),
            Ok(hand) => {
                deals.write(Deal::Own { hand, show_answer: action == Action::SolveOwnHand });
                navigator.go_to_table();
            }
        }
    }
}
