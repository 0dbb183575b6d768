//! A quiz repeats most of its shapes and animations letter for letter on many slides. Those are
//! taken out of the slides, and parsed once.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use memchr::memmem::Finder;
use rustc_hash::FxHashMap;

use super::shapes::{Setting, Shape, is_self_contained};
use crate::ooxml::relationships::OFFICE;
use crate::ooxml::xml::{self, Document, Element, Node};

/// In the order in which a slide has them.
const TAGS: [[&str; 2]; 2] = [["<p:sp>", "</p:sp>"], ["<p:timing>", "</p:timing>"]];
/// The attribute by which an empty element stands for one that was taken out.
const NUMBER: &str = "ludoffice-repeat";

pub struct Repeats {
    /// An XML document whose root holds the repeated elements.
    all: String,
    count: usize,
    /// By slide: where each of them stands, with its opening tag and its number.
    places: Vec<Vec<(Range<usize>, &'static str, usize)>>,
}

impl Repeats {
    pub fn among(slides: &[&str]) -> Self {
        let (finders, comment) = (TAGS.map(|pair| pair.map(Finder::new)), Finder::new("<!"));
        let mut all =
            format!(r#"<all xmlns:p="p" xmlns:p14="p14" xmlns:a="a" xmlns:r="{OFFICE}">"#);
        // An element gets its number when it is met for the second time.
        let (mut met, mut count) = (FxHashMap::<&str, Option<usize>>::default(), 0);
        let mut places = Vec::new();
        for slide in slides {
            let (bytes, mut own) = (slide.as_bytes(), Vec::new());
            // Inside a comment or CDATA, a tag is only text.
            let mut end = if comment.find(bytes).is_some() { bytes.len() } else { 0 };
            for ([tag, _], [opening, closing]) in TAGS.into_iter().zip(&finders) {
                while let Some(start) = opening.find(&bytes[end..]).map(|at| end + at)
                    && let Some(length) = closing.find(&bytes[start..])
                {
                    end = start + length + closing.needle().len();
                    let element = &slide[start..end];
                    let repeat = |number: &mut Option<usize>| {
                        let number = number.get_or_insert_with(|| {
                            all.push_str(element);
                            count += 1;
                            count - 1
                        });
                        own.push((start..end, tag, *number));
                    };
                    met.entry(element).and_modify(repeat).or_default();
                }
            }
            places.push(own);
        }
        Self { all: all + "</all>", count, places }
    }

    /// `None` where they cannot be read apart from their slides.
    pub fn parse(&self) -> Option<Document<'_>> {
        let parsed = xml::parse("", &self.all).ok();
        parsed.filter(|all| all.root_element().elements().count() == self.count)
    }

    /// One of the slides, with stand-ins for its repeated elements.
    pub fn thinned(&self, slide: usize, text: &str) -> String {
        let (mut thinned, mut done) = (String::with_capacity(text.len()), 0);
        for (place, tag, number) in &self.places[slide] {
            thinned.extend([&text[done..place.start], tag.trim_end_matches('>'), " ", NUMBER]);
            thinned.extend(["=\"", &number.to_string(), "\"/>"]);
            done = place.end;
        }
        thinned + &text[done..]
    }
}

/// An element that was taken out.
pub(super) struct Repeat<'a> {
    pub node: Node<'a, 'a>,
    /// Where it first stood and what it came to there, if nothing else bears on that.
    first: Option<OnceLock<(Setting, Option<Arc<Shape>>)>>,
}

impl<'a> Repeat<'a> {
    pub fn new(node: Node<'a, 'a>) -> Self {
        Self { node, first: (node.name() == "sp" && is_self_contained(node)).then(OnceLock::new) }
    }

    /// The one that a stand-in stands for.
    pub fn behind(stand_in: Node<'_, '_>, all: &'a [Self]) -> Option<&'a Self> {
        all.get(stand_in.number::<usize>(NUMBER)?)
    }

    /// What `read` gives, which is only asked if the setting is new.
    pub fn shape(
        &self,
        setting: Setting,
        read: impl Fn() -> Option<Arc<Shape>>,
    ) -> Option<Arc<Shape>> {
        match self.first.as_ref().map(|first| first.get_or_init(|| (setting.clone(), read()))) {
            Some((first, shape)) if *first == setting => shape.clone(),
            _ => read(),
        }
    }
}

#[cfg(test)]
mod tests;
