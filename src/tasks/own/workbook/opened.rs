//! A workbook opened for comparing, and the questions that every criterion asks of one.

use rustc_hash::FxHashSet;

use crate::base::address::{Cell, Place, Range};
use crate::base::error::Result;
use crate::base::i18n::Lang;
use crate::formula::{Locale, Value};
use crate::ooxml::Package;
use crate::ooxml::workbook::pivots::Pivot;
use crate::ooxml::workbook::setup::Setup;
use crate::player::sheet::SheetPlayer;

/// How many cells are followed back from a result.
const MAX_FOLLOWED: usize = 400_000;
/// How far from a cell its heading or its label is looked for.
const MAX_LABEL_DISTANCE: u32 = 30;

pub struct Opened {
    /// Any cell can be typed in, and chance stands still.
    pub player: SheetPlayer,
    pub setups: Vec<Setup>,
    /// The used cells of each sheet, column by column. A pivot table's cells are not among them.
    columns: Vec<Vec<Cell>>,
}

impl Opened {
    pub fn new(package: &Package, lang: Lang) -> Result<Self> {
        let mut player = SheetPlayer::open_in(package, Locale::of(lang))?;
        let sheets = &player.workbook().sheets;
        let setups =
            sheets.iter().map(|sheet| Setup::read(package, sheet)).collect::<Result<_>>()?;
        let columns = sheets.iter().enumerate().map(|(index, sheet)| {
            let pivots: Vec<_> = sheet.pivots.iter().map(Pivot::whole_range).collect();
            let is_own = |cell: &Cell| pivots.iter().all(|range| !range.contains(*cell));
            let mut cells: Vec<_> = player.used_cells(index).filter(is_own).collect();
            cells.sort_by_key(|cell| cell.column);
            cells
        });
        let columns = columns.collect();
        if (0..sheets.len()).any(|sheet| player.features(sheet).is_protected) {
            player.unprotect();
        }
        player.hold_chance(true);
        Ok(Self { player, setups, columns })
    }

    /// A pupil may as well type the numbers that a formula counts up.
    pub fn with_series_as_data(mut self) -> Self {
        let series = super::survey::number_series(&self).into_iter();
        let values = series.map(|place| (place, self.value(place)));
        let values: Vec<_> = values.filter(|(_, value)| value.as_number().is_some()).collect();
        self.player.set_values(values);
        self
    }

    pub fn sheets(&self) -> std::ops::Range<usize> {
        0..self.columns.len()
    }

    pub fn sheet_name(&self, sheet: usize) -> &str {
        &self.player.workbook().sheets[sheet].name
    }

    pub fn pivots(&self, sheet: usize) -> &[Pivot] {
        &self.player.workbook().sheets[sheet].pivots
    }

    pub fn is_in_pivot(&self, place: Place) -> bool {
        self.pivots(place.sheet).iter().any(|pivot| pivot.whole_range().contains(place.cell))
    }

    /// Column by column.
    pub fn places(&self, sheet: usize) -> impl Iterator<Item = Place> + Clone {
        self.columns[sheet].iter().map(move |cell| Place::new(sheet, *cell))
    }

    pub fn all_places(&self) -> impl Iterator<Item = Place> {
        self.sheets().flat_map(|sheet| self.places(sheet))
    }

    /// The used cells of a range, column by column.
    pub fn places_in(&self, sheet: usize, range: Range) -> impl Iterator<Item = Place> + Clone {
        let cells = &self.columns[sheet];
        let last = range.last.column.min(cells.last().map_or(0, |cell| cell.column));
        let at = move |column, row| cells.partition_point(|it| (it.column, it.row) < (column, row));
        let runs = (range.first.column..=last).flat_map(move |column| {
            &cells[at(column, range.first.row)..at(column, range.last.row + 1)]
        });
        runs.map(move |cell| Place::new(sheet, *cell))
    }

    /// Empty where the engine cannot tell.
    pub fn value(&self, place: Place) -> Value {
        self.player.book().value(place).unwrap_or_default()
    }

    pub fn has_formula(&self, place: Place) -> bool {
        self.player.book().formula(place).is_some()
    }

    /// The value of a cell that holds one and no formula.
    pub fn constant(&self, place: Place) -> Option<Value> {
        let value =
            Some(self.value(place)).filter(|it| !matches!(it, Value::Empty | Value::Error(_)));
        value.filter(|_| !self.has_formula(place))
    }

    /// The words that are typed into a cell, or into the merged cell that covers it.
    pub fn words(&self, place: Place) -> Option<String> {
        match self.constant(place).or_else(|| self.constant(self.player.anchor(place)))? {
            Value::Text(text) if text.contains(char::is_alphabetic) => {
                let words = text.split_whitespace().collect::<Vec<_>>().join(" ");
                Some(words.trim_end_matches([':', '=', ' ']).to_owned())
            }
            _ => None,
        }
    }

    /// The nearest words to the left.
    pub fn label(&self, place: Place) -> Option<(Place, String)> {
        let columns = (0..place.cell.column).rev().take(MAX_LABEL_DISTANCE as usize);
        let mut left = columns.map(|column| Place::new(place.sheet, Cell { column, ..place.cell }));
        left.find_map(|place| Some((place, self.words(place)?)))
    }

    /// The words at the top of the cell's column: in a column of words the first of them, and
    /// elsewhere the nearest above.
    pub fn heading(&self, place: Place) -> Option<(Place, String)> {
        let cells = &self.columns[place.sheet];
        let Cell { row, column } = place.cell;
        let end = cells.partition_point(|it| (it.column, it.row) < (column, row));
        let above = cells[..end].iter().rev().take_while(|cell| cell.column == column);
        let is_text = |place| matches!(self.constant(place), Some(Value::Text(_)));
        let (mut found, mut below) = (None, row);
        for cell in above {
            let at = Place::new(place.sheet, *cell);
            let is_title = self.player.merged(at).width() > 1;
            let gap = below - cell.row;
            if gap > MAX_LABEL_DISTANCE || (found.is_some() && (gap > 1 || is_title)) {
                break;
            } else if is_text(at) {
                // Past a gap, the last of a column of words is another table's data.
                let over = cell.shifted(-1, 0).map(|it| Place::new(place.sheet, it));
                if gap > 1 && over.is_some_and(is_text) && !self.is_alone(at) {
                    return None;
                }
                found = Some(at);
                let is_emphasised = |place| self.player.style(place).format.bold == Some(true);
                if !is_text(place) || (is_emphasised(at) && !is_emphasised(place)) {
                    break;
                }
            }
            below = cell.row;
        }
        found.and_then(|place| Some((place, self.words(place)?)))
    }

    /// Whether the cell is words at the top of a column that goes on under them.
    pub fn is_heading(&self, place: Place) -> bool {
        let is_used = |rows| {
            let cell = place.cell.shifted(rows, 0).map(|cell| Place::new(place.sheet, cell));
            cell.filter(|it| self.has_formula(*it) || !self.value(*it).is_empty())
        };
        let is_text = |place| matches!(self.constant(place), Some(Value::Text(_)));
        let is_top = is_used(-1).is_none_or(|above| self.player.merged(above).width() > 1);
        is_text(place)
            && is_used(1).is_some_and(|below| is_top || (!is_text(below) && self.is_alone(place)))
    }

    /// Whether at most a title or two stand above the cell in its column.
    fn is_alone(&self, place: Place) -> bool {
        let above = Range::between(Cell::new(0, place.cell.column), place.cell);
        self.places_in(place.sheet, above).nth(3).is_none()
    }

    /// The ranges that the cell's formula reads.
    pub fn precedents(&self, place: Place) -> Vec<(usize, Range)> {
        let book = self.player.book();
        book.formula(place).map(|formula| book.precedents(formula, place)).unwrap_or_default()
    }

    pub fn functions(&self, place: Place) -> Vec<String> {
        let book = self.player.book();
        book.formula(place).map(|formula| book.functions_used(formula)).unwrap_or_default()
    }

    /// The used cells from which these ranges take their values, the ranges' own included.
    pub fn sources(&self, ranges: Vec<(usize, Range)>) -> Sources {
        let (mut waiting, mut seen) = (ranges, FxHashSet::default());
        let (mut sources, mut followed) = (Sources::default(), 0);
        while let Some((sheet, range)) = waiting.pop().filter(|_| followed < MAX_FOLLOWED) {
            if !seen.insert((sheet, range)) {
                continue;
            }
            let mut pivots = self.pivots(sheet).iter();
            sources.has_pivot |= pivots.any(|pivot| pivot.range.intersection(range).is_some());
            for place in self.places_in(sheet, range) {
                followed += 1;
                if sources.places.insert(place) {
                    waiting.extend(self.precedents(place));
                }
            }
        }
        sources
    }

    /// `C5`, or `Data!C5` where the sheet could be in doubt.
    pub fn address(&self, place: Place) -> String {
        self.player.address(place.sheet, place.cell)
    }
}

#[derive(Default)]
pub struct Sources {
    pub places: FxHashSet<Place>,
    pub has_pivot: bool,
}

/// Equal for numbers that differ by the noise of arithmetic or of saving.
pub fn is_same(one: &Value, other: &Value) -> bool {
    match (one, other) {
        (Value::Number(one), Value::Number(other)) => (one - other).abs() <= one.abs() * 1e-11,
        _ => one == other,
    }
}

/// At most `count` of the items, evenly spread, with the first and the last.
pub fn spread<T: Copy>(items: &[T], count: usize) -> Vec<T> {
    if items.len() <= count {
        return items.to_vec();
    }
    (0..count).map(|index| items[index * (items.len() - 1) / (count - 1)]).collect()
}
