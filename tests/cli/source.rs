//! Rules that the source itself must keep: the layers, and the messages that it names.

use std::collections::BTreeMap;
use std::path::Path;

use regex_lite::Regex;

/// From the bottom up. A module may use only those in earlier rows.
const LAYERS: &[&[&str]] = &[
    &["base"],
    &["formula"],
    &["ooxml"],
    &["input"],
    &["player"],
    &["finishing"],
    &["probing"],
    &["grading"],
    &["tasks", "classroom"],
    &["app"],
    &["web"],
    &["cli"],
];

/// Crates that one module alone may know.
const PRIVATE_CRATES: [(&str, &str); 4] =
    [("clap", "cli"), ("indicatif", "cli"), ("hyper", "web"), ("tokio", "web")];

/// The path inside `folder` and the text of each file with this extension.
fn files(folder: &str, extension: &str) -> Vec<(String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    let paths = walkdir::WalkDir::new(&root).into_iter().map(|entry| entry.unwrap().into_path());
    let wanted = paths.filter(|path| path.extension().is_some_and(|it| it == extension));
    let read = wanted.map(|path| {
        let name = path.strip_prefix(&root).unwrap().to_string_lossy().replace('\\', "/");
        (name, std::fs::read_to_string(path).unwrap())
    });
    read.collect()
}

fn forbidden_imports(path: &str, source: &str) -> Vec<String> {
    let Some((module, _)) = path.split_once('/') else { return Vec::new() };
    let height = |name: &str| LAYERS.iter().position(|layer| layer.contains(&name));
    let own = height(module).unwrap_or_else(|| panic!("{module} is in no layer"));
    let mut found = Vec::new();
    // `crate::{…}` and the names exported at the top are refused too: they would hide the module.
    for after in source.split("crate::").skip(1) {
        let used = after.split(|letter: char| !letter.is_alphanumeric()).next().unwrap();
        if used != module && height(used).is_none_or(|other| other >= own) {
            found.push(format!("{path} uses {used}"));
        }
    }
    for (name, owner) in PRIVATE_CRATES {
        if module != owner && source.contains(&format!("{name}::")) {
            found.push(format!("{path} uses {name}"));
        }
    }
    found
}

#[test]
fn no_import_goes_up_a_layer() {
    let sources = files("src", "rs");
    let found = sources.iter().flat_map(|(path, source)| forbidden_imports(path, source));
    assert_eq!(found.collect::<Vec<_>>(), [""; 0]);

    let planted = "use crate::base::text; use crate::tasks::GAMES; use clap::Args;";
    let found = forbidden_imports("player/a.rs", planted);
    assert_eq!(found, ["player/a.rs uses tasks", "player/a.rs uses clap"]);
}

/// Each message's wording, by its id.
fn catalogue(lang: &str) -> BTreeMap<String, String> {
    let message = Regex::new(r"(?m)^([a-z][\w-]*) =(.*(?:\n+ .*)*)").unwrap();
    let texts = files(&format!("templates/locales/{lang}"), "ftl");
    let found = texts.iter().flat_map(|(_, text)| message.captures_iter(text));
    found.map(|found| (found[1].to_owned(), found[2].to_owned())).collect()
}

/// The ids that the source names and the catalogue lacks, and the arguments that it never gives.
/// An id with a computed part must fit some message; rendering it in a test proves the rest.
fn unmet(source: &str, added: &[&str], catalogue: &BTreeMap<String, String>) -> Vec<String> {
    let call = r#"(?:msg!\(|Message::new\(|tr!\(\s*[\w.:()]+,)\s*(?:format!\()?"([^"]+)""#;
    let (call, variable) = (Regex::new(call).unwrap(), Regex::new(r"\$(\w+)").unwrap());
    let mut found = Vec::new();
    for id in call.captures_iter(source).map(|call| call[1].to_owned()) {
        if let Some(((start, _), (_, end))) = id.split_once('{').zip(id.rsplit_once('}')) {
            if !catalogue.keys().any(|known| known.starts_with(start) && known.ends_with(end)) {
                found.push(id);
            }
        } else if let Some(wording) = catalogue.get(&id) {
            let names = variable.captures_iter(wording).map(|it| it[1].to_owned());
            let lacking = names.filter(|name| {
                !source.contains(&format!("{name} =")) && !added.contains(&name.as_str())
            });
            found.extend(lacking.map(|name| format!("{id}: ${name}")));
        } else {
            found.push(id);
        }
    }
    found
}

#[test]
fn every_message_named_in_the_source_exists_in_both_languages() {
    let sources = files("src", "rs");
    // A helper in another file may add an argument to a message.
    let calls = sources.iter().flat_map(|(_, source)| source.split(".with(\"").skip(1));
    let added: Vec<_> = calls.filter_map(|call| call.split('"').next()).collect();
    for lang in ["uk", "en"] {
        let catalogue = catalogue(lang);
        let calls = sources.iter().filter(|(path, _)| path != "base/i18n.rs");
        let found = calls.flat_map(|(path, source)| {
            unmet(source, &added, &catalogue).into_iter().map(move |id| format!("{path}: {id}"))
        });
        assert_eq!(found.collect::<Vec<_>>(), [""; 0], "{lang}");

        let planted = r#"msg!("no-such"); tr!(lang, format!("nor-{this}")); msg!("place-row")"#;
        assert_eq!(
            unmet(planted, &[], &catalogue),
            ["no-such", "nor-{this}", "place-row: $number"]
        );
    }
}
