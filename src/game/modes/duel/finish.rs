//! The end of a duel: the winner, and every team's score as a column.

use std::cmp::Reverse;

use bevy::prelude::*;

use super::teams::{colour_of, name_of};
use crate::game::table::{confetti::ConfettiSource, prelude::*};
use crate::game::ui::{Glide, Pose, prelude::*};
use crate::game::{frame::Screen, navigation::Go, player::Player};
use crate::play::{Event, Run, Start};
use crate::text::say;

const TALLEST: f32 = 340.0;
const SHORTEST: f32 = 120.0;
const WIDTH: f32 = 200.0;

pub fn plugin(app: &mut App) {
    let open = |happened: On<Happened>, mut commands: Commands| {
        if happened.0 == Event::DuelEnded {
            commands.trigger(Go::To(Screen::DuelResult));
        }
    };
    app.add_observer(open).add_systems(OnEnter(Screen::DuelResult), spawn_page);
}

fn spawn_page(
    mut page: Page,
    (puzzle, player): (Res<Puzzle>, Res<Player>),
    mut commands: Commands,
) {
    let duel = if let Run::Duel(duel) = puzzle.run() { duel.clone() } else { default() };
    let mut seats: Vec<_> = (0..duel.setup.players).collect();
    seats.sort_by_key(|&seat| Reverse(duel.scores[seat]));
    let title =
        say!(page.theme.language, "duel-champion", name = name_of(seats[0], &player, &page.theme));
    commands.trigger(Announce(title.clone()));
    page.spawn(&title, |body, theme| {
        let podium = Node { align_items: AlignItems::End, ..row(20.0) };
        let mut podium = body.spawn((ConfettiSource, podium));
        for &seat in &seats {
            let name = name_of(seat, &player, theme);
            let score = duel.scores[seat];
            let height = SHORTEST.lerp(TALLEST, score as f32 / duel.scores[seats[0]].max(1) as f32);
            let style = theme.title().at_most(96.0).coloured(theme.palette.on_accent).within(WIDTH);
            let number = text(&score.to_string(), style);
            let colour = BackgroundColor(colour_of(seat, &player, theme));
            let star = if seat == seats[0] { "★" } else { "" };
            let label = text(&name, theme.heading().within(WIDTH));
            let parts = children![
                text(star, theme.title().at_most(56.0).coloured(theme.palette.accent_ink)),
                (rounded(WIDTH, height, 18.0), colour, children![number]),
                (row(0.0).tall(44.0), children![label]),
            ];
            let rise = Glide::new(Pose::at(Vec2::Y * 40.0), Pose::REST, 0.5);
            podium.with_child((column(8.0), rise, Spoken(format!("{name}: {score}")), parts));
        }
        let again = (theme.button("duel-rematch", Emphasis::Lit), starts(Start::Duel(duel.setup)));
        let to_setup = triggers(Go::Instead(Screen::DuelSetup));
        let change = (theme.button("duel-change", Emphasis::Normal), to_setup);
        // Home has the focus: a key still on its way to the table must not start a rematch.
        let home = (button_to(Screen::Home, "home", theme), FocusStart);
        body.spawn((row(12.0), children![again, change, home]));
    });
}
