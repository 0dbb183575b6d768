//! Shapes, pictures and charts that float over a sheet.

use crate::base::address::{COLUMNS, Cell, ROWS, Range};
use crate::base::error::Result;
use crate::ooxml::Package;
use crate::ooxml::relationships::Relationship;
use crate::ooxml::xml::{Element, Node};

#[derive(Debug, Clone)]
pub struct Shape {
    pub id: u32,
    pub name: String,
    pub text: String,
    /// The cells that it touches.
    pub area: Range,
    pub is_opaque: bool,
    /// Form controls keep a hidden twin here, with their caption.
    pub is_hidden: bool,
    pub link: Option<String>,
    pub runs_macro: bool,
}

pub fn read(package: &Package, sheet_links: &[Relationship]) -> Result<Vec<Shape>> {
    let drawing =
        sheet_links.iter().find(|link| link.kind == "drawing" && package.has(&link.target));
    let Some(Relationship { target: part, .. }) = drawing else { return Ok(Vec::new()) };
    let links = package.relationships(part)?;
    package.read(part, |root| {
        let shapes =
            root.descendants().filter(|node| matches!(node.name(), "sp" | "pic" | "graphicFrame"));
        shapes.filter_map(|node| shape(node, &links)).collect()
    })
}

fn shape(node: Node<'_, '_>, links: &[Relationship]) -> Option<Shape> {
    let identity = node.find("cNvPr")?;
    let link = identity.child("hlinkClick").and_then(|click| {
        let link = links.iter().find(|link| Some(&*link.id) == click.relationship("id"))?;
        Some(link.target.replace("%20", " "))
    });
    let paragraphs = node
        .find_all("p")
        .map(|paragraph| paragraph.find_all("t").map(Element::all_text).collect::<String>());
    let has_no_fill =
        node.child("spPr").is_some_and(|properties| properties.child("noFill").is_some());
    Some(Shape {
        id: identity.number("id").unwrap_or(0),
        name: identity.attr("name").unwrap_or_default().to_owned(),
        text: paragraphs.collect::<Vec<_>>().join(" ").trim().to_owned(),
        area: node.ancestors().find_map(anchor).unwrap_or_default(),
        is_opaque: !has_no_fill,
        is_hidden: identity.flag("hidden") == Some(true),
        link,
        runs_macro: node.attr("macro").is_some_and(|name| !name.is_empty()),
    })
}

/// The cells under an element that has `from` and `to` corners.
pub fn anchor(node: Node<'_, '_>) -> Option<Range> {
    let corner = |name: &str| {
        let corner = node.child(name)?;
        Some(["col", "colOff", "row", "rowOff"].map(|name| {
            corner.child(name).and_then(|number| number.text()?.trim().parse().ok()).unwrap_or(0)
        }))
    };
    let from = corner("from")?;
    Some(cells_under(from, corner("to").unwrap_or(from)))
}

/// Each corner is a column, an offset into it, a row, and an offset into that.
pub fn cells_under(from: [u32; 4], to: [u32; 4]) -> Range {
    let cell = |row: u32, column: u32| Cell::new(row.min(ROWS - 1), column.min(COLUMNS - 1));
    // A shape that ends on a grid line does not reach the cell beyond it.
    let last =
        |index: usize| to[index].saturating_sub(u32::from(to[index + 1] == 0)).max(from[index]);
    Range::between(cell(from[2], from[0]), cell(last(2), last(0)))
}
