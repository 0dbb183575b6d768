//! A workbook's state. Everything large is shared between clones until one of them writes to it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, OnceLock};

use rustc_hash::{FxHashMap, FxHashSet};

use super::block::EMPTY;
use super::catalog::Catalog;
use super::grid::{Grid, NodeId, Slot};
use super::narrowing::LeftOut;
use super::operand::Area;
use super::recalculate::Graph;
use super::syntax::{Formula, parse};
use super::{Budget, Settings, Unsupported, Value, limits};
use crate::base::address::{Cell, Place, Range};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Plain,
    /// Entered with Ctrl+Shift+Enter over a fixed range.
    Array,
    /// A dynamic array, which takes as many cells as it needs.
    Spill,
}

/// A formula in its place.
#[derive(Clone, Debug)]
pub struct Node {
    /// The cells that it fills. For a spill, all that it has ever filled.
    pub area: Area,
    pub kind: Kind,
    pub formula: Formula,
}

impl Node {
    pub fn place(&self) -> Place {
        Place::new(self.area.sheet, self.area.range.first)
    }
}

/// Every formula that the workbook has had.
#[derive(Debug)]
pub struct Program {
    pub nodes: Vec<Node>,
    graph: OnceLock<Graph>,
}

impl Program {
    /// Made when first wanted: calculating everything once needs none.
    pub fn graph(&self, catalog: &Arc<Catalog>) -> &Graph {
        self.graph.get_or_init(|| Graph::new(&self.nodes, catalog))
    }
}

/// A clone is made only to be changed, so it starts without a graph.
impl Clone for Program {
    fn clone(&self) -> Self {
        Self { nodes: self.nodes.clone(), graph: OnceLock::new() }
    }
}

/// What `RAND` draws from.
#[derive(Clone, Copy, Debug, Default)]
pub struct Dice {
    pub seed: u64,
    /// Counts the recalculations at which new numbers were drawn.
    pub throw: u64,
    pub is_held: bool,
}

#[derive(Clone, Debug)]
pub struct Book {
    pub(super) catalog: Arc<Catalog>,
    pub(super) program: Arc<Program>,
    pub(super) grids: Vec<Arc<Grid>>,
    /// The formulas whose first cell has been written over.
    dead: Arc<FxHashSet<NodeId>>,
    /// The formulas whose result is unknown.
    pub(super) refusals: Arc<FxHashMap<NodeId, Unsupported>>,
    /// The cells that a spill fills now, if not its whole area. `None` if it cannot spill.
    pub(super) spills: Arc<BTreeMap<NodeId, Option<Range>>>,
    /// The references that formulas computed, with `OFFSET` and the like, when last evaluated.
    pub(super) computed: Arc<BTreeMap<NodeId, Arc<[Area]>>>,
    /// The formulas found on a cycle while iteration is off.
    pub(super) circular: Arc<BTreeSet<NodeId>>,
    /// Cells changed since the last recalculation.
    pub(super) edited: Vec<Area>,
    /// Formulas that the next recalculation evaluates whatever was edited.
    pub(super) stale: Vec<NodeId>,
    /// Whether the results are still the stored ones.
    pub(super) is_as_loaded: bool,
    pub(super) clock: f64,
    pub(super) dice: Dice,
    pub(super) budget: Arc<Budget>,
    /// Whether a recalculation was given up for want of budget, so that no result can be trusted.
    pub(super) is_given_up: bool,
    pub(super) left_out: Option<Arc<LeftOut>>,
    /// By formula, under [`Book::sweep_dependants`]: whether it is in a cycle or depends on one.
    pub(super) swept: Option<Arc<[bool]>>,
}

impl Book {
    pub(super) fn new(
        catalog: Arc<Catalog>,
        grids: Vec<Grid>,
        nodes: Vec<Node>,
        stale: Vec<NodeId>,
    ) -> Self {
        let owner = |place: Place| grids[place.sheet].get(place.cell).and_then(|slot| slot.node);
        let dead = (0..).zip(&nodes).filter(|(id, node)| owner(node.place()) != Some(*id));
        Self {
            dead: Arc::new(dead.map(|(id, _)| id).collect()),
            catalog,
            program: Arc::new(Program { nodes, graph: OnceLock::new() }),
            grids: grids.into_iter().map(Arc::new).collect(),
            refusals: Arc::default(),
            spills: Arc::default(),
            computed: Arc::default(),
            circular: Arc::default(),
            edited: Vec::new(),
            stale,
            is_as_loaded: true,
            clock: 0.0,
            dice: Dice::default(),
            budget: Arc::new(Budget::new(limits::TOTAL_STEPS)),
            is_given_up: false,
            left_out: None,
            swept: None,
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.catalog.settings
    }

    /// A cell that depends on an unsupported one is unsupported too.
    #[inline]
    pub fn value(&self, place: Place) -> Result<Value, Unsupported> {
        self.peek(place).cloned().map_err(Unsupported::clone)
    }

    /// As [`Book::value`], without a copy.
    #[inline]
    pub fn peek(&self, place: Place) -> Result<&Value, &Unsupported> {
        let Some(slot) = self.slot(place) else { return Ok(&EMPTY) };
        match slot.node.filter(|_| self.has_unsupported()).and_then(|id| self.refusal(id)) {
            Some(cause) => Err(cause),
            None => Ok(&slot.value),
        }
    }

    #[cold]
    fn refusal(&self, id: NodeId) -> Option<&Unsupported> {
        self.budget.spent().filter(|_| self.is_given_up).or_else(|| self.refusals.get(&id))
    }

    /// The formula that fills the cell, which may be an array's or a spill's.
    #[inline]
    pub fn formula(&self, place: Place) -> Option<&Formula> {
        Some(&self.node(self.slot(place)?.node?).formula)
    }

    /// A cell for which Excel would warn of a circular reference, as of the last recalculation.
    pub fn circular_cell(&self) -> Option<Place> {
        self.circular.iter().find(|&&id| self.is_alive(id)).map(|&id| self.node(id).place())
    }

    /// The cells with a value or a formula, in reading order.
    pub fn used_cells(&self, sheet: usize) -> impl Iterator<Item = Cell> {
        self.used_cells_in_columns(sheet, &|_| true).into_iter()
    }

    /// As [`Book::used_cells`], with no cost for the other columns.
    pub fn used_cells_in_columns(
        &self,
        sheet: usize,
        is_wanted: &dyn Fn(u32) -> bool,
    ) -> Vec<Cell> {
        let mut cells = Vec::new();
        let runs = self.grids.get(sheet).into_iter().flat_map(|grid| grid.runs(Range::WHOLE_SHEET));
        for (column, rows, slots) in runs.filter(|(column, ..)| is_wanted(*column)) {
            let used = rows.iter().zip(slots).filter(|(_, slot)| slot.is_used());
            cells.extend(used.map(|(&row, _)| Cell::new(row, column)));
        }
        cells.sort_by_key(|cell| cell.row);
        cells
    }

    /// Roughly the memory of the cells that it does not share with the book it was cloned from.
    pub fn bytes_beyond(&self, base: &Self) -> usize {
        self.grids.iter().zip(&base.grids).map(|(own, base)| own.bytes_beyond(base)).sum()
    }

    /// Whether any formula's result may be unknown.
    #[inline]
    pub fn has_unsupported(&self) -> bool {
        self.is_given_up || !self.refusals.is_empty()
    }

    /// The cells that formulas fill.
    pub fn formula_cells(&self) -> Vec<Place> {
        (0..self.program.nodes.len() as NodeId).flat_map(|id| self.cells_of(id)).collect()
    }

    pub(super) fn cells_of(&self, id: NodeId) -> impl Iterator<Item = Place> {
        let Area { sheet, range } = self.node(id).area;
        let owned = self.grids[sheet].slots(range).filter(move |(_, slot)| slot.node == Some(id));
        owned.map(move |(cell, _)| Place::new(sheet, cell))
    }

    /// Never fails: text that cannot be parsed evaluates as unsupported.
    pub fn compile(&self, text: &str, origin: Place) -> Formula {
        Formula::new(parse(text, &self.catalog, Some(origin.sheet), origin.cell))
    }

    /// Replaces a value or a formula. An empty value clears the cell.
    pub fn set(&mut self, place: Place, value: Value) {
        let is_same = match self.slot(place) {
            Some(slot) => slot.node.is_none() && slot.value == value,
            None => value.is_empty(),
        };
        if !is_same {
            self.replace(place, Slot { value, node: None });
        }
    }

    /// Enters an ordinary formula, as opposed to an array formula.
    pub fn set_formula(&mut self, place: Place, formula: Formula) {
        if place.sheet < self.grids.len() {
            let id = self.program.nodes.len() as NodeId;
            self.nodes_mut().push(Node { area: place.into(), kind: Kind::Plain, formula });
            self.replace(place, Slot { value: Value::Empty, node: Some(id) });
            self.stale.push(id);
        }
    }

    /// Sets what `NOW` gives.
    pub fn set_clock(&mut self, serial: f64) {
        self.clock = serial;
    }

    pub fn seed_chance(&mut self, seed: u64) {
        (self.dice.seed, self.dice.throw) = (seed, 0);
    }

    /// While chance is held, each `RAND` and `RANDBETWEEN` in each cell repeats its last number.
    pub fn hold_chance(&mut self, is_held: bool) {
        self.dice.is_held = is_held;
    }

    /// What this book and its clones have cost, and may.
    pub fn budget(&self) -> &Budget {
        &self.budget
    }

    pub fn set_budget(&mut self, budget: Budget) {
        self.budget = Arc::new(budget);
    }

    #[inline]
    pub(super) fn slot(&self, place: Place) -> Option<&Slot> {
        self.grids.get(place.sheet)?.get(place.cell)
    }

    pub(super) fn slot_mut(&mut self, place: Place) -> &mut Slot {
        Arc::make_mut(&mut self.grids[place.sheet]).slot_mut(place.cell)
    }

    pub(super) fn node(&self, id: NodeId) -> &Node {
        &self.program.nodes[id as usize]
    }

    pub(super) fn nodes_mut(&mut self) -> &mut Vec<Node> {
        let program = Arc::make_mut(&mut self.program);
        program.graph.take();
        &mut program.nodes
    }

    pub(super) fn owns(&self, id: NodeId, place: Place) -> bool {
        self.slot(place).is_some_and(|slot| slot.node == Some(id))
    }

    #[inline]
    pub(super) fn is_alive(&self, id: NodeId) -> bool {
        self.dead.is_empty() || !self.dead.contains(&id)
    }

    /// The cells that the formula fills now, or `None` if it cannot spill.
    pub(super) fn extent(&self, id: NodeId) -> Option<Range> {
        self.spills.get(&id).copied().unwrap_or(Some(self.node(id).area.range))
    }

    fn replace(&mut self, place: Place, slot: Slot) {
        if place.sheet >= self.grids.len() {
            return;
        }
        if let Some(id) = self.slot(place).and_then(|slot| slot.node) {
            let area = self.node(id).area;
            if area.range.first == place.cell {
                self.release(id, |_| true);
                Arc::make_mut(&mut self.dead).insert(id);
                self.edited.push(area);
            } else {
                self.stale.push(id);
            }
        }
        *self.slot_mut(place) = slot;
        self.note_edit(place);
    }

    /// Cells in a line make one area, whose readers are then looked up once.
    fn note_edit(&mut self, place: Place) {
        let is_next = |last: &&mut Area| {
            let grown = last.range.hull(place.cell.into());
            last.sheet == place.sheet && grown.cell_count() == last.range.cell_count() + 1
        };
        match self.edited.last_mut().filter(is_next) {
            Some(last) => last.range = last.range.hull(place.cell.into()),
            None => self.edited.push(place.into()),
        }
    }

    /// Empties those of a formula's cells that are picked.
    pub(super) fn release(&mut self, id: NodeId, is_picked: impl Fn(Cell) -> bool) {
        let picked: Vec<_> = self.cells_of(id).filter(|place| is_picked(place.cell)).collect();
        picked.into_iter().for_each(|place| *self.slot_mut(place) = Slot::default());
    }
}
