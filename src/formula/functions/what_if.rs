//! Data tables, which Excel shows as `{=TABLE(row input, column input)}`.

use super::Class::Whole;
use super::Function;
use crate::base::address::{Cell, Place, Range};
use crate::formula::call::Call;
use crate::formula::operand::{Area, Outcome};
use crate::formula::{CellError, Value};

pub static FUNCTIONS: &[Function] =
    &[Function::new("TABLE", 2..=2, &[Whole], table).reaching_out()];

/// The values to try stand above the table for the row input, and to its left for the column input.
/// The formulas stand along the other edge, or with two inputs in the corner.
fn table(call: &Call) -> Outcome {
    let context = call.context;
    if context.progress.is_what_if {
        return Err(call.refuse(msg!("engine-data-table")));
    }
    let input = |index| call.has(index).then(|| call.area(index).map(Area::first)).transpose();
    let (row_input, column_input) = (input(0)?, input(1)?);
    let Area { sheet, range } = context.home();
    let corner = range.first.shifted(-1, -1).ok_or(CellError::Ref)?;
    // Any cell may bear on what the formulas would give.
    for sheet in 0..context.book.grids.len() {
        context.reach(Area { sheet, range: Range::WHOLE_SHEET });
    }
    let result = |row: usize, column: usize| -> Result<Value, CellError> {
        let place = |cell: Cell| Place::new(sheet, cell);
        let above = place(corner.plus(0, column as u32 + 1));
        let left = place(corner.plus(row as u32 + 1, 0));
        let formula = match (row_input, column_input) {
            (Some(_), Some(_)) => place(corner),
            (Some(_), None) => left,
            (None, _) => above,
        };
        let mut inputs = Vec::new();
        for (input, tried) in [(row_input, above), (column_input, left)] {
            if let Some(input) = input {
                inputs.push((input, context.cell(tried)?.clone()));
            }
        }
        call.spend(1)?;
        let (value, steps) = context.book.what_if(inputs, formula, context.progress.steps.get());
        call.spend(steps)?;
        value.map_err(|cause| call.refuse(cause.message()))
    };
    call.array(range.height() as usize, range.width() as usize, |row, column| {
        result(row, column).into()
    })
}
