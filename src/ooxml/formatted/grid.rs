//! What a table's cells tell of the whole table: its size, its merges and its lines.

use rustc_hash::FxHashMap;

use super::{Item, Property, Value};
use crate::base::address::{Cell, Range};
use crate::base::colour::Rgb;

/// A line's width in points, and its colour.
pub type Line = Option<(f64, Rgb)>;

#[derive(Default)]
pub struct Grid {
    cells: Vec<Tile>,
}

pub struct Tile {
    pub area: Range,
    /// Top, bottom, left and right.
    pub lines: [Line; 4],
}

/// Which of a table style's special parts are switched on.
pub struct Bands {
    pub first_row: bool,
    pub last_row: bool,
    pub first_column: bool,
    pub last_column: bool,
    pub stripes: bool,
}

impl Bands {
    /// The parts of the style that apply to a cell, the strongest first.
    pub fn at(&self, row: usize, rows: usize, [is_first, is_last]: [bool; 2]) -> Vec<&'static str> {
        let is_header = self.first_row && row == 0;
        let is_odd = (row + usize::from(self.first_row)).is_multiple_of(2);
        let parts = [
            (is_header, "firstRow"),
            (self.last_row && row + 1 == rows, "lastRow"),
            (self.first_column && is_first, "firstCol"),
            (self.last_column && is_last, "lastCol"),
            (self.stripes && !is_header, if is_odd { "band1H" } else { "band2H" }),
        ];
        parts.into_iter().filter_map(|(applies, name)| applies.then_some(name)).collect()
    }
}

impl Grid {
    /// Returns the tile's place, by which it can be made taller.
    pub fn add(&mut self, tile: Tile) -> usize {
        self.cells.push(tile);
        self.cells.len() - 1
    }

    pub fn lengthen(&mut self, index: usize, below: Tile) {
        let tile = &mut self.cells[index];
        (tile.area, tile.lines[1]) = (tile.area.hull(below.area), below.lines[1]);
    }

    pub fn describe(&self, table: &mut Item, widths: &[f64]) {
        let Some(whole) = self.cells.iter().map(|tile| tile.area).reduce(Range::hull) else {
            return;
        };
        let mut counts = vec![0_u32; whole.last.row as usize + 1];
        self.cells.iter().for_each(|tile| counts[tile.area.first.row as usize] += 1);
        let widest = counts.iter().copied().max().unwrap_or_default();
        table.set(Property::Grid, Value::Numbers(vec![counts.len() as f64, widest.into()]));

        // Cells of uneven widths make a finer grid, so the rows' counts say the same another way.
        let merged = self.cells.iter().filter(|tile| tile.area.cell_count() > 1);
        let name = merged.map(|tile| tile.area.to_string()).collect::<Vec<_>>().join(", ");
        let is_merged = counts.iter().any(|&count| count < widest);
        let merges = Value::Named { key: format!("{counts:?}"), name };
        table.set(Property::Merges, is_merged.then_some(merges));

        let total: f64 = widths.iter().sum();
        let shares = widths.iter().map(|width| 100.0 * width / total).collect();
        let is_regular = total > 0.0 && widths.len() == widest as usize;
        table.set(Property::ColumnWidths, is_regular.then_some(Value::Numbers(shares)));
        self.describe_lines(table, whole);
    }

    /// A line between two cells shows if either of them has it.
    fn describe_lines(&self, table: &mut Item, whole: Range) {
        let mut edges: FxHashMap<(bool, u32, u32), Line> = FxHashMap::default();
        for Tile { area: Range { first, last }, lines } in &self.cells {
            let across = |row| (first.column..=last.column).map(move |it| (true, row, it));
            let down = |column| (first.row..=last.row).map(move |it| (false, column, it));
            let sides: [Vec<_>; 4] = [
                across(first.row).collect(),
                across(last.row + 1).collect(),
                down(first.column).collect(),
                down(last.column + 1).collect(),
            ];
            for (side, line) in sides.into_iter().zip(lines) {
                for edge in side {
                    let known = edges.entry(edge).or_default();
                    *known = known.or(*line);
                }
            }
        }
        let is_outer = |&(is_across, place, _): &(bool, u32, u32)| {
            place == 0 || place > if is_across { whole.last.row } else { whole.last.column }
        };
        let are_just = |wanted: &dyn Fn(&(bool, u32, u32)) -> bool| {
            edges.iter().all(|(edge, line)| wanted(edge) == line.is_some())
        };
        let kind = match () {
            _ if are_just(&|_| false) => return,
            _ if are_just(&|_| true) => "all",
            _ if are_just(&is_outer) => "outside",
            _ if are_just(&|edge| !is_outer(edge)) => "inside",
            _ if are_just(&|edge| edge.0) => "horizontal",
            _ => "some",
        };
        table.set(Property::Borders, Value::word(kind));
        let lines = edges.values().flatten();
        let boldest =
            lines.max_by(|one, other| one.0.total_cmp(&other.0).then(one.1.cmp(&other.1)));
        table.set(Property::BorderWidth, boldest.map(|line| Value::Points(line.0)));
        table.set(Property::BorderColour, boldest.map(|line| Value::Colour(line.1)));
    }
}

/// The cells that a tile covers. No table of Office's is wider than 75 columns.
pub fn area(row: usize, column: usize, rows: usize, columns: usize) -> Range {
    let first = Cell::new(row as u32, column.min(1_000) as u32);
    Range::sized(first, rows.clamp(1, 75) as u32, columns.clamp(1, 75) as u32)
}

pub fn address(row: usize, column: usize) -> Value {
    Value::Numbers(vec![row as f64, column as f64])
}
