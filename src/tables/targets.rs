//! Reads a row's target. Says, once, when it is not the one asked for, or when a row lacks one.

use super::problem::{FileProblem, shortened};
use crate::rules::Rules;
use crate::text::{Language, say};

pub struct Targets {
    /// From a title such as `Target: 10`.
    pub of_the_file: Option<i64>,
    asked: Option<i64>,
    /// Some row has a target other than the usual one.
    any_unusual: bool,
    has_spoken: bool,
}

impl Targets {
    pub fn new(asked: Option<i64>) -> Self {
        Self { of_the_file: None, asked, any_unusual: false, has_spoken: false }
    }

    pub fn notice(&mut self, own: Option<i64>) {
        self.any_unusual |= own.is_some_and(|own| own != Rules::default().target());
    }

    pub fn doubt_about(&mut self, own: Option<i64>, language: Language) -> Option<String> {
        self.notice(own);
        let doubt = match (own, self.asked) {
            _ if self.has_spoken => None,
            (Some(own), Some(asked)) if own != asked => {
                let [own, asked] = [own, asked].map(|target| target.to_string());
                Some(say!(language, "file-own-target", own = own, asked = asked))
            }
            (None, None) if self.any_unusual => {
                let usual = Rules::default().target().to_string();
                Some(say!(language, "file-usual-target", usual = usual))
            }
            _ => None,
        };
        self.has_spoken |= doubt.is_some();
        doubt
    }
}

pub fn target_in(cell: &str) -> Result<i64, FileProblem> {
    let narrow = |sign| match sign {
        '０'..='９' => char::from_digit(sign as u32 - '０' as u32, 10).unwrap_or(sign),
        '−' | '－' => '-',
        _ => sign,
    };
    let text: String = cell.trim_start_matches('\'').chars().map(narrow).collect();
    let whole = text.parse::<f64>().ok().filter(|number| number.fract() == 0.0);
    let rules = whole.and_then(|number| Rules::default().with_target(number as i64).ok());
    rules.map(|rules| rules.target()).ok_or_else(|| FileProblem::NotATarget(shortened(cell)))
}
