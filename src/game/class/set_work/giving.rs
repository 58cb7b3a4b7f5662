//! Setting new work: for whom, what, and by when.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};
use jiff::{ToSpan, civil::Date};

use super::FirstColumn;
use crate::game::class::frame::{Classroom, ReadClass};
use crate::game::class::task_dials;
use crate::game::frame::{Phase, Screen};
use crate::game::navigation::Go;
use crate::game::player::{Confirm, Player};
use crate::game::ui::{DialTurn, prelude::*};
use crate::play::Task;
use crate::school::set_work::{self, short_date};
use crate::school::{Register, sets};
use crate::store::{Assignment, Pupil, SetWork};
use crate::text::say;

const MOST_DAYS: i64 = 120;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::NewWork), spawn_page.after(ReadClass))
        .add_systems(Update, show_choices.run_if(in_state(Screen::NewWork)).in_set(Phase::Show));
}

#[derive(Component)]
struct Draft {
    /// The class, each group and each pupil, by name.
    audiences: Vec<(String, Vec<Pupil>)>,
    audience: usize,
    /// With none, it is on paper.
    task: Option<Task>,
    /// The class's sets of sheets: each one's code and title.
    sets: Vec<(String, String)>,
    set: usize,
    hands: usize,
    days: i64,
}

#[derive(Component, Clone, Copy)]
enum Choice {
    Audience,
    Kind,
    Which,
    Hands,
    Due,
}

#[derive(Component)]
struct About;

impl Draft {
    fn new(class: &Classroom, player: &Player, theme: &Theme) -> Self {
        let register = Register::of(class.pupils.clone());
        let group = |group: String| {
            let pupils = set_work::in_group(&class.pupils, Some(&group));
            (say!(theme.language, "work-for-group", group = group), pupils)
        };
        let mut audiences = vec![(theme.say("work-for-class"), class.pupils.clone())];
        audiences.extend(class.groups().into_iter().map(group));
        audiences.extend(
            class.pupils.iter().map(|pupil| (register.distinct_name(pupil), vec![pupil.clone()])),
        );
        let sets = sets::list(&mut player.store(), Some(class.name())).into_iter();
        let named = sets.filter(|set| set.sheets.iter().any(|sheet| sheet.profile.is_some()));
        let sets = named.map(|set| (set.code, set.title)).collect();
        Self {
            audiences,
            audience: 0,
            task: Some(Task::default()),
            sets,
            set: 0,
            hands: 10,
            days: 7,
        }
    }

    fn due(&self, player: &Player) -> Date {
        player.today().saturating_add(self.days.days())
    }

    fn assignment(&self) -> Assignment {
        match self.task {
            Some(task) => Assignment::on_screen(task, self.hands),
            None => Assignment::Paper { set: self.sets[self.set].0.clone() },
        }
    }
}

fn spawn_page(mut page: Page, class: Res<Classroom>, player: Res<Player>) {
    let draft = Draft::new(&class, &player, &page.theme);
    let mut root = page.spawn(&page.theme.say("work-new"), |body, theme| {
        body.spawn(column(8.0).tall(340.0).packed()).with_children(|dials| {
            for (choice, message_id, leap) in [
                (Choice::Audience, "work-for", None),
                (Choice::Kind, "task", None),
                (Choice::Which, "task-which", None),
                (Choice::Hands, "work-hands", None),
                (Choice::Due, "work-due", Some(7)),
            ] {
                dials.spawn((choice, theme.dial(&theme.say(message_id), leap), observe(turn)));
            }
        });
        body.spawn((
            column(0.0).tall(100.0),
            children![(About, theme.paragraph("", theme.muted()))],
        ));
        body.spawn((theme.fixed_button("work-give", Emphasis::Lit, 290.0), observe(give)));
    });
    root.insert(draft);
}

fn turn(
    turn: On<DialTurn>,
    dials: Query<&Choice>,
    draft: Single<&mut Draft>,
    class: Res<Classroom>,
) {
    let Ok(choice) = dials.get(turn.entity) else { return };
    let draft = draft.into_inner().into_inner();
    match (choice, &mut draft.task) {
        (Choice::Audience, _) => {
            draft.audience =
                turn.count(0..=draft.audiences.len() as i64 - 1, draft.audience as i64) as usize;
        }
        (Choice::Kind, task) => {
            let on_screen =
                task_dials::kinds(task.unwrap_or_default(), &class.rules).into_iter().map(Some);
            turn.round(on_screen.chain((!draft.sets.is_empty()).then_some(None)), task);
        }
        (Choice::Which, Some(task)) => task_dials::turn_focus(*turn, task, &class.rules),
        (Choice::Which, None) => turn.round(0..draft.sets.len(), &mut draft.set),
        (Choice::Hands, _) => turn.along([5, 10, 15, 20, 30], &mut draft.hands),
        (Choice::Due, _) => draft.days = turn.count(0..=MOST_DAYS, draft.days),
    }
}

fn show_choices(
    mut dials: Query<(&Choice, &mut Caption, &mut Node)>,
    (draft, about): (Single<&Draft>, Single<&mut Text, With<About>>),
    (player, theme): (Res<Player>, Res<Theme>),
) {
    for (choice, caption, mut node) in &mut dials {
        let note = match (choice, draft.task) {
            (Choice::Audience, _) => Some(draft.audiences[draft.audience].0.clone()),
            (Choice::Kind, Some(task)) => Some(task_dials::kind_title(task, &theme)),
            (Choice::Kind, None) => Some(theme.say("work-on-paper")),
            (Choice::Which, Some(task)) => task_dials::focus_title(task, &theme),
            (Choice::Which, None) => {
                draft.sets.get(draft.set).map(|(code, title)| format!("{code} {title}"))
            }
            (Choice::Hands, Some(Task::Placement) | None) => None,
            (Choice::Hands, _) => Some(draft.hands.to_string()),
            (Choice::Due, _) => Some(short_date(draft.due(&player), theme.language)),
        };
        show(&mut node, note.is_some());
        set_note(caption, abridged(&note.unwrap_or_default(), 260.0, 15.0));
    }
    let words =
        theme.say(if draft.task.is_some() { "work-about-screen" } else { "work-about-paper" });
    set_text(&mut about.into_inner(), &words);
}

fn give(
    _: On<Activate>,
    (draft, mut first): (Single<&Draft>, ResMut<FirstColumn>),
    (player, theme): (Res<Player>, Res<Theme>),
    mut commands: Commands,
) {
    let work =
        SetWork { at: player.now(), due: draft.due(&player), assignment: draft.assignment() };
    match set_work::give(
        &mut player.store(),
        work,
        &draft.audiences[draft.audience].1,
        theme.language,
    ) {
        Ok(words) => {
            first.0 = 0;
            commands.trigger(Go::Back);
            commands.trigger(Confirm(words));
        }
        Err(words) => commands.trigger(Warning(words)),
    }
}
