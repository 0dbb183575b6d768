//! The protocol, and the jury's corrections in it.

use std::process::Stdio;
use std::time::Instant;

use serde_json::{Value, json};

use super::files::{PROTOCOL, Sheet, blank, check, sample, student, text};
use crate::support::Desk;

const NOTES: &str = "Checker's notes";

fn run(desk: &Desk) -> Value {
    check(desk, &["sudoku", "works", "-o", "out"])
}

/// Ann has full marks, Bob has none, and Eve's file cannot be read.
fn class() -> Desk {
    let desk = Desk::new();
    desk.write("works/Ann.xlsx", sample("s01"));
    desk.write("works/Bob.xlsx", blank("Bob"));
    desk.write("works/Eve.xlsx", "");
    run(&desk);
    desk
}

fn correct(desk: &Desk, pupil: &str, column: &str, typed: &str) {
    Sheet::read(desk, 0).correct(desk, pupil, column, typed);
}

fn standing(desk: &Desk, pupil: &str) -> [String; 5] {
    let sheet = Sheet::read(desk, 0);
    ["Total", "For review", "Rank", "Mark", "Status"]
        .map(|column| sheet.get(pupil, column).to_owned())
}

#[test]
fn totals_ranks_and_marks_are_stored_with_their_formulas() {
    let desk = class();
    assert_eq!(standing(&desk, "Ann"), ["25", "0", "1", "12", ""]);
    assert_eq!(standing(&desk, "Bob"), ["0", "0", "2", "1", ""]);
    assert_eq!(standing(&desk, "Eve"), ["0", "25", "", "", "provisional"]);
    let shown = desk.play(PROTOCOL, "type D7 2\ntype F7 4\nshow P7:S7");
    let texts: Vec<_> =
        shown[2]["cells"].as_array().unwrap().iter().map(|cell| &cell["text"]).collect();
    assert_eq!(texts, ["6", "0", "2", "3"]);
    desk.run(&["verify", PROTOCOL]).ok();
}

#[test]
fn corrections_survive_a_late_work_and_every_later_run() {
    let desk = class();
    correct(&desk, "Bob", "switch", "1,5");
    correct(&desk, "Bob", "Jury's comment", "appeal upheld");
    correct(&desk, "Eve", "win", "3");
    correct(&desk, "Ann", "no-macros", "no");
    let corrected = desk.read(PROTOCOL);
    desk.write("works/Abe.xlsx", blank("Abe"));
    for _ in 0..2 {
        let checked = run(&desk);
        assert_eq!(
            [&student(&checked, "Bob")["points"], &student(&checked, "Bob")["rank"]],
            [&json!(1.5), &json!(2)]
        );
        assert_eq!(standing(&desk, "Bob"), ["1.5", "0", "2", "1", ""]);
        assert_eq!(standing(&desk, "Eve"), ["3", "22", "1", "1", "provisional"]);
        assert_eq!(standing(&desk, "Ann"), ["0", "0", "3", "1", ""]);
        assert_eq!(Sheet::read(&desk, 0).get("Bob", "Jury's comment"), "appeal upheld");
    }
    assert_eq!(desk.read("out/backups/protocol-001.xlsx"), corrected);
    assert!(!desk.path("out/backups/protocol-002.xlsx").exists());
    assert!(text(&desk, "out/feedback/Bob.html").contains("decided by the jury"));

    correct(&desk, "Ann", "no-macros", "");
    correct(&desk, "Bob", "Mark", "7");
    correct(&desk, "Abe", "Total", "13");
    let checked = run(&desk);
    assert_eq!(["Ann", "Bob", "Abe"].map(|pupil| &student(&checked, pupil)["mark"]), [12, 7, 6]);
    assert_eq!(
        ["Ann", "Bob", "Abe"].map(|pupil| standing(&desk, pupil)[3].clone()),
        ["12", "7", "6"]
    );
}

#[test]
fn a_changed_file_is_pointed_out_until_the_jury_has_looked() {
    let desk = class();
    correct(&desk, "Bob", "switch", "2");
    desk.write("works/Bob.xlsx", blank("Bob, again"));
    for _ in 0..2 {
        assert_eq!(student(&run(&desk), "Bob")["points"], 2);
        assert!(Sheet::read(&desk, 0).get("Bob", NOTES).contains("has changed"));
    }
    correct(&desk, "Bob", NOTES, "");
    assert_eq!(student(&run(&desk), "Bob")["notes"], json!([]));
}

#[test]
fn corrections_follow_a_namesake_whose_label_changes() {
    let desk = Desk::new();
    desk.write("works/Ann Sample_20_assignsubmission_file/work.xlsx", blank("first"));
    run(&desk);
    correct(&desk, "Ann Sample", "win", "3");
    desk.write("works/Ann Sample_10_assignsubmission_file/work.xlsx", blank("late"));
    let checked = run(&desk);
    assert_eq!(
        ["Ann Sample", "Ann Sample (2)"].map(|pupil| &student(&checked, pupil)["points"]),
        [0, 3]
    );
}

#[test]
fn a_corrected_row_outlives_its_file_and_a_retyped_name() {
    let desk = class();
    correct(&desk, "Ann", "win", "1");
    correct(&desk, "Ann", "Pupil", "Ann Sample");
    let checked = check(&desk, &["sudoku", "works/Bob.xlsx", "-o", "out"]);
    assert_eq!(student(&checked, "Ann")["points"], 23);
    assert_eq!(checked["warnings"], json!([]));
    assert!(desk.path("out/feedback/Eve.html").exists());
    assert_eq!(
        student(&run(&desk), "Ann"),
        &json!({
            "student": "Ann", "points": 23, "pending_points": 0, "max_points": 25, "rank": 1, "mark": 11,
            "provisional": false, "corrected": true, "notes": [],
        })
    );
}

#[test]
fn what_cannot_be_merged_is_refused_and_left_alone() {
    let desk = class();
    let arguments = ["check", "sudoku", "works", "-o", "out"];
    correct(&desk, "Bob", "switch", "two");
    let typed = desk.read(PROTOCOL);
    desk.run(&arguments).refused(&["protocol.xlsx", "cell D7", "two", "number"]);
    assert_eq!(desk.read(PROTOCOL), typed);

    let foreign = blank("the teacher's own");
    desk.write(PROTOCOL, &foreign);
    desk.run(&arguments).refused(&["protocol.xlsx", "--force"]);
    desk.run(&[&arguments[..], &["--force"]].concat()).ok();
    assert_eq!(desk.read("out/backups/protocol-001.xlsx"), foreign);

    desk.write("out/feedback/Bob.html", "a word from the teacher");
    desk.run(&arguments).refused(&["Bob.html", "--force"]);
    assert_eq!(text(&desk, "out/feedback/Bob.html"), "a word from the teacher");
}

#[test]
fn a_run_that_is_killed_loses_no_correction() {
    let desk = Desk::new();
    desk.write("works/Bob.xlsx", blank("Bob"));
    let started = Instant::now();
    run(&desk);
    // Only to spread the moments over a run: the test holds however they fall.
    let length = started.elapsed();
    for tenth in 0..12 {
        let points = (tenth % 3 + 1).to_string();
        correct(&desk, "Bob", "win", &points);
        desk.write(&format!("works/late{tenth}.xlsx"), "");
        let mut command = desk.command(&["check", "sudoku", "works", "-o", "out"]);
        let mut child = command.env("TMPDIR", desk.path("")).stdout(Stdio::null()).spawn().unwrap();
        std::thread::sleep(length * tenth / 10);
        child.kill().unwrap();
        child.wait().unwrap();
        assert_eq!(Sheet::read(&desk, 0).get("Bob", "win"), points);
    }
    assert_eq!(student(&run(&desk), "Bob")["points"], 3);
}
