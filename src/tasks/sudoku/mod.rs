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

use super::{Format, Game, GameOption, Given, Made, Maker, OptionKind, Options, Order};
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

pub static GAME: Game = Game {
    name: NAME,
    makers: &[MAKER, set::MAKER],
    options: &[LEVEL.not_with(&["puzzle"]).for_drawing(), PUZZLE],
    set: set_task,
    load,
    verify,
};

const MAKER: Maker = Maker {
    name: NAME,
    formats: &[Format::Xlsx],
    showcase: &[Format::Xlsx],
    options: &[
        LEVEL.not_with(&["puzzle", "blank"]),
        PUZZLE.not_with(&["blank"]),
        GameOption::new("blank", OptionKind::Flag),
    ],
    examples: &["ludoffice make sudoku --level hard -o sudoku.xlsx"],
    make,
};

const LEVEL: GameOption = GameOption::new("level", OptionKind::Choice(&Level::NAMES));
const PUZZLE: GameOption = GameOption::new(
    "puzzle",
    OptionKind::Rows { is_rows: puzzle::is_mostly_cells, may_start_with_hyphen: true },
);

fn make(options: &Options, order: Order) -> Result<Made> {
    let puzzle = (!options.has("blank")).then(|| choose(options, order.seed)).transpose()?;
    Made::finishing(workbook::game(puzzle.as_ref(), order.lang)?, Vec::new())
}

fn choose(options: &Options, seed: Seed) -> Result<Puzzle> {
    (options.parse_file("puzzle", Puzzle::parse))
        .or_else(|| options.text("puzzle").map(Puzzle::parse))
        .unwrap_or_else(|| Ok(Puzzle::generate(level(options)?, seed)))
}

fn level(options: &Options) -> Result<Level> {
    let Some(name) = options.text("level") else { return Ok(DEFAULT_LEVEL) };
    let known = Level::NAMES.iter().position(|known| known.eq_ignore_ascii_case(name));
    known.map(|index| Level::ALL[index]).ok_or_else(|| {
        Error::new(msg!("sudoku-no-level", name = name)).hint(msg!("sudoku-no-level-hint"))
    })
}

fn set_task(given: &Given) -> Result<Arc<dyn Task>> {
    Ok(Arc::new(Sudoku(choose(&given.options, given.seed)?)))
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
    super::verify::play_workbook(package, label, &|player| {
        let sheet = SudokuSheet::survey(package, player)?;
        let mut findings = criteria::judge(&sheet);
        findings.extend(edition::judge(&sheet, label.edition == workbook::BLANK_EDITION));
        Ok(findings)
    })
}

fn judge(work: &Package) -> Result<Findings> {
    let judge = |player| Ok(criteria::judge(&SudokuSheet::survey(work, player)?));
    crate::probing::sheet::judge_each_way(&criteria::open(work)?, judge)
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
        judge(work)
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
