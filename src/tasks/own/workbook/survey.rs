//! The structure of a solution: its blocks of like formulas, and what they look up.

use std::collections::BTreeMap;

use super::opened::Opened;
use crate::base::address::{Cell, Place, Range};
use crate::base::gathering::Gather;
use crate::formula::{Formula, Part};

/// A rectangle of cells filled with one formula.
pub struct Block<'a> {
    pub sheet: usize,
    pub range: Range,
    pub formula: &'a Formula,
}

/// A call that seeks a value among keys.
pub struct Lookup {
    pub sought: Formula,
    pub keys: (usize, Range),
}

impl Block<'_> {
    pub fn first(&self) -> Place {
        Place::new(self.sheet, self.range.first)
    }
}

/// The blocks that the wanted cells make up.
pub fn blocks<'a>(solution: &'a Opened, is_wanted: &dyn Fn(Place) -> bool) -> Vec<Block<'a>> {
    let mut blocks = Vec::new();
    for sheet in solution.sheets() {
        let formulas = solution.places(sheet).filter_map(|place| {
            Some((place.cell, solution.player.book().formula(place).filter(|_| is_wanted(place))?))
        });
        let found = rectangles(formulas.gather()).into_iter();
        blocks.extend(found.map(|(range, formula)| Block { sheet, range, formula }));
    }
    blocks
}

/// Columns such as 1, 2, 3 that a formula counts up.
pub fn number_series(opened: &Opened) -> Vec<Place> {
    let blocks = blocks(opened, &|_| true).into_iter().filter(|it| it.range.cell_count() > 2);
    let series = blocks.filter_map(|block| {
        let Part::Operators(first, rest) = block.formula.part() else { return None };
        let is_step =
            matches!(&rest[..], [("+", step)] if matches!(step.part(), Part::Constant(_)));
        let [(sheet, before)] = opened.precedents(block.first())[..] else { return None };
        let is_next = sheet == block.sheet
            && block.range.hull(before).cell_count() == block.range.cell_count() + 1
            && !opened.has_formula(Place::new(sheet, before.first));
        (is_step && is_next && matches!(first.part(), Part::Reference))
            .then(|| block.range.cells().map(move |cell| Place::new(sheet, cell)))
    });
    series.flatten().collect()
}

/// Cuts cells into rectangles of equal keys, each as tall as it can be and then as wide.
pub fn rectangles<K: PartialEq>(mut cells: BTreeMap<Cell, K>) -> Vec<(Range, K)> {
    let mut found = Vec::new();
    while let Some((first, key)) = cells.pop_first() {
        let is_alike =
            |rows: u32, columns: u32| cells.get(&first.plus(rows, columns)) == Some(&key);
        let height = 1 + (1..).take_while(|rows| is_alike(*rows, 0)).count() as u32;
        let width = 1
            + (1..).take_while(|columns| (0..height).all(|rows| is_alike(rows, *columns))).count()
                as u32;
        let range = Range::sized(first, height, width);
        range.cells().for_each(|cell| drop(cells.remove(&cell)));
        found.push((range, key));
    }
    found
}

/// The fewest rectangles, near enough, that cover just these cells.
pub fn ranges_of(cells: impl IntoIterator<Item = Cell>) -> Vec<Range> {
    let mut keyed = BTreeMap::new();
    keyed.extend(cells.into_iter().map(|cell| (cell, ())));
    rectangles(keyed).into_iter().map(|(range, ())| range).collect()
}

pub fn lookups(solution: &Opened, formula: &Formula, at: Place) -> Vec<Lookup> {
    let book = solution.player.book();
    let calls = book.operations(formula).into_iter().filter_map(|(name, arguments)| {
        let [sought, table, ..] = &arguments[..] else { return None };
        let is_lookup =
            matches!(name, "VLOOKUP" | "HLOOKUP" | "LOOKUP" | "MATCH" | "XMATCH" | "XLOOKUP");
        let (sheet, range) = book.evaluate_reference(Some(table).filter(|_| is_lookup)?, at)?;
        let is_across = name == "HLOOKUP" || (name != "VLOOKUP" && range.width() > range.height());
        let (height, width) = if is_across { (1, range.width()) } else { (range.height(), 1) };
        Some(Lookup {
            sought: sought.clone(),
            keys: (sheet, Range::sized(range.first, height, width)),
        })
    });
    calls.collect()
}

/// The pairs of a range and its condition in `COUNTIF` and its kin.
pub fn conditions<'a>(function: &str, arguments: &'a [Formula]) -> &'a [Formula] {
    match function {
        "COUNTIF" | "SUMIF" | "AVERAGEIF" => arguments.get(..2),
        "COUNTIFS" => Some(arguments),
        "SUMIFS" | "AVERAGEIFS" | "MINIFS" | "MAXIFS" => arguments.get(1..),
        _ => None,
    }
    .unwrap_or_default()
}

/// A formula of a formatting or validation rule.
pub fn compile(opened: &Opened, text: &str, at: Place) -> Formula {
    opened.player.book().compile(text.trim_start_matches('='), at)
}
