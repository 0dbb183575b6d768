//! Charts: what kind each is, what it plots and how it is labelled.

use std::collections::BTreeSet;

use super::drawing::anchor;
use crate::base::address::Range;
use crate::base::gathering::Gather;
use crate::ooxml::Package;
use crate::ooxml::relationships::Relationship;
use crate::ooxml::xml::{Element, Node};

const LOOK: [&str; 14] = [
    "grouping",
    "legendPos",
    "min",
    "max",
    "logBase",
    "majorUnit",
    "symbol",
    "explosion",
    "view3D",
    "dTable",
    "majorGridlines",
    "srgbClr",
    "schemeClr",
    "blipFill",
];

#[derive(Debug, Clone, Default)]
pub struct Chart {
    /// The cells that it covers.
    pub area: Range,
    pub series: Vec<Series>,
    /// Empty where Excel shows the name of the only series.
    pub title: Option<String>,
    /// Of the axis of the categories or of X, and of the axis of the values.
    pub axis_titles: [Option<String>; 2],
    pub has_legend: bool,
    pub has_second_axis: bool,
    /// Its other settings and its colours, only to tell whether two charts look alike.
    pub look: BTreeSet<String>,
}

/// Its data are formulas: references, names or array constants.
#[derive(Debug, Clone)]
pub struct Series {
    pub family: ChartFamily,
    pub name: Option<String>,
    /// Or the X values.
    pub categories: Option<String>,
    pub values: String,
    pub has_labels: bool,
    /// The kind of trend line, such as `linear`.
    pub trend: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum ChartFamily {
    Column,
    Bar,
    Line,
    Area,
    /// Doughnuts too.
    Pie,
    Scatter,
    Bubble,
    Radar,
    /// By the name in the file, such as `stock` or `sunburst`.
    Other(String),
}

/// A chart that cannot be read is left out, as it shows nothing.
pub fn read(package: &Package, sheet_links: &[Relationship]) -> Vec<Chart> {
    let in_drawing = |part: &str| {
        let links = package.relationships(part).ok()?;
        let charts = package.read(part, |root| {
            let frames = root.find_all("chart").filter_map(|node| {
                let link = links.iter().find(|link| Some(&*link.id) == node.relationship("id"))?;
                let area = node.ancestors().find_map(anchor).unwrap_or_default();
                Some(Chart { area, ..package.read(&link.target, chart).ok()? })
            });
            frames.collect::<Vec<_>>()
        });
        charts.ok()
    };
    let drawings = sheet_links.iter().filter(|link| link.kind == "drawing");
    drawings.filter_map(|link| in_drawing(&link.target)).flatten().collect()
}

pub fn chart(root: Node<'_, '_>) -> Chart {
    let Some(chart) = root.child("chart") else { return Chart::default() };
    let plots = || chart.child("plotArea").into_iter().flat_map(Element::elements);
    let classic = plots().flat_map(|plot| plot.children_named("ser").map(move |it| (plot, it)));
    let mut series: Vec<_> = classic.filter_map(|(plot, it)| classic_series(plot, it)).collect();
    series.extend(chart.find_all("series").filter_map(|it| modern_series(root, it)));

    let mut axis_titles = [None, None];
    let axes: Vec<_> =
        plots().filter(|node| node.name().ends_with("Ax") || node.name() == "axis").collect();
    let has_only_values = axes.iter().all(|axis| axis.name() == "valAx");
    let of_values = axes.iter().filter(|axis| axis.name() == "valAx").count();
    let is_combined = plots().filter(|plot| plot.child("ser").is_some()).count() > 1;
    let has_second_axis = is_combined && of_values > 1 + usize::from(has_only_values);
    for axis in axes {
        let is_across = matches!(setting(axis, "axPos"), Some("b" | "t"));
        let is_of_values = match axis.name() {
            "valAx" => !(has_only_values && is_across),
            _ => axis.child("valScaling").is_some(),
        };
        let slot = &mut axis_titles[usize::from(is_of_values)];
        *slot = slot.take().or(axis.child("title").map(words).filter(|it| !it.is_empty()));
    }
    let is_self_titled = matches!(&series[..], [only] if only.name.is_some());
    let title = match chart.child("title").map(words) {
        Some(words) if !words.is_empty() || is_self_titled => Some(words),
        None if is_self_titled && !is_on(chart.child("autoTitleDeleted")) => Some(String::new()),
        _ => None,
    };
    let has_legend = chart.child("legend").is_some();
    let settings = root.descendants().filter(|node| LOOK.contains(&node.name()));
    let look = settings.map(|it| format!("{} {}", it.name(), it.attr("val").unwrap_or_default()));
    let (area, look) = (Range::default(), look.gather());
    Chart { area, series, title, axis_titles, has_legend, has_second_axis, look }
}

fn classic_series(plot: Node<'_, '_>, series: Node<'_, '_>) -> Option<Series> {
    let family = match plot.name().trim_end_matches("Chart").trim_end_matches("3D") {
        "bar" if setting(plot, "barDir") == Some("bar") => ChartFamily::Bar,
        "bar" => ChartFamily::Column,
        "line" => ChartFamily::Line,
        "area" => ChartFamily::Area,
        "pie" | "ofPie" | "doughnut" => ChartFamily::Pie,
        "scatter" => ChartFamily::Scatter,
        "bubble" => ChartFamily::Bubble,
        "radar" => ChartFamily::Radar,
        other => ChartFamily::Other(other.to_owned()),
    };
    let data = |names: &[&str]| names.iter().find_map(|name| source(series.child(name)?));
    let labels = series.child("dLbls").or(plot.child("dLbls"));
    let shows = |name: &str| labels.is_some_and(|labels| is_on(labels.child(name)));
    Some(Series {
        family,
        name: data(&["tx"]),
        categories: data(&["cat", "xVal"]),
        values: data(&["val", "yVal"])?,
        has_labels: ["showVal", "showPercent", "showCatName"].into_iter().any(shows),
        trend: (series.child("trendline"))
            .map(|line| setting(line, "trendlineType").unwrap_or("linear").to_owned()),
    })
}

/// Of the kinds that came with Excel 2016, whose data stand apart from the series.
fn modern_series(root: Node<'_, '_>, series: Node<'_, '_>) -> Option<Series> {
    let id = setting(series, "dataId")?;
    let data = root.find_all("data").find(|data| data.attr("id") == Some(id))?;
    Some(Series {
        family: ChartFamily::Other(series.attr("layoutId")?.to_owned()),
        name: series.child("tx").and_then(source),
        categories: data.child("strDim").and_then(source),
        values: source(data.child("numDim")?)?,
        has_labels: series.child("dataLabels").is_some(),
        trend: None,
    })
}

/// The formula of some data. Values that are typed in become an array constant.
fn source(data: Node<'_, '_>) -> Option<String> {
    if let Some(formula) = data.find("f") {
        return Some(formula.all_text());
    }
    let typed = data.find_all("v").map(Element::all_text).map(|text| match text.parse::<f64>() {
        Ok(_) => text,
        Err(_) => format!("\"{}\"", text.replace('"', "\"\"")),
    });
    let typed: Vec<_> = typed.collect();
    (!typed.is_empty()).then(|| format!("{{{}}}", typed.join(",")))
}

fn words(title: Node<'_, '_>) -> String {
    let runs = title.descendants().filter(|node| matches!(node.name(), "t" | "v"));
    let mut runs: Vec<_> = runs.map(Element::all_text).collect();
    // The newer kinds keep the text twice.
    runs.dedup();
    match title.find("f") {
        Some(link) if runs.is_empty() => link.all_text(),
        _ => runs.concat().trim().to_owned(),
    }
}

fn setting<'a>(node: Node<'a, '_>, name: &str) -> Option<&'a str> {
    node.child(name)?.attr("val")
}

fn is_on(switch: Option<Node<'_, '_>>) -> bool {
    switch.is_some_and(|node| node.flag("val") != Some(false))
}
