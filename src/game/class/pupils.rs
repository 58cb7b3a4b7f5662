//! The table of pupils, and the weakness that most of them share.

use std::cmp::Ordering;

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};
use jiff::civil::Date;

use super::frame::{Classroom, ReadClass, action, spawn_tab};
use super::{bar::bar, printing::PrintFor, pupil::ShowPupil};
use crate::game::dialogs::files::ChooseFile;
use crate::game::ui::prelude::*;
use crate::game::{frame::Screen, navigation::Go, player::Player};
use crate::school::{Report, ReportRow, file_name_for, shared_weakness};
use crate::store::folded;
use crate::text::{Language, drawable, note_on_boxes, say};

const BAR_WIDTH: f32 = 44.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Sorting>()
        .add_systems(OnEnter(Screen::Pupils), spawn_page.after(ReadClass));
}

#[derive(Clone, Copy, PartialEq)]
enum Column {
    Number,
    Name,
    Group,
    Solved,
    Journey,
    Rating,
    NeedsWork,
    Marks,
    LastPlayed,
}

const COLUMNS: [(Column, &str, f32); 9] = [
    (Column::Number, "worksheet-number", 46.0),
    (Column::Name, "worksheet-name", 150.0),
    (Column::Group, "class-group", 62.0),
    (Column::Solved, "mark-solved", 108.0),
    (Column::Journey, "mode-journey", 92.0),
    (Column::Rating, "statistics-rating", 64.0),
    (Column::NeedsWork, "class-needs-work", 166.0),
    (Column::Marks, "class-marks", 66.0),
    (Column::LastPlayed, "class-last-played", 98.0),
];

/// The column, and whether it runs backwards. With none, the pupils are as they were listed.
#[derive(Resource, Default)]
struct Sorting(Option<(Column, bool)>);

impl Column {
    fn compare(self, one: &ReportRow, other: &ReportRow) -> Ordering {
        let key = |row: &ReportRow| {
            let (seat, (right, marked)) = (&row.pupil.seat, row.marks);
            match self {
                Self::Number => (seat.number.parse().ok(), seat.number.clone()),
                Self::Name => (None, folded(&row.pupil.profile.name)),
                Self::Group => (seat.group.parse().ok(), folded(&seat.group)),
                Self::Solved => (row.solve_rate().map(f64::from), default()),
                Self::Journey => (row.chapter.map(|chapter| chapter.number() as f64), default()),
                Self::Rating => (row.rating, default()),
                Self::NeedsWork => {
                    (row.needs_work.first().map(|&technique| f64::from(technique as u8)), default())
                }
                Self::Marks => ((marked > 0).then(|| right as f64 / marked as f64), default()),
                Self::LastPlayed => {
                    row.last_played.map_or_else(default, |day| (Some(0.0), day.to_string()))
                }
            }
        };
        // Those with nothing to show come last.
        let ((a, a_text), (b, b_text)): ((Option<f64>, String), _) = (key(one), key(other));
        a.unwrap_or(f64::INFINITY).total_cmp(&b.unwrap_or(f64::INFINITY)).then(a_text.cmp(&b_text))
    }

    fn words(self, row: &ReportRow, today: Date, language: Language) -> Option<String> {
        let filled = |text: &String| Some(drawable(text)).filter(|shown| !shown.is_empty());
        match self {
            Self::Number => filled(&row.pupil.seat.number),
            Self::Name => Some(row.pupil.profile.shown_name(language)),
            Self::Group => filled(&row.pupil.seat.group),
            Self::Solved => row.solve_rate().map(|share| format!("{:.0}%", share * 100.0)),
            Self::Journey => row
                .chapter
                .map(|chapter| say!(language, "class-chapter", number = chapter.number())),
            Self::Rating => row.rating.map(|rating| format!("{rating:.0}")),
            Self::NeedsWork => row.needs_work.first().map(|technique| technique.title(language)),
            Self::Marks => (row.marks.1 > 0).then(|| format!("{}/{}", row.marks.0, row.marks.1)),
            Self::LastPlayed => row.last_played.map(|day| {
                let days = (today.duration_since(day).as_hours() / 24).max(0);
                say!(language, "class-days-ago", days = days)
            }),
        }
    }
}

fn spawn_page(mut page: Page, room: Res<Classroom>, sorting: Res<Sorting>, player: Res<Player>) {
    let report = sorted_report(&room, &sorting, &player);
    let actions = |tabs: &mut Parent, theme: &Theme| {
        if !report.0.is_empty() {
            tabs.spawn((action(theme, "class-add"), triggers(Go::To(Screen::AddPupils))));
            tabs.spawn((action(theme, "class-export"), observe(export)));
        }
    };
    spawn_tab(&mut page, Screen::Pupils, &room, actions, |sheet, theme| {
        if report.0.is_empty() {
            let add =
                (theme.button("class-add", Emphasis::Lit), triggers(Go::To(Screen::AddPupils)));
            let about = theme.paragraph(&theme.say("class-empty"), theme.muted());
            sheet.spawn((column(20.0).growing(), children![about, add]));
            return;
        }
        let table = theme.panel(column(0.0).wide(PAGE_WIDTH));
        sheet
            .spawn(table)
            .with_children(|table| spawn_table(table, theme, &report, &sorting, player.today()));
        sheet
            .spawn(halves().tall(52.0))
            .with_children(|footer| spawn_footer(footer, theme, &report, &room));
    });
}

fn sorted_report(room: &Classroom, sorting: &Sorting, player: &Player) -> Report {
    let Some(class) = &room.class else { return Report(Vec::new()) };
    let mut report = Report::read(&mut player.store(), Some(&class.name));
    match sorting.0 {
        Some((column, false)) => report.0.sort_by(|one, other| column.compare(one, other)),
        Some((column, true)) => report.0.sort_by(|one, other| column.compare(other, one)),
        None => {}
    }
    report
}

fn export(
    _: On<Activate>,
    (room, sorting, player, theme): (Res<Classroom>, Res<Sorting>, Res<Player>, Res<Theme>),
    mut commands: Commands,
) {
    let csv = sorted_report(&room, &sorting, &player).table().csv();
    let name = file_name_for(&format!("{} {}", room.name(), player.today()), "csv");
    commands.trigger(ChooseFile::to_save(theme.say("class-export"), name, csv));
}

fn spawn_table(table: &mut Parent, theme: &Theme, report: &Report, sorting: &Sorting, today: Date) {
    table.spawn(row(0.0)).with_children(|header| {
        for column in COLUMNS {
            spawn_heading(header, theme, column, sorting);
        }
    });
    scroll_list(table, theme, column(0.0).tall(392.0).packed()).with_children(|list| {
        for pupil in &report.0 {
            spawn_row(list, theme, pupil, today);
        }
    });
}

fn spawn_footer(footer: &mut Parent, theme: &Theme, report: &Report, room: &Classroom) {
    let language = theme.language;
    let Some((technique, mut pupils)) = shared_weakness(&report.0) else {
        let boxes =
            note_on_boxes(room.pupils.iter().map(|pupil| pupil.profile.name.as_str()), language);
        let words = boxes.unwrap_or_else(|| theme.say("class-no-weakness"));
        footer.spawn(theme.prose(&words, theme.small(), PAGE_WIDTH, 1.8));
        return;
    };
    // Their sheets follow the class list, however the table is sorted.
    pupils.sort_by_key(|pupil| room.pupils.iter().position(|listed| listed == pupil));
    let name = technique.title(language);
    let words = say!(language, "class-weakness", count = pupils.len(), technique = name);
    footer.spawn(theme.prose(&words, theme.body().at_most(19.0), 600.0, 1.8));
    let button = theme.fixed_button("class-their-worksheet", Emphasis::Lit, 280.0);
    footer.spawn((button, triggers(PrintFor(pupils, technique))));
}

fn spawn_heading(
    header: &mut Parent,
    theme: &Theme,
    (column, message_id, width): (Column, &str, f32),
    sorting: &Sorting,
) {
    let arrow = sorting
        .0
        .filter(|order| order.0 == column)
        .map_or("", |(_, backwards)| if backwards { " ▼" } else { " ▲" });
    let sort = move |_: On<Activate>, mut sorting: ResMut<Sorting>, mut commands: Commands| {
        sorting.0 = Some((column, sorting.0 == Some((column, false))));
        commands.trigger(Go::Refresh);
    };
    let node = rounded(width, 40.0, 8.0).packed();
    let label = CaptionPart::Label.text(theme.small().at_most(15.0).within(width - 6.0));
    let caption = Caption::new(theme.say(message_id) + arrow);
    header.spawn((control(Emphasis::Quiet, node), caption, observe(sort), children![label]));
}

fn spawn_row(list: &mut Parent, theme: &Theme, pupil: &ReportRow, today: Date) {
    let (palette, style) = (theme.palette, theme.body().at_most(theme.by_text_size(17.0, 19.0)));
    let words = COLUMNS.map(|(column, ..)| column.words(pupil, today, theme.language));
    let said = COLUMNS.iter().zip(&words).filter(|cell| cell.0.0 != Column::Name).filter_map(
        |(heading, words)| Some(format!("{} {}", theme.say(heading.1), words.as_ref()?)),
    );
    let spoken =
        Spoken(format!("{}: {}", pupil.pupil.profile.name, said.collect::<Vec<_>>().join(", ")));
    let node = Node { height: px(42), border_radius: BorderRadius::all(px(8)), ..row(0.0) };
    let rule = Node { width: percent(100), height: px(1), flex_shrink: 0.0, ..default() };
    list.spawn((rule, BackgroundColor(palette.faint.with_alpha(palette.faint.alpha() / 2.0))));
    let open = triggers(ShowPupil(pupil.pupil.profile.id));
    list.spawn((control(Emphasis::Quiet, node), spoken, open)).with_children(|line| {
        for ((column, _, width), words) in COLUMNS.into_iter().zip(words) {
            let mut place = line.spawn(row(6.0).wide(width).packed());
            match (words, pupil.solve_rate().filter(|_| column == Column::Solved)) {
                (None, _) => place.with_child(text("–", style.coloured(palette.muted))),
                (Some(words), Some(share)) => place
                    .with_child(bar(share, BAR_WIDTH, theme))
                    .with_child(text(&words, style.within(width - BAR_WIDTH - 14.0))),
                (Some(words), None) => place.with_child(cell(
                    &abridged(&words, width - 6.0, 12.0),
                    if column == Column::Name { style.bold() } else { style },
                    width - 6.0,
                )),
            };
        }
    });
}
