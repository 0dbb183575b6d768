//! Functions over the records of a table that meet a range of criteria.
//!
//! The first row of the criteria names fields. A record is chosen if it meets every criterion in
//! any one of the rows below.

use super::Class::{Single, Whole};
use super::Function;
use super::criteria::Criterion;
use super::domain::{Result, divide, require, require_or};
use super::statistics::moments::Group::{Population, Sample};
use super::statistics::moments::{deviation, variance};
use crate::base::address::Place;
use crate::formula::block::Block;
use crate::formula::call::Call;
use crate::formula::compare::equal_text;
use crate::formula::operand::Outcome;
use crate::formula::syntax::Formula;
use crate::formula::{CellError, Value};

pub static FUNCTIONS: &[Function] = &[
    query("DSUM", |call| Ok(numbers(call)?.iter().sum::<f64>().into())),
    query("DPRODUCT", |call| reduce(call, |product, number| product * number)),
    query("DMIN", |call| reduce(call, f64::min)),
    query("DMAX", |call| reduce(call, f64::max)),
    query("DAVERAGE", average),
    query("DVAR", |call| Ok(variance(&numbers(call)?, Sample).into())),
    query("DVARP", |call| Ok(variance(&numbers(call)?, Population).into())),
    query("DSTDEV", |call| Ok(deviation(&numbers(call)?, Sample).into())),
    query("DSTDEVP", |call| Ok(deviation(&numbers(call)?, Population).into())),
    query("DCOUNT", |call| count(call, |value| value.as_number().is_some())),
    query("DCOUNTA", |call| count(call, |_| true)),
    query("DGET", only_value),
];

const fn query(name: &'static str, body: fn(&Call) -> Outcome) -> Function {
    Function::new(name, 3..=3, &[Whole, Single, Whole], body).reaching_out()
}

enum Test<'a> {
    Field(usize, Criterion),
    /// A formula under a heading that is no field. It is written for the first record.
    Computed(&'a Formula, Place),
    Fixed(bool),
}

impl Test<'_> {
    fn admits(&self, call: &Call, table: Block, row: usize) -> bool {
        match self {
            Test::Field(column, criterion) => criterion.matches(table.get(row, *column)),
            Test::Fixed(verdict) => *verdict,
            Test::Computed(formula, place) => {
                let cell = place.cell.plus(row as u32 - 1, 0);
                is_true(&call.context.evaluate_as_if_at(formula, Place { cell, ..*place }))
            }
        }
    }
}

fn is_true(value: &Value) -> bool {
    matches!(value, Value::Bool(_) | Value::Number(_)) && value.truth() == Some(true)
}

/// An argument with a row of headings and at least one row more.
fn headed<'a>(call: &Call<'a>, index: usize) -> Result<Block<'a>> {
    let block = call.block(index)?;
    require_or(block.height() > 1, CellError::Value).map(|()| block)
}

fn column_named(call: &Call, table: Block, name: &Value) -> Option<usize> {
    let locale = call.settings().locale;
    let name = name.to_text(locale).ok()?;
    let is_named =
        |heading: &Value| heading.to_text(locale).is_ok_and(|text| equal_text(&text, &name));
    table.row(0).used().find(|(_, _, heading)| is_named(heading)).map(|(_, column, _)| column)
}

/// The tests of each row of criteria. An empty row has none, and so admits every record.
fn alternatives<'a>(call: &Call<'a>, table: Block) -> Result<Vec<Vec<Test<'a>>>> {
    let (criteria, corner) = (headed(call, 2)?, call.area(2)?.first());
    let mut rows: Vec<Vec<Test>> = Vec::new();
    for (row, column, value) in criteria.used().filter(|&(row, ..)| row > 0) {
        if row > rows.len() + 1 {
            break;
        }
        rows.resize_with(row, Vec::new);
        let place = Place { cell: corner.cell.plus(row as u32, column as u32), ..corner };
        let field = column_named(call, table, criteria.get(0, column));
        rows[row - 1].push(match (field, call.context.book.formula(place)) {
            (Some(field), _) => Test::Field(field, Criterion::for_database(value, call.settings())),
            (None, Some(formula)) => Test::Computed(formula, place),
            (None, None) => Test::Fixed(is_true(value)),
        });
    }
    let has_empty_row = rows.len() < criteria.height() - 1;
    Ok(if has_empty_row { vec![Vec::new()] } else { rows })
}

/// Those of the table's `rows` that meet the criteria.
fn chosen(call: &Call, table: Block, rows: impl Iterator<Item = usize>) -> Result<Vec<usize>> {
    let alternatives = alternatives(call, table)?;
    let cost = alternatives.iter().map(|tests| 1 + tests.len() as u64).sum();
    let mut chosen = Vec::new();
    for row in rows {
        call.spend(cost)?;
        let admits = |tests: &Vec<Test>| tests.iter().all(|test| test.admits(call, table, row));
        chosen.extend(alternatives.iter().any(admits).then_some(row));
    }
    Ok(chosen)
}

/// What the chosen records hold in the field, which is given by its name or number.
fn values<'a>(call: &Call<'a>) -> Result<Vec<&'a Value>> {
    let table = headed(call, 0)?;
    let column = match call.value(1) {
        name @ Value::Text(_) => column_named(call, table, name),
        _ => Some(call.at_least(1, 1)? - 1).filter(|&column| column < table.width()),
    };
    let field = table.column(column.ok_or(CellError::Value)?);
    let filled = field.used().map(|(row, ..)| row).filter(|&row| row > 0);
    Ok(chosen(call, table, filled)?.into_iter().map(|row| field.get(row, 0)).collect())
}

fn numbers(call: &Call) -> Result<Vec<f64>> {
    values(call)?
        .into_iter()
        .filter_map(|value| value.checked().map(Value::as_number).transpose())
        .collect()
}

fn reduce(call: &Call, combine: fn(f64, f64) -> f64) -> Outcome {
    Ok(numbers(call)?.into_iter().reduce(combine).unwrap_or(0.0).into())
}

fn average(call: &Call) -> Outcome {
    let numbers = numbers(call)?;
    Ok(divide(numbers.iter().sum(), numbers.len() as f64).into())
}

/// Without a field, counts the chosen records.
fn count(call: &Call, counts: fn(&Value) -> bool) -> Outcome {
    if call.has(1) {
        return Ok(values(call)?.into_iter().filter(|value| counts(value)).count().into());
    }
    let table = headed(call, 0)?;
    Ok(chosen(call, table, 1..table.height())?.len().into())
}

fn only_value(call: &Call) -> Outcome {
    let values = values(call)?;
    require(values.len() <= 1)?;
    Ok((*values.first().ok_or(CellError::Value)?).clone().into())
}

#[cfg(test)]
mod tests {
    use crate::formula::testing::check_with;

    const SHEET: &[(&str, &str)] = &[
        ("A1", "\"Клас\""),
        ("B1", "\"Бал\""),
        ("A2", "\"8-А\""),
        ("B2", "12"),
        ("A3", "\"8-Б\""),
        ("B3", "7"),
        ("A4", "\"9-А\""),
        ("B4", "10"),
        ("A5", "\"9-А\""),
        ("B5", "\"н\""),
        ("D1", "\"клас\""),
        ("E1", "\"Бал\""),
        ("D2", "\"8-б\""),
        ("E2", "\"<10\""),
        ("D3", "\"9-А\""),
        ("G2", "=N(B2)>AVERAGE($B$2:$B$5)"),
    ];

    #[test]
    fn a_row_of_criteria_is_and_and_several_rows_are_or() {
        check_with(
            SHEET,
            &[
                ("DGET(A1:B5,\"бал\",D1:E2)", "7"),
                ("DSUM(A:B,2,D1:E3)", "17"),
                ("DAVERAGE(A1:B5,B1,D1:E3)", "8.5"),
                ("DPRODUCT(A1:B5,2,D1:E3)", "70"),
                ("DVARP(A1:B5,2,D1:E3)", "2.25"),
                ("DCOUNT(A1:B5,2,D1:E3)", "2"),
                ("DCOUNTA(A1:B5,2,D1:E3)", "3"),
                ("DCOUNT(A1:B5,,D1:E3)", "3"),
                ("DMAX(A1:B5,2,D1:E4)", "12"),
                ("DGET(A1:B5,2,D1:E3)", "#NUM!"),
                ("DSUM(A1:B5,\"Вік\",D1:E3)", "#VALUE!"),
            ],
        );
    }

    #[test]
    fn a_computed_criterion_moves_down_with_the_record() {
        check_with(SHEET, &[("DSUM(A1:B5,2,G1:G2)", "22"), ("DMIN(A1:B5,2,G1:G2)", "10")]);
    }
}
