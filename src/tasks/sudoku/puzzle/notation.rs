//! Puzzles as people write them: 81 symbols on a line, or nine rows, among headings and ratings.

use super::Grid;
use crate::base::error::{Error, Result};
use crate::base::i18n::Message;

/// Whether a command-line argument is meant as a puzzle rather than as a file's name.
pub fn is_mostly_cells(text: &str) -> bool {
    let (cells, strangers) = symbols(text);
    cells.len() > 4 * strangers.len()
}

pub fn first_grid(text: &str) -> Result<Grid> {
    let text = text.replace("\r\n", "\n");
    let mut rows = Rows::default();
    for (number, line) in (1..).zip(text.split(['\n', '\r'])) {
        let line = line.split('#').next().unwrap_or_default();
        if rows.digits.len() < 9
            && let Some(grid) = whole_grid(line)
        {
            return Ok(grid);
        }
        let line = line.split(':').next().unwrap_or_default();
        let is_border = line.contains("--") && !line.contains(|c: char| c.is_ascii_digit());
        if is_border {
            continue;
        }
        let has_slashes = line.matches('/').count() > 2 && is_mostly_cells(line);
        let pieces = if has_slashes { line.split('/').collect() } else { vec![line] };
        for (index, piece) in (1..).zip(pieces) {
            let place = if has_slashes {
                msg!("place-row", number = index)
            } else {
                msg!("place-line", number = number)
            };
            if !rows.goes_on_with(piece, place)? {
                return rows.grid();
            }
        }
    }
    rows.grid()
}

#[derive(Default)]
struct Rows {
    digits: Vec<u8>,
    /// A line before the rows that is either a count or a date, or a mistyped first row.
    doubt: Option<Error>,
}

impl Rows {
    /// Takes in a line. `false` once a whole grid has been followed by something else.
    fn goes_on_with(&mut self, line: &str, place: Message) -> Result<bool> {
        let (cells, strangers) = symbols(line);
        let cells = spreadsheet_row(line).unwrap_or(cells);
        let fault = match strangers.first() {
            None if matches!(cells.len(), 0 | 9) => {
                self.digits.extend(cells);
                return Ok(true);
            }
            _ if self.digits.len() >= 81 => return Ok(false),
            Some(stranger) => msg!("puzzle-symbol", symbol = *stranger),
            None if cells.len() > 40 => msg!("puzzle-cells", count = cells.len()),
            None => msg!("puzzle-row-cells", count = cells.len()),
        };
        let fault = Error::new(fault).at(place).hint(msg!("puzzle-notation-hint"));
        if !self.digits.is_empty() {
            return Err(self.doubt.take().unwrap_or(fault));
        }
        // Passing over a mistyped puzzle would silently give the next one of the set.
        if cells.len() > 40 && is_mostly_cells(line) {
            return Err(fault);
        }
        self.doubt = (cells.len() > 5 && strangers.len() < 3).then_some(fault);
        Ok(true)
    }

    fn grid(self) -> Result<Grid> {
        let count = self.digits.len() / 9;
        match (self.digits.first_chunk(), self.doubt) {
            (Some(&digits), _) if count.is_multiple_of(9) => Ok(Grid(digits)),
            (_, Some(doubt)) => Err(doubt),
            _ if count == 0 => {
                Err(Error::new(msg!("puzzle-missing")).hint(msg!("puzzle-notation-hint")))
            }
            _ => {
                Err(Error::new(msg!("puzzle-rows", count = count))
                    .hint(msg!("puzzle-notation-hint")))
            }
        }
    }
}

/// A word of 81 cells among a solution, a rating or an id, or else a whole line of 81 cells.
fn whole_grid(line: &str) -> Option<Grid> {
    let words = line.split(|c: char| c.is_whitespace() || matches!(c, ':' | ';' | ','));
    words.chain(line.split(':').take(1)).find_map(|text| {
        let (cells, strangers) = symbols(text);
        cells.try_into().ok().filter(|_| strangers.is_empty()).map(Grid)
    })
}

/// Nine fields saved from a spreadsheet, where an empty cell is an empty field.
fn spreadsheet_row(line: &str) -> Option<Vec<u8>> {
    let fields = line.split([',', ';', '\t']).map(|field| match symbols(field).0[..] {
        [] => Some(0),
        [digit] => Some(digit),
        _ => None,
    });
    let mut row = fields.collect::<Option<Vec<_>>>()?;
    // A sheet that is wider than the puzzle leaves empty fields after it.
    let is_rest_empty = line.split([',', ';', '\t']).skip(9).all(|it| it.trim().is_empty());
    row.truncate(9);
    (row.len() == 9 && is_rest_empty).then_some(row)
}

/// The cells, and whatever is neither a cell nor decoration.
fn symbols(text: &str) -> (Vec<u8>, Vec<char>) {
    let (mut cells, mut strangers) = (Vec::new(), Vec::new());
    for symbol in text.chars().filter(|symbol| !symbol.is_whitespace()) {
        match symbol {
            '0'..='9' => cells.push(symbol as u8 - b'0'),
            // The second pair is Cyrillic.
            '.' | '*' | '_' | '·' | 'X' | 'x' | 'Х' | 'х' => cells.push(0),
            // Word turns three dots into one character.
            '…' => cells.extend([0; 3]),
            '|' | '-' | '+' | '/' | ',' | ';' | '"' | '\u{FEFF}' | '─'..='╿' => {}
            _ => strangers.push(symbol),
        }
    }
    (cells, strangers)
}
