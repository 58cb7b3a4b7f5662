//! Who is listed on the Register tab, and who is ticked.

use std::collections::HashSet;

use bevy::prelude::*;

use crate::game::class::frame::Classroom;
use crate::school::Register;
use crate::store::Pupil;

/// Of those in no class, the latest to be made.
const MOST_OTHERS: usize = 400;

#[derive(Resource, Default)]
pub struct Desk {
    pub register: Register,
    /// Profiles' ids. They may be of both lists, for merging.
    pub ticked: HashSet<i64>,
    /// The list is of those in no class.
    pub shows_others: bool,
}

impl Desk {
    pub fn ticked(&self) -> Vec<Pupil> {
        let ticked =
            self.register.all().iter().filter(|pupil| self.ticked.contains(&pupil.profile.id));
        ticked.cloned().collect()
    }

    pub fn others(&self) -> Vec<&Pupil> {
        let others = self.register.all().iter().filter(|pupil| !pupil.is_in_a_class());
        others.rev().take(MOST_OTHERS).collect()
    }

    pub fn listed<'a>(&'a self, room: &'a Classroom) -> Vec<&'a Pupil> {
        if self.shows_others { self.others() } else { room.pupils.iter().collect() }
    }

    pub fn has_ticked_all(&self, room: &Classroom) -> bool {
        let listed = self.listed(room);
        !listed.is_empty() && listed.iter().all(|pupil| self.ticked.contains(&pupil.profile.id))
    }
}
