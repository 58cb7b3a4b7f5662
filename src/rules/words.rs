//! The files of `assets/locales`, and their lists of the words that people write.
//!
//! A list holds the words of every language at once, so it needs no `Language`, and the readers
//! here can use it. `text` makes the languages from the same files.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::{LazyLock, OnceLock};

use indexmap::{IndexMap, IndexSet};
use regex::{Regex, RegexBuilder};

pub struct LocaleFile {
    pub tag: &'static str,
    pub name: &'static str,
    pub text: &'static str,
}

/// A line of a [`LocaleFile`]: `name = value`, or more of the value above.
pub struct LocaleLine {
    pub number: usize,
    pub name: &'static str,
    pub value: &'static str,
    pub is_first: bool,
}

static BUILT_IN: &[LocaleFile] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));
static ON_TRIAL: OnceLock<Vec<LocaleFile>> = OnceLock::new();
static OTHER_WORDS: LocaleFile = LocaleFile {
    tag: "",
    name: "words.txt",
    text: include_str!("../../assets/locales/other-words.txt"),
};

impl LocaleFile {
    /// A translator's come last, to override the others.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        BUILT_IN.iter().chain(ON_TRIAL.get().into_iter().flatten())
    }

    /// It must come before any word or message is looked up.
    pub fn put_on_trial(files: Vec<Self>) {
        ON_TRIAL.get_or_init(|| files);
    }

    pub fn has_messages(&self) -> bool {
        self.name.ends_with(".ftl")
    }

    /// All but the comments and the blank ones.
    pub fn lines(&self) -> Vec<LocaleLine> {
        let mut lines = Vec::new();
        let mut name = "";
        for (number, mut value) in (1..).zip(self.text.lines()) {
            let is_first = value.starts_with(|sign: char| sign.is_alphanumeric() || sign == '-');
            if is_first {
                (name, value) = value.split_once('=').unwrap_or((value, ""));
            } else if value.starts_with('#') || value.trim().is_empty() {
                continue;
            }
            lines.push(LocaleLine { number, name: name.trim(), value: value.trim(), is_first });
        }
        lines
    }
}

impl LocaleLine {
    pub fn words(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.value.split([',', '，', '、']).map(str::trim).filter(|word| !word.is_empty())
    }

    /// The regular expression, if the line is one between slashes.
    pub fn pattern(&self) -> Option<&'static str> {
        self.value.strip_prefix('/')?.strip_suffix('/')
    }
}

#[derive(Default)]
pub struct Words {
    /// Each with its number in its own language's list, from 1.
    words: IndexMap<&'static str, usize>,
    patterns: IndexSet<&'static str>,
}

/// The list of this name. `assets/locales/en/words.txt` says what each is for.
pub fn words(list: &str) -> &'static Words {
    static LISTS: LazyLock<HashMap<&str, Words>> = LazyLock::new(read_lists);
    static EMPTY: LazyLock<Words> = LazyLock::new(Words::default);
    LISTS.get(list).unwrap_or(&EMPTY)
}

fn read_lists() -> HashMap<&'static str, Words> {
    let mut lists: HashMap<_, Words> = HashMap::new();
    let mut numbers = 1..;
    let files = LocaleFile::all().chain([&OTHER_WORDS]).filter(|file| file.name == "words.txt");
    for line in files.flat_map(LocaleFile::lines) {
        if line.is_first {
            numbers = 1..;
        }
        let list = lists.entry(line.name).or_default();
        match line.pattern() {
            Some(pattern) => _ = list.patterns.insert(pattern),
            None => list.words.extend(line.words().zip(&mut numbers)),
        }
    }
    lists
}

impl Words {
    pub fn has(&self, word: &str) -> bool {
        self.words.contains_key(word)
    }

    pub fn iter(&self) -> impl Iterator<Item = &'static str> {
        self.words.keys().copied()
    }

    /// For a list that is in order, as the months are.
    pub fn number_of(&self, word: &str) -> Option<usize> {
        self.words.get(word).copied()
    }

    pub fn occur_in(&self, text: &str) -> bool {
        self.iter().any(|word| text.contains(word))
    }

    fn as_pattern(&self) -> String {
        let mut words: Vec<_> = self.iter().collect();
        // The first choice that matches is taken, so a word must come before its own beginning.
        words.sort_by_key(|word| Reverse(word.len()));
        let patterns = self.patterns.iter().map(|pattern| format!("(?:{pattern})"));
        let choices: Vec<_> = patterns.chain(words.into_iter().map(regex::escape)).collect();
        format!("(?:{})", choices.join("|"))
    }
}

/// A regular expression, in which a list's name in double braces stands for any of its words.
pub fn pattern(template: &str) -> Regex {
    let fill = |part: &str| match part.split_once("}}") {
        Some((list, rest)) => words(list).as_pattern() + rest,
        None => part.into(),
    };
    let source: String = template.split("{{").map(fill).collect();
    // A translator's patterns have each kept to the limits, but together they may not.
    let regex = RegexBuilder::new(&source).size_limit(usize::MAX).nest_limit(u32::MAX).build();
    regex.expect("the tests compile every pattern")
}
