//! `check --file` on a class's answers: which column is marked, and what comes back.

use std::fs;

use serde_json::json;

use crate::program::{Sandbox, feed, on_file};

const CLASS: &str =
    "Pupil,No.,Hand,Answer\nMei,007,4 6,=4*6\n=cmd|x,8,3 8,3/8\nMei,007,2 12,\"2+12\n=14\"\n";

#[test]
fn the_pupils_column_is_marked_and_never_the_key() {
    for (pupil, key) in [
        ("Student answer", "Correct answer"),
        ("Answer", "Key"),
        ("Your answer", "Solution"),
        ("Student", "Answer"),
        ("Mei", "Answer key"),
        ("response", "answer"),
        ("modelOutput", "expected_output"),
        ("prediction", "target"),
        ("学生答案", "参考答案"),
        ("作答", "標準答案"),
    ] {
        for table in [
            format!("Hand,{pupil},{key}\n4 6,4+6,4*6\n"),
            format!("{key},{pupil},Hand\n4*6,4+6,4 6\n"),
            json!({"nums": [4, 6], key: "4*6", pupil: "4+6"}).to_string(),
        ] {
            assert_eq!(on_file("check", &table, &[]).field("formula"), json!(["4+6"]), "{table}");
        }
    }
    for blank in [
        "Hand,Pupil's answer,Answer\n4 6,,4*6\n",
        "Hand,Answer,Key\n4 6,no idea,4*6\n",
        "Hand,Student answer,Solution\n4 6,24,4*6\n",
        "Hand,Answer,Feedback\n4 6,24,try 4*6\n",
        "4 6,,4*6\n",
    ] {
        assert_eq!(on_file("check", blank, &[]).field("correct"), json!([false]), "{blank}");
    }
    let absent = "{\"cards\":[4,6],\"answer\":\"4*6\"}\n{\"cards\":[4,6],\"answer\":\"4*6\",\"response\":\"6*4\"}";
    assert_eq!(on_file("check", absent, &[]).field("correct"), json!([false, true]));
}

#[test]
fn where_it_is_unclear_whose_a_column_is_the_flag_is_named() {
    for table in [
        "Hand,Answer,Solution\n4 6,4+6,4*6\n",
        "Hand,Mei,Answer\n4 6,4+6,4*6\n",
        "Hand,Answer,My solution\n4 6,24,4*6\n",
        "Hand,Solution,Student answer (correct or not)\n4 6,4*6,4+6\n",
        "Hand,Attempt 1,Attempt 2\n4 6,4+6,4*6\n",
        "Name,Hand,Correct answer\nMei,4 6,4*6\n",
        "1 2 3 4,1+2+3+4,1*2*3*4\n",
        "1 2 3 4,6*4=24,1*2*3*4\n",
        "1 2 3 4,no idea,1*2*3*4\n",
    ] {
        on_file("check", table, &[]).assert_refused("--formula-column");
    }
    on_file("check", "4+6\t4*6\n", &["--hand", "4 6"]).assert_refused("--formula-column");
    let ran = on_file("check", "4+6\t4*6\n", &["--hand", "4 6", "--formula-column", "1"]);
    assert_eq!(ran.field("correct"), json!([false]));
}

#[test]
fn steps_may_have_a_line_or_a_column_each() {
    for table in [
        "Hand,Answer\n8 6 3 4,\"- 8-6\n- 2*3\n\n- 6*4\"\n",
        "Hand,Step 1,Step 2,Step 3\n8 6 3 4,8-6=2,2*3=6,6*4=24\n",
        "8 6 3 4\t8-6=2\t2*3=6\t6*4=24\n",
        r#"{"cards":[8,6,3,4],"steps":["8-6=2","2*3=6","6*4=24"]}"#,
    ] {
        assert_eq!(on_file("check", table, &[]).field("correct"), json!([true]), "{table}");
    }
}

#[test]
fn no_row_with_a_hand_and_an_answer_is_dropped() {
    let rows = "#1 Bo,4 6,4*6\nSum,4 6,4*6\nAverage,4 6,no idea\n# Al,4 6,24\n合计,1 1,无解\nBo #2,4 6,4*6\n";
    for header in ["Pupil,Hand,Answer\n", ""] {
        let ran = on_file("check", format!("{header}{rows}"), &[]);
        assert_eq!(ran.field("correct"), json!([true, true, false, false, true, true]), "{ran:?}");
    }
    let ran = on_file("check", "Pupil,Hand,Answer\nAl,4 6,4*6\n# seen\nTotal,,1\n", &[]);
    assert_eq!((ran.code, ran.objects().len()), (0, 1));
    assert!(on_file("check", "# 4 6, 4*6\n3 8, 3*8\n", &[]).err.contains("line 1: skipped"));
    for first in ["30-6", "Answer: 30 - 6 = 24", "No solution", "30^6", "Mei,30-6"] {
        assert_eq!(
            on_file("check", format!("{first}\n30-6\n"), &["--hand", "30 6"]).objects().len(),
            2,
            "{first}"
        );
    }
}

#[test]
fn json_has_the_other_columns_as_they_were() {
    assert_eq!(on_file("check", CLASS, &[]).field("row")[0], json!({"Pupil": "Mei", "No.": "007"}));
    let ran = on_file("check", r#"{"id":7,"cards":[4,6],"answer":"4*6","tags":["a"]}"#, &[]);
    assert_eq!(ran.field("row"), json!([{"id": 7, "tags": ["a"]}]));
    let ran = on_file("check", "Note,hand,Note,answer,\na,4 6,b,4*6,c\n", &[]);
    assert_eq!(ran.field("row"), json!([{"Note": "a", "Note (column 3)": "b", "column 5": "c"}]));
}

#[test]
fn csv_gives_the_table_back_as_text_with_its_verdicts() {
    let marked = feed(&["check", "--file", "-", "--format", "csv"], CLASS).out;
    assert_eq!(
        marked,
        "\u{FEFF}Pupil,No.,Hand,Answer,correct,reason,message\r\n\
         Mei,'007,4 6,'=4*6,true,,Correct: that makes 24.\r\n\
         '=cmd|x,8,3 8,'3/8,false,wrong-value,\"That makes 3/8, not 24.\"\r\n\
         Mei,'007,2 12,\"2+12\n=14\",false,wrong-value,\"That makes 14, not 24.\"\r\n"
    );
    assert_eq!(on_file("check", marked, &[]).field("correct"), json!([true, false, false]));
}

#[test]
fn totals_have_one_row_for_each_pupil_in_the_files_order() {
    let totals =
        |format| feed(&["check", "--file", "-", "--totals", "pupil", "--format", format], CLASS);
    assert_eq!(totals("text").out, "Pupil\tcorrect\tanswers\nMei\t1\t2\n=cmd|x\t0\t1\n");
    assert_eq!(totals("csv").out, "\u{FEFF}Pupil,correct,answers\r\nMei,1,2\r\n'=cmd|x,0,1\r\n");
    assert_eq!(totals("json").objects()[0], json!({"Pupil": "Mei", "correct": 1, "answers": 2}));
    on_file("check", CLASS, &["--totals", "Name"]).assert_refused("“Pupil”");
}

#[test]
fn names_that_look_the_same_have_one_total() {
    let rows =
        ["Zoë Li", "Zoe\u{308}\u{A0}Li", "Zoë  Li\0"].map(|name| format!("{name},4 6,4*6\n"));
    let ran = on_file("check", format!("Pupil,Hand,Answer\n{}", rows.concat()), &["--totals", "1"]);
    assert_eq!(ran.objects(), [json!({"Pupil": "Zoë Li", "correct": 3, "answers": 3})]);
}

#[test]
fn totals_count_the_rows_that_cannot_be_read() {
    for (rows, column) in [
        ("Pupil,Hand,Answer\nBo,4 x,4*6\nAl,4 6,4*6\nAl,4 6,4,6\nTotal,,1\n", "Pupil"),
        ("Bo,1 2 3 x,24\nAl,4 6,4*6\nAl,,\n", "column 1"),
        (
            r#"[{"p":"Bo","cards":[4],"answer":"4"},{"p":"Al","cards":[4,6],"answer":"4*6"},{"p":"Al","cards":[]}]"#,
            "p",
        ),
    ] {
        let ran = on_file("check", rows, &["--totals", column]);
        let expected = [
            json!({column: "Bo", "correct": 0, "answers": 1, "unread": 1}),
            json!({column: "Al", "correct": 1, "answers": 2, "unread": 1}),
        ];
        assert_eq!((ran.code, ran.objects()), (2, expected.into()), "{rows}{}", ran.err);
    }
    let many = format!("Pupil,Hand,Answer\nAl,4 6,4*6\n{}", "Al,4 x,4*6\n".repeat(3000));
    let ran = feed(&["check", "--file", "-", "--totals", "Pupil"], many);
    assert_eq!(ran.out, "Pupil\tcorrect\tanswers\nAl\t1\t3001\n");
}

#[test]
fn output_goes_to_a_file_and_never_over_the_input() {
    let sandbox = Sandbox::new();
    sandbox.write("class.csv", CLASS);
    for words in [
        "check --file class.csv --format csv",
        "solve 1234",
        "rate --file class.csv",
        "deal --seed 1",
        "stats --history --format csv",
    ] {
        let words: Vec<&str> = words.split(' ').collect();
        let ran = sandbox.run(&[&words[..], &["--output", "out"]].concat());
        assert_eq!((ran.code, ran.out.as_str()), (0, ""));
        assert_eq!(fs::read_to_string(sandbox.path("out")).unwrap(), sandbox.run(&words).out);
    }
    sandbox.write("out", "precious");
    sandbox.write("words.txt", "no hands here");
    sandbox
        .run(&["check", "--file", "words.txt", "--format", "csv", "--output", "out"])
        .assert_refused("no hands");
    assert_eq!(fs::read_to_string(sandbox.path("out")).unwrap(), "precious");
    sandbox
        .run(&["check", "--file", "class.csv", "--output", "./class.csv"])
        .assert_refused("being read");
    sandbox.run(&["solve", "1234", "--output", "absent/out"]).assert_refused("absent/out");
}

#[test]
fn with_one_hand_for_all_every_pupil_is_marked() {
    for rows in
        ["Amy,no idea\nBen,4x6\nCy,\n", "Amy,\nBen,4x6\nCy,不会\n", "Amy: 4+6\nBen: 4x6\nCy: 6x6\n"]
    {
        let ran = on_file("check", rows, &["--hand", "4 6"]);
        assert_eq!(
            (ran.field("correct"), ran.err),
            (json!([false, true, false]), "".into()),
            "{rows}"
        );
    }
    for header in ["Name,Answer", "Name,Make 24 from 4 6", "Name,Answer\n(text),(text)"] {
        let ran =
            on_file("check", format!("{header}\nAmy,no idea\nCy,\nBen,4x6\n"), &["--hand", "4 6"]);
        assert_eq!(ran.field("correct"), json!([false, false, true]), "{header}");
    }
    let ran = on_file("check", "Name,Hand,Answer\nAmy,3 8,3*8\n", &["--hand", "4 6"]);
    assert!(ran.err.contains("“Hand” has other hands"), "{}", ran.err);
}

#[test]
fn doubtful_marking_gets_a_note() {
    let ran = on_file("check", "hand,solutions\n4 6,4*6\n", &[]);
    assert!(
        ran.field("correct") == json!([true]) && ran.err.contains("looks like a key"),
        "{ran:?}"
    );
    let ran = on_file("check", "Pupil,Hand,Answer\nAl,4 6,4*6\n,3 8,3*8\n", &["--totals", "Pupil"]);
    assert!(ran.err.contains("“Pupil” is blank for 1"), "{}", ran.err);
}

#[test]
fn the_name_of_the_output_sets_its_format() {
    let sandbox = Sandbox::new();
    sandbox.write("class.csv", CLASS);
    sandbox.run(&["check", "--file", "class.csv", "--output", "marked.CSV"]);
    assert!(
        fs::read_to_string(sandbox.path("marked.CSV")).unwrap().contains("Answer,correct,reason")
    );
    sandbox
        .run(&["check", "--file", "class.csv", "--output", "marked.xlsx"])
        .assert_refused(".csv");
}
