//! The player's digits change their look when the grid is solved, and never before.

use super::sheet::SudokuSheet;
use super::trials::SOLVED;
use crate::base::error::Result;
use crate::player::sheet::{Look, SheetPlayer};
use crate::probing::Outcome;
use crate::tasks::sudoku::position::{Position, SQUARES, Square, State, entries_of, other_digit};

/// The square that is filled last. No trial changes it.
const LAST: Square = 44;
/// Squares that no trial changes either.
const GIVENS: [Square; 12] = [5, 7, 15, 24, 30, 38, 41, 48, 52, 56, 60, 70];

const TYPED_FROM: usize = 78;

/// One move short of the win, with the looks on either side of that move.
struct NearlySolved<'a> {
    sheet: &'a SudokuSheet,
    position: Position,
    game: SheetPlayer,
    won: SheetPlayer,
    before: Vec<Look>,
    after: Vec<Look>,
    /// The player's digits whose look can be judged.
    watched: Vec<Square>,
}

pub fn shows_only_when_solved(sheet: &SudokuSheet) -> Outcome {
    let nearly_solved = NearlySolved::reach(sheet)?;
    nearly_solved.last_move_changes_the_look()?;
    let (NearlySolved { game, won, .. }, last_move) = (&nearly_solved, (LAST, SOLVED[0].0[LAST]));
    for mut moves in wrong_endings() {
        moves.push(last_move);
        nearly_solved.is_not_won(&[game], &moves, "sudoku-win-invalid")?;
    }
    // From the won grid it takes one edit and not two, but a workbook may remember its win.
    nearly_solved.watched.iter().try_for_each(|square| {
        nearly_solved.is_not_won(&[won, game], &[(*square, 0), last_move], "sudoku-win-unfilled")
    })
}

/// A number format may show the win too, with a tick or a star beside the digit.
fn is_same(one: &Look, other: &Look) -> bool {
    one.is_styled_like(other) && one.text == other.text
}

/// Changes that leave the full grid invalid, each fooling another shortcut.
fn wrong_endings() -> [Vec<(Square, u8)>; 5] {
    let digit = |square: Square| SOLVED[0].0[square];
    let swap = |one: Square, other: Square| [(one, digit(other)), (other, digit(one))];
    [
        vec![(0, other_digit(digit(0)))],
        // Only the columns repeat; then only the rows. The whole grid still adds up to 405.
        swap(0, 1).to_vec(),
        swap(0, 9).to_vec(),
        // Only the boxes repeat: the first and the fifth column change places.
        (0..9).flat_map(|row| swap(row * 9, row * 9 + 4)).collect(),
        // Every row, column and box still adds up to 45.
        vec![(0, digit(0) - 1), (3, digit(3) + 1), (9, digit(9) + 1), (12, digit(12) - 1)],
    ]
}

impl<'a> NearlySolved<'a> {
    fn reach(sheet: &'a SudokuSheet) -> Result<Self> {
        let is_given = |square: Square| GIVENS.contains(&square);
        let moves = entries_of(&SOLVED[0], |square| !is_given(square) && square != LAST);
        let position = Position::in_play(entries_of(&SOLVED[0], is_given), moves);
        // The last moves are typed, in case the workbook follows the order of entries.
        let mut game = sheet.sketch(&position.keeping(|entry| entry < TYPED_FROM));
        sheet.enter(&mut game, position.entries().skip(TYPED_FROM));
        let mut won = game.clone();
        sheet.enter(&mut won, [(LAST, SOLVED[0].0[LAST])]);
        let before: Vec<_> = sheet.looks(&game).into_iter().collect::<Result<_>>()?;
        let after = sheet.looks(&won).into_iter().collect::<Result<_>>()?;
        // A false alarm that covers the look has cost its own criterion.
        let is_watched = |square: &Square| {
            !is_given(*square)
                && *square != LAST
                && !sheet.is_stuck(*square)
                && !before[*square].is_red()
        };
        Ok(Self {
            watched: SQUARES.filter(is_watched).collect(),
            sheet,
            position,
            game,
            won,
            before,
            after,
        })
    }

    fn last_move_changes_the_look(&self) -> Outcome {
        let is_unchanged = |square: &Square| {
            is_same(&self.after[*square], &self.before[*square]) || self.after[*square].is_red()
        };
        let unchanged = if self.watched.is_empty() {
            Some(0)
        } else {
            self.watched.iter().copied().find(is_unchanged)
        };
        let Some(square) = unchanged else { return Ok(()) };
        let cell = self.sheet.name(square);
        let lone_digit =
            self.sheet.play(&Position::in_play(Vec::new(), vec![(square, SOLVED[0].0[square])]));
        if !lone_digit.look(self.sheet.board.place(square))?.is_styled_like(&self.before[square])
            && !self.before[square].is_red()
        {
            return Err(self.sheet.fault(
                msg!("sudoku-win-unfilled", cell = cell),
                &self.position,
                square,
            ));
        }
        Err(self.sheet.fault(
            msg!("sudoku-win-missing", cell = cell),
            &self.position.then([(LAST, SOLVED[0].0[LAST])]),
            square,
        ))
    }

    /// The moves are pasted into each of the `starts` in turn. A win that shows every time counts
    /// if typing shows it too.
    fn is_not_won(&self, starts: &[&SheetPlayer], moves: &[(Square, u8)], id: &str) -> Outcome {
        const SQUARES_LOOKED_AT: usize = 3;
        let position = self.position.then(moves.iter().copied()).directly();
        let (board, states) = (self.sheet.board, position.states());
        let is_calm_digit = |square: &Square| {
            states[*square] == State::Digit && moves.iter().all(|(moved, _)| moved != square)
        };
        let calm = self.watched.iter().copied().filter(is_calm_digit);
        let mut suspects: Vec<_> = calm.take(SQUARES_LOOKED_AT).collect();
        for &start in starts {
            let mut game = start.clone();
            self.sheet.paste(&mut game, moves);
            let looks = game.looks(board.sheet, suspects.iter().map(|it| board.place(*it).cell));
            let may_be_won = |(square, look): (&Square, Result<Look>)| {
                look.map_or(true, |look| is_same(&look, &self.after[*square])).then_some(*square)
            };
            suspects = suspects.iter().zip(looks).filter_map(may_be_won).collect();
            if suspects.is_empty() {
                return Ok(());
            }
        }
        let typed = self.sheet.play(&position);
        for square in suspects {
            if is_same(&typed.look(board.place(square))?, &self.after[square]) {
                let reason = msg!(id, cell = self.sheet.name(square));
                return Err(self.sheet.fault_in(&typed, reason, &position, square));
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tasks::sudoku::position::Unit;

    #[test]
    fn each_wrong_ending_breaks_just_what_it_should() {
        let solved = Position::in_play(Vec::new(), entries_of(&SOLVED[0], |_| true));
        let broken = wrong_endings().map(|moves| {
            assert!(moves.iter().all(|(square, digit)| *square != LAST
                && !GIVENS.contains(square)
                && (1..=9).contains(digit)));
            let digits = solved.then(moves).digits().0;
            let any_unit = |unit: Unit, is_bad: &dyn Fn(&mut [u8; 9]) -> bool| {
                (0..9).any(|index| {
                    is_bad(&mut std::array::from_fn(|member| digits[unit.square(index, member)]))
                })
            };
            let repeats = Unit::ALL.map(|unit| {
                any_unit(unit, &|digits| (1..=9).any(|digit| !digits.contains(&digit)))
            });
            (
                repeats,
                Unit::ALL
                    .iter()
                    .any(|unit| any_unit(*unit, &|digits| digits.iter().sum::<u8>() != 45)),
            )
        });
        let wanted = [
            [true; 3],
            [false, true, false],
            [true, false, false],
            [false, false, true],
            [true; 3],
        ];
        assert_eq!(broken.map(|(repeats, _)| repeats), wanted);
        assert!(!broken[4].1);
    }
}
