//! Tables, and structured references such as `Prices[[#This Row],[Cost]]`.

use super::scanner::{Parsed, Scanner};
use crate::base::address::{Cell, Range};
use crate::formula::CellError;
use crate::formula::compare::equal_text;
use crate::formula::operand::Area;

#[derive(Clone, Debug)]
pub struct Table {
    pub name: String,
    pub sheet: usize,
    /// With the header and totals rows.
    pub range: Range,
    pub header_rows: u32,
    pub totals_rows: u32,
    pub columns: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TableReference {
    pub text: Box<str>,
    /// `None` if the table, the column or the rows are not there.
    area: Option<Area>,
    is_this_row: bool,
}

impl TableReference {
    /// Reads the brackets, if any, after a table's name. The name began at `start`.
    pub(super) fn scan(
        scanner: &mut Scanner,
        start: Scanner,
        table: Option<&Table>,
    ) -> Parsed<Self> {
        let selection = Selection::scan(scanner)?;
        let area = table.and_then(|table| selection.area(table));
        Ok(Self { text: scanner.since(start).into(), area, is_this_row: selection.this_row })
    }

    /// The cells meant by a formula in this row.
    pub fn area(&self, row: u32) -> Result<Area, CellError> {
        let area = self.area.ok_or(CellError::Ref)?;
        if !self.is_this_row {
            return Ok(area);
        }
        let line = Range::sized(Cell::new(row, area.range.first.column), 1, area.range.width());
        Ok(Area { range: line.intersection(area.range).ok_or(CellError::Value)?, ..area })
    }
}

#[derive(Default)]
struct Selection {
    headers: bool,
    data: bool,
    totals: bool,
    this_row: bool,
    columns: Vec<String>,
}

impl Selection {
    fn scan(scanner: &mut Scanner) -> Parsed<Self> {
        let mut selection = Self::default();
        if !scanner.eat('[') {
            return Ok(selection);
        }
        selection.this_row = scanner.eat('@');
        if !scanner.rest.trim_start().starts_with('[') {
            selection.scan_item(scanner)?;
            return Ok(selection);
        }
        loop {
            scanner.expect('[')?;
            selection.scan_item(scanner)?;
            if !scanner.accept(',') && !scanner.accept(':') {
                return scanner.expect(']').map(|()| selection);
            }
        }
    }

    /// Reads a column's name or a `#` keyword, and the bracket that closes it.
    fn scan_item(&mut self, scanner: &mut Scanner) -> Parsed<()> {
        let is_keyword = scanner.eat('#');
        let mut item = String::new();
        loop {
            item.push_str(scanner.take_while(|letter| !matches!(letter, ']' | '\'')));
            let escaped = if scanner.eat('\'') { scanner.peek() } else { None };
            let Some(letter) = escaped else { break };
            item.push_str(scanner.take(letter.len_utf8()));
        }
        scanner.expect(']')?;
        if !is_keyword {
            self.columns.extend((!item.is_empty()).then_some(item));
            return Ok(());
        }
        match item.trim().to_ascii_lowercase().as_str() {
            "all" => (self.headers, self.data, self.totals) = (true, true, true),
            "headers" => self.headers = true,
            "data" => self.data = true,
            "totals" => self.totals = true,
            "this row" => self.this_row = true,
            _ => return Err(scanner.fault(msg!("syntax-table-part"))),
        }
        Ok(())
    }

    fn area(&self, table: &Table) -> Option<Area> {
        let Range { first, last } = table.range;
        let data_start = first.row.saturating_add(table.header_rows);
        let data_end = (last.row + 1).saturating_sub(table.totals_rows);
        let data = self.data || !(self.headers || self.totals);
        let parts = [
            (self.headers, first.row..data_start),
            (data, data_start..data_end),
            (self.totals, data_end..last.row + 1),
        ];
        let mut wanted = parts.iter().filter(|(wanted, rows)| *wanted && !rows.is_empty());
        let top = wanted.next()?;
        let (top, bottom) = (top.1.start, wanted.next_back().unwrap_or(top).1.end - 1);

        let column = |name: Option<&String>, whole: u32| {
            let Some(name) = name else { return Some(whole) };
            let find = |name: &str| table.columns.iter().position(|it| equal_text(it, name));
            Some(first.column + find(name).or_else(|| find(name.trim()))? as u32)
        };
        let left = column(self.columns.first(), first.column)?;
        let right = column(self.columns.last(), last.column)?;
        let range = Range::between(Cell::new(top, left), Cell::new(bottom, right));
        Some(Area { sheet: table.sheet, range: range.intersection(table.range)? })
    }
}
