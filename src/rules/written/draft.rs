//! Text that is rewritten in passes, and remembers where each of its characters was first.

use regex::Regex;

use crate::rules::typed;

#[derive(Clone)]
pub struct Draft {
    pub text: String,
    /// For each byte, its character's place in the text as written, from 1.
    places: Vec<usize>,
}

impl Draft {
    /// In lower case, with one kind of space and of line break, and nothing full-width or invisible.
    pub fn new(text: &str) -> Self {
        let mut draft = Self { text: String::new(), places: Vec::new() };
        for (at, sign) in (1..).zip(text.chars()).filter(|&(_, sign)| !typed::is_invisible(sign)) {
            draft.text.push(match sign {
                '\n' | '\r' | '\u{B}' | '\u{2028}' | '\u{2029}' => '\n',
                _ if sign.is_whitespace() || sign == '\0' => ' ',
                _ => typed::narrow(sign).to_ascii_lowercase(),
            });
            draft.places.resize(draft.text.len(), at);
        }
        draft
    }

    /// Each character, after its place in the text as written.
    pub fn signs(&self) -> impl Iterator<Item = (usize, char)> {
        self.text.char_indices().map(|(byte, sign)| (self.places[byte], sign))
    }

    /// Replaces the groups of each match, or all of a match that has none. What a pattern matches
    /// after its last group can be part of the next match too.
    pub fn rewrite(&mut self, pattern: &Regex, mut with: impl FnMut(&str) -> String) {
        let (mut text, mut places, mut done) = (String::new(), Vec::new(), 0);
        while let Some(found) = pattern.captures_at(&self.text, done) {
            let has_groups = found.iter().flatten().count() > 1;
            let done_before = done;
            for old in found.iter().flatten().skip(usize::from(has_groups)) {
                // A translator's pattern may have an empty group, or one inside another.
                if old.is_empty() || old.start() < done {
                    continue;
                }
                let new = with(old.as_str());
                let kept = if new == old.as_str() { old.end() } else { old.start() };
                text += &self.text[done..old.start()];
                text += &new;
                places.extend(&self.places[done..kept]);
                places.resize(text.len(), self.places[old.start()]);
                done = old.end();
            }
            if done == done_before {
                break;
            }
        }
        if done > 0 {
            self.text = text + &self.text[done..];
            self.places.splice(..done, places);
        }
    }

    pub fn rewrite_all(&mut self, rules: &[(Regex, &str)]) {
        for (pattern, with) in rules {
            self.rewrite(pattern, |_| (*with).to_owned());
        }
    }
}

/// Patterns and their replacements, compiled on first use.
macro_rules! rewrites {
    ($($pattern:expr => $with:expr,)*) => {
        std::sync::LazyLock::new(|| vec![$(($crate::rules::pattern($pattern), $with)),*])
    };
}
pub(super) use rewrites;

pub type Rewrites = std::sync::LazyLock<Vec<(Regex, &'static str)>>;
