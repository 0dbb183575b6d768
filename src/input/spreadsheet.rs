//! The cells of .xlsx, .xls and .ods files, as text.

use std::collections::BTreeMap;
use std::io::Cursor;

use calamine::{Data, Reader, SheetType, SheetVisible, Sheets};

use super::Row;
use crate::base::error::{Error, Result};

/// Cells further right are ignored, so that a stray one cannot make every row huge.
const MAX_COLUMNS: usize = 256;

type Workbook<'a> = Sheets<Cursor<&'a [u8]>>;

pub(super) fn is_spreadsheet(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(&[0xD0, 0xCF, 0x11, 0xE0])
}

/// The name and the rows of each visible sheet.
pub(super) fn sheets(bytes: &[u8]) -> Result<Vec<(String, Vec<Row>)>> {
    let read = || {
        let mut workbook = calamine::open_workbook_auto_from_rs(Cursor::new(bytes)).ok()?;
        let names: Vec<_> = (workbook.sheets_metadata().iter())
            .filter(|sheet| {
                sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet
            })
            .map(|sheet| sheet.name.clone())
            .collect();
        names.into_iter().map(|name| rows(&mut workbook, &name).map(|rows| (name, rows))).collect()
    };
    std::panic::catch_unwind(read)
        .ok()
        .flatten()
        .ok_or_else(|| Error::new(msg!("table-unreadable")).hint(msg!("table-unreadable-hint")))
}

fn rows(workbook: &mut Workbook<'_>, sheet: &str) -> Option<Vec<Row>> {
    let mut rows = BTreeMap::<usize, Vec<String>>::new();
    let mut put = |row: usize, column: usize, value: &Data| {
        if column < MAX_COLUMNS && *value != Data::Empty {
            let cells = rows.entry(row + 1).or_default();
            cells.resize(cells.len().max(column + 1), String::new());
            cells[column] = shown(value);
        }
    };
    if let Sheets::Xlsx(workbook) = workbook {
        // Cell by cell, because a range is allocated up to its farthest corner.
        let mut cells = workbook.worksheet_cells_reader(sheet).ok()?;
        while let Some(cell) = cells.next_cell().ok()? {
            let (row, column) = cell.get_position();
            put(row as usize, column as usize, &cell.get_value().clone().into());
        }
    } else {
        let range = workbook.worksheet_range(sheet).ok()?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            put(top as usize + row, left as usize + column, value);
        }
    }
    Some(rows.into_iter().map(|(number, cells)| Row::new(number, cells)).collect())
}

fn shown(value: &Data) -> String {
    match value {
        // Fifteen digits, as a spreadsheet shows: 0.1 + 0.2 is 0.3.
        Data::Float(number) => format!("{number:.14e}").parse().unwrap_or(*number).to_string(),
        Data::DateTime(moment) => match moment.to_ymd_hms_milli() {
            (.., hour, minute, _, _) if moment.as_f64() < 1.0 => format!("{hour}:{minute:02}"),
            (year, month, day, ..) => format!("{day:02}.{month:02}.{year}"),
        },
        other => other.to_string(),
    }
}
