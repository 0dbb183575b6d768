//! Small helpers for reading and writing XML.
//!
//! Names are matched without their namespace, so Strict and Transitional files read alike.

use std::borrow::Cow;
use std::str::FromStr;

pub use roxmltree::{Document, Node};

use crate::base::error::{Error, Result};
use crate::base::i18n::Message;

pub const DECLARATION: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n";

/// A tree costs about 100 bytes for each node.
const MAX_NODES: u32 = 2_000_000;

pub fn parse<'a>(part: &str, text: &'a str) -> Result<Document<'a>> {
    let options = roxmltree::ParsingOptions { nodes_limit: MAX_NODES, ..Default::default() };
    Document::parse_with_options(text, options).map_err(|error| match error {
        roxmltree::Error::NodesLimitReached => {
            msg!("part-too-large", part = part, limit = MAX_NODES).into()
        }
        other => damaged(part, malformed(other)),
    })
}

/// The name of the first element, without reading further.
pub fn root_name(text: &str) -> Option<&str> {
    use quick_xml::events::Event;
    let mut reader = quick_xml::Reader::from_str(text);
    loop {
        let start = reader.buffer_position() as usize;
        match reader.read_event().ok()? {
            Event::Start(_) | Event::Empty(_) => {
                let (_, tag) = text.get(start..)?.split_once('<')?;
                let mut words = tag.split(|it: char| it.is_whitespace() || it == '/' || it == '>');
                return words.next()?.rsplit(':').next();
            }
            Event::Eof => return None,
            _ => {}
        }
    }
}

pub fn damaged(part: &str, cause: Message) -> Error {
    msg!("part-damaged", part = part, cause = cause).into()
}

/// What a parser said. Its English words go only into the English message.
pub fn malformed(error: impl ToString) -> Message {
    msg!("part-malformed", detail = error.to_string())
}

/// Makes any text safe inside an element or a quoted attribute. Characters that XML forbids
/// become spaces, because Office asks to repair a file that holds one.
pub fn escape(text: &str) -> Cow<'_, str> {
    let is_forbidden = |c: char| {
        (c < ' ' && !matches!(c, '\t' | '\n' | '\r')) || matches!(c, '\u{FFFE}' | '\u{FFFF}')
    };
    if text.contains(is_forbidden) {
        return quick_xml::escape::escape(text.replace(is_forbidden, " "));
    }
    quick_xml::escape::escape(text)
}

pub trait Element<'a, 'input: 'a>: Copy {
    fn name(self) -> &'input str;
    fn elements(self) -> Children<'a, 'input, 'static>;
    fn children_named(self, name: &str) -> Children<'a, 'input, '_>;
    fn child(self, name: &str) -> Option<Node<'a, 'input>>;
    /// An attribute with no namespace, or failing that in any: `w:val` is found as `val`.
    fn attr(self, name: &str) -> Option<&'a str>;
    /// `r:id`, `r:embed` and the like.
    fn relationship(self, name: &str) -> Option<&'a str>;
    /// The elements of this name at any depth.
    fn find_all(self, name: &str) -> Found<'a, 'input, '_>;
    /// The text inside, at any depth.
    fn all_text(self) -> String;

    fn find(self, name: &str) -> Option<Node<'a, 'input>> {
        self.find_all(name).next()
    }

    fn number<T: FromStr>(self, name: &str) -> Option<T> {
        self.attr(name)?.trim().parse().ok()
    }

    fn flag(self, name: &str) -> Option<bool> {
        self.attr(name).map(is_true)
    }
}

pub fn is_true(value: &str) -> bool {
    matches!(value.trim(), "1" | "true" | "on")
}

/// Names are so short that this is quicker than the call which `==` makes.
#[inline(always)]
fn is_same_name(one: &str, other: &str) -> bool {
    let (one, other) = (one.as_bytes(), other.as_bytes());
    one.len() == other.len() && (0..one.len()).all(|at| one[at] == other[at])
}

impl<'a, 'input: 'a> Element<'a, 'input> for Node<'a, 'input> {
    #[inline]
    fn name(self) -> &'input str {
        self.tag_name().name()
    }

    #[inline]
    fn elements(self) -> Children<'a, 'input, 'static> {
        Children { next: self.first_child(), name: None }
    }

    #[inline]
    fn children_named(self, name: &str) -> Children<'a, 'input, '_> {
        Children { next: self.first_child(), name: Some(name) }
    }

    fn child(self, name: &str) -> Option<Node<'a, 'input>> {
        let mut child = self.first_child()?;
        while !(child.is_element() && is_same_name(child.name(), name)) {
            child = child.next_sibling()?;
        }
        Some(child)
    }

    fn attr(self, name: &str) -> Option<&'a str> {
        let mut in_namespace = None;
        for attribute in self.attributes() {
            if is_same_name(attribute.name(), name) {
                if attribute.namespace().is_none() {
                    return Some(attribute.value());
                }
                in_namespace = in_namespace.or(Some(attribute.value()));
            }
        }
        in_namespace
    }

    fn relationship(self, name: &str) -> Option<&'a str> {
        let mut named = self.attributes().filter(|attribute| attribute.name() == name);
        named
            .find(|attribute| {
                attribute.namespace().is_some_and(|uri| uri.ends_with("/relationships"))
            })
            .map(|found| found.value())
    }

    fn find_all(self, name: &str) -> Found<'a, 'input, '_> {
        Found { nodes: self.descendants(), name }
    }

    fn all_text(self) -> String {
        self.descendants().filter(Node::is_text).filter_map(|node| node.text()).collect()
    }
}

/// An element's child elements, or those of one name.
pub struct Children<'a, 'input, 'name> {
    next: Option<Node<'a, 'input>>,
    name: Option<&'name str>,
}

impl<'a, 'input> Iterator for Children<'a, 'input, '_> {
    type Item = Node<'a, 'input>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let node = self.next?;
            self.next = node.next_sibling();
            if node.is_element() && self.name.is_none_or(|name| is_same_name(node.name(), name)) {
                return Some(node);
            }
        }
    }
}

/// See [`Element::find_all`].
pub struct Found<'a, 'input, 'name> {
    nodes: roxmltree::Descendants<'a, 'input>,
    name: &'name str,
}

impl<'a, 'input> Iterator for Found<'a, 'input, '_> {
    type Item = Node<'a, 'input>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        self.nodes.find(|node| node.is_element() && is_same_name(node.name(), self.name))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escaped_text_reads_back_as_text() {
        let xml = format!("<a b=\"{0}\">{0}</a>", escape("<b>&\"'\u{1}ї"));
        let document = parse("a.xml", &xml).unwrap();
        assert_eq!(document.root_element().all_text(), "<b>&\"' ї");
        assert_eq!(document.root_element().attr("b"), Some("<b>&\"' ї"));
    }
}
