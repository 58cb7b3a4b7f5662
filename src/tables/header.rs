//! Decides which line above the data, if any, names the columns.

use super::cells::{self, SEPARATORS, is_number};
use super::names::{ColumnMeaning, is_of_cards, meaning, plain};
use super::request::USUAL_CARDS;
use super::titles::comment;

pub struct HeaderRow {
    /// Which of the titles it is.
    pub title: usize,
    pub separator: char,
    pub names: Vec<String>,
}

/// A title and the first row of data, cut at the same separator.
struct PossibleHeader<'a> {
    header: HeaderRow,
    row: Vec<String>,
    is_comment: bool,
    /// The columns that the user named.
    asked: &'a [String],
}

/// The likeliest header: the one with most names that were asked for or are known, then the nearest.
pub fn find(titles: &[&str], row: &str, asked: &[String]) -> Option<HeaderRow> {
    let candidate = |separator: char, title: usize| {
        // A `#` may be the name of the first column, or stand before the names.
        let commented =
            comment(titles[title]).filter(|rest| !rest.starts_with(separator) || separator == ' ');
        let cut = |line: &str| cells::split(line.trim_end_matches(' '), separator);
        let header = HeaderRow { title, separator, names: cut(commented.unwrap_or(titles[title])) };
        PossibleHeader { header, row: cut(row), is_comment: commented.is_some(), asked }
    };
    // The last of equals wins, so the surest separator comes last.
    let separators = SEPARATORS.into_iter().rev();
    let pairs = separators.flat_map(|separator| (0..titles.len()).map(move |at| (separator, at)));
    pairs
        .map(|(separator, title)| candidate(separator, title))
        .filter(PossibleHeader::is_header)
        .max_by_key(|line| (line.asked_for(), line.known(), line.lines_up(), line.header.title))
        .map(|best| best.header)
}

impl PossibleHeader<'_> {
    fn count(&self, test: impl Fn(&str) -> bool) -> usize {
        self.header.names.iter().filter(|name| test(name)).count()
    }

    fn asked_for(&self) -> usize {
        let asked = || self.asked.iter().flat_map(|list| list.split(',').chain([list.as_str()]));
        self.count(|name| {
            name.parse::<usize>().is_err() && asked().any(|asked| plain(asked) == plain(name))
        })
    }

    fn known(&self) -> usize {
        self.count(|name| meaning(name).is_some())
    }

    fn lines_up(&self) -> bool {
        self.header.names.len() == self.row.len()
    }

    fn is_header(&self) -> bool {
        let (names, cells) = (self.header.names.len(), filled(&self.row));
        let is_spaced = self.header.separator == ' ';
        if self.asked_for() > 0 {
            return self.lines_up() || !(is_spaced || self.is_comment);
        }
        if is_spaced {
            // Any title has spaces, so these names matter only if they warn of more than cards.
            let has = |wanted| self.count(|name| meaning(name) == Some(wanted)) > 0;
            let warns = has(ColumnMeaning::Other) || has(ColumnMeaning::Target);
            let is_wordy = self.known() < names;
            let is_wide = cells > USUAL_CARDS;
            let fits = match (self.lines_up(), is_wordy) {
                (true, false) => true,
                (true, true) => is_wide && !self.is_comment && self.count(is_number) == 0,
                (false, false) => names > 1 && (is_wide || has(ColumnMeaning::Target)),
                (false, true) => false,
            };
            return warns && fits;
        }
        if self.is_comment {
            return self.lines_up() && self.known() > 1;
        }
        let names_cards = self.count(is_of_cards) > 0;
        // A spreadsheet pads `Class 4B,Week 3` to the width of the four cards below it.
        let fewest_names = if cells == USUAL_CARDS && !names_cards { 3 } else { 2 };
        self.row.len() > 1
            && filled(&self.header.names) >= fewest_names
            && (self.known() > 1 || names >= cells)
    }
}

fn filled(cells: &[String]) -> usize {
    cells.iter().filter(|cell| !cell.is_empty()).count()
}
