//! What stands round a paper's body: the page, the footer and the lists.

use super::text::{Paragraph, only_if, run};
use super::{BULLETS, MARGIN, PAGE_HEIGHT, PAGE_WIDTH, Paper, styles};
use crate::base::error::Result;
use crate::ooxml::Package;
use crate::ooxml::word_parts::{WordParts, attach};

pub fn package(paper: &Paper) -> Result<Package> {
    let mut package = Package::default();
    attach(&mut package, "numbering", "numbering", &numbering(paper.numbered_lists))?;
    let footer_id = attach(&mut package, "footer", "ftr", &footer(&paper.footer))?;
    let parts = WordParts {
        body: &format!("{}{}", paper.body, page(&footer_id, paper)),
        styles: &styles::xml(paper.lang, &paper.tile_styles, paper.text_width()),
        settings: "",
        fonts: "",
        title: &paper.title,
        lang: paper.lang,
    };
    parts.complete(package)
}

fn page(footer_id: &str, paper: &Paper) -> String {
    let size = match paper.is_landscape {
        true => format!(r#"w:w="{PAGE_HEIGHT}" w:h="{PAGE_WIDTH}" w:orient="landscape""#),
        false => format!(r#"w:w="{PAGE_WIDTH}" w:h="{PAGE_HEIGHT}""#),
    };
    format!(
        r#"<w:sectPr><w:footerReference w:type="default" r:id="{footer_id}"/><w:pgSz {size}/><w:pgMar w:top="{MARGIN}" w:right="{MARGIN}" w:bottom="{MARGIN}" w:left="{MARGIN}" w:header="567" w:footer="567" w:gutter="0"/>{}</w:sectPr>"#,
        only_if(paper.has_title_page, "<w:titlePg/>")
    )
}

fn footer(text: &str) -> String {
    let mark = |kind| format!(r#"<w:r><w:fldChar w:fldCharType="{kind}"/></w:r>"#);
    let field = |name: &str| {
        let code = format!("<w:r><w:instrText>{name}</w:instrText></w:r>");
        [mark("begin"), code, mark("separate"), run("1"), mark("end")].concat()
    };
    let tab = "<w:r><w:tab/></w:r>".to_owned();
    let runs = [run(text), tab, field("PAGE"), run(" / "), field("NUMPAGES")];
    Paragraph::new(styles::FOOTER, runs.concat()).xml()
}

fn numbering(numbered_lists: usize) -> String {
    let kind = |id: usize, format: &str, text: &str| {
        format!(
            r#"<w:abstractNum w:abstractNumId="{id}"><w:multiLevelType w:val="singleLevel"/><w:lvl w:ilvl="0"><w:start w:val="1"/><w:numFmt w:val="{format}"/><w:lvlText w:val="{text}"/><w:lvlJc w:val="left"/><w:pPr><w:ind w:left="425" w:hanging="425"/></w:pPr></w:lvl></w:abstractNum>"#
        )
    };
    let list = |id| format!(r#"<w:num w:numId="{id}"><w:abstractNumId w:val="{id}"/></w:num>"#);
    let ids = BULLETS..=BULLETS + numbered_lists;
    let kinds = ids.clone().map(|id| match id {
        BULLETS => kind(id, "bullet", "•"),
        _ => kind(id, "decimal", "%1."),
    });
    kinds.chain(ids.map(list)).collect()
}
