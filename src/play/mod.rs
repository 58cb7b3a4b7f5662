//! The whole game without a screen. A front end drives a [`Session`], and decides nothing itself.

mod attempt;
mod catalogue;
mod challenge;
mod coach;
mod daily_hands;
mod dealer;
mod dice;
mod entry;
mod evidence;
mod fact;
mod feats;
mod history;
mod journey;
mod last_step;
mod launch;
mod learner;
mod median;
mod mode;
mod modes;
mod preset;
mod protocol;
mod rating;
mod record;
mod round;
mod saved_game;
mod scorecard;
mod selection;
mod session;
mod settings;
mod supply;
mod task;
mod tutor;
mod typed;
pub mod view;

use attempt::Asking;
pub use attempt::{Attempt, NO_SOLUTION, Outcome, Win, says_no_solution};
pub use catalogue::{Catalogue, CatalogueHand};
pub use challenge::{Challenge, Paper, TooFewHands};
pub use coach::{Help, Hint, Plan, PlanSide};
pub use daily_hands::{daily_hands, daily_preset};
pub use dealer::lists;
pub use dealer::{Dealer, NoHands, Wish, count_solvable};
pub use entry::{Entry, EntryKey};
pub use evidence::{Ending, Endings, Evidence, Reason, Said, Skill, Tries};
pub use fact::Fact;
pub(crate) use feats::{Achievement, Fanfare, Feat, Measure};
pub use history::{Context, History, Milestone, Now, Progress};
pub(crate) use journey::{Chapter, Itinerary, MOST_STARS, Pattern, Stop, StopId, StopKind, Term};
pub use last_step::{Call, CallTimes, Miss};
pub use launch::{Launch, RuleChanges};
pub use learner::{FactStanding, IdeaStanding, Learner, MarkedAnswer, Observation, Trend};
pub(crate) use median::median;
pub use mode::Mode;
use modes::Setback;
pub use modes::{
    Advice, DailyMark, DailyResult, DuelSetup, DuelTurn, Journey, Lap, LapEnd, MOST_DUELLISTS,
    Pace, Practise, Run, Showpiece, Sprint, SprintKind, SprintPlan, SprintReview, SprintSetup,
    Start, StopResult,
};
pub use preset::Preset;
pub use protocol::{Command, Denial, Event};
pub use rating::{Rank, Rating};
pub use record::Record;
pub use round::{CARDS_ON_THE_TABLE, Card, Move, Places, Round};
pub use saved_game::is_being_placed;
pub use scorecard::{Purpose, Scorecard};
pub use selection::{Drag, Pick, Selection};
pub use session::{Cost, Session};
pub use settings::{ReadAloud, Settings, ThemeName};
pub use task::{FactTable, Focus, Task};
