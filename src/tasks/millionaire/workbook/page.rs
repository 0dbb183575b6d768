//! What the player sees: the question and hints on the left, the ladder and the moves on the right.

use rust_xlsxwriter::{Format, FormatAlign, FormatBorder, FormatUnderline, Url, Worksheet};

use super::super::hints::FRIENDS;
use super::super::rules::{CHOICES, Ladder, RUNGS, letter};
use super::workings::{
    ECHO, FRIEND_USED, IS_HALVED, LAST_MOVE, PROBE, QUESTION, REVEALED, RUNG, SHOWS_VOTES, SPEAKER,
    STATE,
};
use super::{GAME_NUMBER, Input, MOVES, Stock, TOP, store};
use crate::base::address::{Cell, Range, quoted_sheet};
use crate::base::error::Result;
use crate::base::i18n::Lang;
use crate::base::palette::{
    BLUE, CREAM, GOLD, GREEN, GREY, INK, MINT, MIST, MUTED, NAVY, PAPER, RED, ROSE, SKY,
};
use crate::formula::string_literal;
use crate::ooxml::deck::write::largest_size;
use crate::ooxml::workbook::write::{SheetWriter, bounds, style};

const COLUMN_PIXELS: [u32; 14] = [14, 40, 296, 10, 40, 296, 18, 34, 100, 86, 62, 74, 92, 14];
const ROW_PIXELS: u32 = 29;
const POINTS_PER_PIXEL: f64 = 0.75;

const TITLE: Range = area(0, 1, 1, 5);
const RULES: Range = area(1, 1, 1, 12);
const GAME_CAPTION: Range = area(0, 7, 1, 2);
const RESTART: Range = area(0, 10, 1, 3);
pub const HEADING: Range = area(2, 1, 1, 5);
pub const QUESTION_PANEL: Range = area(3, 1, 4, 5);
pub const STATUS: Range = area(11, 1, 2, 5);
const VOTES_CAPTION: Range = area(13, 1, 1, 2);
const FRIEND_CAPTION: Range = area(13, 4, 1, 2);
pub const FRIEND_PANEL: Range = area(14, 4, 4, 2);
const CREDIT: Range = area(19, 1, 1, 12);
pub const WARNING: Range = area(20, 1, 1, 12);
const PAGE: Range = area(0, 0, 20, 14);

const fn area(row: u32, column: u32, height: u32, width: u32) -> Range {
    Range::sized(Cell::new(TOP + row, column), height, width)
}

/// An answer's letter, and its text.
pub fn answer_panels(choice: usize) -> [Range; 2] {
    let (row, column) = (7 + 2 * (choice as u32 / 2), 1 + 3 * (choice as u32 % 2));
    [area(row, column, 2, 1), area(row, column + 1, 2, 1)]
}

/// An answer's letter under the audience's caption, and its bar.
pub fn vote_cells(choice: usize) -> [Cell; 2] {
    [0, 1].map(|across| VOTES_CAPTION.first.plus(1 + choice as u32, across))
}

pub fn prize_cell(rung: usize) -> Cell {
    Cell::new(Input::Answer.on(rung).row, MOVES.first.column - 1)
}

pub fn write(sheet: &mut Worksheet, stock: &Stock, lang: Lang) -> Result<()> {
    let name = tr!(lang, "millionaire-title");
    sheet.set_name(&name)?.set_landscape().set_zoom(90).set_up_page(PAGE)?;
    for (column, pixels) in (0..).zip(COLUMN_PIXELS) {
        sheet.set_column_width_pixels(column, pixels)?;
    }
    let special = [(TITLE, 40), (RULES, 44), (area(18, 0, 1, 1), 4), (CREDIT, 18), (WARNING, 40)];
    let rows = (HEADING.first.row..=MOVES.last.row).map(|row| (row, ROW_PIXELS));
    for (row, pixels) in rows.chain(special.map(|(area, pixels)| (area.first.row, pixels))) {
        sheet.set_row_height_pixels(row, pixels)?;
    }
    sheet.put(TITLE, &name, &style::title())?;
    sheet.put(RULES, tr!(lang, "millionaire-sheet-rules"), &style::note())?;
    sheet.put(
        GAME_CAPTION,
        tr!(lang, "millionaire-sheet-game"),
        &style::heading().set_align(FormatAlign::Right).set_indent(1),
    )?;
    sheet.put(GAME_NUMBER, 1, &style::input().set_font_size(14).set_bold())?;
    // No formula can empty a cell, so the link selects the moves for the Delete key.
    let link = Url::new(format!("internal:{}!{MOVES}", quoted_sheet(&name)))
        .set_text(tr!(lang, "millionaire-sheet-restart"));
    let linked =
        centred().set_font_color(BLUE).set_underline(FormatUnderline::Single).set_text_wrap();
    sheet.put(RESTART, link, &linked)?;
    if stock.is_model_written {
        sheet.put(
            CREDIT,
            tr!(lang, "millionaire-model-written"),
            &style::note().set_font_size(9),
        )?;
    }
    write_question(sheet, stock, lang)?;
    write_hints(sheet, stock, lang)?;
    write_ladder(sheet, &stock.ladder, lang)?;

    // Plain text that a rule hides, so it shows even when no formula is calculated.
    let warning = style::note().set_bold().set_font_color(RED);
    sheet.put(WARNING, tr!(lang, "millionaire-sheet-iteration"), &warning)?;
    let is_iterating = format!("={}={}", ECHO.absolute(), PROBE.absolute());
    sheet.add_rule(
        WARNING,
        is_iterating,
        Format::new().set_font_color(PAPER).set_num_format(";;;"),
    )?;
    let (row, column, ..) = bounds(Input::Answer.on(0).into());
    sheet.set_selection(row, column, row, column)?;
    Ok(())
}

fn centred() -> Format {
    style::body().set_align(FormatAlign::Center)
}

/// A panel whose formula the formula bar keeps to itself.
fn panel(format: Format) -> Format {
    let edged = format.set_border_top(FormatBorder::Thick).set_border_top_color(PAPER);
    edged.set_text_wrap().set_hidden()
}

/// One column of the question in play.
fn stored(stock: &Stock, column: impl std::fmt::Display) -> String {
    format!("INDEX({},{QUESTION},{column})", store::questions(stock))
}

fn letters(lang: Lang) -> String {
    string_literal(&(0..CHOICES).map(|choice| letter(choice, lang)).collect::<String>())
}

fn is_offered(stock: &Stock, choice: usize) -> String {
    let [right, kept] = [store::RIGHT, store::KEPT].map(|column| stored(stock, column));
    format!("OR({IS_HALVED}=0,{right}={0},{kept}={0})", choice + 1)
}

/// The largest of `sizes` at which every text fits the area.
fn font_size<'a>(texts: impl Iterator<Item = &'a String>, area: Range, sizes: &[f64]) -> f64 {
    let width: u32 =
        COLUMN_PIXELS[area.first.column as usize..=area.last.column as usize].iter().sum();
    let [width, height] = [width - 12, area.height() * ROW_PIXELS - 2]
        .map(|pixels| f64::from(pixels) * POINTS_PER_PIXEL);
    let fitting = texts
        .map(|text| largest_size(text, (width, height), sizes).unwrap_or(sizes[sizes.len() - 1]));
    fitting.fold(sizes[0], f64::min)
}

fn write_question(sheet: &mut Worksheet, stock: &Stock, lang: Lang) -> Result<()> {
    let on_navy = || panel(style::body()).set_background_color(NAVY).set_font_color(PAPER);
    let in_gold = || {
        on_navy().set_align(FormatAlign::Center).set_bold().set_font_color(GOLD).set_font_size(14)
    };
    let message = |column: &str| format!("=INDEX({},{RUNG},{column})", store::messages());
    sheet.put_formula(HEADING, message("1"), &in_gold())?;
    let texts = stock.questions.iter().map(|question| &question.text);
    let size = font_size(texts, QUESTION_PANEL, &[20.0, 18.0, 16.0, 14.0, 12.0]);
    let format = on_navy().set_align(FormatAlign::Center).set_bold().set_font_size(size);
    sheet.put_formula(QUESTION_PANEL, format!("={}", stored(stock, store::TEXT)), &format)?;

    // The gap between the answers carries the white line under the question across.
    sheet.put(answer_panels(0)[1].first.plus(0, 1), "", &panel(style::body()))?;
    let texts = stock.questions.iter().flat_map(|question| &question.answers);
    let size = font_size(texts, answer_panels(0)[1], &[16.0, 14.0, 12.0, 11.0, 10.0]);
    for choice in 0..CHOICES {
        let ([label, text], number) = (answer_panels(choice), choice + 1);
        let (is_offered, letter) = (is_offered(stock, choice), letter(choice, lang));
        // Once the game is over, a mark tells the right answer and the wrong one apart.
        let marks = [(REVEALED, GREEN), (LAST_MOVE, RED)]
            .map(|(cell, fill)| (format!("{}={number}", cell.absolute()), fill));
        let mark = format!("IF({},\"✓\",IF({},\"✗\",\"\"))", marks[0].0, marks[1].0);
        sheet.put_formula(
            label,
            format!("=IF({is_offered},\"{letter}\"&{mark},\"\")"),
            &in_gold(),
        )?;
        let answer = stored(stock, store::ANSWERS + choice as u32);
        sheet.put_formula(
            text,
            format!("=IF({is_offered},{answer},\"\")"),
            &on_navy().set_font_size(size),
        )?;
        for (is_marked, fill) in marks {
            sheet.add_rule(
                label.hull(text),
                format!("={is_marked}"),
                style::painted(fill, PAPER),
            )?;
        }
    }
    let format = panel(centred())
        .set_bold()
        .set_font_size(14)
        .set_font_color(NAVY)
        .set_background_color(SKY);
    sheet.put_formula(STATUS, message(&format!("1+{STATE}")), &format)?;
    let state = STATE.absolute();
    sheet.add_rule(STATUS, format!("={state}=2"), style::painted(ROSE, RED))?;
    sheet.add_rule(STATUS, format!("={state}=4"), style::painted(GOLD, INK))
}

fn write_hints(sheet: &mut Worksheet, stock: &Stock, lang: Lang) -> Result<()> {
    let caption = panel(centred()).set_bold().set_font_color(NAVY).set_background_color(MIST);
    let plain = || style::body().set_background_color(MIST).set_hidden();
    sheet.put(VOTES_CAPTION.last.plus(0, 1), "", &panel(style::body()))?;
    sheet.put(VOTES_CAPTION, tr!(lang, "millionaire-audience-title"), &caption)?;
    sheet.put(FRIEND_CAPTION, tr!(lang, "millionaire-friend-title"), &caption)?;
    let shift = format!("{}*{IS_HALVED}", store::HALVED);
    for choice in 0..CHOICES {
        let [label, bar] = vote_cells(choice);
        let is_shown = format!("AND({SHOWS_VOTES}=1,{})", is_offered(stock, choice));
        let votes = stored(stock, format!("{}+{shift}", store::VOTES + choice as u32));
        let format = plain().set_bold().set_align(FormatAlign::Center);
        sheet.put_formula(
            label,
            format!("=IF({is_shown},\"{}\",\"\")", letter(choice, lang)),
            &format,
        )?;
        let blocks = format!("REPT(\"█\",ROUNDUP({votes}/5,0))&\" \"&{votes}&\"%\"");
        sheet.put_formula(
            bar,
            format!("=IF({is_shown},{blocks},\"\")"),
            &plain().set_font_color(BLUE),
        )?;
    }

    let pick = stored(stock, format!("{}+{SPEAKER}+{shift}", store::PICKS - 1));
    let answer = stored(stock, format!("{}+{pick}", store::ANSWERS - 1));
    let [before, after] =
        [1, 2].map(|half| format!("INDEX({},{SPEAKER},{half})", store::replies()));
    let reply = format!("{before}&MID({},{pick},1)&\": \"&{answer}&{after}", letters(lang));
    let book = FRIENDS
        .each_ref()
        .map(|friend| string_literal(&format!("{}   {}", friend.number, friend.name().text(lang))));
    let formula =
        format!("=IF({SPEAKER}>0,{reply},IF({FRIEND_USED}=0,{},\"\"))", book.join("&CHAR(10)&"));
    sheet.put_formula(FRIEND_PANEL, formula, &plain().set_text_wrap().set_indent(1))
}

fn write_ladder(sheet: &mut Worksheet, ladder: &Ladder, lang: Lang) -> Result<()> {
    // No heading starts like an entry of its column, or typing the entry would complete to it.
    let header = Cell::new(MOVES.first.row - 1, MOVES.first.column - 2);
    for (across, heading) in (0..).zip(tr!(lang, "millionaire-sheet-columns").lines()) {
        sheet.put(header.plus(0, across), heading, &style::table_header())?;
    }
    let [rung_in_play, state] = [RUNG, STATE].map(Cell::absolute);
    for rung in 0..RUNGS {
        let (prize, number) = (prize_cell(rung), rung + 1);
        let rung_cell = Cell::new(prize.row, prize.column - 1);
        let format = match Ladder::is_safe(rung) || number == RUNGS {
            true => style::table_cell().set_bold().set_background_color(SKY),
            false => style::table_cell(),
        };
        sheet.put_formula(
            rung_cell,
            format!("=IF({rung_in_play}={number},\"►\",\"\")&{number}"),
            &format,
        )?;
        let format = format.set_align(FormatAlign::Right).set_indent(1).set_num_format("#,##0");
        sheet.put(prize, ladder.prize(rung) as f64, &format)?;
        let is_current = format!("{rung_in_play}={number}");
        sheet.add_rule(
            Range::between(rung_cell, prize),
            format!("={is_current}"),
            style::painted(GOLD, INK).set_bold(),
        )?;
        for input in Input::ALL {
            let cell = input.on(rung);
            sheet.put(cell, "", &style::table_cell().set_unlocked().set_num_format("@"))?;
            if let Some(used) = input.memory() {
                sheet.add_rule(
                    cell,
                    format!("={}>0", used.absolute()),
                    style::painted(GREY, MUTED),
                )?;
            }
            sheet.add_rule(
                cell,
                format!("=AND({is_current},{state}=1)"),
                style::painted(CREAM, INK),
            )?;
            sheet.add_rule(
                cell,
                format!("={rung_in_play}+({state}=4)>{number}"),
                style::painted(MINT, INK),
            )?;
        }
    }
    Ok(())
}
