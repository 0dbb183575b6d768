//! References in A1 and R1C1 style.

use std::fmt::Write;

use super::scanner::Scanner;
use crate::base::address::{COLUMNS, Cell, ROWS, Range, column_letters, parse_column, parse_row};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sheets {
    /// The sheet of the formula's cell.
    Own,
    One(usize),
    /// Every sheet from the first to the second.
    Span(usize, usize),
}

/// A row or a column. A relative one is a distance that wraps around the sheet, as in Excel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Line<const COUNT: u32> {
    number: u32,
    is_absolute: bool,
}

impl<const COUNT: u32> Line<COUNT> {
    const WHOLE: [Self; 2] =
        [Self { number: 0, is_absolute: true }, Self { number: COUNT - 1, is_absolute: true }];

    fn new(written: &str, number: u32, origin: u32) -> Self {
        let is_absolute = written.starts_with('$');
        let number = if is_absolute { number } else { number.wrapping_sub(origin) % COUNT };
        Self { number, is_absolute }
    }

    fn seen_from(self, origin: u32) -> u32 {
        if self.is_absolute { self.number } else { self.number.wrapping_add(origin) % COUNT }
    }

    fn dollar(self) -> &'static str {
        if self.is_absolute { "$" } else { "" }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Shape {
    Cell,
    Rectangle,
    Columns,
    Rows,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reference {
    pub sheets: Sheets,
    shape: Shape,
    rows: [Line<ROWS>; 2],
    columns: [Line<COLUMNS>; 2],
}

impl Reference {
    /// Reads `C5`, `C5:K13`, `C:K` or `5:13`. The scanner stays put if none is there.
    pub(super) fn scan(scanner: &mut Scanner, sheets: Sheets, origin: Cell) -> Option<Self> {
        let row = |text: &str| Some(Line::new(text, parse_row(text)?, origin.row));
        let column = |text: &str| Some(Line::new(text, parse_column(text)?, origin.column));
        let cell = |text: &str| {
            let letters = text.rfind(|letter: char| letter.is_ascii_alphabetic())? + 1;
            row(&text[letters..]).zip(column(&text[..letters]))
        };
        let ends_here = |scanner: &Scanner| !scanner.rest.starts_with(['(', '!', '[']);

        let mut after_first = *scanner;
        let first = after_first.word();
        let mut after_second = after_first;
        if after_second.eat(':') {
            let second = after_second.word();
            let pair = if let Some((from, to)) = cell(first).zip(cell(second)) {
                Some((Shape::Rectangle, [from.0, to.0], [from.1, to.1]))
            } else if let Some(columns) = column(first).zip(column(second)) {
                Some((Shape::Columns, Line::WHOLE, columns.into()))
            } else {
                row(first).zip(row(second)).map(|rows| (Shape::Rows, rows.into(), Line::WHOLE))
            };
            if let Some((shape, rows, columns)) = pair.filter(|_| ends_here(&after_second)) {
                *scanner = after_second;
                return Some(Self { sheets, shape, rows, columns });
            }
        }
        let (row, column) = cell(first).filter(|_| ends_here(&after_first))?;
        *scanner = after_first;
        Some(Self { sheets, shape: Shape::Cell, rows: [row; 2], columns: [column; 2] })
    }

    pub fn is_one_cell(&self) -> bool {
        self.shape == Shape::Cell
    }

    /// The top left cell of a fixed range of several.
    pub fn corner(&self) -> Option<Self> {
        (!self.is_one_cell() && self.is_absolute()).then(|| {
            let [top, bottom] = self.rows;
            let [left, right] = self.columns;
            let row = if top.seen_from(0) <= bottom.seen_from(0) { top } else { bottom };
            let column = if left.seen_from(0) <= right.seen_from(0) { left } else { right };
            Self { sheets: self.sheets, shape: Shape::Cell, rows: [row; 2], columns: [column; 2] }
        })
    }

    /// Whether it means the same cells from anywhere on the sheet.
    #[inline]
    pub fn is_absolute(&self) -> bool {
        let ([top, bottom], [left, right]) = (self.rows, self.columns);
        top.is_absolute & bottom.is_absolute & left.is_absolute & right.is_absolute
    }

    /// The one cell meant by a formula in `origin`, or the corner that was written first.
    #[inline(always)]
    pub fn cell(&self, origin: Cell) -> Cell {
        self.end(0, origin)
    }

    #[inline(always)]
    fn end(&self, end: usize, origin: Cell) -> Cell {
        Cell::new(self.rows[end].seen_from(origin.row), self.columns[end].seen_from(origin.column))
    }

    /// The cells meant by a formula in `origin`.
    #[inline(always)]
    pub fn range(&self, origin: Cell) -> Range {
        let first = self.cell(origin);
        if self.is_one_cell() { first.into() } else { Range::between(first, self.end(1, origin)) }
    }

    /// The indexes of the sheets meant by a formula on the sheet `own`.
    pub fn sheet_indexes(&self, own: usize) -> std::ops::RangeInclusive<usize> {
        match self.sheets {
            Sheets::Own => own..=own,
            Sheets::One(sheet) => sheet..=sheet,
            Sheets::Span(first, last) => first..=last,
        }
    }

    /// Writes the part after the sheet's name.
    pub(super) fn write(&self, out: &mut String, origin: Cell) {
        for end in 0..if self.shape == Shape::Cell { 1 } else { 2 } {
            let (row, column) = (self.rows[end], self.columns[end]);
            if end == 1 {
                out.push(':');
            }
            if self.shape != Shape::Rows {
                out.push_str(column.dollar());
                out.push_str(&column_letters(column.seen_from(origin.column)));
            }
            if self.shape != Shape::Columns {
                let _ = write!(out, "{}{}", row.dollar(), row.seen_from(origin.row) + 1);
            }
        }
    }
}

/// Reads `R5C3`, `R[-1]C`, `R5` or `C[2]`, or two of them with a colon between.
pub fn parse_r1c1(text: &str, origin: Cell) -> Option<Range> {
    let (from, to) = text.split_once(':').unwrap_or((text, text));
    Some(r1c1_part(from, origin)?.hull(r1c1_part(to, origin)?))
}

fn r1c1_part(text: &str, origin: Cell) -> Option<Range> {
    let mut scanner = Scanner::new(text);
    let mut lines = |letter: char, own: u32, count: u32| {
        if !scanner.eat(letter) && !scanner.eat(letter.to_ascii_lowercase()) {
            return Some((0, count - 1));
        }
        let line = if scanner.eat('[') {
            let distance: i32 = scanner.take_while(|letter| letter != ']').parse().ok()?;
            let is_whole = scanner.eat(']') && distance.unsigned_abs() < count;
            is_whole.then(|| own.wrapping_add_signed(distance) % count)?
        } else {
            match scanner.take_while(|letter| letter.is_ascii_digit()) {
                "" => own,
                digits => digits.parse::<u32>().ok()?.checked_sub(1).filter(|&at| at < count)?,
            }
        };
        Some((line, line))
    };
    let (rows, columns) = (lines('R', origin.row, ROWS)?, lines('C', origin.column, COLUMNS)?);
    let range = Range::between(Cell::new(rows.0, columns.0), Cell::new(rows.1, columns.1));
    (!text.is_empty() && scanner.rest.is_empty()).then_some(range)
}

/// Whether a sheet's name may stand before `!` without quotes.
pub fn is_plain_sheet_name(name: &str) -> bool {
    name.starts_with(|first: char| first.is_alphabetic() || first == '_')
        && name.chars().all(|letter| letter.is_alphanumeric() || matches!(letter, '_' | '.'))
        && Cell::parse(name).is_none()
        && parse_r1c1(name, Cell::default()).is_none()
}
