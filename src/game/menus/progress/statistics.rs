//! Statistics, in pictures: the rating, the hands played, and the dailies.

use bevy::prelude::*;
use jiff::{Timestamp, tz::TimeZone};

use super::frame::{ProgressPage, height_under_switch, read_afresh, spawn_switch};
use crate::game::frame::{Phase, Screen};
use crate::game::menus::calendar::{Calendar, ShowMonth, spawn_calendar};
use crate::game::player::{Player, Totals};
use crate::game::table::{levels::level_name, puzzle::Puzzle};
use crate::game::ui::{
    Figure, TabPanel, Tabs, bar, grouped, line_chart, prelude::*, sheet_is_stale, tabs_plugin,
};
use crate::play::{Ending, Rank, Rating};
use crate::solver::Level;
use crate::store::Statistics;
use crate::text::say;

pub fn plugin(app: &mut App) {
    let is_stale = sheet_is_stale::<Topic>.or_eager(resource_exists_and_changed::<Totals>);
    let fill = fill_panel.run_if(is_stale).run_if(in_state(Screen::Statistics));
    app.add_plugins(tabs_plugin::<Topic>)
        .add_systems(OnEnter(Screen::Statistics), (read_totals, spawn_page))
        .add_systems(Update, fill.before(ShowMonth).in_set(Phase::Show));
}

#[derive(Resource, Clone, Copy, Default, PartialEq)]
enum Topic {
    #[default]
    Rating,
    Hands,
    Dailies,
}

impl Tabs for Topic {
    const ALL: &[(Self, &str)] = &[
        (Self::Rating, "statistics-rating"),
        (Self::Hands, "statistics-all-hands"),
        (Self::Dailies, "statistics-dailies"),
    ];
    const OPEN: Emphasis = Emphasis::Normal;
}

fn read_totals(mut commands: Commands, player: Res<Player>, puzzle: Res<Puzzle>) {
    read_afresh(&mut commands, player.read_totals(*puzzle.house_rules()));
}

fn spawn_page(mut page: ProgressPage) {
    page.spawn(|sheet, theme| spawn_switch::<Topic>(sheet, theme, height_under_switch(theme)));
}

fn fill_panel(
    mut commands: Commands,
    panel: Single<Entity, With<TabPanel>>,
    totals: If<Res<Totals>>,
    (topic, theme, player): (Res<Topic>, Res<Theme>, Res<Player>),
) {
    let calendar = Calendar::new(totals.days.clone(), player.today());
    commands.entity(*panel).despawn_children().with_children(|panel| match *topic {
        Topic::Rating => {
            spawn_bests(panel, &theme, &totals.statistics);
            spawn_rating_chart(panel, &theme, &totals.statistics);
        }
        Topic::Hands => {
            spawn_endings(panel, &theme, &totals);
            spawn_levels(panel, &theme, &totals.statistics);
            spawn_different_hands(panel, &theme, &totals);
        }
        Topic::Dailies => spawn_calendar(panel, &theme, &calendar),
    });
    commands.insert_resource(calendar);
}

fn band() -> Node {
    column(8.0).wide(PAGE_WIDTH).padded(px(10).vertical())
}

fn spawn_figures(panel: &mut Parent, theme: &Theme, figures: Vec<Figure>) {
    let line = Node {
        flex_direction: FlexDirection::Row,
        justify_content: JustifyContent::SpaceEvenly,
        ..band()
    };
    let mut line = panel.spawn(theme.panel(line));
    for figure in figures {
        line.with_child(theme.figure(figure, theme.heading().within(140.0)));
    }
}

fn spawn_bests(panel: &mut Parent, theme: &Theme, statistics: &Statistics) {
    let rating = statistics.rating.map_or("–".into(), |rating| format!("{:.0}", rating.value));
    let rank = statistics.rating.and_then(Rating::rank);
    let next = match rank.map(Rank::next) {
        Some(Some((next, from))) => {
            say!(theme.language, "rank-next", rank = next.title(theme.language), rating = from)
        }
        Some(None) => theme.say("rank-highest"),
        None => theme.say("rank-too-few"),
    };
    let figures = vec![
        Figure::new(rating, theme.say("statistics-rating")),
        Figure::new(rank.map_or("–".into(), |rank| rank.title(theme.language)), next),
        Figure::new(grouped(statistics.score), theme.say("score")),
        Figure::new(grouped(statistics.best_streak.into()), theme.say("statistics-best-streak")),
        Figure::new(grouped(statistics.best_sprint.into()), theme.say("statistics-best-sprint")),
    ];
    spawn_figures(panel, theme, figures);
}

fn spawn_rating_chart(panel: &mut Parent, theme: &Theme, statistics: &Statistics) {
    let day = |at: Timestamp| TimeZone::system().to_datetime(at).date().to_string();
    let values: Vec<f32> = statistics.ratings.iter().map(|&(_, rating)| rating as f32).collect();
    panel.spawn(theme.panel(band().growing())).with_children(|chart| {
        if let [(first, _), .., (last, _)] = statistics.ratings[..] {
            chart.spawn(text(&theme.say("statistics-rating-over-time"), theme.small()));
            let size = Vec2::new(PAGE_WIDTH - 150.0, 240.0);
            line_chart(theme, chart, &values, size, [&day(first), &day(last)]);
        } else {
            chart.spawn(theme.paragraph(&theme.say("statistics-no-rating-yet"), theme.muted()));
        }
        let note = theme.say("statistics-rating-by-rules");
        chart.spawn(text(&note, theme.small().within(PAGE_WIDTH - 30.0)));
    });
}

fn spawn_endings(panel: &mut Parent, theme: &Theme, totals: &Totals) {
    let count = |ending: Ending| {
        Figure::new(grouped(totals.endings.of(ending)), ending.title(theme.language))
    };
    let mut figures =
        vec![Figure::new(grouped(totals.statistics.played), theme.say("statistics-in-all"))];
    figures.extend(Ending::ALL.map(count));
    spawn_figures(panel, theme, figures);
}

/// Counts, and no shares: a level's tally cannot tell a miss from a hand that was passed over.
fn spawn_levels(panel: &mut Parent, theme: &Theme, statistics: &Statistics) {
    let most = statistics.levels.iter().map(|tally| tally.solved).max().unwrap_or(0);
    panel.spawn(theme.panel(band().growing())).with_children(|lines| {
        let heading = theme.say("statistics-solved-by-level");
        lines.spawn(text(&heading, theme.small().within(PAGE_WIDTH - 30.0)));
        for (level, tally) in Level::ALL.into_iter().zip(&statistics.levels) {
            let name = level_name(Some(level), theme);
            let solved = grouped(tally.solved);
            let time = tally.median_seconds.map_or(String::new(), |seconds| {
                say!(theme.language, "statistics-median-time", time = clock_text(seconds))
            });
            lines.spawn((
                row(12.0).tall(36.0),
                Spoken(format!("{name}: {solved}. {time}")),
                children![
                    cell(&name, theme.body().bold(), 200.0),
                    bar(theme, tally.solved as f32 / most.max(1) as f32, 330.0),
                    cell(&solved, theme.body(), 90.0),
                    cell(&time, theme.muted(), 184.0),
                ],
            ));
        }
    });
}

fn spawn_different_hands(panel: &mut Parent, theme: &Theme, totals: &Totals) {
    let count = totals.statistics.hands_solved;
    let solved = grouped(count);
    let mut band = panel.spawn(theme.panel(band()));
    let Some(all) = totals.hands_in_all else {
        let caption = say!(theme.language, "statistics-hands", solved = solved);
        band.with_child(text(&caption, theme.body()));
        return;
    };
    let caption = say!(theme.language, "statistics-hands-of", solved = solved, all = grouped(all));
    band.with_child(text(&caption, theme.body()));
    band.with_child(bar(theme, count as f32 / all.max(1) as f32, PAGE_WIDTH - 60.0));
}
