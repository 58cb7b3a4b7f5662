//! `worksheet`: the file that it writes and the hands that it reports.

use std::fs;

use serde_json::json;

use crate::program::{Ran, Sandbox};

fn make(sandbox: &Sandbox, flags: &str) -> Ran {
    let words =
        "worksheet --output out.pdf --format json".split(' ').chain(flags.split_whitespace());
    sandbox.run(&words.collect::<Vec<_>>())
}

fn pdf(sandbox: &Sandbox) -> String {
    fs::read(sandbox.path("out.pdf")).unwrap().into_iter().map(char::from).collect()
}

#[test]
fn a_seed_gives_the_same_file_and_one_object_a_pupil() {
    let sandbox = Sandbox::new();
    let first = make(&sandbox, "--pupils 3 -n 12 --seed 4");
    assert_eq!((first.code, first.field("pupil")), (0, json!([1, 2, 3])));
    assert!(first.objects().iter().all(|sheet| sheet["hands"].as_array().unwrap().len() == 12));
    let file = pdf(&sandbox);
    assert_eq!(make(&sandbox, "--pupils 3 -n 12 --seed 4 --force").out, first.out);
    assert!(pdf(&sandbox) == file);
    assert_ne!(make(&sandbox, "--pupils 3 -n 12 --seed 5 --force").out, first.out);
}

#[test]
fn pages_have_the_papers_size_and_their_fonts_inside() {
    for (flags, size, fonts) in
        [("", "595.276 841.89", 2), ("--paper letter --lang zh-TW", "612 792", 4)]
    {
        let sandbox = Sandbox::new();
        make(&sandbox, &format!("--pupils 2 --seed 1 {flags}"));
        let pdf = pdf(&sandbox);
        assert_eq!(
            pdf.matches(&format!("[0 0 {size}]")).count(),
            3,
            "two sheets and a page of keys"
        );
        assert_eq!(pdf.matches("/FontFile").count(), fonts, "two weights of each script");
    }
}

#[test]
fn an_existing_file_is_replaced_only_by_force_and_only_by_a_whole_pdf() {
    let sandbox = Sandbox::new();
    sandbox.write("out.pdf", "precious");
    make(&sandbox, "").assert_refused("--force");
    make(&sandbox, "--force --ops + --range 1-6").assert_refused("pool is too small");
    assert_eq!(pdf(&sandbox), "precious");
    assert_eq!(make(&sandbox, "--force").code, 0);
    assert!(pdf(&sandbox).starts_with("%PDF"));
    sandbox.run(&["worksheet", "--output", "absent/out.pdf"]).assert_refused("absent/out.pdf");
}

#[test]
fn a_teachers_hands_run_from_easy_to_hard_without_the_unsolvable() {
    let sandbox = Sandbox::new();
    sandbox.write("mine.txt", "3 3 8 8\n1 1 4 2\n1 1 4 6\n8 8 3 3\n");
    let ran = make(&sandbox, "--file mine.txt");
    assert_eq!((ran.code, ran.field("hands")), (2, json!([[[1, 1, 4, 6], [3, 3, 8, 8]]])));
    assert!(
        ran.err.contains("line 2: 1 1 4 2 has no solution") && ran.err.contains("line 4"),
        "{}",
        ran.err
    );
    assert_eq!(
        make(&sandbox, "--file mine.txt --force --technique fraction").field("hands"),
        json!([[[3, 3, 8, 8]]])
    );
    make(&sandbox, "--file mine.txt --force -n 2 --pupils 2").assert_refused("pool is too small");
}

#[test]
fn a_seed_keeps_the_hands_that_it_was_released_with() {
    let ran = make(&Sandbox::new(), "--pupils 2 -n 3 --seed 7");
    assert_eq!(
        ran.field("hands"),
        json!([
            [[1, 6, 9, 9], [5, 3, 3, 5], [5, 7, 2, 5]],
            [[1, 8, 2, 2], [1, 5, 2, 5], [4, 2, 4, 9]]
        ])
    );
}

#[test]
fn a_list_of_names_gives_a_sheet_each_with_the_same_hands_in_any_language() {
    let sandbox = Sandbox::new();
    sandbox.write("names.txt", "Amy\n黃鈺婷\n𠮷田\n");
    let flags =
        "--names names.txt --title Week-1 --level 1-2 --technique factor-pair --seed 1 --force";
    let ran = make(&sandbox, flags);
    assert_eq!(ran.field("name"), json!(["Amy", "黃鈺婷", "𠮷田"]));
    assert!(pdf(&sandbox).contains("TwentyfourNames"), "{ran:?}");
    assert_eq!(make(&sandbox, &format!("{flags} --lang zh-CN")).out, ran.out);
    assert!(!sandbox.path("data").exists());
    make(&sandbox, "--force --keys out.pdf").assert_refused("keys");
    make(&sandbox, "--force --level 2-6").assert_refused("--level");
}

#[test]
fn a_deck_has_fronts_backs_and_a_score_sheet() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.run(&["deck", "-o", "out.pdf", "-n", "13"]).code, 0);
    assert_eq!(pdf(&sandbox).matches("[0 0 595.276 841.89]").count(), 5);
}
