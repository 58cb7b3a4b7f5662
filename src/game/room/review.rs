//! After a hand, the ways that were found, side by side; after a match, who won.

use bevy::prelude::*;

use crate::game::table::confetti::ConfettiSource;
use crate::game::ui::{Glide, Pose, prelude::*};
use crate::room::{FoundWay, Room};
use crate::text::say;

const WIDTH: f32 = 600.0;
const NAMES_SHOWN: usize = 3;

pub fn spawn_ways(stage: &mut Parent, theme: &Theme, room: &Room) {
    let (ways, hands) = (room.ways(), room.common_hands());
    if let [hand] = hands[..] {
        let cards = hand.to_string().replace(' ', "   ");
        stage.spawn(text(&cards, theme.title().at_most(56.0).within(WIDTH)));
    }
    let height = if hands.len() == 1 { 390.0 } else { 470.0 };
    let items = row(8.0).wide(WIDTH).capped(height).tiled();
    let items = Node { align_items: AlignItems::Stretch, ..items };
    let width = if ways.len() > 2 { 190.0 } else { 288.0 };
    scroll_list(stage, theme, items).with_children(|list| {
        ways.iter().for_each(|way| spawn_way(list, theme, way, width, hands.len() > 1))
    });
}

fn spawn_way(list: &mut Parent, theme: &Theme, way: &FoundWay, width: f32, shows_cards: bool) {
    let (room, small) = (width - 20.0, theme.small().at_most(17.0));
    let is_unseen_claim = way.steps.is_empty() && way.names.is_empty();
    let count = if is_unseen_claim {
        theme.say("room-nobody-said-so")
    } else {
        say!(theme.language, "room-found-by", count = way.names.len())
    };
    let comma = theme.say("check-list-comma");
    let mut names = way.names[..way.names.len().min(NAMES_SHOWN)].join(&comma);
    names.extend((way.names.len() > NAMES_SHOWN).then_some('…'));
    let steps = way.lines(theme.language);
    let spoken = Spoken(format!("{}. {count} {names}", steps.join("; ")));
    let node = column(4.0).wide(width).padded(px(10).all());
    list.spawn((theme.panel(node), Focusable, spoken)).with_children(|panel| {
        if shows_cards {
            panel.spawn(text(&way.cards.to_string().replace(' ', "  "), small.bold().within(room)));
        }
        let style = theme.heading().at_most(width / 7.0).within(room);
        steps.iter().for_each(|step| _ = panel.spawn(text(step, style)));
        panel.spawn(text(&count, small.bold().coloured(theme.palette.accent_ink).within(room)));
        if !names.is_empty() {
            panel.spawn(text(&abridged(&names, room, 15.0), small.within(room)));
        }
    });
}

/// The teams or the players in first place, if anyone scored.
fn leaders(room: &Room, theme: &Theme) -> Vec<String> {
    if room.seats().iter().all(|seat| seat.solved() == 0) {
        return Vec::new();
    }
    if room.setup().team_count() > 0 {
        let teams = room.team_rows(None, theme.language).into_iter();
        return teams.filter(|team| team.place == 1).map(|team| team.name.clone()).collect();
    }
    let players = room.standings().into_iter();
    players.filter(|player| player.place == 1).map(|player| player.name.clone()).collect()
}

pub fn winners(room: &Room, theme: &Theme) -> String {
    let names = leaders(room, theme);
    if names.len() > NAMES_SHOWN {
        return theme.say("room-many-winners");
    }
    // No line is broken inside a name.
    let whole = Vec::from_iter(names.iter().map(|name| name.replace(' ', "\u{A0}")));
    let joined = whole.join(&theme.say("check-list-comma"));
    say!(theme.language, "room-winners", count = names.len(), names = joined)
}

pub fn spawn_winners(stage: &mut Parent, theme: &Theme, room: &Room) {
    let (words, rise) =
        (winners(room, theme), Glide::new(Pose::at(Vec2::Y * 40.0), Pose::REST, 0.5));
    let star = text("★", theme.title().at_most(144.0).coloured(theme.palette.accent_ink));
    let style = theme.title().at_most(68.0).wrapping().within(WIDTH * 2.2);
    let solved: usize = room.seats().iter().map(|seat| seat.solved()).sum();
    let total = say!(theme.language, "room-solved-in-all", count = solved);
    let total = text(&total, theme.muted().at_most(24.0).within(WIDTH));
    let words = (text(&words, style), Node::DEFAULT.wide(WIDTH));
    stage.spawn((ConfettiSource, column(10.0), rise, children![star, words, total]));
}
