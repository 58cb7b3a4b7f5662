//! The first hand of a launch: the command line's, or the one left on the table, or a new one.

use super::{Session, clock::Replay, dealing::Leaving, growing::grown};
use crate::play::modes::ChosenHands;
use crate::play::saved_game::SavedGame;
use crate::play::supply::Supply;
use crate::play::{
    Attempt, Context, Dealer, Event, Launch, Preset, Purpose, Run, Scorecard, Settings, SprintPlan,
    Start, Task,
};
use crate::rules::{Hand, Rules};

impl Session {
    /// All that is random in a session comes from `seed`, but for the hands of `launch.seed`.
    pub fn open(
        launch: &Launch,
        settings: &Settings,
        seed: u64,
        context: &mut Context,
    ) -> (Self, Vec<Event>) {
        let may_grow = !settings.chose_rules && launch.rules.is_empty() && launch.seed.is_none();
        let preset = grown(&settings.rules, context.history).filter(|_| may_grow);
        // The command line is checked against the classic rules; a profile's own may not suit it.
        let choices = [
            launch.rules.over(preset.map_or(settings.rules, Preset::rules)),
            launch.rules.over(Rules::default()),
            Rules::default(),
        ];
        let dealer_for = |&rules| Dealer::new(rules, launch.seed.unwrap_or(!seed)).ok();
        let dealer = choices.iter().find_map(dealer_for).expect("the classic rules allow hands");
        let mut supply = Supply::new(dealer, settings.level, launch.seed, seed);
        supply.avoid_recent_hands(context.history);

        let mut session = Self::as_saved(supply, context);
        session.follow(settings, launch);
        let resumes = session.resumes(launch, context);
        if !resumes {
            session.leave(Leaving::ForNow, context);
        }
        session.supply.level = launch.level.or(settings.level);
        session.held_back = if launch.seed.is_some() { session.waiting.len() } else { 0 };
        if resumes {
            session.resume(context);
        } else {
            let usual =
                Start::of(launch.mode.unwrap_or_default(), context.now.today, settings.duel);
            let challenge =
                launch.challenge.map(|challenge| Start::Sprint(SprintPlan::Listed(challenge)));
            let start = challenge.or(launch.task.map(Task::start)).unwrap_or(usual);
            session.open_with(start, launch.hand, &choices, context);
        }
        session.events.extend(preset.map(Event::RulesChanged));
        session.catch_up_on_achievements(context);
        let events = session.finish(context);
        (session, events)
    }

    /// With the saved hand on the table. Where there is none, an example stands in for it: that
    /// counts for nothing, and is never resumed.
    fn as_saved(mut supply: Supply, context: &mut Context) -> Self {
        let game = SavedGame::read(context.history);
        let (last, waiting, revealed) =
            game.map(|game| (Some(game.last), game.waiting, game.revealed)).unwrap_or_default();
        // These have no records yet, so the dealer would not know to avoid them.
        if supply.fixed_seed.is_none() {
            supply.dealer.exclude(last.iter().chain(&waiting).map(|saved| saved.hand));
        }
        let saved = last.and_then(|last| Some((last.run(), last.attempt()?)));
        let (run, attempt) = saved.unwrap_or_else(|| {
            let scorecard = Scorecard { purpose: Purpose::Example, ..Scorecard::default() };
            let attempt = Hand::new(&[4, 6]).ok();
            let attempt = attempt.and_then(|hand| Attempt::new(hand, Rules::default(), scorecard));
            (Run::default(), attempt.expect("4 × 6 is 24"))
        });
        Self {
            progress: context.history.progress(attempt.rules()),
            was_solved_before: false,
            run,
            attempt,
            waiting,
            revealed,
            held_back: 0,
            supply,
            replay: Replay::default(),
            seconds_to_next_hand: None,
            is_listened_to: false,
            works_it_out: false,
            keeps_its_rules: false,
            is_in_a_lesson: false,
            events: Vec::new(),
        }
    }

    /// Whether the saved run is what the command line asks for, or it asks for nothing.
    fn resumes(&self, launch: &Launch, context: &mut Context) -> bool {
        let house_rules = self.house_rules();
        let is_named = launch.mode.is_some() || launch.task.is_some();
        launch.hand.is_none()
            && launch.challenge.is_none()
            && launch.task.is_none_or(|task| task.is_done_in(self.run.start()))
            && launch.seed.is_none()
            && launch.mode.is_none_or(|mode| mode == self.run.mode())
            && launch.level.is_none_or(|level| level == self.attempt.assessment.level)
            && (launch.rules.is_empty() || self.attempt.rules() == house_rules)
            && self.run.can_resume(&self.attempt, house_rules, is_named, context)
    }

    fn resume(&mut self, context: &mut Context) {
        if let Some(start) = self.run.resume(context.history) {
            let next = Run::new(start, self.house_rules(), context.history).unwrap_or_default();
            return self.begin(next, context);
        }
        self.catch_up(context);
        let card = &self.attempt.scorecard;
        if card.is_example() || (card.is_won() && !self.is_hunting()) {
            self.deal(context);
            return self.fall_back_if_ended(context);
        }
        self.make_ready(context);
    }

    fn open_with(
        &mut self,
        start: Start,
        hand: Option<Hand>,
        rules: &[Rules],
        context: &mut Context,
    ) {
        let run = Run::new(start, self.house_rules(), context.history).unwrap_or_default();
        let chosen = hand.and_then(|hand| {
            let scorecard = self.chosen(hand, &self.house_rules().clone(), context);
            rules.iter().find_map(|&rules| Attempt::new(hand, rules, scorecard.clone()))
        });
        let Some(chosen) = chosen else {
            self.begin(run, context);
            return self.fall_back_if_ended(context);
        };
        self.events.extend(run.status().ending);
        let takes_it = !run.has_ended()
            && run.policy().chosen_hands != ChosenHands::Never
            && run.can_deal(&chosen);
        let mut run = if takes_it { run } else { Run::default() };
        // It takes the place of the first hand, so that a seed's later hands are the same with it.
        run.make_way_for(&chosen, &mut self.supply, context);
        self.run = run;
        self.lay(chosen, context);
    }

    /// A day that is over shows its result, and there must be cards behind that.
    fn fall_back_if_ended(&mut self, context: &mut Context) {
        if self.run.has_ended() {
            self.begin(Run::default(), context);
        }
    }
}
