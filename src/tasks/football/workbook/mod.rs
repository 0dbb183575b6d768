//! Writes the football workbook and its starter. They share their frames, which hold no formula.
//!
//! Teams travel from sheet to sheet by position and are never looked up by name, so a name may
//! hold any character.

pub mod draw;
pub mod group;
pub mod teams;

use rust_xlsxwriter::{Format, FormatAlign, FormatUnderline, Url, Worksheet};

use super::rules::GROUPS;
use super::teams::Teams;
use super::{Mode, NAME};
use crate::base::address::{Cell, Range, quoted_sheet};
use crate::base::chance::Seed;
use crate::base::error::Result;
use crate::base::i18n::Lang;
use crate::base::palette::{BLUE, GOLD, INK, SKY};
use crate::finishing::{Draft, Label};
use crate::formula::string_literal;
use crate::ooxml::workbook::write::{
    SheetWriter, bounds, enable_iteration, into_package, new_workbook, style,
};

pub const TEAMS_SHEET: usize = 0;
pub const DRAW_SHEET: usize = 1;
pub const FIRST_GROUP_SHEET: usize = 2;

const MARGIN_PIXELS: u32 = 16;
const ROW_PIXELS: u32 = 26;

pub fn game(teams: &Teams, mode: Mode, seed: Seed, lang: Lang) -> Result<Draft> {
    let mut workbook = frames(teams, lang)?;
    teams::complete(workbook.worksheet_from_index(TEAMS_SHEET)?, lang)?;
    draw::complete(workbook.worksheet_from_index(DRAW_SHEET)?, mode, seed, lang)?;
    for group in 0..GROUPS.len() {
        let sheet = workbook.worksheet_from_index(FIRST_GROUP_SHEET + group)?;
        group::complete(sheet, group, mode, lang)?;
    }
    for sheet in workbook.worksheets_mut() {
        sheet.protect();
    }
    let mut package = into_package(workbook)?;
    if mode == Mode::Random {
        enable_iteration(&mut package)?;
        draw::add_buttons(&mut package, lang)?;
    }
    Ok(Draft { package, label: Label::new(NAME, mode.name(), lang) })
}

/// The teams with their ratings and empty tables, and nothing that earns a point.
pub fn starter(teams: &Teams, lang: Lang) -> Result<Draft> {
    Ok(Draft {
        package: into_package(frames(teams, lang)?)?,
        label: Label::new(NAME, "starter", lang),
    })
}

fn frames(teams: &Teams, lang: Lang) -> Result<rust_xlsxwriter::Workbook> {
    let mut workbook = new_workbook(&tr!(lang, "football-title"))?;
    teams::frame(workbook.add_worksheet(), teams, lang)?;
    draw::frame(workbook.add_worksheet(), lang)?;
    for group in 0..GROUPS.len() {
        group::frame(workbook.add_worksheet(), group, lang)?;
    }
    Ok(workbook)
}

pub fn sheet_name(sheet: usize, lang: Lang) -> String {
    match sheet {
        TEAMS_SHEET => tr!(lang, "football-sheet-teams"),
        DRAW_SHEET => tr!(lang, "football-sheet-draw"),
        _ => tr!(lang, "football-group", letter = GROUPS[sheet - FIRST_GROUP_SHEET]),
    }
}

/// An absolute reference from another sheet.
fn on_sheet(sheet: usize, area: impl Into<Range>, lang: Lang) -> String {
    format!("{}!{}", quoted_sheet(&sheet_name(sheet, lang)), area.into().absolute())
}

const fn across(row: u32, column: u32, width: u32) -> Range {
    Range::sized(Cell::new(row, column), 1, width)
}

const fn down(row: u32, column: u32, height: u32) -> Range {
    Range::sized(Cell::new(row, column), height, 1)
}

/// Inputs are read through a frame one row taller on each side, which cutting and pasting them
/// cannot move.
fn typed_in(inputs: Range, cell: Cell) -> String {
    let top = Cell::new(inputs.first.row - 1, inputs.first.column);
    let frame = Range::between(top, inputs.last.plus(1, 0)).absolute();
    format!("INDEX({frame},{},{})", cell.row - top.row + 1, cell.column - top.column + 1)
}

/// Names the sheet, sizes its page from column B on, and writes its title.
fn open_page(
    sheet: &mut Worksheet,
    index: usize,
    widths: &[u32],
    rows: u32,
    lang: Lang,
) -> Result<()> {
    let name = sheet_name(index, lang);
    let page = Range::sized(Cell::new(0, 1), rows, widths.len() as u32);
    sheet.set_name(&name)?.set_up_page(page)?;
    for (column, pixels) in (0..).zip([&[MARGIN_PIXELS], widths].concat()) {
        sheet.set_column_width_pixels(column, pixels)?;
    }
    for row in 0..rows {
        sheet.set_row_height_pixels(row, if row == 0 { 44 } else { ROW_PIXELS })?;
    }
    sheet.put(page.first, name, &style::title())
}

fn put_link(
    sheet: &mut Worksheet,
    area: impl Into<Range>,
    to: usize,
    text: String,
    lang: Lang,
) -> Result<()> {
    let url = Url::new(format!("internal:{}!A1", quoted_sheet(&sheet_name(to, lang))));
    let format = (style::table_cell().set_bold().set_underline(FormatUnderline::Single))
        .set_font_color(BLUE)
        .set_background_color(SKY);
    sheet.put(area, url.set_text(text), &format)
}

/// A line that is empty until its formula has something to warn of.
fn put_warning(sheet: &mut Worksheet, area: Range, formula: String) -> Result<()> {
    let format = style::body().set_bold().set_text_wrap().set_align(FormatAlign::Center);
    sheet.put_formula(area, formula, &format)?;
    sheet.add_rule(area, format!("={}<>\"\"", area.first.absolute()), style::painted(GOLD, INK))
}

/// How many goal cells are filled in, in all groups.
fn goals_typed(lang: Lang) -> String {
    let groups =
        (0..GROUPS.len()).map(|group| on_sheet(FIRST_GROUP_SHEET + group, group::TYPED, lang));
    groups.collect::<Vec<_>>().join("+")
}

fn hide_columns(sheet: &mut Worksheet, first: Cell, last: Cell) -> Result<()> {
    let (_, first, _, last) = bounds(Range::between(first, last));
    sheet.set_column_range_hidden(first, last)?;
    Ok(())
}

/// A message as text inside a formula.
fn say(id: &str, lang: Lang) -> String {
    string_literal(&tr!(lang, format!("football-{id}")))
}

fn team_cell() -> Format {
    style::table_cell().set_align(FormatAlign::Left).set_indent(1).set_shrink()
}
