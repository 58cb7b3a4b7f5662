//! What the modes for learning have to say about the hand on the table.

use super::ModeLines;
use crate::play::modes::Placement;
use crate::play::{Attempt, Focus, Journey, Outcome, Practise, Purpose, Run, Setback};
use crate::rules::Number;
use crate::text::{Language, say};

impl ModeLines {
    /// `None` for any other mode.
    pub fn of_lesson(run: &Run, attempt: &Attempt, language: Language) -> Option<Self> {
        let lines = match run {
            Run::Journey(journey) => of_stop(journey, attempt, language),
            Run::Placement(placement) => of_placement(placement, attempt, language),
            Run::Practise(practise) => of_practice(practise, attempt, language),
            Run::Projector(projector) => {
                ModeLines { advice: None, ..of_stop(projector.lesson.as_ref()?, attempt, language) }
            }
            _ => return None,
        };
        let setback = run.setback(attempt).map(|setback| match setback {
            Setback::SawAnswer => "journey-seen-answer",
            Setback::NotAlone => "test-won-with-help",
            Setback::ByTrying => "journey-won-by-trying",
            Setback::AnotherWay => "journey-won-another-way",
        });
        Some(Self { setback: setback.map(|message_id| say!(language, message_id)), ..lines })
    }
}

fn is_won(attempt: &Attempt) -> bool {
    matches!(attempt.outcome, Outcome::Won(_))
}

fn of_stop(journey: &Journey, attempt: &Attempt, language: Language) -> ModeLines {
    let message_id = match () {
        _ if journey.stop.chapter.is_wordless() => "journey-made",
        _ if journey.is_over() => "journey-won-last",
        _ => "journey-won",
    };
    let target = Number::from(attempt.rules().target()).pretty();
    ModeLines {
        advice: is_won(attempt).then(|| say!(language, message_id, target = target)),
        note: journey.tip(attempt, language),
        demonstration: journey.demonstration(attempt),
        ..ModeLines::default()
    }
}

fn of_placement(placement: &Placement, attempt: &Attempt, language: Language) -> ModeLines {
    let message_id = if placement.is_over() { "placement-won-last" } else { "journey-won" };
    ModeLines {
        advice: is_won(attempt).then(|| say!(language, message_id)),
        note: Some(say!(language, "placement-note", number = placement.hand_number())),
        ..ModeLines::default()
    }
}

fn of_practice(practise: &Practise, attempt: &Attempt, language: Language) -> ModeLines {
    if let Some(idea) = practise.focus.and_then(Focus::idea)
        && attempt.scorecard.is_example()
    {
        return ModeLines {
            heading: Some(say!(language, "practise-example", idea = idea.title(language))),
            advice: (!attempt.is_open()).then(|| say!(language, "practise-your-turn")),
            note: Some(idea.idea(attempt.rules(), language)),
            ..ModeLines::default()
        };
    }
    let note = match attempt.scorecard.purpose {
        Purpose::Repeat => Some(say!(language, "why-seen-before")),
        _ => attempt.scorecard.reason.why(attempt.rules(), language),
    };
    let is_last = practise.is_over() && is_won(attempt);
    ModeLines {
        note,
        advice: is_last.then(|| say!(language, "practise-last")),
        ..ModeLines::default()
    }
}
