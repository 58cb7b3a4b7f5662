//! The one question for a new player. The answer places them on the Journey, and suits the rules to them.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use super::visit::{ShowStop, tint_of};
use crate::game::table::puzzle::{Puzzle, announce};
use crate::game::ui::{
    Caption, CaptionPart, Emphasis, Page, cell_width, column, control, grid, rounded, text,
};
use crate::game::{frame::Screen, player::Player};
use crate::play::{Dealer, Milestone, Placement};
use crate::rules::Rules;
use crate::text::say;

/// Someone who has played more hands than this has settled on their rules.
const FIRST_FEW_HANDS: u64 = 10;
/// What each answer looks like as a sum.
const SUMS: [&str; 4] = ["3 + 4", "9 + 6 − 5", "4 × 6", "(8 − 2) × 4"];

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Welcome), spawn_page);
}

#[derive(Component)]
struct Answer(Placement);

fn spawn_page(mut page: Page) {
    page.spawn(&page.theme.say("welcome"), |body, theme| {
        body.spawn(theme.paragraph(&theme.say("welcome-about"), theme.muted()));
        body.spawn(grid()).with_children(|answers| {
            for (placement, sum) in Placement::ALL.into_iter().zip(SUMS) {
                let (chapter, width) = (placement.chapter(), cell_width(2));
                let start = say!(
                    theme.language,
                    "placement-starts-at",
                    number = chapter.number(),
                    title = chapter.title(theme.language)
                );
                let caption = Caption::new(theme.say(&format!("placement-{}", placement.name())))
                    .with_note(start);
                let node = Node {
                    width: px(width),
                    height: px(216),
                    border_radius: BorderRadius::all(px(18)),
                    ..column(10.0)
                };
                let ground = (
                    rounded(width - 60.0, 92.0, 14.0),
                    BackgroundColor(theme.tinted(tint_of(chapter)).felt_centre),
                );
                answers.spawn((
                    (Answer(placement), control(Emphasis::Normal, node), caption, observe(place)),
                    children![
                        (ground, children![text(sum, theme.title().at_most(46.0))]),
                        CaptionPart::Label.text(theme.heading().within(width - 30.0)),
                        CaptionPart::Note.text(theme.small().within(width - 30.0)),
                    ],
                ));
            }
        });
    });
}

fn place(
    press: On<Activate>,
    answers: Query<&Answer>,
    (mut player, mut puzzle): (ResMut<Player>, ResMut<Puzzle>),
    mut commands: Commands,
) {
    let Ok(&Answer(placement)) = answers.get(press.entity) else { return };
    let (stop, rules) = (placement.chapter().first_stop(), placement.preset().rules());
    player.with_context(|context| context.history.note(Milestone::Stars(stop, 0)));
    let is_new =
        *puzzle.house_rules() == Rules::default() && puzzle.progress().played < FIRST_FEW_HANDS;
    if is_new
        && rules != *puzzle.house_rules()
        && let Ok(dealer) = Dealer::new(rules, puzzle.dealer_seed())
        && let Ok(events) = player.with_context(|context| puzzle.use_dealer(dealer, context))
    {
        player.change_settings(|settings| settings.rules = rules);
        announce(events, &mut commands);
    }
    commands.trigger(ShowStop(stop));
}
