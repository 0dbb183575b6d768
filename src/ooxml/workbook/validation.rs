//! Data validation, from the main schema and from the x14 extension alike.

use super::cells::unescape;
use super::covered_ranges;
use super::rules::{Operator, origin};
use crate::base::address::{Cell, Range};
use crate::ooxml::xml::{Element, Node};

#[derive(Debug, Clone)]
pub struct Validation {
    pub ranges: Vec<Range>,
    /// The cell to which the formulas' relative references belong.
    pub origin: Cell,
    pub allows: Allows,
    pub operator: Operator,
    pub formulas: Vec<String>,
    pub ignores_blank: bool,
    pub alert: Alert,
    pub message: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Allows {
    Anything,
    Whole,
    /// Dates and times too.
    Decimal,
    TextLength,
    List {
        has_arrow: bool,
    },
    Custom,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Alert {
    /// The only one that refuses an entry.
    Stop,
    /// A warning or an information, which a person can dismiss.
    Advice,
    Off,
}

pub fn read(sheet: Node<'_, '_>) -> Vec<Validation> {
    sheet.find_all("dataValidation").filter_map(validation).collect()
}

fn validation(node: Node<'_, '_>) -> Option<Validation> {
    let ranges = covered_ranges(node);
    let is_set = |name: &str| node.flag(name) == Some(true);
    let formulas = ["formula1", "formula2"].into_iter().filter_map(|name| node.child(name));
    Some(Validation {
        origin: origin(&ranges)?,
        ranges,
        allows: match node.attr("type") {
            Some("whole") => Allows::Whole,
            Some("decimal" | "date" | "time") => Allows::Decimal,
            Some("textLength") => Allows::TextLength,
            // Despite its name, the attribute hides the arrow.
            Some("list") => Allows::List { has_arrow: !is_set("showDropDown") },
            Some("custom") => Allows::Custom,
            _ => Allows::Anything,
        },
        operator: Operator::of(node),
        formulas: formulas
            .map(|formula| formula.all_text().trim().to_owned())
            .filter(|text| !text.is_empty())
            .collect(),
        ignores_blank: is_set("allowBlank"),
        alert: match node.attr("errorStyle") {
            _ if !is_set("showErrorMessage") => Alert::Off,
            None | Some("stop") => Alert::Stop,
            Some(_) => Alert::Advice,
        },
        message: node
            .attr("error")
            .filter(|text| !text.is_empty())
            .map(|text| unescape(text).into_owned()),
    })
}
