//! Random messages from several pages.

use proptest::prelude::*;

use super::*;

fn message() -> impl Strategy<Value = String> {
    let operator = prop::sample::select(&["add", "subtract", "multiply", "divide"][..]);
    let step = (0..5_usize, operator, 0..5_usize).prop_map(
        |(left, operator, right)| json!({"left": left, "operator": operator, "right": right}),
    );
    let tap = r#""take-back"|"clear"|\{"pick":\{("card":[0-5]|"operator":"divide")\}\}"#;
    prop_oneof![
        3 => (0..3, prop::collection::vec(0..6, 0..4), 0..6, tap).prop_map(|(turn, places, newest, tap)| {
            let selection = json!({"places": places, "operator": "add", "newest": newest});
            let tap: Value = serde_json::from_str(&tap).unwrap();
            json!({"type": "tap", "turn": turn, "moves": [], "selection": selection, "tap": tap}).to_string()
        }),
        6 => (0..3, prop::collection::vec(step, 0..5))
            .prop_map(|(turn, moves)| json!({"type": "play", "turn": turn, "moves": moves}).to_string()),
        1 => (0..3).prop_map(|turn| json!({"type": "give-up", "turn": turn}).to_string()),
        2 => (any::<String>(), any::<bool>()).prop_map(|(name, asks_first)| {
            json!({"type": "join", "name": name, "asks_first": asks_first}).to_string()
        }),
        1 => Just(json!({"type": "not-me"}).to_string()),
        1 => "seat [0-3]".prop_map(|key| json!({"type": "pick", "key": key}).to_string()),
        2 => "yes|no|yes-without-hands"
            .prop_map(|answer| json!({"type": "answer", "answer": answer}).to_string()),
        1 => "ROOM|.{0,5}".prop_map(|code| json!({"type": "hello", "code": code}).to_string()),
        2 => ("key[0-1]|.{0,5}", any::<bool>()).prop_map(|(token, insists)| {
            json!({"type": "hello", "code": "", "token": token, "insists": insists}).to_string()
        }),
        2 => (0..3, "[-0-9+*/() =;]{0,16}").prop_map(|(turn, typed)| {
            json!({"type": "play", "turn": turn, "moves": [], "typed": typed}).to_string()
        }),
        1 => any::<String>(),
    ]
}

proptest! {
    #[test]
    fn no_messages_break_a_room(format: u8, messages in prop::collection::vec((any::<u8>(), message()), 0..40)) {
        let lines = messages.iter().map(|(page, text)| [&[*page], text.as_bytes(), b"\n"].concat());
        fuzzing::talk_to_a_room(&Vec::from_iter([format].into_iter().chain(lines.flatten())));
    }
}
