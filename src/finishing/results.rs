//! Stores every formula's result. Protected View and previews show nothing else, and LibreOffice
//! trusts them.

use rustc_hash::FxHashMap;

use crate::base::address::{Cell, Place};
use crate::base::error::Result;
use crate::formula::{Locale, Value};
use crate::ooxml::Package;
use crate::ooxml::edit::{Edits, prefix};
use crate::ooxml::xml::{Element, Node, escape};
use crate::player::sheet::SheetPlayer;

/// A result that the engine cannot work out stays as it is.
pub fn store(package: &mut Package, locale: Locale) -> Result<()> {
    for (part, results) in
        calculate(package, locale)?.iter().filter(|(_, results)| !results.is_empty())
    {
        package.edit_cells(part, |cell, node, edits| {
            if let Some(value) = results.get(&cell) {
                store_one(node, value, edits);
            }
        })?;
    }
    Ok(())
}

/// Each sheet's part with its results. The engine is gone before a part is parsed for editing,
/// so that a large workbook is not in memory twice.
fn calculate(package: &Package, locale: Locale) -> Result<Vec<(String, FxHashMap<Cell, Value>)>> {
    let player = SheetPlayer::open_in(package, locale)?;
    let sheets = player.workbook().sheets.iter().enumerate().map(|(index, sheet)| {
        // A value in a cell that was empty would stand in the way of the spill that made it.
        let filled =
            sheet.cells.iter().filter(|stored| stored.formula.is_some() || stored.value.is_some());
        let places = filled.map(|stored| Place::new(index, stored.cell));
        let calculated = places.filter(|place| player.book().formula(*place).is_some());
        let results = calculated.filter_map(|place| Some((place.cell, player.value(place).ok()?)));
        (sheet.part.clone(), results.collect())
    });
    Ok(sheets.collect())
}

fn store_one(cell: Node<'_, '_>, value: &Value, edits: &mut Edits) {
    let (kind, text) = match value {
        Value::Empty => (None, "0".to_owned()),
        Value::Number(number) => (None, number.to_string()),
        Value::Text(text) => (Some("str"), escape(&text.replace("_x", "_x005F_x")).into_owned()),
        Value::Bool(truth) => (Some("b"), u8::from(*truth).to_string()),
        Value::Error(error) => (Some("e"), error.to_string()),
    };
    match kind {
        Some(kind) => edits.set_attribute(cell, "t", kind),
        None => edits.remove_attribute(cell, "t"),
    }
    let prefix = prefix(cell);
    let space = if text.trim() == text { "" } else { " xml:space=\"preserve\"" };
    let stored = format!("<{prefix}v{space}>{text}</{prefix}v>");
    match cell.child("v").or(cell.child("is")) {
        Some(old) => edits.replace(old, stored),
        None => edits.append(cell, stored),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ooxml::workbook::write::into_package;

    #[test]
    fn a_cell_with_a_prefix_and_no_address_gets_its_result() {
        const SHEET: &str = "xl/worksheets/sheet1.xml";
        let mut workbook = rust_xlsxwriter::Workbook::new();
        workbook.add_worksheet();
        let mut package = into_package(workbook).unwrap();
        let row = "<x:row><x:c><x:v>2</x:v></x:c><x:c><x:f>A1*3</x:f></x:c></x:row>";
        let sheet =
            format!("<x:worksheet xmlns:x='u'><x:sheetData>{row}</x:sheetData></x:worksheet>");
        package.put(SHEET, sheet);
        store(&mut package, Locale::English).unwrap();
        assert!(package.text(SHEET).unwrap().contains("<x:f>A1*3</x:f><x:v>6</x:v>"));
    }
}
