//! Lines of cells, which may run down a sheet or across it, and the labels beside them.

use std::collections::BTreeSet;

use crate::base::address::{Cell, Place, Range};
use crate::formula::Value;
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
    pub fn heading(self, game: &SheetPlayer) -> String {
        let before = (1..=3).filter_map(|back| self.moved(self.first, -back, 0));
        let mut texts = before.map(|place| shown(game, place));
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

pub fn shifted(place: Place, rows: i64, columns: i64) -> Option<Place> {
    Some(Place::new(place.sheet, place.cell.shifted(rows, columns)?))
}

/// The used cells of a sheet that a person can see.
pub fn visible_places(game: &SheetPlayer, sheet: usize) -> impl Iterator<Item = Place> {
    let places = game.used_cells(sheet).map(move |cell| Place::new(sheet, cell));
    places.filter(|place| !game.is_hidden(*place))
}

/// Empty where the engine cannot tell.
pub fn value(game: &SheetPlayer, place: Place) -> Value {
    game.book().value(place).unwrap_or_default()
}

/// What stands in a cell, or in the merged cell that covers it.
pub fn shown(game: &SheetPlayer, place: Place) -> String {
    game.look(game.anchor(place)).map(|look| look.text).unwrap_or_default()
}

/// Whether the cell's formula reads other cells, as `=5` does not.
pub fn is_computed(game: &SheetPlayer, place: Place) -> bool {
    let book = game.book();
    book.formula(place).is_some_and(|formula| !book.precedents(formula, place).is_empty())
}

/// Types a value, and gets past protection and validation as a jury would. Tells whether
/// validation let it in.
pub fn enter(game: &mut SheetPlayer, place: Place, text: impl ToString) -> bool {
    if !game.is_editable(place) {
        game.unprotect();
    }
    let (before, text) = (game.clone(), text.to_string());
    let is_accepted = game.type_in(place, &text).is_ok_and(|entry| entry.is_accepted());
    if !is_accepted {
        *game = before;
        game.paste(place, text);
    }
    is_accepted
}

/// Pastes several cells, with one recalculation for all.
pub fn enter_all(game: &mut SheetPlayer, texts: impl IntoIterator<Item = (Place, String)>) {
    let texts: Vec<_> = texts.into_iter().collect();
    if texts.iter().any(|(place, _)| !game.is_editable(*place)) {
        game.unprotect();
    }
    game.paste_all(texts);
}

pub fn empty(game: &mut SheetPlayer, place: Place) {
    if value(game, place).is_empty() {
        return;
    }
    if !game.is_editable(place) {
        game.unprotect();
    }
    game.clear(place.sheet, place.cell);
}
