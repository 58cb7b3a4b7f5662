//! The languages are sound and can be drawn, and the code names just the messages and lists that exist.

use std::collections::{BTreeMap, BTreeSet};
use std::{fs, path::Path};

use super::translation::{mistakes, variables};
use super::{English, Font, Language, Weight, rules_sentence, say};
use crate::rules::{LocaleFile, Rules, pattern};

/// They only look like the ids of messages.
const NO_IDS: [&str; 4] = ["no-folder", "no-referrer", "no-store", "read-only"];

/// The code under `folder`, without its comments and its tests.
fn code_in(folder: &Path) -> String {
    let mut code = String::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.file_stem().unwrap() == "tests" {
            continue;
        } else if path.is_dir() {
            code += &code_in(&path);
        } else {
            let source = fs::read_to_string(&path).unwrap();
            let lines = source.lines().take_while(|line| !line.ends_with("mod tests {"));
            code.extend(lines.filter(|line| !line.trim_start().starts_with("//")));
        }
    }
    code
}

fn code() -> String {
    code_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"))
}

/// What the first group of `regex` matches, anywhere in `text`.
fn found<'a>(regex: &str, text: &'a str) -> BTreeSet<&'a str> {
    pattern(regex).captures_iter(text).map(|found| found.get(1).unwrap().as_str()).collect()
}

fn literals(code: &str) -> BTreeSet<&str> {
    found(r#""([a-z][a-z0-9-]*)""#, code)
}

/// The arguments of each call of a function or a macro whose name matches `name`.
fn calls<'a>(name: &str, code: &'a str) -> Vec<Vec<&'a str>> {
    let openings = pattern(&format!(r"\b{name}\("));
    openings.find_iter(code).map(|opening| arguments(&code[opening.end()..])).collect()
}

/// The arguments of the call whose opening bracket came just before `code`.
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

fn english_lists() -> BTreeSet<&'static str> {
    let file = LocaleFile::all().find(|file| (file.tag, file.name) == ("en", "words.txt"));
    file.unwrap().lines().iter().map(|line| line.name).collect()
}

#[test]
fn no_language_has_a_mistake_and_chinese_lacks_nothing() {
    for language in Language::all() {
        let files: Vec<_> = LocaleFile::all().filter(|file| file.tag == language.tag()).collect();
        assert_eq!(mistakes(&files), [""; 0]);
    }
    for language in [Language::SimplifiedChinese, Language::TraditionalChinese] {
        let translated = variables(language.message_files());
        let mut lacking = variables(English.message_files());
        lacking.retain(|id, variables| translated.get(id) != Some(variables));
        assert_eq!(lacking, BTreeMap::new(), "missing or with other variables in {language:?}");
    }
}

#[test]
fn every_message_that_is_asked_for_exists_and_is_given_its_variables() {
    let code = code();
    let messages = variables(English.message_files());
    let mut asked = Vec::new();
    for call in calls("say!", &code) {
        let given = call[2..].iter().map(|argument| argument.split(' ').next().unwrap());
        asked.push((call[1], given.collect()));
    }
    // A function that takes an id calls it `message_id`.
    for name in found(r"fn (\w+)\([^)]*message_id: &", &code) {
        let signatures = calls(&format!("fn {name}"), &code);
        let mut parameters =
            signatures.iter().flatten().filter(|parameter| !parameter.ends_with("self"));
        let place = parameters.position(|parameter| parameter.starts_with("message_id")).unwrap();
        let calls = calls(name, &code).into_iter().filter(|_| signatures.len() == 1);
        asked.extend(calls.filter_map(|call| Some((*call.get(place)?, BTreeSet::new()))));
    }
    assert!(asked.len() > 500);
    let mut faults = Vec::new();
    for (argument, given) in asked.iter().filter(|(argument, _)| !argument.contains("format!")) {
        let is_met = |id: &&str| messages.get(id).is_some_and(|needed| needed.is_subset(given));
        faults.extend(argument.split('"').skip(1).step_by(2).filter(|id| !is_met(id)));
    }
    assert_eq!(faults, [""; 0], "missing, or short of a variable");
}

/// Ids also stand in tables and in the room's page, and are built from names.
#[test]
fn whatever_looks_like_an_id_is_one_and_no_message_is_unused() {
    let code = code();
    let literals = literals(&code);
    let ids: BTreeSet<_> = variables(English.message_files()).into_keys().collect();
    let page = include_str!("../../assets/room/page.html");
    let in_page = &found(r"\{\{([a-z-]+)\}", page) - &BTreeSet::from(["lang", "languages"]);
    assert_eq!(&in_page - &ids, BTreeSet::new());

    let mut unused = &(&ids - &literals) - &in_page;
    let mut names = english_lists();
    for template in found(r#"(?:say\(&|say!\(\s*[\w.]+,\s*)format!\("([^"]+)""#, &code) {
        let form = pattern(&format!("^{}$", pattern(r"\{\w*\}").replace_all(template, "(.+)")));
        assert!(ids.iter().any(|id| form.is_match(id)), "no message is like {template}");
        for built in ids.iter().filter_map(|id| form.captures(id)) {
            let parts: Vec<_> = built.iter().skip(1).flatten().map(|part| part.as_str()).collect();
            if parts.iter().all(|part| literals.contains(part) || part.parse::<u8>().is_ok()) {
                unused.remove(&built[0]);
                names.extend(parts);
            }
        }
    }
    assert_eq!(unused, BTreeSet::new(), "unused");

    let looks_like = |literal: &str, id: &str| {
        literal.split('-').next() == id.split('-').next() || strsim::osa_distance(literal, id) == 1
    };
    let mut strays = &(&literals - &ids) - &names;
    strays.retain(|literal| {
        literal.contains('-') && !literal.ends_with('-') && !NO_IDS.contains(literal)
    });
    // The second stop of an idea is called after it, with a number.
    strays.retain(|literal| !names.contains(literal.trim_end_matches(['-', '2', '3'])));
    strays.retain(|literal| ids.iter().any(|id| looks_like(literal, id)));
    assert_eq!(strays, BTreeSet::new(), "write these messages, or add them to NO_IDS");
}

/// Techniques, achievements, chapters and ideas are said in their own tests.
#[test]
fn every_name_that_an_id_is_built_from_has_its_message() {
    use crate::play::{Mode, Preset};
    use crate::room::{Format, MOST_TEAMS, Setup};

    let mut said = Vec::from(Mode::ALL.map(|mode| mode.title(English)));
    said.extend(Preset::ALL.map(|preset| preset.title(English)));
    said.extend(Format::MATCHES.map(|format| format.title(English)));
    said.extend(
        Format::MATCHES.map(|format| say!(English, format!("room-{}-about", format.name()))),
    );
    said.extend((0..MOST_TEAMS).map(|team| Setup::default().team_name(team, English)));
    assert!(!said.contains(&String::new()));
}

#[test]
fn the_code_names_just_the_lists_of_words_that_exist() {
    let code = code();
    let mut named = found(r"\{\{([a-z-]+)\}", &code);
    for call in calls("(?:words|is_among|mentions|has_other_word)", &code) {
        named.extend(call.into_iter().flat_map(literals));
    }
    let mut lists = english_lists();
    lists.retain(|list| !list.starts_with("heading-"));
    assert_eq!(&named ^ &lists, BTreeSet::new());
}

#[test]
fn every_sign_of_every_message_is_in_the_font_that_draws_it() {
    let mut missing = BTreeSet::new();
    for language in Language::all() {
        let lines = language.message_files().flat_map(LocaleFile::lines);
        for text in lines.map(|line| line.value).chain([language.name(), "0123456789+−×÷()=/"])
        {
            for weight in [Weight::Regular, Weight::Bold] {
                // What a variable brings in may switch a message to its language's own font.
                let own =
                    Some(Font::of(language, weight)).filter(|&own| own != Font::latin(weight));
                for font in own.into_iter().chain([Font::for_text(text, language, weight)]) {
                    missing.extend(text.chars().filter(|&sign| !font.has(sign)));
                }
            }
        }
    }
    assert_eq!(missing, BTreeSet::new(), "run scripts/subset-fonts");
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
        (Language::English, &["", "C", "POSIX", "en-US", "en-HK", "la_VA.UTF-8", "tlh", "zha"]),
    ];
    for (language, locales) in cases {
        for locale in locales {
            assert_eq!(Language::of_locale(locale), language, "{locale}");
        }
    }
}

#[test]
fn a_second_language_counts_when_the_first_is_not_spoken() {
    assert_eq!(Language::first_of(["la-VA", "zh-TW", "en"]), Language::TraditionalChinese);
    for locales in [["la", "en-GB", "zh"], ["C", "zh", "zh"], ["la", "tlh", "got"]] {
        assert_eq!(Language::first_of(locales), Language::English, "{locales:?}");
    }
}

#[test]
fn a_stored_tag_is_kept_and_an_unknown_one_spoils_no_other_setting() {
    for (stored, tag) in [("en", "en"), ("zh-CN", "zh-CN"), ("zh-TW", "zh-TW"), ("tlh", "en")] {
        let json = serde_json::json!({ "language": stored, "muted": true });
        let settings: crate::play::Settings = serde_json::from_value(json).unwrap();
        assert!(settings.muted);
        assert_eq!(serde_json::json!(settings.language), tag);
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
fn a_right_to_left_name_is_marked_as_a_whole_and_apart_from_its_score() {
    let marked = |text| super::left_to_right(text).replace(super::ISOLATES, "|");
    assert_eq!(marked("مريم عبد الله 120"), "|مريم عبد الله| 120");
    assert_eq!(marked("בן-דוד, נועה and Ann win!"), "|בן-דוד, נועה| and Ann win!");
    assert_eq!(marked("فاطمة ح… (15) wins!"), "|فاطمة ح… (15)| wins!");
    assert_eq!(marked("مريم 120, علي 90"), "|مريم| 120, |علي| 90");
    assert_eq!(
        marked("By محمد أ. and אברמוביץ' and علي."),
        "By |محمد أ.| and |אברמוביץ'| and |علي|."
    );
    assert_eq!(marked("Zoë 王，120"), "Zoë 王，120");
}

#[test]
fn the_font_for_names_has_chinese_japanese_and_korean() {
    let rare = "婳玙䶮䓫𨱇龔喆堃𠮷﨑髙々さくらヴ";
    let font = Font::for_text(rare, Language::English, Weight::Regular);
    let signs = rare.chars().chain('\u{4E00}'..='\u{9FA5}').chain('가'..='힣');
    assert_eq!(String::from_iter(signs.filter(|&sign| !font.has(sign))), "");
}
