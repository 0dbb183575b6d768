//! Which formulas to evaluate after an edit, and in what order.
//!
//! [`marks`] follows the [`graph`] to find every formula that the edit may reach. They are taken in
//! the graph's order, and one whose inputs turn out unchanged is not evaluated. That order only
//! saves work: [`solver`] goes by what a formula really reads, so a computed reference is honoured
//! and an untaken branch closes no cycle.

mod area_index;
mod folding;
mod graph;
mod marks;
mod mentions;
mod solver;
mod store;

pub use graph::Graph;
use marks::Marks;
use solver::Solver;

use rustc_hash::FxHashSet;

use super::context::Progress;
use super::grid::NodeId;
use super::operand::Area;
use super::{Book, Unsupported, Value, limits};
use crate::base::address::{Place, Range};

const FORMULAS_MARKED_IN_A_STEP: usize = 32;

impl Book {
    /// What Excel does after an edit: calculates what depends on the changed cells, volatile
    /// formulas, cycles that have not settled, and formulas without a stored result.
    ///
    /// Cycles start from their current values. With iteration off they keep them.
    pub fn recalculate(&mut self) {
        self.throw_dice();
        let program = self.program.clone();
        let graph = program.graph(&self.catalog);
        self.stale.extend(&graph.volatile);
        if std::mem::take(&mut self.is_as_loaded) {
            self.stale.extend(&graph.reaching_out);
            self.stale.extend(&graph.on_rings);
        }
        self.follow_edits(0, Vec::new());
    }

    /// Calculates every formula. Cycles still start from their current values.
    pub fn recalculate_all(&mut self) {
        self.throw_dice();
        self.is_as_loaded = false;
        self.edited.clear();
        self.stale.clear();
        if self.swept.is_some() {
            self.stale.extend(0..self.program.nodes.len() as NodeId);
            return self.follow_edits(0, Vec::new());
        }
        let (ids, marks) = (0..self.program.nodes.len() as NodeId, Marks::all_dirty(self));
        let mut solver = Solver::new(self, marks, Progress::default());
        ids.for_each(|id| solver.settle(id));
        let (steps, restless) = solver.finish();
        self.follow_edits(steps, restless);
    }

    /// From now on, calculates as Microsoft documents it: every cycle, together with all that
    /// depends on one, is swept by sheet, row and column, with no regard to what needs what.
    /// By default each cycle is settled before its dependants. Does nothing with iteration off.
    pub fn sweep_dependants(&mut self) {
        let graph = self.program.graph(&self.catalog);
        let mut swept = vec![false; self.program.nodes.len()];
        let (_, reached) = Marks::spread(self, graph, &[], &graph.on_rings);
        reached.into_iter().for_each(|id| swept[id as usize] = true);
        self.swept = self.settings().iteration.map(|_| swept.into());
    }

    /// What a cell would hold if others held these values, and how many more steps that took.
    pub(super) fn what_if(
        &self,
        inputs: Vec<(Place, Value)>,
        place: Place,
        steps: u64,
    ) -> (Result<Value, Unsupported>, u64) {
        let mut trial = self.clone();
        inputs.into_iter().for_each(|(place, value)| trial.set(place, value));
        let (id, marks) = (trial.slot(place).and_then(|slot| slot.node), Marks::all_dirty(&trial));
        let progress = Progress { is_what_if: true, ..Progress::after(steps) };
        let mut solver = Solver::new(&mut trial, marks, progress);
        id.into_iter().for_each(|id| solver.settle(id));
        let spent = solver.finish().0 - steps;
        (trial.value(place), spent + self.program.nodes.len() as u64)
    }

    /// The cells that may depend on the clock or on chance.
    pub fn volatile_cells(&self) -> FxHashSet<Place> {
        self.cells_reached(&[], &self.program.graph(&self.catalog).volatile)
    }

    /// The cells that may depend on these ranges, each of which comes with its sheet.
    pub fn dependants(&self, ranges: &[(usize, Range)]) -> FxHashSet<Place> {
        let areas: Vec<_> = ranges.iter().map(|&(sheet, range)| Area { sheet, range }).collect();
        self.cells_reached(&areas, &[])
    }

    fn cells_reached(&self, edited: &[Area], stale: &[NodeId]) -> FxHashSet<Place> {
        let (_, reached) = Marks::spread(self, self.program.graph(&self.catalog), edited, stale);
        reached.into_iter().flat_map(|id| self.cells_of(id)).collect()
    }

    fn throw_dice(&mut self) {
        self.dice.throw += u64::from(!self.dice.is_held);
    }

    /// A spill that changes its size is an edit in its turn, so there may be several rounds.
    fn follow_edits(&mut self, mut steps: u64, mut restless: Vec<NodeId>) {
        for round in 0.. {
            if self.budget.spent().is_some() || (self.edited.is_empty() && self.stale.is_empty()) {
                break;
            }
            // What stood in the way of a spill may be gone.
            let blocked = self.spills.iter().filter(|(_, extent)| extent.is_none());
            self.stale.extend(blocked.map(|(id, _)| id));
            let program = self.program.clone();
            let graph = program.graph(&self.catalog);
            let (marks, mut reached) = Marks::spread(self, graph, &self.edited, &self.stale);
            steps += (program.nodes.len() / FORMULAS_MARKED_IN_A_STEP + reached.len()) as u64;
            self.edited.clear();
            self.stale.clear();
            if round == limits::SPILL_ROUNDS {
                let cause = msg!("engine-spills", round = round);
                let cause = Unsupported::new(cause);
                reached.iter().for_each(|&id| _ = self.refuse(id, &cause));
                break;
            }
            let swept = self.swept.as_ref().map_or(Vec::new(), |is_swept| {
                reached.extract_if(.., |id| is_swept.get(*id as usize) == Some(&true)).collect()
            });
            let mut solver = Solver::new(self, marks, Progress::after(steps));
            for ring in reached.chunk_by(|one, other| graph.rank(*one) == graph.rank(*other)) {
                solver.settle_if_reached(ring, graph);
            }
            solver.sweep_together(swept, graph);
            let (spent, unsettled) = solver.finish();
            steps = spent;
            restless.extend(unsettled);
        }
        self.stale = restless;
        self.budget.charge(steps);
        self.is_given_up = self.budget.spent().is_some();
    }
}
