//! Imports that ask, and the commands of the register.

use std::fs;

use serde_json::json;

use crate::program::{Ran, Sandbox};

/// A missing file is refused as a puzzling one is, and must not pass for one.
fn shared(name: &str) -> String {
    let path = format!("{}/../shared/inputs/class/{name}", env!("CARGO_MANIFEST_DIR"));
    fs::metadata(&path).expect(&path);
    path
}

/// A `+` in a word stands for a space.
fn run(sandbox: &Sandbox, words: &str) -> Ran {
    let words: Vec<_> = words.split(' ').map(|word| word.replace('+', " ")).collect();
    sandbox.run(&Vec::from_iter(words.iter().map(String::as_str)))
}

#[track_caller]
fn done(sandbox: &Sandbox, words: &str) -> Ran {
    let ran = run(sandbox, words);
    assert_eq!(ran.code, 0, "{words}: {ran:?}");
    ran
}

fn report(sandbox: &Sandbox, field: &str) -> serde_json::Value {
    done(sandbox, "class report --format json").field(field)
}

fn with_amys() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("list.csv", "No,Name\n3,Amy\n12,Amy\n4,Ben\n");
    done(&sandbox, "class import --file list.csv --class 4B");
    sandbox
}

#[test]
fn a_dry_run_prints_the_plan_and_leaves_no_trace() {
    let sandbox = Sandbox::new();
    sandbox.write("list.csv", "Nr;Wie;Rol\n1;Amy;leerling\n;Frost;docent\n");
    let plan = done(&sandbox, "class import --file list.csv --dry-run").out;
    for words in [
        "column 2, “Wie”: Name",
        "line 2: 1 | Amy | leerling → New",
        "1 new, 0 already here, 1 left out",
    ] {
        assert!(plan.contains(words), "{plan}");
    }
    assert!(!sandbox.path("data").exists());
}

#[test]
fn a_question_changes_nothing_and_names_the_flags_that_answer_it() {
    let sandbox = with_amys();
    sandbox.write("more.csv", "Kai;Sukumi;Luku\nAino;Laine;20\nEino;Virta;21\n");
    let asked = run(&sandbox, "class import --file more.csv");
    assert!(asked.code == 2 && asked.err.contains("--columns first=1,surname=2"), "{asked:?}");
    sandbox.write("ben.csv", "9,Ben\n10,Chen\n");
    let asked = run(&sandbox, "class import --file ben.csv");
    assert!(asked.code == 2 && asked.err.contains("--same 1 | --another 1"), "{asked:?}");
    assert_eq!(report(&sandbox, "number"), json!(["3", "12", "4"]));

    done(&sandbox, "class import --file more.csv --columns first=1,surname=Sukumi,number=3");
    done(&sandbox, "class import --file ben.csv --same 1");
    assert_eq!(report(&sandbox, "number"), json!(["3", "12", "9", "20", "21", "10"]));
    run(&sandbox, "class import --file more.csv --columns name=7").assert_refused("no column “7”");
}

#[test]
fn a_files_encoding_is_named_and_can_be_chosen() {
    let sandbox = Sandbox::new();
    sandbox.write("list.csv", encoding_rs::GBK.encode("林小禾\n谢伟\n赵雨晴\n陆伟\n").0);
    let other = done(&sandbox, "class import --file list.csv --encoding windows-1252 --dry-run");
    assert!(other.err.contains("windows-1252") && !other.out.contains("谢伟"), "{other:?}");
    assert!(done(&sandbox, "class import --file list.csv").err.contains("GBK"));
    assert_eq!(report(&sandbox, "profile")[1], "谢伟");
}

#[test]
fn the_clear_rows_are_marked_and_a_namesakes_waits_for_its_flag() {
    let sandbox = with_amys();
    done(&sandbox, "worksheet --class 4B -n 2 -o w.pdf");
    sandbox.write("marks.csv", "Name,1,2\nAmy,✓,✓\nBen,✓,x\n");
    assert_eq!(run(&sandbox, "class mark --file marks.csv --dry-run").code, 2);
    assert_eq!(report(&sandbox, "marked"), json!([0, 0, 0]));
    let asked = run(&sandbox, "class mark --file marks.csv");
    assert!(
        asked.code == 2 && asked.err.contains("2=Amy (3)") && asked.err.contains("2=Amy (12)"),
        "{asked:?}"
    );
    assert_eq!(report(&sandbox, "marked"), json!([0, 0, 2]));
    done(&sandbox, "class mark --file marks.csv --pupil 2=Amy+(12)");
    assert_eq!(report(&sandbox, "marks"), json!([0, 2, 1]));
}

#[test]
fn a_year_of_commands_keeps_each_record_with_its_child() {
    let sandbox = with_amys();
    sandbox.write("older.txt", "Chen\n");
    done(&sandbox, "class import --file older.txt --class 5B");
    let code =
        done(&sandbox, "worksheet --class 4B -n 2 -o w.pdf --format json").field("code")[1].clone();
    let code = code.as_str().unwrap();
    sandbox.write("marks.csv", format!("Sheet,1,2\n{code},✓,✓\n"));
    done(&sandbox, "class mark --file marks.csv");

    run(&sandbox, "class move Amy --to 5B").assert_refused("“Amy (3)”, “Amy (12)”");
    run(&sandbox, "class move Ben --to 9Z").assert_refused("9Z");
    done(&sandbox, "class move Amy+(12) --to 5b");
    done(&sandbox, "class regroup Chen Amy+(12) --to Owls");
    done(&sandbox, &format!("class add-sheet {} Chen -o late.pdf", &code[..4]));
    assert_eq!(done(&sandbox, "class sets --format json").field("sheets"), json!([4]));
    done(&sandbox, "class new-year 4B=5B 5B=6B");
    assert_eq!(
        ["class", "group", "marks"].map(|field| report(&sandbox, field)),
        [json!(["5B", "6B", "5B", "6B"]), json!([null, "Owls", null, "Owls"]), json!([0, 2, 0, 0])]
    );
    done(&sandbox, "class merge Amy+(12) --into Ben");
    assert_eq!(report(&sandbox, "marks"), json!([0, 2, 0]));
    assert!(done(&sandbox, "class undo").out.contains("merging into Ben"));

    done(&sandbox, "class delete Chen");
    done(&sandbox, "class erase Chen");
    for file in fs::read_dir(sandbox.path("data")).unwrap() {
        let bytes = fs::read(file.unwrap().path()).unwrap();
        assert!(!String::from_utf8_lossy(&bytes).contains("Chen"));
    }
    done(&sandbox, &format!("class delete-set {}", &code[..4]));
    assert_eq!(done(&sandbox, "class marks --format json").out, "");
}

#[test]
fn imports_that_run_at_once_make_no_twins() {
    let sandbox = Sandbox::new();
    sandbox
        .write("list.txt", String::from_iter((0..200).map(|number| format!("Pupil n{number}\n"))));
    std::thread::scope(|threads| {
        for _ in 0..4 {
            threads.spawn(|| done(&sandbox, "class import --file list.txt --class 4B"));
        }
    });
    assert_eq!(report(&sandbox, "profile").as_array().unwrap().len(), 200);
}

#[test]
fn an_import_that_is_killed_leaves_all_of_the_list_or_none() {
    let list =
        String::from_iter((0..400).map(|number| format!("{number},Pupil n{}\n", number / 2)));
    let start = std::time::Instant::now();
    let whole = Sandbox::new();
    whole.write("list.txt", &list);
    done(&whole, "class import --file list.txt");
    let takes = start.elapsed();
    for tenths in 1..10 {
        let sandbox = Sandbox::new();
        sandbox.write("list.txt", &list);
        let mut child =
            sandbox.command(&["class", "import", "--file", "list.txt"]).spawn().unwrap();
        // The clock only spreads the kills: the verdict is the same wherever one falls.
        std::thread::sleep(takes * tenths / 10);
        child.kill().unwrap();
        child.wait().unwrap();
        assert!([0, 400].contains(&report(&sandbox, "profile").as_array().unwrap().len()));
        done(&sandbox, "class import --file list.txt");
        assert_eq!(report(&sandbox, "profile"), report(&whole, "profile"));
    }
}

#[test]
#[ignore = "needs ../shared"]
fn the_shared_lists_give_their_pupils_or_a_question() {
    let cases = [
        ("canvas.csv", 2),
        ("cp1250.csv", 2),
        ("cp1252.csv", 3),
        ("empty.xlsx", 0),
        ("footer.xlsx", 2),
        ("gbk-short.csv", 4),
        ("german.csv", 3),
        ("hash-id-all.csv", 2),
        ("hash-id.csv", 3),
        ("html.xls", 0),
        ("japanese.csv", 2),
        ("kolibri.csv", 3),
        ("legal-names.csv", 3),
        ("namesakes-id.csv", 3),
        ("roles.csv", 1),
        ("seating.xlsx", 0),
        ("student-first-last.csv", 3),
        ("two-blocks.xlsx", 6),
        ("uzbek.csv", 2),
        ("zh-one-line.txt", 4),
    ];
    for (name, pupils) in cases {
        let sandbox = Sandbox::new();
        let ran = sandbox.run(&["class", "import", "--file", &shared(&format!("list-{name}"))]);
        let found = report(&sandbox, "profile").as_array().unwrap().len();
        assert_eq!((found, ran.code), (pupils, if pupils == 0 { 2 } else { 0 }), "{name}: {ran:?}");
    }
}

#[test]
#[ignore = "needs ../shared"]
fn the_shared_tables_of_answers_give_full_marks_or_a_question() {
    let cases: [(&str, &[usize]); 12] = [
        ("anonymous", &[0]),
        ("decimal-ticks", &[0, 1]),
        ("forms-mixed", &[0]),
        ("forms-titles", &[0]),
        ("hash-id", &[0, 1]),
        ("name-spelling", &[0, 2, 5]),
        ("namesake", &[]),
        ("points-columns", &[0]),
        ("question-text", &[0]),
        ("response-id", &[]),
        ("two-name-columns", &[0]),
        ("wjx", &[6]),
    ];
    for (name, marked) in cases {
        let sandbox = Sandbox::new();
        sandbox.run(&["class", "import", "--file", &shared("setup-class.csv"), "--class", "5A"]);
        done(&sandbox, "worksheet --class 5A -n 2 --seed 7 --level 1 --output w.pdf");
        let ran = sandbox.run(&["class", "mark", "--file", &shared(&format!("mark-{name}.csv"))]);
        let wanted =
            json!(Vec::from_iter((0..7).map(|pupil| if marked.contains(&pupil) { 2 } else { 0 })));
        assert_eq!(
            [report(&sandbox, "marks"), report(&sandbox, "marked")],
            [wanted.clone(), wanted],
            "{name}: {ran:?}"
        );
        assert_eq!(ran.code, if marked.is_empty() { 2 } else { 0 }, "{name}: {ran:?}");
    }
}
