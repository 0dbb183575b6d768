//! Making puzzles: fill a grid at random, then empty cells while one solution remains.

use rand::seq::SliceRandom;

use super::candidates::Candidates;
use super::{Grid, Level, Puzzle, search};
use crate::base::chance::{Chance, Seed};

impl Puzzle {
    /// Every puzzle comes from a grid of its own, and its givens are symmetric about the centre.
    pub fn generate(level: Level, seed: Seed) -> Self {
        let mut chance = seed.derive("sudoku-puzzle").chance();
        loop {
            let Some(solution) = random_solution(Candidates::EMPTY, &mut chance) else { continue };
            let puzzle = Self { givens: thinned(solution, level, &mut chance), solution };
            if puzzle.level() == level {
                return puzzle;
            }
        }
    }
}

fn random_solution(mut candidates: Candidates, chance: &mut Chance) -> Option<Grid> {
    candidates.deduce(Level::Easy).ok()?;
    let Some(cell) = candidates.tightest_cell() else { return Some(candidates.grid()) };
    let mut digits: Vec<_> = candidates.digits(cell).collect();
    digits.shuffle(chance);
    digits.into_iter().find_map(|digit| random_solution(candidates.with(cell, digit), chance))
}

/// A beginner's puzzle keeps spare givens, so that the next step is never hard to find.
fn fewest_givens(level: Level) -> usize {
    match level {
        Level::Easy => 36,
        Level::Medium => 28,
        Level::Hard | Level::Expert => 17,
    }
}

fn thinned(solution: Grid, level: Level, chance: &mut Chance) -> Grid {
    let mut order: [usize; 41] = std::array::from_fn(|cell| cell);
    order.shuffle(chance);
    let mut givens = solution;
    for cell in order {
        let pair = [cell, 80 - cell];
        let mut fewer = givens;
        pair.iter().for_each(|&cell| fewer.0[cell] = 0);
        if fewer.0.iter().filter(|&&digit| digit != 0).count() < fewest_givens(level) {
            break;
        }
        let mut candidates = Candidates::of(&fewer);
        let is_still_fair = match level {
            Level::Expert => pair.iter().all(|&cell| is_forced(candidates, cell, &solution)),
            _ => candidates.are_solved_at(level),
        };
        if is_still_fair {
            givens = fewer;
        }
    }
    givens
}

/// A second solution would have to differ in a cell that has just been emptied, and ruling that
/// out is much quicker than counting solutions.
fn is_forced(mut candidates: Candidates, cell: usize, solution: &Grid) -> bool {
    candidates.places[usize::from(solution.0[cell]) - 1] &= !(1 << cell);
    search::is_impossible(candidates)
}
