//! Masters and layouts: what a slide inherits.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::geometry::Placement;
use super::paint::{Fill, Palette, Stated};
use super::shapes::{Shape, Tree, placeholder};
use super::source::{Library, Source};
use super::text::TextStyle;
use crate::base::colour::Rgb;
use crate::base::error::Result;
use crate::ooxml::theme::Theme;
use crate::ooxml::xml::{Element, Node};

#[derive(Debug, Clone, Default)]
pub(super) struct Placeholder {
    role: String,
    index: Option<u32>,
    pub placement: Option<Placement>,
    pub fill: Option<Stated>,
    pub style: TextStyle,
}

#[derive(Debug, Clone)]
pub(super) struct Template {
    pub palette: Palette,
    pub background: Fill,
    pub shapes: Vec<Arc<Shape>>,
    placeholders: Vec<Placeholder>,
}

/// The masters that have been read, by their parts.
pub(super) type Masters = FxHashMap<Option<String>, Template>;

impl Template {
    /// A layout laid over its master. A slide without one gets plain white.
    pub fn of_layout(
        library: &Library<'_>,
        layout: Option<&str>,
        masters: &mut Masters,
    ) -> Result<Self> {
        let package = library.package;
        let part = layout.map(|part| package.related(part, "slideMaster")).transpose()?.flatten();
        if !masters.contains_key(&part) {
            let blank = Self {
                palette: Palette::new(Theme::of(package, part.as_deref().unwrap_or_default())?),
                background: Fill::solid(Rgb::WHITE),
                shapes: Vec::new(),
                placeholders: Vec::new(),
            };
            masters.insert(part.clone(), blank.under(library, part.as_deref())?);
        }
        masters[&part].under(library, layout)
    }

    fn under(&self, library: &Library<'_>, part: Option<&str>) -> Result<Self> {
        let Some(part) = part else { return Ok(self.clone()) };
        library.package.read(part, |root| self.overlaid(library, part, root))?
    }

    /// What a slide's `p:ph` inherits: from the placeholder of its index, or else of its role.
    pub fn placeholder_for(&self, wanted: Node<'_, '_>) -> Placeholder {
        let index = wanted.number("idx");
        let by_index = self.placeholders.iter().find(|p| index.is_some() && p.index == index);
        by_index.or(self.of_role(role(wanted))).cloned().unwrap_or_default()
    }

    /// The shapes that show through on a layout or a slide.
    pub fn shapes_under(&self, root: Node<'_, '_>) -> Vec<Arc<Shape>> {
        if root.flag("showMasterSp") == Some(false) { Vec::new() } else { self.shapes.clone() }
    }

    fn of_role(&self, role: &str) -> Option<&Placeholder> {
        self.placeholders.iter().find(|placeholder| placeholder.role == role)
    }

    fn overlaid(&self, library: &Library<'_>, part: &str, root: Node<'_, '_>) -> Result<Self> {
        let source = Source::new(
            library,
            library.package.relationships(part)?,
            self.palette.mapped_by(root),
        );
        let background = source.background(root).unwrap_or_else(|| self.background.clone());
        let (shapes, ids) = (self.shapes_under(root), FxHashMap::default());
        let mut tree = Tree {
            source: &source,
            template: None,
            repeated: &[],
            background: background.colour,
            shapes,
            ids,
        };
        tree.read(root);
        let own = root.find_all("sp").filter_map(|node| self.placeholder(node, root, &source));
        Ok(Self {
            placeholders: own.chain(self.placeholders.iter().cloned()).collect(),
            palette: source.palette.clone(),
            background,
            shapes: tree.shapes,
        })
    }

    fn placeholder(
        &self,
        node: Node<'_, '_>,
        root: Node<'_, '_>,
        source: &Source<'_>,
    ) -> Option<Placeholder> {
        let mark = placeholder(node)?;
        let inherited = self.of_role(role(mark)).cloned().unwrap_or_default();
        let properties = node.child("spPr");
        let list = if role(mark) == "title" { "titleStyle" } else { "bodyStyle" };
        let of_master =
            TextStyle::of_list(root.child("txStyles").and_then(|s| s.child(list)), source);
        let own = node.child("txBody").map(|body| TextStyle::of_body(body, source));
        Some(Placeholder {
            role: role(mark).to_owned(),
            index: mark.number("idx"),
            placement: (properties.and_then(|node| Placement::read(node.child("xfrm")?)))
                .or(inherited.placement),
            fill: properties.and_then(|node| source.fill_in(node)).or(inherited.fill),
            style: own.unwrap_or_default().over(of_master).over(inherited.style),
        })
    }
}

fn role<'a>(mark: Node<'a, '_>) -> &'a str {
    match mark.attr("type") {
        Some("title" | "ctrTitle") => "title",
        Some(footer @ ("dt" | "ftr" | "hdr" | "sldNum")) => footer,
        _ => "body",
    }
}
