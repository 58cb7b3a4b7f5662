//! No bytes, however strange or however they arrive, upset the reader.

use std::io::{self, Cursor, Read};

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::rules::Hand;
use crate::text::Language;

/// Parted by `~`. The commonest come twice.
const PIECES: &str = "3~8~12~Q~4878~3 3 8 8~1E+01~８~ ~ ~,~,~;~\t~|~，~：~:~\n~\n~\r\n~\r~\"~[~]~(~#~-~−~*~\
    id~hand~Card 1~answer~牌~{~}~{\"cards\":~target~=~Key~[[~No solution~\\";

/// Gives one byte a read, as the slowest pipe would.
struct Trickle(Cursor<Vec<u8>>);

impl Read for Trickle {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

/// The line and, where there is one, the hand of each entry but the notes, until the end or a refusal.
fn read(
    source: impl Read + 'static,
    wanted: WantedData,
    asked: &[String],
) -> Vec<(usize, Option<Hand>)> {
    let request = FileRequest { wanted, card_columns: asked.to_vec(), ..FileRequest::default() };
    let Ok(mut reader) =
        HandReader::new(String::new(), Box::new(source), request, Language::English)
    else {
        return Vec::new();
    };
    let entries = std::iter::from_fn(|| reader.next_block().ok()?).flat_map(|block| block.entries);
    let hand = |content| {
        if let EntryContent::Exercise(Exercise { hand, .. }) = content { Some(hand) } else { None }
    };
    let entries = entries.filter(|entry| !matches!(entry.content, EntryContent::Note(_)));
    entries.map(|entry| (entry.line, hand(entry.content))).collect()
}

#[test]
fn a_file_that_comes_byte_by_byte_reads_the_same() {
    let text = "\u{FEFF}id,a,b,c,d\r\n1,３,3,8,8\r\n\r\n2,1,x,4,2\r\n3,Q,5,3,2";
    let expected = [(2, "3388".parse().ok()), (4, None), (5, "Q532".parse().ok())];
    for bytes in [text.into(), text.encode_utf16().flat_map(u16::to_le_bytes).collect()] {
        assert_eq!(read(Trickle(Cursor::new(bytes)), WantedData::Hands, &[]), expected);
    }
}

fn files() -> impl Strategy<Value = Vec<u8>> {
    let text = prop::collection::vec(select(Vec::from_iter(PIECES.split('~'))), 0..40)
        .prop_map(|pieces| pieces.concat().into_bytes());
    prop_oneof![4 => text, 1 => prop::collection::vec(any::<u8>(), 0..60)]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1500,
        rng_seed: prop::test_runner::RngSeed::Fixed(24),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_file_gives_at_most_one_entry_a_line(bytes in files(), column in select(&["", "", "hand", "2-3", "1"][..])) {
        let asked: Vec<String> = column.split_whitespace().map(String::from).collect();
        for wanted in [WantedData::Hands, WantedData::Answers, WantedData::AnswersTo("4 6".parse()?)] {
            let mut lines: Vec<usize> = read(Cursor::new(bytes.clone()), wanted, &asked).iter().map(|entry| entry.0).collect();
            lines.sort_unstable();
            prop_assert!(lines.is_sorted_by(|one, next| one < next), "{lines:?}");
        }
    }
}
