//! How a file's bytes become text, and what is said about it.

use std::io::{BufRead, BufReader, Write};

use encoding_rs::{BIG5, GBK, WINDOWS_1250, WINDOWS_1252};
use serde_json::json;

use crate::files::assert_reads_as_clean;
use crate::program::{Sandbox, feed, on_file};

#[test]
fn utf16_is_read_by_its_mark_or_by_its_name() {
    type Order = fn(u16) -> [u8; 2];
    let orders: [(_, Order); 2] = [("utf-16le", u16::to_le_bytes), ("UTF-16BE", u16::to_be_bytes)];
    for text in [
        "5\t5\t5\t1\r\n1\t1\t1\t2\r\n13\t7\t4\t1",
        "题目\n５，５，５，１\n１，１，１，２\n１３，７，４，１\n",
    ] {
        for (name, to_bytes) in orders {
            let bytes = |text: &str| text.encode_utf16().flat_map(to_bytes).collect::<Vec<_>>();
            assert_reads_as_clean(bytes(&format!("\u{FEFF}{text}")), &[]);
            assert_reads_as_clean(bytes(text), &["--encoding", name]);
            on_file("solve", bytes(text), &[]).assert_refused("--encoding");
        }
    }
}

#[test]
fn an_older_encoding_is_found_and_named() {
    let cases = [
        (GBK, "序号,题目,得分\n1,５　５　５　１,9\n2,1、1、1、2,3\n3,13 7 4 1,5\n", "题目"),
        (BIG5, "編號,題目,得分\n1,５　５　５　１,9\n2,1、1、1、2,3\n3,13 7 4 1,5\n", "題目"),
        (
            WINDOWS_1252,
            "Nº;Rätsel;Schüler\n1;5\u{A0}5 5 1;Zoë\n2;1 1 1 2;René\n3;13 7 4 1;Åsa\n",
            "rätsel",
        ),
    ];
    for (encoding, text, column) in cases {
        let bytes = encoding.encode(text).0;
        let ran = assert_reads_as_clean(&bytes, &["--column", column]);
        assert_eq!(ran.err.matches(&format!("read as {}", encoding.name())).count(), 1, "{ran:?}");
        assert_eq!(assert_reads_as_clean(&bytes, &["--encoding", encoding.name()]).err, "");
        assert_eq!(assert_reads_as_clean(text, &[]).err, "");
    }
}

#[test]
fn names_come_back_as_they_were_written() {
    for (encoding, names) in [
        (GBK, ["谢伟", "陆伟", "王芳"]),
        (WINDOWS_1252, ["Ann", "Niamh O’Brien", "Cy"]),
        (WINDOWS_1250, ["Małgorzata Śliwa", "Paweł Wąs", "Ola"]),
    ] {
        let rows = names.map(|name| format!("{name},4 6,4*6\n")).concat();
        let table = format!("Pupil,Hand,Answer\n{rows}");
        let ran = on_file("check", encoding.encode(&table).0, &["--totals", "Pupil"]);
        assert_eq!(ran.field("Pupil"), json!(names));
    }
}

#[test]
fn the_end_of_a_long_file_has_a_say_in_its_encoding() {
    // The first name alone is also sound UTF-8.
    let comments = format!("# {}\n", "-".repeat(1000)).repeat(600);
    let table =
        format!("Pupil,Hand,Answer\n谢伟,4 6,4*6\n{comments}赵雨晴,4 6,4*6\n王芳,4 6,4*6\n");
    let ran = on_file("check", GBK.encode(&table).0, &["--totals", "Pupil"]);
    assert_eq!(ran.field("Pupil"), json!(["谢伟", "赵雨晴", "王芳"]));
}

#[test]
fn signs_alone_are_read_rightly_or_asked_about_and_never_marked_wrong() {
    for answer in ["3 3 8 8,8÷(3-8÷3)", "Q 2,Q×2", "8 6 3 4,(8-6)×3×4"] {
        for (encoding, language) in
            [(GBK, Some("zh-CN")), (BIG5, Some("zh-TW")), (WINDOWS_1252, None)]
        {
            let bytes = encoding.encode(answer).0;
            let named = on_file("check", &bytes, &["--encoding", encoding.name()]);
            assert_eq!(named.field("correct"), json!([true]), "{named:?}");
            for other in ["en", "zh-CN", "zh-TW"] {
                let ran = on_file("check", &bytes, &["--lang", other]);
                if ran.field("correct") != json!([true]) {
                    assert_ne!(Some(other), language, "{ran:?}");
                    ran.assert_refused("--encoding");
                }
            }
        }
    }
}

#[test]
fn a_wrong_or_unknown_encoding_is_refused() {
    let bytes = GBK.encode("题目：4 6\n").0;
    assert_eq!(feed(&["solve", "--encoding", "cp936"], &bytes).out, "YES: 6*4\n");
    on_file("solve", &bytes, &["--encoding", "utf8"]).assert_refused("not UTF-8 text");
    on_file("solve", &bytes, &["--encoding", "klingon"]).assert_refused("no encoding has this");
}

#[test]
fn a_pipe_is_answered_line_by_line_in_any_encoding() {
    let sandbox = Sandbox::new();
    let mut child = sandbox.command(&["solve", "--file", "-"]).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut output = BufReader::new(child.stdout.take().unwrap()).lines();
    for (line, hand) in [("1 1 1 1\n", "1 1 1 1"), ("第二题的题目：1、1、1、2\n", "1 1 1 2")]
    {
        input.write_all(&GBK.encode(line).0).unwrap();
        assert_eq!(output.next().unwrap().unwrap(), format!("{hand}\tNO"));
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}
