//! Button entities at the table, each with its observer: the operators, then UNDO to NEXT.

use bevy::{prelude::*, ui::InteractionDisabled};

use super::answers::AnswerList;
use super::guide::PointedAs;
use super::layout::{CommandRow, FillTable, OperatorRow, ShowTable, is_learning, operator_side};
use super::naming::is_before_steps;
use super::puzzle::{Play, Puzzle};
use super::scoring::RoundState;
use super::selection::{PickUp, Picked};
use super::typing::{spells_a_card, waits_for_enter};
use crate::game::ui::{OnButton, icon, prelude::*};
use crate::game::{frame::Screen, player::Player, shortcuts::Shortcut};
use crate::play::view::{Showing, Spot, operator_name};
use crate::play::{Command, Outcome, Pick, Run};
use crate::rules::Operator;

/// Each with its width, which stays the same whatever it says.
const COMMANDS: [(Shortcut, f32); 6] = [
    (Shortcut::Undo, 134.0),
    (Shortcut::Redo, 126.0),
    (Shortcut::Reset, 132.0),
    (Shortcut::Hint, 120.0),
    (Shortcut::Answers, 174.0),
    (Shortcut::Next, 126.0),
];

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Table), (spawn_operators, spawn_commands).in_set(FillTable))
        .add_systems(Update, (show_operators, show_claim, show_commands).in_set(ShowTable));
}

#[derive(Component)]
struct OperatorButton(Operator);

/// It says that there is no solution.
#[derive(Component)]
struct ClaimButton;

#[derive(Component)]
pub struct CommandButton(pub Command, Shortcut);

fn spawn_operators(
    mut commands: Commands,
    region: Single<Entity, With<OperatorRow>>,
    (theme, puzzle, player): (Res<Theme>, Res<Puzzle>, Res<Player>),
) {
    let side = operator_side(&theme, &puzzle);
    for operator in Operator::ALL {
        let sign = text(&operator.symbol().to_string(), theme.title().at_most(side * 0.85));
        // The font sets its signs on the axis of lower-case letters, a little below the middle.
        let sign = (sign, OnButton::Strong, Node { bottom: px(side * 0.055), ..default() });
        let node = Node { margin: px(11).horizontal(), ..rounded(side, side, side) };
        let spoken = Spoken(operator_name(operator, theme.language));
        let button = (control(Emphasis::Normal, node), triggers(PickUp(Pick::Operator(operator))));
        commands.spawn((
            (OperatorButton(operator), PointedAs(Spot::Operator(operator))),
            button,
            spoken,
            ChildOf(*region),
            children![sign],
        ));
    }
    let caption = Caption::new(theme.say("technique-no-solution"))
        .with_key(Shortcut::NoSolution.cap(player.settings()));
    let node = Node { margin: px(22).left(), ..theme.button_node() };
    let button = theme.button_with(caption, Emphasis::Normal, node);
    commands.spawn((ClaimButton, button, triggers(Play(Command::NoSolution)), ChildOf(*region)));
}

/// Whether the row has its signs. A dragged card hangs there, and brings signs of its own.
fn has_signs(showing: Showing, list: &AnswerList, selection: &Picked, puzzle: &Puzzle) -> bool {
    showing == Showing::Playing
        && !list.is_open
        && selection.drag.is_none()
        && !is_before_steps(puzzle)
}

fn show_claim(
    button: Single<&mut Node, With<ClaimButton>>,
    (puzzle, selection): (Res<Puzzle>, Res<Picked>),
    (state, list): (Res<State<RoundState>>, Res<AnswerList>),
) {
    let has_row = has_signs(state.get().0, &list, &selection, &puzzle);
    show(&mut button.into_inner(), has_row && puzzle.attempt().may_be_impossible);
}

fn show_operators(
    mut buttons: Query<(&OperatorButton, &mut Emphasis, &mut Node)>,
    (puzzle, selection): (Res<Puzzle>, Res<Picked>),
    (state, list): (Res<State<RoundState>>, Res<AnswerList>),
) {
    let has_row = has_signs(state.get().0, &list, &selection, &puzzle);
    for (&OperatorButton(operator), mut emphasis, mut node) in &mut buttons {
        show(&mut node, has_row && puzzle.offers(operator));
        emphasis.set_if_neq(Emphasis::lit_if(selection.operator == Some(operator)));
    }
}

fn spawn_commands(
    mut commands: Commands,
    region: Single<Entity, With<CommandRow>>,
    (theme, puzzle): (Res<Theme>, Res<Puzzle>),
) {
    if puzzle.facts().is_wordless {
        let undo = large_button(Command::Undo, Shortcut::Undo, "undo", &theme);
        let help = large_button(Command::Hint, Shortcut::Hint, "help", &theme);
        commands.entity(*region).with_child(undo).with_child(help);
        return;
    }
    for (shortcut, width) in COMMANDS {
        let Some(command) = shortcut.command() else { continue };
        let (width, height) =
            if theme.has_large_text() { (width * 0.5 + 82.0, 68.0) } else { (width, 52.0) };
        let node = Node { flex_direction: FlexDirection::Column, ..rounded(width, height, 14.0) };
        let label = CaptionPart::Label.text(theme.body().bold().within(width - 8.0));
        let key = (CaptionPart::Key, theme.key_cap(""));
        let note = CaptionPart::Note.text(theme.small().at_most(15.0));
        let mut button = commands.spawn((
            (CommandButton(command.clone(), shortcut), triggers(Play(command)), ChildOf(*region)),
            (control(Emphasis::Normal, node), Caption::default()),
        ));
        button.insert_if(PointedAs(Spot::Undo), || shortcut == Shortcut::Undo);
        // Larger text leaves no room for the key beside the word.
        if theme.has_large_text() {
            button.with_child(label).with_child((row(6.0), children![key, note]));
        } else {
            button.with_child((row(9.0), children![label, key])).with_child(note);
        }
    }
}

/// One of the two that a child who cannot read is given.
fn large_button(
    command: Command,
    shortcut: Shortcut,
    picture: &str,
    theme: &Theme,
) -> impl Bundle + use<> {
    let spot = if command == Command::Undo { Spot::Undo } else { Spot::Help };
    let node =
        Node { column_gap: px(12), margin: px(8).horizontal(), ..rounded(210.0, 68.0, 34.0) };
    let label = CaptionPart::Label.text(theme.body().bold().within(116.0));
    let note = CaptionPart::Note.text(theme.small().at_most(15.0));
    (
        (CommandButton(command.clone(), shortcut), triggers(Play(command)), PointedAs(spot)),
        (control(Emphasis::Normal, node), Caption::default()),
        children![icon(picture, 44.0), (column(0.0), children![label, note])],
    )
}

fn show_commands(
    mut commands: Commands,
    mut buttons: Query<(Entity, &CommandButton, &mut Caption, &mut Emphasis)>,
    idle: Query<(), With<InteractionDisabled>>,
    (theme, puzzle, player): (Res<Theme>, Res<Puzzle>, Res<Player>),
) {
    let attempt = puzzle.attempt();
    let settings = player.settings();
    for (entity, &CommandButton(ref command, shortcut), mut caption, mut emphasis) in &mut buttons {
        let name = match command {
            Command::Hint if puzzle.facts().is_wordless => "help",
            Command::Next if puzzle.run().status().lead_in.is_some() => "go",
            Command::Next if matches!(puzzle.run(), Run::Sprint(sprint) if !sprint.finished) => {
                "skip"
            }
            Command::Next
                if matches!(puzzle.run(), Run::Placement(_)) && attempt.scorecard.is_open() =>
            {
                "too-hard"
            }
            Command::Next if is_learning(&puzzle) && attempt.scorecard.is_open() => "skip",
            _ => shortcut.name(),
        };
        let needs_enter =
            waits_for_enter(shortcut, &puzzle) && spells_a_card(shortcut.letter(settings), &puzzle);
        let key = match shortcut {
            Shortcut::Undo => "⌫".into(),
            // There is no room for both.
            _ if name == "too-hard" => String::new(),
            _ if needs_enter && attempt.answer.is_none() => format!("{}↵", shortcut.cap(settings)),
            _ => shortcut.cap(settings),
        };
        let label = theme.say(&format!("button-{name}"));
        let note = puzzle.price_tag(command, theme.language);
        caption.set_if_neq(Caption { label, key, note });

        emphasis.set_if_neq(match command {
            _ if puzzle.allows(command).is_err() => Emphasis::Outlined,
            Command::NextAnswer if attempt.scorecard.is_open() => Emphasis::Outlined,
            _ => Emphasis::lit_if(puzzle.next_action().as_ref() == Some(command)),
        });
        let is_idle = match command {
            // It would be the only button left, and be taken for the way on.
            Command::Undo
                if puzzle.facts().is_wordless && matches!(attempt.outcome, Outcome::Won(_)) =>
            {
                true
            }
            Command::Undo => attempt.round.moves().is_empty(),
            Command::Redo => !attempt.round.can_redo(),
            Command::Hint if puzzle.is_hunting() => false,
            Command::Hint => matches!(attempt.outcome, Outcome::Won(_) | Outcome::Shown),
            _ => false,
        };
        match (idle.contains(entity), is_idle) {
            (false, true) => _ = commands.entity(entity).insert(InteractionDisabled),
            (true, false) => _ = commands.entity(entity).remove::<InteractionDisabled>(),
            _ => {}
        }
    }
}
