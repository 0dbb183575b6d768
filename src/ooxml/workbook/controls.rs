//! Form controls. Excel 2007 keeps them in VML alone; later versions add a part for each.

use std::collections::HashMap;

use super::drawing::{self, Shape};
use crate::base::address::Range;
use crate::base::error::Result;
use crate::ooxml::Package;
use crate::ooxml::relationships::Relationship;
use crate::ooxml::xml::{self, Element, Node};

#[derive(Debug, Clone)]
pub struct Control {
    pub name: String,
    pub caption: String,
    pub area: Range,
    pub kind: ControlKind,
    /// The cell that takes its value. Option buttons share that of their group.
    pub link: Option<String>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum ControlKind {
    /// With its number in its group, from 1.
    Option(u32),
    CheckBox,
    /// A drop-down or a list box, with the range that holds its items.
    List(String),
    /// A spinner or a scroll bar.
    Stepper {
        least: f64,
        most: f64,
        step: f64,
    },
    /// A macro button or an ActiveX control, which only VBA or Windows can run.
    Foreign,
}

/// A control as the file describes it: properties by their lower-case names.
#[derive(Default)]
struct Described {
    id: u32,
    name: String,
    caption: String,
    area: Range,
    properties: HashMap<String, String>,
}

pub fn read(
    package: &Package,
    sheet: Node<'_, '_>,
    related: &[Relationship],
    shapes: &[Shape],
) -> Result<Vec<Control>> {
    let part = |node: Node<'_, '_>| {
        related
            .iter()
            .find(|link| Some(&*link.id) == node.relationship("id") && package.has(&link.target))
    };
    let mut described = match sheet.child("legacyDrawing").and_then(part) {
        Some(link) => from_vml(&package.text(&link.target)?),
        None => Vec::new(),
    };
    for node in sheet.find_all("control") {
        let id = node.number("shapeId").unwrap_or(0);
        let index = described.iter().position(|control| control.id == id).unwrap_or_else(|| {
            described.push(Described { id, ..Described::default() });
            described.len() - 1
        });
        let control = &mut described[index];
        control.name = node.attr("name").unwrap_or_default().to_owned();
        control.area = node.find("anchor").and_then(drawing::anchor).unwrap_or(control.area);
        if control.caption.is_empty() {
            control.caption = shapes
                .iter()
                .find(|shape| shape.id == id)
                .map(|shape| shape.text.clone())
                .unwrap_or_default();
        }
        match part(node) {
            Some(link) if link.kind == "ctrlProp" => package.read(&link.target, |root| {
                control.properties.extend(
                    root.attributes().map(|it| (it.name().to_lowercase(), it.value().to_owned())),
                );
            })?,
            Some(_) => {
                drop(control.properties.insert("objecttype".to_owned(), "ActiveX".to_owned()))
            }
            None => {}
        }
    }
    Ok(assemble(&described))
}

fn from_vml(text: &str) -> Vec<Described> {
    // Excel writes these as HTML does, which is not XML.
    let text = text
        .replace("<br>", " ")
        .replace("</br>", "")
        .replace("&nbsp;", " ")
        .replace("<![if", "<!--")
        .replace("<![endif]>", "-->");
    let Ok(document) = xml::parse("", &text) else { return Vec::new() };
    let shapes = document.root_element().find_all("shape").filter_map(|shape| {
        let data = shape.child("ClientData")?;
        let mut properties: HashMap<_, _> = data
            .elements()
            .map(|it| (it.name().to_lowercase(), it.all_text().trim().to_owned()))
            .collect();
        properties.insert("objecttype".to_owned(), data.attr("ObjectType")?.to_owned());
        let numbers: Vec<u32> = properties
            .get("anchor")?
            .split(',')
            .map(|number| number.trim().parse().unwrap_or(0))
            .collect();
        let (from, to) = numbers.split_first_chunk()?;
        Some(Described {
            id: shape.attr("spid").or(shape.attr("id"))?.rsplit('s').next()?.parse().unwrap_or(0),
            name: String::new(),
            caption: shape
                .child("textbox")
                .map(Element::all_text)
                .unwrap_or_default()
                .split_whitespace()
                .collect::<Vec<_>>()
                .join(" "),
            area: drawing::cells_under(*from, *to.first_chunk()?),
            properties,
        })
    });
    shapes.collect()
}

fn assemble(described: &[Described]) -> Vec<Control> {
    let groups = option_groups(described);
    let controls = described.iter().enumerate().filter_map(|(index, control)| {
        let number = |name: &str, default: f64| {
            control.get(name).and_then(|text| text.parse().ok()).unwrap_or(default)
        };
        let mut link = control.get("fmlalink");
        let kind = match control.kind().as_str() {
            "radio" => {
                let group = groups.iter().find(|group| group.contains(&index))?;
                link = group.iter().find_map(|member| described[*member].get("fmlalink"));
                ControlKind::Option(
                    group.iter().take_while(|member| **member != index).count() as u32 + 1,
                )
            }
            "checkbox" => ControlKind::CheckBox,
            "drop" | "list" => {
                ControlKind::List(control.get("fmlarange").unwrap_or_default().to_owned())
            }
            "spin" | "scroll" => ControlKind::Stepper {
                least: number("min", 0.0),
                most: number("max", 100.0),
                step: number("inc", 1.0),
            },
            "button" | "activex" => ControlKind::Foreign,
            _ => return None,
        };
        let name = if control.name.is_empty() {
            format!("Control {}", index + 1)
        } else {
            control.name.clone()
        };
        Some(Control {
            name,
            caption: control.caption.clone(),
            area: control.area,
            kind,
            link: link.map(String::from),
        })
    });
    controls.collect()
}

/// A button that is marked as first begins a group. Any other joins the latest group in its
/// group box, or else the latest group of all: a box drawn a little askew must not split a pair.
fn option_groups(described: &[Described]) -> Vec<Vec<usize>> {
    let frame = |button: &Described| {
        described
            .iter()
            .position(|frame| frame.kind() == "gbox" && frame.area.contains(button.area.first))
    };
    let mut groups: Vec<Vec<usize>> = Vec::new();
    for (index, button) in
        described.iter().enumerate().filter(|(_, control)| control.kind() == "radio")
    {
        let is_first = button
            .properties
            .get("firstbutton")
            .is_some_and(|flag| !matches!(&**flag, "0" | "false" | "False"));
        let framed = groups.iter().rposition(|group| frame(&described[group[0]]) == frame(button));
        match framed.or(groups.len().checked_sub(1)).filter(|_| !is_first) {
            Some(group) => groups[group].push(index),
            None => groups.push(vec![index]),
        }
    }
    groups
}

impl Described {
    fn get(&self, property: &str) -> Option<&str> {
        self.properties.get(property).map(String::as_str).filter(|value| !value.is_empty())
    }

    fn kind(&self) -> String {
        self.get("objecttype").unwrap_or_default().to_lowercase()
    }
}
