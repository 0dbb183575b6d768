//! Tables on slides, with the fills and the letters that their styles give.

use super::super::grid::{Bands, Grid, Tile, address, area};
use super::super::{Item, Part, Property, Value, Xml, amount};
use super::Reader;
use super::text::Basis;
use crate::base::colour::Rgb;
use crate::base::error::Result;
use crate::ooxml::xml::Element;

/// The style of a new table. PowerPoint knows it, so a file need not define it.
const USUAL_STYLE: &str = "{5C22544A-7EE6-4342-B048-85BDC9FD1C3A}";

/// What a table's style gives one cell.
#[derive(Default)]
struct Styled {
    fill: Option<Value>,
    colour: Option<Value>,
    is_bold: bool,
}

impl<'a> Reader<'a> {
    pub(super) fn read_table(&mut self, node: Xml<'a>, table: Item) -> Result<()> {
        let table = self.add(table)?;
        let settings = node.child("tblPr");
        let switch = |name| settings.and_then(|settings| settings.flag(name)) == Some(true);
        let bands = Bands {
            first_row: switch("firstRow"),
            last_row: switch("lastRow"),
            first_column: switch("firstCol"),
            last_column: switch("lastCol"),
            stripes: switch("bandRow"),
        };
        let id = settings.and_then(|it| it.child("tableStyleId")).map(Element::all_text);
        let id = id.as_deref().map(str::trim);
        let mut defined = self.table_styles.into_iter().flat_map(Element::elements);
        let style = defined.find(|style| id.is_some() && style.attr("styleId") == id);
        let (rows, mut grid) = (node.children_named("tr").count(), Grid::default());
        for (row, cells) in node.children_named("tr").enumerate() {
            let (count, mut place) = (cells.children_named("tc").count(), 0);
            for (column, cell) in cells.children_named("tc").enumerate() {
                if ["hMerge", "vMerge"].iter().any(|name| cell.flag(name) == Some(true)) {
                    continue;
                }
                let span = |name| cell.number(name).unwrap_or(1);
                let area = area(row, column, span("rowSpan"), span("gridSpan"));
                grid.add(Tile { area, lines: [None; 4] });
                let parts = bands.at(row, rows, [column == 0, column + 1 == count]);
                let Styled { fill, colour, is_bold } = match style {
                    Some(style) => self.styled(style, &parts),
                    None if id == Some(USUAL_STYLE) => self.usually_styled(&parts),
                    None => Styled::default(),
                };
                let own = cell.child("tcPr");
                let anchor = match own.and_then(|own| own.attr("anchor")) {
                    Some("ctr") => Some("centre"),
                    Some("b") => Some("bottom"),
                    _ => None,
                };
                let item = (self.item(Part::Cell, table))
                    .with(Property::Address, address(row, place))
                    .with(Property::Fill, own.and_then(|it| self.canvas.fill(it)).unwrap_or(fill))
                    .with(Property::VerticalAlign, anchor.map(Value::word));
                let parent = self.add(item)?;
                if let Some(body) = cell.child("txBody") {
                    let basis = Basis { lists: Vec::new(), role: None, colour, is_bold };
                    self.read_text(body, parent, &basis)?;
                }
                place += 1;
            }
        }
        let columns = node.child("tblGrid").into_iter().flat_map(Element::elements);
        let widths: Vec<_> = columns.filter_map(|column| amount(column, "w")).collect();
        grid.describe(&mut self.content.items[table], &widths);
        Ok(())
    }

    fn styled(&self, style: Xml<'_>, parts: &[&str]) -> Styled {
        let layers = || parts.iter().chain(&["wholeTbl"]).filter_map(|part| style.child(part));
        let letters = || layers().filter_map(|layer| layer.child("tcTxStyle"));
        let fill = layers().find_map(|it| self.canvas.fill(it.child("tcStyle")?.child("fill")?));
        let last_colour = |style: Xml<'_>| self.canvas.palette.colour_in(style);
        Styled {
            fill: fill.flatten(),
            colour: letters().find_map(last_colour).map(|fill| Value::Colour(fill.colour)),
            is_bold: letters().find_map(|style| style.flag("b")) == Some(true),
        }
    }

    fn usually_styled(&self, parts: &[&str]) -> Styled {
        let is_bold = parts.iter().any(|part| !part.starts_with("band"));
        let strength = if is_bold { 1.0 } else { 0.3 };
        let named = |name| self.canvas.palette.named(name);
        Styled {
            fill: named("accent1").map(|it| Value::Colour(Rgb::WHITE.mixed(it, strength))),
            colour: named(if is_bold { "lt1" } else { "dk1" }).map(Value::Colour),
            is_bold,
        }
    }
}
