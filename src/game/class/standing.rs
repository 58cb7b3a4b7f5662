//! The two panels of a pupil's page: their figures, and how each weakness and each idea stands.

use bevy::prelude::*;
use jiff::civil::Date;

use super::{figures, report::Span};
use crate::game::ui::prelude::*;
use crate::play::{Ending, Skill};
use crate::school::{PupilReport, ReportRow};
use crate::text::say;

const HEIGHT: f32 = 356.0;
const FIGURES_WIDTH: f32 = 400.0;
const LABEL_WIDTH: f32 = 104.0;
const VALUE_WIDTH: f32 = 262.0;

pub fn spawn(body: &mut Parent, theme: &Theme, report: &PupilReport, span: Span, today: Date) {
    body.spawn(row(10.0)).with_children(|panels| {
        let node = column(0.0).wide(FIGURES_WIDTH).tall(HEIGHT).flush().padded(px(14).left());
        panels.spawn(theme.panel(node)).with_children(|panel| {
            spawn_overall(panel, theme, &report.row, today);
            spawn_within_span(panel, theme, &report.row, span);
        });
        let node = column(0.0).wide(PAGE_WIDTH - FIGURES_WIDTH - 10.0).tall(HEIGHT);
        panels.spawn(theme.panel(node)).with_children(|panel| {
            scroll_list(panel, theme, column(0.0).capped(HEIGHT - 8.0).packed()).with_children(
                |list| {
                    for skill in report.skills() {
                        spawn_skill(list, theme, report, skill);
                    }
                },
            );
        });
    });
}

fn spawn_overall(panel: &mut Parent, theme: &Theme, pupil: &ReportRow, today: Date) {
    let language = theme.language;
    let chapter =
        pupil.chapter.map(|chapter| say!(language, "class-chapter", number = chapter.number()));
    let last_played = pupil.last_played.map(|day| {
        let days = (today.duration_since(day).as_hours() / 24).max(0);
        say!(language, "class-days-ago", days = days)
    });
    spawn_figure(panel, theme, "class-level", Some(figures::level_in_words(pupil, theme)));
    spawn_figure(panel, theme, "mode-journey", chapter);
    spawn_figure(panel, theme, "class-rating", pupil.rating.map(|rating| format!("{rating:.0}")));
    spawn_figure(panel, theme, "class-last-played", last_played);
}

fn spawn_within_span(panel: &mut Parent, theme: &Theme, pupil: &ReportRow, span: Span) {
    let heading = text(&span.title(theme), theme.body().bold().at_most(17.0));
    panel.spawn((heading, Node { margin: UiRect::vertical(px(6)).with_top(px(12)), ..default() }));
    spawn_figure(panel, theme, "class-trend", Some(figures::trend(pupil, theme)));
    spawn_figure(panel, theme, "class-played", Some(figures::hands_in_words(pupil, theme)));
    if pupil.endings.tried() > 0 {
        panel
            .spawn(row(0.0).tall(18.0).padded(px(LABEL_WIDTH + 8.0).left()))
            .with_children(|line| figures::spawn_bar(line, theme, pupil.hands(), VALUE_WIDTH));
    }
    for (ending, message_id) in
        [(Ending::ByTrying, "class-by-trying"), (Ending::PassedOver, "class-passed")]
    {
        spawn_figure(panel, theme, message_id, Some(pupil.endings.of(ending).to_string()));
    }
    spawn_figure(panel, theme, "class-marks", figures::marks(pupil));
}

fn spawn_figure(panel: &mut Parent, theme: &Theme, message_id: &str, value: Option<String>) {
    let (label, value) = (theme.say(message_id), value.unwrap_or_else(|| "–".into()));
    let style = theme.body().at_most(theme.by_text_size(17.0, 19.0));
    let spoken = Spoken(format!("{label}: {value}"));
    let label = cell(&label, style.coloured(theme.palette.muted), LABEL_WIDTH);
    panel.spawn((
        row(8.0).tall(31.0),
        Focusable,
        spoken,
        children![label, cell(&value, style, VALUE_WIDTH)],
    ));
}

fn spawn_skill(list: &mut Parent, theme: &Theme, report: &PupilReport, skill: Skill) {
    let (language, style) = (theme.language, theme.body().at_most(theme.by_text_size(17.0, 19.0)));
    let (name, belief) = (skill.title(language), report.learner.belief(skill));
    let (right, tried) = (belief.tries - belief.misses, belief.tries);
    let count = say!(language, "class-solved-of", solved = right, tried = tried);
    let (verdict, ink) = if report.row.weaknesses.contains(&skill) {
        (theme.say("class-needs-work"), style.bold().coloured(theme.palette.warning))
    } else {
        (report.learner.standing_in_words(skill, language), style.coloured(theme.palette.muted))
    };
    let spoken = Spoken(format!("{name}: {count}, {verdict}"));
    let cells = children![
        cell(&name, style, 192.0),
        cell(&count, style, 106.0),
        cell(&verdict, ink, 130.0)
    ];
    list.spawn((row(8.0).tall(36.0), Focusable, spoken, cells));
}
