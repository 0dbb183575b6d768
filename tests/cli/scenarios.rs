//! Sudoku's criteria, written as scenarios, against the verdicts of the built-in ones.

use std::collections::BTreeMap;
use std::path::Path;

use crate::support::{Desk, fixture};

/// How many verdicts agree with the folder's `expected.tsv`, of how many. Works whose switch has
/// other captions than the statement's are left out.
fn agreement(folder: &Path) -> (usize, usize) {
    let desk = Desk::new();
    desk.run(&["make", "sudoku", "--blank", "--lang", "uk", "-o", "solution.xlsx"]).ok();
    desk.run(&["pack", "sudoku", "--lang", "uk", "-o", "built-in"]).ok();
    let (starter, page) = ("built-in/participants/sudoku.xlsx", fixture("scenarios/sudoku.txt"));
    desk.run(&[
        "learn",
        "solution.xlsx",
        "--starter",
        starter,
        "--scenarios",
        &page,
        "--lang",
        "en",
        "-o",
        "task",
    ])
    .ok();

    let table = std::fs::read_to_string(folder.join("expected.tsv")).unwrap();
    let rows: Vec<Vec<_>> = table.lines().map(|line| line.split('\t').collect()).collect();
    let files: Vec<_> =
        rows[1..].iter().map(|row| folder.join(row[0]).display().to_string()).collect();
    let files = files.iter().map(String::as_str);
    let checked = desk
        .run(
            &["check", "task", "--lang", "en", "--json"]
                .into_iter()
                .chain(files)
                .collect::<Vec<_>>(),
        )
        .json();
    let (mut agreed, mut all) = (0, 0);
    for work in checked["submissions"].as_array().unwrap() {
        let row = rows.iter().find(|row| work["path"].as_str().unwrap().ends_with(row[0])).unwrap();
        let wanted: BTreeMap<_, _> = rows[0].iter().copied().zip(row.iter().copied()).collect();
        let criteria = work["criteria"].as_array().unwrap();
        if criteria.iter().any(|it| it["reason"].as_str().is_some_and(|it| it.contains("caption")))
        {
            continue;
        }
        for criterion in criteria {
            let Some(wanted) = wanted.get(criterion["id"].as_str().unwrap()) else { continue };
            all += usize::from(*wanted != "any");
            agreed += usize::from(criterion["verdict"] == *wanted);
        }
    }
    (agreed, all)
}

#[test]
#[ignore = "needs LUDOFFICE_CORPUS"]
fn sudoku_as_scenarios_agrees_on_the_works_beside_the_corpus() {
    let corpus = std::env::var("LUDOFFICE_CORPUS").unwrap();
    let (agreed, all) = agreement(&Path::new(&corpus).join("../submissions/sudoku"));
    assert!(all > 100 && agreed * 10 >= all * 9, "{agreed} of {all}");
}

#[test]
fn a_page_of_scenarios_becomes_a_marked_round() {
    let desk = Desk::new();
    let sample =
        |name: &str| format!("{}/samples/scenarios/booking/{name}", env!("CARGO_MANIFEST_DIR"));
    let page = std::fs::read_to_string(sample("scenarios.txt")).unwrap().replace('\n', "\r\n");
    desk.write("page.txt", encoding_rs::WINDOWS_1251.encode(&page).0);
    let (solution, starter) = (sample("solution.xlsx"), sample("start.xlsx"));
    desk.run(&["learn", &solution, "--starter", &starter, "--scenarios", "page.txt", "-o", "task"])
        .ok();
    let checked =
        desk.run(&["check", "task", &fixture("scenarios/booking.xlsx"), &starter, "--json"]).json();
    let works = checked["submissions"].as_array().unwrap().iter();
    let mut points: Vec<_> =
        works.map(|it| (it["points"].as_u64(), it["max_points"].as_u64())).collect();
    points.sort();
    assert_eq!(points, [(Some(0), Some(20)), (Some(20), Some(20))]);
}
