//! The package editor: it changes the named places of a part and keeps every other byte.

use std::ops::Range;

use super::package::Package;
use super::xml::{self, Element, Node, escape};
use crate::base::error::Result;
use crate::base::sorting::Sortable;

impl Package {
    /// Shows `change` the part's root element, then applies the edits that it asked for.
    pub fn edit<T>(
        &mut self,
        part: &str,
        change: impl FnOnce(Node<'_, '_>, &mut Edits) -> T,
    ) -> Result<T> {
        let text = self.text(part)?;
        let mut edits = Edits::default();
        let outcome = change(xml::parse(part, &text)?.root_element(), &mut edits);
        if !edits.splices.is_empty() {
            self.put_text(part, edits.apply(&text));
        }
        Ok(outcome)
    }

    /// Whatever the part was, it is UTF-8 from now on.
    pub(super) fn put_text(&mut self, part: &str, text: String) {
        self.put(part, text.replacen("encoding=\"UTF-16\"", "encoding=\"UTF-8\"", 1));
    }
}

/// Changes to one part. A change inside something that is removed or replaced is dropped.
#[derive(Default)]
pub struct Edits {
    splices: Vec<Splice>,
}

struct Splice {
    bytes: Range<usize>,
    text: String,
    /// The end tag to add, when `<a/>` gains children.
    closing: Option<String>,
}

impl Edits {
    pub fn replace(&mut self, node: Node<'_, '_>, xml: impl Into<String>) {
        self.splice(node.range(), xml.into());
    }

    pub fn remove(&mut self, node: Node<'_, '_>) {
        self.replace(node, "");
    }

    pub fn insert_before(&mut self, node: Node<'_, '_>, xml: impl Into<String>) {
        self.splice(node.range().start..node.range().start, xml.into());
    }

    /// Adds a last child.
    pub fn append(&mut self, parent: Node<'_, '_>, xml: impl Into<String>) {
        let (source, end) = (source(parent), parent.range().end);
        if !source.ends_with("/>") {
            let end_tag = parent.range().start + source.rfind("</").unwrap_or(0);
            return self.splice(end_tag..end_tag, xml.into());
        }
        let slash = end - 2..end;
        match self.splices.iter_mut().rfind(|splice| splice.bytes == slash) {
            Some(opened) => opened.text += &xml.into(),
            None => self.splices.push(Splice {
                bytes: slash,
                text: format!(">{}", xml.into()),
                closing: Some(format!("</{}>", qualified_name(parent))),
            }),
        }
    }

    /// Adds a child where the schema wants it: before the first of `later_siblings`, or last.
    pub fn insert_in_order(
        &mut self,
        parent: Node<'_, '_>,
        later_siblings: &[&str],
        xml: impl Into<String>,
    ) {
        match parent.elements().find(|child| later_siblings.contains(&child.name())) {
            Some(sibling) => self.insert_before(sibling, xml),
            None => self.append(parent, xml),
        }
    }

    pub fn set_attribute(&mut self, node: Node<'_, '_>, name: &str, value: &str) {
        let written = format!("{name}=\"{}\"", escape(value));
        let after_name = node.range().start + 1 + qualified_name(node).len();
        match node.attribute_node(name) {
            Some(attribute) => self.splice(attribute.range(), written),
            None => self.splice(after_name..after_name, format!(" {written}")),
        }
    }

    pub fn remove_attribute(&mut self, node: Node<'_, '_>, name: &str) {
        if let Some(attribute) = node.attribute_node(name) {
            self.splice(attribute.range(), String::new());
        }
    }

    fn splice(&mut self, bytes: Range<usize>, text: String) {
        self.splices.push(Splice { bytes, text, closing: None });
    }

    pub(super) fn apply(mut self, original: &str) -> String {
        self.splices.order_by_key(|splice| (splice.bytes.start, splice.bytes.end));
        let mut edited = String::with_capacity(original.len());
        let mut done = 0;
        for splice in self.splices {
            if splice.bytes.start >= done {
                edited += &original[done..splice.bytes.start];
                edited += &splice.text;
                edited += splice.closing.as_deref().unwrap_or_default();
                done = splice.bytes.end;
            }
        }
        edited + &original[done..]
    }
}

/// The element as the part spells it.
pub fn source<'input>(node: Node<'_, 'input>) -> &'input str {
    &node.document().input_text()[node.range()]
}

/// The element's name with its prefix, such as `x:c`.
fn qualified_name<'input>(node: Node<'_, 'input>) -> &'input str {
    let is_end = |c: char| c.is_whitespace() || c == '/' || c == '>';
    source(node).trim_start_matches('<').split(is_end).next().unwrap_or_default()
}

/// What a new child's name must start with, such as `x:`. It is mostly empty.
pub fn prefix<'input>(node: Node<'_, 'input>) -> &'input str {
    qualified_name(node).trim_end_matches(|letter| letter != ':')
}

#[cfg(test)]
mod tests {
    use super::*;

    fn edited(xml: &str, change: impl FnOnce(Node<'_, '_>, &mut Edits)) -> String {
        let mut package = Package::default();
        package.put("a.xml", xml);
        package.edit("a.xml", change).unwrap();
        package.text("a.xml").unwrap().into_owned()
    }

    #[test]
    fn only_the_named_places_change() {
        let result =
            edited("<a  z='1'><!-- keep --><b x='1' y='2'/><c><d/></c><e/></a>", |root, edits| {
                let b = root.child("b").unwrap();
                edits.set_attribute(b, "x", "<");
                edits.remove_attribute(b, "y");
                edits.remove(root.child("c").unwrap());
                edits.set_attribute(root.find("d").unwrap(), "lost", "1");
                edits.insert_in_order(root, &["e"], "<new/>");
            });
        assert_eq!(result, "<a  z='1'><!-- keep --><b x=\"&lt;\" /><new/><e/></a>");
    }

    #[test]
    fn an_empty_element_gains_attributes_and_children() {
        let result = edited("<p:a xmlns:p='u'/>", |root, edits| {
            edits.append(root, "<b/>");
            edits.append(root, "<c/>");
            edits.set_attribute(root, "n", "2");
        });
        assert_eq!(result, "<p:a n=\"2\" xmlns:p='u'><b/><c/></p:a>");
    }
}
