//! One set: find a sheet by its code or its pupil, and tick or type each answer.

use bevy::ui_widgets::{Activate, observe};
use bevy::{prelude::*, text::EditableText};
use jiff::tz::TimeZone;

use super::files;
use super::questions::{Mark, Place, Questions, fill_questions, show_ticks};
use super::sheets::{Open, Sheets, Sought, read_sheets};
use crate::game::class::frame::{ReadClass, SHEET_HEIGHT};
use crate::game::frame::{Phase, Screen};
use crate::game::navigation::Go;
use crate::game::player::{Confirm, Player};
use crate::game::ui::{Focus, prelude::*};
use crate::school::sets;
use crate::store::{KeptSheet, searchable};
use crate::text::say;

const LIST_WIDTH: f32 = 290.0;
const PANEL_WIDTH: f32 = 574.0;

pub fn plugin(app: &mut App) {
    let show = (search, fill_list, fill_questions, show_scores, show_ticks).chain();
    app.add_systems(OnEnter(Screen::MarkSet), (read_sheets, spawn_page).chain().after(ReadClass))
        .add_systems(Update, show.run_if(in_state(Screen::MarkSet)).in_set(Phase::Show));
}

#[derive(Component)]
struct List;

#[derive(Component)]
struct Total;

/// The open sheet's code and date, and how much of it is left to mark.
#[derive(Component)]
struct Details;

#[derive(Component)]
struct SheetButton(usize);

fn spawn_page(mut page: Page, sheets: Res<Sheets>) {
    let title = sheets.0.first().map_or("", |sheet| &sheet.title);
    let title = abridged(title, 460.0, 20.0);
    page.spawn(&format!("{} · {title}", sheets.set()), |body, theme| {
        let button = |message_id: &str| theme.fixed_button(message_id, Emphasis::Outlined, 219.0);
        body.spawn(row(8.0)).with_children(|line| {
            let open = theme.fixed_button("marking-open-table", Emphasis::Normal, 219.0);
            line.spawn((open, observe(files::open_table)));
            line.spawn((button("class-export"), observe(files::export)));
            line.spawn((button("sets-late-joiner"), observe(files::choose_late_joiner)));
            line.spawn((button("sets-delete"), observe(ask_to_delete)));
        });
        body.spawn(halves()).with_children(|halves| {
            halves.spawn(column(2.0)).with_children(|left| spawn_sheet_list(left, theme));
            let panel = theme.panel(column(0.0).wide(PANEL_WIDTH));
            halves.spawn(panel).with_children(|right| spawn_open_sheet(right, theme));
        });
    });
}

fn spawn_sheet_list(left: &mut Parent, theme: &Theme) {
    let label = theme.say("marking-find-sheet");
    left.spawn(cell(&label, theme.small().at_most(15.0), LIST_WIDTH));
    let field = theme.small_field(&label, "", LIST_WIDTH);
    left.spawn((field, InputMethod, observe(go_to_first_answer)));
    let items = column(4.0).wide(LIST_WIDTH + 14.0).tall(SHEET_HEIGHT - 70.0).packed();
    scroll_list(left, theme, items).insert(List);
}

fn spawn_open_sheet(right: &mut Parent, theme: &Theme) {
    let line = |style| cell("", style, PANEL_WIDTH - 220.0);
    let total = (Total, line(theme.body().bold().at_most(21.0)));
    let details = (Details, line(theme.small().at_most(14.0)));
    let rest = theme.fixed_button("marking-rest-right", Emphasis::Outlined, 180.0);
    let rest = (rest, triggers(Mark::RestRight));
    right.spawn((row(10.0).tall(54.0), children![(column(0.0), children![total, details]), rest]));
    scroll_list(right, theme, column(4.0).tall(SHEET_HEIGHT - 54.0).packed()).insert(Questions);
}

fn ask_to_delete(
    _: On<Activate>,
    (sheets, theme): (Res<Sheets>, Res<Theme>),
    mut commands: Commands,
) {
    let (set, language) = (sheets.set().to_owned(), theme.language);
    let marks: usize = sheets.0.iter().map(|sheet| sheet.score().1).sum();
    let count = sheets.0.len();
    let question =
        say!(language, "sets-delete-question", set = &set, sheets = count, marks = marks);
    let choices = [theme.say("profile-keep"), theme.say("profile-delete")];
    commands.trigger(Ask::new(question, choices, move |world| {
        sets::delete(&mut world.resource::<Player>().store(), &set);
        world.trigger(Go::Back);
        world.trigger(Confirm(say!(language, "sets-deleted", set = set)));
    }));
}

fn search(
    field: Single<&EditableText, Without<Place>>,
    (sheets, mut sought, mut open): (Res<Sheets>, ResMut<Sought>, ResMut<Open>),
) {
    sought.set_if_neq(Sought(searchable(contents(&field).trim())));
    if sought.is_changed() && sheets.found(&sought).all(|(index, _)| index != open.0) {
        open.0 = sheets.found(&sought).next().map_or(open.0, |(index, _)| index);
    }
}

fn go_to_first_answer(_: On<Submit>, fields: Query<(Entity, &Place)>, mut focus: Focus) {
    fields.iter().filter(|(_, place)| place.1 == 0).for_each(|(first, _)| focus.set(first));
}

fn fill_list(
    mut commands: Commands,
    list: Single<Entity, With<List>>,
    (sheets, sought, theme): (Res<Sheets>, Res<Sought>, Res<Theme>),
) {
    if !sought.is_changed() {
        return;
    }
    commands.entity(*list).despawn_children().with_children(|list| {
        for (index, sheet) in sheets.found(&sought) {
            let node = rounded(LIST_WIDTH, 40.0, 10.0).spread().padded(px(10).horizontal());
            let label =
                CaptionPart::Label.text(theme.body().at_most(17.0).within(LIST_WIDTH - 80.0));
            let open =
                move |_: On<Activate>, mut open: ResMut<Open>| _ = open.set_if_neq(Open(index));
            let name = format!("{}  {}", sheet.code, sheet.name);
            list.spawn((
                (SheetButton(index), control(Emphasis::Normal, node), observe(open)),
                Caption::new(abridged(name.trim_end(), LIST_WIDTH - 80.0, 12.0)),
                children![label, CaptionPart::Note.text(theme.small().at_most(15.0).within(56.0))],
            ));
        }
    });
}

fn show_scores(
    mut buttons: Query<(&SheetButton, &mut Caption, &mut Emphasis)>,
    total: Single<&mut Text, With<Total>>,
    details: Single<&mut Text, (With<Details>, Without<Total>)>,
    (sheets, open, theme): (Res<Sheets>, Res<Open>, Res<Theme>),
) {
    let left = |sheet: &KeptSheet| sheet.questions.len() - sheet.score().1;
    let score = |sheet: &KeptSheet| {
        let (right, marked) = sheet.score();
        (marked > 0).then(|| format!("{right}/{marked}{}", if left(sheet) > 0 { "…" } else { "" }))
    };
    for (&SheetButton(index), caption, mut emphasis) in &mut buttons {
        set_note(caption, sheets.0.get(index).and_then(score).unwrap_or_default());
        emphasis.set_if_neq(Emphasis::lit_if(index == open.0));
    }
    let Some(sheet) = sheets.0.get(open.0) else { return };
    let joined = |parts: &[Option<String>]| {
        let parts = parts.iter().flatten().filter(|part| !part.is_empty());
        parts.map(|part| abridged(part, 230.0, 14.0)).collect::<Vec<_>>().join(" · ")
    };
    let whose = if sheet.name.is_empty() { &sheet.code } else { &sheet.name };
    set_text(&mut total.into_inner(), &joined(&[Some(whose.clone()), score(sheet)]));
    let date = TimeZone::system().to_datetime(sheet.at).date().to_string();
    let left = Some(left(sheet)).filter(|&count| count > 0);
    let left = left.map(|count| say!(theme.language, "marking-left", count = count));
    set_text(&mut details.into_inner(), &joined(&[Some(sheet.code.clone()), Some(date), left]));
}
