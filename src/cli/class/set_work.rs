//! `class set-work`: a task with a date, for a class, a group or a pupil.

use clap::{Args, value_parser};
use jiff::civil::Date;

use crate::cli::output::{ExitStatus, Failure, OrExplain, done};
use crate::cli::{common::Common, data, task_flags::TaskFlags};
use crate::play::Now;
use crate::school::{Register, set_work};
use crate::store::{Assignment, SetWork};
use crate::text::say;

#[derive(Args)]
pub struct SetWorkFlags {
    #[arg(long, value_name = "NAME")]
    class: String,
    /// Only this group of it
    #[arg(long, value_name = "NAME")]
    group: Option<String>,
    /// Only this pupil
    #[arg(long, value_name = "NAME", conflicts_with = "group")]
    pupil: Option<String>,
    /// Such as 2027-01-15
    #[arg(long, value_name = "DATE")]
    due: Date,
    #[command(flatten)]
    task: TaskFlags,
    /// How many to solve
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u16).range(1..=100))]
    hands: u16,
    /// On paper: each pupil's sheet of this set
    #[arg(long, value_name = "CODE", conflicts_with_all = ["TaskFlags", "hands"])]
    sheets: Option<String>,
}

impl SetWorkFlags {
    pub fn run(self, common: &Common) -> Result<ExitStatus, Failure> {
        let (language, now) = (common.language(), Now::of_system());
        if self.due < now.today {
            return Err(Failure::Because(say!(language, "work-date-is-past")));
        }
        let store = &mut data::open_to_change(common)?;
        let class = data::class_named(store, &self.class, language)?;
        let register = Register::of(store.pupils(Some(&class.name)));
        let pupils = match (&self.pupil, &self.group) {
            (Some(name), _) => vec![register.the_one_called(name).or_explain(language)?.clone()],
            (None, group) => set_work::in_group(register.all(), group.as_deref()),
        };
        let assignment = match &self.sheets {
            Some(code) => Assignment::Paper { set: data::set_named(store, code, language)? },
            None => {
                let task = self.task.task(&class.rules, language)?.unwrap_or_default();
                Assignment::on_screen(task, self.hands.into())
            }
        };
        let work = SetWork { at: now.at, due: self.due, assignment };
        let outcome = set_work::give(store, work, &pupils, language).map_err(Failure::Because)?;
        data::vouch_for_saving(store, language)?;
        done(&outcome)
    }
}
