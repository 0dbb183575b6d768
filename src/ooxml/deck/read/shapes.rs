//! The shape tree, flattened into the order in which it is painted.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::frames::Chart;
use super::geometry::{Affine, Form, Placement, Point, Rect, UNIT, group_matrix};
use super::paint::{Fill, Palette, Stated};
use super::repeats::Repeat;
use super::source::{Link, Source};
use super::template::{Placeholder, Template};
use super::text::{Passage, TextStyle, passages};
use crate::base::colour::Rgb;
use crate::ooxml::xml::{Element, Node};

const MAX_DEPTH: usize = 64;

#[derive(Debug, Clone, PartialEq)]
pub enum ShapeKind {
    /// A group, a table or a diagram. It paints nothing itself.
    Group,
    /// By the name of its preset geometry; a freeform's is empty.
    Drawn(String),
    Picture,
    TableCell,
    Chart(Chart),
    /// A sound or a film.
    Media,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Shape {
    pub kind: ShapeKind,
    /// The group that holds it, which comes earlier in the slide's list.
    pub parent: Option<usize>,
    /// The upright box round it.
    pub area: Rect,
    pub fill: Option<Fill>,
    pub outline: Option<Rgb>,
    pub passages: Vec<Passage>,
    /// The alternative text.
    pub description: String,
    pub link: Option<Link>,
    /// From 1. Shapes of a deck that have the same number differ at most in [`Shape::link`].
    pub pattern: u32,
    pub(super) form: Form,
    pub(super) to_unit: Option<Affine>,
}

impl Shape {
    /// Whether the point is inside its outline.
    #[inline]
    pub fn contains(&self, point: Point) -> bool {
        self.area.contains(point)
            && self.to_unit.is_some_and(|to_unit| self.form.contains(to_unit.apply(point)))
    }

    /// How much of what lies under this point its fill hides, from 0 to 1.
    pub fn opacity_at(&self, point: Point) -> f64 {
        let Some(fill) = self.fill.as_ref().filter(|_| self.contains(point)) else { return 0.0 };
        let pictured = fill.image.as_ref().zip(self.to_unit);
        fill.opacity * pictured.map_or(1.0, |(image, unit)| image.opacity_at(unit.apply(point)))
    }

    /// The box round it and its text, which may spill over.
    #[inline]
    pub fn reach(&self) -> Rect {
        self.passages.iter().fold(self.area, |reach, passage| reach.union(passage.area))
    }
}

/// What a shape takes from the group that holds it.
#[derive(Clone, PartialEq)]
pub(super) struct Holder {
    pub index: Option<usize>,
    /// From the children's units to percent of the slide.
    pub matrix: Affine,
    fill: Option<Fill>,
    depth: usize,
}

impl Holder {
    pub fn inner(&self, index: usize, matrix: Affine) -> Self {
        let matrix = matrix.then(self.matrix);
        Self { index: Some(index), matrix, fill: self.fill.clone(), depth: self.depth + 1 }
    }
}

/// All that a [self-contained](is_self_contained) shape takes from around it.
#[derive(Clone, PartialEq)]
pub(super) struct Setting {
    holder: Holder,
    background: Rgb,
    palette: Palette,
}

pub(super) struct Tree<'a> {
    pub source: &'a Source<'a>,
    /// The layout, for a slide. A layout's and a master's own placeholders are never shown.
    pub template: Option<&'a Template>,
    /// See [`super::repeats`].
    pub repeated: &'a [Repeat<'a>],
    pub background: Rgb,
    pub shapes: Vec<Arc<Shape>>,
    /// Places in `shapes` by the ids that animations use.
    pub ids: FxHashMap<u32, usize>,
}

impl Tree<'_> {
    /// Adds the shapes of a slide, a layout or a master.
    pub fn read(&mut self, root: Node<'_, '_>) {
        let (width, height) = self.source.library.slide_size;
        let matrix = Affine::scale(100.0 / width, 100.0 / height);
        if let Some(tree) = root.child("cSld").and_then(|slide| slide.child("spTree")) {
            self.read_children(tree, &Holder { index: None, matrix, fill: None, depth: 0 });
        }
    }

    pub fn read_children(&mut self, group: Node<'_, '_>, holder: &Holder) {
        if holder.depth > MAX_DEPTH {
            return;
        }
        for node in group.elements() {
            let repeat = Repeat::behind(node, self.repeated);
            let node = repeat.map_or(node, |repeat| repeat.node);
            let is_hidden = identity(node).is_some_and(|id| id.flag("hidden") == Some(true));
            let is_prompt = self.template.is_none() && placeholder(node).is_some();
            match node.name() {
                _ if is_hidden || is_prompt => {}
                "sp" | "cxnSp" | "pic" => self.read_drawn(node, repeat, holder),
                "grpSp" => self.read_group(node, holder),
                "graphicFrame" => self.read_frame(node, holder),
                "AlternateContent" => {
                    // An equation is text in the newer form; a slide zoom is a link in the older.
                    let newer = node.child("Choice").filter(|choice| choice.child("sp").is_some());
                    if let Some(chosen) = newer.or(node.child("Fallback")) {
                        let deeper = Holder { depth: holder.depth + 1, ..holder.clone() };
                        self.read_children(chosen, &deeper);
                    }
                }
                _ => {}
            }
        }
    }

    /// A bare shape in its place, with the text of `body`.
    pub fn placed(
        &self,
        kind: ShapeKind,
        placement: Placement,
        holder: &Holder,
        body: Option<(Node<'_, '_>, TextStyle)>,
    ) -> Shape {
        let matrix = placement.matrix().then(holder.matrix);
        // Letters keep their size when a group is stretched, so the box is measured on the slide.
        let (width, height) = self.source.library.slide_size;
        let on_slide = matrix.then(Affine::scale(width / 100.0, height / 100.0));
        let side = |x, y| {
            let (from, to) = (on_slide.apply(Point::default()), on_slide.apply(Point { x, y }));
            (to.x - from.x).hypot(to.y - from.y)
        };
        let size = (side(1.0, 0.0), side(0.0, 1.0));
        let mut passages =
            body.map(|(body, style)| passages(body, size, style, self.source)).unwrap_or_default();
        passages.iter_mut().for_each(|passage| passage.area = matrix.bounds(passage.area));
        Shape {
            form: if let ShapeKind::Drawn(preset) = &kind { Form::of(preset) } else { Form::Box },
            to_unit: matrix.inverse().filter(|_| kind != ShapeKind::Group),
            kind,
            parent: holder.index,
            area: matrix.bounds(UNIT),
            fill: None,
            outline: None,
            passages,
            description: String::new(),
            link: None,
            pattern: 0,
        }
    }

    /// Adds a shape with the id, the alternative text and the link that `node` gives it.
    pub fn add(&mut self, node: Node<'_, '_>, shape: Shape) -> usize {
        self.add_described(node, self.described(node, shape))
    }

    fn described(&self, node: Node<'_, '_>, shape: Shape) -> Arc<Shape> {
        let description = identity(node).and_then(|it| it.attr("descr").or(it.attr("title")));
        self.source.shared(Shape { description: description.unwrap_or_default().into(), ..shape })
    }

    fn add_described(&mut self, node: Node<'_, '_>, mut shape: Arc<Shape>) -> usize {
        let index = self.shapes.len();
        if let Some(identity) = identity(node) {
            if let Some(link) = self.source.link_in(identity) {
                Arc::make_mut(&mut shape).link = Some(link);
            }
            if let Some(id) = identity.number("id") {
                self.ids.entry(id).or_insert(index);
            }
        }
        self.shapes.push(shape);
        index
    }

    pub fn inherited(&self, node: Node<'_, '_>) -> Option<Placeholder> {
        Some(self.template?.placeholder_for(placeholder(node)?))
    }

    fn read_group(&mut self, node: Node<'_, '_>, holder: &Holder) {
        let properties = node.child("grpSpPr");
        let transform = properties.and_then(|properties| properties.child("xfrm"));
        let placement = transform.and_then(Placement::read).unwrap_or_default();
        let index = self.add(node, self.placed(ShapeKind::Group, placement, holder, None));
        let mut inner =
            holder.inner(index, transform.and_then(group_matrix).unwrap_or(Affine::IDENTITY));
        if let Some(Stated::Filled(fill)) = properties.and_then(|node| self.source.fill_in(node)) {
            inner.fill = Some(fill);
        }
        self.read_children(node, &inner);
    }

    fn read_drawn(&mut self, node: Node<'_, '_>, repeat: Option<&Repeat<'_>>, holder: &Holder) {
        let read = || Some(self.described(node, self.drawn(node, holder)?));
        let shape = repeat.map_or_else(read, |repeat| {
            let (holder, palette) = (holder.clone(), self.source.palette.clone());
            repeat.shape(Setting { holder, background: self.background, palette }, read)
        });
        if let Some(shape) = shape {
            self.add_described(node, shape);
        }
    }

    /// `None` for an empty placeholder, which a show leaves out.
    fn drawn(&self, node: Node<'_, '_>, holder: &Holder) -> Option<Shape> {
        let (source, properties) = (self.source, node.child("spPr"));
        let part = |name| properties.and_then(|properties| properties.child(name));
        let is_placeholder = placeholder(node).is_some();
        let inherited = self.inherited(node).unwrap_or_default();
        let placement = part("xfrm").and_then(Placement::read).or(inherited.placement);
        let body = node.child("txBody").map(|body| {
            let font = source.palette.styled(node, "fontRef").map(|fill| fill.colour);
            let own = TextStyle::of_body(body, source).over(TextStyle::coloured(font));
            (body, own.over(inherited.style))
        });
        let mut shape = self.placed(kind(node), placement.unwrap_or_default(), holder, body);
        if is_placeholder && node.name() == "sp" && shape.passages.is_empty() {
            return None;
        }
        if let Some(form) = part("custGeom").and_then(Form::freeform) {
            shape.form = form;
        }
        let styled = || source.palette.styled(node, "fillRef").map(Stated::Filled);
        let stated = properties.and_then(|properties| source.fill_in(properties));
        shape.fill = match (node.child("blipFill"), stated.or_else(styled).or(inherited.fill)) {
            _ if shape.form == Form::Stroke => None,
            (Some(picture), _) => Some(source.picture(picture)),
            _ if node.flag("useBgFill") == Some(true) => Some(Fill::solid(self.background)),
            (_, Some(Stated::Filled(fill))) => Some(fill),
            (_, Some(Stated::AsGroup)) => holder.fill.clone(),
            (_, Some(Stated::Nothing) | None) => None,
        };
        shape.outline = match part("ln").and_then(|line| source.palette.ink_in(line)) {
            Some(Stated::Filled(fill)) => Some(fill.colour).filter(|_| fill.opacity > 0.05),
            Some(_) => None,
            None => source.palette.styled(node, "lnRef").map(|fill| fill.colour),
        };
        Some(shape)
    }
}

/// Whether a shape takes nothing from a layout, and nothing but its own link from relationships.
pub(super) fn is_self_contained(node: Node<'_, '_>) -> bool {
    let mut drawing = (node.elements().filter(|part| !part.name().starts_with("nv")))
        .flat_map(|part| part.descendants());
    placeholder(node).is_none()
        && !drawing.any(|inner| inner.attributes().any(|it| it.namespace().is_some()))
}

fn kind(node: Node<'_, '_>) -> ShapeKind {
    if node.name() == "pic" {
        let is_media = |name: &str| matches!(name, "audioFile" | "wavAudioFile" | "videoFile");
        let plays = node.descendants().any(|inner| is_media(inner.name()));
        return if plays { ShapeKind::Media } else { ShapeKind::Picture };
    }
    let properties = node.child("spPr");
    let preset = properties.and_then(|properties| properties.child("prstGeom")?.attr("prst"));
    let is_freeform = properties.is_some_and(|properties| properties.child("custGeom").is_some());
    ShapeKind::Drawn(preset.unwrap_or(if is_freeform { "" } else { "rect" }).to_owned())
}

fn non_visual<'a, 'input>(node: Node<'a, 'input>, name: &str) -> Option<Node<'a, 'input>> {
    node.elements().next().filter(|first| first.name().starts_with("nv"))?.child(name)
}

fn identity<'a, 'input>(node: Node<'a, 'input>) -> Option<Node<'a, 'input>> {
    non_visual(node, "cNvPr")
}

pub fn placeholder<'a, 'input>(node: Node<'a, 'input>) -> Option<Node<'a, 'input>> {
    non_visual(node, "nvPr")?.child("ph")
}
