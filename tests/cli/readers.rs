//! Teachers' files that are easy to misread.

use serde_json::{Value, json};

use crate::support::{Desk, fixture};

fn sample(name: &str) -> String {
    fixture(&format!("inputs/readers/{name}"))
}

/// The task's data as a pack for playing keeps it, and what was said on the way.
fn data(game: &str, option: &str, file: &str) -> (toml::Value, String) {
    let desk = Desk::new();
    let run = desk.run(&["pack", game, "--play", option, file, "--seed", "1", "-o", "p"]).ok();
    let task_file: toml::Table = toml::from_slice(&desk.read("p/jury/task.toml")).unwrap();
    (task_file["task"][0]["data"].clone(), run.err)
}

#[test]
fn rosters_give_their_pupils_and_name_the_skipped_lines() {
    let desk = Desk::new();
    desk.write("works/902.xlsx", "");
    let read = |name: &str| {
        let run = desk.run(&["check", "sudoku", "works", "--json", "--roster", &sample(name)]).ok();
        (run.json()["missing"].clone(), run.err)
    };
    let two = json!(["Коваль Андрій", "Ткач Ігор"]);
    assert_eq!(read("roster-teacher.csv").0, two);
    assert_eq!(read("roster-list.csv").0, json!(["Anna List", "Bob Roe"]));
    let (pupils, said) = read("roster-footer.csv");
    assert!(pupils == two && said.contains("read 2 pupils") && said.contains("skipped row 5"));
    let Value::Array(missing) = read("roster-codes.xlsx").0 else { panic!() };
    assert_eq!((missing.len(), &missing[..2]), (59, &[json!("901"), json!("903")][..]));
    assert_eq!(read("roster-codes-and-names.xlsx").0[0], "К101");
}

#[test]
fn ranks_are_not_ratings_and_two_ratings_are_named() {
    let (teams, _) = data("football", "--teams", &sample("teams-rank.csv"));
    assert_eq!(teams["teams"][0]["rating"].as_integer(), Some(2100));

    let desk = Desk::new();
    let rows: String = (1..=16).map(|it| format!("Club {it},{},{}\n", 900 + it, 99 - it)).collect();
    desk.write("teams.csv", format!("Team,Rating,Points\n{rows}"));
    desk.run(&["make", "football", "--teams", "teams.csv"]).refused(&["«Rating»", "«Points»"]);
}

#[test]
fn a_delimiter_may_end_each_row_of_a_puzzle() {
    let (puzzle, _) = data("sudoku", "--puzzle", &sample("puzzle-trailing.csv"));
    assert!(puzzle["puzzle"].as_str().unwrap().starts_with("53..7..../6..195.../"), "{puzzle}");
}

#[test]
fn kahoots_row_with_several_right_answers_is_skipped() {
    let (desk, file) = (Desk::new(), sample("kahoot-example-row.xlsx"));
    let made = desk.run(&["make", "millionaire", "--questions", &file, "-o", "a.pptx"]).ok();
    assert!(made.err.contains("row 3") && made.err.contains("several"), "{}", made.err);
}

#[test]
fn rounding_takes_one_argument_as_google_sheets_exports_it() {
    let recalculated = Desk::new().run(&["recalc", &sample("one-argument-round.xlsx"), "--json"]);
    let cells = recalculated.ok().json()["files"][0]["cells"].clone();
    assert_eq!([0, 1, 2].map(|cell| cells[cell]["computed"].clone()), [2, 2, 1]);
}
