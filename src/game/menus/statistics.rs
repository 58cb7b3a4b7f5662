//! Statistics, in pictures: progress, strengths, dailies and history. They are read once, on another thread.

use bevy::prelude::*;
use jiff::{Timestamp, tz::TimeZone};

use super::calendar::{Calendar, ShowMonth, spawn_calendar};
use super::history::{OnlyMissed, spawn_history};
use crate::game::frame::{Phase, Screen, in_background};
use crate::game::table::levels::level_name;
use crate::game::ui::{
    Figure, TabPanel, Tabs, TextStyle, bar, grouped, line_chart, prelude::*, sheet_is_stale,
    spawn_tabs, tabs_plugin,
};
use crate::game::{
    player::{Past, Player},
    table::puzzle::Puzzle,
};
use crate::play::count_solvable;
use crate::solver::{Level, Technique};
use crate::store::Tally;
use crate::text::say;

pub fn plugin(app: &mut App) {
    let is_stale = sheet_is_stale::<Tab>
        .or_eager(resource_exists_and_changed::<Figures>)
        .or_eager(resource_changed::<OnlyMissed>);
    let fill = fill_sheet.run_if(is_stale).run_if(in_state(Screen::Statistics));
    app.add_plugins(tabs_plugin::<Tab>)
        .add_systems(OnEnter(Screen::Home), |mut tab: ResMut<Tab>| *tab = Tab::Progress)
        .add_systems(OnEnter(Screen::Statistics), (read_figures, spawn_page))
        .add_systems(Update, fill.before(ShowMonth).in_set(Phase::Show));
}

#[derive(Resource, Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Progress,
    Levels,
    Techniques,
    Dailies,
    History,
}

impl Tabs for Tab {
    const ALL: &[(Self, &str)] = &[
        (Self::Progress, "statistics-progress"),
        (Self::Levels, "statistics-levels"),
        (Self::Techniques, "statistics-techniques"),
        (Self::Dailies, "statistics-dailies"),
        (Self::History, "history"),
    ];
}

#[derive(Resource)]
struct Figures {
    /// How many solvable hands the rules deal, when that is quick to count.
    hands_in_all: Option<u64>,
    past: Past,
}

fn read_figures(mut commands: Commands, player: Res<Player>, puzzle: Res<Puzzle>) {
    let (rules, today) = (*puzzle.house_rules(), player.today());
    let read_past = player.read_past(rules);
    let read = move || {
        let past = read_past();
        let calendar = Calendar::new(past.days.clone(), today);
        (Figures { past, hands_in_all: count_solvable(&rules) }, calendar)
    };
    let keep = |In((figures, calendar)): In<(Figures, Calendar)>, mut commands: Commands| {
        commands.insert_resource(figures);
        commands.insert_resource(calendar);
    };
    commands.remove_resource::<Figures>();
    commands.queue(in_background(read, keep));
}

fn spawn_page(mut page: Page, player: Res<Player>) {
    let name = player.profile.shown_name(page.theme.language);
    let title = say!(page.theme.language, "statistics-title", name = name);
    page.spawn(&title, |body, theme| {
        spawn_tabs::<Tab>(body, theme, theme.by_text_size(480.0, 520.0))
    });
}

fn fill_sheet(
    mut commands: Commands,
    sheet: Single<Entity, With<TabPanel>>,
    (figures, calendar): (If<Res<Figures>>, If<Res<Calendar>>),
    (tab, theme, only_missed, puzzle): (Res<Tab>, Res<Theme>, Res<OnlyMissed>, Res<Puzzle>),
) {
    let statistics = &figures.past.statistics;
    commands.entity(*sheet).despawn_children().with_children(|sheet| match *tab {
        Tab::Progress => progress(sheet, &theme, &figures),
        Tab::Levels => {
            let names = Level::ALL.map(|level| level_name(Some(level), &theme));
            tallies(sheet, &theme, names.into_iter().zip(&statistics.levels));
        }
        Tab::Techniques => {
            let names = Technique::ALL.map(|technique| technique.title(theme.language));
            tallies(sheet, &theme, names.into_iter().zip(&statistics.techniques));
        }
        Tab::History => {
            spawn_history(sheet, &theme, &figures.past, &only_missed, puzzle.house_rules())
        }
        Tab::Dailies => spawn_calendar(sheet, &theme, &calendar),
    });
}

fn progress(sheet: &mut Parent, theme: &Theme, Figures { past, hands_in_all }: &Figures) {
    let statistics = &past.statistics;
    let rating = statistics.rating.map_or("–".into(), |rating| format!("{:.0}", rating.value));
    let totals = [
        ("statistics-rating", rating),
        ("statistics-played", grouped(statistics.played)),
        ("statistics-won", grouped(statistics.won)),
        ("score", grouped(statistics.score)),
        ("statistics-best-streak", grouped(statistics.best_streak.into())),
        ("statistics-best-sprint", grouped(statistics.best_sprint.into())),
    ];
    let band = column(10.0).wide(PAGE_WIDTH).padded(px(14).vertical());
    let spread = Node {
        flex_direction: FlexDirection::Row,
        justify_content: JustifyContent::SpaceEvenly,
        ..band.clone()
    };
    sheet.spawn(theme.panel(spread)).with_children(|line| {
        for (message_id, value) in totals {
            let figure = Figure::new(value, theme.say(message_id));
            line.spawn(theme.figure(figure, theme.heading().within(150.0)));
        }
    });

    sheet.spawn(theme.panel(Node { flex_grow: 1.0, ..band.clone() })).with_children(|panel| {
        if let [(first, _), .., (last, _)] = statistics.ratings[..] {
            let day = |at: Timestamp| TimeZone::system().to_datetime(at).date().to_string();
            let values: Vec<f32> =
                statistics.ratings.iter().map(|&(_, rating)| rating as f32).collect();
            panel.spawn(text(&theme.say("statistics-rating-over-time"), theme.small()));
            let size = Vec2::new(PAGE_WIDTH - 150.0, 166.0);
            line_chart(theme, panel, &values, size, [&day(first), &day(last)]);
        } else {
            panel.spawn(theme.paragraph(&theme.say("statistics-no-rating-yet"), theme.muted()));
        }
        let note = theme.say("statistics-rating-by-rules");
        panel.spawn(text(&note, theme.small().within(PAGE_WIDTH - 30.0)));
    });

    sheet.spawn(theme.panel(band)).with_children(|panel| {
        let solved = grouped(statistics.hands_solved);
        let caption = match *hands_in_all {
            Some(all) => {
                say!(theme.language, "statistics-hands-of", solved = solved, all = grouped(all))
            }
            None => say!(theme.language, "statistics-hands", solved = solved),
        };
        panel.spawn(text(&caption, theme.body()));
        if let Some(all) = *hands_in_all {
            let share = statistics.hands_solved as f32 / all.max(1) as f32;
            panel.spawn(bar(theme, share, PAGE_WIDTH - 60.0));
        }
    });
}

/// A bar for each kind of hand: how many were solved, and how quickly.
fn tallies<'a>(
    sheet: &mut Parent,
    theme: &Theme,
    kinds: impl Iterator<Item = (String, &'a Tally)>,
) {
    let [name_width, bar_width, rate_width] = [(220.0, 280.0), (340.0, 220.0), (170.0, 210.0)]
        .map(|(usual, largest)| theme.by_text_size(usual, largest));
    let time_width = 140.0;
    let cell = |content: &str, style: TextStyle, width: f32, justify_content| {
        let node = Node { justify_content, ..row(0.0).wide(width) };
        (node, children![text(content, style.within(width))])
    };
    let (start, end) = (JustifyContent::Start, JustifyContent::End);
    let left_width = name_width + bar_width + rate_width;
    let solved = cell(&theme.say("statistics-solve-rate"), theme.small(), left_width, end);
    let time = cell(&theme.say("statistics-median-time"), theme.small(), time_width, end);
    sheet.spawn((row(0.0), children![solved, time]));
    for (name, tally) in kinds {
        let share = tally.solved as f32 / tally.played.max(1) as f32;
        let rate = match tally.played {
            0 => "–".into(),
            played => format!("{:.0}% ({})", share * 100.0, grouped(played)),
        };
        let time = tally.median_seconds.map_or("–".into(), clock_text);
        sheet.spawn((
            theme.panel(row(0.0).wide(PAGE_WIDTH).tall(54.0)),
            Spoken(format!("{name}: {rate}, {time}")),
            children![
                cell(&name, theme.body().bold(), name_width, start),
                bar(theme, share, bar_width),
                cell(&rate, theme.body(), rate_width, end),
                cell(&time, theme.body(), time_width, end),
            ],
        ));
    }
}
