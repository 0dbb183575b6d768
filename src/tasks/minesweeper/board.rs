//! Where the mines are. Cells are numbered row by row from 0.

use std::fmt;

use crate::base::error::{Error, Result};
use crate::base::i18n::Message;
pub use crate::probing::slides::Size;

pub const MAX_WIDTH: usize = 30;
pub const MAX_HEIGHT: usize = 24;

impl Size {
    /// "row 3, column 7"
    pub fn name(self, cell: usize) -> Message {
        let (row, column) = self.place(cell);
        msg!("minesweeper-cell", row = row + 1, column = column + 1)
    }

    pub fn ensure_fits(self) -> Result<Self> {
        if (1..=MAX_WIDTH).contains(&self.width) && (1..=MAX_HEIGHT).contains(&self.height) {
            return Ok(self);
        }
        Err(Error::new(msg!("mines-size", size = self.to_string())).hint(msg!(
            "mines-size-hint",
            width = MAX_WIDTH,
            height = MAX_HEIGHT
        )))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}x{}", self.width, self.height)
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Board {
    pub size: Size,
    mines: Vec<bool>,
    counts: Vec<u8>,
}

impl Board {
    pub fn new(size: Size, is_mine: impl FnMut(usize) -> bool) -> Self {
        let mines: Vec<bool> = size.cells().map(is_mine).collect();
        let count = |cell| size.neighbours(cell).map(|other| u8::from(mines[other])).sum::<u8>();
        Self { size, counts: size.cells().map(count).collect(), mines }
    }

    /// Rows of `.` and `*`, on lines of their own or with `/` between them.
    pub fn parse(text: &str) -> Result<Self> {
        let lines = text.lines().filter(|line| !line.trim_start().starts_with("# "));
        let rows = lines.flat_map(|line| line.split('/')).filter(|row| !row.trim().is_empty());
        let rows = (1..).zip(rows).map(|(number, row)| read_row(number, row));
        let rows = rows.collect::<Result<Vec<_>>>()?;
        let Some(width) = rows.first().map(Vec::len) else {
            return Err(Error::new(msg!("mines-empty")).hint(msg!("mines-notation-hint")));
        };
        if let Some((number, row)) = (1..).zip(&rows).find(|(_, row)| row.len() != width) {
            let cause = msg!("mines-uneven", count = row.len(), width = width);
            return Err(Error::new(cause)
                .at(msg!("place-row", number = number))
                .hint(msg!("mines-uneven-hint")));
        }
        let size = Size { width, height: rows.len() }.ensure_fits()?;
        Ok(Self::new(size, |cell| rows[cell / width][cell % width]))
    }

    pub fn rows(&self) -> Vec<String> {
        let sign = |&is_mine: &bool| if is_mine { '*' } else { '.' };
        self.mines.chunks(self.size.width).map(|row| row.iter().map(sign).collect()).collect()
    }

    pub fn cells(&self) -> std::ops::Range<usize> {
        self.size.cells()
    }

    pub fn is_mine(&self, cell: usize) -> bool {
        self.mines[cell]
    }

    /// How many of the cell's neighbours are mines.
    pub fn count(&self, cell: usize) -> u8 {
        self.counts[cell]
    }

    pub fn is_zero(&self, cell: usize) -> bool {
        !self.mines[cell] && self.counts[cell] == 0
    }

    pub fn mines(&self) -> impl Iterator<Item = usize> + Clone {
        self.cells().filter(|&cell| self.is_mine(cell))
    }

    pub fn safe_cells(&self) -> impl Iterator<Item = usize> + Clone {
        self.cells().filter(|&cell| !self.is_mine(cell))
    }

    /// All that opening a safe cell opens, in order: for a zero, its region and the digits round it.
    pub fn opened_by(&self, cell: usize) -> Vec<usize> {
        let mut is_open = vec![false; self.mines.len()];
        let mut waiting = vec![cell];
        while let Some(next) = waiting.pop() {
            if !std::mem::replace(&mut is_open[next], true) && self.is_zero(next) {
                waiting.extend(self.size.neighbours(next));
            }
        }
        self.cells().filter(|&cell| is_open[cell]).collect()
    }

    /// What each group of touching zeros opens.
    pub fn regions(&self) -> Vec<Vec<usize>> {
        let mut regions: Vec<Vec<usize>> = Vec::new();
        for zero in self.cells().filter(|&cell| self.is_zero(cell)) {
            if regions.iter().all(|region| region.binary_search(&zero).is_err()) {
                regions.push(self.opened_by(zero));
            }
        }
        regions
    }

    /// Whether it is a digit that no flood opens.
    pub fn is_lone(&self, cell: usize) -> bool {
        !self.is_mine(cell)
            && !self.is_zero(cell)
            && !self.size.neighbours(cell).any(|other| self.is_zero(other))
    }
}

fn read_row(number: usize, row: &str) -> Result<Vec<bool>> {
    // Word turns three dots into an ellipsis, and a spreadsheet puts separators between cells.
    let row = row.replace('…', "...");
    let signs =
        row.chars().filter(|sign| !sign.is_whitespace() && !matches!(sign, ',' | ';' | '"'));
    let read = |(column, sign): (usize, char)| match sign {
        '.' => Ok(false),
        '*' => Ok(true),
        _ => Err(Error::new(msg!("mines-sign", sign = sign.escape_debug().to_string()))
            .at(msg!("place-row-column", row = number, column = column))
            .hint(msg!("mines-notation-hint"))),
    };
    (1..).zip(signs).map(read).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_stops_at_the_digits_and_passes_between_diagonal_zeros() {
        let board = Board::parse("...*/..../..../*...").unwrap();
        assert_eq!([2, 6, 5].map(|cell| board.count(cell)), [1, 1, 0]);
        assert_eq!(board.regions().len(), 1);
        assert_eq!(board.opened_by(0), board.safe_cells().collect::<Vec<_>>());
        assert_eq!(board.opened_by(2), [2]);
        assert!(Board::parse(".*./...").unwrap().is_lone(0));
    }

    #[test]
    fn a_board_is_read_as_editors_save_it() {
        let plain = Board::parse("...*/.*..").unwrap();
        for text in ["…*\r\n.*..\r\n\r\n", "# level 1\n . . . *\n . * . .", ".;.;.;*\n.;*;.;."] {
            assert_eq!(Board::parse(text).unwrap(), plain, "{text}");
        }
    }

    #[test]
    fn a_mistake_is_named_with_its_place() {
        let error = |text: &str| Board::parse(text).unwrap_err().to_string();
        assert!(error("../.x").starts_with("row 2, column 2: `x` is neither"));
        assert!(error("../...").starts_with("row 2: it has 3 cells, but row 1 has 2"));
        assert!(error(&".".repeat(31)).contains("at most 30 cells wide and 24 high"));
        assert!(error(" \n").contains("empty"));
    }
}
