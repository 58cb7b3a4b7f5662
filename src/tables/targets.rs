//! Says, once each, when a row's target is not the one asked for, and when a row lacks one.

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
            (Some(own), Some(asked)) if own != asked => Some(say!(
                language,
                "file-own-target",
                own = own.to_string(),
                asked = asked.to_string()
            )),
            (None, None) if self.any_unusual => Some(say!(
                language,
                "file-usual-target",
                usual = Rules::default().target().to_string()
            )),
            _ => None,
        };
        self.has_spoken |= doubt.is_some();
        doubt
    }
}
