//! An OpenDocument spreadsheet. It stores the text that each cell shows, which `calamine` drops.

use std::io::{Cursor, Read};
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Cells, MAX_COLUMNS, Sheets, scripted};
use crate::ooxml::package::MAX_UNPACKED_BYTES;
use crate::ooxml::xml::{self, Element, Node};

const CONTENT: &str = "content.xml";
/// A row that holds anything is copied no more often than this.
const MAX_REPEATS: usize = 100;

pub fn read(bytes: &[u8]) -> Option<Sheets> {
    let (mut archive, mut content) =
        (zip::ZipArchive::new(Cursor::new(Arc::<[u8]>::from(bytes))).ok()?, String::new());
    archive.by_name(CONTENT).ok()?.take(MAX_UNPACKED_BYTES).read_to_string(&mut content).ok()?;
    let document = xml::parse(CONTENT, &content).ok()?;
    let root = document.root_element();
    let styles = root.child("automatic-styles").into_iter().flat_map(Element::elements);
    let styles = Styles(styles.filter_map(|style| Some((style.attr("name")?, style))).collect());
    let tables = root.child("body")?.child("spreadsheet")?.elements();
    let visible =
        tables.filter(|it| it.name() == "table" && styles.get(*it, "display") != Some("false"));
    let sheets = visible.map(|table| {
        let (mut cells, mut top) = (Cells::default(), 0_usize);
        for row in table.find_all("table-row") {
            let (height, mut left) = (repeats(row, "number-rows-repeated"), 0_usize);
            for cell in row.elements() {
                let right = left.saturating_add(repeats(cell, "number-columns-repeated"));
                let text = styles.shown(cell);
                for row in (top..).take(if text.is_empty() { 0 } else { height.min(MAX_REPEATS) }) {
                    (left..right.min(MAX_COLUMNS)).for_each(|it| cells.put(row, it, text.clone()));
                }
                left = right;
            }
            top = top.saturating_add(height);
        }
        (table.attr("name").unwrap_or_default().to_owned(), cells)
    });
    Some(sheets.collect())
}

fn repeats(node: Node<'_, '_>, attribute: &str) -> usize {
    node.attr(attribute).and_then(|count| count.parse::<u32>().ok()).map_or(1, |it| it as usize)
}

struct Styles<'a, 'input>(FxHashMap<&'a str, Node<'a, 'input>>);

impl<'a> Styles<'a, '_> {
    fn get(&self, styled: Node<'_, '_>, property: &str) -> Option<&'a str> {
        self.0.get(styled.attr("style-name")?)?.elements().find_map(|group| group.attr(property))
    }

    /// A program other than an office suite may store a value without its text.
    fn shown(&self, cell: Node<'_, '_>) -> String {
        let paragraphs = cell.elements().filter(|it| it.name() == "p");
        let lines: Vec<_> = paragraphs.map(|it| self.text(it)).collect();
        let text = lines.join(" ");
        let stored = ["string-value", "value"].into_iter().find_map(|name| cell.attr(name));
        stored.filter(|_| text.is_empty() || text == "###").map_or(text, str::to_owned)
    }

    /// The parser bounds how deeply elements nest, and so this recursion.
    fn text(&self, node: Node<'_, '_>) -> String {
        if !node.is_element() {
            return node.text().filter(|_| node.is_text()).unwrap_or_default().to_owned();
        }
        let text: String = node.children().map(|child| self.text(child)).collect();
        match self.get(node, "text-position") {
            _ if matches!(node.name(), "s" | "tab" | "line-break") => " ".to_owned(),
            Some(position) if !position.starts_with('0') => {
                scripted(&text, !position.starts_with("sub") && !position.starts_with('-'))
            }
            _ => text,
        }
    }
}
