use std::fs;
use std::path::Path;

use super::*;
use crate::base::chance::Seed;
use crate::base::i18n::Lang;
use crate::classroom::roster::{Pupil, Roster};
use crate::grading::toy::{Flaw, LOADER_OF, Toy};

fn round(flaw: Option<Flaw>, names: &[&str]) -> Round {
    let mut round = Round::of([Toy::of("кіт", flaw)], Lang::Uk);
    let pupils = names.iter().map(|&name| Pupil { name: name.into(), ..Pupil::default() });
    draw_variants(&mut round, &Roster::of(pupils.collect()), Seed(1)).unwrap();
    round
}

fn pack(names: &[&str]) -> Pack {
    Pack::build(&round(None, names), LOADER_OF, usize::MAX, || {}).unwrap()
}

fn refusal(round: &Round) -> String {
    Pack::build(round, LOADER_OF, usize::MAX, || {})
        .err()
        .map(|error| error.to_string())
        .unwrap_or_default()
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap().flatten();
    let mut names: Vec<_> = entries.map(|entry| entry.file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn a_pack_that_fails_its_own_check_is_refused() {
    let flaws = [
        (Flaw::WrongSolution, "toy: the pack was not written, because its solution does not pass"),
        (Flaw::SolvedStarter, "its untouched starter earns points"),
        (Flaw::WrongData, "its solution does not pass `слово`"),
        (Flaw::WrongVariant, "the variant of Ann, toy: the pack was not written"),
    ];
    for (flaw, wanted) in flaws {
        let refusal = refusal(&round(Some(flaw), &["Ann"]));
        assert!(refusal.contains(wanted), "{wanted}: {refusal}");
    }
}

#[test]
fn an_edited_manifest_cannot_send_files_to_another_folder() {
    let mut round = round(None, &["Ann", "Bob"]);
    round.variants[1].folder = "../jury".into();
    assert!(refusal(&round).contains("outside its folder"));
    round.variants[1].folder = "Ann".into();
    assert!(refusal(&round).contains("two files"));
}

#[test]
fn a_new_pack_replaces_only_what_the_old_one_wrote() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    pack(&["Ann", "Bob"]).write(folder.path(), false).unwrap();
    fs::write(path("jury/notes.txt"), "mine").unwrap();
    fs::write(path("participants/Ann/toy.docx"), "her work").unwrap();
    fs::create_dir_all(path(".ludoffice-unfinished/new/participants/Eve")).unwrap();

    let refusal = pack(&["Ann"]).write(folder.path(), false).unwrap_err().to_string();
    assert!(refusal.contains("toy.docx") && refusal.contains("--force"), "{refusal}");
    assert_eq!(fs::read(path("participants/Ann/toy.docx")).unwrap(), b"her work");
    assert_eq!(names_in(&path("participants")), ["Ann", "Bob"]);

    pack(&["Ann"]).write(folder.path(), true).unwrap();
    assert_eq!(names_in(folder.path()), ["jury", "participants"]);
    assert_eq!(names_in(&path("participants")), ["Ann"]);
    assert_ne!(fs::read(path("participants/Ann/toy.docx")).unwrap(), b"her work");
    assert_eq!(fs::read(path("jury/notes.txt")).unwrap(), b"mine");
}

#[test]
fn a_write_that_fails_half_way_leaves_the_earlier_pack() {
    let folder = tempfile::tempdir().unwrap();
    pack(&["Ann"]).write(folder.path(), false).unwrap();
    let mut unwritable = pack(&["Bob"]);
    unwritable.files.insert("participants/Bob/toy.docx/x".into(), Vec::new());
    assert!(unwritable.write(folder.path(), false).is_err());
    assert_eq!(names_in(folder.path()), ["jury", "participants"]);
    assert_eq!(names_in(&folder.path().join("participants")), ["Ann"]);
}
