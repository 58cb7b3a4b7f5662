//! Classic, and the two other ways to play it: finding every way, and a hand of the player's own.

use bevy::prelude::*;

use crate::game::table::prelude::*;
use crate::game::ui::prelude::*;
use crate::game::{frame::Screen, navigation::Go};
use crate::play::{Mode, Start};

pub fn plugin(app: &mut App) {
    let fill_strip = fill_strip.in_set(FillTable).run_if(in_mode(Mode::Classic));
    app.add_systems(OnEnter(Screen::Table), fill_strip);
}

/// Small, so that the cards stay the thing to press.
pub fn strip_button(message_id: &str, theme: &Theme) -> impl Bundle + use<> {
    let node = Node { border_radius: BorderRadius::all(px(10)), ..row(0.0).tall(38.0) };
    let button = control(Emphasis::Outlined, node.padded(px(12).horizontal()));
    let label = CaptionPart::Label.text(theme.small().at_most(theme.by_text_size(15.0, 19.0)));
    (button, Caption::new(theme.say(message_id)), children![label])
}

fn fill_strip(
    mut commands: Commands,
    strip: Single<Entity, With<Strip>>,
    theme: Res<Theme>,
    puzzle: Res<Puzzle>,
) {
    let find_all = (strip_button("mode-find-all", &theme), starts(Start::FindAll));
    let own_hand = (strip_button("own-hand", &theme), triggers(Go::To(Screen::OwnHand)));
    let ends = Node { position_type: PositionType::Absolute, ..row(0.0).wide(820.0).spread() };
    let mut ends = commands.spawn((ends, ChildOf(*strip), children![own_hand]));
    // Fewer cards seldom have a second way.
    if puzzle.house_rules().cards() >= 4 {
        ends.with_child(find_all);
    }
}
