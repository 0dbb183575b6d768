//! The cells of a sheet, stored by column. Clones share every column until one is written.

use std::sync::Arc;

use super::Value;
use crate::base::address::{Cell, Range};

/// The number of a formula in its workbook.
pub type NodeId = u32;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Slot {
    pub value: Value,
    /// The formula that gives this cell its value.
    pub node: Option<NodeId>,
}

impl Slot {
    pub fn is_used(&self) -> bool {
        self.node.is_some() || !self.value.is_empty()
    }
}

/// The rows at the top of a sheet, where games stand, are found without a search.
const TOP_ROWS: usize = 128;

#[derive(Debug)]
pub struct Column {
    /// Ascending. `slots` has an entry for each.
    rows: Vec<u32>,
    slots: Vec<Slot>,
    /// For each of the top rows, how many used rows lie above it.
    above: [u8; TOP_ROWS],
}

impl Default for Column {
    fn default() -> Self {
        Self { rows: Vec::new(), slots: Vec::new(), above: [0; TOP_ROWS] }
    }
}

/// A column is cloned to be written to, so it gets room for a line of a game.
impl Clone for Column {
    fn clone(&self) -> Self {
        let room = self.rows.len() + 9;
        let (mut rows, mut slots) = (Vec::with_capacity(room), Vec::with_capacity(room));
        rows.extend_from_slice(&self.rows);
        slots.extend_from_slice(&self.slots);
        Self { rows, slots, above: self.above }
    }
}

impl Column {
    /// The index of the first used row from `row` on.
    #[inline(always)]
    fn seek(&self, row: u32) -> usize {
        if (row as usize) < TOP_ROWS { self.above[row as usize].into() } else { self.search(row) }
    }

    #[inline]
    fn search(&self, row: u32) -> usize {
        let Some(to_last) = self.rows.last().and_then(|last| last.checked_sub(row)) else {
            return self.rows.len();
        };
        // Most columns have no gaps below their heading, so the distance from the end tells.
        let guess = (self.rows.len() - 1).saturating_sub(to_last as usize);
        if self.rows[guess] == row { guess } else { self.rows.partition_point(|&used| used < row) }
    }

    #[inline(always)]
    fn get(&self, row: u32) -> Option<&Slot> {
        let index = self.seek(row);
        if *self.rows.get(index)? == row { self.slots.get(index) } else { None }
    }

    #[inline(always)]
    fn run(&self, range: Range) -> (&[u32], &[Slot]) {
        let span = self.seek(range.first.row)..self.seek(range.last.row + 1);
        (&self.rows[span.clone()], &self.slots[span])
    }

    fn slot_mut(&mut self, row: u32) -> &mut Slot {
        let index = self.seek(row);
        if self.rows.get(index) != Some(&row) {
            self.rows.insert(index, row);
            self.slots.insert(index, Slot::default());
            self.above.iter_mut().skip(row as usize + 1).for_each(|count| *count += 1);
        }
        &mut self.slots[index]
    }
}

#[derive(Clone, Debug, Default)]
pub struct Grid {
    columns: Vec<Option<Arc<Column>>>,
}

impl Grid {
    #[inline(always)]
    pub fn get(&self, cell: Cell) -> Option<&Slot> {
        self.columns.get(cell.column as usize)?.as_ref()?.get(cell.row)
    }

    /// The cell's slot, made if the cell was unused.
    pub fn slot_mut(&mut self, cell: Cell) -> &mut Slot {
        let at = cell.column as usize;
        if self.columns.len() <= at {
            self.columns.resize(at + 1, None);
        }
        Arc::make_mut(self.columns[at].get_or_insert_default()).slot_mut(cell.row)
    }

    /// Roughly the memory of the columns that it does not share with the grid it was cloned from.
    pub fn bytes_beyond(&self, base: &Self) -> usize {
        let own = self.columns.iter().enumerate().filter_map(|(at, column)| {
            let (column, other) = (column.as_ref()?, base.columns.get(at).and_then(Option::as_ref));
            other.is_none_or(|other| !Arc::ptr_eq(column, other)).then_some(&column.slots)
        });
        let bytes = own.flatten().map(|slot| match &slot.value {
            Value::Text(text) if Arc::strong_count(text) == 1 => text.len(),
            _ => 0,
        });
        bytes.map(|text| text + size_of::<(u32, Slot)>()).sum()
    }

    /// For each used column of the range: its number, its used rows there, and their slots.
    #[inline]
    pub fn runs(&self, range: Range) -> impl Iterator<Item = (u32, &[u32], &[Slot])> {
        let up_to_last = &self.columns[..self.columns.len().min(range.last.column as usize + 1)];
        let columns = up_to_last.get(range.first.column as usize..).unwrap_or_default();
        columns.iter().enumerate().filter_map(move |(offset, column)| {
            let (rows, slots) = column.as_ref()?.run(range);
            Some((range.first.column + offset as u32, rows, slots))
        })
    }

    /// As [`Grid::slots`], in a loop tight enough for the short rows that games count over.
    #[inline(always)]
    pub fn visit<'a>(&'a self, range: Range, mut visit: impl FnMut(Cell, &'a Slot)) {
        let end = self.columns.len().min(range.last.column as usize + 1);
        for number in range.first.column as usize..end {
            let Some(column) = &self.columns[number] else { continue };
            let mut index = column.seek(range.first.row);
            while let Some(&row) = column.rows.get(index)
                && row <= range.last.row
            {
                visit(Cell::new(row, number as u32), &column.slots[index]);
                index += 1;
            }
        }
    }

    /// The used slots of the range, column by column.
    pub fn slots(&self, range: Range) -> impl Iterator<Item = (Cell, &Slot)> {
        self.runs(range).flat_map(|(column, rows, slots)| {
            rows.iter().zip(slots).map(move |(&row, slot)| (Cell::new(row, column), slot))
        })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use proptest::prelude::*;

    use super::*;
    use crate::formula::block::Block;

    proptest! {
        #[test]
        fn cells_are_found_in_whatever_order_they_were_filled(
            cells in prop::collection::vec((0..300_u32, 0..3_u32), 0..400),
            (top, height, width) in (0..300_u32, 1..200_u32, 1..4_u32),
        ) {
            let mut grid = Grid::default();
            let value = |cell: Cell| Value::Number((cell.row * 3 + cell.column).into());
            let cells = cells.into_iter().map(|(row, column)| Cell::new(row, column));
            cells.clone().for_each(|cell| grid.slot_mut(cell).value = value(cell));
            let range = Range::sized(Cell::new(top, 0), height, width);
            let inside: BTreeSet<_> = cells.filter(|cell| range.contains(*cell)).collect();
            let found = Block::of_cells(&grid, range).used();
            let found = found.map(|(row, column, it)| (range.first.plus(row as u32, column as u32), it.clone()));
            prop_assert!(found.eq(inside.iter().map(|&cell| (cell, value(cell)))));
            let mut visited = BTreeSet::new();
            grid.visit(range, |cell, slot| _ = visited.insert((cell, slot.value == value(cell))));
            prop_assert!(visited.into_iter().eq(inside.iter().map(|&cell| (cell, true))));
            prop_assert!(range.cells().all(|cell| grid.get(cell).is_some() == inside.contains(&cell)));
        }
    }
}
