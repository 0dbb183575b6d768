//! `SUBTOTAL` and `AGGREGATE`: another function, over the cells that are not left out.

use super::Class::{Cells, Matrix, Single};
use super::{Function, MANY};
use crate::base::address::Place;
use crate::formula::call::Call;
use crate::formula::operand::{Area, Array, Operand, Outcome};
use crate::formula::syntax::Expr;
use crate::formula::{CellError, Value};

pub static FUNCTIONS: &[Function] = &[
    Function::new("SUBTOTAL", 2..=MANY, &[Single, Cells], subtotal),
    Function::new("AGGREGATE", 3..=MANY, &[Single, Single, Matrix], aggregate),
];

/// By their numbers, from 1.
const INNER_FUNCTIONS: [&str; 19] = [
    "AVERAGE",
    "COUNT",
    "COUNTA",
    "MAX",
    "MIN",
    "PRODUCT",
    "STDEV",
    "STDEVP",
    "SUM",
    "VAR",
    "VARP",
    "MEDIAN",
    "MODE",
    "LARGE",
    "SMALL",
    "PERCENTILE",
    "QUARTILE",
    "PERCENTILE.EXC",
    "QUARTILE.EXC",
];

/// The number of the first function that takes a second argument.
const LARGE: i64 = 14;

struct LeftOut {
    hidden_rows: bool,
    filtered_rows: bool,
    errors: bool,
    other_subtotals: bool,
}

fn subtotal(call: &Call) -> Outcome {
    let number = call.integer(0)?;
    if !matches!(number, 1..=11 | 101..=111) {
        return Err(CellError::Value);
    }
    let left_out = LeftOut {
        hidden_rows: number > 100,
        filtered_rows: true,
        errors: false,
        other_subtotals: true,
    };
    call.context.call_with(inner(call, number % 100)?, vec![left_out.rest_of(&call.part(1..))?])
}

fn aggregate(call: &Call) -> Outcome {
    let (number, options) = (call.integer(0)?, call.integer(1)?);
    if !(1..=19).contains(&number)
        || !(0..=7).contains(&options)
        || (number >= LARGE && call.count() != 4)
    {
        return Err(CellError::Value);
    }
    let (hidden_rows, errors, other_subtotals) = (options & 1 != 0, options & 2 != 0, options < 4);
    let left_out = LeftOut { hidden_rows, filtered_rows: hidden_rows, errors, other_subtotals };
    let operands = match number {
        LARGE.. => vec![left_out.rest_of(&call.part(2..3))?, call.operand(3).clone()],
        _ => vec![left_out.rest_of(&call.part(2..))?],
    };
    call.context.call_with(inner(call, number)?, operands)
}

fn inner(call: &Call, number: i64) -> Result<&'static Function, CellError> {
    let name = INNER_FUNCTIONS[number as usize - 1];
    Function::find(name).ok_or_else(|| call.refuse(msg!("engine-function", name = name)))
}

impl LeftOut {
    /// The values that remain, as one array.
    fn rest_of(&self, call: &Call) -> Outcome {
        // No function counts an empty element, and an array may not be without elements.
        let mut values = vec![Value::Empty];
        for (index, argument) in call.arguments.iter().enumerate() {
            match argument {
                Operand::Area(area) => self.gather(call, *area, &mut values)?,
                Operand::Areas(areas) => {
                    areas.iter().try_for_each(|area| self.gather(call, *area, &mut values))?;
                }
                _ => values.extend(call.block(index)?.used().map(|(_, _, value)| value.clone())),
            }
        }
        values.retain(|value| !self.errors || value.checked().is_ok());
        Array::new(1, values).map(Operand::Array)
    }

    fn gather(&self, call: &Call, area: Area, values: &mut Vec<Value>) -> Result<(), CellError> {
        let book = call.context.book;
        for (row, column, value) in call.context.read(area)?.used() {
            let cell = area.range.first.plus(row as u32, column as u32);
            let is_hidden = match book.catalog.hidden_rows.get(&(area.sheet, cell.row)) {
                Some(true) => self.filtered_rows,
                Some(false) => self.hidden_rows,
                None => false,
            };
            let formula =
                book.formula(Place::new(area.sheet, cell)).filter(|_| self.other_subtotals);
            if !is_hidden && !formula.is_some_and(|formula| is_subtotal(formula.expr())) {
                values.push(value.clone());
            }
        }
        call.context.reserve(values.len(), 1).map(drop)
    }
}

fn is_subtotal(expr: &Expr) -> bool {
    let mut is_found = false;
    expr.walk(&mut |part| {
        is_found |= matches!(part, Expr::Call { function, .. } if FUNCTIONS.contains(function));
    });
    is_found
}
