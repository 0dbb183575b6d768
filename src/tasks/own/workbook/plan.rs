//! What a task asks of a workbook.

use super::opened::Opened;
use super::properties::{Property, Setting};
use crate::base::address::{Place, Range};
use crate::base::chance::Seed;
use crate::base::sorting::Sortable;
use crate::formula::Value;

pub const DEFAULT_TOLERANCE: f64 = 0.000_001;
pub const MAX_DECIMALS: u8 = 6;
/// Of formulas, and of inputs: 50,000 rows of twenty columns.
pub const MAX_CELLS: u64 = 1_000_000;

pub struct Plan {
    pub seed: Seed,
    pub inputs: Vec<Input>,
    pub checks: Vec<Check>,
    pub demands: Demands,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Cells {
    pub sheet: usize,
    pub ranges: Vec<Range>,
}

pub struct Input {
    pub sheet: usize,
    pub range: Range,
    pub domain: Domain,
}

#[derive(PartialEq)]
pub enum Domain {
    Numbers {
        min: f64,
        max: f64,
        decimals: u8,
    },
    Choices(Vec<Value>),
    /// The range's own values in another order. A single text gets other letters.
    Shuffled,
}

pub struct Check {
    /// In the solution. For [`CheckKind::Removed`], in the starter.
    pub cells: Cells,
    pub kind: CheckKind,
    pub demands: Demands,
}

/// An index is among the rules, charts or pivot tables of the check's sheet.
#[derive(Debug, Clone, PartialEq)]
pub enum CheckKind {
    Values,
    Colours(Vec<usize>),
    Validation,
    Data,
    Removed,
    /// Each range of the check is a key, the most important first.
    Sort,
    Filter,
    Format(Property),
    Setup(Setting),
    Chart(usize),
    ChartLabels(usize),
    TrendLine(usize),
    Sparklines,
    Pivot(usize),
    Table,
    Name,
}

/// What is asked of formulas, for the whole task or for one criterion.
#[derive(Default)]
pub struct Demands {
    pub tolerance: Option<f64>,
    pub require: Vec<String>,
    pub forbid: Vec<String>,
    /// Whether results must stand in the very cells in which the solution has them.
    pub place: Option<bool>,
    /// False where the solution calculates from a pasted copy, which other inputs would not change.
    pub vary: Option<bool>,
}

impl Cells {
    pub fn one(sheet: usize, range: Range) -> Self {
        Self { sheet, ranges: vec![range] }
    }

    /// The used cells, column by column.
    pub fn used(&self, opened: &Opened) -> Vec<Place> {
        let used = self.ranges.iter().flat_map(|range| opened.places_in(self.sheet, *range));
        let mut places: Vec<_> = used.collect();
        places.order_by_key(|place| (place.cell.column, place.cell.row));
        places.dedup();
        places
    }

    /// The empty cells too, unless the ranges are large.
    pub fn all(&self, opened: &Opened) -> Vec<Place> {
        let cells = opened.player.cells_worth_reading(self.sheet, &self.ranges).into_iter();
        cells.map(|cell| Place::new(self.sheet, cell)).collect()
    }

    pub fn first(&self) -> Place {
        Place::new(self.sheet, self.ranges.first().map(|range| range.first).unwrap_or_default())
    }

    pub fn hull(&self) -> Range {
        self.ranges.iter().copied().reduce(Range::hull).unwrap_or_default()
    }

    pub fn contains(&self, place: Place) -> bool {
        place.sheet == self.sheet && self.ranges.iter().any(|range| range.contains(place.cell))
    }

    pub fn text(&self, opened: &Opened) -> String {
        let first = self.ranges.first().map(|first| opened.player.address(self.sheet, *first));
        first.into_iter().chain(self.ranges.iter().skip(1).map(|it| format!(",{it}"))).collect()
    }
}

impl Input {
    pub fn places(&self) -> impl Iterator<Item = Place> {
        self.range.cells().map(|cell| Place::new(self.sheet, cell))
    }
}

impl Check {
    pub fn new(cells: Cells, kind: CheckKind) -> Self {
        Self { cells, kind, demands: Demands::default() }
    }

    /// The functions in the solution's own formula.
    pub fn solved_with(&self, solution: &Opened) -> Vec<String> {
        match self.kind {
            CheckKind::Values => solution.functions(self.cells.first()),
            _ => Vec::new(),
        }
    }
}

impl Plan {
    /// The task's `require` binds the criteria that the solution solves with that function.
    pub fn required(&self, check: &Check, solution: &Opened) -> Vec<String> {
        let used = check.solved_with(solution);
        let common = self.demands.require.iter().filter(|name| used.contains(name));
        common.chain(&check.demands.require).cloned().collect()
    }

    pub fn forbidden(&self, check: &Check) -> Vec<String> {
        self.demands.forbid.iter().chain(&check.demands.forbid).cloned().collect()
    }

    pub fn requires_place(&self, check: &Check) -> bool {
        check.demands.place.or(self.demands.place) == Some(true)
    }

    pub fn varies(&self, check: &Check) -> bool {
        check.demands.vary.or(self.demands.vary) != Some(false)
    }
}
