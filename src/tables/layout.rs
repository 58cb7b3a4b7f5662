//! What kind of rows a file has, which its first rows settle.

use super::entry::Question;
use super::objects::{self, Objects, is_object};
use super::problem::Problem;
use super::request::Request;
use super::row::Row;
use super::table::Table;
use super::{loose, row_numbers};

pub enum Layout {
    /// No data yet: these are the numbered lines so far.
    Titles(Vec<(usize, String)>),
    Table(Table),
    Objects(Objects),
    Loose,
}

impl Layout {
    /// `titles` are the lines above the data, and `rows` its first few: at least one.
    pub fn of(titles: &[&str], rows: &[&str], request: &Request) -> Result<Self, Problem> {
        if is_object(rows[0]) {
            return Ok(Objects::find(rows, request)?.map_or(Self::Loose, Self::Objects));
        }
        match Table::find(titles, rows, request)? {
            Some(table) => Ok(Self::Table(table)),
            None => row_numbers::refuse(rows, request).map(|()| Self::Loose),
        }
    }

    /// Which of the titles is the header.
    pub fn header_title(&self) -> Option<usize> {
        if let Self::Table(table) = self { table.header_title() } else { None }
    }

    /// What the user should know about the choice of columns.
    pub fn doubts(&self) -> &[Problem] {
        match self {
            Self::Table(table) => table.doubts(),
            Self::Objects(objects) => objects.doubts(),
            Self::Titles(_) | Self::Loose => &[],
        }
    }

    pub fn unread_row(&self, row: &str) -> Row {
        match self {
            Self::Table(table) => table.unread_row(row),
            _ if is_object(row) => objects::unread_row(row),
            _ => loose::unread_row(row),
        }
    }

    pub fn read(&self, row: &str, request: &Request) -> Result<Question, Problem> {
        match self {
            Self::Table(table) => table.read(row, request.wanted),
            Self::Objects(objects) if is_object(row) => objects.read(row, request),
            _ if is_object(row) => Objects::read_alone(row, request),
            _ => loose::read(row, request.wanted),
        }
    }
}
