//! A step that waits for its result, as a screen shows it.

use super::HandView;
use super::picture::{Picture, illustrate};
use crate::play::Card;
use crate::rules::{Number, Operator};
use crate::text::say;

#[derive(Clone, Debug, PartialEq)]
pub struct AskView {
    pub operands: [Card; 2],
    pub operator: Operator,
    /// The cards that take no part.
    pub others: Vec<Number>,
    pub picture: Option<Picture>,
}

impl HandView<'_> {
    pub fn ask(&self) -> Option<AskView> {
        let asking = self.attempt.asking()?;
        let round = &self.attempt.round;
        let places = [asking.next.left, asking.next.right];
        let others = round.cards().filter(|(place, _)| !places.contains(place));
        // A child who cannot read takes a card beside the blank for an answer on offer.
        let others = others.filter(|_| !self.run.is_wordless);
        let shown = asking.shows_picture().then(|| illustrate(asking.said.step, self.language));
        Some(AskView {
            operands: [round.card(places[0])?.clone(), round.card(places[1])?.clone()],
            operator: asking.next.operator,
            others: others.map(|(_, card)| card.value).collect(),
            picture: shown.and_then(|(picture, _)| picture),
        })
    }

    /// The question, then a lead to its result, and after the second slip the result itself.
    pub(super) fn on_asking(&self) -> Option<String> {
        let language = self.language;
        let asking = self.attempt.asking()?;
        let step = asking.said.step;
        if asking.said.was_shown() {
            return Some(say!(
                language,
                "ask-shown",
                step = step.pretty(),
                result = step.result.pretty()
            ));
        }
        if !asking.shows_picture() {
            return Some(say!(language, "ask-what-is", step = step.question()));
        }
        let (_, lead) = illustrate(step, language);
        let Some(slip) = asking.said.slips.last() else { return Some(lead) };
        let not = say!(language, "ask-not", value = slip.pretty());
        Some(say!(language, "two-sentences", first = not, second = lead))
    }
}
