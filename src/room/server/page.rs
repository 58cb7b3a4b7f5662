//! The page's files, and its words in each language.

use crate::text::{Language, say};

macro_rules! file {
    ($name:literal) => {
        include_str!(concat!("../../../assets/room/", $name))
    };
}

const HTML: &str = file!("page.html");
pub const SCRIPT: &str = file!("page.js");
pub const STYLE: &str = file!("page.css");
pub const ICON: &str = file!("icon.svg");

/// The one that the address asks for; or the browser's unless that is English; or the host's. A
/// school's devices are often left in English.
pub fn language(query: &str, accepted: &str, hosts: Language) -> Language {
    let asked = query.split('&').find_map(|part| part.strip_prefix("lang="));
    let browsers = Language::first_of(accepted.split([',', ';']).map(str::trim));
    let usual = if browsers == Language::English { hosts } else { browsers };
    asked.map_or(usual, Language::of_locale)
}

/// Each `{{id}}` becomes that message. Nothing that a player typed ever comes this way.
pub fn html(language: Language) -> String {
    let fill = |part: &str| match part.split_once("}}") {
        Some(("lang", rest)) => format!("{}{rest}", language.tag()),
        Some(("languages", rest)) => Language::all().map(link).collect::<String>() + rest,
        Some((id, rest)) => escaped(&say!(language, id)) + rest,
        None => part.into(),
    };
    HTML.split("{{").map(fill).collect()
}

fn link(language: Language) -> String {
    let tag = language.tag();
    format!("\n    <a href=\"?lang={tag}\" lang=\"{tag}\">{}</a>", escaped(language.name()))
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}
