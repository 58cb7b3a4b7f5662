//! Answers a file of any length on all cores, in order and in flat memory.
//!
//! The calling thread reads and hands out batches, rayon answers them, and a third thread prints.
//! The queue between reader and printer is short, and keeps the batches in their order.

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver};
use std::{iter, panic, thread};

use indicatif::{ProgressBar, ProgressStyle};

use super::answer::{Answerer, Printout};
use super::destination::Destination;
use super::output::{ExitStatus, Failure, OrExplain, tell};
use crate::tables::{EntryContent, FileEntry, HandReader, Unit};
use crate::text::Language;

/// Enough work to outweigh passing it between threads, and little enough to keep all cores busy.
const EFFORT_OF_A_BATCH: usize = 256;
const BATCHES_WAITING_PER_CORE: usize = 8;

/// When a line of text begins with its hand.
#[derive(Clone, Copy, PartialEq)]
pub enum Labels {
    Always,
    /// A lone hand is answered as if it had been an argument, exit code and all.
    WhenSeveral,
}

#[derive(Default)]
struct AnsweredBatch {
    out: Vec<u8>,
    /// Each remark for standard error, and how much of `out` comes before it.
    notes: Vec<(usize, String)>,
    worst: ExitStatus,
}

/// A batch that is being answered, and its share of the input in bytes.
type Promise = (Receiver<io::Result<AnsweredBatch>>, u64);

pub fn answer_all(
    mut reader: HandReader,
    answerer: &impl Answerer,
    labels: Labels,
    out: &mut Destination,
    language: Language,
) -> Result<ExitStatus, Failure> {
    let progress = progress_bar(reader.size(), out);
    let unit = reader.unit();
    let (queue, promises) =
        mpsc::sync_channel(rayon::current_num_threads() * BATCHES_WAITING_PER_CORE);
    let is_labelled = |reader: &HandReader| labels == Labels::Always || reader.exercises_read() > 1;
    let status = thread::scope(|threads| {
        let printer = threads.spawn(|| print_in_order(promises, out, &progress));
        let read: Result<(), Failure> = rayon::in_place_scope(|pool| {
            while let Some(block) = reader.next_block().or_explain(language)? {
                for (line, row) in &block.unread {
                    answerer.count_unread(*line, row);
                }
                let labelled = is_labelled(&reader);
                let count = block.entries.len();
                for batch in batches(block.entries, answerer) {
                    let (sender, receiver) = mpsc::sync_channel(1);
                    let share = block.bytes * batch.len() / count;
                    if queue.send((receiver, share as u64)).is_err() {
                        return Ok(()); // The printer has stopped, and says why.
                    }
                    pool.spawn(move |_| {
                        drop(sender.send(answer_batch(batch, answerer, labelled, unit, language)))
                    });
                }
            }
            Ok(())
        });
        drop(queue);
        let printed = printer.join().unwrap_or_else(|cause| panic::resume_unwind(cause));
        progress.finish_and_clear();
        read.and(printed.map_err(Failure::Output))
    })?;
    Ok(if status == ExitStatus::No && is_labelled(&reader) { ExitStatus::Done } else { status })
}

fn batches(
    entries: Vec<FileEntry>,
    answerer: &impl Answerer,
) -> impl Iterator<Item = Vec<FileEntry>> {
    let mut entries = entries.into_iter();
    iter::from_fn(move || {
        let (mut batch, mut effort) = (Vec::new(), 0);
        while effort < EFFORT_OF_A_BATCH
            && let Some(entry) = entries.next()
        {
            effort += match &entry.content {
                EntryContent::Exercise(exercise) => answerer.effort(exercise.hand),
                EntryContent::Note(_) | EntryContent::Bad(_) => 1,
            };
            batch.push(entry);
        }
        (!batch.is_empty()).then_some(batch)
    })
}

fn answer_batch(
    batch: Vec<FileEntry>,
    answerer: &impl Answerer,
    labelled: bool,
    unit: Unit,
    language: Language,
) -> io::Result<AnsweredBatch> {
    let mut answers = AnsweredBatch::default();
    for FileEntry { line, content } in batch {
        let note = match content {
            EntryContent::Exercise(exercise) => {
                let label = labelled.then_some(exercise.hand);
                let mut printout =
                    Printout { out: &mut answers.out, line: Some(line), label, note: None };
                answers.worst = answers.worst.max(answerer.answer(&exercise, &mut printout)?);
                printout.note
            }
            EntryContent::Note(why) => Some(why),
            EntryContent::Bad(why) => {
                answers.worst = ExitStatus::BadInput;
                Some(why)
            }
        };
        answers.notes.extend(note.map(|note| (answers.out.len(), unit.at(line, &note, language))));
    }
    Ok(answers)
}

fn print_in_order(
    promises: Receiver<Promise>,
    out: &mut Destination,
    progress: &ProgressBar,
) -> io::Result<ExitStatus> {
    let shares_the_screen = out.is_terminal();
    let mut worst = ExitStatus::Done;
    for (promise, bytes) in promises {
        let answers = promise.recv().map_err(io::Error::other)??;
        let mut print = || {
            let mut printed = 0;
            for (before, note) in &answers.notes {
                out.write_all(&answers.out[printed..*before])?;
                out.flush()?;
                tell(note);
                printed = *before;
            }
            out.write_all(&answers.out[printed..])?;
            out.flush()
        };
        if shares_the_screen || !answers.notes.is_empty() {
            progress.suspend(print)?;
        } else {
            print()?;
        }
        progress.inc(bytes);
        worst = worst.max(answers.worst);
    }
    Ok(worst)
}

/// Drawn on standard error, and only when that is a terminal.
fn progress_bar(size: Option<u64>, out: &Destination) -> ProgressBar {
    let (bar, template) = match size {
        Some(size) => (ProgressBar::new(size), "{wide_bar} {percent}% {eta}"),
        // A pipe has no size to measure against, and answers on the screen show progress already.
        None if out.is_terminal() => return ProgressBar::hidden(),
        None => (ProgressBar::no_length(), "{spinner} {bytes} {elapsed}"),
    };
    let style = ProgressStyle::with_template(template);
    bar.with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}
