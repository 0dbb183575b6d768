//! Reading a protocol back, to find what the jury has typed in it.

use std::collections::BTreeMap;

use super::record::{FORMAT, Head, Record};
use super::{PENDING, id, yes_or_no};
use crate::base::address::Cell;
use crate::base::error::{Error, Result};
use crate::base::i18n::{Lang, Message};
use crate::base::text::fold;
use crate::classroom::results::{GATE_PASSED, MARK, TOTAL};
use crate::grading::{NO_MACROS, Points};
use crate::input;
use crate::ooxml::Package;
use crate::ooxml::workbook::{Sheet, Stored, StoredCell, Workbook};

pub struct Protocol {
    pub head: Head,
    /// With their corrections brought up to date.
    pub records: Vec<Record>,
    /// The first place where the jury typed something that is not carried over.
    pub stray: Option<Message>,
}

/// The cells of one row, by their column's id.
type Row<'a> = BTreeMap<&'a str, &'a StoredCell>;

pub fn read(bytes: &[u8]) -> Result<Protocol> {
    let workbook = Workbook::read(&Package::open(bytes)?)?;
    let head_of = |sheet: &Sheet| serde_json::from_str::<Head>(text(sheet.cells.first()?)?).ok();
    let (head, hidden) = (workbook.sheets.iter().find_map(|sheet| Some((head_of(sheet)?, sheet))))
        .ok_or_else(|| Error::new(msg!("protocol-not-ours")))?;
    if head.format > FORMAT {
        return Err(Error::new(msg!("protocol-too-new", format = head.format, known = FORMAT)));
    }
    let records = hidden.cells.iter().skip(1).filter_map(text).map(serde_json::from_str);
    let records = records
        .collect::<serde_json::Result<_>>()
        .map_err(|_| Error::new(msg!("protocol-record-changed")))?;
    let mut protocol = Protocol { head, records, stray: None };
    let mut seen = Vec::new();
    for sheet in workbook.sheets.iter().filter(|sheet| sheet.part != hidden.part) {
        let anchor = sheet
            .cells
            .iter()
            .find_map(|cell| Some((cell.cell.row, text(cell)?.strip_prefix(id::NUMBER)?)));
        match anchor {
            Some((id_row, task)) if !seen.contains(&task) => {
                seen.push(task);
                protocol
                    .read_sheet(sheet, id_row, task)
                    .map_err(|error| error.at(msg!("protocol-place-sheet", sheet = &sheet.name)))?;
            }
            _ if sheet.cells.is_empty()
                || Lang::ALL.iter().any(|&lang| sheet.name == tr!(lang, "check-scale")) => {}
            _ => protocol.note_stray(msg!("protocol-the-sheet", sheet = &sheet.name)),
        }
    }
    if let Some(lost) = protocol
        .records
        .iter()
        .find(|record| record.task != id::ROUND && !seen.contains(&record.task.as_str()))
    {
        return Err(Error::new(msg!("protocol-sheet-deleted", task = &lost.task)));
    }
    Ok(protocol)
}

impl Protocol {
    fn read_sheet(&mut self, sheet: &Sheet, id_row: u32, task: &str) -> Result<()> {
        let ids: BTreeMap<u32, &str> = (sheet.cells.iter().filter(|cell| cell.cell.row == id_row))
            .filter_map(|cell| Some((cell.cell.column, text(cell)?)))
            .map(|(column, name)| {
                (column, if name.starts_with(id::NUMBER) { id::NUMBER } else { name })
            })
            .collect();
        let own = || self.records.iter().enumerate().filter(|(_, record)| record.task == task);
        let by_label: BTreeMap<_, _> =
            own().map(|(index, record)| (record.label.clone(), index)).collect();
        let mut unread: BTreeMap<_, _> =
            own().map(|(index, record)| (index, record.number)).collect();
        let mut renamed = Vec::new();
        // The maxima and the headings come between the ids and the pupils.
        let rows = sheet.cells.chunk_by(|one, other| one.cell.row == other.cell.row);
        for cells in rows.filter(|cells| cells[0].cell.row > id_row + 2) {
            let mut row = Row::new();
            for cell in cells.iter().filter(|cell| cell.value.is_some() || cell.formula.is_some()) {
                match ids.get(&cell.cell.column) {
                    Some(id) => drop(row.insert(id, cell)),
                    None => self.note_stray(place(sheet, cell.cell)),
                }
            }
            match by_label.get(&shown(&row, id::PUPIL)).filter(|index| unread.contains_key(index)) {
                Some(&index) => {
                    unread.remove(&index);
                    self.read_row(index, &row, &ids)?;
                }
                None => renamed.push(row),
            }
        }
        for row in renamed {
            let number = shown(&row, id::NUMBER);
            match unread.iter().find(|(_, own)| own.to_string() == number) {
                Some((&index, _)) => {
                    unread.remove(&index);
                    self.read_row(index, &row, &ids)?;
                }
                None => {
                    row.values().take(1).for_each(|cell| self.note_stray(place(sheet, cell.cell)))
                }
            }
        }
        // Deleting a row is how the jury withdraws what it typed there.
        unread.into_keys().for_each(|index| self.records[index].corrections = Default::default());
        Ok(())
    }

    fn read_row(&mut self, index: usize, row: &Row, ids: &BTreeMap<u32, &str>) -> Result<()> {
        let record = &mut self.records[index];
        let criteria = self.head.criteria.get(&record.task).map_or(&[][..], Vec::as_slice);
        let before = record.corrections.values.clone();
        for &id in ids.values() {
            let criterion = criteria.iter().position(|criterion| criterion == id);
            let is_sum = [TOTAL, MARK].contains(&id) || id.starts_with(id::TASK_TOTAL);
            if criterion.is_none() && !is_sum {
                continue;
            }
            let cell = row.get(id).filter(|cell| !is_sum || cell.formula.is_none());
            let typed = cell
                .map(|cell| {
                    points(cell, id)
                        .map_err(|error| error.at(msg!("protocol-place-cell", cell = cell.cell)))
                })
                .transpose()?;
            let automatic = criterion.and_then(|criterion| *record.automatic.get(criterion)?);
            match typed.flatten() {
                // A correction stays one when the checker has come to agree with it.
                Some(points) if Some(points) != automatic || before.get(id) == Some(&points) => {
                    record.corrections.values.insert(id.to_owned(), points);
                }
                _ => drop(record.corrections.values.remove(id)),
            }
        }
        record.corrections.comment = shown(row, id::COMMENT);
        // The jury has seen the present file if it corrected the row again, or cleared the warning.
        let has_new =
            record.corrections.values.iter().any(|(id, points)| before.get(id) != Some(points));
        if has_new || shown(row, id::NOTES).is_empty() {
            record.corrections.digest = record.digest.clone();
        }
        Ok(())
    }

    fn note_stray(&mut self, place: Message) {
        self.stray.get_or_insert(place);
    }
}

/// `None` leaves the cell to the checker.
fn points(cell: &StoredCell, id: &str) -> Result<Option<Points>> {
    let typed = cell.value.as_ref().map(display).unwrap_or_default();
    let typed = typed.trim();
    if typed == PENDING || (typed.is_empty() && cell.formula.is_none()) {
        return Ok(None);
    }
    let number = input::number(typed).and_then(|number| Points::try_from(number).ok());
    let says = |is_yes| Lang::ALL.iter().any(|&lang| fold(&yes_or_no(is_yes, lang)) == fold(typed));
    let (read, remedy) = match id {
        NO_MACROS if says(true) => return Ok(Some(GATE_PASSED)),
        NO_MACROS if says(false) => return Ok(Some(Points::ZERO)),
        NO_MACROS => (
            number.map(|points| if points == Points::ZERO { points } else { GATE_PASSED }),
            msg!("protocol-type-gate"),
        ),
        MARK => (
            number.filter(|mark| (1..=12).any(|whole| *mark == Points::whole(whole))),
            msg!("protocol-type-mark"),
        ),
        _ => (number, msg!("protocol-type-points")),
    };
    read.map(Some).ok_or_else(|| {
        Error::new(msg!("protocol-bad-cell", typed = typed))
            .hint(msg!("protocol-bad-cell-hint", remedy = remedy))
    })
}

fn text(cell: &StoredCell) -> Option<&str> {
    match &cell.value {
        Some(Stored::Text(text)) => Some(text),
        _ => None,
    }
}

fn shown(row: &Row, id: &str) -> String {
    row.get(id).and_then(|cell| cell.value.as_ref()).map(display).unwrap_or_default()
}

fn display(value: &Stored) -> String {
    match value {
        Stored::Number(number) => number.to_string(),
        Stored::Text(text) | Stored::Error(text) => text.to_string(),
        Stored::Bool(flag) => flag.to_string(),
    }
}

fn place(sheet: &Sheet, cell: Cell) -> Message {
    msg!("protocol-the-cell", cell = cell, sheet = &sheet.name)
}
