//! A sheet's part as a tree, some rows at a time. The whole tree takes ten times the room of its
//! text, which for the protocol of a large round is more than all the marking needs.

use crate::base::address::Cell;
use crate::base::error::Result;
use crate::ooxml::Package;
use crate::ooxml::edit::Edits;
use crate::ooxml::xml::{self, Element, Node};

const BATCH_BYTES: usize = 64 << 10;
const OPENING: &str = "<sheetData>";
/// A batch starts only at a row that tells its own number.
const ROW_START: &str = "<row r=\"";

impl Package {
    /// As [`Package::read`], but a long sheet comes several times, each with other rows.
    pub fn read_in_batches(&self, part: &str, mut read: impl FnMut(Node<'_, '_>)) -> Result<()> {
        let text = self.text(part)?;
        let (head, batches, tail) = cut(&text);
        batches.into_iter().try_for_each(|rows| {
            read(xml::parse(part, &[head, rows, tail].concat())?.root_element());
            Ok(())
        })
    }

    /// As [`Package::edit`], but a sheet comes without its rows, which stay as they are.
    pub fn edit_frame(
        &mut self,
        part: &str,
        change: impl FnOnce(Node<'_, '_>, &mut Edits),
    ) -> Result<()> {
        let text = self.text(part)?;
        let (head, rows, tail) = cut(&text);
        if head.is_empty() {
            return self.edit(part, change);
        }
        let (frame, mut edits) = ([head, tail].concat(), Edits::default());
        change(xml::parse(part, &frame)?.root_element(), &mut edits);
        let whole = edits.apply(&frame).replacen(OPENING, &[OPENING, &rows.concat()].concat(), 1);
        self.put_text(part, whole);
        Ok(())
    }

    /// Shows `change` each cell of a sheet, which it may edit.
    pub fn edit_cells(
        &mut self,
        part: &str,
        mut change: impl FnMut(Cell, Node<'_, '_>, &mut Edits),
    ) -> Result<()> {
        let text = self.text(part)?;
        let (head, batches, tail) = cut(&text);
        let mut whole = head.to_owned();
        for rows in batches {
            let sheet = [head, rows, tail].concat();
            let mut edits = Edits::default();
            for (cell, node) in cell_elements(xml::parse(part, &sheet)?.root_element()) {
                change(cell, node, &mut edits);
            }
            let sheet = edits.apply(&sheet);
            whole += &sheet[head.len()..sheet.len() - tail.len()];
        }
        whole += tail;
        self.put_text(part, whole);
        Ok(())
    }
}

/// What comes before the rows, the rows in batches, and what comes after. Any other part, and a
/// sheet that is spelt in an unusual way, is all one batch.
fn cut(text: &str) -> (&str, Vec<&str>, &str) {
    let bounds = text.find(OPENING).map(|at| at + OPENING.len()).zip(text.rfind("</sheetData>"));
    let is_plain = !text.contains("<!");
    let Some((start, end)) = bounds.filter(|(start, end)| is_plain && start <= end) else {
        return ("", vec![text], "");
    };
    let (mut batches, mut from) = (Vec::new(), start);
    for at in text[start..end].match_indices(ROW_START).map(|(at, _)| start + at) {
        if at - from >= BATCH_BYTES {
            batches.push(&text[from..at]);
            from = at;
        }
    }
    batches.push(&text[from..end]);
    (&text[..start], batches, &text[end..])
}

/// The cells of a sheet's part, for editing. A row or a cell without an address follows the one
/// before it.
pub fn cell_elements<'a, 'input>(root: Node<'a, 'input>) -> Vec<(Cell, Node<'a, 'input>)> {
    let (mut found, mut next_row) = (Vec::new(), 0);
    for row in root.child("sheetData").into_iter().flat_map(Element::elements) {
        let own = row.number::<u32>("r").map(|number| number.saturating_sub(1));
        let mut next = Cell::new(own.unwrap_or(next_row), 0);
        next_row = next.row.saturating_add(1);
        for node in row.children_named("c") {
            let cell = node.attr("r").and_then(Cell::parse).unwrap_or(next);
            next = cell.plus(0, 1);
            found.push((cell, node));
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_sheet_is_edited_as_if_it_were_whole() {
        let sheet = |cell: &dyn Fn(u32) -> String| {
            // Every other row has no number of its own.
            let pair =
                |row| format!(r#"<row r="{row}">{}</row><row>{}</row>"#, cell(row), cell(row + 1));
            let rows: String = (1..9000).step_by(2).map(pair).collect();
            format!("<worksheet><cols/><sheetData>{rows}</sheetData><drawing/></worksheet>")
        };
        let (before, mut package) = (sheet(&|_| "<c/>".into()), Package::default());
        assert!(cut(&before).1.len() > 2);
        package.put("a.xml", before);
        package
            .edit_cells("a.xml", |cell, node, edits| edits.append(node, cell.to_string()))
            .unwrap();
        assert_eq!(package.text("a.xml").unwrap(), sheet(&|row| format!("<c>A{row}</c>")));
    }
}
