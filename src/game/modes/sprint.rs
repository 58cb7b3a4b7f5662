//! Sprint: the tally and the clock at the table, and the review at the end.

use bevy::{prelude::*, window::WindowFocused};

use super::clock::clock;
use crate::game::frame::{Phase, Screen};
use crate::game::navigation::Go;
use crate::game::table::layout::{FillTable, Strip};
use crate::game::table::narrator::ModeWords;
use crate::game::table::puzzle::{Happened, Puzzle, starts};
use crate::game::ui::{
    Caption, Emphasis, FocusStart, Focusable, Page, Spoken, Theme, column, row, scroll_list,
    set_text, text, triggers,
};
use crate::play::{Event, Outcome, Run, Sprint, Start};
use crate::rules::Hand;
use crate::solver::solve;
use crate::text::say;

pub fn plugin(app: &mut App) {
    app.add_observer(end_sprint)
        .add_systems(OnEnter(Screen::Table), fill_strip.in_set(FillTable))
        .add_systems(OnEnter(Screen::SprintReview), spawn_review)
        .add_systems(PreUpdate, pause_when_left.in_set(Phase::Follow))
        .add_systems(Update, narrate.in_set(Phase::Narrate));
}

#[derive(Component)]
struct Tally;

#[derive(Resource)]
struct Review {
    sprint: Sprint,
    /// The hands that were missed, each with its simplest answer.
    answers: Vec<(Hand, String)>,
}

fn fill_strip(
    mut commands: Commands,
    strip: Single<Entity, With<Strip>>,
    theme: Res<Theme>,
    puzzle: Res<Puzzle>,
) {
    if let Run::Sprint(_) = puzzle.run() {
        let pause = Caption::new(theme.say("sprint-pause")).with_key("Esc");
        let pause = theme.button_with(pause, Emphasis::Quiet, theme.button_node());
        commands.entity(*strip).with_children(|strip| {
            strip.spawn((Tally, text("", theme.muted())));
            strip.spawn(clock(&theme));
            strip.spawn((pause, triggers(Go::To(Screen::Menu))));
        });
    }
}

fn narrate(
    tally: Single<&mut Text, With<Tally>>,
    puzzle: Res<Puzzle>,
    theme: Res<Theme>,
    mut words: ResMut<ModeWords>,
) {
    let (Run::Sprint(sprint), language) = (puzzle.run(), theme.language) else { return };
    let best = sprint.best_before.max(sprint.solved);
    set_text(
        &mut tally.into_inner(),
        &say!(language, "sprint-tally", solved = sprint.solved, best = best),
    );
    let (bonus, penalty) = (Sprint::SOLVE_BONUS, Sprint::SKIP_PENALTY);
    words.opening = Some(say!(language, "sprint-prompt", bonus = bonus, penalty = penalty));
    words.advice = match puzzle.attempt().outcome {
        _ if sprint.finished => Some(theme.say("sprint-is-over")),
        Outcome::Won(win) if win.first => Some(say!(language, "sprint-bonus", seconds = bonus)),
        _ => None,
    };
}

fn pause_when_left(
    mut changes: MessageReader<WindowFocused>,
    mut had_focus: Local<bool>,
    (puzzle, screen): (Res<Puzzle>, Res<State<Screen>>),
    mut commands: Commands,
) {
    for change in changes.read() {
        let left = std::mem::replace(&mut *had_focus, change.focused) && !change.focused;
        let running = matches!(puzzle.run(), Run::Sprint(sprint) if !sprint.finished);
        if left && running && **screen == Screen::Table {
            commands.trigger(Go::To(Screen::Menu));
        }
    }
}

fn end_sprint(happened: On<Happened>, puzzle: Res<Puzzle>, mut commands: Commands) {
    let (Event::SprintEnded, Run::Sprint(sprint)) = (&happened.0, puzzle.run()) else { return };
    let simplest =
        |&hand: &Hand| Some((hand, solve(hand, puzzle.attempt().rules()).first()?.pretty()));
    let answers = sprint.missed.iter().filter_map(simplest).collect();
    commands.insert_resource(Review { sprint: sprint.clone(), answers });
    commands.trigger(Go::To(Screen::SprintReview));
}

fn spawn_review(mut page: Page, review: Res<Review>) {
    let Sprint { solved, best_before, .. } = review.sprint;
    page.spawn(&page.theme.say("sprint-review"), |body, theme| {
        let standing = if solved > best_before { "sprint-new-best" } else { "sprint-best" };
        let missed = if review.answers.is_empty() { "sprint-none-missed" } else { "sprint-missed" };
        body.spawn(theme.paragraph(
            &say!(theme.language, standing, solved = solved, best = best_before),
            theme.heading(),
        ));
        body.spawn(theme.paragraph(&theme.say(missed), theme.muted()));
        let (width, style) = (theme.dial_width() - 20.0, theme.body());
        let items =
            Node { max_height: px(330), justify_content: JustifyContent::Start, ..column(8.0) };
        scroll_list(body, theme, items).with_children(|list| {
            for (hand, answer) in &review.answers {
                let cards =
                    text(&hand.to_string().replace(' ', "  "), style.bold().within(width * 0.38));
                let formula =
                    text(answer, style.coloured(theme.palette.accent_ink).within(width * 0.52));
                let node = Node {
                    width: px(width),
                    height: px(48),
                    padding: px(22).horizontal(),
                    justify_content: JustifyContent::SpaceBetween,
                    ..row(0.0)
                };
                list.spawn((
                    theme.panel(node),
                    Focusable,
                    Spoken(format!("{hand}: {answer}")),
                    children![cards, formula],
                ));
            }
        });
        // The menu has the focus: a key still on its way to the table must not start another sprint.
        let menu =
            (theme.button("menu", Emphasis::Normal), FocusStart, triggers(Go::To(Screen::Menu)));
        let again = (theme.button("sprint-again", Emphasis::Normal), starts(Start::Sprint));
        body.spawn((row(12.0), children![menu, again]));
    });
}
