//! Making what pupils hand in, and reading and correcting what `check` writes.

use std::io::{Cursor, Read, Write};

use calamine::{Reader, Xlsx};
use serde_json::Value;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::support::{Desk, fixture};

pub const PROTOCOL: &str = "out/protocol.xlsx";
const ID_ROW: usize = 2;

/// One of the sample Sudoku workbooks.
pub fn sample(name: &str) -> Vec<u8> {
    std::fs::read(fixture(&format!("submissions/sudoku/{name}.xlsx"))).unwrap()
}

/// A workbook that earns nothing and is quick to mark. Each text gives different bytes.
pub fn blank(text: &str) -> Vec<u8> {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    workbook.add_worksheet().write(0, 0, text).unwrap();
    workbook.save_to_buffer().unwrap()
}

pub fn zipped<N: ToString>(files: impl IntoIterator<Item = (N, Vec<u8>)>) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(
            name,
            SimpleFileOptions::DEFAULT.compression_method(zip::CompressionMethod::Deflated),
        )
        .unwrap();
        zip.write_all(&bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub fn unzipped(bytes: &[u8]) -> Vec<(String, Vec<u8>)> {
    let mut zip = ZipArchive::new(Cursor::new(bytes)).unwrap();
    let files = (0..zip.len()).map(|index| {
        let (mut file, mut bytes) = (zip.by_index(index).unwrap(), Vec::new());
        file.read_to_end(&mut bytes).unwrap();
        (file.name().unwrap().into_owned(), bytes)
    });
    files.collect()
}

/// An Office file with one part rewritten.
pub fn with_part(file: &[u8], part: &str, change: impl Fn(&str) -> String) -> Vec<u8> {
    let mut parts = unzipped(file);
    let (_, bytes) = parts.iter_mut().find(|(name, _)| name == part).unwrap();
    *bytes = change(str::from_utf8(bytes).unwrap()).into();
    zipped(parts)
}

pub fn check(desk: &Desk, arguments: &[&str]) -> Value {
    desk.run(&[&["check", "--json", "--lang", "en"], arguments].concat()).ok().json()
}

/// One field of each submission.
pub fn each<'a>(checked: &'a Value, field: &str) -> Vec<&'a str> {
    checked["submissions"]
        .as_array()
        .unwrap()
        .iter()
        .map(|work| work[field].as_str().unwrap_or(""))
        .collect()
}

pub fn student<'a>(checked: &'a Value, name: &str) -> &'a Value {
    let mut students = checked["students"].as_array().unwrap().iter();
    students
        .find(|student| student["student"] == name)
        .unwrap_or_else(|| panic!("no {name} in {checked}"))
}

pub fn text(desk: &Desk, name: &str) -> String {
    String::from_utf8(desk.read(name)).unwrap()
}

/// A sheet of the protocol, as its stored results read.
pub struct Sheet {
    index: usize,
    rows: Vec<Vec<String>>,
}

impl Sheet {
    pub fn read(desk: &Desk, index: usize) -> Self {
        let mut workbook = Xlsx::new(Cursor::new(desk.read(PROTOCOL))).unwrap();
        let cells = workbook.worksheet_range_at(index).unwrap().unwrap();
        Self {
            index,
            rows: cells.rows().map(|row| row.iter().map(ToString::to_string).collect()).collect(),
        }
    }

    /// A column is named by its id or its heading.
    pub fn get(&self, pupil: &str, column: &str) -> &str {
        let (row, column) = self.find(pupil, column);
        &self.rows[row][column]
    }

    /// Types into a cell and saves, as a jury would.
    pub fn correct(&self, desk: &Desk, pupil: &str, column: &str, typed: &str) {
        let (row, column) = self.find(pupil, column);
        let opening = format!(
            "<c r=\"{}\"",
            rust_xlsxwriter::utility::row_col_to_cell(row as u32, column as u16)
        );
        let content = match typed.parse::<f64>() {
            Ok(number) => format!("><v>{number}</v></c>"),
            Err(_) if typed.is_empty() => "/>".to_owned(),
            Err(_) => format!(" t=\"inlineStr\"><is><t>{typed}</t></is></c>"),
        };
        let edited = with_part(
            &desk.read(PROTOCOL),
            &format!("xl/worksheets/sheet{}.xml", self.index + 1),
            |xml| {
                let (before, rest) = xml.split_once(&opening).unwrap();
                let (tag, rest) = rest.split_once('>').unwrap();
                let after =
                    if tag.ends_with('/') { rest } else { rest.split_once("</c>").unwrap().1 };
                [before, &opening, &content, after].concat()
            },
        );
        desk.write(PROTOCOL, edited);
    }

    fn find(&self, pupil: &str, column: &str) -> (usize, usize) {
        let row = self
            .rows
            .iter()
            .position(|row| row[1] == pupil)
            .unwrap_or_else(|| panic!("no row for {pupil}"));
        let mut headings = [ID_ROW, ID_ROW + 2].into_iter();
        (
            row,
            headings.find_map(|row| self.rows[row].iter().position(|cell| cell == column)).unwrap(),
        )
    }
}
