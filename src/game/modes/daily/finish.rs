//! The end of a day: how it went, the run of days, and a look back over the five hands.

use bevy::prelude::*;

use super::marks::{mark_name, name_of_day, square};
use crate::game::frame::Screen;
use crate::game::platform::{clipboard::CopyText, input::letter_of};
use crate::game::table::{miniature::small_hand, prelude::*};
use crate::game::ui::{Figure, KeyPress, Modifiers, prelude::*};
use crate::game::{navigation::Go, player::Player};
use crate::play::{Challenge, DailyMark, DailyResult, Event, Preset, Start, daily_preset};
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
    let simplest = |hand| {
        solve(hand, &preset.rules()).first().map(|solution| solution.pretty()).unwrap_or_default()
    };
    let days_in_a_row = daily_streak(&player.daily_calendar(), player.today());
    let (answers, is_today) = (result.hands().map(simplest), date == player.today());
    commands.insert_resource(EndedDay { result, answers, days_in_a_row, is_today });
    commands.trigger(Go::To(Screen::DailyResult));
}

/// No cards and no formulas, and a shape as well as a colour for each hand.
fn to_share(result: &DailyResult, language: Language) -> String {
    let picture = |mark| match mark {
        DailyMark::Solved => '✅',
        DailyMark::Helped => '💡',
        DailyMark::Unplayed | DailyMark::Skipped | DailyMark::Revealed => '⬜',
    };
    let mut title = say!(language, "daily-share-title", date = result.date.to_string());
    if result.preset != Preset::Classic {
        title = format!("{title} · {}", result.preset.title(language));
    }
    let time = clock_text(result.seconds());
    let summary = say!(language, "daily-summary", solved = result.solved(), time = time);
    let code = say!(language, "challenge-code", code = Challenge::of_day(result).to_string());
    format!("{title}\n{}\n{summary}\n{code}", String::from_iter(result.marks().map(picture)))
}

fn spawn_page(mut page: Page, ended: Res<EndedDay>, puzzle: Res<Puzzle>) {
    let result = &ended.result;
    let language = page.theme.language;
    let confirmation = page.theme.say("copied-result");
    let copy = CopyText { text: to_share(result, language), confirmation };
    let by_key = copy.clone();
    let verdict = match result.marks() {
        _ if result.is_perfect() => "daily-perfect",
        marks if marks.into_iter().all(DailyMark::is_solved) => "feat-whole-day",
        marks if marks.into_iter().any(DailyMark::is_open) => "daily-some-left",
        _ => "daily-over",
    };
    // Under other house rules, this date has another daily.
    let is_open = result.marks().into_iter().any(DailyMark::is_open)
        && result.preset == daily_preset(puzzle.house_rules());
    let title = say!(language, "daily-title", day = name_of_day(result, language));
    page.spawn(&title, |body, theme| {
        let style = theme.heading().coloured(theme.palette.accent_ink).within(PAGE_WIDTH);
        body.spawn(text(&theme.say(verdict), style));
        body.spawn(figures(&ended, theme));
        body.spawn(column(5.0)).with_children(|review| {
            for slot in 0..DailyResult::HANDS {
                review_hand(review, theme, &ended, slot);
            }
        });
        let next = theme.say(if ended.is_today { "daily-tomorrow" } else { "daily-not-today" });
        body.spawn(text(&next, theme.small().within(PAGE_WIDTH)));
        body.spawn(row(8.0)).with_children(|choices| {
            choices.spawn((theme.button("daily-copy", Emphasis::lit_if(!is_open)), triggers(copy)));
            if is_open {
                let again = starts(Start::Daily(result.date));
                choices.spawn((theme.button("daily-try-again", Emphasis::Lit), again));
            }
            choices.spawn(button_to(Screen::Calendar, "daily-calendar", theme));
            choices.spawn(button_to(Screen::Home, "home", theme));
        });
    })
    .observe(move |key: On<KeyPress>, modifiers: Modifiers, mut commands: Commands| {
        if key.input.state.is_pressed() && modifiers.chord() && letter_of(&key.input) == Some('c') {
            commands.trigger(by_key.clone());
        }
    });
}

fn figures(ended: &EndedDay, theme: &Theme) -> impl Bundle + use<> {
    let EndedDay { result, days_in_a_row: days, .. } = ended;
    let figure = |value, caption| theme.figure(Figure::new(value, caption), theme.heading());
    let solved = format!("{} / {}", result.solved(), DailyResult::HANDS);
    let parts = children![
        figure(solved, theme.say("mark-solved")),
        figure(clock_text(result.seconds()), theme.say("daily-time")),
        figure(days.to_string(), say!(theme.language, "daily-days", days = *days)),
    ];
    (row(70.0), parts)
}

/// Only a hand whose answers were seen shows one: the others may have ways still to find.
fn review_hand(review: &mut Parent, theme: &Theme, ended: &EndedDay, slot: usize) {
    let result = &ended.result;
    let mark = ended.result.marks()[slot];
    let node = row(0.0).wide(PAGE_WIDTH - 40.0).tall(52.0).padded(px(10).horizontal()).spread();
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
        let time = record.map(|record| clock_text(record.seconds)).unwrap_or_default();
        line.spawn(cell(&time, theme.muted(), 76.0));
    });
}
