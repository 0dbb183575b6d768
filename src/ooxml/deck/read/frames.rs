//! What a graphic frame holds: a table, a chart, a diagram or an embedded object.

use rustc_hash::FxHashMap;

use super::geometry::{Affine, Placement, Rect, length};
use super::paint::{Fill, Stated, UNKNOWN_COLOUR};
use super::shapes::{Holder, ShapeKind, Tree};
use super::text::TextStyle;
use crate::base::colour::Rgb;
use crate::ooxml::Package;
use crate::ooxml::xml::{Element, Node};

/// PowerPoint's two styles without a fill, which a file need not define.
const CLEAR_TABLE_STYLES: [&str; 2] =
    ["{2D5ABB26-0587-4C30-8999-92F81FD0307C}", "{5940675A-B579-460E-94D1-54222C63F5DA}"];

/// The values that a native chart was last drawn with.
#[derive(Debug, Clone, Default, PartialEq, serde::Serialize)]
pub struct Chart {
    pub series: Vec<Series>,
    /// Whether it draws bars or columns, and not a pie or a line.
    pub has_bars: bool,
}

#[derive(Debug, Clone, Default, PartialEq, serde::Serialize)]
pub struct Series {
    pub name: String,
    /// Each category's name with its value.
    pub points: Vec<(String, f64)>,
}

/// Each table style's id, and whether it fills the cells.
pub(super) fn table_styles(package: &Package, main: &str) -> FxHashMap<String, bool> {
    let read = |root: Node<'_, '_>| {
        let styles = root.children_named("tblStyle").filter_map(|style| {
            let fill = style.child("wholeTbl").and_then(|whole| whole.find("fill"));
            let is_filled = fill.is_some_and(|fill| fill.child("noFill").is_none());
            Some((style.attr("styleId")?.to_owned(), is_filled))
        });
        styles.collect()
    };
    let part = package.related(main, "tableStyles").ok().flatten();
    part.and_then(|part| package.read(&part, read).ok()).unwrap_or_default()
}

impl Tree<'_> {
    pub(super) fn read_frame(&mut self, node: Node<'_, '_>, holder: &Holder) {
        let own = node.child("xfrm").and_then(Placement::read);
        let placement = own.or_else(|| self.inherited(node)?.placement).unwrap_or_default();
        let Some(content) = node.find("graphicData") else { return };
        if let Some(chart) = content.child("chart") {
            let kind = ShapeKind::Chart(self.chart(chart).unwrap_or_default());
            self.add(node, self.placed(kind, placement, holder, None));
            return;
        }
        if let Some(picture) = content.find("pic").and_then(|pic| pic.child("blipFill")) {
            let mut shape = self.placed(ShapeKind::Picture, placement, holder, None);
            shape.fill = Some(self.source.picture(picture));
            self.add(node, shape);
            return;
        }
        let index = self.add(node, self.placed(ShapeKind::Group, placement, holder, None));
        let inner = holder.inner(index, Affine::shift(placement.area.left, placement.area.top));
        match content.child("tbl") {
            Some(table) => self.read_table(table, placement.area.height(), &inner),
            None => drop(self.read_diagram(content, &inner)),
        }
    }

    fn read_table(&mut self, table: Node<'_, '_>, height: f64, holder: &Holder) {
        let columns = table.child("tblGrid").into_iter().flat_map(|g| g.children_named("gridCol"));
        let lefts = edges(columns.map(|column| length(column, "w")), 0.0);
        // Rows grow to fit their text, and then only the frame has the true height.
        let tops = edges(table.children_named("tr").map(|row| length(row, "h")), height);
        let usual_fill = self.table_fill(table);
        for (row, cells) in table.children_named("tr").enumerate() {
            for (column, cell) in cells.children_named("tc").enumerate() {
                let is_merged = |name| cell.flag(name) == Some(true);
                let span = |edges: &[f64], first: usize, name| {
                    let last = first.saturating_add(cell.number(name).unwrap_or(1));
                    Some((*edges.get(first)?, *edges.get(last).or(edges.last())?))
                };
                let spans = span(&lefts, column, "gridSpan").zip(span(&tops, row, "rowSpan"));
                let Some(((left, right), (top, bottom))) = spans else { continue };
                if is_merged("hMerge") || is_merged("vMerge") {
                    continue;
                }
                let properties = cell.child("tcPr");
                let body = cell.child("txBody").map(|body| (body, TextStyle::anchored(properties)));
                let placement = Placement::upright(Rect { left, top, right, bottom });
                let mut shape = self.placed(ShapeKind::TableCell, placement, holder, body);
                shape.fill = match properties.and_then(|node| self.source.fill_in(node)) {
                    Some(Stated::Filled(fill)) => Some(fill),
                    Some(_) => None,
                    None => usual_fill.clone(),
                };
                self.shapes.push(self.source.shared(shape));
            }
        }
    }

    /// A style that fills its cells is taken to do it as the default one does, with a pale accent.
    fn table_fill(&self, table: Node<'_, '_>) -> Option<Fill> {
        let properties = table.child("tblPr")?;
        if let Some(Stated::Filled(fill)) = self.source.fill_in(properties) {
            return Some(fill);
        }
        let id = properties.child("tableStyleId")?.all_text();
        let known = self.source.library.table_styles.get(id.trim()).copied();
        let accent = self.source.palette.named("accent1").unwrap_or(UNKNOWN_COLOUR);
        let is_filled = known.unwrap_or(!CLEAR_TABLE_STYLES.contains(&id.trim()));
        is_filled.then(|| Fill::solid(Rgb::WHITE.mixed(accent, 0.2)))
    }

    fn chart(&self, reference: Node<'_, '_>) -> Option<Chart> {
        let part = self.source.target(reference.relationship("id")?)?;
        let read = |root: Node<'_, '_>| Chart {
            series: root.find_all("ser").map(series).collect(),
            has_bars: root.find("barChart").or(root.find("bar3DChart")).is_some(),
        };
        self.source.library.package.read(part, read).ok()
    }

    /// SmartArt keeps a drawing of itself in ordinary shapes.
    fn read_diagram(&mut self, content: Node<'_, '_>, holder: &Holder) -> Option<()> {
        let (source, package) = (self.source, self.source.library.package);
        let data = source.target(content.child("relIds")?.relationship("dm")?)?;
        let drawing_id =
            |root: Node<'_, '_>| Some(root.find("dataModelExt")?.attr("relId")?.into());
        let id: String = package.read(data, drawing_id).ok()??;
        let read = |root: Node<'_, '_>| {
            let tree = root.child("spTree").filter(|tree| tree.find("graphicFrame").is_none())?;
            let ids = std::mem::take(&mut self.ids);
            self.read_children(tree, holder);
            self.ids = ids;
            Some(())
        };
        package.read(source.target(&id)?, read).ok()?
    }
}

/// Where each column or row starts, and the last ends, stretched to at least `total`.
fn edges(sizes: impl Iterator<Item = Option<f64>>, total: f64) -> Vec<f64> {
    let mut sum = 0.0;
    let ends = sizes.map(|size| {
        sum += size.unwrap_or(0.0).max(1.0);
        sum
    });
    let edges: Vec<f64> = std::iter::once(0.0).chain(ends).collect();
    let stretch = (total / sum.max(1.0)).max(1.0);
    edges.into_iter().map(|edge| edge * stretch).collect()
}

pub fn series(node: Node<'_, '_>) -> Series {
    let cached = |name| -> Vec<(usize, String)> {
        let points = node.child(name).into_iter().flat_map(|data| data.find_all("pt"));
        points.filter_map(|pt| Some((pt.number("idx")?, pt.child("v")?.all_text()))).collect()
    };
    let categories: FxHashMap<usize, String> = cached("cat").into_iter().collect();
    let points = cached("val").into_iter().filter_map(|(index, value)| {
        let value = value.trim().parse().ok().filter(|value: &f64| value.is_finite())?;
        Some((categories.get(&index).cloned().unwrap_or_default(), value))
    });
    let name = node.child("tx").and_then(|name| name.find("v")).map(Element::all_text);
    Series { name: name.unwrap_or_default(), points: points.collect() }
}
