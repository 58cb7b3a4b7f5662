//! Daily: the day's five marks at the table, and the page at the end of a day.

use bevy::prelude::*;

use crate::game::frame::{Phase, Screen};
use crate::game::platform::{clipboard::CopyText, input::letter_of};
use crate::game::table::layout::{FillTable, Strip};
use crate::game::table::puzzle::{Happened, Puzzle, starts};
use crate::game::ui::{
    Emphasis, KeyPress, Modifiers, Page, Parent, Spoken, Theme, clock_text, rounded, row, set_text,
    text, triggers,
};
use crate::game::{navigation::Go, player::Player};
use crate::play::{DailyResult, Event, Mark, Run, Start};
use crate::store::daily_streak;
use crate::text::{Language, say};

pub fn plugin(app: &mut App) {
    app.add_observer(end_day)
        .add_systems(OnEnter(Screen::Table), fill_strip.in_set(FillTable))
        .add_systems(OnEnter(Screen::DailyResult), spawn_page)
        .add_systems(Update, show_marks.in_set(Phase::Show));
}

/// What the page at the end of a day shows.
#[derive(Resource)]
struct EndedDay {
    result: DailyResult,
    days_in_a_row: u32,
}

/// The square of one of the day's hands.
#[derive(Component)]
struct Square(usize);

fn squares(parent: &mut Parent, theme: &Theme, side: f32) {
    parent.spawn(row(side / 6.0)).with_children(|squares| {
        for slot in 0..DailyResult::HANDS {
            let node = Node { border: px(2).all(), ..rounded(side, side, side / 4.0) };
            let sign = text("", theme.body().bold().at_most(side * 0.55));
            squares.spawn((Square(slot), node, Spoken::default(), children![sign]));
        }
    });
}

fn fill_strip(
    mut commands: Commands,
    strip: Single<Entity, With<Strip>>,
    theme: Res<Theme>,
    puzzle: Res<Puzzle>,
) {
    let Run::Daily(daily) = puzzle.run() else { return };
    commands.entity(*strip).with_children(|strip| {
        strip.spawn(text(&daily.result.date.to_string(), theme.muted()));
        squares(strip, &theme, 36.0);
        strip.spawn((
            theme.button("daily-calendar", Emphasis::Quiet),
            triggers(Go::To(Screen::Calendar)),
        ));
    });
}

fn show_marks(
    mut squares: Query<(&Square, &Children, &mut Spoken, &mut BackgroundColor, &mut BorderColor)>,
    mut signs: Query<(&mut Text, &mut TextColor)>,
    (puzzle, ended): (Res<Puzzle>, Option<Res<EndedDay>>),
    (screen, theme): (Res<State<Screen>>, Res<Theme>),
) {
    let (marks, current) = match (**screen, puzzle.run(), ended) {
        (Screen::Table, Run::Daily(daily), _) => {
            (daily.result.marks(), puzzle.attempt().scorecard.daily.map(|(_, slot)| slot))
        }
        (Screen::DailyResult, _, Some(ended)) => (ended.result.marks(), None),
        _ => return,
    };
    let palette = theme.palette;
    for (&Square(slot), children, mut spoken, mut ground, mut rim) in &mut squares {
        let (sign, message_id) = match marks[slot] {
            Mark::Skipped if current != Some(slot) => ("–".into(), "mark-skipped"),
            Mark::Unplayed | Mark::Skipped => ((slot + 1).to_string(), "mark-unplayed"),
            Mark::Solved => ("✓".into(), "mark-solved"),
            Mark::Helped => ("★".into(), "mark-helped"),
            Mark::Revealed => ("×".into(), "mark-revealed"),
        };
        let (fill, ink) = if marks[slot].is_solved() {
            (palette.accent, palette.on_accent)
        } else {
            (palette.panel, palette.text)
        };
        spoken.set_if_neq(Spoken(format!("{}: {}", slot + 1, theme.say(message_id))));
        ground.set_if_neq(BackgroundColor(fill));
        rim.set_if_neq(BorderColor::all(if current == Some(slot) { palette.text } else { fill }));
        if let Ok((mut text, mut colour)) = signs.get_mut(children[0]) {
            set_text(&mut text, &sign);
            colour.set_if_neq(TextColor(ink));
        }
    }
}

fn end_day(happened: On<Happened>, player: Res<Player>, mut commands: Commands) {
    let Event::DayEnded(date) = happened.0 else { return };
    let result = player.with_context(|context| DailyResult::read(date, context.history));
    let calendar = player.store().daily_calendar(&player.profile);
    commands.insert_resource(EndedDay {
        result,
        days_in_a_row: daily_streak(&calendar, player.today()),
    });
    commands.trigger(Go::To(Screen::DailyResult));
}

fn summary(result: &DailyResult, language: Language) -> String {
    let solved = result.marks().into_iter().filter(|mark| mark.is_solved()).count();
    say!(language, "daily-summary", solved = solved, time = clock_text(result.seconds()))
}

/// No cards and no formulas, and a shape as well as a colour for each hand.
fn to_share(result: &DailyResult, language: Language) -> String {
    let picture = |mark| match mark {
        Mark::Solved => '✅',
        Mark::Helped => '💡',
        Mark::Unplayed | Mark::Skipped | Mark::Revealed => '⬜',
    };
    let title = say!(language, "daily-share-title", date = result.date.to_string());
    format!(
        "{title}\n{}\n{}",
        String::from_iter(result.marks().map(picture)),
        summary(result, language)
    )
}

fn spawn_page(mut page: Page, ended: Res<EndedDay>) {
    let (result, language) = (&ended.result, page.theme.language);
    let copy = CopyText {
        text: to_share(result, language),
        confirmation: page.theme.say("copied-result"),
    };
    let by_key = copy.clone();
    let title = say!(language, "daily-title", date = result.date.to_string());
    page.spawn(&title, |body, theme| {
        squares(body, theme, 88.0);
        body.spawn(theme.paragraph(&theme.say("daily-legend"), theme.small()));
        body.spawn(theme.paragraph(&summary(result, language), theme.heading()));
        body.spawn(
            theme.paragraph(
                &say!(language, "daily-streak", days = ended.days_in_a_row),
                theme.muted(),
            ),
        );
        body.spawn(Node { margin: px(14).top(), ..row(12.0) }).with_children(|choices| {
            choices.spawn((theme.button("daily-copy", Emphasis::Lit), triggers(copy)));
            if result.marks().into_iter().any(Mark::is_open) {
                choices.spawn((
                    theme.button("daily-try-again", Emphasis::Normal),
                    starts(Start::Daily(result.date)),
                ));
            }
        });
        let earlier =
            (theme.button("daily-calendar", Emphasis::Normal), triggers(Go::To(Screen::Calendar)));
        let classic = (theme.button("play-classic", Emphasis::Normal), starts(Start::Classic));
        body.spawn((row(12.0), children![earlier, classic]));
    })
    .observe(move |key: On<KeyPress>, modifiers: Modifiers, mut commands: Commands| {
        if key.input.state.is_pressed() && modifiers.chord() && letter_of(&key.input) == Some('c') {
            commands.trigger(by_key.clone());
        }
    });
}
