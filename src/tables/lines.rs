//! Cuts text into numbered lines at LF, CRLF or CR, holding no more than one line's limit.

use std::io;
use std::mem;

use super::cells::without_exponents;
use super::problem::FileProblem;
use super::text::TextStream;

pub const LONGEST_LINE: usize = 64 * 1024;

/// Byte-order marks of joined files, zero-width signs from the web, and DOS's end of file.
const INVISIBLE: [char; 6] = ['\u{FEFF}', '\u{200B}', '\u{200E}', '\u{200F}', '\u{2060}', '\u{1A}'];

pub struct NumberedLine {
    pub number: usize,
    pub text: Result<String, FileProblem>,
}

pub struct Lines {
    pub text: TextStream,
    unfinished: Vec<u8>,
    number: usize,
    is_too_long: bool,
    after_carriage_return: bool,
}

impl Lines {
    pub fn new(text: TextStream) -> Self {
        Self {
            text,
            unfinished: Vec::new(),
            number: 1,
            is_too_long: false,
            after_carriage_return: false,
        }
    }

    /// The lines that one read completes, and how many bytes of the file it took: 0 at the end.
    pub fn read(&mut self) -> io::Result<(Vec<NumberedLine>, usize)> {
        let (piece, count) = self.text.read()?;
        let mut lines = Vec::new();
        for byte in piece.bytes() {
            let follows_carriage_return =
                mem::replace(&mut self.after_carriage_return, byte == b'\r');
            match byte {
                b'\n' if follows_carriage_return => {}
                b'\n' | b'\r' => lines.extend(self.finish_line()),
                _ if self.is_too_long => {}
                _ if self.unfinished.len() < LONGEST_LINE => self.unfinished.push(byte),
                _ => {
                    self.is_too_long = true;
                    lines.push(NumberedLine {
                        number: self.number,
                        text: Err(FileProblem::TooLong),
                    });
                }
            }
        }
        if count == 0 {
            lines.extend(self.finish_line());
        }
        Ok((lines, count))
    }

    /// `None` for a line that was refused when it passed the limit.
    fn finish_line(&mut self) -> Option<NumberedLine> {
        let line = (!mem::take(&mut self.is_too_long)).then(|| {
            let mut text = String::from_utf8_lossy(&self.unfinished).into_owned();
            if !text.bytes().all(|byte| (b' '..=b'~').contains(&byte)) {
                text.retain(|sign| !INVISIBLE.contains(&sign));
            }
            let text = self.text.vouch_for(&text).map(|()| without_exponents(text));
            NumberedLine { number: self.number, text }
        });
        self.unfinished.clear();
        self.number += 1;
        line
    }
}
