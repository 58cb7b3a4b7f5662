//! The statistics screen's figures, as text or JSON.

use std::collections::BTreeMap;
use std::io::{self, Write};

use jiff::{ZonedDateTime, civil::Date};
use serde_json::json;

use crate::cli::output::write_json;
use crate::play::count_solvable;
use crate::rules::Rules;
use crate::solver::{Level, Technique};
use crate::store::{DailyDay, Profile, Statistics, Store, Tally, daily_streak};
use crate::text::{Language, rules_sentence, say};

pub struct ProfileTotals {
    profile: Profile,
    rules: Rules,
    statistics: Statistics,
    calendar: BTreeMap<Date, DailyDay>,
    daily_streak: u32,
}

impl ProfileTotals {
    pub fn read(store: &mut Store, profile: Profile, rules: Rules) -> Self {
        let statistics = store.statistics(&profile, &rules);
        let calendar = store.daily_calendar(&profile);
        let daily_streak = daily_streak(&calendar, ZonedDateTime::now().date());
        Self { profile, rules, statistics, calendar, daily_streak }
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
            "rating_deviation": rating.deviation.round() as i64,
            "ratings": Vec::from_iter(figures.ratings.iter().map(rating_at)),
            "hands_solved": figures.hands_solved,
            "hands_in_all": count_solvable(&self.rules),
            "levels": Vec::from_iter(levels),
            "techniques": Vec::from_iter(techniques),
            "daily_streak": self.daily_streak,
            "dailies": Vec::from_iter(self.calendar.iter().map(daily)),
        });
        write_json(out, &object)
    }

    pub fn write_text(&self, out: &mut impl Write, language: Language) -> io::Result<()> {
        let Statistics { played, won, score, levels, techniques, .. } = self.statistics;
        let (days, streak) = (self.calendar.len(), self.daily_streak);
        let overall = vec![
            say!(language, "store-stats-profile", name = self.profile.name.as_str()),
            say!(language, "store-stats-totals", played = played, won = won, score = score),
            say!(language, "store-stats-daily", days = days, streak = streak),
        ];
        let level_names =
            Level::ALL.map(|level| say!(language, "store-stats-level", level = level.number()));
        let technique_names = Technique::ALL.map(|technique| technique.title(language));
        let paragraphs = [
            overall,
            self.bests(language),
            tally_lines(&level_names, &levels, language),
            tally_lines(&technique_names, &techniques, language),
        ];
        let paragraphs =
            paragraphs.iter().filter(|lines| !lines.is_empty()).map(|lines| lines.join("\n"));
        writeln!(out, "{}", Vec::from_iter(paragraphs).join("\n\n"))
    }

    fn bests(&self, language: Language) -> Vec<String> {
        let Statistics { best_streak, best_sprint, rating, hands_solved: solved, .. } =
            self.statistics;
        vec![
            rules_sentence(&self.rules, language),
            match rating.map(|rating| (rating.value.round(), rating.deviation.round())) {
                Some((value, doubt)) => {
                    say!(language, "store-stats-rating", rating = value, deviation = doubt)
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

fn tally_lines(names: &[String], tallies: &[Tally], language: Language) -> Vec<String> {
    let line = |(name, &Tally { played, solved, median_seconds }): (&String, &Tally)| {
        let percent = (100 * solved).checked_div(played)?;
        let tally = say!(
            language,
            "store-stats-tally",
            name = name,
            solved = solved,
            played = played,
            percent = percent
        );
        let Some(median) = median_seconds else { return Some(tally) };
        Some(say!(language, "store-stats-median", tally = tally, seconds = format!("{median:.1}")))
    };
    names.iter().zip(tallies).filter_map(line).collect()
}
