//! Tables, with what their styles give each cell.

use rustc_hash::FxHashMap;

use super::super::grid::{Bands, Grid, Tile, address, area};
use super::super::{Part, Property, Story, Value, Xml, first};
use super::styles::{alignment, is_on, twips, value};
use super::{Holder, Reader, unwrapped, vertical_alignment};
use crate::base::error::Result;
use crate::ooxml::xml::Element;

/// Each side's two names, and its name where it lies inside the table.
const SIDES: [([&str; 2], &str); 4] = [
    (["top"; 2], "insideH"),
    (["bottom"; 2], "insideH"),
    (["left", "start"], "insideV"),
    (["right", "end"], "insideV"),
];

impl Reader<'_> {
    pub(super) fn read_table(&mut self, node: Xml<'_>, holder: Holder<'_>) -> Result<()> {
        let own = node.child("tblPr");
        let lineage = self.styles.lineage(own.and_then(|own| value(own, "tblStyle")), "table");
        let inherited = lineage.iter().filter_map(|style| style.child("tblPr"));
        let settings: Vec<_> = own.into_iter().chain(inherited).collect();
        let bands = bands(first(&settings, "tblLook"));
        let rows = named(node, "tr", holder.depth)?;

        let near = self.flow.last_paragraph.filter(|_| self.story == Story::Body).map(Value::Item);
        let align = alignment(first(&settings, "jc").and_then(|it| it.attr("val")));
        let header = rows.first().and_then(|row| row.child("trPr")?.child("tblHeader"));
        let table = (self.item(Part::Table, holder.parent).with(Property::Near, near))
            .with(Property::Align, align)
            .with(Property::RepeatsHeader, Value::flag(is_on(header)));
        let table = self.content.add(table)?;

        let (mut grid, mut above) = (Grid::default(), FxHashMap::default());
        for (row, row_node) in rows.iter().enumerate() {
            let cells = named(*row_node, "tc", holder.depth)?;
            let of_row = row_node.child("tblPrEx").into_iter().chain(settings.iter().copied());
            let of_row: Vec<_> = of_row.collect();
            let frames: Vec<_> = of_row.iter().filter_map(|it| it.child("tblBorders")).collect();
            let mut column = 0;
            for (place, &cell) in cells.iter().enumerate() {
                let ends = [place == 0, place + 1 == cells.len()];
                let styles = layers(&lineage, &bands.at(row, rows.len(), ends));
                let own = cell.child("tcPr");
                let inherited = styles.iter().filter_map(|style| style.child("tcPr"));
                let layers: Vec<_> = own.into_iter().chain(inherited).collect();
                let own_frames: Vec<_> =
                    layers.iter().filter_map(|layer| layer.child("tcBorders")).collect();
                let is_outer = [row == 0, row + 1 == rows.len(), ends[0], ends[1]];
                let lines = std::array::from_fn(|side| {
                    let (names, inner) = SIDES[side];
                    let of_table = if is_outer[side] { names } else { [inner; 2] };
                    let line = self.styles.line(&own_frames, names);
                    line.or_else(|| self.styles.line(&frames, of_table)).flatten()
                });
                let span = own.and_then(|own| own.child("gridSpan")?.number("val")).unwrap_or(1);
                let tile = Tile { area: area(row, column, 1, span), lines };
                let merge = own.and_then(|own| own.child("vMerge"));
                let continues = merge.is_some_and(|merge| merge.attr("val") != Some("restart"));
                if let Some(&upper) = above.get(&column).filter(|_| continues) {
                    grid.lengthen(upper, tile);
                } else {
                    above.insert(column, grid.add(tile));
                    let shading = first(&layers, "shd").or(first(&of_row, "shd"));
                    let direction = own.and_then(|own| value(own, "textDirection"));
                    let is_turned = direction.is_some_and(|it| !matches!(it, "lrTb" | "tb"));
                    let item = (self.item(Part::Cell, table))
                        .with(Property::Address, address(row, place))
                        .with(Property::Fill, shading.and_then(|it| self.styles.shading(it)))
                        .with(Property::VerticalAlign, vertical_alignment(first(&layers, "vAlign")))
                        .with(Property::Direction, Value::flag(is_turned));
                    let parent = self.content.add(item)?;
                    self.read_blocks(cell, Holder { parent, table: &styles, depth: holder.depth })?;
                }
                column += span.clamp(1, 63);
            }
        }
        let columns = node.child("tblGrid").into_iter().flat_map(Element::elements);
        let widths: Vec<_> = columns.filter_map(|column| twips(column, "w")).collect();
        grid.describe(&mut self.content.items[table], &widths);
        Ok(())
    }
}

fn named<'x>(node: Xml<'x>, name: &str, depth: usize) -> Result<Vec<Xml<'x>>> {
    let mut children = Vec::new();
    unwrapped(node, depth, &mut children)?;
    children.retain(|child| child.name() == name);
    Ok(children)
}

/// Older files give the switches only as the bits of a number.
fn bands(look: Option<Xml<'_>>) -> Bands {
    let bits = look.and_then(|look| u32::from_str_radix(look.attr("val")?, 16).ok());
    let switch = |name, bit: u32| {
        look.and_then(|look| look.flag(name)).unwrap_or(bits.unwrap_or(0x04A0) & bit != 0)
    };
    Bands {
        first_row: switch("firstRow", 0x20),
        last_row: switch("lastRow", 0x40),
        first_column: switch("firstColumn", 0x80),
        last_column: switch("lastColumn", 0x100),
        stripes: !switch("noHBand", 0x200),
    }
}

/// The special parts of a table's style, and then the style itself.
fn layers<'x>(lineage: &[Xml<'x>], parts: &[&str]) -> Vec<Xml<'x>> {
    let special = parts.iter().flat_map(|part| {
        let all = lineage.iter().flat_map(|style| style.children_named("tblStylePr"));
        all.filter(move |layer| layer.attr("type").is_some_and(|kind| kind.starts_with(part)))
    });
    special.chain(lineage.iter().copied()).collect()
}
