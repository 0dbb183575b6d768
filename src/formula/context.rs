//! What a formula sees while it is evaluated.
//!
//! Evaluation never recurses into another cell. On meeting a cell that is not calculated yet, or
//! one that is unsupported, the context *halts*: the rest of the formula unwinds at once, its result
//! is thrown away, and the caller learns why.

use std::cell::{Cell, RefCell, RefMut};

use rustc_hash::FxHashSet;

use super::block::{Block, EMPTY};
use super::catalog::areas_named;
use super::evaluate::Scope;
use super::functions::search::Indexes;
use super::grid::{Grid, NodeId, Slot};
use super::memo::Memo;
use super::operand::{Area, Operand};
use super::syntax::Reference;
use super::{Book, CellError, Formula, Settings, Unsupported, Value, limits};
use crate::base::address::{Place, Range};
use crate::base::i18n::Message;

/// A range of more cells than this is checked for waiting cells once in a recalculation.
const LARGE: u64 = 64;

/// Where a formula stands in a recalculation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Settled,
    /// Something upstream changed, and the change may or may not get here.
    Suspect,
    Dirty,
    /// Begun and not finished, with its place among those. To read it is to close a cycle.
    Open(u32),
}

/// What the formulas of one recalculation share. Outside one, every formula is settled.
#[derive(Default)]
pub struct Progress {
    pub status: Vec<Status>,
    /// Counts the sweeps of a cycle, so that each draws new random numbers.
    pub sweep: u32,
    pub steps: Cell<u64>,
    /// Whether this is a data table's trial, on a copy of the book.
    pub is_what_if: bool,
    /// Whether all that the formula in hand mentions is settled already.
    pub is_in_turn: bool,
    /// Large areas whose values are final.
    pub settled_areas: RefCell<FxHashSet<Area>>,
    pub indexes: Indexes,
    pub memo: Memo,
}

impl Progress {
    pub fn after(steps: u64) -> Self {
        Self { steps: steps.into(), ..Self::default() }
    }
}

pub enum Halt {
    /// These formulas must be calculated first.
    Waiting(Vec<NodeId>),
    Refused(Unsupported),
}

/// What few formulas leave behind.
#[derive(Default)]
pub struct Notes {
    /// The references that were computed, not spelled out.
    pub computed: Vec<Area>,
    /// The address that `HYPERLINK` was given.
    pub link: Option<String>,
    /// How many random numbers each call site has drawn.
    pub draws: Vec<u64>,
}

pub struct Context<'a> {
    pub book: &'a Book,
    pub progress: &'a Progress,
    /// The formula's cell, or the cells of an array formula.
    home: Cell<Area>,
    /// Whether the result may differ in another cell of the sheet.
    pub is_tied_to_home: Cell<bool>,
    pub depth: Cell<u32>,
    /// The earliest open formula that was read.
    pub earliest_open: Cell<Option<u32>>,
    notes: RefCell<Option<Box<Notes>>>,
    /// Whether every cell that can be read now is final and supported, so none needs checking.
    is_sure: Cell<bool>,
    halt: RefCell<Option<Box<Halt>>>,
    /// Zero once halted.
    steps_left: Cell<u64>,
}

impl<'a> Context<'a> {
    #[inline]
    pub fn new(book: &'a Book, progress: &'a Progress, home: Area) -> Self {
        let allowed = book.budget().steps_left();
        let left = allowed.min(limits::RECALCULATION_STEPS).saturating_sub(progress.steps.get());
        let is_settled = progress.status.is_empty() || progress.is_in_turn;
        Self {
            book,
            progress,
            home: Cell::new(home),
            is_tied_to_home: Cell::new(false),
            depth: Cell::new(0),
            earliest_open: Cell::new(None),
            notes: RefCell::default(),
            is_sure: Cell::new(is_settled && !book.has_unsupported()),
            halt: RefCell::default(),
            steps_left: Cell::new(left.min(limits::FORMULA_STEPS)),
        }
    }

    pub fn settings(&self) -> &'a Settings {
        self.book.settings()
    }

    pub fn home(&self) -> Area {
        self.is_tied_to_home.set(true);
        self.home.get()
    }

    pub fn at(&self) -> Place {
        self.home().first()
    }

    /// The sheet of the formula's cell, and the cells that the reference means from there.
    #[inline(always)]
    pub fn locate(&self, reference: &Reference) -> (usize, Range) {
        let origin = self.origin_of(reference);
        (origin.sheet, reference.range(origin.cell))
    }

    /// The formula's cell, from which the reference is counted.
    #[inline(always)]
    pub fn origin_of(&self, reference: &Reference) -> Place {
        self.is_tied_to_home.set(self.is_tied_to_home.get() | !reference.is_absolute());
        self.home.get().first()
    }

    /// Why the evaluation halted, if it did, and what it left behind.
    #[inline(always)]
    pub fn finish(self) -> (Option<Halt>, Option<Box<Notes>>) {
        (self.halt.into_inner().map(|halt| *halt), self.notes.into_inner())
    }

    pub fn notes(&self) -> RefMut<'_, Notes> {
        RefMut::map(self.notes.borrow_mut(), |notes| &mut **notes.get_or_insert_default())
    }

    /// Lets the formula be evaluated once more, with the same random numbers.
    pub fn forget_draws(&self) {
        self.notes.borrow_mut().iter_mut().for_each(|notes| notes.draws.clear());
    }

    #[inline]
    pub fn take_notes(&self) -> Option<Box<Notes>> {
        self.notes.take()
    }

    /// Evaluates a formula as if it stood in another cell, as a database's computed criterion is.
    pub fn evaluate_as_if_at(&self, formula: &Formula, place: Place) -> Value {
        let catalog = &self.book.catalog;
        catalog.walk(formula.expr(), |part| areas_named(part, place, |area| _ = self.reach(area)));
        let home = self.home.replace(place.into());
        let value = self.top_left(self.evaluate_values(formula.expr(), Scope::PLAIN));
        self.home.set(home);
        value
    }

    /// The error only unwinds: no cell ever shows it.
    fn stop(&self, halt: impl FnOnce() -> Halt) -> CellError {
        self.halt.borrow_mut().get_or_insert_with(|| halt().into());
        self.steps_left.set(0);
        CellError::Calc
    }

    /// Makes the formula unsupported.
    pub fn refuse(&self, cause: Message) -> CellError {
        self.stop(|| Halt::Refused(Unsupported::new(cause)))
    }

    /// Fails past a limit on steps, and always once halted.
    #[inline]
    pub fn spend(&self, steps: u64) -> Result<(), CellError> {
        let left = self.steps_left.get();
        if left <= steps {
            return Err(self.out_of_steps(steps));
        }
        self.steps_left.set(left - steps);
        self.progress.steps.set(self.progress.steps.get() + steps);
        Ok(())
    }

    #[cold]
    fn out_of_steps(&self, wanted: u64) -> CellError {
        let total = self.progress.steps.get() + wanted.min(limits::FORMULA_STEPS);
        let budget = self.book.budget();
        let (what, limit) = match total >= limits::RECALCULATION_STEPS {
            true => ("engine-steps-recalculation", limits::RECALCULATION_STEPS),
            false => ("engine-steps-formula", limits::FORMULA_STEPS),
        };
        self.stop(|| {
            Halt::Refused(match total >= budget.steps_left() {
                true => budget.run_out(),
                false => budget.stopped_by(msg!(what, limit = limit)),
            })
        })
    }

    /// Allows an array of this size, and tells how many elements it has.
    pub fn reserve(&self, height: usize, width: usize) -> Result<usize, CellError> {
        let (cells, limit) = (height.saturating_mul(width), limits::ARRAY_CELLS);
        if cells > limit {
            let cause = msg!("engine-array", height = height, width = width, limit = limit);
            return Err(self.refuse(cause));
        }
        self.spend(cells as u64).map(|()| cells)
    }

    /// Notes a reference that the formula does not spell out, so that edits there reach it.
    pub fn reach(&self, area: Area) -> Area {
        self.is_sure.set(self.is_sure.get() && !self.progress.is_in_turn);
        let computed = &mut self.notes().computed;
        if computed.last() != Some(&area) {
            computed.push(area);
            self.book.left_out.iter().for_each(|left_out| left_out.note_reading(area));
        }
        area
    }

    #[inline(always)]
    pub fn cell(&self, place: Place) -> Result<&'a Value, CellError> {
        let Some(slot) = self.book.slot(place) else { return Ok(&EMPTY) };
        debug_assert!(!self.is_sure.get() || self.is_known(slot));
        if !self.is_sure.get() && !self.is_known(slot) {
            self.admit(std::iter::once(slot))?;
        }
        Ok(&slot.value)
    }

    /// The cells of an area, at the cost of reading every used one.
    #[inline(always)]
    pub fn read(&self, area: Area) -> Result<Block<'a>, CellError> {
        let block = self.open(area)?;
        match area.range.cell_count() {
            few @ ..=LARGE => self.spend(few)?,
            _ => self.spend(self.cost_of_used_cells(area))?,
        }
        Ok(block)
    }

    fn cost_of_used_cells(&self, area: Area) -> u64 {
        let runs = self.book.grids[area.sheet].runs(area.range);
        runs.map(|(_, rows, _)| 1 + rows.len() as u64).sum()
    }

    /// The cells of an area, for a caller that will look at few of them.
    #[inline]
    pub fn open(&self, area: Area) -> Result<Block<'a>, CellError> {
        let grid = self.book.grids.get(area.sheet).ok_or(CellError::Ref)?;
        if !self.is_sure.get() {
            self.admit_area(grid, area)?;
        } else if area.range.cell_count() <= LARGE {
            debug_assert!(grid.slots(area.range).all(|(_, slot)| self.is_known(slot)));
        }
        Ok(Block::of_cells(grid, area.range))
    }

    #[inline(never)]
    fn admit_area(&self, grid: &'a Grid, area: Area) -> Result<(), CellError> {
        let is_large = area.range.cell_count() > LARGE;
        if !(is_large && self.is_settled(area)) {
            let runs = || grid.runs(area.range).map(|(_, _, slots)| slots);
            let is_final = runs().all(|slots| slots.iter().all(|slot| self.is_known(slot)))
                || self.admit(runs().flatten())?;
            if is_large {
                self.spend(runs().map(|slots| slots.len() as u64).sum())?;
                self.progress.settled_areas.borrow_mut().extend(is_final.then_some(area));
            }
        }
        Ok(())
    }

    /// Whether a large area is known to keep its values for the rest of the recalculation.
    pub fn is_settled(&self, area: Area) -> bool {
        let is_sure = self.progress.is_in_turn && self.is_sure.get();
        (is_sure && area.range.cell_count() > LARGE)
            || self.progress.settled_areas.borrow().contains(&area)
    }

    /// An operand as one rectangle. A lone error is passed on, and a union is `#VALUE!`.
    #[inline]
    pub fn block<'b>(&self, operand: &'b Operand) -> Result<Block<'b>, CellError>
    where
        'a: 'b,
    {
        match operand {
            Operand::Value(value) => value.checked().map(Block::of_value),
            Operand::Missing => Ok(Block::of_value(&EMPTY)),
            Operand::Array(array) => self.spend(array.block().cell_count()).map(|()| array.block()),
            Operand::Area(area) => self.read(*area),
            _ => Err(CellError::Value),
        }
    }

    /// Whether the slot's value is final and supported, as far as a glance can tell.
    #[inline]
    fn is_known(&self, slot: &Slot) -> bool {
        slot.node.is_none_or(|id| {
            matches!(self.progress.status.get(id as usize), Some(Status::Settled) | None)
                && !self.book.has_unsupported()
        })
    }

    /// Halts unless all the slots may be read now. Tells whether their values are final.
    #[inline(never)]
    fn admit(&self, slots: impl Iterator<Item = &'a Slot>) -> Result<bool, CellError> {
        let (mut waiting, mut refusal, mut is_final) = (Vec::new(), None, true);
        for id in slots.filter_map(|slot| slot.node) {
            match self.progress.status.get(id as usize) {
                Some(Status::Suspect | Status::Dirty) if waiting.last() == Some(&id) => continue,
                Some(Status::Suspect | Status::Dirty) => {
                    waiting.push(id);
                    continue;
                }
                // What is read while unwinding is not really read, and closes no cycle.
                Some(&Status::Open(place)) if self.steps_left.get() > 0 => {
                    let earliest = self.earliest_open.get().map_or(place, |it| it.min(place));
                    self.earliest_open.set(Some(earliest));
                    is_final = false;
                }
                Some(Status::Open(_)) => is_final = false,
                Some(Status::Settled) | None => {}
            }
            refusal = refusal.or_else(|| self.book.refusals.get(&id));
        }
        match refusal {
            _ if !waiting.is_empty() => Err(self.stop(|| Halt::Waiting(waiting))),
            Some(cause) => Err(self.stop(|| Halt::Refused(cause.clone()))),
            None => Ok(is_final),
        }
    }
}
