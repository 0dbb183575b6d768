//! Sudoku's rules: what a puzzle is, how hard it is, and how one is made. Knows nothing of Office.

mod candidates;
mod generate;
mod notation;
mod search;
mod techniques;

#[cfg(test)]
mod tests;

use std::fmt;
use std::path::Path;

use candidates::{Candidates, HOUSES, cells};
use search::Solutions;

use crate::base::error::{Error, Result};
use crate::base::i18n::Message;
use crate::input;

/// The cells in reading order. An empty one is 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid(pub [u8; 81]);

/// The hardest technique that a puzzle needs.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum)]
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
    pub fn name(self) -> Message {
        Message::new(format!("sudoku-level-{self:?}").to_lowercase())
    }
}

impl Puzzle {
    /// The puzzle in the file that `argument` names, or else in `argument` itself.
    pub fn read(argument: &str) -> Result<Self> {
        let path = Path::new(argument);
        if !path.exists() && notation::is_mostly_cells(argument) {
            return Self::parse(argument);
        }
        Self::parse(&input::read_text(path)?).map_err(|error| error.in_file(path))
    }

    /// Of a set of puzzles, the first.
    pub fn parse(text: &str) -> Result<Self> {
        Self::solving(notation::first_grid(text)?)
    }

    /// Refuses givens with no solution or several.
    pub fn solving(givens: Grid) -> Result<Self> {
        let unsolvable = |why: &str| {
            Error::new(format!("the puzzle has no solution (it is unsolvable): {why}"))
                .hint("compare the givens with their source")
        };
        if let Some(clash) = clash(&givens) {
            return Err(unsolvable(&clash));
        }
        match search::solutions(Candidates::of(&givens)) {
            Solutions::One(solution) => Ok(Self { givens, solution }),
            Solutions::None => Err(unsolvable("no digit repeats, but the grid cannot be filled")),
            Solutions::Several(one, other) => Err(ambiguous(&one, &other)),
            Solutions::TooManyTrials => {
                Err(Error::new("no single solution was found within the limit of the search")
                    .hint("compare the givens with their source: some are probably missing"))
            }
        }
    }

    pub fn level(&self) -> Level {
        let mut candidates = Candidates::of(&self.givens);
        let mut by_logic = [Level::Easy, Level::Medium, Level::Hard].into_iter();
        by_logic.find(|&level| candidates.are_solved_at(level)).unwrap_or(Level::Expert)
    }
}

fn place(cell: usize) -> String {
    format!("row {}, column {}", cell / 9 + 1, cell % 9 + 1)
}

/// Two equal givens in one row, column or box.
fn clash(Grid(digits): &Grid) -> Option<String> {
    HOUSES.iter().find_map(|&house| {
        let pairs = cells(house).flat_map(|one| cells(house).map(move |other| (one, other)));
        let (one, other) = pairs
            .filter(|&(one, other)| one < other && digits[one] != 0)
            .find(|&(one, other)| digits[one] == digits[other])?;
        Some(format!("{} is given both in {} and in {}", digits[one], place(one), place(other)))
    })
}

fn ambiguous(Grid(one): &Grid, Grid(other): &Grid) -> Error {
    let cell = (0..81).find(|&cell| one[cell] != other[cell]).unwrap_or_default();
    Error::new(format!(
        "the puzzle has more than one solution (several fit): {} may be {} or {}",
        place(cell),
        one[cell],
        other[cell]
    ))
    .hint("a Sudoku must have exactly one; add a given there")
}
