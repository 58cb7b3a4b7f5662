//! The page that shows an import's plan before anything is saved, and takes the answers to its questions.

mod columns;
mod lines;
mod parts;
mod questions;
mod state;

use std::path::Path;

use bevy::prelude::*;
use bevy::ui::InteractionDisabled;
use bevy::ui_widgets::{Activate, observe};

use super::files::ChooseFile;
use crate::game::frame::{Phase, Screen};
use crate::game::navigation::Go;
use crate::game::platform::desktop::PathWanted;
use crate::game::player::{Confirm, Player};
use crate::game::ui::{Back, long_job, prelude::*};
use crate::school::import::{Import, ImportPlan, Replies, Reply};
use crate::text::say;
use state::{Review, Say, Window};

/// That of everything between the title and the remark.
const HEIGHT: f32 = 554.0;

pub fn plugin(app: &mut App) {
    let show = (lines::show, show_footer).run_if(in_state(Screen::Review)).in_set(Phase::Show);
    app.add_observer(take_reply)
        .add_systems(OnEnter(Screen::Review), spawn_page)
        .add_systems(Update, show);
}

/// An import has been carried out, and its page is about to be left.
#[derive(Event)]
pub struct Imported {
    pub is_a_list: bool,
}

#[derive(Component)]
struct Footer;

/// Reads and plans on another thread, and then opens the page.
pub fn review(
    read: impl FnOnce() -> Result<Import, String> + Send + 'static,
) -> impl Command<Out = ()> {
    move |world: &mut World| {
        let (theme, store) = (world.resource::<Theme>(), world.resource::<Player>().shared_store());
        let (language, label) = (theme.language, theme.say("file-reading"));
        let work = move || {
            let (import, replies) = (read()?, Replies::default());
            let plan = import.plan(&mut store.lock(), &replies, language)?;
            Ok(Review { import, replies, columns: Window::on(&plan), plan })
        };
        let open = |world: &mut World, planned: Result<Review, String>| match planned {
            Ok(review) => {
                world.insert_resource(review);
                world.trigger(Go::To(Screen::Review));
            }
            Err(why) => world.trigger(Warning(why)),
        };
        long_job(label, None, work, open).apply(world);
    }
}

/// The same, for a file that the teacher chooses first.
pub fn review_file(
    title: String,
    wanted: PathWanted,
    read: impl FnOnce(&Path) -> Result<Import, String> + Send + Sync + 'static,
) -> ChooseFile {
    ChooseFile::new(title, wanted, |world, path| review(move || read(&path)).apply(world))
}

fn spawn_page(mut page: Page, review: Res<Review>) {
    let title = page.theme.say(match review.import {
        Import::List(..) => "review-list",
        Import::Answers(..) => "review-answers",
        Import::Profiles(_) => "review-profiles",
    });
    page.spawn_with_exit(&title, (page.theme.say("cancel"), triggers(Back)), |body, theme| {
        let node = column(0.0).tall(HEIGHT).spread();
        body.spawn(node).with_children(|sheet| {
            columns::spawn_source(sheet, theme, &review);
            let mut room = HEIGHT - 156.0;
            if let Some(question) = review.plan.questions.first() {
                questions::spawn_for_the_file(sheet, theme, question);
                room -= questions::HEIGHT + 8.0;
            }
            sheet.spawn(theme.panel(column(0.0).wide(PAGE_WIDTH))).with_children(|table| {
                columns::spawn_heads(table, theme, &review);
                lines::spawn(table, theme, &review.plan, room);
            });
            sheet.spawn((Footer, row(8.0).wide(PAGE_WIDTH).tall(50.0)));
        });
    });
}

fn take_reply(
    said: On<Say>,
    mut review: ResMut<Review>,
    player: Res<Player>,
    theme: Res<Theme>,
    mut commands: Commands,
) {
    let mut replies = review.replies.clone();
    replies.add(said.0.clone());
    let plan = match review.import.plan(&mut player.store(), &replies, theme.language) {
        Ok(plan) => plan,
        Err(why) => return commands.trigger(Warning(why)),
    };
    // The page stays where it was scrolled to while rows are being settled.
    let keeps_shape = matches!(said.0, Reply::Rows(..))
        && plan.questions == review.plan.questions
        && lines::shown(&plan).all(|line| lines::is_shown(&review.plan, line));
    if !keeps_shape {
        commands.trigger(Go::Restart);
    }
    if matches!(said.0, Reply::Sheet(_) | Reply::Encoding(_)) {
        review.columns = Window::on(&plan);
    }
    (review.replies, review.plan) = (replies, plan);
}

fn show_footer(
    footer: Single<(Entity, Ref<Footer>)>,
    review: Res<Review>,
    theme: Res<Theme>,
    mut commands: Commands,
) {
    if review.is_changed() || footer.1.is_added() {
        let mut footer = commands.entity(footer.0);
        footer.despawn_children().with_children(|footer| fill_footer(footer, &theme, &review.plan));
    }
}

fn fill_footer(footer: &mut Parent, theme: &Theme, plan: &ImportPlan) {
    let button = |label: &str, emphasis, width| theme.wide_button(label, emphasis, width);
    let for_all = plan.choices_for_all();
    let open = plan.open_questions().count();
    let width = PAGE_WIDTH - 228.0 - 158.0 * for_all.len() as f32;
    footer.spawn(column(0.0).growing()).with_children(|words| {
        let style = theme.body().at_most(18.0);
        words.spawn(cell(&plan.summary, style, width));
        if open > 0 {
            let count = say!(theme.language, "review-questions", count = open);
            words.spawn(cell(&count, style.coloured(theme.palette.accent_ink), width));
        } else if let Some(note) = plan.notes.last() {
            words.spawn(cell(note, theme.small().at_most(15.0), width));
        }
    });
    for choice in for_all {
        footer.spawn((button(&choice.label, Emphasis::Normal, 150.0), triggers(Say(choice.reply))));
    }
    if open > plan.questions.len() {
        let next = button(&theme.say("review-next"), Emphasis::Normal, 220.0);
        footer.spawn((next, observe(lines::go_to_question)));
    } else {
        let mut action =
            footer.spawn((button(&plan.action, Emphasis::Lit, 220.0), observe(carry_out)));
        action.insert_if(InteractionDisabled, || open > 0 || !plan.takes_any());
    }
}

/// Another copy of the game may have changed the school while the page was open.
fn carry_out(
    _: On<Activate>,
    mut review: ResMut<Review>,
    player: Res<Player>,
    theme: Res<Theme>,
    mut commands: Commands,
) {
    let plan = match review.import.plan(&mut player.store(), &review.replies, theme.language) {
        Ok(plan) => plan,
        Err(why) => return commands.trigger(Warning(why)),
    };
    if !plan.lines.iter().map(|line| &line.fate).eq(review.plan.lines.iter().map(|line| &line.fate))
    {
        review.plan = plan;
        commands.trigger(Go::Restart);
        return commands.trigger(Warning(theme.say("review-changed")));
    }
    let (store, is_a_list) = (player.shared_store(), matches!(review.import, Import::List(..)));
    let save = move || plan.carry_out(&mut store.lock()).summary;
    commands.queue(long_job(theme.say("file-saving"), None, save, move |world, summary| {
        world.trigger(Go::Back);
        world.trigger(Imported { is_a_list });
        world.flush();
        world.trigger(Confirm(summary));
    }));
}
