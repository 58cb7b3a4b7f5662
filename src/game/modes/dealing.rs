//! Which hand comes next in each mode, and putting it on the table.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Session, Start, daily, opening, today};
use crate::game::puzzle::{Puzzle, TableEvent};
use crate::game::screens::{Navigator, Screen};
use crate::game::{Phase, action::Action, player::Player};
use crate::game::{input::Request, scoring::Books};
use crate::play::{Attempt, ClassTimer, Duel, Mode, Run, Sprint, Wish, pick_training};
use crate::rules::Hand;
use crate::solver::{Level, Technique, solve};
use crate::store::Progress;

/// A new player gets this many hands at level 1, and as many again at level 2.
const GENTLE_HANDS: u64 = 3;
const HANDS_THE_TRAINER_RECALLS: usize = 200;
/// Enough ways to make a hunt, and few enough to find them all.
const WAYS_TO_FIND: std::ops::RangeInclusive<usize> = 2..=8;
const TRIES_FOR_SUCH_A_HAND: usize = 20;

pub fn plugin(app: &mut App) {
    app.add_message::<Deal>()
        .add_systems(PreUpdate, (obey_actions, obey_pages).chain().in_set(Phase::Deal));
}

/// A deal that a page asks for.
#[derive(Message)]
pub enum Deal {
    /// The rules or the level have changed.
    Afresh,
    Own {
        hand: Hand,
        show_answer: bool,
    },
    /// Another profile has been opened.
    ForNewProfile,
}

#[derive(SystemParam)]
struct Croupier<'w> {
    session: ResMut<'w, Session>,
    puzzle: ResMut<'w, Puzzle>,
    player: ResMut<'w, Player>,
    events: MessageWriter<'w, TableEvent>,
    requests: MessageWriter<'w, Request>,
    navigator: Navigator<'w>,
}

impl Croupier<'_> {
    fn lay(&mut self, attempt: Attempt) {
        self.player.play_under(attempt.rules());
        self.puzzle.0 = attempt;
        self.events.write(TableEvent::Dealt);
    }

    fn leave_hand(&mut self, run: &Run) {
        Books { attempt: &mut self.puzzle, player: &mut self.player, run }.leave();
    }

    fn start(&mut self, start: Start) {
        let (before, ledger) = (self.session.run.clone(), &self.puzzle.ledger);
        let day_under_way = ledger.daily.filter(|_| !ledger.settled).map(|(date, _)| date);
        if day_under_way.is_some() && day_under_way == start.date() {
            return self.navigator.go_to_table();
        }
        match self.session.begin(start, &self.player) {
            Ok(attempt) => {
                self.leave_hand(&before);
                self.lay(attempt);
                self.navigator.go_to_table();
            }
            Err(instead) => self.navigator.open(instead),
        }
    }

    fn lay_own(&mut self, hand: Hand, show_answer: bool) {
        // Typing in the cards on the table must neither score them again nor undo a forfeit.
        if hand.sorted() == self.puzzle.round.hand().sorted() {
            self.requests.write(Request(if show_answer { Action::Answers } else { Action::Reset }));
            return;
        }
        let Some(mut attempt) = Attempt::new(hand, *self.session.dealer.rules()) else { return };
        self.leave_hand(&self.session.run.clone());
        if !matches!(self.session.run, Run::FindAll | Run::Projector(_)) {
            self.session.run = Run::Classic;
        }
        attempt.ledger.example = show_answer;
        self.lay(attempt);
        if show_answer {
            self.requests.write(Request(Action::Answers));
        }
    }

    fn next(&mut self) {
        match self.session.next_attempt(Some(&self.puzzle), &self.player) {
            Ok(attempt) => self.lay(attempt),
            Err(instead) => self.navigator.open(instead),
        }
    }
}

fn obey_actions(mut actions: MessageReader<Action>, mut croupier: Croupier) {
    for &action in actions.read() {
        match action {
            Action::Start(start) => croupier.start(start),
            Action::Next => croupier.next(),
            _ => {}
        }
    }
}

fn obey_pages(mut deals: MessageReader<Deal>, mut croupier: Croupier) {
    for deal in deals.read() {
        let Croupier { session, player, .. } = &mut croupier;
        let attempt = match *deal {
            // The daily hands are the same for everyone, whatever their own rules.
            Deal::Afresh if matches!(session.run, Run::Daily(_)) => None,
            Deal::Afresh if matches!(session.run, Run::Sprint(_)) => {
                session.begin(Start::Mode(Mode::Sprint), player).ok()
            }
            Deal::Afresh => session.next_attempt(None, player).ok(),
            Deal::ForNewProfile => {
                let attempt;
                (**session, attempt) = opening::resume_profile(player);
                Some(attempt)
            }
            Deal::Own { hand, show_answer } => {
                croupier.lay_own(hand, show_answer);
                None
            }
        };
        if let Some(attempt) = attempt {
            croupier.lay(attempt);
        }
    }
}

impl Session {
    /// Begins a mode and gives its first hand, or the screen to show if it has none left.
    pub(super) fn begin(&mut self, start: Start, player: &Player) -> Result<Attempt, Screen> {
        let run = match start {
            Start::Mode(Mode::Classic) => Run::Classic,
            Start::Mode(Mode::Daily) => Run::Daily(today()),
            Start::Daily(date) => Run::Daily(date),
            Start::Mode(Mode::Sprint) => {
                Run::Sprint(Sprint::new(self.progress(player).best_sprint))
            }
            Start::Mode(Mode::FindAll) => Run::FindAll,
            Start::Mode(Mode::Train) => Run::Train(None),
            Start::Practice(technique) => Run::Train(Some(technique)),
            Start::Mode(Mode::Duel) => Run::Duel(Duel::new(player.settings().duel)),
            Start::Mode(Mode::Projector) => Run::Projector(ClassTimer::default()),
        };
        let before = std::mem::replace(&mut self.run, run);
        match start {
            Start::Practice(technique) => Ok(self.worked_example(technique)),
            _ => self.next_attempt(None, player).inspect_err(|_| self.run = before),
        }
    }

    pub(super) fn next_attempt(
        &mut self,
        last: Option<&Attempt>,
        player: &Player,
    ) -> Result<Attempt, Screen> {
        let progress = self.progress(player);
        let level = self.level.or_else(|| self.gentle_level(progress.played));
        let hand = match &mut self.run {
            Run::Daily(date) => {
                return daily::next_hand(*date, last, player).ok_or(Screen::DailyResult(*date));
            }
            Run::Sprint(sprint) if sprint.is_out_of_time() => return Err(Screen::SprintReview(0)),
            Run::Sprint(sprint) => {
                self.dealer.deal_near(Wish { level: Some(sprint.level()), technique: None })
            }
            Run::Classic => self.dealer.deal_near(Wish { level, technique: None }),
            Run::FindAll => self.hand_with_several_ways(),
            Run::Train(focus) => {
                let recent = player.store().recent(
                    &player.profile,
                    self.dealer.rules(),
                    HANDS_THE_TRAINER_RECALLS,
                );
                pick_training(
                    &mut self.dealer,
                    progress.rating.unwrap_or_default(),
                    &recent,
                    *focus,
                )
            }
            Run::Duel(duel) => {
                duel.next_hand();
                self.chosen_level_hand()
            }
            Run::Projector(timer) => {
                timer.restart();
                self.chosen_level_hand()
            }
        };
        Ok(self.attempt_at(hand))
    }

    pub(super) fn chosen_level_hand(&mut self) -> Hand {
        self.dealer.deal_near(Wish { level: self.level, technique: None })
    }

    pub(super) fn attempt_at(&mut self, hand: Hand) -> Attempt {
        self.hands_dealt += 1;
        Attempt::new(hand, *self.dealer.rules()).expect("the dealer deals only solvable hands")
    }

    /// Under the house rules, which need not be those of the hand on the table.
    fn progress(&self, player: &Player) -> Progress {
        player.store().progress(&player.profile, self.dealer.rules())
    }

    fn gentle_level(&self, played_before: u64) -> Option<Level> {
        let played = if self.seed.is_some() { self.hands_dealt } else { played_before };
        Level::ALL[..2].get((played / GENTLE_HANDS) as usize).copied()
    }

    fn hand_with_several_ways(&mut self) -> Hand {
        let rules = *self.dealer.rules();
        let mut hands =
            std::iter::repeat_with(|| self.chosen_level_hand()).take(TRIES_FOR_SUCH_A_HAND);
        let suitable = hands.find(|&hand| WAYS_TO_FIND.contains(&solve(hand, &rules).len()));
        suitable.unwrap_or_else(|| self.chosen_level_hand())
    }

    fn worked_example(&mut self, technique: Technique) -> Attempt {
        let hand = self.dealer.deal_near(Wish { level: None, technique: Some(technique) });
        let mut attempt = self.attempt_at(hand);
        let shows_it = |solution| Technique::of(solution, attempt.rules()) == technique;
        attempt.answer = attempt.solutions.iter().position(shows_it);
        attempt.ledger.example = attempt.answer.is_some();
        attempt
    }
}
