//! A slide's shapes, taken out of their groups and put in their places.

use super::super::{
    EMU_PER_POINT, Item, Part, Property, Value, Xml, deeper, first, link_address, plain_text,
};
use super::text::Basis;
use super::{Reader, Sheet, role};
use crate::base::error::Result;
use crate::ooxml::deck::read::{Affine, Placement, Point, UNIT, group_matrix, placeholder};
use crate::ooxml::xml::Element;

#[derive(Clone, Copy)]
struct Group {
    /// From its members' units to the slide's.
    matrix: Affine,
    depth: usize,
    /// Whether it is on a layout or a master.
    is_template: bool,
}

impl<'a> Reader<'a> {
    pub(super) fn read_tree(&mut self, sheet: Sheet<'a>, is_template: bool) -> Result<()> {
        self.canvas.links = sheet.links;
        self.ids.clear();
        let tree = sheet.root.child("cSld").and_then(|sheet| sheet.child("spTree"));
        let group = Group { matrix: Affine::IDENTITY, depth: 0, is_template };
        tree.map_or(Ok(()), |tree| self.read_members(tree, group))
    }

    fn read_members(&mut self, holder: Xml<'a>, group: Group) -> Result<()> {
        let group = Group { depth: deeper(group.depth)?, ..group };
        for node in holder.elements() {
            let identity = node.elements().next().and_then(|it| it.child("cNvPr"));
            let start = self.content.items.len();
            let mut paragraphs = Vec::new();
            match node.name() {
                _ if identity.is_some_and(|it| it.flag("hidden") == Some(true)) => {}
                _ if group.is_template && placeholder(node).is_some() => {}
                "sp" | "cxnSp" | "pic" => paragraphs = self.read_shape(node, group)?,
                "graphicFrame" => self.read_frame(node, group)?,
                "grpSp" => {
                    let inner =
                        node.child("grpSpPr").and_then(|it| group_matrix(it.child("xfrm")?));
                    let matrix = inner.unwrap_or(Affine::IDENTITY).then(group.matrix);
                    self.read_members(node, Group { matrix, ..group })?;
                }
                "AlternateContent" => {
                    let newer = node.child("Choice").filter(|choice| choice.child("sp").is_some());
                    if let Some(chosen) = newer.or(node.child("Fallback")) {
                        self.read_members(chosen, group)?;
                    }
                }
                _ => {}
            }
            // A group is known by its first member.
            let Some(identity) = identity.filter(|_| start < self.content.items.len()) else {
                continue;
            };
            self.ids.extend(identity.number("id").map(|id| (id, (start, paragraphs))));
            if let Some(link) = identity.child("hlinkClick") {
                self.add_link(link, start, "")?;
            }
        }
        Ok(())
    }

    /// The placeholders of the layout and the master that a shape takes after.
    fn ancestors(&self, node: Xml<'a>) -> Vec<Xml<'a>> {
        let Some(mark) = placeholder(node) else { return Vec::new() };
        let plain_role = |shape| role(shape).map(|it| if it == "subTitle" { "body" } else { it });
        let found = self.templates.iter().enumerate().filter_map(|(height, sheet)| {
            let shapes = || sheet.root.child("cSld").into_iter().flat_map(|it| it.find_all("sp"));
            let index = mark.attr("idx").filter(|_| height == 0);
            let has_index = |it: &Xml<'a>| {
                index.is_some() && placeholder(*it).and_then(|it| it.attr("idx")) == index
            };
            shapes()
                .find(has_index)
                .or_else(|| shapes().find(|it| plain_role(*it) == plain_role(node)))
        });
        found.collect()
    }

    fn placed(&self, part: Part, transform: Option<Xml<'_>>, group: Group) -> Item {
        let mut item = self.item(part, self.slide);
        let Some(placement) = transform.and_then(Placement::read) else { return item };
        let matrix = placement.matrix().then(group.matrix);
        let side = |x, y| {
            let (from, to) = (matrix.apply(Point::default()), matrix.apply(Point { x, y }));
            Value::Length((to.x - from.x).hypot(to.y - from.y) / EMU_PER_POINT)
        };
        let in_percent = matrix.then(Affine::scale(100.0 / self.size.0, 100.0 / self.size.1));
        item.set(Property::Area, Value::Area(in_percent.bounds(UNIT)));
        item.with(Property::Width, side(1.0, 0.0)).with(Property::Height, side(0.0, 1.0))
    }

    /// Returns the item of each of its paragraphs.
    fn read_shape(&mut self, node: Xml<'a>, group: Group) -> Result<Vec<Option<usize>>> {
        let words = plain_text(node);
        if self.note_footer(node, &words) {
            return Ok(Vec::new());
        }
        let ancestors = self.ancestors(node);
        let lineage = || std::iter::once(&node).chain(&ancestors);
        let layers: Vec<_> = lineage().filter_map(|shape| shape.child("spPr")).collect();
        let is_picture = node.name() == "pic";
        let part = if is_picture { Part::Picture } else { Part::Shape };
        let mut item = self.placed(part, first(&layers, "xfrm"), group);
        self.canvas.paint(&mut item, node, &layers, group.matrix);
        let has_own_place = node.child("spPr").is_some_and(|own| own.child("xfrm").is_some());
        item.set(Property::Inherited, Value::flag(!has_own_place));

        let is_painted = item.has(Property::Fill) || item.has(Property::Outline);
        let is_media =
            |it: Xml<'_>| matches!(it.name(), "audioFile" | "wavAudioFile" | "videoFile");
        let kind = match () {
            _ if node.find("oMath").is_some() => Some("equation"),
            _ if node.descendants().any(is_media) => Some("media"),
            _ if is_picture || !words.is_empty() => None,
            _ if group.is_template => Some("design"),
            _ if placeholder(node).is_some() => return Ok(Vec::new()),
            _ if !is_painted && node.find("hlinkClick").is_none() => return Ok(Vec::new()),
            _ => None,
        };
        if let Some(kind) = kind {
            let object =
                self.item(Part::Object, self.slide).with(Property::Kind, Value::word(kind));
            // A theme's ornaments count once for each slide.
            let mut earlier = self.content.items[self.slide..].iter();
            if kind != "design" || earlier.all(|it| it.word(Property::Kind) != kind) {
                self.add(object)?;
            }
            return Ok(Vec::new());
        }
        // Of a box that only holds text, no outline is seen and so no size.
        if !is_picture && !is_painted {
            for property in [Property::Form, Property::Width, Property::Height] {
                item.set(property, None);
            }
        }
        let bodies: Vec<_> = lineage().filter_map(|shape| shape.child("txBody")).collect();
        if first(&bodies, "bodyPr").is_some_and(|it| it.child("spAutoFit").is_some()) {
            item.set(Property::Height, None);
        }
        let parent = self.add(item)?;
        let Some(body) = node.child("txBody") else { return Ok(Vec::new()) };
        let lists = bodies.iter().filter_map(|body| body.child("lstStyle")).collect();
        let colour = self.canvas.styled(node, "fontRef");
        self.read_text(body, parent, &Basis { lists, role: role(node), colour, is_bold: false })
    }

    /// A footer, a date and a slide's number belong to the slide, wherever they stand.
    fn note_footer(&mut self, node: Xml<'_>, words: &str) -> bool {
        let field = node.find("fld").and_then(|field| field.attr("type")).unwrap_or_default();
        let slide = &mut self.content.items[self.slide];
        if field == "slidenum" {
            slide.set(Property::SlideNumber, Value::On);
        }
        match role(node) {
            Some("ftr") => slide.set(Property::Footer, Value::text(words)),
            Some("dt") => {
                slide.set(Property::Date, Value::flag(!words.is_empty() || !field.is_empty()))
            }
            Some("sldNum" | "hdr") => {}
            _ => return field == "slidenum" && node.find("r").is_none(),
        }
        true
    }

    fn read_frame(&mut self, node: Xml<'a>, group: Group) -> Result<()> {
        let Some(data) = node.find("graphicData") else { return Ok(()) };
        let mut item = self.placed(Part::Table, node.child("xfrm"), group);
        match data.child("tbl") {
            Some(table) => self.read_table(table, item.with(Property::Height, None)),
            None => {
                self.canvas.frame(&mut item, data);
                self.add(item).map(drop)
            }
        }
    }

    /// A link to the web is an item. Where any other leads is found by playing.
    pub(super) fn add_link(&mut self, link: Xml<'_>, owner: usize, text: &str) -> Result<()> {
        if link.attr("action").is_some_and(|action| !action.is_empty()) {
            self.content.items[owner].set(Property::Clickable, Value::On);
            return Ok(());
        }
        let address = self.canvas.target(link, "id").and_then(|it| link_address(&it.target));
        let item = Item { text: text.to_owned(), ..self.item(Part::Link, owner) };
        let item = item.with(Property::Target, address);
        match self.content.items.last_mut() {
            Some(last) if last.parent == owner && last.properties == item.properties => {
                last.text += text;
            }
            _ => drop(self.add(item)?),
        }
        Ok(())
    }
}
