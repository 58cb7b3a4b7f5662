//! Noticing feats, and giving achievements as soon as the history shows them.

use std::cmp::Reverse;

use super::Session;
use crate::play::{Achievement, Context, DailyResult, Event, Feat, Milestone, Run, Win};
use crate::solver::Level;

const STREAK_STEP: u32 = 5;

impl Session {
    /// Call it once the win is recorded.
    pub(super) fn celebrate(&mut self, win: Win, streak_before: u32, context: &mut Context) {
        let (attempt, streak) = (&self.attempt, self.progress.streak);
        let is_earned = win.first && win.points > 0;
        let is_fiendish = Level::ALL.last() == Some(&attempt.assessment.level)
            && attempt.scorecard.hints_in_all() == 0;
        let is_last_way =
            win.repeats.is_none() && attempt.ways_left() == 0 && attempt.found.len() > 1;
        let is_whole_day =
            matches!(&self.run, Run::Daily(daily) if daily.result.solved() == DailyResult::HANDS);
        let feats = [
            (Feat::Fiendish, is_earned && is_fiendish),
            (Feat::Streak(streak), streak > streak_before && streak.is_multiple_of(STREAK_STEP)),
            (Feat::EveryWay, is_last_way && !self.has_seen_answers()),
            (Feat::WholeDay, is_earned && is_whole_day),
        ];
        let feats = feats.into_iter().filter_map(|(feat, is_done)| is_done.then_some(feat));
        self.attempt.feats =
            feats.chain(award(context).into_iter().map(Feat::Achievement)).collect();
        self.attempt.feats.sort_by_key(|feat| Reverse(feat.fanfare()));
        self.events.extend(self.attempt.feats.iter().copied().map(Event::Feat));
    }

    /// For what was earned with no win to show it on: by past play, or by a test that ended in a skip.
    pub(super) fn catch_up_on_achievements(&mut self, context: &mut Context) {
        let earned = award(context);
        self.events.extend((!earned.is_empty()).then_some(Event::Awarded(earned)));
    }
}

/// Stores the achievements that are newly earned, and returns them.
fn award(context: &mut Context) -> Vec<Achievement> {
    let held = context.history.achievements();
    let mut earned: Vec<_> = Achievement::all().filter(|it| !held.contains(it)).collect();
    earned.retain(|it| it.progress(context.history) == it.goal());
    earned.iter().for_each(|&it| context.history.note(Milestone::Achievement(it, context.now.at)));
    earned
}
