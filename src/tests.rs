//! How much the long tests try, and the order of the folders.

use std::path::{Path, PathBuf};
use std::{env, fs};

use crate::rules::pattern;

/// `.ci/run` sets `EXHAUSTIVE`.
pub fn is_exhaustive() -> bool {
    env::var_os("EXHAUSTIVE").is_some()
}

pub fn effort<T>(usual: T, exhaustive: T) -> T {
    if is_exhaustive() { exhaustive } else { usual }
}

/// Without the tests, which may use any folder.
fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        _ if path.file_stem().unwrap() == "tests" => Vec::new(),
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.into()],
    }
}

/// Each of the modules in `parent` may name those before it. Those joined by `+` stand side by side.
fn assert_order(parent: &str, order: &str) {
    let rank =
        |name: &str| order.split(' ').position(|row| row.split('+').any(|known| known == name));
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join(parent);
    let last_name = root.file_name().unwrap().to_str().unwrap().replace("src", "crate");
    for path in sources(&root) {
        let inside = path.strip_prefix(&root).unwrap().with_extension("");
        let own = inside.iter().next().unwrap().to_str().unwrap();
        if ["lib", "main", "mod"].contains(&own) {
            continue;
        }
        assert!(rank(own).is_some(), "{own} has no place in the order");
        let source = fs::read_to_string(&path).unwrap();
        let code = source.split("mod tests {").next().unwrap();
        let depth = inside.iter().filter(|name| *name != "mod").count();
        let upward = vec!["super"; depth].join("::");
        // The name after the parent's, or after any `{` or `,` in the braces that follow it.
        let start = format!(
            r"(?:\b{last_name}|[^:]\b{upward})::(?:\{{(?:(?:[^{{}};]|\{{[^{{}};]*\}})*,)?\s*)?"
        );
        let barred = order.split([' ', '+']).filter(|name| *name != own && rank(name) >= rank(own));
        for name in barred.filter(|name| code.contains(name)) {
            assert!(
                !pattern(&format!(r"{start}{name}\b")).is_match(code),
                "{path:?} imports {name}"
            );
        }
    }
}

#[test]
fn each_folder_imports_only_from_those_above_it() {
    assert_order("src", "art rules text solver play tables store worksheet school room cli+game");
    assert_order(
        "src/game",
        "frame platform ui player navigation shortcuts read_aloud table audio log dialogs modes profiles room class menus",
    );
}
