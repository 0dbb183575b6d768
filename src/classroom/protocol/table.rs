//! A sheet of the protocol as rows of named cells, wherever the jury has moved them.

use std::collections::BTreeMap;

use super::id;
use crate::base::address::Cell;
use crate::base::error::{Error, Result};
use crate::base::gathering::Gather;
use crate::base::i18n::Message;
use crate::classroom::results::{RANK, TOTAL};
use crate::ooxml::Package;
use crate::ooxml::workbook::{FormulaKind, Sheet, Stored, StoredCell};
use crate::ooxml::xml::Element;

pub struct Table<'a> {
    /// The row of the columns' ids.
    pub id_row: u32,
    /// By the column's index.
    pub ids: BTreeMap<u32, &'a str>,
    /// The others that hold anything, from the top.
    pub rows: Vec<Row<'a>>,
    /// The text of each shared formula, which only its first cell holds.
    shared: BTreeMap<u32, &'a str>,
}

#[derive(Default)]
pub struct Row<'a> {
    pub index: u32,
    /// The cells that hold anything, by their column's id.
    pub cells: BTreeMap<&'a str, &'a StoredCell>,
    /// The first such cell in a column with no id.
    pub outside: Option<Cell>,
    /// The notes that were attached to its cells.
    pub notes: Vec<(Cell, String)>,
}

impl<'a> Table<'a> {
    pub fn new(sheet: &'a Sheet, id_row: u32, package: &Package) -> Result<Self> {
        let mut ids: BTreeMap<u32, &str> = (sheet.cells.iter())
            .filter(|cell| cell.cell.row == id_row)
            .filter_map(|cell| Some((cell.cell.column, text(cell)?)))
            .map(|(column, id)| (column, if id.starts_with(id::NUMBER) { id::NUMBER } else { id }))
            .gather();
        // The first release gave all of these one id, and wrote them in this order.
        if ids.values().any(|&id| id == TOTAL) {
            let unnamed = ids.values_mut().filter(|id| **id == id::DERIVED);
            unnamed
                .zip([id::PENDING, RANK, id::STATUS, id::FILE])
                .for_each(|(id, name)| *id = name);
        }
        let (mut rows, mut shared) = (BTreeMap::<u32, Row>::new(), BTreeMap::new());
        let filled =
            sheet.cells.iter().filter(|cell| cell.formula.is_some() || !shown(cell).is_empty());
        for cell in filled.filter(|cell| cell.cell.row != id_row) {
            let row = rows.entry(cell.cell.row).or_default();
            match ids.get(&cell.cell.column) {
                Some(id) => drop(row.cells.insert(id, cell)),
                None => row.outside = row.outside.or(Some(cell.cell)),
            }
            if let Some(formula) = cell.formula.as_ref().filter(|it| !it.text.is_empty())
                && let FormulaKind::Shared(group) = formula.kind
            {
                shared.insert(group, formula.text.as_str());
            }
        }
        for (cell, note) in notes(sheet, package)? {
            rows.entry(cell.row).or_default().notes.push((cell, note));
        }
        let rows = rows.into_iter().map(|(index, row)| Row { index, ..row }).collect();
        Ok(Self { id_row, ids, rows, shared })
    }

    pub fn has(&self, id: &str) -> bool {
        self.ids.values().any(|own| *own == id)
    }

    pub fn formula(&self, cell: &'a StoredCell) -> Option<&'a str> {
        let formula = cell.formula.as_ref()?;
        match formula.kind {
            FormulaKind::Shared(group) => self.shared.get(&group).copied(),
            _ => Some(&formula.text),
        }
    }
}

impl Row<'_> {
    /// Empty for an empty cell.
    pub fn shown(&self, id: &str) -> String {
        self.cells.get(id).map(|cell| shown(cell)).unwrap_or_default()
    }

    /// The cell to name in an error about this column, or about the whole row.
    pub fn cell(&self, id: &str) -> Cell {
        let named = self.cells.get(id).map(|cell| cell.cell);
        let first = self.cells.values().map(|cell| cell.cell).min();
        named.or(first).or(self.outside).unwrap_or(Cell::new(self.index, 0))
    }
}

pub fn text(cell: &StoredCell) -> Option<&str> {
    match &cell.value {
        Some(Stored::Text(text)) => Some(text),
        _ => None,
    }
}

pub fn shown(cell: &StoredCell) -> String {
    cell.value.as_ref().map(|value| value.to_string().trim().to_owned()).unwrap_or_default()
}

/// The error that stops a run because of what one cell holds.
pub fn refusal(cell: Cell, cause: Message, remedy: Message) -> Error {
    Error::new(cause).hint(remedy).at(msg!("protocol-place-cell", cell = cell))
}

/// Excel also writes each of its threaded comments as a note.
pub fn notes(sheet: &Sheet, package: &Package) -> Result<Vec<(Cell, String)>> {
    let Some(part) = package.related(&sheet.part, "comments")? else { return Ok(Vec::new()) };
    package.read(&part, |root| {
        let notes = root.find_all("comment").filter_map(|note| {
            let text: String = note.find_all("t").map(Element::all_text).collect();
            Some((Cell::parse(note.attr("ref")?)?, text.trim().to_owned()))
        });
        notes.filter(|(_, text)| !text.is_empty()).collect()
    })
}
