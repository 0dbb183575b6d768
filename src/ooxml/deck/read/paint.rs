//! Colours and fills, resolved through the theme and the master's colour map.

use std::sync::Arc;

use super::geometry::length;
use super::image::Image;
use crate::base::colour::{Hsl, Rgb};
use crate::ooxml::theme::Theme;
use crate::ooxml::xml::{Element, Node};

/// What a picture, a pattern or a gradient counts as when its colour is unknown.
pub(super) const UNKNOWN_COLOUR: Rgb = Rgb(0x808080);

#[derive(Debug, Clone, PartialEq)]
pub struct Fill {
    /// A gradient's or a picture's average.
    pub colour: Rgb,
    /// From 0, clear, to 1.
    pub opacity: f64,
    pub image: Option<Arc<Image>>,
}

impl Fill {
    pub fn solid(colour: Rgb) -> Self {
        Self { colour, opacity: 1.0, image: None }
    }
}

/// A fill as a shape's own properties give it.
#[derive(Debug, Clone)]
pub enum Stated {
    Nothing,
    AsGroup,
    Filled(Fill),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Palette {
    theme: Theme,
    /// From `bg1` and the like to the theme's slots.
    map: Arc<[(String, String)]>,
}

impl Palette {
    pub fn new(theme: Theme) -> Self {
        let usual = [("bg1", "lt1"), ("tx1", "dk1"), ("bg2", "lt2"), ("tx2", "dk2")];
        Self { theme, map: usual.map(|(name, slot)| (name.to_owned(), slot.to_owned())).into() }
    }

    /// With the colour map of a master, or the override of a layout or a slide.
    pub fn mapped_by(&self, root: Node<'_, '_>) -> Self {
        let overriding = || root.child("clrMapOvr")?.child("overrideClrMapping");
        let Some(map) = root.child("clrMap").or_else(overriding) else { return self.clone() };
        let pairs = map.attributes().map(|pair| (pair.name().to_owned(), pair.value().to_owned()));
        Self { theme: self.theme.clone(), map: pairs.collect() }
    }

    pub fn named(&self, name: &str) -> Option<Rgb> {
        let mapped = self.map.iter().find(|(from, _)| from == name);
        self.theme.by_name(mapped.map_or(name, |(_, slot)| slot))
    }

    /// The colour that is a child of `holder`.
    pub fn colour_in(&self, holder: Node<'_, '_>) -> Option<Fill> {
        let node = holder.elements().find(|child| child.name().ends_with("Clr"))?;
        let share = |name| share(node, name).unwrap_or(0.0);
        let base = match node.name() {
            "srgbClr" => node.attr("val").and_then(Rgb::parse),
            "schemeClr" => self.named(node.attr("val")?),
            "sysClr" => node.attr("lastClr").and_then(Rgb::parse).or(named(node.attr("val")?)),
            "prstClr" => named(node.attr("val")?),
            "scrgbClr" => Some(Rgb::from_channels(["r", "g", "b"].map(|c| share(c).powf(0.45)))),
            "hslClr" => {
                let hue = length(node, "hue").unwrap_or(0.0) / 60_000.0;
                Some(Hsl { hue, saturation: share("sat"), lightness: share("lum") }.rgb())
            }
            _ => None,
        };
        Some(node.elements().fold(Fill::solid(base.unwrap_or(UNKNOWN_COLOUR)), adjusted))
    }

    /// The fill among the children of `properties`. `picture` reads an `a:blipFill`.
    pub fn fill_in(
        &self,
        properties: Node<'_, '_>,
        picture: impl FnOnce(Node<'_, '_>) -> Fill,
    ) -> Option<Stated> {
        let node = properties.elements().find(|child| child.name().ends_with("Fill"))?;
        let fill = match node.name() {
            "noFill" => return Some(Stated::Nothing),
            "grpFill" => return Some(Stated::AsGroup),
            "solidFill" => self.colour_in(node),
            "blipFill" => Some(picture(node)),
            _ => {
                let stops = node.find_all("gs").chain(node.elements());
                average(stops.filter_map(|stop| self.colour_in(stop)))
            }
        };
        Some(Stated::Filled(fill.unwrap_or(Fill::solid(UNKNOWN_COLOUR))))
    }

    /// As [`Palette::fill_in`], for text and outlines.
    pub fn ink_in(&self, properties: Node<'_, '_>) -> Option<Stated> {
        self.fill_in(properties, |_| Fill::solid(UNKNOWN_COLOUR))
    }

    /// The colour of a reference to the theme's styles, such as `a:fillRef`.
    pub fn styled(&self, shape: Node<'_, '_>, reference: &str) -> Option<Fill> {
        let reference = shape.child("style")?.child(reference)?;
        self.colour_in(reference).filter(|_| !matches!(reference.attr("idx"), Some("0" | "1000")))
    }
}

/// A percentage, which is written in thousandths or, in Strict files, with its sign.
pub fn share(node: Node<'_, '_>, name: &str) -> Option<f64> {
    let text = node.attr(name)?.trim();
    let value = match text.strip_suffix('%') {
        Some(percent) => percent.parse::<f64>().ok()? / 100.0,
        None => text.parse::<f64>().ok()? / 100_000.0,
    };
    (value.abs() < 1e6).then_some(value)
}

fn adjusted(fill: Fill, adjustment: Node<'_, '_>) -> Fill {
    let Some(value) = share(adjustment, "val") else { return fill };
    let hsl = fill.colour.hsl();
    let colour = match adjustment.name() {
        "alpha" => return Fill { opacity: value.clamp(0.0, 1.0), ..fill },
        "lumMod" => Hsl { lightness: hsl.lightness * value, ..hsl }.rgb(),
        "lumOff" => Hsl { lightness: hsl.lightness + value, ..hsl }.rgb(),
        "satMod" => Hsl { saturation: hsl.saturation * value, ..hsl }.rgb(),
        "shade" => Rgb::BLACK.mixed(fill.colour, value),
        "tint" => Rgb::WHITE.mixed(fill.colour, value),
        _ => fill.colour,
    };
    Fill { colour, ..fill }
}

fn average(fills: impl Iterator<Item = Fill>) -> Option<Fill> {
    let running = fills.zip(1_u32..).reduce(|(mean, _), (next, count)| {
        let weight = 1.0 / f64::from(count);
        let opacity = mean.opacity + (next.opacity - mean.opacity) * weight;
        (Fill { colour: mean.colour.mixed(next.colour, weight), opacity, image: None }, count)
    });
    running.map(|(mean, _)| mean)
}

fn named(name: &str) -> Option<Rgb> {
    Some(Rgb(match name {
        "black" | "windowText" => 0x000000,
        "white" | "window" => 0xFFFFFF,
        "red" => 0xFF0000,
        "dkRed" | "darkRed" | "maroon" => 0x8B0000,
        "green" => 0x008000,
        "lime" => 0x00FF00,
        "blue" => 0x0000FF,
        "navy" | "dkBlue" | "darkBlue" => 0x000080,
        "yellow" => 0xFFFF00,
        "gold" => 0xFFD700,
        "orange" => 0xFFA500,
        "purple" => 0x800080,
        "silver" | "ltGray" | "lightGray" => 0xC8C8C8,
        _ => return None,
    }))
}
