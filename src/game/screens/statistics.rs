//! Statistics, in pictures: progress, strengths and dailies.

use bevy::prelude::*;
use jiff::{Timestamp, civil::Date, tz::TimeZone};

use super::charts::{bar, line_chart};
use super::page::{Page, Parent, WIDTH};
use super::{Screen, calendar, settings::level_name};
use crate::game::modes::today;
use crate::game::theme::{accessible, clock_text, column, grouped, row};
use crate::solver::{Level, Technique};
use crate::store::{Statistics, Tally};
use crate::text::say;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum StatisticsTab {
    Progress,
    Levels,
    Techniques,
    /// The month that holds this date.
    Dailies(Date),
}

pub fn draw(page: &Page, body: &mut Parent, open: StatisticsTab) -> String {
    let dailies =
        if let StatisticsTab::Dailies(_) = open { open } else { StatisticsTab::Dailies(today()) };
    let tabs = [
        ("statistics-progress", StatisticsTab::Progress),
        ("statistics-levels", StatisticsTab::Levels),
        ("statistics-techniques", StatisticsTab::Techniques),
        ("statistics-dailies", dailies),
    ];
    page.tabs(
        body,
        &tabs.map(|(message_id, tab)| (message_id, Screen::Statistics(tab), tab == open)),
    );

    let (look, player) = (&page.look, &page.player);
    let figures = || player.store().statistics(&player.profile, page.session.dealer.rules());
    let sheet = Node {
        height: px(look.by_text_size(480.0, 520.0)),
        justify_content: JustifyContent::Start,
        ..column(8.0)
    };
    body.spawn(sheet).with_children(|sheet| match open {
        StatisticsTab::Progress => progress(page, sheet, &figures()),
        StatisticsTab::Levels => {
            let names = Level::ALL.map(|level| level_name(Some(level), look));
            tallies(page, sheet, names.into_iter().zip(&figures().levels));
        }
        StatisticsTab::Techniques => {
            let names = Technique::ALL.map(|technique| technique.title(look.language));
            tallies(page, sheet, names.into_iter().zip(&figures().techniques));
        }
        StatisticsTab::Dailies(date) => calendar::month(page, sheet, date, |date| {
            Screen::Statistics(StatisticsTab::Dailies(date))
        }),
    });
    say!(look.language, "statistics-title", name = player.profile.name.as_str())
}

fn progress(page: &Page, sheet: &mut Parent, figures: &Statistics) {
    let (look, language) = (&page.look, page.look.language);
    let totals = [
        (
            "statistics-rating",
            figures.rating.map_or("–".into(), |rating| format!("{:.0}", rating.value)),
        ),
        ("statistics-played", grouped(figures.played)),
        ("statistics-won", grouped(figures.won)),
        ("score", grouped(figures.score)),
        ("statistics-best-streak", grouped(figures.best_streak.into())),
        ("statistics-best-sprint", grouped(figures.best_sprint.into())),
    ];
    let band = Node { width: px(WIDTH), padding: px(14).vertical(), ..column(10.0) };
    let spread = Node {
        flex_direction: FlexDirection::Row,
        justify_content: JustifyContent::SpaceEvenly,
        ..band.clone()
    };
    sheet.spawn(look.panel(spread)).with_children(|line| {
        for (message_id, value) in totals {
            line.spawn(look.figure(
                &value,
                &page.say(message_id),
                look.heading().fitting(&value, 150.0),
            ));
        }
    });

    sheet.spawn(look.panel(Node { flex_grow: 1.0, ..band.clone() })).with_children(|panel| {
        if let [(first, _), .., (last, _)] = figures.ratings[..] {
            let day = |at: Timestamp| TimeZone::system().to_datetime(at).date().to_string();
            let values: Vec<f32> =
                figures.ratings.iter().map(|&(_, rating)| rating as f32).collect();
            panel.spawn((look.text(&page.say("statistics-rating-over-time"), look.small()), Label));
            line_chart(
                look,
                panel,
                &values,
                Vec2::new(WIDTH - 150.0, 190.0),
                [&day(first), &day(last)],
            );
        } else {
            panel.spawn(page.paragraph(&page.say("statistics-no-rating-yet"), look.muted()));
        }
    });

    sheet.spawn(look.panel(band)).with_children(|panel| {
        let solved = grouped(figures.hands_solved);
        let caption = match figures.hands_in_all {
            Some(all) => say!(language, "statistics-hands-of", solved = solved, all = grouped(all)),
            None => say!(language, "statistics-hands", solved = solved),
        };
        panel.spawn((look.text(&caption, look.body()), Label));
        if let Some(all) = figures.hands_in_all {
            panel.spawn(bar(look, figures.hands_solved as f32 / all.max(1) as f32, WIDTH - 60.0));
        }
    });
}

/// A bar for each kind of hand: how many were solved, and how quickly.
fn tallies<'a>(page: &Page, sheet: &mut Parent, kinds: impl Iterator<Item = (String, &'a Tally)>) {
    let look = &page.look;
    let [name_width, bar_width, rate_width, time_width] = [
        look.by_text_size(220.0, 280.0),
        look.by_text_size(340.0, 220.0),
        look.by_text_size(170.0, 210.0),
        140.0,
    ];
    let cell = |text: &str, style: crate::game::theme::Type, width: f32, justify_content| {
        (
            Node { width: px(width), justify_content, ..row(0.0) },
            children![look.text(text, style.fitting(text, width))],
        )
    };
    let (start, end) = (JustifyContent::Start, JustifyContent::End);
    let solved = cell(
        &page.say("statistics-solve-rate"),
        look.small(),
        name_width + bar_width + rate_width,
        end,
    );
    sheet.spawn((
        row(0.0),
        children![solved, cell(&page.say("statistics-median-time"), look.small(), time_width, end)],
    ));
    for (name, tally) in kinds {
        let share = tally.solved as f32 / tally.played.max(1) as f32;
        let rate = if tally.played == 0 {
            "–".into()
        } else {
            format!("{:.0}% ({})", share * 100.0, grouped(tally.played))
        };
        let time = tally.median_seconds.map_or("–".into(), clock_text);
        sheet.spawn((
            look.panel(Node { width: px(WIDTH), height: px(54), ..row(0.0) }),
            accessible(accesskit::Role::Label, &format!("{name}: {rate}, {time}")),
            children![
                cell(&name, look.body().bold(), name_width, start),
                bar(look, share, bar_width),
                cell(&rate, look.body(), rate_width, end),
                cell(&time, look.body(), time_width, end),
            ],
        ));
    }
}
