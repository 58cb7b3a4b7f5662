//! What a profile's records and marked sheets show of what its player knows.

use std::ops::Range;

use jiff::Timestamp;

use super::records::{nanos, readable, stored};
use super::{KeptSheet, Profile, SheetQuestion, Store};
use crate::play::{Ending, Endings, Evidence, Learner, MarkedAnswer, Observation, Record, Said};
use crate::rules::Rules;
use crate::solver::{Claims, assess};

/// What a learner is worked out from, which takes a while and needs no store.
pub struct Work {
    /// Newest first, like the sheets.
    records: Vec<Record>,
    pub sheets: Vec<KeptSheet>,
}

impl Work {
    pub fn learner(&self, now: Timestamp) -> Learner {
        let played = self.records.iter().rev().map(Observation::of_record);
        let written = self.sheets.iter().flat_map(marked_answers).take(Learner::MOST_ANSWERS);
        Learner::new(played.chain(written).collect(), now)
    }
}

impl Store {
    pub fn learner(&mut self, profile: &Profile, now: Timestamp) -> Learner {
        self.work_of(profile).learner(now)
    }

    pub fn work_of(&mut self, profile: &Profile) -> Work {
        let records = self.latest(profile, Learner::MOST_HANDS);
        Work { records, sheets: self.sheets_of(Some(profile.id)) }
    }

    /// Of the hands that were played in that time.
    pub fn endings(&mut self, profile: &Profile, during: Range<Timestamp>) -> Endings {
        self.read_for(profile, |db, id| {
            // One pass over the index. Grouping would sort it first.
            let counts = Ending::ALL
                .map(|ending| format!("count(*) FILTER (WHERE ending = '{}')", ending.name()));
            let query = format!(
                "SELECT {} FROM ledgers CROSS JOIN records INDEXED BY by_time ON ledger = id
                WHERE profile = ?1 AND at_nanos >= ?2 AND at_nanos < ?3",
                counts.join(", ")
            );
            let span = [id, nanos(during.start), nanos(during.end)];
            let mut endings = Endings::default();
            db.prepare_cached(&query)?.query_row(span, |row| {
                for (column, ending) in Ending::ALL.into_iter().enumerate() {
                    endings.add(ending, row.get::<_, u32>(column)?.into());
                }
                Ok(())
            })?;
            Ok(endings)
        })
    }

    /// Every result that the player has ever said, or written on a marked sheet.
    pub fn said(&mut self, profile: &Profile) -> Vec<Said> {
        let evidence: Vec<Evidence> = self.read_for(profile, |db, id| {
            let query = "SELECT evidence FROM ledgers CROSS JOIN records ON ledger = id
                WHERE profile = ?1 AND evidence IS NOT NULL";
            readable(db, query, [id], |row| stored(row, 0))
        });
        let mut said: Vec<_> =
            evidence.into_iter().flat_map(|evidence| evidence.tries.said).collect();
        for sheet in self.sheets_of(Some(profile.id)) {
            for question in &sheet.questions {
                let Some(mark) = &question.mark else { continue };
                let rules = question.rules(&sheet.rules);
                let claims = Claims::read(question.hand, &mark.answer, &rules);
                said.extend(claims.results.into_iter().map(Said::written));
            }
        }
        said
    }
}

fn marked_answers(sheet: &KeptSheet) -> impl Iterator<Item = Observation> {
    sheet.questions.iter().filter_map(|question| {
        let (mark, rules) = (question.mark.as_ref()?, question.rules(&sheet.rules));
        let seen = Observation::of_answer(&MarkedAnswer {
            at: sheet.at,
            hand: question.hand,
            rules,
            difficulty: difficulty_of(question, &rules)?,
            needs: question.technique,
            is_correct: mark.correct,
            text: &mark.answer,
        });
        // As in play, a hand that was made for a fact says nothing of the level or the ideas.
        Some(Observation { search: seen.search.filter(|_| question.target.is_none()), ..seen })
    })
}

/// Older sheets did not keep it.
fn difficulty_of(question: &SheetQuestion, rules: &Rules) -> Option<f64> {
    question.difficulty.or_else(|| Some(assess(question.hand, rules)?.difficulty))
}
