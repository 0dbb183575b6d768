//! Givens refuse another digit, and free cells take any.

use super::sheet::SudokuSheet;
use super::trials;
use crate::player::sheet::{Entry, Refusal};
use crate::probing::{Fault, Outcome};
use crate::tasks::sudoku::position::{Position, SQUARES, Square, State, other_digit};

pub fn givens_are_locked(sheet: &SudokuSheet) -> Outcome {
    let quick = sheet.for_validation().and_then(|quick| {
        Some(take_the_right_digits(sheet, &quick)).filter(|_| !quick.has_read_left_out())
    });
    quick.unwrap_or_else(|| take_the_right_digits(sheet, sheet))?;
    set_up_takes_digits(sheet)
}

/// The entries are tried in `trial`, and a wrong one is shown in `sheet`.
fn take_the_right_digits(sheet: &SudokuSheet, trial: &SudokuSheet) -> Outcome {
    for game in trials::half_games() {
        let position = Position::in_play(game.set_up, Vec::new());
        let (game, digits, states) =
            (trial.sketch(&position), position.digits().0, position.states());
        for square in SQUARES.filter(|square| !sheet.is_stuck(*square)) {
            let is_given = states[square] == State::Given;
            let is_wrong = |entry: &Entry| {
                if is_given {
                    entry.refusal != Some(Refusal::Validation)
                } else {
                    !entry.is_accepted()
                }
            };
            // Every digit in a few squares, and elsewhere the next one up or down.
            let tried = (1..=9).filter(|digit| match digits[square] {
                given if *digit == given => false,
                _ if square % 40 < 2 => true,
                0 => usize::from(*digit) == square % 9 + 1,
                given if square % 4 < 2 => *digit == other_digit(given),
                given => other_digit(*digit) == given,
            });
            for digit in tried {
                if is_wrong(&game.clone().type_in(sheet.board.place(square), digit)?) {
                    return wrong_entry(sheet, &position, (square, digit), is_wrong);
                }
            }
        }
    }
    Ok(())
}

/// Shows the fault on a board with that one square's given alone, where that is enough.
fn wrong_entry(
    sheet: &SudokuSheet,
    position: &Position,
    (square, digit): (Square, u8),
    is_wrong: impl Fn(&Entry) -> bool,
) -> Outcome {
    let place = sheet.board.place(square);
    let alone = Position::in_play(
        position.set_up.iter().copied().filter(|entry| entry.0 == square).collect(),
        Vec::new(),
    );
    let shortest =
        if is_wrong(&sheet.play(&alone).type_in(place, digit)?) { &alone } else { position };
    let mut game = sheet.play(shortest);
    let entry = game.type_in(place, digit)?;
    let (cell, given) = (sheet.name(square), position.digits().0[square]);
    let reason = match entry.message {
        _ if given == 0 => msg!("sudoku-free-refused", cell = cell, digit = digit),
        Some(_) => msg!("sudoku-given-only-warned", cell = cell, digit = digit, given = given),
        None => msg!("sudoku-given-overwritten", cell = cell, digit = digit, given = given),
    };
    let wanted = shortest.then((given == 0).then_some((square, digit)));
    Err(sheet.fault_in(&game, reason, &wanted, square))
}

/// A rule that reads the memory and not the mode refuses the givens themselves, but only if Excel
/// calculates the memory before it tests the rule. Its documentation does not say.
fn set_up_takes_digits(sheet: &SudokuSheet) -> Outcome {
    let Some(square) = SQUARES.into_iter().find(|square| !sheet.is_stuck(*square)) else {
        return Ok(());
    };
    let mut game = sheet.play(&Position::default());
    if game.type_in(sheet.board.place(square), 5)?.is_accepted() {
        return Ok(());
    }
    Err(Fault::review(msg!("sudoku-set-up-refused", cell = sheet.name(square))).after(game.steps()))
}
