//! Your own hand: type in the cards from a real table, then play them or see their answers.

use bevy::prelude::*;
use bevy::text::{EditableText, TextEdit};
use bevy::ui_widgets::observe;

use crate::game::dialogs::keypad::{edits, keypad};
use crate::game::frame::Screen;
use crate::game::table::keys::copy_hand;
use crate::game::table::puzzle::{Play, Puzzle};
use crate::game::ui::prelude::*;
use crate::play::{Command, Denial};
use crate::rules::{Hand, HandError};
use crate::text::Explain;

pub fn plugin(app: &mut App) {
    app.add_observer(enter_hand).add_systems(OnEnter(Screen::OwnHand), spawn_page);
}

#[derive(Event, Clone)]
struct EnterHand {
    show_answer: bool,
}

/// `text` with `card` added, or else with its last card taken off.
fn after_key(text: &str, card: Option<u32>) -> Vec<TextEdit> {
    let mut cards: Vec<_> = text.split_whitespace().map(String::from).collect();
    match card {
        Some(card) => cards.push(card.to_string()),
        None => _ = cards.pop(),
    }
    let text: String = cards.into_iter().map(|card| card + " ").collect();
    vec![TextEdit::SelectAll, TextEdit::Insert(text.into())]
}

fn spawn_page(mut page: Page, puzzle: Res<Puzzle>) {
    let submit =
        |_: On<Submit>, mut commands: Commands| commands.trigger(EnterHand { show_answer: false });
    page.spawn(&page.theme.say("own-hand"), |body, theme| {
        body.spawn(theme.paragraph(&theme.say("own-hand-prompt"), theme.muted()));
        body.spawn((theme.page_field(&theme.say("own-hand-prompt"), ""), observe(submit)));
        let enters = |show_answer| triggers(EnterHand { show_answer });
        let play = (theme.button("own-hand-play", Emphasis::Lit), enters(false));
        let solve = (theme.button("own-hand-solve", Emphasis::Normal), enters(true));
        body.spawn((Node { margin: px(14).bottom(), ..row(12.0) }, children![play, solve]));
        let key = |card: Option<u32>| {
            let label = card.map_or("⌫".into(), |card| card.to_string());
            (label, edits(move |text| after_key(text, card)))
        };
        keypad(body, theme, (1..=13).map(Some).chain([None]).map(key).collect(), 7);
        // A stopped clock must not give the cards away.
        let status = puzzle.run().status();
        if status.countdown.or(status.stopwatch).is_none() {
            let copy = theme.button("own-hand-copy", Emphasis::Quiet);
            body.spawn((copy, triggers(copy_hand(&puzzle, theme))));
        }
    });
}

fn enter_hand(
    entered: On<EnterHand>,
    field: Single<&EditableText>,
    (puzzle, theme): (Res<Puzzle>, Res<Theme>),
    mut commands: Commands,
) {
    let warning = |why: &dyn Explain| Warning(why.explain(theme.language));
    let command = match contents(&field).parse::<Hand>() {
        Ok(hand) => Command::ChooseHand { hand, show_answer: entered.show_answer },
        Err(HandError::CardCount(_)) => return commands.trigger(warning(&Denial::CardCount)),
        Err(error) => return commands.trigger(warning(&error)),
    };
    if puzzle.cost_of(&command).rating {
        let choices = ["own-hand-reveal-no", "own-hand-solve"].map(|id| theme.say(id));
        let reveal = |world: &mut World| world.trigger(Play(command));
        commands.trigger(Ask::new(theme.say("own-hand-reveal-question"), choices, reveal));
    } else {
        commands.trigger(Play(command));
    }
}
