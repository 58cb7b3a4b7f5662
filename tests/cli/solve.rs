//! `solve` and `rate` for one hand.

use serde_json::json;

use crate::program::{feed, run};

#[test]
fn a_hand_gets_yes_lines_or_no() {
    let yes = run(&["solve", "5", "5", "5", "1"]);
    assert_eq!((yes.code, yes.out.as_str(), yes.err.as_str()), (0, "YES: (5-1/5)*5\n", ""));
    let no = run(&["solve", "1", "1", "4", "2"]);
    assert_eq!((no.code, no.out.as_str(), no.err.as_str()), (1, "NO\n", ""));
    assert_eq!(run(&["solve", "1234"]).out.lines().count(), 3);
    assert_eq!(run(&["solve", "1234", "--first"]).out.lines().count(), 1);
}

#[test]
fn json_keeps_the_cards_as_given() {
    let solved =
        json!({"cards": [8, 3, 8, 3], "target": 24, "solvable": true, "solutions": ["8/(3-8/3)"]});
    assert_eq!(run(&["solve", "[8,", "3,", "8,", "3]", "--format", "json"]).objects(), [solved]);
    assert_eq!(
        run(&["solve", "a", "J", "q", "K", "--format", "json"]).field("cards"),
        json!([[1, 11, 12, 13]])
    );
}

#[test]
fn a_house_rule_in_the_way_is_named() {
    for subcommand in ["solve", "rate"] {
        let ran = run(&[subcommand, "3388", "--no-fractions"]);
        assert!(
            ran.code == 1 && ran.out == "NO\n" && ran.err.contains("needs fractions"),
            "{ran:?}"
        );
    }
}

#[test]
fn a_bad_hand_is_refused_with_its_cause() {
    run(&["solve", "-3", "3", "8", "8"]).assert_refused("-3");
    run(&["solve", "1", "2", "3", "4", "5", "6", "7"]).assert_refused("2 to 6");
    run(&["solve", "1", "1000001"]).assert_refused("1,000,000");
    feed(&["solve"], "").assert_refused("no hands");
    feed(&["solve"], "hello\n").assert_refused("hello");
    feed(&["solve"], "5\n5\n5\n").assert_refused("four lines");
}

#[test]
fn one_hand_on_standard_input_is_answered_as_an_argument_is() {
    for input in ["5 5 5 1", "5\n5\n5\n1\n", "5\r\n\r\n5\r\n5\r\nA\r\n", "5551\n"] {
        assert_eq!(feed(&["solve"], input).out, "YES: (5-1/5)*5\n", "{input:?}");
    }
    assert_eq!(feed(&["solve"], "1\n1\n4\n2\n").code, 1);
}

#[test]
fn several_hands_or_a_file_begin_each_line_with_the_hand() {
    let several = feed(&["solve"], "5551\n1\n1\n4\n2\n");
    assert_eq!((several.code, several.out.as_str()), (0, "5 5 5 1\tYES: (5-1/5)*5\n1 1 4 2\tNO\n"));
    let file = feed(&["solve", "--file", "-"], "1 1 4 2");
    assert_eq!((file.code, file.out.as_str()), (0, "1 1 4 2\tNO\n"));
}

#[test]
fn rate_orders_hands_and_names_their_techniques() {
    let rated = feed(&["rate", "--format", "json"], "1 1 4 6\n3 3 8 8\n1 1 4 2\n").objects();
    assert!(rated[0]["difficulty"].as_f64().unwrap() < rated[1]["difficulty"].as_f64().unwrap());
    assert_eq!((&rated[1]["level"], &rated[1]["techniques"]), (&json!(5), &json!(["fraction"])));
    let unsolvable = json!({"cards": [1, 1, 4, 2], "solvable": false, "difficulty": null, "level": null, "techniques": []});
    assert_eq!(rated[2], unsolvable);
    assert!(run(&["rate", "3388"]).out.starts_with("level 5, difficulty "));
}

#[test]
fn steps_are_printed_as_a_teacher_writes_them() {
    assert!(run(&["solve", "8634", "--steps"]).out.contains("YES: 8-6=2; 2*3=6; 6*4=24\n"));
    let ran = run(&["solve", "5551", "--steps", "--format", "json"]);
    assert_eq!(ran.field("steps"), json!([[["1/5=1/5", "5-(1/5)=24/5", "(24/5)*5=24"]]]));
    assert_eq!(ran.field("solutions"), json!([["(5-1/5)*5"]]));
    assert_eq!(run(&["solve", "1111", "--steps"]).out, "NO\n");
}
