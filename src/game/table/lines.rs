//! Shows the narration under the cards, and says it to a screen reader.

use bevy::prelude::*;

use super::answers::AnswerList;
use super::layout::{AdviceLine, FillTable, OperatorRow, ShowTable, WorkingLine, has_large_cards};
use super::narrator::TableWords;
use super::notice::notice_button;
use super::puzzle::{Play, Puzzle};
use super::typing::{Typing, formula_field};
use super::view::TableView;
use crate::game::read_aloud::Aloud;
use crate::game::ui::{TextStyle, WindowUnits, prelude::*};
use crate::game::{frame::Screen, player::Player, shortcuts::Shortcut};
use crate::play::Command;
use crate::play::view::{Narration, Pending, Showing, Tone};

const STEP_SEPARATOR: &str = "   ›   ";
/// The room that the working line keeps for the step being picked or typed.
const PENDING_WIDTH: f32 = 300.0;
const TYPING_WIDTH: f32 = 480.0;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Table), spawn_lines.in_set(FillTable))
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

impl Term {
    fn words_in(self, pending: &Pending) -> Option<String> {
        match self {
            Self::Left => pending.left.map(|value| value.as_operand()),
            Self::Operator => pending.operator.map(|operator| operator.symbol().into()),
            Self::Right => pending.right.map(|value| value.as_operand()),
        }
    }
}

fn ink(tone: Tone, theme: &Theme) -> Color {
    match tone {
        Tone::Plain => theme.palette.text,
        Tone::Quiet => theme.palette.muted,
        Tone::Hint => theme.palette.accent_ink,
        Tone::Warning => theme.palette.warning,
    }
}

fn large(theme: &Theme, puzzle: &Puzzle) -> TextStyle {
    if has_large_cards(puzzle) { theme.title().at_most(56.0) } else { theme.heading() }
}

fn spawn_lines(
    mut commands: Commands,
    operators: Single<Entity, With<OperatorRow>>,
    (working, advice): (Single<Entity, With<WorkingLine>>, Single<Entity, With<AdviceLine>>),
    (theme, puzzle, player): (Res<Theme>, Res<Puzzle>, Res<Player>),
) {
    let large = large(&theme, &puzzle);
    let palette = theme.palette;
    commands.spawn((
        Words::Verdict,
        Aloud,
        text("", theme.title().at_most(46.0)),
        ChildOf(*operators),
    ));
    commands.entity(*working).with_children(|line| {
        line.spawn((Words::Steps, text("", large)));
        for term in [Term::Left, Term::Operator, Term::Right] {
            line.spawn((Words::Term(term), text("", large)));
            // Cards are upright, and operators round.
            let (width, radius) = if term == Term::Operator { (1.3, 40.0) } else { (1.05, 6.0) };
            let shape = rounded(large.size * width, large.size * 1.3, radius);
            let node = Node { border: px(2).all(), max_height: percent(100), ..shape };
            let mark = text("?", theme.muted().at_most(large.size * 0.7));
            let rim = BorderColor::all(palette.faint);
            line.spawn((Blank(term), node, rim, Unspoken, children![mark]));
        }
        line.spawn(formula_field(&theme, &puzzle, &player));
        line.spawn((Words::LargeHeadline, Aloud, text("", large)));
        let caption = Caption::new(theme.say("button-steps"))
            .with_key(Shortcut::Steps.cap(player.settings()));
        let node = Node { min_height: px(40), ..theme.button_node() };
        let button = theme.button_with(caption, Emphasis::Normal, node);
        line.spawn((StepsButton, button, triggers(Play(Command::PlayAnswer))));
        line.spawn(notice_button(&theme));
    });
    commands.entity(*advice).insert(Aloud).with_children(|lines| {
        lines.spawn((Words::SmallHeadline, text("", theme.body())));
        lines.spawn((Words::Advice, text("", theme.body().wrapping())));
    });
}

fn show_words(
    mut texts: Query<(&Words, &mut Text, &mut TextStyle, &mut TextColor, &mut Node)>,
    (narration, list, canvas): (Res<TableWords>, Res<AnswerList>, Res<WindowUnits>),
    view: TableView,
) {
    let TableView { puzzle, typing, theme, .. } = &view;
    let large = large(theme, puzzle);
    let palette = theme.palette;
    let width = (canvas.x - 60.0).min(1100.0);
    let is_won = view.hand().showing == Showing::Won;
    let Narration { steps, pending, headline, advice, .. } = &**narration;
    let has_more = pending.is_some() || typing.is_under_way();
    let line_is_free = steps.is_empty() && !has_more && !is_won;
    let beside = match () {
        _ if typing.is_under_way() => TYPING_WIDTH,
        _ if has_more => PENDING_WIDTH,
        _ if puzzle.attempt().answer.is_some() => theme.body().size * 9.0,
        _ => 0.0,
    };
    let (headline, tone) = headline.clone().unwrap_or_default();
    let headline_colour = ink(tone, theme);
    // A long piece of advice needs both lines.
    let shares = !line_is_free
        && !headline.is_empty()
        && theme.small().within(width).size_for(&advice.0) >= 15.0;

    for (&words, mut text, mut style, mut colour, mut node) in &mut texts {
        let (content, wanted, wanted_ink) = match words {
            Words::Verdict if !list.is_open => (narration.verdict.clone(), *style, palette.text),
            Words::Steps if !is_won && !steps.is_empty() => {
                let trail = steps.join(STEP_SEPARATOR) + if has_more { "   ›" } else { "" };
                (trail, large.regular().within(width - beside), palette.muted)
            }
            Words::Term(term) => {
                let content = pending.as_ref().and_then(|pending| term.words_in(pending));
                let style = large.within(PENDING_WIDTH * 0.38);
                (content.unwrap_or_default(), style, palette.accent_ink)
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
                (advice.0.clone(), style, ink(advice.1, theme))
            }
            _ => (String::new(), *style, colour.0),
        };
        show(&mut node, !content.is_empty());
        set_text(&mut text, &content);
        style.set_if_neq(wanted);
        colour.set_if_neq(TextColor(wanted_ink));
    }
}

fn show_blanks(
    mut blanks: Query<(&Blank, &mut Node)>,
    narration: Res<TableWords>,
    typing: Res<Typing>,
) {
    let pending = narration.pending.as_ref().filter(|_| !typing.is_under_way());
    for (&Blank(term), mut node) in &mut blanks {
        show(&mut node, pending.is_some_and(|pending| term.words_in(pending).is_none()));
    }
}

fn show_steps_button(
    button: Single<&mut Node, With<StepsButton>>,
    (puzzle, narration, typing): (Res<Puzzle>, Res<TableWords>, Res<Typing>),
) {
    let has_room = narration.pending.is_none() && !typing.is_under_way();
    show(&mut button.into_inner(), has_room && puzzle.attempt().shown_answer().is_some());
}

/// Says whichever of the table's sentences have changed.
fn speak(
    (narration, view, screen): (Res<TableWords>, TableView, Res<State<Screen>>),
    mut said: Local<[String; 7]>,
    mut commands: Commands,
) {
    let sentences = view.hand().spoken(&narration);
    for (now, before) in sentences.iter().zip(&*said) {
        if !now.is_empty() && (now != before || screen.is_changed()) {
            commands.trigger(Announce(now.clone()));
        }
    }
    *said = sentences;
}
