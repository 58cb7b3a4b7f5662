//! The guide under the operators: a line of arithmetic, and a line on what to do next.

use accesskit::{Live, Role};
use bevy::{a11y::AccessibilityNode, prelude::*};

use super::{narrator::Narrator, page::typed_line};
use crate::game::theme::{Emphasis, column, row};
use crate::game::{Phase, action::Action};
use crate::play::Mode;
use crate::text::say;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw_guide.in_set(Phase::Draw));
}

#[derive(Component)]
#[require(Node)]
pub struct Guide;

fn draw_guide(mut commands: Commands, guide: Single<Entity, With<Guide>>, narrator: Narrator) {
    let look = &narrator.look;
    let width = (look.canvas.x - 60.0).min(1100.0);
    let large = if narrator.session.run.mode() == Mode::Projector {
        look.title().at_most(56.0)
    } else {
        look.heading()
    };
    let (arithmetic, (advice, colour)) = (narrator.arithmetic(), narrator.advice());

    let mut spoken = accesskit::Node::new(Role::Status);
    spoken.set_live(Live::Polite);
    spoken.set_label(format!("{arithmetic} {advice}"));
    let line_height = (large.size * 1.2).max(46.0);
    let node = Node {
        height: px(line_height + 4.0 + look.body().size * 2.6),
        justify_content: JustifyContent::Start,
        ..column(2.0)
    };

    commands
        .entity(*guide)
        .despawn_children()
        .insert((node, AccessibilityNode(spoken)))
        .with_children(|guide| {
            guide.spawn(Node { height: px(line_height), ..row(18.0) }).with_children(|line| {
                if !narrator.typing.formula.is_empty() {
                    line.spawn(typed_line(look, &narrator.typing.formula, large, width));
                    return;
                }
                let offers_steps =
                    narrator.puzzle.answer.is_some() && narrator.selection.is_empty();
                let room = if offers_steps { width - look.body().size * 10.0 } else { width };
                let colour = if narrator.hint_leads().is_some() {
                    look.palette.accent_ink
                } else {
                    look.palette.text
                };
                line.spawn(
                    look.text(&arithmetic, large.coloured(colour).fitting(&arithmetic, room)),
                );
                if offers_steps {
                    let (label, node) = (
                        say!(look.language, "button-steps"),
                        Node { min_height: px(40), ..look.button_node() },
                    );
                    line.spawn(look.key_button(
                        &label,
                        &narrator.key(Action::ShowSteps),
                        Action::ShowSteps,
                        Emphasis::Normal,
                        node,
                    ));
                }
            });
            let style = look.body().coloured(colour).wrapping().fitting(&advice, width * 1.85);
            guide.spawn((look.text(&advice, style), Node { width: px(width), ..default() }));
        });
}
