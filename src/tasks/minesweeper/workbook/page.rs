//! Where everything stands on a level's sheet.
//!
//! The workings stand in hidden columns on the right, each cell after those that it reads, because
//! Excel sweeps a cycle in reading order. Layers that read only their own cell of the board stand
//! side by side. The regions, the layers that read other cells, and the totals follow below.

use super::super::board::Size;
use crate::base::address::{Cell, Range};

const GRID_ROW: u32 = 7;
/// The heading needs so much room, however small the board.
const MIN_PIXELS: u32 = 800;

#[derive(Debug, Clone, Copy)]
pub struct Page {
    pub size: Size,
    /// The side of a cell.
    pub pixels: u32,
    /// How many columns are visible.
    pub columns: u32,
    /// What the player sees.
    pub board: Range,
    /// Where the player types.
    pub moves: Range,
}

/// The hidden layers, each with a cell for every cell of the board.
#[derive(Debug, Clone, Copy)]
pub enum Layer {
    /// The layout: a digit, a mine, or the number of a zero's region.
    Hidden,
    /// What was typed, as a number.
    Typed,
    /// The same, except that only Delete turns a mark into an opening or back.
    State,
    /// What an opened cell set off: its region, or minus its own number if it is a mine.
    Dug,
    /// 1 for a zero whose region is open.
    Flooded,
    Open,
}

/// The hidden single values.
#[derive(Debug, Clone, Copy)]
pub enum Tally {
    Layout,
    Start,
    Entries,
    Hits,
    SafeLeft,
    /// The number of the mine that ended the game, from 1, or 0.
    Fatal,
    Now,
    Tag,
    Clock,
    Probe,
    Echo,
}

impl Page {
    pub fn new(size: Size) -> Self {
        let (width, height) = (size.width as u32, size.height as u32);
        let pixels = match width.max(height) {
            ..=10 => 34,
            11..=17 => 25,
            _ => 21,
        };
        // Each grid has a column of row numbers on its left.
        let used = 2 * width + 3;
        let columns = used.max(MIN_PIXELS.div_ceil(pixels)) + 1;
        let board = Range::sized(Cell::new(GRID_ROW, (columns - used) / 2 + 1), height, width);
        let moves = Range::sized(board.first.plus(0, width + 2), height, width);
        Self { size, pixels, columns, board, moves }
    }

    pub fn at(self, layer: Range, cell: usize) -> Cell {
        let (row, column) = self.size.place(cell);
        layer.first.plus(row as u32, column as u32)
    }

    /// Part of a row, from and to so many twentieths of the visible width.
    fn span(self, row: u32, from: u32, to: u32) -> Range {
        let column = |twentieths: u32| 1 + (self.columns - 2) * twentieths / 20;
        Range::between(Cell::new(row, column(from)), Cell::new(row, column(to) - 1))
    }

    pub fn title(self) -> Range {
        self.span(0, 0, 8)
    }

    pub fn level_link(self, index: u32) -> Range {
        self.span(0, 8 + 4 * index, 12 + 4 * index)
    }

    pub fn rules(self) -> Range {
        self.span(1, 0, 20)
    }

    pub fn game_number(self) -> Range {
        self.span(3, 0, 3)
    }

    pub fn mines_left(self) -> Range {
        self.span(3, 3, 6)
    }

    pub fn time(self) -> Range {
        self.span(3, 6, 9)
    }

    pub fn status(self) -> Range {
        self.span(3, 9, 16)
    }

    pub fn restart(self) -> Range {
        self.span(3, 16, 20)
    }

    pub fn warning(self) -> Range {
        self.span(self.board.last.row + 2, 0, 20)
    }

    pub fn printed(self) -> Range {
        Range::sized(Cell::new(0, 0), self.board.last.row + 2, self.columns)
    }

    /// An empty row and column lie round each layer, for the sums over a cell's neighbours.
    pub fn layer(self, layer: Layer) -> Range {
        let (height, width) = (self.board.height(), self.board.width());
        let first = match layer {
            Layer::Flooded => self.regions(1).first.plus(2, 1),
            Layer::Open => self.layer(Layer::Flooded).first.plus(height + 1, 0),
            _ => Cell::new(GRID_ROW, self.columns + 6 + layer as u32 * (width + 1)),
        };
        Range::sized(first, height, width)
    }

    pub fn tally(self, tally: Tally) -> Cell {
        match tally {
            Tally::Layout | Tally::Start | Tally::Entries => {
                Cell::new(tally as u32, self.columns + 1)
            }
            _ => Cell::new(self.layer(Layer::Open).last.row + tally as u32, self.columns + 1),
        }
    }

    /// The stored layouts, and beside them their starting cells.
    pub fn layouts(self, count: usize) -> (Range, Range) {
        let column = |offset| Range::sized(Cell::new(0, self.columns + offset), count as u32, 1);
        (column(2), column(3))
    }

    /// For each region, whether it is open.
    pub fn regions(self, count: usize) -> Range {
        Range::sized(Cell::new(self.board.last.row + 1, self.columns + 5), 1, count.max(1) as u32)
    }

    pub fn workings(self) -> Range {
        Range::between(Cell::new(0, self.columns + 1), self.layer(Layer::Dug).last)
    }
}
