//! Every message exists in every language, with the same variables, and can be drawn.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_bundle::FluentResource;
use skrifa::{FontRef, MetadataProvider};

use super::{Font, Language, Weight, rules_sentence};
use crate::rules::Rules;

/// Each message's id and source, in order. Fluent indents every line of a message but its first.
fn messages(language: Language) -> Vec<(&'static str, String)> {
    let mut messages: Vec<(&str, String)> = Vec::new();
    for line in language.source().lines().filter(|line| !line.starts_with('#')) {
        match (line.split_once('='), messages.last_mut()) {
            (Some((id, text)), _) if !line.starts_with([' ', '}']) => {
                messages.push((id.trim(), text.into()))
            }
            (_, Some((_, text))) => *text += line,
            (_, None) => {}
        }
    }
    messages
}

fn name_at_start(text: &str) -> &str {
    text.split(|sign: char| !sign.is_ascii_alphanumeric() && !"-_".contains(sign)).next().unwrap()
}

fn variables(language: Language) -> BTreeMap<&'static str, BTreeSet<String>> {
    let of =
        |text: &str| text.split('$').skip(1).map(|rest| name_at_start(rest).to_owned()).collect();
    messages(language).into_iter().map(|(id, text)| (id, of(&text))).collect()
}

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

/// The arguments of the macro call whose opening bracket came just before `code`.
fn arguments(code: &str) -> Vec<&str> {
    let (mut arguments, mut start, mut depth, mut in_string) = (Vec::new(), 0, 0, false);
    for (at, sign) in code.char_indices() {
        match sign {
            '"' => in_string = !in_string,
            _ if in_string => {}
            ',' | ')' if depth == 0 => {
                arguments.push(code[start..at].trim());
                start = at + 1;
                if sign == ')' {
                    break;
                }
            }
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth -= 1,
            _ => {}
        }
    }
    arguments
}

#[test]
fn every_language_is_sound_fluent_with_no_id_twice() {
    for language in Language::ALL {
        let source = language.source();
        if let Err((_, errors)) = FluentResource::try_new(source.into()) {
            let broken: Vec<_> = errors
                .iter()
                .map(|it| (&it.kind, it.slice.clone().map(|at| &source[at])))
                .collect();
            panic!("{language:?}: {broken:#?}");
        }
        let mut seen = BTreeSet::new();
        for (id, _) in messages(language) {
            assert!(seen.insert(id), "{language:?} has {id} twice");
        }
    }
}

#[test]
fn every_language_has_the_messages_and_variables_of_english() {
    let english = variables(Language::English);
    for language in Language::ALL {
        let translated = variables(language);
        let ids: BTreeSet<_> = english.keys().chain(translated.keys()).collect();
        let differing: Vec<_> =
            ids.into_iter().filter(|&id| english.get(id) != translated.get(id)).collect();
        assert!(
            differing.is_empty(),
            "missing, extra or with other variables in {language:?}: {differing:?}"
        );
    }
}

#[test]
fn every_message_that_the_code_names_exists_and_is_given_its_variables() {
    let english = variables(Language::English);
    let (mut calls, mut faults) = (0, Vec::new());
    for path in files_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")) {
        let source = fs::read_to_string(&path).unwrap();
        let code: String =
            source.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
        for (at, opening) in code.match_indices(concat!("say", "!(")) {
            let call = arguments(&code[at + opening.len()..]);
            let Some(id) = call.get(1).and_then(|id| id.strip_prefix('"')?.strip_suffix('"'))
            else {
                continue;
            };
            let given: BTreeSet<String> =
                call[2..].iter().map(|it| name_at_start(it).to_owned()).collect();
            calls += 1;
            if !english.get(id).is_some_and(|needed| needed.is_subset(&given)) {
                faults.push(format!("{}: {id} needs {:?}", path.display(), english.get(id)));
            }
        }
    }
    assert!(calls > 0 && faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_sign_of_every_message_is_in_the_font_that_draws_it() {
    let mut missing = BTreeSet::new();
    for language in Language::ALL {
        for (id, text) in messages(language) {
            for weight in [Weight::Regular, Weight::Bold] {
                // In Chinese, what a variable brings in may switch a message to the Chinese font.
                let own = (language != Language::English).then_some(Font::Of(language, weight));
                for font in own.into_iter().chain([Font::for_text(&text, language, weight)]) {
                    let charmap = FontRef::new(font.bytes()).unwrap().charmap();
                    let signs = text.chars().chain("0123456789+−×÷()=/".chars());
                    missing.extend(
                        signs.filter(|&sign| charmap.map(sign).is_none()).map(|sign| (sign, id)),
                    );
                }
            }
        }
    }
    let some: Vec<_> = missing.iter().take(20).collect();
    assert!(
        missing.is_empty(),
        "run scripts/subset-fonts; {} glyphs are missing: {some:?}",
        missing.len()
    );
}

#[test]
fn a_locale_picks_its_language() {
    let cases = [
        (
            Language::SimplifiedChinese,
            &["zh", "zh-CN", "zh_CN.UTF-8", "zh-SG", "zh-Hans", "zh-Hans-HK", "ZH_cn"][..],
        ),
        (
            Language::TraditionalChinese,
            &["zh-TW", "zh_TW.Big5", "zh-HK", "zh-MO", "zh-Hant", "zh-Hant-CN"],
        ),
        (Language::English, &["", "C", "POSIX", "en-US", "en-HK", "de_DE.UTF-8", "ja-JP", "zha"]),
    ];
    for (language, locales) in cases {
        for locale in locales {
            assert_eq!(Language::of_locale(locale), language, "{locale}");
        }
    }
}

#[test]
fn a_second_language_counts_when_the_first_is_not_spoken() {
    assert_eq!(Language::first_of(["ms-MY", "zh-TW", "en"]), Language::TraditionalChinese);
    for locales in [["fr", "en-GB", "zh"], ["C", "zh", "zh"], ["fr", "cs", "de"]] {
        assert_eq!(Language::first_of(locales), Language::English, "{locales:?}");
    }
}

#[test]
fn the_rules_sentence_names_what_is_forbidden() {
    let rules = Rules::default().with_target(-5).unwrap().with_operators("+-".parse().unwrap());
    let plain = "Make −5 with + − and brackets, using every card exactly once.";
    assert_eq!(rules_sentence(&rules, Language::English), plain);
    let strict = rules_sentence(&rules.with_fractions(false), Language::English);
    assert_eq!(strict, format!("{plain} No step may give a fraction."));
}

#[test]
fn names_in_both_scripts_can_be_drawn_and_any_other_sign_becomes_a_box() {
    for name in ["王梓萱", "陳怡婷", "張珺玥", "龔喆堃", "Nguyễn Thị Đào", "Zoë O’Brien", "Ярослав"]
    {
        assert_eq!(super::drawable(name), name);
    }
    assert_eq!(super::drawable("李𠮷 مي"), "李□ □□");
    assert!(super::note_on_boxes(["Ann", "李𠮷"], Language::English).unwrap().contains("李□"));
}
