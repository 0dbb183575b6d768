//! What formulas can mention, and what no edit changes: sheets, defined names and tables.

use rustc_hash::{FxHashMap, FxHashSet};

use super::compare::{equal_text, fold_case};
use super::operand::Area;
use super::syntax::{Expr, Table};
use super::{PivotLayout, Settings};
use crate::base::address::Place;

#[derive(Debug, Default)]
pub struct Catalog {
    pub settings: Settings,
    pub sheets: Vec<String>,
    pub names: Vec<Name>,
    name_indexes: FxHashMap<(String, Option<usize>), usize>,
    pub tables: Vec<Table>,
    pub pivots: Vec<PivotLayout>,
    /// By sheet and row: whether it is a filter that hides the row.
    pub hidden_rows: FxHashMap<(usize, u32), bool>,
}

#[derive(Debug)]
pub struct Name {
    pub name: String,
    /// The sheet that alone sees it.
    pub scope: Option<usize>,
    /// Its relative references are as seen from A1.
    pub expr: Expr,
}

fn name_key(name: &str, scope: Option<usize>) -> (String, Option<usize>) {
    (name.strip_prefix("_xlnm.").unwrap_or(name).chars().map(fold_case).collect(), scope)
}

impl Catalog {
    pub fn new(settings: Settings, sheets: Vec<String>) -> Self {
        Self { settings, sheets, ..Self::default() }
    }

    /// Makes the name known. Its formula is parsed once all names are.
    pub fn declare(&mut self, name: &str, scope: Option<usize>) {
        self.name_indexes.insert(name_key(name, scope), self.names.len());
        self.names.push(Name { name: name.to_owned(), scope, expr: Expr::Missing });
    }

    pub fn sheet(&self, name: &str) -> Option<usize> {
        self.sheets.iter().position(|sheet| equal_text(sheet, name))
    }

    /// A sheet's own name comes before the workbook's.
    pub fn name(&self, name: &str, sheet: Option<usize>) -> Option<usize> {
        let key = name_key(name, sheet);
        self.name_indexes.get(&key).or_else(|| self.name_indexes.get(&(key.0, None))).copied()
    }

    pub fn table(&self, name: &str) -> Option<&Table> {
        self.tables.iter().find(|table| equal_text(&table.name, name))
    }

    pub fn table_at(&self, Place { sheet, cell }: Place) -> Option<&Table> {
        self.tables.iter().find(|table| table.sheet == sheet && table.range.contains(cell))
    }

    /// Visits every part of the expression and of the names that it leads to, each name once.
    pub fn walk<'a>(&'a self, expr: &'a Expr, mut visit: impl FnMut(&'a Expr)) {
        let (mut seen, mut waiting) = (FxHashSet::default(), Vec::new());
        let mut next = Some(expr);
        while let Some(expr) = next {
            expr.walk(&mut |part| match part {
                Expr::Name(index, _) if seen.insert(*index) => {
                    waiting.extend(self.names.get(*index).map(|name| &name.expr));
                }
                _ => visit(part),
            });
            next = waiting.pop();
        }
    }
}

/// The areas that this one part of a formula spells out.
pub fn areas_named(part: &Expr, at: Place, mut visit: impl FnMut(Area)) {
    match part {
        Expr::Reference(reference) => {
            let range = reference.range(at.cell);
            reference.sheet_indexes(at.sheet).for_each(|sheet| visit(Area { sheet, range }));
        }
        Expr::Table(reference) => reference.area(at.cell.row).into_iter().for_each(visit),
        _ => {}
    }
}
