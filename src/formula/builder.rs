//! Putting a workbook together from what a file holds.

use super::book::{Book, Kind, Node};
use super::catalog::Catalog;
use super::grid::{Grid, NodeId, Slot};
use super::operand::Area;
use super::syntax::{Expr, Formula, Table, parse};
use super::{PivotLayout, Settings, Value, limits};
use crate::base::address::{Cell, Place, Range};
use crate::base::i18n::Message;

/// Takes names and tables first, then cells, at their fastest in reading order.
pub struct BookBuilder {
    catalog: Catalog,
    name_formulas: Vec<String>,
    grids: Vec<Grid>,
    nodes: Vec<Node>,
    without_result: Vec<NodeId>,
    array_cells: u64,
}

impl BookBuilder {
    pub fn new(settings: Settings, sheet_names: Vec<String>) -> Self {
        Self {
            grids: vec![Grid::default(); sheet_names.len()],
            catalog: Catalog::new(settings, sheet_names),
            name_formulas: Vec::new(),
            nodes: Vec::new(),
            without_result: Vec::new(),
            array_cells: 0,
        }
    }

    pub fn define_name(&mut self, name: &str, scope: Option<usize>, formula: &str) {
        self.catalog.declare(name, scope);
        self.name_formulas.push(formula.to_owned());
    }

    pub fn add_table(&mut self, table: Table) {
        self.catalog.tables.push(table);
    }

    pub fn add_pivot(&mut self, pivot: PivotLayout) {
        self.catalog.pivots.push(pivot);
    }

    pub fn hide_row(&mut self, sheet: usize, row: u32, by_filter: bool) {
        self.catalog.hidden_rows.insert((sheet, row), by_filter);
    }

    /// Never fails: text that cannot be parsed evaluates as unsupported.
    pub fn compile(&self, text: &str, origin: Place) -> Formula {
        Formula::new(parse(text, &self.catalog, Some(origin.sheet), origin.cell))
    }

    /// A constant, or the stored result in one of an array's other cells.
    pub fn set_value(&mut self, place: Place, value: Value) {
        if let Some(slot) = self.slot(place) {
            slot.value = value;
        }
    }

    pub fn set_formula(&mut self, place: Place, formula: Formula, stored: Option<Value>) {
        self.add(Node { area: place.into(), kind: Kind::Plain, formula }, stored);
    }

    /// An array formula over the range; or a dynamic one, with the range that it last spilled over.
    pub fn set_array(
        &mut self,
        sheet: usize,
        range: Range,
        formula: Formula,
        is_dynamic: bool,
        stored: Option<Value>,
    ) {
        let cells = self.array_cells + range.cell_count();
        if cells > limits::ARRAY_CELLS as u64 {
            let cause = msg!("engine-array-cells", limit = limits::ARRAY_CELLS);
            return self.set_unsupported(Place::new(sheet, range.first), cause);
        }
        self.array_cells = cells;
        let kind = if is_dynamic { Kind::Spill } else { Kind::Array };
        self.add(Node { area: Area { sheet, range }, kind, formula }, stored);
    }

    /// A cell that Excel calculates in a way that the engine does not know.
    pub fn set_unsupported(&mut self, place: Place, cause: Message) {
        let formula = Formula::new(Expr::Unreadable { text: "".into(), cause: cause.into() });
        self.set_formula(place, formula, None);
    }

    /// The workbook with its stored results. Nothing is calculated yet.
    pub fn build(mut self) -> Book {
        for (index, text) in self.name_formulas.iter().enumerate() {
            let scope = self.catalog.names[index].scope;
            self.catalog.names[index].expr = parse(text, &self.catalog, scope, Cell::default());
        }
        for (id, node) in (0..).zip(&self.nodes).filter(|(_, node)| node.kind != Kind::Plain) {
            for cell in node.area.range.cells() {
                self.grids[node.area.sheet].slot_mut(cell).node.get_or_insert(id);
            }
        }
        Book::new(self.catalog.into(), self.grids, self.nodes, self.without_result)
    }

    fn slot(&mut self, place: Place) -> Option<&mut Slot> {
        Some(self.grids.get_mut(place.sheet)?.slot_mut(place.cell))
    }

    fn add(&mut self, node: Node, stored: Option<Value>) {
        let (id, has_result) = (self.nodes.len() as NodeId, stored.is_some());
        let Some(slot) = self.slot(node.place()) else { return };
        *slot = Slot { value: stored.unwrap_or_default(), node: Some(id) };
        self.nodes.push(node);
        self.without_result.extend((!has_result).then_some(id));
    }
}
