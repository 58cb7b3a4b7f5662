//! Set work: a grid of who has done what.

mod giving;

use std::ops::Range;

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};
use jiff::civil::Date;

use super::frame::{Classroom, ReadClass};
use crate::game::dialogs::files::ChooseFile;
use crate::game::ui::prelude::*;
use crate::game::{frame::Screen, navigation::Go, player::Player};
use crate::school::set_work::{Share, WorkGrid, short_date, work_title};
use crate::school::{Register, file_name_for};
use crate::store::SetWork;
use crate::text::say;

const MOST_COLUMNS: usize = 4;
const NAME_WIDTH: f32 = 190.0;
const COLUMN_WIDTH: f32 = 168.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<FirstColumn>()
        .add_plugins(giving::plugin)
        .add_systems(OnEnter(Screen::SetWork), spawn_page.after(ReadClass));
}

#[derive(Resource, Default)]
struct FirstColumn(usize);

fn spawn_page(
    mut page: Page,
    (class, player): (Res<Classroom>, Res<Player>),
    mut first: ResMut<FirstColumn>,
) {
    let grid = WorkGrid::of(&mut player.store(), &class.pupils);
    if first.0 >= grid.columns.len() {
        first.0 = 0;
    }
    let shown = first.0..grid.columns.len().min(first.0 + MOST_COLUMNS);
    page.spawn(&page.theme.say("work-set"), |body, theme| {
        if grid.columns.is_empty() {
            let about = if class.pupils.is_empty() { "class-empty" } else { "work-about" };
            body.spawn(theme.paragraph(&theme.say(about), theme.muted()));
        } else {
            spawn_grid(body, theme, &grid, shown, player.today());
        }
        body.spawn(row(10.0)).with_children(|line| {
            let button = |message_id, emphasis| theme.fixed_button(message_id, emphasis, 240.0);
            if grid.columns.len() > MOST_COLUMNS {
                line.spawn((button("work-others", Emphasis::Outlined), observe(show_others)));
            }
            if !grid.columns.is_empty() {
                line.spawn((button("class-export", Emphasis::Normal), observe(export)));
            }
            if !class.pupils.is_empty() {
                line.spawn((button("work-new", Emphasis::Lit), triggers(Go::To(Screen::NewWork))));
            }
        });
    });
}

fn spawn_grid(body: &mut Parent, theme: &Theme, grid: &WorkGrid, shown: Range<usize>, today: Date) {
    let line = || row(6.0).wide(PAGE_WIDTH - 14.0).packed();
    body.spawn(line()).with_children(|headings| {
        headings.spawn(Node::DEFAULT.wide(NAME_WIDTH));
        for column in shown.clone() {
            let shares = Vec::from_iter(grid.rows.iter().filter_map(|(_, cells)| cells[column]));
            headings.spawn(heading(theme, &grid.columns[column], &shares));
        }
    });
    let register = Register::of(grid.rows.iter().map(|(pupil, _)| pupil.clone()));
    let items = column(3.0).wide(PAGE_WIDTH).tall(370.0).packed();
    scroll_list(body, theme, items).with_children(|list| {
        for (pupil, cells) in &grid.rows {
            let name = register.distinct_name(pupil);
            let words =
                |column: usize| cell_words(cells[column], grid.columns[column].due < today, theme);
            let spoken = shown.clone().map(|column| {
                format!(
                    "{}: {}",
                    work_title(&grid.columns[column], theme.language),
                    words(column).0
                )
            });
            let spoken = Spoken(format!("{name}. {}", Vec::from_iter(spoken).join(". ")));
            list.spawn((line(), Focusable, spoken)).with_children(|line| {
                let style = theme.body().at_most(19.0);
                line.spawn(cell(&abridged(&name, NAME_WIDTH, 15.0), style.bold(), NAME_WIDTH));
                for (words, ink) in shown.clone().map(words) {
                    let words = text(&words, style.coloured(ink).within(COLUMN_WIDTH - 8.0));
                    line.spawn((
                        theme.panel(row(0.0).wide(COLUMN_WIDTH).tall(32.0)),
                        children![words],
                    ));
                }
            });
        }
    });
}

/// It is the button that takes the work back.
fn heading(theme: &Theme, work: &SetWork, shares: &[Share]) -> impl Bundle + use<> {
    let (title, date) = (work_title(work, theme.language), short_date(work.due, theme.language));
    let done = shares.iter().filter(|share| share.is_done()).count();
    let note = say!(theme.language, "work-done-by", date = date, done = done, all = shares.len());
    let question = say!(theme.language, "work-remove-question", title = &title);
    let work = work.clone();
    let ask = move |_: On<Activate>, theme: Res<Theme>, mut commands: Commands| {
        let (choices, work) =
            (["profile-keep", "room-remove"].map(|id| theme.say(id)), work.clone());
        commands.trigger(Ask::new(question.clone(), choices, move |world| {
            world.resource::<Player>().store().unset_work(&work);
            world.trigger(Go::Restart);
        }));
    };
    let node = Node { flex_direction: FlexDirection::Column, ..rounded(COLUMN_WIDTH, 60.0, 12.0) };
    let room = COLUMN_WIDTH - 12.0;
    let parts = children![
        CaptionPart::Label.text(theme.body().bold().at_most(17.0).within(room)),
        CaptionPart::Note.text(theme.small().at_most(15.0).within(room)),
    ];
    (
        control(Emphasis::Normal, node),
        Caption::new(abridged(&title, room, 12.0)).with_note(note),
        parts,
        observe(ask),
    )
}

fn cell_words(share: Option<Share>, is_past: bool, theme: &Theme) -> (String, Color) {
    let palette = theme.palette;
    match share {
        None => ("–".into(), palette.muted),
        Some(share) if share.is_done() => (theme.say("work-done"), palette.accent_ink),
        Some(Share { done, all }) if is_past => {
            (say!(theme.language, "work-late", done = done, all = all), palette.warning)
        }
        Some(Share { done, all }) => (format!("{done} / {all}"), palette.text),
    }
}

fn show_others(_: On<Activate>, mut first: ResMut<FirstColumn>, mut commands: Commands) {
    first.0 += MOST_COLUMNS;
    commands.trigger(Go::Refresh);
}

fn export(
    _: On<Activate>,
    (class, player, theme): (Res<Classroom>, Res<Player>, Res<Theme>),
    mut commands: Commands,
) {
    let table = WorkGrid::of(&mut player.store(), &class.pupils).table(theme.language);
    let name = file_name_for(
        &format!("{} {} {}", class.name(), theme.say("work-set"), player.today()),
        "csv",
    );
    commands.trigger(ChooseFile::to_save(theme.say("class-export"), name, table.csv()));
}
