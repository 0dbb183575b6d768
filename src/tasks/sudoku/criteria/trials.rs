//! The positions that are played. They never change, so neither do marks.

use crate::tasks::sudoku::position::{Position, SQUARES, Square, Unit, entries_of, filled, twin};
use crate::tasks::sudoku::puzzle::Grid;

/// Two full grids without the regularity that would hide a range in the wrong place.
pub const SOLVED: [Grid; 2] = [
    grid(b"835174296467298531912653478526731984394586127781942365679425813253817649148369752"),
    grid(b"154689237692735148837214695786421359319567482425893761263158974541976823978342516"),
];

const fn grid(text: &[u8; 81]) -> Grid {
    let mut digits = *text;
    let mut square = 0;
    while square < 81 {
        digits[square] -= b'0';
        square += 1;
    }
    Grid(digits)
}

/// A puzzle and its moves: half of the squares are givens, and in the other game the other half.
/// The last square is left empty, so that the game is not won.
pub fn half_games() -> [Position; 2] {
    [0, 1].map(|half| {
        let mut moves = entries_of(&SOLVED[half], |square| square % 2 != half);
        moves.pop();
        Position::in_play(entries_of(&SOLVED[half], |square| square % 2 == half), moves)
    })
}

/// A repeat in each of the nine units at once, each of another digit. A pair shares no other unit,
/// and over the nine rounds every square takes each side of one.
pub fn pairs(unit: Unit, round: usize) -> [(Square, Square, u8); 9] {
    let partner = match unit {
        Unit::Row | Unit::Column => (round + 4) % 9,
        Unit::Box => (round / 3 + 1) % 3 * 3 + (round + 1) % 3,
    };
    std::array::from_fn(|index| {
        (unit.square(index, round), unit.square(index, partner), ((index + round) % 9) as u8 + 1)
    })
}

/// The same digit three times in each of the nine units. The three share no other unit.
pub fn triples(unit: Unit) -> [Vec<(Square, u8)>; 3] {
    [0, 4, 8]
        .map(|place| (0..9).map(|index| (unit.square(index, place), index as u8 + 1)).collect())
}

/// A third copy of each digit, where it clashes with nothing and so must stay as it is.
pub fn bystanders(pairs: &[(Square, Square, u8)]) -> Vec<(Square, u8)> {
    let mut grid =
        filled(pairs.iter().flat_map(|&(one, other, digit)| [(one, digit), (other, digit)]));
    let placed = pairs.iter().filter_map(|&(one, _, digit)| {
        // A stride that is prime to 81 visits every square, and scatters the copies.
        let mut squares = SQUARES.map(|step| (one + 40 + step * 7) % 81);
        let square =
            squares.find(|square| grid.0[*square] == 0 && twin(&grid, *square, digit).is_none())?;
        grid.0[square] = digit;
        Some((square, digit))
    });
    placed.collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tasks::sudoku::position::State;

    #[test]
    fn the_solved_grids_are_valid() {
        for solved in SOLVED {
            let states = Position::in_play(Vec::new(), entries_of(&solved, |_| true)).states();
            assert_eq!(states, [State::Digit; 81]);
        }
    }

    #[test]
    fn each_pair_clashes_in_its_own_unit_alone_and_every_square_takes_both_sides() {
        for unit in Unit::ALL {
            let all: Vec<_> = (0..9).flat_map(|round| pairs(unit, round)).collect();
            for &(one, other, _) in &all {
                let shared: Vec<_> =
                    Unit::ALL.into_iter().filter(|kind| kind.of(one) == kind.of(other)).collect();
                assert_eq!(shared, [unit]);
            }
            assert!(SQUARES.into_iter().all(|square| all.iter().any(|pair| pair.0 == square)
                && all.iter().any(|pair| pair.1 == square)));
        }
    }
}
