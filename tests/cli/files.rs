//! Files as people save them: line ends, titles, comments and bad lines.

use std::fs;

use serde_json::{Value, json};

use crate::program::{Ran, on_file, run};

#[track_caller]
pub fn assert_reads_as_clean(content: impl AsRef<[u8]>, more: &[&str]) -> Ran {
    let ran = on_file("solve", &content, more);
    let (clean, shown) = (
        json!([[5, 5, 5, 1], [1, 1, 1, 2], [13, 7, 4, 1]]),
        String::from_utf8_lossy(content.as_ref()),
    );
    assert_eq!((ran.code, ran.field("cards")), (0, clean), "{shown:?}: {}", ran.err);
    ran
}

#[test]
fn any_line_end_separator_or_list_reads_as_the_clean_file() {
    for content in [
        "5 5 5 1\r\n1 1 1 2\r\n13 7 4 1\r\n\x1A",
        "5 5 5 1\r1 1 1 2\r13 7 4 1",
        "\u{FEFF}5,5,5,1,\n\n ,,,\n\u{FEFF}1,1,1,2,\n13.0,7.0,4.0,1.0,\n",
        "sep=;\n\"5\";\"5\";\"5\";\"1\"\n1;1;1;2\n13;7;4;1\n",
        "5\t5\t5\t1\n1|1|1|2\n  K   7\u{A0}4 a  \n",
        "# mine\n[5, 5, 5, 1] # hard\n// none\n(1, 1, 1, 2)\n１３，７、４　１\n",
        "```text\n1. 5 5 5 1\n2) 1, 1, 1, 2\n- 13 7 4 1\n```\n",
        "5E+00,5,5,1\n1.000e+00 1.000e+00 1.000e+00 2.000e+00\n1.3E+01;7;4;1\n",
        "5551\n1\n1\n1\n2\n{\"cards\":[13,7,4,1]}\n",
        "1. Cards: 5, 5, 5, 1\nPuzzle 2: 1112\n第3题：13 7 4 1\n",
        "Q1: 5 5 5 1\n#2 1 1 1 2\n3、13 7 4 1\n",
        "Ann: 5 5 5 1\n#2 Bo,1 1 1 2\n题目：13、7、4、1\n",
        "1,5 5 5 1,9\n2,1 1 1 2,3\n3,13 7 4 1,20\n",
    ] {
        assert_eq!(assert_reads_as_clean(content, &[]).err, "");
    }
}

#[test]
fn a_title_is_passed_over_and_said_to_be() {
    for title in [
        "Hands",
        "Class 4B, week 12",
        "24 game",
        "My four favourite hands",
        "算24点 第3周",
        "Saved 2026-01-05 10:00",
    ] {
        let ran = assert_reads_as_clean(format!("{title}\n\n5 5 5 1\n1 1 1 2\n13 7 4 1\n"), &[]);
        assert!(ran.err.contains("line 1") && ran.err.contains(title), "{ran:?}");
    }
}

#[test]
fn a_bad_line_is_named_and_the_others_are_answered() {
    let too_long = "1 ".repeat(40_000);
    let bad = [
        "3 3 8 x",
        "3 3 8.5 8",
        "3,,8,8",
        "3,3,8,",
        "#N/A,3,8,8",
        "Ann,3,3,8,8",
        "3 3 8 \0",
        "7",
        &too_long,
    ];
    for line in bad {
        for (content, number) in
            [(format!("{line}\r\n4 6\r\n3 8"), 1), (format!("4 6\r\r{line}\n3 8"), 3)]
        {
            let ran = on_file("solve", &content, &[]);
            assert_eq!(
                (ran.code, ran.field("cards")),
                (2, json!([[4, 6], [3, 8]])),
                "{content:.40}"
            );
            assert!(ran.err.starts_with(&format!("twentyfour: line {number}: ")), "{}", ran.err);
        }
    }
    assert!(on_file("solve", too_long, &[]).err.contains("64 KiB"));
}

#[test]
fn what_is_no_file_of_hands_is_refused() {
    on_file("solve", b"PK\x03\x04\x14\0 a workbook", &[]).assert_refused("CSV");
    on_file("solve", [0; 999], &[]).assert_refused("not text");
    on_file("solve", "Card 1,Card 2,Card 3,Card 4\n", &[]).assert_refused("no hands");
    run(&["solve", "--file", "absent.txt"]).assert_refused("absent.txt");
    run(&["solve", "--file", "."]).assert_refused("cannot read");
}

#[test]
#[ignore = "reads ../shared"]
fn the_shared_files_read_as_the_clean_one() {
    let read = |name: &str| {
        let ran = on_file(
            "solve",
            fs::read(format!("{}/../shared/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap(),
            &[],
        );
        (ran.code, ran.objects())
    };
    assert_eq!(read("inputs/clean.txt").1.len(), 3);
    for name in [
        "inputs/excel-semicolons.csv",
        "inputs/excel-unicode.txt",
        "inputs/typed.txt",
        "inputs/numbered.csv",
    ] {
        assert_eq!(read(name), read("inputs/clean.txt"), "{name}");
    }
    for (name, solvable) in [
        ("row-target.csv", json!([true, false])),
        ("own-output.jsonl", json!([true])),
        ("other-fields.jsonl", json!([true, false])),
        ("array.json", json!([true, false])),
        ("floats.jsonl", json!([true])),
        ("labelled.txt", json!([true, true])),
        ("counted-rows.txt", json!([])),
    ] {
        let found: Value = read(&format!("inputs/{name}"))
            .1
            .iter()
            .map(|object| object["solvable"].clone())
            .collect();
        assert_eq!(found, solvable, "{name}");
    }
    assert_eq!(read("data/human-times.csv").1.len(), 918);
    assert_eq!(read("data/distinct-solutions.tsv"), read("data/human-times.csv"));
}

#[test]
fn a_file_that_is_wrong_throughout_gets_one_message() {
    for (line, cause) in [
        ("3 3 8.5 8\n", "“8.5” is not a card"),
        ("Dear parents,\n", "“Dear”"),
        ("{\"a\" 1}\n", "JSON"),
    ] {
        let ran = on_file("solve", line.repeat(30_000), &[]);
        ran.assert_refused(cause);
        assert_eq!(ran.err.lines().count(), 1, "{}", ran.err);
    }
    let ran = on_file("solve", format!("4 6\n{}3 8\n", "4 x\n".repeat(30_000)), &[]);
    assert_eq!((ran.code, ran.objects().len(), ran.err.lines().count()), (2, 2, 101));
    assert!(ran.err.contains("line 102: from here on, 29900 more"), "{}", ran.err);
}
