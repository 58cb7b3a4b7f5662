//! The file reader on bytes in memory, for the fuzz target.

use std::io::Cursor;

use super::entry::EntryContent;
use super::reader::HandReader;
use super::request::{FileRequest, WantedData};
use crate::{rules::Hand, text::Language};

/// The hands in a file, up to its end or its first fatal fault. The bits of `choices` pick what is
/// wanted from each line, the columns and the language.
pub fn read_file(choices: u8, bytes: &[u8]) -> Vec<Hand> {
    let choice = |shift: u8| usize::from(choices >> shift & 0b11);
    let wanted = match choice(0) {
        0 => WantedData::Hands,
        1 | 2 => WantedData::Answers,
        _ => WantedData::AnswersTo(Hand::new(&[3, 3, 8, 8]).expect("four cards are a hand")),
    };
    let columns = [None, Some("hand"), Some("a,b,c,d"), Some("2-5")][choice(2)].map(String::from);
    let language = Language::all().cycle().nth(choice(4)).unwrap_or_default();

    let answer_column = (choice(0) == 2).then(|| "formula".into());
    let card_columns = Vec::from_iter(columns);
    let request = FileRequest { wanted, card_columns, answer_column, ..FileRequest::default() };
    let source = Box::new(Cursor::new(bytes.to_vec()));
    let Ok(mut reader) = HandReader::new("fuzz".into(), source, request, language) else {
        return Vec::new();
    };
    let mut hands = Vec::new();
    while let Ok(Some(block)) = reader.next_block() {
        hands.extend(block.entries.into_iter().filter_map(|entry| match entry.content {
            EntryContent::Exercise(exercise) => Some(exercise.hand),
            _ => None,
        }));
    }
    hands
}

#[test]
fn the_fuzz_target_reaches_the_hands() {
    let hand = [Hand::new(&[3, 3, 8, 8]).unwrap()];
    assert_eq!(read_file(0, b"3 3 8 8\n"), hand);
    assert_eq!(read_file(0b0110, b"hand,formula\n3 3 8 8,8/(3-8/3)\n"), hand);
}
