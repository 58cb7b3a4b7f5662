//! The one question for a new player. The answer places them on the Journey, and suits the rules to them.

use bevy::prelude::*;

use super::visit::{ShowStop, tint_of};
use crate::game::table::puzzle::{Happened, Play, Puzzle};
use crate::game::ui::{cell_width, grid, prelude::*};
use crate::game::{frame::Screen, player::Player};
use crate::play::{Command, Event, Placement};
use crate::text::say;

/// What each answer looks like as a sum.
const SUMS: [&str; 4] = ["3 + 4", "9 + 6 − 5", "4 × 6", "(8 − 2) × 4"];

pub fn plugin(app: &mut App) {
    app.add_observer(follow_placement).add_systems(OnEnter(Screen::Welcome), spawn_page);
}

fn spawn_page(mut page: Page) {
    page.spawn(&page.theme.say("welcome"), |body, theme| {
        body.spawn(theme.paragraph(&theme.say("welcome-about"), theme.muted()));
        body.spawn(grid()).with_children(|answers| {
            for (placement, sum) in Placement::ALL.into_iter().zip(SUMS) {
                let place = triggers(Play(Command::Place(placement)));
                answers.spawn((answer(placement, sum, theme), place));
            }
        });
    });
}

fn answer(placement: Placement, sum: &str, theme: &Theme) -> impl Bundle + use<> {
    let chapter = placement.chapter();
    let title = chapter.title(theme.language);
    let start =
        say!(theme.language, "placement-starts-at", number = chapter.number(), title = title);
    let caption =
        Caption::new(theme.say(&format!("placement-{}", placement.name()))).with_note(start);
    let width = cell_width(2);
    let border_radius = BorderRadius::all(px(18));
    let node = Node { border_radius, ..column(10.0).wide(width).tall(216.0) };
    let felt = BackgroundColor(theme.tinted(tint_of(chapter)).felt_centre);
    let sum = text(sum, theme.title().at_most(46.0));
    let parts = children![
        (rounded(width - 60.0, 92.0, 14.0), felt, children![sum]),
        CaptionPart::Label.text(theme.heading().within(width - 30.0)),
        CaptionPart::Note.text(theme.small().within(width - 30.0)),
    ];
    (control(Emphasis::Normal, node), caption, parts)
}

fn follow_placement(
    happened: On<Happened>,
    (mut player, puzzle): (ResMut<Player>, Res<Puzzle>),
    mut commands: Commands,
) {
    let Event::Placed(stop) = happened.0 else { return };
    // Rules from the command line hold for this launch only.
    if player.launch.rules.is_empty() {
        player.change_settings(|settings| settings.rules = *puzzle.house_rules());
    }
    commands.trigger(ShowStop(stop));
}
