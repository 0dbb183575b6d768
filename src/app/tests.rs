use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use super::rounds::TaskSource;
use super::*;
use crate::base::error::Result;
use crate::base::workers;

/// Cancels a job at the given one of its chances to stop.
struct Cancelling {
    chances_left: AtomicUsize,
    steps: AtomicUsize,
}

impl Observer for Cancelling {
    fn step(&self) {
        self.steps.fetch_add(1, Ordering::Relaxed);
    }

    fn is_cancelled(&self) -> bool {
        let take = |left: usize| left.checked_sub(1);
        self.chances_left.fetch_update(Ordering::Relaxed, Ordering::Relaxed, take).is_err()
    }
}

/// Every file and folder, with its bytes.
pub fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let entries = walkdir::WalkDir::new(folder).into_iter().flatten();
    entries.map(|entry| (entry.path().into(), fs::read(entry.path()).unwrap_or_default())).collect()
}

/// Cancels the job at each of its chances in turn, until it has had them all and ends.
fn cancel_everywhere(folder: &Path, job: impl Fn(&dyn Observer) -> Result<()> + Sync) {
    let before = contents(folder);
    for chance in 0.. {
        let observer = Cancelling { chances_left: chance.into(), steps: 0.into() };
        let Err(error) = workers::run(|| job(&observer)) else {
            assert!(chance > 3 && contents(folder) != before, "{chance}");
            return;
        };
        assert!(error.to_string().contains("cancelled"), "{error}");
        assert!(observer.steps.into_inner() <= chance, "the work went on");
        assert!(contents(folder) == before, "cancelling at {chance} changed the folder");
    }
}

#[test]
fn a_cancelled_pack_or_check_stops_and_leaves_the_folder_as_it_was() {
    let desk = tempfile::tempdir().unwrap();
    let path = |name: &str| desk.path().join(name);
    for (roster, pack_folder) in [("Ann Lee", "pack"), ("Ann Lee\nBob Roe", "pack")] {
        fs::write(path("class.txt"), roster).unwrap();
        let packing = pack::Request {
            tasks: vec![TaskSource::named("fifteen").unwrap()],
            output: path(pack_folder),
            roster: Some(path("class.txt")),
            is_play: true,
            ..pack::Request::default()
        };
        cancel_everywhere(desk.path(), |observer| pack::run(&packing, observer).map(drop));
        let checking = check::Request {
            task: TaskSource::File(pack::task_file(&path(pack_folder))),
            options: Default::default(),
            works: vec![path("pack/participants")],
            roster: None,
            output: Some(path("marks/autumn")),
            is_fresh: false,
            joins_names: false,
            exports: Default::default(),
            seed: None,
            lang: None,
            encoding: None,
            force: false,
        };
        cancel_everywhere(desk.path(), |observer| check::run(&checking, observer).map(drop));
    }
}

#[test]
fn criteria_are_reworded_dropped_and_added_and_stay_so() {
    use criteria::Change;
    let desk = tempfile::tempdir().unwrap();
    let request = learn::Request {
        solution: concat!(env!("CARGO_MANIFEST_DIR"), "/samples/price-list.xlsx").into(),
        start: learn::Start::Stripped,
        scenarios: None,
        title: None,
        output: desk.path().into(),
        seed: None,
        lang: Default::default(),
        force: false,
    };
    let file =
        learn::run(request, None, &Cancelling { chances_left: usize::MAX.into(), steps: 0.into() })
            .unwrap()
            .task_file;
    let points = |points: f64| points.try_into().unwrap();
    let edit = |id: &str, title: &str| Change::Edit {
        id: id.into(),
        title: Some(title.into()),
        requirement: None,
        points: Some(points(0.5)),
    };
    let manual = Change::AddManual {
        title: "Look".into(),
        requirement: "Tidy.".into(),
        points: points(3.0),
    };
    criteria::change(
        &file,
        0,
        &[edit("сума", "A \"sum\""), Change::Drop { id: "знижка".into() }, manual],
    )
    .unwrap();
    assert!(
        criteria::change(&file, 0, &[Change::Drop { id: "разом".into() }, edit("nothing", "x")])
            .is_err()
    );

    let listed = criteria::read(&file).unwrap().remove(0).criteria;
    let counted =
        listed.iter().filter(|it| it.is_counted).map(|it| format!("{} {}", it.title, it.points));
    assert_eq!(counted.collect::<Vec<_>>(), ["A \"sum\" 0.5", "До сплати 2", "Разом 1", "Look 3"]);
    assert!(listed[4].is_manual && listed.len() == 5);
}
