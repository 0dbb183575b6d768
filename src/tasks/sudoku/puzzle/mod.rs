//! Sudoku's rules: what a puzzle is, how hard it is, and how one is made. Knows nothing of Office.

mod candidates;
mod generate;
mod notation;
mod search;
mod techniques;

#[cfg(test)]
mod tests;

use std::fmt;

use candidates::{Candidates, HOUSES, cells};
pub use notation::is_mostly_cells;
use search::Solutions;

use crate::base::error::{Error, Result};
use crate::base::i18n::Message;

/// The cells in reading order. An empty one is 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid(pub [u8; 81]);

/// The hardest technique that a puzzle needs.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    /// There is always a cell with only one digit left
    Easy,
    /// Needs a digit with only one place left in a row, column or box
    Medium,
    /// Needs locked candidates, or naked or hidden pairs
    Hard,
    /// Needs more than those: triples, wings, chains or trial
    Expert,
}

/// Givens that have exactly one solution.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Puzzle {
    pub givens: Grid,
    pub solution: Grid,
}

/// 81 digits, with `0` for an empty cell.
impl fmt::Display for Grid {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbol = |&digit: &u8| char::from_digit(digit.into(), 10).unwrap_or('?');
        out.write_str(&self.0.iter().map(symbol).collect::<String>())
    }
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];
    pub const NAMES: [&str; 4] = ["easy", "medium", "hard", "expert"];

    pub fn name(self) -> Message {
        Message::new(format!("sudoku-level-{self:?}").to_lowercase())
    }
}

impl Puzzle {
    /// Of a set of puzzles, the first.
    pub fn parse(text: &str) -> Result<Self> {
        Self::solving(notation::first_grid(text)?)
    }

    /// Refuses givens with no solution or several.
    pub fn solving(givens: Grid) -> Result<Self> {
        let unsolvable = |why: Message| {
            Error::new(msg!("puzzle-unsolvable", why = why)).hint(msg!("puzzle-unsolvable-hint"))
        };
        if let Some(clash) = clash(&givens) {
            return Err(unsolvable(clash));
        }
        match search::solutions(Candidates::of(&givens)) {
            Solutions::One(solution) => Ok(Self { givens, solution }),
            Solutions::None => Err(unsolvable(msg!("puzzle-unfillable"))),
            Solutions::Several(one, other) => Err(ambiguous(&one, &other)),
            Solutions::TooManyTrials => {
                Err(Error::new(msg!("puzzle-search-limit")).hint(msg!("puzzle-search-limit-hint")))
            }
        }
    }

    pub fn level(&self) -> Level {
        let mut candidates = Candidates::of(&self.givens);
        let mut by_logic = [Level::Easy, Level::Medium, Level::Hard].into_iter();
        by_logic.find(|&level| candidates.are_solved_at(level)).unwrap_or(Level::Expert)
    }
}

fn place(cell: usize) -> Message {
    msg!("place-row-column", row = cell / 9 + 1, column = cell % 9 + 1)
}

/// Two equal givens in one row, column or box.
fn clash(Grid(digits): &Grid) -> Option<Message> {
    HOUSES.iter().find_map(|&house| {
        let pairs = cells(house).flat_map(|one| cells(house).map(move |other| (one, other)));
        let (one, other) = pairs
            .filter(|&(one, other)| one < other && digits[one] != 0)
            .find(|&(one, other)| digits[one] == digits[other])?;
        Some(msg!("puzzle-clash", digit = digits[one], one = place(one), other = place(other)))
    })
}

fn ambiguous(Grid(one): &Grid, Grid(other): &Grid) -> Error {
    let cell = (0..81).find(|&cell| one[cell] != other[cell]).unwrap_or_default();
    Error::new(msg!("puzzle-ambiguous", place = place(cell), one = one[cell], other = other[cell]))
        .hint(msg!("puzzle-ambiguous-hint"))
}
