//! The lesson's screen for the projector: how to join, and how the class is doing. It names nobody.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use super::{audience_mark, button, how_many_are_in, pause_button, time_left};
use crate::game::dialogs::pin::Guarded;
use crate::game::frame::{NextFrame, Phase, Screen};
use crate::game::navigation::Go;
use crate::game::room::{Hosting, StartMatch, spawn_invitation};
use crate::game::ui::{KeyPress, prelude::*, takes_escape, tinted_art};
use crate::room::{MatchPhase, PATIENCE_FOR_PLAYERS};
use crate::text::say;

const WIDTH: f32 = 560.0;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::LessonBoard), spawn_page)
        .add_systems(Update, show_lines.run_if(in_state(Screen::LessonBoard)).in_set(Phase::Show));
}

#[derive(Component)]
enum Line {
    Time,
    Count,
    Advice,
}

fn spawn_page(mut page: Page, hosting: If<Res<Hosting>>) {
    let title = hosting.room().setup().lesson.task.title(page.theme.language);
    let by_button = |_: On<Activate>, mut commands: Commands| commands.trigger(to_teachers_view());
    let exit = (page.theme.say("lesson-teachers-view"), observe(by_button));
    let mut root = page.spawn_with_exit(&title, exit, |body, theme| {
        body.spawn(row(0.0).wide(PAGE_WIDTH).flush().spread()).with_children(|halves| {
            spawn_invitation(halves, theme, &hosting);
            let side = column(0.0).wide(WIDTH).tall(520.0).spread();
            halves.spawn(side).with_children(|side| spawn_side(side, theme, &hosting));
        });
    });
    root.observe(|mut key: On<KeyPress>, mut commands: Commands| {
        if takes_escape(&mut key) {
            commands.trigger(to_teachers_view());
        }
    });
}

fn to_teachers_view() -> Guarded {
    Guarded::deed(|world| world.trigger(Go::Only(Screen::Lesson)))
}

fn spawn_side(side: &mut Parent, theme: &Theme, hosting: &Hosting) {
    let room = hosting.room();
    let pose = match room.phase() {
        MatchPhase::Lobby => "guide/wave",
        MatchPhase::Ended => "guide/cheer",
        _ if room.is_paused() => "guide/point",
        _ => "guide/think",
    };
    side.spawn(audience_mark(theme, false));
    side.spawn(tinted_art(pose, 150.0, Color::WHITE));
    side.spawn((Line::Time, text("", theme.title().at_most(46.0).within(WIDTH))));
    side.spawn((Line::Count, text("", theme.heading().at_most(28.0).regular().within(WIDTH))));
    let style = theme.small().at_most(15.0).wrapping().within(WIDTH * 7.0);
    side.spawn((
        column(0.0).tall(140.0),
        children![(Line::Advice, text("", style), Node::DEFAULT.wide(WIDTH))],
    ));
    side.spawn(row(0.0).tall(46.0)).with_children(|line| match room.phase() {
        MatchPhase::Lobby => {
            line.spawn((
                button(theme, "lesson-start", Emphasis::Lit),
                FocusStart,
                triggers(StartMatch),
            ));
        }
        MatchPhase::Playing => _ = line.spawn((pause_button(theme, &room), FocusStart)),
        MatchPhase::Review | MatchPhase::Ended => {}
    });
}

fn show_lines(
    mut lines: Query<(&Line, &mut Text)>,
    (hosting, theme, time): (If<Res<Hosting>>, Res<Theme>, Res<Time<Real>>),
    mut next_frame: ResMut<NextFrame>,
) {
    let room = hosting.room();
    let waited = time.elapsed_secs_f64() - hosting.shown_at;
    let is_deserted = room.seats().is_empty() && waited >= PATIENCE_FOR_PLAYERS.as_secs_f64();
    for (line, mut text) in &mut lines {
        let words = match (line, room.phase()) {
            (Line::Time, MatchPhase::Lobby) => theme.say("room-join"),
            (Line::Time, MatchPhase::Ended) => theme.say("lesson-is-over"),
            (Line::Time, _) => time_left(&room, &theme),
            (Line::Count, MatchPhase::Lobby) => how_many_are_in(&room, &theme),
            (Line::Count, _) => say!(
                theme.language,
                "lesson-solved-together",
                count = room.hands_solved_in_lesson()
            ),
            (Line::Advice, _) if is_deserted => theme.say("room-nobody-yet"),
            (Line::Advice, _) => String::new(),
        };
        set_text(&mut text, &words);
    }
    next_frame.within(5.0);
}
