//! Everything on a sheet besides its cells.

use super::charts::{self, Chart};
use super::controls::{self, Control};
use super::drawing::{self, Shape};
use super::rules::{self, FormatRule};
use super::styles::Styles;
use super::validation::{self, Validation};
use super::{Line, Sheet, covered_ranges};
use crate::base::address::Range;
use crate::base::error::Result;
use crate::ooxml::Package;
use crate::ooxml::relationships::Relationship;
use crate::ooxml::xml::{Element, Node};

/// In characters. A thinner column shows nothing that can be read.
const THINNEST_COLUMN: f64 = 0.5;

#[derive(Debug)]
pub struct Features {
    /// The first and last column of each run.
    pub columns: Vec<(u32, u32, Line)>,
    /// Whether a row that the file does not list is hidden.
    pub hides_unlisted_rows: bool,
    pub shows_zeros: bool,
    pub merged: Vec<Range>,
    pub is_protected: bool,
    /// The ranges that protection leaves open to everybody, though their cells are locked.
    pub open_ranges: Vec<Range>,
    pub rules: Vec<FormatRule>,
    pub validations: Vec<Validation>,
    /// Cells that are links, with the place that each leads to.
    pub links: Vec<(Range, String)>,
    pub shapes: Vec<Shape>,
    pub charts: Vec<Chart>,
    pub controls: Vec<Control>,
}

impl Features {
    pub fn read(package: &Package, sheet: &Sheet, styles: &Styles) -> Result<Self> {
        let related =
            if sheet.part.is_empty() { Vec::new() } else { package.relationships(&sheet.part)? };
        let shapes = drawing::read(package, &related)?;
        sheet.read_frame(|root| {
            let is_set = |element: &str, name: &str| {
                root.child(element).and_then(|node| node.flag(name)) == Some(true)
            };
            let range = |node: Node<'_, '_>| Range::parse(node.attr("ref")?);
            let has_password =
                |node: &Node<'_, '_>| node.attr("password").or(node.attr("hashValue")).is_some();
            Ok(Self {
                columns: root
                    .child("cols")
                    .into_iter()
                    .flat_map(Element::elements)
                    .filter_map(column_run)
                    .collect(),
                hides_unlisted_rows: is_set("sheetFormatPr", "zeroHeight"),
                shows_zeros: root.find("sheetView").and_then(|view| view.flag("showZeros"))
                    != Some(false),
                merged: root.find_all("mergeCell").filter_map(range).collect(),
                is_protected: is_set("sheetProtection", "sheet"),
                open_ranges: root
                    .find_all("protectedRange")
                    .filter(|node| !has_password(node))
                    .flat_map(covered_ranges)
                    .collect(),
                charts: charts::read(package, &related),
                rules: rules::read(root, styles),
                validations: validation::read(root),
                links: root
                    .find_all("hyperlink")
                    .filter_map(|node| range(node).zip(link_target(node, &related)))
                    .collect(),
                controls: controls::read(package, root, &related, &shapes)?,
                shapes: shapes.iter().filter(|shape| !shape.is_hidden).cloned().collect(),
            })
        })?
    }

    pub fn column(&self, column: u32) -> Line {
        let run = self.columns.iter().find(|(first, last, _)| (*first..=*last).contains(&column));
        run.map(|(_, _, line)| *line).unwrap_or_default()
    }
}

fn column_run(node: Node<'_, '_>) -> Option<(u32, u32, Line)> {
    let is_thin = node.number("width").is_some_and(|width: f64| width < THINNEST_COLUMN);
    let line = Line {
        is_hidden: is_thin || node.flag("hidden") == Some(true),
        style: node.number("style"),
        outline: node.number("outlineLevel").unwrap_or(0),
        size: node.number("width").filter(|_| node.flag("customWidth") == Some(true)),
    };
    Some((
        node.number::<u32>("min")?.checked_sub(1)?,
        node.number::<u32>("max")?.checked_sub(1)?,
        line,
    ))
}

/// A place in this workbook starts with `#`, as it does for HYPERLINK.
fn link_target(node: Node<'_, '_>, related: &[Relationship]) -> Option<String> {
    let outside = related.iter().find(|link| Some(&*link.id) == node.relationship("id"));
    let inside =
        || node.attr("location").map(|place| format!("#{}", place.trim_start_matches('#')));
    outside.map(|link| link.target.clone()).or_else(inside)
}
