//! Which encoding a file is in. One is taken for the whole file.

use std::sync::LazyLock;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use regex::Regex;

use super::problem::Problem;
use crate::rules::pattern;

/// How PDFs, archives, pictures, databases and UTF-32 begin.
const NOT_TEXT: [&[u8]; 7] = [
    b"%PDF",
    b"\x1F\x8B",
    b"\x89PNG",
    b"\xFF\xD8\xFF",
    b"SQLite format 3\0",
    b"\xFF\xFE\0\0",
    b"\0\0\xFE\xFF",
];

/// A whole small file as text, without its byte-order mark, and the encoding that was taken.
pub fn decode(
    bytes: &[u8],
    chosen: Option<&'static Encoding>,
) -> Result<(String, &'static Encoding), Problem> {
    let encoding = known(bytes, chosen)?
        .unwrap_or_else(|| detector(bytes, true).guess(None, Utf8Detection::Allow));
    let (text, has_errors) = encoding.decode_with_bom_removal(bytes);
    let is_binary = |byte: &u8| matches!(byte, 0x00..=0x08 | 0x0E..=0x19);
    if text.bytes().filter(is_binary).count() * 50 > text.len() {
        return Err(Problem::NotText);
    }
    if has_errors {
        return Err(Problem::NotInEncoding(encoding));
    }
    Ok((text.into_owned(), encoding))
}

/// The encoding of the file that begins with `head`, where there is no need to guess.
pub fn known(
    head: &[u8],
    chosen: Option<&'static Encoding>,
) -> Result<Option<&'static Encoding>, Problem> {
    let zeros_from = |first| head.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    let (even, odd) = (zeros_from(0), zeros_from(1));
    if NOT_TEXT.iter().any(|start| head.starts_with(start)) || even.min(odd) * 5 > head.len() {
        return Err(Problem::NotText);
    }
    let marked = Encoding::for_bom(head).map(|(encoding, _)| encoding);
    // Without a mark, UTF-16 shows in the zero beside each ASCII sign; Chinese text has few of those.
    let share = if str::from_utf8(head).is_ok() { 4 } else { 40 };
    let is_utf16 = even.max(odd) * share > head.len();
    let utf16 = if odd > even { UTF_16LE } else { UTF_16BE };
    Ok(marked.or(chosen).or(is_utf16.then_some(utf16)))
}

/// The likeliest encoding of a file of hands or answers. Never use it for a list of names.
///
/// The detector goes by letters, and such a file may have none beside its × and ÷. So it is also
/// asked with hints, and a hint is taken if it puts more signs of arithmetic after the numbers.
pub fn of_arithmetic(sample: &[u8], is_whole: bool) -> &'static Encoding {
    const HINTS: [&[u8]; 4] = [b"fr", b"jp", b"tw", b"cn"];
    static SIGN: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"[0-9０-９AJQK)）] ?[×÷＋－＊／＝），、\u{3000}]"));
    if str::from_utf8(sample).is_ok() {
        return UTF_8;
    }
    let detector = detector(sample, is_whole);
    let guess = |hint| detector.guess(hint, Utf8Detection::Allow);
    let signs_in = |encoding: &&'static Encoding| {
        SIGN.find_iter(&encoding.decode_without_bom_handling(sample).0).count()
    };
    // The last of equals wins. UTF-8 is among them since one stray byte rules it out for the detector.
    let hinted = HINTS.map(|hint| guess(Some(hint)));
    hinted.into_iter().chain([UTF_8, guess(None)]).max_by_key(signs_in).unwrap_or(UTF_8)
}

fn detector(bytes: &[u8], is_whole: bool) -> EncodingDetector {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, is_whole);
    detector
}

pub fn is_unicode(encoding: &'static Encoding) -> bool {
    [UTF_8, UTF_16LE, UTF_16BE].contains(&encoding)
}
