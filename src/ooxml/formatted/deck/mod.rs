//! A deck's slides, each laid over its layout and its master.

mod effects;
mod shapes;
mod tables;
mod text;

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::drawing::{Canvas, Links, Shelf, ThemeFonts, has_effects};
use super::{Content, EMU_PER_POINT, Item, MAX_ITEMS_ON_SLIDE, MAX_SLIDES, Part, Property};
use super::{Story, Value, Xml, amount, plain_text, stated};
use crate::base::colour::Rgb;
use crate::base::error::Result;
use crate::ooxml::Package;
use crate::ooxml::deck::read::{Outline, Palette, own_child, placeholder};
use crate::ooxml::theme::Theme;
use crate::ooxml::xml::{self, Element};

/// A slide, a layout or a master.
#[derive(Clone, Copy)]
struct Sheet<'a> {
    root: Xml<'a>,
    links: &'a Links,
}

/// Reads one slide.
struct Reader<'a> {
    content: &'a mut Content,
    /// With the relationships of the sheet whose shapes are being read.
    canvas: Canvas<'a>,
    /// The layout, and then the master.
    templates: &'a [Sheet<'a>],
    fonts: &'a ThemeFonts,
    /// The presentation's main part, and its table styles.
    presentation: Xml<'a>,
    table_styles: Option<Xml<'a>>,
    size: (f64, f64),
    slide: usize,
    /// The items by the ids that animations use, each with its paragraphs.
    ids: FxHashMap<u32, (usize, Vec<Option<usize>>)>,
}

pub fn read(package: &Package, main: &str, content: &mut Content) -> Result<()> {
    let shelf = Shelf::new(package);
    let targets = shelf.links(main)?.into_iter().map(|(id, link)| (id, link.target)).collect();
    let main_text = package.text(main)?;
    let presentation = xml::parse(main, &main_text)?;
    let presentation = presentation.root_element();
    let Outline { parts: slides, size, .. } = Outline::read(presentation, &targets);
    if slides.len() > MAX_SLIDES {
        return Err(msg!("deck-too-many-slides", limit = MAX_SLIDES).into());
    }

    // Layouts, masters and table styles are parsed once, however many slides use them.
    let (mut lineages, table_styles) = (Vec::new(), package.related(main, "tableStyles")?);
    for slide in &slides {
        let layout = package.related(slide, "slideLayout")?;
        let master = layout.as_ref().map(|it| package.related(it, "slideMaster")).transpose()?;
        lineages.push(layout.into_iter().chain(master.flatten()).collect::<Vec<_>>());
    }
    let mut texts = BTreeMap::new();
    for part in lineages.iter().flatten().chain(&table_styles) {
        if !texts.contains_key(part) {
            let theme = (Theme::of(package, part)?, ThemeFonts::of(package, part)?);
            texts.insert(part, (package.text(part)?, shelf.links(part)?, theme));
        }
    }
    let parsed = texts.iter().map(|(&part, (text, ..))| Ok((part, xml::parse(part, text)?)));
    let parsed = parsed.collect::<Result<FxHashMap<_, _>>>()?;
    let sheet = |part: &String| Sheet { root: parsed[part].root_element(), links: &texts[part].1 };
    let no_theme = (Theme::of(package, main)?, ThemeFonts::of(package, main)?);

    for (part, lineage) in slides.iter().zip(&lineages) {
        let templates: Vec<_> = lineage.iter().map(sheet).collect();
        let (theme, fonts) = lineage.last().map_or(&no_theme, |master| &texts[master].2);
        let (text, links) = (package.text(part)?, shelf.links(part)?);
        let document = xml::parse(part, &text)?;
        let own = Sheet { root: document.root_element(), links: &links };
        let sheets = templates.iter().rev().chain([&own]);
        let palette =
            sheets.fold(Palette::new(theme.clone()), |it, sheet| it.mapped_by(sheet.root));
        let mut reader = Reader {
            slide: content.add(Item::new(Part::Slide, Story::Body, 0))?,
            content,
            canvas: Canvas { shelf: &shelf, links: &links, palette: &palette },
            templates: &templates,
            fonts,
            presentation,
            table_styles: table_styles.as_ref().map(|part| sheet(part).root),
            size,
            ids: FxHashMap::default(),
        };
        reader.read_slide(own)?;
    }

    let show = package.related(main, "presProps")?.map(|part| {
        package.read(&part, |root| root.child("showPr").and_then(|show| show.flag("loop")))
    });
    let theme = lineages.first().and_then(|it| it.last()).map_or(&no_theme, |it| &texts[it].2);
    let sides = vec![size.0 / EMU_PER_POINT, size.1 / EMU_PER_POINT];
    content.items[0].properties = stated([
        (Property::SlideSize, Some(Value::Numbers(sides))),
        (Property::Slides, Some(Value::Number(slides.len() as f64))),
        (Property::Loops, Value::flag(show.transpose()?.flatten() == Some(true))),
        (Property::Theme, Value::text(&theme.1.name)),
    ]);
    content.plain = stated([
        (Property::Font, Value::text(&theme.1.body)),
        (Property::Size, Some(Value::Points(18.0))),
        (Property::Colour, Some(Value::Colour(Rgb::BLACK))),
        (Property::Align, Some(Value::word("left"))),
    ]);
    Ok(())
}

impl<'a> Reader<'a> {
    fn read_slide(&mut self, own: Sheet<'a>) -> Result<()> {
        let sheets: Vec<_> = std::iter::once(own).chain(self.templates.iter().copied()).collect();
        let hiding = sheets.iter().position(|it| it.root.flag("showMasterSp") == Some(false));
        for sheet in sheets[1..hiding.map_or(sheets.len(), |last| last + 1)].iter().rev() {
            self.read_tree(*sheet, true)?;
        }
        self.read_tree(own, false)?;
        self.read_effects(own.root)?;
        if has_effects(own.root) {
            self.add(
                self.item(Part::Object, self.slide).with(Property::Kind, Value::word("effects")),
            )?;
        }

        let (background, is_gradient) = (sheets.iter().find_map(|sheet| self.background(*sheet)))
            .unwrap_or((Value::Colour(Rgb::WHITE), false));
        let transition = own_child(own.root, "transition");
        let effect = transition.and_then(|it| it.elements().find(|it| it.name() != "sndAc"));
        let effect = effect.map(|it| it.attr("prst").unwrap_or(it.name()));
        let seconds = transition.and_then(|it| amount(it, "advTm")).map(|time| time / 1000.0);
        let ignores_click = transition.and_then(|it| it.flag("advClick")) == Some(false);
        let properties = stated([
            (Property::Layout, self.templates.first().map(|it| layout(it.root, own.root))),
            (Property::Background, Some(background)),
            (Property::Gradient, Value::flag(is_gradient)),
            (Property::Transition, effect.filter(|it| *it != "extLst").map(Value::word)),
            (Property::AdvancesAfter, seconds.map(Value::Number)),
            (Property::IgnoresClick, Value::flag(ignores_click)),
            (Property::Hidden, Value::flag(own.root.flag("show") == Some(false))),
            (Property::Notes, self.notes(own)?),
        ]);
        self.content.items[self.slide].properties.extend(properties);
        Ok(())
    }

    /// With whether it is a gradient.
    fn background(&self, sheet: Sheet<'_>) -> Option<(Value, bool)> {
        let background = sheet.root.child("cSld")?.child("bg")?;
        if let Some(reference) = background.child("bgRef") {
            return Some((Value::Colour(self.canvas.palette.colour_in(reference)?.colour), false));
        }
        let properties = background.child("bgPr")?;
        let fill = Canvas { links: sheet.links, ..self.canvas }.fill(properties)?;
        Some((fill.unwrap_or(Value::Colour(Rgb::WHITE)), properties.child("gradFill").is_some()))
    }

    fn notes(&self, slide: Sheet<'_>) -> Result<Option<Value>> {
        let package = self.canvas.shelf.package;
        let mut links = slide.links.values();
        let link = links.find(|link| link.kind == "notesSlide" && package.has(&link.target));
        let Some(link) = link else { return Ok(None) };
        package.read(&link.target, |root| {
            let bodies = root.find_all("sp").filter(|shape| role(*shape) == Some("body"));
            Value::text(&bodies.map(|body| plain_text(body)).collect::<Vec<_>>().join(" "))
        })
    }

    fn item(&self, part: Part, parent: usize) -> Item {
        Item::new(part, Story::Slide(self.slide), parent)
    }

    fn add(&mut self, item: Item) -> Result<usize> {
        if self.content.items.len() - self.slide > MAX_ITEMS_ON_SLIDE {
            return Err(msg!("formatted-slide-too-large", limit = MAX_ITEMS_ON_SLIDE).into());
        }
        self.content.add(item)
    }
}

/// What a placeholder is for. Whatever takes content is a `body`.
fn role<'a>(shape: Xml<'a>) -> Option<&'a str> {
    Some(match placeholder(shape)?.attr("type") {
        Some("title" | "ctrTitle") => "title",
        Some(other @ ("subTitle" | "dt" | "ftr" | "hdr" | "sldNum" | "sldImg")) => other,
        _ => "body",
    })
}

/// Known by its name, or by its placeholders, since each language of Office has its own names.
/// LibreOffice saves slides on the blank layout, and then only their own placeholders tell.
fn layout<'a>(root: Xml<'a>, slide: Xml<'a>) -> Value {
    let has_title = |sheet: Xml<'_>| sheet.find_all("sp").any(|shape| role(shape) == Some("title"));
    let root = if !has_title(root) && has_title(slide) { slide } else { root };
    let count = |wanted| root.find_all("sp").filter(|shape| role(*shape) == Some(wanted)).count();
    let key = match (root.attr("type"), count("title"), count("subTitle"), count("body")) {
        (Some(kind @ ("secHead" | "objTx" | "picTx")), ..) => kind.to_owned(),
        (_, 1, 1, 0) => "title".to_owned(),
        (_, 1, 0, 1) => "obj".to_owned(),
        (_, 1, 0, 2) => "twoObj".to_owned(),
        (_, 1, 0, 4) => "twoTxTwoObj".to_owned(),
        (_, 1, 0, 0) => "titleOnly".to_owned(),
        (_, 0, 0, 0) => "blank".to_owned(),
        (_, titles, subtitles, bodies) => format!("{titles} {subtitles} {bodies}"),
    };
    let name = root.child("cSld").and_then(|sheet| sheet.attr("name")).unwrap_or_default();
    Value::Named { key, name: name.to_owned() }
}
