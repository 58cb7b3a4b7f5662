//! The worksheet page: saves a PDF under the house rules in force, and says where.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};
use directories::UserDirs;
use jiff::civil::Date;

use super::settings::{level_choices, level_name};
use crate::game::frame::{Phase, Screen, in_background};
use crate::game::ui::{Caption, DialTurn, Emphasis, Page, Remark, Theme, Warning, set_note};
use crate::game::{player::Player, table::puzzle::Puzzle};
use crate::solver::Level;
use crate::text::{Explain, rules_sentence, say};
use crate::worksheet::{Order, Paper, WorksheetError, save};

pub fn plugin(app: &mut App) {
    app.insert_resource(Printing {
        pupils: 1,
        hands_each: 12,
        level: None,
        paper: Paper::A4,
        is_saving: false,
    })
    .add_systems(OnEnter(Screen::Worksheet), spawn_page)
    .add_systems(Update, (show_choices, show_save_button).in_set(Phase::Show));
}

#[derive(Resource)]
struct Printing {
    pupils: usize,
    hands_each: usize,
    level: Option<Level>,
    paper: Paper,
    is_saving: bool,
}

#[derive(Component)]
enum Choice {
    Pupils,
    HandsEach,
    Level,
    Paper,
}

#[derive(Component)]
struct SaveButton;

fn spawn_page(mut page: Page, puzzle: Res<Puzzle>) {
    page.spawn(&page.theme.say("worksheets"), |body, theme| {
        body.spawn(theme.paragraph(&theme.say("worksheets-about"), theme.muted()));
        for (choice, message_id) in [
            (Choice::Pupils, "worksheets-pupils"),
            (Choice::HandsEach, "worksheets-hands"),
            (Choice::Level, "settings-level"),
            (Choice::Paper, "worksheets-paper"),
        ] {
            body.spawn((choice, theme.dial(&theme.say(message_id), None), observe(turn)));
        }
        body.spawn(
            theme.paragraph(&rules_sentence(puzzle.house_rules(), theme.language), theme.small()),
        );
        body.spawn((
            SaveButton,
            theme.button("worksheets-save", Emphasis::Lit),
            observe(start_saving),
        ));
    });
}

fn turn(turn: On<DialTurn>, choices: Query<&Choice>, mut printing: ResMut<Printing>) {
    match choices.get(turn.entity) {
        Ok(Choice::Pupils) => turn.along(1..=60, &mut printing.pupils),
        Ok(Choice::HandsEach) => turn.along(1..=40, &mut printing.hands_each),
        Ok(Choice::Level) => turn.round(level_choices(), &mut printing.level),
        Ok(Choice::Paper) => turn.round([Paper::A4, Paper::Letter], &mut printing.paper),
        Err(_) => {}
    }
}

fn show_choices(
    mut dials: Query<(&Choice, &mut Caption)>,
    printing: Res<Printing>,
    theme: Res<Theme>,
) {
    for (choice, caption) in &mut dials {
        set_note(
            caption,
            match choice {
                Choice::Pupils => printing.pupils.to_string(),
                Choice::HandsEach => printing.hands_each.to_string(),
                Choice::Level => level_name(printing.level, &theme),
                Choice::Paper => if printing.paper == Paper::A4 { "A4" } else { "Letter" }.into(),
            },
        );
    }
}

fn show_save_button(
    button: Single<(&mut Caption, &mut Emphasis), With<SaveButton>>,
    (printing, theme): (Res<Printing>, Res<Theme>),
) {
    let (mut caption, mut emphasis) = button.into_inner();
    let (message_id, wanted) = if printing.is_saving {
        ("worksheets-saving", Emphasis::Outlined)
    } else {
        ("worksheets-save", Emphasis::Lit)
    };
    caption.set_if_neq(Caption::new(theme.say(message_id)));
    emphasis.set_if_neq(wanted);
}

fn start_saving(
    _: On<Activate>,
    (mut printing, mut player): (ResMut<Printing>, ResMut<Player>),
    (puzzle, theme): (Res<Puzzle>, Res<Theme>),
    mut commands: Commands,
) {
    if std::mem::replace(&mut printing.is_saving, true) {
        return;
    }
    let Printing { pupils, hands_each, level, paper, .. } = *printing;
    // It is printed on the key, so it is kept short.
    let seed = player.new_seed() >> 32;
    let (rules, language) = (*puzzle.house_rules(), theme.language);
    let order = Order { rules, hands_each, pupils, paper, seed, level, language, own_hands: None };
    let (folder, today) = (folder_for_files(player.launch.data_dir.as_deref()), player.today());
    commands.queue(in_background(move || save_under_a_new_name(&order, &folder, today), report));
}

/// The documents folder, unless the launch names a folder for the game's files.
fn folder_for_files(data_dir: Option<&Path>) -> PathBuf {
    let documents =
        || UserDirs::new().map(|user| user.document_dir().unwrap_or(user.home_dir()).to_owned());
    data_dir
        .and_then(|folder| std::path::absolute(folder).ok())
        .or_else(documents)
        .unwrap_or_default()
}

fn save_under_a_new_name(
    order: &Order,
    folder: &Path,
    today: Date,
) -> Result<PathBuf, WorksheetError> {
    let mut number = 1;
    loop {
        let path = folder.join(format!("twentyfour-{today}-{number}.pdf"));
        if path.symlink_metadata().is_err() {
            return save(order, &path, false).map(|_| path);
        }
        number += 1;
    }
}

fn report(
    In(saved): In<Result<PathBuf, WorksheetError>>,
    (mut printing, theme): (ResMut<Printing>, Res<Theme>),
    mut commands: Commands,
) {
    printing.is_saving = false;
    match saved {
        Ok(path) => commands.trigger(Remark(say!(
            theme.language,
            "worksheets-saved",
            path = path.display().to_string()
        ))),
        Err(error) => commands.trigger(Warning(error.explain(theme.language))),
    }
}
