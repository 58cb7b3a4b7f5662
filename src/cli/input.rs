//! Where hands come from: a file, standard input, or a question on the terminal.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use encoding_rs::Encoding;

use super::output::{Failure, OrExplain, tell};
use crate::rules::Hand;
use crate::tables::{FileRequest, HandReader, USUAL_CARDS, is_one_card};
use crate::text::{Language, say};

#[derive(Args)]
pub struct FileFlags {
    /// Read text, CSV, JSON or a workbook (.xlsx, .xls, .ods), one hand a row; - is standard input
    #[arg(long, value_name = "PATH")]
    file: Option<PathBuf>,
    /// The columns or JSON fields that hold the cards: a name, several (a,b,c,d), or numbers (2-5)
    #[arg(long, value_name = "NAME")]
    column: Vec<String>,
    /// The column or field that holds each row's target [default: one called target]
    #[arg(long, value_name = "NAME")]
    target_column: Option<String>,
    /// The sheet of a workbook, by name or number [default: the first with hands]
    #[arg(long, value_name = "NAME")]
    pub sheet: Option<String>,
    /// The encoding of a text file, such as gbk, big5 or windows-1250 [default: told from its bytes]
    #[arg(long, value_name = "NAME", value_parser = encoding_named)]
    pub encoding: Option<&'static Encoding>,
}

/// Takes the web's names for encodings, and those that Windows and Python use.
pub fn encoding_named(name: &str) -> Result<&'static Encoding, String> {
    let squeezed = name.to_lowercase().replace(['-', '_', ' '], "");
    let prefixes = ["windows", "win", "cp", "ms"];
    let code_page = prefixes.iter().find_map(|prefix| squeezed.strip_prefix(prefix));
    let label = match code_page.unwrap_or(&squeezed) {
        "65001" | "utf8sig" | "utf8bom" => "utf-8".into(),
        "utf16" | "utf16le" => "utf-16le".into(),
        "utf16be" => "utf-16be".into(),
        "932" | "shiftjis" => "shift_jis".into(),
        "936" => "gbk".into(),
        "949" | "euckr" => "euc-kr".into(),
        "950" => "big5".into(),
        "eucjp" => "euc-jp".into(),
        "macroman" => "macintosh".into(),
        number if number.parse::<u16>().is_ok() => format!("windows-{number}"),
        _ => squeezed.clone(),
    };
    let named = |label: &str| Encoding::for_label_no_replacement(label.as_bytes());
    named(name).or_else(|| named(&label)).ok_or_else(|| {
        "no encoding has this name; try utf-8, utf-16, gbk, big5, shift-jis or windows-1252".into()
    })
}

impl FileFlags {
    pub fn path(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    /// Adds these flags to `request`. With no file named, it reads standard input.
    pub fn open(&self, request: FileRequest, language: Language) -> Result<HandReader, Failure> {
        let request = FileRequest {
            card_columns: self.column.clone(),
            target_column: self.target_column.clone(),
            sheet: self.sheet.clone(),
            encoding: self.encoding,
            ..request
        };
        let reader = match self.path().filter(|&path| path != Path::new("-")) {
            Some(path) => HandReader::open(path, request, language),
            None => {
                let name = say!(language, "cli-standard-input");
                HandReader::new(name, Box::new(io::stdin()), request, language)
            }
        };
        let reader = reader.or_explain(language)?;
        if let Some(note) = reader.unread_sheets() {
            tell(note);
        }
        Ok(reader)
    }
}

/// Asks on the terminal for one hand, whole or a card at a time.
pub fn prompt(language: Language) -> Result<Hand, Failure> {
    let mut typed = Vec::new();
    while typed.len() < USUAL_CARDS {
        let question = match typed.len() {
            0 => say!(language, "cli-prompt-hand"),
            given => say!(language, "cli-prompt-card", number = given + 1),
        };
        write!(io::stderr(), "{question} ")?;
        let Some(line) = io::stdin().lines().next() else {
            return Err(Failure::Because(say!(language, "cli-no-hand")));
        };
        let line = line.map_err(|error| {
            let file = say!(language, "cli-standard-input");
            let cause = error.to_string();
            Failure::Because(say!(language, "file-cannot-read", file = file, cause = cause))
        })?;
        if line.trim().is_empty() {
            continue;
        }
        let is_whole = !is_one_card(&line);
        typed.push(line);
        if is_whole {
            break;
        }
    }
    typed.join(" ").parse().or_explain(language)
}
