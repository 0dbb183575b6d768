use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::base::address::{Place, Range};
use crate::formula::functions::FAMILIES;

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn cell() -> impl Strategy<Value = String> + Clone {
    select(Range::parse("A1:C4").unwrap().cells().map(|it| it.to_string()).collect::<Vec<_>>())
}

/// Any formula, over every function of the table, with arguments from the edges of their domains.
fn any_formula() -> impl Strategy<Value = String> {
    let leaves = vec![
        "0",
        "1",
        "2",
        "-1",
        "0.5",
        "1E+300",
        "-1E+300",
        "1E-300",
        "4294967296",
        "TRUE",
        "#N/A",
        "\"\"",
        "\"ї\"\"*\"",
        "\">1\"",
        "\"B2\"",
        "{1,-2;\"a\",FALSE}",
        "{3,1,2}",
        "$A$1",
        "A$1:$C4",
        "B1:B3",
        "XFD1048576",
        "Two!B2",
        "'Група A'!A1:B2",
        "One:Two!A1",
        "(A1,B2)",
        "ставка",
        "unknown",
        "A1#",
        "@A1:A3",
        "[1]Other!A1",
        "!_xlfn.SUM(1)",
        "Two!TRUE",
        "LAMBDA(x,[y],x+1)",
        "LET(x,2,x*x)",
        "Tab[[a]:[b]]",
    ];
    let operators = vec!["+", "-", "*", "/", "^", "&", "=", "<>", "<=", ">", ":", " "];
    let functions: Vec<_> = FAMILIES.iter().flat_map(|(_, functions)| *functions).collect();
    select(leaves).prop_map(String::from).prop_recursive(3, 16, 4, move |inner| {
        let argument = prop_oneof![9 => inner.clone(), 1 => Just(String::new())];
        let call = (select(functions.clone()), prop::collection::vec(argument, 8), 0..3_usize);
        prop_oneof![
            4 => call.prop_map(|(function, arguments, optional)| {
                let count = (function.arity.start() + optional).min(*function.arity.end()).min(8);
                format!("{}({})", function.name, arguments[..count].join(","))
            }),
            2 => (inner.clone(), select(operators.clone()), inner.clone())
                .prop_map(|(left, operator, right)| format!("{left}{operator}{right}")),
            1 => inner.prop_map(|inner| format!("-({inner})%")),
        ]
    })
}

fn sample_book() -> Book {
    book(&[
        ("ставка", "One!$B$1"),
        ("A1", "#={1;2}"),
        ("B1:B3", "=ROW()"),
        ("C1", "\"x\""),
        ("C2", "TRUE"),
    ])
}

/// What may be typed into a cell of a small sheet, where formulas are bound to meet.
fn entry() -> impl Strategy<Value = String> {
    let templates = vec![
        "",
        "1",
        "2",
        "3",
        "\"x\"",
        "=X+1",
        "=X&Y",
        "=IF(X>1,Y,Z)",
        "=IFERROR(X*Y,2)",
        "=SUM(X:Y)",
        "=COUNTIF(X:Y,Z)",
        "=INDEX($A$1:$C$4,X,2)",
        "=INDEX($A$1:$C$4,2,3)+X",
        "=SUM(INDEX(X:Y,0,1),INDEX(X:Y,2,1):Z)",
        "=OFFSET(X,Y,0)",
        "=INDIRECT(\"B\"&X)",
        "=SUMIF(X:Y,\">1\",Z)",
        "=SUM(X:INDEX(C:C,Y))",
        "=SUM(E2:E3)",
        "=ROWS(E1#)",
        "=IF(X,1,NEW())",
    ];
    (select(templates), cell(), cell(), cell()).prop_map(|(text, x, y, z)| {
        text.replace("DEX", "dex").replace('X', &x).replace('Y', &y).replace('Z', &z)
    })
}

/// Formulas of the kind that is folded, or evaluated by a shortcut.
fn game_formula() -> impl Strategy<Value = String> {
    let leaves = vec![
        "0",
        "1",
        "2",
        "0.1",
        "0.3",
        "1E+308",
        "TRUE",
        "FALSE",
        "\"\"",
        "\"x\"",
        "#N/A",
        "A1:A3",
        "$B$2",
        "Two!A1",
        "ROW()",
        "COLUMN(B1)",
        "ROW(A1:A3)",
        "RANDBETWEEN(0,2)",
        "(0.3-0.2-0.1)",
        "OFFSET(A1,1,1)",
    ];
    let operators = vec!["+", "-", "*", "/", "^", "&", "=", "<>", "<=", ">"];
    let calls = vec![
        "IF(x,y,z)",
        "IF(x,y)",
        "IF(x,,z)",
        "AND(x,y)",
        "OR(x,y,z)",
        "AND(x)",
        "NOT(x)",
        "ISBLANK(x)",
        "INT(x)",
        "(x)",
        "COUNTIF(A1:C4,x)",
        "COUNTIF($A1:$C1,x)",
        "SUM(x)",
        "SUMPRODUCT(x)",
        "SUMPRODUCT(--(A1:B3=x))",
        "SUMPRODUCT(-(A1:B3<x))",
        "SUMPRODUCT((A1:B3<>x))",
        "SUMPRODUCT((A1:A3>=x)*(ROW(A1:A3)>1))",
        "SUMPRODUCT((A1:B2<>x)*--(B3:C4<=y))",
        "SUMPRODUCT((A1:B1=x)*(C1:C2>y))",
        "MOD(x,y)",
        "x=\"\"",
        "x<>\"\"",
        "-x",
    ];
    let leaf = prop_oneof![select(leaves).prop_map(String::from), cell()];
    leaf.prop_recursive(3, 12, 3, move |inner| {
        let parts = (inner.clone(), inner.clone(), inner.clone());
        prop_oneof![
            (select(calls.clone()), parts).prop_map(|(call, (x, y, z))| {
                call.replace('x', &x).replace('y', &y).replace('z', &z)
            }),
            (inner.clone(), select(operators.clone()), inner)
                .prop_map(|(left, operator, right)| format!("{left}{operator}{right}")),
        ]
    })
}

fn values(book: &Book) -> Vec<Result<Value, Unsupported>> {
    Range::parse("A1:E4").unwrap().cells().map(|cell| book.value(Place::new(0, cell))).collect()
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn printing_and_parsing_again_changes_nothing(text in any_formula(), moved_to in cell()) {
        let book = sample_book();
        let formula = book.compile(&text, place("B2"));
        let printed = formula.text_at(&book, place(&moved_to));
        prop_assert_eq!(book.compile(&printed, place(&moved_to)), formula, "{}", printed);
    }

    #[test]
    fn no_formula_makes_evaluation_panic(text in any_formula()) {
        let mut book = sample_book();
        let _ = book.evaluate(&book.compile(&text, place("D2")), place("D2"));
        enter(&mut book, "D2", &format!("={text}"));
        prop_assert_ne!(book.value(place("D2")), Ok(Value::Empty));
    }

    #[test]
    fn no_text_makes_the_parser_panic(text in r#"([ -/:-@\[-`{-~]|[1AEї😀\n]|SUM\(|LET\(|Two!|#REF!|\PC){0,24}"#) {
        let book = builder(Settings::default()).build();
        let formula = book.compile(&text, place("B2"));
        prop_assert!(formula.syntax_error().is_none() || formula.text_at(&book, place("B2")) == text);
    }
}

proptest! {
    #![proptest_config(seeded(10_000))]

    #[test]
    fn a_formula_gives_after_an_edit_and_as_a_rule_what_it_gives_in_the_ordinary_way(
        text in game_formula(),
        cells in prop::collection::vec(select(vec!["0", "1", "2", "0.1", "1.0000000000000002", "TRUE", "FALSE", "\"\"", "\"1\"", "#N/A"]), 8),
    ) {
        let keys = ["A1", "A2", "B2", "B3", "C1", "C3", "C4", "Two!A1"];
        let mut book = book(&Vec::from_iter(keys.into_iter().zip(cells.iter().copied())));
        book.hold_chance(true);
        enter(&mut book, "E2", &format!("={text}"));
        let (at, after_edit) = (place("E2"), book.value(place("E2")));
        book.recalculate_all();
        prop_assert_eq!(after_edit, book.value(at));

        let rule = book.compile(&text, at);
        let ordinary = book.ask(&rule, at, |context, result| context.top_left(result)).unwrap();
        prop_assert_eq!(book.questions().holds(&rule, at).unwrap().0, ordinary.truth() == Some(true));
        prop_assert_eq!(book.evaluate(&rule, at), Ok(ordinary));
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn incremental_and_full_recalculation_agree(edits in prop::collection::vec((cell(), entry()), 1..30)) {
        let mut entries = std::collections::BTreeMap::from([("E1", "#=SEQUENCE(MIN(4,COUNT(A1:A2)+1))")]);
        let mut edited = book(&Vec::from_iter(entries.clone()));
        for (cell, text) in &edits {
            enter(&mut edited, cell, text);
            entries.insert(cell, text);
            entries.retain(|_, text| !text.is_empty());
            let mut builder = builder(Settings::default());
            fill(&mut builder, &Vec::from_iter(entries.clone()));
            let mut fresh = builder.build();
            fresh.recalculate_all();
            // What a cycle holds depends on its past, and so does the size of an unsupported spill.
            let has_past = |book: &Book| book.circular_cell().is_some() || book.value(place("E1")).is_err();
            if !has_past(&edited) && !has_past(&fresh) {
                prop_assert_eq!(values(&edited), values(&fresh), "{:?}", entries);
            }
        }
    }
}
