//! What the page's heads, rows and questions share.

use bevy::prelude::*;

use super::state::Say;
use crate::game::ui::prelude::*;
use crate::school::import::Reply;

pub const COLUMN_WIDTH: f32 = 142.0;
/// Left of the columns, for a row's tick.
pub const MARGIN: f32 = 44.0;
pub const LINE_WIDTH: f32 = PAGE_WIDTH - 26.0;
pub const CONTENT_WIDTH: f32 = LINE_WIDTH - MARGIN - 8.0;

/// A row's tick, with the index of its line in the plan.
#[derive(Component)]
pub struct RowTick(pub usize);

pub fn small_button(
    theme: &Theme,
    label: &str,
    emphasis: Emphasis,
    width: f32,
) -> impl Bundle + use<> {
    let words = CaptionPart::Label.text(theme.body().bold().at_most(16.0).within(width - 14.0));
    let label = abridged(label, width - 14.0, 11.0);
    (control(emphasis, rounded(width, 38.0, 10.0)), Caption::new(label), children![words])
}

/// A menu in which each choice is a reply.
pub fn menu(
    question: String,
    replies: impl IntoIterator<Item = (String, Reply)>,
    theme: &Theme,
) -> Ask {
    let add = |ask: Ask, (label, reply): (String, Reply)| {
        ask.or(label, |world| world.trigger(Say(reply)))
    };
    replies.into_iter().fold(Ask::among(question, theme.say("cancel")), add)
}
