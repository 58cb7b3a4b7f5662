//! A teacher's own hands, read for a worksheet or a deck.

use std::collections::BTreeSet;

use crate::rules::{Hand, Rules};
use crate::solver::{explain_unsolvable, solve_first};
use crate::tables::{EntryContent, FileEntry, FileError, HandReader};
use crate::text::{Language, say};

#[derive(Clone, Debug, PartialEq)]
pub struct OwnHands {
    /// Different, and solvable unless the rules have impossible hands.
    pub hands: Vec<Hand>,
    /// A worksheet has one target, so these have that of the first hand.
    pub rules: Rules,
    /// Each line that was left out, and whether that is a fault in the file.
    pub notes: Vec<(String, bool)>,
}

impl OwnHands {
    pub fn read(
        mut reader: HandReader,
        asked: Rules,
        language: Language,
    ) -> Result<Self, FileError> {
        let (mut own, mut seen) =
            (Self { hands: Vec::new(), rules: asked, notes: Vec::new() }, BTreeSet::new());
        while let Some(block) = reader.next_block()? {
            for FileEntry { line, content } in block.entries {
                let left_out = match content {
                    EntryContent::Exercise(exercise) => {
                        own.add(exercise.hand, exercise.rules(&asked), &mut seen, language)
                    }
                    EntryContent::Note(why) => Some((why, false)),
                    EntryContent::Bad(why) => Some((why, true)),
                };
                own.notes.extend(
                    left_out.map(|(why, is_bad)| (reader.unit().at(line, &why, language), is_bad)),
                );
            }
        }
        Ok(own)
    }

    /// Returns why the hand is left out, if it is.
    fn add(
        &mut self,
        hand: Hand,
        rules: Rules,
        seen: &mut BTreeSet<Hand>,
        language: Language,
    ) -> Option<(String, bool)> {
        if seen.is_empty() {
            self.rules = rules;
        }
        if rules != self.rules {
            let [own, target] = [rules, self.rules].map(|rules| rules.target().to_string());
            let hand = hand.to_string();
            let why = say!(language, "cli-other-target", hand = hand, own = own, target = target);
            return Some((why, true));
        }
        if !seen.insert(hand.sorted()) {
            return Some((say!(language, "cli-repeated-hand", hand = hand.to_string()), false));
        }
        if !rules.has_impossible() && solve_first(hand, &rules).is_none() {
            return Some((no_solution(hand, &rules, language), true));
        }
        self.hands.push(hand);
        None
    }
}

/// Says that `hand` has no solution, and which house rule is in the way if one is.
pub fn no_solution(hand: Hand, rules: &Rules, language: Language) -> String {
    let (cards, target) = (hand.to_string(), rules.target().to_string());
    match explain_unsolvable(hand, rules, language) {
        Some(cause) => {
            say!(language, "cli-no-solution-because", hand = cards, target = target, cause = cause)
        }
        None => say!(language, "cli-no-solution", hand = cards, target = target),
    }
}
