//! Pictures, shapes and text boxes, with their sizes and how the text flows round them.

use super::super::{EMU_PER_POINT, Item, Part, Property, Story, Value, Xml, amount, deeper};
use super::styles::with_unit;
use super::{Holder, Page, Reader};
use crate::base::error::Result;
use crate::ooxml::deck::read::Affine;
use crate::ooxml::xml::Element;

/// A drawing that fills more of the text's width stands neither left nor right.
const FULL_WIDTH: f64 = 0.85;

impl Reader<'_> {
    /// `align` is that of a paragraph which holds nothing else.
    pub(super) fn read_drawing(
        &mut self,
        node: Xml<'_>,
        align: Option<&str>,
        near: &Option<Value>,
        holder: Holder<'_>,
    ) -> Result<()> {
        let item = self.item(Part::Shape, holder.parent).with(Property::Near, near.clone());
        if node.name() != "drawing" {
            return self.read_legacy(node, item, holder);
        }
        let Some((frame, data)) = node.elements().next().zip(node.find("graphicData")) else {
            return Ok(());
        };
        let side = |name| frame.child("extent").and_then(|it| amount(it, name)).unwrap_or(0.0);
        let (width, height) = (side("cx") / EMU_PER_POINT, side("cy") / EMU_PER_POINT);
        let across = match frame.child("positionH") {
            Some(position) => self.page.across(position, width),
            None => align.map(share_across),
        };
        let is_in_cell = self.content[holder.parent].part == Part::Cell;
        let across = across.filter(|_| width < FULL_WIDTH * self.page.width && !is_in_cell);
        let item = (item.with(Property::Wrap, Value::word(wrapping(frame, self.story))))
            .with(Property::Across, across.map(Value::Number))
            .with(Property::Width, Value::Length(width))
            .with(Property::Height, Value::Length(height));
        if !data.elements().any(|it| matches!(it.name(), "pic" | "wsp" | "wgp" | "wpc")) {
            let mut item = item;
            self.canvas.frame(&mut item, data);
            return self.content.add(item).map(drop);
        }
        self.read_members(data, &item, holder)?;
        if let Some(link) = frame.child("docPr").and_then(|it| it.child("hlinkClick")) {
            let link = Item { parent: holder.parent, ..self.link_of(link) };
            self.content.add(link.with(Property::Near, near.clone()))?;
        }
        Ok(())
    }

    /// The members of a group have its wrapping, but neither its size nor its place.
    fn read_members(&mut self, group: Xml<'_>, whole: &Item, holder: Holder<'_>) -> Result<()> {
        let holder = Holder { depth: deeper(holder.depth)?, ..holder };
        for node in group.elements() {
            let mut item = whole.clone();
            match node.name() {
                "pic" => item.part = Part::Picture,
                "wsp" => {}
                "wgp" | "wpc" | "grpSp" => {
                    for property in [Property::Width, Property::Height, Property::Across] {
                        item.set(property, None);
                    }
                    self.read_members(node, &item, holder)?;
                    continue;
                }
                _ => continue,
            }
            self.canvas.paint(&mut item, node, node.child("spPr").as_slice(), Affine::IDENTITY);
            if node.child("bodyPr").is_some_and(|body| body.child("spAutoFit").is_some()) {
                item.set(Property::Height, None);
            }
            let text = node.child("txbx").and_then(|it| it.child("txbxContent"));
            self.add_with_text(item, text, holder)?;
        }
        Ok(())
    }

    /// VML, in which Word keeps watermarks, embedded objects and the drawings of old files.
    fn read_legacy(&mut self, node: Xml<'_>, mut item: Item, holder: Holder<'_>) -> Result<()> {
        let is_drawn = |it: &Xml<'_>| it.attr("style").is_some() && it.name() != "shapetype";
        let Some(shape) = node.elements().find(is_drawn) else { return Ok(()) };
        let style = shape.attr("style").unwrap_or_default();
        let setting = |name: &str| {
            style.split(';').find_map(|pair| pair.trim().strip_prefix(name)?.strip_prefix(':'))
        };
        let inscription =
            shape.child("textpath").and_then(|path| Value::text(path.attr("string")?));
        if node.name() == "object" {
            item.part = Part::Object;
            let program =
                node.child("OLEObject").and_then(|it| it.attr("ProgID")).unwrap_or_default();
            let is_equation = program.starts_with("Equation") || program.contains("Math");
            item.set(
                Property::Kind,
                Value::word(if is_equation { "equation" } else { "embedded" }),
            );
        } else if inscription.is_some() {
            item.set(Property::Form, Value::word("watermark"));
            item.set(Property::Inscription, inscription);
        } else {
            item.set(Property::Width, setting("width").and_then(with_unit).map(Value::Length));
            item.set(Property::Height, setting("height").and_then(with_unit).map(Value::Length));
            match (shape.child("imagedata"), shape.name()) {
                (Some(image), _) => {
                    item.part = Part::Picture;
                    item.set(Property::Picture, self.canvas.picture(image, "id"));
                }
                (_, "oval") => item.set(Property::Form, Value::word("ellipse")),
                (_, "roundrect") => item.set(Property::Form, Value::word("roundRect")),
                (_, name) if name == "line" || shape.attr("connectortype").is_some() => {
                    item.set(Property::Form, Value::word("line"));
                    item.set(Property::Width, None);
                    item.set(Property::Height, None);
                }
                (_, name) if name == "rect" || shape.attr("type") == Some("#_x0000_t202") => {
                    item.set(Property::Form, Value::word("rect"));
                }
                _ => item.set(Property::Form, Value::word("free")),
            }
        }
        self.add_with_text(item, shape.find("txbxContent"), holder)
    }

    fn add_with_text(
        &mut self,
        item: Item,
        text: Option<Xml<'_>>,
        holder: Holder<'_>,
    ) -> Result<()> {
        let parent = self.content.add(item)?;
        let Some(text) = text else { return Ok(()) };
        let outer = std::mem::take(&mut self.flow);
        self.read_blocks(text, Holder { parent, table: &[], depth: holder.depth })?;
        self.flow = outer;
        Ok(())
    }
}

impl Page {
    /// From 0 for a drawing at the left margin to 1 for one at the right.
    fn across(self, position: Xml<'_>, width: f64) -> Option<f64> {
        if let Some(align) = position.child("align") {
            return Some(share_across(align.all_text().trim()));
        }
        let offset: i64 = position.child("posOffset")?.all_text().trim().parse().ok()?;
        let start = match position.attr("relativeFrom")? {
            "page" | "leftMargin" => -self.left,
            "rightMargin" => self.width,
            "column" if self.columns > 1.0 => return None,
            "character" => return None,
            _ => 0.0,
        };
        let room = (self.width - width).max(1.0);
        Some(((start + offset as f64 / EMU_PER_POINT) / room).clamp(0.0, 1.0))
    }
}

fn share_across(align: &str) -> f64 {
    match align {
        "center" | "centre" => 0.5,
        "right" | "outside" => 1.0,
        _ => 0.0,
    }
}

/// Whatever floats in a header lies under the page's text.
fn wrapping(frame: Xml<'_>, story: Story) -> &'static str {
    match frame.elements().map(Element::name).find(|name| name.starts_with("wrap")) {
        _ if frame.name() == "inline" => "inline",
        Some("wrapSquare") => "square",
        Some("wrapTight" | "wrapThrough") => "tight",
        Some("wrapTopAndBottom") => "top-bottom",
        _ if story != Story::Body || frame.flag("behindDoc") == Some(true) => "behind",
        _ => "front",
    }
}
