//! Button entities at the table, each with its picking component: the operators, then UNDO to NEXT.

use bevy::prelude::*;

use super::theme::{Emphasis, Look, column, row};
use super::{
    Phase, action::Action, input::Shortcut, modes::Session, player::Player, puzzle::Puzzle,
};
use super::{scoring::RoundState, selection::Selection, typing::Typing};
use crate::play::{Mode, Run};
use crate::rules::Operator;
use crate::text::say;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (draw_operators, draw_commands).in_set(Phase::Draw));
}

/// Holds the operators, and the verdict in their place once the hand has ended.
#[derive(Component)]
#[require(Node)]
pub struct OperatorRow;

#[derive(Component)]
#[require(Node)]
pub struct CommandRow;

fn draw_operators(
    mut commands: Commands,
    region: Single<Entity, With<OperatorRow>>,
    (look, puzzle, session): (Res<Look>, Res<Puzzle>, Res<Session>),
    (state, selection, typing): (Res<RoundState>, Res<Selection>, Res<Typing>),
) {
    let side = look.by_text_size(82.0, 68.0);
    let mut region = commands.entity(*region);
    if session.run.mode() == Mode::Projector {
        region.despawn_children().insert(Node { display: Display::None, ..default() });
        return;
    }
    region.despawn_children().insert(Node { height: px(side), margin: px(8).top(), ..row(22.0) });

    let language = look.language;
    let verdict = match (*state, &session.run) {
        _ if !typing.formula.is_empty() => None,
        (_, Run::Duel(duel)) if let Some(champion) = duel.champion() => {
            Some(say!(language, "duel-champion", player = champion + 1))
        }
        (RoundState::Playing, _) => None,
        (RoundState::Won(win), Run::FindAll) if win.repeats.is_some() => {
            Some(say!(language, "verdict-repeat"))
        }
        (RoundState::Won(_), _) => Some(say!(language, "verdict-won")),
        (RoundState::Lost, _) => Some(say!(language, "verdict-lost")),
        (RoundState::Shown, _) => Some(say!(language, "verdict-shown")),
    };
    if let Some(verdict) = verdict {
        region.with_child((look.text(&verdict, look.title().at_most(46.0)), Label));
        return;
    }
    for operator in puzzle.rules().operators().iter() {
        let emphasis = Emphasis::lit_if(selection.operator == Some(operator));
        let node = Node {
            width: px(side),
            height: px(side),
            border_radius: BorderRadius::MAX,
            ..row(0.0)
        };
        let control = look.control(
            Action::PickOperator(operator),
            &operator_name(operator, &look),
            emphasis,
            node,
        );
        let sign = look.text(
            &operator.symbol().to_string(),
            look.on(emphasis, look.title().at_most(side * 0.85)),
        );
        // The font sets its signs on the axis of lower-case letters, a little below the middle.
        region.with_child((
            control,
            children![(sign, Node { bottom: px(side * 0.055), ..default() })],
        ));
    }
}

pub fn operator_name(operator: Operator, look: &Look) -> String {
    say!(
        look.language,
        ["operator-add", "operator-subtract", "operator-multiply", "operator-divide"]
            [operator as usize]
    )
}

fn draw_commands(
    mut commands: Commands,
    region: Single<Entity, With<CommandRow>>,
    (look, puzzle, session, player): (Res<Look>, Res<Puzzle>, Res<Session>, Res<Player>),
) {
    let round = &puzzle.round;
    let skipping =
        session.run.mode() == Mode::Sprint && !puzzle.ledger.won && !session.run.is_over();
    let buttons = [
        (Action::Undo, "button-undo", !round.moves().is_empty()),
        (Action::Redo, "button-redo", round.can_redo()),
        (Action::Reset, "button-reset", true),
        (Action::Hint, "button-hint", round.standing() != crate::play::Standing::Won),
        (Action::Answers, "button-answers", true),
        (Action::Next, if skipping { "button-skip" } else { "button-next" }, true),
    ];
    let mut region = commands.entity(*region);
    region.despawn_children().insert(row(10.0));
    for (action, message_id, useful) in buttons {
        let emphasis = match session.objection_to(action) {
            None if useful => Emphasis::lit_if(session.way_on(&puzzle) == Some(action)),
            _ => Emphasis::Idle,
        };
        let key = if action == Action::Undo {
            "⌫".into()
        } else {
            Shortcut::cap_for(action, player.settings())
        };
        // Larger text leaves no room for the key beside the word.
        let node = if look.text_scale > 1.0 {
            let Node { padding, border_radius, .. } = look.button_node();
            Node { padding, border_radius, min_width: px(120), ..column(2.0) }
        } else {
            look.button_node()
        };
        region.with_child(look.key_button(
            &say!(look.language, message_id),
            &key,
            action,
            emphasis,
            node,
        ));
    }
}
