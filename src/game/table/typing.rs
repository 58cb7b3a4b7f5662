//! Typing at the table: steps, or a whole answer.

use bevy::text::{EditableText, EditableTextFilter, TextEdit};
use bevy::{ecs::system::SystemParam, prelude::*, ui_widgets::observe};

use super::layout::{ShowTable, has_large_cards};
use super::puzzle::{Happened, Play, Puzzle, Referee};
use super::selection::{Picked, Selected};
use crate::game::frame::{NextFrame, Phase, Screen};
use crate::game::ui::{Focus, KeepsLinesApart, LatestRemark, prelude::*, text_field};
use crate::game::{player::Player, shortcuts::Shortcut};
use crate::play::{Command, Event, Run, Selection};
use crate::rules::{Operator, cards_in};

/// How long a letter that could be a card waits for the rest of a formula, where no card shows it.
const SECONDS_FOR_A_FORMULA: f64 = 0.8;

pub fn plugin(app: &mut App) {
    let read = (read_field, settle_lone_letter).chain();
    app.init_resource::<Typing>()
        .add_observer(type_in)
        .add_observer(|_: On<DropFormula>, mut formula: Formula| formula.clear())
        .add_observer(hand_over)
        .add_observer(follow_table)
        .add_systems(OnExit(Screen::Table), |mut typing: ResMut<Typing>| *typing = default())
        .add_systems(PreUpdate, read.in_set(Phase::Follow).in_set(ReadTyping))
        .add_systems(Update, show_field.in_set(ShowTable));
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct ReadTyping;

#[derive(Resource, Default)]
pub struct Typing {
    pub text: String,
    /// The place of the card that the text goes on from.
    pub after: Option<usize>,
    /// The text so far is a letter that is both a card and this shortcut, typed at this time.
    lone_letter: Option<(Shortcut, f64)>,
}

/// Starts a formula, or adds to it.
#[derive(Event)]
pub struct TypeIn {
    pub edit: TextEdit,
    /// What the key means if no formula follows it.
    pub or_else: Option<Shortcut>,
}

#[derive(Event)]
pub struct DropFormula;

/// A shortcut's key was pressed.
#[derive(Event)]
pub struct UseShortcut(pub Shortcut);

#[derive(Component)]
struct FormulaField;

impl Typing {
    pub fn is_under_way(&self) -> bool {
        !self.text.is_empty()
    }

    /// The shortcut that Enter would stand for.
    pub fn undecided(&self) -> Option<Shortcut> {
        self.lone_letter.map(|(shortcut, _)| shortcut)
    }
}

/// Whether `letter` names one of the hand's cards, as A names a 1.
pub fn spells_a_card(letter: char, puzzle: &Puzzle) -> bool {
    let hand = puzzle.attempt().round.hand();
    cards_in(&letter.to_string()).iter().any(|card| hand.cards().contains(card))
}

pub fn formula_field(theme: &Theme, puzzle: &Puzzle, player: &Player) -> impl Bundle + use<> {
    // A rival may still be hammering their buzzer, so a queen has to be typed as 12 in a duel.
    let players = if let Run::Duel(duel) = puzzle.run() { duel.setup.players } else { 0 };
    let buzzers: Vec<_> =
        (0..players).map(|seat| Shortcut::Buzz(seat).letter(player.settings())).collect();
    let is_wanted = move |sign: char| {
        let is_another_script = sign.is_alphabetic() && !sign.is_ascii() && !buzzers.is_empty();
        !buzzers.contains(&sign.to_ascii_lowercase()) && !is_another_script
    };
    let style = if has_large_cards(puzzle) { theme.title().at_most(46.0) } else { theme.heading() };
    let node = Node::DEFAULT.padded(UiRect::axes(px(16), px(4)));
    let field = text_field(theme, &theme.say("formula"), "", style, node);
    (FormulaField, field, KeepsLinesApart, EditableTextFilter::new(is_wanted), observe(submit))
}

#[derive(SystemParam)]
struct Formula<'w, 's> {
    field: Single<'w, 's, (Entity, &'static mut EditableText), With<FormulaField>>,
    typing: ResMut<'w, Typing>,
}

impl Formula<'_, '_> {
    fn clear(&mut self) {
        if self.typing.is_under_way() {
            self.field.1.pending_edits.extend([TextEdit::SelectAll, TextEdit::Backspace]);
            *self.typing = Typing::default();
        }
    }
}

fn type_in(
    typed: On<TypeIn>,
    (mut formula, mut referee, mut focus): (Formula, Referee, Focus),
    (mut selection, mut remark): (ResMut<Picked>, ResMut<LatestRemark>),
    time: Res<Time<Real>>,
) {
    if !referee.allows_moves() {
        return;
    }
    if !formula.typing.is_under_way() {
        // An operator key picks the operator. What is typed next shows that a formula was meant.
        let lead = selection.lead();
        if let Some((_, operator)) = lead {
            let sign = TextEdit::Insert(operator.ascii().to_string().into());
            formula.field.1.pending_edits.push(sign);
        }
        formula.typing.after = lead.and_then(|(after, _)| after);
        selection.0 = Selection { newest: selection.newest, ..default() };
        let or_else = typed.or_else.filter(|_| lead.is_none());
        formula.typing.lone_letter = or_else.map(|shortcut| (shortcut, time.elapsed_secs_f64()));
        remark.clear();
    }
    formula.field.1.queue_edit(typed.edit.clone());
    focus.set(formula.field.0);
}

fn submit(_: On<Submit>, mut formula: Formula, mut commands: Commands) {
    if let Some(shortcut) = formula.typing.undecided() {
        formula.clear();
        return commands.trigger(UseShortcut(shortcut));
    }
    let Typing { ref text, after, .. } = *formula.typing;
    commands.trigger(Play(Command::Type { text: text.clone(), after }));
}

/// A step that was begun by typing, as `9` or `9-`, goes on with clicks. Other text is dropped.
fn hand_over(
    _: On<Selected>,
    (mut formula, mut selection): (Formula, ResMut<Picked>),
    puzzle: Res<Puzzle>,
) {
    let text = formula.typing.text.trim();
    let number = text.trim_end_matches(|sign| Operator::from_sign(sign).is_some()).trim();
    let mut cards = puzzle.attempt().round.cards();
    let named = cards.find(|(_, card)| card.value.to_string() == number);
    if let Some((place, _)) = named.filter(|_| selection.is_empty()) {
        let operator = text.chars().last().and_then(Operator::from_sign);
        selection.0 = Selection { places: vec![place], operator, ..default() };
    }
    formula.clear();
}

fn follow_table(happened: On<Happened>, mut formula: Formula) {
    if happened.0.moves_cards() || matches!(happened.0, Event::Hinted | Event::Answered { .. }) {
        formula.clear();
    }
}

fn read_field(mut formula: Formula) {
    let text = contents(&formula.field.1);
    // The text goes on from a card only while it begins with an operator.
    if text.chars().next().and_then(Operator::from_sign).is_none() {
        formula.typing.after = None;
    }
    formula.typing.text = text;
}

/// Whether a letter that could be a card stays one until Enter says otherwise. If not, it is its
/// shortcut unless a formula follows at once.
pub fn waits_for_enter(shortcut: Shortcut, puzzle: &Puzzle) -> bool {
    let ends_streak = shortcut.command().is_some_and(|command| puzzle.cost_of(&command).streak > 0);
    puzzle.has_playing_cards() || ends_streak
}

fn settle_lone_letter(
    mut formula: Formula,
    (puzzle, player, time): (Res<Puzzle>, Res<Player>, Res<Time<Real>>),
    mut next_frame: ResMut<NextFrame>,
    mut commands: Commands,
) {
    let Some((shortcut, since)) = formula.typing.lone_letter else { return };
    let next = formula.typing.text.chars().nth(1).map(|sign| sign.to_ascii_lowercase());
    let next_shortcut = next.and_then(|letter| Shortcut::on_letter(letter, player.settings()));
    let waited = time.elapsed_secs_f64() - since > SECONDS_FOR_A_FORMULA;
    if !formula.typing.is_under_way() || (next.is_some() && next_shortcut.is_none()) {
        formula.typing.lone_letter = None;
    } else if waits_for_enter(shortcut, &puzzle) {
        formula.typing.lone_letter.take_if(|_| next.is_some());
    } else if next.is_some() || waited {
        formula.clear();
        for shortcut in std::iter::once(shortcut).chain(next_shortcut) {
            commands.trigger(UseShortcut(shortcut));
        }
    } else {
        next_frame.within(SECONDS_FOR_A_FORMULA);
    }
}

fn show_field(
    mut node: Single<&mut Node, With<FormulaField>>,
    (typing, puzzle): (Res<Typing>, Res<Puzzle>),
) {
    let is_beside_steps = puzzle.is_open() && !puzzle.attempt().round.moves().is_empty();
    let width = px(if is_beside_steps { 400.0 } else { 620.0 });
    node.reborrow().map_unchanged(|node| &mut node.width).set_if_neq(width);
    show(&mut node, typing.is_under_way());
}
