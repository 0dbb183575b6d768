//! A table of text, from a spreadsheet, a CSV file or a plain list.

use unicode_normalization::UnicodeNormalization;

use super::{InputFile, delimited, spreadsheet};
use crate::base::error::{Error, Result};

/// Holds no empty row and no empty column.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Table {
    /// The sheet's name, in a workbook.
    pub sheet: Option<String>,
    pub rows: Vec<Row>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Row {
    /// The row or line in the file, from 1.
    pub number: usize,
    /// With single spaces inside and none around. The last one is never empty.
    pub cells: Vec<String>,
}

impl Table {
    /// A table for each visible sheet that holds anything; text is one table. Never empty.
    pub fn all_in(file: &InputFile) -> Result<Vec<Self>> {
        let mut tables = if spreadsheet::is_spreadsheet(&file.bytes) {
            let sheets = spreadsheet::sheets(&file.bytes)?.into_iter();
            sheets.map(|(name, rows)| Self::new(Some(name), rows)).collect()
        } else {
            vec![Self::new(None, delimited::rows(&file.decoded()?)?)]
        };
        tables.retain(|table| !table.rows.is_empty());
        if tables.is_empty() {
            return Err(Error::new(msg!("table-empty")).hint(msg!("table-empty-hint")));
        }
        Ok(tables)
    }

    fn new(sheet: Option<String>, rows: Vec<Row>) -> Self {
        let mut table = Self { sheet, rows };
        table.drop_blanks();
        table
    }

    pub fn width(&self) -> usize {
        self.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)
    }

    /// For a table with no header: drops the leading rows of one cell, if most rows have more.
    pub fn drop_titles(&mut self) {
        let is_wide = |row: &Row| row.filled().count() > 1;
        let titles = self.rows.iter().take_while(|row| !is_wide(row)).count();
        if titles * 2 <= self.rows.len() {
            self.rows.drain(..titles);
            self.drop_blanks();
        }
    }

    /// For a table with no header: drops a first column that counts the rows, or the `1.` before
    /// each row's text.
    pub fn drop_numbering(&mut self) {
        let split: Option<Vec<_>> =
            self.rows.iter().map(|row| leading_number(row.cell(0))).collect();
        let (numbers, rests): (Vec<_>, Vec<_>) = split.into_iter().flatten().unzip();
        // A list may skip a number, or start again for the next class.
        let counts_rows = numbers.first().is_some_and(|&first| first <= 1)
            && numbers.windows(2).all(|pair| pair[1] > pair[0] || (pair[1] == 1 && pair[0] > 1))
            && numbers.iter().all(|&number| number <= 2 * numbers.len());
        if counts_rows && (self.width() > 1 || rests.iter().all(|rest| !rest.is_empty())) {
            let rests: Vec<_> = rests.into_iter().map(str::to_owned).collect();
            for (first, rest) in
                self.rows.iter_mut().filter_map(|row| row.cells.first_mut()).zip(rests)
            {
                *first = rest;
            }
            self.drop_blanks();
        }
    }

    fn drop_blanks(&mut self) {
        self.rows.retain(|row| row.filled().next().is_some());
        let is_used: Vec<bool> = (0..self.width())
            .map(|column| self.rows.iter().any(|row| !row.cell(column).is_empty()))
            .collect();
        for row in &mut self.rows {
            let mut is_used = is_used.iter();
            row.cells.retain(|_| is_used.next() == Some(&true));
        }
    }
}

impl Row {
    pub fn new(number: usize, cells: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let mut cells: Vec<_> = cells.into_iter().map(|cell| tidy(cell.as_ref())).collect();
        while cells.pop_if(|cell| cell.is_empty()).is_some() {}
        Self { number, cells }
    }

    /// Empty beyond the end of the row.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    /// Names this row in an error.
    pub fn place(&self, error: Error) -> Error {
        error.at(msg!("place-row", number = self.number))
    }
}

fn tidy(cell: &str) -> String {
    let is_invisible = |letter: &char| {
        matches!(letter, '\u{AD}' | '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{2060}' | '\u{FEFF}')
    };
    let visible: String = cell.nfc().filter(|letter| !is_invisible(letter)).collect();
    let words = visible.split(|letter: char| letter.is_whitespace() || letter.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// Splits `12`, `12.`, `12) Text` or `12 Text` into the number and the text.
fn leading_number(cell: &str) -> Option<(usize, &str)> {
    let rest = cell.trim_start_matches(|digit: char| digit.is_ascii_digit());
    let number = cell.strip_suffix(rest)?.parse().ok()?;
    match rest {
        "" | ".0" | ",0" => Some((number, "")),
        _ => Some((number, rest.strip_prefix(['.', ')', ' '])?.trim_start())),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bare(text: &str) -> Vec<Vec<String>> {
        let mut table = Table::all_in(&InputFile::new("a.csv", text)).unwrap().remove(0);
        table.drop_titles();
        table.drop_numbering();
        table.rows.into_iter().map(|row| row.cells).collect()
    }

    #[test]
    fn titles_numbering_and_blanks_go() {
        let wanted = [["Ann Lee", "7"], ["Bob", "5"]];
        assert_eq!(bare("Cup;;\n;;;\n;1.; Ann  Lee ;7;\n\n;2.;Bob;5"), wanted);
        assert_eq!(bare("1) Ann Lee\t7\n2) Bob\t5"), wanted);
    }

    #[test]
    fn numbers_that_are_data_stay() {
        assert_eq!(bare("1500,Ann\n1600,Bob"), [["1500", "Ann"], ["1600", "Bob"]]);
        assert_eq!(bare("1,Ann\n1,Bob"), [["1", "Ann"], ["1", "Bob"]]);
    }

    #[test]
    fn cells_are_read_as_they_are_shown_in_every_format() {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/inputs/readers");
        for extension in ["xlsx", "ods", "xls"] {
            let path = format!("{folder}/questions-formatted.{extension}");
            let file = InputFile::read(path.as_ref(), None).unwrap();
            let rows = Table::all_in(&file).unwrap().remove(0).rows;
            let shown =
                [(1, 2), (2, 1), (3, 1), (4, 2), (6, 1)].map(|(row, it)| rows[row].cell(it));
            assert_eq!(shown, ["25%", "24.08.1991", "1/3", "0011", "41"], "{extension}");
            assert!(extension == "xls" || rows[5].cell(1) == "2¹⁰", "{:?}", rows[5]);
        }
    }

    #[test]
    fn an_ods_that_was_zipped_again_gives_the_same_cells() {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/inputs/readers");
        let saved = std::fs::read(format!("{folder}/questions-formatted.ods")).unwrap();
        let mut old = zip::ZipArchive::new(std::io::Cursor::new(&saved)).unwrap();
        let mut new = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
        for index in (0..old.len()).rev() {
            new.raw_copy_file(old.by_index(index).unwrap()).unwrap();
        }
        let read = |bytes: Vec<u8>| Table::all_in(&InputFile::new("a.ods", bytes)).unwrap();
        assert_eq!(read(new.finish().unwrap().into_inner()), read(saved.clone()));
    }

    #[test]
    fn a_binary_workbook_gives_its_cells() {
        // [MS-XLSB]: a record is its type in groups of seven bits, its length and its body.
        let record = |kind: &[u8], body: &[&[u8]]| {
            [kind, &[body.concat().len() as u8], &body.concat()].concat()
        };
        let text = |text: &str| -> Vec<u8> {
            let length = (text.chars().count() as u32).to_le_bytes();
            length.into_iter().chain(text.encode_utf16().flat_map(u16::to_le_bytes)).collect()
        };
        let listed = record(&[0x9C, 1], &[&[0; 8], &text("rId1"), &text("9-А")]);
        let sheet = [
            record(&[0x94, 1], &[&[0; 16]]),
            record(&[0x91, 1], &[]),
            record(&[0], &[&[0; 17]]),
            record(&[6], &[&[0; 8], &text("Зоря")]),
            record(&[5], &[&[1, 0, 0, 0, 0, 0, 0, 0], &2.5_f64.to_le_bytes()]),
            record(&[0x92, 1], &[]),
        ];
        let mut package = crate::ooxml::Package::default();
        let book = [listed, record(&[0x90, 1], &[]), record(&[0x84, 1], &[])];
        package.add_part("xl/workbook.bin", "binary", book.concat()).unwrap();
        package.put("xl/worksheets/sheet1.bin", sheet.concat());
        package.relate("xl/workbook.bin", "/worksheet", "xl/worksheets/sheet1.bin").unwrap();
        let tables = Table::all_in(&InputFile::new("a.xlsb", package.to_bytes().unwrap())).unwrap();
        assert_eq!(tables[0].rows, [Row::new(1, ["Зоря", "2.5"])]);
    }

    #[test]
    fn a_workbook_gives_its_visible_sheets_whatever_their_extent() {
        let mut workbook = rust_xlsxwriter::Workbook::new();
        workbook.add_worksheet();
        let sheet = workbook.add_worksheet();
        sheet.write(2, 1, "Ann").unwrap().write(2, 3, 0.1 + 0.2).unwrap();
        sheet.write(1_000_000, 16_000, "stray").unwrap();
        workbook.add_worksheet().set_hidden(true).write(0, 0, "hidden").unwrap();
        let tables =
            Table::all_in(&InputFile::new("a.xlsx", workbook.save_to_buffer().unwrap())).unwrap();
        let rows = vec![Row::new(3, ["Ann", "0.3"])];
        assert_eq!(tables, [Table { sheet: Some("Sheet2".into()), rows }]);
    }
}
