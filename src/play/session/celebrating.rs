//! Noticing feats, and giving achievements as soon as the history shows them.

use std::cmp::Reverse;

use super::Session;
use crate::play::{Achievement, Context, Event, Feat, Milestone, Win};
use crate::solver::Level;

const STREAK_STEP: u32 = 5;

impl Session {
    /// Call it once the win is recorded.
    pub(super) fn celebrate(&mut self, win: Win, streak_before: u32, context: &mut Context) {
        let attempt = &self.attempt;
        let streak = self.progress.streak;
        let is_earned = win.first && win.points > 0;
        let is_fiendish =
            Level::ALL.last() == Some(&attempt.assessment.level) && attempt.hints_in_all() == 0;
        let is_last_way =
            win.repeats.is_none() && attempt.ways_left() == 0 && attempt.found.len() > 1;
        let is_streak_step = streak > streak_before && streak.is_multiple_of(STREAK_STEP);
        let feats = [
            (is_earned && is_fiendish).then_some(Feat::Fiendish),
            is_streak_step.then_some(Feat::Streak(streak)),
            (is_last_way && !self.has_seen_answers()).then_some(Feat::EveryWay),
            self.run.status().feat.filter(|_| is_earned),
        ];
        let achievements = award(context).into_iter().map(Feat::Achievement);
        self.attempt.feats = feats.into_iter().flatten().chain(achievements).collect();
        self.attempt.feats.sort_by_key(|feat| Reverse(feat.fanfare()));
        self.events.extend(self.attempt.feats.iter().copied().map(Event::Feat));
    }

    /// For what was earned with no win to show it on: by past play, or by a test that ended in a skip.
    pub(super) fn catch_up_on_achievements(&mut self, context: &mut Context) {
        let earned = award(context);
        if !earned.is_empty() {
            self.events.push(Event::Awarded(earned));
        }
    }
}

/// Stores the achievements that are newly earned, and returns them.
fn award(context: &mut Context) -> Vec<Achievement> {
    let held = context.history.achievements();
    let mut earned: Vec<_> = Achievement::all().filter(|one| !held.contains(one)).collect();
    earned.retain(|achievement| achievement.progress(context.history) == achievement.goal());
    for &achievement in &earned {
        context.history.note(Milestone::Achievement(achievement, context.now.at));
    }
    earned
}
