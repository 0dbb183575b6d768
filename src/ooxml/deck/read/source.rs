//! One part's surroundings: its palette, and what its relationships lead to.

use std::sync::{Arc, Mutex, PoisonError};

use rustc_hash::FxHashMap;

use super::image::Image;
use super::paint::{Fill, Palette, Stated, UNKNOWN_COLOUR, share};
use super::patterns::Patterns;
use super::shapes::Shape;
use crate::ooxml::Package;
use crate::ooxml::relationships::Relationship;
use crate::ooxml::xml::{Element, Node};

/// Where a click on a link leads.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Action {
    Slide(usize),
    Next,
    Previous,
    First,
    Last,
    LastViewed,
    EndShow,
    CustomShow {
        id: u32,
        returns: bool,
    },
    /// Takes the click and stays: a sound, a web page, a link to a deleted slide.
    Stay,
    /// A macro, a program or another presentation, which we never run.
    Foreign,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Link {
    pub action: Action,
    pub has_sound: bool,
}

/// What all the parts of a deck share.
pub(super) struct Library<'a> {
    pub package: &'a Package,
    /// The slides' places in the deck, by their parts' lower-case names.
    pub slides: FxHashMap<String, usize>,
    pub slide_size: (f64, f64),
    /// Each table style's id, and whether it fills the cells.
    pub table_styles: FxHashMap<String, bool>,
    pub images: Mutex<FxHashMap<String, Arc<Image>>>,
    pub patterns: Mutex<Patterns>,
}

pub(super) struct Source<'a> {
    pub library: &'a Library<'a>,
    pub palette: Palette,
    targets: FxHashMap<String, String>,
}

impl<'a> Source<'a> {
    pub fn new(library: &'a Library<'a>, links: Vec<Relationship>, palette: Palette) -> Self {
        Self { library, palette, targets: links.into_iter().map(|it| (it.id, it.target)).collect() }
    }

    pub fn target(&self, id: &str) -> Option<&str> {
        self.targets.get(id).map(String::as_str)
    }

    pub fn shared(&self, shape: Shape) -> Arc<Shape> {
        self.library.patterns.lock().unwrap_or_else(PoisonError::into_inner).share(shape)
    }

    pub fn fill_in(&self, properties: Node<'_, '_>) -> Option<Stated> {
        self.palette.fill_in(properties, |picture| self.picture(picture))
    }

    /// Reads a `blipFill`.
    pub fn picture(&self, fill: Node<'_, '_>) -> Fill {
        let blip = fill.child("blip");
        let id = blip.and_then(|blip| blip.relationship("embed").or(blip.relationship("link")));
        let mut image = self.image(id.and_then(|id| self.target(id)).unwrap_or_default());
        let crop = fill.child("srcRect").map(|crop| ["l", "t", "r", "b"].map(|e| crop.attr(e)));
        if let Some(edges) = crop.filter(|edges| edges.iter().any(Option::is_some)) {
            image = Arc::new(image.cropped(edges));
        }
        let opacity = blip.and_then(|blip| share(blip.child("alphaModFix")?, "amt"));
        Fill { colour: image.colour, opacity: opacity.unwrap_or(1.0), image: Some(image) }
    }

    /// The link among the children of `properties`. The pointer passes over whatever it clicks,
    /// so a mouse-over action counts too.
    pub fn link_in(&self, properties: Node<'_, '_>) -> Option<Link> {
        let names = ["hlinkHover", "hlinkMouseOver", "hlinkClick"];
        let links = names.into_iter().filter_map(|name| Some((name, properties.child(name)?)));
        let read = links.map(|(name, node)| {
            (name, Link { action: self.action(node), has_sound: node.child("snd").is_some() })
        });
        let mut effective =
            read.filter(|(name, link)| *name == "hlinkClick" || link.action != Action::Stay);
        effective.next().map(|(_, link)| link)
    }

    pub fn background(&self, root: Node<'_, '_>) -> Option<Fill> {
        let background = root.child("cSld")?.child("bg")?;
        if let Some(reference) = background.child("bgRef") {
            return self.palette.colour_in(reference);
        }
        match self.fill_in(background.child("bgPr")?)? {
            Stated::Filled(fill) => Some(fill),
            _ => Some(Fill::solid(self.palette.named("bg1").unwrap_or(UNKNOWN_COLOUR))),
        }
    }

    fn action(&self, link: Node<'_, '_>) -> Action {
        let address = link.attr("action").unwrap_or_default().to_lowercase();
        let address = address.trim_start_matches("ppaction://");
        let (verb, query) = address.split_once('?').unwrap_or((address, ""));
        let value = |name| query.split('&').find_map(|pair| pair.strip_prefix(name));
        match (verb, value("jump=")) {
            ("hlinkshowjump", Some("nextslide")) => Action::Next,
            ("hlinkshowjump", Some("previousslide")) => Action::Previous,
            ("hlinkshowjump", Some("firstslide")) => Action::First,
            ("hlinkshowjump", Some("lastslide")) => Action::Last,
            ("hlinkshowjump", Some("lastslideviewed")) => Action::LastViewed,
            ("hlinkshowjump", Some("endshow")) => Action::EndShow,
            ("hlinksldjump", _) => {
                let part = link.relationship("id").and_then(|id| self.target(id));
                let slide = part.and_then(|part| self.library.slides.get(&part.to_lowercase()));
                slide.map_or(Action::Stay, |&slide| Action::Slide(slide))
            }
            ("customshow", _) => {
                value("id=").and_then(|id| id.parse().ok()).map_or(Action::Stay, |id| {
                    Action::CustomShow { id, returns: value("return=") == Some("true") }
                })
            }
            ("macro" | "program" | "ole" | "hlinkpres" | "hlinkfile", _) => Action::Foreign,
            _ => Action::Stay,
        }
    }

    fn image(&self, part: &str) -> Arc<Image> {
        let mut images = self.library.images.lock().unwrap_or_else(PoisonError::into_inner);
        let read =
            || Image::read(part, self.library.package.bytes(part).unwrap_or(part.as_bytes()));
        images.entry(part.to_owned()).or_insert_with(|| Arc::new(read())).clone()
    }
}
