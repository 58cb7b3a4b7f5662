//! Impossible hands, challenge codes and qualifiers.

use serde_json::json;

use crate::program::{Sandbox, feed, run};

#[test]
fn about_the_share_that_is_asked_for_has_no_solution() {
    for (percent, expected) in [("0", 0..=0), ("25", 80..=120), ("100", 400..=400)] {
        let dealt = run(&["deal", "-n", "400", "--seed", "1", "--impossible", percent]).out;
        let impossible = feed(&["solve", "--first"], &dealt).out.matches("NO").count();
        assert!(expected.contains(&impossible), "{percent}: {impossible}");
    }
    run(&["deal", "--impossible", "101"]).assert_refused("0 to 100");
    run(&["deal", "--impossible", "10", "--range", "6-6"]).assert_refused("impossible hands");
}

#[test]
fn a_code_gives_back_its_hands_and_a_mistyped_one_opens_no_window() {
    let made = run(&[
        "challenge",
        "-n",
        "7",
        "--level",
        "2-3",
        "--seed",
        "5",
        "--target",
        "36",
        "--format",
        "json",
    ]);
    let code = made.field("code")[0].as_str().unwrap().to_lowercase();
    assert_eq!(run(&["challenge", &code, "--format", "json"]).out, made.out);
    assert_eq!(run(&["challenge", &code]).out.lines().count(), 7);
    run(&["--challenge", &format!("{code}7")]).assert_refused("mistyped");
    run(&["challenge", &code, "--target", "10"]).assert_refused("rules of their own");
    run(&["challenge", "-n", "100", "--level", "5", "--ops", "+"])
        .assert_refused("different hands");
}

#[test]
fn a_qualifier_gives_everyone_the_hands_of_its_code_and_claims_are_marked() {
    let sandbox = Sandbox::new();
    sandbox.write("4A.txt", "Ada\nBen\n");
    sandbox.run(&["class", "import", "--file", "4A.txt", "--class", "4A"]);
    let paper = ["-n", "4", "--seed", "9", "--impossible", "50", "--format", "json"];
    let hands = run(&[&["challenge"], &paper[..]].concat()).field("hands")[0].clone();
    let printing = ["worksheet", "--class", "4A", "--qualifier", "5", "-o", "round.pdf"];
    let printed = sandbox.run(&[&printing[..], &paper].concat());
    assert_eq!(printed.field("hands"), json!([hands, hands]));

    let claims = (1..=4).map(|question| format!("Ada,{question},no solution\n"));
    sandbox.write("answers.csv", format!("name,question,answer\n{}", String::from_iter(claims)));
    sandbox.run(&["class", "mark", "--file", "answers.csv"]);
    let report = sandbox.run(&["class", "report", "--format", "json"]);
    assert_eq!((report.field("marks"), report.field("marked")), (json!([2, 0]), json!([4, 0])));
    sandbox.run(&["class", "certificates", "-o", "none.pdf"]).assert_refused("No such match");
}
