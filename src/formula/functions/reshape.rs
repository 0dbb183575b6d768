//! Dynamic arrays that cut, join and refold others.

use std::ops::Range as Span;

use super::Class::{Matrix, Single};
use super::search::Source;
use super::{Function, MANY};
use crate::base::sorting::Sortable;
use crate::formula::block::Block;
use crate::formula::call::Call;
use crate::formula::operand::{Array, Operand, Outcome};
use crate::formula::{CellError, Value};

pub static FUNCTIONS: &[Function] = &[
    Function::new("TRANSPOSE", 1..=1, &[Matrix], transpose),
    Function::new("TAKE", 2..=3, &[Matrix, Single], |call| cut(call, taken)),
    Function::new("DROP", 2..=3, &[Matrix, Single], |call| cut(call, left_after_drop)),
    Function::new("TRIMRANGE", 1..=3, &[Matrix, Single], trim_range),
    Function::new("EXPAND", 2..=4, &[Matrix, Single], expand),
    Function::new("VSTACK", 1..=MANY, &[Matrix], |call| stack(call, false)),
    Function::new("HSTACK", 1..=MANY, &[Matrix], |call| stack(call, true)),
    Function::new("TOCOL", 1..=3, &[Matrix, Single], |call| flatten(call, |_| 1)),
    Function::new("TOROW", 1..=3, &[Matrix, Single], |call| flatten(call, |count| count)),
    Function::new("WRAPROWS", 2..=3, &[Matrix, Single], |call| wrap(call, false)),
    Function::new("WRAPCOLS", 2..=3, &[Matrix, Single], |call| wrap(call, true)),
];

/// An argument in which a lone error is a value like another, and each sheet of a span a block.
fn blocks<'a>(call: &Call<'a>, index: usize) -> Result<Vec<Block<'a>>, CellError> {
    match call.operand(index) {
        Operand::Value(value) => Ok(vec![Block::of_value(value)]),
        _ => call.blocks(index),
    }
}

fn padding(call: &Call, index: usize) -> Value {
    if call.has(index) { call.value(index).clone() } else { CellError::NA.into() }
}

fn transpose(call: &Call) -> Outcome {
    let block = call.block(0)?;
    call.array(block.width(), block.height(), |row, column| block.get(column, row).clone())
}

fn taken(count: i64, length: usize) -> Span<usize> {
    let size = count.unsigned_abs().min(length as u64) as usize;
    if count < 0 { length - size..length } else { 0..size }
}

fn left_after_drop(count: i64, length: usize) -> Span<usize> {
    let dropped = taken(count, length);
    if count < 0 { 0..dropped.start } else { dropped.end..length }
}

fn cut(call: &Call, kept: fn(i64, usize) -> Span<usize>) -> Outcome {
    let source = Source::new(call, 0)?;
    let span = |index, length| match call.has(index) {
        true => call.integer(index).map(|count| kept(count, length)),
        false => Ok(0..length),
    };
    let (rows, columns) = (span(1, source.height)?, span(2, source.width)?);
    if rows.is_empty() || columns.is_empty() {
        return Err(CellError::Calc);
    }
    source.part(rows, columns)
}

/// Cuts off empty rows and columns: with mode 1 those before, with 2 those after, with 3 both.
fn trim_range(call: &Call) -> Outcome {
    let source = Source::new(call, 0)?;
    let (mut rows, mut columns) = (source.height..0, source.width..0);
    call.block(0)?.visit_used(|row, column, _| {
        rows = rows.start.min(row)..rows.end.max(row + 1);
        columns = columns.start.min(column)..columns.end.max(column + 1);
    });
    let kept = |index, used: Span<usize>, length| match call.integer_or(index, 3)? {
        0 => Ok(0..length),
        1 => Ok(used.start..length),
        2 => Ok(0..used.end),
        3 => Ok(used),
        _ => Err(CellError::Value),
    };
    let (rows, columns) = (kept(1, rows, source.height)?, kept(2, columns, source.width)?);
    if rows.is_empty() || columns.is_empty() {
        return Err(CellError::Ref);
    }
    source.part(rows, columns)
}

fn expand(call: &Call) -> Outcome {
    let block = call.block(0)?;
    let length = |index, least: usize| {
        let length = usize::try_from(call.integer_or(index, least as i64)?).ok();
        length.filter(|length| *length >= least).ok_or(CellError::Value)
    };
    let (height, width, padding) =
        (length(1, block.height())?, length(2, block.width())?, padding(call, 3));
    call.array(height, width, |row, column| {
        let is_inside = row < block.height() && column < block.width();
        if is_inside { block.get(row, column) } else { &padding }.clone()
    })
}

fn stack(call: &Call, is_sideways: bool) -> Outcome {
    let turned =
        |(one, other): (usize, usize)| if is_sideways { (other, one) } else { (one, other) };
    // Each block with the place along the stack where it ends.
    let (mut pieces, mut length, mut breadth) = (Vec::new(), 0, 0);
    for index in 0..call.count() {
        for block in blocks(call, index)? {
            let (along, across) = turned(block.size());
            (length, breadth) = (length + along, breadth.max(across));
            pieces.push((block, length));
        }
    }
    let (height, width) = turned((length, breadth));
    call.array(height, width, |row, column| {
        let (along, across) = turned((row, column));
        let (block, end) = pieces[pieces.partition_point(|(_, end)| *end <= along)];
        let size = turned(block.size());
        let (row, column) = turned((along + size.0 - end, across));
        if across < size.1 { block.get(row, column).clone() } else { CellError::NA.into() }
    })
}

fn flatten(call: &Call, width_for: fn(usize) -> usize) -> Outcome {
    let (skips_empty, skips_errors) = match call.integer(1)? {
        ignored @ 0..=3 => (ignored & 1 != 0, ignored & 2 != 0),
        _ => return Err(CellError::Value),
    };
    let (by_column, mut values) = (call.truth(2)?, Vec::new());
    for block in blocks(call, 0)? {
        let mut cells: Vec<_> = if skips_empty {
            block.used().collect()
        } else {
            let (cells, width) =
                (call.context.reserve(block.height(), block.width())?, block.width());
            (0..cells).map(|at| (at / width, at % width, block.nth(at))).collect()
        };
        if by_column {
            cells.order_by_key(|(_, column, _)| *column);
        }
        let kept =
            cells.into_iter().filter(|(_, _, value)| !skips_errors || value.checked().is_ok());
        values.extend(kept.map(|(_, _, value)| value.clone()));
        call.context.reserve(values.len(), 1)?;
    }
    Array::new(width_for(values.len()), values).map(Operand::Array)
}

fn wrap(call: &Call, into_columns: bool) -> Outcome {
    let (line, length, padding) = (call.block(0)?, call.integer(1)?, padding(call, 2));
    if line.height() > 1 && line.width() > 1 {
        return Err(CellError::Value);
    }
    let length = usize::try_from(length).ok().filter(|it| *it > 0).ok_or(CellError::Num)?;
    let count = line.cell_count() as usize;
    let element = |at: usize| if at < count { line.nth(at) } else { &padding }.clone();
    if into_columns {
        call.array(length, count.div_ceil(length), |row, column| element(column * length + row))
    } else {
        call.array(count.div_ceil(length), length, |row, column| element(row * length + column))
    }
}
