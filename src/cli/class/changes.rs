//! The `class` commands that change the register or its sets. Each says in one line what it did.

use std::path::PathBuf;

use clap::Subcommand;
use jiff::Timestamp;

use crate::cli::output::{ExitStatus, Failure, OrExplain, done, tell};
use crate::cli::{common::Common, data, printing::failure};
use crate::school::{Promotion, Register, WhoError, seating, sets, start_new_year};
use crate::store::{Deleted, Preference, Pupil, Store};
use crate::text::{Language, say};
use crate::worksheet::PaperSize;

#[derive(Subcommand)]
pub enum RegisterChange {
    /// Move pupils to another class, with their records
    Move {
        /// A namesake is named with a number or a class, as in 'Amy (12)'
        #[arg(required = true, value_name = "NAME")]
        names: Vec<String>,
        #[arg(long, value_name = "CLASS")]
        to: String,
    },
    /// Put pupils into a group
    Regroup {
        #[arg(required = true, value_name = "NAME")]
        names: Vec<String>,
        /// With '', they are in none
        #[arg(long, value_name = "GROUP")]
        to: String,
    },
    /// Make one record of two that are the same child's
    Merge {
        /// The record that goes
        name: String,
        /// The record that stays, and gets its hands and marks
        #[arg(long, value_name = "NAME")]
        into: String,
    },
    /// Roll classes over to a new year, all at once. Those that are not named stay as they are
    NewYear {
        /// A class and its next name, such as 4B=5B
        #[arg(value_name = "CLASS=NAME", value_parser = next_name, required_unless_present = "leaving")]
        promotions: Vec<(String, String)>,
        /// A class that leaves the school. Its pupils keep their profiles
        #[arg(long, value_name = "CLASS")]
        leaving: Vec<String>,
    },
    /// Give a class another name
    Rename { class: String, new_name: String },
    /// Delete a class. Its pupils keep their profiles
    Disband { class: String },
    /// Take a pupil out of their class. They keep their profile
    Remove { name: String },
    /// Save one sheet of a kept set for a late joiner, or a pupil's own sheet again
    AddSheet {
        set: String,
        name: String,
        /// The PDF to write
        #[arg(short, long, value_name = "FILE.pdf")]
        output: PathBuf,
        /// The size of the pages
        #[arg(long, value_enum, default_value_t, ignore_case = true)]
        paper: PaperSize,
        /// Replace the PDF if it is there already
        #[arg(long)]
        force: bool,
    },
    /// Delete a set of sheets, with its marks
    DeleteSet { set: String },
    /// Take back the last change to the register, or the deleting of a set
    Undo,
    /// Delete a profile. It can be restored for 30 days, and is then erased
    Delete { name: String },
    /// Bring back a profile that was deleted in the last 30 days
    Restore { name: String },
    /// Erase a profile now and for good, from sheets, rooms and backups too. This cannot be undone
    Erase { name: String },
    /// Remove the teacher's PIN
    ClearPin,
}

fn next_name(text: &str) -> Result<(String, String), &'static str> {
    let (class, name) =
        text.split_once('=').ok_or("write the class, = and its next name, such as 4B=5B")?;
    Ok((class.into(), name.into()))
}

struct Registrar<'a> {
    store: &'a mut Store,
    register: Register,
    language: Language,
}

impl RegisterChange {
    pub fn run(self, common: &Common) -> Result<ExitStatus, Failure> {
        let language = common.language();
        let store = &mut data::open_to_change(common)?;
        let deed = Registrar { register: Register::read(store), store, language }.make(self);
        data::vouch_for_saving(store, language)?;
        done(&deed?)
    }
}

impl Registrar<'_> {
    fn make(&mut self, change: RegisterChange) -> Result<String, Failure> {
        let language = self.language;
        Ok(match change {
            RegisterChange::Move { names, to } => {
                let pupils = self.pupils(&names)?;
                let class = data::class_named(self.store, &to, language)?;
                seating::move_to(self.store, &pupils, &class);
                say!(language, "register-moved", who = names.join(", "), class = class.name)
            }
            RegisterChange::Regroup { names, to } => {
                let pupils = self.pupils(&names)?;
                if let Some(pupil) = pupils.iter().find(|pupil| !pupil.is_in_a_class()) {
                    let cause = say!(language, "register-in-no-class", name = &pupil.profile.name);
                    return Err(Failure::Because(cause));
                }
                seating::regroup(self.store, &pupils, &to).or_explain(language)?;
                say!(language, "register-regrouped", who = names.join(", "))
            }
            RegisterChange::Merge { name, into } => {
                let kept = self.pupil(&into)?;
                let other = self.pupil(&name)?;
                if kept == other {
                    return Err(Failure::Because(say!(language, "register-merge-itself")));
                }
                seating::merge(self.store, &kept, &other);
                say!(language, "register-merged", other = name, kept = kept.profile.name)
            }
            RegisterChange::NewYear { promotions, leaving } => {
                self.new_year(promotions, leaving)?
            }
            RegisterChange::Rename { class, new_name } => {
                let class = data::class_named(self.store, &class, language)?;
                let renamed =
                    seating::rename_class(self.store, &class, &new_name).or_explain(language)?;
                say!(language, "class-renamed", name = renamed.name)
            }
            RegisterChange::Disband { class } => {
                let class = data::class_named(self.store, &class, language)?;
                seating::disband(self.store, &class);
                say!(language, "class-disbanded", name = class.name)
            }
            RegisterChange::Remove { name } => {
                let pupils = self.pupils(&[name])?;
                seating::remove(self.store, &pupils);
                say!(language, "class-removed", name = pupils[0].profile.name.as_str())
            }
            RegisterChange::AddSheet { set, name, output, paper, force } => {
                let set = data::set_named(self.store, &set, language)?;
                let pupil = self.pupil(&name)?;
                let missing =
                    || Failure::Because(say!(language, "marking-no-such-sheet", sheet = &set));
                let late = sets::late_sheet(self.store, &set, &pupil, paper, language)
                    .ok_or_else(missing)?;
                late.print(&output, force).map_err(|error| failure(error, language))?;
                late.keep(self.store);
                let file = output.display().to_string();
                let (code, name) = (late.sheet.code, pupil.profile.name);
                say!(language, "sets-sheet-saved", code = code, name = name, file = file)
            }
            RegisterChange::DeleteSet { set } => {
                let set = data::set_named(self.store, &set, language)?;
                sets::delete(self.store, &set);
                say!(language, "sets-deleted", set = set)
            }
            RegisterChange::Undo => {
                let nothing = || Failure::Because(say!(language, "register-nothing-to-undo"));
                let deed = seating::last_deed(self.store, language).ok_or_else(nothing)?;
                self.store.undo();
                say!(language, "register-undone", deed = deed)
            }
            RegisterChange::Delete { name } => {
                let profile = self.pupil(&name)?.profile;
                self.store.delete_profile(&profile);
                say!(language, "class-deleted", name = profile.name)
            }
            RegisterChange::Restore { name } => self.restore(&name)?,
            RegisterChange::Erase { name } => self.erase(&name)?,
            RegisterChange::ClearPin => {
                self.store.prefer(Preference::Pin, None);
                say!(language, "pin-cleared")
            }
        })
    }

    fn pupil(&self, name: &str) -> Result<Pupil, Failure> {
        self.register.the_one_called(name).cloned().or_explain(self.language)
    }

    fn pupils(&self, names: &[String]) -> Result<Vec<Pupil>, Failure> {
        let mut pupils = Vec::new();
        for name in names {
            let pupil = self.pupil(name)?;
            if !pupils.contains(&pupil) {
                pupils.push(pupil);
            }
        }
        Ok(pupils)
    }

    fn deleted(&mut self) -> Vec<Pupil> {
        self.store.deleted_profiles(Timestamp::now()).iter().map(Deleted::as_pupil).collect()
    }

    fn new_year(
        &mut self,
        promoted: Vec<(String, String)>,
        leaving: Vec<String>,
    ) -> Result<String, Failure> {
        let promoted = promoted.into_iter().map(|(class, name)| (class, Some(name)));
        let mut promotions = Vec::new();
        for (class, next_name) in promoted.chain(leaving.into_iter().map(|class| (class, None))) {
            let class = data::class_named(self.store, &class, self.language)?;
            promotions.push(Promotion { class, next_name });
        }
        start_new_year(self.store, &promotions).or_explain(self.language)?;
        Ok(say!(self.language, "new-year-begun"))
    }

    fn restore(&mut self, name: &str) -> Result<String, Failure> {
        let language = self.language;
        let deleted = Register::of(self.deleted());
        let not_deleted = || Failure::Because(say!(language, "cli-not-deleted", name = name));
        let pupil = match deleted.the_one_called(name) {
            Err(WhoError::Nobody(..)) => return Err(not_deleted()),
            found => found.or_explain(language)?,
        };
        let profile = self.store.restore(&pupil.profile).ok_or_else(not_deleted)?;
        Ok(say!(language, "class-restored", name = profile.name))
    }

    /// The name may be a deleted profile's too.
    fn erase(&mut self, name: &str) -> Result<String, Failure> {
        for deleted in self.deleted() {
            if self.register.with_id(deleted.profile.id).is_none() {
                self.register.add(deleted);
            }
        }
        let language = self.language;
        let profile = self.pupil(name)?.profile;
        let unclean = self.store.erase(std::slice::from_ref(&profile));
        for path in &unclean {
            tell(&say!(language, "register-not-erased-from", file = path.display().to_string()));
        }
        if unclean.is_empty() {
            return Ok(say!(language, "register-erased", who = profile.name));
        }
        Err(Failure::Because(say!(language, "register-partly-erased", who = profile.name)))
    }
}
