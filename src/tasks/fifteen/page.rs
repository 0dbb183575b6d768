//! The page of the game, and the pupils' starter.

use super::machine::{self, BUTTONS, MOVES, STATUS, Status};
use super::rules::{self, GAP, Layout, SIDE};
use super::workings::{HIDDEN, SCAFFOLD, wired};
use crate::base::address::Cell;
use crate::base::colour::Rgb;
use crate::base::error::Result;
use crate::base::i18n::Lang;
use crate::base::palette::{BLUE, FONT, INK, LINE, MIST, MUTED, NAVY, PAPER, SKY};
use crate::finishing::{Draft, Label};
use crate::ooxml::document::write::{Grid, Inline, Page, Paragraph, SYMBOL_FONT, Section, Style};

/// Word's names for Select All and Update Field.
pub const TOOLBAR: [&str; 2] = ["SelectAll", "FieldsUpdate"];
/// Draws the numbers that Writer computes as the letters and words that Word writes.
const TILE_FONT: &str = "Fifteen Tiles";
const TILE_FONT_FILE: &[u8] = include_bytes!("../../../templates/fonts/fifteen-tiles.ttf");

const TITLE: Style = Style { is_bold: true, ..style("GameTitle", FONT, 24, NAVY, (0, 0)) };
const NOTE: Style = style("Note", FONT, 11, INK, (0, 2));
const TILE: Style = Style { fill: Some(SKY), ..style("Tile", TILE_FONT, 34, NAVY, (0, 0)) };
const STATE: Style = Style { fill: Some(PAPER), ..style("Status", TILE_FONT, 15, NAVY, (5, 0)) };
const COUNTER: Style = Style { fill: Some(PAPER), ..style("Counter", FONT, 12, INK, (0, 5)) };
const ARROW: Style = Style { fill: Some(MIST), ..style("Arrow", SYMBOL_FONT, 22, BLUE, (0, 0)) };
const CAPTION: Style = style("ArrowCaption", FONT, 9, MUTED, (0, 0));
const HEADING: Style = Style { is_bold: true, ..style("SetUpHeading", FONT, 13, NAVY, (22, 2)) };
const ENTRY: Style = Style { fill: Some(MIST), ..style("Entry", FONT, 14, INK, (0, 0)) };
const SMALL_PRINT: Style = style("SmallPrint", FONT, 9, MUTED, (8, 0));
const WORKINGS: Style = style(HIDDEN, FONT, 1, PAPER, (0, 0));
const AROUND_CONTROL: Style = Style { spacing: None, ..style(SCAFFOLD, FONT, 1, MIST, (0, 0)) };

const fn style(
    id: &'static str,
    font: &'static str,
    size: u32,
    colour: Rgb,
    spacing: (u32, u32),
) -> Style {
    Style { id, spacing: Some(spacing), font, size, colour, is_bold: false, fill: None }
}

pub fn game(layout: Layout, lang: Lang) -> Result<Draft> {
    let words = |style: Style, id: &str| line(style, vec![Inline::text(tr!(lang, id))]);
    let counter = Inline::field(&format!(r"REF {MOVES} \! \* CHARFORMAT"), 0);
    let sections = vec![
        words(TITLE, "fifteen-title"),
        words(NOTE, "fifteen-page-instruction"),
        // Fields are updated from top to bottom, so the workings come before what shows them.
        machine::build(layout, lang).into_section(),
        line(WORKINGS, Vec::new()),
        board(layout),
        line(STATE, vec![status(layout, lang)]),
        line(COUNTER, vec![Inline::text(tr!(lang, "fifteen-page-moves") + " "), counter]),
        buttons(lang),
        words(HEADING, "fifteen-page-set-up"),
        words(NOTE, "fifteen-page-set-up-note"),
        set_up(layout, lang),
        words(SMALL_PRINT, "fifteen-page-goal"),
        words(SMALL_PRINT, "fifteen-page-small-print"),
    ];
    let styles = vec![
        TITLE,
        NOTE,
        TILE,
        STATE,
        COUNTER,
        ARROW,
        CAPTION,
        HEADING,
        ENTRY,
        SMALL_PRINT,
        WORKINGS,
        AROUND_CONTROL,
    ];
    let font = Some((TILE_FONT, TILE_FONT_FILE));
    let title = tr!(lang, "fifteen-title");
    let package = Page { title, lang, styles, sections, toolbar: &TOOLBAR, font }.to_package()?;
    Ok(Draft { package, label: Label::new(super::NAME, "document", lang) })
}

pub fn starter(layout: Layout, lang: Lang) -> Result<Draft> {
    let sections = vec![
        line(TITLE, vec![Inline::text(tr!(lang, "fifteen-title"))]),
        line(
            NOTE,
            vec![Inline::text(tr!(lang, "fifteen-starter-note", layout = layout.to_string()))],
        ),
        Section::Paragraph(Paragraph { style: "Normal", content: Vec::new() }),
    ];
    let (title, styles) = (tr!(lang, "fifteen-title"), vec![TITLE, NOTE]);
    let package = Page { title, lang, styles, sections, ..Page::default() }.to_package()?;
    Ok(Draft { package, label: Label::new(super::NAME, "starter", lang) })
}

fn paragraph(style: Style, content: Inline) -> Paragraph {
    Paragraph { style: style.id, content: vec![content] }
}

fn line(style: Style, content: Vec<Inline>) -> Section {
    Section::Paragraph(Paragraph { style: style.id, content })
}

/// The cells of a 4×4 table, from each one's index and face.
fn square(layout: Layout, cell: impl Fn(usize, char) -> Paragraph) -> Vec<Vec<Vec<Paragraph>>> {
    let faces = layout.tiles().map(rules::face).into_iter().enumerate();
    let cells: Vec<_> = faces.map(|(index, face)| vec![cell(index, face)]).collect();
    cells.chunks(SIDE).map(<[_]>::to_vec).collect()
}

pub fn tile_code(cell: usize) -> String {
    let tile = machine::tile_name(cell);
    format!(r#"IF {tile} = {GAP} "X" {{REF {tile} \! \* Hex \* CHARFORMAT}}"#)
}

fn board(layout: Layout) -> Section {
    let rows = square(layout, |cell, face| paragraph(TILE, Inline::field(&tile_code(cell), face)));
    let lines = Some((NAVY, 18));
    Section::Grid(Grid {
        indent: None,
        cell_width: 1060,
        cell_height: 1060,
        fill: Some(SKY),
        lines,
        rows,
    })
}

/// Word stops at the words. Writer keeps only the innermost field, whose code the font spells out.
fn status(layout: Layout, lang: Lang) -> Inline {
    let code = Status::ALL.iter().fold(format!("REF {STATUS}"), |otherwise, status| {
        let words = status.message().text(lang);
        format!(r#"IF {STATUS} = {} "{words}" {{{otherwise}}}"#, status.code(lang))
    });
    Inline::field(&code, Status::of(layout).message().text(lang))
}

fn buttons(lang: Lang) -> Section {
    let cells = BUTTONS.map(|(id, faces)| {
        let title = tr!(lang, format!("fifteen-{id}"));
        let control = Inline::CheckBox { title: title.clone(), tag: id.to_owned(), faces };
        let arrow = paragraph(ARROW, wired(&machine::button_name(id), control));
        vec![arrow, paragraph(CAPTION, Inline::text(title))]
    });
    let (rows, lines) = (vec![cells.to_vec()], Some((LINE, 6)));
    Section::Grid(Grid {
        indent: None,
        cell_width: 1060,
        cell_height: 940,
        fill: Some(MIST),
        lines,
        rows,
    })
}

fn set_up(layout: Layout, lang: Lang) -> Section {
    let rows = square(layout, |cell, face| {
        let tag = Cell::new((cell / SIDE) as u32, (cell % SIDE) as u32).to_string();
        let title = tr!(lang, "fifteen-page-entry", cell = &tag);
        let control = Inline::TextBox { title, tag, text: face.to_string() };
        paragraph(ENTRY, wired(&machine::entry_name(cell), control))
    });
    let lines = Some((LINE, 6));
    Section::Grid(Grid {
        indent: None,
        cell_width: 620,
        cell_height: 500,
        fill: Some(MIST),
        lines,
        rows,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tile_font_spells_the_present_messages() {
        for (lang, status) in
            Lang::ALL.into_iter().flat_map(|it| Status::ALL.map(|status| (it, status)))
        {
            let entry = format!("[{} {}]", status.code(lang), status.message().text(lang));
            let wide: Vec<_> = entry.encode_utf16().flat_map(u16::to_be_bytes).collect();
            let is_there = memchr::memmem::find(TILE_FONT_FILE, &wide).is_some();
            assert!(is_there, "run templates/fonts/build.py: the font lacks {entry}");
        }
    }
}
