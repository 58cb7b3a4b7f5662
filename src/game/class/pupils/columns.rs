//! The table's columns, and sorting by them.

use std::cmp::Ordering;

use bevy::prelude::*;

use crate::school::ReportRow;
use crate::store::folded;

#[derive(Clone, Copy, PartialEq)]
pub enum Column {
    Number,
    Name,
    Group,
    Level,
    Hands,
    NeedsWork,
    Marks,
}

/// Each with the id of its heading, and its width.
pub const COLUMNS: [(Column, &str, f32); 7] = [
    (Column::Number, "worksheet-number", 48.0),
    (Column::Name, "worksheet-name", 146.0),
    (Column::Group, "class-group", 62.0),
    (Column::Level, "class-level", 106.0),
    (Column::Hands, "class-hands", 206.0),
    (Column::NeedsWork, "class-needs-work", 226.0),
    (Column::Marks, "class-marks", 66.0),
];

/// The column, and whether it runs backwards. With none, the pupils are as they were listed.
#[derive(Resource, Default)]
pub struct Sorting(pub Option<(Column, bool)>);

impl Sorting {
    pub fn sort(&self, rows: &mut [ReportRow]) {
        match self.0 {
            Some((column, false)) => rows.sort_by(|one, other| column.compare(one, other)),
            Some((column, true)) => rows.sort_by(|one, other| column.compare(other, one)),
            None => {}
        }
    }
}

impl Column {
    /// Those who most need help come first, and those with nothing to show come last.
    fn compare(self, one: &ReportRow, other: &ReportRow) -> Ordering {
        let number = |row| self.number(row).unwrap_or(f64::INFINITY);
        number(one).total_cmp(&number(other)).then_with(|| self.text(one).cmp(&self.text(other)))
    }

    fn number(self, row: &ReportRow) -> Option<f64> {
        match self {
            Self::Number => row.pupil.seat.number.parse().ok(),
            Self::Name => None,
            Self::Group => row.pupil.seat.group.parse().ok(),
            Self::Level => {
                let within_level = row.share_alone().or(row.share_of_marks()).unwrap_or(0.5);
                Some(f64::from(row.level?.number()) + within_level / 2.0)
            }
            Self::Hands => row.share_alone(),
            Self::NeedsWork if row.seldom_alone => Some(f64::MIN),
            Self::NeedsWork => Some(-(row.weaknesses.len() as f64)),
            Self::Marks => row.share_of_marks(),
        }
    }

    fn text(self, row: &ReportRow) -> String {
        match self {
            Self::Number => row.pupil.seat.number.clone(),
            Self::Name => folded(&row.pupil.profile.name),
            Self::Group => folded(&row.pupil.seat.group),
            Self::Level | Self::Hands | Self::NeedsWork | Self::Marks => String::new(),
        }
    }
}
