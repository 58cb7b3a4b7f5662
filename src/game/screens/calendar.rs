//! A month of dailies. Any day up to today can be played.

use bevy::prelude::*;
use jiff::{ToSpan, civil::Date};

use super::Screen;
use super::page::{Page, Parent};
use crate::game::action::Action;
use crate::game::modes::{Start, today};
use crate::game::theme::{Emphasis, column, row};
use crate::store::daily_streak;
use crate::text::say;

const GAP: f32 = 6.0;
const DAYS_A_WEEK: usize = 7;
const MOST_WEEKS: usize = 6;

pub fn page(page: &Page, body: &mut Parent, date: Date) -> String {
    month(page, body, date, Screen::Calendar);
    page.say("daily-calendar")
}

/// The month that holds `date`. `screen` gives the screen that shows another month.
pub fn month(page: &Page, body: &mut Parent, date: Date, screen: impl Fn(Date) -> Screen) {
    let (look, language, today) = (&page.look, page.look.language, today());
    let played = page.player.store().daily_calendar(&page.player.profile);
    let first = date.first_of_month();
    let cell = Vec2::new(look.by_text_size(92.0, 120.0), 54.0);

    body.spawn(row(14.0)).with_children(|bar| {
        let arrow = |sign: &str, spoken: &str, to: Date| {
            let emphasis = if to > today { Emphasis::Idle } else { Emphasis::Normal };
            let action = Action::Switch(screen(if to > today { first } else { to }));
            let control = look.control(action, &page.say(spoken), emphasis, look.button_node());
            (control, children![look.text(sign, look.on(emphasis, look.body().bold()))])
        };
        bar.spawn(arrow("‹", "calendar-earlier", first.saturating_sub(1.month())));
        let name = say!(
            language,
            "calendar-month",
            month = first.month(),
            year = first.year().to_string()
        );
        bar.spawn((
            Node { width: px(cell.x * 3.4), ..row(0.0) },
            children![(look.text(&name, look.heading()), Label)],
        ));
        bar.spawn(arrow("›", "calendar-later", first.saturating_add(1.month())));
    });

    let blank_days = first.weekday().to_monday_zero_offset() as usize;
    let days = first.series(1.day()).take(first.days_in_month() as usize);
    let mut cells = std::iter::repeat_n(None, blank_days).chain(days.map(Some));
    let slot = |height: f32| Node {
        width: px(cell.x),
        height: px(height),
        border_radius: BorderRadius::all(px(10)),
        ..column(3.0)
    };
    body.spawn(column(GAP)).with_children(|weeks| {
        weeks.spawn(row(GAP)).with_children(|names| {
            for name in page.say("calendar-weekdays").split(' ') {
                names.spawn((slot(26.0), children![look.text(name, look.small())]));
            }
        });
        for _ in 0..MOST_WEEKS {
            weeks.spawn(row(GAP)).with_children(|week| {
                for day in (0..DAYS_A_WEEK).map(|_| cells.next().flatten()) {
                    let number = day.map(|day| day.day().to_string()).unwrap_or_default();
                    let Some(day) = day.filter(|&day| day <= today || played.contains_key(&day))
                    else {
                        week.spawn((slot(cell.y), children![look.text(&number, look.small())]));
                        continue;
                    };
                    let solved = played.get(&day).map(|result| result.solved as usize);
                    let spoken = say!(
                        language,
                        "calendar-day",
                        date = day.to_string(),
                        solved = solved.unwrap_or(0)
                    );
                    let emphasis = Emphasis::lit_if(day == today && solved.is_none());
                    let mut control = week.spawn(look.control(
                        Action::Start(Start::Daily(day)),
                        &spoken,
                        emphasis,
                        slot(cell.y),
                    ));
                    control.with_child(look.text(
                        &number,
                        look.on(
                            emphasis,
                            look.body().bold().at_most(look.by_text_size(19.0, 24.0)),
                        ),
                    ));
                    if let Some(solved) = solved {
                        control.with_child(look.pips(solved, 5, cell.x / 9.0));
                    }
                }
            });
        }
    });
    body.spawn(page.paragraph(
        &say!(language, "daily-streak", days = daily_streak(&played, today)),
        look.muted(),
    ));
}
