//! The cells of a sheet and the shared strings. They can be many, so they are streamed.

use std::borrow::Cow;
use std::io::BufRead;
use std::sync::Arc;

use chrono::{NaiveDate, NaiveDateTime, NaiveTime};
use quick_xml::events::{BytesStart, Event};

use super::Sheet;
use super::rich_errors::RichErrors;
use crate::base::address::{self, COLUMNS, Cell, ROWS, Range};
use crate::base::error::Result;
use crate::base::i18n::Message;
use crate::ooxml::xml::{damaged, is_true};

/// The most cells in one workbook, those with nothing but a style included.
pub const MAX_CELLS: usize = 2_000_000;

#[derive(Debug, Clone, PartialEq)]
pub enum Stored {
    Number(f64),
    Text(Arc<str>),
    Bool(bool),
    Error(Arc<str>),
}

/// With no number format.
impl std::fmt::Display for Stored {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Number(number) => number.fmt(out),
            Self::Text(text) | Self::Error(text) => text.fmt(out),
            Self::Bool(flag) => flag.fmt(out),
        }
    }
}

#[derive(Debug)]
pub struct StoredCell {
    pub cell: Cell,
    pub style: u32,
    pub value: Option<Stored>,
    pub formula: Option<Box<StoredFormula>>,
}

#[derive(Debug)]
pub struct StoredFormula {
    /// Empty in all but the first cell of a shared formula.
    pub text: String,
    pub kind: FormulaKind,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum FormulaKind {
    Plain,
    Shared(u32),
    Array { range: Range, is_dynamic: bool },
}

/// A row or a column.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Line {
    /// Hidden, or too thin to show anything.
    pub is_hidden: bool,
    pub style: Option<u32>,
    /// How deep in groups it is.
    pub outline: u8,
    /// A height in points or a width in characters, where somebody chose one.
    pub size: Option<f64>,
}

pub struct Reader {
    strings: Vec<Arc<str>>,
    rich_errors: RichErrors,
    date1904: bool,
    cell_count: usize,
}

type Events<'a> = quick_xml::Reader<&'a [u8]>;
/// The error is the cause, which the caller puts with the part's name.
type Parsed<T> = std::result::Result<T, Message>;

impl Reader {
    pub fn new(strings: Vec<Arc<str>>, rich_errors: RichErrors, date1904: bool) -> Self {
        Self { strings, rich_errors, date1904, cell_count: 0 }
    }

    pub fn read(&mut self, text: &str, sheet: &mut Sheet) -> Result<()> {
        self.read_sheet(text, sheet).map_err(|cause| damaged(&sheet.part, cause))?;
        self.cell_count += sheet.cells.len();
        if self.cell_count > MAX_CELLS {
            return Err(msg!("workbook-too-many-cells", limit = MAX_CELLS).into());
        }
        Ok(())
    }

    fn read_sheet(&self, text: &str, sheet: &mut Sheet) -> Parsed<()> {
        let mut events = Events::from_str(text);
        let mut cut = 0..0;
        loop {
            let start = events.buffer_position() as usize;
            match next(&mut events)? {
                Event::Start(tag) if name(&tag) == "sheetData" => {
                    self.read_rows(&mut events, sheet)?;
                    cut = start..events.buffer_position() as usize;
                    break;
                }
                Event::Eof => break,
                _ => {}
            }
        }
        sheet.frame = [text.get(..cut.start), text.get(cut.end..)].into_iter().flatten().collect();
        Ok(())
    }

    fn read_rows(&self, events: &mut Events<'_>, sheet: &mut Sheet) -> Parsed<()> {
        // Both `r` attributes are optional: a row or a cell then follows the one before.
        let (mut next_row, mut at) = (0, Cell::default());
        while self.cell_count + sheet.cells.len() <= MAX_CELLS {
            let (tag, has_content) = match next(events)? {
                Event::Start(tag) => (tag, true),
                Event::Empty(tag) => (tag, false),
                Event::End(tag) if tag.local_name().as_ref() == "sheetData" => break,
                Event::Eof => return Err(msg!("part-cut-short")),
                _ => continue,
            };
            match name(&tag) {
                "row" => {
                    let (number, line) = row(&tag);
                    at = Cell::new(number.unwrap_or(next_row), 0);
                    next_row = at.row + 1;
                    if line != Line::default() {
                        sheet.rows.insert(at.row, line);
                    }
                }
                "c" => {
                    let cell = self.read_cell(&tag, has_content.then_some(&mut *events), at)?;
                    at = cell.cell.plus(0, 1);
                    sheet.cells.push(cell);
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn read_cell(
        &self,
        tag: &BytesStart<'_>,
        content: Option<&mut Events<'_>>,
        at: Cell,
    ) -> Parsed<StoredCell> {
        let mut cell = StoredCell { cell: at, style: 0, value: None, formula: None };
        let (mut kind, mut is_dynamic) = (Cow::Borrowed("n"), false);
        let mut rich_error = None;
        for (key, value) in attributes(tag) {
            match key {
                "r" => {
                    cell.cell =
                        Cell::parse(&value).ok_or_else(|| msg!("part-bad-cell", value = &*value))?
                }
                "s" => cell.style = value.parse().unwrap_or(0),
                "t" => kind = value,
                "cm" => is_dynamic = true,
                "vm" => rich_error = self.rich_error(&value),
                _ => {}
            }
        }
        if cell.cell.row >= ROWS || cell.cell.column >= COLUMNS {
            return Err(msg!("part-cell-outside"));
        }
        let Some(events) = content else { return Ok(cell) };
        let place = cell.cell;
        let value = |text: &str| {
            let value = self.value(&kind, rich_error.unwrap_or(text));
            value.map_err(|cause| msg!("error-at", place = place, cause = cause))
        };
        if let Some(digits) = bare_number(events) {
            cell.value = value(digits)?;
        }
        loop {
            match next(events)? {
                Event::Start(tag) if name(&tag) == "v" => {
                    cell.value = value(&text_within(events)?)?
                }
                Event::Empty(tag) if name(&tag) == "v" => cell.value = self.value(&kind, "")?,
                Event::Start(tag) if name(&tag) == "is" => {
                    cell.value = Some(Stored::Text(rich_text(events)?))
                }
                Event::Start(tag) if name(&tag) == "f" => {
                    cell.formula =
                        formula(&tag, text_within(events)?.into_owned(), cell.cell, is_dynamic);
                }
                Event::Empty(tag) if name(&tag) == "f" => {
                    cell.formula = formula(&tag, String::new(), cell.cell, is_dynamic);
                }
                Event::Start(_) => drop(text_within(events)?),
                Event::End(_) | Event::Eof => return Ok(cell),
                _ => {}
            }
        }
    }

    fn rich_error(&self, number: &str) -> Option<&str> {
        self.rich_errors.get(number.parse::<usize>().ok()?.checked_sub(1)?)?.as_deref()
    }

    fn value(&self, kind: &str, text: &str) -> Parsed<Option<Stored>> {
        let trimmed = text.trim();
        Ok(Some(match kind {
            "str" | "inlineStr" => Stored::Text(unescape(text).into()),
            _ if trimmed.is_empty() => return Ok(None),
            "s" => {
                let shared = trimmed.parse().ok().and_then(|index: usize| self.strings.get(index));
                Stored::Text(shared.ok_or_else(|| msg!("part-no-string", index = trimmed))?.clone())
            }
            "b" => Stored::Bool(is_true(&trimmed.to_lowercase())),
            "e" => Stored::Error(trimmed.into()),
            _ => {
                let number = if kind == "d" { self.serial(trimmed) } else { trimmed.parse().ok() };
                number
                    .filter(|number: &f64| number.is_finite())
                    .map_or_else(|| Stored::Text(text.into()), Stored::Number)
            }
        }))
    }

    /// Strict files store dates and times as ISO 8601 text.
    fn serial(&self, iso: &str) -> Option<f64> {
        let iso = iso.trim_end_matches('Z').trim_start_matches('T');
        let fraction =
            |time: NaiveTime| (time - NaiveTime::MIN).num_milliseconds() as f64 / 86_400_000.0;
        if let Ok(time) = iso.parse::<NaiveTime>() {
            return Some(fraction(time));
        }
        let moment = iso
            .parse::<NaiveDateTime>()
            .or_else(|_| iso.parse::<NaiveDate>().map(Into::into))
            .ok()?;
        let days = (moment.date() - NaiveDate::from_ymd_opt(1899, 12, 30)?).num_days();
        let days = match days {
            _ if self.date1904 => days - 1462,
            // Excel counts a 29 February 1900.
            1..=60 => days - 1,
            _ => days,
        };
        Some(days as f64 + fraction(moment.time()))
    }
}

pub fn shared_strings(part: &str, text: &str) -> Result<Vec<Arc<str>>> {
    let mut events = Events::from_str(text);
    let mut strings = Vec::new();
    while strings.len() <= MAX_CELLS {
        match next(&mut events).map_err(|cause| damaged(part, cause))? {
            Event::Start(tag) if name(&tag) == "si" => {
                strings.push(rich_text(&mut events).map_err(|cause| damaged(part, cause))?);
            }
            Event::Empty(tag) if name(&tag) == "si" => strings.push("".into()),
            Event::Eof => return Ok(strings),
            _ => {}
        }
    }
    Err(msg!("workbook-too-many-cells", limit = MAX_CELLS).into())
}

/// Undoes `_x000D_`, the way that workbooks spell characters which XML lacks.
pub fn unescape(text: &str) -> Cow<'_, str> {
    if !text.contains("_x") {
        return text.into();
    }
    let mut units = Vec::new();
    let mut rest = text;
    while let Some(letter) = rest.chars().next() {
        let hex = rest.strip_prefix("_x").and_then(|after| after.get(..5)?.strip_suffix('_'));
        match hex.and_then(|hex| u16::from_str_radix(hex, 16).ok()) {
            Some(unit) => {
                units.push(unit);
                rest = &rest[7..];
            }
            None => {
                units.extend_from_slice(letter.encode_utf16(&mut [0; 2]));
                rest = &rest[letter.len_utf8()..];
            }
        }
    }
    String::from_utf16_lossy(&units).into()
}

fn row(tag: &BytesStart<'_>) -> (Option<u32>, Line) {
    const THINNEST_POINTS: f64 = 3.0;
    let (mut number, mut line, mut has_style, mut has_size) = (None, Line::default(), false, false);
    for (key, value) in attributes(tag) {
        match key {
            "r" => number = address::parse_row(&value),
            "hidden" => line.is_hidden |= is_true(&value),
            "ht" => {
                line.size = value.parse().ok();
                line.is_hidden |= line.size.is_some_and(|height| height < THINNEST_POINTS);
            }
            "s" => line.style = value.parse().ok(),
            "customHeight" => has_size = is_true(&value),
            "outlineLevel" => line.outline = value.parse().unwrap_or(0),
            "customFormat" => has_style = is_true(&value),
            _ => {}
        }
    }
    (
        number,
        Line {
            style: line.style.filter(|_| has_style),
            size: line.size.filter(|_| has_size),
            ..line
        },
    )
}

fn formula(
    tag: &BytesStart<'_>,
    text: String,
    cell: Cell,
    is_dynamic: bool,
) -> Option<Box<StoredFormula>> {
    let attribute =
        |wanted: &str| attributes(tag).find(|(key, _)| *key == wanted).map(|(_, value)| value);
    let range = || attribute("ref").and_then(|range| Range::parse(&range)).unwrap_or(cell.into());
    let kind = match attribute("t").as_deref() {
        Some("shared") => {
            FormulaKind::Shared(attribute("si").and_then(|id| id.parse().ok()).unwrap_or(0))
        }
        Some("dataTable") => {
            let kind = FormulaKind::Array { range: range(), is_dynamic: false };
            return Some(Box::new(StoredFormula { text: data_table(attribute), kind }));
        }
        _ if text.is_empty() => return None,
        Some("array") => FormulaKind::Array { range: range(), is_dynamic },
        _ => FormulaKind::Plain,
    };
    let text = if text.contains("_x0") { unescape(&text).into_owned() } else { text };
    Some(Box::new(StoredFormula { text, kind }))
}

/// A data table as Excel's formula bar spells it: `TABLE(row input,column input)`.
fn data_table<'a>(attribute: impl Fn(&str) -> Option<Cow<'a, str>>) -> String {
    let flag = |name| attribute(name).is_some_and(|value| is_true(&value));
    let input =
        |cell, deleted| attribute(cell).filter(|_| !flag(deleted)).unwrap_or("#REF!".into());
    match (flag("dt2D"), flag("dtr")) {
        (true, _) => format!("TABLE({},{})", input("r1", "del1"), input("r2", "del2")),
        (false, true) => format!("TABLE({},)", input("r1", "del1")),
        (false, false) => format!("TABLE(,{})", input("r1", "del1")),
    }
}

/// The runs of an `si` or `is` element, without their phonetic guides.
fn rich_text(events: &mut Events<'_>) -> Parsed<Arc<str>> {
    let mut text = Cow::Borrowed("");
    let mut depth = 0;
    loop {
        match next(events)? {
            Event::Start(tag) if name(&tag) == "t" => text += text_within(events)?,
            Event::Start(tag) if name(&tag) == "rPh" => drop(text_within(events)?),
            Event::Start(_) => depth += 1,
            Event::End(_) if depth > 0 => depth -= 1,
            Event::End(_) | Event::Eof => return Ok(unescape(&text).into()),
            _ => {}
        }
    }
}

/// Steps over `<v>12.5</v>` straight after a tag. Most cells hold just that, which is three events.
fn bare_number<'a>(events: &mut Events<'a>) -> Option<&'a str> {
    const START: &[u8] = b"<v>";
    const END: &[u8] = b"</v>";
    let rest: &'a [u8] = events.get_ref().strip_prefix(START)?;
    let length = rest.iter().position(|byte| !matches!(byte, b'0'..=b'9' | b'.' | b'-'))?;
    let digits =
        str::from_utf8(&rest[..length]).ok().filter(|_| rest[length..].starts_with(END))?;
    events.stream().consume(START.len() + length + END.len());
    Some(digits)
}

/// All the text up to the end of the element that has just begun.
fn text_within<'a>(events: &mut Events<'a>) -> Parsed<Cow<'a, str>> {
    let mut text = Cow::Borrowed("");
    let mut depth = 0;
    loop {
        match next(events)? {
            Event::Text(piece) => text += piece.xml10_content(),
            Event::CData(piece) => text += piece.xml10_content(),
            Event::GeneralRef(entity) => match entity
                .resolve_char_ref()
                .map_err(crate::ooxml::xml::malformed)?
            {
                Some(letter) => text.to_mut().push(letter),
                None => text += quick_xml::escape::resolve_xml_entity(&entity).unwrap_or_default(),
            },
            Event::Start(_) => depth += 1,
            Event::End(_) if depth > 0 => depth -= 1,
            Event::End(_) | Event::Eof => return Ok(text),
            _ => {}
        }
    }
}

fn next<'a>(events: &mut Events<'a>) -> Parsed<Event<'a>> {
    events.read_event().map_err(crate::ooxml::xml::malformed)
}

fn name<'a>(tag: &'a BytesStart<'_>) -> &'a str {
    tag.local_name().into_inner()
}

fn attributes<'a>(tag: &'a BytesStart<'_>) -> impl Iterator<Item = (&'a str, Cow<'a, str>)> {
    let mut attributes = tag.attributes();
    attributes.with_checks(false);
    attributes
        .map_while(|attribute| attribute.ok())
        .map(|attribute| (attribute.key.0, attribute.value))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(rows: &str) -> Result<Sheet> {
        let strings = shared_strings(
            "s",
            "<sst><si><r><t>Зоря </t></r><r><t>&amp; Ко</t></r><rPh><t>no</t></rPh></si></sst>",
        )?;
        let mut sheet = Sheet::default();
        Reader::new(strings, Vec::new(), false).read(
            &format!("<x:w xmlns:x='u'><x:sheetData>{rows}</x:sheetData><x:b/></x:w>"),
            &mut sheet,
        )?;
        Ok(sheet)
    }

    #[test]
    fn every_kind_of_value_is_read_with_or_without_addresses() {
        let sheet = read(
            "<row r='2'><c t='s'><v>0</v></c><c t='b'><v>1</v></c><c r='E2' t='d'><v>2026-12-25T12:00:00</v></c></row>\
             <row><c t='inlineStr'><is><t>a_x000A_b_x005F_x0041_</t></is></c><c t='str'><f>\"\"</f><v/></c><c><f>1</f><v/></c></row>",
        )
        .unwrap();
        let found: Vec<_> =
            sheet.cells.iter().map(|cell| (cell.cell.to_string(), cell.value.clone())).collect();
        let text = |text: &str| Some(Stored::Text(text.into()));
        let wanted = [
            ("A2", text("Зоря & Ко")),
            ("B2", Some(Stored::Bool(true))),
            ("E2", Some(Stored::Number(46381.5))),
            ("A3", text("a\nb_x0041_")),
            ("B3", text("")),
            ("C3", None),
        ];
        assert_eq!(found, wanted.map(|(cell, value)| (cell.to_owned(), value)));
        assert_eq!(sheet.frame, "<x:w xmlns:x='u'><x:b/></x:w>");
    }

    #[test]
    fn a_number_is_the_same_however_it_is_spelt() {
        let spellings = [
            "<v>-12.5</v>",
            " <v>-12.5</v>",
            "<v>-1.25E1</v>",
            "<v>-1&#50;.5</v>",
            "<v>-12.5</v >",
        ];
        let cells = spellings.map(|value| format!("<c>{value}</c>")).concat();
        let sheet = read(&format!("<row>{cells}<c><v>-12.5</v><f>A1</f></c></row>")).unwrap();
        let values: Vec<_> = sheet.cells.iter().map(|cell| cell.value.clone()).collect();
        assert_eq!(values, vec![Some(Stored::Number(-12.5)); 6]);
        assert_eq!(sheet.cells[5].formula.as_ref().unwrap().text, "A1");
        assert_eq!(sheet.frame, "<x:w xmlns:x='u'><x:b/></x:w>");
    }

    #[test]
    fn a_missing_shared_string_names_its_cell() {
        let error = read("<row><c r='B1' t='s'><v>7</v></c></row>").unwrap_err().to_string();
        assert!(error.contains("B1: there is no shared string 7"), "{error}");
    }
}
