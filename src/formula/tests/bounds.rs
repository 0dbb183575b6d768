//! Large workbooks are calculated, and absurd ones are refused. Where work would be quadratic
//! without an index, the limit on steps is what fails the test.

use super::*;

#[test]
fn a_chain_of_a_hundred_thousand_cells_needs_no_stack() {
    let mut book = book(&[("A1:A100000", "=A2+1")]);
    check_in(&book, &[("A1", "100000")]);
    book.set(place("A100001"), Value::Number(1.0));
    book.recalculate_all();
    check_in(&book, &[("A1", "100001")]);
}

#[test]
fn exact_lookups_are_indexed() {
    let book = book(&[("A1:A30000", "=-ROW()"), ("B1:B30000", "=MATCH(ROW()-30001,A:A,0)")]);
    check_in(&book, &[("B1", "30000"), ("B30000", "1")]);
}

#[test]
fn what_every_row_asks_of_a_long_range_is_worked_out_once() {
    let mut book = book(&[
        ("A1:A30000", "=ROW()"),
        ("B1:B30000", "=RANK(A1,A:A)+LARGE(A:A,A1)+COUNTIF(A:A,\">\"&A1)"),
        ("C1:C30000", "=A1-AVERAGE(A:A)+SUMIF(A:A,\"<3\")"),
    ]);
    check_in(&book, &[("B1", "89999"), ("B30000", "2"), ("C30000", "15002.5")]);
    enter(&mut book, "A1", "30001");
    check_in(&book, &[("B30000", "5"), ("C30000", "15000.5")]);
}

#[test]
fn a_remembered_range_answers_as_a_fresh_one_does() {
    let values = "=CHOOSE(MOD(ROW()*7,11)+1,1,2,2.5,-3,\"2\",\"Ab\",\"aB\",\"c\",\"\",TRUE,ROW())";
    let criteria = [
        "2", "\">2\"", "\"<=2\"", "\"<>2\"", "\"ab\"", "\"<>ab\"", "\"a*\"", "\"\"", "\"<>\"",
        "\">b\"", "TRUE",
    ];
    let counts = criteria.map(|criterion| format!("COUNTIF(A:A,{criterion})"));
    let ranks = [
        "RANK(2,A:A)",
        "RANK.AVG(2,A:A,1)",
        "RANK(7.5,A:A)",
        "SMALL(A:A,40)",
        "PERCENTRANK(A:A,2.2)",
    ];
    for last in ["5", "=1/0"] {
        for formula in counts.iter().map(String::as_str).chain(ranks) {
            // The first two calls make the tally.
            let cell = format!("=IF(COUNTIF(A:A,-1)+COUNTIF(A:A,-2)=0,{formula})");
            let book = book(&[("A1:A200", values), ("A201", last), ("C1:C2", &cell)]);
            let fresh = book.evaluate(&book.compile(formula, place("C1")), place("C1"));
            assert_eq!(book.value(place("C1")), fresh, "{formula}");
            assert_eq!(book.value(place("C2")), fresh, "{formula}");
        }
    }
}

#[test]
fn whole_columns_cost_their_used_cells() {
    let formula = "=SUMPRODUCT((A:A=1)*B:B)+COUNTIFS(A:A,1,B:B,2)+SUM(Two!A:XFD)";
    let book = book(&[("A1:A5", "1"), ("B1:B5", "2"), ("D1:D1000", formula)]);
    check_in(&book, &[("D1000", "15")]);
}

#[test]
fn a_long_formula_is_not_a_deep_one() {
    let (sum, nested) = (vec!["1"; 4000].join("+"), "IF(1,".repeat(64) + "7" + &")".repeat(64));
    check(&[(&sum, "4000"), (&nested, "7")]);
}

#[test]
fn what_is_past_a_limit_is_refused_by_name() {
    let check_all = || {
        let (nested, long) =
            (format!("={}1", "(".repeat(5000)), format!("={}1", "1+".repeat(20_000)));
        let book = book(&[
            ("forever", "LAMBDA(n,forever(n+1))"),
            ("itself", "itself+1"),
            ("A1", "=forever(1)"),
            ("A2", "=itself"),
            ("A3", "=SUM(SEQUENCE(1000000,1000))"),
            ("A4", "=SUMPRODUCT(ROW(Two!A1:A1000)*COLUMN(Two!1:1))"),
            ("A5", &nested),
            ("A6", &long),
            ("A7", "=SUMPRODUCT(Two!A:XFD,Two!A:XFD)"),
            ("A8", "=SUMPRODUCT('Група A'!A:XFD)"),
            ("'Група A'!A1000000", "1"),
        ]);
        assert_refused(&book, "A1", "limit of 4000 levels");
        assert_refused(&book, "A2", "limit of 4000 levels");
        assert_refused(&book, "A3", "limit of 4194304 elements");
        assert_refused(&book, "A4", "limit of 4194304 elements");
        assert_refused(&book, "A5", "limit of 200 levels");
        assert_refused(&book, "A6", "limit of 32768 characters");
        assert_refused(&book, "A8", "limit of 50000000 steps");
        check_in(&book, &[("A7", "0")]);
    };
    crate::base::workers::run(check_all);
}

#[test]
fn clones_share_one_allowance_unless_it_is_lifted() {
    let mut book = book(&[("B1", "=A1+1")]);
    let mut trusted = book.clone();
    trusted.set_budget(crate::formula::Budget::unlimited());
    book.clone().budget().charge(limits::TOTAL_STEPS);
    enter(&mut book, "A1", "1");
    assert_refused(&book, "B1", "the workbook takes over the limit");
    enter(&mut trusted, "A1", "1");
    check_in(&trusted, &[("B1", "2")]);
}
