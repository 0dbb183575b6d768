//! Writing a formula's result into its cells.

use std::sync::Arc;

use crate::base::address::{Place, Range};
use crate::formula::block::Block;
use crate::formula::book::{Kind, Node};
use crate::formula::grid::{NodeId, Slot};
use crate::formula::operand::{Area, Array, Operand};
use crate::formula::{Book, CellError, Unsupported, Value};

/// The distance of a change that is not from one number to another.
const FAR: f64 = f64::INFINITY;

/// The number of cells bounds what texts up to this long can take.
const SHORT_TEXT_BYTES: usize = 512;

/// A formula that gives an empty cell shows 0.
fn shown(value: &Value) -> &Value {
    static ZERO: Value = Value::Number(0.0);
    if value.is_empty() { &ZERO } else { value }
}

impl Book {
    /// Whether an ordinary formula's cell has this result already.
    pub(super) fn holds(&self, id: NodeId, result: &Result<Operand, Unsupported>) -> bool {
        let node = self.node(id);
        matches!((node.kind, result), (Kind::Plain, Ok(Operand::Value(value)))
            if self.peek(node.place()) == Ok(shown(value)))
    }

    /// Whether the array, spilled from the formula's cell, stays on the sheet.
    pub(super) fn fits(&self, id: NodeId, array: &Array) -> bool {
        self.range_for(id, array.block()).is_some()
    }

    /// Tells how far the cells moved.
    #[inline]
    pub(super) fn store(&mut self, id: NodeId, result: Result<Operand, Unsupported>) -> f64 {
        match (self.node(id), &result) {
            (node @ Node { kind: Kind::Plain, .. }, Ok(Operand::Value(value)))
                if !self.has_unsupported() =>
            {
                self.write(id, node.place(), shown(value))
            }
            _ => self.store_any(id, result),
        }
    }

    #[inline(never)]
    fn store_any(&mut self, id: NodeId, result: Result<Operand, Unsupported>) -> f64 {
        let result = match result {
            Ok(result) => result,
            Err(cause) => return self.refuse(id, &cause),
        };
        let mut distance = 0.0_f64;
        if self.has_unsupported() && self.refusals.contains_key(&id) {
            Arc::make_mut(&mut self.refusals).remove(&id);
            distance = FAR;
        }
        let node = self.node(id);
        let mut block = result.elements();
        let mut area = node.area;
        if node.kind == Kind::Spill {
            static BLOCKED: Value = Value::Error(CellError::Spill);
            let extent = self.range_for(id, block).filter(|range| self.is_free(id, *range));
            if extent.is_none() {
                block = Block::of_value(&BLOCKED);
            }
            area.range = extent.unwrap_or(area.range.first.into());
            distance = distance.max(self.resize(id, extent));
        }
        let first = area.range.first;
        for cell in area.range.cells() {
            let (row, column) = (cell.row - first.row, cell.column - first.column);
            let value = shown(block.stretched(row as usize, column as usize));
            distance = distance.max(self.write(id, Place::new(area.sheet, cell), value));
        }
        distance
    }

    pub(super) fn refuse(&mut self, id: NodeId, cause: &Unsupported) -> f64 {
        if self.refusals.get(&id) == Some(cause) {
            return 0.0;
        }
        Arc::make_mut(&mut self.refusals).insert(id, cause.clone());
        FAR
    }

    fn write(&mut self, id: NodeId, place: Place, value: &Value) -> f64 {
        let Some(slot) = self.slot(place).filter(|it| it.node == Some(id) && it.value != *value)
        else {
            return 0.0;
        };
        let numbers = slot.value.as_number().zip(value.as_number());
        if let Value::Text(text) = value
            && text.len() > SHORT_TEXT_BYTES
        {
            self.budget.charge_bytes(text.len() as u64);
        }
        self.slot_mut(place).value = value.clone();
        numbers.map_or(FAR, |(old, new)| (old - new).abs())
    }

    fn range_for(&self, id: NodeId, block: Block) -> Option<Range> {
        let first = self.node(id).area.range.first;
        let last = first.shifted(block.height() as i64 - 1, block.width() as i64 - 1)?;
        Some(Range { first, last })
    }

    fn is_free(&self, id: NodeId, range: Range) -> bool {
        let is_free = |slot: &Slot| slot.node.map_or(slot.value.is_empty(), |owner| owner == id);
        self.grids[self.node(id).area.sheet].slots(range).all(|(_, slot)| is_free(slot))
    }

    /// Gives a spill exactly these cells, or only its first if it cannot spill.
    fn resize(&mut self, id: NodeId, extent: Option<Range>) -> f64 {
        let Area { sheet, range: hull } = self.node(id).area;
        let range = extent.unwrap_or(hull.first.into());
        let places = || range.cells().map(|cell| Place::new(sheet, cell));
        if extent == self.extent(id) && places().all(|place| self.owns(id, place)) {
            return 0.0;
        }
        self.release(id, |cell| !range.contains(cell));
        places().for_each(|place| self.slot_mut(place).node = Some(id));
        Arc::make_mut(&mut self.spills).insert(id, extent);
        if hull.hull(range) != hull {
            let cells = hull.hull(range).cell_count() - hull.cell_count();
            self.budget.charge_bytes(cells * size_of::<Slot>() as u64);
            self.nodes_mut()[id as usize].area.range = hull.hull(range);
        }
        self.edited.push(self.node(id).area);
        FAR
    }
}
