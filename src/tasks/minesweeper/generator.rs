//! Levels, and layouts that can be cleared without guessing.

use rand::seq::{IndexedRandom, SliceRandom};
use serde::{Deserialize, Serialize};

use super::board::{Board, Size};
use super::solver::{self, Known};
use crate::base::chance::{Chance, Seed};
use crate::base::error::{Error, Result};

const MIN_MINES: usize = 10;
/// The search for one layout: so many fresh boards, each mended so many times.
const DRAWS: usize = 6;
const REPAIRS: usize = 150;
const VARIANT_DRAWS: usize = 1_500;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Level {
    /// 9x9 with 10 mines
    Easy,
    /// 16x16 with 40 mines
    Medium,
    /// 30x16 with 99 mines
    Hard,
}

impl Level {
    pub const ALL: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];

    pub fn field(self) -> Minefield {
        let (width, height, mines) = match self {
            Level::Easy => (9, 9, 10),
            Level::Medium => (16, 16, 40),
            Level::Hard => (30, 16, 99),
        };
        Minefield { size: Size { width, height }, mines }
    }
}

/// A size with its number of mines.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Minefield {
    pub size: Size,
    pub mines: usize,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct MineLayout {
    pub board: Board,
    /// A safe cell, marked for the player. A board that is given has none.
    pub start: Option<usize>,
    /// Whether the solver clears it from `start`.
    pub is_proved: bool,
}

impl MineLayout {
    pub fn given(board: Board) -> Self {
        Self { board, start: None, is_proved: false }
    }

    /// Marks a zero from which the board is cleared without guessing, or failing that any safe cell.
    pub fn with_best_start(board: Board) -> Self {
        let zero_of = |region: Vec<usize>| region.into_iter().find(|&cell| board.is_zero(cell));
        let zeros: Vec<usize> = board.regions().into_iter().filter_map(zero_of).collect();
        let proved = zeros.iter().copied().find(|&zero| solver::clears(&board, zero));
        let start = proved.or(zeros.first().copied()).or(board.safe_cells().next());
        Self { start, is_proved: proved.is_some(), board }
    }
}

impl Minefield {
    pub fn of(board: &Board) -> Self {
        Self { size: board.size, mines: board.mines().count() }
    }

    pub fn custom(size: Size, mines: usize) -> Result<Self> {
        let Size { width, height } = size.ensure_fits().map_err(|error| error.at("--size"))?;
        let most = (width * height).saturating_sub(width + height);
        if most < MIN_MINES {
            return Err(Error::new(msg!(
                "mines-no-room",
                size = size.to_string(),
                min = MIN_MINES
            ))
            .hint(msg!("mines-no-room-hint"))
            .at("--size"));
        }
        if !(MIN_MINES..=most).contains(&mines) {
            return Err(Error::new(msg!("mines-count", mines = mines.to_string()))
                .hint(msg!(
                    "mines-count-hint",
                    size = size.to_string(),
                    min = MIN_MINES,
                    max = most
                ))
                .at("--mines"));
        }
        Ok(Self { size, mines })
    }

    pub fn level(self) -> Option<Level> {
        Level::ALL.into_iter().find(|level| level.field() == self)
    }

    /// Different layouts. Asking for more leaves the first ones as they were.
    pub fn layouts(self, count: usize, seed: Seed) -> Vec<MineLayout> {
        let mut chance = seed.derive(format!("minesweeper {} {}", self.size, self.mines)).chance();
        let mut layouts: Vec<MineLayout> = Vec::new();
        for attempt in 0.. {
            if layouts.len() == count {
                break;
            }
            let layout = self.layout(&mut chance);
            // A tiny board may have fewer good layouts than were asked for.
            if attempt > 20 * count || layouts.iter().all(|other| other.board != layout.board) {
                layouts.push(layout);
            }
        }
        layouts
    }

    fn layout(self, chance: &mut Chance) -> MineLayout {
        let mut best = self.mended(chance);
        for _ in 1..DRAWS {
            let opened = |start| best.board.opened_by(start).len();
            let is_trivial = best.start.map(opened) == Some(best.board.safe_cells().count());
            if best.is_proved && !is_trivial {
                break;
            }
            best = Some(self.mended(chance)).filter(|next| next.is_proved).unwrap_or(best);
        }
        best
    }

    /// Draws a board, and while the solver is stuck moves one of the mines that it is stuck on.
    fn mended(self, chance: &mut Chance) -> MineLayout {
        let Self { size, mines } = self;
        let has_room = |&cell: &usize| size.neighbours(cell).count() + mines < size.cells().len();
        let starts: Vec<usize> = size.cells().filter(has_room).collect();
        let start = starts.choose(chance).copied().unwrap_or(0);
        let clearing: Vec<usize> = size.neighbours(start).chain([start]).collect();
        let mut places: Vec<usize> = size.cells().filter(|cell| !clearing.contains(cell)).collect();
        places.shuffle(chance);
        let mut is_mine = vec![false; size.cells().len()];
        places.iter().take(mines).for_each(|&cell| is_mine[cell] = true);
        let ordinary = Board::new(size, |cell| is_mine[cell]);

        for _ in 0..REPAIRS {
            let board = Board::new(size, |cell| is_mine[cell]);
            let known = solver::deduce(&board, start);
            if solver::is_cleared(&board, &known) {
                return MineLayout { board, start: Some(start), is_proved: true };
            }
            let is_met = |cell| size.neighbours(cell).any(|other| known[other] == Known::Safe);
            let pick = |chance: &mut Chance, is_wanted: &dyn Fn(usize) -> bool| {
                let wanted: Vec<_> =
                    places.iter().copied().filter(|&cell| is_wanted(cell)).collect();
                wanted.choose(chance).copied()
            };
            let is_undecided = |cell: usize| known[cell] == Known::Nothing;
            let from = pick(chance, &|cell| is_mine[cell] && is_undecided(cell) && is_met(cell))
                .or_else(|| pick(chance, &|cell| is_mine[cell] && !is_undecided(cell)));
            let to = pick(chance, &|cell| !is_mine[cell] && is_undecided(cell) && !is_met(cell))
                .or_else(|| pick(chance, &|cell| !is_mine[cell]));
            let Some((from, to)) = from.zip(to) else { break };
            is_mine.swap(from, to);
        }
        MineLayout { board: ordinary, start: Some(start), is_proved: false }
    }
}

/// Another board that takes as much work to build: the same size and mines, and as nearly as a
/// bounded search finds, as many floods, zeros and covers for them to lift. If the board needs no
/// guessing, neither does its variant.
pub fn variant_of(board: &Board, seed: Seed) -> Board {
    let work = |board: &Board| {
        let regions = board.regions();
        let zeros =
            |region: &Vec<usize>| region.iter().filter(|&&cell| board.is_zero(cell)).count();
        let effects: usize = regions.iter().map(|region| zeros(region) * region.len()).sum();
        (regions.len(), regions.iter().map(zeros).sum::<usize>(), effects)
    };
    let (floods, zeros, effects) = work(board);
    let mut chance = seed.derive("minesweeper variant").chance();
    let mut is_mine: Vec<bool> = board.cells().map(|cell| board.is_mine(cell)).collect();
    let is_fair = |board: &Board| MineLayout::with_best_start(board.clone()).is_proved;
    let (must_be_fair, mut best) = (is_fair(board), ((usize::MAX, 0, 0), board.clone()));
    for _ in 0..VARIANT_DRAWS {
        is_mine.shuffle(&mut chance);
        let other = Board::new(board.size, |cell| is_mine[cell]);
        let (other_floods, other_zeros, other_effects) = work(&other);
        let distance = (
            floods.abs_diff(other_floods),
            // In whole tenths, so that any board within a tenth is as good as another.
            10 * effects.abs_diff(other_effects) / effects.max(1),
            10 * zeros.abs_diff(other_zeros) / zeros.max(1),
        );
        if distance < best.0 && other != *board && (!must_be_fair || is_fair(&other)) {
            best = (distance, other);
        }
        if best.0 == (0, 0, 0) {
            break;
        }
    }
    best.1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_level_gets_different_layouts_that_the_solver_clears_from_a_zero() {
        for field in Level::ALL.map(Level::field) {
            let layouts = field.layouts(4, Seed(7));
            assert_eq!(layouts[..2], field.layouts(2, Seed(7)));
            for (index, MineLayout { board, start, is_proved }) in layouts.iter().enumerate() {
                assert_eq!(Minefield::of(board), field);
                assert!(*is_proved && board.is_zero(start.unwrap()));
                assert!(solver::clears(board, start.unwrap()));
                assert!(layouts[..index].iter().all(|other| other.board != *board));
            }
        }
    }

    #[test]
    fn the_densest_boards_keep_their_mines_and_a_safe_start() {
        for (width, height, mines) in [(5, 4, 11), (2, 12, 10), (12, 12, 120)] {
            let field = Minefield::custom(Size { width, height }, mines).unwrap();
            for MineLayout { board, start, is_proved } in field.layouts(2, Seed(3)) {
                assert_eq!(Minefield::of(&board), field);
                assert!(board.is_zero(start.unwrap()));
                assert!(!is_proved || solver::clears(&board, start.unwrap()));
            }
        }
    }

    #[test]
    fn a_variant_is_another_board_with_as_many_mines_and_floods() {
        let board = Board::parse("......*/......./.....*./**...../..*..../.*.....").unwrap();
        for seed in (0..10).map(Seed) {
            let other = variant_of(&board, seed);
            assert_ne!(other, board);
            assert_eq!(Minefield::of(&other), Minefield::of(&board));
            assert_eq!(other.regions().len(), board.regions().len());
        }
    }
}
