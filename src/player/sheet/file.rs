//! What playing never changes: styles, rules and controls, with their formulas compiled.

use std::collections::HashMap;
use std::sync::Arc;

use super::click::{self, Target};
use crate::base::address::{Cell, Place, Range};
use crate::base::error::Result;
use crate::base::gathering::Gather;
use crate::base::places::PlaceMap;
use crate::formula::format::NumberFormat;
use crate::formula::{Book, Formula};
use crate::ooxml::Package;
use crate::ooxml::workbook::Workbook;
use crate::ooxml::workbook::features::Features;
use crate::ooxml::workbook::rules::FormatRule;
use crate::ooxml::workbook::styles::{CellStyle, NumberCode, Styles};

/// On one sheet. Each is compared with all the others for its label.
const MAX_CHECK_BOXES: usize = 1_000;

pub struct File {
    pub workbook: Workbook,
    pub sheets: Vec<Surface>,
    styles: Vec<Style>,
    default_style: Style,
}

pub struct Surface {
    pub features: Features,
    /// One for each of the features' rules.
    pub rules: Vec<CompiledRule>,
    /// The formulas of each of the features' validations.
    pub validations: Vec<Vec<Formula>>,
    pub targets: Vec<Target>,
    /// The cells that are themselves check boxes.
    pub check_boxes: Vec<Cell>,
    /// The style of each cell that the file lists.
    styles: PlaceMap<u32>,
    /// Most sheets hide no row, and then none is looked up.
    hides_rows: bool,
}

impl Surface {
    /// The formatting rules that cover a cell.
    pub fn rules_at(
        &self,
        cell: Cell,
    ) -> impl Iterator<Item = (&FormatRule, &CompiledRule)> + Clone {
        self.features.rules.iter().zip(&self.rules).filter(move |(rule, _)| rule.covers(cell))
    }
}

pub struct CompiledRule {
    pub formulas: Vec<Formula>,
    pub number_format: Option<Arc<NumberFormat>>,
}

#[derive(Default)]
pub struct Style {
    pub style: CellStyle,
    /// `None` is General.
    pub number_format: Option<Arc<NumberFormat>>,
}

impl File {
    pub fn new(package: &Package, mut workbook: Workbook, book: &Book) -> Result<Self> {
        let styles = Styles::read(package, &workbook.part)?;
        let mut parsed = HashMap::new();
        let mut number_format = |code: &Option<NumberCode>| {
            let text = match code.as_ref()? {
                NumberCode::Builtin(id) => NumberFormat::builtin_code(*id)?,
                NumberCode::Custom(text) => text,
            };
            Some(
                parsed
                    .entry(text.to_owned())
                    .or_insert_with(|| Arc::new(NumberFormat::parse(text)))
                    .clone(),
            )
        };
        let mut sheets = Vec::new();
        for (index, sheet) in workbook.sheets.iter_mut().enumerate() {
            sheet.cells.sort_by_key(|cell| cell.cell);
            let features = Features::read(package, sheet, &styles)?;
            let compile = |texts: &[String], origin: Cell| -> Vec<Formula> {
                texts
                    .iter()
                    .map(|text| {
                        book.compile(text.trim_start_matches('='), Place::new(index, origin))
                    })
                    .collect()
            };
            let rules = features.rules.iter().map(|rule| CompiledRule {
                formulas: compile(&rule.formulas, rule.origin),
                number_format: number_format(&rule.format.number),
            });
            sheets.push(Surface {
                rules: rules.collect(),
                validations: features
                    .validations
                    .iter()
                    .map(|rule| compile(&rule.formulas, rule.origin))
                    .collect(),
                styles: sheet
                    .cells
                    .iter()
                    .map(|it| (Place::new(index, it.cell), it.style))
                    .gather(),
                targets: click::targets(index, &features, book),
                check_boxes: (sheet.cells.iter())
                    .filter(|it| {
                        styles.cells.get(it.style as usize).is_some_and(|it| it.is_check_box)
                    })
                    .map(|stored| stored.cell)
                    .take(MAX_CHECK_BOXES)
                    .collect(),
                hides_rows: features.hides_unlisted_rows
                    || sheet.rows.values().any(|row| row.is_hidden),
                features,
            });
        }
        let styles = styles.cells.into_iter().map(|style| {
            let code = style.format.number.clone().filter(|code| *code != NumberCode::Builtin(0));
            Style { number_format: number_format(&code), style }
        });
        Ok(Self { workbook, sheets, styles: styles.collect(), default_style: Style::default() })
    }

    /// A cell that the file does not list takes the style of its row, or else of its column.
    #[inline]
    pub fn style(&self, Place { sheet, cell }: Place) -> &Style {
        let surface = &self.sheets[sheet];
        let index = (surface.styles.get(&Place { sheet, cell }).copied())
            .or_else(|| self.workbook.sheets[sheet].rows.get(&cell.row)?.style)
            .or_else(|| surface.features.column(cell.column).style);
        self.styles.get(index.unwrap_or(0) as usize).unwrap_or(&self.default_style)
    }

    pub fn is_hidden(&self, Place { sheet, cell }: Place) -> bool {
        let (stored, features) = (&self.workbook.sheets[sheet], &self.sheets[sheet].features);
        let is_listed = || {
            let first = stored.cells.partition_point(|listed| listed.cell.row < cell.row);
            stored.cells.get(first).is_some_and(|listed| listed.cell.row == cell.row)
        };
        let is_row_hidden = self.sheets[sheet].hides_rows
            && stored
                .rows
                .get(&cell.row)
                .map_or_else(|| features.hides_unlisted_rows && !is_listed(), |row| row.is_hidden);
        !stored.is_visible || is_row_hidden || features.column(cell.column).is_hidden
    }

    /// The merged range that the cell is in, or the cell alone.
    #[inline]
    pub fn merged(&self, Place { sheet, cell }: Place) -> Range {
        self.sheets[sheet]
            .features
            .merged
            .iter()
            .copied()
            .find(|range| range.contains(cell))
            .unwrap_or(cell.into())
    }
}
