//! Excel's binary formats. `calamine` reads their values but not their number formats, so for .xls
//! those are picked out of the records, as [MS-XLS] lays them out.

use std::io::{Cursor, Read};
use std::sync::Arc;

use calamine::{Data, Range, Reader, SheetType, SheetVisible, Xls, Xlsb};
use rustc_hash::FxHashMap;

use super::{Cells, Sheets, format_of, shown};
use crate::formula::format::NumberFormat;

const DATE_1904: u16 = 0x22;
const BOUND_SHEET: u16 = 0x85;
const FORMAT: u16 = 0x41E;
const CELL_FORMAT: u16 = 0xE0;
/// Number, RK and Formula, which all start with the row, the column and the cell's format.
const NUMBERS: [u16; 3] = [0x203, 0x27E, 0x06];
const SEVERAL_NUMBERS: u16 = 0xBD;
const END_OF_SHEET: u16 = 0x0A;

#[derive(Default)]
struct Formats {
    date1904: bool,
    /// By the index of a cell's format.
    numbers: Vec<Option<NumberFormat>>,
    /// That index, by the sheet, the row and the column.
    cells: FxHashMap<(usize, usize, usize), usize>,
}

/// The index, the name and the values of each visible sheet.
fn values<R: Reader<Cursor<Arc<[u8]>>>>(bytes: &[u8]) -> Option<Vec<(usize, String, Range<Data>)>> {
    let mut workbook = R::new(Cursor::new(bytes.into())).ok()?;
    let listed = workbook.sheets_metadata().to_vec().into_iter().enumerate();
    let visible = listed
        .filter(|(_, it)| it.visible == SheetVisible::Visible && it.typ == SheetType::WorkSheet);
    let read = visible.map(|(index, it)| {
        Some((index, it.name.clone(), workbook.worksheet_range(&it.name).ok()?))
    });
    read.collect()
}

pub fn read(bytes: &[u8]) -> Option<Sheets> {
    let sheets = values::<Xls<_>>(bytes).or_else(|| values::<Xlsb<_>>(bytes))?;
    let formats = Formats::read(bytes).unwrap_or_default();
    let sheets = sheets.into_iter().map(|(index, name, range)| {
        let mut cells = Cells::default();
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            let (row, column) = (top as usize + row, left as usize + column);
            let format = formats.cells.get(&(index, row, column));
            let format = format.and_then(|&format| formats.numbers.get(format)?.as_ref());
            let text = match value {
                Data::Float(number) => shown(*number, format, formats.date1904),
                Data::Int(number) => shown(*number as f64, format, formats.date1904),
                Data::DateTime(moment) => {
                    let usual =
                        format_of(if moment.as_f64() < 1.0 { "h:mm" } else { "dd.mm.yyyy" });
                    shown(moment.as_f64(), format.or(usual.as_ref()), formats.date1904)
                }
                Data::Bool(flag) => flag.to_string().to_uppercase(),
                other => other.to_string(),
            };
            cells.put(row, column, text);
        }
        (name, cells)
    });
    Some(sheets.collect())
}

impl Formats {
    fn read(bytes: &[u8]) -> Option<Self> {
        let (mut file, mut stream) =
            (cfb::CompoundFile::open(Cursor::new(bytes)).ok()?, Vec::new());
        file.open_stream("Workbook").ok()?.read_to_end(&mut stream).ok()?;
        let (mut formats, mut codes, mut starts) =
            (Self::default(), FxHashMap::default(), Vec::new());
        for (kind, body) in records(&stream) {
            match kind {
                DATE_1904 => formats.date1904 = word(body, 0)? == 1,
                BOUND_SHEET => starts.push(word(body, 0)? | word(body, 2)? << 16),
                FORMAT => drop(codes.insert(word(body, 0)?, text(body.get(4..)?)?)),
                CELL_FORMAT => {
                    let id = word(body, 2)?;
                    let code = codes.get(&id).map(String::as_str);
                    formats
                        .numbers
                        .push(code.or(NumberFormat::builtin_code(id as u32)).and_then(format_of));
                }
                _ => {}
            }
        }
        for (sheet, start) in starts.into_iter().enumerate() {
            for (kind, body) in records(stream.get(start..)?) {
                let count = match kind {
                    SEVERAL_NUMBERS => body.len().saturating_sub(6) / 6,
                    _ => usize::from(NUMBERS.contains(&kind)),
                };
                for step in 0..count {
                    let cell = (sheet, word(body, 0)?, word(body, 2)? + step);
                    formats.cells.insert(cell, word(body, 4 + 6 * step)?);
                }
            }
        }
        Some(formats)
    }
}

/// The type and the body of each record, up to the end of this part of the stream.
fn records(mut stream: &[u8]) -> impl Iterator<Item = (u16, &[u8])> {
    std::iter::from_fn(move || {
        let (kind, body) = (word(stream, 0)? as u16, stream.get(4..4 + word(stream, 2)?)?);
        stream = &stream[4 + body.len()..];
        (kind != END_OF_SHEET).then_some((kind, body))
    })
}

fn word(bytes: &[u8], at: usize) -> Option<usize> {
    Some(u16::from_le_bytes(*bytes.get(at..)?.first_chunk()?).into())
}

/// A flag tells whether each letter takes two bytes or one.
fn text(flagged: &[u8]) -> Option<String> {
    Some(match flagged.split_first()? {
        (flag, letters) if flag & 1 == 1 => encoding_rs::UTF_16LE.decode(letters).0.into_owned(),
        (_, letters) => letters.iter().map(|&letter| char::from(letter)).collect(),
    })
}
