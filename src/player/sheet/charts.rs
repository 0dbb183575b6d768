//! The data behind a chart, a sparkline or a pivot table, as it stands now.

use super::SheetPlayer;
use crate::base::address::{Cell, Place, Range};
use crate::formula::Value;

impl SheetPlayer {
    /// The ranges that a reference or a name on this sheet stands for.
    pub fn areas_of(&self, source: &str, sheet: usize) -> Vec<(usize, Range)> {
        let at = Place::new(sheet, Cell::default());
        // A chart puts the workbook's own number before a name.
        let formula = self.book.compile(source.trim_start_matches("[0]!"), at);
        let one = self.book.evaluate_reference(&formula, at);
        one.map_or_else(|| self.book.precedents(&formula, at), |area| vec![area])
    }

    /// Of a large range, only the used cells.
    pub fn places_of(&self, source: &str, sheet: usize) -> Vec<Place> {
        let places = self.areas_of(source, sheet).into_iter().flat_map(|(sheet, range)| {
            let cells = self.cells_worth_reading(sheet, &[range]).into_iter();
            cells.map(move |cell| Place::new(sheet, cell))
        });
        places.collect()
    }

    /// The values of a series, whether it refers to cells or has them typed in.
    pub fn values_of(&self, source: &str, sheet: usize) -> Vec<Value> {
        if source.starts_with('{') {
            let at = Place::new(sheet, Cell::default());
            return self.book.evaluate_list(&self.book.compile(source, at), at).unwrap_or_default();
        }
        let places = self.places_of(source, sheet).into_iter();
        places.map(|place| self.book.value(place).unwrap_or_default()).collect()
    }
}
