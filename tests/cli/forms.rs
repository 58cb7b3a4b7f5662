//! What online forms export: the cards are in a heading, and the answers below it.

use std::fs;

use serde_json::json;

use crate::program::on_file;

const HAND: [&str; 2] = ["--hand", "3 3 8 8"];
const QUIZ: &str = "\
Submitted at,Name,Make 24 from 1 2 3 4,Make 24 from 3 3 8 8,Make 24 from 3 3 8 8 [Feedback]
2026-09-14 09:01,Al,1*2*3*4,8/(3-8/3),
2026-09-14 09:02,Bo,1+2+3+4,24,try 8/(3-8/3)
";

#[test]
fn a_heading_that_holds_the_cards_is_not_marked() {
    for header in [
        "Name,Make 24 from 3 3 8 8",
        "Name,3 3 8 8",
        "Name,3388",
        "Name,Reach the target 24 with 3 3 8 8",
        "Name,\"Q1: (8, 3, 8, 3)\"",
        "Name,3 3 8 8 = 24",
        "Name,\"Use 3, 3, 8 and 8 with + - * / (2 points)\"",
        "Name,\"Make 24 from\n3 3 8 8\"",
        "Wer,Mache 24 aus 3 3 8 8",
        "姓名,用３、３、８、８算24点",
        "Make 24 from 3 3 8 8\nName,Answer",
        "Make 24 from 3, 3, 8, 8\nName,Answer",
    ] {
        let ran = on_file("check", format!("{header}\nAl,8/(3-8/3)\nBo,8*3\nCy,3 3 8 8\n"), &HAND);
        assert_eq!(
            (ran.code, ran.field("correct")),
            (0, json!([true, false, false])),
            "{header}: {ran:?}"
        );
    }
    for title in ["Make 24 from 3 3 8 8", "3 3 8 8", "Cards: 3 3 8 8"] {
        let ran = on_file("check", format!("{title}\n8/(3-8/3)\n8*3\n"), &HAND);
        assert_eq!(ran.field("correct"), json!([true, false]), "{title}");
    }
}

#[test]
fn a_pupil_who_copies_out_the_cards_is_still_marked() {
    for first in ["Al,3 3 8 8", "Name,Answer\nAl,I got 24 from 3 3 8 8", "Al,With 3 3 8 8: 8*3"] {
        let ran = on_file("check", format!("{first}\nBo,8/(3-8/3)\n"), &HAND);
        assert_eq!(ran.field("correct"), json!([false, true]), "{first}");
    }
}

#[test]
fn the_hand_picks_its_question() {
    assert_eq!(on_file("check", QUIZ, &HAND).field("formula"), json!(["8/(3-8/3)", "24"]));
    let ran = on_file("check", QUIZ, &["--hand", "4321"]);
    assert_eq!((ran.field("correct"), ran.err), (json!([true, false]), "".into()));
    on_file("check", QUIZ, &["--hand", "5551"]).assert_refused("--hand");
    on_file("check", QUIZ, &[]).assert_refused("--hand");
}

#[test]
fn a_timestamp_is_never_taken_for_the_answer() {
    for time in [
        "14.09.2026 09:01:02",
        "14 Sep 2026 09:01:02",
        "2026年9月14日 下午3:01:02",
        "2026-09-14 09:01:02+08:00",
        "9/14/26 9:01",
        "9:01:02 AM",
    ] {
        let ran = on_file("check", format!("Submitted,Name,Answer\n{time},Al,8/(3-8/3)\n"), &HAND);
        assert_eq!(ran.field("correct"), json!([true]), "{time}: {ran:?}");
    }
}

#[test]
fn a_heading_sets_the_target_too() {
    for heading in ["Make 10 from 1 2 3 4", "用1 2 3 4算出10", "Use 1 2 3 4 to make 10."] {
        let form = format!("Name,{heading}\nAl,1+2+3+4\nBo,1*2*3*4\n");
        let ran = on_file("check", form, &["--hand", "1234"]);
        assert_eq!(ran.field("correct"), json!([true, false]), "{heading}");
    }
}

#[test]
#[ignore = "reads ../shared"]
fn the_shared_forms_get_their_verdicts() {
    for (name, more) in [
        ("check-form-one.csv", &[][..]),
        ("check-form.csv", &[]),
        ("check-form.csv", &["--formula-column", "Make 24 from 3 3 8 8"]),
    ] {
        let path = format!("{}/../shared/inputs/class/{name}", env!("CARGO_MANIFEST_DIR"));
        let ran = on_file("check", fs::read(path).unwrap(), &[&HAND, more].concat());
        assert_eq!((ran.field("correct"), ran.err), (json!([true, false]), "".into()), "{name}");
    }
}
