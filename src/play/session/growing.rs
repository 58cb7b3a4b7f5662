//! Easy house rules, which follow the player along the Journey.

use super::Session;
use crate::play::{Context, Dealer, Event, Milestone, Preset, StopId};
use crate::rules::Rules;

/// Someone who has played this many hands, a placement's among them, has settled on their rules.
const SETTLED: u64 = 20;

impl Session {
    pub(super) fn start_at(&mut self, stop: StopId, context: &mut Context) {
        context.history.note(Milestone::Stars(stop, 0));
        if *self.house_rules() == Rules::default() && self.progress.played < SETTLED {
            self.take_up(stop.chapter.preset(), context);
        }
        self.events.push(Event::Placed(stop));
    }

    /// Moves on from a preset that the player's chapter has outgrown.
    pub(super) fn outgrow_rules(&mut self, context: &mut Context) {
        let suited = context.history.itinerary().furthest_chapter().preset();
        let is_outgrown =
            |&preset: &Preset| preset < suited && preset.rules() == *self.house_rules();
        if Preset::ALL.iter().any(is_outgrown) {
            self.take_up(suited, context);
        }
    }

    fn take_up(&mut self, preset: Preset, context: &mut Context) {
        let present = *self.house_rules();
        let are_the_teachers =
            present != Rules::default() && context.history.class_rules() == Some(present);
        if self.keeps_its_rules || are_the_teachers || preset.rules() == present {
            return;
        }
        let Ok(dealer) = Dealer::new(preset.rules(), self.dealer_seed()) else { return };
        // With a sprint paused this is denied, and the rules stay as they are.
        if self.change_dealer(dealer, context).is_ok() {
            self.events.push(Event::RulesChanged(preset));
        }
    }
}
