//! The room's limits and checks, each with its refusal.

use std::io::{Read, Write};
use std::thread;

use serde_json::json;
use tungstenite::Message;

use crate::client::Door;
use crate::hosting::Hosting;

fn with_room(test: impl FnOnce(&Door)) {
    let folder = tempfile::tempdir().unwrap();
    test(&Hosting::start(folder.path(), "--play race -n 20 --seconds 600").door);
}

fn fetch(door: &Door, path: &str, headers: &str) -> String {
    let (mut stream, mut answer) = (door.stream(), Vec::new());
    stream.write_all(format!("GET {path} HTTP/1.1\r\n{headers}\r\n\r\n").as_bytes()).ok();
    stream.read_to_end(&mut answer).ok();
    String::from_utf8(answer).unwrap()
}

#[test]
fn the_page_is_small_self_contained_and_in_each_language() {
    with_room(|door| {
        let host = format!("Host: {}", door.address);
        let paths = [
            "/ABCD",
            "/room/page.js",
            "/room/page.css",
            "/room/icon.svg",
            "/ABCD/",
            "/room/art/guide/rest.svg",
        ];
        let files = paths.map(|path| fetch(door, path, &host));
        assert!(files.iter().map(String::len).sum::<usize>() < 100_000);
        for file in &files {
            assert!(
                file.starts_with("HTTP/1.1 200") && file.contains("default-src 'none'"),
                "{file}"
            );
            assert!(
                !file.contains("unsafe-") && !file.contains("https:") && !file.contains(&door.code)
            );
        }
        for (path, accepted, words) in [
            ("/", "de, fr;q=0.5", "\"Divided by\""),
            ("/", "de, zh;q=0.5", "\"减\""),
            ("/", "zh-HK,en;q=0.9", "\"減\""),
            ("/?lang=zh-CN", "zh-TW", "\"减\""),
        ] {
            let page = fetch(door, path, &format!("{host}\r\nAccept-Language: {accepted}"));
            assert!(
                page.contains(words) && !page.contains("room-") && !page.contains("{{"),
                "{page}"
            );
        }
    });
}

#[test]
fn another_sites_name_or_origin_is_refused() {
    with_room(|door| {
        let upgrade = "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n\
            Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==";
        let own = door.address;
        for headers in [
            "Host: site.example\r\nOrigin: http://site.example".into(),
            "Host: 127.0.0.1.example\r\nOrigin: http://127.0.0.1.example".into(),
            format!("Host: {own}\r\nOrigin: http://site.example"),
            format!("Host: {own}\r\nOrigin: http://127.0.0.1:1"),
            format!("Host: {own}"),
        ] {
            let answer = fetch(door, "/room/socket", &format!("{headers}\r\n{upgrade}"));
            assert!(answer.starts_with("HTTP/1.1 403"), "{headers}: {answer}");
        }
        assert!(fetch(door, "/", "Host: site.example").starts_with("HTTP/1.1 403"));
    });
}

#[test]
fn a_long_garbled_or_hasty_client_is_told_why_it_is_dropped_and_keeps_its_seat() {
    with_room(|door| {
        let mut ada = door.join("Ada");
        ada.solve();
        let idle = json!({"type": "give-up", "turn": 0}).to_string();
        let long = json!({"type": "join", "name": "x".repeat(1024)}).to_string();
        for (message, times, reason) in [
            (Message::text(long), 1, "garbled"),
            (Message::binary(vec![1]), 1, "garbled"),
            (Message::text(r#"{"type":"end"}"#), 1, "garbled"),
            (Message::text(idle), 400, "too-fast"),
        ] {
            (0..times).for_each(|_| _ = ada.socket.write(message.clone()));
            ada.socket.flush().ok();
            assert_eq!(ada.wait_for(|screen| screen["screen"] == "farewell")["reason"], reason);
            ada = door.rejoin(ada);
            assert_eq!(ada.screen["solved"], 1);
        }
    });
}

#[test]
fn silent_connections_are_dropped_and_those_past_the_limit_refused_while_play_goes_on() {
    with_room(|door| {
        let (mut ada, mut mute) = (door.join("Ada"), door.connect());
        let mut idle: Vec<_> = (0..410).map(|_| door.stream()).collect();
        let mut refusal = String::new();
        idle[409].read_to_string(&mut refusal).ok();
        assert!(refusal.starts_with("HTTP/1.1 503") && refusal.contains("too many connections"));
        ada.solve();
        assert_eq!(ada.screen["solved"], 1);

        assert_eq!(mute.wait_for(|screen| screen["screen"] == "farewell")["reason"], "silent");
        idle.iter_mut().for_each(|stream| _ = stream.read_to_end(&mut Vec::new()).unwrap());
        door.join("Ben");
    });
}

#[test]
fn wrong_codes_run_out_however_many_connections_try_them() {
    with_room(|door| {
        let guess =
            || door.connect().ask(json!({"type": "hello", "code": "0000"}))["reason"].clone();
        let answers: Vec<_> = thread::scope(|threads| {
            let guessers = [(); 8].map(|()| threads.spawn(|| [(); 30].map(|()| guess())));
            guessers.into_iter().flat_map(|guesser| guesser.join().unwrap()).collect()
        });
        let count = |reason: &str| answers.iter().filter(|answer| *answer == reason).count();
        assert!(count("wrong-code") >= 40 && count("too-many-guesses") > 100, "{answers:?}");
    });
}
