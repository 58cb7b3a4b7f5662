//! Everything that is said to people: the languages, their messages and their fonts.

mod direction;
mod explain;
mod fonts;
mod language;
mod sentence;
#[cfg(test)]
mod tests;
mod translation;

pub use direction::{ISOLATES, left_to_right};
pub use explain::Explain;
pub use fonts::{Font, Weight, lend_fonts};
pub use language::Language;
pub use sentence::{rules_sentence, rules_sentence_for};
pub use translation::try_translation;

#[cfg(test)]
#[allow(non_upper_case_globals, reason = "an associated constant cannot be imported")]
pub const English: Language = Language::English;

/// A message in a language: `say!(language, "make", target = 24)`.
macro_rules! say {
    ($language:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {{
        let arguments: [(&str, fluent_bundle::FluentValue); _] = [$((stringify!($name), $value.into())),*];
        $language.message(&$id, &arguments.into_iter().collect())
    }};
}
pub(crate) use say;
