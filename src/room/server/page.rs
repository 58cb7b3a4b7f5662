//! The page's files, and its words in each language.

use crate::art;
use crate::text::{Language, say};

const HTML: &str = include_str!("../../../assets/room/page.html");
static FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/page.rs"));

/// With its media type.
pub fn file(path: &str) -> Option<(&'static str, &'static str)> {
    let (stem, ending) = path.rsplit_once('.')?;
    let own = || FILES.iter().find(|(name, _)| *name == path).map(|&(_, text)| text);
    Some(match ending {
        "js" => ("text/javascript; charset=utf-8", own()?),
        "css" => ("text/css; charset=utf-8", own()?),
        "svg" => ("image/svg+xml", stem.strip_prefix("art/").map_or_else(own, art::svg)?),
        _ => return None,
    })
}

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
