//! The paragraphs of a shape or a cell, with what they inherit at their level.

use std::sync::Arc;

use super::super::{EMU_PER_POINT, Part, Properties, Property, Source, Value, Xml};
use super::super::{amount, first, stated, underline};
use super::Reader;
use crate::base::error::Result;
use crate::ooxml::deck::read::share;
use crate::ooxml::xml::Element;

/// What a body of text stands on.
pub struct Basis<'a> {
    /// The shape's own list of styles, and those of its placeholders.
    pub lists: Vec<Xml<'a>>,
    pub role: Option<&'a str>,
    /// From the shape's or the table's style.
    pub colour: Option<Value>,
    pub is_bold: bool,
}

impl<'a> Reader<'a> {
    /// Returns each paragraph's item, as animations count the empty ones too.
    pub(super) fn read_text(
        &mut self,
        body: Xml<'a>,
        parent: usize,
        basis: &Basis<'a>,
    ) -> Result<Vec<Option<usize>>> {
        let of_master = |name| self.templates.last()?.root.child("txStyles")?.child(name);
        let general = match basis.role {
            Some("title") => of_master("titleStyle"),
            Some(_) => of_master("bodyStyle"),
            None => None,
        };
        let general = general.into_iter().chain(self.presentation.child("defaultTextStyle"));
        let general: Vec<_> = general.collect();
        let mut items = Vec::new();
        for node in body.children_named("p") {
            let own = node.child("pPr");
            let depth = own.and_then(|own| own.number::<u8>("lvl")).unwrap_or(0).min(8);
            let name = format!("lvl{}pPr", depth + 1);
            let [near, far] = [&basis.lists, &general]
                .map(|lists| lists.iter().filter_map(|it| it.child(&name)).collect::<Vec<_>>());
            let layers: Vec<_> = own.iter().chain(&near).chain(&far).copied().collect();
            let mut paragraph = self.item(Part::Paragraph, parent);
            paragraph.properties = paragraph_look(&layers, depth, basis.role);
            let mut links = Vec::new();
            for run in node.elements().filter(|run| matches!(run.name(), "r" | "br" | "fld")) {
                let text = run.child("t").map_or("\n", |text| text.text().unwrap_or_default());
                let link = run.child("rPr").and_then(|own| own.child("hlinkClick"));
                links.extend(link.map(|link| (link, text)));
                let source = match run.name() {
                    "fld" => Source::Field,
                    _ if link.is_some() => Source::Link,
                    _ => Source::Typed,
                };
                let look = self.letters(run.child("rPr"), [&near, &far], basis);
                paragraph.write(text, &Arc::new(look), source);
            }
            if paragraph.is_blank() {
                items.push(None);
                continue;
            }
            if !paragraph.text.contains('\t') {
                paragraph.set(Property::Tabs, None);
            }
            let index = self.add(paragraph)?;
            items.push(Some(index));
            links.into_iter().try_for_each(|(link, text)| self.add_link(link, index, text))?;
        }
        Ok(items)
    }

    /// A shape's style comes between its own and its placeholders' levels, and the general ones.
    fn letters(&self, own: Option<Xml<'a>>, levels: [&[Xml<'a>]; 2], basis: &Basis) -> Properties {
        let [near, far] = levels.map(|levels| levels.iter().filter_map(|it| it.child("defRPr")));
        let (near, far): (Vec<_>, Vec<_>) = (own.into_iter().chain(near).collect(), far.collect());
        let layers = [&near[..], &far].concat();
        let setting = |name| layers.iter().find_map(|layer| layer.attr(name));
        let number = |name| layers.iter().find_map(|layer| amount(*layer, name));
        let switch = |name| layers.iter().find_map(|layer| layer.flag(name));
        let colour_in = |layers: &[Xml<'a>]| layers.iter().find_map(|it| self.canvas.fill(*it)?);
        let colour = (colour_in(&near).or(basis.colour.clone()).or_else(|| colour_in(&far)))
            .or(self.canvas.palette.named("tx1").map(Value::Colour));
        let font = match first(&layers, "latin").and_then(|font| font.attr("typeface")) {
            Some(slot) if slot.starts_with("+mj") => &self.fonts.headings,
            Some(face) if !face.starts_with('+') => face,
            _ => &self.fonts.body,
        };
        let is_bold = own.and_then(|own| own.flag("b")).or(basis.is_bold.then_some(true));
        let raised = layers.iter().find_map(|it| share(*it, "baseline")).filter(|by| *by != 0.0);
        let script = raised.map(|by| if by > 0.0 { "superscript" } else { "subscript" });
        let highlight =
            first(&layers, "highlight").and_then(|it| self.canvas.palette.colour_in(it));
        let spacing = number("spc").map(|by| by / 100.0).filter(|by| by.abs() > 0.7);
        stated([
            (Property::Font, Value::text(font)),
            (Property::Size, Some(Value::Points(number("sz").unwrap_or(1800.0) / 100.0))),
            (Property::Bold, Value::flag(is_bold.or(switch("b")) == Some(true))),
            (Property::Italic, Value::flag(switch("i") == Some(true))),
            (Property::Underline, setting("u").filter(|kind| *kind != "none").map(underline)),
            (Property::Strike, Value::flag(setting("strike").is_some_and(|it| it != "noStrike"))),
            (Property::Caps, setting("cap").filter(|kind| *kind != "none").map(Value::word)),
            (Property::Script, script.map(Value::word)),
            (Property::Colour, colour),
            (Property::Highlight, highlight.map(|fill| Value::Colour(fill.colour))),
            (Property::LetterSpacing, spacing.map(Value::Points)),
        ])
    }
}

fn paragraph_look(layers: &[Xml<'_>], depth: u8, role: Option<&str>) -> Properties {
    let align = match layers.iter().find_map(|layer| layer.attr("algn")) {
        Some("ctr") => "centre",
        Some("r") => "right",
        Some("just" | "dist") => "justify",
        _ => "left",
    };
    let is_bullet =
        |it: &Xml<'_>| matches!(it.name(), "buNone" | "buChar" | "buAutoNum" | "buBlip");
    let bullet = layers.iter().find_map(|layer| layer.elements().find(is_bullet));
    let list = bullet.filter(|it| it.name() != "buNone").map(|bullet| match bullet.attr("type") {
        Some(kind) if kind.starts_with("alphaLc") => "lowerLetter",
        Some(kind) if kind.starts_with("alphaUc") => "upperLetter",
        Some(kind) if kind.starts_with("romanLc") => "lowerRoman",
        Some(kind) if kind.starts_with("romanUc") => "upperRoman",
        Some(_) => "decimal",
        None => "bullet",
    });
    // The templates' 90% and 100% are both single spacing to a person.
    let lines =
        first(layers, "lnSpc").and_then(|it| it.elements().next()).and_then(|it| match it.name() {
            "spcPts" => amount(it, "val").map(|hundredths| Value::Points(hundredths / 100.0)),
            _ => share(it, "val").filter(|it| !(0.85..1.12).contains(it)).map(Value::Number),
        });
    let stops = first(layers, "tabLst").into_iter().flat_map(Element::elements).map(|tab| {
        let kind = match tab.attr("algn") {
            Some("ctr") => "centre",
            Some("r") => "right",
            Some("dec") => "decimal",
            _ => "left",
        };
        (amount(tab, "pos").unwrap_or(0.0) / EMU_PER_POINT, kind.to_owned(), "none".to_owned())
    });
    let stops: Vec<_> = stops.take(64).collect();
    let role = role.filter(|role| *role != "body").map(str::to_lowercase);
    stated([
        (Property::Role, role.map(Value::Word)),
        (Property::Align, Some(Value::word(align))),
        (Property::LineSpacing, lines),
        (Property::Tabs, (!stops.is_empty()).then_some(Value::Tabs(stops))),
        (Property::List, list.map(Value::word)),
        (Property::Level, list.map(|_| Value::Number(f64::from(depth) + 1.0))),
        (Property::Marker, bullet.and_then(|bullet| Value::text(bullet.attr("char")?))),
    ])
}
