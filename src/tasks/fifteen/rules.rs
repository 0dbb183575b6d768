//! The puzzle itself: layouts, moves, and whether and how a layout can be solved.

use std::fmt;
use std::str::FromStr;

use rand::seq::SliceRandom;

use crate::base::chance::{Chance, Seed};
use crate::base::error::{Error, Result};
use crate::base::i18n::Message;

pub const SIDE: usize = 4;
pub const CELLS: usize = SIDE * SIDE;
/// Tiles are the numbers 1 to 15.
pub const GAP: u8 = 16;
/// The face of each tile, then of the gap.
pub const FACES: &str = "123456789ABCDEFX";
/// The Cyrillic letters that pass for a face.
pub const LOOK_ALIKES: [(char, u8); 5] = [('А', 10), ('В', 11), ('С', 12), ('Е', 14), ('Х', GAP)];
/// The longest shuffle that [`Layout::shuffled`] finds at once.
pub const MAX_SHUFFLE: u8 = 40;
/// The positions that [`Layout::solution`] looks at before it gives up.
const SEARCH_BUDGET: u32 = 300_000;

/// The way that the gap goes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Left,
    Down,
    Up,
    Right,
}

impl Direction {
    /// In the order of the arrows.
    pub const ALL: [Self; 4] = [Self::Left, Self::Down, Self::Up, Self::Right];

    pub fn id(self) -> &'static str {
        ["left", "down", "up", "right"][self as usize]
    }

    pub fn arrow(self) -> char {
        ['←', '↓', '↑', '→'][self as usize]
    }

    pub fn opposite(self) -> Self {
        Self::ALL[3 - self as usize]
    }

    /// The neighbour of a cell, unless the cell is at that edge.
    pub fn beside(self, cell: usize) -> Option<usize> {
        match self {
            Self::Left => (!cell.is_multiple_of(SIDE)).then(|| cell - 1),
            Self::Down => (cell < CELLS - SIDE).then(|| cell + SIDE),
            Self::Up => cell.checked_sub(SIDE),
            Self::Right => (cell % SIDE != SIDE - 1).then(|| cell + 1),
        }
    }
}

pub fn face(tile: u8) -> char {
    FACES.chars().nth(usize::from(tile) - 1).unwrap_or('?')
}

/// The tile that a character stands for, in either case and either alphabet.
pub fn tile(letter: char) -> Option<u8> {
    let letter = letter.to_uppercase().next()?;
    let mut known = FACES.chars().zip(1..).chain(LOOK_ALIKES);
    known.find(|(face, _)| *face == letter).map(|(_, tile)| tile)
}

/// Every tile and the gap, once each, row by row.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Layout([u8; CELLS]);

impl Layout {
    pub const SOLVED: Self = Self([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, GAP]);
    pub const EXAMPLE: Self = Self([1, 2, 3, 4, 5, GAP, 6, 7, 8, 9, 15, 11, 12, 13, 10, 14]);
    /// The last two tiles change places.
    pub const UNSOLVABLE: Self = Self([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 15, 14, GAP]);

    /// A layout whose shortest solution has exactly this many moves: every move of the shuffle
    /// takes a tile one step farther from home, and no move can bring one more than a step back.
    pub fn shuffled(moves: u8, seed: Seed) -> Self {
        let moves = usize::from(moves.min(MAX_SHUFFLE));
        Self::SOLVED.scattered(moves, &mut seed.derive("fifteen").chance()).unwrap_or(Self::EXAMPLE)
    }

    fn scattered(self, moves: usize, chance: &mut Chance) -> Option<Self> {
        if moves == 0 {
            return Some(self);
        }
        let mut directions = Direction::ALL;
        directions.shuffle(chance);
        let gap = self.gap();
        directions.into_iter().find_map(|direction| {
            let cell = direction.beside(gap)?;
            let home = usize::from(self.0[cell]) - 1;
            let is_farther = steps(gap, home) > steps(cell, home);
            is_farther.then(|| self.moved(direction))?.scattered(moves - 1, chance)
        })
    }

    pub fn tiles(self) -> [u8; CELLS] {
        self.0
    }

    pub fn gap(self) -> usize {
        self.0.iter().position(|tile| *tile == GAP).unwrap_or_default()
    }

    /// An impossible move changes nothing.
    pub fn moved(mut self, direction: Direction) -> Self {
        let gap = self.gap();
        self.0.swap(gap, direction.beside(gap).unwrap_or(gap));
        self
    }

    /// After the fewest moves that take the gap there.
    pub fn with_gap_at(self, cell: usize) -> Self {
        let nearer = Direction::ALL.map(|direction| self.moved(direction)).into_iter();
        let mut nearer = nearer.filter(|next| steps(next.gap(), cell) < steps(self.gap(), cell));
        nearer.next().map_or(self, |next| next.with_gap_at(cell))
    }

    pub fn tiles_at_home(self) -> usize {
        self.0.into_iter().zip(1..GAP).filter(|(tile, home)| tile == home).count()
    }

    /// How many later cells hold a smaller number than this one.
    pub fn inversions_at(self, cell: usize) -> usize {
        self.0[cell..].iter().filter(|later| **later < self.0[cell]).count()
    }

    /// A move changes by one both the parity of the inversions and the gap's distance from home.
    pub fn is_solvable(self) -> bool {
        let inversions: usize = (0..CELLS).map(|cell| self.inversions_at(cell)).sum();
        (inversions + steps(self.gap(), CELLS - 1)).is_multiple_of(2)
    }

    /// The steps of all tiles from their homes. No solution is shorter.
    pub fn distance(self) -> usize {
        let tiles = self.0.into_iter().enumerate().filter(|(_, tile)| *tile != GAP);
        tiles.map(|(cell, tile)| steps(cell, usize::from(tile) - 1)).sum()
    }

    /// A shortest solution, if a bounded search finds one.
    pub fn solution(self) -> Option<Vec<Direction>> {
        let (mut path, mut budget) = (Vec::new(), SEARCH_BUDGET);
        let mut length = self.distance();
        while self.is_solvable() && budget > 0 {
            if self.solve_within(length, &mut path, &mut budget) {
                return Some(path);
            }
            length += 2;
        }
        None
    }

    fn solve_within(self, moves: usize, path: &mut Vec<Direction>, budget: &mut u32) -> bool {
        *budget = budget.saturating_sub(1);
        let distance = self.distance();
        if distance == 0 || distance > moves || *budget == 0 {
            return distance == 0;
        }
        for direction in Direction::ALL {
            let next = self.moved(direction);
            if next != self && path.last() != Some(&direction.opposite()) {
                path.push(direction);
                if next.solve_within(moves - 1, path, budget) {
                    return true;
                }
                path.pop();
            }
        }
        false
    }
}

pub fn steps(from: usize, to: usize) -> usize {
    (from / SIDE).abs_diff(to / SIDE) + (from % SIDE).abs_diff(to % SIDE)
}

/// The faces that occur more than once among these tiles, and those that do not occur.
pub fn repeated_and_missing(tiles: &[u8]) -> [String; 2] {
    let faces = |wanted: fn(usize) -> bool| {
        let count = |tile: &u8| tiles.iter().filter(|other| *other == tile).count();
        let found = (1..=GAP).filter(|tile| wanted(count(tile)));
        found.map(|tile| face(tile).to_string()).collect::<Vec<_>>().join(", ")
    };
    [faces(|count| count > 1), faces(|count| count == 0)]
}

fn letters(line: &str) -> impl Iterator<Item = char> {
    line.chars().filter(|letter| !letter.is_whitespace() && !",;|\"".contains(*letter))
}

/// The lines, less any words above the last four. A row with a slip or two is no title.
fn without_titles(text: &str) -> Vec<&str> {
    let lines = text.split(['/', '\n']).filter(|line| letters(line).next().is_some());
    let mut lines: Vec<_> = lines.collect();
    let is_title = |line: &&str| letters(line).filter(|it| tile(*it).is_none()).count() > 2;
    let above = &lines[..lines.len().saturating_sub(SIDE)];
    let titles = above.iter().rposition(is_title).map_or(0, |last| last + 1);
    lines.split_off(titles)
}

/// Rows are parted by `/` or new lines; spaces and punctuation between tiles do not matter.
impl FromStr for Layout {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let refusal = |cause: Message| {
            let example = Self::EXAMPLE;
            Error::new(cause).hint(msg!("tiles-hint", example = example.to_string()))
        };
        let mut rows = Vec::new();
        for line in without_titles(text) {
            let tiles = letters(line).map(|letter| {
                let unknown = || refusal(msg!("tiles-unknown", letter = letter));
                tile(letter).ok_or_else(|| unknown().at(msg!("place-row", number = rows.len() + 1)))
            });
            let row = tiles.collect::<Result<Vec<_>>>()?;
            rows.push(row);
        }
        let tiles = rows.concat();
        if tiles.is_empty() {
            return Err(refusal(msg!("tiles-empty")));
        }
        let named = repeated_and_missing(&tiles).into_iter().zip(["repeated", "missing"]);
        let faults: Vec<_> = (named.filter(|(faces, _)| !faces.is_empty()))
            .map(|(faces, fault)| match faces.len() {
                1 => msg!(format!("tiles-one-{fault}"), faces = faces),
                _ => msg!(format!("tiles-many-{fault}"), faces = faces),
            })
            .collect();
        let uneven = rows.iter().position(|row| rows.len() > 1 && row.len() != SIDE);
        match (tiles.try_into(), uneven) {
            (Ok(tiles), None) if faults.is_empty() => Ok(Self(tiles)),
            (_, Some(row)) if faults.is_empty() => {
                let cause = msg!("tiles-uneven", side = SIDE, count = rows[row].len());
                Err(refusal(cause).at(msg!("place-row", number = row + 1)))
            }
            _ => Err(refusal(
                faults
                    .into_iter()
                    .reduce(|one, other| msg!("tiles-both", one = one, other = other))
                    .unwrap_or_else(|| msg!("tiles-empty")),
            )),
        }
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows = self.0.chunks(SIDE).map(|row| row.iter().copied().map(face).collect::<String>());
        out.write_str(&rows.collect::<Vec<_>>().join("/"))
    }
}

#[cfg(test)]
mod tests {
    use super::Direction::*;
    use super::*;

    #[test]
    fn the_example_ends_where_the_statement_says() {
        assert_eq!(Layout::EXAMPLE.to_string(), "1234/5X67/89FB/CDAE");
        let end = [Down, Right, Up, Left].into_iter().fold(Layout::EXAMPLE, Layout::moved);
        assert_eq!(end.to_string(), "1234/5X97/8F6B/CDAE");
    }

    #[test]
    fn a_layout_is_read_in_any_case_alphabet_and_spacing() {
        for text in [
            "1234/5х67/89fв/Сdае",
            "12345X6789FBCDAE",
            "Варіант 1\n1 2 3 4\n\n5;X;6;7\n8,9,F,B\nCDAE\n",
        ] {
            assert_eq!(text.parse::<Layout>().unwrap(), Layout::EXAMPLE, "{text}");
        }
    }

    #[test]
    fn a_wrong_layout_is_refused_with_its_tile_or_row() {
        for (text, cause) in [
            ("1234/5X67/89FB/CDAA", "tile A is repeated, and tile E is missing"),
            ("1234/5X67/89FB/CD", "tiles A, E are missing"),
            ("1234/5067/89FB/CDAE", "row 2: `0` is not a tile"),
            ("12345/X67/89FB/CDAE", "row 1: a row has 4 tiles, not 5"),
            (" ", "the layout is empty"),
        ] {
            let error = text.parse::<Layout>().unwrap_err().to_string();
            assert!(error.starts_with(cause), "{error}");
        }
    }

    #[test]
    fn a_shuffle_is_solved_in_exactly_its_number_of_moves() {
        for (seed, moves) in (0..).zip(1..=MAX_SHUFFLE) {
            let layout = Layout::shuffled(moves, Seed(seed));
            let solution = layout.solution().unwrap();
            assert_eq!(solution.len(), usize::from(moves));
            assert_eq!(solution.into_iter().fold(layout, Layout::moved), Layout::SOLVED);
        }
    }

    #[test]
    fn moves_never_change_whether_a_layout_can_be_solved() {
        for cell in 0..CELLS {
            assert_eq!(Layout::SOLVED.with_gap_at(cell).gap(), cell);
            assert!(Layout::SOLVED.with_gap_at(cell).is_solvable());
            assert!(!Layout::UNSOLVABLE.with_gap_at(cell).is_solvable());
        }
    }
}
