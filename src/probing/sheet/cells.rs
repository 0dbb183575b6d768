//! What stands in a cell, for searches that must go on past a cell that cannot be calculated.

use crate::base::address::{Place, Range};
use crate::base::sorting::Sortable;
use crate::formula::Value;
use crate::player::sheet::SheetPlayer;

pub fn shifted(place: Place, rows: i64, columns: i64) -> Option<Place> {
    Some(Place::new(place.sheet, place.cell.shifted(rows, columns)?))
}

/// What a search takes from the workbook's budget for each cell that it goes over.
const STEPS_TO_SEARCH: u64 = 8;

/// Each search is paid for, and finds nothing once the budget is spent.
fn searched(player: &SheetPlayer, sheet: usize) -> impl Iterator<Item = Place> {
    let budget = player.book().budget();
    let cells = budget.spent().is_none().then(|| player.used_cells(sheet));
    let cells: Vec<_> = cells.into_iter().flatten().collect();
    budget.charge(STEPS_TO_SEARCH * cells.len() as u64);
    cells.into_iter().map(move |cell| Place::new(sheet, cell))
}

/// The used cells of a sheet that a person can see.
pub fn visible_places(player: &SheetPlayer, sheet: usize) -> impl Iterator<Item = Place> {
    searched(player, sheet).filter(|place| !player.is_hidden(*place))
}

/// Empty where the engine cannot tell.
pub fn value(player: &SheetPlayer, place: Place) -> Value {
    player.book().value(place).unwrap_or_default()
}

/// What stands in a cell, or in the merged cell that covers it.
pub fn shown(player: &SheetPlayer, place: Place) -> String {
    player.look(player.anchor(place)).map(|look| look.text).unwrap_or_default()
}

/// Whether the cell's formula reads other cells, as `=5` does not.
pub fn is_computed(player: &SheetPlayer, place: Place) -> bool {
    let book = player.book();
    book.formula(place).is_some_and(|formula| !book.precedents(formula, place).is_empty())
}

pub fn formula_places(player: &SheetPlayer) -> impl Iterator<Item = Place> {
    let sheets = 0..player.workbook().sheets.len();
    let places = sheets.flat_map(|sheet| searched(player, sheet));
    places.filter(|place| player.book().formula(*place).is_some())
}

pub fn is_random(player: &SheetPlayer, place: Place) -> bool {
    let used = player.book().formula(place).map(|formula| player.book().functions_used(formula));
    used.into_iter().flatten().any(|name| name.starts_with("RAND"))
}

/// The runs of more than `rows` formulas down one column.
pub fn filled_down(player: &SheetPlayer, rows: usize) -> Vec<(usize, Range)> {
    let mut places = player.book().formula_cells();
    places.order_by_key(|place| (place.sheet, place.cell.column, place.cell.row));
    let runs = places.chunk_by(|above, below| shifted(*above, 1, 0) == Some(*below));
    let long = runs.filter(|run| run.len() > rows);
    long.map(|run| (run[0].sheet, Range::between(run[0].cell, run[run.len() - 1].cell))).collect()
}
