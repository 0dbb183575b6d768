//! Faults inside a workbook: cells out of order, styles that do not exist, formulas that do not
//! parse, and Excel's limits.

use std::collections::HashSet;

use crate::base::address::{Cell, Place, Range};
use crate::base::error::Result;
use crate::formula::Book;
use crate::ooxml::Package;
use crate::ooxml::workbook::features::Features;
use crate::ooxml::workbook::styles::Styles;
use crate::ooxml::workbook::validation::Allows;
use crate::ooxml::workbook::{Sheet, Workbook};
use crate::ooxml::xml::{Element, Node};
use crate::player::sheet::load;

const LONGEST_FORMULA: usize = 8192;
/// Of a text inside a formula, a validation's message and a list that is written out.
const LONGEST_TEXT: usize = 255;

pub fn faults(package: &Package) -> Result<Vec<String>> {
    let workbook = match Workbook::read(package) {
        Ok(workbook) => workbook,
        Err(error) => return Ok(vec![error.to_string()]),
    };
    let (styles, book) = (Styles::read(package, &workbook.part)?, load::book(&workbook)?);
    let mut faults = Vec::new();
    let mut report = |part: &str, found: Vec<String>| {
        faults.extend(found.into_iter().map(|fault| format!("{part}: {fault}")))
    };
    report(&workbook.part, outline_faults(&workbook, &book));
    if let Some(part) = package.related(&workbook.part, "styles")? {
        report(&part, package.read(&part, style_faults)?);
    }
    for (index, sheet) in workbook.sheets.iter().enumerate() {
        report(&sheet.part, cell_faults(index, sheet, &styles, &book));
        report(
            &sheet.part,
            feature_faults(index, &Features::read(package, sheet, &styles)?, &book),
        );
        report(&sheet.part, sheet.read_frame(|root| rule_style_faults(root, &styles))?);
    }
    Ok(faults)
}

fn outline_faults(workbook: &Workbook, book: &Book) -> Vec<String> {
    let mut faults = Vec::new();
    let mut sheet_names = HashSet::new();
    for Sheet { name, .. } in &workbook.sheets {
        let is_allowed = (1..=31).contains(&name.encode_utf16().count())
            && !name.contains(['\\', '/', '?', '*', '[', ']', ':']);
        if !is_allowed || !sheet_names.insert(name.to_lowercase()) {
            faults.push(format!("the sheet name \"{name}\" is not allowed or is used twice"));
        }
    }
    if workbook.sheets.iter().all(|sheet| !sheet.is_visible) {
        faults.push("no sheet is visible".to_owned());
    }
    let mut names = HashSet::new();
    for name in &workbook.names {
        let has_no_sheet = name.scope.is_some_and(|sheet| sheet >= workbook.sheets.len());
        if has_no_sheet
            || Cell::parse(&name.name).is_some()
            || !names.insert((name.scope, name.name.to_lowercase()))
        {
            faults.push(format!("the name {} is not allowed or is defined twice", name.name));
        }
        faults.extend(
            formula_fault(&name.formula, Place::default(), book)
                .map(|fault| format!("{}: {fault}", name.name)),
        );
    }
    faults
}

fn style_faults(root: Node<'_, '_>) -> Vec<String> {
    let mut faults = Vec::new();
    for (list, attribute) in [("fonts", "fontId"), ("fills", "fillId"), ("borders", "borderId")] {
        let count = root.child(list).map_or(0, |list| list.elements().count());
        let missing = root
            .find_all("xf")
            .filter_map(|style| style.number::<usize>(attribute))
            .filter(|index| *index >= count);
        faults.extend(missing.map(|index| format!("{attribute} {index} does not exist")));
    }
    faults
}

fn cell_faults(index: usize, sheet: &Sheet, styles: &Styles, book: &Book) -> Vec<String> {
    let disorder = sheet.cells.windows(2).filter(|pair| pair[0].cell >= pair[1].cell);
    let mut faults: Vec<_> =
        disorder.map(|pair| format!("{} comes after {}", pair[1].cell, pair[0].cell)).collect();
    for cell in &sheet.cells {
        if cell.style as usize >= styles.cells.len().max(1) {
            faults.push(format!("{}: style {} does not exist", cell.cell, cell.style));
        }
        let formula = cell.formula.as_ref().filter(|formula| !formula.text.is_empty());
        let fault = formula
            .and_then(|formula| formula_fault(&formula.text, Place::new(index, cell.cell), book));
        faults.extend(fault.map(|fault| format!("{}: {fault}", cell.cell)));
    }
    faults
}

fn feature_faults(index: usize, features: &Features, book: &Book) -> Vec<String> {
    let rules = features.rules.iter().map(|rule| (rule.origin, &rule.formulas));
    let validations = features.validations.iter().map(|rule| (rule.origin, &rule.formulas));
    let mut faults = Vec::new();
    for (origin, formulas) in rules.chain(validations) {
        let found = formulas
            .iter()
            .filter_map(|formula| formula_fault(formula, Place::new(index, origin), book));
        faults.extend(found.map(|fault| format!("a rule at {origin}: {fault}")));
    }
    for rule in &features.validations {
        let is_long = |text: &String| text.encode_utf16().count() > LONGEST_TEXT;
        let has_long_formula =
            !matches!(rule.allows, Allows::List { .. }) && rule.formulas.iter().any(is_long);
        if has_long_formula || rule.message.iter().any(is_long) {
            faults.push(format!(
                "the validation at {} has more than {LONGEST_TEXT} characters",
                rule.origin
            ));
        }
    }
    faults.extend(
        overlap(&features.merged)
            .map(|(one, other)| format!("the merged ranges {one} and {other} overlap")),
    );
    faults
}

fn rule_style_faults(root: Node<'_, '_>, styles: &Styles) -> Vec<String> {
    let used = root.find_all("cfRule").filter_map(|rule| rule.number::<usize>("dxfId"));
    used.filter(|index| *index >= styles.differential.len())
        .map(|index| format!("dxfId {index} does not exist"))
        .collect()
}

fn formula_fault(text: &str, at: Place, book: &Book) -> Option<String> {
    // Split at quotes, every second piece is inside a text. A doubled quote leaves an empty gap.
    let joined = text.replace("\"\"", "'");
    if text.chars().count() > LONGEST_FORMULA {
        Some(format!("the formula has more than {LONGEST_FORMULA} characters"))
    } else if joined
        .split('"')
        .skip(1)
        .step_by(2)
        .any(|inside| inside.encode_utf16().count() > LONGEST_TEXT)
    {
        Some(format!("a text in the formula has more than {LONGEST_TEXT} characters"))
    } else {
        book.compile(text, at)
            .syntax_error()
            .map(|cause| format!("`{text}` does not parse: {cause}"))
    }
}

fn overlap(ranges: &[Range]) -> Option<(Range, Range)> {
    let mut sorted = ranges.to_vec();
    sorted.sort_unstable();
    sorted.iter().enumerate().find_map(|(index, one)| {
        let mut alongside =
            sorted[index + 1..].iter().take_while(|other| other.first.row <= one.last.row);
        alongside.find(|other| one.intersection(**other).is_some()).map(|other| (*one, *other))
    })
}
