//! Evaluating formulas in the order in which they really need one another.
//!
//! A formula that reads an uncalculated cell is put aside on a stack of our own, so a chain of any
//! length costs no call stack. One that reads a formula on that stack has closed a cycle. Cycles
//! are gathered by the path-based method for strongly connected components, then swept.

use std::sync::Arc;

use smallvec::SmallVec;

use super::Graph;
use super::marks::{Changes, Marks};
use crate::formula::book::Kind;
use crate::formula::context::{Context, Halt, Progress, Status};
use crate::formula::evaluate::Scope;
use crate::formula::grid::NodeId;
use crate::formula::operand::{Area, Operand};
use crate::formula::{Book, Iteration, Unsupported, Value};

/// What starting on a formula costs, in steps.
const STEPS_TO_START: u64 = 8;

pub struct Solver<'a> {
    book: &'a mut Book,
    progress: Progress,
    changes: Changes<'a>,
    /// Formulas to settle, the last one first, and whether each has been begun from here.
    wanted: Vec<(NodeId, bool)>,
    /// The formulas that are begun and not settled.
    open: SmallVec<[NodeId; 4]>,
    /// Cuts `open` into groups whose members are known to need one another.
    groups: SmallVec<[Group; 4]>,
    /// Members of cycles that ran out of sweeps.
    restless: Vec<NodeId>,
}

struct Group {
    /// Its first member's place in `open`.
    start: u32,
    is_cycle: bool,
    sweeps: u32,
}

/// A value or an array.
type Evaluated = Result<Operand, Unsupported>;

impl<'a> Solver<'a> {
    pub fn new(
        book: &'a mut Book,
        Marks { status, changes }: Marks<'a>,
        progress: Progress,
    ) -> Self {
        let progress = Progress { status, ..progress };
        let (wanted, open, groups, restless) = Default::default();
        Self { book, progress, changes, wanted, open, groups, restless }
    }

    /// The steps spent so far, and the formulas that have not come to rest.
    pub fn finish(self) -> (u64, Vec<NodeId>) {
        (self.progress.steps.get(), self.restless)
    }

    /// Takes formulas of one rank, once all lower ranks are settled.
    pub fn settle_if_reached(&mut self, ring: &[NodeId], graph: &Graph) {
        let is_reached = |id: &NodeId| match self.status(*id) {
            // The graph does not know what a computed reference leads to, nor when a cycle is broken.
            Status::Suspect => {
                self.book.computed.contains_key(id) || self.book.circular.contains(id)
            }
            status => status == Status::Dirty,
        };
        match *ring {
            _ if !ring.iter().any(is_reached) => {
                ring.iter().for_each(|&id| self.progress.status[id as usize] = Status::Settled);
            }
            [id] if !graph.is_on_ring(id) => self.settle_in_turn(id),
            _ => ring.iter().for_each(|&id| self.settle(id)),
        }
    }

    /// All that the formula mentions is settled, so only a computed reference can make it wait.
    fn settle_in_turn(&mut self, id: NodeId) {
        if self.book.budget.spent().is_some() {
            return;
        }
        self.progress.is_in_turn = true;
        let result = self.evaluate(id);
        self.progress.is_in_turn = false;
        match result {
            Ok(result) => {
                self.progress.status[id as usize] = Status::Settled;
                self.store(id, result);
            }
            Err(needed) => {
                self.begin(id);
                self.put_aside(id, needed);
                self.settle_wanted(None);
            }
        }
    }

    /// Sweeps formulas in reading order, each reading the others as they stand. Everything else
    /// must be settled. One whose inputs have not moved since its last turn is passed over.
    pub fn sweep_together(&mut self, mut members: Vec<NodeId>, graph: &Graph) {
        let iteration = self.book.settings().iteration.filter(|_| !members.is_empty());
        let Some(Iteration { count, delta }) = iteration else { return };
        members.sort_unstable_by_key(|&id| self.book.node(id).place());
        let mut is_due: Vec<_> =
            self.progress.status.iter().map(|&it| it == Status::Dirty).collect();
        members.iter().for_each(|&id| self.progress.status[id as usize] = Status::Settled);
        for _ in 0..count.max(1) {
            let mut largest_move = 0.0_f64;
            for &id in &members {
                if !std::mem::take(&mut is_due[id as usize])
                    && !self.book.computed.contains_key(&id)
                {
                    continue;
                }
                // What was learnt of a range while it held other values no longer holds.
                self.progress.indexes = Default::default();
                let distance = self.evaluate(id).map_or(0.0, |result| self.store(id, result));
                for &watch in graph.watches_of(id).iter().filter(|_| distance > 0.0) {
                    graph.readers(watch).iter().for_each(|&reader| is_due[reader as usize] = true);
                }
                largest_move = largest_move.max(distance);
            }
            if largest_move == 0.0 || largest_move < delta {
                break;
            }
        }
        self.restless.extend(members.into_iter().filter(|&id| is_due[id as usize]));
    }

    pub fn settle(&mut self, id: NodeId) {
        self.settle_wanted(Some((id, false)));
    }

    fn settle_wanted(&mut self, mut first: Option<(NodeId, bool)>) {
        while let Some((id, is_begun)) = first.take().or_else(|| self.wanted.pop())
            && self.book.budget.spent().is_none()
        {
            let place = match self.status(id) {
                Status::Suspect | Status::Dirty => self.begin(id),
                Status::Open(place) if is_begun => place,
                _ => continue,
            };
            if let Err(needed) = self.advance(id, place) {
                self.put_aside(id, needed);
            }
        }
    }

    fn put_aside(&mut self, id: NodeId, needed: Vec<NodeId>) {
        self.wanted.push((id, true));
        self.wanted.extend(needed.into_iter().rev().map(|id| (id, false)));
    }

    fn status(&self, id: NodeId) -> Status {
        self.progress.status[id as usize]
    }

    fn begin(&mut self, id: NodeId) -> u32 {
        let start = self.open.len() as u32;
        self.progress.status[id as usize] = Status::Open(start);
        self.open.push(id);
        self.groups.push(Group { start, is_cycle: false, sweeps: 0 });
        start
    }

    /// The group that the formula at this place in `open` leads, unless it has joined an earlier one.
    fn group_led_from(&mut self, place: u32) -> Option<&mut Group> {
        self.groups.last_mut().filter(|group| group.start == place)
    }

    /// Settles the formula and its cycle, or leaves it open for the leader of its cycle to settle,
    /// or tells which formulas are needed first.
    fn advance(&mut self, id: NodeId, place: u32) -> Result<(), Vec<NodeId>> {
        let result = self.evaluate(id)?;
        let iteration = self.book.settings().iteration;
        match (self.group_led_from(place).map(|group| group.is_cycle), iteration) {
            (None, _) => return Ok(()),
            (Some(false), _) => _ = self.store(id, result),
            (Some(true), Some(iteration)) => {
                let is_alone = self.open.len() == place as usize + 1;
                if !(is_alone && self.book.holds(id, &result)) {
                    self.sweep(place, iteration)?;
                }
            }
            (Some(true), None) => self.keep_values(place),
        }
        if self.group_led_from(place).is_some() {
            self.groups.pop();
            for &member in &self.open[place as usize..] {
                self.progress.status[member as usize] = Status::Settled;
            }
            self.open.truncate(place as usize);
        }
        Ok(())
    }

    /// With iteration off, a cycle's cells stay as they are, and show 0 if they have no value.
    #[inline(never)]
    fn keep_values(&mut self, place: u32) {
        for index in place as usize..self.open.len() {
            let id = self.open[index];
            if self.book.value(self.book.node(id).place()) == Ok(Value::Empty) {
                self.store(id, Ok(0.0.into()));
            }
            Arc::make_mut(&mut self.book.circular).insert(id);
        }
    }

    /// Evaluates a cycle's members by sheet, row and column, again and again.
    #[inline(never)]
    fn sweep(
        &mut self,
        place: u32,
        Iteration { count, delta }: Iteration,
    ) -> Result<(), Vec<NodeId>> {
        let mut members = SmallVec::<[NodeId; 4]>::from_slice(&self.open[place as usize..]);
        members.sort_unstable_by_key(|&id| self.book.node(id).place());
        while let Some(sweeps) = self.group_led_from(place).map(|group| group.sweeps) {
            if sweeps >= count.max(1) {
                self.restless.extend(members);
                break;
            }
            let mut largest_move = 0.0_f64;
            for &id in &members {
                self.progress.sweep = sweeps;
                let result = self.evaluate(id);
                self.progress.sweep = 0;
                largest_move = largest_move.max(self.store(id, result?));
            }
            if largest_move == 0.0 || largest_move < delta {
                break;
            }
            self.group_led_from(place).into_iter().for_each(|group| group.sweeps += 1);
        }
        Ok(())
    }

    fn evaluate(&mut self, id: NodeId) -> Result<Evaluated, Vec<NodeId>> {
        let node = self.book.node(id);
        let home = if node.kind == Kind::Array { node.area } else { node.place().into() };
        let in_array = node.kind != Kind::Plain;
        let scope = if in_array { Scope::ARRAY } else { Scope::PLAIN };
        // Only after an edit is there a graph, and only then is a formula evaluated many times.
        let graph = self.changes.graph.filter(|_| !in_array);
        let formula = graph.and_then(|graph| graph.folded(id)).unwrap_or(&node.formula);
        let shortcut = graph.and_then(|_| formula.shortcut());
        let context = Context::new(self.book, &self.progress, home);
        let _ = context.spend(STEPS_TO_START + home.range.cell_count());
        let result =
            match context.values(context.evaluate_by(shortcut, formula.expr(), scope), in_array) {
                Operand::Array(array) if in_array => {
                    if node.kind == Kind::Spill && self.book.fits(id, &array) {
                        let _ = context.reserve(array.height(), array.width());
                    }
                    Operand::Array(array)
                }
                value @ Operand::Value(_) => value,
                other => context.top_left(other).into(),
            };
        let (earliest_open, (halt, notes)) = (context.earliest_open.get(), context.finish());
        let result = match halt {
            Some(Halt::Waiting(needed)) => return Err(needed),
            Some(Halt::Refused(cause)) => Err(cause),
            None => Ok(result),
        };
        if let Some(place) = earliest_open {
            while self.groups.last().is_some_and(|group| group.start > place) {
                self.groups.pop();
            }
            self.groups.last_mut().into_iter().for_each(|group| group.is_cycle = true);
        }
        match notes {
            Some(notes) => self.keep_computed(id, notes.computed),
            None if self.book.computed.is_empty() => {}
            None => self.keep_computed(id, Vec::new()),
        }
        Ok(result)
    }

    #[inline(never)]
    fn keep_computed(&mut self, id: NodeId, computed: Vec<Area>) {
        if self.book.computed.get(&id).map_or(&[][..], |areas| areas) != computed {
            let known = Arc::make_mut(&mut self.book.computed);
            match computed.is_empty() {
                true => known.remove(&id),
                false => known.insert(id, computed.into()),
            };
        }
    }

    /// Tells how far the formula's cells moved.
    #[inline]
    fn store(&mut self, id: NodeId, result: Evaluated) -> f64 {
        if !self.book.circular.is_empty() && self.book.circular.contains(&id) {
            Arc::make_mut(&mut self.book.circular).remove(&id);
        }
        let edits = self.book.edited.len();
        let distance = self.book.store(id, result);
        if distance > 0.0 {
            self.changes.announce(id, &mut self.progress.status);
        }
        if self.book.edited.len() > edits {
            // A spill changed its size, and with it cells that looked like constants.
            self.progress.settled_areas.take();
            (self.progress.indexes, self.progress.memo) = Default::default();
        }
        distance
    }
}
