//! Our solutions under ballast that no criterion should pay for.

use crate::support::{Desk, fixture};

/// The criteria that do not pass, each with its verdict and its reason.
fn unpassed(game: &str, file: &str) -> Vec<String> {
    let work = fixture(&format!("faults/heavy/{file}.xlsx"));
    let checked = Desk::new().run(&["check", game, &work, "--lang", "en", "--json"]).ok().json();
    let marks = checked["submissions"][0]["criteria"].as_array().unwrap().iter();
    let unpassed = marks.filter(|mark| mark["verdict"] != "pass");
    let words = |mark: &serde_json::Value| {
        ["id", "verdict", "reason"].map(|key| mark[key].as_str().unwrap()).join(" ")
    };
    unpassed.map(words).collect()
}

#[test]
fn a_cycle_that_is_no_part_of_the_tournament_costs_no_points() {
    assert_eq!(unpassed("football", "football-cycle"), [""; 0]);
}

#[test]
fn long_texts_beside_the_grid_leave_only_hidden_to_a_person() {
    let [hidden] = unpassed("sudoku", "sudoku-long-text").try_into().unwrap();
    assert!(hidden.starts_with("hidden review") && hidden.contains("128 MB"), "{hidden}");
}

#[test]
fn random_numbers_far_below_the_grid_leave_only_hidden_to_a_person() {
    let [hidden] = unpassed("sudoku", "sudoku-rand").try_into().unwrap();
    assert!(hidden.starts_with("hidden review A300") && hidden.contains("apart"), "{hidden}");
}

#[test]
fn a_spent_budget_fails_nothing_and_names_its_limit() {
    let unpassed = unpassed("sudoku", "sudoku-5000-rules");
    let is_for_review = |it: &String| it.contains(" review ") && it.contains("100000000 steps");
    assert!(unpassed.len() > 5 && unpassed.iter().all(is_for_review), "{unpassed:#?}");
}
