//! From styles, numbering and direct formatting to how a paragraph and its letters look.

use rustc_hash::FxHashMap;

use super::super::drawing::ThemeFonts;
use super::super::grid::Line;
use super::super::{Properties, Property, Value, Xml, amount, first, stated};
use crate::base::colour::{Hsl, Rgb};
use crate::ooxml::deck::read::Palette;
use crate::ooxml::xml::Element;

/// Styles may be based on one another in a ring.
const MAX_ANCESTORS: usize = 20;
/// What Word puts where a paragraph's spacing is automatic.
const AUTOMATIC_SPACING: f64 = 14.0;

pub struct Styles<'a> {
    by_id: FxHashMap<&'a str, Xml<'a>>,
    /// The id of the default style of each type.
    usual: FxHashMap<&'a str, &'a str>,
    defaults: Option<Xml<'a>>,
    /// Each list with its definition, by the list's id.
    lists: FxHashMap<&'a str, (Xml<'a>, Xml<'a>)>,
    fonts: ThemeFonts,
    palette: &'a Palette,
}

/// What a paragraph stands on, each list the strongest first.
#[derive(Clone, Copy, Default)]
pub struct Basis<'a> {
    pub styles: &'a [Xml<'a>],
    pub table: &'a [Xml<'a>],
}

impl<'a> Styles<'a> {
    pub fn new([styles, numbering]: [Xml<'a>; 2], fonts: ThemeFonts, palette: &'a Palette) -> Self {
        let all = || styles.children_named("style");
        let usual = all().filter(|style| style.flag("default") == Some(true));
        let definitions: FxHashMap<_, _> = (numbering.children_named("abstractNum"))
            .filter_map(|node| Some((node.attr("abstractNumId")?, node)))
            .collect();
        let lists = numbering.children_named("num").filter_map(|list| {
            Some((list.attr("numId")?, (list, *definitions.get(value(list, "abstractNumId")?)?)))
        });
        Self {
            by_id: all().filter_map(|style| Some((style.attr("styleId")?, style))).collect(),
            usual: usual.filter_map(|it| it.attr("type").zip(it.attr("styleId"))).collect(),
            defaults: styles.child("docDefaults"),
            lists: lists.collect(),
            fonts,
            palette,
        }
    }

    /// A style and those that it is based on. An unknown one is the default of its type.
    pub fn lineage(&self, id: Option<&str>, kind: &str) -> Vec<Xml<'a>> {
        let find = |id: &str| self.by_id.get(id).copied();
        let style = id.and_then(find).or_else(|| find(self.usual.get(kind)?));
        let parent = |style: &Xml<'a>| find(value(*style, "basedOn")?);
        std::iter::successors(style, parent).take(MAX_ANCESTORS).collect()
    }

    fn default(&self, name: &str) -> Option<Xml<'a>> {
        self.defaults?.child(&format!("{name}Default"))?.child(name)
    }

    /// The level of the list that a paragraph is in, with its depth from 0.
    fn list_level(&self, layers: &[Xml<'_>]) -> Option<(Xml<'a>, usize)> {
        let numbering: Vec<_> = layers.iter().filter_map(|layer| layer.child("numPr")).collect();
        let (list, mut definition) = *self.lists.get(first(&numbering, "numId")?.attr("val")?)?;
        if let Some(style) = value(definition, "numStyleLink").and_then(|id| self.by_id.get(id)) {
            definition = self.lists.get(style.find("numId")?.attr("val")?)?.1;
        }
        let depth = first(&numbering, "ilvl").and_then(|it| it.number("val")).unwrap_or(0_usize);
        let mut levels = list.find_all("lvl").chain(definition.children_named("lvl"));
        Some((levels.find(|level| level.number("ilvl") == Some(depth))?, depth.min(8)))
    }

    pub fn paragraph(&self, own: Option<Xml<'_>>, basis: Basis<'_>) -> Properties {
        let inherited = basis.styles.iter().chain(basis.table).filter_map(|it| it.child("pPr"));
        let mut layers: Vec<_> =
            own.into_iter().chain(inherited).chain(self.default("pPr")).collect();
        let list = self.list_level(&layers);
        if let Some(indents) = list.and_then(|(level, _)| level.child("pPr")) {
            let owner = layers.iter().position(|layer| layer.child("numPr").is_some());
            layers.insert(owner.map_or(0, |owner| owner + 1), indents);
        }
        let setting = |name| first(&layers, name).and_then(|node| node.attr("val"));
        let all = |name| layers.iter().filter_map(move |layer| layer.child(name));
        let indent = |names: [&str; 2]| {
            let found = all("ind").find_map(|it| names.iter().find_map(|name| twips(it, name)));
            Some(Value::Length(found.unwrap_or(0.0)))
        };
        let first_line =
            all("ind").find_map(|it| twips(it, "hanging").map(|by| -by).or(twips(it, "firstLine")));
        let space = |side: &str| {
            let automatic = all("spacing").find_map(|it| it.flag(&format!("{side}Autospacing")));
            let fixed = all("spacing").find_map(|it| twips(it, side)).unwrap_or(0.0);
            Some(Value::Points(if automatic == Some(true) { AUTOMATIC_SPACING } else { fixed }))
        };
        let lines = all("spacing").find_map(|it| Some((twips(it, "line")?, it.attr("lineRule"))));
        let line_spacing = match lines {
            Some((points, Some("exact" | "atLeast"))) => Value::Points(points),
            Some((points, _)) => Value::Number(points / 12.0),
            None => Value::Number(1.0),
        };
        let name = basis.styles.first().and_then(|style| value(*style, "name")).unwrap_or("Normal");
        let key = name.to_lowercase();
        let heading = match setting("outlineLvl").and_then(|level| level.parse::<u8>().ok()) {
            Some(level) => (level < 9).then(|| level + 1),
            None => key.strip_prefix("heading ").and_then(|level| level.parse().ok()),
        };
        let role = Some(&*key).filter(|key| matches!(*key, "title" | "subtitle" | "caption"));
        let frames: Vec<_> = all("pBdr").collect();
        let sides = [["top"; 2], ["bottom"; 2], ["left", "start"], ["right", "end"]];
        let lines = sides.map(|names| self.line(&frames, names).flatten());
        let format = list.and_then(|(level, _)| level.find("numFmt")?.attr("val"));
        let format = list.map(|_| format.unwrap_or("decimal")).filter(|format| *format != "none");
        let marker =
            list.and_then(|(level, _)| value(level, "lvlText")).filter(|_| format.is_some());
        stated([
            (Property::Role, role.map(Value::word)),
            (Property::Heading, heading.map(|level| Value::Number(level.into()))),
            (Property::Style, Some(Value::Named { key: key.clone(), name: name.to_owned() })),
            (Property::Align, Some(alignment(setting("jc")))),
            (Property::LeftIndent, indent(["left", "start"])),
            (Property::RightIndent, indent(["right", "end"])),
            (Property::FirstLine, Some(Value::Length(first_line.unwrap_or(0.0)))),
            (Property::Before, space("before")),
            (Property::After, space("after")),
            (Property::LineSpacing, Some(line_spacing)),
            (Property::Tabs, tabs(all("tabs").rev())),
            (Property::List, format.map(Value::word)),
            (Property::Level, format.and(list).map(|(_, it)| Value::Number(it as f64 + 1.0))),
            (Property::Marker, marker.map(|text| Value::Text(readable_marker(text)))),
            (Property::Borders, sides_drawn(lines)),
            (Property::BorderColour, lines.iter().flatten().next().map(|it| Value::Colour(it.1))),
            (Property::Fill, first(&layers, "shd").and_then(|shading| self.shading(shading))),
            (
                Property::Break,
                is_on(first(&layers, "pageBreakBefore")).then(|| Value::word("page")),
            ),
        ])
    }

    /// Latin letters and all others may have different fonts.
    pub fn letters(&self, own: Option<Xml<'_>>, basis: Basis<'_>, is_latin: bool) -> Properties {
        let of_letters =
            own.and_then(|own| value(own, "rStyle")).map(|id| self.lineage(Some(id), ""));
        let [of_letters, of_paragraph, of_table] =
            [&of_letters.unwrap_or_default(), basis.styles, basis.table]
                .map(|styles| styles.iter().filter_map(|it| it.child("rPr")).collect::<Vec<_>>());
        let inherited = [&of_letters, &of_paragraph, &of_table].into_iter().flatten().copied();
        let layers: Vec<_> = own.into_iter().chain(inherited).chain(self.default("rPr")).collect();
        // Bold in a character style undoes bold in a paragraph style.
        let switch = |name| {
            let is_twice = is_on(first(&of_letters, name)) && is_on(first(&of_paragraph, name));
            is_on(first(&layers, name)) && (!is_twice || is_on(own.and_then(|it| it.child(name))))
        };
        let setting = |name| first(&layers, name).and_then(|node| node.attr("val"));
        let slots = if is_latin { ["asciiTheme", "ascii"] } else { ["hAnsiTheme", "hAnsi"] };
        let font = layers.iter().filter_map(|layer| layer.child("rFonts")).find_map(|fonts| {
            match fonts.attr(slots[0]) {
                Some(slot) if slot.starts_with("major") => Some(&*self.fonts.headings),
                Some(_) => Some(&*self.fonts.body),
                None => fonts.attr(slots[1]),
            }
        });
        let size = first(&layers, "sz").and_then(|size| measure(size, "val", 2.0));
        let colour = first(&layers, "color").and_then(|it| self.colour(it, "val", "themeColor"));
        let caps = [("caps", "all"), ("smallCaps", "small")].into_iter().find(|it| switch(it.0));
        let underline = setting("u").filter(|kind| *kind != "none");
        let shading = || first(&layers, "shd").and_then(|shading| self.shading(shading));
        let spacing = first(&layers, "spacing").and_then(|spacing| twips(spacing, "val"));
        stated([
            (Property::Font, Value::text(font.unwrap_or("Times New Roman"))),
            (Property::Size, Some(Value::Points(size.unwrap_or(10.0)))),
            (Property::Bold, Value::flag(switch("b"))),
            (Property::Italic, Value::flag(switch("i"))),
            (Property::Underline, underline.map(super::super::underline)),
            (Property::Strike, Value::flag(switch("strike") || switch("dstrike"))),
            (Property::Caps, caps.map(|(_, word)| Value::word(word))),
            (
                Property::Script,
                setting("vertAlign").filter(|it| *it != "baseline").map(Value::word),
            ),
            (Property::Colour, Some(Value::Colour(colour.unwrap_or(Rgb::BLACK)))),
            (Property::Highlight, setting("highlight").and_then(highlight).or_else(shading)),
            (Property::LetterSpacing, spacing.filter(|by| by.abs() > 0.7).map(Value::Points)),
            (Property::Hidden, Value::flag(switch("vanish"))),
        ])
    }

    /// Word stores the colour that a theme's slot gave, and other programs may store the slot alone.
    pub fn colour(&self, node: Xml<'_>, name: &str, themed: &str) -> Option<Rgb> {
        let stored = node.attr(name).and_then(Rgb::parse);
        let slot = node.attr(themed).map(|slot| match slot {
            "text1" | "dark1" => "dk1",
            "text2" | "dark2" => "dk2",
            "background1" | "light1" => "lt1",
            "background2" | "light2" => "lt2",
            "hyperlink" => "hlink",
            other => other,
        });
        let Some(base) = slot.and_then(|slot| self.palette.named(slot)) else { return stored };
        let share = |ending| {
            let byte = node.attr(&format!("{}{ending}", themed.trim_end_matches("Color")))?;
            Some(f64::from(u8::from_str_radix(byte, 16).ok()?) / 255.0)
        };
        let (hsl, tint) = (base.hsl(), share("Tint").unwrap_or(1.0));
        let lightness = hsl.lightness * share("Shade").unwrap_or(1.0) * tint + 1.0 - tint;
        Some(Hsl { lightness, ..hsl }.rgb())
    }

    /// White on a white page is no shading: it comes with text that is pasted from the web.
    pub fn shading(&self, node: Xml<'_>) -> Option<Value> {
        let density = match node.attr("val") {
            Some("solid") => 1.0,
            Some("nil") => return None,
            pattern => {
                let percent = pattern.and_then(|it| it.strip_prefix("pct")?.parse::<u8>().ok());
                f64::from(percent.unwrap_or(0)) / 100.0
            }
        };
        let ground = self.colour(node, "fill", "themeFill").unwrap_or(Rgb::WHITE);
        let dots = self.colour(node, "color", "themeColor").unwrap_or(Rgb::BLACK);
        let colour = ground.mixed(dots, density);
        (!colour.looks_like(Rgb::WHITE)).then_some(Value::Colour(colour))
    }

    /// One side of the first frame that speaks of it.
    pub fn line(&self, frames: &[Xml<'_>], names: [&str; 2]) -> Option<Line> {
        let side =
            frames.iter().find_map(|frame| frame.child(names[0]).or(frame.child(names[1])))?;
        let colour = self.colour(side, "color", "themeColor").unwrap_or(Rgb::BLACK);
        let is_drawn = !matches!(side.attr("val"), Some("nil" | "none") | None);
        Some(is_drawn.then(|| (amount(side, "sz").unwrap_or(4.0) / 8.0, colour)))
    }
}

/// The `w:val` of a child.
pub fn value<'a>(node: Xml<'a>, child: &str) -> Option<&'a str> {
    node.child(child)?.attr("val")
}

pub fn is_on(switch: Option<Xml<'_>>) -> bool {
    switch.is_some_and(|switch| switch.flag("val") != Some(false))
}

/// In points, from twentieths of one.
pub fn twips(node: Xml<'_>, name: &str) -> Option<f64> {
    measure(node, name, 20.0)
}

fn measure(node: Xml<'_>, name: &str, per_point: f64) -> Option<f64> {
    amount(node, name).map(|units| units / per_point).or_else(|| with_unit(node.attr(name)?))
}

/// A length such as `2.5cm`, as Strict files and VML write it, in points.
pub fn with_unit(text: &str) -> Option<f64> {
    let units = [("pt", 1.0), ("cm", 72.0 / 2.54), ("mm", 7.2 / 2.54), ("in", 72.0), ("px", 0.75)];
    let read = |(unit, points): (&str, f64)| {
        Some(text.trim().strip_suffix(unit)?.parse::<f64>().ok()? * points)
    };
    units.into_iter().find_map(read).filter(|points| points.abs() < 1e9)
}

pub fn alignment(written: Option<&str>) -> Value {
    Value::word(match written {
        Some("center") => "centre",
        Some("right" | "end") => "right",
        Some("both" | "distribute") => "justify",
        _ => "left",
    })
}

fn sides_drawn(lines: [Line; 4]) -> Option<Value> {
    Some(Value::word(match lines.map(|line| line.is_some()) {
        [false, false, false, false] => return None,
        [true, true, true, true] => "outside",
        [true, false, false, false] => "top",
        [false, true, false, false] => "bottom",
        [false, false, true, false] => "left",
        [false, false, false, true] => "right",
        [true, true, false, false] => "top-bottom",
        _ => "some",
    }))
}

/// `lists` come the weakest first, as a later one may clear an earlier one's stop.
fn tabs<'a>(lists: impl Iterator<Item = Xml<'a>>) -> Option<Value> {
    let mut stops = std::collections::BTreeMap::new();
    for tab in lists.flat_map(Element::elements) {
        let place = twips(tab, "pos").unwrap_or(0.0);
        let kind = match tab.attr("val") {
            Some("decimal") => "decimal",
            Some("center") => "centre",
            Some("right" | "end") => "right",
            Some("left" | "start") => "left",
            _ => {
                stops.remove(&(place.round() as i64));
                continue;
            }
        };
        let leader = tab.attr("leader").unwrap_or("none");
        stops.insert(place.round() as i64, (place, kind.to_owned(), leader.to_owned()));
    }
    (!stops.is_empty()).then(|| Value::Tabs(stops.into_values().take(64).collect()))
}

/// Word's bullets are letters of the Symbol and Wingdings fonts.
fn readable_marker(text: &str) -> String {
    let sign = |sign| match sign {
        '\u{F0B7}' => Some('•'),
        '\u{F0A7}' => Some('▪'),
        '\u{F0D8}' => Some('➢'),
        '\u{F0FC}' => Some('✓'),
        '\u{F076}' => Some('❖'),
        '\u{F02D}' => Some('–'),
        '%' => None,
        other => Some(other),
    };
    text.chars().filter_map(sign).collect()
}

fn highlight(name: &str) -> Option<Value> {
    Some(Value::Colour(Rgb(match name.to_lowercase().trim_start_matches("dark") {
        "yellow" => 0xFFFF00,
        "green" => 0x00FF00,
        "cyan" => 0x00FFFF,
        "magenta" => 0xFF00FF,
        "blue" => 0x0000FF,
        "red" => 0xFF0000,
        "gray" | "lightgray" => 0xC0C0C0,
        "black" => 0,
        _ => return None,
    })))
}
