//! The summaries of lessons that are over.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};
use jiff::{civil::DateTime, tz::TimeZone};

use super::{button, summary};
use crate::game::ui::{DialTurn, prelude::*};
use crate::game::{frame::Screen, navigation::Go, player::Player};
use crate::room::{WriteUp, kept_lessons};

pub fn plugin(app: &mut App) {
    app.init_resource::<Earlier>().add_systems(OnEnter(Screen::EarlierLessons), spawn_page);
}

#[derive(Resource, Default)]
struct Earlier {
    /// Each with when it ended, the oldest first.
    lessons: Vec<(DateTime, WriteUp)>,
    chosen: usize,
}

/// A button that leads to the latest lesson.
pub fn way_in(theme: &Theme) -> impl Bundle + use<> {
    (button(theme, "lesson-earlier", Emphasis::Outlined), observe(open))
}

fn open(
    _: On<Activate>,
    (player, theme): (Res<Player>, Res<Theme>),
    mut earlier: ResMut<Earlier>,
    mut commands: Commands,
) {
    let lessons = kept_lessons(&mut player.store()).into_iter().rev();
    let lessons = lessons.map(|(at, lesson)| (TimeZone::system().to_datetime(at), lesson));
    earlier.lessons = lessons.collect();
    earlier.chosen = earlier.lessons.len().saturating_sub(1);
    if earlier.lessons.is_empty() {
        commands.trigger(Warning(theme.say("lesson-none-yet")));
    } else {
        commands.trigger(Go::To(Screen::EarlierLessons));
    }
}

fn spawn_page(mut page: Page, earlier: Res<Earlier>) {
    page.spawn(&page.theme.say("lesson-earlier"), |body, theme| {
        let Some((ended, lesson)) = earlier.lessons.get(earlier.chosen) else { return };
        let task = lesson.setup.lesson.task.title(theme.language);
        let class = lesson.setup.class.iter().map(|class| abridged(class, 200.0, 19.0));
        let title = Vec::from_iter(class.chain([task])).join(" · ");
        let ended = ended.strftime("%Y-%m-%d %H:%M").to_string();
        let mut dial = body.spawn((theme.wide_dial(&title, None), FocusStart, observe(turn)));
        dial.entry::<Caption>().and_modify(move |caption| set_note(caption, ended));

        body.spawn(summary::heading(theme, 32.0));
        summary::spawn_list(body, theme, &lesson.summary(), false);
        body.spawn((button(theme, "class-export", Emphasis::Normal), observe(export)));
    });
}

fn turn(turn: On<DialTurn>, mut earlier: ResMut<Earlier>, mut commands: Commands) {
    turn.along(0..earlier.lessons.len(), &mut earlier.chosen);
    commands.trigger(Go::Refresh);
}

fn export(_: On<Activate>, earlier: Res<Earlier>, theme: Res<Theme>, mut commands: Commands) {
    let (ended, lesson) = &earlier.lessons[earlier.chosen];
    commands.trigger(summary::export(&lesson.setup, &lesson.summary(), ended.date(), &theme));
}
