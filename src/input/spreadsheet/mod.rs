//! The cells of .xlsx, .xls and .ods files, as the text that they show.

mod ods;
mod xls;
mod xlsx;

use std::collections::BTreeMap;

use super::Row;
use crate::base::error::{Error, Result};
use crate::formula::format::NumberFormat;
use crate::formula::{Locale, Value};
use crate::ooxml::Package;
use crate::ooxml::sniff::{Content, sniff};

/// Cells further right are ignored, so that a stray one cannot make every row huge.
const MAX_COLUMNS: usize = 256;

/// The name and the cells of each visible sheet.
type Sheets = Vec<(String, Cells)>;

#[derive(Default)]
struct Cells(BTreeMap<usize, Vec<String>>);

pub(super) fn is_spreadsheet(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(&[0xD0, 0xCF, 0x11, 0xE0])
}

/// The name and the rows of each visible sheet.
pub(super) fn sheets(bytes: &[u8]) -> Result<Vec<(String, Vec<Row>)>> {
    let read = || match (sniff(bytes), Package::open(bytes)) {
        // An .ods that was zipped again no longer starts with its type.
        (Content::OpenDocument(_), _) | (Content::Zip, Err(_)) => ods::read(bytes),
        (_, Ok(package)) if !package.has("xl/workbook.bin") => xlsx::read(package).ok(),
        _ => xls::read(bytes),
    };
    let sheets = std::panic::catch_unwind(read).ok().flatten();
    let sheets = sheets
        .ok_or_else(|| Error::new(msg!("table-unreadable")).hint(msg!("table-unreadable-hint")))?;
    let rows =
        |Cells(rows)| rows.into_iter().map(|(row, cells)| Row::new(row + 1, cells)).collect();
    Ok(sheets.into_iter().map(|(name, cells)| (name, rows(cells))).collect())
}

impl Cells {
    /// Both are counted from zero.
    fn put(&mut self, row: usize, column: usize, text: String) {
        if column < MAX_COLUMNS && !text.is_empty() {
            let cells = self.0.entry(row).or_default();
            cells.resize(cells.len().max(column + 1), String::new());
            cells[column] = text;
        }
    }
}

/// `None` is General.
fn shown(number: f64, format: Option<&NumberFormat>, date1904: bool) -> String {
    let Some(format) = format.filter(|format| !format.is_text()) else {
        // Fifteen digits, as a wide enough column shows: 0.1 + 0.2 is 0.3.
        return format!("{number:.14e}").parse().unwrap_or(number).to_string();
    };
    // Only a date in the system's own format depends on this, and teachers have 24.08.1991.
    let locale = if format.is_date() { Locale::Ukrainian } else { Locale::English };
    format.show(&Value::Number(number), locale, date1904).text
}

fn format_of(code: &str) -> Option<NumberFormat> {
    (!code.eq_ignore_ascii_case("general")).then(|| NumberFormat::parse(code))
}

/// Raised or lowered text in Unicode's own letters, or as `^(n+k)` where it lacks some.
fn scripted(text: &str, is_raised: bool) -> String {
    const PLAIN: &str = "0123456789+-−=()nix ";
    let (letters, sign) = if is_raised {
        ("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿⁱˣ ", '^')
    } else {
        ("₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₙᵢₓ ", '_')
    };
    let twin = |letter| PLAIN.chars().zip(letters.chars()).find(|pair| pair.0 == letter);
    let converted: Option<String> = text.chars().map(|letter| Some(twin(letter)?.1)).collect();
    converted.unwrap_or_else(|| match text.chars().count() {
        1 => format!("{sign}{text}"),
        _ => format!("{sign}({text})"),
    })
}
