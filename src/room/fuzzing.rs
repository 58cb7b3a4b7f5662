//! Any messages from a few pages, with the clock running, for the fuzzer and for a property test.

use std::sync::LazyLock;

use super::visit::{Screen, Visit, WRONG_CODES};
use super::{Format, Hands, Room, Setup};
use crate::solver::check;
use crate::text::Language;

static MATCHES: LazyLock<[(Setup, Hands); 3]> = LazyLock::new(|| {
    Format::ALL.map(|format| {
        let setup =
            Setup { format, hands: 2, seconds: 20, review_seconds: Some(1), ..Setup::default() };
        let hands = Hands::deal(&setup, 1).expect("the classic rules allow hands");
        (setup, hands)
    })
});

/// The first byte picks the format. Each line is a message, from the page that its first byte picks.
/// Pages 0 and 1 are seated, 2 is at the door, and 3 has not given the code, `ROOM`.
///
/// # Panics
/// If a hand scores twice or with a wrong answer, or a page without the code is shown anything.
pub fn talk_to_a_room(input: &[u8]) {
    let Some((&choice, messages)) = input.split_first() else { return };
    let (setup, hands) = MATCHES[usize::from(choice) % MATCHES.len()].clone();
    let mut room = Room { code: "ROOM".into(), setup, ..Room::default() };
    let mut visits = [0, 1, 2, 3].map(|link| Visit::new(link, Language::English));
    let mut guesses = WRONG_CODES;
    let mut hear = |visit: &mut Visit, text: &str, room: &mut Room| {
        let _ = visit.hear(text, room, (&mut guesses, 0.0));
    };
    for (index, visit) in visits.iter_mut().enumerate().take(3) {
        hear(visit, r#"{"type":"hello","code":"ROOM"}"#, &mut room);
        if index < 2 {
            hear(visit, r#"{"type":"join","name":"Mei"}"#, &mut room);
        }
    }
    room.start(hands);
    for (&page, text) in messages.split(|&byte| byte == b'\n').filter_map(<[u8]>::split_first) {
        let visit = &mut visits[usize::from(page) % 4];
        hear(visit, &String::from_utf8_lossy(text), &mut room);
        room.pass_time(f64::from(page / 64) * 4.0);
        let screen: Option<Screen> = visit.screen(&room).ok().flatten();
        assert!(screen.is_none() || visit.has_given_code());
    }
    for seat in room.seats() {
        assert!(seat.played.is_sorted_by(|one, next| one.number < next.number));
        for played in &seat.played {
            let is_right = |it: &String| check(played.hand, it, &room.setup.rules).is_correct();
            assert_eq!(played.points > 0, played.formula.as_ref().is_some_and(is_right));
        }
    }
}
