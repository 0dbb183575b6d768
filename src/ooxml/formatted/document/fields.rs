//! Fields, links, bookmarks and form controls.

use super::super::{Item, Part, Property, Source, Value, Xml, deeper, link_address};
use super::Reader;
use super::paragraphs::Draft;
use super::styles::value;
use crate::base::error::Result;
use crate::ooxml::xml::Element;

/// A field that has begun and not yet ended.
#[derive(Default)]
pub struct Field {
    code: String,
    /// The entries of a form's list.
    choices: Option<Value>,
    /// What it is, once its code has ended.
    part: Option<Part>,
    /// A link's place among the paragraph's inserts, and where its text starts.
    link: Option<(usize, usize)>,
}

impl Field {
    pub fn leave_paragraph(&mut self) {
        self.link = None;
    }
}

impl Reader<'_> {
    /// Neither a field's code nor a table of contents is text that somebody has typed.
    pub(super) fn shows_text(&self) -> bool {
        self.flow.fields.iter().all(|field| field.part.is_some_and(|part| part != Part::Contents))
    }

    pub(super) fn source(&self, draft: &Draft) -> Source {
        match self.flow.fields.last().and_then(|field| field.part) {
            Some(Part::Field) => Source::Field,
            part if part.is_some() || draft.is_in_link => Source::Link,
            _ => Source::Typed,
        }
    }

    pub(super) fn read_field_part(&mut self, node: Xml<'_>, draft: &mut Draft) -> Result<()> {
        match (node.attr("fldCharType"), self.flow.fields.last_mut()) {
            (Some("begin"), _) => {
                deeper(self.flow.fields.len())?;
                let choices = choices(node.find_all("listEntry"), "val");
                self.flow.fields.push(Field { choices, ..Field::default() });
            }
            (Some("separate"), _) => self.end_code(draft),
            (Some(_), _) => self.end_field(draft),
            (None, Some(field)) => field.code += node.text().unwrap_or_default(),
            (None, None) => {}
        }
        Ok(())
    }

    pub(super) fn read_simple_field<'x>(
        &mut self,
        node: Xml<'x>,
        draft: &mut Draft<'x>,
        depth: usize,
    ) -> Result<()> {
        let code = node.attr("instr").unwrap_or_default().to_owned();
        self.flow.fields.push(Field { code, ..Field::default() });
        self.end_code(draft);
        self.read_inline(node, draft, depth)?;
        self.end_field(draft);
        Ok(())
    }

    fn end_code(&mut self, draft: &mut Draft) {
        let Some(mut field) = self.flow.fields.pop() else { return };
        if field.part.is_none() {
            let item = self.field(&field.code).with(Property::Choices, field.choices.take());
            field.part = Some(item.part);
            if self.shows_text() {
                let start = (draft.inserts.len(), draft.paragraph.text.len());
                field.link = (item.part == Part::Link).then_some(start);
                draft.inserts.push(item);
            }
        }
        self.flow.fields.push(field);
    }

    fn end_field(&mut self, draft: &mut Draft) {
        self.end_code(draft);
        if let Some((index, start)) = self.flow.fields.pop().and_then(|field| field.link) {
            draft.inserts[index].text = draft.paragraph.text[start..].to_owned();
        }
    }

    fn field(&self, code: &str) -> Item {
        // Between quotation marks stands one argument.
        let pieces = code.split('"').enumerate();
        let words = pieces.flat_map(|(index, piece)| match index % 2 {
            0 => piece.split_whitespace().collect(),
            _ => vec![piece],
        });
        let words: Vec<&str> = words.collect();
        let name = words.first().map(|name| name.to_uppercase()).unwrap_or_default();
        let argument = words.get(1).copied().filter(|word| !word.starts_with('\\'));
        let switch = |name| words.iter().skip_while(|word| **word != name).nth(1).copied();
        let field = self.item(Part::Field, 0);
        let kind = |kind: &str| field.clone().with(Property::Kind, Value::word(kind));
        match &*name {
            "TOC" if switch("\\c").is_some() => Item { part: Part::Contents, ..kind("figures") },
            "TOC" => {
                let last = switch("\\o").and_then(|levels| levels.rsplit('-').next()?.parse().ok());
                let levels = Value::Number(last.unwrap_or(9_u8).into());
                Item { part: Part::Contents, ..kind("contents") }.with(Property::Levels, levels)
            }
            "INDEX" | "BIBLIOGRAPHY" => Item { part: Part::Contents, ..kind(&name.to_lowercase()) },
            "HYPERLINK" => self.link(argument, switch("\\l")),
            "REF" | "PAGEREF" | "NOTEREF" => {
                kind("REF").with(Property::Target, argument.map(Value::word))
            }
            "MERGEFIELD" => kind(&name).with(Property::Name, argument.and_then(Value::text)),
            "TIME" => kind("DATE"),
            formula if formula.starts_with('=') => kind("FORMULA"),
            _ => kind(&name.chars().filter(char::is_ascii_alphabetic).take(20).collect::<String>()),
        }
    }

    /// A link to a bookmark holds its name as a word, until the bookmarks are known.
    fn link(&self, address: Option<&str>, bookmark: Option<&str>) -> Item {
        let bookmark = address.and_then(|address| address.strip_prefix('#')).or(bookmark);
        let address = address.filter(|address| !address.starts_with('#')).and_then(link_address);
        self.item(Part::Link, 0).with(Property::Target, address.or(bookmark.map(Value::word)))
    }

    pub(super) fn link_of(&self, node: Xml<'_>) -> Item {
        let address = self.canvas.target(node, "id").map(|link| link.target.as_str());
        self.link(address, node.attr("anchor"))
    }

    pub(super) fn read_link<'x>(
        &mut self,
        node: Xml<'x>,
        draft: &mut Draft<'x>,
        depth: usize,
    ) -> Result<()> {
        let start = draft.paragraph.text.len();
        let follows_link = draft.paragraph.runs.last().is_some_and(|it| it.source == Source::Link);
        draft.is_in_link = true;
        self.read_inline(node, draft, depth)?;
        draft.is_in_link = false;
        let link = Item { text: draft.paragraph.text[start..].to_owned(), ..self.link_of(node) };
        match draft.inserts.last_mut() {
            Some(last) if follows_link && last.properties == link.properties => {
                last.text += &link.text;
            }
            _ if self.shows_text() && (!link.is_blank() || node.find("drawing").is_some()) => {
                draft.inserts.push(link);
            }
            _ => {}
        }
        Ok(())
    }

    /// A content control that a person fills in counts as the form field of its kind.
    pub(super) fn control(&self, control: Xml<'_>) -> Option<Item> {
        let settings = control.child("sdtPr")?;
        let kind = settings.elements().find_map(|setting| match setting.name() {
            "checkbox" => Some("FORMCHECKBOX"),
            "dropDownList" | "comboBox" => Some("FORMDROPDOWN"),
            "date" => Some("FORMDATE"),
            "text" if settings.child("dataBinding").is_none() => Some("FORMTEXT"),
            _ => None,
        })?;
        let field = self.item(Part::Field, 0).with(Property::Kind, Value::word(kind));
        Some(field.with(Property::Choices, choices(settings.find_all("listItem"), "displayText")))
    }

    /// Word gives each form field a bookmark, which nobody asked for.
    pub(super) fn note_bookmark(&mut self, start: Xml<'_>) {
        let next = start.next_sibling_element().and_then(|run| run.child("fldChar"));
        let is_of_form =
            next.and_then(|it| value(it.child("ffData")?, "name")) == start.attr("name");
        if self.flow.fields.iter().all(|field| field.part.is_some()) && !is_of_form {
            self.flow.pending_bookmarks.extend(start.attr("name").map(String::from));
        }
    }

    pub(super) fn place_bookmarks(&mut self, paragraph: usize) -> Result<()> {
        for name in std::mem::take(&mut self.flow.pending_bookmarks) {
            // LibreOffice repeats a bookmark in each cell that it covers.
            let first = *self.bookmarks.entry(name.to_lowercase()).or_insert(paragraph);
            if first == paragraph && !name.starts_with('_') && !name.starts_with("OLE_LINK") {
                let bookmark = self.item(Part::Bookmark, paragraph);
                let bookmark = bookmark.with(Property::Near, Value::Item(paragraph));
                self.content.add(bookmark.with(Property::Name, Value::text(&name)))?;
            }
        }
        Ok(())
    }

    pub(super) fn resolve_bookmarks(&mut self) {
        let last = self.flow.last_paragraph;
        let left = self.flow.pending_bookmarks.drain(..);
        self.bookmarks.extend(left.filter_map(|name| Some((name.to_lowercase(), last?))));
        let top = self.content.all(Part::Paragraph).next();
        self.bookmarks.extend(top.map(|top| ("_top".to_owned(), top)));
        for item in &mut self.content.items {
            if let Some(Value::Word(name)) = item.get(Property::Target) {
                let paragraph = self.bookmarks.get(&name.to_lowercase());
                item.set(Property::Target, paragraph.copied().map(Value::Item));
            }
        }
    }
}

fn choices<'x>(entries: impl Iterator<Item = Xml<'x>>, name: &str) -> Option<Value> {
    Value::text(&entries.filter_map(|entry| entry.attr(name)).collect::<Vec<_>>().join("; "))
}
