//! How a run of text looks and whether it can be seen, by its own formatting and that of its styles.

use std::collections::HashMap;

use super::appearance::Paragraph;
use crate::base::colour::Rgb;
use crate::ooxml::xml::{Element, Node};

/// In half-points.
const SMALLEST_LEGIBLE_SIZE: u32 = 7;
const MAX_STYLE_ANCESTORS: usize = 20;

#[derive(Debug, Clone, Copy, Default)]
pub struct Look {
    is_hidden: Option<bool>,
    /// In half-points.
    pub size: Option<u32>,
    /// `Some(None)` is the automatic colour, which always contrasts.
    pub colour: Option<Option<Rgb>>,
    pub is_bold: Option<bool>,
    pub is_italic: Option<bool>,
    pub is_underlined: Option<bool>,
    fill: Option<Rgb>,
}

impl Look {
    /// From run properties.
    pub fn of(properties: Option<Node<'_, '_>>) -> Self {
        let child = |name| properties.and_then(|properties| properties.child(name));
        let is_highlighted = child("highlight").is_some_and(|it| it.attr("val") != Some("none"));
        let colour = child("color").map(|colour| colour.attr("val").and_then(Rgb::parse));
        Self {
            is_hidden: child("vanish").map(is_on),
            size: child("sz").and_then(|size| size.number("val")),
            colour: if is_highlighted { Some(None) } else { colour },
            is_bold: child("b").map(is_on),
            is_italic: child("i").map(is_on),
            is_underlined: child("u").map(|line| line.attr("val") != Some("none")),
            fill: fill(properties),
        }
    }

    pub fn over(self, below: Self) -> Self {
        Self {
            is_hidden: self.is_hidden.or(below.is_hidden),
            size: self.size.or(below.size),
            colour: self.colour.or(below.colour),
            is_bold: self.is_bold.or(below.is_bold),
            is_italic: self.is_italic.or(below.is_italic),
            is_underlined: self.is_underlined.or(below.is_underlined),
            fill: self.fill.or(below.fill),
        }
    }

    /// On a backdrop that we do not know, every colour counts as visible.
    pub fn is_visible(self, backdrop: Option<Rgb>) -> bool {
        let colours = self.colour.flatten().zip(self.fill.or(backdrop));
        self.is_hidden != Some(true)
            && self.size.is_none_or(|size| size >= SMALLEST_LEGIBLE_SIZE)
            && colours.is_none_or(|(text, behind)| !text.looks_like(behind))
    }
}

/// An element that is on unless its value says otherwise.
pub fn is_on(switch: Node<'_, '_>) -> bool {
    switch.flag("val").unwrap_or(true)
}

/// The shading in run, paragraph, cell or table properties.
pub fn fill(properties: Option<Node<'_, '_>>) -> Option<Rgb> {
    Rgb::parse(properties?.child("shd")?.attr("fill")?)
}

#[derive(Debug, Default)]
pub struct Styles(HashMap<String, Style>);

#[derive(Debug)]
struct Style {
    parent: Option<String>,
    look: Look,
    paragraph: Paragraph,
    has_shading: bool,
}

impl Styles {
    pub fn read(root: Node<'_, '_>) -> Self {
        let styles = root.children_named("style").filter_map(|node| {
            let parent = node.child("basedOn").and_then(|parent| parent.attr("val"));
            let paragraph = Look { fill: fill(node.child("pPr")), ..Look::default() };
            let style = Style {
                parent: parent.map(String::from),
                look: Look::of(node.child("rPr")).over(paragraph),
                paragraph: Paragraph::of(node.child("pPr")),
                has_shading: node.find("shd").is_some(),
            };
            Some((node.attr("styleId")?.to_owned(), style))
        });
        Self(styles.collect())
    }

    /// The look of the style that an element such as `pStyle` names.
    pub fn look(&self, reference: Option<Node<'_, '_>>) -> Look {
        self.lineage(reference).fold(Look::default(), |look, style| look.over(style.look))
    }

    pub fn paragraph(&self, properties: Option<Node<'_, '_>>) -> Paragraph {
        let styles = self.lineage(properties.and_then(|it| it.child("pStyle")));
        styles.fold(Paragraph::of(properties), |paragraph, style| paragraph.over(&style.paragraph))
    }

    pub fn has_shading(&self, reference: Option<Node<'_, '_>>) -> bool {
        self.lineage(reference).any(|style| style.has_shading)
    }

    fn lineage(&self, reference: Option<Node<'_, '_>>) -> impl Iterator<Item = &Style> {
        let first = reference.and_then(|node| self.0.get(node.attr("val")?));
        std::iter::successors(first, |style| self.0.get(style.parent.as_deref()?))
            .take(MAX_STYLE_ANCESTORS)
    }
}
