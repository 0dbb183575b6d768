//! What a document or a deck shows, once styles, themes, layouts and masters are resolved.
//!
//! Both become one list of [`Item`]s with [`Properties`], so that two files can be compared however
//! each was built. A switch that is off, and whatever is absent, has no entry.

mod deck;
mod document;
mod drawing;
mod grid;
mod property;

use std::sync::Arc;

pub use drawing::Picture;
pub use property::{Properties, Property, Value};

use super::xml::{Element, Node};
use super::{Kind, Package};
use crate::base::error::Result;

pub const MAX_ITEMS: usize = 100_000;
pub const MAX_SLIDES: usize = 500;
pub const MAX_ITEMS_ON_SLIDE: usize = 2_000;
/// Of tables, groups, text boxes and the like inside one another.
pub const MAX_DEPTH: usize = 40;

const EMU_PER_POINT: f64 = 12_700.0;

/// A node of any of the parts that are open at the moment.
type Xml<'a> = Node<'a, 'a>;

#[derive(Debug, Clone, Default)]
pub struct Content {
    /// In reading order. The first is the file itself, and a parent comes before its children.
    pub items: Vec<Item>,
    /// How a paragraph that nobody has formatted looks.
    pub plain: Properties,
    /// Whether LibreOffice saved it.
    pub is_from_writer: bool,
}

#[derive(Debug, Clone)]
pub struct Item {
    pub part: Part,
    pub story: Story,
    pub parent: usize,
    /// Among the items of its part, from 1.
    pub number: usize,
    /// A paragraph's, a link's or a note's words.
    pub text: String,
    /// A paragraph's text again, in pieces of one look.
    pub runs: Vec<Run>,
    pub properties: Properties,
}

#[derive(Debug, Clone)]
pub struct Run {
    pub text: String,
    pub properties: Arc<Properties>,
    pub source: Source,
}

/// Where a run's text comes from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Typed,
    /// Office colours and underlines a link by itself.
    Link,
    /// A field's result, which may differ from day to day.
    Field,
    /// A sign that exists only in its own font.
    Symbol,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Part {
    File,
    Section,
    Slide,
    Paragraph,
    Table,
    Cell,
    Picture,
    Shape,
    Chart,
    Contents,
    Field,
    Link,
    Bookmark,
    Note,
    Effect,
    /// What is seen but not read, such as SmartArt or an equation.
    Object,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Story {
    Body,
    Header,
    Footer,
    /// By the slide's place among the items.
    Slide(usize),
}

impl Part {
    #[rustfmt::skip]
    pub const ALL: [Part; 16] = {
        use Part::*;
        [File, Section, Slide, Paragraph, Table, Cell, Picture, Shape, Chart, Contents, Field, Link, Bookmark, Note, Effect, Object]
    };

    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

impl Content {
    pub fn read(package: &Package, kind: Kind) -> Result<Self> {
        let main = package.main_part_of(kind)?;
        let mut content = Self::default();
        content.add(Item::new(Part::File, Story::Body, 0))?;
        match kind {
            Kind::Deck => deck::read(package, &main, &mut content)?,
            _ => document::read(package, &main, &mut content)?,
        }
        let mut counts = [0; Part::ALL.len()];
        for item in &mut content.items {
            counts[item.part as usize] += 1;
            item.number = counts[item.part as usize];
        }
        Ok(content)
    }

    /// The places of the items of one part.
    pub fn all(&self, part: Part) -> impl Iterator<Item = usize> {
        (0..self.items.len()).filter(move |&index| self.items[index].part == part)
    }

    /// What holds an item, from the nearest outwards.
    pub fn holders(&self, index: usize) -> impl Iterator<Item = usize> {
        let parent = |&index: &usize| (index != 0).then(|| self.items[index].parent);
        std::iter::successors(parent(&index), parent)
    }

    /// What an item holds, at any depth.
    pub fn inside(&self, holder: usize) -> impl Iterator<Item = usize> {
        (holder + 1..self.items.len()).take_while(move |&index| self.items[index].parent >= holder)
    }

    fn add(&mut self, item: Item) -> Result<usize> {
        if self.items.len() >= MAX_ITEMS {
            return Err(msg!("formatted-too-large", limit = MAX_ITEMS).into());
        }
        self.items.push(item);
        Ok(self.items.len() - 1)
    }
}

impl std::ops::Index<usize> for Content {
    type Output = Item;

    fn index(&self, index: usize) -> &Item {
        &self.items[index]
    }
}

impl Item {
    fn new(part: Part, story: Story, parent: usize) -> Self {
        let (text, runs, properties) = Default::default();
        Self { part, story, parent, number: 0, text, runs, properties }
    }

    pub fn get(&self, property: Property) -> Option<&Value> {
        self.properties.get(&property)
    }

    pub fn has(&self, property: Property) -> bool {
        self.properties.contains_key(&property)
    }

    /// The value of a property that is one of a few words, or else nothing.
    pub fn word(&self, property: Property) -> &str {
        match self.get(property) {
            Some(Value::Word(word)) => word,
            _ => "",
        }
    }

    pub fn set(&mut self, property: Property, value: impl Into<Option<Value>>) {
        match value.into() {
            Some(value) => self.properties.insert(property, value),
            None => self.properties.remove(&property),
        };
    }

    fn with(mut self, property: Property, value: impl Into<Option<Value>>) -> Self {
        self.set(property, value);
        self
    }

    fn write(&mut self, text: &str, properties: &Arc<Properties>, source: Source) {
        self.text += text;
        match self.runs.last_mut() {
            Some(last) if last.source == source && last.properties == *properties => {
                last.text += text;
            }
            _ => self.runs.push(Run { text: text.into(), properties: properties.clone(), source }),
        }
    }

    fn is_blank(&self) -> bool {
        self.text.trim_end().is_empty()
    }
}

fn deeper(depth: usize) -> Result<usize> {
    match depth < MAX_DEPTH {
        true => Ok(depth + 1),
        false => Err(msg!("formatted-too-deep", limit = MAX_DEPTH).into()),
    }
}

/// The child of this name in the first of the nodes that has one.
fn first<'a>(nodes: &[Xml<'a>], name: &str) -> Option<Xml<'a>> {
    nodes.iter().find_map(|node| node.child(name))
}

/// A number that no file can make infinite.
fn amount(node: Xml<'_>, name: &str) -> Option<f64> {
    node.number(name).filter(|value: &f64| value.abs() < 1e12)
}

/// The properties that are there.
fn stated(all: impl IntoIterator<Item = (Property, Option<Value>)>) -> Properties {
    let mut stated = Properties::new();
    stated.extend(all.into_iter().filter_map(|(property, value)| Some((property, value?))));
    stated
}

/// Of a file, only its name: its folder is another on each computer.
fn link_address(target: &str) -> Option<Value> {
    let target = percent_encoding::percent_decode_str(target).decode_utf8_lossy();
    let is_on_web =
        ["http", "mailto", "ftp", "www."].iter().any(|it| target.to_lowercase().starts_with(it));
    Value::text(if is_on_web { &target } else { target.rsplit(['/', '\\']).next()? })
}

/// Word and PowerPoint each have their own names for a dozen kinds of line.
fn underline(kind: &str) -> Value {
    let kinds = [("dbl", "double"), ("double", "double"), ("wav", "wavy"), ("d", "dotted")];
    let known = kinds.into_iter().find(|(start, _)| kind.starts_with(start));
    Value::word(known.map_or("single", |(_, word)| word))
}

/// A node's words, with nothing of their look.
fn plain_text(node: Xml<'_>) -> String {
    let pieces = node.descendants().filter_map(|node| match node.name() {
        "t" => node.text(),
        "p" | "tab" | "br" => Some(" "),
        _ => None,
    });
    pieces.collect::<String>().trim().to_owned()
}
