//! Finds a board on a slide by geometry alone: shapes of one size that stand in rows and columns.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::places::size;
use crate::base::sorting::Sortable;
use crate::player::slides::{Point, Rect, Shape, ShapeKind, Show, Slide};
use crate::probing::numerals::digit_in;

/// Shapes whose sides differ by less than this factor are of one size.
const SAME_SIZE: f64 = 1.22;
/// Anything up to so many cells across belongs to one cell.
const CELL_SIZED: f64 = 1.6;
/// A shape of this share of the slide is a backdrop.
const BACKDROP: f64 = 0.9;
const MAX_SIZES: usize = 200;

/// In cells, which are numbered row by row from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Size {
    pub width: usize,
    pub height: usize,
}

impl Size {
    pub fn cells(self) -> std::ops::Range<usize> {
        0..self.width * self.height
    }

    /// The row and the column.
    pub fn place(self, cell: usize) -> (usize, usize) {
        (cell / self.width, cell % self.width)
    }

    pub fn neighbours(self, cell: usize) -> impl Iterator<Item = usize> + Clone {
        let (row, column) = self.place(cell);
        let near = |at: usize, count: usize| at.saturating_sub(1)..(at + 2).min(count);
        let columns = near(column, self.width);
        near(row, self.height)
            .flat_map(move |row| columns.clone().map(move |column| row * self.width + column))
            .filter(move |&other| other != cell)
    }
}

#[derive(Debug, Clone)]
pub struct Grid {
    columns: Axis,
    rows: Axis,
    pub evidence: Evidence,
}

/// How many cells have each sign of being the board. Boards compare in this order.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Evidence {
    pub clickable: usize,
    /// Text that is the right digit, whether or not it is in sight.
    pub digits: usize,
    /// A shape of the size that gave the grid.
    pub tiles: usize,
}

/// The middles of the rows or of the columns.
#[derive(Debug, Clone)]
struct Axis {
    middles: Vec<f64>,
    pitch: f64,
}

impl Grid {
    /// The likeliest place of a board of this size. `digits` are what its cells should hold, if that
    /// is known, and help to tell it from its headings.
    pub fn find(slide: &Slide, size: Size, digits: &[Option<u8>]) -> Option<Self> {
        let clickable = slide.clickable_shapes();
        let needed = size.cells().len().div_ceil(4).max(size.cells().len().min(3));
        let mut best: Option<(usize, Self)> = None;
        for tiles in sizes(slide, size).into_iter().filter(|tiles| tiles.len() >= needed) {
            let Some(lattice) = Lattice::of(&tiles, size, slide, &clickable) else { continue };
            for grid in lattice.windows(size, digits) {
                let Evidence { clickable, digits, tiles } = grid.evidence;
                let score = 2 * clickable + digits + tiles;
                let is_enough = tiles >= needed && 2 * clickable.max(tiles) > size.cells().len();
                if is_enough && best.as_ref().is_none_or(|(top, _)| score > *top) {
                    best = Some((score, grid));
                }
            }
        }
        best.map(|(_, grid)| grid)
    }

    pub fn cell(&self, cell: usize) -> Rect {
        let width = self.columns.middles.len();
        let (x, y) = (self.columns.middles[cell % width], self.rows.middles[cell / width]);
        Rect::around(Point { x, y }, self.columns.pitch, self.rows.pitch)
    }

    pub fn area(&self) -> Rect {
        self.cell(0).union(self.cell(self.columns.middles.len() * self.rows.middles.len() - 1))
    }

    pub fn is_cell_sized(&self, area: Rect) -> bool {
        area.width() <= CELL_SIZED * self.columns.pitch
            && area.height() <= CELL_SIZED * self.rows.pitch
    }

    /// Whether every cell has a filled shape or a picture of its own. An empty table has none.
    pub fn is_tiled_on(&self, slide: &Slide) -> bool {
        let mut is_tiled = vec![false; self.columns.middles.len() * self.rows.middles.len()];
        let tiles = slide.shapes.iter().filter(|shape| {
            shape.fill.is_some()
                && shape.kind != ShapeKind::TableCell
                && self.is_cell_sized(shape.area)
        });
        for tile in tiles {
            let middle = Rect::around(tile.area.centre(), 0.0, 0.0);
            self.cells_touching(middle).for_each(|cell| is_tiled[cell] = true);
        }
        !is_tiled.contains(&false)
    }

    /// Whether a shape is no larger than the board, as a cover for a whole region is.
    fn could_hold(&self, area: Rect) -> bool {
        let board = self.area();
        area.width() <= board.width() + self.columns.pitch
            && area.height() <= board.height() + self.rows.pitch
    }

    /// The middle of the cell, or of its cover where that leaves the middle bare.
    pub fn click_point(&self, show: &Show, cell: usize) -> Point {
        let area = self.cell(cell);
        let is_own = |place: Rect| self.is_cell_sized(place) && area.contains(place.centre());
        if show.taker_at(area.centre()).is_some_and(is_own) {
            return area.centre();
        }
        let covers = show.look_at(area, is_own).into_iter().filter(|seen| seen.is_clickable);
        let largest = covers.filter(|seen| size(seen.area) > 0.35 * size(area));
        largest
            .max_by(|a, b| size(a.area).total_cmp(&size(b.area)))
            .map_or(area.centre(), |seen| seen.point)
    }

    /// How many cells would take a click on a shape of their own.
    pub fn live_cells(&self, show: &Show) -> usize {
        let taker = |cell| show.taker_at(self.click_point(show, cell));
        let is_own =
            |area| self.is_cell_sized(area) || (self.could_hold(area) && area != self.area());
        let cells = 0..self.columns.middles.len() * self.rows.middles.len();
        cells.filter(|&cell| taker(cell).is_some_and(is_own)).count()
    }

    /// The cells whose look a change in `area` may alter.
    pub fn cells_touching(&self, area: Rect) -> impl Iterator<Item = usize> {
        let columns = self.columns.touching(area.left, area.right);
        let width = self.columns.middles.len();
        (self.rows.touching(area.top, area.bottom))
            .flat_map(move |row| columns.clone().map(move |column| row * width + column))
    }
}

/// The places of the shapes that could be cells, by size, the largest first.
fn sizes(slide: &Slide, board: Size) -> Vec<Vec<Rect>> {
    let could_be_cell = |area: &Rect| {
        (0.3..=110.0 / board.width as f64).contains(&area.width())
            && (0.3..=110.0 / board.height as f64).contains(&area.height())
            && area.width().min(area.height()) < 100.0 * BACKDROP
            && Rect::SLIDE.contains(area.centre())
    };
    let is_near = |one: f64, other: f64| one.max(other) <= SAME_SIZE * one.min(other);
    let shapes = slide.shapes.iter().filter(|shape| shape.kind != ShapeKind::Group);
    let areas: Vec<Rect> = shapes.map(|shape| shape.area).filter(could_be_cell).collect();
    let is_like = |one: Rect, other: Rect, slack: f64| {
        is_near(one.width(), other.width())
            && is_near(one.height(), other.height())
            && (one.width() - other.width()).abs() + (one.height() - other.height()).abs() <= slack
    };
    // Sizes drawn by hand vary, so each distinct one gathers all that are near it.
    let mut samples: Vec<Rect> = Vec::new();
    for &area in &areas {
        let is_new = samples.iter().all(|&other| !is_like(area, other, 0.15 * other.width()));
        samples.extend((is_new && samples.len() < MAX_SIZES).then_some(area));
    }
    samples.order_by(|one, other| {
        (other.width() * other.height()).total_cmp(&(one.width() * one.height()))
    });
    let gather = |&sample: &Rect| {
        areas.iter().copied().filter(|&area| is_like(area, sample, f64::MAX)).collect()
    };
    samples.iter().map(gather).collect()
}

/// Rows and columns through shapes of one size, with what stands at each crossing.
struct Lattice {
    columns: Axis,
    rows: Axis,
    crossings: FxHashMap<(usize, usize), Crossing>,
}

#[derive(Default)]
struct Crossing {
    has_tile: bool,
    is_clickable: bool,
    digits: Vec<u8>,
}

impl Lattice {
    fn of(tiles: &[Rect], size: Size, slide: &Slide, clickable: &[usize]) -> Option<Self> {
        let along = |middle: fn(&Rect) -> f64, side: fn(&Rect) -> f64, count| {
            Axis::through(
                tiles.iter().map(middle).collect(),
                median(tiles.iter().map(side))?,
                count,
            )
        };
        let columns = along(|tile| tile.centre().x, |tile| tile.width(), size.width)?;
        let rows = along(|tile| tile.centre().y, |tile| tile.height(), size.height)?;
        let mut lattice = Self { columns, rows, crossings: FxHashMap::default() };
        for tile in tiles {
            lattice.at(tile.centre()).into_iter().for_each(|crossing| crossing.has_tile = true);
        }
        for passage in slide.shapes.iter().flat_map(|shape| &shape.passages) {
            if let Some(crossing) = lattice.at(passage.area.centre()) {
                crossing.digits.extend(digit_in(&passage.text));
            }
        }
        clickable.iter().for_each(|&index| lattice.add_clickable(&slide.shapes[index], size));
        Some(lattice)
    }

    fn at(&mut self, point: Point) -> Option<&mut Crossing> {
        let place = (self.rows.nearest(point.y)?, self.columns.nearest(point.x)?);
        Some(self.crossings.entry(place).or_default())
    }

    /// A cover of one cell, or of a region; not a sheet over the whole board.
    fn add_clickable(&mut self, shape: &Shape, size: Size) {
        let area = shape.area;
        let spans = (area.width() / self.columns.pitch, area.height() / self.rows.pitch);
        if spans.0 <= CELL_SIZED && spans.1 <= CELL_SIZED {
            self.at(area.centre()).into_iter().for_each(|crossing| crossing.is_clickable = true);
            return;
        }
        let is_sheet = spans.0 > size.width as f64 - 0.5 && spans.1 > size.height as f64 - 0.5;
        let is_button = !shape.passages.is_empty();
        if is_button || (is_sheet && !shape.is_freeform()) {
            return;
        }
        for row in self.rows.touching(area.top, area.bottom) {
            for column in self.columns.touching(area.left, area.right) {
                if shape
                    .contains(Point { x: self.columns.middles[column], y: self.rows.middles[row] })
                {
                    self.crossings.entry((row, column)).or_default().is_clickable = true;
                }
            }
        }
    }

    fn windows(&self, size: Size, digits: &[Option<u8>]) -> impl Iterator<Item = Grid> {
        let starts = |axis: &Axis, count: usize| 0..(axis.middles.len() + 1).saturating_sub(count);
        let lefts = starts(&self.columns, size.width);
        let corners = starts(&self.rows, size.height)
            .flat_map(move |top| lefts.clone().map(move |left| (top, left)));
        corners.map(move |(top, left)| {
            let mut evidence = Evidence::default();
            for cell in size.cells() {
                let (row, column) = size.place(cell);
                let Some(found) = self.crossings.get(&(top + row, left + column)) else { continue };
                let digit = digits.get(cell).copied().flatten();
                evidence.clickable += usize::from(found.is_clickable);
                evidence.digits +=
                    usize::from(digit.is_some_and(|digit| found.digits.contains(&digit)));
                evidence.tiles += usize::from(found.has_tile);
            }
            let (columns, rows) =
                (self.columns.part(left, size.width), self.rows.part(top, size.height));
            Grid { columns, rows, evidence }
        })
    }
}

impl Axis {
    /// Lines through these middles of shapes. Lines that no shape stands on are filled in, and so
    /// many are added at each end that `count` of them could be the board.
    fn through(mut middles: Vec<f64>, side: f64, count: usize) -> Option<Self> {
        middles.sort_unstable_by(f64::total_cmp);
        let clusters = middles.chunk_by(|one, next| next - one < 0.25 * side);
        let mut lines: Vec<(f64, usize)> =
            clusters.map(|cluster| (cluster[cluster.len() / 2], cluster.len())).collect();
        // Buttons and legends of the same size stand off the lines, and there are few of them.
        lines.order_by_key(|&(_, shapes)| std::cmp::Reverse(shapes));
        let busiest = lines.first()?.1;
        let mut main: Vec<f64> = lines.iter().filter(|l| 4 * l.1 >= busiest).map(|l| l.0).collect();
        main.sort_unstable_by(f64::total_cmp);
        let gaps = main.windows(2).map(|pair| pair[1] - pair[0]).filter(|&gap| gap > 0.7 * side);
        let pitch = median(gaps).unwrap_or(side);
        let mut kept: Vec<f64> = Vec::new();
        for (line, _) in lines {
            kept.extend(
                kept.iter().all(|other| (other - line).abs() > 0.62 * pitch).then_some(line),
            );
        }
        kept.sort_unstable_by(f64::total_cmp);

        let mut all = vec![*kept.first()?];
        for pair in kept.windows(2) {
            let steps = ((pair[1] - pair[0]) / pitch).round().max(1.0);
            all.extend(
                (1..=steps as u32).map(|i| pair[0] + (pair[1] - pair[0]) * f64::from(i) / steps),
            );
        }
        let (first, last) = (*all.first()?, *all.last()?);
        let spare = (1..=count.saturating_sub(all.len())).map(|step| step as f64 * pitch);
        let before = spare.clone().rev().map(|distance| first - distance);
        let middles =
            before.chain(all.iter().copied()).chain(spare.map(|distance| last + distance));
        Some(Self { middles: middles.filter(|at| (0.0..=100.0).contains(at)).collect(), pitch })
    }

    fn nearest(&self, at: f64) -> Option<usize> {
        let distance = |&line: &usize| (self.middles[line] - at).abs();
        self.touching(at, at).min_by(|one, other| distance(one).total_cmp(&distance(other)))
    }

    fn touching(&self, from: f64, to: f64) -> std::ops::Range<usize> {
        let reach = 0.499 * self.pitch;
        self.middles.partition_point(|&middle| middle + reach < from)
            ..self.middles.partition_point(|&middle| middle - reach <= to)
    }

    fn part(&self, first: usize, count: usize) -> Self {
        Self { middles: self.middles[first..first + count].to_vec(), pitch: self.pitch }
    }
}

/// The lower of the two middle values.
fn median(values: impl Iterator<Item = f64>) -> Option<f64> {
    let mut values: Vec<f64> = values.collect();
    values.sort_unstable_by(f64::total_cmp);
    values.get(values.len().checked_sub(1)? / 2).copied()
}
