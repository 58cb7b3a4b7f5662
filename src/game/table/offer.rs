//! Keeps the catalogue of the house rules' hands, and hides the choices that those rules make pointless.

use bevy::prelude::*;

use super::puzzle::Puzzle;
use crate::game::frame::{Phase, Screen, in_background};
use crate::game::ui::show;
use crate::play::Catalogue;
use crate::solver::Technique;

pub fn plugin(app: &mut App) {
    let needs_it =
        |screen: Res<State<Screen>>| matches!(**screen, Screen::Progress | Screen::Collection);
    app.init_resource::<Shelf>()
        .add_systems(Update, (restock.run_if(needs_it), hide_pointless).in_set(Phase::Show));
}

#[derive(Resource, Default)]
pub struct Shelf {
    catalogue: Option<Catalogue>,
    is_being_made: bool,
}

/// It is shown unless the catalogue says that there is no point.
#[derive(Component)]
pub struct Offer(pub Technique);

impl Shelf {
    /// `None` until another thread has made it.
    pub fn catalogue(&self, puzzle: &Puzzle) -> Option<&Catalogue> {
        self.catalogue.as_ref().filter(|catalogue| catalogue.rules == *puzzle.house_rules())
    }
}

fn restock(mut shelf: ResMut<Shelf>, puzzle: Res<Puzzle>, mut commands: Commands) {
    if shelf.catalogue(&puzzle).is_none() && !shelf.is_being_made {
        shelf.is_being_made = true;
        let rules = *puzzle.house_rules();
        let shelve = |In(catalogue): In<Catalogue>, mut shelf: ResMut<Shelf>| {
            *shelf = Shelf { catalogue: Some(catalogue), is_being_made: false };
        };
        commands.queue(in_background(move || Catalogue::of(rules), shelve));
    }
}

fn hide_pointless(
    mut choices: Query<(Ref<Offer>, &mut Node)>,
    shelf: Res<Shelf>,
    puzzle: Res<Puzzle>,
) {
    let Some(catalogue) = shelf.catalogue(&puzzle) else { return };
    let stale = choices.iter_mut().filter(|(offer, _)| offer.is_added() || shelf.is_changed());
    for (offer, mut node) in stale {
        show(&mut node, catalogue.offers_technique(offer.0));
    }
}
