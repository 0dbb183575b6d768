//! What documents and decks have in common: pictures, shapes, charts and the theme's fonts.

use std::cell::RefCell;
use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;

use super::{Item, Part, Property, Value, Xml, first};
use crate::base::colour::Rgb;
use crate::base::error::Result;
use crate::base::text::short_digest;
use crate::ooxml::Package;
use crate::ooxml::deck::read::{
    Affine, Palette, Placement, Point, Stated, cached_series, sample_pixels, share,
};
use crate::ooxml::relationships::Relationship;
use crate::ooxml::workbook::charts::{self, ChartFamily};
use crate::ooxml::xml::{Element, Node};

#[derive(Debug)]
pub struct Picture {
    pub digest: String,
    pub extension: String,
    pub bytes: Vec<u8>,
    pixels: OnceLock<Option<Vec<(Rgb, u8)>>>,
}

impl PartialEq for Picture {
    fn eq(&self, other: &Self) -> bool {
        self.digest == other.digest
    }
}

impl Picture {
    /// How far apart two pictures look, from 0 to 1. Only PNG files can be looked into.
    pub fn distance(&self, other: &Self) -> Option<f64> {
        let [own, others] =
            [self, other].map(|it| it.pixels.get_or_init(|| sample_pixels(&it.bytes)).as_ref());
        let on_white = |&(colour, alpha): &(Rgb, u8)| {
            Rgb::WHITE.mixed(colour, f64::from(alpha) / 255.0).channels()
        };
        let gaps = own?.iter().zip(others?).flat_map(|(one, other)| {
            on_white(one).into_iter().zip(on_white(other)).map(|(one, other)| (one - other).abs())
        });
        Some(gaps.sum::<f64>() / (3 * own?.len()) as f64)
    }
}

/// The parts that many others point to, each read once.
pub struct Shelf<'a> {
    pub package: &'a Package,
    pictures: RefCell<FxHashMap<String, Arc<Picture>>>,
    charts: RefCell<FxHashMap<String, super::Properties>>,
}

impl<'a> Shelf<'a> {
    pub fn new(package: &'a Package) -> Self {
        Self { package, pictures: RefCell::default(), charts: RefCell::default() }
    }

    pub fn links(&self, part: &str) -> Result<Links> {
        let links = self.package.relationships(part)?.into_iter();
        Ok(links.map(|link| (link.id.clone(), link)).collect())
    }
}

/// A part's relationships, by their ids.
pub type Links = FxHashMap<String, Relationship>;

/// What the drawings of one part are resolved through.
#[derive(Clone, Copy)]
pub struct Canvas<'a> {
    pub shelf: &'a Shelf<'a>,
    pub links: &'a Links,
    pub palette: &'a Palette,
}

impl Canvas<'_> {
    pub fn target(&self, node: Xml<'_>, attribute: &str) -> Option<&Relationship> {
        self.links.get(node.relationship(attribute)?)
    }

    pub fn picture(&self, node: Xml<'_>, attribute: &str) -> Option<Value> {
        let part = &self.target(node, attribute)?.target;
        let bytes = self.shelf.package.bytes(part).ok()?;
        let read = || {
            let extension = part.rsplit('.').next().unwrap_or_default().to_lowercase();
            let extension = extension.chars().filter(char::is_ascii_alphanumeric).take(5).collect();
            let (digest, pixels) = (short_digest(bytes), OnceLock::new());
            Arc::new(Picture { digest, extension, bytes: bytes.to_vec(), pixels })
        };
        let mut pictures = self.shelf.pictures.borrow_mut();
        Some(Value::Picture(pictures.entry(part.to_lowercase()).or_insert_with(read).clone()))
    }

    /// The fill among a node's children: `Some(None)` if it says that there is none.
    pub fn fill(&self, properties: Xml<'_>) -> Option<Option<Value>> {
        if let Some(blip) = properties.child("blipFill").and_then(|fill| fill.child("blip")) {
            return Some(self.picture(blip, "embed"));
        }
        Some(match self.palette.ink_in(properties)? {
            Stated::Filled(fill) if fill.opacity > 0.05 => Some(Value::Colour(fill.colour)),
            _ => None,
        })
    }

    /// The colour that a shape has from the theme's styles.
    pub fn styled(&self, shape: Xml<'_>, reference: &str) -> Option<Value> {
        self.palette.styled(shape, reference).map(|fill| Value::Colour(fill.colour))
    }

    /// Gives a picture or a shape its look. `layers` are its `spPr` and those that it inherits.
    pub fn paint(&self, item: &mut Item, node: Xml<'_>, layers: &[Xml<'_>], group: Affine) {
        let lines = layers.iter().filter_map(|layer| layer.child("ln"));
        let outline = lines.filter_map(|line| self.fill(line)).next();
        item.set(Property::Outline, outline.unwrap_or_else(|| self.styled(node, "lnRef")));
        let preset = first(layers, "prstGeom").and_then(|geometry| geometry.attr("prst"));
        let form = match preset {
            Some(line) if line == "line" || line.contains("Connector") && line.len() < 19 => "line",
            Some(preset) => preset,
            None if first(layers, "custGeom").is_some() => "free",
            None => "rect",
        };
        let placement = first(layers, "xfrm").and_then(Placement::read);
        set_turn(item, form, placement.map_or(group, |it| it.matrix().then(group)));
        if let Some(fill) = node.child("blipFill") {
            item.set(
                Property::Picture,
                fill.child("blip").and_then(|it| self.picture(it, "embed")),
            );
            let cut = |crop| ["l", "t", "r", "b"].map(|edge| share(crop, edge).unwrap_or(0.0));
            let cut = fill.child("srcRect").map_or(0.0, |crop| cut(crop).iter().sum());
            item.set(Property::Crop, Value::flag(cut > 0.03));
            return;
        }
        item.set(Property::Form, Value::word(form));
        let stating = layers.iter().find_map(|&layer| Some((layer, self.fill(layer)?)));
        let is_gradient = stating.as_ref().is_some_and(|(it, _)| it.child("gradFill").is_some());
        let fill = stating.map_or_else(|| self.styled(node, "fillRef"), |(_, fill)| fill);
        item.set(Property::Fill, fill.filter(|_| form != "line"));
        item.set(Property::Gradient, Value::flag(is_gradient));
    }

    /// Makes the item what a `graphicData` holds, which is neither a picture, a shape nor a table.
    pub fn frame(&self, item: &mut Item, data: Xml<'_>) {
        let link = data.child("chart").and_then(|chart| self.target(chart, "id"));
        let chart = link.map(|link| {
            let read = || self.shelf.package.read(&link.target, chart);
            let mut charts = self.shelf.charts.borrow_mut();
            charts.entry(link.target.clone()).or_insert_with(|| read().unwrap_or_default()).clone()
        });
        if let Some(properties) = chart.filter(|properties| !properties.is_empty()) {
            item.part = Part::Chart;
            return item.properties.extend(properties);
        }
        item.part = Part::Object;
        let kind = if data.child("relIds").is_some() { "smartart" } else { "embedded" };
        item.set(Property::Kind, Value::word(kind));
    }
}

/// Whether it has shadows, glows, bent text or the like, which no property tells of.
pub fn has_effects(root: Xml<'_>) -> bool {
    root.descendants().any(|node| match node.name() {
        "outerShdw" | "innerShdw" | "softEdge" | "bevelT" | "duotone" | "glow" | "reflection" => {
            node.ancestors().take(4).all(|holder| holder.name() != "hiddenEffects")
        }
        "shadow" => node.attr("blurRad").is_some_and(|blur| blur != "0"),
        "textOutline" => node.child("solidFill").is_some(),
        "prstTxWarp" => node.attr("prst") != Some("textNoShape"),
        _ => false,
    })
}

/// Many turns and flips give one look, so this goes by where the shape ends up pointing.
fn set_turn(item: &mut Item, form: &str, matrix: Affine) {
    let side = |property| match item.get(property) {
        Some(Value::Length(points)) => Some(*points),
        _ => None,
    };
    if form == "line" {
        let sides = side(Property::Width).zip(side(Property::Height));
        item.set(Property::Width, sides.map(|(width, height)| Value::Length(width.hypot(height))));
        return item.set(Property::Height, None);
    }
    let is_sideways =
        ["right", "left", "chevron", "homePlate"].iter().any(|it| form.starts_with(it));
    let tip = if is_sideways { Point { x: 1.0, y: 0.0 } } else { Point { x: 0.0, y: 1.0 } };
    let (from, to) = (matrix.apply(Point::default()), matrix.apply(tip));
    let radians = (to.y - from.y).atan2(to.x - from.x) - tip.y.atan2(tip.x);
    let is_even =
        item.part == Part::Shape && matches!(form, "rect" | "roundRect" | "ellipse" | "diamond");
    let degrees = radians.to_degrees().round().rem_euclid(if is_even { 180.0 } else { 360.0 });
    item.set(Property::Rotation, Value::Number(if from == to { 0.0 } else { degrees }));
}

fn chart(root: Node<'_, '_>) -> super::Properties {
    let chart = charts::chart(root);
    let Some(series) = chart.series.first() else { return super::Properties::new() };
    let kind = match &series.family {
        ChartFamily::Other(name) => name.clone(),
        family => format!("{family:?}").to_lowercase(),
    };
    let values = root.find_all("ser").flat_map(|series| cached_series(series).points);
    super::stated([
        (Property::ChartKind, Some(Value::Word(kind))),
        (Property::ChartData, Some(Value::Numbers(values.map(|(_, value)| value).collect()))),
        (Property::ChartTitle, chart.title.as_deref().and_then(Value::text)),
        (Property::Legend, Value::flag(chart.has_legend)),
        (Property::DataLabels, Value::flag(chart.series.iter().any(|series| series.has_labels))),
    ])
}

/// A theme's name and its two typefaces.
#[derive(Default)]
pub struct ThemeFonts {
    pub name: String,
    pub headings: String,
    pub body: String,
}

impl ThemeFonts {
    pub fn of(package: &Package, source: &str) -> Result<Self> {
        let Some(part) = package.related(source, "theme")? else { return Ok(Self::default()) };
        package.read(&part, |root| {
            let face = |name| Some(root.find(name)?.child("latin")?.attr("typeface")?.to_owned());
            Self {
                name: root.attr("name").unwrap_or_default().to_owned(),
                headings: face("majorFont").unwrap_or_default(),
                body: face("minorFont").unwrap_or_default(),
            }
        })
    }
}
