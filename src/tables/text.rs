//! A file or a pipe as text, decoded as it arrives.
//!
//! ASCII reads the same in every encoding that can be guessed, so the guess waits for other bytes.

use std::io::{self, Read};
use std::mem;

use encoding_rs::{Decoder, Encoding};

use super::encoding;
use super::problem::Problem;

/// A file gives this much to guess its encoding from, and a pipe what has come.
const BYTES_IN_A_READ: usize = 256 * 1024;
const BYTES_IN_A_PIECE: usize = 16 * 1024;

/// Bytes that have been read and not yet used, and where more come from.
pub struct Bytes {
    source: Box<dyn Read>,
    waiting: Vec<u8>,
    has_ended: bool,
}

impl Bytes {
    pub fn new(source: Box<dyn Read>) -> Self {
        Self { source, waiting: Vec::new(), has_ended: false }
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
}

pub struct Text {
    bytes: Bytes,
    /// `None` while all has been ASCII.
    decoder: Option<Decoder>,
    is_guessed: bool,
    has_errors: bool,
    is_finished: bool,
    ready: String,
    /// How many bytes of the file `ready` stands for.
    ready_bytes: usize,
}

impl Text {
    /// The start of the file must have been peeked at.
    pub fn open(bytes: Bytes, chosen: Option<&'static Encoding>) -> Result<Self, Problem> {
        let known = encoding::known(&bytes.waiting, chosen)?;
        Ok(Self {
            bytes,
            decoder: known.map(Encoding::new_decoder_with_bom_removal),
            is_guessed: known.is_none(),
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
    pub fn vouch_for(&self, part: &str) -> Result<(), Problem> {
        match &self.decoder {
            Some(decoder) if self.has_errors && part.contains(char::REPLACEMENT_CHARACTER) => {
                Err(Problem::NotInEncoding(decoder.encoding()))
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
        let (text, bytes) = (mem::take(&mut self.ready), mem::take(&mut self.ready_bytes));
        // A share of 0 means the end.
        let share = if text.is_empty() { 0 } else { bytes.max(1) };
        Ok((text, share))
    }

    fn decode_a_piece(&mut self) -> io::Result<()> {
        let is_ascii = self.bytes.peek(|bytes| !bytes.is_empty())?.is_ascii();
        if self.decoder.is_none() && !is_ascii {
            self.bytes.peek(has_a_whole_line_beyond_ascii)?;
            let guess = encoding::of_arithmetic(&self.bytes.waiting, self.bytes.has_ended);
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
