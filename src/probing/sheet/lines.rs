//! Lines of cells, which may run down a sheet or across it, and the labels beside them.

use std::collections::BTreeSet;

use super::{shifted, shown};
use crate::base::address::{Cell, Place, Range};
use crate::player::sheet::SheetPlayer;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Line {
    pub is_across: bool,
    pub step: u32,
    pub first: Place,
    pub length: u32,
}

impl Line {
    pub fn places(self) -> impl Iterator<Item = Place> + Clone {
        (0..self.length)
            .filter_map(move |index| self.moved(self.first, (index * self.step).into(), 0))
    }

    /// A place so many cells further along the line, and so many to its side.
    pub fn moved(self, place: Place, along: i64, aside: i64) -> Option<Place> {
        let (rows, columns) = if self.is_across { (aside, along) } else { (along, aside) };
        shifted(place, rows, columns)
    }

    pub fn beside(self, aside: i64) -> Option<Line> {
        Some(Line { first: self.moved(self.first, 0, aside)?, ..self })
    }

    /// How far along the sheet the line starts, and how far to the side it lies.
    pub fn position(self) -> (u32, u32) {
        let Cell { row, column } = self.first.cell;
        if self.is_across { (column, row) } else { (row, column) }
    }

    pub fn area(self) -> Range {
        Range::between(self.first.cell, self.places().last().unwrap_or(self.first).cell)
    }

    /// The nearest words before the line.
    pub fn heading(self, player: &SheetPlayer) -> String {
        let before = (1..=3).filter_map(|back| self.moved(self.first, -back, 0));
        let mut texts = before.map(|place| shown(player, place));
        texts.find(|text| text.contains(char::is_alphabetic)).unwrap_or_default()
    }

    /// The evenly spaced lines of this length among the places. A longer one is cut into several.
    pub fn all_in(places: &BTreeSet<Place>, length: u32) -> Vec<Line> {
        // Rows may be merged in pairs; a table may give each group several columns.
        const WIDEST_STEPS: [(bool, u32); 2] = [(false, 2), (true, 6)];
        let mut lines = Vec::new();
        for (is_across, widest) in WIDEST_STEPS {
            let mut free = places.clone();
            for step in 1..=widest {
                for &first in places {
                    let line = Line { is_across, step, first, length };
                    if line.places().take_while(|it| free.contains(it)).count() == length as usize {
                        line.places().for_each(|place| _ = free.remove(&place));
                        lines.push(line);
                    }
                }
            }
        }
        lines
    }
}
