//! Works out how a file's bytes spell its text.

use std::cmp::Reverse;
use std::io::{Cursor, Read};

use encoding_rs::{BIG5, Encoding, GBK, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::names;
use crate::rules::Operator;
use crate::text::Language;

/// How PDFs, archives, pictures and UTF-32 begin.
const NOT_TEXT: [&[u8]; 6] =
    [b"%PDF", b"\x1F\x8B", b"\x89PNG", b"\xFF\xD8\xFF", b"\xFF\xFE\0\0", b"\0\0\xFE\xFF"];
pub const BYTES_IN_A_READ: usize = 16 * 1024;

/// Bytes in which ASCII stands for itself, so that line ends can be found.
pub struct Text {
    pub bytes: Box<dyn Read>,
    /// About how many bytes of the file each of these stands for.
    pub width: usize,
}

/// `None` when the file that begins with `head` is not text.
pub fn open(head: Vec<u8>, source: Box<dyn Read>) -> Option<Text> {
    let filled = head.len();
    let zeros_from = |first| head.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    let (even, odd) = (zeros_from(0), zeros_from(1));
    if NOT_TEXT.iter().any(|start| head.starts_with(start)) || even.min(odd) * 5 > filled {
        return None;
    }
    // Without a BOM, UTF-16 shows in the zero beside each ASCII sign; Chinese text has few of those.
    let share = if str::from_utf8(&head).is_ok() { 4 } else { 40 };
    let encoding = match Encoding::for_bom(&head) {
        Some((encoding, _)) => Some(encoding).filter(|encoding| !encoding.is_ascii_compatible()),
        None if even.max(odd) * share > filled => {
            Some(if odd > even { UTF_16LE } else { UTF_16BE })
        }
        None => None,
    };
    let bytes = Cursor::new(head).chain(source);
    Some(match encoding {
        Some(_) => Text {
            bytes: Box::new(DecodeReaderBytesBuilder::new().encoding(encoding).build(bytes)),
            width: 2,
        },
        None => Text { bytes: Box::new(bytes), width: 1 },
    })
}

/// Reads lines that are not UTF-8 in whichever older encoding has made the most sense so far.
pub struct Guesser {
    sense: [(&'static Encoding, i64); 3],
    lines_to_weigh: usize,
}

impl Guesser {
    pub fn new(language: Language) -> Self {
        let favourites = match language {
            Language::TraditionalChinese => [BIG5, GBK, WINDOWS_1252],
            Language::English | Language::SimplifiedChinese => [GBK, BIG5, WINDOWS_1252],
        };
        Self { sense: favourites.map(|encoding| (encoding, 0)), lines_to_weigh: 50 }
    }

    pub fn decode(&mut self, line: &[u8]) -> String {
        if let Ok(text) = str::from_utf8(line) {
            return text.to_owned();
        }
        if self.lines_to_weigh > 0 {
            self.lines_to_weigh -= 1;
            for (encoding, sense) in &mut self.sense {
                let text = encoding.decode_without_bom_handling(line).0;
                *sense += text.chars().map(|sign| sense_of(sign, encoding)).sum::<i64>();
            }
            self.sense.sort_by_key(|&(_, sense)| Reverse(sense));
        }
        self.sense[0].0.decode_without_bom_handling(line).0.into_owned()
    }
}

/// How likely `sign` is in a file of hands.
fn sense_of(sign: char, encoding: &'static Encoding) -> i64 {
    match sign {
        _ if sign.is_ascii() => 0,
        '\u{FFFD}' => -10,
        '\u{A0}' | '\u{3000}' | '、' | '！'..='～' => 2,
        _ if Operator::from_sign(sign).is_some() => 2,
        _ if names::is_in_a_name(sign) => 3,
        'À'..='ÿ' => 0,
        // Both Chinese encodings keep their everyday characters together.
        _ => match *encoding.encode(&sign.to_string()).0 {
            [0xB0..=0xD7, 0xA1..=0xFE] if encoding == GBK => 1,
            [0xA4..=0xC6, _] if encoding == BIG5 => 1,
            _ => -2,
        },
    }
}
