//! What the host chooses before a match.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::play::{CallTimes, Task};
use crate::rules::Rules;
use crate::solver::Levels;
use crate::text::{Language, say};

pub const SECONDS: RangeInclusive<u32> = 1..=3600;
pub const MINUTES: RangeInclusive<u32> = 1..=180;
pub const MOST_TEAMS: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    /// One hand for all, against a timer
    #[default]
    Together,
    /// The same list of hands, each at their own pace
    Race,
    /// Heats on equally hard hands, then a final
    Tournament,
    /// A lesson: each pupil has hands of their own, with hints and no standings
    Practice,
}

/// It is stored: a field keeps its name and meaning, and a new one needs a default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Setup {
    pub format: Format,
    pub rules: Rules,
    pub levels: Levels,
    /// A tournament's final comes on top of these.
    pub hands: usize,
    /// For each hand. A race has them all on one clock.
    pub seconds: u32,
    /// With 0, everyone plays for themselves.
    pub teams: usize,
    /// Only its pupils may join, each under their own name.
    pub class: Option<String>,
    /// Further classes, which play against that one. Each class is then a team.
    pub rivals: Vec<String>,
    /// With these, whoever buzzes names the last step first.
    pub last_step: Option<CallTimes>,
    pub top_five: bool,
    /// Between hands. With none, the host says when to go on.
    pub review_seconds: Option<u32>,
    /// For [`Format::Practice`], which has no use for the levels, the hands, the seconds or the teams.
    pub lesson: LessonPlan,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LessonPlan {
    pub task: Task,
    pub minutes: u32,
    /// Pupils say each step's result, even where the task does not ask for it.
    pub work_it_out: bool,
    /// The room's rules hold for pupils too, in place of their own.
    pub imposes_rules: bool,
    pub seed: Option<u64>,
}

impl Default for LessonPlan {
    fn default() -> Self {
        let task = Task::default();
        Self { task, minutes: 15, work_it_out: false, imposes_rules: false, seed: None }
    }
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            format: Format::Together,
            rules: Rules::default(),
            levels: Levels::ALL,
            hands: 10,
            seconds: 60,
            teams: 0,
            class: None,
            rivals: Vec::new(),
            last_step: None,
            top_five: false,
            review_seconds: None,
            lesson: LessonPlan::default(),
        }
    }
}

impl Format {
    pub const MATCHES: [Self; 3] = [Self::Together, Self::Race, Self::Tournament];

    pub fn name(self) -> &'static str {
        ["together", "race", "tournament", "practice"][self as usize]
    }

    pub fn title(self, language: Language) -> String {
        say!(language, format!("room-{}", self.name()))
    }
}

impl Setup {
    pub fn is_a_lesson(&self) -> bool {
        self.format == Format::Practice
    }

    pub fn classes(&self) -> impl Iterator<Item = &str> {
        self.class.iter().chain(&self.rivals).map(String::as_str)
    }

    pub fn is_between_classes(&self) -> bool {
        self.classes().count() > 1
    }

    pub fn team_count(&self) -> usize {
        if self.is_between_classes() { self.classes().count() } else { self.teams }
    }

    /// A class's name, or a colour in English. It is printed and exported.
    pub fn team_key(&self, team: usize) -> &str {
        let class = self.classes().nth(team).filter(|_| self.is_between_classes());
        class.unwrap_or(["red", "blue", "green", "purple"][team % MOST_TEAMS])
    }

    pub fn team_name(&self, team: usize, language: Language) -> String {
        let key = self.team_key(team);
        if self.is_between_classes() {
            key.into()
        } else {
            say!(language, format!("room-team-{key}"))
        }
    }

    pub fn final_hands(&self) -> usize {
        if self.format == Format::Tournament { self.hands.div_ceil(2) } else { 0 }
    }

    /// What the clock starts from.
    pub fn clock_seconds(&self) -> f64 {
        match self.format {
            Format::Practice => f64::from(self.lesson.minutes) * 60.0,
            Format::Race => f64::from(self.seconds) * self.hands as f64,
            Format::Together | Format::Tournament => self.seconds.into(),
        }
    }
}
