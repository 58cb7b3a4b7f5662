//! The shape of the code: no circle among the game's modules, and folders that import only upward.

use std::collections::{BTreeMap, BTreeSet};
use std::{fs, path::Path};

/// Each may import only from those before it.
const FOLDERS: &[&str] = &[
    "rules",
    "text",
    "solver",
    "play",
    "tables",
    "store",
    "worksheet",
    "school",
    "room",
    "cli",
    "game",
];
const GAME_FOLDERS: &[&str] = &[
    "frame",
    "platform",
    "ui",
    "player",
    "navigation",
    "shortcuts",
    "table",
    "audio",
    "log",
    "modes",
    "menus",
];

/// A module's path from the crate's root.
type Module = Vec<String>;

/// Each module's source, less its comments and its tests.
fn sources(folder: &Path, module: &[String]) -> BTreeMap<Module, String> {
    let mut all = BTreeMap::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let module =
            [module, Vec::from_iter((name != "mod").then(|| name.into())).as_slice()].concat();
        match name {
            "tests" | "lib" | "main" => {}
            _ if path.is_dir() => all.extend(sources(&path, &module)),
            _ => {
                let source = fs::read_to_string(&path).unwrap();
                let code = source.split("mod tests {").next().unwrap().lines();
                all.insert(
                    module,
                    code.filter(|line| !line.trim_start().starts_with("//"))
                        .collect::<Vec<_>>()
                        .join(" "),
                );
            }
        }
    }
    all
}

/// Every path in `code` that begins with `crate` or `super`, with braces multiplied out.
fn paths_in(code: &str) -> Vec<Vec<String>> {
    let spaced = code.replace("::", " :: ");
    let spaced =
        spaced.replace(|sign: char| !sign.is_alphanumeric() && !"_:{}, ".contains(sign), " ; ");
    let spaced = spaced.replace('{', " { ").replace('}', " } ").replace(',', " , ");
    let (mut paths, mut path, mut branches, mut last) =
        (Vec::new(), Vec::<String>::new(), Vec::new(), "");
    for word in spaced.split_whitespace() {
        match word {
            "::" => {}
            "crate" | "super" if path.is_empty() => path.push(word.into()),
            _ if path.is_empty() => {}
            "{" if last == "::" => branches.push(path.len()),
            "," | "}" if !branches.is_empty() => {
                paths.extend((last != "," && last != "}").then(|| path.clone()));
                path.truncate(
                    if word == "}" { branches.pop() } else { branches.last().copied() }.unwrap(),
                );
                path.retain(|_| !branches.is_empty());
            }
            _ if last == "::" || !branches.is_empty() => path.push(word.into()),
            _ => paths.push(std::mem::take(&mut path)),
        }
        last = word;
    }
    paths.retain(|path| path.len() > 1);
    paths
}

/// What each module imports. A parent counts as importing its children.
fn imports() -> BTreeMap<Module, BTreeSet<Module>> {
    let sources = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[]);
    let resolve = |from: &Module, path: Vec<String>| {
        let mut module = from.clone();
        for word in path {
            match word.as_str() {
                "crate" => module.clear(),
                "super" => _ = module.pop(),
                _ if sources.contains_key(&[&module[..], std::slice::from_ref(&word)].concat()) => {
                    module.push(word)
                }
                _ => break,
            }
        }
        module
    };
    let of = |(from, code): (&Module, &String)| {
        let children = sources.keys().filter(|other| other[..other.len() - 1] == from[..]).cloned();
        let named = paths_in(code).into_iter().map(|path| resolve(from, path));
        (from.clone(), named.chain(children).filter(|to| to != from && !to.is_empty()).collect())
    };
    sources.iter().map(of).collect()
}

#[test]
fn paths_are_read_through_braces_and_outside_use_lines() {
    let paths = paths_in("use crate::a::{b::{C, D}, e,}; pub(super) fn f() { super::g::h(); }");
    assert_eq!(
        paths.iter().map(|it| it.join(" ")).collect::<Vec<_>>(),
        ["crate a b C", "crate a b D", "crate a e", "super g h"]
    );
}

#[test]
fn the_games_modules_import_each_other_in_no_circle() {
    let mut left = imports();
    left.retain(|module, _| module[0] == "game");
    assert!(left.len() > 50 && left.values().map(BTreeSet::len).sum::<usize>() > 200);
    // Whatever imports nothing that is left is in no circle.
    while let Some(free) =
        left.iter().find(|(_, imports)| imports.iter().all(|it| !left.contains_key(it)))
    {
        left.remove(&free.0.clone());
    }
    let tangled: Vec<_> = left.keys().map(|module| module.join("::")).collect();
    assert!(tangled.is_empty(), "in a circle, or importing from one: {tangled:#?}");
}

#[test]
fn each_folder_imports_only_from_those_above_it() {
    let rank = |order: &[&str], name: &String| order.iter().position(|it| it == name).expect(name);
    for (from, imports) in imports() {
        for to in imports {
            let is_upward = match (&from[..], &to[..]) {
                ([game, from, ..], [also, to, ..]) if game == "game" && also == game => {
                    rank(GAME_FOLDERS, to) <= rank(GAME_FOLDERS, from)
                }
                _ => rank(FOLDERS, &to[0]) <= rank(FOLDERS, &from[0]),
            };
            assert!(is_upward, "{from:?} imports {to:?}");
        }
    }
}
