//! What was done in a lesson, and what to teach again. It rests on that lesson's hands alone.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{Classwork, Doing};
use crate::play::{Ending, Learner, Observation, Skill};
use crate::room::{Room, Seat, Setup};
use crate::school::ReportTable;
use crate::solver::Technique;
use crate::text::{Language, say};

/// It is printed by `room --format json`: a field keeps its name and meaning for good.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Summary {
    /// Those who were dealt a hand.
    pub pupils: Vec<PupilSummary>,
    pub absent: Vec<String>,
    /// The most widely shared first.
    pub reteach: Vec<Trouble>,
}

/// It is stored too.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PupilSummary {
    pub name: String,
    pub alone: u64,
    pub helped: u64,
    pub by_trying: u64,
    pub missed: u64,
    pub passed: u64,
    /// Stops of the Journey that were finished.
    pub stops: usize,
    /// What was hard for them.
    pub troubles: Vec<Skill>,
    /// If they needed the teacher then. No count shows the hand that the bell cut short.
    pub at_the_end: Option<Doing>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Trouble {
    pub skill: Skill,
    pub names: Vec<String>,
}

/// All that is kept of a lesson once it is over, beside the pupils' own records.
#[derive(Serialize, Deserialize)]
pub struct WriteUp {
    pub setup: Setup,
    /// Named as a room's are, since erasing a child looks for them there.
    seats: Vec<Attendance>,
}

#[derive(Serialize, Deserialize)]
struct Attendance {
    profile: Option<i64>,
    name: String,
    /// There is none for a pupil who was dealt no hand.
    work: Option<PupilSummary>,
}

impl PupilSummary {
    fn of(name: &str, work: &Classwork) -> Self {
        let endings = work.endings();
        let [alone, helped, by_trying, missed, passed] = Ending::ALL.map(|kind| endings.of(kind));
        let doing = work.latest.as_ref().map(|latest| Doing::of(work, &latest.pulse));
        let stops = work.journal.stars.values().filter(|&&stars| stars > 0).count();
        Self {
            name: name.into(),
            alone,
            helped,
            by_trying,
            missed,
            passed,
            stops,
            troubles: troubles(work),
            at_the_end: doing.filter(|doing| doing.needs_the_teacher()),
        }
    }

    pub fn troubles_in_words(&self, language: Language) -> String {
        let at_the_end = self
            .at_the_end
            .map(|doing| say!(language, "lesson-at-the-end", doing = doing.title(language)));
        let skills = self.troubles.iter().map(|skill| skill.title(language));
        Vec::from_iter(at_the_end.into_iter().chain(skills)).join(&say!(language, "list-comma"))
    }

    /// As in [`Ending::ALL`].
    pub fn endings(&self) -> [u64; Ending::ALL.len()] {
        [self.alone, self.helped, self.by_trying, self.missed, self.passed]
    }
}

/// Whatever was missed in half its tries or more. One hand says too little of an idea.
fn troubles(work: &Classwork) -> Vec<Skill> {
    let observations = work.records().iter().map(Observation::of_record).collect();
    let learner = Learner::new(observations, Timestamp::now());
    let ideas = Technique::ALL.into_iter().map(|idea| (Skill::Idea(idea), 2));
    let facts = learner.facts().map(|fact| (Skill::Fact(fact), 1));
    let went_wrong = |&(skill, fewest_misses): &(Skill, u32)| {
        let belief = learner.belief(skill);
        belief.misses >= fewest_misses && belief.share_right() <= 0.5
    };
    ideas.chain(facts).filter(went_wrong).map(|(skill, _)| skill).collect()
}

impl Summary {
    pub fn table(&self) -> ReportTable {
        const COLUMNS: &[&str] = &[
            "name",
            "alone",
            "helped",
            "by_trying",
            "missed",
            "passed",
            "stops",
            "troubles",
            "at_the_end",
        ];
        let row = |pupil: &PupilSummary| {
            let mut row = vec![json!(pupil.name)];
            row.extend(pupil.endings().map(|count| json!(count)));
            row.extend([json!(pupil.stops), json!(pupil.troubles), json!(pupil.at_the_end)]);
            row
        };
        ReportTable { columns: COLUMNS, rows: self.pupils.iter().map(row).collect() }
    }
}

impl Room {
    pub fn summary(&self) -> Summary {
        self.write_up().summary()
    }

    pub(in crate::room) fn write_up(&self) -> WriteUp {
        let attendance = |(profile, name, seat): (_, &String, Option<&Seat>)| {
            let work = seat.map(|seat| &seat.classwork).filter(|work| !work.is_blank());
            let work = work.map(|work| PupilSummary::of(name, work));
            Attendance { profile, name: name.clone(), work }
        };
        WriteUp { setup: self.setup.clone(), seats: self.everyone().map(attendance).collect() }
    }
}

impl WriteUp {
    pub fn is_blank(&self) -> bool {
        self.seats.iter().all(|seat| seat.work.is_none())
    }

    pub fn summary(&self) -> Summary {
        let pupils = Vec::from_iter(self.seats.iter().filter_map(|seat| seat.work.clone()));
        let absent = self.seats.iter().filter(|seat| seat.work.is_none());
        let absent = absent.map(|seat| seat.name.clone()).collect();
        let mut shared = BTreeMap::<Skill, Vec<String>>::new();
        for pupil in &pupils {
            for &skill in &pupil.troubles {
                shared.entry(skill).or_default().push(pupil.name.clone());
            }
        }
        let mut reteach =
            Vec::from_iter(shared.into_iter().map(|(skill, names)| Trouble { skill, names }));
        reteach.retain(|trouble| trouble.names.len() > 1);
        reteach.sort_by_key(|trouble| Reverse(trouble.names.len()));
        Summary { pupils, absent, reteach }
    }
}
