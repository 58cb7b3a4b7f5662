//! The end of a day: how it went, the run of days, and a look back over the five hands.

use bevy::prelude::*;

use super::marks::{mark_name, name_of_day, square};
use crate::game::frame::Screen;
use crate::game::platform::{clipboard::CopyText, input::letter_of};
use crate::game::table::miniature::small_hand;
use crate::game::table::puzzle::{Happened, Puzzle, starts};
use crate::game::ui::{
    Emphasis, Figure, KeyPress, Modifiers, PAGE_WIDTH, Page, Parent, Theme, cell, clock_text,
    column, row, text, triggers,
};
use crate::game::{navigation::Go, player::Player};
use crate::play::{DailyResult, Event, Mark, Preset, Start, daily_preset};
use crate::solver::solve;
use crate::store::daily_streak;
use crate::text::{Language, say};

pub fn plugin(app: &mut App) {
    app.add_observer(end_day).add_systems(OnEnter(Screen::DailyResult), spawn_page);
}

#[derive(Resource)]
struct EndedDay {
    result: DailyResult,
    /// The simplest for each hand.
    answers: [String; DailyResult::HANDS],
    days_in_a_row: u32,
    is_today: bool,
}

fn end_day(happened: On<Happened>, player: Res<Player>, mut commands: Commands) {
    let Event::DayEnded(date, preset) = happened.0 else { return };
    let result = player.with_context(|context| DailyResult::read(date, preset, context.history));
    let simplest =
        |hand| solve(hand, &preset.rules()).first().map(|it| it.pretty()).unwrap_or_default();
    let days_in_a_row = daily_streak(&player.daily_calendar(), player.today());
    let (answers, is_today) = (result.hands().map(simplest), date == player.today());
    commands.insert_resource(EndedDay { result, answers, days_in_a_row, is_today });
    commands.trigger(Go::To(Screen::DailyResult));
}

/// No cards and no formulas, and a shape as well as a colour for each hand.
fn to_share(result: &DailyResult, language: Language) -> String {
    let picture = |mark| match mark {
        Mark::Solved => '✅',
        Mark::Helped => '💡',
        Mark::Unplayed | Mark::Skipped | Mark::Revealed => '⬜',
    };
    let mut title = say!(language, "daily-share-title", date = result.date.to_string());
    if result.preset != Preset::Classic {
        title = format!("{title} · {}", result.preset.title(language));
    }
    let summary = say!(
        language,
        "daily-summary",
        solved = result.solved(),
        time = clock_text(result.seconds())
    );
    format!("{title}\n{}\n{summary}", String::from_iter(result.marks().map(picture)))
}

fn spawn_page(mut page: Page, ended: Res<EndedDay>, puzzle: Res<Puzzle>) {
    let (result, language) = (&ended.result, page.theme.language);
    let copy = CopyText {
        text: to_share(result, language),
        confirmation: page.theme.say("copied-result"),
    };
    let by_key = copy.clone();
    page.spawn(
        &say!(language, "daily-title", day = name_of_day(result, language)),
        |body, theme| {
            let verdict = match result.marks() {
                marks if marks == [Mark::Solved; DailyResult::HANDS] => "daily-perfect",
                marks if marks.into_iter().all(Mark::is_solved) => "feat-whole-day",
                marks if marks.into_iter().any(Mark::is_open) => "daily-some-left",
                _ => "daily-over",
            };
            body.spawn(text(
                &theme.say(verdict),
                theme.heading().coloured(theme.palette.accent_ink).within(PAGE_WIDTH),
            ));
            body.spawn(row(70.0)).with_children(|figures| {
                for (value, caption) in [
                    (
                        format!("{} / {}", result.solved(), DailyResult::HANDS),
                        theme.say("mark-solved"),
                    ),
                    (clock_text(result.seconds()), theme.say("daily-time")),
                    (
                        ended.days_in_a_row.to_string(),
                        say!(language, "daily-days", days = ended.days_in_a_row),
                    ),
                ] {
                    figures.spawn(theme.figure(Figure::new(value, caption), theme.heading()));
                }
            });
            body.spawn(column(5.0)).with_children(|review| {
                (0..DailyResult::HANDS).for_each(|slot| review_hand(review, theme, &ended, slot))
            });
            let next = theme.say(if ended.is_today { "daily-tomorrow" } else { "daily-not-today" });
            body.spawn(text(&next, theme.small().within(PAGE_WIDTH)));
            body.spawn(row(8.0)).with_children(|choices| {
                // Under other house rules, this date has another daily.
                let is_open = result.marks().into_iter().any(Mark::is_open)
                    && result.preset == daily_preset(puzzle.house_rules());
                choices.spawn((
                    theme.button("daily-copy", Emphasis::lit_if(!is_open)),
                    triggers(copy),
                ));
                if is_open {
                    choices.spawn((
                        theme.button("daily-try-again", Emphasis::Lit),
                        starts(Start::Daily(result.date)),
                    ));
                }
                choices.spawn((
                    theme.button("daily-calendar", Emphasis::Normal),
                    triggers(Go::To(Screen::Calendar)),
                ));
                choices.spawn((
                    theme.button("home", Emphasis::Normal),
                    triggers(Go::To(Screen::Home)),
                ));
            });
        },
    )
    .observe(move |key: On<KeyPress>, modifiers: Modifiers, mut commands: Commands| {
        if key.input.state.is_pressed() && modifiers.chord() && letter_of(&key.input) == Some('c') {
            commands.trigger(by_key.clone());
        }
    });
}

/// Only a hand whose answers were seen shows one: the others may have ways still to find.
fn review_hand(review: &mut Parent, theme: &Theme, ended: &EndedDay, slot: usize) {
    let (result, mark) = (&ended.result, ended.result.marks()[slot]);
    let node = Node {
        width: px(PAGE_WIDTH - 40.0),
        height: px(52),
        padding: px(10).horizontal(),
        justify_content: JustifyContent::SpaceBetween,
        ..row(0.0)
    };
    review.spawn(theme.panel(node)).with_children(|line| {
        line.spawn(square(theme, slot, mark, 38.0));
        small_hand(line, theme, result.hands()[slot], 30.0, true);
        let record = result.record_at(slot);
        let answer = match record {
            Some(record) if record.solved() => record.technique.title(theme.language),
            Some(record) if record.saw_answers => ended.answers[slot].clone(),
            _ => String::new(),
        };
        line.spawn(cell(&answer, theme.body().bold(), 270.0));
        line.spawn(cell(&theme.say(mark_name(mark)), theme.muted(), 220.0));
        line.spawn(cell(
            &record.map(|it| clock_text(it.seconds)).unwrap_or_default(),
            theme.muted(),
            76.0,
        ));
    });
}
