//! The sheets of the set that is being marked, and which of them is open.

use bevy::prelude::*;

use crate::game::{frame::Screen, navigation::Go, player::Player};
use crate::school::sets;
use crate::store::{KeptSheet, searchable};

pub fn plugin(app: &mut App) {
    app.init_resource::<Sheets>()
        .init_resource::<Sought>()
        .init_resource::<Open>()
        .add_observer(open_set);
}

#[derive(Resource, Default)]
pub struct Sheets(pub Vec<KeptSheet>);

#[derive(Resource, Default, PartialEq)]
pub struct Sought(pub String);

/// Which of the sheets is being marked.
#[derive(Resource, Default, PartialEq)]
pub struct Open(pub usize);

/// Opens the set of this sheet, at the sheet.
#[derive(Event, Clone)]
pub struct OpenSet(pub KeptSheet);

pub fn is_found(sheet: &KeptSheet, sought: &Sought) -> bool {
    [&sheet.code, &sheet.name].iter().any(|words| searchable(words).contains(&sought.0))
}

impl Sheets {
    pub fn found(&self, sought: &Sought) -> impl Iterator<Item = (usize, &KeptSheet)> {
        self.0.iter().enumerate().filter(|(_, sheet)| is_found(sheet, sought))
    }

    pub fn set(&self) -> &str {
        self.0.first().map_or("", KeptSheet::set)
    }
}

fn open_set(asked: On<OpenSet>, player: Res<Player>, mut commands: Commands) {
    let sheets = sets::sheets_in(&mut player.store(), asked.0.set());
    let open = sheets.iter().position(|sheet| sheet.code == asked.0.code);
    commands.insert_resource(Open(open.unwrap_or(0)));
    commands.insert_resource(Sheets(sheets));
    commands.trigger(Go::To(Screen::MarkSet));
}

/// Marks may have come from a table, and a sheet may have been added.
pub fn read_sheets(
    player: Res<Player>,
    mut sheets: ResMut<Sheets>,
    mut open: ResMut<Open>,
    mut commands: Commands,
) {
    sheets.0 = sets::sheets_in(&mut player.store(), sheets.set());
    open.0 = open.0.min(sheets.0.len().saturating_sub(1));
    commands.insert_resource(Sought::default());
}
