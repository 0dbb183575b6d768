//! Sudoku: the olympiad's workbook, its criteria, and sets of puzzles for printing.

mod criteria;
mod edition;
mod kit;
mod position;
mod puzzle;
mod set;
mod workbook;

#[cfg(test)]
mod tests;

use std::sync::Arc;

use clap::{Args, ValueEnum};

use super::{Format, Game, Given, Made, Maker, Order};
use crate::base::chance::Seed;
use crate::base::error::{Error, Result};
use crate::finishing::Label;
use crate::grading::{Criterion, Progress, Task, TaskData};
use crate::ooxml::{Kind, Package};
use crate::player::sheet::SheetPlayer;
use crate::probing::Findings;
use criteria::SudokuSheet;
use puzzle::{Level, Puzzle};

const NAME: &str = "sudoku";
const DEFAULT_LEVEL: Level = Level::Medium;

pub static GAME: Game =
    Game { name: NAME, makers: &[MAKER, set::MAKER], set: set_task, load, verify };

const MAKER: Maker = Maker {
    name: NAME,
    formats: &[Format::Xlsx],
    showcase: &[Format::Xlsx],
    options: Options::augment_args,
    make,
};

/// A Sudoku workbook that remembers its givens and marks conflicts (.xlsx)
#[derive(Args)]
#[command(after_help = "Example:\n  ludoffice make sudoku --level hard -o sudoku.xlsx")]
#[group(multiple = false)]
struct Options {
    /// The hardest technique that the puzzle needs [default: medium]
    #[arg(long)]
    level: Option<Level>,
    /// Your own puzzle: a file, or the rows with / between them
    #[arg(long, allow_hyphen_values = true)]
    puzzle: Option<String>,
    /// An empty grid that opens in set-up mode
    #[arg(long)]
    blank: bool,
}

fn make(matches: &clap::ArgMatches, order: Order) -> Result<Made> {
    let Options { level, puzzle, blank } = Maker::read(matches)?;
    let puzzle = if blank { None } else { Some(choose(puzzle.as_deref(), level, order.seed)?) };
    Made::finishing(workbook::game(puzzle.as_ref(), order.lang)?, Vec::new())
}

fn choose(given: Option<&str>, level: Option<Level>, seed: Seed) -> Result<Puzzle> {
    given.map_or_else(|| Ok(Puzzle::generate(level.unwrap_or(DEFAULT_LEVEL), seed)), Puzzle::read)
}

fn set_task(given: &Given) -> Result<Arc<dyn Task>> {
    let level = given.options.level.as_deref().map(|name| {
        Level::from_str(name, true).map_err(|_| {
            Error::new(format!("Sudoku has no level `{name}`"))
                .hint("the levels are easy, medium, hard and expert")
        })
    });
    Ok(Arc::new(Sudoku(choose(given.options.puzzle.as_deref(), level.transpose()?, given.seed)?)))
}

fn load(data: &TaskData) -> Result<Arc<dyn Task>> {
    data.allow_only(&["puzzle"])?;
    // The criteria type their own puzzles, so a task file that is only for marking needs none.
    let puzzle = match data.optional::<String>("puzzle")? {
        Some(text) => Puzzle::parse(&text).map_err(|error| data.place("puzzle", error))?,
        None => Puzzle::generate(DEFAULT_LEVEL, Seed(0)),
    };
    Ok(Arc::new(Sudoku(puzzle)))
}

fn verify(package: &Package, label: &Label) -> Result<Findings> {
    if label.edition == "set" {
        return set::verify(package);
    }
    let sheet = SudokuSheet::survey(package)?;
    let mut findings = criteria::judge(&sheet);
    findings.extend(edition::judge(&sheet, label.edition == workbook::BLANK_EDITION));
    Ok(findings)
}

struct Sudoku(Puzzle);

impl Task for Sudoku {
    fn game(&self) -> &'static str {
        NAME
    }

    fn kind(&self) -> Kind {
        Kind::Workbook
    }

    fn criteria(&self) -> Vec<Criterion> {
        Criterion::of_game(NAME)
    }

    fn recognises(&self, work: &Package) -> bool {
        SheetPlayer::open(work).is_ok_and(|player| criteria::Board::find(&player).is_some())
    }

    fn judge(&self, work: &Package) -> Result<Findings> {
        Ok(criteria::judge(&SudokuSheet::survey(work)?))
    }

    fn progress(&self, saved: &Package) -> Result<Option<Progress>> {
        edition::progress(&SheetPlayer::open(saved)?, &self.0).map(Some)
    }

    fn data(&self) -> toml::Table {
        let cells = self.0.givens.to_string().replace('0', ".");
        let rows: Vec<_> = (0..9).map(|row| &cells[row * 9..][..9]).collect();
        toml::Table::from_iter([("puzzle".to_owned(), rows.join("/").into())])
    }

    fn variant(&self, seed: Seed) -> Result<Arc<dyn Task>> {
        Ok(Arc::new(Self(Puzzle::generate(self.0.level(), seed))))
    }
}
