//! The flags that answer an import's questions, and the way back from a choice to its flag.

use clap::{Args, ValueEnum};
use encoding_rs::Encoding;

use super::output::{Failure, OrExplain};
use crate::school::Register;
use crate::school::import::{
    Choice, ColumnChoice, DateOrder, Meaning, OpenChoice, Replies, Reply, RowReply,
};
use crate::store::Store;
use crate::tables::MOST_ROWS;
use crate::text::Language;

/// Rows by number, or one file by name.
#[derive(Clone)]
struct Keys(Vec<String>);

#[derive(Args)]
#[command(next_help_heading = "Answers to questions about a file")]
pub struct ReplyFlags {
    /// What its columns are, by heading or number, such as name=2,number=Nr. The roles are name,
    /// first, surname, number, group, class, year, status, sheet, question, answer, correct, and q1,
    /// q2 and so on. class=none uses no column for the class
    #[arg(long, value_name = "ROLE=COLUMN", value_delimiter = ',', value_parser = column_choice)]
    columns: Vec<ColumnChoice>,
    /// Leave these rows out, such as 3,7-9. For profiles, a file's name stands for a row
    #[arg(long, value_name = "ROWS", value_parser = keys)]
    skip: Vec<Keys>,
    /// Count these rows
    #[arg(long, value_name = "ROWS", value_parser = keys)]
    keep: Vec<Keys>,
    /// Each of these rows is the child that its question names
    #[arg(long, value_name = "ROWS", value_parser = keys)]
    same: Vec<Keys>,
    /// Each of these rows is another child of that name
    #[arg(long, value_name = "ROWS", value_parser = keys)]
    another: Vec<Keys>,
    /// These rows are this pupil's, such as '4=Amy (12)'
    #[arg(long, value_name = "ROWS=NAME", value_parser = keys_and_text)]
    pupil: Vec<(Keys, String)>,
    /// These rows answer the sheet of this code
    #[arg(long, value_name = "ROWS=CODE", value_parser = keys_and_text)]
    on: Vec<(Keys, String)>,
    /// What a word among the answers stands for: right, wrong or skip
    #[arg(long, value_name = "WORD=MEANING", value_parser = word_meaning)]
    word: Vec<(String, Meaning)>,
    /// How to read a class such as 3-2 back from the date that a spreadsheet made of it
    #[arg(long, value_enum, value_name = "ORDER")]
    dates: Option<DateOrder>,
}

fn column_choice(text: &str) -> Result<ColumnChoice, String> {
    let (role, column) =
        text.split_once('=').ok_or("write a role, = and its column, such as name=2")?;
    Ok(ColumnChoice { role: role.parse()?, column: column.into() })
}

fn keys(text: &str) -> Result<Keys, String> {
    if text.contains(|sign: char| !sign.is_ascii_digit() && !" ,.-".contains(sign)) {
        return Ok(Keys(vec![text.into()]));
    }
    let mut keys = Vec::new();
    for part in text.split(',').map(str::trim) {
        let Some((first, last)) = part.split_once('-') else {
            keys.push(part.into());
            continue;
        };
        match (first.parse::<usize>(), last.parse::<usize>()) {
            (Ok(first), Ok(last)) if first <= last && last - first <= MOST_ROWS => {
                keys.extend((first..=last).map(|row| row.to_string()))
            }
            _ => return Err("write rows as numbers and ranges, such as 3,7-9".into()),
        }
    }
    Ok(Keys(keys))
}

fn keys_and_text(text: &str) -> Result<(Keys, String), String> {
    let (rows, value) =
        text.split_once('=').ok_or("write the row, = and whose it is, such as 4=Amy")?;
    Ok((keys(rows)?, value.into()))
}

fn word_meaning(text: &str) -> Result<(String, Meaning), String> {
    const USAGE: &str = "write the word, = and right, wrong or skip, such as ok=right";
    let (word, meaning) = text.rsplit_once('=').ok_or(USAGE)?;
    Ok((word.into(), Meaning::from_str(meaning, true).map_err(|_| USAGE)?))
}

impl ReplyFlags {
    pub fn replies(
        &self,
        sheet: Option<&str>,
        encoding: Option<&'static Encoding>,
        store: &mut Store,
        language: Language,
    ) -> Result<Replies, Failure> {
        let mut all = Vec::from_iter(sheet.map(|sheet| Reply::Sheet(sheet.into())));
        all.extend(encoding.map(Reply::Encoding));
        all.push(Reply::Columns(self.columns.clone()));
        all.extend(self.dates.map(Reply::Dates));
        all.extend(self.word.iter().map(|(word, meaning)| Reply::Word(word.clone(), *meaning)));
        if !self.pupil.is_empty() {
            let register = Register::read(store);
            for (Keys(keys), name) in &self.pupil {
                let pupil = register.the_one_called(name).or_explain(language)?;
                all.push(Reply::Rows(keys.clone(), RowReply::Pupil(pupil.profile.id)));
            }
        }
        for (Keys(keys), code) in &self.on {
            all.push(Reply::Rows(keys.clone(), RowReply::Sheet(code.clone())));
        }
        for (flag, reply) in [
            (&self.same, RowReply::Same),
            (&self.another, RowReply::Another),
            (&self.keep, RowReply::Keep),
            (&self.skip, RowReply::Skip),
        ] {
            all.extend(flag.iter().map(|Keys(keys)| Reply::Rows(keys.clone(), reply.clone())));
        }
        Ok(all.into_iter().collect())
    }
}

/// The flag that makes this choice, ready to paste.
pub fn flag_for(choice: &Choice) -> String {
    let (flag, value) = match &choice.reply {
        Reply::Encoding(encoding) => ("encoding", encoding.name().into()),
        Reply::Sheet(name) => ("sheet", name.clone()),
        Reply::Columns(choices) => {
            let pairs = choices.iter().map(|choice| format!("{}={}", choice.role, choice.column));
            ("columns", Vec::from_iter(pairs).join(","))
        }
        Reply::Layout(_) => return open_flag(&OpenChoice::Columns),
        Reply::Dates(order) => ("dates", name_of(order)),
        Reply::Word(word, meaning) => ("word", format!("{word}={}", name_of(meaning))),
        Reply::Rows(keys, reply) => match (reply, ranges(keys)) {
            (RowReply::Skip, rows) => ("skip", rows),
            (RowReply::Keep, rows) => ("keep", rows),
            (RowReply::Same, rows) => ("same", rows),
            (RowReply::Another, rows) => ("another", rows),
            (RowReply::Pupil(_), rows) => ("pupil", format!("{rows}={}", choice.label)),
            (RowReply::Sheet(code), rows) => ("on", format!("{rows}={code}")),
        },
    };
    format!("--{flag} {}", quoted(&value))
}

pub fn open_flag(choice: &OpenChoice) -> String {
    match choice {
        OpenChoice::Columns => "--columns ROLE=COLUMN,…".into(),
        OpenChoice::Class => "--class NAME".into(),
        OpenChoice::Set => "--set CODE".into(),
        OpenChoice::Pupil(keys) => format!("--pupil {}=NAME", ranges(keys)),
    }
}

fn name_of(value: &impl ValueEnum) -> String {
    value.to_possible_value().map(|value| value.get_name().into()).unwrap_or_default()
}

/// `3,7-9`.
fn ranges(keys: &[String]) -> String {
    let follows = |one: &String, next: &String| {
        one.parse::<usize>().is_ok_and(|one| next.parse() == Ok(one + 1))
    };
    let range = |run: &[String]| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run.concat(),
    };
    Vec::from_iter(keys.chunk_by(follows).map(range)).join(",")
}

/// A value may come from a file, and must not run anything when it is pasted into a shell.
fn quoted(value: &str) -> String {
    if value.chars().all(|sign| sign.is_alphanumeric() || "=,.-_".contains(sign)) {
        value.into()
    } else if cfg!(windows) {
        format!("\"{}\"", value.replace('"', "\"\""))
    } else {
        format!("'{}'", value.replace('\'', r"'\''"))
    }
}
