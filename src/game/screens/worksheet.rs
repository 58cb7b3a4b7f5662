//! The worksheet page: saves a PDF under the house rules in force, and says where.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy::tasks::{AsyncComputeTaskPool, Task, futures::check_ready};
use directories::UserDirs;

use super::dials::{Dial, Turning};
use super::page::{Page, Parent};
use super::settings::{level_choices, level_name};
use crate::game::modes::{Session, today};
use crate::game::remarks::{Remark, Warning};
use crate::game::{Phase, action::Action, frames::Pace, player::Player, theme::Emphasis};
use crate::solver::Level;
use crate::text::{Explain, rules_sentence, say};
use crate::worksheet::{Order, Paper, WorksheetError, save};

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, (take_order, report).chain().in_set(Phase::Interpret));
}

#[derive(Resource)]
pub struct Printing {
    pupils: usize,
    hands_each: usize,
    level: Option<Level>,
    paper: Paper,
    folder: PathBuf,
    task: Option<Task<Result<PathBuf, WorksheetError>>>,
}

/// Worksheets go in the documents folder, unless the launch names a folder for the game's files.
pub fn keep_files_in(world: &mut World, data_dir: Option<&Path>) {
    let documents =
        || UserDirs::new().map(|user| user.document_dir().unwrap_or(user.home_dir()).to_owned());
    let folder = data_dir
        .and_then(|folder| std::path::absolute(folder).ok())
        .or_else(documents)
        .unwrap_or_default();
    world.insert_resource(Printing {
        pupils: 1,
        hands_each: 12,
        level: None,
        paper: Paper::A4,
        folder,
        task: None,
    });
}

pub fn draw(page: &Page, body: &mut Parent) -> String {
    let (look, printing) = (&page.look, &page.printing);
    body.spawn(page.paragraph(&page.say("worksheets-about"), look.muted()));
    page.dial(body, Dial::Pupils, &page.say("worksheets-pupils"), &printing.pupils.to_string());
    page.dial(
        body,
        Dial::HandsEach,
        &page.say("worksheets-hands"),
        &printing.hands_each.to_string(),
    );
    page.dial(
        body,
        Dial::SheetLevel,
        &page.say("settings-level"),
        &level_name(printing.level, look),
    );
    page.dial(
        body,
        Dial::Paper,
        &page.say("worksheets-paper"),
        if printing.paper == Paper::A4 { "A4" } else { "Letter" },
    );
    body.spawn(
        page.paragraph(&rules_sentence(page.session.dealer.rules(), look.language), look.small()),
    );
    let (message_id, emphasis) = if printing.task.is_some() {
        ("worksheets-saving", Emphasis::Idle)
    } else {
        ("worksheets-save", Emphasis::Lit)
    };
    body.spawn(page.button(message_id, Action::SaveWorksheet, emphasis));
    page.say("worksheets")
}

fn take_order(
    mut actions: MessageReader<Action>,
    mut printing: ResMut<Printing>,
    session: Res<Session>,
    player: Res<Player>,
) {
    for action in actions.read() {
        match Turning::of(action) {
            Some((Dial::Pupils, turning)) => turning.along(1..=60, &mut printing.pupils),
            Some((Dial::HandsEach, turning)) => turning.along(1..=40, &mut printing.hands_each),
            Some((Dial::SheetLevel, turning)) => {
                turning.round(level_choices(), &mut printing.level)
            }
            Some((Dial::Paper, turning)) => {
                turning.round([Paper::A4, Paper::Letter], &mut printing.paper)
            }
            None if *action == Action::SaveWorksheet && printing.task.is_none() => {
                let Printing { pupils, hands_each, level, paper, .. } = *printing;
                let (rules, language) = (*session.dealer.rules(), player.language());
                let seed = rand::random::<u32>().into();
                let order = Order {
                    rules,
                    hands_each,
                    pupils,
                    paper,
                    seed,
                    level,
                    language,
                    own_hands: None,
                };
                let folder = printing.folder.clone();
                printing.task = Some(
                    AsyncComputeTaskPool::get()
                        .spawn(async move { save_under_a_new_name(&order, &folder) }),
                );
            }
            _ => {}
        }
    }
}

fn save_under_a_new_name(order: &Order, folder: &Path) -> Result<PathBuf, WorksheetError> {
    let mut number = 1;
    loop {
        let path = folder.join(format!("twentyfour-{}-{number}.pdf", today()));
        if path.symlink_metadata().is_err() {
            return save(order, &path, false).map(|_| path);
        }
        number += 1;
    }
}

fn report(
    (mut printing, player, mut pace): (ResMut<Printing>, Res<Player>, ResMut<Pace>),
    mut remarks: MessageWriter<Remark>,
    mut warnings: MessageWriter<Warning>,
) {
    let Some(task) = &mut printing.task else { return };
    match check_ready(task) {
        None => return pace.keep_ticking(),
        Some(Ok(path)) => {
            let path = path.display().to_string();
            remarks.write(Remark(say!(player.language(), "worksheets-saved", path = path)));
        }
        Some(Err(error)) => _ = warnings.write(Warning(error.explain(player.language()))),
    }
    printing.task = None;
}
