//! The report, the feedback pages and the exports.

use serde_json::json;

use super::files::{Sheet, blank, check, sample, student, text, unzipped, with_part, zipped};
use crate::support::Desk;

const WORKSHEET: &str = "\u{FEFF}Ідентифікатор,\"Повне ім'я\",Оцінка,\"Максимальна оцінка\",Відгук\r\n\
    Учасник7,\"Ann Sample\",,\"10,00\",\"one,\r\n\"\"two\"\"\"\r\n\
    Учасник8,\"Bob Example\",\"5,00\",\"12,00\",\r\n\
    Учасник9,\"Eve Model\",,\"10,00\",\r\n\
    Учасник10,\"Joe Absent\",\"1,00\",\"10,00\",\r\n";

/// A work that shows a win too early, and so loses 3 points.
fn faulty() -> Vec<u8> {
    sample("s19")
}

#[test]
fn feedback_explains_each_lost_point_and_names_nobody_else() {
    let desk = Desk::new();
    desk.write("works/Ann Sample/Bob Example.xlsx", faulty());
    desk.write("works/Bob Example/work.xlsx", faulty());
    let checked = check(&desk, &["sudoku", "works", "-o", "out"]);
    let ann = student(&checked, "Ann Sample");
    assert_eq!(
        (&ann["points"], &ann["notes"]),
        (&json!(22), &json!(["Possibly a copy: the very same file came from Bob Example."]))
    );

    let (page, report) =
        (text(&desk, "out/feedback/Ann Sample.html"), text(&desk, "out/report.html"));
    assert!(!page.contains("Bob") && report.contains("very same file came from Bob Example"));
    for html in [&page, &report] {
        for wanted in ["class=\"reason\"", "<li>Type “", "Expected", "<table class=\"board"] {
            assert!(html.contains(wanted), "{wanted}");
        }
        assert!(
            !["<script", "<link", "src=", "http:", "https:"]
                .iter()
                .any(|outside| html.contains(outside))
        );
    }
}

#[test]
fn the_same_formulas_in_another_file_are_pointed_out_and_cost_nothing() {
    let desk = Desk::new();
    desk.write("works/Ann.xlsx", sample("s01"));
    desk.write(
        "works/Bob.xlsx",
        with_part(&sample("s01"), "xl/workbook.xml", |xml| format!("{xml}\n")),
    );
    desk.write("works/Eve.xlsx", sample("s02"));
    let checked = check(&desk, &["sudoku", "works"]);
    assert_eq!(
        student(&checked, "Bob")["notes"],
        json!(["Possibly a copy: the same unusual formulas are in the work of Ann."])
    );
    assert_eq!(student(&checked, "Bob")["points"], 25);
    assert_eq!(student(&checked, "Eve")["notes"], json!([]));
}

#[test]
fn names_stay_text_everywhere() {
    let desk = Desk::new();
    desk.write(
        "works.zip",
        zipped(["=1+1", "<b>"].map(|name| (format!("{name}.xlsx"), blank(name)))),
    );
    for _ in 0..2 {
        check(&desk, &["sudoku", "works.zip", "-o", "out", "--csv"]);
    }
    let sheet = Sheet::read(&desk, 0);
    assert_eq!([sheet.get("=1+1", "Pupil"), sheet.get("<b>", "Pupil")], ["=1+1", "<b>"]);
    let csv = text(&desk, "out/protocol.csv");
    assert!(
        csv.starts_with("\u{FEFF}Pupil;No macros;") && csv.contains("\r\n'=1+1;yes;0;"),
        "{csv}"
    );
    let pages =
        std::fs::read_dir(desk.path("out/feedback")).unwrap().map(|page| page.unwrap().path());
    let pages: Vec<_> = pages
        .chain([desk.path("out/report.html")])
        .map(|page| std::fs::read_to_string(page).unwrap())
        .collect();
    assert_eq!(pages.iter().filter(|page| page.contains("&lt;b&gt;")).count(), 2);
    assert!(pages.iter().all(|page| !page.contains("<b>")));
}

#[test]
fn moodle_gets_its_worksheet_back_intact_and_a_feedback_archive() {
    let desk = Desk::new();
    desk.write("works/Ann Sample_7_assignsubmission_file/work.xlsx", faulty());
    desk.write("works/Bob Example_8_assignsubmission_file_work.xlsx", faulty());
    desk.write("works/Eve Model_9_assignsubmission_file_/work.xlsx", "");
    desk.write("grades.csv", WORKSHEET);
    let checked = check(
        &desk,
        &["sudoku", "works", "-o", "out", "--moodle-worksheet", "grades.csv", "--moodle-feedback"],
    );
    let filled = WORKSHEET.replace("Sample\",,", "Sample\",\"8,8\",").replace("\"5,00\"", "11");
    assert_eq!(text(&desk, "out/moodle-grades.csv"), filled);
    assert!(checked["warnings"][0].as_str().unwrap().ends_with("awaits review: Eve Model"));

    let archive = unzipped(&desk.read("out/moodle-feedback.zip"));
    let names = [
        "Ann Sample_7_assignsubmission_file_/feedback.html",
        "Bob Example_8_assignsubmission_file_/feedback.html",
        "Eve Model_9_assignsubmission_file_/feedback.html",
    ];
    assert_eq!(archive.iter().map(|(name, _)| name).collect::<Vec<_>>(), names);
    assert_eq!(archive[0].1, desk.read("out/feedback/Ann Sample.html"));

    desk.write("grades.csv", "Name,Points\nAnn,1\n");
    desk.run(&["check", "sudoku", "works", "--moodle-worksheet", "grades.csv"])
        .refused(&["grades.csv", "Identifier"]);
}

#[test]
fn a_worksheet_may_have_a_title_and_gets_no_grade_out_of_an_unknown_maximum() {
    let desk = Desk::new();
    desk.write("works/Ann Sample_7_assignsubmission_file/work.xlsx", faulty());
    desk.write("works/Bob Example_8_assignsubmission_file/work.xlsx", faulty());
    let worksheet = "sep=;\nClass 9;;;\nIdentifier;Full name;Grade;Maximum grade\n\
        Participant 7;Ann Sample;;100.00\nParticipant 8;Bob Example;5;n/a\n";
    desk.write("grades.csv", worksheet);
    let checked =
        check(&desk, &["sudoku", "works", "-o", "out", "--moodle-worksheet", "grades.csv"]);
    assert_eq!(text(&desk, "out/moodle-grades.csv"), worksheet.replace("Sample;;", "Sample;88;"));
    assert!(checked["warnings"][0].as_str().unwrap().ends_with("«Maximum grade»: Bob Example"));
}

#[test]
fn the_results_do_not_depend_on_the_number_of_threads() {
    let desk = Desk::new();
    for name in ["s02", "s09", "s14", "s16"] {
        desk.write(&format!("works/{name}.xlsx"), sample(name));
    }
    let [one, many] = ["1", "4"].map(|threads| {
        let mut command = desk.command(&["check", "sudoku", "works", "--json", "-o", threads]);
        let json = command.env("RAYON_NUM_THREADS", threads).output().unwrap().stdout;
        (json, ["protocol.xlsx", "report.html"].map(|name| desk.read(&format!("{threads}/{name}"))))
    });
    assert!(one == many);
}

#[test]
fn the_terminal_gets_a_short_table_and_results_beside_the_works_are_not_marked() {
    let desk = Desk::new();
    desk.write("Ann.xlsx", faulty());
    desk.write("Eve.xlsx", "");
    let [first, second] = [(); 2].map(|()| desk.run(&["check", "sudoku", ".", "-o", "."]).ok().out);
    assert_eq!(first, second);
    let lines: Vec<_> =
        first.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
    assert_eq!(lines[1], "Ann 22/25 1 11 0 for win");
    assert!(lines[2].starts_with("Eve - - - the file is empty"), "{first}");
}
