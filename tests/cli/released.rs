//! What users stored with a release keeps opening.

use serde_json::Value;

use crate::support::{Desk, fixture};

fn first_release() -> Desk {
    let (desk, root) = (Desk::new(), fixture("released/c7e46ef"));
    let entries = walkdir::WalkDir::new(&root).into_iter().map(Result::unwrap);
    for file in entries.filter(|entry| entry.file_type().is_file()) {
        let name = file.path().strip_prefix(&root).unwrap();
        desk.write(name.to_str().unwrap(), std::fs::read(file.path()).unwrap());
    }
    desk
}

fn totals(checked: &Value) -> Vec<f64> {
    let pupils = checked["students"].as_array().unwrap();
    pupils.iter().map(|pupil| pupil["points"].as_f64().unwrap()).collect()
}

#[test]
fn a_round_keeps_its_marks_and_the_correction_in_its_protocol() {
    let arguments = ["check", "round/jury/task.toml", "works", "-o", "results", "--json"];
    let desk = first_release();
    // The second run reads the protocol as today's program wrote it.
    for _ in 0..2 {
        assert_eq!(totals(&desk.run(&arguments).ok().json()), [95.0, 1.5]);
    }
}

#[test]
fn a_learnt_task_still_marks() {
    let arguments = ["check", "homework/jury/task.toml", "homework/jury/solutions", "--json"];
    assert_eq!(totals(&first_release().run(&arguments).ok().json()), [8.0, 8.0]);
}

#[test]
fn the_games_still_verify() {
    let games =
        ["fifteen.docx", "football.xlsx", "millionaire.xlsx", "minesweeper.xlsx", "sudoku.xlsx"];
    for game in games {
        Desk::new().run(&["verify", &fixture(&format!("released/c7e46ef/games/{game}"))]).ok();
    }
}

#[test]
fn a_task_file_still_packs() {
    let desk = first_release();
    desk.run(&["pack", "millionaire/task.toml", "-o", "pack"]).ok();
    assert!(desk.path("pack/participants/statement.docx").is_file());
}
