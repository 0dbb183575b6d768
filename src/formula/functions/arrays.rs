//! Dynamic arrays that make, pick and order lines.

use std::cmp::Ordering;

use rustc_hash::FxHashMap;

use super::Class::{Matrix, Single};
use super::lookup::order;
use super::search::Key;
use super::{Function, MANY};
use crate::base::address::ROWS;
use crate::base::sorting::Sortable;
use crate::formula::block::Block;
use crate::formula::call::Call;
use crate::formula::operand::Outcome;
use crate::formula::{CellError, Value};

pub static FUNCTIONS: &[Function] = &[
    Function::new("SEQUENCE", 1..=4, &[Single], sequence),
    Function::new("FILTER", 2..=3, &[Matrix], filter),
    Function::new("UNIQUE", 1..=3, &[Matrix, Single], unique),
    Function::new("SORT", 1..=4, &[Matrix, Matrix, Matrix, Single], sort),
    Function::new("SORTBY", 2..=MANY, &[Matrix], sort_by),
    Function::new("CHOOSEROWS", 2..=MANY, &[Matrix], |call| choose_lines(call, false)),
    Function::new("CHOOSECOLS", 2..=MANY, &[Matrix], |call| choose_lines(call, true)),
];

/// A block seen as a list of its rows, or of its columns.
#[derive(Clone, Copy)]
struct Lines<'a> {
    block: Block<'a>,
    are_columns: bool,
}

impl<'a> Lines<'a> {
    fn count(self) -> usize {
        if self.are_columns { self.block.width() } else { self.block.height() }
    }

    fn length(self) -> usize {
        if self.are_columns { self.block.height() } else { self.block.width() }
    }

    fn get(self, line: usize, at: usize) -> &'a Value {
        if self.are_columns { self.block.get(at, line) } else { self.block.get(line, at) }
    }

    fn pick(self, call: &Call, lines: &[usize]) -> Outcome {
        if self.are_columns {
            call.array(self.length(), lines.len(), |at, line| self.get(lines[line], at).clone())
        } else {
            call.array(lines.len(), self.length(), |line, at| self.get(lines[line], at).clone())
        }
    }

    /// Whether a row or column with an entry for each line of `block` stands for its columns.
    fn along(block: Block<'a>, guide: Block) -> Result<Self, CellError> {
        match guide.size() {
            (height, 1) if height == block.height() => Ok(Self { block, are_columns: false }),
            (1, width) if width == block.width() => Ok(Self { block, are_columns: true }),
            _ => Err(CellError::Value),
        }
    }
}

/// A count of rows or columns to make, which is 1 if left out.
pub fn dimension(call: &Call, index: usize) -> Result<usize, CellError> {
    match usize::try_from(call.integer_or(index, 1)?) {
        Ok(0) => Err(CellError::Calc),
        Ok(length) if length <= ROWS as usize => Ok(length),
        _ => Err(CellError::Value),
    }
}

fn sequence(call: &Call) -> Outcome {
    let (height, width) = (dimension(call, 0)?, dimension(call, 1)?);
    let (start, step) = (call.number_or(2, 1.0)?, call.number_or(3, 1.0)?);
    call.array(height, width, |row, column| (start + (row * width + column) as f64 * step).into())
}

fn filter(call: &Call) -> Outcome {
    let (block, guide) = (call.block(0)?, call.block(1)?);
    let lines = match Lines::along(block, guide) {
        Err(_) if guide.cell_count() == 1 && guide.get(0, 0).to_bool()? => {
            return Ok(call.context.values(call.operand(0).clone(), true));
        }
        Err(_) if guide.cell_count() == 1 => Lines { block, are_columns: false },
        lines => lines?,
    };
    let mut kept = Vec::new();
    // Of a whole column, the rows past the data are all alike, and usually all left out.
    let distinct = guide.distinct_height();
    let end = if guide.get(distinct - 1, 0).to_bool() == Ok(false) { distinct } else { usize::MAX };
    for (row, column, value) in guide.used().take_while(|(row, ..)| *row < end) {
        kept.extend(value.to_bool()?.then_some(row + column));
    }
    if kept.is_empty() && call.has(2) {
        return Ok(call.context.values(call.operand(2).clone(), true));
    }
    lines.pick(call, &kept)
}

fn unique(call: &Call) -> Outcome {
    let lines = Lines { block: call.block(0)?, are_columns: call.truth(1)? };
    let only_once = call.truth(2)?;
    // Two of the rows that only repeat one another are enough to show that they do.
    let enough = if lines.are_columns { usize::MAX } else { lines.block.distinct_height() + 1 };
    let count = lines.count().min(enough);
    call.context.reserve(count, lines.length())?;
    let mut seen = FxHashMap::<Vec<Key>, (usize, bool)>::default();
    for line in 0..count {
        let key = (0..lines.length()).map(|at| Key::of(lines.get(line, at))).collect();
        seen.entry(key).and_modify(|(_, is_repeated)| *is_repeated = true).or_insert((line, false));
    }
    let kept = seen.into_values().filter(|(_, is_repeated)| !(only_once && *is_repeated));
    let mut kept: Vec<_> = kept.map(|(line, _)| line).collect();
    kept.sort_unstable();
    lines.pick(call, &kept)
}

/// A key of a sort: a value for each line, and whether the largest comes first.
type SortKey<'a> = (Block<'a>, bool);

fn is_descending(call: &Call, order: &Value) -> Result<bool, CellError> {
    match order.to_number(call.settings())?.trunc() {
        1.0 => Ok(false),
        -1.0 => Ok(true),
        _ => Err(CellError::Value),
    }
}

fn sorted(call: &Call, lines: Lines, keys: &[SortKey]) -> Outcome {
    let count = lines.count();
    call.context.reserve(count, lines.length().max(keys.len()))?;
    call.spend((count * keys.len()) as u64 * u64::from(count.ilog2()))?;
    let mut ordered: Vec<_> = (0..count).collect();
    ordered.order_by(|&one, &other| {
        let orders = keys.iter().map(|(key, is_descending)| {
            let (one, other) = (key.nth(one), key.nth(other));
            // Empty cells come last either way.
            let is_turned = *is_descending && !one.is_empty() && !other.is_empty();
            if is_turned { order(other, one) } else { order(one, other) }
        });
        orders.fold(Ordering::Equal, Ordering::then)
    });
    lines.pick(call, &ordered)
}

fn sort(call: &Call) -> Outcome {
    let lines = Lines { block: call.block(0)?, are_columns: call.truth(3)? };
    let one = Value::Number(1.0);
    let list = |index| if call.has(index) { call.block(index) } else { Ok(Block::of_value(&one)) };
    let (indexes, orders) = (list(1)?, list(2)?);
    if orders.cell_count() != 1 && orders.cell_count() != indexes.cell_count() {
        return Err(CellError::Value);
    }
    let key = |at: usize| {
        let index = indexes.nth(at).to_number(call.settings())? as usize;
        let index =
            index.checked_sub(1).filter(|it| *it < lines.length()).ok_or(CellError::Value)?;
        let key =
            if lines.are_columns { lines.block.row(index) } else { lines.block.column(index) };
        Ok((key, is_descending(call, orders.nth(at % orders.cell_count() as usize))?))
    };
    let keys =
        (0..indexes.cell_count() as usize).map(key).collect::<Result<Vec<_>, CellError>>()?;
    sorted(call, lines, &keys)
}

fn sort_by(call: &Call) -> Outcome {
    let lines = Lines::along(call.block(0)?, call.block(1)?)?;
    let mut keys = Vec::new();
    for index in (1..call.count()).step_by(2) {
        let key = call.block(index)?;
        if Lines::along(lines.block, key)?.are_columns != lines.are_columns {
            return Err(CellError::Value);
        }
        keys.push((key, call.has(index + 1) && is_descending(call, call.value(index + 1))?));
    }
    sorted(call, lines, &keys)
}

fn choose_lines(call: &Call, are_columns: bool) -> Outcome {
    let lines = Lines { block: call.block(0)?, are_columns };
    let (count, mut chosen) = (lines.count() as i64, Vec::new());
    for index in 1..call.count() {
        let numbers = call.block(index)?;
        if numbers.height() > 1 && numbers.width() > 1 {
            return Err(CellError::Value);
        }
        for at in 0..numbers.cell_count() as usize {
            chosen.push(match numbers.nth(at).to_number(call.settings())? as i64 {
                number if (1..=count).contains(&number) => (number - 1) as usize,
                number if (-count..0).contains(&number) => (count + number) as usize,
                _ => return Err(CellError::Value),
            });
        }
    }
    lines.pick(call, &chosen)
}
