//! Headings that set a hand, as an online form's do: `Make 24 from 3 3 8 8`.

use std::sync::LazyLock;

use regex::Regex;
use unicode_normalization::UnicodeNormalization;

use super::cells::{self, is_answer, may_be_answer};
use super::labels;
use super::names::{ColumnMeaning, is_about_the_row, meaning, mentions_a_target};
use super::request::WantedData;
use crate::rules::{Hand, pattern};

/// Fewer numbers in a row are a hand only if they are the one that was asked about.
const FEWEST_CARDS: usize = 3;

/// Text that lists cards and does not answer them.
pub struct CardPrompt {
    /// Perhaps with a neighbour, as in `Question 1 3 3 8 8`.
    numbers: Vec<u32>,
    /// Four digits together may as well be a year.
    is_run_together: bool,
    /// The text without the numbers.
    words: String,
}

impl CardPrompt {
    pub fn of(text: &str, wanted: WantedData) -> Option<Self> {
        static RUN: LazyLock<Regex> = LazyLock::new(|| {
            let card = r"(?-u:\b)(?:[0-9]+|[AJQK])(?-u:\b)";
            let between = r"(?:[\s,、]+(?:{{and-words}}\s|&\s)?|\s?{{and-unspaced}}\s?)";
            pattern(&format!(r"[(\[]?{card}(?:{between}{card})*[)\]]?"))
        });
        let text: String = text.nfkc().collect();
        let runs = RUN.find_iter(&text).map(|run| Self {
            numbers: numbers_in(run.as_str()),
            is_run_together: card_words(run.as_str()).len() == 1,
            words: format!("{} {}", &text[..run.start()], &text[run.end()..]),
        });
        let is_hand = |prompt: &Self| match wanted {
            WantedData::Hands => false,
            WantedData::AnswersTo(hand) if prompt.sets(hand) => true,
            _ => prompt.numbers.len() >= FEWEST_CARDS && !prompt.is_run_together,
        };
        let prompt = runs.filter(is_hand).max_by_key(|prompt| prompt.numbers.len())?;
        (!may_be_answer(prompt.words.trim())).then_some(prompt)
    }

    pub fn sets(&self, hand: Hand) -> bool {
        let mut windows = self.numbers.windows(hand.cards().len());
        windows.any(|cards| Hand::new(cards).is_ok_and(|own| own.sorted() == hand.sorted()))
    }

    /// The 10 of `Make 10 from 1 2 3 4`, `1 2 3 4 = 10` or `用1 2 3 4算出10`.
    pub fn target(&self) -> Option<i64> {
        static MAKE: LazyLock<Regex> = LazyLock::new(|| pattern("{{make-unspaced}}"));
        static END: LazyLock<Regex> = LazyLock::new(|| pattern("[.?!。]|{{target-suffix}}"));
        let words = cells::words(&self.words).collect::<Vec<_>>().join(" ");
        let words = MAKE.replace_all(&words, " = ");
        let words = END.replace_all(&words, " ");
        let (_, target) = labels::split_target(&words, true).ok()??;
        Some(target)
    }

    /// A pupil may copy out the cards too, but does not set the task.
    fn is_a_task(&self) -> bool {
        mentions_a_target(&self.words) || self.words.contains("24") || self.target().is_some()
    }
}

fn card_words(run: &str) -> Vec<&str> {
    let words = run.split(|sign: char| !sign.is_ascii_digit() && !sign.is_ascii_uppercase());
    words.filter(|word| !word.is_empty()).collect()
}

fn numbers_in(run: &str) -> Vec<u32> {
    let hand = card_words(run).join(" ").parse::<Hand>();
    hand.map(|hand| hand.cards().to_vec()).unwrap_or_default()
}

/// Whether `line`, which follows `titles`, sets hands and is no pupil's row.
pub fn is_heading<'a>(
    line: &str,
    wanted: WantedData,
    mut titles: impl Iterator<Item = &'a str>,
) -> bool {
    let cells = cells::split_alone(line);
    let prompts: Vec<Option<CardPrompt>> =
        cells.iter().map(|cell| CardPrompt::of(cell, wanted)).collect();
    let has_answer =
        cells.iter().zip(&prompts).any(|(cell, prompt)| prompt.is_none() && is_answer(cell));
    let first = prompts.iter().position(Option::is_some);
    if has_answer {
        return false;
    }
    if first.is_some_and(|first| cells[..first].iter().any(|cell| is_about_the_row(cell))) {
        return true;
    }
    if wanted.has_hands() || titles.any(|title| names_the_answers(title, wanted)) {
        return false;
    }
    let is_alone = cells.iter().filter(|cell| !cell.is_empty()).count() == 1;
    match first {
        Some(_) => is_alone || prompts.iter().flatten().any(CardPrompt::is_a_task),
        // Its own commas have cut it up.
        None => CardPrompt::of(line, wanted).is_some_and(|prompt| prompt.target().is_some()),
    }
}

fn names_the_answers(title: &str, wanted: WantedData) -> bool {
    let cells = cells::split_alone(title);
    let is_a_header = cells.iter().filter(|cell| !cell.is_empty()).count() > 1;
    let names_them = |cell: &String| {
        meaning(cell) == Some(ColumnMeaning::Answer) || CardPrompt::of(cell, wanted).is_some()
    };
    is_a_header && cells.iter().any(names_them)
}
