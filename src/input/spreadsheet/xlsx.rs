//! An .xlsx workbook, through our own reader and number formats.

use super::{Cells, Sheets, format_of, scripted, shown};
use crate::base::error::Result;
use crate::formula::format::NumberFormat;
use crate::ooxml::Package;
use crate::ooxml::workbook::styles::{NumberCode, Styles};
use crate::ooxml::workbook::{Stored, Workbook};
use crate::ooxml::xml::{Element, escape};

pub fn read(mut package: Package) -> Result<Sheets> {
    spell_out_scripts(&mut package)?;
    let workbook = Workbook::read(&package)?;
    let styles = Styles::read(&package, &workbook.part)?;
    let formats = styles.cells.iter().map(|style| match style.format.number.as_ref()? {
        NumberCode::Builtin(id) => format_of(NumberFormat::builtin_code(*id)?),
        NumberCode::Custom(code) => format_of(code),
    });
    let formats: Vec<_> = formats.collect();
    let sheets = workbook.sheets.iter().filter(|sheet| sheet.is_visible).map(|sheet| {
        let mut cells = Cells::default();
        for cell in &sheet.cells {
            let format = formats.get(cell.style as usize).and_then(Option::as_ref);
            let text = match &cell.value {
                Some(Stored::Number(number)) => shown(*number, format, workbook.date1904),
                Some(Stored::Text(text) | Stored::Error(text)) => text.to_string(),
                Some(Stored::Bool(flag)) => flag.to_string().to_uppercase(),
                None => continue,
            };
            cells.put(cell.cell.row as usize, cell.cell.column as usize, text);
        }
        (sheet.name.clone(), cells)
    });
    Ok(sheets.collect())
}

/// The reader keeps only a cell's text, in which 2¹⁰ would be 210.
fn spell_out_scripts(package: &mut Package) -> Result<()> {
    let has_scripts = |name: &&str| {
        let has_cells = name.contains("sharedStrings") || name.contains("worksheets/");
        has_cells && package.text(name).is_ok_and(|xml| xml.contains("vertAlign"))
    };
    let parts: Vec<_> = package.names().filter(has_scripts).map(str::to_owned).collect();
    for part in parts {
        package.edit(&part, |root, edits| {
            for run in root.find_all("r") {
                let position = run.find("vertAlign").and_then(|it| it.attr("val"));
                let Some((position, text)) = position.zip(run.child("t")) else { continue };
                if position != "baseline" {
                    let text_now = scripted(&text.all_text(), position == "superscript");
                    edits.replace(text, format!("<t>{}</t>", escape(&text_now)));
                }
            }
        })?;
    }
    Ok(())
}
