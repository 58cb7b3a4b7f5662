//! Each chapter's place: its picture, where its stops lie in that, and its keepsake.

use bevy::prelude::*;

use super::visit::MapVisit;
use crate::game::frame::{Phase, Screen};
use crate::game::table::puzzle::Puzzle;
use crate::game::ui::{Art, Scenery, Theme, Veil, tinted_art};
use crate::play::{Chapter, Run};

/// The id of the path and its stops, in each picture.
const ROAD: &str = "road";
/// The part of each picture that has its landmark, from its top left corner.
const POSTCARD: IRect = IRect { min: IVec2::new(480, 310), max: IVec2::new(1440, 775) };

pub fn plugin(app: &mut App) {
    app.add_systems(Update, set_scenery.in_set(Phase::Show));
}

fn picture(chapter: Chapter) -> Art {
    Art::new(format!("places/{}", chapter.number()))
}

pub fn postcard(chapter: Chapter) -> Art {
    picture(chapter).without(ROAD).part(POSTCARD)
}

/// From the middle of the window.
pub fn stop_points(chapter: Chapter) -> Vec<Vec2> {
    picture(chapter).centres_of(chapter.stops().map(|stop| format!("stop-{}", stop.number())))
}

/// Only its shape shows until it is won.
pub fn keepsake(chapter: Chapter, is_won: bool, side: f32, theme: &Theme) -> impl Bundle + use<> {
    let colour = if is_won { Color::WHITE } else { theme.palette.silhouette };
    tinted_art(&format!("keepsakes/{}", chapter.number()), side, colour)
}

fn set_scenery(
    (screen, puzzle, visit): (Res<State<Screen>>, Res<Puzzle>, Res<MapVisit>),
    mut scenery: ResMut<Scenery>,
) {
    scenery.set_if_neq(Scenery(match (**screen, puzzle.run()) {
        (Screen::Journey, _) => Some((picture(visit.stop.chapter), Veil::Clear)),
        (Screen::Table, Run::Journey(journey)) => {
            Some((picture(journey.stop.chapter).without(ROAD), Veil::Thick))
        }
        _ => None,
    }));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_place_has_room_for_its_stops_beside_the_panel() {
        let free = Rect::new(-440.0, -130.0, 80.0, 300.0);
        for chapter in Chapter::all() {
            let points = stop_points(chapter);
            assert_eq!(points.len(), chapter.stops().len(), "{chapter:?}");
            for (index, point) in points.iter().enumerate() {
                assert!(free.contains(*point), "{chapter:?} {point}");
                assert!(points[..index].iter().all(|other| other.distance(*point) > 110.0));
            }
        }
    }
}
