//! The values of a workbook that no table has been matched to yet.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::regions::{Key, key};
use crate::base::address::{Cell, Place};
use crate::base::sorting::Sortable;
use crate::tasks::own::workbook::opened::Opened;

/// How many rows with one value are compared with a row that has no exact twin.
pub const MAX_ROWS_COMPARED: usize = 40;

/// A sheet, and a column of it.
pub type Column = (usize, u32);

pub struct Index {
    /// Rows are read as columns, to find a table that was turned on its side.
    pub is_turned: bool,
    /// The values of each from the top, and how many of them are free.
    columns: FxHashMap<Column, (Vec<(u32, Held)>, usize)>,
    /// For each key: the columns that hold it, with how many times.
    holders: FxHashMap<Key, SmallVec<[(Column, u32); 1]>>,
}

pub struct Held {
    pub key: Key,
    pub is_calculated: bool,
    is_taken: bool,
}

impl Index {
    pub fn new(opened: &Opened, is_turned: bool, is_free: &dyn Fn(Place) -> bool) -> Self {
        let mut index =
            Self { is_turned, columns: FxHashMap::default(), holders: FxHashMap::default() };
        let mut cells: Vec<_> = opened.all_places().filter(|place| is_free(*place)).collect();
        if is_turned {
            cells.order_by_key(|place| locate(*place, true));
        }
        for run in
            cells.chunk_by(|one, other| locate(*one, is_turned).0 == locate(*other, is_turned).0)
        {
            let (column, mut rows) = (locate(run[0], is_turned).0, Vec::with_capacity(run.len()));
            for &place in run {
                let Some(key) = key(&opened.value(place)) else { continue };
                let held = Held { key, is_calculated: opened.has_formula(place), is_taken: false };
                rows.push((locate(place, is_turned).1, held));
                let holders = index.holders.entry(key).or_default();
                match holders.last_mut().filter(|(holder, _)| *holder == column) {
                    Some((_, count)) => *count += 1,
                    None => holders.push((column, 1)),
                }
            }
            let free = rows.len();
            index.columns.insert(column, (rows, free));
        }
        index
    }

    /// The free values of a column that holds some, from the top.
    pub fn rows_of(&self, column: Column) -> impl DoubleEndedIterator<Item = &(u32, Held)> + Clone {
        self.columns[&column].0.iter().filter(|(_, held)| !held.is_taken)
    }

    pub fn count_in(&self, column: Column) -> usize {
        self.columns[&column].1
    }

    /// The columns in which the value is free, with how many times.
    pub fn holders_of(&self, key: Key) -> impl Iterator<Item = (Column, u32)> {
        let holders = self.holders.get(&key).map_or(&[][..], |holders| holders);
        holders.iter().copied().filter(|(_, count)| *count > 0)
    }

    pub fn key_at(&self, place: Place) -> Option<Key> {
        let (column, row) = locate(place, self.is_turned);
        let (rows, _) = self.columns.get(&column)?;
        let (_, held) = &rows[position(rows, row)?];
        (!held.is_taken).then_some(held.key)
    }

    pub fn take(&mut self, place: Place) {
        let (column, row) = locate(place, self.is_turned);
        let Some((rows, free)) = self.columns.get_mut(&column) else { return };
        let Some(at) = position(rows, row).filter(|at| !rows[*at].1.is_taken) else { return };
        rows[at].1.is_taken = true;
        *free -= 1;
        let holders = self.holders.get_mut(&rows[at].1.key).into_iter().flatten();
        holders.filter(|(holder, _)| *holder == column).for_each(|(_, count)| *count -= 1);
        if 2 * *free < rows.len() {
            rows.retain(|(_, held)| !held.is_taken);
        }
    }

    /// The first few free cells in which this value is typed.
    pub fn typed(&self, key: Key) -> Vec<Place> {
        let places = self.holders_of(key).flat_map(|((sheet, column), _)| {
            let rows = self.rows_of((sheet, column));
            let rows = rows.filter(move |(_, held)| held.key == key && !held.is_calculated);
            rows.map(move |(row, _)| Place::new(sheet, Cell::new(*row, column)))
        });
        places.take(MAX_ROWS_COMPARED).collect()
    }
}

fn locate(Place { sheet, cell }: Place, is_turned: bool) -> (Column, u32) {
    if is_turned { ((sheet, cell.row), cell.column) } else { ((sheet, cell.column), cell.row) }
}

/// Where a line is among ascending ones. Most tables have no gaps, so its number tells.
pub fn position<T>(lines: &[(u32, T)], line: u32) -> Option<usize> {
    let guess = line.checked_sub(lines.first()?.0)? as usize;
    match lines.get(guess) {
        Some((found, _)) if *found == line => Some(guess),
        _ => lines.binary_search_by_key(&line, |(found, _)| *found).ok(),
    }
}
