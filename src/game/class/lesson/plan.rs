//! Choosing what a lesson is, and opening its room.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use super::{board_button, button, close_button, earlier, how_many_are_in};
use crate::game::class::{frame::Classroom, frame::ReadClass, task_dials};
use crate::game::frame::{Phase, Screen};
use crate::game::player::Player;
use crate::game::room::{self, Hosting, OpenRoom, StartMatch};
use crate::game::ui::{DialTurn, prelude::*};
use crate::play::{Focus, Task};
use crate::room::{Format, LessonPlan, Opening, Setup, class_list};
use crate::school::preferences;
use crate::store::Preference;
use crate::text::say;

pub fn plugin(app: &mut App) {
    let show = (show_choices, show_count).run_if(in_state(Screen::Lesson));
    app.init_resource::<Plan>()
        .add_observer(choose)
        .add_systems(OnEnter(Screen::Lesson), recall.after(ReadClass))
        .add_systems(Update, show.in_set(Phase::Show));
}

#[derive(Resource, Default, Deref)]
pub struct Plan(LessonPlan);

/// It is for the next lesson, and for one whose room is open and which has yet to start.
#[derive(Event)]
pub struct ChoosePlan(pub LessonPlan);

#[derive(Component, Clone, Copy, PartialEq)]
enum Choice {
    Kind,
    Focus,
    Minutes,
    WorkItOut,
}

#[derive(Component)]
struct About;

#[derive(Component)]
struct Count;

fn recall(player: Res<Player>, class: Res<Classroom>, mut plan: ResMut<Plan>) {
    let usual = LessonPlan { work_it_out: true, ..default() };
    plan.0 = preferences::recall(&mut player.store(), Preference::Lesson).unwrap_or(usual);
    if matches!(plan.task, Task::Practise(Some(Focus::Idea(idea))) if !idea.is_allowed_by(&class.rules))
    {
        plan.0.task = Task::default();
    }
}

pub fn spawn(sheet: &mut Parent, theme: &Theme, is_open: bool, can_resume: bool) {
    sheet.spawn(column(8.0).tall(270.0).packed().padded(px(12).top())).with_children(|dials| {
        for (choice, message_id) in [
            (Choice::Kind, "task"),
            (Choice::Focus, "task-which"),
            (Choice::Minutes, "lesson-minutes"),
            (Choice::WorkItOut, "lesson-work-it-out"),
        ] {
            dials.spawn((choice, theme.dial(&theme.say(message_id), None), observe(turn)));
        }
    });
    sheet.spawn((About, theme.paragraph("", theme.muted())));
    sheet.spawn((Count, text("", theme.body().bold().within(PAGE_WIDTH))));
    sheet.spawn(row(10.0)).with_children(|line| {
        if is_open {
            line.spawn(close_button(theme));
            line.spawn(board_button(theme, Emphasis::Normal));
            line.spawn((button(theme, "lesson-start", Emphasis::Lit), triggers(StartMatch)));
            return;
        }
        line.spawn(earlier::way_in(theme));
        line.spawn((button(theme, "lesson-open", Emphasis::lit_if(!can_resume)), observe(open)));
        if can_resume {
            line.spawn((button(theme, "lesson-resume", Emphasis::Lit), triggers(OpenRoom)));
        }
    });
}

fn turn(
    turn: On<DialTurn>,
    dials: Query<&Choice>,
    (plan, class): (Res<Plan>, Res<Classroom>),
    mut commands: Commands,
) {
    let Ok(choice) = dials.get(turn.entity) else { return };
    let mut plan = plan.0.clone();
    match choice {
        Choice::Kind => turn.round(task_dials::kinds(plan.task, &class.rules), &mut plan.task),
        Choice::Focus => task_dials::turn_focus(*turn, &mut plan.task, &class.rules),
        Choice::Minutes => turn.along([3, 5, 10, 15, 20, 25, 30, 40, 45, 60], &mut plan.minutes),
        Choice::WorkItOut => plan.work_it_out ^= true,
    }
    commands.trigger(ChoosePlan(plan));
}

fn choose(
    chosen: On<ChoosePlan>,
    mut plan: ResMut<Plan>,
    (player, hosting): (Res<Player>, Option<Res<Hosting>>),
) {
    plan.0 = chosen.0.clone();
    preferences::remember(&mut player.store(), Preference::Lesson, &plan.0);
    if let Some(hosting) = hosting {
        let setup = Setup { lesson: plan.0.clone(), ..hosting.room().setup().clone() };
        let pupils = class_list(&mut player.store(), &setup);
        hosting.command(|room| room.set_up(setup, pupils));
    }
}

fn open(
    _: On<Activate>,
    (plan, class): (Res<Plan>, Res<Classroom>),
    mut player: ResMut<Player>,
    mut commands: Commands,
) {
    let setup = Setup {
        format: Format::Practice,
        rules: class.rules,
        class: class.class.as_ref().map(|class| class.name.clone()),
        lesson: plan.0.clone(),
        ..default()
    };
    let seed = player.new_seed();
    let opening = Opening::new(&mut player.store(), setup, seed);
    commands.queue(|world: &mut World| room::open(world, opening));
}

fn show_choices(
    mut dials: Query<(&Choice, &mut Caption, &mut Node)>,
    about: Single<&mut Text, With<About>>,
    (plan, class, theme): (Res<Plan>, Res<Classroom>, Res<Theme>),
) {
    let always_asks = matches!(plan.task, Task::Placement | Task::Practise(Some(Focus::Facts(_))));
    for (choice, caption, mut node) in &mut dials {
        let note = match choice {
            Choice::Kind => Some(task_dials::kind_title(plan.task, &theme)),
            Choice::Focus => task_dials::focus_title(plan.task, &theme),
            Choice::Minutes => Some(plan.minutes.to_string()),
            Choice::WorkItOut => (!always_asks).then(|| theme.on_or_off(plan.work_it_out)),
        };
        show(&mut node, note.is_some());
        set_note(caption, note.unwrap_or_default());
    }
    let first = task_dials::about(plan.task, &theme);
    let second =
        theme.say(if class.class.is_some() { "lesson-about" } else { "lesson-about-guests" });
    set_text(
        &mut about.into_inner(),
        &say!(theme.language, "two-sentences", first = first, second = second),
    );
}

fn show_count(count: Single<&mut Text, With<Count>>, hosting: If<Res<Hosting>>, theme: Res<Theme>) {
    set_text(&mut count.into_inner(), &how_many_are_in(&hosting.room(), &theme));
}
