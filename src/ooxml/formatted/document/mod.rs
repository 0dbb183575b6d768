//! A document's sections with their text, headers and footers.

mod drawings;
mod fields;
mod paragraphs;
mod styles;
mod tables;

use std::collections::BTreeMap;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::drawing::{Canvas, Shelf, ThemeFonts, has_effects};
use super::plain_text;
use super::{Content, Item, Part, Properties, Property, Source, Story, Value, Xml, deeper, stated};
use crate::base::colour::Rgb;
use crate::base::error::Result;
use crate::ooxml::Package;
use crate::ooxml::deck::read::Palette;
use crate::ooxml::theme::Theme;
use crate::ooxml::xml::{self, Element};
use styles::{Basis, Styles, is_on, twips, value};

/// Reads one part that holds text: the body, a header or a footer.
struct Reader<'a> {
    content: &'a mut Content,
    styles: &'a Styles<'a>,
    canvas: Canvas<'a>,
    /// Each footnote's and endnote's text, by its element's name and its id.
    notes: &'a FxHashMap<(String, String), String>,
    story: Story,
    /// The pages that a header or a footer is limited to.
    pages: Option<&'a str>,
    page: Page,
    flow: Flow,
    /// The paragraph that each bookmark starts in, by its lower-case name.
    bookmarks: FxHashMap<String, usize>,
    /// The looks that were worked out, by all that they depend on.
    looks: FxHashMap<String, Arc<Properties>>,
}

/// What one paragraph leaves to the next.
#[derive(Default)]
struct Flow {
    fields: Vec<fields::Field>,
    last_paragraph: Option<usize>,
    pending_break: Option<&'static str>,
    pending_bookmarks: Vec<String>,
    drop_cap: Option<String>,
}

/// Where the text stands across the page, in points.
#[derive(Clone, Copy, Default)]
struct Page {
    left: f64,
    width: f64,
    columns: f64,
}

/// What holds the blocks that are being read.
#[derive(Clone, Copy)]
struct Holder<'a> {
    parent: usize,
    /// The layers of the table's style, in a cell.
    table: &'a [Xml<'a>],
    depth: usize,
}

pub fn read(package: &Package, main: &str, content: &mut Content) -> Result<()> {
    let kinds = ["styles", "numbering", "settings", "footnotes", "endnotes"];
    let mut texts = Vec::new();
    for kind in kinds {
        let part = package.related(main, kind)?;
        let text = part.as_deref().map_or(Ok("<none/>".into()), |part| package.text(part))?;
        texts.push((part.unwrap_or_default(), text));
    }
    let parts = texts.iter().map(|(part, text)| xml::parse(part, text));
    let parts = parts.collect::<Result<Vec<_>>>()?;
    let [styles, numbering, settings, footnotes, endnotes] =
        std::array::from_fn(|index| parts[index].root_element());
    let notes = footnotes.elements().chain(endnotes.elements()).filter_map(|note| {
        Some(((note.name().to_owned(), note.attr("id")?.to_owned()), plain_text(note)))
    });
    let (notes, shelf) = (notes.collect(), Shelf::new(package));
    let palette = Palette::new(Theme::of(package, main)?);
    let styles = Styles::new([styles, numbering], ThemeFonts::of(package, main)?, &palette);
    let basis = Basis { styles: &styles.lineage(None, "paragraph"), table: &[] };
    content.is_from_writer = package.saved_by().is_some_and(|it| it.contains("LibreOffice"));
    content.plain = styles.paragraph(None, basis);
    content.plain.extend(styles.letters(None, basis, true));

    let text = package.text(main)?;
    let document = xml::parse(main, &text)?;
    let root = document.root_element();
    let canvas = Canvas { shelf: &shelf, links: &shelf.links(main)?, palette: &palette };
    let mut reader = Reader::new(content, &styles, canvas, &notes);
    let sections = reader.read_body(root.child("body").unwrap_or(root))?;
    reader.resolve_bookmarks();
    let has_even = is_on(settings.child("evenAndOddHeaders"));
    reader.read_margins(&sections, has_even)?;

    let protection = settings.child("documentProtection");
    let protection = protection.filter(|it| it.flag("enforcement") == Some(true));
    let paper = root.child("background").and_then(|it| styles.colour(it, "color", "themeColor"));
    content.items[0].properties = stated([
        (Property::Sections, Some(Value::Number(sections.len() as f64))),
        (Property::OwnEvenPages, Value::flag(has_even)),
        (Property::Hyphenation, Value::flag(is_on(settings.child("autoHyphenation")))),
        (Property::Protection, protection.map(|_| Value::On)),
        (Property::Background, Some(Value::Colour(paper.unwrap_or(Rgb::WHITE)))),
    ]);
    let unread =
        [("comments", root.find("commentReference").is_some()), ("effects", has_effects(root))];
    for (kind, _) in unread.into_iter().filter(|(_, is_there)| *is_there) {
        content
            .add(Item::new(Part::Object, Story::Body, 0).with(Property::Kind, Value::word(kind)))?;
    }
    Ok(())
}

impl<'a> Reader<'a> {
    fn new(
        content: &'a mut Content,
        styles: &'a Styles<'a>,
        canvas: Canvas<'a>,
        notes: &'a FxHashMap<(String, String), String>,
    ) -> Self {
        let (pages, page, flow, bookmarks, looks) = Default::default();
        let story = Story::Body;
        Self { content, styles, canvas, notes, story, pages, page, flow, bookmarks, looks }
    }

    /// A section's settings stand at its end. Returns those of each.
    fn read_body<'x>(&mut self, body: Xml<'x>) -> Result<Vec<(Option<Xml<'x>>, Page)>> {
        let mut blocks = Vec::new();
        unwrapped(body, 0, &mut blocks)?;
        let settings_in = |block: &Xml<'x>| block.child("pPr")?.child("sectPr");
        let mut sections = Vec::new();
        for blocks in blocks.split_inclusive(|block| settings_in(block).is_some()) {
            let settings = blocks.last().and_then(settings_in).or(body.child("sectPr"));
            let section = self.section(settings);
            let parent = self.content.add(section)?;
            match settings.and_then(|settings| value(settings, "type")) {
                _ if sections.is_empty() => {}
                Some("continuous" | "nextColumn") => {}
                _ => self.flow.pending_break = Some("page"),
            }
            sections.push((settings, self.page));
            for &block in blocks {
                self.read_block(block, Holder { parent, table: &[], depth: 0 })?;
            }
        }
        Ok(sections)
    }

    fn section(&mut self, settings: Option<Xml<'_>>) -> Item {
        let child = |name| settings.and_then(|settings| settings.child(name));
        let length =
            |node, name, usual| child(node).and_then(|it| twips(it, name)).unwrap_or(usual);
        let (width, height) = (length("pgSz", "w", 612.0), length("pgSz", "h", 792.0));
        let margins = ["left", "right", "top", "bottom"].map(|it| length("pgMar", it, 72.0).abs());
        let columns = child("cols").and_then(|it| it.number::<u8>("num")).unwrap_or(1).max(1);
        let text_width = width - margins[0] - margins[1];
        self.page = Page { left: margins[0], width: text_width, columns: columns.into() };
        let numbers = |name| child("pgNumType").and_then(|numbers| numbers.attr(name));
        let start = numbers("start").and_then(|it| it.parse::<u16>().ok()).filter(|it| *it != 1);
        let has_line = child("cols").and_then(|it| it.flag("sep")) == Some(true) && columns > 1;
        let frame: Vec<_> = child("pgBorders").into_iter().collect();
        let mut lines = ["top", "bottom", "left", "right"].into_iter();
        let border = lines.find_map(|side| self.styles.line(&frame, [side; 2]).flatten());
        let properties = stated([
            (Property::Paper, Some(Value::Numbers(vec![width.min(height), width.max(height)]))),
            (
                Property::Orientation,
                Some(Value::word(if width > height { "wide" } else { "tall" })),
            ),
            (Property::Margins, Some(Value::Numbers(margins.into()))),
            (Property::Columns, Some(Value::Number(columns.into()))),
            (Property::ColumnLine, Value::flag(has_line)),
            (Property::PageBorder, border.map(|(_, colour)| Value::Colour(colour))),
            (Property::PageAlign, vertical_alignment(child("vAlign"))),
            (Property::FirstNumber, start.map(|start| Value::Number(start.into()))),
            (Property::NumberFormat, numbers("fmt").filter(|it| *it != "decimal").map(Value::word)),
            (Property::OwnFirstPage, Value::flag(is_on(child("titlePg")))),
            (Property::HeaderDistance, Some(Value::Length(length("pgMar", "header", 36.0)))),
            (Property::FooterDistance, Some(Value::Length(length("pgMar", "footer", 36.0)))),
        ]);
        Item { properties, ..Item::new(Part::Section, Story::Body, 0) }
    }

    /// The headers and footers that some page shows. One that sections repeat is read once.
    fn read_margins(&mut self, sections: &[(Option<Xml<'_>>, Page)], has_even: bool) -> Result<()> {
        let (Canvas { shelf, palette, .. }, mut seen) = (self.canvas, FxHashSet::default());
        let mut current = BTreeMap::new();
        let mut parts_read = FxHashSet::default();
        for &(settings, page) in sections {
            for reference in settings.into_iter().flat_map(Element::elements) {
                let story = match reference.name() {
                    "headerReference" => Story::Header,
                    "footerReference" => Story::Footer,
                    _ => continue,
                };
                let pages = reference.attr("type").filter(|it| matches!(*it, "first" | "even"));
                let part = self.canvas.target(reference, "id").map(|link| link.target.clone());
                current.insert((story, pages), part);
            }
            let has_first = is_on(settings.and_then(|it| it.child("titlePg")));
            for (&(story, pages), part) in &current {
                let is_shown =
                    pages.is_none_or(|it| if it == "first" { has_first } else { has_even });
                let Some(part) = part.as_ref().filter(|it| is_shown && shelf.package.has(it))
                else {
                    continue;
                };
                if !parts_read.insert((story, pages, part.clone())) {
                    continue;
                }
                let canvas = Canvas { shelf, links: &shelf.links(part)?, palette };
                let start = self.content.items.len();
                let reader = Reader::new(self.content, self.styles, canvas, self.notes);
                let mut reader = Reader { story, pages, page, ..reader };
                let holder = Holder { parent: 0, table: &[], depth: 0 };
                shelf.package.read(part, |root| reader.read_blocks(root, holder))??;
                let gist = self.content.items[start..].iter().map(|item| {
                    let typed = item.runs.iter().filter(|run| run.source != Source::Field);
                    (item.part, typed.map(|run| run.text.as_str()).collect::<String>())
                });
                if !seen.insert((story, pages, gist.collect::<Vec<_>>())) {
                    self.content.items.truncate(start);
                }
            }
        }
        Ok(())
    }

    fn read_blocks(&mut self, node: Xml<'_>, holder: Holder<'_>) -> Result<()> {
        let (mut blocks, depth) = (Vec::new(), deeper(holder.depth)?);
        unwrapped(node, depth, &mut blocks)?;
        blocks.into_iter().try_for_each(|block| self.read_block(block, Holder { depth, ..holder }))
    }

    fn read_block(&mut self, block: Xml<'_>, holder: Holder<'_>) -> Result<()> {
        match block.name() {
            "p" => self.read_paragraph(block, holder)?,
            "tbl" => self.read_table(block, holder)?,
            "bookmarkStart" => self.note_bookmark(block),
            _ => {}
        }
        Ok(())
    }

    fn item(&self, part: Part, parent: usize) -> Item {
        Item::new(part, self.story, parent)
    }
}

/// A node's children, with content controls and the like replaced by what they hold.
fn unwrapped<'x>(node: Xml<'x>, depth: usize, found: &mut Vec<Xml<'x>>) -> Result<()> {
    for child in node.elements() {
        match child.name() {
            "sdt" | "sdtContent" | "customXml" | "ins" | "moveTo" => {
                unwrapped(child, deeper(depth)?, found)?;
            }
            "sectPr" => {}
            _ => found.push(child),
        }
    }
    Ok(())
}

fn vertical_alignment(setting: Option<Xml<'_>>) -> Option<Value> {
    match setting?.attr("val")? {
        "center" => Some(Value::word("centre")),
        "bottom" => Some(Value::word("bottom")),
        _ => None,
    }
}
