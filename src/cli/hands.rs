//! Where `solve` and `rate` get their hands.

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::Path;

use clap::Args;

use super::answer::{Answerer, answer_one, joined};
use super::destination::OutputFlag;
use super::input::{self, FileFlags};
use super::output::{ExitStatus, Failure, OrExplain};
use super::stream::{self, Labels};
use crate::rules::Hand;
use crate::tables::FileRequest;
use crate::text::Language;

#[derive(Args)]
pub struct HandFlags {
    /// The cards, such as 3 3 8 8, 'A,J,Q,K' or 4878 [default: ask, or read standard input]
    #[arg(conflicts_with = "file")]
    hand: Vec<OsString>,
    #[command(flatten)]
    file: FileFlags,
    #[command(flatten)]
    output: OutputFlag,
}

impl HandFlags {
    /// Answers the hand that was given, or those in the file or on standard input.
    pub fn answer(
        &self,
        answerer: &impl Answerer,
        request: FileRequest,
        language: Language,
    ) -> Result<ExitStatus, Failure> {
        let input = self.file.path().or(self.hand.is_empty().then_some(Path::new("-")));
        let mut out = self.output.open(input, language)?;
        let has_file = self.file.path().is_some();
        let status = if !self.hand.is_empty() {
            let hand: Hand = joined(&self.hand).parse().or_explain(language)?;
            answer_one(&hand.into(), answerer, &mut out)?
        } else if !has_file && io::stdin().is_terminal() {
            answer_one(&input::prompt(language)?.into(), answerer, &mut out)?
        } else {
            let labels = if has_file { Labels::Always } else { Labels::WhenSeveral };
            let reader = self.file.open(request, language)?;
            stream::answer_all(reader, answerer, labels, &mut out, language)?
        };
        out.finish_after(status)
    }
}
