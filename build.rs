//! Lists the English catalogue's messages with their arguments, so that the compiler can check each use of one, and the
//! languages that `locales` has.

#[path = "src/catalogue/mentions.rs"]
mod mentions;

use fluent_syntax::ast::Entry;
use mentions::Mentions;
use std::collections::BTreeMap;
use std::path::Path;
use std::{env, fs};

const FOLDER: &str = "locales";
const ENGLISH: &str = "locales/en.ftl";

fn main() {
    println!("cargo::rerun-if-changed={FOLDER}");
    write_list("signatures.rs", signatures());
    write_list("languages.rs", languages());
}

fn write_list(name: &str, rows: Vec<String>) {
    let folder = env::var_os("OUT_DIR").expect("Cargo names a folder for output");
    fs::write(Path::new(&folder).join(name), format!("&[{}]", rows.join(",\n"))).expect("the list can be written");
}

fn signatures() -> Vec<String> {
    let source = fs::read_to_string(ENGLISH).expect("the catalogue can be read");
    let resource = fluent_syntax::parser::parse(source.as_str()).unwrap_or_else(|(_, errors)| {
        panic!("{ENGLISH}:{}: {}", source[..errors[0].pos.start].split('\n').count(), errors[0])
    });
    let mut signatures = BTreeMap::new();
    for entry in &resource.body {
        let Entry::Message(message) = entry else { continue };
        for (id, Mentions { arguments, .. }) in Mentions::of(message) {
            assert!(signatures.insert(id.clone(), arguments).is_none(), "{ENGLISH} has {id} twice");
        }
    }
    signatures.iter().map(|(id, arguments)| format!("({id:?}, &{:?})", Vec::from_iter(arguments))).collect()
}

/// English comes first.
fn languages() -> Vec<String> {
    let files = fs::read_dir(FOLDER).expect("the folder can be read").flatten().map(|file| file.file_name());
    let mut tags: Vec<_> = files.filter_map(|name| Some(name.to_str()?.strip_suffix(".ftl")?.to_owned())).collect();
    tags.sort_by_key(|tag| (tag != "en", tag.clone()));
    let row = |tag: &String| {
        let file = format!("/{FOLDER}/{tag}.ftl");
        let source = fs::read_to_string(&file[1..]).expect("the catalogue can be read");
        let name = source.lines().find_map(|line| line.strip_prefix("language-name = "));
        let name = name.unwrap_or_else(|| panic!("{file} lacks language-name"));
        let source = format!("include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {file:?}))");
        format!("Language {{ tag: {tag:?}, name: {name:?}, source: {source} }}")
    };
    tags.iter().map(row).collect()
}
