//! What the three imports share: reading the file, printing the plan, and carrying it out.

use std::io::{self, Write};
use std::path::Path;

use clap::Args;
use encoding_rs::Encoding;

use super::input::encoding_named;
use super::output::{ExitStatus, Failure, OrExplain, tell};
use super::replies::{ReplyFlags, flag_for, open_flag};
use super::{common::Common, data};
use crate::school::import::{Fate, Import, ImportPlan, PlannedRow, Question};
use crate::store::Store;
use crate::tables::{Document, encoding::is_unicode, shortened};
use crate::text::{Language, say};

#[derive(Args)]
pub struct ImportFlags {
    /// Print the plan, and change nothing
    #[arg(long)]
    dry_run: bool,
    /// The encoding of a text file, such as gbk, big5 or windows-1250 [default: told from its bytes]
    #[arg(long, value_name = "NAME", value_parser = encoding_named)]
    encoding: Option<&'static Encoding>,
    #[command(flatten)]
    replies: ReplyFlags,
}

/// `-` is standard input.
pub fn read_document(path: &Path, language: Language) -> Result<Document, Failure> {
    let document = if path == Path::new("-") {
        Document::read(say!(language, "cli-standard-input"), io::stdin())
    } else {
        Document::open(path)
    };
    document.or_explain(language)
}

impl ImportFlags {
    /// A dry run makes no data folder.
    pub fn open_store(&self, common: &Common) -> Result<Store, Failure> {
        match (self.dry_run, data::exists(common)) {
            (true, true) => data::open(common),
            (true, false) => Ok(Store::in_memory()),
            (false, _) => data::open_to_change(common),
        }
    }

    pub fn run(
        &self,
        import: &Import,
        sheet: Option<&str>,
        store: &mut Store,
        language: Language,
    ) -> Result<ExitStatus, Failure> {
        let replies = self.replies.replies(sheet, self.encoding, store, language)?;
        let plan = import.plan(store, &replies, language);
        data::vouch_for(store, language)?;
        let plan = plan.map_err(Failure::Because)?;
        let has_unread = plan.lines.iter().any(|line| matches!(line.fate, Fate::Unreadable(_)));
        let status =
            if plan.is_settled() && !has_unread { ExitStatus::Done } else { ExitStatus::BadInput };
        if self.dry_run {
            print_plan(&plan, language)?;
        }
        tell_about(&plan, !self.dry_run && matches!(import, Import::List(..)), language);
        if self.dry_run {
            return Ok(status);
        }
        if !plan.takes_any() {
            tell(&say!(language, "import-nothing-changed"));
            return Ok(status);
        }
        let done = plan.carry_out(store);
        data::vouch_for_saving(store, language)?;
        let summary = (!matches!(import, Import::Profiles(_))).then_some(done.summary);
        for line in done.lines.into_iter().chain(summary) {
            writeln!(io::stdout(), "{line}")?;
        }
        Ok(status)
    }
}

/// On standard error: what was assumed, what cannot be read, and each question with its flags.
pub fn tell_about(plan: &ImportPlan, with_rows_left_out: bool, language: Language) {
    if let Some(encoding) = plan.source.encoding.filter(|encoding| !is_unicode(encoding)) {
        tell(&say!(language, "file-read-as", encoding = encoding.name()));
    }
    if let Some(sheet) = &plan.source.sheet
        && plan.source.sheets.len() > 1
        && plan.questions.is_empty()
    {
        let sheets = plan.source.sheets.join(", ");
        tell(&say!(language, "import-sheet-read", sheet = sheet, sheets = sheets));
    }
    for PlannedRow { place, fate, .. } in &plan.lines {
        match fate {
            Fate::LeftOut(why) if with_rows_left_out => tell(&format!("{place}{why}")),
            Fate::Unreadable(cause) => {
                let file = place.trim_end_matches(": ");
                tell(&say!(language, "file-cannot-read", file = file, cause = cause));
            }
            _ => {}
        }
    }
    if plan.takes_any() || plan.is_settled() {
        plan.notes.iter().for_each(|note| tell(note));
    }
    for (line, question) in plan.open_questions() {
        let place = line.map_or("", |line| &line.place);
        tell(&format!("{place}{}", with_flags(question, language)));
    }
}

fn with_flags(question: &Question, language: Language) -> String {
    let flags = question.choices.iter().map(flag_for).chain(question.also.as_ref().map(open_flag));
    let flags = Vec::from_iter(flags).join(" | ");
    say!(language, "import-answer-with", question = question.text.as_str(), flags = flags)
}

fn print_plan(plan: &ImportPlan, language: Language) -> io::Result<()> {
    let mut lines = Vec::new();
    if !plan.roles.is_empty() {
        for (number, column) in (1..).zip(&plan.columns) {
            let role = match column.role {
                Some(role) => role.title(language),
                None => say!(language, "role-none"),
            };
            let title = shortened(&column.title);
            let line =
                say!(language, "import-column-is", number = number, title = title, role = role);
            lines.push(line);
        }
    }
    // While the columns are in question, any of them may be the one that matters.
    let shows_all = plan.roles.is_empty() || !plan.questions.is_empty();
    for line in &plan.lines {
        let is_used = |column: &usize| shows_all || plan.columns[*column].role.is_some();
        let used =
            (0..line.cells.len()).filter(is_used).map(|column| shortened(&line.cells[column]));
        let cells = Vec::from_iter(used.filter(|cell| !cell.is_empty())).join(" | ");
        lines.push(format!("{}{cells} → {}", line.place, line.fate.words(language)));
    }
    lines.push(plan.summary.clone());
    lines.push(say!(language, "import-nothing-changed"));
    let mut out = io::stdout().lock();
    lines.iter().try_for_each(|line| writeln!(out, "{}", line.replace(char::is_control, " ")))
}
