//! The workbook: a sheet for each level, with the board beside the grid in which moves are typed.
//!
//! A cell cannot hold a formula and take an entry, and a restart must be able to clear every entry
//! with one Delete. So there are two grids.

mod game;
mod page;
mod workings;

use rust_xlsxwriter::{
    DataValidation, Format, FormatAlign, FormatUnderline, Formula, ProtectionOptions, Url,
    Worksheet,
};

#[cfg(test)]
pub use game::saved_with;
pub use game::{progress, verify};

use super::generator::{MineLayout, Minefield};
use super::plan::Games;
use super::view::{CLOSED, digit_colour};
use crate::base::address::{Cell, Range, quoted_sheet};
use crate::base::error::Result;
use crate::base::i18n::Lang;
use crate::base::palette::{
    BLUE, CREAM, GREEN, GREY, INK, LINE, MINT, MIST, MUTED, NAVY, PAPER, RED, ROSE, SKY,
};
use crate::finishing::Draft;
use crate::formula::string_literal;
use crate::ooxml::workbook::write::{
    SheetWriter, bounds, enable_iteration, into_package, new_workbook, style,
};
use page::{Layer, Page, Tally};
use workings::{FLAG, MINE, OPEN, QUESTION, Workings};

pub const EDITION: &str = "workbook";

const MINE_SIGN: &str = "✹";
const FLAG_SIGN: &str = "⚑";
const QUESTION_SIGN: &str = "?";
const START_SIGN: &str = "✓";
const ZERO_SIGN: &str = "·";
const HEADING_PIXELS: [u32; 7] = [36, 58, 20, 30, 6, 22, 16];

pub fn write(games: &Games, lang: Lang) -> Result<Draft> {
    let (plan, title) = (games.plan(), tr!(lang, "minesweeper-title"));
    let names: Vec<String> = match plan.levels.as_slice() {
        [_] => vec![title.clone()],
        levels => levels.iter().map(|level| level.caption(lang)).collect(),
    };
    let mut workbook = new_workbook(&title)?;
    for ((layouts, &field), name) in games.levels.iter().zip(&plan.levels).zip(&names) {
        let (sheet, page) = (workbook.add_worksheet(), Page::new(field.size));
        sheet.set_name(name)?.set_landscape().set_up_page(page.printed())?;
        let remembers = games.has_timer;
        Workings { sheet, page, layouts, remembers }.write()?;
        let mut level = Level { sheet, page, field, layouts, remembers, name, lang };
        level.heading(&names)?;
        level.panel()?;
        level.grids()?;
        level.colours()?;
        level.validation()?;
        sheet.protect_with_options(&ProtectionOptions::default());
    }
    let mut package = into_package(workbook)?;
    if games.has_timer {
        enable_iteration(&mut package)?;
    }
    Ok(Draft { package, label: plan.label(EDITION, lang) })
}

/// What is visible on one level's sheet.
struct Level<'a> {
    sheet: &'a mut Worksheet,
    page: Page,
    field: Minefield,
    layouts: &'a [MineLayout],
    remembers: bool,
    name: &'a str,
    lang: Lang,
}

impl Level<'_> {
    fn tally(&self, tally: Tally) -> String {
        self.page.tally(tally).absolute()
    }

    /// The first cell of a layer, for rules that move with their cell.
    fn first(&self, layer: Layer) -> Cell {
        self.page.layer(layer).first
    }

    fn link(&mut self, area: Range, text: &str, target: (&str, Range)) -> Result<()> {
        let url = Url::new(format!("internal:{}!{}", quoted_sheet(target.0), target.1));
        self.sheet.put(area, url.set_text(text), &button())
    }

    fn heading(&mut self, levels: &[String]) -> Result<()> {
        let (page, lang) = (self.page, self.lang);
        let (top, _, bottom, _) = bounds(page.board);
        self.sheet.set_column_range_width_pixels(0, bounds(page.printed()).3, page.pixels)?;
        for (row, pixels) in
            (0..).zip(HEADING_PIXELS).chain((top..=bottom).map(|r| (r, page.pixels)))
        {
            self.sheet.set_row_height_pixels(row, pixels)?;
        }
        self.sheet.put(page.title(), tr!(lang, "minesweeper-title"), &style::title())?;
        let mut rules = tr!(lang, "minesweeper-sheet-rules", field = self.field.summary(lang));
        if self.layouts.iter().all(|layout| layout.start.is_some()) {
            rules = format!("{rules} {}", tr!(lang, "minesweeper-start-hint"));
        }
        self.sheet.put(page.rules(), rules, &style::note())?;
        for (index, level) in (0..).zip(levels).filter(|_| levels.len() > 1) {
            if level == self.name {
                self.sheet.put(
                    page.level_link(index),
                    level,
                    &style::table_header().set_font_size(13),
                )?;
            } else {
                self.link(page.level_link(index), level, (level, Cell::new(0, 0).into()))?;
            }
        }
        Ok(())
    }

    /// The game's number, the mines left, the time, the outcome and the restart.
    fn panel(&mut self) -> Result<()> {
        let (page, lang, count) = (self.page, self.lang, self.layouts.len());
        let [entries, left, fatal] =
            [Tally::Entries, Tally::SafeLeft, Tally::Fatal].map(|t| self.tally(t));
        let value = || style::table_cell().set_font_size(14).set_bold().set_background_color(MIST);
        let time_caption =
            self.remembers.then(|| (page.time(), tr!(lang, "minesweeper-sheet-time")));
        let captions = [
            (page.game_number(), tr!(lang, "minesweeper-sheet-game", count = count)),
            (page.mines_left(), tr!(lang, "minesweeper-sheet-mines-left")),
            (page.restart(), tr!(lang, "minesweeper-sheet-then-delete")),
        ];
        for (area, caption) in captions.into_iter().chain(time_caption) {
            let above =
                Range::sized(Cell::new(area.first.row - 1, area.first.column), 1, area.width());
            self.sheet.put(above, caption, &small())?;
        }

        let number = page.game_number().first;
        self.sheet.put(page.game_number(), 1, &style::input().set_font_size(14).set_bold())?;
        let is_listed = format!("AND({number}=INT({number}),{number}>=1,{number}<={count})");
        let rule = format!("=IF(ISNUMBER({number}),AND({is_listed},{entries}=0),FALSE)");
        self.refuse_unless(
            number.into(),
            rule,
            tr!(lang, "minesweeper-sheet-game-refusal", count = count),
        )?;

        let [state, open] = [Layer::State, Layer::Open].map(|layer| page.layer(layer).absolute());
        let mines_left = format!("={}-SUMPRODUCT(({state}={FLAG})*({open}=0))", self.field.mines);
        self.sheet.put_formula(page.mines_left(), mines_left, &value())?;
        if self.remembers {
            let time = format!("={}/86400", workings::seconds(page));
            self.sheet.put_formula(page.time(), time, &value().set_num_format("[mm]:ss"))?;
            self.iteration_warning()?;
        }

        let say = |id: &str| string_literal(&tr!(lang, id));
        let (lost, won, to_go) =
            (say("minesweeper-lost"), say("minesweeper-won"), say("minesweeper-sheet-to-open"));
        let status = format!("=IF({fatal}>0,{lost},IF({left}=0,{won},{to_go}&\" \"&{left}))");
        self.sheet.put_formula(page.status(), status, &value().set_font_color(NAVY))?;
        self.sheet.add_rule(page.status(), format!("={fatal}>0"), style::painted(RED, PAPER))?;
        self.sheet.add_rule(page.status(), format!("={left}=0"), style::painted(GREEN, PAPER))?;
        self.link(page.restart(), &tr!(lang, "minesweeper-restart"), (self.name, page.moves))
    }

    /// Plain text that a rule hides, so it shows even when no formula is calculated.
    fn iteration_warning(&mut self) -> Result<()> {
        let (area, words) = (self.page.warning(), tr!(self.lang, "minesweeper-sheet-iteration"));
        self.sheet.set_row_height_pixels(area.first.row, 40)?;
        self.sheet.put(
            area,
            words,
            &style::note().set_font_size(10).set_bold().set_font_color(RED),
        )?;
        let is_on = format!("={}={}", self.tally(Tally::Echo), self.tally(Tally::Probe));
        self.sheet.add_rule(area, is_on, Format::new().set_font_color(PAPER).set_num_format(";;;"))
    }

    fn grids(&mut self) -> Result<()> {
        let (page, lang) = (self.page, self.lang);
        let (fatal, start) = (self.tally(Tally::Fatal), self.tally(Tally::Start));
        let square =
            (style::table_cell().set_bold().set_font_size(page.pixels / 2).set_font_color(NAVY))
                .set_border_color(LINE);
        let face =
            square.clone().set_background_color(CLOSED).set_border_color(GREY).set_num_format("0");
        let signs = format!("[={OPEN}]\"×\";[={FLAG}]\"{FLAG_SIGN}\";\"{QUESTION_SIGN}\"");
        let entry = square.set_background_color(CREAM).set_num_format(signs).set_unlocked();
        for cell in page.size.cells() {
            let [hidden, state, open] = [Layer::Hidden, Layer::State, Layer::Open]
                .map(|layer| page.at(page.layer(layer), cell));
            let opened = format!("IF({hidden}>{MINE},\"{ZERO_SIGN}\",{hidden})");
            let unmarked = format!("IF({start}={},\"{START_SIGN}\",\"\")", cell + 1);
            let closed = format!(
                "IF({state}={FLAG},\"{FLAG_SIGN}\",IF({state}={QUESTION},\"{QUESTION_SIGN}\",{unmarked}))"
            );
            let shown = format!(
                "=IF({open}=1,{opened},IF(AND({fatal}>0,{hidden}={MINE}),\"{MINE_SIGN}\",{closed}))"
            );
            self.sheet.put_formula(page.at(page.board, cell), shown, &face)?;
            self.sheet.put(page.at(page.moves, cell), "", &entry)?;
        }
        for (grid, caption) in
            [(page.board, "minesweeper-sheet-board"), (page.moves, "minesweeper-sheet-moves")]
        {
            let Cell { row: top, column: left } = grid.first;
            self.sheet.put(Cell::new(top - 2, left), tr!(lang, caption), &style::heading())?;
            for column in 0..grid.width() {
                self.sheet.put(
                    Cell::new(top - 1, left + column),
                    column + 1,
                    &small().set_font_size(8),
                )?;
            }
            for row in 0..grid.height() {
                self.sheet.put(
                    Cell::new(top + row, left - 1),
                    row + 1,
                    &small().set_font_size(8),
                )?;
            }
        }
        let first_start = self.layouts.first().and_then(|layout| layout.start);
        let (row, column, ..) = bounds(page.at(page.moves, first_start.unwrap_or(0)).into());
        self.sheet.set_selection(row, column, row, column)?;
        Ok(())
    }

    /// Both grids take their colours from the workings, so that the eye finds the same cell in each.
    /// No rule reads the board itself: Calc crashes on a rule that reads its own cell in a cycle.
    fn colours(&mut self) -> Result<()> {
        let [hidden, state, open] =
            [Layer::Hidden, Layer::State, Layer::Open].map(|b| self.first(b));
        let (fatal, start, number) =
            (self.tally(Tally::Fatal), self.tally(Tally::Start), self.number_of(hidden));
        let digit =
            |count| (format!("=AND({open}=1,{hidden}={count})"), PAPER, digit_colour(count));
        let digits: Vec<_> = (1..=8).map(digit).collect();
        let states = [
            (format!("={fatal}={number}"), RED, PAPER),
            (format!("=AND({fatal}>0,{hidden}={MINE})"), ROSE, INK),
            (format!("={open}=1"), PAPER, LINE),
            (format!("={state}={FLAG}"), CREAM, RED),
            (format!("={state}={QUESTION}"), CREAM, BLUE),
            (format!("={start}={number}"), MINT, GREEN),
        ];
        for (grid, digits) in [(self.page.board, &digits[..]), (self.page.moves, &[])] {
            for (rule, fill, text) in digits.iter().chain(&states) {
                self.sheet.add_rule(grid, rule, style::painted(*fill, *text))?;
            }
        }
        Ok(())
    }

    /// A formula for a cell's number, from 1, where `first` is the first cell of its grid.
    fn number_of(&self, first: Cell) -> String {
        let (width, corner) = (self.page.size.width, first.absolute());
        format!("(ROW({first})-ROW({corner}))*{width}+COLUMN({first})-COLUMN({corner})+1")
    }

    /// Each test holds whether or not the workings have already taken in the new entry.
    fn validation(&mut self) -> Result<()> {
        let [hidden, state, dug] = [Layer::Hidden, Layer::State, Layer::Dug].map(|b| self.first(b));
        let [hits, left, fatal] =
            [Tally::Hits, Tally::SafeLeft, Tally::Fatal].map(|t| self.tally(t));
        let chosen = workings::move_of(&self.page.moves.first.to_string());
        let is_not_won = format!("OR({left}>0,{hidden}<>{MINE})");
        let rule = if self.remembers {
            let is_not_lost = format!("OR({fatal}=0,{fatal}=-{dug})");
            let keeps_kind =
                format!("CHOOSE({chosen}+1,FALSE,{state}<={OPEN},{state}<>{OPEN},{state}<>{OPEN})");
            format!("=AND({keeps_kind},{is_not_lost},{is_not_won})")
        } else {
            format!("=AND({chosen}>0,{hits}=IF({dug}<0,1,0),{is_not_won})")
        };
        self.refuse_unless(self.page.moves, rule, tr!(self.lang, "minesweeper-sheet-refusal"))
    }

    fn refuse_unless(&mut self, area: Range, rule: String, message: String) -> Result<()> {
        let validation =
            (DataValidation::new().allow_custom(Formula::new(rule)).ignore_blank(false))
                .set_error_title(tr!(self.lang, "minesweeper-title"))?
                .set_error_message(message)?;
        self.sheet.add_validation(area, &validation)
    }
}

/// Pale, because Calc paints a link's text dark whatever its format.
fn button() -> Format {
    (style::table_header().set_font_size(13).set_underline(FormatUnderline::Single))
        .set_background_color(SKY)
        .set_font_color(NAVY)
}

fn small() -> Format {
    style::body().set_font_size(10).set_font_color(MUTED).set_align(FormatAlign::Center)
}
