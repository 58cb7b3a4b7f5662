//! The flags of `room --play practice`.

use clap::{Args, value_parser};

use crate::cli::{output::Failure, task_flags::TaskFlags};
use crate::room::{Format, LessonPlan, MINUTES};
use crate::rules::Rules;
use crate::text::{Language, say};

#[derive(Args)]
#[command(next_help_heading = "A lesson (--play practice)")]
pub struct LessonFlags {
    /// How long it lasts [default: 15]
    #[arg(long, value_name = "M", value_parser = value_parser!(u32).range(i64::from(*MINUTES.start())..=i64::from(*MINUTES.end())))]
    minutes: Option<u32>,
    #[command(flatten)]
    task: TaskFlags,
    /// Pupils say each step's result. The Journey, a placement and facts ask as they do at the table
    #[arg(long)]
    work_it_out: bool,
}

impl LessonFlags {
    pub fn plan(
        &self,
        format: Format,
        rules: &Rules,
        language: Language,
    ) -> Result<LessonPlan, Failure> {
        let task = self.task.task(rules, language)?;
        let is_used = self.minutes.is_some() || task.is_some() || self.work_it_out;
        if is_used && format != Format::Practice {
            return Err(Failure::Because(say!(language, "lesson-flags-need-practice")));
        }
        let usual = LessonPlan::default();
        let (task, minutes) = (task.unwrap_or(usual.task), self.minutes.unwrap_or(usual.minutes));
        Ok(LessonPlan { task, minutes, work_it_out: self.work_it_out, ..usual })
    }
}
