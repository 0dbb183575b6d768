//! A folder of results: what it says now, and a person's decisions about it. A correction typed in
//! its protocol and one made here are the same thing.

use std::path::{Path, PathBuf};

use super::{Observer, check};
use crate::base::error::Result;
use crate::base::workers;
pub use crate::classroom::decisions::Decision;
use crate::classroom::lock::Lock;
use crate::classroom::results::Results;
use crate::classroom::{decisions, folder};

/// The present state, with whatever was typed in the protocol. It marks nothing, writes nothing and
/// waits for no other run.
pub fn open(folder: &Path) -> Result<Results> {
    Results::open(folder)
}

/// Records all of the decisions or none, and brings every file in the folder up to date.
pub fn decide(folder: &Path, decisions: &[Decision], observer: &dyn Observer) -> Result<Results> {
    let lock = Lock::take(folder, observer)?;
    workers::run(|| decisions::decide(&lock, decisions, observer))
}

/// Gives the works of the row `from` to the row `to`, now and in later runs, and marks them on that
/// pupil's variant. The request names the task and the folder, and needs no works.
pub fn assign(
    request: &check::Request,
    from: &str,
    to: &str,
    observer: &dyn Observer,
) -> Result<Results> {
    check::run_assigning(request, Some((from, to)), observer)
}

/// The protocols, the report and the exports that the folder has.
pub fn exports(folder: &Path) -> Vec<PathBuf> {
    folder::DOCUMENTS.iter().map(|name| folder.join(name)).filter(|path| path.is_file()).collect()
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::app::rounds::TaskSource;
    use crate::base::i18n::Lang;
    use crate::classroom::decisions::Act;
    use crate::classroom::progress::Unobserved;
    use crate::grading::Points;

    /// Ann's work earns nothing, Eve's cannot be read, and one file is nobody's.
    fn checked(desk: &Path) -> check::Request {
        let mut blank = rust_xlsxwriter::Workbook::new();
        blank.add_worksheet();
        fs::create_dir(desk.join("works")).unwrap();
        blank.save(desk.join("works/Ann Sample.xlsx")).unwrap();
        blank.worksheet_from_index(0).unwrap().write(0, 0, "mine").unwrap();
        blank.save(desk.join("works/pc-7.xlsx")).unwrap();
        fs::write(desk.join("works/Eve Model.xlsx"), "damaged").unwrap();
        fs::write(desk.join("class.txt"), "Ann Sample\nBob Example\nEve Model").unwrap();
        let request = check::Request {
            task: TaskSource::named("sudoku").unwrap(),
            options: Default::default(),
            works: vec![desk.join("works")],
            roster: Some(desk.join("class.txt")),
            output: Some(desk.join("out")),
            is_fresh: false,
            joins_names: false,
            exports: check::WantedExports { csv: true, ..Default::default() },
            seed: None,
            lang: Some(Lang::En),
            encoding: None,
            force: false,
        };
        check::run(&request, &Unobserved).unwrap();
        request
    }

    fn act(folder: &Path, row: usize, acts: impl IntoIterator<Item = Act>) -> Result<Results> {
        let row = open(folder).unwrap().entries[row].id.clone();
        let decisions = acts.into_iter().map(|act| Decision { row: row.clone(), task: None, act });
        decide(folder, &decisions.collect::<Vec<_>>(), &Unobserved)
    }

    fn give(criterion: &str, points: u32) -> Act {
        Act::Points { criterion: criterion.into(), points: Some(Points::whole(points)) }
    }

    fn points(results: &Results) -> Vec<f64> {
        results.entries.iter().map(|entry| entry.standing.points.value()).collect()
    }

    #[test]
    fn a_decision_reaches_every_file_and_outlives_a_stale_protocol() {
        let desk = tempfile::tempdir().unwrap();
        let (request, out) = (checked(desk.path()), desk.path().join("out"));
        let stale = fs::read(out.join("protocol.xlsx")).unwrap();
        let results = open(&out).unwrap();
        let file = results.entries[0].scores[0].file.as_ref().unwrap();
        let handed_in = fs::read(desk.path().join("works/Ann Sample.xlsx")).unwrap();
        assert_eq!(fs::read(results.playable(file).unwrap()).unwrap(), handed_in);
        assert_eq!(results.findings(file).unwrap().len(), results.round.tasks[0].criteria.len());

        assert!(act(&out, 0, [give("switch", 1), give("win", 4)]).is_err());
        let appeal = Act::Appeal {
            criterion: "win".into(),
            points: Points::whole(3),
            answer: "<b>Upheld".into(),
        };
        let note = Act::Note { criterion: "win".into(), text: "ask Bob".into() };
        act(&out, 0, [give("win", 1), appeal, note]).unwrap();
        let page =
            fs::read_to_string(out.join(crate::classroom::feedback_name(&results.entries[0])))
                .unwrap();
        assert!(page.contains("Appeal: 1 → 3.</strong> &lt;b&gt;Upheld") && !page.contains("Bob"));
        assert!(fs::read_to_string(out.join("protocol.csv")).unwrap().contains(";3;0;1;1;"));
        assert_eq!(exports(&out).len(), 4);
        let decided = open(&out).unwrap().entries[0].scores[0].corrections.clone();
        assert_eq!(
            (&*decided.notes["win"], &*decided.appeals["win"].answer),
            ("ask Bob", "<b>Upheld")
        );

        fs::write(out.join("protocol.xlsx"), stale).unwrap();
        let results = check::run(&request, &Unobserved).unwrap();
        assert_eq!(results.entries[0].scores[0].corrections, decided);
        let results = act(&out, 0, [Act::WithdrawAppeal { criterion: "win".into() }]).unwrap();
        assert_eq!(points(&results)[0], 1.0);
    }

    #[test]
    fn no_page_awaits_a_review_that_has_been_made() {
        let desk = tempfile::tempdir().unwrap();
        let (_, out) = (checked(desk.path()), desk.path().join("out"));
        let criteria = open(&out).unwrap().round.tasks[0].criteria.clone();
        let page = || fs::read_to_string(out.join("feedback/Eve Model.html")).unwrap();
        let waits = || page().contains(&tr!(Lang::En, "check-left-to-jury"));
        assert!(waits());
        let results = act(&out, 2, [give("@total", 9)]).unwrap();
        assert!(!waits() && !results.entries[2].standing.is_provisional);
        act(&out, 2, [Act::Points { criterion: "@total".into(), points: None }]).unwrap();
        assert!(waits());
        let results = act(&out, 2, criteria.iter().map(|it| give(&it.id, 1))).unwrap();
        assert!(!waits() && !results.entries[2].standing.is_provisional);
    }

    #[test]
    fn an_unmatched_file_stays_with_the_owner_whom_a_person_named() {
        let desk = tempfile::tempdir().unwrap();
        let (mut request, out) = (checked(desk.path()), desk.path().join("out"));
        let results = act(&out, 3, [give("win", 2)]).unwrap();
        let works = std::mem::take(&mut request.works);
        let [bob, stray] = [1, 3].map(|row| results.entries[row].id.as_str());
        assert_eq!(points(&assign(&request, stray, bob, &Unobserved).unwrap()), [0.0, 2.0, 0.0]);
        request.works = works;
        let results = check::run(&request, &Unobserved).unwrap();
        assert_eq!(points(&results), [0.0, 2.0, 0.0]);
        assert!(!results.entries[1].standing.is_provisional && results.warnings.is_empty());

        fs::copy(desk.path().join("works/Ann Sample.xlsx"), desk.path().join("works/pc-7.xlsx"))
            .unwrap();
        let results = check::run(&request, &Unobserved).unwrap();
        let holds = results.entries[1].scores[0].holds(&results.round.tasks[0]);
        let results = act(&out, 1, [Act::Clear(holds[0].key.clone().unwrap())]).unwrap();
        assert!(holds.len() == 1 && !results.entries[1].standing.is_provisional);
    }
}
