//! The sheets that there are to mark, and which of them is open.

use bevy::prelude::*;

use crate::game::{menus::class::frame::Classroom, player::Player};
use crate::store::{KeptSheet, searchable};

/// Those of this class and those with no pupil, the latest set first.
#[derive(Resource, Default)]
pub struct Sheets(pub Vec<KeptSheet>);

#[derive(Resource, Default, PartialEq)]
pub struct Sought(pub String);

/// Which of the sheets is being marked.
#[derive(Resource, Default, PartialEq)]
pub struct Open(pub usize);

impl Sheets {
    pub fn found(&self, sought: &Sought) -> impl Iterator<Item = (usize, &KeptSheet)> {
        self.0.iter().enumerate().filter(|(_, it)| {
            [&it.code, &it.name, &it.title].iter().any(|it| searchable(it).contains(&sought.0))
        })
    }
}

pub fn read_sheets(
    mut commands: Commands,
    (player, room): (Res<Player>, Res<Classroom>),
    (before, open): (Res<Sheets>, Res<Open>),
) {
    let (mut sheets, all) = {
        let mut store = player.store();
        (store.sheets(), store.pupils(None))
    };
    let is_of_another_class = |id| {
        all.iter().any(|it| it.profile.id == id) && room.pupils.iter().all(|it| it.profile.id != id)
    };
    sheets.retain(|sheet| !sheet.profile.is_some_and(is_of_another_class));
    let is_same_pile = sheets.iter().map(|it| &it.code).eq(before.0.iter().map(|it| &it.code));
    commands.insert_resource(Open(if is_same_pile { open.0 } else { 0 }));
    commands.insert_resource(Sheets(sheets));
    commands.insert_resource(Sought::default());
}
