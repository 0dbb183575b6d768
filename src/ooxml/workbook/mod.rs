//! Workbooks: reading any, and writing ours.

mod cells;
pub mod charts;
pub mod controls;
pub mod drawing;
pub mod features;
pub mod option_buttons;
pub mod pivots;
mod rich_errors;
pub mod rows;
pub mod rules;
pub mod setup;
pub mod sizes;
pub mod styles;
pub mod validation;
pub mod write;

pub use cells::{FormulaKind, Line, Stored, StoredCell};

use std::collections::BTreeMap;

use super::relationships::Relationship;
use super::xml::{self, Element, Node};
use super::{Kind, Package};
use crate::base::address::Range;
use crate::base::error::Result;

/// What calculation needs. The looks are in [`styles::Styles`] and [`features::Features`].
#[derive(Debug)]
pub struct Workbook {
    pub part: String,
    /// Every tab, so that the numbers agree with the file's. A chart sheet has no cells.
    pub sheets: Vec<Sheet>,
    pub names: Vec<DefinedName>,
    pub active_sheet: usize,
    pub date1904: bool,
    /// The most sweeps, and the change below which they stop.
    pub iteration: Option<(u32, f64)>,
}

#[derive(Debug, Default)]
pub struct Sheet {
    pub name: String,
    pub part: String,
    pub is_visible: bool,
    /// In the file's order, which a sound file keeps as reading order.
    pub cells: Vec<StoredCell>,
    /// The rows that are hidden or grouped, or have a style or a height of their own.
    pub rows: BTreeMap<u32, Line>,
    pub tables: Vec<Table>,
    pub pivots: Vec<pivots::Pivot>,
    /// The part without its cells.
    frame: String,
}

#[derive(Debug)]
pub struct DefinedName {
    pub name: String,
    pub scope: Option<usize>,
    pub formula: String,
}

#[derive(Debug)]
pub struct Table {
    pub name: String,
    pub range: Range,
    pub header_rows: u32,
    pub totals_rows: u32,
    pub columns: Vec<String>,
    is_filtered: bool,
}

impl Workbook {
    /// The sheets and names, with no cells.
    pub fn read_outline(package: &Package) -> Result<Self> {
        let part = package.main_part_of(Kind::Workbook)?;
        let links = package.relationships(&part)?;
        package.read(&part, |root| Self::outline(&part, root, &links))
    }

    pub fn read(package: &Package) -> Result<Self> {
        let mut workbook = Self::read_outline(package)?;
        let part = workbook.part.clone();
        if workbook.sheets.is_empty() {
            return Err(xml::damaged(&part, msg!("part-no-sheets")));
        }
        let strings = match package.related(&part, "sharedStrings")? {
            Some(part) => cells::shared_strings(&part, &package.text(&part)?)?,
            None => Vec::new(),
        };
        let mut reader =
            cells::Reader::new(strings, rich_errors::read(package, &part)?, workbook.date1904);
        for sheet in workbook.sheets.iter_mut().filter(|sheet| !sheet.part.is_empty()) {
            reader.read(&package.text(&sheet.part.clone())?, sheet)?;
            for link in package.relationships(&sheet.part)? {
                if link.kind == "table" {
                    sheet.tables.extend(package.read(&link.target, Table::read)?);
                } else if link.kind == "pivotTable" {
                    sheet.pivots.extend(pivots::Pivot::read(package, &link.target));
                }
            }
        }
        Ok(workbook)
    }

    /// Sheet names ignore case.
    pub fn sheet_named(&self, name: &str) -> Option<usize> {
        let name = name.to_lowercase();
        self.sheets.iter().position(|sheet| sheet.name.to_lowercase() == name)
    }

    fn outline(part: &str, root: Node<'_, '_>, links: &[Relationship]) -> Self {
        let listed = |list: &'static str| root.child(list).into_iter().flat_map(Element::elements);
        let sheets: Vec<Sheet> = listed("sheets")
            .map(|node| {
                let link = links.iter().find(|link| Some(&*link.id) == node.relationship("id"));
                Sheet {
                    name: cells::unescape(node.attr("name").unwrap_or_default()).into_owned(),
                    part: link.map(|link| link.target.clone()).unwrap_or_default(),
                    is_visible: node.attr("state").is_none_or(|state| state == "visible"),
                    ..Sheet::default()
                }
            })
            .collect();
        let names = listed("definedNames").filter_map(|node| {
            let (name, scope) = (node.attr("name")?.to_owned(), node.number("localSheetId"));
            Some(DefinedName { name, scope, formula: node.all_text() })
        });
        let chosen = listed("bookViews").next().and_then(|view| view.number("activeTab"));
        let is_visible = |index: &usize| sheets.get(*index).is_some_and(|sheet| sheet.is_visible);
        let iteration = root.child("calcPr").filter(|node| node.flag("iterate") == Some(true));
        Self {
            part: part.to_owned(),
            names: names.collect(),
            active_sheet: chosen.into_iter().chain(0..sheets.len()).find(is_visible).unwrap_or(0),
            date1904: root.child("workbookPr").and_then(|node| node.flag("date1904")) == Some(true),
            iteration: iteration.map(|node| {
                (
                    node.number("iterateCount").unwrap_or(100),
                    node.number("iterateDelta").unwrap_or(0.001),
                )
            }),
            sheets,
        }
    }
}

impl Sheet {
    /// The ranges in which a filter is at work. SUBTOTAL tells its rows from those hidden by hand.
    pub fn filtered_ranges(&self) -> Result<Vec<Range>> {
        let tables = self.tables.iter().filter(|table| table.is_filtered).map(|table| table.range);
        let own = self.read_frame(|root| {
            let filter =
                root.child("autoFilter").filter(|node| node.child("filterColumn").is_some());
            Range::parse(filter?.attr("ref")?)
        })?;
        Ok(tables.chain(own).collect())
    }

    /// Parses the part without its cells.
    pub fn read_frame<T>(&self, read: impl FnOnce(Node<'_, '_>) -> T) -> Result<T> {
        let frame = if self.frame.is_empty() { "<worksheet/>" } else { &self.frame };
        Ok(read(xml::parse(&self.part, frame)?.root_element()))
    }
}

impl Table {
    fn read(root: Node<'_, '_>) -> Option<Self> {
        let columns =
            root.find_all("tableColumn").map(|column| column.attr("name").unwrap_or_default());
        Some(Self {
            name: root.attr("displayName").or(root.attr("name"))?.to_owned(),
            range: Range::parse(root.attr("ref")?)?,
            header_rows: root.number("headerRowCount").unwrap_or(1),
            totals_rows: root.number("totalsRowCount").unwrap_or(0),
            columns: columns.map(|name| cells::unescape(name).into_owned()).collect(),
            is_filtered: root.find("filterColumn").is_some(),
        })
    }
}

/// The ranges that a rule covers, from `sqref` as an attribute or, in extensions, as an element.
fn covered_ranges(node: Node<'_, '_>) -> Vec<Range> {
    let listed = node.attr("sqref").or_else(|| node.child("sqref")?.text()).unwrap_or_default();
    listed.split_whitespace().filter_map(Range::parse).collect()
}
