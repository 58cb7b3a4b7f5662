//! A month of dailies. Any day up to today can be played.

use std::collections::BTreeMap;

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};
use jiff::{ToSpan, civil::Date};

use crate::game::frame::{Phase, Screen};
use crate::game::player::Player;
use crate::game::table::puzzle::{Puzzle, starts};
use crate::game::ui::{OnButton, prelude::*};
use crate::play::{DailyResult, Start};
use crate::store::{DailyDay, daily_streak};
use crate::text::say;

const GAP: f32 = 6.0;
const CELL_HEIGHT: f32 = 50.0;
const DAYS_A_WEEK: usize = 7;
const MOST_WEEKS: usize = 6;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Calendar), (read_calendar, spawn_page).chain())
        .configure_sets(Update, ShowMonth.in_set(Phase::Show))
        .add_systems(Update, show_month.run_if(resource_exists::<Calendar>).in_set(ShowMonth));
}

/// Fills in a calendar that has been spawned.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct ShowMonth;

#[derive(Resource)]
pub struct Calendar {
    played: BTreeMap<Date, DailyDay>,
    today: Date,
    /// The first day of the month on show.
    month: Date,
}

impl Calendar {
    pub fn new(played: BTreeMap<Date, DailyDay>, today: Date) -> Self {
        Self { played, today, month: today.first_of_month() }
    }
}

#[derive(Component)]
struct MonthName;

#[derive(Component)]
struct Weeks;

#[derive(Component)]
struct LaterButton;

fn read_calendar(mut commands: Commands, player: Res<Player>, puzzle: Res<Puzzle>) {
    let mut calendar = Calendar::new(player.daily_calendar(), player.today());
    if let Start::Daily(date) = puzzle.run().start() {
        calendar.month = date.first_of_month();
    }
    commands.insert_resource(calendar);
}

fn spawn_page(mut page: Page, calendar: Res<Calendar>) {
    page.spawn(&page.theme.say("daily-calendar"), |body, theme| {
        spawn_calendar(body, theme, &calendar)
    });
}

fn cell(theme: &Theme, height: f32) -> Node {
    let node = rounded(theme.by_text_size(92.0, 120.0), height, 10.0);
    Node { flex_direction: FlexDirection::Column, row_gap: px(3), ..node }
}

pub fn spawn_calendar(body: &mut Parent, theme: &Theme, calendar: &Calendar) {
    let arrow = |sign: &str, message_id: &str, months: i32| {
        let turn = move |_: On<Activate>, mut calendar: ResMut<Calendar>| {
            let month = calendar.month.saturating_add(months.months());
            calendar.month = month.min(calendar.today.max(calendar.month)).first_of_month();
        };
        let button = theme.labelled_button(sign, Emphasis::Normal);
        (button, Spoken(theme.say(message_id)), observe(turn))
    };
    let name = row(0.0).wide(theme.by_text_size(310.0, 410.0));
    let name = (name, children![(MonthName, text("", theme.heading()))]);
    let (earlier, later) =
        (arrow("‹", "calendar-earlier", -1), (LaterButton, arrow("›", "calendar-later", 1)));
    body.spawn((row(14.0), children![earlier, name, later]));
    body.spawn(column(GAP)).with_children(|month| {
        month.spawn(row(GAP)).with_children(|names| {
            for name in theme.say("calendar-weekdays").split(' ') {
                names.spawn((cell(theme, 26.0), children![text(name, theme.small())]));
            }
        });
        month.spawn((Weeks, column(GAP)));
    });
    let days = daily_streak(&calendar.played, calendar.today);
    body.spawn(theme.paragraph(&say!(theme.language, "daily-streak", days = days), theme.muted()));
}

fn show_month(
    mut commands: Commands,
    weeks: Single<(Entity, Has<Children>), With<Weeks>>,
    (name, later): (Single<&mut Text, With<MonthName>>, Single<&mut Emphasis, With<LaterButton>>),
    (calendar, theme): (Res<Calendar>, Res<Theme>),
) {
    let ((weeks, is_filled), first) = (*weeks, calendar.month);
    if is_filled && !calendar.is_changed() {
        return;
    }
    let year = first.year().to_string();
    let title = say!(theme.language, "calendar-month", month = first.month(), year = year);
    set_text(&mut name.into_inner(), &title);
    let is_last = first.last_of_month() >= calendar.today;
    later.into_inner().set_if_neq(if is_last { Emphasis::Outlined } else { Emphasis::Normal });

    let blank_days = first.weekday().to_monday_zero_offset() as usize;
    let days = first.series(1.day()).take(first.days_in_month() as usize);
    let mut cells = std::iter::repeat_n(None, blank_days).chain(days.map(Some));
    commands.entity(weeks).despawn_children().with_children(|weeks| {
        for _ in 0..MOST_WEEKS {
            weeks.spawn(row(GAP)).with_children(|week| {
                (0..DAYS_A_WEEK)
                    .for_each(|_| spawn_day(week, &theme, &calendar, cells.next().flatten()));
            });
        }
    });
}

fn spawn_day(week: &mut Parent, theme: &Theme, calendar: &Calendar, day: Option<Date>) {
    let (node, number) =
        (cell(theme, CELL_HEIGHT), day.map(|day| day.day().to_string()).unwrap_or_default());
    let Some(day) = day.filter(|day| *day <= calendar.today || calendar.played.contains_key(day))
    else {
        week.spawn((node, children![text(&number, theme.small())]));
        return;
    };
    let solved = calendar.played.get(&day).map(|result| result.solved as usize);
    let spoken =
        say!(theme.language, "calendar-day", date = day.to_string(), solved = solved.unwrap_or(0));
    let emphasis = Emphasis::lit_if(day == calendar.today && solved.is_none());
    let style = theme.body().bold().at_most(theme.by_text_size(19.0, 24.0));
    let mut button =
        week.spawn((control(emphasis, node), Spoken(spoken), starts(Start::Daily(day))));
    button.with_child((OnButton::Strong, text(&number, style)));
    if let Some(solved) = solved {
        button.with_child(theme.pips(solved, DailyResult::HANDS, theme.by_text_size(10.0, 13.0)));
    }
}
