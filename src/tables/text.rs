//! A file or a pipe as text, decoded as it arrives.
//!
//! ASCII reads the same in every encoding that can be guessed, so the guess waits for other bytes.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};
use std::mem;

use encoding_rs::{Decoder, Encoding};

use super::encoding;
use super::problem::FileProblem;
use crate::text::Language;

const BYTES_IN_A_READ: usize = 256 * 1024;
const BYTES_IN_A_PIECE: usize = 16 * 1024;
/// The detector is slow, and this much text beyond ASCII has long since shown its encoding.
const MOST_BYTES_TO_GUESS_BY: u64 = 1024 * 1024;

/// Bytes that have been read and not yet used, and where more come from.
pub struct Bytes {
    source: Box<dyn Read>,
    /// The source again, where it is a file on a disk, which can be read ahead without waiting.
    file: Option<File>,
    waiting: Vec<u8>,
    has_ended: bool,
}

impl From<Box<dyn Read>> for Bytes {
    fn from(source: Box<dyn Read>) -> Self {
        Self { source, file: None, waiting: Vec::new(), has_ended: false }
    }
}

impl Bytes {
    pub fn of_file(file: File) -> io::Result<Self> {
        let again = if file.metadata()?.is_file() { Some(file.try_clone()?) } else { None };
        Ok(Self { source: Box::new(file), file: again, waiting: Vec::new(), has_ended: false })
    }

    /// Waits for no more than it needs, since the rest of a pipe may be slow to come.
    pub fn peek(&mut self, is_enough: impl Fn(&[u8]) -> bool) -> io::Result<&[u8]> {
        while !self.has_ended && self.waiting.len() < BYTES_IN_A_READ && !is_enough(&self.waiting) {
            let mut more = vec![0; BYTES_IN_A_READ];
            let count = self.source.read(&mut more)?;
            self.waiting.extend_from_slice(&more[..count]);
            self.has_ended = count == 0;
        }
        Ok(&self.waiting)
    }

    pub fn into_reader(self) -> impl Read {
        io::Cursor::new(self.waiting).chain(self.source)
    }

    /// What to guess the encoding by: all the rest of a file, or what has come of a pipe.
    fn rest_beyond_ascii(&mut self) -> io::Result<Vec<u8>> {
        self.peek(has_a_whole_line_beyond_ascii)?;
        let Some(mut file) = self.file.as_ref() else {
            return lines_beyond_ascii(&self.waiting[..], self.has_ended);
        };
        let position = file.stream_position()?;
        let lines = lines_beyond_ascii(self.waiting.as_slice().chain(file), true)?;
        file.seek(SeekFrom::Start(position))?;
        Ok(lines)
    }
}

pub struct TextStream {
    bytes: Bytes,
    /// `None` while all has been ASCII.
    decoder: Option<Decoder>,
    is_guessed: bool,
    language: Language,
    has_errors: bool,
    is_finished: bool,
    ready: String,
    /// How many bytes of the file `ready` stands for.
    ready_bytes: usize,
}

impl TextStream {
    /// The start of the file must have been peeked at.
    pub fn open(
        bytes: Bytes,
        chosen: Option<&'static Encoding>,
        language: Language,
    ) -> Result<Self, FileProblem> {
        let known = encoding::known(&bytes.waiting, chosen)?;
        Ok(Self {
            bytes,
            decoder: known.map(Encoding::new_decoder_with_bom_removal),
            is_guessed: known.is_none(),
            language,
            has_errors: false,
            is_finished: false,
            ready: String::new(),
            ready_bytes: 0,
        })
    }

    /// The encoding that has been guessed, unless it is Unicode.
    pub fn guessed_encoding(&self) -> Option<&'static Encoding> {
        let encoding = self.decoder.as_ref()?.encoding();
        (self.is_guessed && !encoding::is_unicode(encoding)).then_some(encoding)
    }

    /// Refuses a part of this text whose bytes meant nothing in its encoding.
    pub fn vouch_for(&self, part: &str) -> Result<(), FileProblem> {
        match &self.decoder {
            Some(decoder) if self.has_errors && part.contains(char::REPLACEMENT_CHARACTER) => {
                Err(FileProblem::NotInEncoding(decoder.encoding()))
            }
            _ => Ok(()),
        }
    }

    /// The start of what [`Self::read`] will give.
    pub fn peek(&mut self, is_enough: impl Fn(&str) -> bool) -> io::Result<&str> {
        while !self.is_finished && self.ready.len() < BYTES_IN_A_PIECE && !is_enough(&self.ready) {
            self.decode_a_piece()?;
        }
        Ok(&self.ready)
    }

    /// Passes over this much of what was peeked at.
    pub fn skip(&mut self, length: usize) {
        self.ready.drain(..length);
    }

    /// The next piece, which is empty only at the end, and its share of the file in bytes.
    pub fn read(&mut self) -> io::Result<(String, usize)> {
        self.peek(|text| !text.is_empty())?;
        let text = mem::take(&mut self.ready);
        let bytes = mem::take(&mut self.ready_bytes);
        // A share of 0 means the end.
        let share = if text.is_empty() { 0 } else { bytes.max(1) };
        Ok((text, share))
    }

    fn decode_a_piece(&mut self) -> io::Result<()> {
        let is_ascii = self.bytes.peek(|bytes| !bytes.is_empty())?.is_ascii();
        if self.decoder.is_none() && !is_ascii {
            let rest = self.bytes.rest_beyond_ascii()?;
            let guess = encoding::guess(&rest, self.language.region());
            self.decoder = Some(guess.new_decoder_without_bom_handling());
        }
        let piece = &self.bytes.waiting[..self.bytes.waiting.len().min(BYTES_IN_A_PIECE)];
        self.is_finished = piece.is_empty();
        match &mut self.decoder {
            Some(decoder) => {
                self.ready.reserve(decoder.max_utf8_buffer_length(piece.len()).unwrap_or(0));
                let (_, _, has_errors) =
                    decoder.decode_to_string(piece, &mut self.ready, self.is_finished);
                self.has_errors |= has_errors;
            }
            None => self.ready.push_str(&String::from_utf8_lossy(piece)),
        }
        let length = piece.len();
        self.ready_bytes += length;
        self.bytes.waiting.drain(..length);
        Ok(())
    }
}

fn has_a_whole_line_beyond_ascii(bytes: &[u8]) -> bool {
    bytes.iter().skip_while(|byte| byte.is_ascii()).any(|byte| b"\n\r".contains(byte))
}

/// Only whole lines, since half a character would rule out the right encoding.
fn lines_beyond_ascii(bytes: impl Read, is_whole: bool) -> io::Result<Vec<u8>> {
    let mut bytes = BufReader::new(bytes);
    let mut kept = Vec::new();
    loop {
        let start = kept.len();
        let room = MOST_BYTES_TO_GUESS_BY - start as u64;
        if bytes.by_ref().take(room).read_until(b'\n', &mut kept)? == 0 {
            break;
        }
        if kept[start..].is_ascii() {
            kept.truncate(start);
        }
    }
    let is_cut = !is_whole || kept.len() as u64 == MOST_BYTES_TO_GUESS_BY;
    // JSON may be one long line, and no byte below the digits is ever part of another character.
    if is_cut && let Some(last) = kept.iter().rposition(|&byte| byte < b'0') {
        kept.truncate(last + 1);
    }
    Ok(kept)
}
