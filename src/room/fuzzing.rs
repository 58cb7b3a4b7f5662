//! Any messages from a few pages, with the clock running, for the fuzzer and for a property test.

use std::sync::LazyLock;

use serde_json::Value;

use super::visit::{Visit, WRONG_CODES};
use super::{Format, Hands, Room, Setup};
use crate::solver::check;
use crate::store::searchable;
use crate::text::Language;

static MATCHES: LazyLock<[(Setup, Hands); 3]> = LazyLock::new(|| {
    Format::MATCHES.map(|format| {
        let setup =
            Setup { format, hands: 2, seconds: 20, review_seconds: Some(1), ..Setup::default() };
        let hands = Hands::deal(&setup, 1).expect("the classic rules allow hands");
        (setup, hands)
    })
});

/// The first byte picks the format. Each line is a message, from the page that its first byte picks.
/// Pages 0 and 1 are seated, with the tokens `key0` and `key1`; 2 is at the door; and 3 has not given the
/// code, `ROOM`. A message that gets a farewell leaves its page with a new connection.
///
/// # Panics
/// If a hand scores twice or with a wrong answer, or a page without the code is shown anything.
pub fn talk_to_a_room(input: &[u8]) {
    let Some((&choice, messages)) = input.split_first() else { return };
    let (setup, hands) = MATCHES[usize::from(choice) % MATCHES.len()].clone();
    let mut room = Room { code: "ROOM".into(), setup, ..Room::default() };
    let mut visits = [0, 1, 2, 3].map(|link| Visit::new(link, Language::English));
    let mut guesses = WRONG_CODES;
    for (index, visit) in visits.iter_mut().enumerate().take(3) {
        let texts = [r#"{"type":"hello","code":"ROOM"}"#, r#"{"type":"join","name":"Mei"}"#];
        for text in &texts[..if index < 2 { 2 } else { 1 }] {
            assert_eq!(visit.hear(text, &mut room, (&mut guesses, 0.0)), Ok(None));
        }
    }
    for (index, seat) in (0..).zip(&mut room.seats) {
        seat.token = Some(format!("key{index}"));
    }
    room.start(hands);
    let mut knows_a_secret = [true, true, true, false];
    let lines = messages.split(|&byte| byte == b'\n').filter_map(<[u8]>::split_first);
    for (link, (&choice, text)) in (4..).zip(lines) {
        let page = usize::from(choice) % 4;
        let text = String::from_utf8_lossy(text);
        let sent = serde_json::from_str::<Value>(&text).unwrap_or_default();
        let word = |name: &str| sent[name].as_str().unwrap_or_default();
        let letters = searchable(word("code")).replace(char::is_whitespace, "");
        // JSON may also give the fields as a list.
        knows_a_secret[page] |=
            letters == "room" || word("token").starts_with("key") || sent.is_array();
        if visits[page].hear(&text, &mut room, (&mut guesses, link as f64)).is_err() {
            visits[page].leave(&mut room);
            visits[page] = Visit::new(link, Language::English);
            knows_a_secret[page] = false;
        }
        room.pass_time(f64::from(choice / 64) * 4.0);
        assert!(knows_a_secret[page] || visits[page].screen(&room) == Ok(None));
    }
    for seat in room.seats() {
        assert!(seat.played.is_sorted_by(|one, next| one.number < next.number));
        for played in &seat.played {
            let is_right =
                |formula: &String| check(played.hand, formula, &room.setup.rules).is_correct();
            assert_eq!(played.points > 0, played.formula.as_ref().is_some_and(is_right));
        }
    }
}
