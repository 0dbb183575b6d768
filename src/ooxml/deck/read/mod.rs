//! Reads a deck into what a slide show needs: shapes in their places, links and animations.

mod effects;
mod frames;
mod geometry;
mod image;
mod paint;
mod patterns;
mod repeats;
mod shapes;
mod source;
mod template;
mod text;
mod timing;

use std::sync::Arc;

use rustc_hash::FxHashMap;

pub use effects::{Change, Cue, Cycle, Millis, Target};
pub use frames::Chart;
pub use geometry::{Affine, Point, Rect};
pub use paint::Fill;
pub use shapes::{Shape, ShapeKind};
pub use source::{Action, Link};
pub use text::Passage;
pub use timing::{Burst, Timing};

pub(in crate::ooxml) use frames::series as cached_series;
pub(in crate::ooxml) use geometry::{Placement, UNIT, group_matrix};
pub(in crate::ooxml) use image::sample as sample_pixels;
pub(in crate::ooxml) use paint::{Palette, Stated, share};
pub(in crate::ooxml) use shapes::placeholder;
pub(in crate::ooxml) use timing::own_child;

use crate::base::error::{Error, Result};
use crate::base::workers;
use crate::ooxml::relationships::Relationship;
use crate::ooxml::xml::{self, Element, Node};
use crate::ooxml::{Kind, Package};
use effects::Scope;
use geometry::length;
use repeats::{Repeat, Repeats};
use shapes::Tree;
use source::{Library, Source};
use template::{Masters, Template};

const DEFAULT_SLIDE_SIZE: (f64, f64) = (9_144_000.0, 6_858_000.0);
const DEFAULT_KIOSK_RESTART: u32 = 300_000;
const MAX_SLIDES: usize = 5_000;

#[derive(Debug, Clone)]
pub struct Deck {
    pub slides: Vec<Slide>,
    /// A slide's width and height, in EMU.
    pub slide_size: (f64, f64),
    pub settings: Settings,
    /// The slides of each custom show, by its id.
    pub custom_shows: FxHashMap<u32, Vec<usize>>,
}

/// PowerPoint's "Set Up Show".
#[derive(Debug, Clone, Default)]
pub struct Settings {
    /// In kiosk mode, how long the show waits for a click before it starts again.
    pub kiosk: Option<Millis>,
    pub loops: bool,
    pub ignores_timings: bool,
    /// The slides to be shown, in order, hidden ones included.
    pub route: Vec<usize>,
}

#[derive(Debug, Clone)]
pub struct Slide {
    /// From the bottom up: the master's, the layout's, then its own.
    pub shapes: Vec<Arc<Shape>>,
    pub background: Fill,
    pub timing: Timing,
    pub is_hidden: bool,
    pub advances_on_click: bool,
    pub advances_after: Option<Millis>,
    /// Whether its transition has a sound.
    pub has_sound: bool,
    /// Whether it holds ActiveX controls, which we cannot operate.
    pub has_controls: bool,
}

impl Deck {
    pub fn read(package: &Package) -> Result<Self> {
        let main = package.main_part_of(Kind::Deck)?;
        let links = package.relationships(&main)?.into_iter();
        let targets: FxHashMap<_, _> = links.map(|link| (link.id, link.target)).collect();
        let outline = package.read(&main, |root| Outline::read(root, &targets))?;
        if outline.parts.len() > MAX_SLIDES {
            return Err(msg!("deck-too-many-slides", limit = MAX_SLIDES).into());
        }
        let library = Library {
            package,
            slides: outline.parts.iter().map(|part| part.to_lowercase()).zip(0..).collect(),
            slide_size: outline.size,
            table_styles: frames::table_styles(package, &main),
            images: Default::default(),
            patterns: Default::default(),
        };
        if library.slides.len() < outline.parts.len() {
            return Err(xml::damaged(&main, msg!("part-slide-twice")));
        }
        let custom_shows: FxHashMap<u32, Vec<usize>> = (outline.custom_shows.iter())
            .map(|(id, parts)| {
                let places = parts.iter().filter_map(|p| library.slides.get(&p.to_lowercase()));
                (*id, places.copied().collect())
            })
            .collect();
        let count = outline.parts.len();
        let settings = match package.related(&main, "presProps")? {
            Some(part) => package.read(&part, |root| {
                Settings::read(root.child("showPr").unwrap_or(root), count, &custom_shows)
            })?,
            None => Settings { route: (0..count).collect(), ..Settings::default() },
        };
        let slides = read_slides(&library, &outline.parts)?;
        Ok(Self { slides, slide_size: library.slide_size, settings, custom_shows })
    }
}

/// What the presentation's main part lists.
pub(in crate::ooxml) struct Outline {
    pub parts: Vec<String>,
    pub size: (f64, f64),
    custom_shows: Vec<(u32, Vec<String>)>,
}

impl Outline {
    pub fn read(root: Node<'_, '_>, targets: &FxHashMap<String, String>) -> Self {
        let parts = |list: Option<Node<'_, '_>>| -> Vec<String> {
            let entries = list.into_iter().flat_map(Element::elements);
            entries.filter_map(|entry| targets.get(entry.relationship("id")?).cloned()).collect()
        };
        let size = root.child("sldSz").and_then(|size| length(size, "cx").zip(length(size, "cy")));
        let shows = root.child("custShowLst").into_iter().flat_map(Element::elements);
        Self {
            parts: parts(root.child("sldIdLst")),
            size: size.filter(|&(x, y)| x > 0.0 && y > 0.0).unwrap_or(DEFAULT_SLIDE_SIZE),
            custom_shows: (shows)
                .filter_map(|show| Some((show.number("id")?, parts(show.child("sldLst")))))
                .collect(),
        }
    }
}

impl Settings {
    fn read(show: Node<'_, '_>, slides: usize, custom_shows: &FxHashMap<u32, Vec<usize>>) -> Self {
        let kiosk = (show.child("kiosk"))
            .map(|kiosk| Millis::from(kiosk.number("restart").unwrap_or(DEFAULT_KIOSK_RESTART)));
        let custom = show.child("custShow").and_then(|show| custom_shows.get(&show.number("id")?));
        let range = show.child("sldRg").and_then(|range| {
            let (first, last): (usize, usize) = range.number("st").zip(range.number("end"))?;
            Some((first.saturating_sub(1)..last.min(slides)).collect())
        });
        let chosen = custom.cloned().or(range).filter(|route: &Vec<usize>| !route.is_empty());
        Self {
            kiosk,
            loops: kiosk.is_some() || show.flag("loop") == Some(true),
            ignores_timings: show.flag("useTimings") == Some(false),
            route: chosen.unwrap_or_else(|| (0..slides).collect()),
        }
    }
}

fn read_slides(library: &Library<'_>, parts: &[String]) -> Result<Vec<Slide>> {
    let links = parts.iter().map(|part| library.package.relationships(part));
    let links = links.collect::<Result<Vec<_>>>()?;
    let is_layout =
        |it: &&Relationship| it.kind == "slideLayout" && library.package.has(&it.target);
    let layouts = links.iter().map(|links| Some(links.iter().find(is_layout)?.target.clone()));
    let layouts: Vec<_> = layouts.collect();
    let (mut templates, mut masters) = (FxHashMap::default(), Masters::default());
    for layout in &layouts {
        if !templates.contains_key(layout) {
            templates
                .insert(layout, Template::of_layout(library, layout.as_deref(), &mut masters)?);
        }
    }
    let texts = workers::map(parts, |part| library.package.text(part));
    let readable: Vec<_> = texts.iter().map(|text| text.as_deref().unwrap_or_default()).collect();
    let repeats = Repeats::among(&readable);
    let taken_out = repeats.parse();
    let repeated = taken_out.iter().flat_map(|it| it.root_element().elements());
    let repeated: Vec<_> = repeated.map(Repeat::new).collect();
    let read = |(index, links): (usize, Vec<Relationship>)| {
        let thinned = taken_out.as_ref().map(|_| repeats.thinned(index, readable[index]));
        // Whatever is amiss is told of the slide as it was written.
        let parsed = match thinned.as_ref().and_then(|text| xml::parse("", text).ok()) {
            Some(parsed) => parsed,
            None => xml::parse(&parts[index], texts[index].as_ref().map_err(Error::clone)?)?,
        };
        let template = &templates[&layouts[index]];
        Ok(Slide::read(parsed.root_element(), &repeated, links, template, library))
    };
    workers::try_map(links.into_iter().enumerate(), read)
}

impl Slide {
    fn read(
        root: Node<'_, '_>,
        repeated: &[Repeat<'_>],
        links: Vec<Relationship>,
        template: &Template,
        library: &Library<'_>,
    ) -> Self {
        let source = Source::new(library, links, template.palette.mapped_by(root));
        let background = source.background(root).unwrap_or_else(|| template.background.clone());
        let (shapes, ids) = (template.shapes_under(root), FxHashMap::default());
        let mut tree = Tree {
            source: &source,
            template: Some(template),
            repeated,
            background: background.colour,
            shapes,
            ids,
        };
        tree.read(root);
        let timing = timing::own_child(root, "timing")
            .map(|node| Repeat::behind(node, repeated).map_or(node, |repeat| repeat.node));
        let transition = timing::own_child(root, "transition");
        let controls = root.child("cSld").and_then(|slide| slide.child("controls"));
        Self {
            timing: Timing::read(timing, &Scope { ids: &tree.ids, palette: &source.palette }),
            shapes: tree.shapes,
            background,
            is_hidden: root.flag("show") == Some(false),
            advances_on_click: transition.and_then(|node| node.flag("advClick")) != Some(false),
            advances_after: transition
                .and_then(|node| node.number::<u32>("advTm"))
                .map(Millis::from),
            has_sound: transition.is_some_and(|node| node.find("stSnd").is_some()),
            has_controls: controls.is_some_and(|list| list.elements().next().is_some()),
        }
    }
}
