//! What kind of rows a file has, which its first rows settle.

use super::entry::Exercise;
use super::objects::{self, Objects, is_object};
use super::problem::FileProblem;
use super::request::FileRequest;
use super::row::RowCells;
use super::table::TextTable;
use super::{loose, row_numbers};

pub enum Arrangement {
    /// No data yet: these are the numbered lines so far.
    Titles(Vec<(usize, String)>),
    Table(TextTable),
    Objects(Objects),
    Loose,
}

impl Arrangement {
    /// `titles` are the lines above the data, and `rows` its first few: at least one.
    pub fn of(titles: &[&str], rows: &[&str], request: &FileRequest) -> Result<Self, FileProblem> {
        if is_object(rows[0]) {
            return Ok(Objects::find(rows, request)?.map_or(Self::Loose, Self::Objects));
        }
        match TextTable::find(titles, rows, request)? {
            Some(table) => Ok(Self::Table(table)),
            None => row_numbers::refuse(rows, request).map(|()| Self::Loose),
        }
    }

    /// Which of the titles is the header.
    pub fn header_title(&self) -> Option<usize> {
        if let Self::Table(table) = self { table.header_title() } else { None }
    }

    /// What the user should know about the choice of columns.
    pub fn doubts(&self) -> &[FileProblem] {
        match self {
            Self::Table(table) => &table.choice.doubts,
            Self::Objects(objects) => &objects.choice.doubts,
            Self::Titles(_) | Self::Loose => &[],
        }
    }

    pub fn unread_row(&self, row: &str) -> RowCells {
        match self {
            Self::Table(table) => table.unread_row(row),
            _ if is_object(row) => objects::unread_row(row),
            _ => loose::unread_row(row),
        }
    }

    pub fn read(&self, row: &str, request: &FileRequest) -> Result<Exercise, FileProblem> {
        match self {
            Self::Table(table) => table.read(row, request.wanted),
            Self::Objects(objects) if is_object(row) => objects.read(row, request),
            _ if is_object(row) => Objects::read_alone(row, request),
            _ => loose::read(row, request.wanted),
        }
    }
}
