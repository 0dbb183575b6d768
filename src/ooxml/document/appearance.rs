//! What it takes to draw a document, beyond its text. Each thing is kept by its piece's position.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::Span;
use super::look::{Look, fill};
use crate::base::colour::Rgb;
use crate::base::gathering::Gather;
use crate::ooxml::xml::{Element, Node};

const TWIPS_PER_POINT: f64 = 20.0;
const EMU_PER_POINT: f64 = 12_700.0;

#[derive(Debug, Default)]
pub struct Appearance {
    /// Of the pieces that hold text, in order.
    pub(super) letters: Vec<(usize, Look)>,
    /// By the break that ends each, in order.
    pub(super) paragraphs: Vec<(usize, Paragraph)>,
    pub cells: FxHashMap<usize, TableCell>,
    /// Each picture's relationship, and its width in points.
    pub pictures: FxHashMap<usize, (String, f64)>,
}

#[derive(Debug, Default, Clone)]
pub struct Paragraph {
    pub align: Option<String>,
    /// The id of its list.
    pub list: Option<String>,
}

#[derive(Debug, Default, Clone, Copy)]
pub struct TableCell {
    pub fill: Option<Rgb>,
    pub span: u32,
    /// In points.
    pub width: Option<f64>,
}

impl Appearance {
    /// That of the last text in the span, which in a field is its result.
    pub fn lettering(&self, span: Span) -> Look {
        let before = &self.letters[..self.letters.partition_point(|(at, _)| *at < span.end)];
        before.last().map(|(_, look)| *look).unwrap_or_default()
    }

    /// The paragraph that holds this position.
    pub fn paragraph(&self, position: usize) -> Option<&Paragraph> {
        let index = self.paragraphs.partition_point(|(end, _)| *end < position);
        self.paragraphs.get(index).map(|(_, paragraph)| paragraph)
    }
}

impl Paragraph {
    pub(super) fn of(properties: Option<Node<'_, '_>>) -> Self {
        let child = |name| properties?.child(name);
        Self {
            align: child("jc").and_then(|align| align.attr("val")).map(String::from),
            list: child("numPr")
                .and_then(|list| list.child("numId")?.attr("val"))
                .map(String::from),
        }
    }

    pub(super) fn over(self, below: &Self) -> Self {
        Self { align: self.align.or(below.align.clone()), list: self.list.or(below.list.clone()) }
    }
}

impl TableCell {
    pub(super) fn of(properties: Option<Node<'_, '_>>) -> Self {
        let child = |name| properties?.child(name);
        let width = child("tcW").filter(|width| width.attr("type") == Some("dxa"));
        Self {
            fill: fill(properties),
            span: child("gridSpan").and_then(|span| span.number("val")).unwrap_or(1),
            width: width.and_then(|width| Some(width.number::<f64>("w")? / TWIPS_PER_POINT)),
        }
    }
}

pub(super) fn picture(drawing: Node<'_, '_>) -> Option<(String, f64)> {
    let width: f64 = drawing.find("extent")?.number("cx")?;
    Some((drawing.find("blip")?.relationship("embed")?.to_owned(), width / EMU_PER_POINT))
}

/// Whether each list is numbered, by its id. Only its first level is looked at.
pub fn lists(numbering: Node<'_, '_>) -> BTreeMap<String, bool> {
    let listed = numbering.children_named("num").filter_map(|list| {
        let kind = list.child("abstractNumId")?.attr("val");
        let kind =
            numbering.children_named("abstractNum").find(|it| it.attr("abstractNumId") == kind)?;
        Some((list.attr("numId")?.to_owned(), kind.find("numFmt")?.attr("val") != Some("bullet")))
    });
    listed.gather()
}
