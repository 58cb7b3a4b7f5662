//! Which encoding a file is in: that of its byte-order mark, the user's choice, or chardetng's guess.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::problem::FileProblem;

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
) -> Result<(String, &'static Encoding), FileProblem> {
    let encoding = known(bytes, chosen)?.unwrap_or_else(|| guess(bytes, None));
    let (text, has_errors) = encoding.decode_with_bom_removal(bytes);
    let is_control = |byte: &u8| matches!(byte, 0x00..=0x08 | 0x0E..=0x19);
    if text.bytes().filter(is_control).count() * 50 > text.len() {
        return Err(FileProblem::NotText);
    }
    if has_errors {
        return Err(FileProblem::NotInEncoding(encoding));
    }
    Ok((text.into_owned(), encoding))
}

/// The encoding of the file that begins with `head`, where there is no need to guess.
pub(super) fn known(
    head: &[u8],
    chosen: Option<&'static Encoding>,
) -> Result<Option<&'static Encoding>, FileProblem> {
    let marked = Encoding::for_bom(head).map(|(encoding, _)| encoding);
    let known = marked.or(chosen);
    let zeros = head.iter().filter(|&&byte| byte == 0).count();
    let is_binary = known.is_none_or(Encoding::is_ascii_compatible) && zeros * 10 > head.len();
    if is_binary || NOT_TEXT.iter().any(|start| head.starts_with(start)) {
        return Err(FileProblem::NotText);
    }
    Ok(known)
}

/// chardetng goes by letters, and a file of answers may have none beside its × and ÷. It then needs
/// to be told the user's region. A list of names is better off without.
pub(super) fn guess(bytes: &[u8], region: Option<&str>) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(region.map(str::as_bytes), Utf8Detection::Allow)
}

pub fn is_unicode(encoding: &'static Encoding) -> bool {
    [UTF_8, UTF_16LE, UTF_16BE].contains(&encoding)
}

#[cfg(test)]
mod tests {
    use encoding_rs::{BIG5, GBK, SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};

    use super::*;

    #[test]
    fn a_short_list_keeps_its_names() {
        for (encoding, list) in [
            (GBK, "姓名\n王芳\n谢伟\n陆伟\n"),
            (BIG5, "姓名\n陳怡君\n林志豪\n"),
            (SHIFT_JIS, "氏名\n佐藤さくら\n鈴木太郎\n"),
            (WINDOWS_1250, "Małgorzata Śliwa\nPaweł Wąs\n"),
            (WINDOWS_1251, "Иван Петров\nМария Орлова\n"),
            (WINDOWS_1252, "Ann\nNiamh O’Brien\n"),
            (UTF_8, "Zoë\n谢伟\n"),
        ] {
            assert_eq!(decode(&encoding.encode(list).0, None).unwrap(), (list.into(), encoding));
        }
    }

    #[test]
    #[ignore = "reads ../shared"]
    fn the_shared_lists_keep_their_names() {
        for (file, name) in
            [("gbk-short", "谢伟"), ("cp1250", "Łucja Wąsik"), ("cp1252", "Sean O’Brien")]
        {
            let path =
                format!("{}/../shared/inputs/class/list-{file}.csv", env!("CARGO_MANIFEST_DIR"));
            let (text, _) = decode(&std::fs::read(path).unwrap(), None).unwrap();
            assert!(text.contains(name), "{text}");
        }
    }

    #[test]
    fn a_choice_overrules_the_guess_and_a_mark_overrules_the_choice() {
        assert_eq!(decode(b"Zo\xEB", Some(WINDOWS_1251)).unwrap().0, "Zoл");
        assert_eq!(decode(b"\xFF\xFEZ\0\xEB\0", Some(GBK)).unwrap(), ("Zë".into(), UTF_16LE));
    }

    #[test]
    fn bytes_that_spell_nothing_are_refused() {
        assert!(matches!(decode(b"Zo\xEB\n", Some(UTF_8)), Err(FileProblem::NotInEncoding(_))));
        for bytes in [&b"%PDF-1.7"[..], b"A\0m\0y\0", b"\x01\x02\x03"] {
            assert!(matches!(decode(bytes, None), Err(FileProblem::NotText)), "{bytes:?}");
        }
    }
}
