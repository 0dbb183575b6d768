//! How a sheet is set up: panes, filters, sorting, sparklines and the printed page.

use super::Sheet;
use super::rules::Operator;
use crate::base::address::{Cell, Range};
use crate::base::error::Result;
use crate::ooxml::Package;
use crate::ooxml::xml::{Element, Node};

#[derive(Debug, Default)]
pub struct Setup {
    /// How many rows, and how many columns.
    pub frozen: (u32, u32),
    /// The range with filter buttons, apart from tables.
    pub filter: Option<Range>,
    /// The ranges in which a filter leaves something out, tables too.
    pub active_filters: Vec<Range>,
    pub filter_tests: Vec<FilterTest>,
    /// The columns of the last sort by value, each with whether it was descending.
    pub sort_keys: Vec<(Range, bool)>,
    pub sparklines: Vec<Sparkline>,
    pub hides_gridlines: bool,
    pub has_tab_colour: bool,
    pub page: Page,
    /// What only a person can judge, by its name in the file, with how many there are.
    pub extras: Vec<(&'static str, usize)>,
}

#[derive(Debug, Default)]
pub struct Page {
    pub is_landscape: bool,
    /// Fitted to some pages, or given a scale.
    pub is_scaled: bool,
    pub is_centred: bool,
    pub prints_gridlines: bool,
    pub has_header: bool,
    pub has_footer: bool,
    pub has_breaks: bool,
    /// Left, right, top and bottom, in inches.
    pub margins: Option<[f64; 4]>,
}

/// One condition of a filter on values.
#[derive(Debug)]
pub struct FilterTest {
    pub heading: Cell,
    pub operator: Operator,
    /// Any of them will do.
    pub values: Vec<String>,
}

#[derive(Debug)]
pub struct Sparkline {
    pub place: Range,
    pub source: String,
    /// `line`, `column` or `stacked`, which is win/loss.
    pub kind: String,
}

impl Setup {
    pub fn read(package: &Package, sheet: &Sheet) -> Result<Self> {
        let mut setup = sheet.read_frame(Self::of)?;
        setup.active_filters = sheet.filtered_ranges()?;
        let links =
            if sheet.part.is_empty() { Vec::new() } else { package.relationships(&sheet.part)? };
        for link in links.iter().filter(|link| package.has(&link.target)) {
            let count = |name| package.read(&link.target, |root| root.find_all(name).count());
            match link.kind.as_str() {
                "table" => {
                    setup.sort_keys.extend(package.read(&link.target, sort_keys)?);
                    setup.filter_tests.extend(package.read(&link.target, filter_tests)?);
                }
                "comments" => setup.extras.push(("comment", count("comment")?)),
                "slicer" | "timeline" => setup.extras.push(("slicer", 1)),
                "drawing" => setup.extras.extend(package.read(&link.target, drawn)?),
                _ => {}
            }
        }
        Ok(setup)
    }

    fn of(root: Node<'_, '_>) -> Self {
        let view = root.child("sheetViews").and_then(|views| views.child("sheetView"));
        let pane = view.and_then(|view| view.child("pane"));
        let pane = pane.filter(|it| it.attr("state").is_some_and(|it| it.starts_with("frozen")));
        let split = |name| pane.and_then(|pane| pane.number::<f64>(name)).unwrap_or(0.0) as u32;
        let sparklines = root.find_all("sparkline").filter_map(|node| {
            let group = node.ancestors().find(|it| it.name() == "sparklineGroup")?;
            Some(Sparkline {
                place: Range::parse(&node.child("sqref")?.all_text())?,
                source: node.child("f")?.all_text(),
                kind: group.attr("type").unwrap_or("line").to_owned(),
            })
        });
        let extras = ["hyperlink", "scenario", "customSheetView", "control"];
        Self {
            frozen: (split("ySplit"), split("xSplit")),
            filter: root.child("autoFilter").and_then(|node| Range::parse(node.attr("ref")?)),
            active_filters: Vec::new(),
            filter_tests: filter_tests(root),
            sort_keys: sort_keys(root),
            sparklines: sparklines.collect(),
            hides_gridlines: view.and_then(|view| view.flag("showGridLines")) == Some(false),
            has_tab_colour: root.find("tabColor").is_some(),
            page: page(root),
            extras: extras.map(|name| (name, root.find_all(name).count())).into(),
        }
    }
}

fn page(root: Node<'_, '_>) -> Page {
    let setting = |element: &str, name: &str| root.child(element)?.attr(name);
    let prints = |name: &str| root.child("printOptions").and_then(|it| it.flag(name)) == Some(true);
    let has_text = |ending: &str| {
        let mut parts = root.child("headerFooter").into_iter().flat_map(Element::elements);
        parts.any(|part| part.name().ends_with(ending) && !part.all_text().trim().is_empty())
    };
    let is_fitted = root.find("pageSetUpPr").and_then(|it| it.flag("fitToPage")) == Some(true);
    let breaks = ["rowBreaks", "colBreaks"].into_iter().filter_map(|name| root.child(name));
    Page {
        is_landscape: setting("pageSetup", "orientation") == Some("landscape"),
        is_scaled: is_fitted || setting("pageSetup", "scale").is_some_and(|it| it != "100"),
        is_centred: prints("horizontalCentered") || prints("verticalCentered"),
        prints_gridlines: prints("gridLines") || prints("headings"),
        has_header: has_text("Header"),
        has_footer: has_text("Footer"),
        has_breaks: breaks.flat_map(Element::elements).next().is_some(),
        margins: root.child("pageMargins").map(|margins| {
            ["left", "right", "top", "bottom"].map(|side| margins.number(side).unwrap_or(0.0))
        }),
    }
}

fn sort_keys(root: Node<'_, '_>) -> Vec<(Range, bool)> {
    let conditions = root.find("sortState").into_iter().flat_map(Element::elements);
    let keys = conditions.filter_map(|node| {
        Some((Range::parse(node.attr("ref")?)?, node.flag("descending") == Some(true)))
    });
    keys.collect()
}

/// Pictures and shapes. A fallback only stands in for a chart or a control in old programs.
fn drawn(root: Node<'_, '_>) -> [(&'static str, usize); 2] {
    let is_own = |node: &Node<'_, '_>| node.ancestors().all(|it| it.name() != "AlternateContent");
    ["pic", "sp"].map(|name| (name, root.find_all(name).filter(is_own).count()))
}

fn filter_tests(root: Node<'_, '_>) -> Vec<FilterTest> {
    let Some(filter) = root.child("autoFilter") else { return Vec::new() };
    let corner = filter.attr("ref").and_then(Range::parse).unwrap_or_default().first;
    let mut tests = Vec::new();
    for column in filter.children_named("filterColumn") {
        let Some(heading) = corner.shifted(0, column.number("colId").unwrap_or(0)) else {
            continue;
        };
        let value = |node: Node<'_, '_>| node.attr("val").map(String::from);
        let values: Vec<_> = column.find_all("filter").filter_map(value).collect();
        tests.extend((!values.is_empty()).then_some(FilterTest {
            heading,
            operator: Operator::Equal,
            values,
        }));
        tests.extend(column.find_all("customFilter").map(|node| FilterTest {
            heading,
            operator: node.attr("operator").map_or(Operator::Equal, |_| Operator::of(node)),
            values: value(node).into_iter().collect(),
        }));
    }
    tests
}
