//! Documents for printing: statements, keys and booklets, on A4 with numbered pages.
//!
//! The XML is written directly, in the order that the schema demands.

mod figures;
mod parts;
mod picture;
mod styles;
mod table;
mod text;

pub use picture::{Picture, Tile};
pub use styles::Style;

use super::Package;
use crate::base::error::Result;
use crate::base::i18n::Lang;
use text::{Paragraph, run, styled_run};

/// Lengths are in twentieths of a point, as in the file.
const PAGE_WIDTH: usize = 11_906;
const PAGE_HEIGHT: usize = 16_838;
const MARGIN: usize = 1_134;
const TEXT_WIDTH: usize = PAGE_WIDTH - 2 * MARGIN;

/// The bullets' list. Numbered lists follow it, one each, so that every one starts at 1.
const BULLETS: usize = 1;
const MAX_KEPT_ITEMS: usize = 13;

pub struct Paper {
    lang: Lang,
    title: String,
    footer: String,
    has_title_page: bool,
    is_landscape: bool,
    body: String,
    /// The latest paragraph, held back until it is known what follows it.
    latest: Option<Paragraph<'static>>,
    numbered_lists: usize,
    tile_styles: styles::TileStyles,
    is_after_table: bool,
    is_page_ended: bool,
    is_kept_together: bool,
}

/// An item of a numbered list.
pub struct Item {
    /// In bold, before the text.
    pub lead: String,
    pub text: String,
    /// In italics, after the text.
    pub note: String,
}

impl Paper {
    /// `title` goes into the file's properties, and `footer` stands beside the page number.
    pub fn new(lang: Lang, title: &str, footer: &str) -> Self {
        Self {
            lang,
            title: title.to_owned(),
            footer: footer.to_owned(),
            has_title_page: false,
            is_landscape: false,
            body: String::new(),
            latest: None,
            numbered_lists: 0,
            tile_styles: styles::TileStyles::new(),
            is_after_table: false,
            is_page_ended: false,
            is_kept_together: false,
        }
    }

    /// For wide tables. It must come before any of them.
    pub fn turn_to_landscape(&mut self) {
        self.is_landscape = true;
    }

    /// A line to sign on for each role and name. A name that is not given gets a line too.
    pub fn signatures(&mut self, signers: &[[String; 2]]) {
        self.add_table(Some(table::of_signatures(signers)).filter(|_| !signers.is_empty()));
    }

    /// A paragraph before a table, or one that ends in a colon, stays with what it introduces.
    pub fn text(&mut self, style: Style, text: &str) {
        self.add(Paragraph::new(style.id(), run(text)).kept_with_next(text.ends_with(':')));
    }

    pub fn bullets(&mut self, items: &[String]) {
        for item in items {
            self.add(Paragraph {
                list: Some(BULLETS),
                ..Paragraph::new(styles::BULLET, run(item))
            });
        }
    }

    /// The last items, and all that follows them up to the end of the page or the paper, stay on
    /// one page. So the last page never holds only a few lines.
    pub fn closing_list(&mut self, items: &[Item]) {
        self.numbered_lists += 1;
        let list = Some(BULLETS + self.numbered_lists);
        for (index, Item { lead, text, note }) in items.iter().enumerate() {
            let runs = styled_run(styles::STRONG, lead)
                + &run(&format!(" {text} "))
                + &styled_run(styles::NOTE, note);
            self.add(Paragraph { list, ..Paragraph::new(styles::NUMBERED, runs) });
            self.is_kept_together = items.len() - index <= MAX_KEPT_ITEMS;
        }
    }

    /// The first row is the header, which is repeated on every page.
    pub fn table(&mut self, rows: &[Vec<String>]) {
        self.add_table(table::of_text(rows, false, self.text_width()));
    }

    /// As [`Paper::table`], with the last row in bold.
    pub fn table_with_total(&mut self, rows: &[Vec<String>]) {
        self.add_table(table::of_text(rows, true, self.text_width()));
    }

    /// Boards side by side, each above its caption, on as many lines as they need.
    pub fn figures(&mut self, figures: &[(Picture, String)]) {
        self.figures_sized(figures, figures::Layout::fitting(figures));
    }

    /// As [`Paper::figures`], with so many on a line and tiles of this side.
    pub fn sheet_of_figures(&mut self, figures: &[(Picture, String)], across: usize, side: usize) {
        self.figures_sized(figures, figures::Layout { across, side });
    }

    /// What follows starts on a new page.
    pub fn end_page(&mut self) {
        (self.is_page_ended, self.is_kept_together) = (true, false);
    }

    /// As [`Paper::end_page`], and the first page has no footer.
    pub fn end_title_page(&mut self) {
        self.has_title_page = true;
        self.end_page();
    }

    pub fn finish(mut self) -> Result<Package> {
        // A body must end in a paragraph.
        let last = self.latest.take().unwrap_or(Paragraph::new(styles::END, String::new()));
        self.body += &last.xml();
        parts::package(&self)
    }

    fn text_width(&self) -> usize {
        if self.is_landscape { PAGE_HEIGHT - 2 * MARGIN } else { TEXT_WIDTH }
    }

    fn figures_sized(&mut self, figures: &[(Picture, String)], layout: figures::Layout) {
        let table = figures::table(figures, layout, &mut self.tile_styles);
        self.add_table(table);
    }

    fn add(&mut self, mut paragraph: Paragraph<'static>) {
        paragraph.starts_page = std::mem::take(&mut self.is_page_ended);
        let has_own_space =
            paragraph.style.starts_with("Heading") || paragraph.style == styles::GAP;
        paragraph.is_spaced = std::mem::take(&mut self.is_after_table) && !has_own_space;
        let next_list = paragraph.list;
        if let Some(earlier) = self.latest.replace(paragraph) {
            let is_kept = earlier.is_kept_with_next || self.is_kept_together;
            self.body += &earlier.followed_by(next_list).kept_with_next(is_kept).xml();
        }
    }

    fn add_table(&mut self, table: Option<String>) {
        let Some(table) = table else { return };
        // Word joins two tables that touch.
        if self.is_after_table || self.is_page_ended {
            self.add(Paragraph::new(styles::GAP, String::new()));
        }
        if let Some(latest) = self.latest.take() {
            self.body += &latest.followed_by(None).kept_with_next(true).xml();
        }
        self.body += &table;
        self.is_after_table = true;
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::ooxml::xml::Element;

    pub fn sample() -> Package {
        let awkward = "<w:p> & \"так\"\u{1}";
        let board =
            |width| Picture::new(2, width, |_, _| Tile { text: awkward.into(), ..Tile::default() });
        let mut paper = Paper::new(Lang::Uk, awkward, awkward);
        paper.text(Style::Heading1, awkward);
        paper.table(&[vec![awkward.repeat(90), String::new()], Vec::new()]);
        paper.table(&[]);
        paper.figures(&[(board(30), awkward.into()), (board(0), String::new())]);
        paper.figures(&[]);
        paper.finish().unwrap()
    }

    #[test]
    fn awkward_content_stays_text() {
        let first = sample().read("word/document.xml", |root| root.find("p").unwrap().all_text());
        assert_eq!(first.unwrap(), "<w:p> & \"так\" ");
    }
}
