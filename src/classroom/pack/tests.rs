use super::*;
use crate::base::chance::Seed;
use crate::base::i18n::Lang;
use crate::classroom::progress::Unobserved;
use crate::classroom::roster::{Pupil, Roster};
use crate::grading::toy::{Flaw, LOADER_OF, Toy};

fn round(flaw: Option<Flaw>, names: &[&str]) -> Round {
    let mut round = Round::of([Toy::of("кіт", flaw)], Lang::Uk);
    let pupils = names.iter().map(|&name| Pupil { name: name.into(), ..Pupil::default() });
    draw_variants(&mut round, &Roster::of(pupils.collect()), Seed(1), &Unobserved).unwrap();
    round
}

fn refusal(round: &Round) -> String {
    Pack::build(round, LOADER_OF, usize::MAX, &Unobserved)
        .err()
        .map(|error| error.to_string())
        .unwrap_or_default()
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
