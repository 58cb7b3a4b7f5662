//! The bar above the table: the menu, the target and level, the streak and score, sound and help.

use accesskit::Role;
use bevy::prelude::*;

use super::Screen;
use crate::game::theme::{Emphasis, Look, accessible, grouped, row};
use crate::game::{Phase, action::Action, modes::Session, player::Player, puzzle::Puzzle};
use crate::rules::Number;
use crate::solver::Level;
use crate::text::say;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw_top_bar.in_set(Phase::Draw));
}

#[derive(Component)]
#[require(Node)]
pub struct TopBar;

fn draw_top_bar(
    mut commands: Commands,
    bar: Single<Entity, With<TopBar>>,
    (look, puzzle, session, player): (Res<Look>, Res<Puzzle>, Res<Session>, Res<Player>),
) {
    let language = look.language;
    let side = |justify_content| Node {
        flex_grow: 1.0,
        flex_basis: px(0),
        justify_content,
        ..row(look.by_text_size(14.0, 8.0))
    };
    let node = Node { width: percent(100), height: px(look.by_text_size(54.0, 64.0)), ..row(8.0) };
    commands.entity(*bar).despawn_children().insert(node).with_children(|bar| {
        bar.spawn(side(JustifyContent::Start)).with_children(|left| {
            let menu = format!("‹ {}", say!(language, "menu"));
            left.spawn(look.button(&menu, Action::Open(Screen::Menu), Emphasis::Quiet));
            left.spawn((look.text(&session.run.mode().title(language), look.body()), Label));
        });

        let goal =
            say!(language, "make-target", target = Number::from(puzzle.rules().target()).pretty());
        let level = puzzle.assessment.level.number();
        let pips = (
            look.pips(level.into(), Level::ALL.len(), 14.0),
            accessible(Role::Label, &say!(language, "level-number", level = level)),
        );
        bar.spawn((
            row(16.0),
            children![(look.text(&goal, look.heading().fitting(&goal, 190.0)), Label), pips],
        ));

        bar.spawn(side(JustifyContent::End)).with_children(|right| {
            if session.run.is_personal() {
                let (streak, score) =
                    (grouped(player.progress.streak.into()), grouped(player.progress.score));
                let caption = say!(
                    language,
                    if player.store().is_saving() { "score" } else { "score-not-saved" }
                );
                right.spawn(look.figure(&streak, &say!(language, "streak"), look.body().bold()));
                right.spawn(look.figure(
                    &score,
                    &caption,
                    look.body().bold().fitting(&score, 110.0),
                ));
            }
            right
                .spawn(row(0.0))
                .with_children(|icons| draw_icons(icons, &look, player.is_muted()));
        });
    });
}

fn draw_icons(icons: &mut ChildSpawnerCommands, look: &Look, muted: bool) {
    let disc = Node { width: px(46), height: px(46), border_radius: BorderRadius::MAX, ..row(0.0) };
    let style = look.muted().bold().at_most(look.by_text_size(24.0, 28.0));
    let label = say!(look.language, if muted { "sound-turn-on" } else { "sound-turn-off" });
    let mut sound = icons.spawn(look.control(Action::Mute, &label, Emphasis::Quiet, disc.clone()));
    sound.with_child(look.symbol('♪', style));
    if muted {
        let stroke = Node {
            position_type: PositionType::Absolute,
            width: px(30),
            height: px(3),
            ..default()
        };
        sound.with_child((
            stroke,
            BackgroundColor(look.palette.muted),
            UiTransform::from_rotation(Rot2::FRAC_PI_4),
        ));
    }
    let help = look.control(
        Action::Open(Screen::Help),
        &say!(look.language, "help"),
        Emphasis::Quiet,
        disc,
    );
    icons.spawn((help, children![look.text("?", style)]));
}
