//! The table: its headings, and a row for each pupil.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use super::columns::{COLUMNS, Column, Sorting};
use super::reteach::Chosen;
use crate::game::class::{figures, pupil::ShowPupil, report::ClassReport};
use crate::game::frame::Phase;
use crate::game::ui::{TextStyle, prelude::*, width_in_ems};
use crate::play::{Ending, Skill};
use crate::school::ReportRow;
use crate::text::say;

const BAR_WIDTH: f32 = 88.0;
/// A cell's words shrink to this before any are left out.
const SMALLEST_TYPE: f32 = 12.0;
const WEAKNESS_TYPE: f32 = 15.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (show_headings, fill_rows).in_set(Phase::Show));
}

#[derive(Component)]
struct Rows;

/// With its words.
#[derive(Component)]
struct Heading(Column, String);

pub fn spawn(sheet: &mut Parent, theme: &Theme) {
    sheet.spawn(theme.panel(column(0.0).wide(PAGE_WIDTH))).with_children(|table| {
        table.spawn(row(0.0)).with_children(|header| {
            for (column, message_id, width) in COLUMNS {
                let label =
                    CaptionPart::Label.text(theme.small().at_most(15.0).within(width - 2.0));
                let button = control(Emphasis::Quiet, rounded(width, 40.0, 8.0).packed());
                let heading = (Heading(column, theme.say(message_id)), Caption::default());
                header.spawn((button, heading, observe(sort), children![label]));
            }
        });
        scroll_list(table, theme, column(0.0).tall(392.0).packed()).insert(Rows);
    });
}

fn sort(pressed: On<Activate>, headings: Query<&Heading>, mut sorting: ResMut<Sorting>) {
    if let Ok(&Heading(column, _)) = headings.get(pressed.entity) {
        sorting.0 = Some((column, sorting.0 == Some((column, false))));
    }
}

fn show_headings(mut headings: Query<(&Heading, &mut Caption)>, sorting: Res<Sorting>) {
    for (Heading(column, words), mut caption) in &mut headings {
        let arrow = match sorting.0 {
            Some((sorted, false)) if sorted == *column => " ▲",
            Some((sorted, true)) if sorted == *column => " ▼",
            _ => "",
        };
        caption.set_if_neq(Caption::new(format!("{words}{arrow}")));
    }
}

fn fill_rows(
    list: Single<(Entity, Ref<Rows>, &mut ScrollPosition)>,
    (report, sorting, chosen): (Res<ClassReport>, Res<Sorting>, Res<Chosen>),
    theme: Res<Theme>,
    mut commands: Commands,
) {
    let (list, marker, mut scrolled) = list.into_inner();
    if sorting.is_changed() || chosen.is_changed() {
        scrolled.y = 0.0;
    } else if !marker.is_added() && !report.is_changed() {
        return;
    }
    commands.entity(list).despawn_children().with_children(|list| {
        let Some(report) = &report.0 else {
            list.spawn(text(&theme.say("file-reading"), theme.muted()));
            return;
        };
        let mut rows = report.0.clone();
        if let Some(reteach) = chosen.among(report) {
            rows.retain(|row| reteach.pupils.contains(&row.pupil));
        }
        sorting.sort(&mut rows);
        for pupil in &rows {
            spawn_row(list, &theme, pupil);
        }
    });
}

fn spawn_row(list: &mut Parent, theme: &Theme, pupil: &ReportRow) {
    let faint = theme.palette.faint;
    let rule = Node { width: percent(100), height: px(1), flex_shrink: 0.0, ..default() };
    list.spawn((rule, BackgroundColor(faint.with_alpha(faint.alpha() / 2.0))));
    let node = Node { height: px(42), border_radius: BorderRadius::all(px(8)), ..row(0.0) };
    let button = (control(Emphasis::Quiet, node), Spoken(spoken(pupil, theme)));
    list.spawn((button, triggers(ShowPupil(pupil.pupil.profile.id)))).with_children(|line| {
        for (column, _, width) in COLUMNS {
            line.spawn(row(8.0).wide(width).packed())
                .with_children(|place| spawn_cell(place, theme, column, pupil, width - 6.0));
        }
    });
}

fn spawn_cell(place: &mut Parent, theme: &Theme, which: Column, pupil: &ReportRow, width: f32) {
    let style = theme.body().at_most(theme.by_text_size(17.0, 19.0));
    let (muted, seat) = (style.coloured(theme.palette.muted), &pupil.pupil.seat);
    let plain = |words: &str, style: TextStyle| match words {
        "" => cell("–", muted, width),
        _ => cell(&abridged(words, width, SMALLEST_TYPE), style, width),
    };
    match which {
        Column::Number => place.spawn(plain(&seat.number, style)),
        Column::Name => {
            place.spawn(plain(&pupil.pupil.profile.shown_name(theme.language), style.bold()))
        }
        Column::Group => place.spawn(plain(&seat.group, style)),
        Column::Level => {
            let level = plain(&figures::level(pupil, theme).unwrap_or_default(), style);
            let hands = say!(theme.language, "class-from-hands", hands = pupil.telling_hands);
            place.spawn((column(0.0), children![level, plain(&hands, muted.at_most(12.0))]))
        }
        Column::Hands if pupil.endings.tried() > 0 => {
            figures::spawn_bar(place, theme, pupil.hands(), BAR_WIDTH);
            place.spawn(text(
                &figures::hands(pupil),
                style.at_most(15.0).within(width - BAR_WIDTH - 8.0),
            ))
        }
        Column::Hands if let hands @ 1.. = pupil.endings.of(Ending::PassedOver) => {
            let skipped = say!(theme.language, "class-only-skipped", hands = hands);
            place.spawn(plain(&skipped, style.at_most(15.0)))
        }
        Column::Hands if pupil.marks.1 > 0 => {
            place.spawn(plain(&theme.say("class-on-paper"), muted.at_most(15.0)))
        }
        Column::Hands => place.spawn(plain("", style)),
        Column::NeedsWork if pupil.weaknesses.is_empty() => {
            let style = if pupil.seldom_alone { style } else { muted.at_most(15.0) };
            place.spawn(plain(&figures::no_weakness(pupil, theme), style))
        }
        Column::NeedsWork => place.spawn(plain(&weaknesses_within(pupil, theme, width), style)),
        Column::Marks => place.spawn(plain(&figures::marks(pupil).unwrap_or_default(), style)),
    };
}

/// As many as fit, and a count of the others.
fn weaknesses_within(pupil: &ReportRow, theme: &Theme, width: f32) -> String {
    let short_name = |skill: &Skill| match skill {
        Skill::Idea(idea) => idea.title(theme.language),
        Skill::Fact(fact) => fact.pretty().replace(' ', ""),
    };
    let names: Vec<_> = pupil.weaknesses.iter().map(short_name).collect();
    let first = |count: usize| match names.len() - count {
        0 => names.join(" · "),
        more => format!("{}  (+{more})", names[..count].join(" · ")),
    };
    let fits = |words: &String| width_in_ems(words) * WEAKNESS_TYPE <= width;
    (1..=names.len()).rev().map(first).find(fits).unwrap_or_else(|| first(1))
}

fn spoken(pupil: &ReportRow, theme: &Theme) -> String {
    let (language, seat) = (theme.language, &pupil.pupil.seat);
    let weaknesses: Vec<_> = pupil.weaknesses.iter().map(|skill| skill.title(language)).collect();
    let needs_work = match weaknesses.is_empty() {
        true => figures::no_weakness(pupil, theme),
        false => weaknesses.join("; "),
    };
    let figures = [
        ("worksheet-number", seat.number.clone()),
        ("class-group", seat.group.clone()),
        ("class-level", figures::level_in_words(pupil, theme)),
        ("class-trend", pupil.trend.map(|_| figures::trend(pupil, theme)).unwrap_or_default()),
        ("class-played", figures::hands_in_words(pupil, theme)),
        ("class-needs-work", needs_work),
        ("class-marks", figures::marks(pupil).unwrap_or_default()),
    ];
    let known = figures.iter().filter(|(_, words)| !words.is_empty());
    let said: Vec<_> =
        known.map(|(label, words)| format!("{} {words}", theme.say(label))).collect();
    format!("{}: {}", pupil.pupil.profile.name, said.join(", "))
}
