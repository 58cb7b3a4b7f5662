//! What a button says of its cost.

use crate::play::{Command, Cost, Run, Session};
use crate::text::{Language, say};

impl Session {
    /// The worst of it, in a word or two. A learner is shown no points, and a newcomer no rating.
    pub fn price_tag(&self, command: &Command, language: Language) -> String {
        let cost = self.cost_of(command);
        let points = if self.run().is_for_learning() { 0 } else { cost.points };
        let is_last_star = matches!(self.run(), Run::Journey(journey) if journey.stars() == 1);
        match cost {
            Cost { star: true, .. } if self.facts().is_wordless => "★ → ☆".into(),
            Cost { star: true, .. } if is_last_star => say!(language, "cost-test"),
            Cost { star: true, .. } => say!(language, "cost-star"),
            Cost { streak: 1.., .. } => say!(language, "cost-streak"),
            _ if points > 0 && *command == Command::NextAnswer => say!(language, "cost-all-points"),
            _ if points > 0 => say!(language, "cost-points", points = points),
            Cost { rating: true, .. } if !self.is_newcomer() => say!(language, "cost-rating"),
            Cost { seconds, .. } if seconds > 0.0 => {
                say!(language, "cost-seconds", seconds = seconds)
            }
            _ => String::new(),
        }
    }
}
