//! A question in gold, with a button for each answer.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use super::parts::{CONTENT_WIDTH, RowTick, menu, small_button};
use super::state::{Review, Say};
use crate::game::ui::{Focus, prelude::*, width_in_ems};
use crate::school::import::{OpenChoice, Question, Reply, RowReply};

/// Of a question about the whole file.
pub const HEIGHT: f32 = 84.0;
/// Buttons that need more room than this go into a menu.
const WIDEST_BUTTONS: f32 = 470.0;
const GAP: f32 = 8.0;

pub fn spawn_for_the_file(sheet: &mut Parent, theme: &Theme, question: &Question) {
    let node = Node { column_gap: px(GAP), ..rounded(PAGE_WIDTH, HEIGHT, 14.0) };
    let ground = BackgroundColor(theme.palette.accent.with_alpha(0.1));
    sheet
        .spawn((node, ground))
        .with_children(|panel| fill(panel, theme, question, None, PAGE_WIDTH - 28.0));
}

pub fn spawn_for_a_line(content: &mut Parent, theme: &Theme, question: &Question, line: usize) {
    let node = row(GAP).padded(px(8).left().with_bottom(px(8)));
    content
        .spawn(node)
        .with_children(|parent| fill(parent, theme, question, Some(line), CONTENT_WIDTH - 8.0));
}

fn width_for(label: &str) -> f32 {
    (width_in_ems(label) * 16.0 + 28.0).clamp(110.0, 230.0).round()
}

fn fill(parent: &mut Parent, theme: &Theme, question: &Question, line: Option<usize>, room: f32) {
    let widths: Vec<_> = question.choices.iter().map(|choice| width_for(&choice.label)).collect();
    let needed: f32 = widths.iter().map(|width| width + GAP).sum();
    let offers_pupils = matches!(question.also, Some(OpenChoice::Pupil(_)));
    let (inline, has_menu) =
        if needed > WIDEST_BUTTONS { (0, true) } else { (widths.len(), offers_pupils) };
    let menu_width = if has_menu { 130.0 + GAP } else { 0.0 };
    let left = room - menu_width - if inline > 0 { needed } else { 0.0 };

    let style = theme.body().at_most(17.0).coloured(theme.palette.accent_ink);
    parent.spawn(theme.prose(&question.text, style, left, 3.0));
    if has_menu {
        let question = question.clone();
        let open = move |_: On<Activate>,
                         review: Res<Review>,
                         theme: Res<Theme>,
                         mut commands: Commands| {
            commands.trigger(menu(question.text.clone(), all_replies(&question, &review), &theme));
        };
        let choose = small_button(theme, &theme.say("review-choose"), Emphasis::Normal, 130.0);
        parent.spawn((choose, observe(open)));
    }
    for (choice, width) in question.choices.iter().zip(widths).take(inline) {
        let reply = choice.reply.clone();
        let answer = move |_: On<Activate>,
                           ticks: Query<(Entity, &RowTick)>,
                           mut focus: Focus,
                           mut commands: Commands| {
            // The button goes with its question.
            if let Some((tick, _)) = ticks.iter().find(|(_, tick)| Some(tick.0) == line) {
                focus.set(tick);
            }
            commands.trigger(Say(reply.clone()));
        };
        parent
            .spawn((small_button(theme, &choice.label, Emphasis::Normal, width), observe(answer)));
    }
}

fn all_replies(question: &Question, review: &Review) -> Vec<(String, Reply)> {
    let choices = question.choices.iter();
    let mut replies: Vec<_> =
        choices.map(|choice| (choice.label.clone(), choice.reply.clone())).collect();
    if let Some(OpenChoice::Pupil(keys)) = &question.also {
        let reply = |(name, id): &(String, i64)| {
            (name.clone(), Reply::Rows(keys.clone(), RowReply::Pupil(*id)))
        };
        replies.extend(review.plan.pupils.iter().map(reply));
    }
    replies
}
