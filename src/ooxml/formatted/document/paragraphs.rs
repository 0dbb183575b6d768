//! A paragraph's text, and what stands in it.

use std::sync::Arc;

use super::super::{Item, Part, Properties, Property, Source, Story, Value, Xml, deeper};
use super::styles::{Basis, value};
use super::{Holder, Reader};
use crate::base::error::Result;
use crate::ooxml::edit::source;
use crate::ooxml::xml::Element;

/// A paragraph while it is read.
pub struct Draft<'x> {
    pub paragraph: Item,
    basis: Basis<'x>,
    /// Fields, links, notes and equations. They follow the paragraph among the items.
    pub inserts: Vec<Item>,
    drawings: Vec<Xml<'x>>,
    pub is_in_link: bool,
}

impl Reader<'_> {
    pub(super) fn read_paragraph(&mut self, node: Xml<'_>, holder: Holder<'_>) -> Result<()> {
        let own = node.child("pPr");
        let lineage = self.styles.lineage(own.and_then(|own| value(own, "pStyle")), "paragraph");
        let basis = Basis { styles: &lineage, table: holder.table };
        let mut paragraph = self.item(Part::Paragraph, holder.parent);
        paragraph.properties = self.styles.paragraph(own, basis);
        if paragraph.has(Property::Break) {
            self.flow.pending_break = Some("page");
        }
        let (inserts, drawings) = Default::default();
        let mut draft = Draft { paragraph, basis, inserts, drawings, is_in_link: false };
        self.flow.fields.iter_mut().for_each(|field| field.leave_paragraph());
        self.read_inline(node, &mut draft, holder.depth)?;

        let Draft { mut paragraph, inserts, drawings, .. } = draft;
        let frame = own.and_then(|own| own.child("framePr")?.attr("dropCap"));
        let align = paragraph.word(Property::Align).to_owned();
        let is_alone = paragraph.is_blank();
        if frame.is_some_and(|kind| kind != "none") {
            self.flow.drop_cap = Some(paragraph.text);
        } else if !is_alone {
            if !paragraph.text.contains('\t') {
                paragraph.set(Property::Tabs, None);
            }
            paragraph.set(Property::Pages, self.pages.map(Value::word));
            self.flow.last_paragraph = Some(self.content.add(paragraph)?);
        }
        let near = self.flow.last_paragraph.filter(|_| self.story == Story::Body).map(Value::Item);
        let parent = self.flow.last_paragraph.filter(|_| !is_alone && frame.is_none());
        if let Some(paragraph) = parent {
            self.place_bookmarks(paragraph)?;
        }
        for insert in inserts {
            let parent = parent.unwrap_or(holder.parent);
            self.content.add(Item { parent, ..insert }.with(Property::Near, near.clone()))?;
        }
        let align = Some(&*align).filter(|_| is_alone && drawings.len() == 1);
        drawings.iter().try_for_each(|&drawing| self.read_drawing(drawing, align, &near, holder))
    }

    pub(super) fn read_inline<'x>(
        &mut self,
        node: Xml<'x>,
        draft: &mut Draft<'x>,
        depth: usize,
    ) -> Result<()> {
        let depth = deeper(depth)?;
        for child in node.elements() {
            match child.name() {
                "r" => {
                    // ONLYOFFICE keeps the look of a control's text with the control.
                    let control = node.parent().filter(|_| node.name() == "sdtContent");
                    let own = child.child("rPr").or_else(|| control?.child("sdtPr")?.child("rPr"));
                    self.read_run(child, own, draft, depth)?;
                }
                "hyperlink" => self.read_link(child, draft, depth)?,
                "fldSimple" => self.read_simple_field(child, draft, depth)?,
                "bookmarkStart" => self.note_bookmark(child),
                "oMath" | "oMathPara" => {
                    let equation = self.item(Part::Object, 0);
                    draft.inserts.push(equation.with(Property::Kind, Value::word("equation")));
                }
                "sdt" => {
                    draft.inserts.extend(self.control(child));
                    self.read_inline(child, draft, depth)?;
                }
                "sdtContent" | "smartTag" | "customXml" | "ins" | "moveTo" | "dir" | "bdo" => {
                    self.read_inline(child, draft, depth)?;
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn read_run<'x>(
        &mut self,
        run: Xml<'x>,
        own: Option<Xml<'x>>,
        draft: &mut Draft<'x>,
        depth: usize,
    ) -> Result<()> {
        for node in run.elements() {
            match (node.name(), node.attr("type")) {
                ("fldChar" | "instrText", _) => self.read_field_part(node, draft)?,
                _ if !self.shows_text() => {}
                ("t", _) => self.write(node.text().unwrap_or_default(), own, draft, None),
                ("tab" | "ptab", _) => self.write("\t", own, draft, None),
                ("noBreakHyphen", _) => self.write("-", own, draft, None),
                ("br", Some("page")) => self.flow.pending_break = Some("page"),
                ("br", Some("column")) => self.flow.pending_break = Some("column"),
                ("br" | "cr", _) => self.write("\n", own, draft, None),
                ("sym", _) => {
                    let code = node.attr("char").and_then(|it| u32::from_str_radix(it, 16).ok());
                    let sign = code.and_then(char::from_u32).unwrap_or('?').to_string();
                    self.write(&sign, own, draft, Some(node.attr("font").unwrap_or_default()));
                }
                ("footnoteReference" | "endnoteReference", _) => self.add_note(node, draft),
                ("drawing" | "pict" | "object", _) => draft.drawings.push(node),
                ("AlternateContent", _) => {
                    if let Some(chosen) = node.elements().next() {
                        self.read_run(chosen, own, draft, deeper(depth)?)?;
                    }
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn write(&mut self, text: &str, own: Option<Xml<'_>>, draft: &mut Draft, font: Option<&str>) {
        let is_latin = !text.chars().any(|letter| letter.is_alphabetic() && !letter.is_ascii());
        let look = self.look(own, draft.basis, is_latin);
        if look.contains_key(&Property::Hidden) {
            return;
        }
        let font = font.or(match look.get(&Property::Font) {
            Some(Value::Text(font)) => Some(font),
            _ => None,
        });
        let signs = font.and_then(|font| symbols(text, font));
        let source = if signs.is_some() { Source::Symbol } else { self.source(draft) };
        let text = signs.as_deref().unwrap_or(text);
        let paragraph = &mut draft.paragraph;
        if !text.trim().is_empty() {
            let pending = self.flow.pending_break.take();
            if paragraph.is_blank() {
                let is_first = self.flow.last_paragraph.is_none();
                paragraph.set(Property::Break, pending.filter(|_| !is_first).map(Value::word));
            } else if pending.is_some() {
                paragraph.write("\n", &look, source);
            }
            if let Some(letter) = self.flow.drop_cap.take() {
                paragraph.set(Property::DropCap, Value::On);
                paragraph.write(&letter, &look, source);
            }
        }
        paragraph.write(text, &look, source);
    }

    fn look(&mut self, own: Option<Xml<'_>>, basis: Basis<'_>, is_latin: bool) -> Arc<Properties> {
        let styles = basis.styles.first().into_iter().chain(basis.table);
        let styles: Vec<_> = styles.map(|style| style.id().get()).collect();
        let key = format!("{is_latin}{styles:?}{}", own.map(source).unwrap_or_default());
        let work_out = || Arc::new(self.styles.letters(own, basis, is_latin));
        self.looks.entry(key).or_insert_with(work_out).clone()
    }

    fn add_note(&self, reference: Xml<'_>, draft: &mut Draft) {
        let kind = reference.name().trim_end_matches("Reference");
        let key = (kind.to_owned(), reference.attr("id").unwrap_or_default().to_owned());
        let text = self.notes.get(&key).map(|text| text.chars().take(5_000).collect());
        let mut words = draft.paragraph.text.rsplit(|sign: char| !sign.is_alphanumeric());
        let word = words.find(|word| !word.is_empty()).and_then(Value::text);
        let note = Item { text: text.unwrap_or_default(), ..self.item(Part::Note, 0) };
        draft
            .inserts
            .push(note.with(Property::Kind, Value::word(kind)).with(Property::AfterWord, word));
    }
}

/// What a text shows in a font of signs: Greek letters, or else the signs' codes from U+F000 up.
fn symbols(text: &str, font: &str) -> Option<String> {
    const GREEK: &str = "αβχδεφγηιϕκλμνοπθρστυϖωξψζ";
    let is_greek = font == "Symbol";
    let sign = |sign: char| {
        let Ok(code) = u8::try_from(u32::from(sign) & !0xF000) else { return sign };
        let letter = GREEK.chars().nth(code.to_ascii_lowercase().wrapping_sub(b'a').into());
        match letter.filter(|_| is_greek) {
            _ if sign.is_ascii_whitespace() || sign > 'ÿ' && sign < '\u{F000}' => sign,
            Some(letter) if code.is_ascii_uppercase() => {
                letter.to_uppercase().next().unwrap_or(letter)
            }
            Some(letter) => letter,
            None if is_greek && code < b'@' => code.into(),
            None => char::from_u32(0xF000 + u32::from(code)).unwrap_or(sign),
        }
    };
    (is_greek || font.starts_with("Wingdings") || font == "Webdings")
        .then(|| text.chars().map(sign).collect())
}
