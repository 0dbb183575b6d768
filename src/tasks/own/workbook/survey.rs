//! The structure of a solution: its blocks of like formulas, what they read, and what they look up.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use crate::base::address::{Cell, Place, Range};
use crate::formula::{Formula, Value};
use crate::player::sheet::SheetPlayer;

/// A rectangle of cells filled with one formula.
pub struct Block<'a> {
    pub sheet: usize,
    pub range: Range,
    pub formula: &'a Formula,
}

/// A call that seeks a value among keys.
pub struct Lookup {
    pub sought: Formula,
    pub keys: Vec<Place>,
}

impl Block<'_> {
    pub fn first(&self) -> Place {
        Place::new(self.sheet, self.range.first)
    }
}

/// The blocks of every sheet. Hidden cells never share one with visible cells.
pub fn blocks(solution: &SheetPlayer) -> Vec<Block<'_>> {
    let of_sheet = |sheet: usize| {
        let formulas = solution.used_cells(sheet).filter_map(move |cell| {
            let place = Place::new(sheet, cell);
            Some((cell, (solution.book().formula(place)?, solution.is_hidden(place))))
        });
        rectangles(formulas.collect()).into_iter().map(move |(range, (formula, _))| Block {
            sheet,
            range,
            formula,
        })
    };
    (0..solution.workbook().sheets.len()).flat_map(of_sheet).collect()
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

/// The cells that a formula reads directly.
pub fn read_by(solution: &SheetPlayer, formula: &Formula, at: Place) -> Vec<Place> {
    solution
        .book()
        .precedents(formula, at)
        .into_iter()
        .flat_map(|area| places_in(solution, area))
        .collect()
}

pub fn places_in(
    solution: &SheetPlayer,
    (sheet, range): (usize, Range),
) -> impl Iterator<Item = Place> {
    solution
        .cells_worth_reading(sheet, &[range])
        .into_iter()
        .map(move |cell| Place::new(sheet, cell))
}

/// The constants from which a formula's result comes, the nearest first.
pub fn sources(solution: &SheetPlayer, formula: &Formula, at: Place) -> Vec<Place> {
    const MAX_VISITED: usize = 300;
    let mut waiting = VecDeque::from(read_by(solution, formula, at));
    let (mut seen, mut constants) = (BTreeSet::new(), Vec::new());
    while let Some(place) = waiting.pop_front().filter(|_| seen.len() < MAX_VISITED) {
        match solution.book().formula(place) {
            _ if !seen.insert(place) => {}
            Some(formula) => {
                waiting.extend(read_by(solution, formula, place).into_iter().take(MAX_VISITED))
            }
            None => constants.push(place),
        }
    }
    constants
}

pub fn lookups(solution: &SheetPlayer, formula: &Formula, at: Place) -> Vec<Lookup> {
    let calls = solution.book().operations(formula).into_iter().filter_map(|(name, arguments)| {
        let [sought, table, ..] = &arguments[..] else { return None };
        let is_lookup =
            matches!(name, "VLOOKUP" | "HLOOKUP" | "LOOKUP" | "MATCH" | "XMATCH" | "XLOOKUP");
        let (sheet, range) =
            solution.book().evaluate_reference(Some(table).filter(|_| is_lookup)?, at)?;
        let is_across = name == "HLOOKUP" || (name != "VLOOKUP" && range.width() > range.height());
        let line = if is_across {
            Range::sized(range.first, 1, range.width())
        } else {
            Range::sized(range.first, range.height(), 1)
        };
        Some(Lookup { sought: sought.clone(), keys: places_in(solution, (sheet, line)).collect() })
    });
    calls.collect()
}

/// The value of a cell that holds one and no formula.
pub fn constant(solution: &SheetPlayer, place: Place) -> Option<Value> {
    let value =
        solution.value(place).ok().filter(|value| !matches!(value, Value::Empty | Value::Error(_)));
    value.filter(|_| solution.book().formula(place).is_none())
}

/// A formula of a formatting or validation rule.
pub fn compile(solution: &SheetPlayer, text: &str, at: Place) -> Formula {
    solution.book().compile(text.trim_start_matches('='), at)
}
