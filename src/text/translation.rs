//! A translator's folder, read as the program starts, and the mistakes that a folder can hold.

use std::collections::{BTreeMap, BTreeSet};
use std::{fs, io, path::Path};

use fluent_bundle::{FluentArgs, FluentResource};
use regex::Regex;

use super::{fonts, language};
use crate::rules::{LocaleFile, LocaleLine, pattern};

/// Adds the language in `folder`, or lays it over the one that has its tag. The error has a line
/// for each mistake, in English, since that is what a translator works from.
pub fn try_translation(folder: &Path) -> Result<(), Vec<String>> {
    let files = read(folder).map_err(|error| vec![format!("{}: {error}", folder.display())])?;
    let mistakes = mistakes(&files.iter().collect::<Vec<_>>());
    if !mistakes.is_empty() {
        return Err(mistakes);
    }
    LocaleFile::put_on_trial(files);
    Ok(())
}

fn read(folder: &Path) -> io::Result<Vec<LocaleFile>> {
    let folder = folder.canonicalize()?;
    let tag: &str = folder.file_name().unwrap_or_default().to_string_lossy().into_owned().leak();
    let mut files = Vec::new();
    for entry in fs::read_dir(&folder)? {
        let name: &str = entry?.file_name().to_string_lossy().into_owned().leak();
        if !name.starts_with('.') && (name.ends_with(".ftl") || name.ends_with(".txt")) {
            let with_name = |error| io::Error::other(format!("{name}: {error}"));
            let text = fs::read_to_string(folder.join(name)).map_err(with_name)?;
            files.push(LocaleFile { tag, name, text: text.leak().trim_start_matches('\u{FEFF}') });
        }
    }
    if files.is_empty() {
        return Err(io::Error::other("the folder has no .ftl or .txt file"));
    }
    files.sort_by_key(|file| file.name);
    Ok(files)
}

/// Of the files of one language.
pub(super) fn mistakes(files: &[&LocaleFile]) -> Vec<String> {
    let tag = files[0].tag;
    if !pattern("^[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2}|-[0-9]{3})?$").is_match(tag) {
        return vec![format!("{tag}: name the folder by its language's tag, such as de or pt-BR")];
    }
    let mut found: Vec<_> = files.iter().flat_map(|file| mistakes_of_form(file)).collect();
    if found.is_empty() {
        found = mistakes_in_messages(files);
    }
    found.into_iter().map(|mistake| format!("{tag}/{mistake}")).collect()
}

fn english() -> impl Iterator<Item = &'static LocaleFile> {
    LocaleFile::all().filter(|file| file.tag == "en")
}

fn mistakes_of_form(file: &LocaleFile) -> Vec<String> {
    let at = |number: usize, mistake: &str| format!("{}:{number}: {mistake}", file.name);
    if file.has_messages() {
        let line_at = |byte| file.text.bytes().take(byte).filter(|&byte| byte == b'\n').count() + 1;
        // Fluent's parser panics where a letter outside ASCII cuts an escape short.
        let cut_short = pattern(r"\\(u[[:xdigit:]]{0,3}|U[[:xdigit:]]{0,5})[^[:ascii:]]");
        if let Some(escape) = cut_short.find(file.text) {
            return vec![at(line_at(escape.start()), r"\u needs four hexadecimal digits")];
        }
        let Err((_, errors)) = FluentResource::try_new(file.text.into()) else { return Vec::new() };
        // An error may be noticed only on a later line than its message's first.
        let starts = errors.iter().map(|error| (error.slice.as_ref().unwrap_or(&error.pos), error));
        return starts.map(|(bytes, error)| at(line_at(bytes.start), &error.to_string())).collect();
    }
    let Some(original) = english().find(|original| original.name == file.name) else {
        return vec![format!("{}: English has no file of this name", file.name)];
    };
    let names: Vec<_> = original.lines().iter().map(|line| line.name).collect();
    let check = |line: &LocaleLine| Some(at(line.number, &mistake_in_list(line, &names)?));
    file.lines().iter().filter_map(check).collect()
}

fn mistake_in_list(line: &LocaleLine, names: &[&str]) -> Option<String> {
    let LocaleLine { name, value, .. } = *line;
    if !names.contains(&name) {
        Some(format!("English has no “{name}” here; a line that goes on from another is indented"))
    } else if name == "font" && !value.is_empty() && !fonts::has_family(value) {
        Some(format!("the game has no font called “{value}”"))
    } else if name == "region" && !pattern("^([a-z]{2})?$").is_match(value) {
        Some("a region is two letters in lower case, such as de".into())
    } else {
        let source = line.pattern()?;
        // It must be whole by itself, and also as a part of a longer one.
        match Regex::new(source).and(Regex::new(&format!("(?:{source})"))) {
            Err(error) => Some(error.to_string().lines().last()?.replace("error:", "bad pattern:")),
            Ok(regex) if regex.is_match("") => Some("the pattern matches everywhere".into()),
            Ok(regex) if regex.capture_names().any(|name| name.is_some()) => {
                Some("a pattern may not name its groups".into())
            }
            Ok(_) => None,
        }
    }
}

fn mistakes_in_messages(files: &[&LocaleFile]) -> Vec<String> {
    let originals = variables(english());
    let files = || files.iter().copied().filter(|file| file.has_messages());
    let Some(first) = files().next() else { return Vec::new() };
    let bundle = language::bundle(first.tag, files());
    let mut seen = BTreeSet::new();
    let mut check = |line: &LocaleLine| {
        let id = line.name;
        if line.is_first && !seen.insert(id) {
            return Some(format!("“{id}” is there twice"));
        }
        let Some(given) = originals.get(id) else {
            let is_a_term = id.starts_with('-');
            return (line.is_first && !is_a_term).then(|| format!("English has no message “{id}”"));
        };
        if let Some(unknown) = variables_in(line).find(|variable| !given.contains(variable)) {
            return Some(format!("“{id}” has no ${unknown} in English"));
        }
        let arguments: FluentArgs = given.iter().map(|&variable| (variable, 1)).collect();
        let message = bundle.get_message(id).filter(|_| line.is_first)?;
        let mut errors = Vec::new();
        bundle.format_pattern(message.value()?, Some(&arguments), &mut errors);
        errors.first().map(ToString::to_string)
    };
    let mut found = Vec::new();
    for file in files() {
        for line in file.lines() {
            if let Some(mistake) = check(&line) {
                found.push(format!("{}:{}: {mistake}", file.name, line.number));
            }
        }
    }
    found
}

/// Each message's id, with the variables that it uses.
pub(super) fn variables<'a>(
    files: impl Iterator<Item = &'a LocaleFile>,
) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let mut messages: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
    for line in files.filter(|file| file.has_messages()).flat_map(LocaleFile::lines) {
        messages.entry(line.name).or_default().extend(variables_in(&line));
    }
    messages
}

fn variables_in(line: &LocaleLine) -> impl Iterator<Item = &'static str> + use<> {
    let ends_a_name = |sign: char| !sign.is_ascii_alphanumeric() && !"-_".contains(sign);
    let names =
        line.value.split('$').skip(1).filter_map(move |rest| rest.split(ends_a_name).next());
    names.filter(|name| name.starts_with(char::is_alphabetic))
}
