//! One view of a range, an array or a lone value, so that a function need not tell them apart.

use std::iter::Zip;
use std::{slice, vec};

use super::compare::margin;
use super::grid::{Grid, Slot};
use super::{CellError, Value};
use crate::base::address::{Cell, Cells, Range};

pub static EMPTY: Value = Value::Empty;

/// A rectangle of values, counted from zero. A range may be as large as the sheet: walk it with
/// [`Block::used`], which costs only its used cells.
#[derive(Clone, Copy)]
pub struct Block<'a> {
    source: Source<'a>,
    /// The part of the source that is in view.
    range: Range,
}

#[derive(Clone, Copy)]
enum Source<'a> {
    Cells(&'a Grid),
    /// The last row of values stands for all those below it.
    Values {
        values: &'a [Value],
        width: usize,
    },
}

impl<'a> Block<'a> {
    pub fn of_cells(grid: &'a Grid, range: Range) -> Self {
        Self { source: Source::Cells(grid), range }
    }

    /// At least one value, in rows of this width.
    pub fn of_values(values: &'a [Value], height: usize, width: usize) -> Self {
        let range = Range::sized(Cell::default(), height as u32, width as u32);
        Self { source: Source::Values { values, width }, range }
    }

    pub fn of_value(value: &'a Value) -> Self {
        Self::of_values(slice::from_ref(value), 1, 1)
    }

    pub fn height(self) -> usize {
        self.range.height() as usize
    }

    pub fn width(self) -> usize {
        self.range.width() as usize
    }

    pub fn size(self) -> (usize, usize) {
        (self.height(), self.width())
    }

    pub fn cell_count(self) -> u64 {
        self.range.cell_count()
    }

    /// Empty outside the block.
    #[inline]
    pub fn get(self, row: usize, column: usize) -> &'a Value {
        if row >= self.height() || column >= self.width() {
            return &EMPTY;
        }
        self.at(self.range.first.plus(row as u32, column as u32))
    }

    /// By its place in the source.
    #[inline(always)]
    fn at(self, cell: Cell) -> &'a Value {
        match self.source {
            Source::Cells(grid) => grid.get(cell).map_or(&EMPTY, |slot| &slot.value),
            Source::Values { values, width } => element(values, width, cell),
        }
    }

    /// As an operator reads it: a lone row or column repeats, and past the end is `#N/A`.
    pub fn stretched(self, row: usize, column: usize) -> &'a Value {
        static PAST_THE_END: Value = Value::Error(CellError::NA);
        let row = if self.height() == 1 { 0 } else { row };
        let column = if self.width() == 1 { 0 } else { column };
        if row < self.height() && column < self.width() {
            self.get(row, column)
        } else {
            &PAST_THE_END
        }
    }

    /// A quicker [`Block::stretched`], for values that are all stored and cover this size exactly.
    pub fn spread(self, height: usize, width: usize) -> Option<Spread<'a>> {
        let Source::Values { values, .. } = self.source else { return None };
        let step = |own: usize, wanted: usize, step: usize| match own {
            1 => Some(0),
            _ => (own == wanted).then_some(step),
        };
        let row_step = step(self.height(), height, self.width())?;
        let column_step = step(self.width(), width, 1)?;
        let is_whole =
            self.range.first == Cell::default() && values.len() as u64 == self.cell_count();
        is_whole.then_some(Spread { values, row_step, column_step, width: self.width() })
    }

    /// The cells of a single column down to its last used one, unless there is a gap among them.
    pub fn unbroken_column(self) -> Option<&'a [Slot]> {
        let (Source::Cells(grid), 1) = (self.source, self.width()) else { return None };
        let (_, rows, slots) = grid.runs(self.range).next()?;
        (rows.last()? - self.range.first.row + 1 == rows.len() as u32).then_some(slots)
    }

    /// How many rows there are before the rest only repeat the last of them.
    pub fn distinct_height(self) -> usize {
        let rows_from_top = match self.source {
            Source::Cells(grid) => {
                let last_rows = grid.runs(self.range).filter_map(|(_, rows, _)| rows.last());
                last_rows.max().map_or(0, |&last| last as usize + 2)
            }
            Source::Values { values, width } => values.len() / width,
        };
        rows_from_top.saturating_sub(self.range.first.row as usize).clamp(1, self.height())
    }

    /// The value with this index in reading order.
    pub fn nth(self, index: usize) -> &'a Value {
        self.get(index / self.width(), index % self.width())
    }

    /// One row, which must be inside the block.
    pub fn row(self, row: usize) -> Self {
        let first = self.range.first.plus(row as u32, 0);
        Self { range: Range::sized(first, 1, self.range.width()), ..self }
    }

    /// One column, which must be inside the block.
    pub fn column(self, column: usize) -> Self {
        let first = self.range.first.plus(0, column as u32);
        Self { range: Range::sized(first, self.range.height(), 1), ..self }
    }

    /// The row, column and value of whatever is not empty, in reading order.
    pub fn used(self) -> Used<'a> {
        // Up to this many cells are quicker to try one by one than to sort.
        const FEW_CELLS: u64 = 256;
        let walk = match self.source {
            Source::Cells(grid) if self.width() == 1 => {
                let (_, rows, slots) = grid.runs(self.range).next().unwrap_or_default();
                Walk::Column(rows.iter().zip(slots))
            }
            Source::Cells(grid) if self.cell_count() > FEW_CELLS => {
                let mut sorted = Vec::new();
                grid.visit(self.range, |cell, slot| sorted.push((cell, &slot.value)));
                sorted.sort_by_key(|(cell, _)| cell.row);
                Walk::Sorted(sorted.into_iter())
            }
            Source::Cells(_) => Walk::Every(self.range.cells()),
            Source::Values { .. } => {
                let distinct = self.distinct_height();
                let ends_empty = (0..self.width()).all(|at| self.get(distinct - 1, at).is_empty());
                let height = if ends_empty { distinct } else { self.height() };
                Walk::Every(
                    Range::sized(self.range.first, height as u32, self.range.width()).cells(),
                )
            }
        };
        Used { block: self, walk }
    }

    /// A count that is quick enough for the short lines of a game. `None` unless the block is of
    /// cells, all empty or numbers, and none differs from `sought` by a mere rounding.
    pub fn count_equal(self, sought: f64) -> Option<Counts> {
        let Source::Cells(grid) = self.source else { return None };
        let (mut counts, mut near, margin) = (Counts { numbers: 0, equal: 0 }, 0, margin(sought));
        grid.visit(
            self.range,
            #[inline(always)]
            |_, slot| match slot.value {
                Value::Number(number) => {
                    counts.numbers += 1;
                    counts.equal += u64::from(number == sought);
                    near += u64::from((number - sought).abs() <= margin);
                }
                Value::Empty => {}
                // It counts as a doubt, like a number that is near and not equal.
                _ => near += 1,
            },
        );
        (near == counts.equal).then_some(counts)
    }

    /// As [`Block::used`], but faster, because the order is left open.
    #[inline(always)]
    pub fn visit_used(self, mut visit: impl FnMut(usize, usize, &'a Value)) {
        let Source::Cells(grid) = self.source else {
            return self.used().for_each(|(row, column, value)| visit(row, column, value));
        };
        let first = self.range.first;
        grid.visit(
            self.range,
            #[inline(always)]
            |cell, slot| {
                if !slot.value.is_empty() {
                    let (row, column) = (cell.row - first.row, cell.column - first.column);
                    visit(row as usize, column as usize, &slot.value);
                }
            },
        );
    }
}

/// See [`Block::used`].
pub struct Used<'a> {
    block: Block<'a>,
    walk: Walk<'a>,
}

enum Walk<'a> {
    Column(Zip<slice::Iter<'a, u32>, slice::Iter<'a, Slot>>),
    Every(Cells),
    Sorted(vec::IntoIter<(Cell, &'a Value)>),
}

impl<'a> Iterator for Used<'a> {
    type Item = (usize, usize, &'a Value);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let first = self.block.range.first;
        loop {
            let (cell, value) = match &mut self.walk {
                Walk::Column(slots) => {
                    let (&row, slot) = slots.next()?;
                    (Cell::new(row, first.column), &slot.value)
                }
                Walk::Every(cells) => {
                    let cell = cells.next()?;
                    (cell, self.block.at(cell))
                }
                Walk::Sorted(values) => values.next()?,
            };
            if !value.is_empty() {
                let (row, column) = (cell.row - first.row, cell.column - first.column);
                return Some((row as usize, column as usize, value));
            }
        }
    }
}

/// How many of a block's cells hold a number, and how many hold the one sought.
pub struct Counts {
    pub numbers: u64,
    pub equal: u64,
}

#[derive(Clone, Copy)]
pub struct Spread<'a> {
    values: &'a [Value],
    row_step: usize,
    column_step: usize,
    width: usize,
}

impl<'a> Spread<'a> {
    /// A lone value stands for the whole row.
    #[inline]
    pub fn row(self, row: usize) -> &'a [Value] {
        &self.values[row * self.row_step..][..self.width]
    }

    #[inline]
    pub fn get(self, row: usize, column: usize) -> &'a Value {
        &self.values[row * self.row_step + column * self.column_step]
    }
}

fn element(values: &[Value], width: usize, cell: Cell) -> &Value {
    let row_start = (cell.row as usize * width).min(values.len() - width);
    &values[row_start + cell.column as usize]
}
