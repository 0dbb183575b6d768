//! Where the solution's cells are in a pupil's workbook.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::base::address::{Cell, Place, Range};
use crate::base::gathering::Gather;
use crate::base::text::{fold, has_word};
use crate::formula::Value;
use crate::player::sheet::SheetPlayer;
use crate::probing::sheet::{value, visible_places};

const MAX_LABELS: usize = 2_000;

/// For each sheet of the solution: the work's sheet, and the rows and columns that it is moved by.
#[derive(Debug, Clone, PartialEq)]
pub struct Layout(Vec<(usize, (i64, i64))>);

impl Layout {
    /// With every cell at its own address and, if the starter's labels have moved, following them.
    pub fn both(
        solution: &SheetPlayer,
        starter: &SheetPlayer,
        work: &SheetPlayer,
    ) -> (Self, Option<Self>) {
        let given: Vec<_> = starter.visible_sheets().map(|it| labels(starter, it)).collect();
        let sheets: Vec<_> = work.visible_sheets().map(|it| (it, labels(work, it))).collect();
        let (mut plain, mut moved, mut has_moved) = (Vec::new(), Vec::new(), false);
        for (index, sheet) in solution.workbook().sheets.iter().enumerate() {
            let mut own = labels(solution, index);
            own.retain(|label, _| given.iter().any(|given| given.contains_key(label)));
            let position = solution.visible_sheets().position(|it| it == index);
            let likeness = |(at, (other, labels)): &(usize, &(usize, Labels))| {
                let is_named = fold(&work.workbook().sheets[*other].name) == fold(&sheet.name);
                let shared = own.keys().filter(|label| labels.contains_key(*label)).count();
                (
                    is_named && (shared > 0 || own.is_empty()),
                    shared,
                    is_named,
                    Some(*at) == position,
                    Reverse(*at),
                )
            };
            let Some((_, (other, labels))) = sheets.iter().enumerate().max_by_key(likeness) else {
                plain.push((0, (0, 0)));
                moved.push((0, (0, 0)));
                continue;
            };
            let mut votes: BTreeMap<(i64, i64), usize> = BTreeMap::new();
            for (from, to) in own.iter().filter_map(|(label, at)| Some((at, labels.get(label)?))) {
                let by = |from: u32, to: u32| i64::from(to) - i64::from(from);
                *votes.entry((by(from.row, to.row), by(from.column, to.column))).or_default() += 1;
            }
            let unmoved = votes.remove(&(0, 0)).unwrap_or(0);
            // One label that was put elsewhere says nothing of the rest.
            let count: usize = votes.values().sum();
            has_moved |= count > 1 || (count == 1 && unmoved == 0);
            let shift = votes.into_iter().max_by_key(|(_, count)| *count).map(|(shift, _)| shift);
            plain.push((*other, (0, 0)));
            moved.push((*other, shift.unwrap_or_default()));
        }
        (Self(plain), has_moved.then_some(Self(moved)))
    }

    /// Of a workbook beside itself.
    pub fn same(solution: &SheetPlayer) -> Self {
        Self((0..solution.workbook().sheets.len()).map(|sheet| (sheet, (0, 0))).collect())
    }

    pub fn place(&self, place: Place) -> Place {
        let (sheet, (rows, columns)) = self.0[place.sheet];
        Place::new(sheet, place.cell.shifted(rows, columns).unwrap_or(place.cell))
    }

    pub fn area(&self, sheet: usize, area: Range) -> (usize, Range) {
        let [first, last] = [area.first, area.last].map(|it| self.place(Place::new(sheet, it)));
        (first.sheet, Range::between(first.cell, last.cell))
    }
}

type Labels = BTreeMap<String, Cell>;

/// The typed words in sight that stand on the sheet only once.
fn labels(player: &SheetPlayer, sheet: usize) -> Labels {
    let mut found: BTreeMap<String, Option<Cell>> = BTreeMap::new();
    let typed = visible_places(player, sheet).filter(|it| player.book().formula(*it).is_none());
    for place in typed.take(MAX_LABELS) {
        if let Value::Text(text) = value(player, place)
            && has_word(&text)
        {
            found.entry(fold(&text)).and_modify(|it| *it = None).or_insert(Some(place.cell));
        }
    }
    found.into_iter().filter_map(|(label, cell)| Some((label, cell?))).gather()
}
