//! The sheet player: a workbook as a person sees and uses it.

mod charts;
mod click;
mod entry;
mod file;
mod formatting;
pub mod load;
mod look;
mod narrowing;
pub mod recalc;
mod shown;
mod steps;
mod trail;
mod validation;

pub use click::{Target, TargetKind};
pub use entry::{Entry, Refusal};
pub use formatting::RuleEffect;
pub use look::Look;
pub use shown::ShownCell;
pub use validation::plain_text;

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::script::Step;
use crate::base::address::{Cell, Place, Range, quoted_sheet};
use crate::base::error::{Error, Result};
use crate::formula::format::NumberFormat;
use crate::formula::{Book, Budget, Formula, Locale, Unsupported, Value};
use crate::ooxml::Package;
use crate::ooxml::workbook::Workbook;
use crate::ooxml::workbook::features::Features;
use crate::ooxml::workbook::styles::CellStyle;
use file::File;
use trail::{Action, Trail};

/// Noon on 1 January 2026. Marks and generated files must not depend on the real clock.
const FIXED_CLOCK: f64 = 46_023.5;
const SECONDS_IN_DAY: f64 = 86_400.0;

fn real_clock() -> f64 {
    const UNIX_EPOCH: f64 = 25_569.0;
    let seconds = chrono::Local::now().naive_local().and_utc().timestamp();
    UNIX_EPOCH + seconds as f64 / SECONDS_IN_DAY
}

fn in_date_system(clock: f64, workbook: &Workbook) -> f64 {
    const DAYS_TO_1904: f64 = 1462.0;
    if workbook.date1904 { clock - DAYS_TO_1904 } else { clock }
}

/// A copy is cheap, so criteria branch from one position many times.
#[derive(Clone)]
pub struct SheetPlayer {
    file: Arc<File>,
    book: Book,
    active_sheet: usize,
    /// What the last link selected.
    selection: Option<Range>,
    clock: f64,
    is_unprotected: bool,
    blank_rules: validation::BlankRules,
    /// The number formats that cells took from what was typed into them.
    typed_formats: FxHashMap<Place, Arc<NumberFormat>>,
    trail: Trail,
    shown: shown::Shown,
}

impl SheetPlayer {
    pub fn open(package: &Package) -> Result<Self> {
        Self::open_in(package, Locale::English)
    }

    /// Under the regional settings that turn numbers into text.
    pub fn open_in(package: &Package, locale: Locale) -> Result<Self> {
        Self::as_saved(package, FIXED_CLOCK, locale).map(Self::calculated)
    }

    /// Opens the workbook with the real date and time on the clock.
    pub fn open_now(package: &Package) -> Result<Self> {
        Self::as_saved(package, real_clock(), Locale::English).map(Self::calculated)
    }

    fn as_saved(package: &Package, clock: f64, locale: Locale) -> Result<Self> {
        let workbook = Workbook::read(package)?;
        let clock = in_date_system(clock, &workbook);
        let mut book = load::book_in(&workbook, locale)?;
        book.set_clock(clock);
        Ok(Self::of(Arc::new(File::new(package, workbook, &book)?), book, clock))
    }

    fn of(file: Arc<File>, book: Book, clock: f64) -> Self {
        Self {
            active_sheet: file.workbook.active_sheet,
            file,
            book,
            selection: None,
            clock,
            is_unprotected: false,
            blank_rules: validation::BlankRules::default(),
            typed_formats: FxHashMap::default(),
            trail: Trail::default(),
            shown: shown::Shown::default(),
        }
    }

    /// Stored results may be stale or pasted in. Only cells that remember start from them.
    fn calculated(mut self) -> Self {
        self.book.recalculate_all();
        self
    }

    /// The sheets, names and cells as they were saved.
    pub fn workbook(&self) -> &Workbook {
        &self.file.workbook
    }

    pub fn features(&self, sheet: usize) -> &Features {
        &self.file.sheets[sheet].features
    }

    /// The formulas and values as they stand.
    pub fn book(&self) -> &Book {
        &self.book
    }

    /// The cell's own style, before any formatting rule.
    pub fn style(&self, place: Place) -> &CellStyle {
        &self.file.style(place).style
    }

    pub fn visible_sheets(&self) -> impl Iterator<Item = usize> {
        let sheets = self.workbook().sheets.iter().enumerate();
        sheets.filter(|(_, sheet)| sheet.is_visible).map(|(index, _)| index)
    }

    pub fn active_sheet(&self) -> usize {
        self.active_sheet
    }

    pub fn selection(&self) -> Option<Range> {
        self.selection
    }

    /// The value behind what a cell shows. An error means that the engine cannot tell.
    #[inline]
    pub fn value(&self, place: Place) -> Result<Value> {
        self.book.value(place).map_err(|cause| self.unsupported(place, &cause))
    }

    /// The cells that hold a value or a formula, in reading order.
    pub fn used_cells(&self, sheet: usize) -> impl Iterator<Item = Cell> {
        self.book.used_cells(sheet)
    }

    /// The cells of some ranges, each once and in reading order. Of large ranges, only the used ones.
    pub fn cells_worth_reading(&self, sheet: usize, ranges: &[Range]) -> Vec<Cell> {
        const FEW_CELLS: u64 = 1000;
        if ranges.iter().any(|range| range.cell_count() > FEW_CELLS) {
            let is_inside = |cell: &Cell| ranges.iter().any(|range| range.contains(*cell));
            let is_wanted = |column: u32| {
                ranges
                    .iter()
                    .any(|range| (range.first.column..=range.last.column).contains(&column))
            };
            let mut cells = self.book.used_cells_in_columns(sheet, &is_wanted);
            cells.retain(is_inside);
            return cells;
        }
        let mut cells: Vec<_> = ranges.iter().flat_map(|range| range.cells()).collect();
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    /// In a hidden row, column or sheet.
    pub fn is_hidden(&self, place: Place) -> bool {
        self.file.is_hidden(place)
    }

    /// The cell that holds the value of a merged range.
    pub fn anchor(&self, place: Place) -> Place {
        Place::new(place.sheet, self.file.merged(place).first)
    }

    /// The merged range that the cell is in, or the cell alone.
    pub fn merged(&self, place: Place) -> Range {
        self.file.merged(place)
    }

    /// The cells that form controls set.
    pub fn linked_cells(&self) -> impl Iterator<Item = Place> {
        self.file.sheets.iter().flat_map(|sheet| &sheet.targets).filter_map(|target| target.cell)
    }

    /// The formula of every cell, formatting rule and validation, with the cell it was written for.
    pub fn formulas(&self) -> impl Iterator<Item = (Place, &Formula)> {
        self.file.sheets.iter().enumerate().flat_map(move |(sheet, surface)| {
            let places = self.used_cells(sheet).map(move |cell| Place::new(sheet, cell));
            let rules = surface
                .features
                .rules
                .iter()
                .zip(&surface.rules)
                .map(|(rule, compiled)| (rule.origin, &compiled.formulas));
            let validations = surface
                .features
                .validations
                .iter()
                .map(|rule| rule.origin)
                .zip(&surface.validations);
            let of_rules = rules.chain(validations).flat_map(move |(origin, formulas)| {
                formulas.iter().map(move |formula| (Place::new(sheet, origin), formula))
            });
            places.filter_map(|place| Some((place, self.book.formula(place)?))).chain(of_rules)
        })
    }

    /// F9
    pub fn update(&mut self) {
        self.trail.push(Action::Plain(Step::Update));
        self.book.recalculate();
    }

    /// The clock moves. Nothing is calculated until the next edit.
    pub fn wait(&mut self, seconds: f64) {
        self.trail.push(Action::Plain(Step::Wait(seconds)));
        self.clock += seconds / SECONDS_IN_DAY;
        self.book.set_clock(self.clock);
    }

    /// As after saving and opening: every value is kept, and then calculated again.
    pub fn reopen(&mut self) {
        self.trail.push(Action::Plain(Step::Reopen));
        self.book.recalculate_all();
    }

    pub fn unprotect(&mut self) {
        self.trail.push(Action::Plain(Step::Unprotect));
        self.is_unprotected = true;
    }

    /// Lets a trusted workbook calculate for as many works as there are.
    pub fn lift_total_limit(&mut self) {
        self.book.set_budget(Budget::unlimited());
    }

    pub fn seed_chance(&mut self, seed: u64) {
        self.book.seed_chance(seed);
    }

    /// Calculates cycles from now on as Microsoft documents it: see [`Book::sweep_dependants`].
    pub fn swept(mut self) -> Self {
        self.book.sweep_dependants();
        self
    }

    /// While chance is held, every RAND repeats its last number.
    pub fn hold_chance(&mut self, is_held: bool) {
        self.book.hold_chance(is_held);
    }

    /// Everything done since the file was opened, as `play` takes it.
    pub fn steps(&self) -> Vec<Step> {
        self.trail.steps(self)
    }

    /// The steps so far, and then a look at one area.
    pub fn steps_showing(&self, sheet: usize, area: impl Into<Range>) -> Vec<Step> {
        let mut steps = self.steps();
        steps.push(Step::Show(Some(self.address(sheet, area))));
        steps
    }

    /// `C5`, or `'Група A'!C5` where the sheet could be in doubt.
    pub fn address(&self, sheet: usize, area: impl Into<Range>) -> String {
        let area = area.into();
        if self.visible_sheets().eq([sheet]) {
            return area.to_string();
        }
        format!("{}!{area}", quoted_sheet(&self.workbook().sheets[sheet].name))
    }

    #[cold]
    fn unsupported(&self, place: Place, cause: &Unsupported) -> Error {
        msg!(
            "workbook-unsupported",
            cell = self.address(place.sheet, place.cell),
            cause = cause.message()
        )
        .into()
    }
}

#[cfg(test)]
mod stated_outcomes;
#[cfg(test)]
mod tests;
