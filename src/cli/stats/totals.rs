//! The figures of My progress, as text or JSON.

use std::collections::BTreeMap;
use std::io::{self, Write};

use jiff::{Timestamp, civil::Date};
use serde_json::json;

use super::with_median;
use crate::cli::output::write_json;
use crate::play::{
    Ending, Endings, IdeaStanding, Learner, Now, Rank, Rating, Skill, count_solvable,
};
use crate::rules::Rules;
use crate::solver::{Level, Technique};
use crate::store::{DailyDay, Profile, Statistics, Store, Tally, daily_streak};
use crate::text::{Language, rules_sentence, say};

pub struct ProfileTotals {
    profile: Profile,
    rules: Rules,
    statistics: Statistics,
    endings: Endings,
    learner: Learner,
    calendar: BTreeMap<Date, DailyDay>,
    daily_streak: u32,
}

impl ProfileTotals {
    pub fn read(store: &mut Store, profile: Profile, rules: Rules) -> Self {
        let statistics = store.statistics(&profile, &rules);
        let calendar = store.daily_calendar(&profile);
        let now = Now::of_system();
        let daily_streak = daily_streak(&calendar, now.today);
        let endings = store.endings(&profile, Timestamp::MIN..Timestamp::MAX);
        let learner = store.learner(&profile, now.at);
        Self { profile, rules, statistics, endings, learner, calendar, daily_streak }
    }

    pub fn write_json(&self, out: &mut impl Write) -> io::Result<()> {
        let figures = &self.statistics;
        let tally = |key: &str, name: serde_json::Value, tally: &Tally| {
            let Tally { played, solved, median_seconds } = tally;
            json!({ key: name, "played": played, "solved": solved, "median_seconds": median_seconds })
        };
        let levels = Level::ALL.iter().zip(&figures.levels);
        let levels = levels.map(|(level, counts)| tally("level", json!(level), counts));
        let techniques = Technique::ALL.iter().zip(&figures.techniques);
        let techniques = techniques.map(|(name, counts)| tally("technique", json!(name), counts));
        let rating_at =
            |(at, rating): &(_, f64)| json!({ "at": at, "rating": rating.round() as i64 });
        let daily = |(date, day): (_, &DailyDay)| json!({ "date": date, "played": day.played, "solved": day.solved });
        let rating = figures.rating.unwrap_or_default();
        let (weak_facts, weak_ideas) = self.weak_facts_and_ideas();
        let object = json!({
            "profile": self.profile.name,
            "played": figures.played,
            "won": figures.won,
            "score": figures.score,
            "rules": self.rules,
            "best_streak": figures.best_streak,
            "best_sprint": figures.best_sprint,
            "rated": figures.rating.is_some(),
            "rating": rating.value.round() as i64,
            "rank": rating.rank().map(Rank::name),
            "rating_deviation": rating.deviation.round() as i64,
            "ratings": Vec::from_iter(figures.ratings.iter().map(rating_at)),
            "hands_solved": figures.hands_solved,
            "hands_in_all": count_solvable(&self.rules),
            "levels": Vec::from_iter(levels),
            "techniques": Vec::from_iter(techniques),
            "daily_streak": self.daily_streak,
            "dailies": Vec::from_iter(self.calendar.iter().map(daily)),
            "unaided": self.endings.of(Ending::Alone),
            "helped": self.endings.with_help(),
            "missed": self.endings.of(Ending::Missed),
            "passed": self.endings.of(Ending::PassedOver),
            "level": self.learner.level(),
            "weak_facts": weak_facts,
            "weak_ideas": weak_ideas,
        });
        write_json(out, &object)
    }

    pub fn write_text(&self, out: &mut impl Write, language: Language) -> io::Result<()> {
        let Statistics { played, won, score, levels, .. } = self.statistics;
        let (days, streak) = (self.calendar.len(), self.daily_streak);
        let overall = vec![
            say!(language, "store-stats-profile", name = self.profile.name.as_str()),
            say!(language, "store-stats-totals", played = played, won = won, score = score),
            self.endings_in_words(language),
            say!(language, "store-stats-daily", days = days, streak = streak),
        ];
        let paragraphs = [
            overall,
            self.knowledge(language),
            self.bests(language),
            level_lines(&levels, language),
        ];
        let paragraphs =
            paragraphs.iter().filter(|lines| !lines.is_empty()).map(|lines| lines.join("\n"));
        writeln!(out, "{}", Vec::from_iter(paragraphs).join("\n\n"))
    }

    fn weak_facts_and_ideas(&self) -> (Vec<Skill>, Vec<Skill>) {
        self.learner.weaknesses().into_iter().partition(|skill| matches!(skill, Skill::Fact(_)))
    }

    fn endings_in_words(&self, language: Language) -> String {
        say!(
            language,
            "cli-stats-endings",
            alone = self.endings.of(Ending::Alone),
            helped = self.endings.with_help(),
            missed = self.endings.of(Ending::Missed),
            passed = self.endings.of(Ending::PassedOver),
        )
    }

    /// The level, each idea that there are enough hands to tell of, and the weak facts.
    fn knowledge(&self, language: Language) -> Vec<String> {
        let mut lines = vec![match self.learner.level() {
            _ if self.learner.seldom_solves_alone() => say!(language, "cli-stats-seldom-alone"),
            Some(level) => say!(language, "cli-stats-level", level = level.number()),
            None => say!(language, "cli-stats-no-level"),
        }];
        for idea in Technique::ALL {
            let standing = self.learner.idea(idea);
            if standing != IdeaStanding::TooFew {
                lines.push(say!(
                    language,
                    "cli-stats-idea",
                    idea = idea.title(language),
                    standing = standing.title(language),
                    hands = self.learner.belief(Skill::Idea(idea)).tries,
                ));
            }
        }
        let (weak_facts, _) = self.weak_facts_and_ideas();
        if !weak_facts.is_empty() {
            let titles: Vec<_> = weak_facts.iter().map(|fact| fact.title(language)).collect();
            let facts = titles.join(&say!(language, "list-comma"));
            lines.push(say!(language, "cli-stats-weak-facts", facts = facts));
        }
        lines
    }

    fn bests(&self, language: Language) -> Vec<String> {
        let Statistics { best_streak, best_sprint, rating, hands_solved: solved, .. } =
            self.statistics;
        vec![
            rules_sentence(&self.rules, language),
            match rating.map(|rating| (rating.value.round(), rating.deviation.round())) {
                Some((value, doubt)) => {
                    let line =
                        say!(language, "store-stats-rating", rating = value, deviation = doubt);
                    match rating.and_then(Rating::rank) {
                        Some(rank) => format!("{line} · {}", rank.title(language)),
                        None => line,
                    }
                }
                None => say!(language, "store-stats-unrated"),
            },
            say!(language, "store-stats-best-streak", streak = best_streak),
            say!(language, "store-stats-best-sprint", hands = best_sprint),
            match count_solvable(&self.rules) {
                Some(all) => say!(language, "store-stats-hands-of", solved = solved, all = all),
                None => say!(language, "store-stats-hands", solved = solved),
            },
        ]
    }
}

/// Counts, and no shares: a level's tally cannot tell a miss from a hand that was passed over.
fn level_lines(tallies: &[Tally], language: Language) -> Vec<String> {
    let line = |(level, tally): (Level, &Tally)| {
        let solved =
            say!(language, "store-stats-level", level = level.number(), solved = tally.solved);
        with_median(solved, tally.median_seconds, language)
    };
    Level::ALL.into_iter().zip(tallies).filter(|(_, tally)| tally.solved > 0).map(line).collect()
}
