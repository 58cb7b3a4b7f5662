//! A row's own target is obeyed.

use serde_json::json;

use crate::program::{Sandbox, feed, on_file, run};

#[test]
fn a_target_on_a_row_is_obeyed_wherever_it_stands() {
    for content in [
        "Goal,Numbers\n10,2 3 5\n30,2 3 5\n,2 3 4\n",
        "a;b;c;Target\n2;3;5;10\n2;3;5;30.0\n2;3;4;\n",
        "题目,目标数\n2 3 5,１０\n2 3 5,30\n2 3 4,24\n",
        "Numbers,Number to make\n2 3 5,10\n2 3 5,30\n2 3 4,24\n",
        r#"[{"nums":[2,3,5],"meta":{"target_num":10}},{"nums":[2,3,5],"meta":{"target_num":30}},{"nums":[2,3,4]}]"#,
        "target a b c\n10 2 3 5\n30 2 3 5\n24 2 3 4\n",
        "Cards: 2 3 5, Target: 10\n2 3 5 = 30\n2 3 4\n",
        r#"[{"nums":[2,3,5],"target":10},{"target":"30","nums":[2,3,5]},{"nums":[2,3,4]}]"#,
    ] {
        assert_eq!(on_file("rate", content, &[]).field("solvable"), json!([true, true, true]));
        let ran = on_file("solve", content, &[]);
        assert_eq!((ran.code, ran.field("target")), (0, json!([10, 30, 24])), "{content}");
        assert_eq!(ran.err.contains("24 is used"), !content.contains("24"), "{ran:?}");
    }
    let ran =
        on_file("check", "hand,aim,answer\n2 5,10,2*5\n2 5,7,2*5\n", &["--target-column", "aim"]);
    assert_eq!(ran.field("correct"), json!([true, false]));
    assert_eq!(
        on_file("solve", "Target: 10,\nname,hand\nAl,2 5\n", &[]).field("target"),
        json!([10])
    );
    let late = format!("{}{{\"cards\":[2,5],\"target\":10}}", "{\"cards\":[4,6]}\n".repeat(40));
    assert_eq!(on_file("solve", late, &[]).field("target")[40], 10);
}

#[test]
fn our_own_output_reads_back_with_its_target() {
    let solved = run(&["solve", "2 2 3 3", "--target", "10", "--format", "json"]).out;
    assert_eq!(feed(&["solve", "--format", "json"], &solved).out, solved);
    let dealt = run(&["deal", "--target", "10", "--format", "json"]).out;
    assert_eq!(on_file("solve", dealt, &[]).field("target"), json!([10]));
    let checked = run(&["check", "--hand", "2 5", "2*5", "--target", "10", "--format", "json"]).out;
    assert_eq!(on_file("check", checked, &[]).field("correct"), json!([true]));
}

#[test]
fn a_flag_that_disagrees_is_said_to_once() {
    let ran = on_file("solve", "hand,target\n2 5,7\n2 5,10\n2 5,10\n2 5,\n", &["--target", "7"]);
    assert_eq!((ran.code, ran.field("target")), (0, json!([7, 10, 10, 7])));
    assert!(
        ran.err.lines().count() == 1
            && ran.err.contains("line 3")
            && ran.err.contains("--target says 7"),
        "{}",
        ran.err
    );
}

#[test]
fn what_is_no_target_is_never_taken_for_24_in_silence() {
    let ran = on_file("solve", "hand,target\n2 5,10\n4 6,2.5\n4 6,5+5\n4 6,9999999999\n", &[]);
    assert_eq!(
        (ran.code, ran.objects().len(), ran.err.matches("is not a target").count()),
        (2, 1, 3)
    );
    let ran = on_file("solve", "hand,target\n4 6,B+\n", &[]);
    assert!(ran.code == 0 && ran.err.contains("does not set the target"), "{ran:?}");
    on_file("solve", "hand,target,goal\n4 6,10,24\n", &[]).assert_refused("--target-column");
}

#[test]
fn a_worksheet_takes_the_target_of_its_first_hand() {
    let sandbox = Sandbox::new();
    sandbox.write("mine.csv", "hand,target\n1 1 3 5,10\n1 2 3 4,24\n");
    let ran = sandbox.run(&["worksheet", "-o", "a.pdf", "--file", "mine.csv", "--format", "json"]);
    assert_eq!((ran.code, ran.field("hands")), (2, json!([[[1, 1, 3, 5]]])));
    assert!(ran.err.contains("line 3") && ran.err.contains("the sheets are for 10"), "{}", ran.err);
}
