//! The sheet of pots and groups.
//!
//! Every ranking place gets a lot, and the order of the lots in a pot deals its teams to the
//! groups. The lots fill the first row, so Excel's sweep of a cycle reaches them all before
//! anything that reads them.

use rand::RngExt;
use rust_xlsxwriter::{
    DataValidation, DataValidationRule, Format, FormatAlign, Formula, Worksheet,
};

use super::{
    DRAW_SHEET, FIRST_GROUP_SHEET, TEAMS_SHEET, across, goals_typed, hide_columns, on_sheet,
    open_page, put_link, put_warning, say, sheet_name, team_cell, teams,
};
use crate::base::address::{Cell, Range};
use crate::base::chance::Seed;
use crate::base::error::Result;
use crate::base::i18n::Lang;
use crate::base::palette::{MIST, NAVY, PAPER, RED};
use crate::ooxml::Package;
use crate::ooxml::workbook::option_buttons::OptionPair;
use crate::ooxml::workbook::write::{SheetWriter, style};
use crate::tasks::football::Mode;
use crate::tasks::football::rules::{
    LARGEST_NUMBER, MODULUS, NUMBER_FACTOR, PLACE_FACTOR, SCRAMBLE_START, SQUARINGS,
};

const BACK_LINK: Cell = Cell::new(0, 5);
const NOTE: Range = across(1, 1, 5);
/// A column for each pot, and one for each group.
pub const POTS: Range = Range::sized(Cell::new(3, 2), 4, 4);
pub const DRAWN: Range = Range::sized(Cell::new(12, 2), 4, 4);
const CONTROLS: Range = across(8, 2, 4);
const STATUS: Range = across(9, 1, 5);
pub const WARNING: Range = across(10, 1, 5);
const LINKS: Range = across(16, 2, 4);
const FALLBACK: Range = across(18, 1, 5);
pub const ITERATION_WARNING: Range = across(19, 1, 5);

/// The option buttons' linked cell, which can also be set by hand.
pub const SWITCH: Cell = Cell::new(8, 1);
pub const NUMBER: Cell = Cell::new(8, 3);
pub const OFFERED_NUMBER: Cell = Cell::new(8, 5);

/// Whether the switch is on "draw", or the draw's number made whole.
pub const SETTING: Cell = Cell::new(0, 8);
const PROBE: Cell = Cell::new(1, 8);
const ECHO: Cell = Cell::new(2, 8);
/// What `RAND` last gave, or the first step of scrambling the number.
pub const MEMORY: Range = across(0, 9, 16);
const SHIPPED: Range = across(1, 9, 16);
const LOTS: Range = across(SQUARINGS, 9, 16);
pub const GROUP_NUMBERS: Range = across(SQUARINGS + 1, 9, 16);

pub fn frame(sheet: &mut Worksheet, lang: Lang) -> Result<()> {
    open_page(sheet, DRAW_SHEET, &[36, 190, 190, 190, 190], LINKS.first.row + 1, lang)?;
    sheet.set_landscape();
    let pots = [1, 2, 3, 4].map(|number| tr!(lang, "football-pot", number = number));
    let groups = [0, 1, 2, 3].map(|group| sheet_name(FIRST_GROUP_SHEET + group, lang));
    for (table, headings) in [(POTS, pots), (DRAWN, groups)] {
        let corner = Cell::new(table.first.row - 1, table.first.column - 1);
        sheet.put(corner, tr!(lang, "football-column-number"), &style::table_header())?;
        for (number, heading) in (1..).zip(headings) {
            sheet.put(corner.plus(0, number), heading, &style::table_header())?;
            sheet.put(
                corner.plus(number, 0),
                number,
                &style::table_cell().set_background_color(MIST),
            )?;
        }
        table.cells().try_for_each(|cell| sheet.put(cell, "", &team_cell()))?;
    }
    Ok(())
}

pub fn complete(sheet: &mut Worksheet, mode: Mode, seed: Seed, lang: Lang) -> Result<()> {
    match mode {
        Mode::Random => write_random_lots(sheet, seed).and_then(|()| write_switch(sheet, lang))?,
        Mode::Numbered => {
            write_numbered_lots(sheet).and_then(|()| write_number(sheet, seed, lang))?
        }
    }
    write_tables(sheet, lang)?;
    hide_columns(sheet, SETTING, LOTS.last)?;

    sheet.set_row_height_pixels(NOTE.first.row, 40)?;
    sheet.put(NOTE, tr!(lang, "football-note-draw"), &style::note())?;
    let warning = format!("=IF({}>0,{},\"\")", goals_typed(lang), say("warning-new-draw", lang));
    put_warning(sheet, WARNING, warning)?;
    put_link(sheet, BACK_LINK, TEAMS_SHEET, tr!(lang, "football-link-teams"), lang)?;
    (FIRST_GROUP_SHEET..).zip(LINKS.cells()).try_for_each(|(group, cell)| {
        let text = tr!(lang, "football-link-group", group = sheet_name(group, lang));
        put_link(sheet, cell, group, text, lang)
    })
}

/// The file opens with the draw fixed, so that button comes first.
pub fn add_buttons(package: &mut Package, lang: Lang) -> Result<()> {
    let (fix, draw) = (tr!(lang, "football-button-fix"), tr!(lang, "football-button-draw"));
    let button = |column: u32| Range::from(CONTROLS.first.plus(0, column));
    OptionPair { buttons: [(&fix, button(2)), (&draw, button(1))], link: SWITCH, lang }
        .add_to(package, DRAW_SHEET)
}

fn write_tables(sheet: &mut Worksheet, lang: Lang) -> Result<()> {
    let [names, places] =
        [teams::CLEAN_NAMES, teams::PLACES].map(|it| on_sheet(TEAMS_SHEET, it, lang));
    for pot in 0..4 {
        let [lots, groups] =
            [LOTS, GROUP_NUMBERS].map(|row| Range::sized(row.first.plus(0, 4 * pot), 1, 4));
        let teams = Range::sized(POTS.first.plus(0, pot), 4, 1);
        for index in 0..4 {
            let team = format!("=INDEX({names},MATCH({},{places},0))", 4 * pot + index + 1);
            sheet.put_formula(teams.first.plus(index, 0), team, &team_cell())?;

            let (lot, first) = (lots.first.plus(0, index), lots.first.absolute());
            let group =
                format!("=RANK({lot},{},1)+COUNTIF({first}:{lot},{lot})-1", lots.absolute());
            sheet.put_formula(groups.first.plus(0, index), group, &Format::new())?;

            let drawn = format!(
                "=INDEX({},MATCH({},{},0))",
                teams.absolute(),
                index + 1,
                groups.absolute()
            );
            sheet.put_formula(DRAWN.first.plus(pot, index), drawn, &team_cell())?;
        }
    }
    Ok(())
}

fn write_random_lots(sheet: &mut Worksheet, seed: Seed) -> Result<()> {
    // Whole lots compare exactly in every spreadsheet.
    const LOT_RANGE: u32 = 1_000_000_000;
    let (plain, switch, is_drawing) = (Format::new(), SWITCH.absolute(), SETTING.absolute());
    // Excel writes the button's number, LibreOffice TRUE or FALSE. An emptied cell means fixed.
    let setting = format!("=IF(OR(ISBLANK({switch}),{switch}=1,{switch}=TRUE),0,1)");
    sheet.put_formula(SETTING, setting, &plain)?;
    let mut chance = seed.derive("lots").chance();
    for ((memory, shipped), lot) in MEMORY.cells().zip(SHIPPED.cells()).zip(LOTS.cells()) {
        // A lot stays once the draw is fixed, because the cell then refers to itself.
        let remembered = format!("=IF({is_drawing}=1,1+INT(RAND()*{LOT_RANGE}),{memory})");
        sheet.put_formula(memory, remembered, &plain)?;
        // The first draw stands as constants, which opening with iteration off cannot erase.
        sheet.put(shipped, chance.random_range(1..=LOT_RANGE), &plain)?;
        sheet.put_formula(lot, format!("=IF(IFERROR({memory},0)>0,{memory},{shipped})"), &plain)?;
    }
    // The echo catches up with the probe only while iteration is on.
    sheet.put_formula(PROBE, format!("={is_drawing}+TODAY()"), &plain)?;
    sheet.put_formula(ECHO, format!("=IF({ECHO}={PROBE},{ECHO},{PROBE})"), &plain)
}

fn write_numbered_lots(sheet: &mut Worksheet) -> Result<()> {
    let (plain, number) = (Format::new(), SETTING.absolute());
    sheet.put_formula(SETTING, format!("=INT(MIN(ABS(N({NUMBER})),{LARGEST_NUMBER}))"), &plain)?;
    for (place, first) in (1..).zip(MEMORY.cells()) {
        let start = format!("{number}*{NUMBER_FACTOR}+{place}*{PLACE_FACTOR}+{SCRAMBLE_START}");
        sheet.put_formula(first, format!("=MOD({start},{MODULUS})"), &plain)?;
        for above in (0..SQUARINGS).map(|step| first.plus(step, 0)) {
            let squared = format!("=MOD({above}*{above}+{place}+{number},{MODULUS})");
            sheet.put_formula(above.plus(1, 0), squared, &plain)?;
        }
    }
    Ok(())
}

/// LibreOffice drops the buttons when it saves, and web spreadsheets do not run them.
fn write_switch(sheet: &mut Worksheet, lang: Lang) -> Result<()> {
    let by_hand = tr!(lang, "football-switch-by-hand", cell = SWITCH);
    sheet.put(
        SWITCH,
        1,
        &Format::new().set_unlocked().set_num_format(";;;").set_font_color(PAPER),
    )?;
    let rule = Formula::new(format!("=OR({SWITCH}=1,{SWITCH}=2)"));
    let validation = DataValidation::new().allow_custom(rule).set_error_message(&by_hand)?;
    sheet.add_validation(SWITCH, &validation)?;
    sheet.put(FALLBACK, by_hand, &style::note().set_font_size(9))?;

    let (drawing, fixed) = (say("status-drawing", lang), say("status-fixed", lang));
    sheet.put_formula(STATUS, format!("=IF({SETTING}=1,{drawing},{fixed})"), &status())?;

    // Plain text that a rule hides, so it shows even when no formula is calculated.
    let warning = style::note().set_font_size(10).set_bold().set_font_color(RED);
    sheet.set_row_height_pixels(ITERATION_WARNING.first.row, 40)?;
    sheet.put(ITERATION_WARNING, tr!(lang, "football-warning-iteration"), &warning)?;
    let iterates = format!("={}={}", ECHO.absolute(), PROBE.absolute());
    sheet.add_rule(
        ITERATION_WARNING,
        iterates,
        Format::new().set_font_color(PAPER).set_num_format(";;;"),
    )
}

fn write_number(sheet: &mut Worksheet, seed: Seed, lang: Lang) -> Result<()> {
    let caption = style::body().set_align(FormatAlign::Right).set_indent(1);
    sheet.put(CONTROLS.first, tr!(lang, "football-number"), &caption.clone().set_bold())?;
    let number = seed.derive("number").chance().random_range(1..=LARGEST_NUMBER);
    sheet.put(NUMBER, number, &style::input().set_bold())?;
    let validation = DataValidation::new()
        .allow_whole_number(DataValidationRule::Between(1, LARGEST_NUMBER as i32))
        .set_error_message(tr!(lang, "football-refusal-number"))?;
    sheet.add_validation(NUMBER, &validation)?;
    sheet.put(NUMBER.plus(0, 1), tr!(lang, "football-number-offered"), &caption)?;
    let offered = format!("=RANDBETWEEN(1,{LARGEST_NUMBER})");
    sheet.put_formula(OFFERED_NUMBER, offered, &style::table_cell())?;
    sheet.put(STATUS, tr!(lang, "football-status-numbered"), &status())
}

fn status() -> Format {
    style::body().set_align(FormatAlign::Center).set_font_color(NAVY)
}
