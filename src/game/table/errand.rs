//! Playing one hand from a list: NEXT then leads back to that list.

use bevy::prelude::*;

use super::puzzle::{Happened, Play, Puzzle};
use crate::game::{frame::Screen, navigation::Go};
use crate::play::{Command, Event};
use crate::rules::{Hand, Rules};

pub fn plugin(app: &mut App) {
    app.init_resource::<Errand>().add_observer(set_out).add_observer(come_back);
}

#[derive(Event, Clone, Copy)]
pub struct TryHand(pub Hand, pub Rules);

/// The page that the hand was picked on.
#[derive(Resource, Default)]
pub struct Errand(Option<(Screen, Hand)>);

impl Errand {
    pub fn is_under_way(&self, puzzle: &Puzzle) -> bool {
        self.0.is_some_and(|(_, hand)| hand == puzzle.attempt().round.hand())
    }
}

fn set_out(
    tried: On<TryHand>,
    screen: Res<State<Screen>>,
    mut errand: ResMut<Errand>,
    mut commands: Commands,
) {
    let TryHand(hand, rules) = *tried;
    errand.0 = Some((**screen, hand));
    commands.trigger(Play(Command::PlayHand { hand, rules }));
}

fn come_back(
    happened: On<Happened>,
    (screen, puzzle): (Res<State<Screen>>, Res<Puzzle>),
    mut errand: ResMut<Errand>,
    mut commands: Commands,
) {
    let is_over =
        matches!(happened.0, Event::Dealt(_) | Event::Started) && !errand.is_under_way(&puzzle);
    if let Some((page, _)) = errand.0.take_if(|_| is_over).filter(|_| **screen == Screen::Table) {
        commands.trigger(Go::To(page));
    }
}
