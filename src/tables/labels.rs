//! Takes list marks, labels and a target off a line that has no header to go by.

use std::sync::LazyLock;

use regex::Regex;

use super::cells::{self, is_one_card, words};
use super::problem::FileProblem;
use super::targets::target_in;
use crate::rules::pattern;

/// Takes off the `1.`, `2)`, `(3)`, `Q4.`, `第5题` or bullet of a list.
pub fn without_list_mark(line: &str) -> &str {
    static WORDY: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"^\s*(?:[Qq#＃][0-9]+[.:)：）]|{{line-numbers}}|[①-⒛])"));
    if let Some(mark) = WORDY.find(line) {
        return line[mark.end()..].trim_start();
    }
    if let Some(rest) = after_bare_number(line) {
        return rest;
    }
    let Some((mark, rest)) = line.trim_start().split_once(char::is_whitespace) else { return line };
    let number = mark.trim_start_matches(['(', '（']).strip_suffix(['.', ')', '）', ':']);
    let is_mark = ["-", "*", "•"].contains(&mark) || number.is_some_and(is_one_card);
    // `3. 3. 8. 8.` is four cards.
    if is_mark && !words(rest).next().is_some_and(|word| word.ends_with('.')) { rest } else { line }
}

/// What follows `#1` or `1、`, which number a line only when four cards come after them.
pub fn after_bare_number(line: &str) -> Option<&str> {
    static NUMBER: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r"^\s*(?:[#＃][0-9]+[.:)]?\s+|[0-9]+、\s*)((?:[0-9AJQK]+[ ,，]+){3}[0-9AJQK]+(?:$|[\s,;:：，；]))",
        )
    });
    Some(&line[NUMBER.captures(line)?.get(1)?.start()..])
}

/// The words before a colon at the start of `line`, and what follows it.
pub fn split_label(line: &str) -> Option<(&str, &str)> {
    let (label, rest) = line.split_once([':', '：'])?;
    let is_one_cell = !label.contains(|sign| sign != ' ' && cells::SEPARATORS.contains(&sign));
    (is_one_cell && label.contains(char::is_alphabetic)).then(|| (label.trim(), rest.trim_start()))
}

/// The line without its `Target: 71`, and that number. A line that is only a hand may also end in
/// `= 71`, or say `make 71`.
pub fn split_target(
    line: &str,
    is_only_a_hand: bool,
) -> Result<Option<(String, i64)>, FileProblem> {
    static TARGET: LazyLock<Regex> = LazyLock::new(|| {
        pattern(concat!(
            r"[ ,;，；(（]*(?:(?<named>(?i:{{target-labels}})) *[:：=]? *|(?i:{{make-words}}) +|(?:=>?|->|→) *)",
            r"(?<number>[-−]?[0-9][0-9.]*)[)）]?(?: *(?:[,;，；:：]|(?i:{{from-words}})) *| +|$|\t)"
        ))
    });
    let is_meant = |found: &regex::Captures| is_only_a_hand || found.name("named").is_some();
    let Some(found) = TARGET.captures_iter(line).find(is_meant) else { return Ok(None) };
    let (before, after) = (&line[..found.get_match().start()], &line[found.get_match().end()..]);
    let rest = format!("{before}\t{after}").trim().to_owned();
    Ok(Some((rest, target_in(&found["number"])?)))
}
