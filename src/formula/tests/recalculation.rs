use super::*;

#[test]
fn an_edit_evaluates_only_what_it_really_reaches() {
    // Wrong stored results stay where nothing makes the engine look.
    let mut builder = builder(Settings::default());
    fill(&mut builder, &[("A1", "1")]);
    for (cell, text, stored) in [("B1", "A1>0", "TRUE"), ("C1", "B1+1", "-1"), ("D1", "A1*2", "-1")]
    {
        builder.set_formula(
            place(cell),
            builder.compile(text, place(cell)),
            Some(constant(stored)),
        );
    }
    let mut book = builder.build();
    let before = book.clone();
    enter(&mut book, "A1", "5");
    check_in(&book, &[("A1:D1", "{5,TRUE,-1,10}")]);
    check_in(&before, &[("A1:D1", "{1,TRUE,-1,-1}")]);
    book.recalculate_all();
    check_in(&book, &[("C1", "2")]);
}

#[test]
fn after_an_edit_an_empty_cell_equals_zero_in_a_comparison_but_not_in_countif() {
    let mut book = book(&[
        ("A1", "0"),
        ("A2", "3"),
        ("C1", "=SUMPRODUCT(--(A1:A5=B1))"),
        ("C2", "=COUNTIF(A1:A5,B1)"),
    ]);
    for (sought, counts) in [("3", "{1;1}"), ("0", "{4;1}"), ("FALSE", "{3;0}"), ("", "{4;1}")] {
        enter(&mut book, "B1", sought);
        check_in(&book, &[("C1:C2", counts)]);
    }
}

#[test]
fn computed_references_follow_edits() {
    let mut book = book(&[
        ("A1", "=INDIRECT(\"A\"&B1)+1"),
        ("A2", "=SUM(OFFSET(B1,4,0,2))"),
        ("A3", "=SUMIF(C5:C6,\"\",B5)"),
        ("B1", "2"),
        ("B6", "=B7*2"),
    ]);
    enter(&mut book, "B7", "5");
    check_in(&book, &[("A1:A3", "{11;10;10}")]);
    enter(&mut book, "B1", "9");
    enter(&mut book, "A9", "=A3*3");
    check_in(&book, &[("A1", "31")]);
}

#[test]
fn positions_and_untaken_branches_are_no_cycles() {
    let mut book = book(&[
        ("A1", "=ROW(A1)+ROWS(A:A)-ROWS(A:A)"),
        ("A2:A3", "=INDEX($A$1:$A$3,ROW()-1)+OFFSET(A2,-1,0)"),
        ("B1", "=IF(D1,C1,1)"),
        ("C1", "=IF(D1,2,B1)"),
    ]);
    check_in(&book, &[("A1:A3", "{1;2;4}"), ("B1:C1", "{1,1}")]);
    enter(&mut book, "D1", "TRUE");
    check_in(&book, &[("B1:C1", "{2,2}")]);
    assert_eq!(book.circular_cell(), None);
}

#[test]
fn without_iteration_a_cycle_keeps_its_values_until_it_is_broken() {
    let mut book =
        book(&[("A1", "=IF(D1,B1,5)"), ("B1", "=A1+1"), ("C1", "=B1*2"), ("E1", "=E1+1")]);
    check_in(&book, &[("E1", "0")]);
    enter(&mut book, "E1", "");
    enter(&mut book, "D1", "TRUE");
    check_in(&book, &[("A1:C1", "{5,6,12}")]);
    assert_eq!(book.circular_cell(), Some(place("A1")));
    enter(&mut book, "D1", "FALSE");
    assert_eq!(book.circular_cell(), None);
}

#[test]
fn a_cell_that_refers_to_itself_remembers() {
    let entries = [("A1", "=C1<>B1"), ("C1:C2", "=IF($D$1=1,B1,C1)"), ("B1", "7"), ("D1", "1")];
    let mut book = book_with(ITERATING, &entries);
    enter(&mut book, "D1", "2");
    enter(&mut book, "B1", "3");
    enter(&mut book, "B2", "4");
    book.recalculate_all();
    check_in(&book, &[("C1:C2", "{7;0}"), ("A1", "TRUE")]);
    enter(&mut book, "D1", "1");
    check_in(&book, &[("C1:C2", "{3;4}"), ("A1", "FALSE")]);
}

#[test]
fn a_cycle_is_swept_in_reading_order() {
    let entries = [("B1", "=IF(A1<>C1,B1+1,B1)"), ("C1", "=IF(B1>=0,A1)")];
    let mut book = book_with(ITERATING, &entries);
    for value in ["1", "1", "2", "5"] {
        enter(&mut book, "A1", value);
    }
    check_in(&book, &[("B1:C1", "{3,5}")]);
}

#[test]
fn a_cycle_that_never_settles_moves_at_each_recalculation() {
    let mut book = book_with(ITERATING, &[("A1", "=B1*2"), ("B1", "=B1+1"), ("C1", "=(C1+8)/2")]);
    check_in(&book, &[("A1:B1", "{200,100}"), ("ROUND(C1,2)", "8")]);
    book.recalculate();
    check_in(&book, &[("A1:B1", "{400,200}")]);
}

#[test]
fn a_spill_grows_shrinks_and_is_blocked() {
    let mut book =
        book(&[("A1", "=SUM(C2:C9)"), ("A2", "=ROWS(C1#)"), ("B1", "2"), ("C1", "#=SEQUENCE(B1)")]);
    check_in(&book, &[("A1:A2", "{2;2}")]);
    enter(&mut book, "B1", "4");
    check_in(&book, &[("A1:A2", "{9;4}")]);
    enter(&mut book, "C3", "100");
    check_in(&book, &[("A1:A2", "{100;#REF!}"), ("C1", "#SPILL!")]);
    enter(&mut book, "C3", "");
    enter(&mut book, "B1", "3");
    check_in(&book, &[("A1:A2", "{5;3}"), ("ISBLANK(C4)", "TRUE")]);
    enter(&mut book, "C1", "");
    check_in(&book, &[("A1", "0")]);
    assert_eq!(book.used_cells(0).count(), 3);
}

#[test]
fn chance_is_seeded_and_can_be_held() {
    let entries = [
        ("A1:A200", "=RANDBETWEEN(1,6)"),
        ("B1", "=RAND()-RAND()"),
        ("B2", "=B1+C1"),
        ("B3", "=C1"),
    ];
    let mut book = book(&entries);
    check_in(&book, &[("SORT(UNIQUE(A1:A200))", "{1;2;3;4;5;6}"), ("B1=0", "FALSE")]);
    let drawn = |book: &Book| book.value(place("B1")).unwrap();
    let first = drawn(&book);
    book.hold_chance(true);
    enter(&mut book, "C1", "1");
    assert_eq!(drawn(&book), first);
    book.hold_chance(false);
    book.recalculate();
    assert_ne!(drawn(&book), first);
    book.seed_chance(0);
    book.recalculate();
    assert_eq!(drawn(&book), first);
    let volatile = book.volatile_cells();
    assert!(volatile.contains(&place("B2")) && !volatile.contains(&place("B3")));
}

#[test]
fn a_cell_is_supported_again_once_its_cause_is_gone() {
    let mut book = book(&[("A1", "=IF(B1,1,WEBSERVICE(1))"), ("A2", "=A1+1")]);
    assert_refused(&book, "A2", "WEBSERVICE");
    enter(&mut book, "B1", "1");
    check_in(&book, &[("A2", "2")]);
}
