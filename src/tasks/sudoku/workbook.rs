//! Writes the Sudoku workbook.
//!
//! The workings stand in hidden columns beside the grid, each block to the right of those that it
//! reads, because Excel sweeps a cycle in reading order.

use rust_xlsxwriter::{
    DataValidation, Format, FormatAlign, FormatBorder, FormatUnderline, Formula, ProtectionOptions,
    Workbook, Worksheet,
};

use super::NAME;
use super::position::{SQUARES, Square, Unit};
use super::puzzle::Puzzle;
use crate::base::address::{Cell, Range};
use crate::base::error::Result;
use crate::base::i18n::Lang;
use crate::base::palette::{
    BLUE, GOLD, GREEN, GREY, INK, LINE, MINT, MIST, MUTED, NAVY, PAPER, RED, ROSE,
};
use crate::finishing::{Draft, Label};
use crate::formula::string_literal;
use crate::ooxml::workbook::option_buttons::OptionPair;
use crate::ooxml::workbook::write::{
    SheetWriter, bounds, enable_iteration, into_package, new_workbook, style,
};

pub const BLANK_EDITION: &str = "blank";

pub const GRID: Range = block(2);
const INPUT: Range = block(14);
const MEMORY: Range = block(24);
const SHIPPED: Range = block(34);
const GIVEN: Range = block(44);
const CLASH: Range = block(54);

/// The buttons' linked cell, which can also be set by hand.
pub const SWITCH: Cell = Cell::new(2, 11);
const SETTING_UP: Cell = Cell::new(0, 13);
const WAS_SET_UP: Cell = Cell::new(1, 13);
const TAMPERED: Cell = Cell::new(13, 13);
const CLASHES: Cell = Cell::new(13, 14);
const EMPTY: Cell = Cell::new(13, 15);
const WON: Cell = Cell::new(13, 16);
const PROBE: Cell = Cell::new(13, 17);
const ECHO: Cell = Cell::new(13, 18);

/// What the jury's walk-through explains, in order.
pub const WORKINGS: [(&str, Range); 6] = [
    ("mode", Range::sized(SETTING_UP, 1, 1)),
    ("input", INPUT),
    ("memory", MEMORY),
    ("given", GIVEN),
    ("clash", CLASH),
    ("won", Range::sized(WON, 1, 1)),
];

const TITLE: Range = across(0, 0, 4);
const LEVEL: Range = across(0, 4, 5);
const RULES: Range = across(1, 0, 9);
const SET_UP_BUTTON: Range = across(2, 0, 5);
const PLAY_BUTTON: Range = across(2, 5, 4);
pub const STATUS: Range = across(14, 0, 9);
const LEGEND_ROW: u32 = 16;
const FALLBACK: Range = across(17, 0, 9);
/// Beside the grid, so that it is on the first screen of a small monitor.
pub const WARNING: Range = Range::sized(Cell::new(4, 12), 5, 1);
const PAGE: Range = Range::sized(Cell::new(0, 1), 17, 11);

const CELL_PIXELS: u32 = 38;
const ROW_PIXELS: [(u32, u32); 8] =
    [(0, 40), (1, 40), (2, 28), (3, 6), (13, 6), (14, 28), (15, 6), (17, 36)];

const fn block(column: u32) -> Range {
    Range::sized(Cell::new(4, column), 9, 9)
}

/// Cells of one row, counted from the grid's left edge.
const fn across(row: u32, from: u32, width: u32) -> Range {
    Range::sized(Cell::new(row, GRID.first.column + from), 1, width)
}

fn at(block: Range, square: Square) -> Cell {
    block.first.plus(square as u32 / 9, square as u32 % 9)
}

/// Opens in play mode on a puzzle, or in set-up mode on an empty grid.
pub fn game(puzzle: Option<&Puzzle>, lang: Lang) -> Result<Draft> {
    let mut workbook = page(puzzle, lang)?;
    let sheet = workbook.worksheet_from_index(0)?;
    write_workings(sheet, puzzle)?;
    write_colours(sheet)?;
    write_validation(sheet, lang)?;
    write_messages(sheet, puzzle, lang)?;
    write_switch(sheet, puzzle.is_some(), lang)?;
    sheet.protect_with_options(&ProtectionOptions::default());

    let mut package = into_package(workbook)?;
    enable_iteration(&mut package)?;
    let (set_up, play) = (tr!(lang, "sudoku-mode-set-up"), tr!(lang, "sudoku-mode-play"));
    let mut buttons = [(set_up.as_str(), SET_UP_BUTTON), (play.as_str(), PLAY_BUTTON)];
    if puzzle.is_some() {
        buttons.reverse();
    }
    OptionPair { buttons, link: SWITCH, lang }.add_to(&mut package, 0)?;
    Ok(Draft {
        package,
        label: Label::new(NAME, if puzzle.is_some() { "workbook" } else { BLANK_EDITION }, lang),
    })
}

/// The title and the ruled grid, and nothing that earns a point.
pub fn starter(lang: Lang) -> Result<Draft> {
    let mut workbook = new_workbook(&tr!(lang, "sudoku-title"))?;
    let sheet = add_sheet(&mut workbook, lang)?;
    for square in SQUARES {
        sheet.put(at(GRID, square), "", &square_format(square))?;
    }
    Ok(Draft { package: into_package(workbook)?, label: Label::new(NAME, "starter", lang) })
}

fn page(puzzle: Option<&Puzzle>, lang: Lang) -> Result<Workbook> {
    let mut workbook = new_workbook(&tr!(lang, "sudoku-title"))?;
    let sheet = add_sheet(&mut workbook, lang)?;
    sheet.put(RULES, tr!(lang, "sudoku-rules"), &style::note())?;
    let givens = puzzle.map_or([0; 81], |puzzle| puzzle.givens.0);
    for square in SQUARES {
        let digit = Some(givens[square]).filter(|digit| *digit > 0);
        sheet.put(at(GRID, square), digit, &square_format(square).set_unlocked())?;
    }
    let (row, column, ..) =
        bounds(at(GRID, givens.iter().position(|digit| *digit == 0).unwrap_or(0)).into());
    sheet.set_selection(row, column, row, column)?;
    Ok(workbook)
}

fn add_sheet(workbook: &mut Workbook, lang: Lang) -> Result<&mut Worksheet> {
    let sheet = workbook.add_worksheet();
    let (top, left, bottom, right) = bounds(GRID);
    sheet.set_name(tr!(lang, "sudoku-title"))?.set_up_page(PAGE)?;
    sheet.set_column_range_width_pixels(0, left - 1, 16)?.set_column_range_width_pixels(
        left,
        right + 1,
        CELL_PIXELS,
    )?;
    for (row, pixels) in (top..=bottom).map(|row| (row, CELL_PIXELS)).chain(ROW_PIXELS) {
        sheet.set_row_height_pixels(row, pixels)?;
    }
    sheet.put(TITLE, tr!(lang, "sudoku-title"), &style::title())?;
    Ok(sheet)
}

pub fn square_format(square: Square) -> Format {
    let line = |is_box_edge: bool| {
        if is_box_edge { (FormatBorder::Medium, NAVY) } else { (FormatBorder::Thin, LINE) }
    };
    let (row, column) = (square / 9 % 3, square % 3);
    let [top, bottom, left, right] = [row == 0, row == 2, column == 0, column == 2].map(line);
    (style::body().set_font_size(20).set_font_color(BLUE).set_align(FormatAlign::Center))
        .set_border_top(top.0)
        .set_border_top_color(top.1)
        .set_border_bottom(bottom.0)
        .set_border_bottom_color(bottom.1)
        .set_border_left(left.0)
        .set_border_left_color(left.1)
        .set_border_right(right.0)
        .set_border_right_color(right.1)
}

fn write_workings(sheet: &mut Worksheet, puzzle: Option<&Puzzle>) -> Result<()> {
    let plain = Format::new();
    let [switch, setting_up, was_set_up, tampered, clashes, empty, probe, echo] =
        [SWITCH, SETTING_UP, WAS_SET_UP, TAMPERED, CLASHES, EMPTY, PROBE, ECHO].map(Cell::absolute);
    let [inputs, givens, clash_flags] = [INPUT, GIVEN, CLASH].map(Range::absolute);

    // Excel writes the button's number, LibreOffice TRUE or FALSE. An emptied cell means play.
    let first_is_chosen = format!("OR({switch}=1,{switch}=TRUE)");
    let mode = match puzzle {
        Some(_) => format!("=IF(OR(ISBLANK({switch}),{first_is_chosen}),0,1)"),
        None => format!("=IF({first_is_chosen},1,0)"),
    };
    sheet.put_formula(SETTING_UP, mode, &plain)?;
    sheet.put_formula(WAS_SET_UP, format!("=IF({setting_up}=1,1,{was_set_up})"), &plain)?;

    for square in SQUARES {
        let [input, memory, shipped, given, clash] =
            [INPUT, MEMORY, SHIPPED, GIVEN, CLASH].map(|block| at(block, square));
        // The row with a locked cell at each end, which cutting and pasting in the grid cannot move.
        let row = Range::sized(Cell::new(input.row, GRID.first.column - 1), 1, 11).absolute();
        let typed = format!("INDEX({row},{})", square % 9 + 2);
        let copies = Unit::ALL.map(|unit| {
            let [first, last] =
                [0, 8].map(|member| at(INPUT, unit.square(unit.of(square), member)));
            format!("COUNTIF({},{input})", Range::between(first, last).absolute())
        });
        // Whatever was pasted past the validation and is no digit counts as -1, and as a clash.
        sheet.put_formula(
            input,
            format!("=IF(ISBLANK({typed}),0,IFERROR(MATCH({typed},{{1,2,3,4,5,6,7,8,9}},0),-1))"),
            &plain,
        )?;
        // A given keeps its digit once play begins, because the cell then refers to itself.
        sheet.put_formula(
            memory,
            format!("=IF({setting_up}=1,MAX({input},0),{memory})"),
            &plain,
        )?;
        // The puzzle also stands as constants, which opening with iteration off cannot erase.
        sheet.put(shipped, puzzle.map_or(0, |puzzle| puzzle.givens.0[square]), &plain)?;
        sheet.put_formula(
            given,
            format!("=IF(IFERROR({was_set_up},0)=1,{memory},{shipped})"),
            &plain,
        )?;
        sheet.put_formula(
            clash,
            format!("=IF({input}<1,-{input},IF({}>3,1,0))", copies.join("+")),
            &plain,
        )?;
    }

    sheet.put_formula(
        TAMPERED,
        format!("=SUMPRODUCT(({givens}>0)*({givens}<>{inputs}))"),
        &plain,
    )?;
    sheet.put_formula(CLASHES, format!("=SUM({clash_flags})"), &plain)?;
    sheet.put_formula(EMPTY, format!("=COUNTIF({inputs},0)"), &plain)?;
    sheet.put_formula(
        WON,
        format!("=IF({setting_up}+{tampered}+{clashes}+{empty}=0,1,0)"),
        &plain,
    )?;
    // The echo catches up with the probe only while iteration is on.
    sheet.put_formula(PROBE, format!("={setting_up}+SUM({inputs})+TODAY()"), &plain)?;
    sheet.put_formula(ECHO, format!("=IF({echo}={probe},{echo},{probe})"), &plain)?;

    let (_, first, _, last) = bounds(Range::between(SETTING_UP, CLASH.last));
    sheet.set_column_range_hidden(first, last)?;
    Ok(())
}

/// The first true rule decides. Each state differs in more than its colour.
fn write_colours(sheet: &mut Worksheet) -> Result<()> {
    let (input, given, clash, won) = (INPUT.first, GIVEN.first, CLASH.first, WON.absolute());
    sheet.add_rule(
        GRID,
        format!("=AND({given}>0,{input}<>{given})"),
        style::painted(GOLD, INK).set_font_strikethrough(),
    )?;
    sheet.add_rule(GRID, format!("={given}>0"), style::painted(GREY, INK).set_bold())?;
    sheet.add_rule(
        GRID,
        format!("={clash}=1"),
        style::painted(ROSE, RED).set_underline(FormatUnderline::Single),
    )?;
    sheet.add_rule(GRID, format!("={won}=1"), style::painted(MINT, GREEN).set_italic())
}

fn write_validation(sheet: &mut Worksheet, lang: Lang) -> Result<()> {
    let (typed, given, setting_up) = (GRID.first, GIVEN.first, SETTING_UP.absolute());
    let is_digit =
        format!("IF(ISNUMBER({typed}),AND({typed}=INT({typed}),{typed}>=1,{typed}<=9),FALSE)");
    let rule = format!("=AND({is_digit},OR({setting_up}=1,{given}=0,{typed}={given}))");
    let validation = (DataValidation::new().allow_custom(Formula::new(rule)).ignore_blank(false))
        .set_error_title(tr!(lang, "sudoku-title"))?
        .set_error_message(tr!(lang, "sudoku-refusal"))?;
    sheet.add_validation(GRID, &validation)
}

fn write_messages(sheet: &mut Worksheet, puzzle: Option<&Puzzle>, lang: Lang) -> Result<()> {
    let [setting_up, was_set_up, tampered, clashes, empty, won, probe, echo] =
        [SETTING_UP, WAS_SET_UP, TAMPERED, CLASHES, EMPTY, WON, PROBE, ECHO].map(Cell::absolute);
    let say = |id: &str| string_literal(&tr!(lang, format!("sudoku-status-{id}")));
    let centred = || style::body().set_align(FormatAlign::Center);

    let while_setting_up = format!("IF({clashes}>0,{},{})", say("set-up-clash"), say("set-up"));
    let while_playing = format!(
        "IF({tampered}>0,{},IF({clashes}>0,{},{}&\" \"&{empty}))",
        say("tampered"),
        say("clash"),
        say("left")
    );
    let status = format!(
        "=IF({setting_up}=1,{while_setting_up},IF({won}=1,{},{while_playing}))",
        say("won")
    );
    sheet.put_formula(
        STATUS,
        status,
        &centred().set_bold().set_font_color(NAVY).set_background_color(MIST),
    )?;
    sheet.add_rule(STATUS, format!("={won}=1"), style::painted(GREEN, PAPER))?;
    sheet.add_rule(STATUS, format!("={tampered}>0"), style::painted(GOLD, INK))?;

    let legend = [
        (msg!("sudoku-legend-given"), centred().set_bold().set_background_color(GREY)),
        (msg!("sudoku-legend-digit"), centred().set_font_color(BLUE)),
        (
            msg!("sudoku-legend-clash"),
            centred()
                .set_font_color(RED)
                .set_background_color(ROSE)
                .set_underline(FormatUnderline::Single),
        ),
    ];
    for (third, (text, format)) in (0..).zip(legend) {
        let format = format.set_border(FormatBorder::Thin).set_border_color(LINE);
        sheet.put(across(LEGEND_ROW, third * 3, 3), text.text(lang), &format)?;
    }

    if let Some(puzzle) = puzzle {
        let level = string_literal(&tr!(lang, "sudoku-level", level = puzzle.level().name()));
        let is_retyped = format!("IFERROR({was_set_up},0)=1");
        let format = style::body().set_font_color(MUTED).set_align(FormatAlign::Right);
        sheet.put_formula(LEVEL, format!("=IF({is_retyped},\"\",{level})"), &format)?;
    }

    // Plain text that a rule hides, so it shows even when no formula is calculated.
    sheet.set_column_width_pixels(bounds(WARNING).1, 230)?;
    let warning = style::note().set_bold().set_font_color(RED);
    sheet.put(WARNING, tr!(lang, "sudoku-iteration-warning"), &warning)?;
    sheet.add_rule(
        WARNING,
        format!("={echo}={probe}"),
        Format::new().set_font_color(PAPER).set_num_format(";;;"),
    )
}

/// LibreOffice drops the buttons when it saves, and web spreadsheets do not run them.
fn write_switch(sheet: &mut Worksheet, opens_in_play: bool, lang: Lang) -> Result<()> {
    let (play, set_up) = if opens_in_play { (1, 2) } else { (2, 1) };
    let by_hand = tr!(lang, "sudoku-switch-by-hand", cell = SWITCH, play = play, set_up = set_up);
    sheet.put(
        SWITCH,
        1,
        &Format::new().set_unlocked().set_num_format(";;;").set_font_color(PAPER),
    )?;
    let rule = Formula::new(format!("=OR({SWITCH}=1,{SWITCH}=2)"));
    sheet.add_validation(
        SWITCH,
        &DataValidation::new().allow_custom(rule).set_error_message(&by_hand)?,
    )?;
    sheet.put(FALLBACK, by_hand, &style::note().set_font_size(9))
}
