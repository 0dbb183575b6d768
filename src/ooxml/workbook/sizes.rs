//! How wide a sheet's columns are and how high its rows, in pixels at 100% zoom.

use rustc_hash::FxHashMap;

use super::Sheet;
use crate::base::error::Result;
use crate::ooxml::Package;
use crate::ooxml::xml::{Element, Node};

/// A width is counted in digits of the default font.
const PIXELS_PER_DIGIT: f64 = 7.0;
const PIXELS_PER_POINT: f64 = 4.0 / 3.0;

#[derive(Debug, Default)]
pub struct Sizes {
    /// The first and last column of each run, counted from 1, with its width.
    widths: Vec<(u32, u32, f64)>,
    /// By row, counted from 1.
    heights: FxHashMap<u32, f64>,
    usual_width: Option<f64>,
    usual_height: Option<f64>,
    pub hides_gridlines: bool,
}

impl Sizes {
    pub fn read(package: &Package, sheet: &Sheet) -> Result<Self> {
        let mut sizes = sheet.read_frame(|root| {
            let usual = |name| root.child("sheetFormatPr")?.number(name);
            let run = |node: Node<'_, '_>| {
                Some((node.number("min")?, node.number("max")?, node.number("width")?))
            };
            Self {
                widths: root.find_all("col").filter_map(run).collect(),
                heights: FxHashMap::default(),
                usual_width: usual("defaultColWidth"),
                usual_height: usual("defaultRowHeight"),
                hides_gridlines: root.find("sheetView").and_then(|view| view.flag("showGridLines"))
                    == Some(false),
            }
        })?;
        if !sheet.part.is_empty() {
            package.read_in_batches(&sheet.part, |root| {
                let rows = root.child("sheetData").into_iter().flat_map(Element::elements);
                sizes.heights.extend(
                    rows.filter_map(|row| row.number::<u32>("r").zip(row.number::<f64>("ht"))),
                );
            })?;
        }
        Ok(sizes)
    }

    pub fn width(&self, column: u32) -> f64 {
        let run =
            self.widths.iter().find(|(first, last, _)| (*first..=*last).contains(&(column + 1)));
        (run.map(|run| run.2).or(self.usual_width).unwrap_or(9.14) * PIXELS_PER_DIGIT).round()
    }

    pub fn height(&self, row: u32) -> f64 {
        let points = self.heights.get(&(row + 1)).copied().or(self.usual_height);
        (points.unwrap_or(15.0) * PIXELS_PER_POINT).round()
    }
}
