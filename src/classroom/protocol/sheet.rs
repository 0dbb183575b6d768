//! What every sheet of the protocol has: a title, the columns' ids and headings, a row for each pupil.

use std::collections::BTreeMap;

use rust_xlsxwriter::{Format, IntoExcelData, Note, Worksheet};

use super::formats::Formats;
use super::id;
use crate::base::address::{Cell, Range, quoted_sheet};
use crate::base::error::Result;
use crate::base::i18n::Lang;
use crate::classroom::results::{Corrections, Entry};
use crate::grading::Points;
use crate::ooxml::workbook::write::{SheetWriter, bounds, style};

const ID_ROW: u32 = 2;
const MAXIMA_ROW: u32 = 3;
const HEADER_ROW: u32 = 4;
const FIRST_ROW: u32 = 5;
const NOTES_WIDTH: f64 = 60.0;
const LINE_HEIGHT: f64 = 12.0;
const COMMENT_WIDTH: f64 = 24.0;
/// Well within what a cell holds, with room for several texts in one record.
const MAX_CHARS: usize = 2_000;

pub struct Sheet<'a> {
    pub worksheet: Worksheet,
    pub formats: &'a Formats,
    pub entries: &'a [Entry],
    pub lang: Lang,
    /// The id of each column.
    ids: Vec<String>,
    /// A printed protocol is made public, so it stops before the notes on likely copies.
    printed_columns: u32,
}

#[derive(Debug, Clone, Copy)]
pub struct Column {
    index: u32,
    rows: u32,
}

impl Column {
    pub fn at(self, entry: usize) -> Cell {
        Cell::new(FIRST_ROW + entry as u32, self.index)
    }

    pub fn all(self) -> Range {
        Range::sized(self.at(0), self.rows, 1)
    }

    pub fn most(self) -> Cell {
        Cell::new(MAXIMA_ROW, self.index)
    }

    /// The same rows of the column of pupils.
    pub fn of_pupils(self) -> Self {
        Self { index: 1, ..self }
    }

    /// Only the jury's comments stand between the two.
    pub fn notes_after_status(self) -> Self {
        Self { index: self.index + 2, ..self }
    }

    pub fn on(self, sheet: &str) -> String {
        format!("{}!{}", quoted_sheet(sheet), self.all().absolute())
    }
}

impl<'a> Sheet<'a> {
    pub fn new(name: &str, entries: &'a [Entry], formats: &'a Formats, lang: Lang) -> Result<Self> {
        let mut worksheet = Worksheet::new();
        worksheet.set_name(name)?;
        Ok(Self { worksheet, formats, entries, lang, ids: Vec::new(), printed_columns: 0 })
    }

    /// Adds the title, and the columns that number and name the pupils.
    pub fn begin(&mut self, task: &str, title: &str, hint: &str) -> Result<()> {
        self.worksheet.put(Cell::new(0, 0), clipped(title), &style::title().set_font_size(16))?;
        self.worksheet.put(Cell::new(1, 0), hint, &style::body().set_font_size(9))?;
        self.worksheet
            .set_row_height(0, 26)?
            .set_row_height(ID_ROW, 11)?
            .set_row_height(HEADER_ROW, 34)?;
        let longest =
            self.entries.iter().map(|entry| entry.label.chars().count()).max().unwrap_or(0);
        let numbers =
            self.column(&format!("{}{task}", id::NUMBER), &tr!(self.lang, "check-number"), 6.0)?;
        let names = self.column(
            id::PUPIL,
            &tr!(self.lang, "check-pupil"),
            longest.clamp(16, 40) as f64 + 3.0,
        )?;
        for (row, entry) in self.entries.iter().enumerate() {
            self.worksheet.put(numbers.at(row), row as u32 + 1, &self.formats.value)?;
            self.worksheet.put(names.at(row), clipped(&entry.label), &self.formats.text)?;
        }
        self.ids[0] = id::NUMBER.to_owned();
        if self.entries.iter().any(|entry| entry.joined_name().is_some()) {
            let joined = self.column(id::NAME, &tr!(self.lang, "final-participant"), 32.0)?;
            self.fill(joined, &self.formats.text, |entry| entry.joined_name().map(clipped))?;
        }
        Ok(())
    }

    /// The column that will come after so many more.
    pub fn column_ahead(&self, count: u32) -> Column {
        Column { index: self.ids.len() as u32 + count, rows: self.entries.len().max(1) as u32 }
    }

    pub fn column(&mut self, id: &str, heading: &str, width: f64) -> Result<Column> {
        self.add_column((id, &self.formats.hidden_id), (heading, &self.formats.header), width)
    }

    /// Its id is shown, because an appeal names it.
    pub fn criterion_column(&mut self, id: &str, heading: &str) -> Result<Column> {
        self.worksheet.set_row_height(HEADER_ROW, 128)?;
        self.add_column(
            (id, &self.formats.criterion_id),
            (heading, &self.formats.upright_header),
            7.5,
        )
    }

    pub fn put_most(&mut self, column: Column, points: Points) -> Result<()> {
        self.worksheet.put(
            Cell::new(MAXIMA_ROW, 1),
            tr!(self.lang, "check-most"),
            &self.formats.most_caption,
        )?;
        self.worksheet.put(column.most(), points.value(), &self.formats.most)
    }

    pub fn fill<T: IntoExcelData>(
        &mut self,
        column: Column,
        format: &Format,
        content: impl Fn(&Entry) -> T,
    ) -> Result<()> {
        let mut rows = self.entries.iter().enumerate();
        rows.try_for_each(|(row, entry)| self.worksheet.put(column.at(row), content(entry), format))
    }

    /// A formula in each row, except where the jury has typed a number over it.
    pub fn fill_formulas(
        &mut self,
        column: Column,
        format: &Format,
        typed: &dyn Fn(&Entry) -> Option<Points>,
        formula: &dyn Fn(usize) -> String,
    ) -> Result<()> {
        self.entries.iter().enumerate().try_for_each(|(row, entry)| match typed(entry) {
            Some(points) => {
                self.worksheet.put(column.at(row), points.value(), &self.formats.corrected)
            }
            None => self.worksheet.put_formula(column.at(row), formula(row), format),
        })
    }

    /// The jury's comments and the checker's notes, in rows tall enough to show them.
    pub fn remarks(
        &mut self,
        judge: &str,
        corrections: impl Fn(&Entry) -> &Corrections,
        notes: impl Fn(&Entry) -> Vec<String>,
    ) -> Result<()> {
        let comments = self.column(
            id::COMMENT,
            &tr!(self.lang, "check-comment", judge = judge),
            COMMENT_WIDTH,
        )?;
        let remarks = self.column(id::NOTES, &tr!(self.lang, "check-notes"), NOTES_WIDTH)?;
        self.printed_columns = remarks.index;
        for (row, entry) in self.entries.iter().enumerate() {
            let (comment, notes) = (&corrections(entry).comment, notes(entry).join("\n"));
            self.worksheet.put(comments.at(row), comment, &self.formats.remark)?;
            self.worksheet.put(remarks.at(row), &notes, &self.formats.remark)?;
            let height = height(&[(comment, COMMENT_WIDTH), (&notes, NOTES_WIDTH)]);
            if height > LINE_HEIGHT * 2.0 {
                self.worksheet.set_row_height(remarks.at(row).row, height)?;
            }
        }
        Ok(())
    }

    /// Puts the jury's notes back on their cells. One whose column has gone moves to the name.
    pub fn finish(mut self, corrections: impl Fn(&Entry) -> &Corrections) -> Result<Worksheet> {
        for (row, entry) in (FIRST_ROW..).zip(self.entries) {
            let mut notes = BTreeMap::<usize, Vec<&str>>::new();
            for (id, note) in &corrections(entry).notes {
                notes
                    .entry(self.ids.iter().position(|own| own == id).unwrap_or(1))
                    .or_default()
                    .push(note);
            }
            for (column, texts) in notes {
                let note = Note::new(texts.join("\n")).add_author_prefix(false).set_width(260);
                self.worksheet.insert_note(row, column as u16, &note)?;
            }
        }
        let table = Range::sized(
            Cell::new(HEADER_ROW, 0),
            self.entries.len() as u32 + 1,
            self.ids.len() as u32,
        );
        let (top, left, bottom, right) = bounds(table);
        let printed = Range::sized(Cell::new(0, 0), bottom + 1, self.printed_columns);
        self.worksheet.set_up_page(printed)?;
        self.worksheet
            .set_landscape()
            .set_print_fit_to_pages(1, 0)
            .set_repeat_rows(MAXIMA_ROW, HEADER_ROW)?;
        self.worksheet.autofilter(top, left, bottom, right)?.set_freeze_panes(FIRST_ROW, 2)?;
        Ok(self.worksheet)
    }

    fn add_column(
        &mut self,
        id: (&str, &Format),
        heading: (&str, &Format),
        width: f64,
    ) -> Result<Column> {
        let column = self.column_ahead(0);
        self.ids.push(id.0.to_owned());
        self.worksheet.set_column_width(bounds(column.all()).1, width)?;
        self.worksheet.put(Cell::new(ID_ROW, column.index), id.0, id.1)?;
        self.worksheet.put(column.most(), "", &self.formats.most)?;
        self.worksheet.put(Cell::new(HEADER_ROW, column.index), clipped(heading.0), heading.1)?;
        Ok(column)
    }
}

pub fn clipped(text: &str) -> String {
    text.chars().take(MAX_CHARS).collect()
}

/// Of a row that shows these texts, each in a column of its width.
pub fn height(texts: &[(&str, f64)]) -> f64 {
    let line_count = |&(text, width): &(&str, f64)| -> usize {
        text.lines().map(|line| line.chars().count().div_ceil(width as usize).max(1)).sum()
    };
    let lines = texts.iter().map(line_count).max().unwrap_or(0).max(1);
    (LINE_HEIGHT * lines as f64 + 4.0).min(400.0)
}
