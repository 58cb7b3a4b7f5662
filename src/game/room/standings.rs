//! The standings beside the board.

use bevy::prelude::*;

use super::{frame::disc, hosting::Hosting};
use crate::game::frame::{Phase, Screen};
use crate::game::ui::prelude::*;
use crate::room::{self, MOST_SEATS, Room, StandingsRow};

const WIDTH: f32 = 272.0;
/// While they change with every solve, only as many as fit are shown.
const ROWS_DURING_PLAY: usize = 9;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, show_rows.run_if(in_state(Screen::RoomBoard)).in_set(Phase::Show));
}

/// Each child is one of these rows, and a team's is marked true.
#[derive(Component, Default)]
struct Standings(Vec<(StandingsRow, bool)>);

pub fn spawn_standings(parent: &mut Parent, theme: &Theme, room: &Room, height: f32) {
    const NOTE_HEIGHT: f32 = 40.0;
    let note = room.rows_note(theme.language);
    parent.spawn(column(0.0)).with_children(|side| {
        let style = theme.small().at_most(15.0).wrapping().within(WIDTH * 1.8);
        let words = (text(&note, style), Node::DEFAULT.wide(WIDTH));
        side.spawn((column(0.0).tall(NOTE_HEIGHT), children![words]));
        let items = column(3.0).wide(WIDTH + 14.0).tall(height - NOTE_HEIGHT).packed();
        scroll_list(side, theme, items).insert(Standings::default());
    });
}

fn show_rows(
    list: Single<(Entity, &mut Standings, Option<&Children>)>,
    (hosting, theme): (Res<Hosting>, Res<Theme>),
    mut commands: Commands,
) {
    let rows: Vec<_> = {
        let room = hosting.room();
        let teams = room.team_rows(None, theme.language);
        let is_playing = room.phase() == room::MatchPhase::Playing;
        let most =
            if is_playing { ROWS_DURING_PLAY.saturating_sub(teams.len()) } else { MOST_SEATS };
        let players = room.rows(most, None).into_iter().map(|row| (row, false));
        teams.into_iter().map(|row| (row, true)).chain(players).collect()
    };
    let (list, mut shown, lines) = list.into_inner();
    let lines: &[Entity] = lines.map_or(&[], |children| children);
    lines.iter().skip(rows.len()).for_each(|&line| commands.entity(line).despawn());
    for (index, row) in
        rows.iter().enumerate().filter(|&(index, row)| shown.0.get(index) != Some(row))
    {
        let line = lines.get(index).copied().unwrap_or_else(|| commands.spawn(ChildOf(list)).id());
        fill_line(commands.entity(line), row, &theme);
    }
    shown.0 = rows;
}

fn fill_line(mut line: EntityCommands, (row, is_team): &(StandingsRow, bool), theme: &Theme) {
    const NAME_WIDTH: f32 = 146.0;
    let node = rounded(WIDTH, 43.0, 22.0).spread().padded(UiRect::left(px(5)).with_right(px(14)));
    let (name, style) = (abridged(&row.name, NAME_WIDTH, 15.0), theme.body().at_most(21.0));
    let ground = if *is_team { theme.palette.panel } else { theme.palette.button };
    let spoken = Spoken(format!("{}. {}: {}", row.place, row.name, row.points));
    let place = if row.points == 0 { "–".into() } else { row.place.to_string() };
    line.despawn_children()
        .insert((node, BackgroundColor(ground), Focusable, spoken))
        .with_children(|line| {
            line.spawn(disc(&place, row.team, theme));
            line.spawn(cell(&name, style.bold(), NAME_WIDTH));
            let points = Node { width: px(52), justify_content: JustifyContent::End, ..default() };
            line.spawn((points, children![text(&row.points.to_string(), style.within(52.0))]));
        });
}
