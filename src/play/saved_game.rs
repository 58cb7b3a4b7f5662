//! The hands in play, as they are stored between launches. A field keeps its name and meaning for good.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::attempt::{Attempt, HandKey};
use super::modes::{Classic, Daily, FindAll, Placement, Practise};
use super::{Focus, History, Journey, Move, Run, Scorecard, Sprint, daily_preset};
use crate::rules::{Hand, Rules};
use crate::solver::{Level, Technique};

#[derive(Serialize, Deserialize)]
pub struct SavedGame {
    /// The hand that a launch goes back to.
    #[serde(flatten)]
    pub last: SavedHand,
    /// Hands that were left for another mode or other rules, oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub waiting: Vec<SavedHand>,
    /// The latest hands whose answers were seen, oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub revealed: Vec<HandKey>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SavedHand {
    run: SavedRun,
    pub hand: Hand,
    pub rules: Rules,
    moves: Vec<Move>,
    #[serde(rename = "ledger")]
    pub scorecard: Scorecard,
    found: Vec<String>,
    /// The level that was being asked for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<Level>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum SavedRun {
    Classic,
    Daily(Date),
    Sprint(Box<Sprint>),
    FindAll,
    /// It is only read: Practise has taken its place.
    Train(Option<Technique>),
    Practise(Practise),
    Placement(Placement),
    Journey(Journey),
}

impl SavedGame {
    pub fn read(history: &mut dyn History) -> Option<Self> {
        serde_json::from_str(&history.saved_game()?).ok()
    }
}

/// Whether the player has begun a placement, and has yet to be placed by it.
pub fn is_being_placed(history: &mut dyn History) -> bool {
    let Some(game) = SavedGame::read(history) else { return false };
    let mut runs = game.waiting.iter().chain([&game.last]).map(|saved| &saved.run);
    runs.any(|run| matches!(run, SavedRun::Placement(placement) if !placement.is_over()))
}

impl SavedHand {
    /// `None` for the modes that are never stored.
    pub fn of(run: &Run, attempt: &Attempt, level: Option<Level>) -> Option<Self> {
        let run = match run {
            Run::Classic(_) => SavedRun::Classic,
            Run::Daily(daily) => SavedRun::Daily(daily.result.date),
            Run::Sprint(sprint) => SavedRun::Sprint(Box::new(sprint.to_save())),
            Run::FindAll(_) => SavedRun::FindAll,
            Run::Practise(practise) => SavedRun::Practise(practise.clone()),
            Run::Placement(placement) => SavedRun::Placement(placement.clone()),
            Run::Journey(journey) => SavedRun::Journey(journey.clone()),
            Run::Duel(_) | Run::Projector(_) => return None,
        };
        Some(Self {
            run,
            hand: attempt.round.hand(),
            rules: *attempt.rules(),
            moves: attempt.round.moves().to_vec(),
            scorecard: attempt.scorecard.clone(),
            found: attempt.found.iter().map(|(formula, _)| formula.to_string()).collect(),
            level,
        })
    }

    pub fn key(&self) -> HandKey {
        HandKey::new(self.hand, &self.rules)
    }

    pub fn run(&self) -> Run {
        match &self.run {
            SavedRun::Classic => Run::Classic(Classic),
            SavedRun::Daily(date) => {
                Run::Daily(Daily::after(*date, daily_preset(&self.rules), self.scorecard.daily))
            }
            SavedRun::Sprint(sprint) => Run::Sprint(Sprint::clone(sprint)),
            SavedRun::Journey(journey) => Run::Journey(journey.clone()),
            SavedRun::FindAll => Run::FindAll(FindAll),
            SavedRun::Train(focus) => Run::Practise(Practise::new(focus.map(Focus::Idea))),
            SavedRun::Practise(practise) => Run::Practise(practise.clone()),
            SavedRun::Placement(placement) => Run::Placement(placement.clone()),
        }
    }

    /// `None` when it is not a hand that can be played.
    pub fn attempt(&self) -> Option<Attempt> {
        let mut attempt = Attempt::new(self.hand, self.rules, self.scorecard.clone())?;
        attempt.round = attempt.round.after(&self.moves, false).ok()?;
        for formula in self.found.iter().filter_map(|text| text.parse().ok()) {
            attempt.find(formula);
        }
        Some(attempt)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::modes::{Duel, DuelSetup};

    const FIRST_FORMAT: &str = concat!(
        r#"{"run":{"daily":"2026-12-25"},"hand":[3,3,8,8],"rules":{"target":24,"operators":"+-*/","#,
        r#""fractions":true,"negatives":true,"lowest":1,"highest":10,"cards":4},"#,
        r#""moves":[{"left":2,"operator":"divide","right":1}],"ledger":{"id":7,"daily":["2026-12-25",4],"#,
        r#""example":false,"seconds":12.5,"hints":1,"peeked":false,"forfeited":false,"won":true,"#,
        r#""points":375,"settled":true,"rating":{"value":1500.0,"deviation":90.0}},"found":["8/(3-8/3)"]}"#,
    );

    fn restore(json: &str) -> Option<(Run, Attempt)> {
        let saved = serde_json::from_str::<SavedGame>(json).ok()?.last;
        Some((saved.run(), saved.attempt()?))
    }

    #[test]
    fn a_game_in_the_first_format_comes_back_whole_in_every_mode() {
        let sprint = r#"{"sprint":{"seconds_left":41.0,"solved":2,"missed":[[1,2,3,4]],"best_before":5,"finished":false}}"#;
        let daily = r#"{"daily":"2026-12-25"}"#;
        let journey = r#"{"journey":{"stop":"four-sixes","slot":2,"solved":2,"missed":1,"hints":1,"dealt":[[[1,1,4,6],24]]}}"#;
        let train = [r#"{"train":null}"#, r#"{"train":"make-one"}"#];
        for run in [daily, sprint, r#""classic""#, r#""find-all""#, train[0], train[1], journey] {
            let json = FIRST_FORMAT.replace(daily, run);
            let (run, attempt) = restore(&json).unwrap();
            assert_eq!(attempt.round.card(1).unwrap().value.to_string(), "8/3");
            let last = SavedHand::of(&run, &attempt, None).unwrap();
            let game = SavedGame { last, waiting: vec![], revealed: vec![] };
            // Train has become Practise, and a stop no longer counts its hints.
            let fresh = r#","done":[],"seconds":0.0,"asks_results":true}}"#;
            let expected = json
                .replace(r#"{"train":null}"#, &format!(r#"{{"practise":{{"focus":null{fresh}"#))
                .replace(train[1], &format!(r#"{{"practise":{{"focus":"make-one"{fresh}"#))
                .replace(r#""hints":1,"dealt""#, r#""guessed":0,"dealt""#);
            assert_eq!(serde_json::to_string(&game).unwrap(), expected);
            let duel = Run::Duel(Duel::new(DuelSetup::default()));
            assert!(SavedHand::of(&duel, &attempt, None).is_none());
        }
    }

    #[test]
    fn a_game_that_cannot_be_played_is_dropped() {
        for (good, bad) in [(r#""left":2"#, r#""left":9"#), ("[3,3,8,8]", "[1,1,1,1]"), ("{", "")] {
            assert!(restore(&FIRST_FORMAT.replace(good, bad)).is_none(), "{bad}");
        }
    }
}
