//! Cuts a JSON array, or a run of objects that each take several lines, into items as they arrive.

use std::io;
use std::mem;

use serde_json::Value;

use super::cells;
use super::lines::{LONGEST_LINE, NumberedLine};
use super::problem::FileProblem;
use super::row::text_of;
use super::spreadsheet::BYTE_ORDER_MARK;
use super::text::TextStream;

const FENCE: &str = "```";
const REMARKS: [&str; 3] = [FENCE, "//", "#"];

/// Past the comments and the Markdown fence that may stand above JSON.
pub fn past_remarks(head: &str) -> &str {
    let mut rest = head.trim_ascii_start();
    while REMARKS.iter().any(|mark| rest.starts_with(mark))
        && let Some(end) = rest.find('\n')
    {
        rest = rest[end..].trim_ascii_start();
    }
    rest
}

pub fn is_enough_to_tell(head: &str) -> bool {
    !matches!(head.trim_ascii(), "" | "[" | "{")
}

/// How many brackets are round each item. `None` for a file of lines, such as `[3, 3, 8, 8]`.
pub fn depth_of_items(head: &str) -> Option<usize> {
    let head = past_remarks(head);
    if let Some(rest) = head.strip_prefix('{') {
        return rest.trim_start_matches(' ').starts_with(['\n', '\r']).then_some(0);
    }
    let first = head.strip_prefix('[')?.trim_start();
    let first_string = first.strip_prefix('"').and_then(|rest| rest.split('"').next());
    let is_text = first_string.is_some_and(|text| !cells::is_one_card(text));
    let is_nested =
        first.starts_with(['[', '{']) && !cells::is_answer(first.split([',', ':']).next()?);
    // A whole list on the first line, and another below it, are rows.
    let mut lines = head.lines().map(str::trim);
    let is_whole = lines.next().is_some_and(|line| serde_json::from_str::<Value>(line).is_ok());
    let are_rows = is_whole && lines.next().is_some_and(|line| line.starts_with('['));
    (is_text || is_nested).then_some(usize::from(!are_rows))
}

pub struct Items {
    pub text: TextStream,
    depth_of_items: usize,
    depth: usize,
    in_string: bool,
    after_backslash: bool,
    /// No more than one byte past the limit.
    unfinished: Vec<u8>,
    count: usize,
}

impl Items {
    pub fn new(text: TextStream, depth_of_items: usize) -> Self {
        Self {
            text,
            depth_of_items,
            depth: 0,
            in_string: false,
            after_backslash: false,
            unfinished: Vec::new(),
            count: 0,
        }
    }

    pub fn read(&mut self) -> io::Result<(Vec<NumberedLine>, usize)> {
        let (piece, count) = self.text.read()?;
        let mut lines: Vec<NumberedLine> =
            piece.bytes().filter_map(|byte| self.take(byte)).collect();
        if count == 0 && (self.depth > 0 || self.in_string) {
            lines.push(NumberedLine { number: self.count + 1, text: Err(FileProblem::CutShort) });
        } else if count == 0 {
            lines.extend(self.finish());
        }
        Ok((lines, count))
    }

    /// The item that `byte` ends, if it ends one.
    fn take(&mut self, byte: u8) -> Option<NumberedLine> {
        let is_between_items = self.depth <= self.depth_of_items;
        match byte {
            _ if self.in_string => {
                let is_escaped = mem::take(&mut self.after_backslash);
                self.after_backslash = byte == b'\\' && !is_escaped;
                self.in_string = byte != b'"' || is_escaped;
            }
            b',' | b'\n' if is_between_items => return self.finish(),
            b'[' if self.depth < self.depth_of_items => {
                self.depth += 1;
                return self.finish();
            }
            b']' if is_between_items => {
                self.depth = 0;
                return self.finish();
            }
            b'"' => self.in_string = true,
            b'[' | b'{' => self.depth += 1,
            b']' | b'}' if !is_between_items => self.depth -= 1,
            _ => {}
        }
        if self.unfinished.len() <= LONGEST_LINE {
            self.unfinished.push(byte);
        }
        let closes_item = !is_between_items && self.depth == self.depth_of_items;
        if closes_item { self.finish() } else { None }
    }

    fn finish(&mut self) -> Option<NumberedLine> {
        let bytes = mem::take(&mut self.unfinished);
        let json = String::from_utf8_lossy(&bytes);
        // Files that were joined have a mark each.
        let json = json.trim_start_matches(BYTE_ORDER_MARK).trim_ascii();
        if json.is_empty() || json == FENCE {
            return None;
        }
        self.count += 1;
        let text = if bytes.len() > LONGEST_LINE {
            Err(FileProblem::TooLong)
        } else {
            self.text.vouch_for(json).and_then(|()| as_line(json))
        };
        Some(NumberedLine { number: self.count, text })
    }
}

/// An object stays JSON, and a list becomes a row of cells.
fn as_line(json: &str) -> Result<String, FileProblem> {
    if json.starts_with('{') {
        return Ok(json.to_owned());
    }
    Ok(match serde_json::from_str(json)? {
        Value::Array(values) => cells::joined(values.iter().map(text_of)),
        Value::String(text) => text,
        other => other.to_string(),
    })
}
