//! Errors newer than the file format, such as `#SPILL!`. A cell stores `#VALUE!` for old versions
//! of Excel, and its `vm` attribute leads through three parts to the real error.

use std::sync::Arc;

use crate::base::error::Result;
use crate::ooxml::Package;
use crate::ooxml::xml::{Element, Node};

/// For each `vm`, from 1, the error that it stands for.
pub type RichErrors = Vec<Option<Arc<str>>>;

pub fn read(package: &Package, workbook_part: &str) -> Result<RichErrors> {
    let part = |kind| package.related(workbook_part, kind);
    let (Some(values), Some(structures), Some(metadata)) =
        (part("rdRichValue")?, part("rdRichValueStructure")?, part("sheetMetadata")?)
    else {
        return Ok(Vec::new());
    };
    let error_fields: Vec<_> = package.read(&structures, |root| {
        let field = |structure: Node<'_, '_>| {
            structure.elements().position(|key| key.attr("n") == Some("errorType"))
        };
        root.children_named("s").map(field).collect()
    })?;
    let errors: Vec<_> = package.read(&values, |root| {
        let error = |value: Node<'_, '_>| {
            let field = (*error_fields.get(value.number::<usize>("s")?)?)?;
            spelling(value.children_named("v").nth(field)?.text()?)
        };
        root.children_named("rv").map(error).collect()
    })?;
    package.read(&metadata, |root| {
        let rich = root.elements().filter(|list| list.attr("name") == Some("XLRICHVALUE"));
        let blocks = rich.flat_map(|list| list.children_named("bk"));
        let indexes: Vec<Option<usize>> =
            blocks.map(|block| block.find("rvb")?.number("i")).collect();
        let error = |block: Node<'_, '_>| {
            let index = (*indexes.get(block.child("rc")?.number::<usize>("v")?)?)?;
            errors.get(index).copied().flatten().map(Arc::from)
        };
        root.children_named("valueMetadata").flat_map(Element::elements).map(error).collect()
    })
}

fn spelling(error_type: &str) -> Option<&'static str> {
    Some(match error_type {
        "8" => "#SPILL!",
        "9" => "#CONNECT!",
        "10" => "#BLOCKED!",
        "11" => "#UNKNOWN!",
        "12" => "#FIELD!",
        "13" => "#CALC!",
        _ => return None,
    })
}
