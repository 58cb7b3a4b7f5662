//! Choosing what the projector shows: hands under the class's rules, or any idea of the Journey.

use bevy::prelude::*;

use super::frame::{Classroom, ReadClass};
use crate::game::table::{errand::Errand, puzzle::Play};
use crate::game::ui::prelude::*;
use crate::game::{frame::Screen, room::Hosting};
use crate::play::{Chapter, Command, Showpiece, Start, StopId};

pub fn plugin(app: &mut App) {
    app.add_observer(project).add_systems(OnEnter(Screen::Projector), spawn_page.after(ReadClass));
}

#[derive(Event, Clone)]
pub struct Project(pub Showpiece);

fn project(
    wanted: On<Project>,
    (hosting, mut errand): (Option<Res<Hosting>>, ResMut<Errand>),
    mut commands: Commands,
) {
    if hosting.is_some() {
        *errand = Errand::Projecting(Screen::LessonBoard);
    }
    commands.trigger(Play(Command::Start(Start::Projector(wanted.0))));
}

fn spawn_page(mut page: Page, class: Res<Classroom>) {
    page.spawn(&page.theme.say("mode-projector"), |body, theme| {
        let any = theme.fixed_button("projector-any-hand", Emphasis::Lit, 440.0);
        body.spawn((any, triggers(Project(Showpiece::ForClass(class.rules)))));
        body.spawn(text(&theme.say("projector-or-an-idea"), theme.muted().within(PAGE_WIDTH)));
        let items = row(8.0).wide(PAGE_WIDTH).tall(420.0).tiled().packed();
        scroll_list(body, theme, items).with_children(|list| {
            for chapter in Chapter::all() {
                spawn_chapter(list, theme, chapter);
            }
        });
    });
}

fn spawn_chapter(list: &mut Parent, theme: &Theme, chapter: Chapter) {
    let title = format!("{} · {}", chapter.number(), chapter.title(theme.language));
    list.spawn(cell(&title, theme.body().bold().at_most(19.0), PAGE_WIDTH - 14.0));
    for stop in StopId::first_lessons().filter(|stop| stop.chapter == chapter) {
        let caption = Caption::new(stop.stop().title(theme.language));
        let button = theme.button_with(caption, Emphasis::Normal, theme.fixed_node(288.0, 46.0));
        list.spawn((button, triggers(Project(Showpiece::Idea(stop)))));
    }
}
