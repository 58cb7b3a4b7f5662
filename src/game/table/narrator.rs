//! Keeps the table's words for this frame, with those that only the window can add.

use bevy::{picking::hover::Hovered, prelude::*};

use super::buttons::CommandButton;
use super::puzzle::{Happened, Play};
use super::{errand::Errand, layout::is_learning, view::TableView};
use crate::game::frame::{Phase, Screen};
use crate::game::{player::Player, shortcuts::Shortcut, ui::LatestRemark};
use crate::play::view::{Asides, ModeLines, Narration, Tone};
use crate::play::{Command, Cost, Event};
use crate::text::say;

pub fn plugin(app: &mut App) {
    let at_table = in_state(Screen::Table);
    app.init_resource::<TableWords>()
        .init_resource::<ModeWords>()
        .add_observer(|happened: On<Happened>, player: ResMut<Player>| {
            if matches!(happened.0, Event::Won { .. } | Event::Lost { .. }) {
                finish_teaching(player);
            }
        })
        .add_observer(|play: On<Play>, player: ResMut<Player>| {
            if play.0 == Command::Next {
                finish_teaching(player);
            }
        })
        .add_systems(Update, narrate.after(Phase::Narrate).before(Phase::Show).run_if(at_table));
}

/// What the mode has to say in this frame. Its plugin writes this in [`Phase::Narrate`].
#[derive(Resource, Default, Deref, DerefMut)]
pub struct ModeWords(ModeLines);

#[derive(Resource, Default, Deref)]
pub struct TableWords(Narration);

fn narrate(
    view: TableView,
    (player, remark, errand): (Res<Player>, Res<LatestRemark>, Res<Errand>),
    buttons: Query<(&CommandButton, &Hovered)>,
    (mut mode, mut words): (ResMut<ModeWords>, ResMut<TableWords>),
) {
    let settings = player.settings();
    let hovered = buttons.iter().find(|(_, hovered)| hovered.get());
    let remark = on_remark(&remark)
        .or_else(|| on_cost(&hovered?.0.0, &view))
        .or_else(|| on_lone_letter(&view));
    let lesson =
        ModeLines::of_lesson(view.puzzle.run(), view.puzzle.attempt(), view.theme.language);
    words.0 = view.hand().narration(Asides {
        mode: lesson.unwrap_or(std::mem::take(&mut mode.0)),
        remark,
        teaching_key: (!settings.taught).then(|| Shortcut::Hint.cap(settings)),
        warns_of_dead_ends: settings.dead_end_notice,
        is_from_a_list: errand.is_under_way(),
    });
}

fn on_remark(remark: &LatestRemark) -> Option<(String, Tone)> {
    let tone = if remark.is_warning { Tone::Warning } else { Tone::Plain };
    (!remark.text.is_empty()).then(|| (remark.text.clone(), tone))
}

/// Spells out the price on the button under the pointer, where that is a dear one.
fn on_cost(command: &Command, view: &TableView) -> Option<(String, Tone)> {
    let Cost { points, streak, .. } = view.puzzle.cost_of(command);
    if *command != Command::NextAnswer || points == 0 || is_learning(&view.puzzle) {
        return None;
    }
    let words = say!(view.theme.language, "guide-answers-cost", points = points, streak = streak);
    Some((words, Tone::Warning))
}

fn on_lone_letter(view: &TableView) -> Option<(String, Tone)> {
    let name = view.theme.say(&format!("shortcut-{}", view.typing.undecided()?.name()));
    Some((say!(view.theme.language, "guide-card-or-shortcut", shortcut = name), Tone::Quiet))
}

/// The first hand's prompts end when that hand does.
fn finish_teaching(mut player: ResMut<Player>) {
    if !player.settings().taught {
        player.change_settings(|settings| settings.taught = true);
    }
}
