//! Marks a Sudoku workbook by playing it. Nothing here knows how the workbook is built.

mod board;
mod colours;
mod locks;
mod sheet;
mod switch;
mod tidiness;
mod trials;
mod win;

pub use board::Board;
pub use sheet::{SudokuSheet, expected, is_grey};
pub use trials::SOLVED;

use super::position::Unit;
use crate::base::address::Range;
use crate::base::error::Result;
use crate::ooxml::Package;
use crate::player::sheet::SheetPlayer;
use crate::probing::{Fault, Findings, Outcome, Verdict};

const MAX_STEPS: u64 = 100_000_000;

/// Of a large workbook, only what bears on the grid is calculated.
pub fn open(work: &Package) -> Result<SheetPlayer> {
    SheetPlayer::open_watching(work, MAX_STEPS, |saved| {
        let board = Board::find_or_assume(saved);
        move |sheet, range: Range| sheet == board.sheet && range.meets(board.area)
    })
}

pub fn judge(sheet: &SudokuSheet) -> Findings {
    let seen = colours::Seen::play(sheet);
    let conflicts = Unit::ALL.map(|unit| seen.conflicts_turn_red(unit));
    // "Never does X" earns nothing where the feature that it guards is missing.
    let if_red_works = |outcome: Outcome| seen.something_turns_red().and(outcome);
    let [row, column, in_box] = conflicts;
    let behaviour = [
        ("switch", switch::changes_the_mode(sheet)),
        ("givens-grey", seen.givens_turn_grey()),
        ("givens-kept", seen.givens_stay_grey()),
        ("conflict-row", row),
        ("conflict-column", column),
        ("conflict-box", in_box),
        ("no-false-alarm", if_red_works(seen.nothing_else_is_red())),
        ("givens-not-red", if_red_works(seen.givens_are_never_red())),
        ("givens-locked", locks::givens_are_locked(sheet)),
        ("win", win::shows_only_when_solved(sheet)),
    ];
    let behaviour = behaviour
        .map(|(id, outcome)| (id, outcome.map_err(|fault| fault.in_doubt(sheet.doubt.as_ref()))));
    let has_workings = behaviour.iter().any(|(_, outcome)| !is_failure(outcome));
    let hidden = if has_workings {
        tidiness::workings_are_hidden(sheet)
    } else {
        Err(Fault::fail(msg!("sudoku-nothing-to-hide")))
    };
    let findings = behaviour
        .into_iter()
        .chain([("hidden", hidden), ("protected", tidiness::rest_is_protected(sheet))]);
    findings.map(|(id, outcome)| (id.to_owned(), outcome)).collect()
}

fn is_failure(outcome: &Outcome) -> bool {
    outcome.as_ref().is_err_and(|fault| fault.verdict == Verdict::Fail)
}
