//! Shows the narration under the cards, and says it to a screen reader.

use bevy::prelude::*;

use super::answers::AnswerList;
use super::buttons::operator_name;
use super::layout::{AdviceLine, FillTable, OperatorRow, ShowTable, WorkingLine, is_projecting};
use super::narrator::{Narration, Pending};
use super::notice::notice_button;
use super::puzzle::{Play, Puzzle};
use super::scoring::RoundState;
use super::typing::{Typing, formula_field};
use crate::game::ui::{
    Announce, Canvas, Caption, Emphasis, TextStyle, Theme, Unspoken, rounded, set_text, show, text,
    triggers,
};
use crate::game::{frame::Screen, player::Player, shortcuts::Shortcut};
use crate::play::{Command, Outcome};
use crate::text::say;

const STEP_SEPARATOR: &str = "   ›   ";
/// The room that the working line keeps for the step being picked or typed.
const PENDING_WIDTH: f32 = 300.0;
const TYPING_WIDTH: f32 = 480.0;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Table), spawn_guide.in_set(FillTable))
        .add_systems(Update, (show_words, show_blanks, show_steps_button, speak).in_set(ShowTable));
}

#[derive(Component, Clone, Copy, PartialEq)]
enum Words {
    Verdict,
    Steps,
    Term(Term),
    /// The headline, while the working line has nothing else to show.
    LargeHeadline,
    SmallHeadline,
    Advice,
}

#[derive(Clone, Copy, PartialEq)]
enum Term {
    Left,
    Operator,
    Right,
}

/// An empty box, for a term that is still to be picked.
#[derive(Component)]
struct Blank(Term);

#[derive(Component)]
struct StepsButton;

impl Pending {
    fn words_for(&self, term: Term) -> Option<String> {
        match term {
            Term::Left => self.left.map(|value| value.as_operand()),
            Term::Operator => self.operator.map(|operator| operator.symbol().into()),
            Term::Right => self.right.map(|value| value.as_operand()),
        }
    }
}

fn large(theme: &Theme, puzzle: &Puzzle) -> TextStyle {
    if is_projecting(puzzle) { theme.title().at_most(56.0) } else { theme.heading() }
}

fn spawn_guide(
    mut commands: Commands,
    operators: Single<Entity, With<OperatorRow>>,
    (working, advice): (Single<Entity, With<WorkingLine>>, Single<Entity, With<AdviceLine>>),
    (theme, puzzle, player): (Res<Theme>, Res<Puzzle>, Res<Player>),
) {
    let (large, palette) = (large(&theme, &puzzle), theme.palette);
    commands.spawn((Words::Verdict, text("", theme.title().at_most(46.0)), ChildOf(*operators)));
    commands.entity(*working).with_children(|line| {
        line.spawn((Words::Steps, text("", large)));
        for term in [Term::Left, Term::Operator, Term::Right] {
            line.spawn((Words::Term(term), text("", large)));
            // Cards are upright, and operators round.
            let (width, radius) = if term == Term::Operator { (1.3, 40.0) } else { (1.05, 6.0) };
            let node = Node {
                border: px(2).all(),
                ..rounded(large.size * width, large.size * 1.3, radius)
            };
            let node = Node { max_height: percent(100), ..node };
            let mark = text("?", theme.muted().at_most(large.size * 0.7));
            line.spawn((
                Blank(term),
                node,
                BorderColor::all(palette.faint),
                Unspoken,
                children![mark],
            ));
        }
        line.spawn(formula_field(&theme, &puzzle, &player));
        line.spawn((Words::LargeHeadline, text("", large)));
        let caption = Caption::new(theme.say("button-steps"))
            .with_key(Shortcut::Steps.cap(player.settings()));
        let node = Node { min_height: px(40), ..theme.button_node() };
        let button = theme.button_with(caption, Emphasis::Normal, node);
        line.spawn((StepsButton, button, triggers(Play(Command::PlayAnswer))));
        line.spawn(notice_button(&theme));
    });
    commands.entity(*advice).with_children(|lines| {
        lines.spawn((Words::SmallHeadline, text("", theme.body())));
        lines.spawn((Words::Advice, text("", theme.body().wrapping())));
    });
}

fn show_words(
    mut texts: Query<(&Words, &mut Text, &mut TextStyle, &mut TextColor, &mut Node)>,
    (narration, typing, list): (Res<Narration>, Res<Typing>, Res<AnswerList>),
    (theme, canvas, puzzle, state): (Res<Theme>, Res<Canvas>, Res<Puzzle>, Res<State<RoundState>>),
) {
    let (large, palette, width) =
        (large(&theme, &puzzle), theme.palette, (canvas.x - 60.0).min(1100.0));
    let Narration { steps, pending, headline, advice, .. } = &*narration;
    let has_more = pending.is_some() || typing.is_under_way();
    let line_is_free = steps.is_empty() && !has_more && **state != RoundState::Won;
    let beside = match () {
        _ if typing.is_under_way() => TYPING_WIDTH,
        _ if has_more => PENDING_WIDTH,
        _ if puzzle.attempt().answer.is_some() => theme.body().size * 9.0,
        _ => 0.0,
    };
    let (headline, headline_colour) = headline.clone().unwrap_or_default();
    // A long piece of advice needs both lines.
    let shares = !line_is_free
        && !headline.is_empty()
        && theme.small().within(width).size_for(&advice.0) >= 15.0;

    for (&words, mut text, mut style, mut colour, mut node) in &mut texts {
        let (content, wanted, ink) = match words {
            Words::Verdict if !list.is_open => (narration.verdict.clone(), *style, palette.text),
            Words::Steps if **state != RoundState::Won && !steps.is_empty() => {
                let trail = steps.join(STEP_SEPARATOR) + if has_more { "   ›" } else { "" };
                (trail, large.regular().within(width - beside), palette.muted)
            }
            Words::Term(term) => {
                let content = pending.as_ref().and_then(|pending| pending.words_for(term));
                (
                    content.unwrap_or_default(),
                    large.within(PENDING_WIDTH * 0.38),
                    palette.accent_ink,
                )
            }
            Words::LargeHeadline if line_is_free => {
                (headline.clone(), large.within(width - beside), headline_colour)
            }
            Words::SmallHeadline if shares => {
                let size = theme.by_text_size(24.0, 32.0);
                (headline.clone(), large.at_most(size).within(width), headline_colour)
            }
            Words::Advice => {
                node.reborrow().map_unchanged(|node| &mut node.width).set_if_neq(px(width));
                let style = if shares {
                    theme.small().within(width)
                } else {
                    theme.body().within(width * 1.85)
                };
                (advice.0.clone(), style, advice.1)
            }
            _ => (String::new(), *style, colour.0),
        };
        show(&mut node, !content.is_empty());
        set_text(&mut text, &content);
        style.set_if_neq(wanted);
        colour.set_if_neq(TextColor(ink));
    }
}

fn show_blanks(
    mut blanks: Query<(&Blank, &mut Node)>,
    narration: Res<Narration>,
    typing: Res<Typing>,
) {
    let pending = narration.pending.as_ref().filter(|_| !typing.is_under_way());
    for (&Blank(term), mut node) in &mut blanks {
        show(&mut node, pending.is_some_and(|pending| pending.words_for(term).is_none()));
    }
}

fn show_steps_button(
    button: Single<&mut Node, With<StepsButton>>,
    (puzzle, narration, typing): (Res<Puzzle>, Res<Narration>, Res<Typing>),
) {
    let has_room = narration.pending.is_none() && !typing.is_under_way();
    show(&mut button.into_inner(), has_room && puzzle.attempt().answer.is_some());
}

/// Says whichever of the table's sentences have changed.
fn speak(
    (narration, puzzle, theme): (Res<Narration>, Res<Puzzle>, Res<Theme>),
    screen: Res<State<Screen>>,
    mut said: Local<[String; 7]>,
    mut commands: Commands,
) {
    let (attempt, language) = (puzzle.attempt(), theme.language);
    let cards: Vec<_> = attempt.round.values().into_iter().map(|value| value.pretty()).collect();
    let pending = narration.pending.iter().flat_map(|pending| {
        let operator = pending.operator.map(|operator| operator_name(operator, &theme));
        [pending.words_for(Term::Left), operator, pending.words_for(Term::Right)]
    });
    let sentences = [
        narration.steps.last().cloned().unwrap_or_default(),
        narration.title.clone(),
        match attempt.outcome {
            _ if puzzle.run().status().lead_in.is_some() => String::new(),
            Outcome::Open { .. } => {
                say!(language, "spoken-cards", cards = cards.join(&theme.say("check-list-comma")))
            }
            Outcome::Won(win) if win.points > 0 => {
                say!(language, "spoken-points", points = win.points)
            }
            _ => narration.verdict.clone(),
        },
        if puzzle.is_open() { narration.level.clone() } else { String::new() },
        pending.flatten().collect::<Vec<_>>().join(" "),
        narration.headline.clone().unwrap_or_default().0,
        narration.advice.0.clone(),
    ];
    for (now, before) in sentences.iter().zip(&*said) {
        if !now.is_empty() && (now != before || screen.is_changed()) {
            commands.trigger(Announce(now.clone()));
        }
    }
    *said = sentences;
}
