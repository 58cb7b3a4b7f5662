//! Last step first: the drill's buzzer, and the keys that name the step. They take the signs' row.

use bevy::prelude::*;
use bevy::ui_widgets::ActivateOnPress;

use super::layout::{FillTable, OperatorRow, ShowTable};
use super::narrator::ModeWords;
use super::puzzle::{Play, Puzzle};
use crate::game::frame::{Phase, Screen};
use crate::game::ui::{pointer_control, prelude::*};
use crate::play::{Call, Command};

const KEY_HEIGHT: f32 = 40.0;

pub fn plugin(app: &mut App) {
    app.add_observer(press_key)
        .add_systems(OnEnter(Screen::Table), spawn_buzzer.in_set(FillTable))
        .add_systems(Update, narrate.in_set(Phase::Narrate))
        .add_systems(Update, (show_buzzer, open_or_close).in_set(ShowTable));
}

/// A sign of the last step. With none, it erases one.
#[derive(Event, Clone, Copy)]
pub struct NameKey(pub Option<char>);

#[derive(Component)]
struct Buzzer;

#[derive(Component)]
struct Pad;

/// The call, while its step has yet to be named.
pub fn naming(puzzle: &Puzzle) -> Option<Call> {
    puzzle.run().status().call.filter(|call| !call.is_named())
}

pub fn is_before_steps(puzzle: &Puzzle) -> bool {
    puzzle.run().status().awaits_buzz || naming(puzzle).is_some()
}

fn press_key(key: On<NameKey>, puzzle: Res<Puzzle>, mut commands: Commands) {
    let Some(Call { mut typed, .. }) = naming(&puzzle) else { return };
    match key.0 {
        Some(sign) => typed.push(sign),
        None => _ = typed.pop(),
    }
    commands.trigger(Play(Command::NameLastStep(typed)));
}

fn spawn_buzzer(
    mut commands: Commands,
    region: Single<Entity, With<OperatorRow>>,
    theme: Res<Theme>,
) {
    let caption = Caption::new(theme.say("duel-buzz")).with_key("↵");
    let button = theme.button_with(caption, Emphasis::Lit, theme.fixed_node(340.0, 64.0));
    commands.spawn((
        Buzzer,
        button,
        ActivateOnPress,
        triggers(Play(Command::Buzz(0))),
        ChildOf(*region),
    ));
}

fn show_buzzer(buzzer: Single<&mut Node, With<Buzzer>>, puzzle: Res<Puzzle>) {
    show(&mut buzzer.into_inner(), puzzle.run().status().awaits_buzz);
}

/// The keyboard types the step, so the focus passes over these keys.
fn key(label: &str, emphasis: Emphasis, width: f32, theme: &Theme) -> impl Bundle + use<> {
    let words = CaptionPart::Label.text(theme.body().bold().at_most(24.0).within(width - 8.0));
    (
        pointer_control(emphasis, rounded(width, KEY_HEIGHT, 10.0)),
        Caption::new(label),
        children![words],
    )
}

fn open_or_close(
    mut commands: Commands,
    (region, pads): (Single<Entity, With<OperatorRow>>, Query<Entity, With<Pad>>),
    (puzzle, theme): (Res<Puzzle>, Res<Theme>),
) {
    if naming(&puzzle).is_none() {
        for pad in &pads {
            commands.entity(pad).despawn();
        }
        return;
    }
    if !pads.is_empty() {
        return;
    }
    let rules = puzzle.attempt().rules();
    commands.spawn((Pad, column(4.0), ChildOf(*region))).with_children(|pad| {
        pad.spawn(row(6.0)).with_children(|line| {
            for step in Call::ready_made(rules) {
                line.spawn((
                    key(&step, Emphasis::Lit, 112.0, &theme),
                    triggers(Play(Command::NameLastStep(step))),
                ));
            }
            if puzzle.attempt().may_be_impossible {
                let label = theme.say("technique-no-solution");
                line.spawn((
                    key(&label, Emphasis::Normal, 170.0, &theme),
                    triggers(Play(Command::NoSolution)),
                ));
            }
        });
        pad.spawn(row(4.0)).with_children(|line| {
            for sign in Call::keys(rules) {
                line.spawn((
                    key(&sign.to_string(), Emphasis::Normal, 46.0, &theme),
                    triggers(NameKey(Some(sign))),
                ));
            }
            let erase = Spoken(theme.say("room-page-erase"));
            line.spawn((key("⌫", Emphasis::Normal, 46.0, &theme), erase, triggers(NameKey(None))));
        });
    });
}

fn narrate(puzzle: Res<Puzzle>, theme: Res<Theme>, mut words: ResMut<ModeWords>) {
    if let Some(call) = puzzle.run().status().call {
        words.call = Some(call.words(theme.language));
    }
}
