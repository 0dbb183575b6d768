//! Functions that tell what a value or a cell is.

use super::Class::{Cells, OneCell, Single, Whole};
use super::Function;
use crate::base::address::Place;
use crate::formula::call::Call;
use crate::formula::operand::{Operand, Outcome};
use crate::formula::syntax::Spelling;
use crate::formula::{CellError, Value, book};

pub static FUNCTIONS: &[Function] = &[
    Function::new("ISBLANK", 1..=1, &[Single], |call| is(call, Value::is_empty)),
    Function::new("ISNUMBER", 1..=1, &[Single], |call| is(call, |it| it.as_number().is_some())),
    Function::new("ISTEXT", 1..=1, &[Single], |call| is(call, is_text)),
    Function::new("ISNONTEXT", 1..=1, &[Single], |call| is(call, |it| !is_text(it))),
    Function::new("ISLOGICAL", 1..=1, &[Single], |call| {
        is(call, |it| matches!(it, Value::Bool(_)))
    }),
    Function::new("ISERROR", 1..=1, &[Single], |call| is(call, |it| it.checked().is_err())),
    Function::new("ISERR", 1..=1, &[Single], |call| {
        is(call, |it| it.checked().is_err_and(|error| error != CellError::NA))
    }),
    Function::new("ISNA", 1..=1, &[Single], |call| is(call, |it| *it == CellError::NA.into())),
    Function::new("ISEVEN", 1..=1, &[OneCell], |call| Ok(is_even(call)?.into())),
    Function::new("ISODD", 1..=1, &[OneCell], |call| Ok((!is_even(call)?).into())),
    Function::new("ISREF", 1..=1, &[Cells], |call| Ok(call.operand(0).is_reference().into())),
    Function::new("ISFORMULA", 1..=1, &[Cells], is_formula),
    Function::new("FORMULATEXT", 1..=1, &[Cells], formula_text),
    Function::new("NA", 0..=0, &[], |_| Err(CellError::NA)),
    Function::new("N", 1..=1, &[Cells], n),
    Function::new("TYPE", 1..=1, &[Whole], type_),
    Function::new("ERROR.TYPE", 1..=1, &[Single], |call| {
        call.value(0).checked().err().map(|error| (error as usize).into()).ok_or(CellError::NA)
    }),
    Function::new("SHEET", 0..=1, &[Whole], sheet),
    Function::new("SHEETS", 0..=1, &[Whole], sheets),
    Function::new("CELL", 1..=2, &[Single, Cells], cell),
];

fn is(call: &Call, test: fn(&Value) -> bool) -> Outcome {
    Ok(test(call.value(0)).into())
}

fn is_text(value: &Value) -> bool {
    matches!(value, Value::Text(_))
}

fn is_even(call: &Call) -> Result<bool, CellError> {
    match call.value(0) {
        Value::Bool(_) => Err(CellError::Value),
        _ => Ok(call.number(0)?.trunc() % 2.0 == 0.0),
    }
}

fn is_formula(call: &Call) -> Outcome {
    let (area, book) = (call.area(0)?, call.context.book);
    let has_formula = |place| book.formula(place).is_some();
    if !call.in_array || area.is_one_cell() {
        return Ok(has_formula(area.first()).into());
    }
    let (height, width) = call.size(0)?;
    call.array(height, width, |row, column| {
        let cell = area.range.first.plus(row as u32, column as u32);
        has_formula(Place::new(area.sheet, cell)).into()
    })
}

fn formula_text(call: &Call) -> Outcome {
    let (place, book) = (call.area(0).map_err(|_| CellError::NA)?.first(), call.context.book);
    let node = book.node(book.slot(place).and_then(|slot| slot.node).ok_or(CellError::NA)?);
    let text = node.formula.expr().text(&book.catalog, node.place().cell, Spelling::Shown);
    match node.kind {
        book::Kind::Array => Ok(format!("{{={text}}}").into()),
        _ if node.place() == place => Ok(format!("={text}").into()),
        _ => Err(CellError::NA),
    }
}

/// Of a range, `N` reads only the first cell.
fn n(call: &Call) -> Outcome {
    let number = |value: &Value| match value {
        Value::Text(_) => Value::Number(0.0),
        _ => value.to_number(call.settings()).into(),
    };
    match call.operand(0) {
        Operand::Area(area) => Ok(number(call.context.cell(area.first())?).into()),
        other => call.context.map(other.clone(), number),
    }
}

fn type_(call: &Call) -> Outcome {
    let code = match call.operand(0) {
        Operand::Array(_) => 64.0,
        Operand::Area(area) if call.in_array && !area.is_one_cell() => 64.0,
        Operand::Lambda(_) => 128.0,
        other => match call.context.top_left(call.context.values(other.clone(), false)) {
            Value::Empty | Value::Number(_) => 1.0,
            Value::Text(_) => 2.0,
            Value::Bool(_) => 4.0,
            Value::Error(_) => 16.0,
        },
    };
    Ok(code.into())
}

fn sheet(call: &Call) -> Outcome {
    let index = match call.operand(0) {
        Operand::Missing => call.context.at().sheet,
        Operand::Area(area) => area.sheet,
        Operand::Areas(areas) => areas.first().ok_or(CellError::Ref)?.sheet,
        _ => call.context.book.catalog.sheet(&call.text(0)?).ok_or(CellError::NA)?,
    };
    Ok((index + 1).into())
}

fn sheets(call: &Call) -> Outcome {
    match call.operand(0) {
        Operand::Missing => Ok(call.context.book.catalog.sheets.len().into()),
        Operand::Area(_) => Ok(1.0.into()),
        Operand::Areas(areas) => {
            Ok(areas.chunk_by(|one, other| one.sheet == other.sheet).count().into())
        }
        _ => call.value(0).checked().and(Err(CellError::NA)),
    }
}

fn cell(call: &Call) -> Outcome {
    let subject = call.text(0)?.to_lowercase();
    // The rest need the cell's format, the selection, the file's name or Excel's language.
    let refuse = || call.refuse(msg!("engine-cell", subject = &subject));
    let place = || if call.has(1) { call.area(1).map(|area| area.first()) } else { Err(refuse()) };
    Ok(match subject.as_str() {
        "row" => (place()?.cell.row as usize + 1).into(),
        "col" => (place()?.cell.column as usize + 1).into(),
        "contents" => call.context.cell(place()?)?.clone().into(),
        "type" => match call.context.cell(place()?)? {
            Value::Empty => "b".into(),
            Value::Text(_) => "l".into(),
            _ => "v".into(),
        },
        "address" if place()?.sheet == call.context.at().sheet => place()?.cell.absolute().into(),
        "address" | "color" | "filename" | "format" => return Err(refuse()),
        "parentheses" | "prefix" | "protect" | "width" => return Err(refuse()),
        _ if subject.is_ascii() => return Err(CellError::Value),
        _ => return Err(refuse()),
    })
}
