//! A game in progress, and what the rules say each of its cells is.

use super::puzzle::Grid;

/// A cell of the grid, from 0 to 80 in reading order.
pub type Square = usize;

pub const SQUARES: std::ops::Range<Square> = 0..81;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Unit {
    Row,
    Column,
    Box,
}

impl Unit {
    pub const ALL: [Unit; 3] = [Unit::Row, Unit::Column, Unit::Box];

    /// Which row, column or box holds the square.
    pub const fn of(self, square: Square) -> usize {
        match self {
            Unit::Row => square / 9,
            Unit::Column => square % 9,
            Unit::Box => square / 27 * 3 + square % 9 / 3,
        }
    }

    pub fn square(self, unit: usize, member: usize) -> Square {
        match self {
            Unit::Row => unit * 9 + member,
            Unit::Column => member * 9 + unit,
            Unit::Box => (unit / 3 * 3 + member / 3) * 9 + unit % 3 * 3 + member % 3,
        }
    }
}

/// The row, column and box of each square, numbered on from 0 to 26.
static UNITS: [[usize; 3]; 81] = {
    let (mut units, mut square) = ([[0; 3]; 81], 0);
    while square < 81 {
        units[square] =
            [Unit::Row.of(square), 9 + Unit::Column.of(square), 18 + Unit::Box.of(square)];
        square += 1;
    }
    units
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum State {
    Empty,
    Given,
    Digit,
    /// A player's digit that repeats in this other square.
    Clash(Square),
}

/// Entries in the order in which they are made. The digit 0 is the Delete key.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Position {
    pub set_up: Vec<(Square, u8)>,
    /// `None` while the game is still being set up.
    pub moves: Option<Vec<(Square, u8)>>,
}

impl Position {
    pub fn in_play(set_up: Vec<(Square, u8)>, moves: Vec<(Square, u8)>) -> Self {
        Self { set_up, moves: Some(moves) }
    }

    pub fn then(&self, more: impl IntoIterator<Item = (Square, u8)>) -> Self {
        let mut next = self.clone();
        next.moves.get_or_insert_default().extend(more);
        next
    }

    pub fn entries(&self) -> impl Iterator<Item = (Square, u8)> {
        self.set_up.iter().chain(self.moves.iter().flatten()).copied()
    }

    /// The same game with only those entries whose numbers are picked.
    pub fn keeping(&self, is_picked: impl Fn(usize) -> bool) -> Self {
        let kept = |entries: &[(Square, u8)], first: usize| {
            (first..)
                .zip(entries)
                .filter(|(number, _)| is_picked(*number))
                .map(|(_, entry)| *entry)
                .collect()
        };
        Self {
            set_up: kept(&self.set_up, 0),
            moves: self.moves.as_deref().map(|moves| kept(moves, self.set_up.len())),
        }
    }

    /// The same board, with no move that a later one undoes.
    pub fn directly(&self) -> Self {
        let moves =
            self.moves.as_ref().map(|moves| entries_of(&filled(moves.iter().copied()), |_| true));
        Self { set_up: self.set_up.clone(), moves }
    }

    pub fn digits(&self) -> Grid {
        filled(self.entries())
    }

    pub fn states(&self) -> [State; 81] {
        let (Grid(givens), digits) = (filled(self.set_up.iter().copied()), self.digits());
        // For each unit, a bit for each digit that it holds, and for each that it repeats.
        let (mut held, mut repeated) = ([0_u16; 27], [0_u16; 27]);
        let bit = |digit: u8| 1_u16 << digit.min(9);
        for (units, &digit) in UNITS.iter().zip(&digits.0).filter(|(_, digit)| **digit > 0) {
            for &unit in units {
                repeated[unit] |= held[unit] & bit(digit);
                held[unit] |= bit(digit);
            }
        }
        let is_alone = |square: Square, digit: u8| {
            UNITS[square].iter().all(|&unit| repeated[unit] & bit(digit) == 0)
        };
        std::array::from_fn(|square| match digits.0[square] {
            0 => State::Empty,
            _ if givens[square] > 0 => State::Given,
            digit if is_alone(square, digit) => State::Digit,
            digit => twin(&digits, square, digit).map_or(State::Digit, State::Clash),
        })
    }
}

/// Another square in the same row, column or box that holds `digit`.
pub fn twin(Grid(digits): &Grid, square: Square, digit: u8) -> Option<Square> {
    Unit::ALL.into_iter().find_map(|unit| {
        let mut peers = (0..9).map(|member| unit.square(unit.of(square), member));
        peers.find(|peer| *peer != square && digits[*peer] == digit)
    })
}

/// The digits of a grid, in the squares that `wanted` picks.
pub fn entries_of(Grid(digits): &Grid, wanted: impl Fn(Square) -> bool) -> Vec<(Square, u8)> {
    SQUARES
        .filter(|square| digits[*square] > 0 && wanted(*square))
        .map(|square| (square, digits[square]))
        .collect()
}

/// The next digit, going round from 9 to 1.
pub fn other_digit(digit: u8) -> u8 {
    digit % 9 + 1
}

pub fn filled(entries: impl IntoIterator<Item = (Square, u8)>) -> Grid {
    let mut digits = [0; 81];
    entries.into_iter().for_each(|(square, digit)| digits[square] = digit);
    Grid(digits)
}
