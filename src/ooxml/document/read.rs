//! Reads the body of a document into pieces and spans.

use std::collections::HashMap;

use super::appearance::{self, TableCell};
use super::controls::{character, control_kind, form_field, values};
use super::look::{Look, Styles, fill, is_on};
use super::{Control, Document, Field, Piece, Span, Table};
use crate::base::address::Cell;
use crate::base::colour::Rgb;
use crate::base::error::Result;
use crate::ooxml::xml::{Element, Node};
use crate::ooxml::{Kind, Package};

/// Of elements, and of fields. Word itself nests fields only 20 deep.
const MAX_DEPTH: usize = 64;
/// In twentieths of a point.
const LOWEST_LEGIBLE_ROW: u32 = 70;

impl Document {
    /// Reads a package only once, however many want its text.
    pub fn shared(package: &Package) -> Result<std::sync::Arc<Self>> {
        package.document.get_or_init(|| Self::read(package).map(Into::into)).clone()
    }

    pub fn read(package: &Package) -> Result<Self> {
        let main = package.main_part_of(Kind::Document)?;
        let styles = match package.related(&main, "styles")? {
            Some(part) => package.read(&part, Styles::read)?,
            None => Styles::default(),
        };
        let mut reader = Reader { styles, ..Reader::default() };
        package.read(&main, |root| {
            let page = root.child("background").and_then(|page| Rgb::parse(page.attr("color")?));
            let backdrop = Some(page.unwrap_or(Rgb::WHITE));
            reader.children(root, Setting { backdrop, ..Setting::default() });
        })?;
        if reader.is_too_deep {
            return Err(msg!("document-too-deep", limit = MAX_DEPTH).into());
        }
        Ok(reader.document)
    }
}

/// What an element inherits from those around it.
#[derive(Clone, Copy, Default)]
struct Setting {
    depth: usize,
    look: Look,
    backdrop: Option<Rgb>,
    is_collapsed: bool,
    is_floating: bool,
    home: Option<(usize, Cell)>,
}

impl Setting {
    fn is_visible(self) -> bool {
        !self.is_collapsed && self.look.is_visible(self.backdrop)
    }
}

/// Something that has begun and not yet ended, by its index.
#[derive(Clone, Copy)]
enum Open {
    Code(usize),
    Result(usize),
    FormField(usize),
}

#[derive(Default)]
struct Reader {
    document: Document,
    styles: Styles,
    open: Vec<Open>,
    /// Each open bookmark's name and start, by its id.
    bookmarks: HashMap<String, (String, usize)>,
    is_too_deep: bool,
}

impl Reader {
    fn here(&self) -> usize {
        self.document.pieces.len()
    }

    fn children(&mut self, parent: Node<'_, '_>, setting: Setting) {
        self.is_too_deep |= setting.depth > MAX_DEPTH || self.open.len() > MAX_DEPTH;
        if !self.is_too_deep {
            let inner = Setting { depth: setting.depth + 1, ..setting };
            parent.elements().for_each(|child| self.element(child, inner));
        }
    }

    fn element(&mut self, node: Node<'_, '_>, setting: Setting) {
        match node.name() {
            "p" => self.paragraph(node, setting),
            "r" => {
                let properties = node.child("rPr");
                let style = self.styles.look(properties.and_then(|it| it.child("rStyle")));
                let look = Look::of(properties).over(style).over(setting.look);
                self.children(node, Setting { look, ..setting });
            }
            "t" => self.text(&node.all_text(), setting),
            "instrText" if matches!(self.open.last(), Some(Open::Code(_) | Open::Result(_))) => {
                self.text(&node.all_text(), setting);
            }
            "tab" => self.text("\t", setting),
            "noBreakHyphen" => self.text("-", setting),
            "sym" => self.text(&character(node.attr("char")).unwrap_or_default(), setting),
            "br" | "cr" => self.document.pieces.push(Piece::Break),
            "fldChar" => match node.attr("fldCharType") {
                Some("begin") => self.begin_field(node, setting),
                Some("separate") => self.separate_field(),
                _ => self.end_field(),
            },
            "fldSimple" => {
                self.begin_field(node, setting);
                self.text(node.attr("instr").unwrap_or_default(), setting);
                self.separate_field();
                self.children(node, setting);
                self.end_field();
            }
            "bookmarkStart" | "bookmarkEnd" => self.bookmark(node),
            "sdt" => self.content_control(node, node, setting),
            "tbl" => self.table(node, setting),
            "AlternateContent" => {
                node.elements().take(1).for_each(|choice| self.children(choice, setting));
            }
            "object" => self.document.objects += 1,
            "drawing" | "pict" => self.drawing(node, setting),
            "del" | "moveFrom" => {}
            properties if properties.ends_with("Pr") => {}
            _ => self.children(node, setting),
        }
    }

    fn paragraph(&mut self, node: Node<'_, '_>, setting: Setting) {
        let properties = node.child("pPr");
        let look = self.styles.look(properties.and_then(|it| it.child("pStyle")));
        let backdrop = fill(properties).or(setting.backdrop);
        self.children(node, Setting { look, backdrop, ..setting });
        let ended = (self.here(), self.styles.paragraph(properties));
        self.document.appearance.paragraphs.push(ended);
        self.document.pieces.push(Piece::Break);
    }

    fn text(&mut self, text: &str, setting: Setting) {
        let is_visible = setting.is_visible();
        if let Some(&Open::Result(field)) = self.open.last() {
            let field = &mut self.document.fields[field];
            // A field looks like the first of its stored result, or else like its beginning.
            if field.result.start == self.document.pieces.len() {
                field.is_visible = is_visible;
            }
        }
        if !text.is_empty() {
            let here = self.here();
            self.document.appearance.letters.push((here, setting.look));
        }
        self.document.pieces.push(Piece::Text { text: text.to_owned(), is_visible });
    }

    fn bookmark(&mut self, node: Node<'_, '_>) {
        let (id, here) = (node.attr("id").unwrap_or_default(), self.here());
        if let Some(name) = node.attr("name") {
            self.bookmarks.insert(id.to_owned(), (name.to_owned(), here));
        } else if let Some((name, start)) = self.bookmarks.remove(id) {
            self.document.bookmarks.push((name, start..here));
        }
    }

    fn begin_field(&mut self, node: Node<'_, '_>, setting: Setting) {
        if let Some(data) = node.child("ffData") {
            return self.begin_form_field(data, setting);
        }
        let (index, next) = (self.document.fields.len(), self.here() + 1);
        self.document.pieces.push(Piece::Field(index));
        self.document.fields.push(Field {
            code: next..next,
            result: next..next,
            is_visible: setting.is_visible(),
            is_frozen: setting.is_floating || node.flag("fldLock") == Some(true),
            home: setting.home,
        });
        self.is_too_deep |= self.open.len() > MAX_DEPTH;
        self.open.push(Open::Code(index));
    }

    fn separate_field(&mut self) {
        let here = self.here();
        if let Some(open) = self.open.last_mut()
            && let Open::Code(index) = *open
        {
            let field = &mut self.document.fields[index];
            (field.code.end, field.result) = (here, here..here);
            *open = Open::Result(index);
        }
    }

    fn end_field(&mut self) {
        self.separate_field();
        let here = self.here();
        match self.open.pop() {
            Some(Open::Result(field)) => self.document.fields[field].result.end = here,
            Some(Open::FormField(control)) => {
                let control = &mut self.document.controls[control];
                control.span.end = here;
                // A form field's name is a bookmark round all of it.
                let names = control.names.iter().map(|name| (name.clone(), control.span.clone()));
                self.document.bookmarks.extend(names);
            }
            _ => {}
        }
    }

    fn begin_form_field(&mut self, data: Node<'_, '_>, setting: Setting) {
        let (kind, text) = form_field(data);
        let here = self.here();
        self.text(&text, setting);
        self.open.push(Open::FormField(self.document.controls.len()));
        self.document.controls.push(Control {
            kind,
            span: here..here + 1,
            names: values(data, &["name"]),
            binding: None,
            is_locked: data.child("enabled").is_some_and(|enabled| !is_on(enabled)),
            is_visible: setting.is_visible(),
        });
    }

    fn content_control(&mut self, control: Node<'_, '_>, node: Node<'_, '_>, setting: Setting) {
        let properties = control.child("sdtPr");
        // One that holds tables or other controls is a frame, not something to fill in.
        let is_frame = node.descendants().skip(1).any(|it| matches!(it.name(), "sdt" | "tbl"));
        let (Some(properties), false) = (properties, is_frame) else {
            return self.children(node, setting);
        };
        let Some(kind) = control_kind(properties) else { return self.children(node, setting) };
        let start = self.here();
        self.text("", setting);
        self.children(node, setting);
        let ends_paragraph = matches!(self.document.pieces.last(), Some(Piece::Break));
        let binding = properties.child("dataBinding").and_then(|binding| binding.attr("xpath"));
        self.document.controls.push(Control {
            kind,
            span: start..self.here() - usize::from(ends_paragraph),
            names: values(properties, &["alias", "tag"]),
            binding: binding.map(String::from),
            is_locked: values(properties, &["lock"]).concat().contains("ontentLocked"),
            is_visible: self.is_visible_from(start),
        });
    }

    fn table(&mut self, node: Node<'_, '_>, mut setting: Setting) {
        let (index, start) = (self.document.tables.len(), self.here());
        self.document.tables.push(Table::default());
        let properties = node.child("tblPr");
        if self.styles.has_shading(properties.and_then(|it| it.child("tblStyle"))) {
            setting.backdrop = None;
        }
        setting.backdrop = fill(properties).or(setting.backdrop);
        let mut rows = Vec::new();
        for member in members(node) {
            if member.name() == "tr" {
                rows.push(self.row(member, index, rows.len() as u32, setting));
            } else {
                self.bookmark(member);
            }
        }
        let is_visible = self.is_visible_from(start);
        self.document.tables[index] = Table { span: start..self.here(), rows, is_visible };
    }

    fn row(
        &mut self,
        node: Node<'_, '_>,
        table: usize,
        row: u32,
        mut setting: Setting,
    ) -> Vec<Span> {
        let height = node.child("trPr").and_then(|it| it.child("trHeight"));
        let exact = height.filter(|it| it.attr("hRule") == Some("exact"));
        let exact: Option<u32> = exact.and_then(|it| it.number("val"));
        setting.is_collapsed |= exact.is_some_and(|height| height < LOWEST_LEGIBLE_ROW);
        let mut cells = Vec::new();
        for member in members(node) {
            if member.name() != "tc" {
                self.bookmark(member);
                continue;
            }
            let backdrop = fill(member.child("tcPr")).or(setting.backdrop);
            let home = Some((table, Cell::new(row, cells.len() as u32)));
            let (start, setting) = (self.here(), Setting { backdrop, home, ..setting });
            self.text("", setting);
            self.document.appearance.cells.insert(start, TableCell::of(member.child("tcPr")));
            // Word puts a control that fills a cell round the cell.
            match member
                .ancestors()
                .nth(2)
                .filter(|above| above.name() == "sdt" && above.parent() == Some(node))
            {
                Some(control) => self.content_control(control, member, setting),
                None => self.children(member, setting),
            }
            cells.push(start..self.here());
        }
        cells
    }

    fn drawing(&mut self, node: Node<'_, '_>, setting: Setting) {
        self.document.drawings += 1;
        if let Some(picture) = appearance::picture(node) {
            let here = self.here();
            self.document.appearance.pictures.insert(here, picture);
        }
        self.document.objects += node.find_all("control").count();
        let is_outermost = |text_box: &Node<'_, '_>| {
            let mut between = text_box.ancestors().skip(1).take_while(|above| *above != node);
            between.all(|above| above.name() != "txbxContent")
        };
        for text_box in node.find_all("txbxContent").filter(is_outermost) {
            self.children(text_box, Setting { is_floating: true, backdrop: None, ..setting });
        }
    }

    /// Whether any of the text read since `start` can be seen; with no text, whether its place can.
    fn is_visible_from(&self, start: usize) -> bool {
        let texts = self.document.pieces[start..].iter().filter_map(|piece| match piece {
            Piece::Text { text, is_visible } => Some((text.trim().is_empty(), *is_visible)),
            _ => None,
        });
        let is_blank = texts.clone().all(|(is_blank, _)| is_blank);
        texts.into_iter().any(|piece| piece == (is_blank, true))
    }
}

/// A table's rows or a row's cells, which may stand in content controls, and the bookmarks between.
fn members<'a, 'input>(parent: Node<'a, 'input>) -> impl Iterator<Item = Node<'a, 'input>> {
    let unwrapped = parent.elements().flat_map(|child| {
        let inner = child.child("sdtContent").into_iter().flat_map(Element::elements);
        std::iter::once(child).chain(inner)
    });
    unwrapped.filter(|it| matches!(it.name(), "tr" | "tc" | "bookmarkStart" | "bookmarkEnd"))
}
