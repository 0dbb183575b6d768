//! dBASE tables, with the fields `VOPROS`, `A`, `B`, `C`, `D` and `PR_OTV`.

use std::io::Cursor;

use dbase::FieldValue;
use dbase::encoding::EncodingRs;
use encoding_rs::{Encoding, IBM866, WINDOWS_1251};

use super::{Reading, table};
use crate::base::error::{Error, Result};
use crate::input::{self, InputFile, Row, Table};

const CODE_PAGE_BYTE: usize = 29;
const HEADER_LENGTH_BYTES: std::ops::Range<usize> = 8..10;

/// A row's number is its record's, with the deleted records counted.
pub fn read(file: &InputFile) -> Result<Reading> {
    let rows = std::panic::catch_unwind(|| rows(&file.bytes, file.encoding))
        .ok()
        .flatten()
        .ok_or_else(|| Error::new(msg!("bank-dbase")).hint(msg!("bank-dbase-hint")))?;
    table::read_one(Table { sheet: None, rows })
}

fn rows(bytes: &[u8], named: Option<&'static Encoding>) -> Option<Vec<Row>> {
    let encoding = named.or_else(|| encoding(bytes))?;
    let source = Cursor::new(bytes.to_vec());
    let mut file = dbase::File::open_with_encoding(source, EncodingRs::from(encoding)).ok()?;
    let names: Vec<String> = file.fields().iter().map(|field| field.name().to_owned()).collect();
    let mut rows = vec![Row::new(0, &names)];
    for index in 0..file.num_records() {
        let mut record = file.record(index)?;
        if !record.is_deleted().ok()? {
            let values = record.read().ok()?;
            let cells = names.iter().map(|name| text(values.get(name), encoding));
            rows.push(Row::new(index + 1, cells));
        }
    }
    Some(rows)
}

fn encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let header_length = u16::from_le_bytes(bytes.get(HEADER_LENGTH_BYTES)?.try_into().ok()?);
    Some(match bytes.get(CODE_PAGE_BYTE)? {
        0x26 | 0x65 => IBM866,
        0xC9 => WINDOWS_1251,
        _ => input::encoding_of(bytes.get(usize::from(header_length)..)?),
    })
}

fn text(value: Option<&FieldValue>, encoding: &'static Encoding) -> String {
    match value {
        // Decoded once more by our own rules, which restore the і that CP866 lacks.
        Some(FieldValue::Character(Some(text))) => {
            input::decode_as(&encoding.encode(text).0, encoding)
        }
        Some(FieldValue::Numeric(Some(number))) => number.to_string(),
        Some(FieldValue::Float(Some(number))) => number.to_string(),
        Some(FieldValue::Integer(number)) => number.to_string(),
        _ => String::new(),
    }
}
