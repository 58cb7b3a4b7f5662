//! Lists the files of the locales, the fonts, the art and the room's page, so that adding one needs no edit to the code.

use std::path::Path;
use std::{env, fs};

fn main() {
    println!("cargo::rerun-if-changed=assets/locales");
    println!("cargo::rerun-if-changed=assets/fonts");
    println!("cargo::rerun-if-changed=assets/art");
    println!("cargo::rerun-if-changed=assets/room");

    let mut locales = String::new();
    for tag in names_in("assets/locales").into_iter().filter(|name| !name.contains('.')) {
        let folder = format!("assets/locales/{tag}");
        for name in names_in(&folder) {
            if name.ends_with(".ftl") || name.ends_with(".txt") {
                let text = embedded("include_str", &format!("{folder}/{name}"));
                locales += &format!("LocaleFile {{ tag: {tag:?}, name: {name:?}, text: {text} }},");
            }
        }
    }
    let mut fonts = String::new();
    for name in names_in("assets/fonts") {
        if let Some((stem, "otf" | "ttf")) = name.rsplit_once('.') {
            let bytes = embedded("include_bytes", &format!("assets/fonts/{name}"));
            fonts += &format!("({stem:?}, {bytes}),");
        }
    }

    let mut art = String::new();
    for folder in names_in("assets/art") {
        for name in names_in(&format!("assets/art/{folder}")) {
            if let Some(stem) = name.strip_suffix(".svg") {
                let text = embedded("include_str", &format!("assets/art/{folder}/{name}"));
                art += &format!("(\"{folder}/{stem}\", {text}),");
            }
        }
    }
    let mut page = String::new();
    for name in names_in("assets/room") {
        if let Some((_, "js" | "css" | "svg")) = name.rsplit_once('.') {
            let text = embedded("include_str", &format!("assets/room/{name}"));
            page += &format!("({name:?}, {text}),");
        }
    }
    let out = env::var_os("OUT_DIR").unwrap();
    fs::write(Path::new(&out).join("locales.rs"), format!("&[{locales}]")).unwrap();
    fs::write(Path::new(&out).join("fonts.rs"), format!("&[{fonts}]")).unwrap();
    fs::write(Path::new(&out).join("page.rs"), format!("&[{page}]")).unwrap();
    fs::write(Path::new(&out).join("art.rs"), format!("&[{art}]")).unwrap();
}

fn names_in(folder: &str) -> Vec<String> {
    let names = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name());
    let mut names: Vec<_> = names.filter_map(|name| name.into_string().ok()).collect();
    names.retain(|name| !name.starts_with('.'));
    names.sort();
    names
}

fn embedded(by: &str, path: &str) -> String {
    format!(r#"{by}!(concat!(env!("CARGO_MANIFEST_DIR"), "/", {path:?}))"#)
}
