//! Writes field machines: paragraphs and tables of nested fields, bookmarks and content controls.
//!
//! All formatting is in styles. A field's new result then looks right whichever of its runs an
//! application takes the formatting from.

use crate::base::colour::Rgb;
use crate::base::error::Result;
use crate::base::i18n::Lang;
use crate::base::palette;
use crate::ooxml::Package;
use crate::ooxml::relationships::{OFFICE, ROOT};
use crate::ooxml::word_parts::WordParts;
use crate::ooxml::xml::{DECLARATION, escape};

const A4: &str = r#"<w:sectPr><w:pgSz w:w="11906" w:h="16838"/><w:pgMar w:top="680" w:right="850" w:bottom="680" w:left="850" w:header="340" w:footer="340" w:gutter="0"/></w:sectPr>"#;
/// Has the arrows that check boxes wear, on every Windows since 7.
pub const SYMBOL_FONT: &str = "Segoe UI Symbol";

#[derive(Debug, Clone)]
pub enum Inline {
    Text(String),
    /// The content in a character style, by its id.
    Styled(&'static str, Vec<Inline>),
    Field {
        code: Vec<Inline>,
        result: String,
        is_locked: bool,
    },
    Bookmark(String, Vec<Inline>),
    /// The faces are its characters when clear and when checked.
    CheckBox {
        title: String,
        tag: String,
        faces: [char; 2],
    },
    TextBox {
        title: String,
        tag: String,
        text: String,
    },
}

impl Inline {
    pub fn text(text: impl ToString) -> Self {
        Self::Text(text.to_string())
    }

    /// A field from its code, in which braces enclose nested fields, as Word shows them.
    pub fn field(code: &str, result: impl ToString) -> Self {
        Self::Field {
            code: nested(&mut code.chars()),
            result: result.to_string(),
            is_locked: false,
        }
    }

    /// Word never updates a locked field.
    pub fn locked(mut self) -> Self {
        if let Self::Field { is_locked, .. } = &mut self {
            *is_locked = true;
        }
        self
    }
}

fn nested(code: &mut std::str::Chars<'_>) -> Vec<Inline> {
    let (mut parts, mut text) = (Vec::new(), String::from(" "));
    while let Some(letter) = code.next().filter(|letter| *letter != '}') {
        if letter == '{' {
            parts.push(Inline::Text(std::mem::take(&mut text)));
            parts.push(Inline::Field {
                code: nested(code),
                result: String::new(),
                is_locked: false,
            });
        } else {
            text.push(letter);
        }
    }
    parts.push(Inline::Text(text + " "));
    parts
}

#[derive(Debug, Clone)]
pub struct Paragraph {
    pub style: &'static str,
    pub content: Vec<Inline>,
}

/// A table of equal cells. Lengths are in twentieths of a point.
#[derive(Debug, Clone, Default)]
pub struct Grid {
    /// With none, the table is centred.
    pub indent: Option<u32>,
    pub cell_width: u32,
    pub cell_height: u32,
    pub fill: Option<Rgb>,
    /// The colour of the lines, and their width in eighths of a point.
    pub lines: Option<(Rgb, u32)>,
    /// Each cell's paragraphs. Every row has the same number of cells.
    pub rows: Vec<Vec<Vec<Paragraph>>>,
}

#[derive(Debug, Clone)]
pub enum Section {
    Paragraph(Paragraph),
    Grid(Grid),
}

#[derive(Debug, Clone, Copy)]
pub struct Style {
    pub id: &'static str,
    /// The points above and below a centred paragraph. A character style has none.
    pub spacing: Option<(u32, u32)>,
    pub font: &'static str,
    /// In points.
    pub size: u32,
    pub colour: Rgb,
    pub is_bold: bool,
    /// Shading behind the letters, which also covers the grey that Writer puts behind fields.
    pub fill: Option<Rgb>,
}

#[derive(Debug, Clone, Default)]
pub struct Page {
    pub title: String,
    pub lang: Lang,
    pub styles: Vec<Style>,
    pub sections: Vec<Section>,
    /// Built-in commands for the document's own Quick Access Toolbar.
    pub toolbar: &'static [&'static str],
    /// A TrueType font to embed, with its name.
    pub font: Option<(&'static str, &'static [u8])>,
}

impl Page {
    pub fn to_package(&self) -> Result<Package> {
        let mut body = Body::default();
        for section in &self.sections {
            match section {
                Section::Paragraph(paragraph) => body.paragraph(paragraph),
                Section::Grid(grid) => body.grid(grid),
            }
        }
        let mut package = Package::default();
        let fonts = self.font.map(|(name, font)| embed(&mut package, name, font)).transpose()?;
        let embedding = if fonts.is_some() { "<w:embedTrueTypeFonts/>" } else { "" };
        let parts = WordParts {
            body: &(body.xml + A4),
            styles: &self.styles_xml(),
            settings: &format!("{embedding}<w:hideSpellingErrors/><w:hideGrammaticalErrors/>"),
            fonts: &fonts.unwrap_or_default(),
            title: &self.title,
            lang: self.lang,
        };
        let mut package = parts.complete(package)?;
        if !self.toolbar.is_empty() {
            add_toolbar(&mut package, self.toolbar)?;
        }
        Ok(package)
    }

    fn styles_xml(&self) -> String {
        let mut xml = format!(
            r#"<w:docDefaults><w:rPrDefault><w:rPr>{}<w:sz w:val="22"/><w:lang w:val="{}"/></w:rPr></w:rPrDefault></w:docDefaults><w:style w:type="paragraph" w:default="1" w:styleId="Normal"><w:name w:val="Normal"/><w:qFormat/></w:style>"#,
            fonts(palette::FONT),
            self.lang.tag()
        );
        for Style { id, spacing, font, size, colour, is_bold, fill } in &self.styles {
            let kind = if spacing.is_some() { "paragraph" } else { "character" };
            let paragraph = spacing.map_or(String::new(), |(above, below)| {
                format!(
                    r#"<w:basedOn w:val="Normal"/><w:pPr><w:spacing w:before="{}" w:after="{}"/><w:jc w:val="center"/></w:pPr>"#,
                    above * 20,
                    below * 20
                )
            });
            xml += &format!(
                r#"<w:style w:type="{kind}" w:styleId="{id}"><w:name w:val="{id}"/>{paragraph}<w:rPr>{}{}<w:color w:val="{colour}"/><w:sz w:val="{}"/>{}</w:rPr></w:style>"#,
                fonts(font),
                if *is_bold { "<w:b/>" } else { "" },
                size * 2,
                shading(*fill)
            );
        }
        xml
    }
}

fn shading(fill: Option<Rgb>) -> String {
    fill.map_or(String::new(), |fill| {
        format!(r#"<w:shd w:val="clear" w:color="auto" w:fill="{fill}"/>"#)
    })
}

fn fonts(name: &str) -> String {
    format!(r#"<w:rFonts w:ascii="{name}" w:eastAsia="{name}" w:hAnsi="{name}" w:cs="{name}"/>"#)
}

/// Returns the font's entry in the font table.
fn embed(package: &mut Package, name: &str, font: &[u8]) -> Result<String> {
    const PART: &str = "word/fonts/font1.odttf";
    const KEY: &str = "{0F15F15F-1A2B-4C3D-8E4F-5A6B7C8D9E0F}";
    // The standard masks a font's first 32 bytes with the key's bytes, last first.
    let key = u128::from_str_radix(&KEY.replace(['{', '-', '}'], ""), 16).unwrap_or_default();
    let mut masked = font.to_vec();
    let mask = key.to_le_bytes().into_iter().cycle().take(32);
    masked.iter_mut().zip(mask).for_each(|(byte, mask)| *byte ^= mask);
    package.add_part(
        PART,
        "application/vnd.openxmlformats-officedocument.obfuscatedFont",
        masked,
    )?;
    let id = package.relate("word/fontTable.xml", &format!("{OFFICE}/font"), PART)?;
    Ok(format!(
        r#"<w:font w:name="{name}"><w:altName w:val="{}"/><w:family w:val="swiss"/><w:pitch w:val="variable"/><w:embedRegular r:id="{id}" w:fontKey="{KEY}"/></w:font>"#,
        palette::FONT
    ))
}

fn add_toolbar(package: &mut Package, commands: &[&str]) -> Result<()> {
    const PART: &str = "userCustomization/customUI.xml";
    const OFFICE_2006: &str = "http://schemas.microsoft.com/office/2006";
    let controls: Vec<_> = commands
        .iter()
        .map(|id| format!(r#"<mso:control idQ="mso:{id}" visible="true"/>"#))
        .collect();
    let xml = format!(
        r#"{DECLARATION}<mso:customUI xmlns:mso="{OFFICE_2006}/01/customui"><mso:ribbon><mso:qat><mso:documentControls>{}</mso:documentControls></mso:qat></mso:ribbon></mso:customUI>"#,
        controls.concat()
    );
    package.add_part(PART, "application/xml", xml)?;
    let kind = format!("{OFFICE_2006}/relationships/ui/userCustomization");
    package.relate(ROOT, &kind, PART).map(drop)
}

#[derive(Default)]
struct Body {
    xml: String,
    /// Bookmarks and controls are numbered together.
    last_id: u32,
}

/// How the runs at one place are written.
#[derive(Clone, Copy, Default)]
struct Pen {
    style: Option<&'static str>,
    is_code: bool,
}

impl Pen {
    fn properties(self) -> String {
        self.style.map_or(String::new(), |id| format!(r#"<w:rPr><w:rStyle w:val="{id}"/></w:rPr>"#))
    }

    fn text(self, text: &str) -> String {
        let tag = if self.is_code { "w:instrText" } else { "w:t" };
        let (properties, text) = (self.properties(), escape(text));
        format!(r#"<w:r>{properties}<{tag} xml:space="preserve">{text}</{tag}></w:r>"#)
    }

    fn mark(self, kind: &str, is_locked: bool) -> String {
        let lock = if is_locked { r#" w:fldLock="1""# } else { "" };
        format!(r#"<w:r>{}<w:fldChar w:fldCharType="{kind}"{lock}/></w:r>"#, self.properties())
    }
}

impl Body {
    fn paragraph(&mut self, Paragraph { style, content }: &Paragraph) {
        self.xml += &format!(r#"<w:p><w:pPr><w:pStyle w:val="{style}"/></w:pPr>"#);
        self.inlines(content, Pen::default());
        self.xml += "</w:p>";
    }

    fn grid(&mut self, grid: &Grid) {
        let Grid { indent, cell_width, cell_height, fill, lines, rows } = grid;
        let place = indent.map_or(r#"<w:jc w:val="center"/>"#.to_owned(), |indent| {
            format!(r#"<w:tblInd w:w="{indent}" w:type="dxa"/>"#)
        });
        let columns = rows.first().map_or(0, Vec::len);
        let borders = lines.map_or(String::new(), |(colour, width)| {
            let sides = ["top", "left", "bottom", "right", "insideH", "insideV"].map(|side| {
                format!(
                    r#"<w:{side} w:val="single" w:sz="{width}" w:space="0" w:color="{colour}"/>"#
                )
            });
            format!("<w:tblBorders>{}</w:tblBorders>", sides.concat())
        });
        let shading = shading(*fill);
        self.xml += &format!(
            r#"<w:tbl><w:tblPr><w:tblW w:w="{}" w:type="dxa"/>{place}{borders}<w:tblLayout w:type="fixed"/><w:tblCellMar><w:left w:w="0" w:type="dxa"/><w:right w:w="0" w:type="dxa"/></w:tblCellMar></w:tblPr><w:tblGrid>{}</w:tblGrid>"#,
            columns as u32 * cell_width,
            format!(r#"<w:gridCol w:w="{cell_width}"/>"#).repeat(columns)
        );
        for row in rows {
            self.xml += &format!(
                r#"<w:tr><w:trPr><w:cantSplit/><w:trHeight w:val="{cell_height}" w:hRule="exact"/></w:trPr>"#
            );
            for cell in row {
                self.xml += &format!(
                    r#"<w:tc><w:tcPr><w:tcW w:w="{cell_width}" w:type="dxa"/>{shading}<w:vAlign w:val="center"/></w:tcPr>"#
                );
                cell.iter().for_each(|paragraph| self.paragraph(paragraph));
                self.xml += "</w:tc>";
            }
            self.xml += "</w:tr>";
        }
        self.xml += "</w:tbl>";
    }

    fn inlines(&mut self, inlines: &[Inline], pen: Pen) {
        inlines.iter().for_each(|inline| self.inline(inline, pen));
    }

    fn inline(&mut self, inline: &Inline, pen: Pen) {
        match inline {
            Inline::Text(text) if text.is_empty() => {}
            Inline::Text(text) => self.xml += &pen.text(text),
            Inline::Styled(style, content) => {
                self.inlines(content, Pen { style: Some(style), ..pen })
            }
            Inline::Field { code, result, is_locked } => {
                self.xml += &pen.mark("begin", *is_locked);
                self.inlines(code, Pen { is_code: true, ..pen });
                if !pen.is_code {
                    self.xml += &pen.mark("separate", false);
                    self.inline(&Inline::text(result), pen);
                }
                self.xml += &pen.mark("end", false);
            }
            Inline::Bookmark(name, content) => {
                let id = self.next_id();
                self.xml += &format!(r#"<w:bookmarkStart w:id="{id}" w:name="{}"/>"#, escape(name));
                self.inlines(content, pen);
                self.xml += &format!(r#"<w:bookmarkEnd w:id="{id}"/>"#);
            }
            Inline::CheckBox { title, tag, faces } => {
                let [clear, checked] = faces.map(|face| {
                    format!(r#"w14:val="{:04X}" w14:font="{SYMBOL_FONT}""#, u32::from(face))
                });
                let kind = format!(
                    r#"<w14:checkbox><w14:checked w14:val="0"/><w14:checkedState {checked}/><w14:uncheckedState {clear}/></w14:checkbox>"#
                );
                self.control([title, tag], &kind, &faces[0].to_string(), pen);
            }
            Inline::TextBox { title, tag, text } => {
                self.control([title, tag], "<w:text/>", text, pen)
            }
        }
    }

    /// The control can be filled in but not deleted.
    fn control(&mut self, names: [&String; 2], kind: &str, text: &str, pen: Pen) {
        let ([title, tag], id) = (names.map(|name| escape(name)), self.next_id());
        self.xml += &format!(
            r#"<w:sdt><w:sdtPr>{}<w:alias w:val="{title}"/><w:tag w:val="{tag}"/><w:id w:val="{id}"/><w:lock w:val="sdtLocked"/>{kind}</w:sdtPr><w:sdtContent>{}</w:sdtContent></w:sdt>"#,
            pen.properties(),
            pen.text(text)
        );
    }

    fn next_id(&mut self) -> u32 {
        self.last_id += 1;
        self.last_id
    }
}
