//! A sprint at the table: the count-in, the tally and the clock.

use bevy::ui_widgets::{Activate, observe};
use bevy::{prelude::*, window::WindowFocused};

use crate::game::frame::{Phase, Screen};
use crate::game::modes::clock::clock;
use crate::game::navigation::Go;
use crate::game::table::{prelude::*, puzzle::ask_to_end_run};
use crate::game::ui::{Glide, Pose, prelude::*};
use crate::play::{Command, Mode, Run, Sprint, SprintPlan};
use crate::text::{Language, rules_sentence, say};

pub fn plugin(app: &mut App) {
    let sprinting = in_mode(Mode::Sprint);
    app.add_systems(OnEnter(Screen::Table), fill_strip.in_set(FillTable).run_if(sprinting))
        .add_systems(PreUpdate, pause_when_left.in_set(Phase::Follow))
        .add_systems(Update, (narrate.in_set(Phase::Narrate), show_count.in_set(ShowTable)));
}

#[derive(Component)]
struct Tally;

/// The number that counts the sprint in.
#[derive(Component)]
struct Count;

fn fill_strip(
    mut commands: Commands,
    (strip, cards): (Single<Entity, With<Strip>>, Single<Entity, With<CardRow>>),
    theme: Res<Theme>,
) {
    let disc = Node { position_type: PositionType::Absolute, ..rounded(210.0, 210.0, 105.0) };
    let number = text("", theme.title().at_most(144.0).coloured(theme.palette.on_accent));
    let beat = Glide::new(Pose::REST, Pose::REST, 0.1);
    let fill = BackgroundColor(theme.palette.accent);
    commands.spawn((Count, disc, fill, beat, ZIndex(2), ChildOf(*cards), children![number]));
    let pause = Caption::new(theme.say("sprint-pause")).with_key("Esc");
    let pause = theme.button_with(pause, Emphasis::Quiet, theme.button_node());
    commands.entity(*strip).with_children(|strip| {
        strip.spawn((Tally, text("", theme.muted())));
        strip.spawn(clock(&theme));
        strip.spawn((pause, triggers(Go::To(Screen::Home))));
        strip.spawn((theme.button("sprint-finish", Emphasis::Quiet), observe(ask_to_finish)));
    });
}

fn ask_to_finish(
    _: On<Activate>,
    (puzzle, theme): (Res<Puzzle>, Res<Theme>),
    mut commands: Commands,
) {
    commands.trigger(ask_to_end_run(&puzzle, &theme, |world| world.trigger(Play(Command::Next))));
}

fn narrate(
    tally: Single<&mut Text, With<Tally>>,
    (puzzle, theme): (Res<Puzzle>, Res<Theme>),
    mut words: ResMut<ModeWords>,
) {
    let Run::Sprint(sprint) = puzzle.run() else { return };
    let language = theme.language;
    set_text(&mut tally.into_inner(), &tally_of(sprint, language));
    let rules = puzzle.attempt().rules();
    words.opening = Some(match sprint.plan {
        // A code may bring rules that the player has never met.
        SprintPlan::Listed(_) if sprint.lead_in > 0.0 => rules_sentence(rules, language),
        SprintPlan::Bonus if sprint.solved > 0 => say!(
            language,
            "sprint-bonus",
            solved = sprint.solved,
            seconds = SprintPlan::SOLVE_BONUS
        ),
        SprintPlan::LastStep { times, .. } => {
            say!(language, "last-step-buzz", seconds = times.to_name)
        }
        plan => plan.about(language),
    });
    words.advice = sprint.finished.then(|| theme.say("sprint-is-over"));
}

fn tally_of(sprint: &Sprint, language: Language) -> String {
    let solved = sprint.solved;
    let number = sprint.place.unwrap_or(0) + 1;
    let to_beat = sprint.plan.challenge().and_then(|challenge| challenge.seconds_to_beat);
    match (sprint.hands_in_all(), to_beat) {
        (Some(all), Some(seconds)) => say!(
            language,
            "sprint-tally-to-beat",
            number = number,
            all = all,
            time = clock_text(seconds.into())
        ),
        (Some(all), None) => {
            say!(language, "sprint-tally-listed", number = number, all = all, solved = solved)
        }
        (None, _) if sprint.plan.is_bonus() => {
            say!(language, "sprint-tally", solved = solved, best = sprint.best_before.max(solved))
        }
        (None, _) => say!(language, "sprint-tally-fixed", solved = solved),
    }
}

fn show_count(
    count: Single<(&Children, &mut Node, &mut Glide), With<Count>>,
    mut texts: Query<&mut Text>,
    puzzle: Res<Puzzle>,
    mut commands: Commands,
) {
    let (children, mut node, mut beat) = count.into_inner();
    let left = puzzle.run().status().lead_in;
    show(&mut node, left.is_some());
    let (Some(left), Ok(mut text)) = (left, texts.get_mut(children[0])) else { return };
    let number = left.ceil().to_string();
    if text.0 != number {
        *beat = Glide::new(Pose::REST.scaled(1.2), Pose::REST, 0.3);
        text.0.clone_from(&number);
        commands.trigger(Announce(number));
    }
}

fn pause_when_left(
    mut changes: MessageReader<WindowFocused>,
    mut had_focus: Local<bool>,
    (puzzle, screen): (Res<Puzzle>, Res<State<Screen>>),
    mut commands: Commands,
) {
    for change in changes.read() {
        let left = std::mem::replace(&mut *had_focus, change.focused) && !change.focused;
        let running = matches!(puzzle.run(), Run::Sprint(sprint) if !sprint.finished);
        if left && running && **screen == Screen::Table {
            commands.trigger(Go::To(Screen::Home));
        }
    }
}
