//! `class`, `export` and `import`, and worksheets for a class.

use std::fs;

use serde_json::json;

use crate::program::{Ran, Sandbox};

const LIST: &str = "No.,Name,Group\n1,Amy,A\n2,陳冠廷,B\n3,=Bo+1,B\n";

fn run(sandbox: &Sandbox, words: &str) -> Ran {
    sandbox.run(&words.split(' ').collect::<Vec<_>>())
}

fn with_class() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("list.csv", LIST);
    assert_eq!(run(&sandbox, "class import --file list.csv --class 4B").code, 0);
    sandbox
}

#[test]
fn a_list_is_imported_once_and_reported_in_each_format() {
    let sandbox = with_class();
    assert_eq!(
        run(&sandbox, "class --file list.csv import").out,
        "New pupils: 0. Already here: 3.\n"
    );
    let report = run(&sandbox, "class report --format json");
    assert_eq!(
        (report.field("profile"), report.field("group")),
        (json!(["Amy", "陳冠廷", "=Bo+1"]), json!(["A", "B", "B"]))
    );
    assert!(run(&sandbox, "class report").out.contains("\nAmy      A"));
    run(&sandbox, "class report --output report.csv");
    let table = fs::read_to_string(sandbox.path("report.csv")).unwrap();
    assert!(
        table.starts_with("\u{feff}profile,group,played,won,rating,needs_work,last_played,"),
        "{table}"
    );
    assert!(table.contains("\n'=Bo+1,B,0,0,"), "a name is never a formula: {table}");
    assert_eq!(
        run(&sandbox, "class import --file report.csv").out,
        "New pupils: 0. Already here: 3.\n"
    );
    run(&sandbox, "class report --class 5C").assert_refused("4B");
}

#[test]
fn a_file_with_no_names_or_too_many_adds_nobody() {
    let sandbox = with_class();
    sandbox.write("numbers.csv", "No.,Group\n1,A\n2,B\n");
    sandbox.write(
        "school.txt",
        (0..501).map(|number| format!("Pupil n{number}\n")).collect::<String>(),
    );
    run(&sandbox, "class import --file numbers.csv").assert_refused("no names");
    run(&sandbox, "class import --file school.txt").assert_refused("limit is 500");
    assert_eq!(run(&sandbox, "class report --format json").objects().len(), 3);
}

#[test]
fn a_classs_sheets_are_kept_and_marked_from_a_table() {
    let sandbox = with_class();
    let made =
        run(&sandbox, "worksheet -o s.pdf --keys k.pdf --class 4b -n 2 --group a=1 --format json");
    assert_eq!(made.field("name"), json!(["Amy", "陳冠廷", "=Bo+1"]));
    assert!(
        ["s.pdf", "k.pdf"]
            .iter()
            .all(|name| fs::read(sandbox.path(name)).unwrap().starts_with(b"%PDF"))
    );
    let hand = made.objects()[0]["hands"][0].to_string().replace(['[', ']'], "");
    assert_eq!(run(&sandbox, &format!("rate {hand} --format json")).field("level"), json!([1]));

    let answer =
        run(&sandbox, &format!("solve {hand} --format json")).objects()[0]["solutions"][0].clone();
    sandbox.write(
        "answers.csv",
        format!("Name,１,2.0\namy,{answer},1+1\n陳冠廷,1.0,\nZed,x,x\nTotal,2,0\n"),
    );
    let marked = run(&sandbox, "class mark --file answers.csv");
    assert!(
        marked.code == 2
            && marked.err.lines().count() == 1
            && marked.err.contains("line 4")
            && marked.out.contains("Amy\t1/2"),
        "{marked:?}"
    );
    let report = run(&sandbox, "class report --format json");
    assert_eq!(
        (report.field("marks"), report.field("marked")),
        (json!([1, 1, 0]), json!([2, 1, 0]))
    );

    // What is exported reads back as the same marks.
    let marks = run(&sandbox, "class marks --format csv").out;
    sandbox.write("marks.csv", &marks);
    assert_eq!(run(&sandbox, "class mark --file marks.csv").code, 0);
    assert_eq!(run(&sandbox, "class marks --format csv").out, marks);
}

#[test]
fn a_deleted_profile_is_restored_to_its_class() {
    let sandbox = with_class();
    let before = run(&sandbox, "class report --format json").objects();
    assert_eq!(run(&sandbox, "class delete amy").code, 0);
    assert_eq!(run(&sandbox, "class report --format json").objects(), before[1..]);
    run(&sandbox, "class restore Ben").assert_refused("Ben");
    assert_eq!(run(&sandbox, "class restore Amy").code, 0);
    assert!(run(&sandbox, "class report --format json").objects().contains(&before[0]));
}

#[test]
fn a_class_is_renamed_exported_thinned_and_disbanded() {
    let sandbox = with_class();
    for words in ["rename 4b 5B", "export 5B out", "export 5B out", "remove Amy", "delete 陳冠廷"]
    {
        assert_eq!(run(&sandbox, &format!("class {words}")).code, 0, "{words}");
    }
    assert_eq!(fs::read_dir(sandbox.path("out")).unwrap().count(), 3);
    assert_eq!(run(&sandbox, "class report --format json").field("class"), json!(["5B"]));
    assert!(run(&sandbox, "class deleted").out.starts_with("陳冠廷\tDays left: 30"));
    run(&sandbox, "class disband 5B");
    assert_eq!(run(&sandbox, "class report --format json").field("class"), json!([null, null]));
}

#[test]
fn a_profile_is_carried_to_another_computer_and_a_damaged_file_changes_nothing() {
    let (home, school) = (Sandbox::new(), Sandbox::new());
    fs::create_dir(home.path("data")).unwrap();
    home.write("data/progress.db", include_bytes!("../fixtures/version-1.db"));
    let stats = |sandbox| run(sandbox, "stats --profile Player --format json").out;
    assert_eq!(run(&home, "export --profile Player --output p.24profile").code, 0);
    run(&home, "export --profile Nobody --output n.24profile").assert_refused("Nobody");

    let file = fs::read(home.path("p.24profile")).unwrap();
    school.write("cut.24profile", &file[..file.len() / 2]);
    run(&school, "import cut.24profile").assert_refused("damaged");
    school.write("p.24profile", file);
    assert!(!run(&school, "import p.24profile").out.contains("New hands: 0"));
    assert!(run(&school, "import p.24profile").out.contains("New hands: 0"));
    assert_eq!(stats(&school), stats(&home));
}

#[test]
fn written_slips_become_weak_facts_and_then_a_sheet_of_the_pupils_own() {
    let sandbox = with_class();
    run(&sandbox, "worksheet -o s.pdf --class 4B -n 6");
    sandbox
        .write("answers.csv", "Name,1,2,3\nAmy,7x4=24,7x4=24,7x4=24\n陳冠廷,9-2=6,9-2=6,9-2=6\n");
    assert_eq!(run(&sandbox, "class mark --file answers.csv").code, 0);
    let report = run(&sandbox, "class report --weeks 1 --format json");
    assert_eq!(report.field("weak_facts"), json!([["4×7"], ["9-2"], []]));
    assert_eq!(report.field("level"), json!([null, null, null]));
    let table = run(&sandbox, "class report --format csv").out;
    assert!(table.contains(",4×7,") && table.contains(",'9-2,"), "never a date: {table}");
    run(&sandbox, "class report --weeks 0").assert_refused("--weeks");

    let made = run(&sandbox, "worksheet -o f.pdf --class 4B -n 3 --weak-facts --format json");
    assert!(made.err.contains("=Bo+1") && !made.err.contains("Amy"), "{made:?}");
    let sheets = made.objects();
    assert_eq!(sheets[2]["targets"], json!([24, 24, 24]));
    let list = |field: &str| sheets[0][field].as_array().unwrap().clone();
    assert_eq!(list("hands").len(), 3);
    for (hand, target) in list("hands").into_iter().zip(list("targets")) {
        let hand = hand.to_string().replace(['[', ']'], "");
        let solved = run(&sandbox, &format!("solve {hand} --target {target}"));
        assert!(solved.code == 0 && hand.contains('4') && hand.contains('7'), "{hand}");
    }
    run(&sandbox, "worksheet -o n.pdf --weak-facts").assert_refused("--class");
}

#[test]
fn the_pages_for_parents_replace_no_file_unasked() {
    let sandbox = with_class();
    sandbox.write("parents.pdf", "mine");
    run(&sandbox, "class progress --output parents.pdf").assert_refused("--force");
    run(&sandbox, "class progress --output new.pdf --class 5C").assert_refused("4B");
    assert_eq!(fs::read(sandbox.path("parents.pdf")).unwrap(), b"mine");
    assert!(!sandbox.path("new.pdf").exists());
    let saved = run(&sandbox, "class progress --output parents.pdf --class 4b --force");
    assert_eq!(saved.out, "Saved parents.pdf. Pages, one a pupil: 3.\n");
    let pdf = fs::read(sandbox.path("parents.pdf")).unwrap();
    assert!(pdf.starts_with(b"%PDF") && String::from_utf8_lossy(&pdf).contains("/Count 3"));
}

#[test]
fn records_from_before_evidence_claim_nothing_that_they_did_not_record() {
    let sandbox = Sandbox::new();
    fs::create_dir(sandbox.path("data")).unwrap();
    sandbox.write("data/progress.db", include_bytes!("../fixtures/version-4.db"));
    let report = run(&sandbox, "class report --format json");
    // Of nine records, one was left unsolved with no sign of whether it was tried.
    for (name, wanted) in [
        ("played", json!(9)),
        ("won", json!(8)),
        ("unaided", json!(2)),
        ("helped", json!(5)),
        ("missed", json!(1)),
        ("passed", json!(0)),
        ("by_trying", json!(0)),
        ("solved_percent", json!(25)),
        ("weak_facts", json!([])),
        ("trend", json!(null)),
    ] {
        assert_eq!(report.field(name), json!([wanted]), "{name}");
    }
}

#[test]
fn passwords_stay_as_printed_and_are_needed_only_once_they_are() {
    let sandbox = with_class();
    let print =
        |file: &str| run(&sandbox, &format!("class passwords --class 4B --format json -o {file}"));
    assert_ne!(print("nowhere/cards.pdf").code, 0);
    let first = print("one.pdf");
    assert_eq!(first.field("name"), json!(["Amy", "陳冠廷", "=Bo+1"]));
    assert_eq!(print("two.pdf").out, first.out);
    assert_eq!(run(&sandbox, "class passwords --class 4B --remove").code, 0);
    assert_ne!(print("three.pdf").out, first.out);
}

#[test]
fn work_is_set_for_a_group_or_on_paper_and_what_cannot_be_done_is_refused() {
    let sandbox = with_class();
    let set = |flags: &str| run(&sandbox, &format!("class set-work --class 4B {flags}"));
    assert_eq!(
        set("--due 2999-01-02 --group b --facts x7").out,
        "Set “Facts: × 7” for 2 pupils, by 2 Jan.\n"
    );
    for flags in
        ["--due 2001-01-01", "--due 2999-01-02 --group Z", "--due 2999-01-02 --sheets NONE"]
    {
        assert_eq!(set(flags).code, 2, "{flags}");
    }
    run(&sandbox, "worksheet --class 4B -n 4 -o sheets.pdf");
    let code = run(&sandbox, "class sets --format json").field("set")[0].clone();
    assert_eq!(
        set(&format!("--due 2999-01-03 --pupil amy --sheets {}", code.as_str().unwrap())).code,
        0
    );
    let grid = run(&sandbox, "class work --format json");
    assert_eq!(
        (grid.field("name"), grid.field("hands")),
        (json!(["Amy", "陳冠廷", "=Bo+1"]), json!([4, 10, 10]))
    );
}
