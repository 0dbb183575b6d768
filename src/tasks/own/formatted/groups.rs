//! The groups by which a marking sheet goes: all second-level headings, the body text, a table.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::wording::Wording;
use crate::base::gathering::Gather;
use crate::base::i18n::Message;
use crate::base::sorting::Sortable;
use crate::ooxml::formatted::{Content, Item, Part, Property, Story, Value};

pub struct Group {
    pub part: Part,
    pub items: Vec<usize>,
    pub name: Message,
    /// Whether its name tells a pupil which items it has.
    pub is_self_evident: bool,
}

/// What the items of a group have in common.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Bond {
    /// By the name of its message.
    Role(&'static str),
    Heading(u8),
    /// Paragraphs of one look.
    Look(String),
    /// Of a table, or of its first row.
    Cells {
        table: usize,
        is_header: bool,
    },
    Slide(&'static str, usize),
    Kind(String),
    Picture(String),
    Alone(usize),
}

pub fn all(content: &Content, wording: &Wording) -> Vec<Group> {
    let bonds = (0..content.items.len()).map(|index| (content[index].part, bond(content, index)));
    let bonded = clusters(0..content.items.len(), bonds);
    let letters = |items: &[usize]| items.iter().map(|&it| content[it].text.len()).sum::<usize>();
    let looks = bonded.iter().filter(|((_, bond), _)| matches!(bond, Bond::Look(_)));
    let body = looks.max_by_key(|(_, items)| letters(items)).map(|(_, items)| items[0]);
    let is_deck = content[0].has(Property::Slides);

    let groups = bonded.into_iter().map(|((part, bond), items)| {
        let is_self_evident = !matches!(bond, Bond::Slide(..) | Bond::Kind(_) | Bond::Picture(_));
        let name = match bond {
            Bond::Look(_) if Some(items[0]) == body && !is_deck => msg!("group-body"),
            Bond::Look(_) => {
                let name = wording.some_of(&items);
                return Group { part, items, name, is_self_evident: false };
            }
            Bond::Role(role) => Message::new(format!("group-{role}")),
            Bond::Heading(level) => msg!("group-headings", level = level),
            Bond::Cells { table, is_header } => {
                let has_rows = content.inside(table).any(|it| address(&content[it]).0 > 0);
                let row = if is_header && has_rows {
                    "first"
                } else if part == Part::Cell || !has_rows {
                    "all"
                } else {
                    "rest"
                };
                msg!("group-cells", table = wording.place(content, table), row = row)
            }
            Bond::Slide(what, slide) => {
                msg!("group-slide", what = what, slide = content[slide].number)
            }
            Bond::Kind(_) | Bond::Picture(_) => wording.thing(content, items[0]),
            Bond::Alone(index) => wording.place(content, index),
        };
        Group { part, items, name, is_self_evident }
    });
    let mut groups: Vec<_> = groups.collect();
    // The page and the slides come first, then the text, and then what is put into it.
    groups.order_by_key(|group| match group.part {
        Part::Cell => Part::Table,
        part => part,
    });
    groups
}

/// Gathers the items of equal keys, in the order in which the keys first come.
pub fn clusters<T, K: Clone + Eq + std::hash::Hash>(
    items: impl IntoIterator<Item = T>,
    keys: impl IntoIterator<Item = K>,
) -> Vec<(K, Vec<T>)> {
    let (mut places, mut clusters) = (FxHashMap::default(), Vec::<(K, Vec<T>)>::new());
    for (item, key) in items.into_iter().zip(keys) {
        let place = *places.entry(key.clone()).or_insert(clusters.len());
        if place == clusters.len() {
            clusters.push((key, Vec::new()));
        }
        clusters[place].1.push(item);
    }
    clusters
}

fn bond(content: &Content, index: usize) -> Bond {
    let item = &content[index];
    match (item.part, item.story, item.get(Property::Picture)) {
        (Part::Paragraph, ..) => paragraph_bond(content, item),
        (Part::Section, ..) => Bond::Role("pages"),
        (Part::Slide, ..) => Bond::Role("slides"),
        (Part::Cell, ..) => Bond::Cells { table: item.parent, is_header: false },
        (Part::Picture, _, Some(Value::Picture(picture))) => Bond::Picture(picture.digest.clone()),
        (Part::Shape, Story::Slide(slide), _) if item.has(Property::Form) => {
            Bond::Slide("shapes", slide)
        }
        (Part::Shape, Story::Slide(slide), _) => Bond::Slide("texts", slide),
        (Part::Effect, Story::Slide(slide), _) => Bond::Slide("effects", slide),
        (Part::Shape, ..) => Bond::Kind(String::new()),
        (Part::Field | Part::Object, ..) => Bond::Kind(item.word(Property::Kind).to_owned()),
        (Part::Link | Part::Bookmark | Part::Note, ..) => Bond::Kind(String::new()),
        _ => Bond::Alone(index),
    }
}

fn paragraph_bond(content: &Content, item: &Item) -> Bond {
    let holder = &content[item.parent];
    match (item.story, item.word(Property::Role), item.get(Property::Heading)) {
        (Story::Header, ..) => Bond::Role("header"),
        (Story::Footer, ..) => Bond::Role("footer"),
        _ if holder.part == Part::Cell => {
            Bond::Cells { table: holder.parent, is_header: address(holder).0 == 0 }
        }
        (Story::Slide(_), "title", _) => Bond::Role("slide-titles"),
        (_, "title", _) => Bond::Role("title"),
        (_, "subtitle", _) => Bond::Role("subtitle"),
        (_, "caption", _) => Bond::Role("captions"),
        (_, _, Some(Value::Number(level))) => Bond::Heading(*level as u8),
        _ => {
            use Property::*;
            let telling = [Size, Bold, Italic, Caps, Align, List, Borders, Fill];
            let look: BTreeMap<_, _> = telling.into_iter().map(|it| (it, item.get(it))).gather();
            Bond::Look(format!(
                "{look:?}{}",
                holder.part == Part::Shape && item.story == Story::Body
            ))
        }
    }
}

/// A cell's row and column.
pub fn address(cell: &Item) -> (usize, usize) {
    match cell.get(Property::Address) {
        Some(Value::Numbers(place)) => (place[0] as usize, place[1] as usize),
        _ => (0, 0),
    }
}
