//! Workbooks. The fixtures are one that LibreOffice saved in three formats.

use std::io::{Cursor, Read, Write};

use serde_json::json;
use zip::{ZipArchive, ZipWriter, write::SimpleFileOptions};

use crate::files::assert_reads_as_clean;
use crate::program::on_file;

const XLSX: &[u8] = include_bytes!("../fixtures/class.xlsx");
const XLS: &[u8] = include_bytes!("../fixtures/class.xls");
const ODS: &[u8] = include_bytes!("../fixtures/class.ods");

/// The workbook with the first `old` in one of its parts replaced.
fn edited(workbook: &[u8], part: &str, old: &str, new: &str) -> Vec<u8> {
    let (mut from, mut to) =
        (ZipArchive::new(Cursor::new(workbook)).unwrap(), ZipWriter::new(Cursor::new(Vec::new())));
    let mut text = String::new();
    from.by_name(part).unwrap().read_to_string(&mut text).unwrap();
    assert!(text.contains(old));
    let edited = from.index_for_name(part);
    for index in (0..from.len()).filter(|&index| Some(index) != edited) {
        to.raw_copy_file(from.by_index(index).unwrap()).unwrap();
    }
    to.start_file(part, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
    to.write_all(text.replacen(old, new, 1).as_bytes()).unwrap();
    to.finish().unwrap().into_inner()
}

#[test]
fn each_format_is_marked_as_its_csv_would_be() {
    for workbook in [XLSX, XLS, ODS] {
        let ran = on_file("check", workbook, &[]);
        assert_eq!(
            (ran.code, ran.field("correct")),
            (0, json!([true, true, false, true])),
            "{ran:?}"
        );
        // The second answer was typed with an `=`, and the spreadsheet has worked it out.
        assert_eq!(ran.field("formula")[1], "8/(3-8/3)");
        assert_eq!(
            ran.field("row")[0],
            json!({"Pupil": "林美", "Date": "2026-03-14", "Target": "24", "Key": "(8-6)*4*3"})
        );
        assert!(
            ran.err.contains("row 1: skipped") && ran.err.contains("--sheet for “Warm-ups”"),
            "{}",
            ran.err
        );
        for sheet in ["warm-ups", "2"] {
            assert_eq!(assert_reads_as_clean(workbook, &["--sheet", sheet]).err, "");
        }
        on_file("solve", workbook, &["--sheet", "Tests"]).assert_refused("“Warm-ups”");
        on_file("solve", &workbook[..workbook.len() / 2], &[]).assert_refused("damaged");
    }
    on_file("solve", "4 6\n", &["--sheet", "1"]).assert_refused("not a workbook");
}

#[test]
fn a_cover_sheet_is_passed_over() {
    let cover = r#"<table:table table:name="Read me"><table:table-row><table:table-cell office:value-type="string"><text:p>Term 1</text:p></table:table-cell></table:table-row></table:table><table:table "#;
    let ran = on_file("solve", edited(ODS, "content.xml", "<table:table ", cover), &[]);
    assert!(ran.objects().len() == 4 && ran.err.contains("“Read me”, “Warm-ups”"), "{ran:?}");
}

#[test]
fn a_name_that_is_merged_over_two_rows_belongs_to_both() {
    let merged = r#"</sheetData><mergeCells count="1"><mergeCell ref="A4:A5"/></mergeCells>"#;
    let workbook = edited(XLSX, "xl/worksheets/sheet1.xml", "</sheetData>", merged);
    assert_eq!(
        on_file("check", workbook, &["--totals", "Pupil"]).field("answers"),
        json!([2, 1, 1])
    );
}

/// The .ods with a first sheet of these rows.
fn ods_of(rows: &[String]) -> Vec<u8> {
    let rows = rows.join("</table:table-row><table:table-row>");
    let sheet = format!(
        r#"<table:table table:name="A &amp; B"><table:table-row>{rows}</table:table-row></table:table><table:table "#
    );
    edited(ODS, "content.xml", "<table:table ", &sheet)
}

fn text_cells(texts: &[&str]) -> String {
    let cell = |text: &&str| {
        format!(
            r#"<table:table-cell office:value-type="string"><text:p>{text}</text:p></table:table-cell>"#
        )
    };
    texts.iter().map(cell).collect()
}

#[test]
fn check_takes_the_sheet_with_the_answers() {
    let workbook = ods_of(&[text_cells(&["Hand"]), text_cells(&["1 2 3 4"])]);
    assert_eq!(on_file("solve", &workbook, &[]).field("cards"), json!([[1, 2, 3, 4]]));
    assert_eq!(on_file("check", &workbook, &[]).field("correct"), json!([true, true, false, true]));
}

#[test]
fn merged_cells_are_filled_in_an_ods_too() {
    let merged =
        |name| text_cells(&[name]).replace(" office:", r#" table:number-rows-spanned="2" office:"#);
    let indent = r#"<table:table-cell table:number-columns-repeated="2"/>"#;
    let covered = "<table:covered-table-cell/>";
    let answer = text_cells(&["4 6", "4*6"]);
    let workbook = ods_of(&[
        format!("{indent}{}", text_cells(&["Pupil", "Hand", "Answer"])),
        format!("{indent}{}{answer}", merged("Al")),
        format!("{indent}{covered}{answer}"),
        format!("{indent}<table:table-cell/>{answer}"),
        format!("{indent}{}{answer}", merged("Bo")),
        format!("{indent}{covered}{answer}"),
    ]);
    let ran = on_file("check", workbook, &["--totals", "Pupil"]);
    assert_eq!(ran.field("Pupil"), json!(["Al", "", "Bo"]), "{ran:?}");
    assert_eq!(ran.field("answers"), json!([2, 1, 2]));
}

#[test]
fn an_answer_that_became_a_date_is_reported_and_not_marked() {
    let date = r#"<table:table-cell office:value-type="date" office:date-value="2026-06-30"/>"#;
    let workbook = ods_of(&[
        text_cells(&["Pupil", "Hand", "Answer"]),
        text_cells(&["Al", "4 6", "4*6"]),
        text_cells(&["Bo", "30 6"]) + date,
    ]);
    let ran = on_file("check", workbook, &[]);
    assert_eq!((ran.code, ran.field("correct")), (2, json!([true])));
    assert!(ran.err.contains("row 3: “2026-06-30” is a date"), "{}", ran.err);
}

#[test]
fn a_small_workbook_that_unpacks_past_the_limit_is_refused() {
    let sheet = "xl/worksheets/sheet1.xml";
    let padded =
        edited(XLSX, sheet, "<sheetData>", &format!("<sheetData>{}", " ".repeat(64 << 20)));
    let row = r#"<table:table-row table:number-rows-repeated="900000"><table:table-cell table:number-columns-repeated="90" office:value-type="float" office:value="1"/></table:table-row></table:table>"#;
    // The record of the text in A1, moved to IV65536.
    let (mut far, first_cell) = (XLS.to_vec(), b"\xFD\x00\x0A\x00\0\0\0\0");
    let at = far.windows(8).position(|bytes| bytes == first_cell).unwrap();
    far[at + 4..at + 7].fill(0xFF);
    for workbook in [padded, far, edited(ODS, "content.xml", "</table:table>", row)] {
        assert!(workbook.len() < 1 << 20);
        on_file("solve", workbook, &[]).assert_refused("64 MiB");
    }
    let stray = edited(
        XLSX,
        sheet,
        "</sheetData>",
        r#"<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>"#,
    );
    assert_eq!(on_file("solve", stray, &[]).objects().len(), 4);
}
