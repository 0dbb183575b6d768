//! The shapes that matter round a board on one slide.

use super::Grid;
use super::places::size;
use crate::base::text::has_word;
use crate::player::slides::{Point, Rect, Seen, ShapeKind, Show, Slide};

/// Where stray clicks fall, in percent along each side of the slide.
const STRAY_LINES: [f64; 7] = [1.5, 12.0, 31.0, 50.0, 69.0, 88.0, 98.5];
/// What takes stray clicks over more of the slide than this percentage is a backdrop.
const MIN_BACKDROP_SIZE: f64 = 25.0;
const MAX_BUTTONS: usize = 12;

#[derive(Debug)]
pub struct Survey {
    pub grid: Grid,
    /// The shapes that are larger than a cell and could lie over the board.
    sheets: Vec<usize>,
    /// The shapes with words in them.
    pub worded: Vec<usize>,
    clickable: Vec<usize>,
}

impl Survey {
    /// What lies no higher than the shape `floor` is the board's background.
    pub fn of(slide: &Slide, grid: Grid, floor: Option<usize>) -> Self {
        let shapes =
            slide.shapes.iter().enumerate().filter(|(_, shape)| shape.kind != ShapeKind::Group);
        let worded = shapes.clone().filter(|(_, shape)| has_word(&shape.written_text()));
        let may_come_over =
            |area: Rect| area.touches(grid.area()) || !Rect::SLIDE.contains(area.centre());
        let sheets = shapes.filter(|(index, shape)| {
            Some(*index) > floor
                && !grid.is_cell_sized(shape.reach())
                && may_come_over(shape.reach())
        });
        Self {
            sheets: sheets.map(|(index, _)| index).collect(),
            worded: worded.map(|(index, _)| index).collect(),
            clickable: slide.clickable_shapes(),
            grid,
        }
    }

    /// The lowest shape that stands in a cell.
    pub fn lowest_in_cells(slide: &Slide, grid: &Grid) -> Option<usize> {
        slide.shapes.iter().position(|shape| {
            let is_in_cell =
                grid.is_cell_sized(shape.area) && grid.area().contains(shape.area.centre());
            is_in_cell && shape.kind != ShapeKind::Group
        })
    }

    pub fn words_in_sight<'a>(&'a self, show: &'a Show) -> impl Iterator<Item = Seen<'a>> {
        self.worded.iter().filter_map(|&index| show.see(index))
    }

    /// The large shapes in sight over the board, and whether words stand on each.
    pub fn sheets_in_sight<'a>(&'a self, show: &'a Show) -> impl Iterator<Item = (Seen<'a>, bool)> {
        let seen = self.sheets.iter().filter_map(|&index| show.see(index));
        seen.filter(|seen| !seen.is_clear && seen.area.touches(self.grid.area())).map(|sheet| {
            let above = self.worded.iter().filter(|&&index| index >= sheet.index);
            let has_words = (above.filter_map(|&index| show.see(index)))
                .any(|words| !words.passages.is_empty() && sheet.area.contains(words.point));
            (sheet, has_words)
        })
    }

    /// Whatever can be seen and clicked and is no cell, from the top down.
    pub fn buttons<'a>(&'a self, show: &'a Show) -> impl Iterator<Item = Point> {
        let is_cell = |seen: &Seen<'_>| {
            self.grid.is_cell_sized(seen.area) && self.grid.area().contains(seen.point)
        };
        let seen = self.clickable.iter().rev().filter_map(|&index| show.see(index));
        seen.filter(move |seen| !is_cell(seen) && !seen.is_clear)
            .map(|seen| seen.point)
            .take(MAX_BUTTONS)
    }
}

impl Grid {
    /// Points off the board and off every button: one for each backdrop, and one on nothing.
    pub fn stray_points(&self, show: &Show) -> Vec<Point> {
        let (board, cell) = (self.area(), self.cell(0));
        let near = Rect::around(
            board.centre(),
            board.width() + cell.width() / 2.0,
            board.height() + cell.height() / 2.0,
        );
        let points = STRAY_LINES.iter().flat_map(|&y| STRAY_LINES.map(|x| Point { x, y }));
        let (mut takers, mut strays) = (Vec::new(), Vec::new());
        for point in points.filter(|&point| !near.contains(point)) {
            let taker = show.taker_at(point);
            if taker.is_none_or(|area| size(area) >= MIN_BACKDROP_SIZE) && !takers.contains(&taker)
            {
                takers.push(taker);
                strays.push(point);
            }
        }
        strays
    }

    /// Whether a picture larger than a cell is in sight that `earlier` did not show.
    pub fn has_picture_since(&self, show: &Show, earlier: &Show) -> bool {
        let old: Vec<_> =
            earlier.look().iter().filter_map(|seen| seen.shape.picture_id()).collect();
        let large = show.look_at(Rect::SLIDE, |area| !self.is_cell_sized(area));
        large.iter().filter_map(|seen| seen.shape.picture_id()).any(|id| !old.contains(&id))
    }
}
