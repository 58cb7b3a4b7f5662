//! The end of a day's hands, and the review after a sprint.

use accesskit::Role;
use bevy::{ecs::spawn::SpawnIter, prelude::*};
use jiff::civil::Date;

use super::Screen;
use super::page::{Page, Parent};
use crate::game::action::Action;
use crate::game::modes::{DailyResult, Mark, Start, today};
use crate::game::theme::{Emphasis, Look, accessible, row};
use crate::play::{Mode, Run};
use crate::solver::solve;
use crate::store::daily_streak;
use crate::text::say;

/// A square for each of the day's hands, with a rim round the `current` one.
pub fn daily_marks(
    look: &Look,
    result: &DailyResult,
    current: Option<usize>,
    side: f32,
) -> impl Bundle + use<> {
    let palette = look.palette;
    let square = |(slot, mark): (usize, Mark)| {
        let (sign, message_id) = match mark {
            Mark::Skipped if current != Some(slot) => ("–".into(), "mark-skipped"),
            Mark::Unplayed | Mark::Skipped => ((slot + 1).to_string(), "mark-unplayed"),
            Mark::Solved => ("✓".into(), "mark-solved"),
            Mark::Helped => ("★".into(), "mark-helped"),
            Mark::Revealed => ("×".into(), "mark-revealed"),
        };
        let (fill, ink) = if mark.is_solved() {
            (palette.accent, palette.on_accent)
        } else {
            (palette.panel, palette.text)
        };
        let node = Node {
            width: px(side),
            height: px(side),
            border: px(2).all(),
            border_radius: BorderRadius::all(px(side / 4.0)),
            ..row(0.0)
        };
        let rim = BorderColor::all(if current == Some(slot) { palette.text } else { fill });
        let text = look.text(&sign, look.body().bold().coloured(ink).at_most(side * 0.55));
        (
            node,
            rim,
            BackgroundColor(fill),
            accessible(Role::Label, &say!(look.language, message_id)),
            children![text],
        )
    };
    let squares: Vec<_> = result.marks().into_iter().enumerate().map(square).collect();
    (row(side / 6.0), Children::spawn(SpawnIter(squares.into_iter())))
}

pub fn daily(page: &Page, body: &mut Parent, date: Date) -> String {
    let (look, language, player) = (&page.look, page.look.language, &page.player);
    let result = DailyResult::of(date, player);
    let streak = daily_streak(&player.store().daily_calendar(&player.profile), today());
    body.spawn(daily_marks(look, &result, None, 88.0));
    body.spawn(page.paragraph(&page.say("daily-legend"), look.small()));
    body.spawn(page.paragraph(&result.summary(language), look.heading()));
    body.spawn(page.paragraph(&say!(language, "daily-streak", days = streak), look.muted()));
    body.spawn(Node { margin: px(14).top(), ..row(12.0) }).with_children(|choices| {
        choices.spawn(page.button("daily-copy", Action::CopyDaily(date), Emphasis::Lit));
        if result.marks().into_iter().any(Mark::is_open) {
            choices.spawn(page.button(
                "daily-try-again",
                Action::Start(Start::Daily(date)),
                Emphasis::Normal,
            ));
        }
    });
    let earlier =
        page.button("daily-calendar", Action::Open(Screen::Calendar(date)), Emphasis::Normal);
    body.spawn((
        row(12.0),
        children![
            earlier,
            page.button(
                "play-classic",
                Action::Start(Start::Mode(Mode::Classic)),
                Emphasis::Normal
            )
        ],
    ));
    say!(language, "daily-title", date = date.to_string())
}

pub fn sprint(page: &Page, body: &mut Parent, number: usize) -> String {
    let (look, language) = (&page.look, page.look.language);
    let Run::Sprint(sprint) = &page.session.run else { return String::new() };
    let standing =
        if sprint.solved > sprint.best_before { "sprint-new-best" } else { "sprint-best" };
    body.spawn(page.paragraph(
        &say!(language, standing, solved = sprint.solved, best = sprint.best_before),
        look.heading(),
    ));
    body.spawn(page.paragraph(
        &page.say(if sprint.missed.is_empty() { "sprint-none-missed" } else { "sprint-missed" }),
        look.muted(),
    ));
    page.paged(body, &sprint.missed, number, Screen::SprintReview, |body, &hand| {
        let cards = hand.to_string().replace(' ', "  ");
        let answer = solve(hand, page.puzzle.rules())
            .first()
            .map(|formula| formula.pretty())
            .unwrap_or_default();
        let width = page.dial_width();
        let node = Node {
            width: px(width),
            height: px(48),
            padding: px(22).horizontal(),
            justify_content: JustifyContent::SpaceBetween,
            ..row(0.0)
        };
        let cards = look.text(&cards, look.body().bold().fitting(&cards, width * 0.38));
        let formula = look.text(
            &answer,
            look.body().coloured(look.palette.accent_ink).fitting(&answer, width * 0.52),
        );
        body.spawn((
            look.panel(node),
            accessible(Role::Label, &format!("{hand}: {answer}")),
            children![cards, formula],
        ));
    });
    // Not the first control: a key still on its way to the table must not start another sprint.
    let menu = page.button("menu", Action::Open(Screen::Menu), Emphasis::Normal);
    body.spawn((
        row(12.0),
        children![
            menu,
            page.button("sprint-again", Action::Start(Start::Mode(Mode::Sprint)), Emphasis::Lit)
        ],
    ));
    page.say("sprint-review")
}
