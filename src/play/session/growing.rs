//! Easy house rules, which follow the player along the Journey.

use super::Session;
use crate::play::{Context, Dealer, Event, History, Milestone, Preset, StopId};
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

    pub(super) fn outgrow_rules(&mut self, context: &mut Context) {
        if let Some(preset) = grown(self.house_rules(), context.history) {
            self.take_up(preset, context);
        }
    }

    fn take_up(&mut self, preset: Preset, context: &mut Context) {
        let present = *self.house_rules();
        if self.keeps_its_rules || preset.rules() == present {
            return;
        }
        let Ok(dealer) = Dealer::new(preset.rules(), self.dealer_seed()) else { return };
        // With a sprint paused this is denied, and the rules stay as they are.
        if self.change_dealer(dealer, context).is_ok() {
            self.events.push(Event::RulesChanged(preset));
        }
    }
}

/// What takes the place of an easy preset that the player's chapter has outgrown, unless it is their class's.
pub(super) fn grown(rules: &Rules, history: &mut dyn History) -> Option<Preset> {
    let mut easy = Preset::ALL.into_iter().filter(|&preset| preset < Preset::Classic);
    let present = easy.find(|preset| preset.rules() == *rules)?;
    let suited = history.itinerary().furthest_chapter().preset();
    (present < suited && history.class_rules() != Some(*rules)).then_some(suited)
}
