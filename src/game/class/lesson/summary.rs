//! After a lesson: what was done, and what to teach again.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};
use jiff::civil::Date;

use super::plan::{ChoosePlan, Plan};
use super::{audience_mark, button, close_button};
use crate::game::dialogs::files::ChooseFile;
use crate::game::ui::prelude::*;
use crate::game::{player::Player, room::Hosting};
use crate::play::{Ending, Task};
use crate::room::{LessonPlan, PupilSummary, Setup, Summary};
use crate::school::file_name_for;
use crate::text::say;

const MOST_TO_RETEACH: usize = 3;
const NAME_WIDTH: f32 = 170.0;
const COUNT_WIDTH: f32 = 88.0;
const TROUBLE_WIDTH: f32 = 260.0;
const LINE_WIDTH: f32 = PAGE_WIDTH - 14.0;

pub fn spawn(sheet: &mut Parent, theme: &Theme, summary: &Summary) {
    sheet.spawn(heading(theme, 40.0));
    spawn_list(sheet, theme, summary, true);
    let export = (button(theme, "class-export", Emphasis::Normal), observe(export_this_one));
    let again = (button(theme, "lesson-another", Emphasis::Lit), plans_next(None));
    sheet.spawn((row(10.0), children![close_button(theme), export, again]));
}

pub fn heading(theme: &Theme, height: f32) -> impl Bundle + use<> {
    let words = text(&theme.say("lesson-reteach"), theme.heading().at_most(24.0));
    (row(0.0).wide(PAGE_WIDTH).tall(height).spread(), children![words, audience_mark(theme, true)])
}

/// With the room still open, what went wrong can be made the next lesson's task.
pub fn spawn_list(sheet: &mut Parent, theme: &Theme, summary: &Summary, is_open: bool) {
    let items = column(4.0).wide(PAGE_WIDTH).tall(if is_open { 396.0 } else { 340.0 }).packed();
    scroll_list(sheet, theme, items).with_children(|list| {
        spawn_reteach(list, theme, summary, is_open);
        spawn_headings(list, theme);
        for pupil in &summary.pupils {
            spawn_pupil(list, theme, pupil);
        }
        if !summary.absent.is_empty() {
            let words =
                say!(theme.language, "lesson-absent", names = names(&summary.absent, theme));
            let line = theme.prose(&words, theme.muted().at_most(17.0), LINE_WIDTH, 40.0);
            list.spawn((column(0.0), Focusable, Spoken(words), children![line]));
        }
    });
}

fn names(names: &[String], theme: &Theme) -> String {
    names.join(&theme.say("list-comma"))
}

fn spawn_reteach(list: &mut Parent, theme: &Theme, summary: &Summary, is_open: bool) {
    const BUTTON_WIDTH: f32 = 210.0;
    if summary.reteach.is_empty() {
        list.spawn(theme.prose(
            &theme.say("lesson-nothing-to-reteach"),
            theme.muted(),
            LINE_WIDTH,
            2.0,
        ));
    }
    for trouble in summary.reteach.iter().take(MOST_TO_RETEACH) {
        let (skill, count) = (trouble.skill.title(theme.language), trouble.names.len());
        let words = say!(
            theme.language,
            "lesson-went-wrong",
            skill = skill,
            count = count,
            names = names(&trouble.names, theme)
        );
        let width = LINE_WIDTH - BUTTON_WIDTH - 12.0;
        let line = theme.prose(
            &abridged(&words, width * 1.8, 17.0),
            theme.body().at_most(19.0),
            width,
            2.0,
        );
        let mut entry = list.spawn((row(0.0).wide(LINE_WIDTH).spread(), children![line]));
        if is_open {
            let next = theme.fixed_button("lesson-on-this", Emphasis::Normal, BUTTON_WIDTH);
            entry.with_child((next, plans_next(Some(Task::of_skill(trouble.skill)))));
        }
    }
}

fn spawn_headings(list: &mut Parent, theme: &Theme) {
    let style = theme.small().at_most(15.0);
    list.spawn(row(0.0).wide(LINE_WIDTH).packed().padded(px(14).top())).with_children(|line| {
        line.spawn(cell(
            &theme.say("lesson-what-was-done"),
            theme.body().bold().at_most(19.0),
            NAME_WIDTH,
        ));
        for ending in Ending::ALL {
            line.spawn(cell(
                &ending.title_for_teacher(theme.language),
                style.within(COUNT_WIDTH - 6.0),
                COUNT_WIDTH,
            ));
        }
        line.spawn(cell(&theme.say("lesson-troubles"), style, TROUBLE_WIDTH));
    });
}

fn spawn_pupil(list: &mut Parent, theme: &Theme, pupil: &PupilSummary) {
    let (style, language) = (theme.body().at_most(19.0), theme.language);
    let troubles = pupil.troubles_in_words(language);
    let counts = Ending::ALL.into_iter().zip(pupil.endings());
    let counts =
        counts.map(|(ending, count)| format!("{} {count}", ending.title_for_teacher(language)));
    let spoken =
        Spoken(format!("{}: {}. {troubles}", pupil.name, Vec::from_iter(counts).join(", ")));
    list.spawn((row(0.0).wide(LINE_WIDTH).packed(), Focusable, spoken)).with_children(|line| {
        line.spawn(cell(&abridged(&pupil.name, NAME_WIDTH - 8.0, 15.0), style.bold(), NAME_WIDTH));
        for count in pupil.endings() {
            let ink = if count == 0 { theme.palette.muted } else { theme.palette.text };
            line.spawn(cell(&count.to_string(), style.coloured(ink), COUNT_WIDTH));
        }
        line.spawn(cell(
            &abridged(&troubles, TROUBLE_WIDTH, 15.0),
            style.at_most(17.0),
            TROUBLE_WIDTH,
        ));
    });
}

/// The pupils keep their seats. With no task, it is the same again.
fn plans_next(task: Option<Task>) -> impl Bundle {
    observe(
        move |_: On<Activate>,
              (hosting, plan): (Res<Hosting>, Res<Plan>),
              mut player: ResMut<Player>,
              mut commands: Commands| {
            hosting.play_again(player.new_seed() as i64);
            commands.trigger(ChoosePlan(LessonPlan {
                task: task.unwrap_or(plan.task),
                ..(**plan).clone()
            }));
        },
    )
}

fn export_this_one(
    _: On<Activate>,
    hosting: Res<Hosting>,
    (player, theme): (Res<Player>, Res<Theme>),
    mut commands: Commands,
) {
    let room = hosting.room();
    commands.trigger(export(room.setup(), &room.summary(), player.today(), &theme));
}

pub fn export(setup: &Setup, summary: &Summary, day: Date, theme: &Theme) -> ChooseFile {
    let class = setup.class.as_deref().unwrap_or_default();
    let name = file_name_for(&format!("{class} {} {day}", theme.say("lesson")), "csv");
    ChooseFile::to_save(theme.say("class-export"), name, summary.table().csv())
}
