//! Tables of answers: whose each row is, and what each cell stands for.

use super::*;

const NONE: (usize, usize) = (0, 0);
const FULL: (usize, usize) = (2, 2);

#[test]
fn forms_and_gradebooks_are_marked_from_the_columns_that_hold_the_answers() {
    for table in [
        "Name,Q1,Q2\n\"Marsh, Tilly\",ONE,TWO",
        "Name,Question 1,Response 1,Question 2,Response 2\nTilly Marsh,Make 24 from 1 2 3 4,ONE,Make 24,TWO",
        "ID,Start time,Name,Question 1,Points - Question 1,Question 2 (harder),Points - Question 2\n9,9/14/26,Tilly Marsh,ONE,0,TWO,0",
        "name,id,attempt,801: First hand,1.0,802: Second hand,2.0,score\nTilly Marsh,7,1,ONE,0.0,TWO,0.0,0.0",
        "Timestamp,Your name,1. The first hand,2. The second hand\n2026/09/14 9:01 GMT+1,tilly marsh,ONE,TWO",
        "序号,提交答卷时间,1、你的姓名：,2、算一算,3、再算一算\n5,2026/9/14 9:01:02,Tilly Marsh,ONE,TWO",
        "Email,Name,Your full name,第一题,第二题\nanonymous,,Tilly Marsh,ONE,TWO",
        "Surname,First name,Response 1,Right answer 1,Response 2,Right answer 2\nMarsh,Tilly,ONE,1+1,TWO,1+1",
        "Student ID,Name,1,2\n#1,Tilly Marsh,1.00,✅\nTotal,,1,1",
        "Name,Question,Answer\nMarsh Tilly,Q1,ONE\nMarsh Tilly,2,TWO",
        "座號,第1題,第2題\n1,ONE,TWO",
        "Name,Attendance,1,2\nTilly Marsh,Present,1,1\nBen,Absent,0,0",
        "Timestamp,Name,1. One,2. Two,3. Did you enjoy it?\n9:01,Tilly Marsh,ONE,TWO,It was fun",
        "Name,1,2\nTilly Marsh,ok,yes\nBen,absent,-",
    ] {
        let mut store = with_class("1,Tilly Marsh\n2,Ben");
        let right = answers_to(&print(&mut store, "4B", 1)[0]);
        let (one, two) = right.split_once(',').unwrap();
        let outcome = mark(&mut store, &table.replace("ONE", one).replace("TWO", two), &[]);
        assert_eq!((outcome.questions, marks(&mut store)), (vec![], vec![FULL, NONE]), "{table}");
    }
}

#[test]
fn a_row_that_may_be_a_namesakes_or_someone_elses_marks_nothing() {
    let mut store = with_class("3,Amy\n12,Amy\n4,Ben");
    let sheets = print(&mut store, "4B", 1);
    let hers = &sheets[0].code;
    for (table, question) in [
        ("Name,1,2\nAmy,✓,✓".into(), "Several pupils are called Amy"),
        ("No,Name,1,2\n7,Amy,✓,✓".into(), "would be Amy (7)"),
        ("No,Name,1,2\n3,Ben,✓,✓".into(), "would be Ben (3)"),
        ("ID,Start time,Name,Q1\n12,9:01,Amy,1+1".into(), "Several pupils"),
        ("ID,Name,Q1\n12,Amy,✓".into(), "Several pupils"),
        (format!("Sheet,Name,1,2\n{hers},Ben,✓,✓"), "and the row says Ben"),
        (format!("Sheet,No,Name,1,2\n{hers},12,Amy,✓,✓"), "the row says Amy, 12"),
        (format!("Sheet,No,1,2\n{hers},4,✓,✓"), "the row says 4"),
        (format!("Sheet,Name,Class,1,2\n{hers},Amy,5C,✓,✓"), "the row says Amy, 5C"),
        (format!("Name,1,2\nBen,{}", answers_to(&sheets[1])), "and right for"),
        ("Name,1,2\nZed,✓,✓".into(), "No pupil is called “Zed”"),
    ] {
        mark(&mut store, &table, &[]).asks(&[question]);
        assert_eq!(marks(&mut store), [NONE; 3], "{table}");
    }
    mark(&mut store, "Name,1\nBem,✓", &[]).asks(&["No pupil"]);
    mark(&mut store, "Name,1\nBen,✓\nBen,x", &[]).asks(&["answered twice"; 2]);

    let second = pupil(&mut store, "Amy (12)").profile.id;
    mark(&mut store, "Name,1,2\nAmy,✓,✓\nAmy,✓,x\nBen,x,x", &[row("2", RowReply::Pupil(second))])
        .asks(&["3 Several"]);
    assert_eq!(marks(&mut store), [NONE, FULL, (0, 2)]);
}

#[test]
fn a_word_that_may_be_no_tick_waits_until_it_is_explained() {
    let mut store = with_class("Amy\nBen");
    print(&mut store, "4B", 1);
    for (table, words) in [
        ("Name,Question,Answer\nAmy,1,ok", &["ok"][..]),
        ("Timestamp,Name,Q1\n9:01,Amy,yes", &["yes"]),
        ("Name,1,2\nAmy,1+1,verreist", &["verreist"]),
        ("Name,1,2\nAmy,1,0.5", &["“1”", "0.5"]),
        ("Name,1,2\nAmy,2026-08-03,1+1", &["2026-08-03"]),
        ("Name,Question,Correct\nAmy,2,maybe", &["maybe"]),
    ] {
        mark(&mut store, table, &[]).asks(words);
        assert_eq!(marks(&mut store), [NONE; 2], "{table}");
    }
    let replies =
        [Reply::Word("OK".into(), Meaning::Wrong), Reply::Word("late".into(), Meaning::Skip)];
    mark(&mut store, "Name,Answer 1,Answer 2\nAmy,ok,late\nBen,✓,?", &replies).asks(&[]);
    assert_eq!(marks(&mut store), [(0, 1), (1, 2)]);
}

#[test]
fn answers_in_the_wrong_columns_or_for_last_weeks_sheet_are_asked_about() {
    let mut store = with_class("Amy\nBen");
    let (monday, friday) = (print(&mut store, "4B", 1), print(&mut store, "4B", 5));
    let table = format!("Name,1,2\nAmy,{}", answers_to(&monday[0]));
    mark(&mut store, &table, &[]).asks(&[&monday[0].code]);
    mark(&mut store, &format!("Name,2,1\nAmy,{}", answers_to(&friday[0])), &[])
        .asks(&["other questions"]);
    mark(&mut store, "Name,Best try\nAmy,1+1", &[]).asks(&["no question’s number"]);
    let scope = Scope { set: Some(monday[0].set().into()), ..Scope::default() };
    import(&mut store, &Import::Answers(document(&table), scope.clone()), &[]).asks(&[]);
    assert_eq!(store.sheets_in_set(monday[0].set())[0].score(), FULL);

    add(&mut store, "4B", "Chen", &[]).asks(&[]);
    print(&mut store, "4B", 9);
    import(&mut store, &Import::Answers(document("Name,1\nChen,✓"), scope), &[])
        .asks(&["has no sheet in set"]);
}

#[test]
fn a_namesake_in_another_class_is_told_apart_by_the_class() {
    let mut store = with_class("Amy");
    add(&mut store, "Owls", "Amy", &[]).asks(&[]);
    print(&mut store, "4B", 1);
    print(&mut store, "Owls", 2);
    mark(&mut store, "Name,1\nAmy,✓", &[]).asks(&["Several"]);
    mark(&mut store, "Name,Class,1\nAmy,owls,✓", &[]).asks(&[]);
    assert_eq!(marks(&mut store), [NONE, (1, 1)]);
}

#[test]
fn a_leavers_answers_do_not_go_to_the_namesake_who_stayed() {
    let mut store = with_class("3,Amy\n12,Amy");
    print(&mut store, "4B", 1);
    let leaver = pupil(&mut store, "Amy (12)");
    seating::remove(&mut store, &[leaver]);
    mark(&mut store, "Name,1,2\nAmy,✓,✓", &[]).asks(&["Several"]);
    print(&mut store, "4B", 2);
    mark(&mut store, "Name,1,2\nAmy,✓,✓", &[]).asks(&[]);
}

#[test]
fn a_table_for_another_class_or_week_marks_nothing_and_a_wrong_one_is_undone() {
    let mut store = with_class("Amy\nBen\nChen");
    add(&mut store, "4A", "Ben", &[]).asks(&[]);
    let (first, _) = (print(&mut store, "4B", 1), print(&mut store, "4A", 2));
    let table = "Name,1,2\nAmy,1,1\nBen,1,0\nChen,0,0";
    let in_4a = Scope { class: "4A".into(), set: None };
    import(&mut store, &Import::Answers(document(table), in_4a), &[])
        .asks(&["These pupils are in 4B"]);
    mark(&mut store, &format!("Class 4B\n{table}"), &[]).asks(&[]);
    let marked = marks(&mut store);
    assert_eq!(marked, [FULL, (1, 2), (0, 2), NONE]);

    print(&mut store, "4B", 8);
    mark(&mut store, &format!("Class 4B\n{table}"), &[]).asks(&["has these very marks"]);
    mark(&mut store, &format!("Set {}\nName,1\nAmy,0", first[0].set()), &[]).asks(&[]);
    assert_eq!(marks(&mut store)[0], (1, 2));
    store.undo();
    assert_eq!(marks(&mut store), marked);
}

#[test]
fn exported_marks_read_back_unchanged_and_a_corrected_answer_is_judged_again() {
    let mut store = with_class("3,Amy\n12,Amy");
    let stale = print(&mut store, "4B", 1).remove(0);
    mark(&mut store, "No,Name,Mark,1,2\n3,Amy,1,1+1,✓\n12,Amy,0,x,", &[]).asks(&[]);
    let kept = store.sheets();
    mark(&mut store, &String::from_utf8(marks_table(&kept).csv()).unwrap(), &[]).asks(&[]);
    assert_eq!((store.sheets(), marks(&mut store)), (kept, vec![(1, 2), (0, 1)]));

    let right = answers_to(&stale);
    let corrected = format!(
        "Sheet,Question,Answer,Correct\n{},1,{},false",
        stale.code,
        right.split(',').next().unwrap()
    );
    mark(&mut store, &corrected, &[]).asks(&[]);
    let after = store.sheets();
    mark(&mut store, "No,Name,1\n3,Amy,✓", &[]).asks(&[]);
    assert_eq!((after[0].score(), store.sheets()), (FULL, after));
}
