//! Playing one hand from a list: NEXT then leads back to that list.

use bevy::prelude::*;

use super::layout::is_projecting;
use super::puzzle::{Happened, Play, Puzzle};
use crate::game::{frame::Screen, navigation::Go};
use crate::play::{Command, Event};
use crate::rules::{Hand, Rules};

pub fn plugin(app: &mut App) {
    app.init_resource::<Errand>().add_observer(set_out).add_observer(come_back);
}

#[derive(Event, Clone, Copy)]
pub struct TryHand(pub Hand, pub Rules);

#[derive(Resource, Default)]
pub enum Errand {
    #[default]
    None,
    /// The session may yet refuse the hand that was picked on this page.
    AskedFor(Screen, Hand),
    UnderWay(Screen, Hand),
    /// The projector has been started from a lesson, whose board this is.
    Projecting(Screen),
}

impl Errand {
    pub fn is_under_way(&self) -> bool {
        matches!(self, Self::UnderWay(..))
    }
}

fn set_out(
    tried: On<TryHand>,
    screen: Res<State<Screen>>,
    mut errand: ResMut<Errand>,
    mut commands: Commands,
) {
    let TryHand(hand, rules) = *tried;
    *errand = Errand::AskedFor(**screen, hand);
    commands.trigger(Play(Command::PlayHand { hand, rules }));
}

fn come_back(
    happened: On<Happened>,
    (screen, puzzle): (Res<State<Screen>>, Res<Puzzle>),
    mut errand: ResMut<Errand>,
    mut commands: Commands,
) {
    let (Event::Dealt(_) | Event::Started) = happened.0 else { return };
    let on_table = puzzle.attempt().round.hand();
    *errand = match *errand {
        Errand::AskedFor(page, hand) | Errand::UnderWay(page, hand)
            if hand.sorted() == on_table.sorted() =>
        {
            Errand::UnderWay(page, hand)
        }
        Errand::UnderWay(page, _) if **screen == Screen::Table => {
            commands.trigger(Go::To(page));
            Errand::None
        }
        Errand::Projecting(page) if is_projecting(&puzzle) => Errand::Projecting(page),
        _ => Errand::None,
    };
}
