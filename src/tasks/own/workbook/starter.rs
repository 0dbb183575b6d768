//! A starter made from the solution: without its formulas, rules, charts, pivot tables and filters,
//! and with no stored answer left.

use super::opened::Opened;
use super::plan::{CheckKind, Plan};
use super::properties::is_under_filter;
use super::trials::Entries;
use crate::base::address::{Cell, Place};
use crate::base::error::Result;
use crate::base::gathering::Gather;
use crate::base::i18n::Lang;
use crate::formula::{Part, Value};
use crate::ooxml::Package;
use crate::ooxml::edit::{Edits, prefix};
use crate::ooxml::relationships::{OFFICE, ROOT, relationships_part};
use crate::ooxml::workbook::rules::origin_of;
use crate::ooxml::workbook::write::{into_package, new_workbook};
use crate::ooxml::xml::{DECLARATION, Element, Node, escape};
use crate::player::sheet::plain_text;

/// Containers that Excel will not open empty, innermost first, each with the child that it needs.
const CONTAINERS: [(&str, Option<&str>); 5] = [
    ("conditionalFormatting", Some("cfRule")),
    ("conditionalFormattings", None),
    ("dataValidations", None),
    ("ext", None),
    ("extLst", None),
];

/// The elements and the relationships that belong to filters, sparklines and pivot tables.
const WORKED_ELEMENTS: [&str; 10] = [
    "filterColumn",
    "sortState",
    "customSheetViews",
    "customWorkbookViews",
    "sparklineGroups",
    "pivotCaches",
    "slicerList",
    "slicerCaches",
    "timelineRefs",
    "timelineCacheRefs",
];
const WORKED_LINKS: [&str; 8] = [
    "chart",
    "chartEx",
    "pivotTable",
    "pivotCacheDefinition",
    "slicer",
    "slicerCache",
    "timeline",
    "timelineCache",
];

pub fn blank(lang: Lang) -> Result<Package> {
    let mut workbook = new_workbook("")?;
    workbook.add_worksheet().set_name(tr!(lang, "learn-blank-sheet"))?;
    into_package(workbook)
}

/// Whether a formula is for pupils to write. One that is hidden by hand is the teacher's helper,
/// and one like `=DATE(2026,9,1)` is only a way to type a value.
pub fn is_to_be_written(solution: &Opened, place: Place) -> bool {
    let player = &solution.player;
    let sheet = &player.workbook().sheets[place.sheet];
    let row = sheet.rows.get(&place.cell.row).filter(|row| row.is_hidden);
    let is_helper = !sheet.is_visible
        || player.features(place.sheet).column(place.cell.column).is_hidden
        || row.is_some_and(|row| row.outline == 0 && !is_under_filter(solution, place));
    solution.has_formula(place) && !is_helper && !is_typed_value(solution, place)
}

pub fn is_typed_value(solution: &Opened, place: Place) -> bool {
    let formula = solution.player.book().formula(place);
    formula.is_some_and(|formula| match formula.part() {
        Part::Constant(_) => true,
        Part::Call("DATE" | "TIME" | "TRUE" | "FALSE", _) => solution.precedents(place).is_empty(),
        _ => false,
    })
}

pub fn strip_all(package: &Package) -> Result<Package> {
    let solution = Opened::new(package, Lang::En)?;
    let is_answer = |place| is_to_be_written(&solution, place) || solution.is_in_pivot(place);
    let is_visible = |sheet: usize| solution.player.workbook().sheets[sheet].is_visible;
    let mut package = strip(package, &solution, &is_answer, &|sheet, _| is_visible(sheet))?;
    let workbook = solution.player.workbook();
    let mut parts = vec![workbook.part.clone()];
    for (index, sheet) in workbook.sheets.iter().enumerate().filter(|it| !it.1.part.is_empty()) {
        if !solution.setups[index].active_filters.is_empty() {
            package.edit(&sheet.part, |root, edits| show_rows(root, &solution, index, edits))?;
        }
        let links = package.relationships(&sheet.part)?.into_iter();
        let inner = links.filter(|link| matches!(link.kind.as_str(), "table" | "drawing"));
        parts.extend(inner.map(|link| link.target).chain([sheet.part.clone()]));
    }
    for part in parts {
        if package.has(&part) {
            remove_objects(&mut package, &part)?;
        }
    }
    replace_chart_sheets(&mut package, &workbook.part)?;
    Ok(package)
}

/// For a task file that names no starter: only what its criteria ask for is taken out.
pub fn strip_criteria(package: &Package, solution: &Opened, plan: &Plan) -> Result<Package> {
    let is_answer = |place| {
        plan.checks.iter().any(|it| it.kind == CheckKind::Values && it.cells.contains(place))
    };
    let is_asked = |sheet: usize, node: Node<'_, '_>| {
        let mut checks = plan.checks.iter().filter(|check| check.cells.sheet == sheet);
        checks.any(|check| match &check.kind {
            CheckKind::Colours(rules) if node.name() == "cfRule" => rules.iter().any(|index| {
                let rule = &solution.player.features(sheet).rules[*index];
                // The extension's half of a data bar has no priority of its own.
                node.parent().and_then(origin_of) == Some(rule.origin)
                    && node.number("priority").is_none_or(|it: i64| it == rule.priority)
            }),
            CheckKind::Validation => (solution.player.validation_at(check.cells.first()))
                .is_some_and(|rule| Some(rule.origin) == origin_of(node)),
            _ => false,
        })
    };
    strip(package, solution, &is_answer, &is_asked)
}

fn strip(
    package: &Package,
    solution: &Opened,
    is_answer: &dyn Fn(Place) -> bool,
    is_asked: &dyn Fn(usize, Node<'_, '_>) -> bool,
) -> Result<Package> {
    let mut package = package.clone();
    let (workbook, book) = (solution.player.workbook(), solution.player.book());
    let mut kept = String::new();
    for (index, sheet) in workbook.sheets.iter().enumerate().filter(|it| !it.1.part.is_empty()) {
        package.edit_cells(&sheet.part, |cell, node, edits| {
            let place = Place::new(index, cell);
            if is_answer(place) {
                empty(node, edits);
            } else if let Some(formula) = book.formula(place) {
                let text = formula.text_at(book, place);
                keep_without_result(node, &text, edits);
                kept += &text.to_lowercase();
            }
        })?;
        package.edit_frame(&sheet.part, |root, edits| {
            for node in root.find_all("cfRule").chain(root.find_all("dataValidation")) {
                if is_asked(index, node) {
                    edits.remove(node);
                } else {
                    kept += &node.all_text().to_lowercase();
                }
            }
        })?;
        prune(&mut package, &sheet.part)?;
        for table in package.relationships(&sheet.part)?.iter().filter(|it| it.kind == "table") {
            package.edit(&table.target, forget_table_formulas)?;
        }
    }
    forget_stored_copies(&mut package, &workbook.part)?;
    package.edit(&workbook.part, |root, edits| remove_named_formulas(root, &kept, edits))?;
    Ok(package)
}

fn show_rows(root: Node<'_, '_>, solution: &Opened, sheet: usize, edits: &mut Edits) {
    for row in root.child("sheetData").into_iter().flat_map(Element::elements) {
        let cell = Cell::new(row.number("r").unwrap_or(1_u32).saturating_sub(1), 0);
        if is_under_filter(solution, Place::new(sheet, cell)) {
            edits.remove_attribute(row, "hidden");
        }
    }
    root.child("sheetPr").into_iter().for_each(|node| edits.remove_attribute(node, "filterMode"));
}

/// The parts that only these led to are dropped when the starter is tidied.
fn remove_objects(package: &mut Package, part: &str) -> Result<()> {
    package.edit_frame(part, |root, edits| {
        let is_frame = |node: &Node<'_, '_>| {
            root.name() == "wsDr"
                && ["chart", "slicer", "timeslicer"].iter().any(|it| node.find(it).is_some())
        };
        let is_filter =
            |node: &Node<'_, '_>| root.name() == "worksheet" && node.name() == "autoFilter";
        root.elements()
            .filter(|node| is_frame(node) || is_filter(node))
            .for_each(|it| edits.remove(it));
        root.descendants()
            .filter(|node| WORKED_ELEMENTS.contains(&node.name()))
            .for_each(|it| edits.remove(it));
    })?;
    for link in package.relationships(part)? {
        if WORKED_LINKS.contains(&link.kind.as_str()) {
            package.remove_part(part, &link.target)?;
        }
    }
    prune(package, part)
}

/// A chart sheet cannot be empty, so an empty worksheet takes its place.
fn replace_chart_sheets(package: &mut Package, workbook_part: &str) -> Result<()> {
    const TYPE: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.worksheet+xml";
    const EMPTY: &str = r#"<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"><sheetData/></worksheet>"#;
    let links = package.relationships(workbook_part)?;
    for link in links.iter().filter(|link| link.kind == "chartsheet") {
        package.take_out(&relationships_part(&link.target));
        package.add_part(&link.target, TYPE, format!("{DECLARATION}{EMPTY}"))?;
        package.edit(&relationships_part(workbook_part), |root, edits| {
            let own = root.elements().filter(|node| node.attr("Id") == Some(&link.id));
            own.for_each(|node| edits.set_attribute(node, "Type", &format!("{OFFICE}/worksheet")));
        })?;
    }
    Ok(())
}

/// The file with one pupil's data over the teacher's.
pub fn retyped(package: &Package, opened: &Opened, entries: &Entries) -> Result<Package> {
    let mut package = package.clone();
    for sheet in entries.keys().map(|place| place.sheet).distinct() {
        package.edit_cells(&opened.player.workbook().sheets[sheet].part, |cell, node, edits| {
            if let Some(value) = entries.get(&Place::new(sheet, cell)) {
                write_constant(node, value, edits);
            }
        })?;
    }
    Ok(package)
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

fn prune(package: &mut Package, part: &str) -> Result<()> {
    for (name, needed) in CONTAINERS {
        package.edit_frame(part, |root, edits| {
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
fn parts_in(package: &Package, folder: &str) -> Vec<String> {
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
            (name.starts_with("_xl") && !name.starts_with("_xlchart"))
                || kept_formulas.contains(&name.to_lowercase())
        });
        name.all_text().split('\'').step_by(2).any(|code| code.contains('(')) && !is_used
    };
    if list.elements().all(|name| is_working(&name)) {
        edits.remove(list);
    } else {
        list.elements().filter(is_working).for_each(|name| edits.remove(name));
    }
}
