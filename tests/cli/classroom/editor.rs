//! A jury at a spreadsheet: it opens the protocol, changes anything, and saves it anew.

use std::io::Cursor;

use calamine::{Reader, Xlsx};
use rust_xlsxwriter::{Note, Workbook};

use super::files::PROTOCOL;
use crate::support::Desk;

const ID_ROW: usize = 2;
const FIRST_ROW: usize = 5;

/// Each cell as it would be typed: a formula starts with `=`, and a note follows `//`.
pub struct Editor {
    sheets: Vec<(String, Vec<Vec<String>>)>,
    pub sheet: usize,
}

impl Editor {
    pub fn edit(desk: &Desk, change: impl FnOnce(&mut Self)) {
        let mut workbook = Xlsx::new(Cursor::new(desk.read(PROTOCOL))).unwrap();
        let sheets = workbook.sheet_names().into_iter().map(|name| {
            let (values, formulas) =
                (workbook.worksheet_range(&name), workbook.worksheet_formula(&name));
            let (values, formulas) = (values.unwrap(), formulas.unwrap());
            let typed = |row: usize, column: usize| {
                let formula =
                    formulas.get_value((row as u32, column as u32)).filter(|it| !it.is_empty());
                formula.map_or_else(|| values[(row, column)].to_string(), |it| format!("={it}"))
            };
            let rows = (0..values.height())
                .map(|row| (0..values.width()).map(|it| typed(row, it)).collect());
            (name, rows.collect())
        });
        let mut editor = Self { sheets: sheets.collect(), sheet: 0 };
        change(&mut editor);
        editor.save(desk);
    }

    pub fn rows(&mut self) -> &mut Vec<Vec<String>> {
        &mut self.sheets[self.sheet].1
    }

    pub fn pupils(&mut self) -> &mut [Vec<String>] {
        &mut self.rows()[FIRST_ROW..]
    }

    pub fn cell(&mut self, pupil: &str, id: &str) -> &mut String {
        let column = self.rows()[ID_ROW].iter().position(|own| own == id).unwrap();
        &mut self.pupils().iter_mut().find(|row| row[1] == pupil).unwrap()[column]
    }

    pub fn set(&mut self, pupil: &str, id: &str, typed: impl ToString) {
        *self.cell(pupil, id) = typed.to_string();
    }

    /// Numbers the rows as they now stand, and writes each name in another way.
    pub fn renumber_and_retype(&mut self) {
        for (number, row) in (1..).zip(self.pupils()) {
            (row[0], row[1]) = (format!("{number}"), format!("{}, 9 B", row[1].to_uppercase()));
        }
    }

    pub fn appeal(&mut self, cells: [&str; 5]) {
        let (_, rows) = self.sheets.iter_mut().find(|(name, _)| name == "Appeals").unwrap();
        rows.push(cells.map(String::from).into());
    }

    pub fn appeals_of(&self, pupil: &str) -> usize {
        let (_, rows) = self.sheets.iter().find(|(name, _)| name == "Appeals").unwrap();
        rows.iter().filter(|row| row[0] == pupil).count()
    }

    fn save(self, desk: &Desk) {
        let mut workbook = Workbook::new();
        for (name, rows) in self.sheets {
            let sheet = workbook.add_worksheet().set_name(name).unwrap();
            for (row, cells) in (0..).zip(rows) {
                for (column, cell) in (0..).zip(&cells) {
                    let (typed, note) = cell.split_once(" // ").unwrap_or((cell, ""));
                    match typed.parse::<f64>() {
                        Ok(number) => sheet.write(row, column, number),
                        Err(_) if typed.starts_with('=') => sheet.write_formula(row, column, typed),
                        Err(_) => sheet.write(row, column, typed),
                    }
                    .unwrap();
                    if !note.is_empty() {
                        sheet
                            .insert_note(row, column, &Note::new(note).add_author_prefix(false))
                            .unwrap();
                    }
                }
            }
        }
        desk.write(PROTOCOL, workbook.save_to_buffer().unwrap());
    }
}
