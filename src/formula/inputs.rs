//! Telling, without evaluating a rule again, that its result still holds.

use super::catalog::areas_named;
use super::grid::Slot;
use super::syntax::{Expr, Unary};
use super::{Book, Formula};
use crate::base::address::Place;

/// Past this many cells, comparing them costs about as much as evaluating.
const FEW_CELLS: u64 = 32;

/// Some cells as they stood at one moment.
#[derive(Debug)]
pub struct Inputs(Vec<(Place, Slot)>);

impl Book {
    /// The cell itself, and all that these rules can read from there. `None` if that is much, or
    /// if more than cells bears on them.
    pub fn inputs<'a>(
        &'a self,
        at: Place,
        rules: impl IntoIterator<Item = &'a Formula>,
    ) -> Option<Inputs> {
        let (mut areas, mut is_known) = (vec![at.into()], !self.has_unsupported());
        for rule in rules {
            self.catalog.walk(rule.expr(), |part| {
                is_known &= reads_only_what_it_names(part);
                areas_named(part, at, |area| areas.push(area));
            });
        }
        areas.sort_unstable();
        areas.dedup();
        let count: u64 = areas.iter().map(|area| area.range.cell_count()).sum();
        let places = areas
            .into_iter()
            .flat_map(|area| area.range.cells().map(move |cell| Place::new(area.sheet, cell)));
        let slots = places.map(|place| (place, self.slot(place).cloned().unwrap_or_default()));
        (is_known && count <= FEW_CELLS).then(|| Inputs(slots.collect()))
    }

    pub fn still_has(&self, inputs: &Inputs) -> bool {
        let is_same = |(place, then): &(Place, Slot)| match self.slot(*place) {
            Some(now) => now == then,
            None => *then == Slot::default(),
        };
        !self.has_unsupported() && inputs.0.iter().all(is_same)
    }
}

fn reads_only_what_it_names(part: &Expr) -> bool {
    match part {
        Expr::Call { function, .. } | Expr::FunctionName(function) if function.is_volatile => false,
        Expr::Unary(Unary::Spill, _) => false,
        _ => !part.computes_reference(),
    }
}
