//! Faults inside a workbook: cells out of order, styles that do not exist, formulas that do not
//! parse, and Excel's limits.

use std::collections::HashSet;

use super::at;
use crate::base::address::{Cell, Place, Range};
use crate::base::error::Result;
use crate::base::i18n::Message;
use crate::base::sorting::Sortable;
use crate::formula::Book;
use crate::ooxml::Package;
use crate::ooxml::workbook::features::Features;
use crate::ooxml::workbook::styles::Styles;
use crate::ooxml::workbook::validation::Allows;
use crate::ooxml::workbook::{Sheet, Workbook};
use crate::ooxml::xml::{Element, Node};
use crate::player::sheet::load;

const MAX_FORMULA_LENGTH: usize = 8192;
/// Of a text inside a formula, a validation's message and a list that is written out.
const MAX_TEXT_LENGTH: usize = 255;
/// Of a validation's error message (MS-OI29500, 2.1.613).
const MAX_MESSAGE_LENGTH: usize = 224;

pub fn faults(package: &Package) -> Result<Vec<Message>> {
    let workbook = match Workbook::read(package) {
        Ok(workbook) => workbook,
        Err(error) => return Ok(vec![error.message()]),
    };
    let (styles, book) = (Styles::read(package, &workbook.part)?, load::book(&workbook)?);
    let mut faults = Vec::new();
    let mut report = |part: &str, found: Vec<Message>| {
        faults.extend(found.into_iter().map(|fault| at(part, fault)))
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

pub fn risks(package: &Package) -> Result<Vec<Message>> {
    let workbook = Workbook::read(package)?;
    let (styles, mut risks) = (Styles::read(package, &workbook.part)?, Vec::new());
    for sheet in &workbook.sheets {
        for rule in Features::read(package, sheet, &styles)?.validations {
            if rule.message.is_some_and(|text| text.encode_utf16().count() > MAX_MESSAGE_LENGTH) {
                let risk =
                    msg!("unsound-validation", origin = rule.origin, limit = MAX_MESSAGE_LENGTH);
                risks.push(super::at(&sheet.part, risk));
            }
        }
    }
    Ok(risks)
}

fn outline_faults(workbook: &Workbook, book: &Book) -> Vec<Message> {
    let mut faults = Vec::new();
    let mut sheet_names = HashSet::new();
    for Sheet { name, .. } in &workbook.sheets {
        let is_allowed = (1..=31).contains(&name.encode_utf16().count())
            && !name.contains(['\\', '/', '?', '*', '[', ']', ':']);
        if !is_allowed || !sheet_names.insert(name.to_lowercase()) {
            faults.push(msg!("unsound-sheet-name", name = name));
        }
    }
    if workbook.sheets.iter().all(|sheet| !sheet.is_visible) {
        faults.push(msg!("unsound-all-hidden"));
    }
    let mut names = HashSet::new();
    for name in &workbook.names {
        let has_no_sheet = name.scope.is_some_and(|sheet| sheet >= workbook.sheets.len());
        if has_no_sheet
            || Cell::parse(&name.name).is_some()
            || !names.insert((name.scope, name.name.to_lowercase()))
        {
            faults.push(msg!("unsound-name", name = &name.name));
        }
        faults.extend(
            formula_fault(&name.formula, Place::default(), book).map(|fault| at(&name.name, fault)),
        );
    }
    faults
}

fn style_faults(root: Node<'_, '_>) -> Vec<Message> {
    let mut faults = Vec::new();
    for (list, attribute) in [("fonts", "fontId"), ("fills", "fillId"), ("borders", "borderId")] {
        let count = root.child(list).map_or(0, |list| list.elements().count());
        let missing = root
            .find_all("xf")
            .filter_map(|style| style.number::<usize>(attribute))
            .filter(|index| *index >= count);
        faults.extend(missing.map(|index| msg!("unsound-index", list = attribute, index = index)));
    }
    faults
}

fn cell_faults(index: usize, sheet: &Sheet, styles: &Styles, book: &Book) -> Vec<Message> {
    let disorder = sheet.cells.windows(2).filter(|pair| pair[0].cell >= pair[1].cell);
    let mut faults: Vec<_> = disorder
        .map(|pair| msg!("unsound-order", cell = pair[1].cell, before = pair[0].cell))
        .collect();
    for cell in &sheet.cells {
        if cell.style as usize >= styles.cells.len().max(1) {
            faults.push(at(cell.cell, msg!("unsound-index", list = "style", index = cell.style)));
        }
        let formula = cell.formula.as_ref().filter(|formula| !formula.text.is_empty());
        let fault = formula
            .and_then(|formula| formula_fault(&formula.text, Place::new(index, cell.cell), book));
        faults.extend(fault.map(|fault| at(cell.cell, fault)));
    }
    faults
}

fn feature_faults(index: usize, features: &Features, book: &Book) -> Vec<Message> {
    let rules = features.rules.iter().map(|rule| (rule.origin, &rule.formulas));
    let validations = features.validations.iter().map(|rule| (rule.origin, &rule.formulas));
    let mut faults = Vec::new();
    for (origin, formulas) in rules.chain(validations) {
        let found = formulas
            .iter()
            .filter_map(|formula| formula_fault(formula, Place::new(index, origin), book));
        faults.extend(found.map(|fault| msg!("unsound-rule", origin = origin, fault = fault)));
    }
    for rule in &features.validations {
        let is_long = |text: &String| text.encode_utf16().count() > MAX_TEXT_LENGTH;
        let has_long_formula =
            !matches!(rule.allows, Allows::List { .. }) && rule.formulas.iter().any(is_long);
        if has_long_formula || rule.message.iter().any(is_long) {
            faults.push(msg!("unsound-validation", origin = rule.origin, limit = MAX_TEXT_LENGTH));
        }
    }
    faults.extend(
        overlap(&features.merged)
            .map(|(one, other)| msg!("unsound-merges", one = one, other = other)),
    );
    faults
}

fn rule_style_faults(root: Node<'_, '_>, styles: &Styles) -> Vec<Message> {
    let used = root.find_all("cfRule").filter_map(|rule| rule.number::<usize>("dxfId"));
    used.filter(|index| *index >= styles.differential.len())
        .map(|index| msg!("unsound-index", list = "dxfId", index = index))
        .collect()
}

fn formula_fault(text: &str, place: Place, book: &Book) -> Option<Message> {
    // Split at quotes, every second piece is inside a text. A doubled quote leaves an empty gap.
    let joined = text.replace("\"\"", "'");
    if text.chars().count() > MAX_FORMULA_LENGTH {
        Some(msg!("unsound-long-formula", limit = MAX_FORMULA_LENGTH))
    } else if joined
        .split('"')
        .skip(1)
        .step_by(2)
        .any(|inside| inside.encode_utf16().count() > MAX_TEXT_LENGTH)
    {
        Some(msg!("unsound-long-text", limit = MAX_TEXT_LENGTH))
    } else {
        book.compile(text, place)
            .syntax_error()
            .map(|cause| msg!("unsound-syntax", text = text, cause = cause.clone()))
    }
}

fn overlap(ranges: &[Range]) -> Option<(Range, Range)> {
    let mut sorted = ranges.to_vec();
    sorted.order();
    sorted.iter().enumerate().find_map(|(index, one)| {
        let mut alongside =
            sorted[index + 1..].iter().take_while(|other| other.first.row <= one.last.row);
        alongside.find(|other| one.intersection(**other).is_some()).map(|other| (*one, *other))
    })
}
