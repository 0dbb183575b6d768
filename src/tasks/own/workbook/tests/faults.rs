//! Small homeworks that stand for the ways in which marking can be unjust or unclear.

use super::*;
use crate::base::address::Place;

#[test]
fn a_right_answer_keeps_full_marks_wherever_and_however_it_is_given() {
    for case in
        ["moved-results", "moved-column", "wrong-sheet", "percent-rounding", "validation-extent"]
    {
        assert_eq!(fault_case(case).unpassed(), "", "{case}");
    }
}

#[test]
fn a_sort_and_a_filter_earn_points_and_no_hidden_row_keeps_its_formula() {
    let [solved, start] = ["teacher", "pupil"].map(|name| fixture("sorted-and-filtered", name));
    let task = learnt(solved.clone(), Start::Teacher(file(start.clone()))).task.task;
    let unpassed = |bytes: &[u8]| {
        Work { task: task.clone(), package: Package::open(bytes).unwrap() }.unpassed()
    };
    assert_eq!(unpassed(&solved), "");
    assert_eq!(unpassed(&start), "сортування-за-полем-населення фільтр");

    let starter = learnt(solved, Start::Stripped).task.task.starter(Lang::Uk).unwrap().package;
    let player = SheetPlayer::open(&starter).unwrap();
    assert!(player.book().formula_cells().is_empty());
    assert!(player.used_cells(0).all(|cell| !player.is_hidden(Place::new(0, cell))));
}

#[test]
fn feedback_names_the_cause_in_a_few_steps() {
    let said = |work: &Work, id: &str| {
        let fault = work.outcome(id).unwrap_err();
        (fault.reason.text(Lang::En), fault.steps.len())
    };
    let work = fault_case("messages");
    assert_eq!(work.unpassed(), "number due twice");
    assert!(said(&work, "number").0.ends_with("=RIGHT(A2,1) gives text, not a number"));
    let (date, _) = said(&work, "due");
    assert!(date.contains("2025") && !date.contains("4569"), "{date}");
    assert!(said(&work, "twice").1 <= 2);

    let work = fault_case("long-steps");
    let (boundary, steps) = said(&work, "bonus");
    assert!(boundary.contains("on the boundary, 1000") && steps <= 2, "{boundary}");
    assert!(said(&work, "total").0.ends_with("leaves out row 1001"));
}

#[test]
fn a_rule_on_a_whole_column_is_named_after_it_and_a_stray_part_is_no_fault() {
    let titles = |case: &str| -> Vec<_> {
        let criteria = learnt(fixture(case, "teacher"), Start::Stripped).task.scheme.criteria;
        criteria.iter().map(|criterion| criterion.title.text(Lang::Uk)).collect()
    };
    assert_eq!(titles("titles"), ["Cost", "Count: кольори"]);
    assert_eq!(titles("orphan-part"), ["Cost"]);
}

#[test]
fn a_pupils_data_stays_near_the_teachers() {
    let task = learnt(fixture("sorted-and-filtered", "pupil"), Start::Stripped).task.task;
    for seed in 0..5 {
        let own = task.variant(Seed(seed)).unwrap().variant_data();
        let germans = own["C4"].as_float().or(own["C4"].as_integer().map(|it| it as f64)).unwrap();
        assert!((70.0..95.0).contains(&germans), "{germans}");
    }
}
