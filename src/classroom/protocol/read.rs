//! Reading a protocol back, to find what the jury has typed in it.

use std::collections::BTreeMap;

use super::identify::identify;
use super::record::{FORMAT, Head, Record};
use super::row::{RowReader, points};
use super::table::{self, Row, Table, refusal, text};
use super::{appeals, id, says};
use crate::base::address::Cell;
use crate::base::error::{Error, Result};
use crate::base::i18n::Message;
use crate::classroom::results::{Corrections, TOTAL};
use crate::grading::Points;
use crate::ooxml::Package;
use crate::ooxml::workbook::{Sheet, Workbook};

/// The maxima and the headings come between the ids and the pupils.
const HEADING_ROWS: u32 = 2;

pub struct Protocol {
    pub(super) head: Head,
    pub(super) rows: Vec<ReadRow>,
    /// By task, with [`id::ROUND`] for the sheet of totals.
    pub(super) sheets: BTreeMap<String, ReadSheet>,
    /// The first place where the jury typed something that is not carried over.
    pub(super) stray: Option<Message>,
}

pub(super) struct ReadRow {
    pub record: Record,
    /// `None` if the row is not in the table.
    pub now: Option<Corrections>,
    /// The pupil's name as it stands now.
    pub name: String,
}

#[derive(Default)]
pub(super) struct ReadSheet {
    /// By the column's id.
    pub maxima: BTreeMap<String, Points>,
    pub headings: BTreeMap<String, String>,
    pub has_points: bool,
    pub has_comments: bool,
}

pub fn read(bytes: &[u8]) -> Result<Protocol> {
    let package = Package::open(bytes)?;
    let workbook = Workbook::read(&package)?;
    let head_of =
        |sheet: &Sheet| serde_json::from_slice::<Head>(text(sheet.cells.first()?)?.as_bytes()).ok();
    let (head, hidden) = (workbook.sheets.iter().find_map(|sheet| Some((head_of(sheet)?, sheet))))
        .ok_or_else(|| Error::new(msg!("protocol-not-ours")))?;
    if head.format > FORMAT {
        return Err(Error::new(msg!("protocol-too-new", format = head.format, known = FORMAT)));
    }
    let rows = hidden.cells.iter().skip(1).filter_map(text).map(|line| {
        Ok(ReadRow {
            record: serde_json::from_slice(line.as_bytes())?,
            now: None,
            name: String::new(),
        })
    });
    let rows = rows.collect::<serde_json::Result<_>>();
    let rows = rows.map_err(|_| Error::new(msg!("protocol-record-changed")))?;
    let mut protocol = Protocol { head, rows, sheets: BTreeMap::new(), stray: None };
    let in_sheet =
        |sheet: &Sheet, error: Error| error.at(msg!("protocol-place-sheet", sheet = &sheet.name));
    let mut appealed = None;
    for sheet in workbook.sheets.iter().filter(|sheet| sheet.part != hidden.part) {
        let anchor = |start: &str| {
            sheet
                .cells
                .iter()
                .find_map(|cell| Some((cell.cell.row, text(cell)?.strip_prefix(start)?)))
        };
        match (anchor(id::NUMBER), anchor(appeals::ANCHOR)) {
            (Some((id_row, task)), _) if !protocol.sheets.contains_key(task) => {
                let table = Table::new(sheet, id_row, &package)?;
                protocol.read_sheet(sheet, &table, task).map_err(|error| in_sheet(sheet, error))?;
            }
            (None, Some((id_row, _))) if appealed.is_none() => appealed = Some((sheet, id_row)),
            _ if (sheet.cells.is_empty() || says(&sheet.name, "check-scale"))
                && table::notes(sheet, &package)?.is_empty() => {}
            _ => protocol.note_stray(msg!("protocol-the-sheet", sheet = &sheet.name)),
        }
    }
    let tasks = protocol.rows.iter().map(|row| &row.record.task);
    if let Some(lost) = { tasks }.find(|it| *it != id::ROUND && !protocol.sheets.contains_key(*it))
    {
        return Err(Error::new(msg!("protocol-sheet-deleted", task = lost)));
    }
    protocol.rows.retain(|row| protocol.sheets.contains_key(&row.record.task));
    match appealed {
        Some((sheet, id_row)) => {
            let table = Table::new(sheet, id_row, &package)?;
            appeals::read(&mut protocol, sheet, &table).map_err(|error| in_sheet(sheet, error))?;
        }
        None if protocol.rows.iter().all(|row| row.record.corrections.appeals.is_empty()) => {}
        None => return Err(Error::new(msg!("protocol-appeals-deleted"))),
    }
    Ok(protocol)
}

impl Protocol {
    fn read_sheet(&mut self, sheet: &Sheet, table: &Table, task: &str) -> Result<()> {
        let own = (0..self.rows.len()).filter(|&row| self.rows[row].record.task == task);
        let own: Vec<_> = own.collect();
        let criteria = self.head.criteria.get(task).cloned().unwrap_or_default();
        let records: Vec<_> = own.iter().map(|&row| &self.rows[row].record).collect();
        let owners = identify(table, &records, &criteria)?;
        let mut read = ReadSheet {
            maxima: self.maxima(task),
            has_points: table.has(TOTAL),
            has_comments: table.has(id::COMMENT),
            ..ReadSheet::default()
        };
        for (row, _) in table.rows.iter().zip(&owners).filter(|(_, owner)| owner.is_none()) {
            self.read_other_row(sheet, table, row, &criteria, &mut read)?;
        }
        let reader = RowReader { table, criteria: &criteria, maxima: &read.maxima };
        for (row, owner) in table.rows.iter().zip(owners) {
            let Some(owner) = owner else { continue };
            let own = &mut self.rows[own[owner]];
            own.now = Some(reader.corrections(row, &own.record)?);
            own.name = row.shown(id::PUPIL);
            row.outside.iter().for_each(|&cell| self.note_stray_cell(sheet, cell));
        }
        self.sheets.insert(task.to_owned(), read);
        Ok(())
    }

    /// A title, the maxima, the headings, or a row that the jury has added.
    fn read_other_row(
        &mut self,
        sheet: &Sheet,
        table: &Table,
        row: &Row,
        criteria: &[String],
        read: &mut ReadSheet,
    ) -> Result<()> {
        if let Some((cell, _)) = row.notes.first() {
            return Err(refusal(
                *cell,
                msg!("protocol-loose-note"),
                msg!("protocol-loose-note-hint"),
            ));
        }
        let caption = row.shown(id::PUPIL);
        let typed = row.cells.iter().filter(|(id, cell)| {
            (**id == TOTAL || criteria.iter().any(|own| own == *id)) && cell.formula.is_none()
        });
        let mut typed =
            typed.filter_map(|(id, cell)| Some((*id, cell.cell, points(cell, id).ok()??)));
        if says(&caption, "check-most") {
            for (id, cell, most) in typed {
                if *read.maxima.entry(id.to_owned()).or_insert(most) != most {
                    let remedy = msg!("protocol-maximum-changed-hint");
                    return Err(refusal(cell, msg!("protocol-maximum-changed"), remedy));
                }
            }
        } else if row.index < table.id_row {
        } else if typed.next().is_some() && !caption.is_empty() {
            let cause = msg!("protocol-unknown-row", pupil = caption);
            return Err(refusal(row.cell(id::PUPIL), cause, msg!("protocol-unknown-row-hint")));
        } else if row.index <= table.id_row + HEADING_ROWS || says(&caption, "check-pupil") {
            read.headings.extend(row.cells.keys().map(|&id| (id.to_owned(), row.shown(id))));
        } else {
            self.note_stray_cell(sheet, row.cell(id::PUPIL));
        }
        Ok(())
    }

    /// What the record says that the columns are out of.
    fn maxima(&self, task: &str) -> BTreeMap<String, Points> {
        let sum = |maxima: &Vec<Points>| maxima.iter().copied().sum::<Points>();
        let mut found = BTreeMap::new();
        if let Some((ids, maxima)) = self.head.criteria.get(task).zip(self.head.maxima.get(task)) {
            found.extend(ids.iter().skip(1).cloned().zip(maxima.iter().copied()));
            found.insert(TOTAL.to_owned(), sum(maxima));
        } else if task == id::ROUND && !self.head.maxima.is_empty() {
            let tasks = self.head.maxima.iter();
            found.extend(tasks.map(|(name, it)| (format!("{}{name}", id::TASK_TOTAL), sum(it))));
            found.insert(TOTAL.to_owned(), self.head.maxima.values().map(sum).sum());
        }
        found
    }

    fn note_stray(&mut self, place: Message) {
        self.stray.get_or_insert(place);
    }

    pub(super) fn note_stray_cell(&mut self, sheet: &Sheet, cell: Cell) {
        self.note_stray(msg!("protocol-the-cell", cell = cell, sheet = &sheet.name));
    }
}
