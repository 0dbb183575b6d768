//! The named styles, so that a teacher can restyle a paper, and Word can outline it.

use std::collections::BTreeSet;

use super::text::wrapped;
use crate::base::i18n::Lang;
use crate::base::palette::{BLUE, FONT, INK, LINE, MIST, MUTED, NAVY};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Title,
    /// A title set low on a page of its own.
    CoverTitle,
    Subtitle,
    Heading1,
    Heading2,
    Heading3,
    /// A quiet line under a heading.
    Lead,
    Body,
    Code,
}

pub const BULLET: &str = "ListBullet";
pub const NUMBERED: &str = "ListNumber";
pub const CELL: &str = "TableText";
pub const HEADER_CELL: &str = "TableHeading";
pub const CAPTION: &str = "Caption";
pub const FOOTER: &str = "Footer";
pub const GAP: &str = "Gap";
pub const THIN_GAP: &str = "ThinGap";
pub const END: &str = "End";
pub const STRONG: &str = "Strong";
pub const NOTE: &str = "SubtleEmphasis";

/// The font sizes of the boards' tiles, in half-points. Each has a style, which keeps a booklet
/// of many boards small.
pub type TileStyles = BTreeSet<usize>;

impl Style {
    pub(super) fn id(self) -> &'static str {
        match self {
            Style::Title => "Title",
            Style::CoverTitle => "CoverTitle",
            Style::Subtitle => "Subtitle",
            Style::Heading1 => "Heading1",
            Style::Heading2 => "Heading2",
            Style::Heading3 => "Heading3",
            Style::Lead => "Lead",
            Style::Body => "BodyText",
            Style::Code => "Code",
        }
    }
}

pub fn tile(size: usize) -> String {
    format!("Tile{size}")
}

/// The content of `w:styles`.
pub fn xml(lang: Lang, tiles: &TileStyles, text_width: usize) -> String {
    let font = |name| format!(r#"<w:rFonts w:ascii="{name}" w:hAnsi="{name}" w:cs="{name}"/>"#);
    let ink = |colour, size: usize| format!(r#"<w:color w:val="{colour}"/><w:sz w:val="{size}"/>"#);
    let bold = |colour, size| format!("<w:b/>{}", ink(colour, size));
    let spacing = |before: usize, after: usize| {
        format!(
            r#"<w:spacing w:before="{before}" w:after="{after}" w:line="240" w:lineRule="auto"/>"#
        )
    };
    let centred = |before, after| spacing(before, after) + r#"<w:jc w:val="center"/>"#;
    let exactly =
        |height: usize| format!(r#"<w:spacing w:after="0" w:line="{height}" w:lineRule="exact"/>"#);
    let heading = |level: usize, border: &str, before, after| {
        let spacing = spacing(before, after);
        format!(r#"<w:keepNext/><w:keepLines/>{border}{spacing}<w:outlineLvl w:val="{level}"/>"#)
    };
    let rule = |side, size: usize, colour| {
        format!(
            r#"<w:pBdr><w:{side} w:val="single" w:sz="{size}" w:space="4" w:color="{colour}"/></w:pBdr>"#
        )
    };
    let item = r#"<w:keepLines/><w:spacing w:after="60"/>"#.to_owned();
    let code = format!(
        r#"<w:keepLines/><w:shd w:val="clear" w:color="auto" w:fill="{MIST}"/>{}<w:ind w:left="284"/>"#,
        spacing(0, 120)
    );
    let footer = format!(
        r#"{}<w:tabs><w:tab w:val="right" w:pos="{text_width}"/></w:tabs>{}"#,
        rule("top", 4, LINE),
        spacing(0, 0)
    );
    let paragraphs = [
        (Style::Title.id(), "Title", format!("<w:keepNext/>{}", centred(0, 120)), bold(NAVY, 40)),
        (Style::CoverTitle.id(), "Cover Title", centred(2000, 240), bold(NAVY, 52)),
        (Style::Subtitle.id(), "Subtitle", centred(0, 320), ink(MUTED, 26)),
        (
            Style::Heading1.id(),
            "heading 1",
            heading(0, &rule("bottom", 8, NAVY), 240, 160),
            bold(NAVY, 32),
        ),
        (Style::Heading2.id(), "heading 2", heading(1, "", 240, 80), bold(BLUE, 26)),
        (Style::Heading3.id(), "heading 3", heading(2, "", 200, 60), bold(NAVY, 23)),
        (Style::Lead.id(), "Lead", "<w:keepNext/>".to_owned(), ink(MUTED, 21)),
        (Style::Body.id(), "Body Text", String::new(), String::new()),
        (Style::Code.id(), "Code", code, font("Consolas") + "<w:noProof/>" + &ink(INK, 18)),
        (BULLET, "List Bullet", item.clone(), String::new()),
        (NUMBERED, "List Number", item, String::new()),
        (CELL, "Table Text", spacing(30, 30), ink(INK, 20)),
        (HEADER_CELL, "Table Heading", spacing(30, 30), bold(NAVY, 20)),
        (CAPTION, "caption", centred(40, 180), ink(MUTED, 19)),
        (FOOTER, "footer", footer, ink(MUTED, 18)),
        (GAP, "Gap", exactly(160), String::new()),
        (THIN_GAP, "Thin Gap", exactly(60), ink(INK, 2)),
        (END, "End", exactly(20), ink(INK, 2)),
    ];
    let mut xml = format!(
        r#"<w:docDefaults><w:rPrDefault><w:rPr>{}<w:sz w:val="22"/><w:lang w:val="{}"/></w:rPr></w:rPrDefault><w:pPrDefault><w:pPr><w:spacing w:after="120" w:line="247" w:lineRule="auto"/></w:pPr></w:pPrDefault></w:docDefaults><w:style w:type="paragraph" w:default="1" w:styleId="Normal"><w:name w:val="Normal"/><w:qFormat/><w:pPr><w:widowControl/></w:pPr></w:style>"#,
        font(FONT),
        lang.tag()
    );
    for (id, name, paragraph, run) in paragraphs {
        xml += &paragraph_style(id, name, &paragraph, &run);
    }
    for &size in tiles {
        let run = format!("<w:noProof/>{}", ink(INK, size));
        xml += &paragraph_style(&tile(size), &format!("Tile {size}"), &centred(0, 0), &run);
    }
    let note = format!(r#"<w:i/><w:color w:val="{MUTED}"/>"#);
    for (id, name, run) in [(STRONG, "Strong", "<w:b/>"), (NOTE, "Subtle Emphasis", &note)] {
        xml += &format!(
            r#"<w:style w:type="character" w:styleId="{id}"><w:name w:val="{name}"/><w:qFormat/><w:rPr>{run}</w:rPr></w:style>"#
        );
    }
    xml
}

fn paragraph_style(id: &str, name: &str, paragraph: &str, run: &str) -> String {
    format!(
        r#"<w:style w:type="paragraph" w:styleId="{id}"><w:name w:val="{name}"/><w:basedOn w:val="Normal"/><w:qFormat/>{}{}</w:style>"#,
        wrapped("w:pPr", paragraph),
        wrapped("w:rPr", run)
    )
}
