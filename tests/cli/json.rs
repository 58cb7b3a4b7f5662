//! Other people's JSON.

use std::io::{BufRead, BufReader, Write};

use serde_json::json;

use crate::files::assert_reads_as_clean;
use crate::program::{Sandbox, on_file};

#[test]
fn lines_and_arrays_of_any_shape_read_as_the_clean_file() {
    let objects = json!([{"id": 1, "input": "5 5 5 1"}, {"input": "1 1 1 2", "note": "a ] \" ,"}, {"input": "K 7 4 A"}]);
    let each = |write: fn(&serde_json::Value) -> String| {
        objects.as_array().unwrap().iter().map(write).collect::<Vec<_>>().join("\n")
    };
    for content in [
        objects.to_string(),
        "[\"Al\",\"5 5 5 1\"]\n[\"Bo\",[1,1,1,2]]\n[\"Cy\",\"13 7 4 1\"]".into(),
        format!("```json\n// Mine, \"all\n{objects}\n```\n"),
        format!("\u{FEFF}{objects:#}\r\n"),
        each(|object| object.to_string()),
        each(|object| format!("{object:#}")),
        "[[5,5,5,1], [1.0,1.0,1.0,2.0],\n[\"K\",7,4,1]]".into(),
        r#"["5 5 5 1", "1112", "13,7,4,1"]"#.into(),
        r#"[["id","hand"],[1,"5 5 5 1"],[2,[1,1,1,2]],[3,"13 7 4 1"]]"#.into(),
        "[\"5\",\"5\",\"5\",\"1\"]\n[1,1,1,2]\n[13,7,4,1]".into(),
        r#"[{"a":5,"b":5,"c":5,"d":1},{"a":1,"b":1,"c":1,"d":2},{"d":1,"c":4,"b":7,"a":13}]"#
            .into(),
        r#"[{"q":{"nums":[5,5,5,1]}},{"q":{"nums":[1,1,1,2]}},{"q":{"nums":[13,7,4,1]}}]"#.into(),
    ] {
        assert_eq!(assert_reads_as_clean(content, &[]).err, "");
    }
}

#[test]
fn an_unclear_field_is_named_with_column() {
    let content =
        r#"[{"am":[1,2,3],"pm":[5,5,5,1]},{"am":[4,5,6],"pm":[1,1,1,2]},{"pm":[13,7,4,1]}]"#;
    on_file("solve", content, &[]).assert_refused("--column");
    on_file("solve", content, &["--column", "noon"]).assert_refused("“pm”");
    assert_reads_as_clean(content, &["--column", "pm"]);
}

#[test]
fn a_bad_item_is_named_and_the_others_are_answered() {
    let long = format!("[[4,6],\"{}\",[3,8]]", "x".repeat(70_000));
    for content in ["[[4,6],[1,2.5],[3,8]]", "[[4,6],{\"cards\":oops},[3,8]]", &long] {
        let ran = on_file("solve", content, &[]);
        assert_eq!((ran.code, ran.field("cards")), (2, json!([[4, 6], [3, 8]])), "{content:.40}");
        assert!(ran.err.contains("item 2: "), "{}", ran.err);
    }
    let cut = on_file("solve", "[[4,6],[3,8],[1,2,3", &[]);
    assert!(cut.code == 2 && cut.objects().len() == 2 && cut.err.contains("item 3"), "{cut:?}");
}

#[test]
fn an_array_is_answered_before_it_ends() {
    let sandbox = Sandbox::new();
    let mut child = sandbox.command(&["solve", "--file", "-"]).spawn().unwrap();
    let (mut input, mut line) = (child.stdin.take().unwrap(), String::new());
    input.write_all(b"[[4, 6],").unwrap();
    BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
    assert_eq!(line, "4 6\tYES: 6*4\n");
    input.write_all(b"[3, 8]]").unwrap();
    drop(input);
    assert!(child.wait().unwrap().success());
}
