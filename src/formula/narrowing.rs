//! Leaving out the formulas that nobody will look at, so that ballast costs nothing.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use rustc_hash::FxHashSet;

use super::book::Kind;
use super::catalog::areas_named;
use super::grid::{Grid, NodeId, Slot};
use super::operand::Area;
use super::{Book, Formula};
use crate::base::address::{Place, Range};

#[derive(Debug)]
pub struct LeftOut {
    whole: Book,
    /// By formula of the whole book.
    is_kept: Vec<bool>,
    was_read: AtomicBool,
}

impl LeftOut {
    /// A computed reference may lead where no formula's text does.
    pub fn note_reading(&self, area: Area) {
        self.whole.left_out.iter().for_each(|earlier| earlier.note_reading(area));
        let grid = self.whole.grids.get(area.sheet).filter(|_| !self.was_read.load(Relaxed));
        let mut formulas = grid.into_iter().flat_map(|grid| grid.slots(area.range));
        if formulas.any(|(_, slot)| slot.node.is_some_and(|id| !self.is_kept[id as usize])) {
            self.was_read.store(true, Relaxed);
        }
    }
}

impl Book {
    pub fn formula_count(&self) -> usize {
        self.program.nodes.len()
    }

    /// All that a rule can read from the cells of a range.
    pub fn read_over(&self, rule: &Formula, sheet: usize, range: Range) -> Vec<(usize, Range)> {
        let [from_first, from_last] = [range.first, range.last].map(|cell| {
            let (mut areas, at) = (Vec::new(), Place::new(sheet, cell));
            self.catalog.walk(rule.expr(), |part| areas_named(part, at, |it| areas.push(it)));
            areas
        });
        let hull = |(one, other): (&Area, &Area)| (one.sheet, one.range.hull(other.range));
        from_first.iter().zip(&from_last).map(hull).collect()
    }

    /// This book, yet to be calculated, with only the watched formulas, those in the `read` areas, and
    /// all that they need. The cells of the others are empty. `None` if it needs them all.
    pub fn narrowed(
        &self,
        is_watched: &dyn Fn(usize, Range) -> bool,
        read: Vec<(usize, Range)>,
    ) -> Option<Self> {
        let is_kept = self.needed(is_watched, read)?;
        let (mut nodes, mut new_ids) = (Vec::new(), Vec::new());
        for (node, &is_kept) in self.program.nodes.iter().zip(&is_kept) {
            new_ids.push(is_kept.then_some(nodes.len() as NodeId));
            nodes.extend(is_kept.then(|| node.clone()));
        }
        let grids = self.grids.iter().map(|whole| {
            let mut grid = Grid::default();
            for (cell, slot) in whole.slots(Range::WHOLE_SHEET) {
                let node = slot.node.and_then(|id| new_ids[id as usize]);
                if node.is_some() == slot.node.is_some() {
                    *grid.slot_mut(cell) = Slot { value: slot.value.clone(), node };
                }
            }
            grid
        });
        let mut book = Self::new(self.catalog.clone(), grids.collect(), nodes, Vec::new());
        (book.clock, book.budget) = (self.clock, self.budget.clone());
        let left_out = LeftOut { whole: self.clone(), is_kept, was_read: AtomicBool::new(false) };
        book.left_out = Some(Arc::new(left_out));
        Some(book)
    }

    /// The book that this one was narrowed from, as it stood then.
    pub fn whole(&self) -> Option<&Self> {
        Some(&self.left_out.as_ref()?.whole)
    }

    /// Whether this book or a clone has read a cell that was left out, and so cannot be trusted.
    pub fn has_read_left_out(&self) -> bool {
        self.left_out.as_ref().is_some_and(|left_out| left_out.was_read.load(Relaxed))
    }

    /// By formula. `None` if all are needed, or if finding out costs as much as calculating.
    fn needed(
        &self,
        is_watched: &dyn Fn(usize, Range) -> bool,
        mut waiting: Vec<(usize, Range)>,
    ) -> Option<Vec<bool>> {
        const MAX_CELLS_VISITED: usize = 20_000_000;
        let nodes = &self.program.nodes;
        // A spill may grow into what is watched.
        let first = nodes.iter().filter(|node| {
            node.kind == Kind::Spill || is_watched(node.area.sheet, node.area.range)
        });
        waiting.extend(first.map(|node| (node.area.sheet, node.area.range)));
        let (mut is_needed, mut seen) = (vec![false; nodes.len()], FxHashSet::default());
        let mut visits_left = MAX_CELLS_VISITED;
        while let Some((sheet, range)) = waiting.pop() {
            let grid = self.grids.get(sheet).filter(|_| seen.insert((sheet, range)));
            for (_, slot) in grid.into_iter().flat_map(|grid| grid.slots(range)) {
                visits_left = visits_left.checked_sub(1)?;
                if let Some(id) = slot.node
                    && !std::mem::replace(&mut is_needed[id as usize], true)
                {
                    let node = self.node(id);
                    waiting.extend(self.precedents(&node.formula, node.place()));
                }
            }
        }
        is_needed.contains(&false).then_some(is_needed)
    }
}
