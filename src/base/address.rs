//! Cells and ranges of a sheet, and their A1 spelling.

use std::fmt;

pub const ROWS: u32 = 1_048_576;
pub const COLUMNS: u32 = 16_384;

/// A cell, counted from zero. Cells sort in reading order.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    pub row: u32,
    pub column: u32,
}

impl Cell {
    pub const fn new(row: u32, column: u32) -> Self {
        Self { row, column }
    }

    /// Reads `C5` or `$c$5`.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.strip_prefix('$').unwrap_or(text);
        let (letters, digits) = text.split_at(text.find(|c: char| !c.is_ascii_alphabetic())?);
        Some(Self::new(parse_row(digits)?, parse_column(letters)?))
    }

    /// The cell so many rows down and columns to the right.
    pub const fn plus(self, rows: u32, columns: u32) -> Self {
        Self::new(self.row + rows, self.column + columns)
    }

    /// A step in any direction, or `None` past the edge of the sheet.
    pub fn shifted(self, rows: i64, columns: i64) -> Option<Self> {
        let row = u32::try_from(i64::from(self.row).checked_add(rows)?).ok()?;
        let column = u32::try_from(i64::from(self.column).checked_add(columns)?).ok()?;
        (row < ROWS && column < COLUMNS).then_some(Self::new(row, column))
    }

    /// `$C$5`
    pub fn absolute(self) -> String {
        format!("${}${}", column_letters(self.column), self.row + 1)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.column {
            0..26 => fmt::Write::write_char(out, char::from(b'A' + self.column as u8))?,
            _ => out.write_str(&column_letters(self.column))?,
        }
        write!(out, "{}", self.row + 1)
    }
}

impl serde::Serialize for Cell {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// A rectangle of cells, both corners included.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Range {
    pub first: Cell,
    pub last: Cell,
}

impl Range {
    pub const WHOLE_SHEET: Range = Range::sized(Cell::new(0, 0), ROWS, COLUMNS);

    /// The rectangle with these opposite corners, in any order.
    pub fn between(one: Cell, other: Cell) -> Self {
        Self {
            first: Cell::new(one.row.min(other.row), one.column.min(other.column)),
            last: Cell::new(one.row.max(other.row), one.column.max(other.column)),
        }
    }

    /// Both sizes are at least 1.
    pub const fn sized(first: Cell, height: u32, width: u32) -> Self {
        Self { first, last: first.plus(height - 1, width - 1) }
    }

    /// Reads `C5`, `$C$5:K13`, `C:K` or `5:13`.
    pub fn parse(text: &str) -> Option<Self> {
        let Some((from, to)) = text.split_once(':') else {
            return Cell::parse(text).map(Self::from);
        };
        let cells = || Cell::parse(from).zip(Cell::parse(to));
        let columns =
            || Some((Cell::new(0, parse_column(from)?), Cell::new(ROWS - 1, parse_column(to)?)));
        let rows =
            || Some((Cell::new(parse_row(from)?, 0), Cell::new(parse_row(to)?, COLUMNS - 1)));
        cells().or_else(columns).or_else(rows).map(|(one, other)| Self::between(one, other))
    }

    pub const fn height(self) -> u32 {
        self.last.row - self.first.row + 1
    }

    pub const fn width(self) -> u32 {
        self.last.column - self.first.column + 1
    }

    pub fn cell_count(self) -> u64 {
        u64::from(self.height()) * u64::from(self.width())
    }

    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        (self.first.row..=self.last.row).contains(&cell.row)
            && (self.first.column..=self.last.column).contains(&cell.column)
    }

    #[inline]
    pub fn meets(self, other: Self) -> bool {
        self.first.column <= other.last.column
            && other.first.column <= self.last.column
            && self.first.row <= other.last.row
            && other.first.row <= self.last.row
    }

    pub fn intersection(self, other: Self) -> Option<Self> {
        let first = Cell::new(
            self.first.row.max(other.first.row),
            self.first.column.max(other.first.column),
        );
        let last =
            Cell::new(self.last.row.min(other.last.row), self.last.column.min(other.last.column));
        (first.row <= last.row && first.column <= last.column).then_some(Self { first, last })
    }

    /// The smallest range that holds both.
    pub fn hull(self, other: Self) -> Self {
        Self {
            first: Self::between(self.first, other.first).first,
            last: Self::between(self.last, other.last).last,
        }
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> Cells {
        Cells { range: self, next: self.first }
    }

    /// `$C$5:$K$13`
    pub fn absolute(self) -> String {
        if self.first == self.last {
            return self.first.absolute();
        }
        format!("{}:{}", self.first.absolute(), self.last.absolute())
    }
}

#[derive(Debug, Clone)]
pub struct Cells {
    range: Range,
    next: Cell,
}

impl Iterator for Cells {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        let (cell, Range { first, last }) = (self.next, self.range);
        if cell.row > last.row || cell.column > last.column {
            return None;
        }
        self.next = match cell.column < last.column {
            true => Cell::new(cell.row, cell.column + 1),
            false => Cell::new(cell.row + 1, first.column),
        };
        Some(cell)
    }
}

impl From<Cell> for Range {
    fn from(cell: Cell) -> Self {
        Self { first: cell, last: cell }
    }
}

impl fmt::Display for Range {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.first == self.last {
            return self.first.fmt(out);
        }
        write!(out, "{}:{}", self.first, self.last)
    }
}

/// A cell of a workbook. Sheets are counted from zero, in the order of their tabs.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    pub sheet: usize,
    pub cell: Cell,
}

impl Place {
    /// Counts all cells sheet by sheet, and down each column in turn. There is room for a place
    /// that lies beyond its sheet's edge.
    #[inline]
    pub fn number_by_columns(self) -> u64 {
        (self.sheet as u64) << 44 | u64::from(self.cell.column) << 24 | u64::from(self.cell.row)
    }

    pub const fn new(sheet: usize, cell: Cell) -> Self {
        Self { sheet, cell }
    }
}

pub fn column_letters(column: u32) -> String {
    let last = char::from(b'A' + (column % 26) as u8);
    match column / 26 {
        0 => last.to_string(),
        rest => format!("{}{last}", column_letters(rest - 1)),
    }
}

/// Reads `C` or `$c` as 2.
pub fn parse_column(text: &str) -> Option<u32> {
    let letters = text.strip_prefix('$').unwrap_or(text).as_bytes();
    if !(1..=3).contains(&letters.len()) || !letters.iter().all(u8::is_ascii_alphabetic) {
        return None;
    }
    let value = |letter: &u8| u32::from(letter.to_ascii_uppercase() - b'A') + 1;
    let number = letters.iter().fold(0, |number, letter| number * 26 + value(letter));
    (number <= COLUMNS).then(|| number - 1)
}

/// Reads `5` or `$5` as 4.
pub fn parse_row(text: &str) -> Option<u32> {
    let digits = text.strip_prefix('$').unwrap_or(text);
    let number: u32 = digits.parse().ok().filter(|_| !digits.starts_with('+'))?;
    (1..=ROWS).contains(&number).then(|| number - 1)
}

/// A sheet's name as it stands before `!`. Quotes are always allowed, so they are always written.
pub fn quoted_sheet(name: &str) -> String {
    format!("'{}'", name.replace('\'', "''"))
}

/// Splits `'Група A'!D7` into the sheet's name, if there is one, and the rest.
pub fn split_sheet(reference: &str) -> (Option<String>, &str) {
    let Some((sheet, rest)) = reference.rsplit_once('!') else { return (None, reference) };
    let unquoted = sheet.strip_prefix('\'').and_then(|name| name.strip_suffix('\''));
    (Some(unquoted.map_or_else(|| sheet.to_owned(), |name| name.replace("''", "'"))), rest)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_are_read_and_written_up_to_the_edge() {
        for text in ["A1", "Z9", "AA10", "XFD1048576"] {
            assert_eq!(Cell::parse(text).unwrap().to_string(), text);
        }
        assert_eq!(Cell::parse("$c$5"), Some(Cell::new(4, 2)));
        for text in ["", "A", "1", "A0", "XFE1", "A1048577", "A+1", "С5", "A1B"] {
            assert_eq!(Cell::parse(text), None, "{text}");
        }
    }

    #[test]
    fn ranges_take_any_corners_and_whole_lines() {
        assert_eq!(Range::parse("K5:$C$13").unwrap().absolute(), "$C$5:$K$13");
        assert_eq!(Range::parse("B:C").unwrap().to_string(), "B1:C1048576");
        assert_eq!(Range::parse("2:3").unwrap().to_string(), "A2:XFD3");
    }

    #[test]
    fn a_sheet_name_survives_quoting() {
        let reference = format!("{}!D7", quoted_sheet("П'ятий! клас"));
        assert_eq!(split_sheet(&reference), (Some("П'ятий! клас".to_owned()), "D7"));
    }
}
