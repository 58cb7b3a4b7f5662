//! `deck`: cards to print and cut out, and a score sheet.

use clap::{Args, value_parser};

use super::output::{ExitStatus, Failure, done};
use super::printing::{PrintFlags, failure};
use crate::play::lists::Meter;
use crate::text::{Language, say};
use crate::worksheet::{MOST_HANDS_EACH, Order, save_deck};

const USUAL_CARDS: usize = 48;

/// Make a PDF of cards to cut out, with answers on their backs, and a score sheet
#[derive(Args)]
pub struct Deck {
    /// How many cards, 12 to a page [default: 48, or all the hands of --file]
    #[arg(short = 'n', long, value_name = "N", value_parser = value_parser!(u16).range(1..=MOST_HANDS_EACH as i64))]
    count: Option<u16>,
    #[command(flatten)]
    print: PrintFlags,
}

impl Deck {
    pub fn run(self, language: Language) -> Result<ExitStatus, Failure> {
        self.print.spare_inputs(None, None, language)?;
        let (order, outcome) = self.print.order(Default::default(), language)?;
        let own = order.own_hands.as_ref();
        let usual = own.map_or(USUAL_CARDS, |hands| hands.len().clamp(1, MOST_HANDS_EACH));
        let order = Order { hands_each: self.count.map_or(usual, usize::from), ..order };
        let cards = save_deck(&order, &self.print.output, self.print.force, &Meter::default())
            .map_err(|error| failure(error, language))?;
        let file = self.print.output.display().to_string();
        let (cards, seed) = (cards.len(), order.seed.to_string());
        done(&say!(language, "cli-deck-saved", file = file, cards = cards, seed = seed))?;
        Ok(outcome)
    }
}
