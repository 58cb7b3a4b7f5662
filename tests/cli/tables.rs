//! Tables: only the cards are read as cards, or the message names `--column`.

use serde_json::json;

use crate::files::assert_reads_as_clean;
use crate::program::on_file;

const NUMBERED: &str = "1,5,5,5,1\n2,1,1,1,2\n3,13,7,4,1\n";

#[test]
fn a_header_picks_out_the_cards() {
    for header in [
        "id,a,b,c,d",
        "#,Card 1,Card 2,Card 3,Card 4",
        "# rank,n1,n2,n3,n4",
        "Hand,card_1,card_2,card_3,card_4",
        ",0,1,2,3",
        "No.,w,x,y,z",
        "序号,第一张,第二张,第三张,第四张",
        "Week 9,,,,\n,,,,\n,Cards,,,\nLap,c1,c2,c3,c4\n(count),(pips),(pips),(pips),(pips)",
    ] {
        assert_reads_as_clean(format!("{header}\n{NUMBERED}"), &[]);
    }
    for table in [
        "Card 4,Card 3,Score,Card 2,Card 1\n1,5,9,5,5\n2,1,9,1,1\n1,4,9,7,13\n",
        "Name,a,b,c,d,Note\nAl,5,5,5,1,\nBo,1,1,1,2,\nCy,13,7,4,1,\nTotal,19,13,10,4,\n,,,,,seen\n",
        "Class 4B;Week 3;;\n5;5;5;1\n1;1;1;2\n13;7;4;1\n",
        "Class puzzles\n5 5 5 1\n1 1 1 2\n13 7 4 1\n",
        "rank w x y z\n9 5 5 5 1\n2 1 1 1 2\n4 13 7 4 1\n",
        "id c1 c2 c3 c4\n1 5 5 5 1\n2 1 1 1 2\n3 13 7 4 1\n",
        "| Rank | Hand |\n|---:|:---|\n| 1 | 5 5 5 1 |\n| 2 | 1 1 1 2 |\n| 3 | 13 7 4 1 |\n",
        "Puzzle,Cards,Note\n1001,\"5,5,5,1\",\"two\n\n\"\"lines\"\", 3 3 8 8\"\n1002,[1, 1, 1, 2],\n1003,K 7 4 A,\n",
        "Pupil;Class;Hand\nMei Lin;4B;5551\nPupil;Class;Hand\nTom;4B;1112\nAda;4C;13,7,4,1\n",
    ] {
        assert_reads_as_clean(table, &[]);
    }
}

#[test]
fn unclear_columns_ask_for_a_choice_that_then_works() {
    for (header, columns) in [("", "2-5"), ("v,w,x,y,z\n", "W,x,y, z"), ("v,w,x,y,z\n", "2,3,4,5")]
    {
        on_file("solve", format!("{header}{NUMBERED}"), &[]).assert_refused("--column");
        assert_reads_as_clean(format!("{header}{NUMBERED}"), &["--column", columns]);
    }
    let two = "Monday,Tuesday\n3 3 8 8,5 5 5 1\n1 2 3 4,1 1 1 2\n6 6 6 6,13 7 4 1\n";
    on_file("solve", two, &[]).assert_refused("--column");
    assert_reads_as_clean(two, &["--column", "tuesday"]);
    on_file("solve", two, &["--column", "Friday"]).assert_refused("Monday");
    on_file("solve", "Rank,Level,Points,Seconds\n1,2,3,4\n", &[]).assert_refused("--column");
    on_file("solve", "Ann,3,3,8,8\n", &[]).assert_refused("--column");
    assert_reads_as_clean("Mine\n5 5 5 1\n1 1 1 2\n13 7 4 1\n", &["--column", "Mine"]);
}

#[test]
fn hands_that_happen_to_count_up_are_still_hands() {
    for content in ["1,2,3,4\n2,5,5,9\n3,3,8,8\n", "1,2,3,4,5\n2,3,4,5,6\n3,4,5,6,7\n"] {
        assert_eq!(on_file("solve", content, &["--first"]).objects().len(), 3);
    }
}

#[test]
fn a_damaged_row_is_never_read_as_another_hand() {
    for row in ["3,3,,8", "3,3,8", "3,3,8,8,5", "3,3,8,\"8,5\"", "3,3,8,n/a", "3,3,8,\"8"] {
        let ran = on_file("solve", format!("a,b,c,d\n1,2,3,4\n{row}\n6,6,6,6\n"), &[]);
        assert_eq!(
            (ran.code, ran.field("cards")),
            (2, json!([[1, 2, 3, 4], [6, 6, 6, 6]])),
            "{row}"
        );
        assert!(ran.err.contains("line 3"), "{row}: {}", ran.err);
    }
}

#[test]
fn counted_rows_are_not_five_card_hands() {
    let skipping = "1 3 3 8 8\n2 5 5 5 1\n4 1 2 3 4\n7 6 6 6 6\n8 1 1 1 8\n9 4 4 7 7\n15 2 2 2 3\n";
    for content in [
        "1 5 5 5 1\n2 1 1 1 2\n3 13 7 4 1\n",
        "0\t1\t2\t3\t4\n1\t2\t5\t5\t9\n2\t3\t3\t8\t8\n",
        skipping,
    ] {
        on_file("solve", content, &[]).assert_refused("--column 2-5");
    }
    let answers = "1 3 3 8 8 8 / (3 - 8/3)\n2 5 5 5 1 5*(5-1/5)\n3 6 6 6 6 6 + 6 + 6 + 6\n";
    on_file("check", answers, &[]).assert_refused("--column 2-5");
    assert_eq!(
        on_file("check", answers, &["--column", "2-5", "--formula-column", "6"]).field("correct"),
        json!([true, true, true])
    );
}
