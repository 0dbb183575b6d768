//! What our own workbook promises beyond the olympiad's task, and how far a saved game has come.

use super::criteria::{Board, SOLVED, SudokuSheet, is_grey};
use super::position::{Position, SQUARES, Square, entries_of, filled, other_digit};
use super::puzzle::{Grid, Puzzle};
use super::workbook::{STATUS, WARNING};
use crate::base::address::Place;
use crate::base::error::Result;
use crate::grading::Progress;
use crate::player::sheet::SheetPlayer;
use crate::probing::{Fault, Findings, Outcome};

pub fn judge(sheet: &SudokuSheet, is_blank: bool) -> Findings {
    let puzzle = if is_blank { opens_blank(sheet) } else { opens_on_a_puzzle(sheet) };
    let checks = [
        ("opening", puzzle),
        ("digits-only", takes_only_digits(sheet)),
        ("tampering", marks_tampering(sheet)),
        ("iteration", iterates(sheet)),
    ];
    checks.into_iter().map(|(id, outcome)| (id.to_owned(), outcome)).collect()
}

pub fn progress(player: &SheetPlayer, puzzle: &Puzzle) -> Result<Progress> {
    let Grid(digits) = digits(player, Board::find_or_assume(player))?;
    let (Grid(givens), Grid(solution)) = (puzzle.givens, puzzle.solution);
    let count = |wanted: &dyn Fn(Square) -> bool| {
        SQUARES.filter(|square| givens[*square] == 0 && wanted(*square)).count()
    };
    let right = count(&|square| digits[square] == solution[square]);
    let mistakes = count(&|square| digits[square] > 0) - right;
    Ok(Progress {
        is_solved: digits == solution,
        mistakes,
        is_tampered: SQUARES
            .into_iter()
            .any(|square| givens[square] > 0 && digits[square] != givens[square]),
        summary: msg!("sudoku-progress", right = right, total = count(&|_| true)),
    })
}

/// Anything that is not a digit counts as 10, which is wrong everywhere.
fn digits(player: &SheetPlayer, board: Board) -> Result<Grid> {
    let digit = |square: Square| {
        let value = player.value(board.place(square))?;
        let digit = (1..=9).find(|digit| value.as_number() == Some(f64::from(*digit)));
        Ok((square, digit.unwrap_or(if value.is_empty() { 0 } else { 10 })))
    };
    Ok(filled(SQUARES.map(digit).collect::<Result<Vec<_>>>()?))
}

fn demand(holds: bool, game: &SheetPlayer, place: Place, id: &str) -> Outcome {
    if holds {
        Ok(())
    } else {
        Err(Fault::fail(msg!(id, cell = place.cell))
            .after(game.steps_showing(place.sheet, place.cell)))
    }
}

fn looks_given(game: &SheetPlayer, place: Place) -> Result<bool> {
    Ok(is_grey(crate::base::colour::Rgb::WHITE, &game.look(place)?))
}

fn opens_blank(sheet: &SudokuSheet) -> Outcome {
    let (mut game, place) = (sheet.opened.clone(), sheet.board.place(0));
    game.type_in(place, 5)?;
    demand(looks_given(&game, place)?, &game, place, "sudoku-given-not-grey")
}

/// The grey digits have one solution, and typing it in, with a save on the way, wins.
fn opens_on_a_puzzle(sheet: &SudokuSheet) -> Outcome {
    let mut game = sheet.opened.clone();
    let is_given =
        |square: Square| looks_given(&sheet.opened, sheet.board.place(square)).unwrap_or(false);
    let givens = filled(entries_of(&digits(&game, sheet.board)?, is_given));
    let puzzle = Puzzle::solving(givens).map_err(|error| Fault::fail(error.message()))?;
    let moves = entries_of(&puzzle.solution, |square| givens.0[square] == 0);
    let Some((&(watched, digit), rest)) = moves.split_first() else { return Ok(()) };
    let place = sheet.board.place(watched);
    game.clear(place.sheet, place.cell);
    sheet.paste(&mut game, rest);
    game.reopen();
    let before = game.look(place)?;
    sheet.enter(&mut game, [(watched, digit)]);
    demand(!looks_given(&game, place)?, &game, place, "sudoku-move-grey")?;
    demand(!game.look(place)?.is_styled_like(&before), &game, place, "sudoku-win-missing")
}

fn takes_only_digits(sheet: &SudokuSheet) -> Outcome {
    let place = sheet.board.place(40);
    for moves in [None, Some(Vec::new())] {
        for text in ["0", "10", "2,5", "-1", "a", "'5", "TRUE"] {
            let mut game = sheet.play(&Position { set_up: Vec::new(), moves: moves.clone() });
            let entry = game.type_in(place, text)?;
            demand(!entry.is_accepted(), &game, place, "sudoku-takes-non-digit")?;
        }
    }
    Ok(())
}

/// Delete and paste pass validation by. Here they turn the puzzle into another that is solved.
fn marks_tampering(sheet: &SudokuSheet) -> Outcome {
    let solution = SOLVED[0];
    let (given, free) = (sheet.board.place(0), sheet.board.place(1));
    let others = entries_of(&solution, |square| square > 0);
    let mut game = sheet.sketch(&Position::in_play(vec![(0, other_digit(solution.0[0]))], others));
    let (given_look, free_look) = (game.look(given)?, game.look(free)?);
    game.clear(given.sheet, given.cell);
    let look = game.look(given)?;
    demand(
        !look.is_styled_like(&given_look) && !look.is_styled_like(&free_look),
        &game,
        given,
        "sudoku-tampering-unmarked",
    )?;
    game.paste(given, solution.0[0]);
    demand(game.look(given)?.is_styled_like(&look), &game, given, "sudoku-tampering-unmarked")?;
    demand(game.look(free)?.is_styled_like(&free_look), &game, free, "sudoku-win-invalid")
}

/// Iteration is on, so the warning that it is off stays out of sight while the status line shows.
fn iterates(sheet: &SudokuSheet) -> Outcome {
    let mut game = sheet.play(&Position::in_play(vec![(0, 1)], vec![(40, 2)]));
    game.wait(86_400.0);
    game.update();
    let [warning, status] = [WARNING, STATUS].map(|line| Place::new(sheet.board.sheet, line.first));
    let is_quiet = !game.look(warning)?.is_legible() && game.look(status)?.is_legible();
    demand(game.workbook().iteration.is_some() && is_quiet, &game, warning, "sudoku-warning-shown")
}
