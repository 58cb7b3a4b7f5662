//! The first hand of a launch: the command line's, or the one left on the table, or a new one.

use bevy::prelude::*;

use super::{Session, Start, today};
use crate::game::puzzle::{Puzzle, TableEvent};
use crate::game::{action::Action, player::Player, screens::Screen};
use crate::play::{Attempt, Dealer, Launch, Run, Standing, restore_game};
use crate::rules::Rules;

/// So that hands do not repeat from one launch to the next.
const HANDS_NOT_TO_REPEAT: usize = 400;

pub fn open_session(world: &mut World, launch: &Launch) {
    let (session, attempt, page) = open(launch, &mut world.resource_mut::<Player>());
    world.insert_resource(session);
    world.insert_resource(Puzzle(attempt));
    world.write_message(TableEvent::Dealt);
    if let Some(page) = page {
        world.write_message(Action::Open(page));
    }
}

pub(super) fn resume_profile(player: &mut Player) -> (Session, Attempt) {
    let (session, attempt, _) = open(&Launch::default(), player);
    (session, attempt)
}

/// Also gives a page to open, when the mode asked for has nothing left to play.
fn open(launch: &Launch, player: &mut Player) -> (Session, Attempt, Option<Screen>) {
    // The command line is checked against the classic rules; a profile's own may not suit it.
    let choices = [
        launch.rules.over(player.settings().rules),
        launch.rules.over(Rules::default()),
        Rules::default(),
    ];
    let seed = launch.seed.unwrap_or_else(rand::random);
    let dealer = choices
        .iter()
        .find_map(|&rules| Dealer::new(rules, seed).ok())
        .expect("the classic rules allow hands");
    let level = launch.level.or(player.settings().level);
    let mut session =
        Session { run: Run::Classic, dealer, level, seed: launch.seed, hands_dealt: 0 };
    session.avoid_recent_hands(player);

    let mut page = None;
    let attempt = session.resume(launch, player).unwrap_or_else(|| {
        let start = Start::Mode(launch.mode.unwrap_or_default());
        let dealt = session.begin(start, player).unwrap_or_else(|instead| {
            page = Some(instead);
            session.run = Run::Classic;
            let hand = session.chosen_level_hand();
            session.attempt_at(hand)
        });
        let chosen = launch
            .hand
            .and_then(|hand| choices.iter().find_map(|&rules| Attempt::new(hand, rules)));
        chosen.unwrap_or(dealt)
    });
    player.play_under(attempt.rules());
    (session, attempt, page)
}

impl Session {
    pub fn dealer_seed(&self) -> u64 {
        self.seed.unwrap_or_else(rand::random)
    }

    /// Puts new house rules in force, through a dealer that has accepted them.
    pub fn use_dealer(&mut self, dealer: Dealer, player: &Player) {
        self.dealer = dealer;
        self.avoid_recent_hands(player);
    }

    fn avoid_recent_hands(&mut self, player: &Player) {
        if self.seed.is_none() {
            let recent =
                player.store().recent(&player.profile, self.dealer.rules(), HANDS_NOT_TO_REPEAT);
            self.dealer.exclude(recent.iter().map(|record| record.hand));
        }
    }

    /// Takes up the saved game, unless the command line asks for something else.
    fn resume(&mut self, launch: &Launch, player: &Player) -> Option<Attempt> {
        if launch.hand.is_some() || launch.seed.is_some() {
            return None;
        }
        let saved = player.store().saved_game(&player.profile)?;
        let (run, mut attempt) = restore_game(&saved)?;
        let same_rules = attempt.rules() == self.dealer.rules();
        let suits = launch.mode.is_none_or(|mode| mode == run.mode())
            && launch.level.is_none_or(|level| level == attempt.assessment.level)
            && (launch.rules.is_empty() || same_rules)
            && match &run {
                Run::Sprint(sprint) => same_rules && !sprint.is_out_of_time(),
                // A hand given up on an earlier day must not stand in the way of today's.
                Run::Daily(date) => {
                    *date == today() || !attempt.ledger.settled || attempt.ledger.won
                }
                _ => true,
            };
        if !suits {
            return None;
        }
        self.run = run;
        let hunting = self.run == Run::FindAll && !attempt.found_every_way();
        if attempt.ledger.example || (attempt.ledger.won && !hunting) {
            return self.next_attempt(Some(&attempt), player).ok();
        }
        if attempt.round.standing() == Standing::Won {
            attempt.round.reset();
        }
        Some(attempt)
    }
}
