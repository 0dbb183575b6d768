//! The starter: the solution without its formulas and rules, and with no stored answer left.

use std::collections::BTreeSet;

use super::plan::{CheckKind, Plan};
use super::trials::Entries;
use crate::base::address::Place;
use crate::base::error::Result;
use crate::formula::Value;
use crate::ooxml::Package;
use crate::ooxml::edit::{Edits, prefix};
use crate::ooxml::relationships::ROOT;
use crate::ooxml::workbook::rows::cell_elements;
use crate::ooxml::workbook::rules::origin_of;
use crate::ooxml::xml::{Element, Node, escape};
use crate::player::sheet::{SheetPlayer, plain_text};

/// Containers that Excel will not open empty, innermost first, each with the child that it needs.
const CONTAINERS: [(&str, Option<&str>); 5] = [
    ("conditionalFormatting", Some("cfRule")),
    ("conditionalFormattings", None),
    ("dataValidations", None),
    ("ext", None),
    ("extLst", None),
];

pub fn strip(package: &Package, solution: &SheetPlayer, plan: &Plan) -> Result<Package> {
    let mut package = package.clone();
    let workbook = solution.workbook();
    let answers = plan
        .checks
        .iter()
        .filter(|check| check.kind == CheckKind::Values)
        .flat_map(|check| check.cells.places(solution));
    let answers: BTreeSet<Place> = answers.collect();
    for (index, sheet) in
        workbook.sheets.iter().enumerate().filter(|(_, sheet)| !sheet.part.is_empty())
    {
        let has_lost_rules = package.edit(&sheet.part, |root, edits| {
            for (cell, node) in cell_elements(root) {
                let place = Place::new(index, cell);
                if answers.contains(&place) {
                    empty(node, edits);
                } else if let Some(formula) = solution.book().formula(place) {
                    keep_without_result(node, &formula.text_at(solution.book(), place), edits);
                }
            }
            remove_rules(root, index, solution, plan, edits)
        })?;
        if has_lost_rules {
            prune(&mut package, &sheet.part)?;
        }
        for table in package.relationships(&sheet.part)?.iter().filter(|link| link.kind == "table")
        {
            package.edit(&table.target, forget_table_formulas)?;
        }
    }
    forget_stored_copies(&mut package, &workbook.part)?;
    let kept: String = (solution.formulas().filter(|(place, _)| !answers.contains(place)))
        .map(|(place, formula)| formula.text_at(solution.book(), place).to_lowercase())
        .collect();
    package.edit(&workbook.part, |root, edits| remove_named_formulas(root, &kept, edits))?;
    Ok(package)
}

/// Writes one pupil's data over the teacher's.
pub fn retype(package: &mut Package, solution: &SheetPlayer, entries: &Entries) -> Result<()> {
    for sheet in entries.keys().map(|place| place.sheet).collect::<BTreeSet<_>>() {
        package.edit_cells(&solution.workbook().sheets[sheet].part, |cell, node, edits| {
            if let Some(value) = entries.get(&Place::new(sheet, cell)) {
                write_constant(node, value, edits);
            }
        })?;
    }
    Ok(())
}

fn write_constant(cell: Node<'_, '_>, value: &Value, edits: &mut Edits) {
    let x = prefix(cell);
    let (kind, content) = match value {
        Value::Number(number) => ("n", format!("<{x}v>{number}</{x}v>")),
        Value::Bool(truth) => ("b", format!("<{x}v>{}</{x}v>", u8::from(*truth))),
        text => {
            let text = escape(&plain_text(text)).into_owned();
            ("inlineStr", format!(r#"<{x}is><{x}t xml:space="preserve">{text}</{x}t></{x}is>"#))
        }
    };
    cell.elements().for_each(|child| edits.remove(child));
    edits.set_attribute(cell, "t", kind);
    edits.append(cell, content);
}

/// The cell keeps its style alone.
fn empty(cell: Node<'_, '_>, edits: &mut Edits) {
    cell.elements().for_each(|child| edits.remove(child));
    ["t", "cm", "vm"].into_iter().for_each(|name| edits.remove_attribute(cell, name));
}

/// A shared formula is spelt out, because its first cell may be gone.
fn keep_without_result(cell: Node<'_, '_>, formula: &str, edits: &mut Edits) {
    cell.children_named("v").for_each(|stored| edits.remove(stored));
    if let Some(shared) = cell.child("f").filter(|node| node.attr("t") == Some("shared")) {
        edits.replace(shared, format!("<{0}f>{1}</{0}f>", prefix(cell), escape(formula)));
    }
}

fn remove_rules(
    root: Node<'_, '_>,
    sheet: usize,
    solution: &SheetPlayer,
    plan: &Plan,
    edits: &mut Edits,
) -> bool {
    let checks = || plan.checks.iter().filter(|check| check.cells.sheet == sheet);
    let formats = root.find_all("cfRule").filter(|node| {
        let covered = node.parent().and_then(origin_of);
        checks().any(|check| {
            let CheckKind::Colours(index) = check.kind else { return false };
            let rule = &solution.features(sheet).rules[index];
            // The extension's half of a data bar has no priority of its own.
            covered == Some(rule.origin)
                && node.number("priority").is_none_or(|priority: i64| priority == rule.priority)
        })
    });
    let validations = root.find_all("dataValidation").filter(|node| {
        let rules = checks()
            .filter(|check| check.kind == CheckKind::Validation)
            .filter_map(|check| solution.validation_at(check.cells.first()));
        rules.into_iter().any(|rule| Some(rule.origin) == origin_of(*node))
    });
    formats.chain(validations).map(|node| edits.remove(node)).count() > 0
}

fn prune(package: &mut Package, part: &str) -> Result<()> {
    for (name, needed) in CONTAINERS {
        package.edit(part, |root, edits| {
            for container in root.find_all(name) {
                match container
                    .elements()
                    .filter(|child| needed.is_none_or(|needed| child.name() == needed))
                    .count()
                {
                    0 => edits.remove(container),
                    count if container.attr("count").is_some() => {
                        edits.set_attribute(container, "count", &count.to_string())
                    }
                    _ => {}
                }
            }
        })?;
    }
    Ok(())
}

/// Excel would fill these in again as soon as a pupil touched the table.
fn forget_table_formulas(root: Node<'_, '_>, edits: &mut Edits) {
    for column in root.find_all("tableColumn") {
        column
            .elements()
            .filter(|child| child.name().ends_with("Formula"))
            .for_each(|formula| edits.remove(formula));
        edits.remove_attribute(column, "totalsRowFunction");
    }
}

/// The calculation chain, the thumbnail and the charts' copies of their data.
fn forget_stored_copies(package: &mut Package, workbook_part: &str) -> Result<()> {
    for (source, kind) in [(workbook_part, "calcChain"), (ROOT, "thumbnail")] {
        if let Some(part) = package.related(source, kind)? {
            package.remove_part(source, &part)?;
        }
    }
    for chart in parts_in(package, "/charts/chart") {
        package.edit(&chart, |root, edits| {
            root.descendants()
                .filter(|node| matches!(node.name(), "numCache" | "strCache" | "multiLvlStrCache"))
                .for_each(|cache| edits.remove(cache));
        })?;
    }
    Ok(())
}

/// The XML parts whose names hold `folder`.
pub fn parts_in(package: &Package, folder: &str) -> Vec<String> {
    package
        .names()
        .filter(|name| name.contains(folder) && name.ends_with(".xml"))
        .map(String::from)
        .collect()
}

/// A name that calls a function is part of the workings, unless a formula that stays uses it.
fn remove_named_formulas(root: Node<'_, '_>, kept_formulas: &str, edits: &mut Edits) {
    let Some(list) = root.child("definedNames") else { return };
    let is_working = |name: &Node<'_, '_>| {
        let is_used = name.attr("name").is_some_and(|name| {
            name.starts_with("_xl") || kept_formulas.contains(&name.to_lowercase())
        });
        name.all_text().split('\'').step_by(2).any(|code| code.contains('(')) && !is_used
    };
    if list.elements().all(|name| is_working(&name)) {
        edits.remove(list);
    } else {
        list.elements().filter(is_working).for_each(|name| edits.remove(name));
    }
}
