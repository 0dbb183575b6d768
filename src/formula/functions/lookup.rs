//! Functions that search a row or a column.

use std::cmp::Ordering;

use super::Class::{Matrix, Single, Whole};
use super::Function;
use super::search::{Direction, Line, Source};
use super::wildcard::regex;
use crate::base::address::{Cell, Range};
use crate::formula::call::Call;
use crate::formula::compare::type_rank;
use crate::formula::operand::{Area, Operand, Outcome};
use crate::formula::{CellError, Value, compare};

pub static FUNCTIONS: &[Function] = &[
    Function::new("VLOOKUP", 3..=4, &[Single, Matrix, Single], |it| in_table(it, Direction::Down)),
    Function::new("HLOOKUP", 3..=4, &[Single, Matrix, Single], |it| {
        in_table(it, Direction::Across)
    }),
    Function::new("LOOKUP", 2..=3, &[Single, Matrix], lookup).reaching_out(),
    Function::new("MATCH", 2..=3, &[Single, Whole, Single], match_),
    Function::new("XMATCH", 2..=4, &[Single, Matrix, Single], xmatch),
    Function::new("XLOOKUP", 3..=6, &[Single, Matrix, Matrix, Whole, Single], xlookup),
];

/// `order` is 0 for an exact match, 1 in an ascending line, and -1 in a descending one.
fn position<'a>(line: &Line<'a>, wanted: &'a Value, order: i64) -> Result<usize, CellError> {
    let found = match order {
        _ if wanted.is_empty() && order == 0 => None,
        0 => line.first_match(wanted, true),
        _ if wanted.is_empty() => line.last_not_after(&Value::Number(0.0), order.cmp(&0)),
        _ => line.last_not_after(wanted, order.cmp(&0)),
    };
    found.ok_or(CellError::NA)
}

fn in_table(call: &Call, direction: Direction) -> Outcome {
    let (wanted, table) = (call.value(0).checked()?, Source::new(call, 1)?);
    if matches!(call.operand(1), Operand::Value(Value::Text(_))) {
        return Err(CellError::Value);
    }
    let (index, is_sorted) = (call.integer(2)?, call.count() < 4 || call.truth(3)?);
    let found = position(&table.first_line(direction)?, wanted, is_sorted.into())?;
    let index = usize::try_from(index.saturating_sub(1)).map_err(|_| CellError::Value)?;
    if index >= table.length(direction.crosswise()) {
        return Err(CellError::Ref);
    }
    table.value_in_line(direction, index, found)
}

fn lookup(call: &Call) -> Outcome {
    let (wanted, table) = (call.value(0).checked()?, Source::new(call, 1)?);
    let direction = if table.width > table.height { Direction::Across } else { Direction::Down };
    let found = position(&table.first_line(direction)?, wanted, 1)?;
    if call.count() == 2 {
        return table.value_in_line(direction, table.length(direction.crosswise()) - 1, found);
    }
    let results = Source::new(call, 2)?;
    let along = results.direction().ok_or(CellError::NA)?;
    match call.operand(2) {
        // A range of results that is too short is read on past its end.
        Operand::Area(area) if found >= results.length(along) => {
            let is_down = along == Direction::Down && !area.is_one_cell();
            let (rows, columns) = if is_down { (found as i64, 0) } else { (0, found as i64) };
            let cell: Cell = area.range.first.shifted(rows, columns).ok_or(CellError::NA)?;
            let beyond = call.context.reach(Area { range: Range::from(cell), ..*area });
            Ok(call.context.top_left(beyond.into()).into())
        }
        _ => results.value_in_line(along, 0, found),
    }
}

fn match_(call: &Call) -> Outcome {
    let (wanted, source) = (call.value(0).checked()?, Source::new(call, 1)?);
    let order = if call.count() < 3 { 1.0 } else { call.number(2)? };
    let line = source.first_line(source.direction().ok_or(CellError::NA)?)?;
    Ok((position(&line, wanted, if order == 0.0 { 0 } else { order.signum() as i64 })? + 1).into())
}

fn xmatch(call: &Call) -> Outcome {
    let source = Source::new(call, 1)?;
    let line = source.first_line(source.direction().ok_or(CellError::Value)?)?;
    Ok((find(call, &line, 2)?.ok_or(CellError::NA)? + 1).into())
}

fn xlookup(call: &Call) -> Outcome {
    let (keys, results) = (Source::new(call, 1)?, Source::new(call, 2)?);
    let mut direction = keys.direction().ok_or(CellError::Value)?;
    if keys.height == 1 && results.height > 1 {
        direction = Direction::Across;
    }
    if keys.length(direction) != results.length(direction) {
        return Err(CellError::Value);
    }
    match find(call, &keys.first_line(direction)?, 4)? {
        Some(found) => results.whole_line(direction.crosswise(), found),
        None if call.has(3) => Ok(call.operand(3).clone()),
        None => Err(CellError::NA),
    }
}

/// The search of `XLOOKUP` and `XMATCH`, whose match and search modes start at argument `modes`.
fn find<'a>(call: &Call<'a>, line: &Line<'a>, modes: usize) -> Result<Option<usize>, CellError> {
    let wanted = call.value(0).checked()?;
    let (mode, search) = (call.integer_or(modes, 0)?, call.integer_or(modes + 1, 1)?);
    // The side on which the nearest value is taken when none is equal.
    let side = match (mode, search) {
        (2 | 3, 1 | -1) => Ordering::Equal,
        (-1..=1, 1 | -1 | 2 | -2) => mode.cmp(&0),
        _ => return Err(CellError::Value),
    };
    if search.abs() == 2 {
        return Ok(bisect(line, wanted, side, search < 0));
    }
    if mode == 3 {
        let pattern = regex(call, &call.text(0)?, false)?;
        let is_match = |value: &Value| {
            value.to_text(call.settings().locale).is_ok_and(|text| pattern.is_match(&text))
        };
        let mut found = line.entries().filter(|(_, value)| is_match(value)).map(|(at, _)| at);
        return Ok(if search > 0 { found.next() } else { found.last() });
    }
    let is_empty = |at: &usize| call.spend(1).is_err() || line.get(*at).is_empty();
    let exact = match (wanted.is_empty(), search) {
        (true, 1) => (0..line.length()).find(is_empty),
        (true, _) => (0..line.length()).rfind(is_empty),
        (false, 1) => line.first_match(wanted, mode == 2),
        (false, _) => line.matches(wanted, mode == 2).last(),
    };
    if exact.is_some() || side.is_eq() {
        return Ok(exact);
    }
    let candidates =
        line.entries().filter(|(_, it)| it.checked().is_ok() && order(it, wanted) == side);
    let nearest = candidates.reduce(|best, next| match order(next.1, best.1) {
        Ordering::Equal if search < 0 => next,
        closer if closer == side.reverse() => next,
        _ => best,
    });
    Ok(nearest.map(|(position, _)| position))
}

/// The order of an ascending sort, with empty cells last.
pub fn order(left: &Value, right: &Value) -> Ordering {
    type_rank(left).cmp(&type_rank(right)).then_with(|| compare(left, right))
}

fn bisect(line: &Line, wanted: &Value, side: Ordering, is_descending: bool) -> Option<usize> {
    let length = line.length();
    let place = |rank: usize| if is_descending { length - 1 - rank } else { rank };
    let mut span = 0..length;
    while !span.is_empty() {
        let middle = span.start.midpoint(span.end);
        match order(line.get(place(middle)), wanted) {
            Ordering::Less => span.start = middle + 1,
            _ => span.end = middle,
        }
    }
    let first_not_less = Some(span.start).filter(|rank| *rank < length);
    let is_equal = |rank: &usize| order(line.get(place(*rank)), wanted).is_eq();
    let nearest = match side {
        Ordering::Less => span.start.checked_sub(1),
        Ordering::Equal => None,
        Ordering::Greater => first_not_less,
    };
    first_not_less.filter(is_equal).or(nearest).map(place)
}
