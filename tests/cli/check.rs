//! `check`, for one answer and for a file of them.

use std::fs;

use serde_json::json;

use crate::program::{on_file, run};

#[test]
fn a_verdict_has_its_fields_and_exit_code() {
    let cases = [
        ("8/(3-8/3)", 0, json!([true, "24", null, 1])),
        ("8/3+8-3", 1, json!([false, "23/3", "wrong-value", null])),
        ("8*8/(3-3)", 1, json!([false, null, "division-by-zero", null])),
        ("8/(3-", 1, json!([false, null, "syntax", null])),
        ("", 1, json!([false, null, "syntax", null])),
    ];
    for (formula, code, fields) in cases {
        let ran = run(&["check", "--hand", "3 3 8 8", formula, "--format", "json"]);
        let verdict = &ran.objects()[0];
        assert_eq!(
            json!(["correct", "value", "reason", "method"].map(|name| &verdict[name])),
            fields
        );
        let text =
            format!("{}: {}\n", ["YES", "NO"][code as usize], verdict["message"].as_str().unwrap());
        assert_eq!((ran.code, run(&["check", "--hand", "3388", formula]).out), (code, text));
    }
}

#[test]
fn a_formula_may_start_with_a_minus_and_nothing_needs_quotes() {
    let cases: [&[&str]; 6] = [
        &["--hand", "4 8 7 8", "-4*8+7*8"],
        &["-4*8+7*8", "--hand", "4878", "--format", "json"],
        &["--hand", "4878", "--", "-4*8+7*8"],
        &["--hand", "A Q K", "-a+q+k"],
        &["--hand", "4 6", "-(6)+4", "--target", "-2"],
        &["--hand", "4", "8", "7", "8", "7x8", "-", "4x8"],
    ];
    for words in cases {
        let ran = run(&[&["check"], words].concat());
        assert_eq!(ran.code, 0, "{words:?}: {ran:?}");
    }
}

#[test]
fn a_file_may_part_hand_from_formula_in_any_way() {
    let lines = [
        "3 3 8 8\t8/(3-8/3)",
        "3 3 8 8,8/(3-8/3)",
        "3 3 8 8; 8 / (3 - 8 / 3)",
        "3 3 8 8 | 8:(3-8:3)",
        "3 3 8 8: 8/(3-8/3)",
        "3 3 8 8:8/(3-8/3)",
        "3 3 8 8 8/(3-8/3)",
        "3 3 8 8 8 / ( 3 - 8 / 3 ) = 24",
        "3 3 8 8 24 = 8/(3-8/3)",
        "3,3,8,8,8/(3-8/3)",
        "3, 3, 8, 8 8/(3-8/3)",
        "3;3;8;8;8 / (3 - 8/3)",
        "[3, 3, 8, 8] 8/(3-8/3)",
        "3388 8/(3-8/3)",
        "3388,8/(3-8/3),Mei",
        "\"3,3,8,8\",\"8/(3-8/3)\"",
        "7,3 3 8 8,8/(3-8/3),yes",
        "3 3 8 8 -8/(8/3-3)",
        "3 3 8 8,8/3=8/3; 3-8/3=1/3; 8/(1/3)=24",
        "3 3 8 8, 8/3=8/3, 3-8/3=1/3, 8/(1/3)=24, Mei",
        "3 3 8 8 8/3=8/3 3-8/3=1/3 8/(1/3)=24",
        "Cards: 3 3 8 8 Answer: 8/(3-8/3)",
        "Mei Lin Wong,3388,8/(3-8/3)",
        "8/(3-8/3), 3 3 8 8",
    ];
    let ran = on_file("check", lines.join("\n"), &[]);
    assert_eq!(ran.err, "");
    for (line, verdict) in lines.iter().zip(ran.objects()) {
        assert_eq!(
            (&verdict["cards"], &verdict["correct"]),
            (&json!([3, 3, 8, 8]), &json!(true)),
            "{line}"
        );
    }
}

#[test]
fn a_table_of_answers_is_marked_and_wrong_ones_are_no_failure() {
    let table =
        "Pupil,Answer,Hand,Score\nMei,8÷(3−8÷3),3 3 8 8,1\nTom,no idea,1 2 3 4,0\nAda,,1 2 3 4,0\n";
    let ran = on_file("check", table, &[]);
    assert_eq!((ran.code, ran.field("reason")), (0, json!([null, "syntax", "syntax"])));
    let retried = "hand,before,after\n4 6,4+6,4*6\n";
    on_file("check", retried, &[]).assert_refused("--formula-column");
    assert_eq!(
        on_file("check", retried, &["--formula-column", "after"]).field("correct"),
        json!([true])
    );
    on_file("check", "3 3 8 8\n", &[]).assert_refused("line 1");
    assert_eq!(
        on_file("check", "4*6\n4+6\n", &["--hand", "4 6"]).field("correct"),
        json!([true, false])
    );
}

#[test]
#[ignore = "reads ../shared"]
fn the_shared_files_get_their_verdicts() {
    let read = |name: &str| {
        fs::read_to_string(format!("{}/../shared/inputs/{name}", env!("CARGO_MANIFEST_DIR")))
            .unwrap()
    };
    for table in ["formulas.tsv", "answers.tsv"].map(read) {
        let expected: Vec<_> =
            table.lines().skip(1).map(|row| row.rsplit('\t').next().unwrap()).collect();
        let verdicts = on_file("check", &table, &[]).objects();
        let reasons: Vec<_> = verdicts
            .iter()
            .map(|verdict| verdict["reason"].as_str().unwrap_or("correct"))
            .collect();
        assert_eq!(reasons, expected);
    }
    let marks = |name, more: &[&str]| on_file("check", read(name), more).field("correct");
    assert_eq!(marks("answer-and-key.csv", &[]), json!([false, false]));
    assert_eq!(marks("odd-names.csv", &[]), json!([true, true, true]));
    assert_eq!(marks("first-line-formula.txt", &["--hand", "30 1 2 3"]), json!([true, true]));
}
