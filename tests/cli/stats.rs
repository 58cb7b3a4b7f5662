//! `stats`, on the version 1 database and on ones that it must not harm.

use std::fs;

use serde_json::{Value, json};

use crate::program::{Sandbox, run};

const VERSION_1: &[u8] = include_bytes!("../fixtures/version-1.db");
const DATABASE: &str = "data/progress.db";

fn with_database(bytes: &[u8]) -> Sandbox {
    let sandbox = Sandbox::new();
    fs::create_dir(sandbox.path("data")).unwrap();
    sandbox.write(DATABASE, bytes);
    sandbox
}

fn change(sandbox: &Sandbox, sql: &str, values: impl rusqlite::Params) {
    rusqlite::Connection::open(sandbox.path(DATABASE)).unwrap().execute(sql, values).unwrap();
}

/// The version 1 database, with this evidence on the first hands of its last profile.
fn with_evidence(evidence: &[Value]) -> Sandbox {
    let sandbox = with_database(VERSION_1);
    assert_eq!(sandbox.run(&["stats"]).code, 0, "the database is brought up to date");
    let update = "UPDATE records SET evidence = ?1, ending = ?1 ->> 'ending'
        WHERE (ledger, number) = (
        SELECT ledger, number FROM records JOIN ledgers ON ledger = ledgers.id
        WHERE profile = (SELECT id FROM profiles ORDER BY last_used DESC LIMIT 1)
        ORDER BY at_nanos LIMIT 1 OFFSET ?2)";
    for (place, evidence) in (0_i64..).zip(evidence) {
        change(&sandbox, update, (evidence.to_string(), place));
    }
    sandbox
}

fn evidence(ending: &str, said: Value) -> Value {
    json!({
        "dealt_for": {"weak": "4×7"}, "needs": "add-up", "way": "4*7-2-2", "ending": ending,
        "tries": {"wrong_finishes": 2, "said": said},
    })
}

#[test]
fn a_new_profile_has_every_field() {
    let ran = run(&["stats", "--profile", "Ann", "--format", "json"]);
    let fields = ["profile", "played", "won", "score", "best_streak", "rated", "hands_in_all"];
    let found = fields.map(|field| ran.field(field)[0].clone());
    assert_eq!(json!(found), json!(["Ann", 0, 0, 0, 0, false, 566]));
    assert!(ran.field("rating")[0].is_number());
    assert_eq!(ran.code, 0);
    run(&["stats", "--profile", " "]).assert_refused("name");
}

#[test]
fn totals_cover_all_rules_and_bests_go_by_the_rules_in_force() {
    let sandbox = with_database(VERSION_1);
    let figures = |flags: &[&str]| {
        let ran = sandbox.run(&[&["stats", "--format", "json"], flags].concat());
        json!(
            ["played", "won", "score", "best_streak", "best_sprint"]
                .map(|name| ran.field(name)[0].clone())
        )
    };
    assert_eq!(
        figures(&[]),
        json!([8, 7, 70, 0, 0]),
        "the last profile, under its five-card rules"
    );
    assert_eq!(figures(&["--profile", "player"]), json!([1, 1, 10, 1, 0]));
    assert_eq!(figures(&["--profile", "Player", "--target", "36"]), json!([1, 1, 10, 0, 0]));
    change(&sandbox, "UPDATE profiles SET settings = NULL", []);
    assert_eq!(figures(&[]), json!([8, 7, 70, 1, 11]));
}

#[test]
fn text_comes_in_each_language() {
    let sandbox = with_database(VERSION_1);
    for (language, total, hand) in [
        (
            "en",
            "Level 5: 1 solved with or without help, median 12.5 s",
            "Daily, level 2: solved with help, 12.5 s, 1 hint, 10 points",
        ),
        ("zh-CN", "玩了 1 题，赢了 1 题，得分 10", "看答案后完成"),
        ("zh-TW", "玩了 1 題，贏了 1 題，得分 10", "看答案後完成"),
    ] {
        let totals = sandbox.run(&["stats", "--profile", "Player", "--lang", language]).out;
        let history = sandbox.run(&["stats", "--history", "--lang", language]).out;
        assert!(totals.contains(total) && history.contains(hand), "{totals}{history}");
        assert!(!(totals + &history).contains(['{', '$']));
    }
}

#[test]
fn the_history_lists_each_hand_in_order() {
    let ran = with_database(VERSION_1).run(&["stats", "--history", "--format", "json"]);
    assert_eq!(ran.field("target"), json!([24, 24, 24, 24, 24, 24, 24, -36]));
    let daily = &ran.objects()[1];
    let found = ["at", "cards", "daily", "daily_hand", "rating"].map(|field| &daily[field]);
    assert_eq!(json!(found), json!(["2027-01-15T08:00:01Z", [8, 3, 8, 3], "2027-01-15", 5, 1002]));
}

#[test]
fn the_history_has_the_evidence_and_invents_none_for_old_records() {
    let said = json!([{"step": "7 * 4", "slips": ["24"], "seconds": 3.5}]);
    let sandbox = with_evidence(&[evidence("by-trying", said)]);
    let hands = sandbox.run(&["stats", "--history", "--format", "json"]).objects();
    let fields = ["dealt_for", "subject", "way", "ending", "wrong_finishes", "said"];
    let said = json!({"step": "7 * 4", "result": "28", "slips": ["24"], "seconds": 3.5, "prompted": false});
    assert_eq!(
        json!(fields.map(|field| &hands[0][field])),
        json!(["weak", "4×7", "4*7-2-2", "by-trying", 2, [said]])
    );
    assert_eq!(fields.map(|field| hands[1].get(field)), [Some(&Value::Null); 6]);

    let table = sandbox.run(&["stats", "--history", "--format", "csv"]).out;
    let lines: Vec<_> = table.lines().collect();
    assert!(lines[0].ends_with(",highest_card,dealt_for,subject,way,ending,wrong_finishes"));
    assert!(lines[1].ends_with(",10,weak,4×7,4*7-2-2,by-trying,2"), "{table}");
    assert!(lines[2].ends_with(",10,,,,,"), "{table}");
}

#[test]
fn totals_keep_help_and_skips_apart_and_name_what_is_weak() {
    let slip = json!([{"step": "7 * 4", "slips": ["21"], "seconds": 2.0}]);
    let endings =
        ["alone", "helped", "helped", "by-trying", "missed", "missed", "passed", "passed"];
    let sandbox = with_evidence(&endings.map(|ending| evidence(ending, slip.clone())));
    // The fixture's hands are dated, and the learner forgets.
    let now = jiff::Timestamp::now().as_nanosecond() as i64;
    change(&sandbox, "UPDATE records SET at_nanos = ?1", [now]);
    let totals = &sandbox.run(&["stats", "--format", "json"]).objects()[0];
    let fields = ["unaided", "helped", "missed", "passed", "level", "weak_facts", "weak_ideas"];
    assert_eq!(json!(fields.map(|field| &totals[field])), json!([1, 3, 2, 2, null, ["4×7"], []]));
    let text = sandbox.run(&["stats"]).out;
    assert!(text.contains("Solved alone 1, with help 3, missed 2, passed over 2"), "{text}");
    assert!(text.contains("Facts to learn: 4 × 7") && !text.contains('%'), "{text}");
}

#[test]
fn facts_count_first_tries_and_leave_out_what_was_copied_or_is_no_fact() {
    let first = json!([
        {"step": "7 * 4", "slips": ["24", "21"], "seconds": 9.0},
        {"step": "8 + 5", "seconds": 1.0},
        {"step": "8 / 3", "seconds": 1.0},
    ]);
    let second = json!([
        {"step": "4 * 7", "seconds": 2.0},
        {"step": "4 * 7", "seconds": 2.5},
        {"step": "5 + 8", "seconds": 2.0},
        {"step": "8 - 6", "seconds": 1.25},
        {"step": "24 / 3"},
        {"step": "9 * 9", "seconds": 1.0, "prompted": true},
    ]);
    let sandbox = with_evidence(&[evidence("alone", first), evidence("helped", second)]);
    let facts = |format| sandbox.run(&["stats", "--facts", "--format", format]);
    assert_eq!(
        facts("csv").out,
        "\u{FEFF}fact,asked,right,seconds\r\n5+8,2,2,1.5\r\n8-6,1,1,1.25\r\n4×7,3,2,2.5\r\n24÷3,1,1,\r\n"
    );
    assert_eq!(
        facts("json").objects()[3],
        json!({"fact": "24÷3", "asked": 1, "right": 1, "seconds": null})
    );
    assert!(facts("text").out.contains("4×7     2 of 3 right at the first try, median 2.5 s\n"));
}

#[test]
fn a_marked_sheet_feeds_the_facts() {
    let sandbox = Sandbox::new();
    let run = |words: &str| sandbox.run(&Vec::from_iter(words.split(' ')));
    sandbox.write("list.csv", "Name\nAmy\n");
    run("class import --file list.csv --class 4B");
    assert!(run("stats --profile Amy --facts").err.contains("not said or written"));

    let sheet = run("worksheet -o s.pdf --class 4B -n 1 --format json");
    let cards = &sheet.objects()[0]["hands"][0];
    let mut pair = [0, 1].map(|place| cards[place].as_u64().unwrap());
    pair.sort_unstable();
    let fact = format!("{}×{}", pair[0], pair[1]);
    sandbox.write("answers.csv", format!("Name,1\nAmy,{fact}=101\n"));
    assert_eq!(run("class mark --file answers.csv").code, 0);
    assert_eq!(
        run("stats --profile Amy --facts --format json").objects(),
        [json!({"fact": fact, "asked": 1, "right": 0, "seconds": null})]
    );
}

#[test]
fn a_name_stays_text_in_a_spreadsheet() {
    let sandbox = with_database(VERSION_1);
    for (name, cell) in [
        ("小美", "小美"),
        ("O'Hara, \"Jo\"", "O'Hara, \"Jo\""),
        ("24king", "24king"),
        ("=SUM(A1:A9)", "'=SUM(A1:A9)"),
        ("@home", "'@home"),
        ("-2+3", "'-2+3"),
        ("＝1", "'＝1"),
        ("a;=1+1", "a;'=1+1"),
        ("007", "'007"),
        ("3-1", "'3-1"),
    ] {
        change(&sandbox, "UPDATE profiles SET name = ?1 WHERE last_used > 0", [name]);
        let out = sandbox.run(&["stats", "--history", "--format", "csv"]).out;
        assert!(out.starts_with("\u{FEFF}profile,at,mode,cards,") && out.ends_with("\r\n"));
        let rows = csv::Reader::from_reader(out.as_bytes()).into_records();
        let rows: Vec<_> = rows.map(Result::unwrap).collect();
        assert_eq!((rows.len(), &rows[0][0], &rows[0][3]), (8, cell, "8 3 8 3"));
        assert_eq!((&rows[7][16], &rows[7][17]), ("-36", "'+-*"));
    }
}

#[test]
fn a_table_needs_one_list_and_always_has_its_header() {
    run(&["stats", "--format", "csv"]).assert_refused("--history");
    run(&["stats", "--history", "--facts"]).assert_refused("--facts");
    for list in ["--history", "--facts"] {
        assert_eq!(run(&["stats", list, "--format", "csv"]).out.lines().count(), 1);
    }
}

#[test]
fn a_damaged_database_is_kept_and_named() {
    let damaged = &VERSION_1[..VERSION_1.len() / 2];
    let sandbox = with_database(damaged);
    let ran = sandbox.run(&["stats", "--profile", ""]);
    ran.assert_refused("damaged");
    let (_, kept) = ran.err.trim_end().split_once("kept as ").unwrap();
    assert!(fs::read(kept).unwrap() == damaged);
    assert_eq!(sandbox.run(&["stats"]).code, 0);
}

#[test]
fn a_newer_database_is_untouched() {
    let sandbox = with_database(VERSION_1);
    change(&sandbox, "PRAGMA user_version = 999", []);
    let before = fs::read(sandbox.path(DATABASE)).unwrap();
    sandbox.run(&["stats", "--profile", "Ann"]).assert_refused("newer version");
    assert!(fs::read(sandbox.path(DATABASE)).unwrap() == before);
    assert_eq!(fs::read_dir(sandbox.path("data")).unwrap().count(), 1);
}

#[test]
fn an_unreadable_folder_gives_no_false_zeros() {
    let sandbox = Sandbox::new();
    sandbox.write("data", "a file, not a folder");
    sandbox.run(&["stats"]).assert_refused("could not be read");
}

#[test]
fn a_mistyped_profile_or_folder_is_made_and_the_near_name_suggested() {
    let sandbox = Sandbox::new();
    assert!(sandbox.run(&["stats", "--profile", "Mei Lin"]).err.contains("no saved progress"));
    assert_eq!(sandbox.run(&["stats", "--profile", "mei lin"]).err, "");
    for (name, is_near) in [("Mie Lin", true), ("Thomas", false)] {
        let ran = sandbox.run(&["stats", "--profile", name, "--format", "json"]);
        assert_eq!((ran.code, ran.field("played")), (0, json!([0])));
        assert!(ran.err.contains(&format!("no profile “{name}”")), "{}", ran.err);
        assert_eq!(ran.err.contains("did you mean “Mei Lin”"), is_near, "{}", ran.err);
    }
    let ran = sandbox.run(&["stats", "--data-dir", "dta"]);
    assert!(ran.code == 0 && ran.err.contains("did you mean “data”"), "{ran:?}");
}
