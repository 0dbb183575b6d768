//! Which of a pupil's formulas have been taken for the answer to some criterion.

use std::cell::OnceCell;

use super::{Attempt, State};
use crate::base::address::Place;
use crate::base::gathering::Gather;
use crate::base::places::PlaceSet;
use crate::tasks::own::workbook::opened::is_same;
use crate::tasks::own::workbook::plan::CheckKind;

/// For each cell of a criterion, the pupil's cell.
pub type Answer = Vec<Option<Place>>;

/// The pupil's formulas that no criterion has claimed yet.
pub struct Pool {
    formulas: Vec<Place>,
    taken: PlaceSet,
    /// Those that are not taken, listed when a search first goes through them.
    free: OnceCell<Vec<Place>>,
}

impl Pool {
    pub fn new(attempt: &Attempt<'_>) -> Self {
        let (solution, work) = (attempt.solution, attempt.work);
        let checks =
            || attempt.homework.plan.checks.iter().filter(|it| it.kind == CheckKind::Values);
        let visible = work.player.visible_sheets().flat_map(|sheet| work.places(sheet));
        let formulas = visible.filter(|own| work.has_formula(*own)).collect();
        // A formula that came with the starter is no answer to anything.
        let given = solution.all_places().filter(|it| solution.has_formula(*it));
        let given = given.filter(|place| checks().all(|check| !check.cells.contains(*place)));
        let taken = given.filter_map(|place| {
            let own = attempt.mapping.home(place).filter(|own| work.has_formula(*own))?;
            let is_alike = |state: &State| match (
                state.solved.book().value(place),
                state.played.book().value(own),
            ) {
                (Ok(given), Ok(seen)) => is_same(&given, &seen),
                (given, seen) => given.is_err() && seen.is_err(),
            };
            attempt.states.iter().take(2).all(is_alike).then_some(own)
        });
        Self { formulas, taken: taken.gather(), free: OnceCell::new() }
    }

    pub fn take(&mut self, answer: &Answer) {
        self.taken.extend(answer.iter().flatten().copied());
        self.free.take();
    }

    pub fn give_back(&mut self, answer: &Answer) {
        answer.iter().flatten().for_each(|own| self.taken.remove(own));
        self.free.take();
    }

    #[inline]
    pub fn is_taken(&self, own: &Place) -> bool {
        self.taken.contains(own)
    }

    pub fn free(&self) -> impl Iterator<Item = Place> {
        let list = || self.formulas.iter().copied().filter(|own| !self.is_taken(own)).collect();
        self.free.get_or_init(list).iter().copied()
    }
}
