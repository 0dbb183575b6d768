//! What the looks of one deck mean. It is learnt by clicking each cell once, as a person would
//! learn it: a cover is what goes away, and an empty cell is what lies round the digits.

use rustc_hash::{FxHashMap, FxHashSet};

use super::super::board::Board;
use super::super::rules::Face;
use crate::probing::slides::CellLook;

/// More kinds of cover than this, and each is taken to be one of a kind.
const FEW_COVERS: usize = 4;

#[derive(Debug)]
pub struct Legend {
    board: Board,
    at_start: Vec<CellLook>,
    is_open_at_start: Vec<bool>,
    covers: FxHashSet<(u64, Option<u8>)>,
    /// The appearances of open safe cells, without their digits.
    plain: FxHashSet<u64>,
    mine: Option<u64>,
    has_typed_digits: bool,
}

impl Legend {
    /// `opened` holds each cell's look after a click on it, where the click changed that look.
    pub fn learn(board: &Board, at_start: Vec<CellLook>, opened: &[Option<CellLook>]) -> Self {
        let working = board.safe_cells().filter(|&cell| opened[cell].is_some());
        let covers: FxHashSet<_> = working.clone().map(|cell| at_start[cell].outward()).collect();
        let digits = working.clone().filter(|&cell| !board.is_zero(cell));
        let typed = digits.clone().filter(|&cell| opened[cell].is_some_and(|l| l.digit.is_some()));
        let has_typed_digits = 2 * typed.count() >= digits.count();

        let mut tally: FxHashMap<u64, usize> = FxHashMap::default();
        for (cell, look) in working.clone().filter_map(|cell| Some((cell, opened[cell]?))) {
            if look.digit.is_some() || board.is_zero(cell) {
                // One odd cell with a sign in it may be a misplaced mine.
                *tally.entry(look.appearance).or_default() += if look.symbols > 0 { 1 } else { 2 };
            }
        }
        let plain: FxHashSet<u64> = tally.into_iter().filter(|t| t.1 > 1).map(|t| t.0).collect();
        let mines = board.mines().filter_map(|cell| opened[cell]);
        let mine = mines.map(|look| look.appearance).find(|look| !plain.contains(look));

        let keeps_digit = |cell: usize| {
            at_start[cell].digit.is_some()
                && opened[cell].is_none_or(|l| l.digit == at_start[cell].digit)
        };
        let are_numbered = working.clone().any(|c| at_start[c].digit.is_some() && !keeps_digit(c));
        let most_symbols = working.map(|cell| at_start[cell].symbols).max();
        let are_all_alike = at_start.iter().all(|look| look.outward() == at_start[0].outward());
        // Where nothing opens, the tiles may be of several kinds. They hide the board if no kind
        // tells a mine from a safe cell.
        let is_shared = |cell: usize| {
            board.safe_cells().any(|safe| at_start[safe].outward() == at_start[cell].outward())
        };
        let is_pattern = covers.is_empty() && board.mines().all(is_shared);
        let is_open = |cell: usize| {
            let look = at_start[cell];
            let is_own_digit = look.outward().1 == Some(board.count(cell)) && !board.is_mine(cell);
            let is_unlike_covers = opened[cell].is_none() && !covers.contains(&look.outward());
            let is_content = plain.contains(&look.appearance)
                || look.surface.is_none()
                || (look.symbols > 0 && covers.len() <= FEW_COVERS);
            (keeps_digit(cell) && (is_own_digit || !are_numbered))
                || (board.is_mine(cell) && most_symbols.is_some_and(|most| look.symbols > most))
                || (is_unlike_covers && is_content && !are_all_alike && !is_pattern)
        };
        let is_open_at_start = board.cells().map(is_open).collect();
        Self {
            board: board.clone(),
            at_start,
            is_open_at_start,
            covers,
            plain,
            mine,
            has_typed_digits,
        }
    }

    /// For a cell of the game's own slide. `is_cover` says whether its surface can be clicked.
    pub fn face(&self, cell: usize, look: CellLook, is_cover: impl FnOnce() -> bool) -> Face {
        let first = self.at_start[cell];
        // A restart may lay a second set of covers over the first.
        let is_covered_anew = look.outward() == first.outward() && look.surface > first.surface;
        let is_closed = look.identity == first.identity || (is_covered_anew && is_cover());
        if is_closed && !self.is_open_at_start[cell] {
            Face::Closed
        } else {
            self.content(cell, look)
        }
    }

    /// For a cell of another slide, which has shapes of its own.
    pub fn face_elsewhere(&self, cell: usize, look: CellLook) -> Face {
        let is_as_at_start = look.outward() == self.at_start[cell].outward();
        if (is_as_at_start && !self.is_open_at_start[cell]) || self.covers.contains(&look.outward())
        {
            return Face::Closed;
        }
        self.content(cell, look)
    }

    pub fn start_mark(&self) -> Option<usize> {
        let mut marked = self.board.cells().filter(|&cell| self.at_start[cell].symbols > 0);
        marked.next().filter(|_| marked.next().is_none())
    }

    fn content(&self, cell: usize, look: CellLook) -> Face {
        if let Some((digit, _)) = look.digit {
            return Face::Count(digit);
        }
        let is_plain = self.plain.contains(&look.appearance);
        let is_drawn = if self.has_typed_digits {
            look.symbols > 0 && !is_plain
        } else {
            look.symbols > 0 || look.is_on_picture
        };
        if self.board.is_mine(cell) {
            // A cell of another colour passes for a mine; a copy of the empty cell's picture does not.
            let is_shown =
                if is_plain { is_drawn && look.is_on_picture } else { is_drawn || look.has_tile };
            return match is_shown {
                true => Face::Mine,
                false if look.is_on_picture => Face::Unclear,
                false => Face::Count(0),
            };
        }
        match () {
            () if self.mine == Some(look.appearance)
                && look.symbols > 0
                && self.has_typed_digits =>
            {
                Face::Mine
            }
            () if is_drawn && !self.board.is_zero(cell) => Face::Unclear,
            () => Face::Count(0),
        }
    }
}
