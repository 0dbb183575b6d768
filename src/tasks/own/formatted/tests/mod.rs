mod decks;
mod documents;

use std::sync::Arc;

use regex_lite::Regex;

use super::values;
use crate::base::chance::Seed;
use crate::base::error::Result;
use crate::base::i18n::Lang;
use crate::grading::{Attachments, RoundTask, Task, TaskData};
use crate::input::InputFile;
use crate::ooxml::Package;
use crate::ooxml::formatted::{Property, Value};
use crate::probing::Verdict;
use crate::tasks::own::{Start, learn};

fn sample(name: &str) -> Package {
    let path = format!("{}/samples/{name}", env!("CARGO_MANIFEST_DIR"));
    Package::open(&std::fs::read(path).unwrap()).unwrap()
}

fn file(package: &Package) -> InputFile {
    InputFile { name: "file".into(), bytes: package.to_bytes().unwrap(), encoding: None }
}

fn learnt(solution: &Package, start: Start) -> RoundTask {
    learn(file(solution), start, None, "task", Seed(1), Lang::Uk).unwrap().task
}

/// Replaces the first match of a pattern in the part whose name ends so. It must change something.
fn changed(package: &Package, ending: &str, pattern: &str, new: &str) -> Package {
    let part = package.names().find(|name| name.ends_with(ending)).unwrap();
    let old = package.text(part).unwrap();
    let text = Regex::new(pattern).unwrap().replace(&old, new);
    assert_ne!(text, old, "{pattern}");
    let mut copy = package.clone();
    copy.put(part, text.into_owned());
    copy
}

/// The titles of the counted criteria that do not pass, with `?` after those for review, and why.
fn losses(own: &RoundTask, work: &Package) -> (String, String) {
    let findings = own.task.judge(work).unwrap().into_iter();
    let lost = findings.filter_map(|(id, outcome)| {
        let (criterion, fault) =
            (own.scheme.criteria.iter().find(|it| it.id == id)?, outcome.err()?);
        assert!(!fault.reason.text(Lang::En).is_empty());
        let doubt = if fault.verdict == Verdict::Review { "?" } else { "" };
        Some((criterion.title.text(Lang::Uk) + doubt, fault.reason.text(Lang::Uk)))
    });
    let (titles, reasons): (Vec<_>, Vec<_>) = lost.unzip();
    (titles.join(" | "), reasons.join(" | "))
}

/// Each change is a part, a pattern, what replaces it, and the one criterion that it costs, if any.
fn assert_costs(name: &str, changes: &[[&str; 4]]) {
    let solution = sample(name);
    let own = learnt(&solution, Start::Stripped);
    let wrong = changes.iter().filter_map(|[part, pattern, new, cost]| {
        let (lost, reasons) = losses(&own, &changed(&solution, part, pattern, new));
        println!("{reasons}");
        (lost != *cost).then(|| format!("{pattern} costs [{lost}], not [{cost}]: {reasons}"))
    });
    assert_eq!(wrong.collect::<Vec<_>>().join("\n"), "");
}

/// The task with its criteria's entries replaced, as a teacher might write them.
fn rewritten(own: &RoundTask, criteria: &str) -> Result<Arc<dyn Task>> {
    let mut table = own.task.data();
    table.extend(criteria.parse::<toml::Table>().unwrap());
    let data = TaskData { attachments: Attachments::of(own.task.attachments()), ..table.into() };
    (crate::tasks::game(own.task.game())?.load)(&data)
}

#[test]
fn the_solution_loses_nothing_and_the_starter_earns_nothing() {
    for name in ["garden.docx", "water.pptx"] {
        let solution = sample(name);
        for start in [Start::Stripped, Start::Blank] {
            let own = learnt(&solution, start);
            assert!((10..=40).contains(&own.scheme.criteria.len()));
            assert_eq!(losses(&own, &solution).0, "");
            let starter = own.task.starter(Lang::Uk).unwrap().package;
            let findings = own.task.judge(&starter).unwrap();
            assert!(
                findings
                    .iter()
                    .all(|(_, it)| it.as_ref().is_err_and(|it| it.verdict == Verdict::Fail))
            );
        }
    }
}

#[test]
fn a_starter_holds_the_bare_text_and_the_pictures_come_beside_it() {
    for (name, text, secret) in
        [("garden.docx", "Антонівка", "example.org"), ("water.pptx", "Тепло Сонця", "калюжі")]
    {
        let solution = sample(name);
        let own = learnt(&solution, Start::Stripped);
        let starter = own.task.starter(Lang::Uk).unwrap().package;
        let all: String = starter.names().map(|part| starter.text(part).unwrap()).collect();
        assert!(all.contains(text));
        for trace in
            [secret, "image1", "Arial\" w:", "2E7D32", "1F4E79", "<w:b/>", "p:timing", "TOC"]
        {
            assert!(!all.contains(trace), "{name}: {trace}");
        }
        let picture = solution.names().find(|part| part.ends_with(".png")).unwrap();
        let handouts = own.task.handouts(Lang::Uk).unwrap();
        assert_eq!((handouts.len(), &*handouts[0].name), (1, "picture1.png"));
        assert_eq!(handouts[0].bytes, solution.bytes(picture).unwrap());
    }
}

#[test]
fn every_property_can_be_said_in_both_languages() {
    for &property in Property::ALL.iter().filter(|it| **it > Property::Order && !it.is_internal()) {
        let values = [Some(Value::word("entr 1")), None];
        for value in values.iter().filter(|it| it.is_some() || property != Property::Animation) {
            let phrase = values::phrase(property, value.as_ref(), None);
            assert!(Lang::ALL.iter().all(|lang| !phrase.text(*lang).is_empty()));
        }
    }
}

#[test]
fn a_mistake_in_a_check_is_named() {
    let own = learnt(&sample("garden.docx"), Start::Stripped);
    for (check, word) in [
        ("paragraph 1: colur", "colur"),
        ("paragraph 900: bold", "900"),
        ("paragraph 0-2: bold", "0-2"),
        ("sentence 1: bold", "sentence"),
        ("words 1: align", "align"),
    ] {
        let entry = format!("criterion = [{{ id = 'a', kind = 'same', checks = ['{check}'] }}]");
        let error = rewritten(&own, &entry).err().unwrap().message().text(Lang::En);
        assert!(error.contains(&format!("“{word}” is not understood")), "{error}");
    }
}
