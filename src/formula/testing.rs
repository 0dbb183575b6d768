//! Small workbooks for tests.

use super::operand::Operand;
use super::{Book, BookBuilder, Settings, Value};
use crate::base::address::{Cell, Place, Range, split_sheet};

const SHEETS: [&str; 3] = ["One", "Two", "Група A"];

/// Reads `C5` or `Two!C5`.
pub fn place(text: &str) -> Place {
    let (sheet, cell) = split_sheet(text);
    let sheet = sheet.map_or(0, |name| SHEETS.iter().position(|it| *it == name).unwrap());
    Place::new(sheet, Cell::parse(cell).unwrap())
}

pub fn builder(settings: Settings) -> BookBuilder {
    BookBuilder::new(settings, SHEETS.map(String::from).to_vec())
}

/// A constant as a formula spells it.
pub fn constant(text: &str) -> Value {
    let book = builder(Settings::default()).build();
    book.evaluate(&book.compile(text, Place::default()), Place::default()).unwrap()
}

/// Fills a builder. An entry's key is a cell, a range, or else a name to define. Its text is a
/// constant, `=FORMULA` filled over the range, `{=FORMULA}` for an array, or `#=FORMULA` for a spill.
pub fn fill(builder: &mut BookBuilder, entries: &[(&str, &str)]) {
    for (key, text) in entries {
        let Some(range) = Range::parse(split_sheet(key).1) else {
            builder.define_name(key, None, text);
            continue;
        };
        let first = place(key.split(':').next().unwrap());
        let places = range.cells().map(|cell| Place::new(first.sheet, cell));
        if let Some(formula) = text.strip_prefix('=') {
            let formula = builder.compile(formula, first);
            places.for_each(|place| builder.set_formula(place, formula.clone(), None));
        } else if let Some(formula) = text.strip_prefix("{=").and_then(|it| it.strip_suffix('}')) {
            builder.set_array(first.sheet, range, builder.compile(formula, first), false, None);
        } else if let Some(formula) = text.strip_prefix("#=") {
            builder.set_array(first.sheet, range, builder.compile(formula, first), true, None);
        } else {
            let value = constant(text);
            places.for_each(|place| builder.set_value(place, value.clone()));
        }
    }
}

/// A calculated workbook with these entries, as [`fill`] reads them.
pub fn book_with(settings: Settings, entries: &[(&str, &str)]) -> Book {
    let mut builder = builder(settings);
    fill(&mut builder, entries);
    let mut book = builder.build();
    book.recalculate();
    book
}

/// Evaluates each formula as an array formula, and compares it with a constant or an array of them.
#[track_caller]
pub fn check(cases: &[(&str, &str)]) {
    check_with(&[], cases);
}

#[track_caller]
pub fn check_with(entries: &[(&str, &str)], cases: &[(&str, &str)]) {
    check_in(&book_with(Settings::default(), entries), cases);
}

#[track_caller]
pub fn check_in(book: &Book, cases: &[(&str, &str)]) {
    let rows = |text: &str| {
        let at = place("Z99");
        book.ask(&book.compile(text, at), at, |context, result| {
            let result = match context.values(result, true) {
                array @ Operand::Array(_) => array,
                other => context.top_left(other).into(),
            };
            let block = result.elements();
            let row =
                |row| (0..block.width()).map(|column| block.get(row, column).clone()).collect();
            (0..block.height()).map(row).collect::<Vec<Vec<Value>>>()
        })
    };
    let mut faults = Vec::new();
    for (formula, expected) in cases {
        let (seen, wanted) = (rows(formula), rows(expected).unwrap());
        let agrees = seen.as_ref().is_ok_and(|seen| {
            seen.iter().map(Vec::len).eq(wanted.iter().map(Vec::len))
                && seen.iter().flatten().zip(wanted.iter().flatten()).all(is_close)
        });
        if !agrees {
            faults.push(format!("{formula} gave {seen:?}, not {expected}"));
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

fn is_close(pair: (&Value, &Value)) -> bool {
    match pair {
        (Value::Number(seen), Value::Number(wanted)) => {
            (seen - wanted).abs() <= wanted.abs() * 1e-9
        }
        (Value::Empty, wanted) => *wanted == Value::Number(0.0) || wanted.is_empty(),
        (seen, wanted) => seen == wanted,
    }
}
