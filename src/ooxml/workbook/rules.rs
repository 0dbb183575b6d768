//! Conditional formats, from the main schema and from the x14 extension alike.

use super::covered_ranges;
use super::styles::{Format, Styles};
use crate::base::address::{Cell, Range};
use crate::base::colour::Rgb;
use crate::base::sorting::Sortable;
use crate::ooxml::xml::{Element, Node};

#[derive(Debug, Clone)]
pub struct FormatRule {
    pub ranges: Vec<Range>,
    /// The cell to which the formulas' relative references belong.
    pub origin: Cell,
    pub priority: i64,
    pub stops: bool,
    pub condition: Condition,
    pub formulas: Vec<String>,
    pub format: Format,
}

impl FormatRule {
    #[inline(always)]
    pub fn covers(&self, cell: Cell) -> bool {
        self.ranges.iter().any(|range| range.contains(cell))
    }
}

#[derive(Debug, Clone, PartialEq)]
pub enum Condition {
    /// The first formula is true. Text, blank, error and date rules store theirs too.
    Formula,
    Compare(Operator),
    Repeated,
    Unique,
    Extreme {
        rank: u32,
        is_percent: bool,
        is_bottom: bool,
    },
    Average {
        is_above: bool,
        includes_equal: bool,
        deviations: u32,
    },
    /// A stop for each formula.
    ColourScale(Vec<(Threshold, Rgb)>),
    /// A threshold for each formula, and whether a value on it counts as reaching it.
    Icons {
        set: String,
        thresholds: Vec<(Threshold, bool)>,
        is_reversed: bool,
        shows_value: bool,
    },
    Bar {
        shows_value: bool,
    },
    Unknown(String),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Operator {
    Between,
    NotBetween,
    Equal,
    NotEqual,
    Greater,
    GreaterOrEqual,
    Less,
    LessOrEqual,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Threshold {
    Lowest,
    Highest,
    Number,
    Percent,
    Percentile,
}

impl Operator {
    pub fn of(node: Node<'_, '_>) -> Self {
        match node.attr("operator") {
            Some("notBetween") => Self::NotBetween,
            Some("equal") => Self::Equal,
            Some("notEqual") => Self::NotEqual,
            Some("greaterThan") => Self::Greater,
            Some("greaterThanOrEqual") => Self::GreaterOrEqual,
            Some("lessThan") => Self::Less,
            Some("lessThanOrEqual") => Self::LessOrEqual,
            _ => Self::Between,
        }
    }
}

/// The top left corner of everything that a rule covers.
pub fn origin(ranges: &[Range]) -> Option<Cell> {
    ranges.iter().copied().reduce(Range::hull).map(|hull| hull.first)
}

/// The same for a `conditionalFormatting` or `dataValidation` element.
pub fn origin_of(node: Node<'_, '_>) -> Option<Cell> {
    origin(&covered_ranges(node))
}

/// The sheet's rules, the highest priority first.
pub fn read(sheet: Node<'_, '_>, styles: &Styles) -> Vec<FormatRule> {
    let mut rules = Vec::new();
    for block in sheet.find_all("conditionalFormatting") {
        let ranges = covered_ranges(block);
        let Some(origin) = origin(&ranges) else { continue };
        // An extension rule without a priority only adds detail to a bar of the main schema.
        let is_own_rule =
            |rule: &Node<'_, '_>| rule.attr("priority").is_some() || rule.attr("id").is_none();
        rules.extend(block.children_named("cfRule").filter(is_own_rule).map(|rule| {
            let listed = || styles.differential.get(rule.number::<usize>("dxfId")?).cloned();
            let inline = rule.child("dxf").map(|dxf| styles.colours.differential(dxf));
            let formulas = formulas(rule, origin);
            FormatRule {
                ranges: ranges.clone(),
                origin,
                priority: rule.number("priority").unwrap_or(0),
                stops: rule.flag("stopIfTrue") == Some(true),
                condition: condition(rule, styles, !formulas.is_empty()),
                formulas,
                format: inline.or_else(listed).unwrap_or_default(),
            }
        }));
    }
    rules.order_by_key(|rule| rule.priority);
    rules
}

fn formulas(rule: Node<'_, '_>, origin: Cell) -> Vec<String> {
    let own = rule
        .elements()
        .filter(|node| matches!(node.name(), "formula" | "f"))
        .map(Element::all_text);
    let limits = rule.find_all("cfvo").map(|limit| {
        let stated =
            limit.attr("val").map(String::from).or_else(|| limit.child("f").map(Element::all_text));
        stated.unwrap_or_else(|| "0".to_owned())
    });
    let stored: Vec<_> = own.chain(limits).collect();
    if stored.is_empty() { implied_formula(rule, origin).into_iter().collect() } else { stored }
}

/// What Excel would have stored, for programs that leave it out.
fn implied_formula(rule: Node<'_, '_>, cell: Cell) -> Option<String> {
    let text = format!("\"{}\"", rule.attr("text").unwrap_or_default().replace('"', "\"\""));
    Some(match rule.attr("type")? {
        "containsText" => format!("ISNUMBER(SEARCH({text},{cell}))"),
        "notContainsText" => format!("ISERROR(SEARCH({text},{cell}))"),
        "beginsWith" => format!("LEFT({cell},LEN({text}))={text}"),
        "endsWith" => format!("RIGHT({cell},LEN({text}))={text}"),
        "containsBlanks" => format!("LEN(TRIM({cell}))=0"),
        "notContainsBlanks" => format!("LEN(TRIM({cell}))>0"),
        "containsErrors" => format!("ISERROR({cell})"),
        "notContainsErrors" => format!("NOT(ISERROR({cell}))"),
        _ => return None,
    })
}

fn condition(rule: Node<'_, '_>, styles: &Styles, has_formula: bool) -> Condition {
    let is_set = |name: &str| rule.flag(name) == Some(true);
    let detail = rule.elements().next().unwrap_or(rule);
    let shows_value = detail.flag("showValue") != Some(false);
    match rule.attr("type").unwrap_or("expression") {
        "cellIs" => Condition::Compare(Operator::of(rule)),
        "duplicateValues" => Condition::Repeated,
        "uniqueValues" => Condition::Unique,
        "top10" => Condition::Extreme {
            rank: rule.number("rank").unwrap_or(10),
            is_percent: is_set("percent"),
            is_bottom: is_set("bottom"),
        },
        "aboveAverage" => Condition::Average {
            is_above: rule.flag("aboveAverage") != Some(false),
            includes_equal: is_set("equalAverage"),
            deviations: rule.number("stdDev").unwrap_or(0),
        },
        "colorScale" => {
            let colours = rule
                .find_all("color")
                .map(|colour| styles.colours.resolve(colour).unwrap_or(Rgb::WHITE));
            Condition::ColourScale(rule.find_all("cfvo").map(threshold).zip(colours).collect())
        }
        "iconSet" => Condition::Icons {
            set: detail.attr("iconSet").unwrap_or("3TrafficLights1").to_owned(),
            thresholds: rule
                .find_all("cfvo")
                .map(|limit| (threshold(limit), limit.flag("gte") != Some(false)))
                .collect(),
            is_reversed: detail.flag("reverse") == Some(true),
            shows_value,
        },
        "dataBar" => Condition::Bar { shows_value },
        _ if has_formula => Condition::Formula,
        other => Condition::Unknown(other.to_owned()),
    }
}

fn threshold(limit: Node<'_, '_>) -> Threshold {
    match limit.attr("type") {
        Some("min" | "autoMin") => Threshold::Lowest,
        Some("max" | "autoMax") => Threshold::Highest,
        Some("percent") => Threshold::Percent,
        Some("percentile") => Threshold::Percentile,
        _ => Threshold::Number,
    }
}
