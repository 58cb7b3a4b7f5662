//! What the history keeps of a hand.

use jiff::Timestamp;

use super::Attempt;
use crate::play::{Ending, Evidence, Mode, Purpose, Reason, Record};
use crate::solver::Technique;

impl Attempt {
    /// `None` while the hand can still be won.
    pub fn ending(&self) -> Option<Ending> {
        let card = &self.scorecard;
        if card.is_forfeited() {
            Some(Ending::Missed)
        } else if card.is_won() {
            card.first_win.or(Some(self.kind_of_win()))
        } else if !card.is_settled {
            card.was_put_off.then_some(Ending::Missed)
        } else if self.is_untouched() {
            Some(Ending::PassedOver)
        } else {
            Some(Ending::Missed)
        }
    }

    /// What a win would be, if it came now.
    pub(super) fn kind_of_win(&self) -> Ending {
        let tries = &self.scorecard.tries;
        if tries.is_guessing(self.rules()) {
            Ending::ByTrying
        } else if self.hints_in_all() > 0 || tries.was_shown_a_result() {
            Ending::Helped
        } else if self.is_a_hasty_claim() {
            Ending::ByTrying
        } else {
            Ending::Alone
        }
    }

    pub fn record(&self, mode: Mode, streak: u32, at: Timestamp) -> Record {
        let card = &self.scorecard;
        let way = self.found.first().map(|(formula, _)| formula);
        let used = way.map(|formula| Technique::of(formula, self.rules()));
        let is_own_hand = card.is_chosen && card.reason.is_play();
        let evidence = Evidence {
            dealt_for: if is_own_hand { Reason::OwnHand } else { card.reason },
            needs: self.assessment.technique,
            way: way.map(ToString::to_string),
            ending: self.ending(),
            was_known: self.is_guided || card.purpose != Purpose::Points,
            tries: card.tries.clone(),
        };
        Record {
            round: card.id,
            at,
            mode,
            rules: *self.rules(),
            hand: self.round.hand(),
            difficulty: self.assessment.difficulty,
            level: self.assessment.level,
            technique: used.unwrap_or(self.assessment.technique),
            won: card.is_won(),
            seconds: card.seconds,
            hints: self.hints_in_all(),
            saw_answers: card.is_forfeited(),
            points: card.points,
            streak,
            rating: card.rating,
            daily: card.daily,
            evidence: Some(evidence),
        }
    }
}
