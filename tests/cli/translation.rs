//! A translator's folder, tried without building.

use std::fs;

use crate::program::{Ran, Sandbox, finish};

fn with_folder(tag: &str, files: &[(&str, &[u8])], arguments: &[&str]) -> Ran {
    let sandbox = Sandbox::new();
    fs::create_dir(sandbox.path(tag)).unwrap();
    for (name, content) in files {
        sandbox.write(&format!("{tag}/{name}"), content);
    }
    let mut command = sandbox.command(arguments);
    command.env("TWENTYFOUR_TRANSLATION", tag);
    finish(command, b"")
}

#[test]
fn a_folder_is_a_language_with_english_for_what_it_lacks() {
    let files: [(&str, &[u8]); 2] = [
        ("cli.ftl", "\u{FEFF}cli-game-cards = non { $count } chartae\r\n".as_bytes()),
        ("words.txt", b"times = ductum in\nplus =\n    /((et))()/\n    /\\b/"),
    ];
    let run = |arguments: &[&str]| with_folder("la", &files, arguments);
    run(&["--hand", "4 6", "--lang", "la"]).assert_refused("non 2 chartae");
    run(&["--hand", "1 1 1 1", "--lang", "la"]).assert_refused("has no solution");
    assert_eq!(run(&["check", "--hand", "4 6", "4 ductum in 6", "--lang", "zh-TW"]).code, 0);
}

#[test]
fn a_folder_may_change_a_language_that_the_game_has() {
    let files: [(&str, &[u8]); 1] = [("cli.ftl", b"cli-game-cards = changed")];
    with_folder("zh-CN", &files, &["--hand", "4 6", "--lang", "zh-CN"]).assert_refused("changed");
    with_folder("zh-CN", &files, &["--hand", "1 1 4 2", "--lang", "zh-CN"]).assert_refused("无解");
}

#[test]
fn each_mistake_is_told_with_its_place() {
    let cases: [(&str, &[u8], &str); 13] = [
        ("a.ftl", b"back = Retro\nsave = { $\n", "la/a.ftl:2: "),
        ("a.ftl", b"bak = Retro", "a.ftl:1: English has no message “bak”"),
        ("a.ftl", b"back = Retro\nback = Retro", "a.ftl:2: “back” is there twice"),
        ("a.ftl", b"seconds = { $secundae }", "has no $secundae in English"),
        ("a.ftl", b"seconds = { secundae }", "Unknown message: secundae"),
        ("a.ftl", "back = { \"\\u0é\" }".as_bytes(), "four hexadecimal digits"),
        ("a.ftl", b"back = R\xE9tro", "a.ftl: stream did not contain valid UTF-8"),
        ("word.txt", b"plus = et", "English has no file of this name"),
        ("words.txt", b"plus = et,\natque", "words.txt:2: English has no “atque”"),
        ("words.txt", b"plus = /(et/", "bad pattern: unclosed group"),
        ("words.txt", b"plus = /(?<number>et)/", "may not name its groups"),
        ("language.txt", b"font = Trajan", "no font called “Trajan”"),
        ("language.txt", b"region = VA", "two letters in lower case"),
    ];
    for (name, content, mistake) in cases {
        with_folder("la", &[(name, content)], &["solve", "4", "6"]).assert_refused(mistake);
    }
    with_folder("Latin", &[("a.ftl", b"")], &["solve", "4", "6"]).assert_refused("such as de");
    with_folder("la", &[], &["solve", "4", "6"]).assert_refused("has no .ftl or .txt file");
}
