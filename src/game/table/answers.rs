//! The list of answers. It has the operators' row until the player takes up the cards again.

use bevy::{platform::collections::HashSet, prelude::*, ui_widgets::ScrollIntoView};

use super::layout::{OperatorRow, ShowTable, has_large_cards};
use super::puzzle::{Happened, Play, Puzzle};
use super::selection::Selected;
use crate::game::ui::prelude::*;
use crate::play::{Command, Event};

const WIDTH: f32 = 890.0;
const ITEM_HEIGHT: f32 = 38.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<AnswerList>()
        .add_observer(follow_table)
        .add_observer(|_: On<Selected>, mut list: ResMut<AnswerList>| list.is_open = false)
        .add_systems(Update, (open_or_close, show_answers).chain().in_set(ShowTable));
}

#[derive(Resource, Default)]
pub struct AnswerList {
    pub is_open: bool,
    /// The answers that have been on show. A class is shown no others.
    seen: HashSet<usize>,
}

#[derive(Component)]
struct ListFrame;

#[derive(Component)]
struct AnswerButton(usize);

fn follow_table(
    happened: On<Happened>,
    (buttons, frames): (Query<(Entity, &AnswerButton)>, Query<Entity, With<ListFrame>>),
    mut list: ResMut<AnswerList>,
    mut commands: Commands,
) {
    match happened.0 {
        Event::Dealt(_) => {
            *list = AnswerList::default();
            // At once, since the new hand's list may open in this same frame.
            for frame in &frames {
                commands.entity(frame).despawn();
            }
        }
        Event::Answered { index, of: 1.. } => {
            list.is_open = true;
            list.seen.insert(index);
            if let Some((entity, _)) = buttons.iter().find(|(_, button)| button.0 == index) {
                commands.trigger(ScrollIntoView { entity });
            }
        }
        ref other => list.is_open &= !other.moves_cards(),
    }
}

fn open_or_close(
    mut commands: Commands,
    (region, frames): (Single<Entity, With<OperatorRow>>, Query<Entity, With<ListFrame>>),
    (list, puzzle, theme): (Res<AnswerList>, Res<Puzzle>, Res<Theme>),
) {
    if !list.is_open {
        for frame in &frames {
            commands.entity(frame).despawn();
        }
        return;
    }
    if !frames.is_empty() {
        return;
    }
    // A sliver of a third row shows that there is more to scroll to.
    let items = Node { max_height: px(2.5 * ITEM_HEIGHT + 8.0), ..row(6.0).wide(WIDTH).tiled() };
    let shape = theme.button_node().padded(px(12).horizontal());
    commands.spawn((ListFrame, row(0.0), ChildOf(*region))).with_children(|frame| {
        scroll_list(frame, &theme, items).with_children(|items| {
            for index in 0..puzzle.attempt().solutions.len() {
                let node = Node { min_height: px(ITEM_HEIGHT), ..shape.clone() };
                let style = theme.body().bold().at_most(theme.by_text_size(19.0, 24.0));
                items.spawn((
                    (AnswerButton(index), triggers(Play(Command::ShowAnswer(index)))),
                    (control(Emphasis::Outlined, node), Caption::default()),
                    children![CaptionPart::Label.text(style.within(WIDTH - 60.0))],
                ));
            }
        });
    });
}

fn show_answers(
    mut buttons: Query<(&AnswerButton, &mut Caption, &mut Emphasis)>,
    (list, puzzle): (Res<AnswerList>, Res<Puzzle>),
) {
    let attempt = puzzle.attempt();
    for (&AnswerButton(index), mut caption, mut emphasis) in &mut buttons {
        let formula = attempt.solutions[index].pretty();
        caption.set_if_neq(Caption::new(match () {
            _ if attempt.found.iter().any(|&(_, way)| way == Some(index)) => format!("✓ {formula}"),
            _ if has_large_cards(&puzzle) && !list.seen.contains(&index) => "?".into(),
            _ => formula,
        }));
        let is_on_show = attempt.answer == Some(index);
        emphasis.set_if_neq(if is_on_show { Emphasis::Normal } else { Emphasis::Outlined });
    }
}
