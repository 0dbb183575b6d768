//! Clears a board as a careful player would, never guessing.
//!
//! It reasons from one digit, from two digits that share closed cells, and from the number of
//! mines left. A board that it clears needs no guess; it may miss some others that need none.

use super::board::Board;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Known {
    Nothing,
    Safe,
    Mine,
}

/// So many of these undecided cells are mines.
struct Clue {
    cells: Vec<usize>,
    mines: usize,
}

pub fn clears(board: &Board, start: usize) -> bool {
    is_cleared(board, &deduce(board, start))
}

pub fn is_cleared(board: &Board, known: &[Known]) -> bool {
    board.safe_cells().all(|cell| known[cell] == Known::Safe)
}

/// All that follows from opening `start`. Only the digits of opened cells are read.
pub fn deduce(board: &Board, start: usize) -> Vec<Known> {
    let mut known = vec![Known::Nothing; board.cells().len()];
    if board.is_mine(start) {
        return known;
    }
    // The open cells that may still have undecided neighbours.
    let mut edge = Vec::new();
    let mut found = vec![(start, Known::Safe)];
    while !found.is_empty() {
        for (cell, state) in found {
            if std::mem::replace(&mut known[cell], state) == Known::Nothing && state == Known::Safe
            {
                edge.push(cell);
            }
        }
        let mut clues = Vec::new();
        edge.retain(|&cell| {
            let clue = Clue::new(board.size.neighbours(cell), board.count(cell).into(), &known);
            let is_useful = !clue.cells.is_empty();
            clues.extend(is_useful.then_some(clue));
            is_useful
        });
        found = clues.iter().flat_map(Clue::alone).collect();
        if found.is_empty() {
            clues.push(Clue::new(board.cells(), board.mines().count(), &known));
            found = from_pairs(&clues);
        }
    }
    known
}

fn from_pairs(clues: &[Clue]) -> Vec<(usize, Known)> {
    let pairs = clues.iter().flat_map(|one| clues.iter().map(move |other| (one, other)));
    let together = pairs.filter(|(one, other)| one.may_overlap(other));
    let counted = clues.last().into_iter().flat_map(Clue::alone);
    counted.chain(together.flat_map(|(one, other)| one.beside(other))).collect()
}

impl Clue {
    fn new(cells: impl Iterator<Item = usize> + Clone, mines: usize, known: &[Known]) -> Self {
        let flagged = cells.clone().filter(|&cell| known[cell] == Known::Mine).count();
        let cells = cells.filter(|&cell| known[cell] == Known::Nothing).collect();
        Self { cells, mines: mines - flagged }
    }

    fn alone(&self) -> impl Iterator<Item = (usize, Known)> {
        let state = match self.mines {
            0 => Some(Known::Safe),
            mines => (mines == self.cells.len()).then_some(Known::Mine),
        };
        self.cells.iter().filter_map(move |&cell| Some((cell, state?)))
    }

    fn may_overlap(&self, other: &Clue) -> bool {
        self.cells.first() <= other.cells.last() && other.cells.first() <= self.cells.last()
    }

    /// If this clue's extra mines just fill its own cells, the other's own cells are safe.
    fn beside(&self, other: &Clue) -> Vec<(usize, Known)> {
        if self.mines < other.mines || self.outside(other).count() != self.mines - other.mines {
            return Vec::new();
        }
        let mines = self.outside(other).map(|cell| (cell, Known::Mine));
        mines.chain(other.outside(self).map(|cell| (cell, Known::Safe))).collect()
    }

    fn outside(&self, other: &Clue) -> impl Iterator<Item = usize> {
        self.cells.iter().copied().filter(|cell| other.cells.binary_search(cell).is_err())
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::super::board::Size;
    use super::*;
    use crate::base::chance::Seed;

    #[test]
    fn the_one_two_one_pattern_is_solved_and_a_coin_toss_is_not() {
        assert!(clears(&Board::parse(".../.../*.*").unwrap(), 0));
        assert!(!clears(&Board::parse("../../*.").unwrap(), 0));
    }

    /// Every layout that agrees with the opened digits must agree with what was deduced.
    #[test]
    fn a_cleared_board_is_the_only_one_that_shows_its_digits_on_the_way() {
        let (size, mut chance) = (Size { width: 4, height: 3 }, Seed(1).chance());
        let all: Vec<_> =
            (0..1_u32 << 12).map(|bits| Board::new(size, |i| bits >> i & 1 == 1)).collect();
        for _ in 0..60 {
            let board = Board::new(size, |cell| cell > 1 && chance.random_ratio(1, 4));
            let known = deduce(&board, 0);
            for cell in size.cells().filter(|&cell| known[cell] != Known::Nothing) {
                assert_eq!(known[cell] == Known::Mine, board.is_mine(cell), "{:?}", board.rows());
            }
            let mut rivals: Vec<_> =
                all.iter().filter(|other| other.mines().count() == board.mines().count()).collect();
            let mut opened = vec![0];
            while let Some(&cell) = opened.last() {
                rivals
                    .retain(|other| !other.is_mine(cell) && other.count(cell) == board.count(cell));
                let is_certain = |cell: &usize| rivals.iter().all(|other| !other.is_mine(*cell));
                match size.cells().filter(is_certain).find(|cell| !opened.contains(cell)) {
                    Some(certain) => opened.push(certain),
                    None => break,
                }
            }
            let mut safe = size.cells().filter(|&cell| known[cell] == Known::Safe);
            assert!(safe.all(|cell| opened.contains(&cell)), "{:?}", board.rows());
        }
    }
}
