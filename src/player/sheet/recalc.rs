//! Calculating a workbook afresh, and setting each result beside the one stored in the file.

#[cfg(test)]
mod corpus;

use super::{in_date_system, load, real_clock};
use crate::base::address::{Cell, Place};
use crate::base::error::Result;
use crate::base::gathering::Gather;
use crate::base::sorting::Sortable;
use crate::formula::{Book, Unsupported, Value};
use crate::ooxml::workbook::{Sheet, Workbook};

/// Numbers agree if they differ by less than this part of the larger one.
const TOLERANCE: f64 = 1e-9;

/// What is left of a sum that cancels depends on the order of its terms. Below this it is zero.
const DUST: f64 = 1e-13;

/// A cell that a formula fills.
pub struct Comparison {
    pub place: Place,
    pub stored: Option<Value>,
    pub computed: std::result::Result<Value, Unsupported>,
    pub finding: Finding,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Finding {
    Same,
    Differs,
    /// It differs, but depends on the clock or on chance.
    Volatile,
    NotStored,
    Unsupported,
}

/// Every cell that a formula fills, by sheet and in reading order.
pub fn compare(workbook: &Workbook, seed: u64) -> Result<Vec<Comparison>> {
    let mut book = load::book(workbook)?;
    book.set_clock(in_date_system(real_clock(), workbook));
    book.seed_chance(seed);
    Ok(compare_book(book, workbook))
}

fn compare_book(mut book: Book, workbook: &Workbook) -> Vec<Comparison> {
    // A spill may shrink or grow, so its cells are gathered both before and after.
    let before = book.formula_cells();
    book.recalculate_all();
    let places = before.into_iter().chain(book.formula_cells()).distinct();

    let stored: Vec<_> = workbook.sheets.iter().map(stored_values).collect();
    let mut volatile = None;
    let compared = places.into_iter().map(|place| {
        let (stored, computed) = (stored[place.sheet](place.cell), book.value(place));
        let finding = match (&stored, &computed) {
            (_, Err(_)) => Finding::Unsupported,
            (None, _) => Finding::NotStored,
            (Some(stored), Ok(computed)) if agree(stored, computed) => Finding::Same,
            _ if volatile.get_or_insert_with(|| book.volatile_cells()).contains(&place) => {
                Finding::Volatile
            }
            _ => Finding::Differs,
        };
        Comparison { place, stored, computed, finding }
    });
    compared.collect()
}

fn stored_values(sheet: &Sheet) -> impl Fn(Cell) -> Option<Value> {
    let mut cells: Vec<_> = sheet.cells.iter().collect();
    cells.order_by_key(|stored| stored.cell);
    move |cell| {
        let index = cells.binary_search_by_key(&cell, |stored| stored.cell).ok()?;
        cells[index].value.as_ref().map(load::value)
    }
}

fn agree(stored: &Value, computed: &Value) -> bool {
    match (stored, computed) {
        (Value::Number(stored), Value::Number(computed)) => {
            let larger = stored.abs().max(computed.abs());
            let is_dust = larger < DUST && stored * computed == 0.0;
            is_dust || (stored - computed).abs() <= larger * TOLERANCE
        }
        _ => stored == computed,
    }
}
